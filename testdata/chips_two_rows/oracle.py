"""The O(n^4) table of the mover's lead, over what is left of both rows."""

import sys


def moves_by_interval(row: list[int]) -> list[list[tuple[int, int]]]:
    """Number the intervals, shortest first, and list each one's moves as (chip taken, interval left)."""
    intervals = [(start, start + length) for length in range(len(row) + 1) for start in range(len(row) - length + 1)]
    number = {interval: index for index, interval in enumerate(intervals)}
    return [
        [(row[start], number[start + 1, stop]), (row[stop - 1], number[start, stop - 1])] if start < stop else []
        for start, stop in intervals
    ]


def alice_total(top: list[int], bottom: list[int]) -> int:
    top_intervals, bottom_intervals = moves_by_interval(top), moves_by_interval(bottom)
    lead = [[0] * len(bottom_intervals) for _ in top_intervals]
    for i, top_moves in enumerate(top_intervals):
        for j, bottom_moves in enumerate(bottom_intervals):
            options = [chip - lead[rest][j] for chip, rest in top_moves]
            options += [chip - lead[i][rest] for chip, rest in bottom_moves]
            lead[i][j] = max(options, default=0)
    return (sum(top) + sum(bottom) + lead[-1][-1]) // 2


numbers = map(int, sys.stdin.read().split())
cases = []
for _ in range(next(numbers)):
    n = next(numbers)
    cases.append([[next(numbers) for _ in range(n)] for _ in range(2)])
if sum((len(top) + 1.5) ** 4 / 4 for top, _ in cases) > 2_000_000:
    sys.exit(3)
for top, bottom in cases:
    print(alice_total(top, bottom))
