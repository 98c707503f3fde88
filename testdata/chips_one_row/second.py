"""Alice's total on every interval, shortest first. An interval's length tells whose turn it is."""

import sys

n, *chips = map(int, sys.stdin.read().split())
totals = [0] * (n + 1)
for length in range(1, n + 1):
    starts = range(n - length + 1)
    if (n - length) % 2 == 0:
        totals = [max(chips[start] + totals[start + 1], chips[start + length - 1] + totals[start]) for start in starts]
    else:
        totals = [min(totals[start + 1], totals[start]) for start in starts]
print(totals[0])
