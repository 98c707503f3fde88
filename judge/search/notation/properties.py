"""Rules for a whole array or repeat, such as "sorted" or "a tree".

Each is a function from the rows to the rows as they should be, with None for one that must go. The rule holds where
that changes nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from itertools import accumulate
from math import isqrt
from random import Random
from typing import Any

from judge.search.notation.conditions import Bounds, InputRule
from judge.search.notation.values import Axis, Column, Field, Values, split_like

Mend = Callable[[Column, range], Column]  # given the rows, and the values that their bounds allow


class Property(InputRule):
    """It holds for the rows under each row of `scope`. With several fields, a row is a tuple.

    `better` mends in place of `test`, where that only points at the fault.
    """

    def __init__(
        self, text: str, name: str, fields: Sequence[Field], scope: Axis, test: Mend, better: Mend | None = None
    ) -> None:
        super().__init__(text, tuple(fields), fields[0].axis)
        self.name, self.scope, self._test, self._better = name, scope, test, better or test

    def groups(self, values: Values, bounds: Bounds) -> list[tuple[Column, range]]:
        columns = [values[field.name] for field in self.fields]
        rows = columns[0] if len(columns) == 1 else list(zip(*columns))
        sides = [bounds.of(values, field, self.scope) for field in self.fields]
        lows, highs = map(min, zip(*(low for low, _ in sides))), map(max, zip(*(high for _, high in sides)))
        spans = values.spans(self.axis, self.scope)
        return [(rows[start:end], range(low, high + 1)) for (start, end), low, high in zip(spans, lows, highs)]

    def put(self, values: Values, groups: Sequence[Column]) -> None:
        rows = [row for group in groups for row in group]
        for place, field in enumerate(self.fields):
            values.put(field, [row[place] for row in rows] if self.fields[1:] else rows)

    def faults(self, values: Values, bounds: Bounds) -> list[int]:
        """A fault that lies in no row, as where edges are missing, is laid on the last. It is -1 if there is none."""
        faults, start = [], 0
        for rows, allowed in self.groups(values, bounds):
            if (mended := self._test(rows, allowed)) != rows:
                wrong = (at for at, (row, right) in enumerate(zip(rows, mended)) if row != right)
                faults.append(start + next(wrong, len(rows) - 1) if rows else -1)
            start += len(rows)
        return faults

    def mend(self, values: Values, bounds: Bounds, movable: Collection[Field]) -> Values:
        count = self.axis.own_count if self.scope is self.axis.parent else None
        groups, resized, is_whole = [], {}, True
        for place, (rows, allowed) in enumerate(self.groups(values, bounds)):
            groups.append(rows)
            if (tested := self._test(rows, allowed)) == rows:
                continue
            is_whole = False
            mended = tested if self._better is self._test else self._better(rows, allowed)
            kept = [at for at, row in enumerate(mended) if row is not None]
            if len(kept) == len(mended) == len(rows):
                groups[-1] = mended
            elif count and rows:
                resized[place] = [at % len(rows) for at in kept]
                groups[-1] = [mended[at] for at in kept]
        if is_whole:
            return values
        values = values.cut(count, resized) if count and resized else values.copy()
        if all(field in movable for field in self.fields):
            self.put(values, groups)
        return values


def size_of(allowed: range) -> int:
    """`len` fails on a range of more than 2^63."""
    return allowed.stop - allowed.start


def without_repeats(rows: Column, allowed: range) -> Column:
    if len(set(rows)) == len(rows):
        return rows
    first: dict[Any, int] = {}
    return [row if first.setdefault(row, at) == at else None for at, row in enumerate(rows)]


def moved_apart(rows: Column, allowed: range) -> Column:
    """Numbers that differ, in the same order."""
    if len(rows) > size_of(allowed) or not isinstance(rows[0], int):
        return without_repeats(rows, allowed)
    spread, floor = list(rows), allowed.start
    for rank, at in enumerate(sorted(range(len(rows)), key=rows.__getitem__)):
        spread[at] = max(floor, min(rows[at], allowed.stop - len(rows) + rank))
        floor = spread[at] + 1
    return spread


def in_order(is_falling: bool) -> tuple[Mend, Mend]:
    return (
        lambda rows, _: list(accumulate(rows, min if is_falling else max)),
        lambda rows, _: sorted(rows, reverse=is_falling),
    )


def among(choices: Sequence[Any]) -> Mend:
    allowed = set(choices)
    return lambda rows, _: [row if row in allowed else choices[0] for row in rows]


def spelled_with(alphabet: str) -> Mend:
    letters = set(alphabet)

    def mend(words: Column, _: range) -> Column:
        if letters.issuperset("".join(words)):
            return words
        return ["".join(one if one in letters else alphabet[0] for one in word) for word in words]

    return mend


def with_one(letter: str, field: Field) -> Mend:
    def mend(words: Column, _: range) -> Column:
        text = "".join(words)
        if text.count(letter) == 1:
            return words
        cleared = text.replace(letter, "." if "." in field.alphabet else field.alphabet[0])
        free = [at for at, one in enumerate(cleared) if one in field.alphabet]  # other marks stay
        if not free or letter in field.alphabet:
            return [None]
        at = text.index(letter) if letter in text else Random(ascii(text)).choice(free)
        return split_like(cleared[:at] + letter + cleared[at + 1 :], list(map(len, words)))

    return mend


def balanced(words: Column, allowed: range) -> Column:
    return list(map(_balanced, words))


def _balanced(word: str) -> str | None:
    depth, brackets = 0, []
    for left, one in zip(range(len(word), 0, -1), word):
        brackets.append("(" if depth == 0 or (one == "(" and depth < left - 1) else ")")
        depth += 1 if brackets[-1] == "(" else -1
    return None if depth else "".join(brackets)


def mirrored(is_text: bool, has_zeros: bool) -> Mend:
    def mend(rows: Column, _: range) -> Column:
        cells = list("".join(rows)) if is_text else rows
        side = isqrt(len(cells))
        if side * side != len(cells) or (is_text and set(map(len, rows)) - {side}):
            return [None]
        cells = [cells[min(row, column) * side + max(row, column)] for row in range(side) for column in range(side)]
        if has_zeros:
            cells[:: side + 1] = ["0" if is_text else 0] * side
        return split_like("".join(cells), [side] * side) if is_text else cells

    return mend
