"""List every legal play of the next round, card by card, and recurse on the rest of the deck."""

import sys
from collections.abc import Iterator
from functools import cache

POINTS = {card: min(rank, 10) for rank, card in enumerate("A23456789TJQK", 1)} | {"10": 10}
deck = [POINTS[card] for card in sys.stdin.read().split()[1:]]
if len(deck) > 600:
    sys.exit(3)
Bet = tuple[list[int], int]  # A finished hand and its stake.


def total(hand: list[int]) -> int:
    return sum(hand) + 10 if 1 in hand and sum(hand) <= 11 else sum(hand)


def hand_plays(hand: list[int], place: int) -> Iterator[tuple[str, Bet, int]]:
    """Each way to finish a two-card hand: its name, the bet, and the place of the next card."""
    yield "0", (hand, 1), place
    if place < len(deck):
        yield "D", ([*hand, deck[place]], 2), place + 1
    while total(hand) <= 21 and place < len(deck):
        hand, place = [*hand, deck[place]], place + 1
        yield str(len(hand) - 2), (hand, 1), place


def round_plays(start: int) -> Iterator[tuple[str, list[Bet], int]]:
    one, other = deck[start], deck[start + 2]
    for name, bet, place in hand_plays([one, other], start + 4):
        yield name, [bet], place
    if one == other and start + 4 < len(deck):
        for name, bet, middle in hand_plays([one, deck[start + 4]], start + 5):
            if middle < len(deck):
                for other_name, other_bet, place in hand_plays([other, deck[middle]], middle + 1):
                    yield f"{name}+{other_name}", [bet, other_bet], place


def settle(bets: list[Bet], dealer: list[int], place: int) -> tuple[int, int]:
    """The round's winnings, and where the next round starts."""
    if any(total(hand) <= 21 for hand, _ in bets):
        while total(dealer) < 17 and place < len(deck):
            dealer, place = [*dealer, deck[place]], place + 1
    winnings = 0
    for hand, stake in bets:
        if total(hand) > 21:
            winnings -= stake
        elif total(dealer) < 17:
            pass  # void
        elif total(dealer) > 21 or total(hand) > total(dealer):
            winnings += stake
        elif total(hand) < total(dealer):
            winnings -= stake
    return winnings, place


@cache
def best_plan(start: int) -> tuple[int, list[str]]:
    if len(deck) - start < 4:
        return 0, []
    plans = []
    for name, bets, place in round_plays(start):
        winnings, next_start = settle(bets, [deck[start + 1], deck[start + 3]], place)
        later_winnings, later_plays = best_plan(next_start)
        plans.append((winnings + later_winnings, [name, *later_plays]))
    return max(plans, key=lambda plan: plan[0])


winnings, plan = best_plan(0)
print(winnings, len(plan), " ".join(plan), sep="\n")
