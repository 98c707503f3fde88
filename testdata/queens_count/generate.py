from random import Random


def every_size(rng: Random, largest: int) -> str:
    return "".join(f"{n}\n" for n in rng.sample(range(1, largest + 1), largest))


def random_sizes(rng: Random, lines: int, smallest: int, largest: int) -> str:
    return "".join(f"{rng.randint(smallest, largest)}\n" for _ in range(lines))
