import sys

POINTS = {card: min(rank, 10) for rank, card in enumerate("A23456789TJQK", 1)}


def winning_chance(player: int, banker: int) -> float:
    """The player's, from the totals that the two are dealt."""
    return 0.0  # TODO


def main() -> None:
    for deal in sys.stdin.read().split()[1:]:
        player = POINTS[deal[0]] + POINTS[deal[1]]
        banker = POINTS[deal[2]] + POINTS[deal[3]]
        print("YES" if winning_chance(player, banker) > 0.5 else "NO")


if __name__ == "__main__":
    main()
