"""Each board with its holes, and the queens of one placement that misses them."""

from collections.abc import Iterator

from solutions import queens_holey as solution

read = solution.read


def queens_of_first(n: int, holes: set[tuple[int, int]]) -> set[tuple[int, int]]:
    """The squares of the first placement, in lexicographic order, that misses the holes."""
    total, using = solution.index_placements(n)
    left = (1 << total) - 1
    for row, column in holes:
        left &= ~using[row][column]
    queens = set()
    for row in range(n if left else 0):
        column = next(column for column in range(n) if left & using[row][column])
        left &= using[row][column]
        queens.add((row, column))
    return queens


def explain(boards: list[tuple[int, list[int]]]) -> Iterator[object]:
    for number, (n, numbers) in enumerate(boards, 1):
        holes = set(zip(numbers[::2], numbers[1::2]))
        count, total = solution.count_placements(n, numbers), solution.count_placements(n, [])
        if number > 1:
            yield ""
        first = " The first:" if count else ""
        yield f"Board {number}: {count:,} of the {total:,} placements miss every hole (o).{first}"
        marks = dict.fromkeys(holes, ("o", "red")) | dict.fromkeys(queens_of_first(n, holes), ("Q", "yellow"))
        yield [[marks.get((row, column), (".", "dim")) for column in range(n)] for row in range(n)]
    if not boards:
        yield "There are no boards."
