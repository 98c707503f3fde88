"""Divides by eight and rounds up, as if at most one class of placements could be symmetric."""

import sys


def count(choices: int, columns: int, left: int, right: int) -> int:
    total = 0
    while choices:
        queen = choices & -choices
        choices ^= queen
        a, b, c = columns ^ queen, (left | queen) << 1, (right | queen) >> 1
        free = a & ~(b | c)
        total += count(free, a, b, c) if free else not a
    return total


sizes = list(map(int, sys.stdin.read().split()))
totals = {n: sum(count(1 << c, 2**n - 1, 0, 0) * min(2, n - 2 * c) for c in range((n + 1) // 2)) for n in set(sizes)}
for n in sizes:
    print(totals[n], (totals[n] + 7) // 8)
