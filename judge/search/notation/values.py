"""The values of one input, and arithmetic on them, a whole column at a time."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, chain, repeat
from math import gcd, inf
from typing import Any

HUGE: int = 10**1000  # no number in a format is larger, and no power comes out larger
Column = list[Any]  # replaced and never changed, so that copies of an input's values can share it


class TooLarge(Exception):
    """The counts ask for more values than may be made."""


class Axis:
    """Under each row of `parent` there are `count` rows. The root has one row, and is its own parent."""

    count: Term

    def __init__(self, parent: Axis | None = None) -> None:
        self.parent: Axis = parent or self
        self.lineage: tuple[Axis, ...] = (*parent.lineage, self) if parent else (self,)

    @property
    def own_count(self) -> Field | None:
        """The count through which single rows can come and go."""
        is_own = self is not ROOT and self.count.axis is self.parent
        return self.count if is_own and isinstance(self.count, Field) else None


ROOT = Axis()


class Term:
    """Arithmetic that has one value for each row of its axis."""

    axis = ROOT
    fields: tuple[Field, ...] = ()
    is_text = False

    def of(self, values: Values) -> Column:
        raise NotImplementedError


class Constant(Term):
    def __init__(self, value: int | Fraction | str) -> None:
        self.value, self.is_text = value, isinstance(value, str)

    def of(self, values: Values) -> Column:
        return [self.value]


class Field(Term):
    """Decimals are kept as whole numbers of their last digit, so that they are made and shrunk like integers."""

    def __init__(self, name: str, axis: Axis) -> None:
        self.name, self.axis, self.fields = name, axis, (self,)
        self.place = 0  # among all fields, in the order of the text
        self.is_count = False
        self.decimals = 0
        self.choices: Sequence[Any] = ()
        self.alphabet = ""  # from which a word's letters are drawn
        self.length: Field | None = None  # of a word that is made of letters
        self.follows: Term = self  # for a word's length: what it must equal, as `w` in `len row = w`

    def of(self, values: Values) -> Column:
        if self.decimals:
            return list(map(Fraction, values[self.name], repeat(10**self.decimals)))
        return values[self.name]


def _divide(left: Any, right: Any) -> Any:
    if not right:
        return 0
    return left // right if isinstance(left, int) and isinstance(right, int) else left / right


def _power(base: Any, exponent: Any) -> Any:
    exact, times = Fraction(base), int(exponent)
    bits = max(abs(exact.numerator), exact.denominator).bit_length() - 1
    if bits * abs(times) > HUGE.bit_length():
        return HUGE if (abs(base) > 1) == (times > 0) else 0
    return base**times if times >= 0 else _divide(Fraction(1), exact**-times)


OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "%": lambda left, right: left % right if right else left,
    "^": _power,
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    "and": operator.and_,
    "or": operator.or_,
    "min": min,
    "max": max,
    "abs": abs,
    "len": len,
    "gcd": lambda left, right: gcd(int(left), int(right)),
}


class Operation(Term):
    def __init__(self, sign: str, *terms: Term) -> None:
        self.sign, self.terms = sign, terms
        self.axis = max((term.axis for term in terms), key=lambda axis: len(axis.lineage))
        self.fields = tuple(field for term in terms for field in term.fields)

    def of(self, values: Values) -> Column:
        return list(map(OPERATIONS[self.sign], *[values.along(term, self.axis) for term in self.terms]))


class Total(Term):
    def __init__(self, term: Term, axis: Axis) -> None:
        self.term, self.axis, self.fields = term, axis, term.fields

    def of(self, values: Values) -> Column:
        column = self.term.of(values)
        return [sum(column[start:end]) for start, end in values.spans(self.term.axis, self.axis)]


class Index(Term):
    def __init__(self, axis: Axis) -> None:
        self.axis = axis

    def of(self, values: Values) -> Column:
        return values.places(self.axis)


class Values(dict[str, Column]):
    """The column of each field, by its name. `most` limits the rows of any axis."""

    def __init__(self, fields: Sequence[Field], most: float = inf) -> None:
        self.fields, self.most = fields, most
        self._sizes: dict[Axis, list[int]] = {ROOT: [1]}

    def copy(self) -> Values:
        twin = Values(self.fields, self.most)
        twin.update(self)
        twin._sizes = self._sizes
        return twin

    def put(self, field: Field, column: Column) -> None:
        self[field.name] = column
        if field.length:
            self.put(field.length, list(map(len, column)))
        if field.is_count:
            self._sizes = {ROOT: [1]}

    def cells(self, field: Field) -> Column:
        """A new list of a field's values or, for words, of their letters."""
        return list("".join(self[field.name]) if field.length else self[field.name])

    def put_cells(self, field: Field, cells: Column) -> None:
        self.put(field, split_like("".join(cells), self[field.length.name]) if field.length else cells)

    def sizes(self, axis: Axis) -> list[int]:
        """How many rows the axis has under each row of its parent."""
        if axis not in self._sizes:
            sizes = [size if size > 0 else 0 for size in self.along(axis.count, axis.parent)]
            if sum(sizes) > self.most:
                raise TooLarge
            self._sizes[axis] = sizes
        return self._sizes[axis]

    def rows(self, axis: Axis) -> int:
        return sum(self.sizes(axis))

    def places(self, axis: Axis) -> list[int]:
        """Where each row stands in its array or repeat, from 1."""
        return [place for size in self.sizes(axis) for place in range(1, size + 1)]

    def along(self, term: Term, axis: Axis) -> Column:
        """The term's value at each row of its own axis, or of one below it."""
        return self.spread(term.of(self), term.axis, axis)

    def spread(self, column: Column, outer: Axis, axis: Axis) -> Column:
        if outer is not axis and len(column) == 1:
            return column * self.rows(axis)
        for step in axis.lineage[len(outer.lineage) :]:
            column = list(chain.from_iterable(map(repeat, column, self.sizes(step))))
        return column

    def owners(self, axis: Axis, outer: Axis) -> list[int]:
        """For each row of the axis, the row of `outer` that it is under."""
        return self.spread(list(range(self.rows(outer))), outer, axis)

    def spans(self, axis: Axis, outer: Axis) -> list[tuple[int, int]]:
        """For each row of `outer`, where the rows of the axis that are under it start and end."""
        edges: Sequence[int] = range(self.rows(outer) + 1)
        for step in axis.lineage[len(outer.lineage) :]:
            edges = pick(list(accumulate(self.sizes(step), initial=0)), edges)
        return list(zip(edges, edges[1:]))  # noqa: RUF007  (an exported validator runs on Python 3.9)

    def cut(self, count: Field, kept: Mapping[int, Sequence[int]], chosen: Mapping[Axis, list[int]] = {}) -> Values:
        """A copy in which, at these rows of a count, only these members remain of all that it counts.

        A member may be kept twice. `chosen` has the positions that stay of an axis where a rule knows better.
        """
        new, totals = self.copy(), self[count.name]
        new.put(count, [len(kept[row]) if row in kept else total for row, total in enumerate(totals)])
        staying: dict[Axis, Sequence[int]] = {}  # the old rows, for each axis that changes

        def positions(term: Term, axis: Axis, old_sizes: list[int]) -> Iterable[tuple[int, Sequence[int]]]:
            """Each old row of the axis that stays, with what stays of the things under it that the term counts."""
            rows = staying.get(axis, range(len(old_sizes)))
            owners = self.owners(axis, count.axis)
            for row, size in zip(rows, new.along(term, axis)):
                members = kept.get(owners[row]) if count in term.fields else None
                yield row, _positions(old_sizes[row], size, totals[owners[row]], members)

        for field in self.fields:
            for axis in field.axis.lineage[1:]:
                if axis not in staying and (axis.parent in staying or count in axis.count.fields):
                    starts = list(accumulate(self.sizes(axis), initial=0))
                    staying[axis] = [
                        starts[row] + at
                        for row, places in positions(axis.count, axis.parent, self.sizes(axis))
                        for at in (chosen.get(axis, places) if places != range(self.sizes(axis)[row]) else places)
                    ]
            column = self[field.name]
            if field.length and count in field.length.follows.fields:
                words = positions(field.length.follows, field.axis, self[field.length.name])
                new.put(field, ["".join(pick(column[row], places)) for row, places in words])
            elif field.axis in staying:
                new.put(field, pick(column, staying[field.axis]))
        return new


def _positions(old: int, new: int, total: int, kept: Sequence[int] | None) -> Sequence[int]:
    """What stays of `old` things that become `new`, when a count of `total` keeps these members."""
    if kept is not None:
        each = old // max(total, 1)
        if (old, new) == (total - 1, len(kept) - 1):  # the gaps between members, or all members but the first
            return [max(0, member - 1) for member in kept[1:]]
        if (old, new) == (total + 1, len(kept) + 1):
            return [0, *(member + 1 for member in kept)]
        if (old, new) == (each * total, each * len(kept)):
            return [member * each + step for member in kept for step in range(each)]
    if new > old:
        raise TooLarge
    return range(new)


def pick(column: Sequence[Any], positions: Iterable[int]) -> Column:
    return [column[position] for position in positions]


def split_like(text: str, lengths: Sequence[int]) -> list[str]:
    return [text[end - length : end] for length, end in zip(lengths, accumulate(lengths))]
