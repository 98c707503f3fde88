"""Inputs for blackjack_known_deck."""

from __future__ import annotations

from random import Random

CARDS = "TJQK98765432A"


def random_deck(rng: Random, n: int, cards: str = CARDS) -> str:
    return f"{n}\n{' '.join(rng.choice(cards) for _ in range(n))}\n"
