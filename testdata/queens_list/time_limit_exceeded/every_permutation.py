"""Tests the permutations in order, with no pruning."""

from itertools import islice, permutations

n, k = map(int, input().split())
placements = (
    " ".join(map(str, queens))
    for queens in permutations(range(1, n + 1))
    if len({c + r for r, c in enumerate(queens)}) == len({c - r for r, c in enumerate(queens)}) == n
)
print("\n".join(islice(placements, k)) or "NONE")
