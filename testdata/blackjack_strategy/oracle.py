"""Expectimax over an infinite deck, straight from the rules."""

import sys
from collections import defaultdict
from functools import cache
from itertools import product
from typing import NamedTuple

POINTS = {card: min(rank, 10) for rank, card in enumerate("A23456789TJQK", 1)} | {"10": 10}
CHANCE = {card: (4 if card == 10 else 1) / 13 for card in range(1, 11)}
UPCARDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]
LETTERS = {"stand": "S", "hit": "H", "double": "D", "split": "P", "surrender": "R"}
RESULTS = ["17", "18", "19", "20", "21", "natural", "bust"]


class Rules(NamedTuple):
    peek: str = "yes"
    soft17: str = "stand"
    das: str = "yes"
    hands: str = "4"
    surrender: str = "no"
    double: str = "any"
    pays: str = "1.5"


class Hand(NamedTuple):
    hard: int = 0
    has_ace: bool = False

    def plus(self, *cards: int) -> "Hand":
        return Hand(self.hard + sum(cards), self.has_ace or 1 in cards)

    @property
    def total(self) -> int:
        return self.hard + 10 if self.has_ace and self.hard <= 11 else self.hard


@cache
def dealer_results(soft17: str, hand: Hand, card_count: int) -> dict[str, float]:
    if hand.total > 21:
        return {"bust": 1}
    if hand.total == 21 and card_count == 2:
        return {"natural": 1}
    if hand.total >= 17 and not (soft17 == "hit" and hand == Hand(7, True)):
        return {str(hand.total): 1}
    results: dict[str, float] = defaultdict(float)
    for card, chance in CHANCE.items():
        for result, later_chance in dealer_results(soft17, hand.plus(card), card_count + 1).items():
            results[result] += chance * later_chance
    return dict(results)


def dealer_chance(rules: Rules, upcard: int, result: str) -> float:
    return dealer_results(rules.soft17, Hand().plus(upcard), 1).get(result, 0)


@cache
def stand(rules: Rules, upcard: int, total: int) -> float:
    if total > 21:
        return -1
    chances = {final: dealer_chance(rules, upcard, str(final)) for final in range(17, 22)}
    chances[0] = dealer_chance(rules, upcard, "bust")
    if rules.peek == "no":
        chances[21] += dealer_chance(rules, upcard, "natural")
    gain = sum(chance * ((total > final) - (total < final)) for final, chance in chances.items())
    return gain / sum(chances.values())


@cache
def plays(rules: Rules, upcard: int, hand: Hand, may_double: bool) -> dict[str, float]:
    values = {"stand": stand(rules, upcard, hand.total)}
    if hand.total <= 21:
        draws = [(hand.plus(card), chance) for card, chance in CHANCE.items()]
        values["hit"] = sum(chance * max(plays(rules, upcard, drawn, False).values()) for drawn, chance in draws)
        if may_double and rules.double == "any":
            values["double"] = 2 * sum(chance * stand(rules, upcard, drawn.total) for drawn, chance in draws)
    return values


@cache
def split(rules: Rules, upcard: int, pair_card: int, waiting: int, hands: int) -> float:
    """The value of the hands that still wait for a second card, when there are `hands` in all."""
    if not waiting:
        return 0
    value = 0.0
    for card, chance in CHANCE.items():
        if card == pair_card != 1 and hands < int(rules.hands):
            value += chance * split(rules, upcard, pair_card, waiting + 1, hands + 1)
        else:
            values = plays(rules, upcard, Hand().plus(pair_card, card), rules.das == "yes")
            this_hand = values["stand"] if pair_card == 1 else max(values.values())
            value += chance * (this_hand + split(rules, upcard, pair_card, waiting - 1, hands))
    return value


def actions(rules: Rules, upcard: int, cards: list[int]) -> dict[str, float]:
    if sorted(cards) == [1, 10]:
        pays = float(rules.pays)
        return {"stand": pays if rules.peek == "yes" else pays * (1 - dealer_chance(rules, upcard, "natural"))}
    values = dict(plays(rules, upcard, Hand().plus(*cards), len(cards) == 2))
    if len(cards) == 2 and cards[0] == cards[1] and rules.hands != "1":
        values["split"] = split(rules, upcard, cards[0], 2, 2)
    if len(cards) == 2 and rules.surrender == "yes":
        values["surrender"] = -0.5
    return values


def best(values: dict[str, float]) -> str:
    return max(values, key=values.__getitem__)


@cache
def final_totals(hand: Hand, limit: int) -> dict[int, float]:
    """The chance of each total on which a player ends who hits below the limit."""
    if hand.total >= limit:
        return {hand.total: 1}
    totals: dict[int, float] = defaultdict(float)
    for card, chance in CHANCE.items():
        for total, later_chance in final_totals(hand.plus(card), limit).items():
            totals[total] += chance * later_chance
    return totals


def edge(rules: Rules, limit: int | None = None) -> float:
    expected = 0.0
    for first, second, upcard in product(CHANCE, repeat=3):
        value = max(actions(rules, upcard, [first, second]).values())
        if limit and {first, second} != {1, 10}:
            totals = final_totals(Hand().plus(first, second), limit)
            value = sum(chance * stand(rules, upcard, total) for total, chance in totals.items())
        if rules.peek == "yes":
            natural = dealer_chance(rules, upcard, "natural")
            value = (1 - natural) * value - (0 if {first, second} == {1, 10} else natural)
        expected += CHANCE[first] * CHANCE[second] * CHANCE[upcard] * value
    return expected


def print_chart(rules: Rules) -> None:
    rows = {f"hard{total}": [2, total - 2] if total < 12 else [10, total - 10] for total in range(5, 20)}
    rows |= {f"soft{total}": [1, total - 11] for total in range(13, 21)}
    rows |= {f"pair{card}": [POINTS[card]] * 2 for card in UPCARDS}
    print("hand  ", *(upcard.rjust(2) for upcard in UPCARDS))
    for name, cards in rows.items():
        print(name.ljust(6), *(LETTERS[best(actions(rules, POINTS[upcard], cards))].rjust(2) for upcard in UPCARDS))


rules = Rules()
for query, *words in filter(None, map(str.split, sys.stdin)):
    if query == "rules":
        rules = rules._replace(**dict(word.split("=") for word in words))
    elif query == "dealer":
        print(*(f"{result} {dealer_chance(rules, POINTS[words[0]], result):.9f}" for result in RESULTS))
    elif query == "hand":
        if words[0] in ("hard", "soft"):
            hand = Hand(int(words[1])) if words[0] == "hard" else Hand(int(words[1]) - 10, True)
            values = plays(rules, POINTS[words[-1]], hand, True)
            values = values | ({"surrender": -0.5} if rules.surrender == "yes" else {})
        else:
            values = actions(rules, POINTS[words[-1]], [POINTS[card] for card in words[:-2]])
        print(*(f"{action} {value:.9f}" for action, value in values.items()), "best", best(values))
    elif query == "chart":
        print_chart(rules)
    else:
        print(f"{edge(rules, *map(int, words[1:])):.9f}")
