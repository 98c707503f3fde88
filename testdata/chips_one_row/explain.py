"""Each chip taken, with the running totals."""

from collections.abc import Iterator

from solutions import chips_one_row as solution

read = solution.read
MOST_TURNS = 40  # Each turn fills the table again.
MOST_CELLS = 2 * 10**8


def explain(chips: list[int]) -> Iterator[object]:
    alice = solution.alice_total(chips)
    yield f"Alice gets {alice} and Bob gets {sum(chips) - alice}."
    turns: list[list[object]] = [["turn", "player", "end", "chip", "Alice", "Bob"]]
    totals = [0, 0]
    row, due = chips, alice  # `due` is what the player to move gets from `row`.
    for turn in range(min(len(chips), MOST_TURNS, MOST_CELLS // (len(chips) ** 2 + 1))):
        # The left chip is a best move if it leaves the other player no more than their share.
        share = sum(row) - due
        left = solution.alice_total(row[1:]) == share
        chip, row, due = (row[0], row[1:], share) if left else (row[-1], row[:-1], share)
        totals[turn % 2] += chip
        player = ("Bob", "magenta") if turn % 2 else ("Alice", "cyan")
        turns.append([turn + 1, player, "left" if left else "right", chip, *totals])
    if len(turns) > 1:
        yield turns
    if row:
        yield f"… {len(row):,} more turns"
