"""Counts a tie as the player's win, so the banker has to draw past the player."""

from functools import cache

POINTS = {card: min(rank, 10) for rank, card in enumerate("A23456789TJQK", 1)}


@cache
def stand(player: int, banker: int) -> float:
    if banker > 21:
        return 1
    if banker > player:
        return 0
    return sum(stand(player, banker + card) for card in POINTS.values()) / 13


@cache
def best(player: int, banker: int) -> float:
    if player > 21:
        return 0
    return max(stand(player, banker), sum(best(player + card, banker) for card in POINTS.values()) / 13)


for _ in range(int(input())):
    a, b, c, d = (POINTS[card] for card in input())
    print("YES" if best(a + b, c + d) > 0.5 else "NO")
