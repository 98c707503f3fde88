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
