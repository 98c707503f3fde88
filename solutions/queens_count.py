"""Count the ways to place n queens so that none attacks another.

Problem: for each n, print the number of placements and the number that are distinct under rotation and reflection.
Judge: none; the answers are OEIS A000170 and A002562.
Approach: meet in the middle. List the half boards by the columns they use, then join each top half to all the bottom
    halves on the other columns at once, as bits of one integer. Burnside's lemma gives the distinct placements.
Time: O(H n) steps, of which O(H) are on integers of B bits, for H half boards and at most B on one set of columns.
Memory: O(H). At n = 14 there are 835,056 half boards.

A *set of columns* is a bitmask. A *half* is a legal filling of the first rows, kept only as its *threats*, the squares
of the next row that it attacks diagonally: bit c if column c is attacked from the left, bit 2n - 1 - c if from the
right. So going down a row shifts every threat up by one bit. A bottom half is a half turned upside down, and then its
threat 2n - t lies on the same diagonal as the top's threat t.
"""

from __future__ import annotations

import sys
from array import array
from functools import lru_cache
from struct import pack

LARGEST_N = 16  # The threats must fit in four bytes.


def count_placements(n: int) -> int:
    on_board = (1 << 2 * n) - 1 - (1 << n)  # Drops the two threats that a shift pushes over the edges.

    def halves(columns: int) -> list[int]:
        """Every half that uses exactly these columns."""
        found = [] if columns else [0]
        for column in range(n):
            if columns >> column & 1:
                queen = 1 << column | 1 << 2 * n - 1 - column
                shorter = stored_halves(columns ^ 1 << column)
                # One comprehension extends hundreds of halves, where a search would make a call for each.
                found += [(threats | queen) * 2 & on_board for threats in shorter if not threats & queen]
        return found

    @lru_cache(maxsize=None)
    def stored_halves(columns: int) -> array[int]:
        return array("I", halves(columns))  # 4 bytes a half, where a list takes 40.

    every_column = (1 << n) - 1
    total = 0
    for columns in range(1 << n):
        if bin(columns).count("1") == (n + 1) // 2:
            # Mirrored columns have the same count, as have swapped halves of equal height: a quarter of the work.
            alike = {columns, int(f"{columns:0{n}b}"[::-1], 2)}
            if n % 2 == 0:
                alike |= {every_column ^ other for other in alike}
            if columns == min(alike):
                total += len(alike) * count_joins(n, halves(columns), halves(every_column ^ columns))
    return total


def byte_planes(halves: list[int]) -> list[bytes]:
    """The lowest byte of every half, then the second byte of every half, and so on."""
    packed = pack(f"<{len(halves)}I", *halves)
    return [packed[start::4] for start in range(4)]


# For bytes.translate: table b turns a byte into the digit 1 if its bit b is clear, else into 0.
DIGIT_IF_CLEAR = [(b"1" * 2**bit + b"0" * 2**bit) * (128 >> bit) for bit in range(8)]


def count_joins(n: int, tops: list[int], bottoms: list[int]) -> int:
    """How many pairs of a top and a bottom share no diagonal. A set of bottoms is an integer with a bit for each."""
    if not tops or not bottoms:
        return 0
    every_bottom = (1 << len(bottoms)) - 1
    # translate and int gather one bit from every bottom without a loop in Python.
    planes = byte_planes(bottoms)
    lacking = [int(planes[threat // 8].translate(DIGIT_IF_CLEAR[threat % 8]), 2) for threat in range(1, 2 * n)]
    safe_from = [every_bottom, *reversed(lacking)]  # By the top's threat; its bit 0 is never set.

    # A table for each byte of a top gives the bottoms safe from all eight threats, so four look-ups settle a top.
    tables = [[every_bottom] for _ in range(4)]
    for threat, safe in enumerate(safe_from):
        tables[threat // 8] += [others & safe for others in tables[threat // 8]]
    first, second, third, fourth = tables
    partners = [first[a] & second[b] & third[c] & fourth[d] for a, b, c, d in zip(*byte_planes(tops))]

    joins = 0
    for remaining in filter(None, partners):
        while remaining:  # Few bits are set, so clearing them one by one beats counting the digits of bin().
            remaining &= remaining - 1
            joins += 1
    return joins


def count_symmetric(n: int, quarter_turns: int) -> int:
    """How many placements a rotation leaves unchanged. Their queens come in whole orbits, so they are few."""
    boards = [0]  # Each is the set of the rows, columns and diagonals in use, with the rows in the lowest bits.
    for row in range((n + 1) // 2):  # The orbits fill the other rows.
        orbits = []
        for column in range(n):
            last = n - 1
            turns = [(row, column), (column, last - row), (last - row, last - column), (last - column, row)]
            squares = set(turns[::quarter_turns])
            lines = {line for r, c in squares for line in (r, n + c, 2 * n + r + c, 5 * n + r - c)}
            if len(lines) == 4 * len(squares):
                orbits.append(sum(1 << line for line in lines))
        row_filled = [board for board in boards if board >> row & 1]
        boards = row_filled + [board | orbit for orbit in orbits for board in boards if not board & orbit]
    return len(boards)


def count_distinct(n: int, placements: int) -> int:
    """Burnside's lemma: the mean, over the eight symmetries of the square, of the placements that each leaves alone."""
    reflected = 4 if n == 1 else 0  # A queen off the axis would attack its own image.
    return (placements + 2 * count_symmetric(n, 1) + count_symmetric(n, 2) + reflected) // 8


def read_sizes(data: bytes) -> list[int]:
    if b"\0" in data:
        raise ValueError("the input is UTF-16 or binary; save it as UTF-8")
    words = data.decode("utf-8-sig", "replace").split()
    if not words:
        raise ValueError("the input is empty; expected one n per line")
    for word in words:
        if not word.isdecimal() or int(word) < 1:
            raise ValueError(f"n must be a whole number of at least 1, not {word[:20]!r}")
        if int(word) > LARGEST_N:
            raise ValueError(f"n = {word[:20]} is too large to count in reasonable time; the most is {LARGEST_N}")
    return [int(word) for word in words]


def main() -> int:
    try:
        sizes = read_sizes(sys.stdin.buffer.read())
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    answers = {}
    for n in set(sizes):
        placements = count_placements(n)
        answers[n] = f"{placements} {count_distinct(n, placements)}"
    print("\n".join(answers[n] for n in sizes))
    return 0


if __name__ == "__main__":
    sys.exit(main())
