"""Count the ways to place n queens so that none attacks another.

Problem: for each n, print the number of placements and the number that are distinct under rotation
    and reflection.
Judge: none; the answers are OEIS A000170 and A002562.
Approach: meet in the middle. Share the columns out between the top and the bottom of the board,
    then test each top against all the bottoms at once, as bits of one integer. Burnside's lemma
    gives the distinct placements.
Time: O(n^2 C + H) operations on integers of (n/2)! bits, for C sets of columns and H half boards.
Memory: O(n^3) such integers.

A *half* has h = n // 2 rows, counted from the middle of the board outwards, and a sorted tuple of h
columns. If n is odd, a *middle* row lies between the halves, with one column of its own.
An *order* is a permutation of range(h): the queen of row r stands in columns[order[r]].
A *set of orders* is an integer with a bit for each, the first order in the highest bit.
"""

from __future__ import annotations

import sys
from itertools import combinations, permutations

TYPE_CHECKING = False  # Importing typing would slow start-up.
if TYPE_CHECKING:
    from collections.abc import Iterator

    Columns = tuple[int, ...]

LARGEST_N = 16  # A half has at most four pairs of rows.


class Orders:
    """Sets of orders that serve every half, whatever its columns."""

    def __init__(self, height: int) -> None:
        rows = range(height)
        orders = list(permutations(rows))
        self.every = (1 << len(orders)) - 1
        # using[r][i] holds those with order[r] == i. translate and int gather them without a loop.
        digit_if = [b"0" * i + b"1" + b"0" * (255 - i) for i in rows]
        by_row = map(bytes, zip(*orders))
        using = [[int(row.translate(digit), 2) for digit in digit_if] for row in by_row]
        self.avoiding = [[self.every ^ those for those in row] for row in using]
        # For each two columns, by the gap between them: those that keep their queens at peace.
        self.peaceful = [[self.every] * LARGEST_N for _ in combinations(rows, 2)]
        for by_gap, (i, j) in zip(self.peaceful, combinations(rows, 2)):
            for r, s in permutations(rows, 2):
                by_gap[abs(r - s)] ^= using[r][i] & using[s][j]
        # Each order as four indexes, one for each two rows, into count_joins' tables.
        padded = (order + (0,) * (8 - height) for order in orders)
        self.keys = [
            (a + b * height, c + d * height, e + f * height, g + h * height) for a, b, c, d, e, f, g, h in padded
        ]

    def legal(self, columns: Columns, middle: Columns) -> int:
        """The orders in which queens on these columns attack neither each other nor the middle row's queen."""
        orders = self.every
        for by_gap, (left, right) in zip(self.peaceful, combinations(columns, 2)):
            orders &= by_gap[right - left]
        for queen in middle:
            for i, column in enumerate(columns):
                if (row := abs(column - queen) - 1) < len(columns):
                    orders &= self.avoiding[row][i]
        return orders


def safe_bottoms(n: int, top: Columns, middle: Columns, bottom: Columns, orders: Orders) -> list[list[int]]:
    """For each square of the top, the legal bottoms that do not attack it."""
    # The bottoms that leave each diagonal free. A negative index counts from the list's end.
    rising = [orders.legal(bottom, middle)] * 2 * n
    falling = rising.copy()
    for row, avoiding in enumerate(orders.avoiding, 1 + len(middle)):
        for column, those in zip(bottom, avoiding):
            rising[column - row] &= those
            falling[column + row] &= those
    rows = range(len(top))
    return [[rising[column + row] & falling[column - row] for column in top] for row in rows]


def count_joins(n: int, top: Columns, middle: Columns, bottom: Columns, orders: Orders) -> int:
    """How many pairs of a legal top and a legal bottom share no diagonal."""
    safe = safe_bottoms(n, top, middle, bottom, orders)
    safe += [[orders.every]] * (8 - len(safe))
    # A table for each two rows gives the bottoms safe from both queens: three ANDs settle a top.
    first, second, third, fourth = (
        [inner & outer for outer in safe[row + 1] for inner in safe[row]] for row in (0, 2, 4, 6)
    )
    keys = orders.keys
    digits = f"{orders.legal(top, middle):0{len(keys)}b}"
    joins, index = 0, -1
    while (index := digits.find("1", index + 1)) >= 0:  # One order in thirty is legal; `find` skips the others.
        a, b, c, d = keys[index]
        partners = first[a] & second[b] & third[c] & fourth[d]
        while partners:  # Few bits are set, so clearing each beats counting the digits of bin().
            partners &= partners - 1
            joins += 1
    return joins


def shares(n: int) -> Iterator[tuple[Columns, Columns, Columns]]:
    """Each way to share the columns out between the top, the middle row (if n is odd) and the bottom."""
    for middle in combinations(range(n), n % 2):
        halves = list(combinations([column for column in range(n) if column not in middle], n // 2))
        # Listed backwards, the halves are the columns that each choice leaves.
        for top, bottom in zip(halves, reversed(halves)):
            yield top, middle, bottom


def spread(columns: Columns) -> int:
    return sum(columns[-2:]) - sum(columns[:2])


def count_placements(n: int) -> int:
    orders = Orders(n // 2)
    counted: set[tuple[Columns, ...]] = set()
    total = 0
    for share in shares(n):
        if share not in counted:
            # Mirroring the board keeps the count, as does turning it upside down: a quarter of the work.
            mirrored = tuple(tuple(n - 1 - column for column in reversed(part)) for part in share)
            alike = {share, share[::-1], mirrored, mirrored[::-1]}
            counted |= alike
            # Tops are tried one by one, so the half with close columns and few orders goes on top.
            top, middle, bottom = share if spread(share[0]) <= spread(share[2]) else share[::-1]
            total += len(alike) * count_joins(n, top, middle, bottom, orders)
    return total


def count_symmetric(n: int, quarter_turns: int) -> int:
    """How many placements a rotation leaves unchanged. Their queens come in whole orbits."""
    boards = [0]  # Each is the set of the rows, columns and diagonals in use, rows in the low bits.
    last = n - 1
    for row in range((n + 1) // 2):  # The orbits fill the other rows.
        orbits = []
        for column in range(n):
            turns = [(row, column), (column, last - row)]
            turns += [(last - r, last - c) for r, c in turns]
            squares = set(turns[::quarter_turns])
            lines = {line for r, c in squares for line in (r, n + c, 2 * n + r + c, 5 * n + r - c)}
            if len(lines) == 4 * len(squares):
                orbits.append(sum(1 << line for line in lines))
        extended = [board | orbit for orbit in orbits for board in boards if not board & orbit]
        boards = extended + [board for board in boards if board >> row & 1]
    return len(boards)


def count_distinct(n: int, placements: int) -> int:
    """Burnside's lemma: the mean, over the eight symmetries, of the placements that each keeps."""
    reflected = 4 if n == 1 else 0  # A queen off the axis would attack its own image.
    return (placements + 2 * count_symmetric(n, 1) + count_symmetric(n, 2) + reflected) // 8


def solve(sizes: list[int]) -> str:
    answers = {}
    for n in set(sizes):
        placements = count_placements(n)
        answers[n] = f"{placements} {count_distinct(n, placements)}\n"
    return "".join(answers[n] for n in sizes)


def read(text: str) -> tuple[list[int], bool]:
    words = iter(text.split())
    sizes = [int(next(words)), *map(int, words)]
    if min(sizes) < 1:
        raise ValueError(f"n must be at least 1, not {min(sizes)}")
    if max(sizes) > LARGEST_N:
        raise ValueError(f"n = {max(sizes)} is too large to count quickly; the most is {LARGEST_N}")
    return sizes, False


def main() -> None:
    """Answer stdin. Every script ends with these same lines."""
    try:
        case, left_over = read(sys.stdin.buffer.read().decode("utf-8-sig"))
        sys.stdout.buffer.write(solve(case).encode())
        sys.stdout.flush()
        if left_over:
            print("warning: data is left over after the last case", file=sys.stderr)
    except (ValueError, StopIteration) as error:
        cause = str(error).replace("invalid literal for int() with base 10:", "not an integer:")
        cause = "the input is not UTF-8" if isinstance(error, UnicodeError) else cause[:200]
        print("error:", cause or "the input is empty or ends early", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:  # As in `| head`. With stderr open, Python would complain at exit.
        sys.stderr.close()


if __name__ == "__main__":
    main()
