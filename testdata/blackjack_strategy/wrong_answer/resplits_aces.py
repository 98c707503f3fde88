"""Resplits aces like any other pair."""

import sys
from collections import defaultdict
from functools import cache
from itertools import product

ACE = 11
CHANCE = {card: (4 if card == 10 else 1) / 13 for card in range(2, 12)}
CARD_OF = dict(zip([*"23456789TJQKA", "10"], [*range(2, 11), 10, 10, 10, ACE, 10]))
RESULTS = ["17", "18", "19", "20", "21", "natural", "bust"]
LETTERS = {"stand": "S", "hit": "H", "double": "D", "split": "P", "surrender": "R"}
rules = {"peek": "yes", "soft17": "stand", "das": "yes", "hands": "4", "surrender": "no"}
rules |= {"double": "any", "pays": "1.5"}


def add(total: int, soft: bool, *cards: int) -> tuple[int, bool]:
    """The hand with these cards too. It is soft while an ace counts 11."""
    total, elevens = total + sum(cards), soft + cards.count(ACE)
    while total > 21 and elevens:
        total, elevens = total - 10, elevens - 1
    return total, elevens > 0


# Layer 1: the dealer.


@cache
def dealer(total: int, soft: bool, one_card: bool = False) -> dict[str, float]:
    """The chance of each final result."""
    results: dict[str, float] = defaultdict(float)
    if total > 17 or (total == 17 and not (soft and rules["soft17"] == "hit")):
        results["bust" if total > 21 else str(total)] = 1
        return results
    for card, chance in CHANCE.items():
        if one_card and total + card == 21:
            results["natural"] = chance
        else:
            for result, share in dealer(*add(total, soft, card)).items():
                results[result] += chance * share
    return results


def showing(up: int) -> dict[str, float]:
    return dealer(up, up == ACE, True)


# Layer 2: standing.


@cache
def stand(total: int, up: int) -> float:
    if total > 21:
        return -1
    ends = showing(up)
    value = ends["bust"] + sum(ends[str(final)] * ((total > final) - (total < final)) for final in range(17, 22))
    if rules["peek"] == "yes":  # The hand is played only when the dealer has no natural.
        return value / (1 - ends["natural"])
    return value if total == 21 else value - ends["natural"]


# Layer 3: best play.


@cache
def best(total: int, soft: bool, up: int) -> float:
    return -1 if total > 21 else max(stand(total, up), hit(total, soft, up))


def hit(total: int, soft: bool, up: int) -> float:
    return sum(chance * best(*add(total, soft, card), up) for card, chance in CHANCE.items())


def double(total: int, soft: bool, up: int) -> float:
    return 2 * sum(chance * stand(add(total, soft, card)[0], up) for card, chance in CHANCE.items())


def first_decision(total: int, soft: bool, up: int) -> dict[str, float]:
    values = {"stand": stand(total, up), "hit": hit(total, soft, up)}
    if rules["double"] == "any":
        values["double"] = double(total, soft, up)
    if rules["surrender"] == "yes":
        values["surrender"] = -0.5
    return values


# On top of those: splits and the edge.


def split_hand(pair: int, card: int, up: int) -> float:
    total, soft = add(0, False, pair, card)
    if pair == ACE:
        return stand(total, up)
    if rules["das"] == "yes" and rules["double"] == "any":
        return max(best(total, soft, up), double(total, soft, up))
    return best(total, soft, up)


@cache
def split(pair: int, up: int, waiting: int, resplits: int) -> float:
    """The value of the `waiting` hands that still need a second card."""
    if not waiting:
        return 0
    value = 0.0
    for card, chance in CHANCE.items():
        if card == pair and resplits:
            value += chance * split(pair, up, waiting + 1, resplits - 1)
        else:
            value += chance * (split_hand(pair, card, up) + split(pair, up, waiting - 1, resplits))
    return value


def actions(cards: list[int], up: int) -> dict[str, float]:
    total, soft = add(0, False, *cards)
    if len(cards) > 2:
        return {"stand": stand(total, up), "hit": hit(total, soft, up)}
    if total == 21:
        tied = showing(up)["natural"] if rules["peek"] == "no" else 0
        return {"stand": float(rules["pays"]) * (1 - tied)}
    values = first_decision(total, soft, up)
    if cards[0] == cards[1] and rules["hands"] != "1":
        values["split"] = split(cards[0], up, 2, int(rules["hands"]) - 2)
    return {name: values[name] for name in LETTERS if name in values}


@cache
def hitting_below(limit: int, total: int, soft: bool, up: int) -> float:
    if total >= limit:
        return stand(total, up)
    return sum(chance * hitting_below(limit, *add(total, soft, card), up) for card, chance in CHANCE.items())


def edge(limit: int | None) -> float:
    """With best play, or for a player who hits below the limit."""
    value = 0.0
    for first, second, up in product(CHANCE, repeat=3):
        natural = first + second == 21
        if limit and not natural:
            played = hitting_below(limit, *add(0, False, first, second), up)
        else:
            played = max(actions([first, second], up).values())
        ended = showing(up)["natural"] if rules["peek"] == "yes" else 0
        value += CHANCE[first] * CHANCE[second] * CHANCE[up] * ((1 - ended) * played - (0 if natural else ended))
    return value


def choose(values: dict[str, float]) -> str:
    return max(values, key=values.__getitem__)


def print_chart() -> None:
    rows = {f"hard{total}": [2, total - 2] if total < 12 else [10, total - 10] for total in range(5, 20)}
    rows |= {f"soft{11 + card}": [ACE, card] for card in range(2, 10)}
    rows |= {f"pair{'A' if card == ACE else card}": [card, card] for card in CHANCE}
    print("hand 2 3 4 5 6 7 8 9 10 A")
    for name, cards in rows.items():
        print(name, *(LETTERS[choose(actions(cards, up))] for up in CHANCE))


def main() -> None:
    for kind, *words in filter(None, map(str.split, sys.stdin)):
        if kind == "rules":
            rules.update(word.partition("=")[::2] for word in words)
            for memo in dealer, stand, best, split, hitting_below:
                memo.cache_clear()
        elif kind == "dealer":
            ends = showing(CARD_OF[words[0]])
            print(*(f"{result} {ends[result]:.9f}" for result in RESULTS))
        elif kind == "hand":
            up = CARD_OF[words[-1]]
            if words[0] in ("hard", "soft"):
                values = first_decision(int(words[1]), words[0] == "soft", up)
            else:
                values = actions([CARD_OF[word] for word in words[:-2]], up)
            print(*(f"{name} {value:.9f}" for name, value in values.items()), "best", choose(values))
        elif kind == "edge":
            print(f"{edge(int(words[1]) if words else None):.9f}")
        else:
            print_chart()


if __name__ == "__main__":
    main()
