from random import Random


def draw(reserved: list[int]) -> str:
    return "".join("".join("*" if 8 * r + c in reserved else "." for c in range(8)) + "\n" for r in range(8))


def random_board(rng: Random, reserved: int) -> str:
    return draw(rng.sample(range(64), reserved))
