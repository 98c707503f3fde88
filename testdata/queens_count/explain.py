"""The distinct placements, on boards: all 12 of size 8, and the first 12 of a larger size."""

from collections.abc import Iterator
from itertools import islice

from solutions import queens_count as solution

read = solution.read
MOST_BOARDS = 12
WIDTH = 110
Placement = tuple[int, ...]  # Each row's column.


def placements(n: int, queens: Placement = ()) -> Iterator[Placement]:
    """Those that start with `queens`, in lexicographic order. The solution only counts them."""
    row = len(queens)
    if row == n:
        yield queens
    for column in range(n):
        if all(abs(column - other) not in (0, row - r) for r, other in enumerate(queens)):
            yield from placements(n, (*queens, column))


def images(queens: Placement) -> set[Placement]:
    """What rotations and reflections make of a placement."""
    found = {queens, tuple(map(queens.index, range(len(queens))))}
    found |= {image[::-1] for image in found}
    return found | {tuple(len(queens) - 1 - column for column in image) for image in found}


def side_by_side(boards: list[Placement]) -> list[list[object]]:
    n = len(boards[0])
    rows: list[list[object]] = [[] for _ in range(n)]
    for queens in boards:
        for row, queen in zip(rows, queens):
            row += [("Q", "yellow") if column == queen else (".", "dim") for column in range(n)]
            row.append(" ")
    return rows


def explain(sizes: list[int]) -> Iterator[object]:
    for index, n in enumerate(dict.fromkeys(sizes)):
        count = solution.count_placements(n)
        distinct = solution.count_distinct(n, count)
        if index:
            yield ""
        yield f"n = {n}. Placements: {count:,}. Distinct under rotation and reflection: {distinct:,}."
        least = (queens for queens in placements(n) if queens == min(images(queens)))
        shown, abreast = list(islice(least, MOST_BOARDS)), WIDTH // (3 * n + 3)
        for first in range(0, len(shown), abreast):
            boards = shown[first : first + abreast]
            yield ""
            yield f"These stand for {' + '.join(str(len(images(queens))) for queens in boards)} of them:"
            yield side_by_side(boards)
        if distinct > len(shown):
            yield f"… {distinct - len(shown):,} more distinct boards"
