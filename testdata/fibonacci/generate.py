from random import Random


def random_index(rng: Random, digits: int) -> str:
    return f"{rng.randrange(10 ** (digits - 1), 10**digits)}\n"
