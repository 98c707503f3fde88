from random import Random


def request(rng: Random, n: int, k: int) -> str:
    return f"{n} {k}\n"


def stress(rng: Random) -> str:
    n = rng.choice([*range(1, 9), 13, 15])  # The last two are cheap, yet large enough for the look ahead.
    return request(rng, n, rng.randint(1, 100) if n <= 12 else 1)
