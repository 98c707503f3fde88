"""Paragraphs padded to a width with the most even gaps.

Problem: Pad every line to the width. A gap of g spaces costs (g - 1)^2 and a short lone word 500. Of the cheapest
    layouts, print the one whose first differing gap is smaller, then the one with more words on the earlier line.
Judge: UVa 709, Formatting Text. It was last seen on CPython 3.5, so this file keeps to that syntax.
Approach: least[start] is the cost of the words from `start` on: the best first line plus least[end]. Lines are tried
    from the fullest down, until a lower bound shows that no shorter one can win.
Time: O(n W) for n words and width W. Ties add O(n^2) bytes of string copying, which is small at n = 10,000.
Memory: O(n W) bytes.
"""

import sys
from collections import deque
from functools import lru_cache
from itertools import accumulate

LONE_WORD_COST = 500
MAX_WIDTH = 10**6  # A gap is stored as one character.
MAX_WORK = 10**8


@lru_cache(maxsize=None)  # Few pairs occur, and a look-up is faster than building the string.
def spread(slack: int, gap_count: int) -> str:
    """The cheapest gaps that take up `slack` extra spaces, narrow ones first, as one character chr(size) each."""
    extra, wide_count = divmod(slack, gap_count)
    return chr(extra + 1) * (gap_count - wide_count) + chr(extra + 2) * wide_count


def best_line_ends(lengths: "list[int]", width: int) -> "list[int]":
    """For each word, where the first line ends in the best layout of the text from that word on."""
    count = len(lengths)
    offset = [0, *accumulate(length + 1 for length in lengths)]
    least = [0] * (count + 1)
    line_end = [count] * count
    # later_gaps[k] is every gap in the best layout from start + 1 + k on. As strings they join and compare in C.
    later_gaps = deque([""], maxlen=width)
    fullest = count
    for start in reversed(range(count)):
        limit = offset[start] + width + 1
        while offset[fullest] > limit:
            fullest -= 1
        lone = start + 1
        # A word that fills the line, or overflows it, is alone in every layout, so charging it changes no choice.
        best = lone_cost = least[lone] + LONE_WORD_COST
        best_end, gaps = lone, later_gaps[0]

        if fullest > lone:
            best += 1  # Let a line of several words through on a tie with the lone word; it is settled below.
            cheapest_rest = min(least[lone + 1 : fullest + 1])
            for end in range(fullest, lone, -1):
                slack = limit - offset[end]
                extra, wide_count = divmod(slack, end - lone)
                cost = extra * (slack + wide_count) + wide_count  # The sum of the squares, multiplied out.
                if cost + cheapest_rest >= best:
                    break  # Each shorter line costs more still, so most are never tried.
                if cost + least[end] < best:  # On a tie the fuller line stays: its gaps are the smaller.
                    best, best_end = cost + least[end], end
            if best_end == lone:
                best = lone_cost
            else:
                shared = spread(limit - offset[best_end], best_end - lone) + later_gaps[best_end - lone]
                # A lone word has no gap of its own, so the gaps of the lines after it decide a tie.
                if best == lone_cost and gaps < shared and not shared.startswith(gaps):
                    best_end = lone
                else:
                    gaps = shared

        least[start], line_end[start] = best, best_end
        later_gaps.appendleft(gaps)
    return line_end


def pad(words: "list[str]", width: int) -> str:
    """One line of exactly `width`. A lone word stays as it is."""
    if len(words) == 1:
        return words[0]
    gaps = spread(width - len(" ".join(words)), len(words) - 1)
    return "".join([word + " " * ord(gap) for word, gap in zip(words, gaps)]) + words[-1]


def format_paragraph(words: "list[str]", width: int) -> str:
    """The best layout, with a blank line after it."""
    line_end = best_line_ends(list(map(len, words)), width)
    lines = []
    start = 0
    while start < len(words):
        lines.append(pad(words[start : line_end[start]], width) + "\n")
        start = line_end[start]
    return "".join(lines) + "\n"


def solve(paragraphs: "list[tuple[list[str], int]]") -> str:
    return "".join(format_paragraph(words, width) for words, width in paragraphs)


def drop_blank_lines(lines: "deque[str]") -> bool:
    """Those at the front. Says whether any line remains."""
    while lines and not lines[0]:
        lines.popleft()
    return bool(lines)


def take_words(lines: "deque[str]") -> "list[str]":
    """Those of the paragraph that follows a width."""
    if not lines[0]:
        if not drop_blank_lines(lines):
            raise ValueError("the input is cut short: it ends with a width")
        if lines[0].isdecimal():  # That is the next width, so this paragraph is empty.
            return []
    text = " ".join(iter(lines.popleft, ""))  # Up to the next blank line.
    return list(filter(None, text.split(" ")))


def read(text: str) -> "tuple[list[tuple[list[str], int]], bool]":
    """Each paragraph's words and width. Only its place tells a width from a word that is a number."""
    # A plain split() would also break a word at a no-break space.
    text = text.replace("\r\n", "\n").translate(str.maketrans("\r\t\v\f", "\n   "))
    lines = deque(line.strip(" ") for line in text.strip(" \n").split("\n"))
    if not lines[0]:
        raise ValueError("the input is empty")
    # Judges' data may lack the final 0, or the blank line before it.
    if lines[-1] == "0":
        lines.insert(-1, "")
    else:
        lines.append("")

    paragraphs = []
    while drop_blank_lines(lines):
        header = lines.popleft()
        if not header.isdecimal():
            raise ValueError("expected a line with only a width, found {!r}".format(header[:40]))
        width = int(header)
        if width == 0:
            break
        words = take_words(lines)
        if width > MAX_WIDTH or len(words) * max(width, 500) > MAX_WORK:
            raise ValueError("a paragraph of {} words at width {} is too large".format(len(words), width))
        paragraphs.append((words, width))
    return paragraphs, any(lines)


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
