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
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

BATCH = 16384  # So many integers fit in the processor's cache.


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


def sorted_run(chips: list[int]) -> Sequence[int]:
    chips.sort()
    try:
        return array("q", chips)  # Side by side in 8 bytes each, where a list scatters 40.
    except OverflowError:
        return chips


def greedy_lead(runs: list[Sequence[int]]) -> int:
    """The first player's lead if the chips of these sorted runs are taken in falling order."""
    # One sort of a million integers mostly waits for memory, so merge a band of values at a time.
    floors = sorted({chip for run in runs for chip in run[::256]})[:: len(runs)]
    ends = [len(run) for run in runs]
    lead, sign = 0, 1
    for floor in reversed(floors):
        band: list[int] = []
        for index, run in enumerate(runs):
            start = bisect_left(run, floor)
            band += run[start : ends[index]]
            ends[index] = start
        band.sort()
        lead += sign * (sum(band[-1::-2]) - sum(band[-2::-2]))
        sign *= (-1) ** len(band)
    return lead


def totals(rows: Iterable[list[int]]) -> tuple[int, int]:
    """What Alice and Bob take when both play best."""
    total = 0
    runs = []
    batch: list[int] = []
    for row in rows:
        total += sum(row)
        batch += fuse_peaks(row)
        if len(batch) >= BATCH:
            runs.append(sorted_run(batch))
            batch = []
    # The largest chip is always within reach, so sorting plays the whole game.
    lead = greedy_lead([*runs, sorted_run(batch)])
    return (total + lead) // 2, (total - lead) // 2


def solve(rows: Iterable[list[int]]) -> str:
    alice, bob = totals(rows)
    return f"{alice} {bob}\n"


def integers(line: str) -> list[int]:
    """A long line is read in pieces: all its words at once would take more memory than its numbers."""
    middle = line.find(" ", len(line) // 2) if len(line) > 100 * BATCH else -1
    if middle < 0:
        return list(map(int, line.split()))
    return integers(line[:middle]) + integers(line[middle + 1 :])


def parse_rows(lines: list[str]) -> Iterator[list[int]]:
    """One at a time, so that no lists pile up for the garbage collector to scan."""
    for number, line in enumerate(lines, 1):
        length, *row = integers(line)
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
