"""Tries every pair of first and last word, even after the line has overflowed: O(n^2) at any width."""

import sys
from itertools import accumulate

first, *words = [token.decode() for token in sys.stdin.buffer.read().split()]
width, n = int(first), len(words)
if any(len(word) > width for word in words):
    print("IMPOSSIBLE")
    sys.exit()
offset = [0, *accumulate(len(word) + 1 for word in words)]
best = [(0, n)] * (n + 1)
for start in reversed(range(n)):
    limit = offset[start] + width + 1
    ends = [end for end in range(start + 1, n + 1) if offset[end] <= limit]
    best[start] = min(((limit - offset[end]) ** 3 + best[end][0], end) for end in ends)
print(best[0][0])
start = 0
while start < n:
    *row, last = words[start : best[start][1]]
    spaces = width - len("".join(row) + last)
    spaced = [word + " " * (spaces // len(row) + (index < spaces % len(row))) for index, word in enumerate(row)]
    print("".join(spaced) + last)
    start = best[start][1]
