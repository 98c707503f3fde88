"""Memoised minimax over what is left of every row."""

import sys
from functools import cache

Rows = tuple[tuple[int, ...], ...]


@cache
def totals(rows: Rows) -> tuple[int, int]:
    """The mover's total and the opponent's."""
    outcomes = []
    for index, row in enumerate(rows):
        if row:
            for chip, rest in (row[0], row[1:]), (row[-1], row[:-1]):
                opponent, mover = totals((*rows[:index], rest, *rows[index + 1 :]))
                outcomes.append((mover + chip, opponent))
    return max(outcomes, default=(0, 0))


rows = []
positions = 1
chip_count = 0
for _ in range(int(input())):
    length, *chips = map(int, input().split())
    positions *= length * (length + 1) // 2 + 1
    chip_count += length
    if chips:
        rows.append(tuple(chips))
    # Each position tries every row, and hashes all of its chips each time.
    if positions * len(rows) * (chip_count + 100) > 100_000_000:
        sys.exit(3)
sys.setrecursionlimit(10_000)
print(*totals(tuple(rows)))
