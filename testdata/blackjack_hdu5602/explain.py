"""Each deal's winning chance and best play."""

from collections.abc import Iterator
from functools import cache

from solutions import blackjack_hdu5602 as solution

read = solution.read


@cache
def verdict(player: int, banker: int) -> list[object]:
    best = solution.winning_chances(banker)

    def hitting(total: int) -> float:
        return (sum(best[total + 1 : total + 10]) + 4 * best[total + 10]) / 13

    stop = next(total for total in range(player, 22) if hitting(total) < best[total] or total == 21)
    play = "stand" if stop == player else f"hit while under {stop}"
    return [player, banker, f"{best[player]:6.2%}", ("YES", "green") if best[player] > 0.5 else ("NO", "red"), play]


def explain(cards: list[bytes]) -> Iterator[object]:
    deals = [[number, *verdict(a + b, c + d)] for number, (a, b, c, d) in enumerate(zip(*cards), 1)]
    yield [["deal", "player", "banker", "chance", "answer", "best play"], *deals]
