"""Each hand's cards, play and result."""

from collections.abc import Iterator
from functools import reduce

from solutions import blackjack_known_deck as solution

read = solution.read
RESULTS = {1: ("win", "green"), 0: ("push", ""), -1: ("loss", "red")}


def points(cards: list[int]) -> int:
    return solution.total(reduce(solution.with_card, cards, 0))


def shown(cards: list[int]) -> str:
    return f"{' '.join('-A23456789T'[rank] for rank in cards)} ({points(cards) or 'bust'})"


def explain(cards: list[int]) -> Iterator[object]:
    winnings, plan = solution.best_plan(cards)
    rows: list[list[object]] = [["hand", "play", "player", "dealer", "result", "net"]]
    place = net = 0
    for number, hits in enumerate(plan, 1):
        deal, place = cards[place : place + 4 + hits], place + 4 + hits
        player, dealer = deal[0:4:2] + deal[4:], deal[1:4:2]
        while points(player) and 0 < points(dealer) < 17 and place < len(cards):
            dealer.append(cards[place])
            place += 1
        void = points(player) > 0 and 0 < points(dealer) < 17
        gain = 0 if void else solution.payoff(points(player), points(dealer)) if points(player) else -1
        net += gain
        play = f"hit {hits}" if hits else "stand"
        rows.append([number, play, shown(player), shown(dealer), "void" if void else RESULTS[gain], net])
    yield f"Best net winnings: {winnings}. Hands: {len(plan)}. Cards left: {len(cards) - place}."
    if plan:
        yield rows
