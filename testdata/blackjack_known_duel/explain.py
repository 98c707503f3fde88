"""Each round's cards, hits and results."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice

from solutions import blackjack_known_duel as solution

read = solution.read
RESULTS = {1: ("win", "green"), 0: ("push", ""), -1: ("loss", "red")}


def points(cards: list[int]) -> int:
    return solution.total(reduce(solution.with_card, cards, 0))


def shown(cards: list[int]) -> str:
    return f"{' '.join('-A23456789T'[rank] for rank in cards)} ({points(cards) or 'bust'})"


def explain(cards: list[int]) -> Iterator[object]:
    final_lead, plan = solution.best_plan(cards)
    rows: list[list[object]] = [["round", "hits", "first", "", "second", "", "dealer", "lead"]]
    deck, lead = iter(cards), 0
    for number, hits in enumerate(plan, 1):
        deal = list(islice(deck, 6))
        hands, dealer = [[*deal[seat::3], *islice(deck, hits[seat])] for seat in (0, 1)], deal[2::3]
        while any(map(points, hands)) and 0 < points(dealer) < 17 and (card := next(deck, 0)):
            dealer.append(card)
        final = solution.VOID if 0 < points(dealer) < 17 else points(dealer)
        row: list[object] = [number, f"{hits[0]},{hits[1]}"]
        for hand, sign in zip(hands, (1, -1)):
            gain = solution.payoff(points(hand), final)
            lead += sign * gain
            row += shown(hand), "void" if final == solution.VOID and points(hand) else RESULTS[gain]
        rows.append([*row, shown(dealer), lead])
    yield f"The first player's lead: {final_lead}. Rounds: {len(plan)}. Cards left: {len(list(deck))}."
    if plan:
        yield rows
