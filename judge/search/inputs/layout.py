"""Where the values of an input stand: the parts of a case, and the cases of a file."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any, Literal

from judge.search.inputs.parts import Cursor, Fields, Grid, Line, Lists, Misfit, Part

Repeat = Literal["once", "counted", "to the end", "to a closing line"]


@dataclass(frozen=True)
class Layout:
    parts: tuple[Part, ...]
    repeat: Repeat = "once"
    closing: str = ""  # the line that follows the last case, such as "0 0"
    numbers: frozenset[str] = frozenset()  # the fields that hold integers; the rest hold strings

    @cached_property
    def part_of(self) -> dict[str, Part]:
        """The part of every field that holds values, in the order of the text."""
        return {name: part for part in self.parts for table in part.tables for name in table}

    @cached_property
    def counts(self) -> list[str]:
        """The counts that give some part its length."""
        lengths = chain.from_iterable(part.lengths for part in self.parts)
        return list(dict.fromkeys(length.count for length in lengths if length.count))

    @cached_property
    def singles(self) -> list[str]:
        """The fields that hold one integer."""
        lines = (name for name, part in self.part_of.items() if isinstance(part, Line))
        return [name for name in lines if name in self.numbers]

    @property
    def is_vague(self) -> bool:
        """Whether some of it is just lines of tokens, which any text would fit."""
        return any(isinstance(part, Lists) and not part.counted for part in self.parts)

    def read(self, cursor: Cursor) -> list[Case]:
        """Raises Misfit unless the whole text has this layout."""
        cursor = cursor.moved_to(0)
        stated = cursor.tokens(1, 1)[0] if self.repeat == "counted" else ""
        closing = self.repeat == "to a closing line"
        if closing and (not cursor.left or cursor.lines[-1].split() != self.closing.split()):
            raise Misfit
        cases = [self._read_case(cursor)]
        while self.repeat != "once" and cursor.left > closing:
            start = cursor.at
            cases.append(self._read_case(cursor))
            if cursor.at == start or (stated.isdecimal() and len(cases) > float(stated)):
                raise Misfit
        if cursor.left != closing or stated not in ("", str(len(cases))):
            raise Misfit
        return cases

    def _read_case(self, cursor: Cursor) -> Case:
        case = Case(self)
        for part in self.parts:
            part.read(cursor, case)
        try:
            for name in self.numbers:
                case[name] = list(map(int, case[name]))
        except ValueError:
            raise Misfit from None
        return case

    def write(self, cases: Sequence[Case]) -> bytes:
        opening = [str(len(cases))] if self.repeat == "counted" else []
        body = chain.from_iterable(part.write(case) for case in cases for part in self.parts)
        closing = [self.closing] if self.closing else []
        return "\n".join(chain(opening, body, closing, [""])).encode(errors="surrogateescape")

    def describe(self) -> list[str]:
        lines = [part.describe() for part in self.parts]
        if self.repeat == "once":
            return lines
        opening = {
            "counted": "a line with the number of cases, and for each case",
            "to the end": "cases until the input ends, each with",
            "to a closing line": f'cases until the line "{self.closing}", each with',
        }
        return [opening[self.repeat], *(f"  {line}" for line in lines)]


class Case(dict[str, list[Any]]):
    """The fields of one case."""

    __slots__ = ("layout",)

    def __init__(self, layout: Layout, fields: Fields | None = None) -> None:
        super().__init__(fields or {})
        self.layout = layout

    def copy(self) -> Case:
        return Case(self.layout, self)

    def number(self, name: str) -> int:
        return int(self[name][0])

    def put(self, name: str, position: int, value: Any) -> None:
        self[name] = [*self[name][:position], value, *self[name][position + 1 :]]

    def keep(self, count: str, kept: Sequence[int], but: Collection[Part] = ()) -> None:
        """Keep these members of a count, in this order, in every part that it gives a length."""
        for part in self.layout.parts:
            if part not in but:
                part.cut(self, count, kept)
        self[count] = [len(kept)]

    def row_count(self, name: str) -> str:
        """The count through which rows of this field can come and go, or "" if there is none."""
        part = self.layout.part_of[name]
        plain = part.length.times == 1 and not part.length.plus
        return part.length.count if plain and not isinstance(part, Grid | Lists) else ""

    def drop_rows(self, name: str, positions: Collection[int]) -> None:
        """Drop the rows that hold these values of a field, if its rows can go."""
        if positions and (count := self.row_count(name)):
            rows = self.layout.part_of[name].rows_of(self, name)
            gone = {rows[position] for position in positions}
            self.keep(count, [row for row in range(self.number(count)) if row not in gone])
