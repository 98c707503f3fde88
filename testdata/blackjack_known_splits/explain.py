"""Each round's cards, play and result, and for a short deck the table BJ(i)."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice

from solutions import blackjack_known_splits as solution
from testdata.blackjack_known_deck.explain import MOST_IN_TABLE, show_table
from testdata.blackjack_known_splits import textbook

read = solution.read
RESULTS = {1: ("win", "green"), 0: ("push", ""), -1: ("loss", "red")}


def points(cards: list[int]) -> int:
    return solution.total(reduce(solution.with_card, cards, 0))


def shown(cards: list[int]) -> str:
    return f"{' '.join('-A23456789T'[rank] for rank in cards)} ({points(cards) or 'bust'})"


def explain(cards: list[int]) -> Iterator[object]:
    winnings, plan = solution.best_plan(cards)
    rows: list[list[object]] = [["round", "play", "player", "dealer", "result", "stake", "net"]]
    deck, net = iter(cards), 0
    for number, play in enumerate(plan, 1):
        one, up, other, hole = islice(deck, 4)
        actions, dealer = play.split("+"), [up, hole]
        hands = [[one], [other]] if "+" in play else [[one, other]]
        for hand, action in zip(hands, actions):
            hand += islice(deck, (3 if action == "D" else 2 + int(action)) - len(hand))
        while any(map(points, hands)) and 0 < points(dealer) < 17 and (card := next(deck, 0)):
            dealer.append(card)
        final = solution.VOID if 0 < points(dealer) < 17 else points(dealer)
        for hand, action in zip(hands, actions):
            gain, stake = solution.payoff(points(hand), final), 1 + (action == "D")
            net += gain * stake
            name = "split, " * ("+" in play) + {"D": "double", "0": "stand"}.get(action, f"hit {action}")
            result = "void" if final == solution.VOID and points(hand) else RESULTS[gain]
            rows.append([number, name, shown(hand), shown(dealer), result, stake, net])
    yield f"Best net winnings: {winnings}. Rounds: {len(plan)}. Cards left: {len(list(deck))}."
    if plan:
        yield rows
    if plan and len(cards) <= MOST_IN_TABLE:
        BJ, parent = textbook.table(cards)
        yield from show_table(cards, BJ, plan, lambda i: textbook.plays(cards, i) if i in parent else (), "play")
