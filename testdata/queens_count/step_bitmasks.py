"""Bitmask backtracking over half the first row, doubled by mirror symmetry, and Burnside's lemma."""

from __future__ import annotations

import sys


def count_placements(n: int) -> int:
    every_column = (1 << n) - 1

    def search(choices: int, columns: int, from_left: int, from_right: int) -> int:
        total = 0
        while choices:
            queen = choices & -choices
            choices ^= queen
            taken, left, right = columns | queen, (from_left | queen) << 1, (from_right | queen) >> 1
            free = every_column & ~(taken | left | right)
            if free:
                total += search(free, taken, left, right)
            elif taken == every_column:
                total += 1
        return total

    middle = 1 << n // 2
    return 2 * search(middle - 1, 0, 0, 0) + (search(middle, 0, 0, 0) if n % 2 else 0)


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
