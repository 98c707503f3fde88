"""Inputs for blackjack_known_duel."""

from __future__ import annotations

from random import Random

CARDS = "TJQK98765432A"


def random_deck(rng: Random, n: int, cards: str = CARDS) -> str:
    return f"{n}\n{' '.join(rng.choice(cards) for _ in range(n))}\n"


def repeated(rng: Random, n: int, pattern: str) -> str:
    return f"{n}\n{' '.join(pattern[place % len(pattern)] for place in range(n))}\n"


def stress(rng: Random) -> str:
    few_ranks = "".join(rng.sample("AA23456789TT", rng.randint(2, 5)))
    kinds = [CARDS, "TA56", "T8", "A23", "AAA6", "A", *[few_ranks] * 4]
    return random_deck(rng, rng.randint(0, rng.choice([16, 40])), rng.choice(kinds))
