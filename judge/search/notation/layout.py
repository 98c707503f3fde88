"""Where the values of an input stand: reading them from its lines, and writing them back."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from judge.search.notation.values import Axis, Column, Field, Values
from judge.text import clip, escape

_MOST_IDLE_TURNS = 100_000  # of repeats that read no line
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,3999}")


class Array(NamedTuple):
    axis: Axis
    fields: tuple[Field, ...]
    is_open: bool  # it takes the rest of its line


class InputLine(NamedTuple):
    axis: Axis
    items: tuple[str | Field | Array, ...]
    text: str


class Repeat(NamedTuple):
    axis: Axis
    body: Sequence[InputLine | Repeat]
    is_open: bool = False  # it goes on until `closing` or, if there is none, until the input ends
    closing: str | None = None
    kind: Field | None = None  # if given, the body has a repeat for each kind, and a row is in only one of them


Layout = Sequence["InputLine | Repeat"]


class Misfit(Exception):
    """The input does not have the format."""


def quoted(token: object) -> str:
    return f'"{clip(escape(str(token)), 60)}"'


def write(layout: Layout, values: Values) -> bytes:
    return "".join(_texts(layout, values)).encode(errors="surrogateescape")


def _texts(layout: Layout, values: Values) -> list[str]:
    """The text of these parts for each row of the axis that holds them."""
    columns = []
    for part in layout:
        if isinstance(part, Repeat):
            rows = _texts(part.body, values)
            closing = "" if part.closing is None else part.closing + "\n"
            spans = values.spans(part.axis, part.axis.parent)
            columns.append(["".join(rows[start:end]) + closing for start, end in spans])
        else:
            items = zip(*(_tokens(item, part.axis, values) for item in part.items))
            columns.append([" ".join(filter(None, tokens)) + "\n" for tokens in items])
    return columns[0] if len(columns) == 1 else list(map("".join, zip(*columns)))


def _tokens(item: str | Field | Array, axis: Axis, values: Values) -> list[str]:
    if isinstance(item, str):
        return [item] * values.rows(axis)
    if isinstance(item, Field):
        return _written(item, values[item.name])
    columns = [_written(field, values[field.name]) for field in item.fields]
    rows = columns[0] if len(columns) == 1 else list(map(" ".join, zip(*columns)))
    return [" ".join(rows[start:end]) for start, end in values.spans(item.axis, axis)]


def _written(field: Field, column: Column) -> list[str]:
    if not field.decimals:
        return list(map(str, column))
    unit = 10**field.decimals
    return [f"{'-' * (value < 0)}{abs(value) // unit}.{abs(value) % unit:0{field.decimals}}" for value in column]


class _Latest(Values):
    """The value of each count that was read last, and how far each repeat has got."""

    def __init__(self) -> None:
        self.turns: dict[Axis, int] = {}

    def places(self, axis: Axis) -> list[int]:
        return [self.turns[axis]]

    def spread(self, column: Column, outer: Axis, axis: Axis) -> Column:
        return column


class _Arrived(Exception):
    pass


class LayoutReader:
    """Reads one input, once."""

    def __init__(self, layout: Layout, fields: Sequence[Field], data: bytes) -> None:
        self._layout, self._fields, self._data = layout, fields, data
        text = data.decode("utf-8-sig", "surrogateescape")
        self._lines = text.removesuffix("\n").split("\n") if text else []
        self._end = text.rstrip().count("\n") + bool(text.strip())  # only blank lines follow
        self._at = self._idle_turns = 0
        self._tokens: dict[Field, Column] = {field: [] for field in fields}
        self._latest = _Latest()
        self._sought: tuple[Field, int] | None = None

    def read(self) -> Values:
        """Raises Misfit, with the line, unless the whole text has the layout."""
        self._read(self._layout)
        if self._at < self._end:
            raise self._misfit("the input should end before this line")
        values = Values(self._fields)
        for field in self._fields:
            values.put(field, self._converted(field, self._tokens.pop(field)))
        return values

    def line_of(self, field: Field, row: int) -> int:
        """The line on which a value stands. It reads again, so that a valid input costs no bookkeeping."""
        reader = LayoutReader(self._layout, self._fields, self._data)
        reader._sought = field, row
        with suppress(_Arrived):
            reader._read(self._layout)
        return max(1, reader._at)

    def _misfit(self, fault: str) -> Misfit:
        return Misfit(f"line {self._at + 1}: {fault}")

    def _converted(self, field: Field, tokens: Column) -> Column:
        if field.is_text or (tokens and isinstance(tokens[0], int)):
            return tokens
        digits = field.decimals
        pattern = re.compile(rf"-?(0|[1-9][0-9]{{0,999}})(\.[0-9]{{1,{digits}}})?") if digits else _INTEGER
        if not all(map(pattern.fullmatch, tokens)):
            row = next(row for row, token in enumerate(tokens) if not pattern.fullmatch(token))
            kind = f"a number with at most {digits} decimals" if digits else "an integer"
            raise Misfit(f"line {self.line_of(field, row)}: {field.name} is {quoted(tokens[row])}, not {kind}")
        if digits:
            tokens = [whole + part.ljust(digits, "0") for whole, _, part in (one.partition(".") for one in tokens)]
        return list(map(int, tokens))

    def _read(self, layout: Layout) -> None:
        for part in layout:
            if isinstance(part, Repeat):
                self._read_repeat(part)
            else:
                self._read_line(part)
            if self._sought and len(self._tokens[self._sought[0]]) > self._sought[1]:
                raise _Arrived

    def _peek(self) -> list[str]:
        return self._lines[self._at].split() if self._at < len(self._lines) else []

    def _count(self, axis: Axis) -> int:
        count: int = axis.count.of(self._latest)[0]
        if count < 0:
            raise self._misfit("the number of things that should stand here is negative")
        return count

    def _note(self, count: Field, number: int) -> None:
        self._tokens[count].append(number)
        self._latest[count.name] = [number]

    def _read_repeat(self, repeat: Repeat) -> None:
        self._latest.turns[repeat.axis] = 0
        if not repeat.is_open:
            count = self._count(repeat.axis)
            for _ in range(0 if self._read_table(repeat.body, count) else count):
                self._read_row(repeat)
            return
        closing = (repeat.closing or "").split()
        while self._at < self._end and (repeat.closing is None or self._peek() != closing):
            self._read_row(repeat)
        if closing and self._at >= self._end:
            raise self._misfit(f"the input ends without the line {quoted(repeat.closing)}")
        self._at += repeat.closing is not None
        self._note(repeat.axis.count.fields[0], self._latest.turns[repeat.axis])

    def _read_table(self, body: Layout, height: int) -> bool:
        """Read lines of one width all at once, which is ten times quicker, if they are as they should be."""
        line = body[0]
        if len(body) > 1 or isinstance(line, Repeat) or self._sought or height > self._end - self._at:
            return False
        fields = [item for item in line.items if isinstance(item, Field) and not item.is_count]
        lines = self._lines[self._at : self._at + height]
        if len(fields) < len(line.items) or set(map(len, map(str.split, lines))) != {len(fields)}:
            return False
        tokens = " ".join(lines).split()
        for place, field in enumerate(fields):
            self._take(field, tokens[place :: len(fields)])
        self._at += height
        return True

    def _read_row(self, repeat: Repeat) -> None:
        start, body = self._at, repeat.body
        self._latest.turns[repeat.axis] += 1
        if repeat.kind:
            lines = [kind.body[0] for kind in body if isinstance(kind, Repeat)]
            openings = [line.items[0] for line in lines if isinstance(line, InputLine)]
            opening = "".join(self._peek()[:1])
            if opening not in openings:
                raise self._misfit(f"expected {' or '.join(map(quoted, openings))}, found {quoted(opening)}")
            self._note(repeat.kind, openings.index(opening))
            body = [lines[openings.index(opening)]]
        self._read(body)
        self._idle_turns += self._at == start
        if self._idle_turns > _MOST_IDLE_TURNS:
            raise self._misfit("a repeat goes on without reading a line")

    def _read_line(self, line: InputLine) -> None:
        tokens, used = self._peek(), 0
        for item in line.items:
            if isinstance(item, Array):
                width = len(item.fields)
                if item.is_open:
                    self._note(item.axis.count.fields[0], (len(tokens) - used) // width)
                end = used + width * self._count(item.axis)
                for place, field in enumerate(item.fields):
                    self._take(field, tokens[used + place : end : width])
                used = end
            elif isinstance(item, Field):
                self._take(item, tokens[used : used + 1])
                used += 1
            elif item and tokens[used : used + 1] != [item]:
                raise self._misfit(f"expected {quoted(item)}, found {quoted(''.join(tokens[used : used + 1]))}")
            else:
                used += bool(item)
            if used > len(tokens):
                break
        if used > len(tokens) and self._at >= self._end:
            raise self._misfit(f"the input ends where {quoted(line.text)} should stand")
        if not used and tokens and isinstance(line.items[0], Array):
            return  # the line of an empty array may be left out
        if used != len(tokens):
            amount = "few" if used > len(tokens) else "many"
            raise self._misfit(f"too {amount} tokens for {quoted(line.text)}: {len(tokens):,}")
        self._at += self._at < len(self._lines)

    def _take(self, field: Field, tokens: list[str]) -> None:
        if field.is_count:
            for token in tokens:
                if not _INTEGER.fullmatch(token):
                    raise self._misfit(f"{field.name} is {quoted(token)}, not an integer")
                self._note(field, int(token))
            return
        self._tokens[field] += tokens
        if field.length and tokens:
            self._tokens[field.length] += map(len, tokens)
            self._latest[field.length.name] = [len(tokens[-1])]
