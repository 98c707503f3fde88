"""How the rows fuse, then each chip taken, with the running totals."""

from collections.abc import Iterable, Iterator

from solutions import chips_many_rows as solution

read = solution.read
MOST_ROWS = 10
MOST_TURNS = 40
MOST_WORK = 3 * 10**6  # Chips handled in all; trying a move solves the whole game again.


def spaced(row: list[int]) -> str:
    return " ".join(map(str, row[:8])) + " …" * (len(row) > 8) or "(empty)"


def moves(rows: list[list[int]]) -> Iterator[tuple[int, str, int, list[list[int]]]]:
    """Each row's number, end and chip, and the rows that taking it leaves. Likely moves come first."""
    ends = [
        (fused[end], index, end)
        for index, fused in enumerate(map(solution.fuse_peaks, rows))
        for end in ((0, -1) if fused else ())
    ]
    for _, index, end in sorted(ends, key=lambda move: -move[0]):
        row = rows[index]
        rest = [*rows[:index], row[:-1] if end else row[1:], *rows[index + 1 :]]
        yield index + 1, "right" if end else "left", row[end], rest


def show_picks(rows: list[list[int]]) -> Iterator[object]:
    """What stands in for a table."""
    picks = sorted((chip for row in rows for chip in solution.fuse_peaks(row)), reverse=True)
    terms = " ".join(f"{'+-'[turn % 2]} {f'({chip})' if chip < 0 else chip}" for turn, chip in enumerate(picks))
    yield f"Largest first, Alice leads by {terms[2:]} = {sum(picks[::2]) - sum(picks[1::2])}."


def explain(lazy_rows: Iterable[list[int]]) -> Iterator[object]:
    rows = list(lazy_rows)
    alice, bob = solution.totals(rows)
    yield f"Alice gets {alice} and Bob gets {bob}."
    for number, row in enumerate(rows[:MOST_ROWS], 1):
        fused = solution.fuse_peaks(row)
        yield f"Row {number}: {spaced(row)}" + f", which fuses to {spaced(fused)}" * (fused != row)
    if len(rows) > MOST_ROWS:
        yield f"… {len(rows) - MOST_ROWS:,} more rows"

    chips = sum(map(len, rows))
    if 0 < chips <= MOST_TURNS:
        yield from show_picks(rows)
    turns: list[list[object]] = [["turn", "player", "row", "end", "chip", "Alice", "Bob"]]
    taken, due = [0, 0], (alice, bob)
    for turn in range(min(chips, MOST_TURNS, MOST_WORK // (2 * chips + len(rows) + 1))):
        mover, other = turn % 2, 1 - turn % 2
        # A move is best if it leaves the other player no more than they are due.
        best = (move for move in moves(rows) if solution.totals(move[3])[0] == due[other] - taken[other])
        number, end, chip, rows = next(best)
        taken[mover] += chip
        turns.append([turn + 1, ("Bob", "magenta") if mover else ("Alice", "cyan"), number, end, chip, *taken])
    if len(turns) > 1:
        yield turns
    if chips >= len(turns):
        yield f"… {chips - len(turns) + 1:,} more turns"
