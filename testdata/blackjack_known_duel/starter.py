import sys

POINTS = {card: min(rank, 10) for rank, card in enumerate([*"A23456789TJQK", "10"], 1)}  # an ace is 1 here


def best_play(cards: list[int]) -> tuple[int, list[tuple[int, int]]]:
    """The first player's lead, and the hits of both players in each round."""
    return 0, []  # TODO


def main() -> None:
    cards = [POINTS[card] for card in sys.stdin.read().split()[1:]]
    result, plays = best_play(cards)
    print(result)
    print(len(plays))
    print(*(f"{first},{second}" for first, second in plays))


if __name__ == "__main__":
    main()
