"""The plain memoised recursion: the dealer is played out afresh for every hand that the player can hold."""

from __future__ import annotations

import sys
from functools import cache
from itertools import combinations_with_replacement
from math import perm

Shoe = tuple[int, ...]  # Cards left of each rank, from the ace.
RANKS = range(1, 11)
RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*RANKS, 10, 10, 10, 10]))
RESULTS = ["17", "18", "19", "20", "21", "natural", "bust"]
NATURAL, BUST = 5, 6
rules = {"soft17": "stand", "das": "yes", "hands": "2", "surrender": "no", "rsa": "no", "double": "any"}
rules |= {"pays": "1.5", "hole": "yes", "shoe": "24,24,24,24,24,24,24,24,24,96"}


def total(hard: int, ace: bool) -> int:
    return hard + 10 if ace and hard <= 11 else hard


def shoe_without(*cards: int) -> Shoe:
    return tuple(int(count) - cards.count(rank) for rank, count in zip(RANKS, rules["shoe"].split(",")))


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


def played(shoe: Shoe, up: int) -> float:
    return no_natural(shoe, up) if rules["hole"] == "yes" else 1


# Until `actions` divides, a value counts only the deals that do not end at the peek.
def stand(shoe: Shoe, hard: int, ace: bool, up: int) -> float:
    if hard > 21:
        return -played(shoe, up)
    mine, results = total(hard, ace), dealer(shoe, up)
    value = results[BUST] - results[NATURAL] * (rules["hole"] == "no")
    return value + sum(results[final - 17] * ((mine > final) - (mine < final)) for final in range(17, 22))


@cache
def best(shoe: Shoe, hard: int, ace: bool, up: int) -> float:
    standing = stand(shoe, hard, ace, up)
    return standing if hard > 21 else max(standing, hit(shoe, hard, ace, up))


def hit(shoe: Shoe, hard: int, ace: bool, up: int) -> float:
    return sum(chance * best(rest, hard + rank, ace or rank == 1, up) for rank, chance, rest in draws(shoe))


def double(shoe: Shoe, hard: int, ace: bool, up: int) -> float:
    return 2 * sum(chance * stand(rest, hard + rank, ace or rank == 1, up) for rank, chance, rest in draws(shoe))


def may_double(hard: int, ace: bool) -> bool:
    if rules["double"] == "no":
        return False
    return rules["double"] == "any" or int(rules["double"]) <= total(hard, ace) <= 11


def choose(values: dict[str, float]) -> str:
    return next(name for name, value in values.items() if value > max(values.values()) - 1e-12)


def split(shoe: Shoe, pair: int, up: int) -> float:
    def plus_pairs(shoe: Shoe, count: int) -> Shoe:
        return (*shoe[: pair - 1], shoe[pair - 1] + count, *shoe[pair:])

    @cache
    def follow(shoe: Shoe, hard: int, ace: bool, pairs: int, fresh: bool) -> float:
        """A split hand, which decides as if `pairs` more pair cards were left."""
        seen = plus_pairs(shoe, pairs), hard, ace, up
        if pair == 1 or hard > 21:
            return stand(shoe, hard, ace, up)
        if fresh and rules["das"] == "yes" and may_double(hard, ace) and double(*seen) > best(*seen) + 1e-12:
            return double(shoe, hard, ace, up)
        if best(*seen) < stand(*seen) + 1e-12:
            return stand(shoe, hard, ace, up)
        return sum(p * follow(rest, hard + rank, ace or rank == 1, pairs, False) for rank, p, rest in draws(shoe))

    def one_hand(pairs: int, others: int, may_pair: bool) -> float:
        """Over the deals in which so many other hands' second cards are pair cards, and so many not."""
        if others:
            return one_hand(pairs, others - 1, may_pair) - one_hand(pairs + 1, others - 1, may_pair)
        chance = perm(shoe[pair - 1], pairs) / perm(sum(shoe), pairs)
        return chance and chance * sum(
            p * follow(rest, pair + rank, 1 in (pair, rank), pairs, True)
            for rank, p, rest in draws(plus_pairs(shoe, -pairs))
            if may_pair or rank != pair
        )

    def all_hands(pairs: int, others: int) -> float:
        waiting = 2 + pairs - others
        if waiting and 2 + pairs < int(rules["hands"]) and (pair != 1 or rules["rsa"] == "yes"):
            return all_hands(pairs + 1, others) + all_hands(pairs, others + 1)
        value = others and others * one_hand(pairs, others - 1, False)
        return value + (waiting and waiting * one_hand(pairs, others, True))

    return all_hands(0, 0)


def actions(cards: tuple[int, ...], up: int) -> dict[str, float]:
    shoe = shoe_without(up, *cards)
    if min(shoe) < 0 or not played(shoe, up):
        return {}
    if sorted(cards) == [1, 10]:
        return {"stand": float(rules["pays"]) * no_natural(shoe, up) / played(shoe, up)}
    hand = shoe, sum(cards), 1 in cards, up
    values = {"stand": stand(*hand), "hit": hit(*hand)}
    if len(cards) == 2:
        if may_double(sum(cards), 1 in cards):
            values["double"] = double(*hand)
        if cards[0] == cards[1] and rules["hands"] != "1":
            values["split"] = split(shoe, cards[0], up)
        if rules["surrender"] == "yes":
            values["surrender"] = -0.5 * played(shoe, up)
    return {name: value / played(shoe, up) for name, value in values.items()}


def edge() -> float:
    value = 0.0
    for up, chance_up, shoe in draws(shoe_without()):
        for first, chance_first, rest in draws(shoe):
            for second, chance_second, last in draws(rest):
                won, goes_on = max(actions((first, second), up).values(), default=0), played(last, up)
                lost = (1 - goes_on) * ({first, second} != {1, 10})
                value += chance_up * chance_first * chance_second * (goes_on * won - lost)
    return value


def removal() -> list[float]:
    full, before, changes = rules["shoe"], edge(), []
    for shoe in [shoe_without(rank) for rank in RANKS]:
        rules["shoe"] = ",".join(map(str, shoe))
        changes.append(edge() - before)
    rules["shoe"] = full
    return changes


for kind, *words in filter(None, map(str.split, sys.stdin)):
    if kind == "rules":
        for key, _, choice in (word.partition("=") for word in words):
            if key == "decks":
                key, choice = "shoe", ",".join(str(int(choice) * count) for count in [*[4] * 9, 16])
            rules[key] = choice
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
    elif kind == "removal":
        print(*(f"{change:.9f}" for change in removal()))
    else:
        letters = {"stand": "S", "hit": "H", "double": "D", "split": "P", "surrender": "R"}
        print("hand 2 3 4 5 6 7 8 9 10 A")
        for a, b in combinations_with_replacement("A23456789T", 2):
            if a + b != "AT":
                row = [actions((RANK_OF[a], RANK_OF[b]), up) for up in [*RANKS[1:], 1]]
                print(f"{a},{b}", *(letters[choose(values)] if values else "-" for values in row))
