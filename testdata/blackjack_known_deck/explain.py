"""Each hand's cards, play and result, and for a short deck the table BJ(i)."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce

from solutions import blackjack_known_deck as solution
from testdata.blackjack_known_deck import textbook
from testdata.chips_one_row.explain import marked

read = solution.read
RESULTS = {1: ("win", "green"), 0: ("push", ""), -1: ("loss", "red")}
MOST_IN_TABLE = 52
MOST_GUESSES = 7
Play = tuple[str, int, int]  # Its name, its outcome, and the card that starts the next round.


def points(cards: list[int]) -> int:
    return solution.total(reduce(solution.with_card, cards, 0))


def shown(cards: list[int]) -> str:
    return f"{' '.join('-A23456789T'[rank] for rank in cards)} ({points(cards) or 'bust'})"


def show_table(
    cards: list[int], BJ: list[int], plan: list[str], plays: Callable[[int], Iterable[Play]], legend: str
) -> Iterator[object]:
    yield ""
    yield f"BJ(i) is the greatest outcome + BJ(j) in row i. Each guess reads {legend}: outcome→j. The plan is marked *."
    rows: list[list[object]] = [["i", "card", "BJ(i)", "guesses"]]
    names = iter(plan)
    start = 0
    for i, card in enumerate(cards):
        chosen = next(names, None) if i == start else None
        guesses = list(plays(i))
        start = next((j for name, _, j in guesses if name == chosen), start)
        hidden = max(0, len(guesses) - MOST_GUESSES)
        if hidden:  # The best stay.
            guesses.sort(key=lambda play: (play[0] == chosen, play[1] + BJ[play[2]]), reverse=True)
        cells = [marked(f"{name}: {gain:+}→{j}", name == chosen) for name, gain, j in guesses[:MOST_GUESSES]]
        rows.append([i, "-A23456789T"[card], BJ[i], *cells, f"… {hidden} more" if hidden else ""])
    yield rows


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
    if plan and len(cards) <= MOST_IN_TABLE:
        BJ, parent = textbook.table(cards)
        names = list(map(str, plan))
        yield from show_table(cards, BJ, names, lambda i: textbook.plays(cards, i) if i in parent else (), "hits")
