from itertools import pairwise
from random import Random

LIMIT = 10**9


def as_input(rows: list[list[int]]) -> str:
    return f"{len(rows)}\n" + "".join(" ".join(map(str, [len(row), *row])) + "\n" for row in rows)


def random_rows(rng: Random, k: int, chips: int, limit: int = LIMIT) -> str:
    """Random chips cut at random into k rows, some of them empty."""
    values = [rng.randint(-limit, limit) for _ in range(chips)]
    cuts = sorted(rng.randint(0, chips) for _ in range(k - 1))
    return as_input([values[start:end] for start, end in pairwise([0, *cuts, chips])])


def valleys(rng: Random, k: int, length: int) -> str:
    """Rows that fall and then rise: nothing fuses, so every chip has to be sorted."""
    rows = [sorted(rng.randint(-LIMIT, LIMIT) for _ in range(length)) for _ in range(k)]
    return as_input([row[::2][::-1] + row[1::2] for row in rows])


def ramp(rng: Random, length: int) -> str:
    """A rising row whose low last chip sets off one fusion after another, back to the start."""
    return as_input([[*sorted(rng.randint(-LIMIT, LIMIT) for _ in range(length - 2)), LIMIT, -LIMIT]])
