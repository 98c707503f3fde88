"""Backtrack on each board afresh, over the squares that are not holes."""

import sys
from math import prod


def completions(open_columns: list[set[int]], columns: list[int]) -> int:
    row = len(columns)
    if row == len(open_columns):
        return 1
    attacked = {column + slope * (row - above) for above, column in enumerate(columns) for slope in (-1, 0, 1)}
    return sum(completions(open_columns, [*columns, column]) for column in open_columns[row] - attacked)


numbers = map(int, sys.stdin.read().split())
boards = []
while n := next(numbers):
    holes = {(next(numbers), next(numbers)) for _ in range(next(numbers))}
    boards.append([{column for column in range(n) if (row, column) not in holes} for row in range(n)])
# A board without holes has about 3^n partial placements.
if sum(min(3 ** len(board), prod(len(row) or 1 for row in board)) for board in boards) > 400_000:
    sys.exit(3)
for board in boards:
    print(completions(board, []))
