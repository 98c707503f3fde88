"""Count the placements of N queens on boards with holes.

Problem: boards `N M` with M holes `row column` each, until `0 0`. A hole takes no queen and blocks no attack.
Judge: Kattis holeynqueensbatman, https://open.kattis.com/problems/holeynqueensbatman
Approach: holes only rule placements out. So search each size once, number its placements, and keep for each square
    the set of those that use it. A board's answer is the number of placements in none of its holes' sets.
Time: one O(N!) search for each size, then O(M + 1) operations on P-bit integers a board, for P placements.
Memory: O(N^2 P) bits, and the input. P is 14,200 at N = 12.
"""

from __future__ import annotations

import sys
from functools import lru_cache

LARGEST_N = 14


@lru_cache(maxsize=None)
def index_placements(n: int) -> tuple[int, list[list[int]]]:
    """The number of placements, and by row and column the set of those with a queen there, a bit for each."""
    every_column = (1 << n) - 1
    using = [[0] * n for _ in range(n)]

    def search(row: int, choices: int, columns: int, from_left: int, from_right: int, found: int) -> int:
        """Try each choice in this row, numbering placements from `found` on. Returns the next unused number."""
        while choices:
            queen = choices & -choices
            choices ^= queen
            taken, left, right = columns | queen, (from_left | queen) << 1, (from_right | queen) >> 1
            free = every_column & ~(taken | left | right)
            first = found
            if free:  # Testing here saves a call for each dead end.
                found = search(row + 1, free, taken, left, right, found)
            elif taken == every_column:
                found += 1
            if found > first:
                # The placements below this queen have consecutive numbers, so one run of bits records them all.
                using[row][queen.bit_length() - 1] |= (1 << found - first) - 1 << first
        return found

    if n % 2:
        return search(0, every_column, 0, 0, 0, 0), using
    # With no middle column, half the search is enough: the other placements are the mirror images of these.
    half = search(0, every_column >> n // 2, 0, 0, 0, 0)
    return 2 * half, [[own | mirrored << half for own, mirrored in zip(row, reversed(row))] for row in using]


def count_placements(n: int, holes: list[int]) -> int:
    """`holes` is a row, a column, a row, a column and so on."""
    total, using = index_placements(n)
    ruled_out = 0
    for row, column in zip(holes[::2], holes[1::2]):
        ruled_out |= using[row][column]  # One OR deals with thousands of placements.
    return total - bin(ruled_out).count("1")


def require_pairs(lines: list[str], used: int) -> None:
    """Among the first `used` words, a line of 3, 5 or 7 would shift every later pair unnoticed."""
    sizes = {line: len(line.split()) for line in dict.fromkeys(lines)}  # Few lines differ.
    odd = next((line for line, size in sizes.items() if size > 1 and size % 2), None)
    if odd and sum(sizes[line] for line in lines[: lines.index(odd) + 1]) <= used:
        raise ValueError(f"expected two numbers on a line, not {odd.strip()[:20]!r}")


def read_boards(data: bytes) -> list[tuple[int, list[int]]]:
    if b"\0" in data:
        raise ValueError("the input is UTF-16 or binary; save it as UTF-8")
    text = data.decode("utf-8-sig", "replace")
    words = text.split()
    # The same few words recur, and a look-up is faster than int(). Anything but a whole number becomes -1.
    value = {word: int(word) if word.isdecimal() else -1 for word in set(words)}
    numbers = [value[word] for word in words]
    boards: list[tuple[int, list[int]]] = []
    start = 0
    while numbers[start : start + 2] != [0, 0]:
        if start + 2 > len(numbers):
            raise ValueError("the input ends early, before the closing 0 0")
        board = f"board {len(boards) + 1}"
        n, m = numbers[start : start + 2]
        if n < 1 or m < 0:
            raise ValueError(f"{board}: expected a size and a number of holes, not {words[start : start + 2]}")
        if n > LARGEST_N:
            raise ValueError(f"{board}: N = {n} is too large to search in reasonable time; the most is {LARGEST_N}")
        end = start + 2 + 2 * m
        if end > len(numbers):
            raise ValueError(f"{board}: the input ends early, before all {m} holes are given")
        holes = numbers[start + 2 : end]
        if holes and not 0 <= min(holes) <= max(holes) < n:
            word = next(word for word in words[start + 2 : end] if not 0 <= value[word] < n)
            raise ValueError(f"{board}: a hole's row and column must be from 0 to {n - 1}, not {word[:20]!r}")
        boards.append((n, holes))
        start = end
    require_pairs(text.splitlines(), start + 2)
    if start + 2 < len(numbers):
        print("warning: ignored the data left over after the closing 0 0", file=sys.stderr)
    return boards


def main() -> int:
    try:
        boards = read_boards(sys.stdin.buffer.read())
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    sys.stdout.write("".join(f"{count_placements(n, holes)}\n" for n, holes in boards))
    return 0


if __name__ == "__main__":
    sys.exit(main())
