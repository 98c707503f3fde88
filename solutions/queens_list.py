"""List the first placements of n queens in lexicographic order.

Problem: given n and k, print the first k placements, each as the queens' columns row by row, or NONE.
Judge: none; OEIS A141843 lists first placements.
Approach: backtrack row by row, which gives the order. While many rows remain, enter a branch only if a second search,
    free to fill the most constrained row or column first, shows that it holds a placement.
Time: O(n!) at worst. At n = 30 it tries about a million positions, where plain backtracking tries 56 million.
Memory: O(n^4) bits for the masks, and O(k n) for the output.

A *line* is a row, a column or a diagonal, each with a number of its own. A *square* is the four lines through it.
"""

from __future__ import annotations

import sys
from collections import Counter, defaultdict

LARGEST_N = 33
PLAIN_ROWS = 12  # With this few rows left, searching a dead branch costs less than the look ahead.


def free_squares(n: int, queens: list[int]) -> list[tuple[int, ...]]:
    """The squares that no queen in the first rows attacks."""
    board = [[(r, n + c, 2 * n + r + c, 5 * n + r - c) for c in range(n)] for r in range(n)]
    attacked = {line for row, column in enumerate(queens) for line in board[row][column]}
    return [square for row in board for square in row if attacked.isdisjoint(square)]


def lanes_of(squares: list[tuple[int, ...]]) -> list[list[tuple[int, ...]]]:
    """The squares of each row and of each column, those on the most crowded diagonals last."""
    lanes = defaultdict(list)
    for square in squares:
        for line in square[:2]:
            lanes[line].append(square)
    # The last lane wins a tie in the search. A queen there attacks the most, so a dead end shows sooner.
    crowd = Counter(diagonal for square in squares for diagonal in square[2:])
    return sorted(lanes.values(), key=lambda lane: sum(crowd[s[2]] + crowd[s[3]] for s in lane) / len(lane))


def can_complete(n: int, queens: list[int]) -> bool:
    """Whether some placement starts with these queens.

    One integer holds the position. Each empty row and column has a *lane* in it: a bit for each of its free squares,
    then a *guard* bit that catches carries and borrows. So one addition or subtraction works on every lane at once.
    """
    lanes = lanes_of(free_squares(n, queens))
    if len(lanes) < 2 * (n - len(queens)):
        return False

    square_at = {}  # This and lane_under are keyed by a bit's bit_length().
    lane_under = {}
    on_line: dict[int, int] = defaultdict(int)
    guard_of: dict[tuple[int, ...], int] = defaultdict(int)
    lowest_bits = guards = 0
    bit = 1
    for lane in lanes:
        guard = bit << len(lane)
        lane_under[guard.bit_length()] = guard - bit
        lowest_bits |= bit
        guards |= guard
        for square in lane:
            square_at[bit.bit_length()] = square, bit
            guard_of[square] |= guard
            for line in square:
                on_line[line] |= bit
            bit <<= 1
        bit <<= 1
    every_square = guards - lowest_bits
    moves = {
        place: (bit, every_square & ~(on_line[a] | on_line[b] | on_line[c] | on_line[d]), guard_of[a, b, c, d])
        for place, ((a, b, c, d), bit) in square_at.items()
    }

    def search(free: int, unfilled: int) -> bool:
        """`unfilled` has the guards of the lanes that still need a queen. Each of them has a free square."""
        # Drop one square from every lane until some lane runs out: it had the fewest.
        # Adding every_square carries into the guard of each lane that is not empty.
        rest, not_empty = free, unfilled
        while not_empty == unfilled:
            rest &= (rest | guards) - lowest_bits
            not_empty = (rest + every_square) & unfilled
        choices = free & lane_under[(unfilled ^ not_empty).bit_length()]
        while choices:
            choice, spared, filled = moves[choices.bit_length()]
            choices ^= choice
            still_free, still_unfilled = free & spared, unfilled ^ filled
            # Testing for an empty lane here saves a call for each dead end.
            alive = (still_free + every_square) & guards == still_unfilled
            if alive and (not still_unfilled or search(still_free, still_unfilled)):
                return True
        return False

    return not lanes or search(every_square, guards)


def first_placements(n: int, k: int) -> list[list[int]]:
    """Up to k placements in lexicographic order, as 0-based columns."""
    every_column = (1 << n) - 1
    found = []
    queens = [0] * n

    def extend(row: int, choices: int, columns: int, from_left: int, from_right: int) -> bool:
        """Try each choice in this row, given the squares of it under attack. True once k placements are found."""
        if n - row > PLAIN_ROWS and not can_complete(n, queens[:row]):
            return False
        while choices:
            queen = choices & -choices
            choices ^= queen
            taken, left, right = columns | queen, (from_left | queen) << 1, (from_right | queen) >> 1
            free = every_column & ~(taken | left | right)
            if free:  # Testing here saves a call for each dead end.
                queens[row] = queen.bit_length() - 1
                if extend(row + 1, free, taken, left, right):
                    return True
            elif taken == every_column:
                found.append([*queens[:row], queen.bit_length() - 1])
                if len(found) == k:
                    return True
        return False

    # Search half the first row: the other placements are the mirror images of these, in reverse order.
    if not extend(0, every_column >> n // 2, 0, 0, 0):
        found += [[n - 1 - column for column in other] for other in reversed(found) if other[0] < n // 2]
    return found[:k]


def solve(request: tuple[int, int]) -> str:
    labels = [str(column + 1) for column in range(request[0])]
    lines = [" ".join([labels[column] for column in queens]) for queens in first_placements(*request)]
    return "\n".join(lines or ["NONE"]) + "\n"


def read(text: str) -> tuple[tuple[int, int], bool]:
    words = iter(text.split())
    n, k = int(next(words)), int(next(words))
    if min(n, k) < 1:
        raise ValueError("n and k must be at least 1")
    if n > LARGEST_N:
        raise ValueError(f"n = {n} is too large to search in reasonable time; the most is {LARGEST_N}")
    most = k if n <= 14 else 20_000 if n <= 18 else 1_000 if n <= 30 else 10  # Each takes seconds, not minutes.
    if k > most:
        raise ValueError(f"k = {k} is too large to list in reasonable time; the most for n = {n} is {most}")
    return (n, k), any(words)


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
