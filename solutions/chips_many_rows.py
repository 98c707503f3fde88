"""Chips in many rows: two players take turns at either end of any row. What does each end up with?

Problem:  k, then k lines, each a row's length and its values. Print Alice's total and Bob's; Alice starts.
Judge:    none
Approach: Three neighbours a <= b >= c play like one chip a - b + c. Once no such peak is left, the largest chip is
          always at an end, and taking it is best (a result credited to Tomasz Idziaszek).
Time:     O(N log N) for N chips in all
Memory:   O(N)
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator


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


def totals(rows: Iterable[list[int]]) -> tuple[int, int]:
    """What Alice and Bob take when both play best."""
    total = 0
    picks: list[int] = []
    for row in rows:
        total += sum(row)
        picks += fuse_peaks(row)
    # The largest chip is always within reach, so one sort plays the whole game, faster than a heap of row ends.
    picks.sort(reverse=True)
    lead = sum(picks[0::2]) - sum(picks[1::2])
    return (total + lead) // 2, (total - lead) // 2


def read_lines(data: bytes) -> tuple[list[bytes], bool]:
    """Each row's line, and whether data is left over."""
    if b"\0" in data:
        raise ValueError("the input is UTF-16 or binary; save it as UTF-8")
    lines = list(filter(bytes.strip, data.lstrip(b"\xef\xbb\xbf").splitlines()))
    if not lines or not lines[0].strip().isdigit():
        raise ValueError("the first line must be the number of rows" if lines else "the input is empty")
    count = int(lines[0])
    if len(lines) <= count:
        raise ValueError(f"expected {count} rows, found {len(lines) - 1}")
    return lines[1 : count + 1], len(lines) > count + 1


def parse_rows(lines: list[bytes]) -> Iterator[list[int]]:
    # One row at a time: it is fused while still in the cache, and no lists pile up for the garbage collector to scan.
    for number, line in enumerate(lines, 1):
        try:
            length, *row = map(int, line.split())
        except ValueError:
            word = next((word for word in line.split() if not word.lstrip(b"+-").isdigit()), line)
            raise ValueError(f"row {number}: cannot read {word[:20].decode('utf-8', 'replace')!r}") from None
        if length != len(row):
            raise ValueError(f"row {number} gives its length as {length} but has {len(row)} values")
        yield row


def main() -> None:
    try:
        lines, left_over = read_lines(sys.stdin.buffer.read())
        alice, bob = totals(parse_rows(lines))
        print(f"{alice} {bob}")
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    if left_over:
        print("warning: data is left over after the last row", file=sys.stderr)


if __name__ == "__main__":
    main()
