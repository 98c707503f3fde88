from itertools import product
from random import Random

CARDS = "A23456789TJQK"


def as_input(deals: list[str]) -> str:
    return "\n".join([str(len(deals)), *deals, ""])


def all_deals(rng: Random) -> str:
    return as_input(["".join(cards) for cards in product(CARDS, repeat=4)])


def random_deals(rng: Random, count: int) -> str:
    return as_input(["".join(rng.choice(CARDS) for _ in range(4)) for _ in range(count)])


def repeated(rng: Random, deal: str, count: int) -> str:
    return as_input([deal] * count)
