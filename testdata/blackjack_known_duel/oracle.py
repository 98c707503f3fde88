"""Minimax: play out every pair of hit counts in the next round, card by card, and recurse on the rest of the deck."""

import sys
from collections.abc import Iterator
from functools import cache

POINTS = {card: min(rank, 10) for rank, card in enumerate("A23456789TJQK", 1)} | {"10": 10}
deck = [POINTS[card] for card in sys.stdin.read().split()[1:]]
if len(deck) > 600:
    sys.exit(3)
Outcome = tuple[int, int, list[str]]  # Each player's total winnings, and the rounds' hits.


def total(hand: list[int]) -> int:
    return sum(hand) + 10 if 1 in hand and sum(hand) <= 11 else sum(hand)


def hands(hand: list[int], place: int) -> Iterator[tuple[list[int], int]]:
    """Each hand that a player can finish with, fewest hits first, and the place of the next card."""
    yield hand, place
    while total(hand) <= 21 and place < len(deck):
        hand, place = [*hand, deck[place]], place + 1
        yield hand, place


def result(hand: list[int], dealer: list[int]) -> int:
    if total(hand) > 21:
        return -1
    if total(dealer) < 17:
        return 0  # void
    if total(dealer) > 21 or total(hand) > total(dealer):
        return 1
    return 0 if total(hand) == total(dealer) else -1


def finish(first: list[int], second: list[int], dealer: list[int], place: int) -> Outcome:
    if total(first) <= 21 or total(second) <= 21:
        while total(dealer) < 17 and place < len(deck):
            dealer, place = [*dealer, deck[place]], place + 1
    first_later, second_later, rounds = game(place)
    hits = f"{len(first) - 2},{len(second) - 2}"
    return result(first, dealer) + first_later, result(second, dealer) + second_later, [hits, *rounds]


@cache
def game(start: int) -> Outcome:
    if len(deck) - start < 6:
        return 0, 0, []
    first_dealt, second_dealt, dealer = ([deck[start + seat], deck[start + seat + 3]] for seat in range(3))
    outcomes = []
    for first, middle in hands(first_dealt, start + 6):
        replies = [finish(first, second, dealer, place) for second, place in hands(second_dealt, middle)]
        # Of equal choices max() keeps the earliest, which has the fewest hits.
        outcomes.append(max(replies, key=lambda outcome: outcome[1] - outcome[0]))
    return max(outcomes, key=lambda outcome: outcome[0] - outcome[1])


first_total, second_total, rounds = game(0)
print(first_total - second_total, len(rounds), " ".join(rounds), sep="\n")
