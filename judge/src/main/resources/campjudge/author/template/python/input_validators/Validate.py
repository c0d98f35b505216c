"""Exits with 42 if the input is exactly as the statement says, and with 43 if not."""
import re
import sys

INTEGER = re.compile("0|-?[1-9][0-9]{0,17}")


def require(holds, complaint):
    if not holds:
        print(complaint, file=sys.stderr)
        sys.exit(43)


def integer(text, low, high):
    require(INTEGER.fullmatch(text), "not an integer: " + text)
    require(low <= int(text) <= high, "out of range: " + text)
    return int(text)


lines = sys.stdin.buffer.read().decode("latin-1").split("\n")
require(len(lines) == 3 and not lines[2], "expected two lines, each with a newline")
count = integer(lines[0], 1, 200_000)
numbers = lines[1].split(" ")
require(len(numbers) == count, f"expected {count} numbers, one space apart")
for number in numbers:
    integer(number, -(10**9), 10**9)
sys.exit(42)
