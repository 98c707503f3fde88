"""A table for each player's turn, then a loop over the deals."""

import sys

POINTS = {card: min(rank, 10) for rank, card in enumerate("A23456789TJQK", 1)}


def main() -> None:
    stand = [[0.0] * 22 + [1.0] * 10 for _ in range(22)]  # [player][banker]
    best = [[0.0] * 22 for _ in range(32)]
    for player in range(21, 1, -1):
        for banker in range(21, 1, -1):
            if banker < player:
                stand[player][banker] = sum(stand[player][banker + card] for card in POINTS.values()) / 13
            hit = sum(best[player + card][banker] for card in POINTS.values()) / 13
            best[player][banker] = max(stand[player][banker], hit)

    _, *deals = sys.stdin.read().split()
    chances = [best[POINTS[deal[0]] + POINTS[deal[1]]][POINTS[deal[2]] + POINTS[deal[3]]] for deal in deals]
    print("\n".join(["YES" if chance > 0.5 else "NO" for chance in chances]))


if __name__ == "__main__":
    main()
