"""Meet in the middle: list the half boards by their sets of columns, and pair those that share no diagonal."""

from __future__ import annotations

import sys
from collections import defaultdict


def halves(n: int, height: int) -> dict[int, list[tuple[int, int]]]:
    """For each set of columns, the diagonals that each legal filling of `height` rows sends into the next row."""
    boards = [(0, 0, 0)]
    for _ in range(height):
        longer = []
        for columns, from_left, from_right in boards:
            # Squares sit n bits up, so that a diagonal that leaves the board is not shifted out.
            free = (((1 << n) - 1) << n) & ~(columns | from_left | from_right)
            while free:
                queen = free & -free
                free ^= queen
                longer.append((columns | queen, (from_left | queen) << 1, (from_right | queen) >> 1))
        boards = longer
    by_columns = defaultdict(list)
    for columns, from_left, from_right in boards:
        by_columns[columns >> n].append((from_left, from_right))
    return by_columns


def count_placements(n: int) -> int:
    tops = halves(n, n // 2)
    bottoms = halves(n, n - n // 2) if n % 2 else tops  # A bottom is a top upside down.
    total = 0
    for columns, fillings in tops.items():
        mirrored = int(f"{columns:0{n}b}"[::-1], 2)
        if columns <= mirrored:
            # Upside down, left and right change places, and the shifts bring both halves' diagonals to one row.
            others = [(right << 1) << 3 * n | left >> 1 for left, right in bottoms.get(2**n - 1 - columns, [])]
            for left, right in fillings:
                diagonals = left << 3 * n | right
                total += len([other for other in others if not other & diagonals]) * (1 + (columns < mirrored))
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
