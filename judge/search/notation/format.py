"""A format: a layout and the rules that its values keep."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from judge.search.notation.conditions import USUAL_VALUE, Bounds, Condition, InputRule
from judge.search.notation.layout import InputLine, Layout, LayoutReader, Misfit, Repeat, quoted, write
from judge.search.notation.properties import Property
from judge.search.notation.values import ROOT, Axis, Field, TooLarge, Values
from judge.text import clip

_ROUNDS = 10  # one mend can undo another
_PATIENT_ROUNDS = 3  # after these, rows that are still at fault are dropped
_NAMES_OF_CASES = ("t", "T", "tests", "cases")


class Clause(NamedTuple):
    text: str
    rules: Sequence[InputRule]
    without_them: str = ""  # what must still be said


class WrittenLine(NamedTuple):
    head: str  # all before the bar, with its indent
    clauses: Sequence[Clause]
    comment: str


@dataclass(frozen=True, eq=False)
class InputFormat:
    layout: Layout
    fields: tuple[Field, ...]  # in the order in which they are made
    rules: tuple[InputRule, ...]
    implied: tuple[InputRule, ...]  # by the layout, as that no count is negative
    lines: tuple[WrittenLine, ...]
    is_stated: bool
    reach: int = USUAL_VALUE  # how far a value without a bound is made

    def text(self) -> str:
        kept = set(self.rules)
        rows = [(head, "; ".join(_remaining(clauses, kept)), comment) for head, clauses, comment in self.lines]
        width = max((len(head) for head, rules, _ in rows if rules), default=0)
        texts = []
        for (head, rules, comment), line in zip(rows, self.lines):
            if rules:
                texts.append(f"{head:<{width}} | {rules}  {comment}")
            elif head.strip() or not line.clauses:
                texts.append(f"{head}  {comment}" if head.strip() else head + comment)
        return "\n".join(map(str.rstrip, texts)).rstrip() + "\n"

    def without(self, rules: Iterable[InputRule]) -> InputFormat:
        gone = set(rules)
        return replace(self, rules=tuple(rule for rule in self.rules if rule not in gone)) if gone else self

    def stated(self) -> InputFormat:
        return self.without(rule for rule in self.rules if rule.trust != "stated")

    @cached_property
    def all_rules(self) -> list[InputRule]:
        """Comparisons come first, since a property takes its values to be within their bounds."""
        return sorted([*self.rules, *self.implied], key=lambda rule: isinstance(rule, Property))

    @cached_property
    def bounds(self) -> Bounds:
        return Bounds(self.all_rules, self.reach)

    def properties(self, *names: str) -> list[Property]:
        return [rule for rule in self.rules if isinstance(rule, Property) and rule.name in names]

    @cached_property
    def sizes(self) -> list[Field]:
        """The fields that make an input large: counts, and numbers of nodes."""
        ends = [field for graph in self.properties("graph") for field in graph.fields]
        limits = [one for end in ends for one in self.bounds.limits(end, True) if one.axis is not end.axis]
        nodes = {field for limit in limits for field in limit.fields}
        counts = (field for field in self.fields if field.follows is field and not field.choices)
        return [field for field in counts if field.is_count or field in nodes]

    @cached_property
    def movable(self) -> list[Field]:
        """The fields whose values can change while all else stays in place."""
        return [field for field in self.fields if not field.is_count]

    @cached_property
    def case_axis(self) -> Axis:
        """Each of its rows is a problem of its own. It is the root where a file holds one."""
        *opening, repeat = self.layout
        if not isinstance(repeat, Repeat) or repeat.kind or not (count := repeat.axis.own_count):
            return ROOT
        if repeat.is_open:
            lines = (part for part in repeat.body if isinstance(part, InputLine))
            has_count = any(isinstance(item, Field) and item.is_count for line in lines for item in line.items)
            return repeat.axis if has_count and not opening else ROOT
        is_alone = [isinstance(part, InputLine) and part.items for part in opening] == [(count,)]
        return repeat.axis if is_alone and count.name in _NAMES_OF_CASES else ROOT

    @property
    def has_cases(self) -> bool:
        return self.case_axis is not ROOT

    def read(self, data: bytes) -> Values | None:
        """None if it has another layout. Rules play no part in this."""
        try:
            return LayoutReader(self.layout, self.fields, data).read()
        except Misfit:
            return None

    def write(self, values: Values) -> bytes:
        return write(self.layout, values)

    def written(self, values: Values | None) -> bytes | None:
        """The text of values that were made up, or None if there is none that would be read back as them."""
        with suppress(TooLarge):
            if values is not None:
                data = self.write(values)
                # A row may look like the line that closes its repeat.
                return data if not _has_open_repeat(self.layout) or self.read(data) == values else None
        return None

    def finished(self, values: Values | None) -> bytes | None:
        return self.written(self.repaired(values))

    def broken(self, data: bytes | Values) -> list[InputRule] | None:
        """None if it has another layout."""
        values = self.read(data) if isinstance(data, bytes) else data
        return None if values is None else [rule for rule in self.rules if rule.faults(values, self.bounds)]

    def check(self, data: bytes, exact: bool = False) -> str | None:
        """The first fault of an input, with its line. With `exact`, stray or missing white space is one."""
        try:
            self.validated(data, exact)
        except Misfit as misfit:
            return str(misfit)
        return None

    def validated(self, data: bytes, exact: bool = False) -> Values:
        """Raises Misfit with what `check` would say."""
        reader = LayoutReader(self.layout, self.fields, data)
        values = reader.read()
        for rule in self.all_rules:
            if rule.text and (rows := rule.faults(values, self.bounds)):
                raise Misfit(_fault(rule, rows[0], values, reader))
        if exact and data != (tidy := self.write(values)):
            spacings = (re.sub(rb"\S+", b"x", text).splitlines(keepends=True) for text in (data, tidy))
            for number, (found, wanted) in enumerate(zip_longest(*spacings), 1):
                if found != wanted:
                    raise Misfit(f"line {number}: stray or missing white space")
        return values

    def repaired(self, values: Values | None) -> Values | None:
        """The values changed to keep every rule, or None if that did not work."""
        with suppress(TooLarge):
            for attempt in range(_ROUNDS):
                if values is None:
                    break
                before, culprits = values, []
                for rule in self.all_rules:
                    if (mended := rule.mend(values, self.bounds, self.movable)) is not values:
                        culprits.append(rule)
                    values = mended
                if not culprits:
                    return values
                if attempt >= _PATIENT_ROUNDS or values == before:
                    values = self._pruned(values, culprits)
        return None

    def _pruned(self, values: Values, rules: Sequence[InputRule]) -> Values | None:
        """Without the rows that break these rules or, where a row cannot go alone, the row that holds it."""
        for rule in rules:
            axis, rows = rule.axis, set(rule.faults(values, self.bounds))
            if isinstance(rule, Property) and -1 in rows:
                spans = enumerate(values.spans(axis, rule.scope))
                axis, rows = rule.scope, {row for row, (start, end) in spans if start == end}
            while rows and not axis.own_count:
                if axis is ROOT:
                    return None
                owners = values.owners(axis, axis.parent)
                axis, rows = axis.parent, {owners[row] for row in rows}
            if rows and axis.own_count:
                values = without_rows(values, axis, rows)
        return values

    @cached_property
    def pointers(self) -> dict[Field, dict[Field, int]]:
        """For each number of things, the fields that name its members, each with the number of the first."""
        found: dict[Field, dict[Field, int]] = defaultdict(dict)
        for field in self.movable:
            for count, first in () if field.decimals else self.bounds.named_by(field, self.sizes):
                found[count][field] = first
        return found


def without_rows(values: Values, axis: Axis, rows: set[int]) -> Values:
    """The axis must have a count of its own."""
    spans = enumerate(values.spans(axis, axis.parent))
    kept = {owner: [row - start for row in range(start, end) if row not in rows] for owner, (start, end) in spans}
    return values.cut(axis.count.fields[0], kept)


def _has_open_repeat(layout: Layout) -> bool:
    return any(part.is_open or _has_open_repeat(part.body) for part in layout if isinstance(part, Repeat))


def _remaining(clauses: Sequence[Clause], kept: set[InputRule]) -> Iterable[str]:
    for clause in clauses:
        if kept.issuperset(clause.rules):
            yield clause.text
        else:
            yield from (rule.text for rule in clause.rules if rule in kept)
            yield from filter(None, [clause.without_them])


def _fault(rule: InputRule, row: int, values: Values, reader: LayoutReader) -> str:
    facts = []
    for text, term in rule.shown if isinstance(rule, Condition) else ():
        value = values.along(term, rule.axis)[row]
        with suppress(ValueError):  # it has thousands of digits
            if isinstance(value, Fraction):
                value = Decimal(value.numerator) / value.denominator
            facts.append(f"{text} = {quoted(value) if term.is_text else clip(str(value), 60)}")
    field = rule.fields[-1]  # the fault shows once its last value is read
    if field.axis is not rule.axis and rule.axis in field.axis.lineage:
        row = values.spans(field.axis, rule.axis)[row][1] - 1
    elif field.axis in rule.axis.lineage[:-1]:
        row = values.owners(rule.axis, field.axis)[row]
    blame = f'{" and ".join(facts) or "this"} breaks "{rule.text}" (line {rule.line} of the format)'
    return f"line {reader.line_of(field, row)}: {blame}"
