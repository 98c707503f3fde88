"""The formats that fit some examples, with the names and the rules of a statement if there is one."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from judge.search.notation.format import InputFormat
from judge.search.notation.parser import FormatError, parse
from judge.search.reading import guesses
from judge.search.reading.constraints import Sentence, constraints_of
from judge.search.reading.described import aligned, described, with_spare_symbols
from judge.search.reading.formulas import Names
from judge.search.reading.layouts import layouts
from judge.search.reading.plain import Statement
from judge.search.reading.sketch import (
    CHANCE,
    Layout,
    SketchClause,
    Topic,
    counts_of,
    fields_of,
    lines_of,
    named,
    text_of,
    topics,
)
from judge.text import clip, escape

# How many layouts are weighed, and how much more than the best they may cost. Large examples are
# slow to read, and leave less doubt.
_MOST_LAYOUTS, _MARGIN = 12, 3.0
_LARGE_BYTES, _MOST_LARGE_LAYOUTS = 50_000, 2
_SENSELESS = 15  # a layout that costs more fits the examples only as it would fit any text
# With this first line, a saved format vouches for no input until a person has read it.
_UNCHECKED = "# guessed: read from the {}; check it, then delete this line\n"
_NUMBER = re.compile(r"(?!-0$)-?(?:0|[1-9][0-9]{0,300})(?:\.[0-9]{1,99})?")


class FittingFormat(NamedTuple):
    cost: float  # low for a likely one
    format: InputFormat
    notes: tuple[str, ...]


def readings_of(
    examples: Sequence[bytes], statement: Statement | None = None, deadline: float = float("inf")
) -> list[FittingFormat]:
    """The likeliest first, and none if no layout explains the examples. Every example keeps every rule."""
    examples = [data for data in dict.fromkeys(examples) if data.strip()]
    found: list[FittingFormat] = []
    for cost, layout in _layouts(examples, statement, deadline) if examples else ():
        with suppress(FormatError):  # past the limits of the notation
            found.append(_reading(cost, layout, examples, statement))
    found.sort(key=lambda reading: reading.cost)
    return [
        reading for reading in found if reading.cost <= min(found[0].cost + _MARGIN, _SENSELESS + 3 * bool(statement))
    ]


def guess(examples: Sequence[bytes], deadline: float = float("inf")) -> list[InputFormat]:
    return [reading.format for reading in readings_of(examples, deadline=deadline)]


def _layouts(examples: Sequence[bytes], statement: Statement | None, deadline: float) -> list[tuple[float, Layout]]:
    def fits(layout: Layout) -> bool:
        with suppress(KeyError, FormatError):  # a size that nothing gives, or past the limits of the notation
            return bool(_tokens(named(layout), examples))
        return False

    most = _MOST_LARGE_LAYOUTS if sum(map(len, examples)) > _LARGE_BYTES else _MOST_LAYOUTS
    if statement is None:
        return layouts(examples, fits, _MARGIN if most == _MOST_LAYOUTS else 0.5, deadline)[:most]
    told = described(statement)
    if fits(told):
        return [(0, named(told))]
    found = [aligned(cost, layout, told) for cost, layout in layouts(examples, fits, 1.5 * _MARGIN, deadline)]
    # A statement names its kinds of query. Any other first words of lines are just words.
    text = statement.story + statement.input
    found = [one for one in found if all(line.tag in text for line, _ in lines_of(one[1]))]
    return sorted(found, key=lambda one: one[0])[: most // 2]


def _tokens(layout: Layout, examples: Sequence[bytes]) -> guesses.Tokens:
    """What each field holds; nothing if an example has another layout."""
    counts, fields = counts_of(layout), fields_of(layout)
    words = [SketchClause(one.name, f"{one.name}: letters any") for one in fields if one.name not in counts]
    format = parse(text_of(layout, [*words, *_lengths(layout)]))
    tokens: dict[str, list[str]] = {field.name: [] for field in fields}
    for data in examples:
        if (values := format.read(data)) is None or format.broken(data):
            return {}
        for name, seen in tokens.items():
            seen += map(str, values[name])
    return tokens


def _lengths(layout: Layout) -> list[SketchClause]:
    return [
        SketchClause(one.name, f"len {one.name} = {one.length}", settles=topics(f"len {one.name}", "low", "high"))
        for one in fields_of(layout)
        if one.length
    ]


def _reading(cost: float, layout: Layout, examples: Sequence[bytes], statement: Statement | None) -> FittingFormat:
    tokens = _tokens(layout, examples)
    said, cues = [], None
    if statement:
        layout = named(with_spare_symbols(layout, statement, _words(layout, tokens)))
        tokens = _tokens(layout, examples)
    words = _words(layout, tokens)
    if statement:
        reals = [name for name, seen in tokens.items() if name not in words and "." in "".join(seen)]
        said = constraints_of(statement, Names(layout, words, reals))
        hints = re.findall("permutation|acyclic|parent(?!h)|boss", statement.story + statement.input)
        cues = " ".join([*hints, *(one.text for one in said if one.may_hide_a_rule)])
    stated = [clause for one in said for clause in one.clauses]
    rules = _Rules(layout, examples)
    for field in fields_of(layout):
        rules.kept += guesses.kind_of(field, tokens[field.name], field.name in words)
    kinds = [clause for clause in stated if (clause.name, "kind") in clause.settles]
    rules.restate_kinds(kinds)
    rules.kept += _lengths(layout)
    rules.kept += rules.passing([clause for clause in stated if clause not in kinds])

    spreads = dict(_spread_of(name, seen or ["1"], name in words) for name, seen in tokens.items())
    rules.guess([clause for clause in guesses.limits_of(layout, spreads) if not statement or clause.trust != CHANCE])
    rules.guess(list(guesses.structures_of(layout, tokens, cues)))
    rules.kept += guesses.bounds_of(layout, spreads, rules.settled)

    notes = tuple(dict.fromkeys(_notes(said, rules)))
    text = _UNCHECKED.format("statement" if statement else "tests")
    text += text_of(layout, rules.kept) + "".join(f"# {note}\n" for note in notes[:40])
    return FittingFormat(cost + _surprise(layout, rules.kept) + len(rules.broken & set(stated)), parse(text), notes)


def _words(layout: Layout, tokens: guesses.Tokens) -> set[str]:
    fields = fields_of(layout)
    return {one.name for one in fields if one.length is not None or not all(map(_NUMBER.fullmatch, tokens[one.name]))}


def _spread_of(name: str, tokens: Sequence[str], is_word: bool) -> tuple[str, guesses.Spread]:
    values = [Decimal(len(token) if is_word else token) for token in set(tokens)]
    return f"len {name}" if is_word else name, guesses.Spread(floor(min(values)), ceil(max(values)), len(tokens))


class _Rules:
    """The clauses of a layout. Only those are kept that the notation can say and that no example breaks."""

    def __init__(self, layout: Layout, examples: Sequence[bytes]) -> None:
        self._layout, self._examples = layout, examples
        self.kept: list[SketchClause] = []
        self.broken: set[SketchClause] = set()

    @property
    def settled(self) -> set[Topic]:
        return {topic for clause in self.kept for topic in clause.settles}

    def passing(self, proposed: Sequence[SketchClause]) -> list[SketchClause]:
        if not (said := self._sayable([clause for clause in dict.fromkeys(proposed) if clause not in self.kept])):
            return []
        format = self._format_with(said)
        for data in self._examples:
            rules = format.broken(data)
            texts = {rule.clause for rule in rules or ()}
            self.broken.update(one for one in said if rules is None or " ".join(one.text.split()) in texts)
        # Asked again, since a graph falls with the bounds of its nodes.
        return self._sayable([clause for clause in said if clause not in self.broken])

    def _sayable(self, proposed: Sequence[SketchClause]) -> list[SketchClause]:
        said: list[SketchClause] = []
        for clause in proposed:
            with suppress(FormatError):
                self._format_with([*said, clause])
                said.append(clause)
        return said

    def _format_with(self, clauses: Sequence[SketchClause]) -> InputFormat:
        return parse(text_of(self._layout, [*self.kept, *clauses]))

    def restate_kinds(self, stated: Sequence[SketchClause]) -> None:
        """The first stated alphabet or list of choices that holds for a field takes the place of the guess."""
        for clause in stated:
            before = self.kept
            self.kept = [one for one in before if one.name != clause.name or not one.trust]
            self.kept = [*self.kept, clause] if self.passing([clause]) else before

    def guess(self, proposed: Sequence[SketchClause]) -> None:
        """Of the guesses on one topic, only the first that holds is kept."""
        for clause in self.passing([clause for clause in proposed if not clause.settles & self.settled]):
            if not clause.settles & self.settled:
                self.kept.append(clause)


def _notes(said: Sequence[Sentence], rules: _Rules) -> Iterator[str]:
    for sentence in said:
        lost = [clause for clause in sentence.clauses if clause not in rules.kept]
        yield from (escape(f"dropped, since a test breaks it: {clip(one.text)}") for one in lost if one in rules.broken)
        if not sentence.is_understood or not rules.broken.issuperset(lost):
            yield f"not understood: {clip(escape(sentence.text), 200)}"


def _surprise(layout: Layout, clauses: Sequence[SketchClause]) -> float:
    """What the rules add to a layout's cost: a reading that explains its single numbers is likelier."""
    limits = {clause.text.split()[-1] for clause in clauses if clause.trust != CHANCE}
    counts = counts_of(layout)
    singles = [
        one.name for line, rows in lines_of(layout) for one in line.fields if not rows and one.width is one.length
    ]
    has_edges_first = any(first in counts and second in limits - counts for first, second in pairwise(singles))
    return min(len(set(singles) - counts - limits), 2) + 0.4 * has_edges_first
