"""The usual minimax table over suffixes, which tries every pair of hit counts and plays the dealer out for each."""

from __future__ import annotations

import sys
from collections.abc import Iterator

RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*range(1, 11), 10, 10, 10, 10]))
cards = [RANK_OF[word] for word in sys.stdin.read().split()[1:]]
n = len(cards)


def total(hand: list[int]) -> int:
    hard = sum(hand)
    return hard + 10 if hard <= 11 and 1 in hand else hard


def plays(seat: int, place: int) -> Iterator[tuple[int, int]]:
    """The total and the stop after each number of hits, for the hand whose first card is at `seat`."""
    for stop in range(place, n + 1):
        yield (mine := total([cards[seat], cards[seat + 3], *cards[place:stop]])), stop
        if mine > 21:
            return


def gain(mine: int, final: int) -> int:
    return -1 if mine > 21 else 0 if final < 17 else 1 if final > 21 else (mine > final) - (mine < final)


def replies(start: int, first: int, middle: int) -> Iterator[tuple[int, str, int]]:
    """The lead, the hits and the end of the round after each reply."""
    for second, stop in plays(start + 1, middle):
        dealer, end = [cards[start + 2], cards[start + 5]], stop
        while (final := total(dealer)) < 17 and end < n and min(first, second) <= 21:
            dealer.append(cards[end])
            end += 1
        yield gain(first, final) - gain(second, final) + best[end][0], f"{middle - start - 6},{stop - middle}", end


def lead(outcome: tuple[int, str, int]) -> int:
    return outcome[0]


best: list[tuple[int, str, int]] = [(0, "", n)] * (n + 1)
for start in range(n - 6, -1, -1):
    best[start] = max((min(replies(start, *play), key=lead) for play in plays(start, start + 6)), key=lead)
start, plan = 0, []
while n - start >= 6:
    _, hits, start = best[start]
    plan.append(hits)
print(best[0][0], len(plan), " ".join(plan), sep="\n")
