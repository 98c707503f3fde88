"""Chips in many rows: two players take turns at either end of any row. What does each end up with?

Problem:  k, then k lines, each a row's length and its values. Print Alice's total and Bob's; Alice
          starts.
Judge:    none
Approach: Three neighbours a <= b >= c play like one chip a - b + c. Once no such peak is left, the
          largest chip is always at an end, and taking it is best (a result credited to Tomasz
          Idziaszek).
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
        # Whoever takes one side of a peak gives the peak away, and then takes its far side.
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
    # The largest chip is always within reach, so sorting plays the whole game.
    picks.sort(reverse=True)
    lead = sum(picks[0::2]) - sum(picks[1::2])
    return (total + lead) // 2, (total - lead) // 2


def solve(rows: Iterable[list[int]]) -> str:
    alice, bob = totals(rows)
    return f"{alice} {bob}\n"


def parse_rows(lines: list[str]) -> Iterator[list[int]]:
    """One at a time, so that no lists pile up for the garbage collector to scan."""
    for number, line in enumerate(lines, 1):
        length, *row = map(int, line.split())
        if length != len(row):
            raise ValueError(f"row {number} gives its length as {length} but has {len(row)} values")
        yield row


def read(text: str) -> tuple[Iterable[list[int]], bool]:
    lines = filter(str.strip, text.splitlines())
    count = int(next(lines))
    if count < 0:
        raise ValueError(f"the number of rows cannot be {count}")
    return parse_rows([next(lines) for _ in range(count)]), any(lines)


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
