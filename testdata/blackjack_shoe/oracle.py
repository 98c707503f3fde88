"""Expectimax card by card, with each card taken out of the shoe.

The hole card is dealt before the player draws. After the peek it is known to make no natural, so each
draw's chance is averaged over the hole cards that are still possible. In the European game there is
none: the dealer's second card comes after all of the player's.

In a small shoe a split is dealt as at a table: the hole card, then each hand in turn, then the dealer.
In a large one that is too slow, as are `chart`, `edge`, `removal` and resplits.
"""

import sys
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from math import prod
from typing import NamedTuple

POINTS = {card: min(rank, 10) for rank, card in enumerate("A23456789TJQK", 1)} | {"10": 10}
RESULTS = ["17", "18", "19", "20", "21", "natural", "bust"]
Cards = tuple[int, ...]
Shoe = tuple[int, ...]  # how many are left of each card, by its points
Bets = tuple[tuple[int, int], ...]  # each finished hand's total and stake
DOUBLING_TOTALS = {"any": range(22), "9": range(9, 12), "10": range(10, 12), "no": range(0)}


class Rules(NamedTuple):
    shoe: str = "24,24,24,24,24,24,24,24,24,96"
    soft17: str = "stand"
    das: str = "yes"
    surrender: str = "no"
    hands: str = "2"
    rsa: str = "no"
    double: str = "any"
    pays: str = "1.5"
    hole: str = "yes"


def total(hand: Cards) -> int:
    return sum(hand) + 10 if 1 in hand and sum(hand) <= 11 else sum(hand)


def plus(hand: Cards, card: int) -> Cards:
    return tuple(sorted((*hand, card)))


def without(shoe: Shoe, card: int) -> Shoe:
    return (*shoe[:card], shoe[card] - 1, *shoe[card + 1 :])


def shoe_after(rules: Rules, dealt: Cards) -> Shoe:
    return tuple(int(count) - dealt.count(card) for card, count in enumerate(f"0,{rules.shoe}".split(",")))


def is_small(rules: Rules) -> bool:
    return prod(count + 1 for count in shoe_after(rules, ())) <= 3000


@cache
def draws(shoe: Shoe) -> list[tuple[float, int, Shoe]]:
    assert sum(shoe), "the shoe ran out"
    return [(count / sum(shoe), card, without(shoe, card)) for card, count in enumerate(shoe) if count]


@cache
def final_result(soft17: str, hand: Cards) -> str | None:
    if total(hand) < 17 or (soft17 == "hit" and total(hand) == 17 and sum(hand) == 7):
        return None
    return "bust" if total(hand) > 21 else "natural" if hand == (1, 10) else str(total(hand))


@cache
def dealer_step(soft17: str, hand: Cards, card: int) -> tuple[Cards, str | None]:
    return plus(hand, card), final_result(soft17, plus(hand, card))


@cache
def dealer_results(soft17: str, start: Cards, shoe: Shoe) -> dict[str, float]:
    results = dict.fromkeys(RESULTS, 0.0)
    if result := final_result(soft17, start):
        return results | {result: 1}
    drawing: dict[Cards, float] = {start: 1}
    while drawing:
        longer: dict[Cards, float] = {}
        for hand, reach_chance in drawing.items():
            cards_left = sum(shoe) - len(hand) + len(start)
            for card in range(1, 11):
                chance = reach_chance * (shoe[card] - hand.count(card) + start.count(card)) / cards_left
                drawn, result = dealer_step(soft17, hand, card)
                if result:
                    results[result] += chance
                elif chance:
                    longer[drawn] = longer.get(drawn, 0) + chance
        drawing = longer
    return results


def winnings(points: int, result: str) -> int:
    if points > 21 or result == "natural":
        return -1
    return 1 if result == "bust" else (points > int(result)) - (points < int(result))


def hole_cards(upcard: int, shoe: Shoe) -> dict[int, int]:
    """How many of each card could be under the upcard, once the peek has found no natural."""
    return {hole: count for hole, count in enumerate(shoe) if count and {upcard, hole} != {1, 10}}


def player_draws(rules: Rules, upcard: int, shoe: Shoe) -> Iterator[tuple[float, int, Shoe]]:
    if rules.hole == "no":
        yield from draws(shoe)
        return
    holes = hole_cards(upcard, shoe)
    for card in range(1, 11):
        ways = sum(count * (shoe[card] - (hole == card)) for hole, count in holes.items())
        if ways:
            yield ways / sum(holes.values()) / (sum(shoe) - 1), card, without(shoe, card)


def stand(rules: Rules, upcard: int, hand: Cards, shoe: Shoe) -> float:
    if total(hand) > 21:
        return -1
    results = dealer_results(rules.soft17, (upcard,), shoe)
    if rules.hole == "yes":
        results = results | {"natural": 0}
    return sum(chance * winnings(total(hand), result) for result, chance in results.items()) / sum(results.values())


@cache
def plays(rules: Rules, upcard: int, hand: Cards, shoe: Shoe, may_double: bool) -> dict[str, float]:
    values = {"stand": stand(rules, upcard, hand, shoe)}
    if total(hand) <= 21:
        after = [(chance, plus(hand, card), rest) for chance, card, rest in player_draws(rules, upcard, shoe)]
        values["hit"] = sum(
            chance * max(plays(rules, upcard, drawn, rest, False).values()) for chance, drawn, rest in after
        )
        if may_double and len(hand) == 2 and total(hand) in DOUBLING_TOTALS[rules.double]:
            values["double"] = 2 * sum(chance * stand(rules, upcard, drawn, rest) for chance, drawn, rest in after)
    return values


def best(values: dict[str, float]) -> str:
    """Among values that differ only by rounding error, the first is the best."""
    return next(action for action, value in values.items() if value > max(values.values()) - 1e-12)


@cache
def split_plays(rules: Rules, upcard: int, pair: int, hand: Cards) -> dict[str, float]:
    """What a split hand thinks its plays are worth: it knows its own cards and one other pair card."""
    shoe = shoe_after(rules, (upcard, pair, *hand))
    if pair == 1:
        return {"stand": stand(rules, upcard, hand, shoe)}
    return plays(rules, upcard, hand, shoe, rules.das == "yes")


def split_at_the_table(rules: Rules, upcard: int, pair: int, shoe: Shoe) -> float:
    @cache
    def play(dealer: Cards, shoe: Shoe, hand: Cards, waiting: int, bets: Bets) -> float:
        action = best(split_plays(rules, upcard, pair, hand)) if len(hand) > 1 else "hit"
        if action == "stand":
            return finish(dealer, shoe, waiting, (*bets, (total(hand), 1)))
        resplits = len(bets) + 1 + waiting < int(rules.hands) and (pair != 1 or rules.rsa == "yes")
        value = 0.0
        for chance, card, rest in draws(shoe):
            if action == "double":
                value += chance * finish(dealer, rest, waiting, (*bets, (total(plus(hand, card)), 2)))
            elif hand == (card,) and resplits:
                value += chance * play(dealer, rest, hand, waiting + 1, bets)
            else:
                value += chance * play(dealer, rest, plus(hand, card), waiting, bets)
        return value

    def finish(dealer: Cards, shoe: Shoe, waiting: int, bets: Bets) -> float:
        if waiting:
            return play(dealer, shoe, (pair,), waiting - 1, tuple(sorted(bets)))
        if min(bets)[0] > 21:
            return -sum(stake for _, stake in bets)
        results = dealer_results(rules.soft17, dealer, shoe).items()
        return sum(chance * stake * winnings(mine, end) for end, chance in results if chance for mine, stake in bets)

    if rules.hole == "no":
        return play((upcard,), shoe, (pair,), 1, ())
    holes = hole_cards(upcard, shoe)
    values = [count * play(plus((upcard,), hole), without(shoe, hole), (pair,), 1, ()) for hole, count in holes.items()]
    return sum(values) / sum(holes.values())


def may_split(rules: Rules, hand: Cards) -> bool:
    return len(hand) == 2 and hand[0] == hand[1] and rules.hands != "1"


@cache
def actions(rules: Rules, upcard: int, hand: Cards) -> dict[str, float]:
    """Empty if the hand cannot be dealt, or always ends at the peek."""
    shoe = shoe_after(rules, (upcard, *hand))
    if min(shoe) < 0 or (rules.hole == "yes" and not hole_cards(upcard, shoe)):
        return {}
    if hand == (1, 10):
        tie = dealer_results(rules.soft17, (upcard,), shoe)["natural"] if rules.hole == "no" else 0
        return {"stand": float(rules.pays) * (1 - tie)}
    values = dict(plays(rules, upcard, hand, shoe, True))
    if may_split(rules, hand) and is_small(rules):
        values["split"] = split_at_the_table(rules, upcard, hand[0], shoe)
    elif may_split(rules, hand):
        values["split"] = 2 * sum(
            chance * max(split_plays(rules, upcard, hand[0], plus(hand[:1], card)).values())
            for chance, card, _ in player_draws(rules, upcard, shoe)
        )
    if len(hand) == 2 and rules.surrender == "yes":
        values["surrender"] = -0.5
    return values


def edge(rules: Rules) -> float:
    value = 0.0
    for chance_first, first, after_first in draws(shoe_after(rules, ())):
        for chance_up, upcard, after_upcard in draws(after_first):
            for chance_second, second, rest in draws(after_upcard):
                hand = plus((first,), second)
                for chance_hole, hole, _ in draws(rest):
                    if rules.hole == "yes" and {upcard, hole} == {1, 10}:
                        won = 0.0 if hand == (1, 10) else -1.0
                    else:
                        won = max(actions(rules, upcard, hand).values())
                    value += chance_first * chance_up * chance_second * chance_hole * won
    return value


def print_chart(rules: Rules) -> None:
    letters = {"stand": "S", "hit": "H", "double": "D", "split": "P", "surrender": "R"}
    print("hand  2  3  4  5  6  7  8  9 10  A")
    for first, second in combinations_with_replacement("A23456789T", 2):
        if first + second != "AT":
            row = [actions(rules, upcard, (POINTS[first], POINTS[second])) for upcard in [*range(2, 11), 1]]
            print(f"{first},{second} ", *(letters[best(values)] if values else "-" for values in row), sep="  ")


@cache
def hands_within(points: int, highest: int = 10) -> int:
    """How many sets of cards add up to `points` or less."""
    return 1 + sum(hands_within(points - card, card) for card in range(1, min(points, highest) + 1))


rules = Rules()
queries = []
dealer_hands = 0
for query, *words in filter(None, map(str.split, sys.stdin)):
    if query == "rules":
        for key, choice in (word.split("=") for word in words):
            if key == "decks":
                key, choice = "shoe", ",".join(str(int(choice) * count) for count in [*[4] * 9, 16])
            rules = rules._replace(**{key: choice})
        continue
    upcard, hand = POINTS[words[-1]] if words else 0, tuple(sorted(POINTS[card] for card in words[:-2]))
    queries.append((rules, query, upcard, hand))
    if not is_small(rules):
        player_hands = hands_within(21 - (hand[0] if may_split(rules, hand) else sum(hand))) if hand else 1
        dealer_hands += player_hands * hands_within(16 - upcard)
        if not words or dealer_hands > 600_000 or (may_split(rules, hand) and rules.hands != "2"):
            sys.exit(3)
for rules, query, upcard, hand in queries:
    if query == "hand":
        values = actions(rules, upcard, hand)
        print(*(f"{action} {value:.9f}" for action, value in values.items()), "best", best(values))
    elif query == "dealer":
        results = dealer_results(rules.soft17, (upcard,), shoe_after(rules, (upcard,)))
        print(*(f"{result} {chance:.9f}" for result, chance in results.items()))
    elif query == "chart":
        print_chart(rules)
    elif query == "edge":
        print(f"{edge(rules):.9f}")
    else:
        shoes = [",".join(map(str, shoe_after(rules, (card,))[1:])) for card in range(1, 11)]
        print(*(f"{edge(rules._replace(shoe=shoe)) - edge(rules):.9f}" for shoe in shoes))
