"""Each round's cards, hits and results, and for a short deck the table BJ(i)."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice

from solutions import blackjack_known_duel as solution
from testdata.blackjack_known_deck.explain import MOST_IN_TABLE, show_table
from testdata.blackjack_known_duel import textbook

read = solution.read
RESULTS = {1: ("win", "green"), 0: ("push", ""), -1: ("loss", "red")}


def points(cards: list[int]) -> int:
    return solution.total(reduce(solution.with_card, cards, 0))


def shown(cards: list[int]) -> str:
    return f"{' '.join('-A23456789T'[rank] for rank in cards)} ({points(cards) or 'bust'})"


def table(cards: list[int], plan: list[str]) -> Iterator[object]:
    BJ, parent = textbook.table(cards)

    def answered(i: int) -> Iterator[textbook.Play]:
        for a, first in textbook.hands(cards, i, i + 6) if i in parent else ():
            yield min(textbook.replies(cards, i, a, first), key=lambda play: play.outcome + BJ[play.j])

    yield from show_table(cards, BJ, plan, answered, "hits,best reply")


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
    if plan and len(cards) <= MOST_IN_TABLE:
        yield from table(cards, [f"{first},{second}" for first, second in plan])
