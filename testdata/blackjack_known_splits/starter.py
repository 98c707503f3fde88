import sys

POINTS = {card: min(rank, 10) for rank, card in enumerate([*"A23456789TJQK", "10"], 1)}  # an ace is 1 here


def best_play(cards: list[int]) -> tuple[int, list[str]]:
    """The net winnings, and the play of each round, such as "0", "D" or "2+D"."""
    return 0, []  # TODO


def main() -> None:
    cards = [POINTS[card] for card in sys.stdin.read().split()[1:]]
    result, plays = best_play(cards)
    print(result)
    print(len(plays))
    print(*plays)


if __name__ == "__main__":
    main()
