"""Count the placements of N queens on boards with holes.

Problem: boards `N M` with M holes `row column` each, until `0 0`. A hole takes no queen and blocks
    no attack.
Judge: Kattis holeynqueensbatman, https://open.kattis.com/problems/holeynqueensbatman
Approach: holes only rule placements out. So list each size's placements once, by joining half
    boards, and keep for each square the set of those that use it. A board's answer is the number
    of placements in none of its holes' sets.
Time: O(N!) once for each size, then O(M + 1) operations on P-bit integers a board, for P placements.
Memory: O(N^2 P) bits, the half boards, and the input. P is 14,200 at N = 12.

A *placement* is a string with a hexadecimal digit for each row: its queen's column. A partly filled
board is an integer, with a bit for each diagonal in use and the placement's digits above those.
"""

from __future__ import annotations

import sys
from functools import lru_cache
from itertools import chain, islice, product

TYPE_CHECKING = False  # Importing typing would slow start-up.
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

LARGEST_N = 14
DIGITS = "0123456789abcdef"
count_bits = getattr(int, "bit_count", lambda bits: bin(bits).count("1"))  # New in Python 3.10.


def joins(n: int, tops: list[int], bottoms: list[int]) -> list[int]:
    """Every top and bottom that share no diagonal, put together."""
    # All the bottoms lie side by side in one integer, so that a top meets them in four operations.
    diagonals, width = (1 << 4 * n) - 1, 4 * n + 1
    packed = ones = 0
    for bottom in reversed(bottoms):
        packed, ones = packed << width | bottom & diagonals, ones << width | 1
    guards = ones << 4 * n
    found = []
    for top in tops:
        # A lane's guard bit survives the subtraction only if the lane has no diagonal in common.
        safe = guards - ((top & diagonals) * ones & packed) & guards
        while safe:
            found.append(top | bottoms[safe.bit_length() // width - 1])
            safe ^= 1 << safe.bit_length() - 1
    return found


def all_placements(n: int) -> set[str]:
    queens: list[list[tuple[int, int, int]]] = [[] for _ in range(n)]
    for r, c in product(range(n), repeat=2):
        attacks = 1 << r + c | 1 << 3 * n + r - c
        queens[r].append((1 << c, attacks, attacks | c << 4 * (n + r)))

    @lru_cache(maxsize=None)
    def boards(columns: int, row: int, step: int) -> list[int]:
        """Every legal filling of these columns, in the rows from `row` on, going by `step`."""
        if not columns:
            return [0]
        found = []
        for column, attacks, queen in queens[row]:
            if columns & column:
                rest = boards(columns ^ column, row + step, step)
                # One comprehension extends a whole list, where a search makes a call for each.
                found += [board | queen for board in rest if not board & attacks]
        return found

    every_column, height = (1 << n) - 1, n // 2
    found = []
    for columns in range(1 << n):
        if count_bits(columns) == height:
            # Mirroring and turning upside down give the rest: a quarter of the work for even n.
            alike = [columns, int(f"{columns:0{n}b}"[::-1], 2)]
            if columns == min(alike if n % 2 else alike + [every_column ^ a for a in alike]):
                tops = boards(columns, height - 1, -1)
                found += joins(n, tops, boards(every_column ^ columns, height, 1))
    mirror = str.maketrans(DIGITS[:n], DIGITS[:n][::-1])
    placements = [f"{board >> 4 * n:0{n}x}" for board in found]
    placements += " ".join(placements).translate(mirror).split()
    return {*placements, *" ".join(placements)[::-1].split()}


@lru_cache(maxsize=None)
def index_placements(n: int) -> tuple[int, list[list[int]]]:
    """The number of placements, and for each square the set of those that use it, a bit each."""
    placements = all_placements(n)
    text = "".join(placements)
    # translate and int gather one bit from every placement without a loop in Python.
    one_if = [str.maketrans(DIGITS, "0" * c + "1" + "0" * (15 - c)) for c in range(n)]
    rows = [text[row::n] for row in range(n)]
    return len(placements), [[int(row.translate(one) or "0", 2) for one in one_if] for row in rows]


def count_placements(n: int, holes: list[int]) -> int:
    """`holes` is a row, a column, a row, a column and so on."""
    total, using = index_placements(n)
    ruled_out, everything = 0, (1 << total) - 1
    for row, column in zip(holes[::2], holes[1::2]):
        ruled_out |= using[row][column]  # One OR deals with thousands of placements.
        if ruled_out == everything:
            break
    return total - int(count_bits(ruled_out))


def solve(boards: list[tuple[int, list[int]]]) -> str:
    return "".join(f"{count_placements(n, holes)}\n" for n, holes in boards)


@lru_cache(maxsize=None)  # The same few lines recur, and a look-up is faster than parsing.
def numbers_in(line: str) -> list[int | str]:
    """A complaint stands in for a bad word, since it is no error after the closing 0 0."""
    words = line.split()
    row = [int(w) if w.isdecimal() else f"expected a whole number, not {w[:20]!r}" for w in words]
    if len(row) > 1 and len(row) % 2:  # It would shift every later pair.
        row.append(f"expected two numbers on a line, not {line.strip()[:20]!r}")
    return row


def read(text: str) -> tuple[list[tuple[int, list[int]]], bool]:
    numbers: Iterator[Any] = chain.from_iterable(map(numbers_in, text.splitlines()))
    boards: list[tuple[int, list[int]]] = []
    for n in chain([next(numbers)], numbers):  # Judges' data may lack the final `0 0`.
        m, board = next(numbers), f"board {len(boards) + 1}"
        if n == m == 0:
            break
        if isinstance(n, str) or isinstance(m, str):
            raise ValueError(f"{board}: {n if isinstance(n, str) else m}")
        if not 1 <= n <= LARGEST_N:
            raise ValueError(f"{board}: N must be from 1 to {LARGEST_N}, not {n}")
        holes = list(islice(numbers, min(2 * m, len(text))))
        if not set(range(n)).issuperset(holes):
            bad = next(word for word in holes if word not in range(n))
            off_board = f"a hole's row and column must be from 0 to {n - 1}, not {bad}"
            raise ValueError(f"{board}: {bad if isinstance(bad, str) else off_board}")
        if len(holes) < 2 * m:
            raise ValueError(f"{board}: the input ends early, before hole {len(holes) // 2 + 1} of {m}")
        boards.append((n, holes))
    return boards, next(numbers, None) is not None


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
