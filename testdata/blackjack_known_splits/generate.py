"""Inputs for blackjack_known_splits."""

from __future__ import annotations

from random import Random

CARDS = "TJQK98765432A"


def random_deck(rng: Random, n: int, cards: str = CARDS) -> str:
    return f"{n}\n{' '.join(rng.choice(cards) for _ in range(n))}\n"


def repeated(rng: Random, n: int, pattern: str) -> str:
    return f"{n}\n{' '.join(pattern[place % len(pattern)] for place in range(n))}\n"


def big_split(rng: Random) -> str:
    """A pair, enough cards for both its hands to reach 21 or bust, and later rounds that make the stop matter."""
    pair, few_ranks = rng.choice("A258TT"), rng.sample("AA23456789TTT", rng.randint(2, 4))
    cards = [pair, rng.choice(CARDS), pair, *rng.choices(few_ranks, k=rng.randint(10, 24))]
    return f"{len(cards)}\n{' '.join(cards)}\n"


def stress(rng: Random) -> str:
    if rng.randint(0, 1):
        return big_split(rng)
    few_ranks = "".join(rng.sample("AA23456789TT", rng.randint(2, 4)))  # so that pairs are common
    kinds = [CARDS, "TA56", "T8", "A23", "AAA6", "A", *[few_ranks] * 4]
    return random_deck(rng, rng.randint(0, 40), rng.choice(kinds))
