"""The usual memoised expectimax on (total, soft), started afresh whenever the rules change."""

from __future__ import annotations

import sys
from functools import cache

DRAWS = {card: (4 if card == 10 else 1) / 13 for card in range(2, 12)}  # An ace is 11.
CARD_OF = dict(zip([*"23456789TJQKA", "10"], [*range(2, 11), 10, 10, 10, 11, 10]))
NATURAL, BUST = 22, 23
rules = {"peek": "yes", "soft17": "stand", "das": "yes", "hands": "4", "surrender": "no"}


def add(total: int, soft: int, card: int) -> tuple[int, int]:
    total, soft = total + card, soft + (card == 11)
    while total > 21 and soft:
        total, soft = total - 10, soft - 1
    return total, soft


@cache
def dealer(total: int, soft: int, final: int, first: bool) -> float:
    if total > 17 or (total == 17 and not (soft and rules["soft17"] == "hit")):
        return final == (BUST if total > 21 else total)
    return sum(
        chance * (final == NATURAL if first and total + card == 21 else dealer(*add(total, soft, card), final, False))
        for card, chance in DRAWS.items()
    )


def ends(up: int, final: int) -> float:
    return dealer(up, up == 11, final, True)


@cache
def stand(total: int, up: int) -> float:
    if total > 21:
        return -1
    value = ends(up, BUST) + sum(ends(up, final) * ((total > final) - (total < final)) for final in range(17, 22))
    return value / (1 - ends(up, NATURAL)) if rules["peek"] == "yes" else value - ends(up, NATURAL) * (total < 21)


@cache
def best(total: int, soft: int, up: int) -> float:
    return -1 if total > 21 else max(stand(total, up), hit(total, soft, up))


def hit(total: int, soft: int, up: int) -> float:
    return sum(chance * best(*add(total, soft, card), up) for card, chance in DRAWS.items())


def double(total: int, soft: int, up: int) -> float:
    return 2 * sum(chance * stand(add(total, soft, card)[0], up) for card, chance in DRAWS.items())


@cache
def split(pair: int, up: int, waiting: int, resplits: int) -> float:
    value = 0.0
    for card, chance in DRAWS.items() if waiting else ():
        if card == pair != 11 and resplits:
            value += chance * split(pair, up, waiting + 1, resplits - 1)
            continue
        hand = add(pair, pair == 11, card)
        played = max(best(*hand, up), double(*hand, up) if rules["das"] == "yes" else -2)
        value += chance * ((stand(hand[0], up) if pair == 11 else played) + split(pair, up, waiting - 1, resplits))
    return value


def actions(cards: list[int], up: int) -> dict[str, float]:
    if sorted(cards) == [10, 11]:
        return {"stand": 1.5 if rules["peek"] == "yes" else 1.5 * (1 - ends(up, NATURAL))}
    hand = add(sum(cards), cards.count(11), 0)
    values = {"stand": stand(hand[0], up), "hit": hit(*hand, up)}
    if len(cards) == 2:
        values["double"] = double(*hand, up)
        if cards[0] == cards[1] and rules["hands"] != "1":
            values["split"] = split(cards[0], up, 2, int(rules["hands"]) - 2)
        if rules["surrender"] == "yes":
            values["surrender"] = -0.5
    return values


def deal(cards: list[int], up: int) -> float:
    natural = ends(up, NATURAL) if rules["peek"] == "yes" else 0
    return (1 - natural) * max(actions(cards, up).values()) - natural * (sum(cards) != 21)


def choose(values: dict[str, float]) -> str:
    return max(values, key=values.__getitem__)


for kind, *words in filter(None, map(str.split, sys.stdin)):
    if kind == "rules":
        rules.update(word.partition("=")[::2] for word in words)
        for memo in (dealer, stand, best, split):
            memo.cache_clear()
    elif kind == "dealer":
        names = ["17", "18", "19", "20", "21", "natural", "bust"]
        print(*(f"{name} {ends(CARD_OF[words[0]], final):.9f}" for final, name in enumerate(names, 17)))
    elif kind == "hand":
        values = actions([CARD_OF[word] for word in words[:-2]], CARD_OF[words[-1]])
        print(*(f"{name} {value:.9f}" for name, value in values.items()), "best", choose(values))
    elif kind == "edge":
        edge = sum(DRAWS[a] * DRAWS[b] * DRAWS[up] * deal([a, b], up) for a in DRAWS for b in DRAWS for up in DRAWS)
        print(f"{edge:.9f}")
    else:
        rows = {f"hard{total}": [2, total - 2] if total < 12 else [10, total - 10] for total in range(5, 20)}
        rows |= {f"soft{11 + card}": [11, card] for card in range(2, 10)}
        rows |= {f"pair{'A' if card == 11 else card}": [card, card] for card in DRAWS}
        letters = {"stand": "S", "hit": "H", "double": "D", "split": "P", "surrender": "R"}
        print("hand 2 3 4 5 6 7 8 9 10 A")
        for name, cards in rows.items():
            print(name, *(letters[choose(actions(cards, up))] for up in DRAWS))
