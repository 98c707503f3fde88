"""The recurrence P of one and two rows, on any number of them. The positions grow exponentially with the rows."""

from collections.abc import Iterator
from functools import cache

Rows = tuple[tuple[int, ...], ...]


def moves(rows: Rows) -> Iterator[tuple[int, Rows]]:
    """Each chip that can be taken, and the rows that it leaves."""
    for r, row in enumerate(rows):
        if row:
            yield row[0], (*rows[:r], row[1:], *rows[r + 1 :])
            yield row[-1], (*rows[:r], row[:-1], *rows[r + 1 :])


def after_reply(rows: Rows) -> int:
    return min((P(rest) for _, rest in moves(rows)), default=0)


@cache
def P(rows: Rows) -> int:
    """What the player to move gets."""
    return max((chip + after_reply(rest) for chip, rest in moves(rows)), default=0)


def main() -> None:
    rows = tuple(tuple(map(int, input().split()[1:])) for _ in range(int(input())))
    print(P(rows), sum(map(sum, rows)) - P(rows))


if __name__ == "__main__":
    main()
