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


def solve(cases: list[list[list[int]]]) -> str:
    return "".join(f"{alice_total(*rows)}\n" for rows in cases)


def read(text: str) -> tuple[list[list[list[int]]], bool]:
    words = iter(text.split())
    line_breaks = {0, *accumulate(len(line.split()) for line in text.splitlines())}
    count, place, cases = int(next(words)), 1, []
    for case in range(1, count + 1):
        n = int(next(words))
        cases.append([[int(next(words)) for _ in range(n)] for _ in range(2)])
        # A row that starts a line must also end one, or a wrong n would shift every later case unnoticed.
        if n < 0 or any(start in line_breaks and start + n not in line_breaks for start in (place + 1, place + 1 + n)):
            raise ValueError("n is negative" if n < 0 else f"a row of case {case} does not have n = {n} values")
        place += 1 + 2 * n
    if count < 0:
        raise ValueError("the number of cases is negative")
    return cases, any(words)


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
