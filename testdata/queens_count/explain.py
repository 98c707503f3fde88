"""The first 12 distinct placements, on boards, and for a small board the search that finds them."""

from collections.abc import Container, Iterator
from itertools import islice
from typing import NamedTuple

from solutions import queens_count as solution
from testdata.queens_count.textbook import Queens, conflicts, images, placements

read = solution.read
MOST_BOARDS = 12
WIDTH = 110
LARGEST_SEARCH = 9
MOST_CALLS = 55


class Call(NamedTuple):
    queens: Queens
    checks: int  # of squares in the next row
    safe: int


def calls(n: int, holes: Container[tuple[int, int]] = (), queens: Queens = ()) -> Iterator[Call]:
    """Those that the plain search makes, in order."""
    row = len(queens)
    squares = [column for column in range(n) if row < n and (row, column) not in holes]
    safe = [column for column in squares if not conflicts(queens, column)]
    yield Call(queens, len(squares), len(safe))
    for column in safe:
        yield from calls(n, holes, (*queens, column))


def show_calls(n: int, made: list[Call], first_column: int = 0) -> Iterator[object]:
    rows: list[list[object]] = []
    for call in made:
        name = "  " * len(call.queens) + f"({' '.join(str(column + first_column) for column in call.queens)})"
        if len(call.queens) == n:
            rows.append([name, ("a placement", "green")])
        else:
            rows.append([name] if call.safe else [name, ("dead end", "red")])
    yield "Each call of the plain search, by the columns of its queens:"
    yield rows


def show_search(n: int, holes: Container[tuple[int, int]] = ()) -> Iterator[object]:
    made = list(calls(n, holes))
    yield ""
    if len(made) <= MOST_CALLS:
        yield from show_calls(n, made)
    else:
        by_depth = [[call for call in made if len(call.queens) == depth] for depth in range(n + 1)]
        yield "The plain search, by the number of queens placed:"
        yield [
            ["queens", *range(n + 1)],
            ["calls", *map(len, by_depth)],
            ["dead ends", *(sum(not call.safe for call in level) for level in by_depth[:n])],
        ]
    dead_ends = sum(not call.safe for call in made if len(call.queens) < n)
    yield f"Calls: {len(made):,}. Dead ends: {dead_ends:,}. Checks of a square: {sum(call.checks for call in made):,}."


def side_by_side(boards: list[Queens]) -> list[list[object]]:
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
        if n <= LARGEST_SEARCH:
            yield from show_search(n)
