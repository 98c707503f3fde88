from random import Random

LIMIT = 10**9


def as_input(chips: list[int]) -> str:
    return f"{len(chips)}\n{' '.join(map(str, chips))}\n"


def random_row(rng: Random, n: int, low: int = -LIMIT, high: int = LIMIT) -> str:
    return as_input([rng.randint(low, high) for _ in range(n)])


def extremes(rng: Random, n: int) -> str:
    return as_input([rng.choice((-LIMIT, LIMIT)) for _ in range(n)])


def alternating(rng: Random, n: int) -> str:
    """Alice gets every large chip, which makes the greatest total that a lane must hold."""
    return as_input([LIMIT if i % 2 else -LIMIT for i in range(n)])


def valley(rng: Random, n: int) -> str:
    """Falls, then rises, so that both ends stay worth a look."""
    chips = sorted(rng.randint(-LIMIT, LIMIT) for _ in range(n))
    return as_input(chips[::2][::-1] + chips[1::2])
