"""Chips in one row: two players take turns at either end. How much can Alice, who starts, be sure of?

Problem:  n, then n values. Print Alice's total when both play for their greatest total.
Judge:    CSES 1097 (Removal Game), https://cses.fi/problemset/task/1097
Approach: Minimax over intervals, shortest first. All intervals of one length (a diagonal of the table) lie side by
          side in one big integer, a lane of bits each, so about a dozen integer operations fill a whole diagonal.
Time:     O(n^2), of which only O(n) steps are interpreted.
Memory:   O(n)
"""

from __future__ import annotations

import sys

MOST_TABLE_BITS = 2 * 10**10  # a few seconds' work: about 29,000 chips within the judge's bounds


def pack(values: list[int], width: int) -> int:
    """One integer with values[i] in lane i, which is the `width` bits from bit i * width up."""
    # Binary text converts in linear time; shifting the values in one by one would be quadratic.
    return int("".join(f"{value:0{width}b}" for value in reversed(values)), 2)


def swap_mask(left: int, right: int, guards: int, width: int) -> int:
    """left ^ right in the lanes where left >= right, and 0 in the others.

    XOR it into `left` to get each lane's minimum, or into `right` to get its maximum.
    """
    # A lane's top bit is its guard. It survives the subtraction unless the lane has to borrow,
    # and no borrow gets past it, so one subtraction compares every lane.
    survivors = ((left | guards) - right) & guards
    # 1000 - 0001 = 0111: a surviving guard becomes a mask for its lane.
    return (left ^ right) & (survivors - (survivors >> (width - 1)))


def alice_total(chips: list[int]) -> int:
    """What Alice takes from the row when both play best."""
    if not chips:
        return 0
    # Lanes cannot hold negatives. Alice's number of turns is fixed, so lowering all chips alike changes no move.
    n, lowest = len(chips), min(chips)
    alice_turns = (n + 1) // 2
    width = ((max(chips) - lowest) * alice_turns).bit_length() + 1
    if n * n * width // 2 > MOST_TABLE_BITS:
        raise ValueError(f"the table for these {n} chips is too large; chips_many_rows.py needs none")

    row = pack([chip - lowest for chip in chips], width)
    guards = pack([1 << (width - 1)] * n, width)
    lanes = (1 << n * width) - 1
    # Lane i of `totals` is what Alice gets from chips[i : i + length]. Following her total, and not the mover's,
    # is faster because Bob's turns then add nothing.
    totals = row if n % 2 else 0
    for length in range(2, n + 1):
        # Each diagonal is a lane shorter than the last; dropping that lane halves the work overall.
        lanes >>= width
        guards &= lanes
        take_first, take_last = totals >> width, totals & lanes
        if (n - length) % 2:  # Bob's turn
            totals = take_first ^ swap_mask(take_first, take_last, guards, width)
        else:
            take_first += row & lanes
            take_last += row >> (length - 1) * width
            totals = take_last ^ swap_mask(take_first, take_last, guards, width)
    return totals + lowest * alice_turns


def solve(chips: list[int]) -> str:
    return f"{alice_total(chips)}\n"


def read(text: str) -> tuple[list[int], bool]:
    words = iter(text.split())
    n, values = int(next(words)), list(words)
    if not 0 <= n <= len(values):
        raise ValueError("n is negative" if n < 0 else f"expected {n} values, found {len(values)}")
    return list(map(int, values[:n])), len(values) > n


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
