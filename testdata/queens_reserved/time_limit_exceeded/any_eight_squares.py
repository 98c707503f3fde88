"""Tests every set of eight free squares."""

from itertools import combinations

free = [(r, c, r + c, r - c) for r in range(8) for c, square in enumerate(input()) if square == "."]
print(sum(all(len(set(lines)) == 8 for lines in zip(*queens)) for queens in combinations(free, 8)))
