"""Usage: Numbers COUNT LOW HIGH SEED. The seed is any integer."""
import random
import sys

count, low, high, seed = map(int, sys.argv[1:])
# Only random() gives the same numbers in every version of Python.
source = random.Random(seed)
print(count)
print(" ".join(str(low + int(source.random() * (high - low + 1))) for _ in range(count)))
