"""The plain memoised recursion: the dealer is played out afresh for every hand that the player can hold."""

from __future__ import annotations

import sys
from functools import cache
from itertools import combinations_with_replacement

Shoe = tuple[int, ...]  # Cards left of each rank, from the ace.
RANKS = range(1, 11)
RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*RANKS, 10, 10, 10, 10]))
RESULTS = ["17", "18", "19", "20", "21", "natural", "bust"]
NATURAL, BUST = 5, 6
rules = {"decks": "6", "soft17": "stand", "das": "yes", "hands": "2", "surrender": "no"}


def total(hard: int, ace: bool) -> int:
    return hard + 10 if ace and hard <= 11 else hard


def shoe_without(*cards: int) -> Shoe:
    return tuple(int(rules["decks"]) * (16 if rank == 10 else 4) - cards.count(rank) for rank in RANKS)


def draws(shoe: Shoe) -> list[tuple[int, float, Shoe]]:
    size = sum(shoe)
    return [(i + 1, count / size, (*shoe[:i], count - 1, *shoe[i + 1 :])) for i, count in enumerate(shoe) if count]


@cache
def dealer(shoe: Shoe, up: int) -> list[float]:
    @cache
    def play(shoe: Shoe, hard: int, ace: bool) -> list[float]:
        results = [0.0] * 7
        for rank, chance, rest in draws(shoe):
            points = total(hard + rank, ace or rank == 1)
            if points < 17 or (points == 17 and hard + rank == 7 and rules["soft17"] == "hit"):
                results = [a + chance * b for a, b in zip(results, play(rest, hard + rank, ace or rank == 1))]
            else:
                results[BUST if points > 21 else NATURAL if points == 21 and hard == up else points - 17] += chance
        return results

    return play(shoe, up, up == 1)


def no_natural(shoe: Shoe, up: int) -> float:
    return 1 - shoe[10 - up] / sum(shoe) if up in (1, 10) else 1


# Until `actions` divides, a value counts only the deals in which the dealer has no natural.
def stand(shoe: Shoe, hard: int, ace: bool, up: int) -> float:
    if hard > 21:
        return -no_natural(shoe, up)
    mine, results = total(hard, ace), dealer(shoe, up)
    return results[BUST] + sum(results[final - 17] * ((mine > final) - (mine < final)) for final in range(17, 22))


@cache
def best(shoe: Shoe, hard: int, ace: bool, up: int) -> float:
    standing = stand(shoe, hard, ace, up)
    return standing if hard > 21 else max(standing, hit(shoe, hard, ace, up))


def hit(shoe: Shoe, hard: int, ace: bool, up: int) -> float:
    return sum(chance * best(rest, hard + rank, ace or rank == 1, up) for rank, chance, rest in draws(shoe))


def double(shoe: Shoe, hard: int, ace: bool, up: int) -> float:
    return 2 * sum(chance * stand(rest, hard + rank, ace or rank == 1, up) for rank, chance, rest in draws(shoe))


def split(shoe: Shoe, pair: int, up: int) -> float:
    if pair == 1:
        return double(shoe, 1, True, up)
    value = 0.0
    for rank, chance, rest in draws(shoe):
        hand = rest, pair + rank, rank == 1, up
        value += chance * (max(best(*hand), double(*hand)) if rules["das"] == "yes" else best(*hand))
    return 2 * value


def actions(cards: tuple[int, ...], up: int) -> dict[str, float]:
    if sorted(cards) == [1, 10]:
        return {"stand": 1.5}
    shoe = shoe_without(up, *cards)
    hand = shoe, sum(cards), 1 in cards, up
    values = {"stand": stand(*hand), "hit": hit(*hand)}
    if len(cards) == 2:
        values["double"] = double(*hand)
        if cards[0] == cards[1] and rules["hands"] == "2":
            values["split"] = split(shoe, cards[0], up)
        if rules["surrender"] == "yes":
            values["surrender"] = -0.5 * no_natural(shoe, up)
    return {name: value / no_natural(shoe, up) for name, value in values.items()}


def edge() -> float:
    value = 0.0
    for up, chance_up, shoe in draws(shoe_without()):
        for first, chance_first, rest in draws(shoe):
            for second, chance_second, last in draws(rest):
                played, goes_on = max(actions((first, second), up).values()), no_natural(last, up)
                lost = (1 - goes_on) * ({first, second} != {1, 10})
                value += chance_up * chance_first * chance_second * (goes_on * played - lost)
    return value


def choose(values: dict[str, float]) -> str:
    return max(values, key=values.__getitem__)


for kind, *words in filter(None, map(str.split, sys.stdin)):
    if kind == "rules":
        rules.update(word.partition("=")[::2] for word in words)
        dealer.cache_clear()
        best.cache_clear()
    elif kind == "dealer":
        up = RANK_OF[words[0]]
        print(*(f"{name} {chance:.9f}" for name, chance in zip(RESULTS, dealer(shoe_without(up), up))))
    elif kind == "hand":
        values = actions(tuple(RANK_OF[word] for word in words[:-2]), RANK_OF[words[-1]])
        print(*(f"{name} {value:.9f}" for name, value in values.items()), "best", choose(values))
    elif kind == "edge":
        print(f"{edge():.9f}")
    else:
        letters = {"stand": "S", "hit": "H", "double": "D", "split": "P", "surrender": "R"}
        print("hand 2 3 4 5 6 7 8 9 10 A")
        for a, b in combinations_with_replacement("A23456789T", 2):
            if a + b != "AT":
                print(f"{a},{b}", *(letters[choose(actions((RANK_OF[a], RANK_OF[b]), up))] for up in [*RANKS[1:], 1]))
