# Reads how many steps to compute and how many MiB to hold, and prints "done".
steps, mebibytes = map(int, input().split()[:2])
held = [bytes([1]) * (1 << 20) for _ in range(mebibytes)]
table = [0] * (1 << 16)
state = 1
for i in range(steps):
    state = (state * 1664525 + 1013904223 + table[state >> 16]) & 0xffffffff
    table[state & 0xffff] += i
print("done")
