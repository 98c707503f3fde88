"""Play out every number of hits in the next hand, card by card, and recurse on the rest of the deck."""

import sys
from functools import cache

POINTS = {card: min(rank, 10) for rank, card in enumerate("A23456789TJQK", 1)} | {"10": 10}
deck = [POINTS[card] for card in sys.stdin.read().split()[1:]]
if len(deck) > 5000:
    sys.exit(3)
sys.setrecursionlimit(10_000)


def total(hand: list[int]) -> int:
    return sum(hand) + 10 if 1 in hand and sum(hand) <= 11 else sum(hand)


def play(start: int, hits: int) -> tuple[int, int]:
    """The winnings of one hand, and where the next one starts."""
    position = start + 4 + hits
    player = [deck[start], deck[start + 2], *deck[start + 4 : position]]
    dealer = [deck[start + 1], deck[start + 3]]
    if total(player) > 21:
        return -1, position
    while total(dealer) < 17:
        if position == len(deck):
            return 0, position
        dealer.append(deck[position])
        position += 1
    if total(dealer) > 21 or total(player) > total(dealer):
        return 1, position
    return (0 if total(player) == total(dealer) else -1), position


@cache
def best_plan(start: int) -> tuple[int, list[int]]:
    plans = []
    for hits in range(len(deck) - start - 3):
        winnings, next_start = play(start, hits)
        later_winnings, later_hits = best_plan(next_start)
        plans.append((winnings + later_winnings, [hits, *later_hits]))
        if total([deck[start], deck[start + 2], *deck[start + 4 : start + 4 + hits]]) > 21:
            break
    return max(plans, default=(0, []))


winnings, plan = best_plan(0)
print(winnings, len(plan), " ".join(map(str, plan)), sep="\n")
