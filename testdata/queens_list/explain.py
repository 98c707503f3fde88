"""The placements, on boards, and the search that leads to them if it is short."""

from collections.abc import Iterator
from itertools import islice

from solutions import queens_list as solution
from testdata.queens_count.explain import MOST_CALLS, calls, show_calls

read = solution.read
MOST_BOARDS = 12
WIDTH = 100


def show_search(n: int, k: int) -> Iterator[object]:
    made = list(islice(calls(n), MOST_CALLS + 1))
    ends = [index + 1 for index, call in enumerate(made) if len(call.queens) == n]
    if k <= len(ends):
        del made[ends[k - 1] :]
    if len(made) <= MOST_CALLS:
        yield ""
        yield from show_calls(n, made, first_column=1)


def explain(request: tuple[int, int]) -> Iterator[object]:
    n, k = request
    placements = solution.first_placements(n, min(k, MOST_BOARDS + 1))
    if not placements:
        yield f"No placement of {n} queens exists."
    shown, abreast = placements[:MOST_BOARDS], max(1, WIDTH // (3 * n + 3))
    for first in range(0, len(shown), abreast):
        boards = shown[first : first + abreast]
        if first:
            yield ""
        for number, queens in enumerate(boards, first + 1):
            yield f"Placement {number}: {' '.join(str(column + 1) for column in queens)}"
        rows: list[list[object]] = [[] for _ in range(n)]
        for queens in boards:
            for row, queen in zip(rows, queens):
                row += [("Q", "yellow") if column == queen else (".", "dim") for column in range(n)] + [" "]
        yield rows
    if len(placements) > MOST_BOARDS:
        yield "… the later placements are not shown"
    yield from show_search(n, k)
