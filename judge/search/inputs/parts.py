"""The kinds of line that inputs are made of. Each can be read, written, cut and described."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, islice
from typing import Any

# Every field is a flat list of numbers or of strings. Lists are replaced and never changed, so
# that copies of a case can share them.
Fields = dict[str, list[Any]]


class Misfit(Exception):
    """The text does not have this layout."""


class UnknownKind(Misfit):
    def __init__(self, part: Queries, kind: str, width: int) -> None:
        self.part, self.kind, self.width = part, kind, width


class Cursor:
    """A place in the lines of an input."""

    def __init__(self, lines: list[str], widths: list[int], at: int = 0) -> None:
        self.lines, self.widths, self.at = lines, widths, at

    @classmethod
    def over(cls, data: bytes) -> Cursor:
        text = data.decode("utf-8-sig", "surrogateescape").rstrip()
        lines = text.split("\n") if text else []
        return cls(lines, [len(line.split()) for line in lines])

    def moved_to(self, at: int) -> Cursor:
        return Cursor(self.lines, self.widths, at)

    @property
    def left(self) -> int:
        return len(self.lines) - self.at

    def take(self, height: int) -> list[str]:
        if not 0 <= height <= self.left:
            raise Misfit
        self.at += height
        return self.lines[self.at - height : self.at]

    def tokens(self, height: int, width: int) -> list[str]:
        """The tokens of `height` lines that have `width` each. An empty line may be left out."""
        if width == 0 and (not self.left or self.widths[self.at]):
            return []
        if self.widths[self.at : self.at + max(height, 0)].count(width) != height:
            raise Misfit
        return " ".join(self.take(height)).split()


@dataclass(frozen=True)
class Length:
    """`times * count + plus`. A count that the input does not state is measured instead."""

    count: str = ""
    times: int = 1
    plus: int = 0
    stated: bool = True

    def of(self, fields: Fields) -> int:
        return (int(fields[self.count][0]) * self.times if self.count else 0) + self.plus

    def expect(self, fields: Fields, measured: int) -> int:
        if not self.stated:
            fields.setdefault(self.count, [measured])
        try:
            return self.of(fields)
        except ValueError:
            raise Misfit from None

    def positions(self, kept: Sequence[int]) -> Sequence[int]:
        """What remains of something this long when its count keeps the members `kept`."""
        if self.times > 1:
            return [member * self.times + step for member in kept for step in range(self.times)]
        if self.plus < 0:
            return [max(0, member - 1) for member in kept[1:]]
        return [0, *(member + 1 for member in kept)] if self.plus else kept

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        product = self.count if self.times == 1 else f"{self.times} * {self.count}"
        return f"{product} {'+' if self.plus > 0 else '-'} {abs(self.plus)}" if self.plus else product

    def words(self) -> str:
        return str(self) if self.stated else "some"


def pick(values: Sequence[Any], positions: Iterable[int]) -> list[Any]:
    return [values[position] for position in positions]


def _spaced(values: Iterable[Any]) -> str:
    return " ".join(map(str, values))


@dataclass(frozen=True)
class Part:
    names: tuple[str, ...]
    length: Length

    @property
    def lengths(self) -> tuple[Length, ...]:
        return (self.length,)

    @property
    def tables(self) -> list[tuple[str, ...]]:
        """The groups of fields that run side by side."""
        return [self.names]

    @property
    def joined(self) -> bool:
        """Whether the values are letters, written with no spaces between them."""
        return False

    def read(self, cursor: Cursor, fields: Fields) -> None:
        raise NotImplementedError

    def write(self, fields: Fields) -> Iterable[str]:
        raise NotImplementedError

    def describe(self) -> str:
        raise NotImplementedError

    def size(self, fields: Fields, name: str) -> int:
        """How many values the field must have."""
        return self.length.of(fields)

    def rows_of(self, fields: Fields, name: str) -> Sequence[int]:
        """The row in which each value of the field stands."""
        return range(len(fields[name]))

    def keep_rows(self, fields: Fields, rows: Sequence[int]) -> None:
        for name in self.names:
            fields[name] = pick(fields[name], rows)

    def cut(self, fields: Fields, count: str, kept: Sequence[int]) -> None:
        """Keep these members of the count, which still has its old value."""
        if self.length.count == count:
            self.keep_rows(fields, self.length.positions(kept))


@dataclass(frozen=True)
class Rows(Part):
    """Lines with one value of each field."""

    def read(self, cursor: Cursor, fields: Fields) -> None:
        width = len(self.names)
        tokens = cursor.tokens(self.length.expect(fields, cursor.left), width)
        fields.update((name, tokens[column::width]) for column, name in enumerate(self.names))

    def write(self, fields: Fields) -> Iterable[str]:
        return map(_spaced, zip(*(fields[name] for name in self.names))) if self.names else [""]

    def describe(self) -> str:
        return f"{self.length.words()} lines: {' '.join(self.names)}"


@dataclass(frozen=True)
class Line(Rows):
    """One line of single values, which later parts may use as counts."""

    length: Length = Length(plus=1)

    def describe(self) -> str:
        return f"a line: {' '.join(self.names)}" if self.names else "an empty line"


@dataclass(frozen=True)
class Array(Part):
    """One line of values, or one string."""

    letters: bool = False

    @property
    def joined(self) -> bool:
        return self.letters

    def read(self, cursor: Cursor, fields: Fields) -> None:
        if self.letters:
            values = list(cursor.tokens(1, 1)[0])
            if len(values) != self.length.expect(fields, len(values)):
                raise Misfit
        else:
            width = cursor.widths[cursor.at] if cursor.left else 0
            values = cursor.tokens(1, self.length.expect(fields, width))
        fields[self.names[0]] = values

    def write(self, fields: Fields) -> Iterable[str]:
        return [("".join if self.letters else _spaced)(fields[self.names[0]])]

    def describe(self) -> str:
        kind = "a string of {} characters" if self.letters else "a line of {} values"
        return f"{kind.format(self.length.words())}: {self.names[0]}"


@dataclass(frozen=True)
class Grid(Part):
    """Lines of equal width, of values or of letters."""

    width: Length
    letters: bool = False

    @property
    def lengths(self) -> tuple[Length, ...]:
        return self.length, self.width

    @property
    def joined(self) -> bool:
        return self.letters

    def read(self, cursor: Cursor, fields: Fields) -> None:
        height = self.length.expect(fields, cursor.left)
        if self.letters:
            rows = cursor.tokens(height, 1)
            width = self.width.expect(fields, len(rows[0]) if rows else 0)
            if any(len(row) != width for row in rows):
                raise Misfit
            fields[self.names[0]] = list("".join(rows))
        else:
            width = self.width.expect(fields, cursor.widths[cursor.at] if cursor.left else 0)
            if width < 1:
                raise Misfit
            fields[self.names[0]] = cursor.tokens(height, width)

    def write(self, fields: Fields) -> Iterable[str]:
        cells, width = fields[self.names[0]], self.width.of(fields)
        join = "".join if self.letters else _spaced
        return (join(cells[row * width : (row + 1) * width]) for row in range(self.length.of(fields)))

    def describe(self) -> str:
        cells = "characters" if self.letters else "values"
        return f"a grid of {self.length.words()} lines of {self.width.words()} {cells}: {self.names[0]}"

    def size(self, fields: Fields, name: str) -> int:
        return self.length.of(fields) * self.width.of(fields)

    def cut(self, fields: Fields, count: str, kept: Sequence[int]) -> None:
        if count in (self.length.count, self.width.count):
            rows, columns = (
                side.positions(kept) if side.count == count else range(side.of(fields)) for side in self.lengths
            )
            cells, width = fields[self.names[0]], self.width.of(fields)
            fields[self.names[0]] = [cells[row * width + column] for row in rows for column in columns]


@dataclass(frozen=True)
class Queries(Part):
    """Lines whose first token, the field `names[0]`, says which fields follow."""

    kinds: tuple[tuple[str, tuple[str, ...]], ...] = ()

    @property
    def tables(self) -> list[tuple[str, ...]]:
        return [names for _, names in self.kinds]

    def read(self, cursor: Cursor, fields: Fields) -> None:
        widths = {kind: len(names) for kind, names in self.kinds}
        tokens: dict[str, list[str]] = {kind: [] for kind in widths}
        order = []
        for line in cursor.take(self.length.expect(fields, cursor.left)):
            kind, *rest = line.split() or [""]
            if kind not in widths:
                raise UnknownKind(self, kind, len(rest))
            if len(rest) != widths[kind]:
                raise Misfit
            order.append(kind)
            tokens[kind] += rest
        fields[self.names[0]] = order
        for kind, names in self.kinds:
            fields.update((name, tokens[kind][at :: len(names)]) for at, name in enumerate(names))

    def write(self, fields: Fields) -> Iterable[str]:
        values = {kind: zip(*(fields[name] for name in names)) for kind, names in self.kinds}
        return (_spaced((kind, *next(values[kind], ()))) for kind in fields[self.names[0]])

    def describe(self) -> str:
        forms = " or ".join(f'"{_spaced((kind, *names))}"' for kind, names in self.kinds)
        return f"{self.length.words()} lines, each {forms}"

    def size(self, fields: Fields, name: str) -> int:
        return len(self.rows_of(fields, name))

    def rows_of(self, fields: Fields, name: str) -> Sequence[int]:
        wanted = next(kind for kind, names in self.kinds if name in names)
        return [row for row, kind in enumerate(fields[self.names[0]]) if kind == wanted]

    def keep_rows(self, fields: Fields, rows: Sequence[int]) -> None:
        order = fields[self.names[0]]
        first = min(rows, default=0)
        before = Counter(islice(order, first))
        window = order[first : max(rows, default=0) + 1]
        for kind, names in self.kinds:
            rank = list(accumulate(map(kind.__eq__, window), initial=before[kind]))
            kept = [rank[row - first] for row in rows if order[row] == kind]
            fields.update((name, pick(fields[name], kept)) for name in names)
        fields[self.names[0]] = pick(order, rows)


@dataclass(frozen=True)
class Lists(Part):
    """Lines of any width. The fields are the widths, which may open the lines, and the values."""

    counted: bool = True

    @property
    def tables(self) -> list[tuple[str, ...]]:
        return [self.names[1:]]

    def read(self, cursor: Cursor, fields: Fields) -> None:
        widths, values = [], []
        for line in cursor.take(self.length.expect(fields, cursor.left)):
            tokens = line.split()
            if self.counted and (not tokens or tokens.pop(0) != str(len(tokens))):
                raise Misfit
            widths.append(len(tokens))
            values += tokens
        fields.update(zip(self.names, (widths, values)))

    def rows(self, fields: Fields) -> list[list[Any]]:
        values = iter(fields[self.names[1]])
        return [list(islice(values, width)) for width in fields[self.names[0]]]

    def set_rows(self, fields: Fields, rows: Sequence[list[Any]]) -> None:
        fields[self.names[0]] = [len(row) for row in rows]
        fields[self.names[1]] = list(chain.from_iterable(rows))

    def write(self, fields: Fields) -> Iterable[str]:
        return (_spaced([len(row), *row] if self.counted else row) for row in self.rows(fields))

    def describe(self) -> str:
        lines = "a line" if self.length == Length(plus=1) else f"{self.length.words()} lines"
        opening = "a count, then that many values" if self.counted else "some values"
        return f"{lines} with {opening}: {self.names[1]}"

    def size(self, fields: Fields, name: str) -> int:
        return int(sum(fields[self.names[0]]))

    def rows_of(self, fields: Fields, name: str) -> Sequence[int]:
        return [row for row, width in enumerate(fields[self.names[0]]) for _ in range(width)]

    def keep_rows(self, fields: Fields, rows: Sequence[int]) -> None:
        self.set_rows(fields, pick(self.rows(fields), rows))
