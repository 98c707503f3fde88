"""Sums each interval afresh, which makes the table cubic."""

n = int(input())
chips = list(map(int, input().split()))
best = chips
for length in range(2, n + 1):
    best = [sum(chips[i : i + length]) - min(best[i], best[i + 1]) for i in range(n - length + 1)]
print(best[0])
