"""Each deal's winning chance and best play, and for a few deals the table best(p, b)."""

from collections.abc import Iterator
from functools import cache

from solutions import blackjack_hdu5602 as solution
from testdata.blackjack_hdu5602 import textbook

read = solution.read
MOST_IN_TABLE = 10


@cache
def verdict(player: int, banker: int) -> list[object]:
    best = solution.winning_chances(banker)

    def hitting(total: int) -> float:
        return (sum(best[total + 1 : total + 10]) + 4 * best[total + 10]) / 13

    stop = next(total for total in range(player, 22) if hitting(total) < best[total] or total == 21)
    play = "stand" if stop == player else f"hit while under {stop}"
    return [player, banker, f"{best[player]:6.2%}", ("YES", "green") if best[player] > 0.5 else ("NO", "red"), play]


def show_table(deals: list[tuple[int, int]]) -> Iterator[object]:
    stand, best = textbook.tables()
    # A deal's path goes down its column, for as long as best play hits.
    path = set(deals)
    for p in range(2, 21):
        path |= {(p + 1, b) for b in solution.TOTALS if (p, b) in path and best[p][b] > stand[p][b]}

    def cell(p: int, b: int) -> object:
        text = f"{100 * best[p][b]:.0f}{'h' if best[p][b] > stand[p][b] else 's'}"
        return (f"*{text}", "yellow") if (p, b) in path else (text, "green" if best[p][b] > 0.5 else "dim")

    yield ""
    yield "best(p, b) in percent, by the player's total (down) and the banker's (across), with h to hit and s to stand."
    yield "Each deal is marked *, down its column to the total where the player stands."
    yield [["", *solution.TOTALS], *([p, *(cell(p, b) for b in solution.TOTALS)] for p in range(2, 22))]


def explain(cards: list[bytes]) -> Iterator[object]:
    deals = [[number, *verdict(a + b, c + d)] for number, (a, b, c, d) in enumerate(zip(*cards), 1)]
    yield [["deal", "player", "banker", "chance", "answer", "best play"], *deals]
    if 0 < len(deals) <= MOST_IN_TABLE:
        yield from show_table([(a + b, c + d) for a, b, c, d in zip(*cards)])
