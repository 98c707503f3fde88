"""Tests all n! permutations, with no pruning."""

import sys
from itertools import permutations

for n in map(int, sys.stdin.read().split()):
    total = distinct = 0
    for queens in permutations(range(n)):
        if len({c + r for r, c in enumerate(queens)}) == len({c - r for r, c in enumerate(queens)}) == n:
            images = [queens, tuple(map(queens.index, range(n)))]
            images += [image[::-1] for image in images]
            images += [tuple(n - 1 - c for c in image) for image in images]
            total += 1
            distinct += queens == min(images)
    print(total, distinct)
