"""How the rows fuse, each chip taken, and for short rows the table P(i, j, k, l)."""

from collections.abc import Iterator
from itertools import combinations

from solutions import chips_two_rows as solution

read = solution.read
MOST_TURNS = 40
MOST_IN_TABLE = 4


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


def show_table(top: list[int], bottom: list[int], ends: list[str]) -> Iterator[object]:
    """`ends` are those taken, in turn."""
    n = len(top)
    intervals = [range(0), *sorted((range(*pair) for pair in combinations(range(n + 1), 2)), key=len)]
    path = []
    for turn in range(len(ends) + 1):
        taken = ends[:turn].count
        path.append([range(taken(f"{row} left"), n - taken(f"{row} right")) for row in ("top", "bottom")])

    def cell(above: range, below: range) -> object:
        gets = solution.alice_total([top[i] for i in above], [bottom[k] for k in below])
        return (f"*{gets}".rjust(4), "yellow") if [above, below] in path else gets

    names = [f"{interval[0]}..{interval[-1]}" if interval else "none" for interval in intervals]
    yield ""
    yield "P(i, j, k, l), what the mover gets from top chips i..j (down) and bottom chips k..l (across)."
    yield "The game above passes through the cells marked *."
    rows = [[name, *(cell(above, below) for below in intervals)] for name, above in zip(names, intervals)]
    yield [["", *names], *rows]


def game(top: list[int], bottom: list[int]) -> Iterator[object]:
    turns: list[list[object]] = [["turn", "player", "end", "chip", "Alice", "Bob"]]
    totals = [0, 0]
    rows, ends = (top, bottom), []
    for turn in range(min(len(top + bottom), MOST_TURNS, 10**5 // (len(top) + 1))):
        # The sum is fixed, so the best move leaves the other player the least.
        end, chip, top, bottom = min(moves(top, bottom), key=lambda move: solution.alice_total(*move[2:]))
        totals[turn % 2] += chip
        ends.append(end)
        turns.append([turn + 1, ("Bob", "magenta") if turn % 2 else ("Alice", "cyan"), end, chip, *totals])
    if len(turns) > 1:
        yield turns
    if top or bottom:
        yield f"… {len(top + bottom):,} more turns"
    if 0 < len(rows[0]) <= MOST_IN_TABLE:
        yield from show_table(*rows, ends)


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
