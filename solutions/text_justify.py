"""Justified text with the least cubed slack.

Problem: Break words into lines of width W so that the sum of (W - line length)^3 is least.
Judge: None.
Approach: Lay the text on one long line and let x be a word's offset in it. A line that starts at a given word can
    reach up to some offset `limit`, and breaking it at x costs least[start] + (limit - x)^3 in all. That is one curve
    in x for each start. A later start's curve passes under an earlier one's once and stays there, so a queue holds the
    starts that will ever be best, each with the offset at which it takes over.
Time: O(n) steps for n words, whatever W is, besides reading and printing.
Memory: O(n) and the text.
"""

from __future__ import annotations

import sys
from collections import deque
from itertools import accumulate
from math import isqrt

MAX_PADDED_WIDTH = 10**8


def cheapest_breaks(lengths: list[int], width: int) -> tuple[int, list[int]]:
    """The least cost, and the index of each line's first word followed by the number of words. Every word must fit."""
    reach = width + 1  # An offset counts the space after each word, a line's last one too.
    line_start = [0]  # line_start[k] begins the last line in the best layout of the first k words.
    least = 0
    # Each entry is (takeover offset, limit, cost so far, start). The first is the best start now.
    starts = deque([(0, reach, 0, 0)])
    for end, offset in enumerate(accumulate([length + 1 for length in lengths]), 1):
        while len(starts) > 1 and starts[1][0] <= offset:
            starts.popleft()
        _, limit, cost, start = starts[0]
        slack = limit - offset
        least = cost + slack * slack * slack  # Two products are faster than the general ** routine.
        line_start.append(start)

        # Queue `end` as a start, dropping each rival that it beats before that rival's turn comes.
        new_limit = offset + reach
        while starts:
            rival_takeover, limit, cost, _ = starts[-1]
            # Where the rival has slack s, we have s + lead, and win if (s + lead)^3 - s^3 <= saving. The cubes
            # cancel, so one integer square root gives the largest such s, in place of a binary search.
            lead = new_limit - limit
            saving = cost - least
            cube = lead * lead * lead
            if saving < cube:
                takeover = limit + 1  # Only when the rival's line overflows.
                break
            takeover = limit - (isqrt((4 * saving - cube) // (3 * lead)) - lead) // 2
            if takeover > rival_takeover:
                break
            starts.pop()
        starts.append((takeover, new_limit, least, end))

    breaks = [len(lengths)]
    while breaks[-1]:
        breaks.append(line_start[breaks[-1]])
    return least, breaks[::-1]


def pad(words: list[str], width: int) -> str:
    """One line of exactly `width`, with its wider gaps on the left. A lone word stays as it is."""
    if len(words) == 1:
        return words[0]
    narrow, wide_count = divmod(width - len("".join(words)), len(words) - 1)
    gap = " " * narrow
    # No word holds a space, so replace() can widen the first gaps without a Python loop.
    return gap.join(words).replace(gap, gap + " ", wide_count)


def justify(words: list[str], width: int) -> list[str]:
    """The lines to print: the least cost, then a layout that has it."""
    lengths = list(map(len, words))
    if max(lengths, default=0) > width:
        return ["IMPOSSIBLE"]
    cost, breaks = cheapest_breaks(lengths, width)
    return [str(cost)] + [pad(words[start:end], width) for start, end in zip(breaks, breaks[1:])]


def solve(case: tuple[list[str], int]) -> str:
    return "\n".join([*justify(*case), ""])


def read(text: str) -> tuple[tuple[list[str], int], bool]:
    """The words and the width."""
    first_line, _, text = text.lstrip().replace("\r", "\n").partition("\n")
    if not first_line.strip().isdecimal():
        found = repr(first_line[:40]) if first_line else "an empty input"
        raise ValueError(f"expected a line with only the width, found {found}")
    for blank in "\t\n\v\f":  # A plain split() would also break a word at a no-break space.
        text = text.replace(blank, " ")
    words, width = list(filter(None, text.split(" "))), int(first_line)
    if width > (MAX_PADDED_WIDTH if len(words) > 1 else 10**1000):
        raise ValueError(f"the width is too large to print: the most is {MAX_PADDED_WIDTH}")
    return (words, width), False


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
