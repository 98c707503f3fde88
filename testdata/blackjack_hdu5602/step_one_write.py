"""The two tables, then a look-up for each half of a deal and one write for all the answers."""

import sys

POINTS = {card: min(rank, 10) for rank, card in enumerate("A23456789TJQK", 1)}
Table = list[list[float]]


def tables() -> tuple[Table, Table]:
    """The player's chance after standing, and while still free to draw."""
    stand = [[0.0] * 22 + [1.0] * 10 for _ in range(22)]  # A banker over 21 has lost,
    best = [[0.0] * 22 for _ in range(32)]  # and so has a player.
    for p in range(21, 1, -1):
        for b in range(21, 1, -1):
            if b < p:
                stand[p][b] = sum(stand[p][b + card] for card in POINTS.values()) / 13
            hit = sum(best[p + card][b] for card in POINTS.values()) / 13
            best[p][b] = max(stand[p][b], hit)
    return stand, best


def main() -> None:
    _, best = tables()
    totals = {first + second: POINTS[first] + POINTS[second] for first in POINTS for second in POINTS}
    answers = [["YES" if chance > 0.5 else "NO" for chance in row] for row in best]
    _, *deals = sys.stdin.read().split()
    print("\n".join([answers[totals[deal[:2]]][totals[deal[2:]]] for deal in deals]))


if __name__ == "__main__":
    main()
