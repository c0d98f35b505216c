import rooks

n = int(input())
print(rooks.count_rooks(n, [int(input()) for _ in range(n)]))
