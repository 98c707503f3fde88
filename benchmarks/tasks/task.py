"""What a task is."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

Rows = Iterable[Iterable[object]]


class Lines:
    """Reads an input. Only a strict reader checks the rules: a contestant's program does not."""

    def __init__(self, text: str, strict: bool) -> None:
        self.left, self.strict = text.splitlines()[::-1], strict

    def require(self, rule: object) -> None:
        if self.strict and not rule:
            raise ValueError("the input breaks a rule")

    def ints(self, amount: int | None = None, low: int = 1, high: int = 10**9) -> list[int]:
        row = [int(word) for word in self.words()]
        self.require(amount in (None, len(row)) and all(low <= value <= high for value in row))
        return row

    def words(self) -> list[str]:
        return self.left.pop().split()

    def word(self, letters: str, length: int | None = None) -> str:
        (word,) = self.words()
        self.require(set(word) <= set(letters) and length in (None, len(word)))
        return word


class Task:
    sample: str
    smallest: str  # the smallest failing input that we know of
    large_size = 5000  # of its large test

    def rows(self, rng: Random, n: int) -> Rows:
        """The lines of a random input of about this size."""
        raise NotImplementedError

    def solve(self, lines: Lines, bug: bool) -> object:
        raise NotImplementedError

    def text(self, rows: Rows) -> str:
        return "".join(" ".join(map(str, row)) + "\n" for row in rows)

    def generate(self, rng: Random, size: int) -> str:
        return self.text(self.rows(rng, rng.randint(size // 2, size)))

    def answer(self, text: str, bug: bool = False) -> str:
        return f"{self.solve(Lines(text, strict=False), bug)}\n"

    def is_valid(self, text: str) -> bool:
        lines = Lines(text, strict=True)
        try:
            self.solve(lines, bug=False)
        except (LookupError, ValueError):
            return False
        return not lines.left

    def fails(self, text: str) -> bool:
        """Whether the bug shows. An input on which the right program crashes shows nothing."""
        try:
            return self.answer(text) != self.answer(text, bug=True)
        except (LookupError, ValueError, ArithmeticError):
            return False


def draws(rng: Random, amount: int, high: int, low: int = 1) -> list[int]:
    return [rng.randint(low, high) for _ in range(amount)]
