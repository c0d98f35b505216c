input()
values = list(map(int, input().split()))
print(sum(values), max(values))
print(*sorted(set(values)))
