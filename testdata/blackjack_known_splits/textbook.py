"""The usual table over suffixes, which tries every pair of plays after a split and plays the dealer out for each."""

from __future__ import annotations

import sys
from collections.abc import Iterator

RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*range(1, 11), 10, 10, 10, 10]))
cards = [RANK_OF[word] for word in sys.stdin.read().split()[1:]]
n = len(cards)


def total(hand: list[int]) -> int:
    hard = sum(hand)
    return hard + 10 if hard <= 11 and 1 in hand else hard


def hand_plays(hand: list[int], place: int) -> Iterator[tuple[str, int, int, int]]:
    """The name, total, stake and stop of each way to play two cards."""
    for stop in range(place, n + 1):
        mine = total(hand + cards[place:stop])
        yield str(stop - place), mine, 1, stop
        if stop == place + 1:
            yield "D", mine, 2, stop
        if mine > 21:
            return


def settle(start: int, bets: list[tuple[int, int]], end: int) -> tuple[int, int]:
    """The gain on these totals and stakes, and the end of the round."""
    dealer = [cards[start + 1], cards[start + 3]]
    while (final := total(dealer)) < 17 and end < n and min(bets)[0] <= 21:
        dealer.append(cards[end])
        end += 1
    gain = 0
    for mine, stake in bets:
        gain += stake * (-1 if mine > 21 else 0 if final < 17 else 1 if final > 21 else (mine > final) - (mine < final))
    return gain, end


def plays(start: int) -> Iterator[tuple[str, int, int]]:
    """The name, gain and end of each way to play the round at `start`."""
    rank = cards[start]
    for name, mine, stake, stop in hand_plays([rank, cards[start + 2]], start + 4):
        yield name, *settle(start, [(mine, stake)], stop)
    if rank == cards[start + 2]:
        for name, mine, stake, middle in hand_plays([rank, *cards[start + 4 : start + 5]], start + 5):
            for other, second, second_stake, stop in hand_plays([rank, *cards[middle : middle + 1]], middle + 1):
                yield f"{name}+{other}", *settle(start, [(mine, stake), (second, second_stake)], stop)


best = [(0, "", n)] * (n + 1)
for start in range(n - 4, -1, -1):
    best[start] = max((gain + best[end][0], name, end) for name, gain, end in plays(start))
start, plan = 0, []
while n - start >= 4:
    _, name, start = best[start]
    plan.append(name)
print(best[0][0], len(plan), " ".join(plan), sep="\n")
