"""Backtracking: a queen for each row in turn, checked against those before her."""

import sys
from collections.abc import Iterator

Queens = tuple[int, ...]  # queens[r] is the column of the queen in row r.


def conflicts(queens: Queens, column: int) -> bool:
    """Whether a queen in this column of the next row is attacked."""
    row = len(queens)
    return any(abs(column - other) in (0, row - r) for r, other in enumerate(queens))


def placements(n: int, queens: Queens = ()) -> Iterator[Queens]:
    """Those that start with `queens`, in lexicographic order."""
    if len(queens) == n:
        yield queens
        return
    for column in range(n):
        if not conflicts(queens, column):
            yield from placements(n, (*queens, column))


def images(queens: Queens) -> set[Queens]:
    """What rotations and reflections make of a placement."""
    n = len(queens)
    found = {queens, tuple(map(queens.index, range(n)))}  # Rows and columns swapped,
    found |= {image[::-1] for image in found}  # upside down,
    return found | {tuple(n - 1 - column for column in image) for image in found}  # and mirrored.


def main() -> None:
    answers = {}
    for n in map(int, sys.stdin.read().split()):
        if n not in answers:
            found = list(placements(n))
            answers[n] = len(found), len({min(images(queens)) for queens in found})
        print(*answers[n])


if __name__ == "__main__":
    main()
