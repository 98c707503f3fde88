"""Count the placements of eight queens that keep off the reserved squares.

Problem: eight lines of eight squares, `.` free or `*` reserved. A reserved square blocks no attack.
Judge: CSES 1624, Chessboard and Queens, https://cses.fi/problemset/task/1624
Approach: backtrack row by row, with the attacked squares of the current row in three bitmasks.
Time: O(n!) for n rows; at most 2,057 calls for n = 8.
Memory: O(n).
"""

from __future__ import annotations

import sys

SIZE = 8


def count_placements(rows: list[int], columns: int = 0, from_left: int = 0, from_right: int = 0) -> int:
    """The ways to fill `rows`, each a mask of its free squares, given the attacks on the first of them."""
    if not rows:
        return 1
    total = 0
    # One expression tests the whole row, so the loop sees only the safe squares.
    safe = rows[0] & ~(columns | from_left | from_right)
    while safe:
        queen = safe & -safe  # The lowest set bit.
        safe ^= queen
        # A diagonal attack moves one column sideways with each row.
        total += count_placements(rows[1:], columns | queen, (from_left | queen) << 1, (from_right | queen) >> 1)
    return total


def free_squares(board: list[str]) -> list[int]:
    return [sum(1 << column for column, square in enumerate(row) if square == ".") for row in board]


def solve(board: list[str]) -> str:
    return f"{count_placements(free_squares(board))}\n"


def read(text: str) -> tuple[list[str], bool]:
    words = iter(text.split())
    board = [next(words) for _ in range(SIZE)]
    for number, row in enumerate(board, 1):
        if len(row) != SIZE or row.strip(".*"):
            raise ValueError(f"row {number} must be {SIZE} squares, each '.' or '*', not {row[:20]!r}")
    return board, any(words)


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
