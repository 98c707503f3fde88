"""Meet in the middle: list the half boards by their sets of columns, and pair those that share no diagonal."""

from __future__ import annotations

import sys
from functools import cache
from itertools import combinations


@cache
def halves(n: int, columns: tuple[int, ...], side: int) -> list[int]:
    """The legal fillings of the top (side -1) or the bottom (side 1) on these columns, each as its set of diagonals."""
    if not columns:
        return [0]
    row = n - len(columns) if side == 1 else len(columns) - 1  # The one nearest the middle.
    fillings = []
    for i, column in enumerate(columns):
        queen = 1 << (row + column) | 1 << (3 * n + row - column)
        fillings += [rest | queen for rest in halves(n, columns[:i] + columns[i + 1 :], side) if not rest & queen]
    return fillings


def count_placements(n: int) -> int:
    counted: set[tuple[int, ...]] = set()
    total = 0
    for top in combinations(range(n), n // 2):
        if top not in counted:
            bottom = tuple(column for column in range(n) if column not in top)
            # Mirroring keeps the count, and so does swapping halves of one height.
            alike = {top} if n % 2 else {top, bottom}
            alike |= {tuple(n - 1 - column for column in reversed(columns)) for columns in alike}
            counted |= alike
            bottoms = halves(n, bottom, 1)
            total += len(alike) * len([a for a in halves(n, top, -1) for b in bottoms if not a & b])
    return total


def count_symmetric(n: int, quarter_turns: int) -> int:
    """Backtracking that places each queen together with its images under the rotation."""
    orbits: list[list[int]] = [[] for _ in range(n)]
    for r in range(n):
        for c in range(n):
            squares = set([(r, c), (c, n - 1 - r), (n - 1 - r, n - 1 - c), (n - 1 - c, r)][::quarter_turns])
            lines = {line for y, x in squares for line in (y, n + x, 2 * n + y + x, 5 * n + y - x)}
            if len(lines) == 4 * len(squares):
                orbits[r].append(sum(1 << line for line in lines))

    def search(row: int, used: int) -> int:
        if row == n:
            return 1
        if used >> row & 1:
            return search(row + 1, used)
        return sum(search(row + 1, used | orbit) for orbit in orbits[row] if not used & orbit)

    return search(0, 0)


def main() -> None:
    answers = {1: (1, 1)}
    for n in map(int, sys.stdin.read().split()):
        if n not in answers:
            total = count_placements(n)
            answers[n] = total, (total + 2 * count_symmetric(n, 1) + count_symmetric(n, 2)) // 8
        print(*answers[n])


if __name__ == "__main__":
    main()
