"""Each chip taken, with the running totals, and for a short row the table P(i, j)."""

from collections.abc import Iterator

from solutions import chips_one_row as solution
from testdata.chips_one_row import textbook

read = solution.read
MOST_TURNS = 40  # Each turn fills the table again.
MOST_CELLS = 2 * 10**8
MOST_IN_TABLE = 12


def marked(value: object, on_path: bool) -> object:
    return (f"*{value}", "yellow") if on_path else value


def show_table(chips: list[int], path: list[tuple[int, int]]) -> Iterator[object]:
    P, places = textbook.table(chips), range(len(chips))
    yield ""
    yield "P(i, j), what the mover gets from chips i to j. The game above passes through the cells marked *."
    rows: list[list[object]] = [["", "j", *places], ["i", "chip", *chips]]
    for i in places:
        rows.append([i, chips[i], *(marked(P[i][j], (i, j) in path) if i <= j else "" for j in places)])
    yield rows


def explain(chips: list[int]) -> Iterator[object]:
    alice = solution.alice_total(chips)
    yield f"Alice gets {alice} and Bob gets {sum(chips) - alice}."
    turns: list[list[object]] = [["turn", "player", "end", "chip", "Alice", "Bob"]]
    totals = [0, 0]
    path = [(0, len(chips) - 1)]
    row, due = chips, alice  # `due` is what the player to move gets from `row`.
    for turn in range(min(len(chips), MOST_TURNS, MOST_CELLS // (len(chips) ** 2 + 1))):
        # The left chip is a best move if it leaves the other player no more than their share.
        share = sum(row) - due
        left = solution.alice_total(row[1:]) == share
        chip, row, due = (row[0], row[1:], share) if left else (row[-1], row[:-1], share)
        totals[turn % 2] += chip
        i, j = path[-1]
        path.append((i + 1, j) if left else (i, j - 1))
        player = ("Bob", "magenta") if turn % 2 else ("Alice", "cyan")
        turns.append([turn + 1, player, "left" if left else "right", chip, *totals])
    if len(turns) > 1:
        yield turns
    if row:
        yield f"… {len(row):,} more turns"
    if 0 < len(chips) <= MOST_IN_TABLE:
        yield from show_table(chips, path)
