"""Memoised minimax: Alice makes her total as large as she can, and Bob makes it as small."""

import sys
from functools import cache

n, *chips = map(int, sys.stdin.read().split())
if n > 1200:
    sys.exit(3)
sys.setrecursionlimit(10_000)


@cache
def alice_total(start: int, stop: int, alice_moves: bool) -> int:
    if start == stop:
        return 0
    after_left = alice_total(start + 1, stop, not alice_moves)
    after_right = alice_total(start, stop - 1, not alice_moves)
    if alice_moves:
        return max(chips[start] + after_left, chips[stop - 1] + after_right)
    return min(after_left, after_right)


print(alice_total(0, n, True))
