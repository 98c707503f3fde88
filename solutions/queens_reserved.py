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


def read_board(data: bytes) -> list[int]:
    if b"\0" in data:
        raise ValueError("the input is UTF-16 or binary; save it as UTF-8")
    lines = data.decode("utf-8-sig", "replace").split()
    for number, line in enumerate(lines[:SIZE], 1):
        if len(line) != SIZE or line.strip(".*"):
            raise ValueError(f"row {number} must be {SIZE} squares, each '.' or '*', not {line[:20]!r}")
    if len(lines) < SIZE:
        raise ValueError(f"the input ends early, after {len(lines)} of {SIZE} rows")
    if len(lines) > SIZE:
        print(f"warning: ignored the data left over after row {SIZE}", file=sys.stderr)
    return [sum(1 << column for column, square in enumerate(line) if square == ".") for line in lines[:SIZE]]


def main() -> int:
    try:
        rows = read_board(sys.stdin.buffer.read())
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    print(count_placements(rows))
    return 0


if __name__ == "__main__":
    sys.exit(main())
