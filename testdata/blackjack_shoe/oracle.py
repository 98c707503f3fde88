"""Expectimax card by card, with each card taken out of the shoe. Too slow for `chart` and `edge`.

The hole card is dealt before the player draws. After the peek it is known to make no natural, so each draw's chance
is averaged over the hole cards that are still possible.
"""

import sys
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

POINTS = {card: min(rank, 10) for rank, card in enumerate("A23456789TJQK", 1)} | {"10": 10}
RESULTS = ["17", "18", "19", "20", "21", "natural", "bust"]
Cards = tuple[int, ...]
Shoe = tuple[int, ...]  # how many are left of each card, by its points


class Rules(NamedTuple):
    decks: str = "6"
    soft17: str = "stand"
    das: str = "yes"
    surrender: str = "no"
    hands: str = "2"


def total(hand: Cards) -> int:
    return sum(hand) + 10 if 1 in hand and sum(hand) <= 11 else sum(hand)


def plus(hand: Cards, card: int) -> Cards:
    return tuple(sorted((*hand, card)))


def without(shoe: Shoe, card: int) -> Shoe:
    return (*shoe[:card], shoe[card] - 1, *shoe[card + 1 :])


def shoe_after(rules: Rules, dealt: Cards) -> Shoe:
    return tuple(int(rules.decks) * per_deck - dealt.count(card) for card, per_deck in enumerate([0, *[4] * 9, 16]))


def final_result(soft17: str, hand: Cards) -> str | None:
    if total(hand) < 17 or (soft17 == "hit" and total(hand) == 17 and sum(hand) == 7):
        return None
    return "bust" if total(hand) > 21 else "natural" if hand == (1, 10) else str(total(hand))


@cache
def dealer_step(soft17: str, hand: Cards, card: int) -> tuple[Cards, str | None]:
    return plus(hand, card), final_result(soft17, plus(hand, card))


@cache
def dealer_results(soft17: str, upcard: int, shoe: Shoe) -> dict[str, float]:
    results = dict.fromkeys(RESULTS, 0.0)
    drawing: dict[Cards, float] = {(upcard,): 1}
    while drawing:
        longer: dict[Cards, float] = {}
        for hand, reach_chance in drawing.items():
            cards_left = sum(shoe) - len(hand) + 1
            for card in range(1, 11):
                chance = reach_chance * (shoe[card] - hand.count(card) + (card == upcard)) / cards_left
                drawn, result = dealer_step(soft17, hand, card)
                if result:
                    results[result] += chance
                elif chance:
                    longer[drawn] = longer.get(drawn, 0) + chance
        drawing = longer
    return results


def player_draws(upcard: int, hand: Cards, shoe: Shoe) -> Iterator[tuple[float, Cards, Shoe]]:
    holes = {hole: count for hole, count in enumerate(shoe) if {upcard, hole} != {1, 10}}
    for card in range(1, 11):
        ways = sum(count * (shoe[card] - (hole == card)) for hole, count in holes.items())
        if ways:
            yield ways / sum(holes.values()) / (sum(shoe) - 1), plus(hand, card), without(shoe, card)


def stand(soft17: str, upcard: int, hand: Cards, shoe: Shoe) -> float:
    if total(hand) > 21:
        return -1
    results = dealer_results(soft17, upcard, shoe)
    gain = sum(results[str(final)] * ((total(hand) > final) - (total(hand) < final)) for final in range(17, 22))
    return (gain + results["bust"]) / (1 - results["natural"])


@cache
def plays(soft17: str, upcard: int, hand: Cards, shoe: Shoe, may_double: bool) -> dict[str, float]:
    values = {"stand": stand(soft17, upcard, hand, shoe)}
    if total(hand) <= 21:
        draws = list(player_draws(upcard, hand, shoe))
        values["hit"] = sum(
            chance * max(plays(soft17, upcard, drawn, rest, False).values()) for chance, drawn, rest in draws
        )
        if may_double:
            values["double"] = 2 * sum(chance * stand(soft17, upcard, drawn, rest) for chance, drawn, rest in draws)
    return values


def may_split(rules: Rules, hand: Cards) -> bool:
    return len(hand) == 2 and hand[0] == hand[1] and rules.hands == "2"


def actions(rules: Rules, upcard: int, hand: Cards) -> dict[str, float]:
    if hand == (1, 10):
        return {"stand": 1.5}
    shoe = shoe_after(rules, (upcard, *hand))
    values = dict(plays(rules.soft17, upcard, hand, shoe, len(hand) == 2))
    if may_split(rules, hand):
        values["split"] = 0
        for chance, drawn, rest in player_draws(upcard, hand[:1], shoe):
            if hand == (1, 1):
                value = stand(rules.soft17, upcard, drawn, rest)
            else:
                value = max(plays(rules.soft17, upcard, drawn, rest, rules.das == "yes").values())
            values["split"] += 2 * chance * value
    if len(hand) == 2 and rules.surrender == "yes":
        values["surrender"] = -0.5
    return values


@cache
def hands_within(points: int, highest: int = 10) -> int:
    """How many sets of cards add up to `points` or less."""
    return 1 + sum(hands_within(points - card, card) for card in range(1, min(points, highest) + 1))


rules = Rules()
queries = []
dealer_hands = 0
for query, *words in filter(None, map(str.split, sys.stdin)):
    if query == "rules":
        rules = rules._replace(**dict(word.split("=") for word in words))
        continue
    if query in ("chart", "edge"):
        sys.exit(3)
    upcard, hand = POINTS[words[-1]], tuple(sorted(POINTS[card] for card in words[:-2]))
    queries.append((rules, upcard, hand))
    player_hands = hands_within(21 - (hand[0] if may_split(rules, hand) else sum(hand))) if hand else 1
    dealer_hands += player_hands * hands_within(16 - upcard)
    if dealer_hands > 600_000:
        sys.exit(3)
for rules, upcard, hand in queries:
    if hand:
        values = actions(rules, upcard, hand)
        # Among values that differ only by rounding error, the first is the best.
        best = next(action for action, value in values.items() if value > max(values.values()) - 1e-12)
        print(*(f"{action} {value:.9f}" for action, value in values.items()), "best", best)
    else:
        results = dealer_results(rules.soft17, upcard, shoe_after(rules, (upcard,)))
        print(*(f"{result} {chance:.9f}" for result, chance in results.items()))
