"""Learning the readings of some example inputs."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice, takewhile

from judge.search.inputs import infer
from judge.search.inputs.format import Format
from judge.search.inputs.layout import Case, Layout
from judge.search.inputs.parts import Cursor, Line, Part, Queries, Rows
from judge.search.inputs.rules import CATALOGUE
from judge.search.inputs.rules.base import PLENTY, Observed, Rule
from judge.search.inputs.rules.graphs import Graph
from judge.search.inputs.rules.ranges import AtLeast, AtMost, Sum
from judge.search.inputs.rules.sequences import Distinct, Permutation
from judge.search.inputs.rules.trees import Parents, Tree

# How many layouts are weighed, and how much more than the best they may cost. Large examples are
# slow to read, and leave less doubt.
_MOST_LAYOUTS, _MARGIN = 16, 3.0
_LARGE_BYTES, _MOST_LARGE_LAYOUTS, _LARGE_MARGIN = 200_000, 2, 0.9


def learn(examples: Sequence[bytes], deadline: float = float("inf")) -> list[Format]:
    """The formats that fit all the examples, the likeliest first; none if no layout fits.

    Every example keeps every rule of every reading. `deadline` is a time of `time.monotonic`.
    """
    cursors = [Cursor.over(example) for example in dict.fromkeys(examples) if example.strip()]
    if not cursors:
        return []
    is_large = sum(map(len, examples)) > _LARGE_BYTES
    most, margin = (_MOST_LARGE_LAYOUTS, _LARGE_MARGIN) if is_large else (_MOST_LAYOUTS, _MARGIN)
    readings = []
    for cost, (layout, inputs) in islice(infer.layouts(cursors, margin, deadline), most):
        cases = list(chain.from_iterable(inputs))
        if format := learn_rules(layout, cases, deadline):
            readings.append((cost + _surprise(format, cases), format))
    readings.sort(key=lambda reading: reading[0])
    return [format for cost, format in readings if cost <= readings[0][0] + _MARGIN]


def plain_lines(examples: Sequence[bytes]) -> Format:
    """The format that fits any text: lines of tokens, with no counts."""
    fitted = infer.fit(infer.PLAIN_LINES, [Cursor.over(example) for example in examples])
    assert fitted
    layout, inputs = fitted
    observed = Observed(layout, list(chain.from_iterable(inputs)))
    return Format(layout, tuple(AtLeast.propose(observed)))


def learn_rules(layout: Layout, cases: Sequence[Case], deadline: float) -> Format | None:
    """The layout with every rule that all the cases keep, or None if time ran out."""
    observed = Observed(layout, cases)
    for kind in CATALOGUE:
        for rule in kind.propose(observed):
            if time.monotonic() > deadline:
                return None
            if all(map(rule.holds, cases)):
                observed.rules.append(rule)
    totals = {rule.total for rule in observed.found(Sum)}
    needless = [rule for rule in observed.found(AtMost) if rule.name in totals]
    return Format(layout, tuple(observed.rules)).without(needless)


def _surprise(format: Format, cases: Sequence[Case]) -> float:
    """What the values add to a layout's cost: a reading that explains its numbers is likelier."""
    layout = format.layout
    explained = {*format.sizes, *(rule.total for rule in format.rules if isinstance(rule, Sum))}
    return (
        len(set(layout.singles) - explained)
        + sum(_surprise_at_rule(rule, layout, cases) for rule in format.rules)
        + sum(_surprise_at_part(part, cases) for part in layout.parts)
        + sum(2 for name in layout.part_of if _mixes_numbers_and_words(name, layout, cases))
        + _MARGIN * _takes_a_command_for_a_header(layout, cases[0])
    )


def _surprise_at_rule(rule: Rule, layout: Layout, cases: Sequence[Case]) -> float:
    if isinstance(rule, Tree | Parents | Permutation):
        return -0.5
    if isinstance(rule, Graph):  # nodes are counted before edges
        edges = layout.part_of[rule.name].length.count
        return 0.2 if edges in takewhile(rule.count.__ne__, layout.singles) else -0.2
    if isinstance(rule, Distinct) and rule.name not in layout.numbers:
        return -any(len(case[rule.name]) > 3 for case in cases)  # a set of words, and not so many cases
    return 0


def _surprise_at_part(part: Part, cases: Sequence[Case]) -> float:
    if isinstance(part, Queries):
        kinds = Counter(kind for case in cases for kind in case[part.names[0]])
        seen_once = sum(times == 1 for times in kinds.values())
        return 0.8 * max(0, seen_once - 1) * str.isdecimal(min(kinds))
    if type(part) is Rows and len(part.names) > 1:
        # Many rows that open with only a few numbers are queries of several kinds.
        firsts, seconds = ([value for case in cases for value in case[name]] for name in part.names[:2])
        return 1.5 * (len(firsts) >= PLENTY and 1 < len(set(firsts)) <= 4 < len(set(seconds)))
    return 0


def _mixes_numbers_and_words(name: str, layout: Layout, cases: Sequence[Case]) -> bool:
    if name in layout.numbers or layout.part_of[name].joined:
        return False
    words = (word for case in cases[:PLENTY] for word in case[name][:PLENTY])
    return len({word.lstrip("-")[:1].isdecimal() for word in words}) > 1


def _takes_a_command_for_a_header(layout: Layout, case: Case) -> bool:
    """As where "push 4" happens to stand above four lines, among them another push."""
    kinds = {kind for part in layout.parts if isinstance(part, Queries) for kind, _ in part.kinds}
    first_words = (case[part.names[0]][0] for part in layout.parts if isinstance(part, Line) and part.names)
    return any(word in kinds and not word.isdecimal() for word in first_words)
