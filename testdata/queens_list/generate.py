from random import Random


def request(rng: Random, n: int, k: int) -> str:
    return f"{n} {k}\n"
