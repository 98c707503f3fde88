"""Tasks whose inputs are strings, words and grids."""

from __future__ import annotations

from itertools import pairwise
from random import Random
from string import ascii_lowercase

from benchmarks.tasks.task import Lines, Rows, Task, draws


class Maze(Task):
    """The shortest walk from S to T. The bug never steps up."""

    sample = "3 5\nS.#..\n.##.#\n....T\n"
    smallest = "2 1\nT\nS\n"

    def rows(self, rng: Random, n: int) -> Rows:
        height, width = draws(rng, 2, int(n**0.5) + 8, 5)
        cells = ["S", "T", *rng.choices("...#", k=height * width - 2)]
        rng.shuffle(cells)
        return [[height, width], *(["".join(cells[row::height])] for row in range(height))]

    def solve(self, lines: Lines, bug: bool) -> object:
        height, width = lines.ints(2)
        rows = [lines.word("ST.#", width) for _ in range(height)]
        lines.require("".join(rows).count("S") == 1 == "".join(rows).count("T"))
        cells = {complex(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
        queue = [(at, 0) for at, cell in cells.items() if cell == "S"]
        for at, steps in queue:
            if (cell := cells.pop(at, "#")) == "T":
                return steps
            if cell != "#":
                queue += [(at + step, steps + 1) for step in (1, -1, 1j, -1j)[: 4 - bug]]
        return -1


class Prefixes(Task):
    """How many words begin another. The bug compares each only with the next longer one."""

    sample = "4\ncar\ncart\nzebra\nmelons\n"
    smallest = "3\na\nb\nab\n"

    def rows(self, rng: Random, n: int) -> Rows:
        words = {"".join(rng.choices("abcdef", k=length)): None for length in draws(rng, n, 6)}
        return [[len(words)], *([word] for word in words)]

    def solve(self, lines: Lines, bug: bool) -> object:
        words = [lines.word(ascii_lowercase) for _ in range(lines.ints(1)[0])]
        lines.require(len(set(words)) == len(words))
        words.sort(key=len if bug else str)
        return sum(longer.startswith(word) for word, longer in pairwise(words))


class Palindromes(Task):
    """The longest palindrome in each of t strings of a given length. The bug misses even ones."""

    sample = "2\n7\nbananas\n5\nlevel\n"
    smallest = "1\n2\naa\n"

    def rows(self, rng: Random, n: int) -> Rows:
        yield [3]
        for length in draws(rng, 3, n):
            yield from ([length], ["".join(rng.choices(ascii_lowercase[:8], k=length))])

    def solve(self, lines: Lines, bug: bool) -> object:
        answers = []
        for _ in range(lines.ints(1)[0]):
            text, longest = lines.word(ascii_lowercase, lines.ints(1)[0]), 1
            for middle in range(0, 2 * len(text), 1 + bug):
                left, right = middle // 2, (middle + 1) // 2
                while left >= 0 and right < len(text) and text[left] == text[right]:
                    longest, left, right = max(longest, right - left + 1), left - 1, right + 1
            answers.append(longest)
        return answers


TASKS = Maze(), Prefixes(), Palindromes()
