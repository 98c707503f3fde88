"""The first placement, how many placements use each square, and the search that finds them."""

from collections.abc import Iterator

from solutions import queens_reserved as solution
from testdata.queens_count.explain import show_search

read = solution.read


def count_with(rows: list[int], row: int, column: int) -> int:
    """The placements that have a queen on this square."""
    return solution.count_placements([*rows[:row], rows[row] & 1 << column, *rows[row + 1 :]])


def explain(board: list[str]) -> Iterator[object]:
    rows, lines = solution.free_squares(board), range(solution.SIZE)
    count = solution.count_placements(rows)
    yield f"Placements: {count}." + " The first is on the left; on the right, how many use each square." * (count > 0)
    narrowed = rows.copy()
    picture: list[list[object]] = []
    for row in lines:
        queen = next((column for column in lines if count_with(narrowed, row, column)), None)
        if queen is not None:
            narrowed[row] = 1 << queen
        squares = [("*", "red") if square == "*" else (".", "dim") for square in board[row]]
        first = [("Q", "yellow") if column == queen else squares[column] for column in lines]
        uses = [count_with(rows, row, column) or squares[column] for column in lines]
        picture.append([*first, " ", *uses] if count else [*first])
    yield picture
    reserved = {(row, column) for row in lines for column in lines if board[row][column] == "*"}
    yield from show_search(solution.SIZE, reserved)
