"""Backtracking, as for queens_count, stopped at the k-th placement."""

from collections.abc import Iterator
from itertools import islice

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


def main() -> None:
    n, k = map(int, input().split())
    lines = [" ".join(str(column + 1) for column in queens) for queens in islice(placements(n), k)]
    print("\n".join(lines) or "NONE")


if __name__ == "__main__":
    main()
