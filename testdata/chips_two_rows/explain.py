"""How the rows fuse, then each chip taken, with the running totals."""

from collections.abc import Iterator

from solutions import chips_two_rows as solution

read = solution.read
MOST_TURNS = 40


def spaced(row: list[int]) -> str:
    return " ".join(map(str, row[:20])) + " …" * (len(row) > 20)


def moves(top: list[int], bottom: list[int]) -> Iterator[tuple[str, int, list[int], list[int]]]:
    """Each end that can be taken, its chip, and the rows that it leaves."""
    if top:
        yield "top left", top[0], top[1:], bottom
        yield "top right", top[-1], top[:-1], bottom
    if bottom:
        yield "bottom left", bottom[0], top, bottom[1:]
        yield "bottom right", bottom[-1], top, bottom[:-1]


def game(top: list[int], bottom: list[int]) -> Iterator[object]:
    turns: list[list[object]] = [["turn", "player", "end", "chip", "Alice", "Bob"]]
    totals = [0, 0]
    for turn in range(min(len(top + bottom), MOST_TURNS, 10**5 // (len(top) + 1))):
        # The sum is fixed, so the best move leaves the other player the least.
        end, chip, top, bottom = min(moves(top, bottom), key=lambda move: solution.alice_total(*move[2:]))
        totals[turn % 2] += chip
        turns.append([turn + 1, ("Bob", "magenta") if turn % 2 else ("Alice", "cyan"), end, chip, *totals])
    if len(turns) > 1:
        yield turns
    if top or bottom:
        yield f"… {len(top + bottom):,} more turns"


def explain(cases: list[list[list[int]]]) -> Iterator[object]:
    for number, (top, bottom) in enumerate(cases, 1):
        alice = solution.alice_total(top, bottom)
        if number > 1:
            yield ""
        yield f"Case {number}: Alice gets {alice} and Bob gets {sum(top + bottom) - alice}."
        for name, row in ("Top", top), ("Bottom", bottom):
            yield f"{name} row: {spaced(row)}"
            if (fused := solution.fuse_peaks(row)) != row:
                yield f"  fuses to {spaced(fused)}"
        yield from game(top, bottom)
    if not cases:
        yield "There are no cases."
