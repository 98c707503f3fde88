"""The right recurrence without a memo, so every plan is tried."""

from __future__ import annotations

import sys
from collections.abc import Iterator

RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*range(1, 11), 10, 10, 10, 10]))
cards = [RANK_OF[word] for word in sys.stdin.read().split()[1:]]
n = len(cards)


def total(hand: list[int]) -> int:
    hard = sum(hand)
    return hard + 10 if hard <= 11 and 1 in hand else hard


def plays(start: int) -> Iterator[tuple[int, int, int]]:
    """The gain, the hits and the end of each way to play the hand at `start`."""
    for stop in range(start + 4, n + 1):
        mine = total([cards[start], cards[start + 2], *cards[start + 4 : stop]])
        if mine > 21:
            yield -1, stop - start - 4, stop
            return
        dealer, end = [cards[start + 1], cards[start + 3]], stop
        while (final := total(dealer)) < 17 and end < n:
            dealer.append(cards[end])
            end += 1
        yield 0 if final < 17 else 1 if final > 21 else (mine > final) - (mine < final), stop - start - 4, end


def best(start: int) -> tuple[int, list[int]]:
    options = []
    for gain, hits, end in plays(start):
        winnings, plan = best(end)
        options.append((gain + winnings, [hits, *plan]))
    return max(options, default=(0, []))


winnings, plan = best(0)
print(winnings, len(plan), " ".join(map(str, plan)), sep="\n")
