from random import Random

LIMIT = 10**9


def multiples(rng: Random, factor: int) -> str:
    """Two random multiples of `factor`."""
    a, b = (factor * rng.randint(1, LIMIT // factor) for _ in range(2))
    return f"{a} {b}\n"
