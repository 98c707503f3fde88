from random import Random


def board(n: int, holes: list[int]) -> str:
    return f"{n} {len(holes)}\n" + "".join(f"{square // n} {square % n}\n" for square in holes)


def random_boards(rng: Random, boards: int, smallest: int, hole_percent: list[int]) -> str:
    text = []
    for _ in range(boards):
        n = rng.randint(smallest, 12)
        fewest, most = (n * n * percent // 100 for percent in hole_percent)
        text.append(board(n, rng.sample(range(n * n), rng.randint(fewest, most))))
    return "".join(text) + "0 0\n"


def stress(rng: Random) -> str:
    text = []
    for _ in range(rng.randint(1, 3)):
        n = rng.randint(3, 7)
        text.append(board(n, sorted({rng.randint(0, n * n - 1) for _ in range(rng.randint(0, 2 * n))})))
    return "".join(text) + "0 0\n"
