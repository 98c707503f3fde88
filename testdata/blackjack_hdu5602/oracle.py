"""Expectimax in exact fractions: each side stands or draws, whichever suits it better."""

import sys
from fractions import Fraction
from functools import cache

POINTS = {card: min(rank, 10) for rank, card in enumerate("A23456789TJQK", 1)}


@cache
def win_chance_on_bankers_turn(player: int, banker: int) -> Fraction:
    if banker > 21:
        return Fraction(1)
    draw = Fraction(sum(win_chance_on_bankers_turn(player, banker + points) for points in POINTS.values()), 13)
    return min(Fraction(player > banker), draw)


@cache
def win_chance(player: int, banker: int) -> Fraction:
    if player > 21:
        return Fraction(0)
    draw = Fraction(sum(win_chance(player + points, banker) for points in POINTS.values()), 13)
    return max(win_chance_on_bankers_turn(player, banker), draw)


for deal in sys.stdin.read().split()[1:]:
    points = [POINTS[card] for card in deal]
    print("YES" if win_chance(sum(points[:2]), sum(points[2:])) > Fraction(1, 2) else "NO")
