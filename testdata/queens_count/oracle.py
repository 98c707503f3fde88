"""Build every placement row by row, and count the distinct sets of rotated and reflected images."""

import sys
from functools import cache

Board = frozenset[tuple[int, int]]


def placements(n: int) -> list[Board]:
    boards: list[Board] = [frozenset()]
    for row in range(n):
        boards = [
            board | {(row, column)}
            for board in boards
            for column in range(n)
            if all(abs(column - other_column) not in (0, row - other_row) for other_row, other_column in board)
        ]
    return boards


def images(board: Board, n: int) -> frozenset[Board]:
    found = []
    for _ in range(4):
        board = frozenset((column, n - 1 - row) for row, column in board)
        found += [board, frozenset((column, row) for row, column in board)]
    return frozenset(found)


@cache
def counts(n: int) -> tuple[int, int]:
    boards = placements(n)
    return len(boards), len({images(board, n) for board in boards})


sizes = list(map(int, sys.stdin.read().split()))
if any(n > 11 for n in sizes):
    sys.exit(3)
for n in sizes:
    print(*counts(n))
