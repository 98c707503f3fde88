"""Never clears the holes between boards."""

import sys

numbers = map(int, sys.stdin.read().split())
holes: set[tuple[int, int]] = set()


def count(n: int, queens: list[int]) -> int:
    row = len(queens)
    if row == n:
        return 1
    return sum(
        count(n, [*queens, column])
        for column in range(n)
        if (row, column) not in holes and all(abs(column - c) not in (0, row - r) for r, c in enumerate(queens))
    )


while n := next(numbers):
    holes |= {(next(numbers), next(numbers)) for _ in range(next(numbers))}
    print(count(n, []))
