"""The strict reader that a problem's validate.py is given."""

from __future__ import annotations

import re
from collections.abc import Mapping

_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,3999}")


class InvalidInput(Exception):
    """The input breaks the problem's format or bounds."""


class Reader:
    """Reads an input line by line, holding every named number to its bounds in problem.toml."""

    def __init__(self, data: bytes, bounds: Mapping[str, tuple[int, int]]) -> None:
        try:
            *self._lines, rest = data.decode().split("\n")
        except UnicodeDecodeError as error:
            raise InvalidInput(f"byte {error.start} is not UTF-8") from None
        if rest:
            raise InvalidInput("the last line has no line end")
        self._bounds = bounds
        self._lines_read = 0
        self.largest: dict[str, int] = {}

    @property
    def at_end(self) -> bool:
        return self._lines_read == len(self._lines)

    def require(self, condition: object, message: str) -> None:
        if not condition:
            raise InvalidInput(f"line {self._lines_read}: {message}")

    def line(self) -> str:
        """The next line as it stands, without its line end."""
        if self.at_end:
            raise InvalidInput(f"the input ends early, after line {self._lines_read}")
        self._lines_read += 1
        return self._lines[self._lines_read - 1]

    def tokens(self) -> list[str]:
        """The next line's words, which single spaces must separate."""
        line = self.line()
        tokens = line.split()
        self.require(" ".join(tokens) == line, "stray white space")
        return tokens

    def bound(self, name: str, value: int) -> int:
        """Hold any quantity, such as a total, to the bound of that name."""
        if name not in self._bounds:
            raise LookupError(f"problem.toml has no {name!r} under [bounds]")
        low, high = self._bounds[name]
        if not low <= value <= high:
            self.require(False, f"{name} = {value} is outside {low}..{high}")
        self.largest[name] = max(value, self.largest.get(name, value))
        return value

    def number(self, name: str, token: str) -> int:
        """One token as a bounded integer, with no plus sign or leading zero."""
        if not _INTEGER.fullmatch(token):
            self.require(False, f"{name} is {token[:30]!r}, not an integer")
        return self.bound(name, int(token))

    def integers(self, *names: str) -> list[int]:
        """A line of exactly these integers."""
        tokens = self.tokens()
        self.require(len(tokens) == len(names), f"expected {' '.join(names)}, found {len(tokens)} tokens")
        return [self.number(name, token) for name, token in zip(names, tokens)]

    def integer(self, name: str) -> int:
        """A line of one integer."""
        return self.integers(name)[0]

    def row(self, name: str, count: int) -> list[int]:
        """A line of `count` integers under one bound."""
        tokens = self.tokens()
        self.require(len(tokens) == count, f"expected {count} of {name}, found {len(tokens)}")
        return [self.number(name, token) for token in tokens]

    def finish(self) -> None:
        self.require(self.at_end, "more lines follow the end of the input")
