"""Chips in two rows: two players take turns at any of the four ends. How much can Alice, who starts, be sure of?

Problem:  T cases, each n and two rows of n values. Print Alice's total when both play for their greatest total.
Judge:    HDU 4597 (Play Game), https://acm.hdu.edu.cn/showproblem.php?pid=4597
Approach: Three neighbours a <= b >= c play like one chip a - b + c. Once no such peak is left, the largest chip is
          always at an end, and taking it is best (a result credited to Tomasz Idziaszek). No O(n^4) table is needed.
Time:     O(n log n) per case
Memory:   O(size of the input)
"""

from __future__ import annotations

import sys
from itertools import accumulate


def fuse_peaks(row: list[int]) -> list[int]:
    """A row with no peak that gives the first player the same lead."""
    fused: list[int] = []
    for chip in row:
        # Whoever takes one side of a peak loses the peak to the other player, and then takes its far side.
        while len(fused) >= 2 and fused[-2] <= fused[-1] >= chip:
            peak, near_side = fused.pop(), fused.pop()
            chip = near_side - peak + chip
        fused.append(chip)
    return fused


def alice_total(top: list[int], bottom: list[int]) -> int:
    """What Alice takes from the two rows when both play best."""
    picks = sorted(fuse_peaks(top) + fuse_peaks(bottom), reverse=True)
    lead = sum(picks[0::2]) - sum(picks[1::2])
    return (sum(top) + sum(bottom) + lead) // 2


def integer(word: str) -> int:
    try:
        return int(word)
    except ValueError:
        raise ValueError(f"cannot read {word[:20]!r} as an integer") from None


def read_cases(data: bytes) -> tuple[list[tuple[list[int], list[int]]], bool]:
    """Each case's two rows, and whether data is left over."""
    if b"\0" in data:
        raise ValueError("the input is UTF-16 or binary; save it as UTF-8")
    lines = [line.split() for line in data.decode("utf-8-sig", "replace").splitlines()]
    words = [word for line in lines for word in line]
    line_breaks = {0, *accumulate(map(len, lines))}
    position = 0

    def size(what: str) -> int:
        nonlocal position
        if position == len(words):
            raise ValueError(f"the input ends before {what}" if words else "the input is empty")
        value, position = integer(words[position]), position + 1
        if value < 0:
            raise ValueError(f"{what} is negative")
        return value

    def row(n: int, case: int) -> list[int]:
        nonlocal position
        start, position = position, position + n
        # A row that starts a line must also end one, or a wrong n would shift every later case unnoticed.
        if position > len(words) or (start in line_breaks and position not in line_breaks):
            raise ValueError(f"a row of case {case} does not have n = {n} values")
        return list(map(integer, words[start:position]))

    cases = []
    for case in range(1, size("the number of cases") + 1):
        n = size(f"case {case}'s n")
        cases.append((row(n, case), row(n, case)))
    return cases, position < len(words)


def main() -> None:
    try:
        cases, left_over = read_cases(sys.stdin.buffer.read())
        sys.stdout.write("".join(f"{alice_total(top, bottom)}\n" for top, bottom in cases))
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    if left_over:
        print("warning: data is left over after the last case", file=sys.stderr)


if __name__ == "__main__":
    main()
