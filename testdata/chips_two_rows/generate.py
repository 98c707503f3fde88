from random import Random

LIMIT = 10_000


def as_input(cases: list[tuple[list[int], list[int]]]) -> str:
    lines = [[len(cases)], *(line for top, bottom in cases for line in ([len(top)], top, bottom))]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def row(rng: Random, n: int, high: int) -> list[int]:
    return [rng.randint(1, high) for _ in range(n)]


def random_cases(rng: Random, count: int, n: int, high: int = LIMIT) -> str:
    return as_input([(row(rng, n, high), row(rng, n, high)) for _ in range(count)])


def valleys(rng: Random, count: int, n: int) -> str:
    """Rows that fall and then rise, so that there is no peak to fuse."""

    def valley() -> list[int]:
        chips, bottom = row(rng, n, LIMIT), rng.randint(0, n)
        return sorted(chips[:bottom], reverse=True) + sorted(chips[bottom:])

    return as_input([(valley(), valley()) for _ in range(count)])


def short_rows(rng: Random, count: int, longest: int, high: int = LIMIT) -> str:
    lengths = [rng.randint(1, longest) for _ in range(count)]
    return as_input([(row(rng, n, high), row(rng, n, high)) for n in lengths])
