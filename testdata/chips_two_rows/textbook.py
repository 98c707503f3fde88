"""P(i, j, k, l), two moves at a time: the best of four ends, after the worst of four replies. O(n^4), memoised."""

import sys
from collections.abc import Iterator
from functools import cache

Position = tuple[int, int, int, int]  # Chips i to j of the top row remain, and k to l of the bottom row.


def alice_total(top: list[int], bottom: list[int]) -> int:
    def moves(i: int, j: int, k: int, l: int) -> Iterator[tuple[int, Position]]:  # noqa: E741
        """Each chip that can be taken, and the position that it leaves."""
        if i <= j:
            yield top[i], (i + 1, j, k, l)
            yield top[j], (i, j - 1, k, l)
        if k <= l:
            yield bottom[k], (i, j, k + 1, l)
            yield bottom[l], (i, j, k, l - 1)

    def after_reply(position: Position) -> int:
        return min((P(rest) for _, rest in moves(*position)), default=0)

    @cache
    def P(position: Position) -> int:
        """What the player to move gets."""
        return max((chip + after_reply(rest) for chip, rest in moves(*position)), default=0)

    return P((0, len(top) - 1, 0, len(bottom) - 1))


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n = next(numbers)
        top = [next(numbers) for _ in range(n)]
        bottom = [next(numbers) for _ in range(n)]
        print(alice_total(top, bottom))


if __name__ == "__main__":
    main()
