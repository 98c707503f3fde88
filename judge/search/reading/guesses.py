"""The common rules that some examples suggest. Many are proposed, and those that an example breaks are dropped."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from string import ascii_lowercase, ascii_uppercase, digits
from typing import NamedTuple

from judge.search.reading.sketch import (
    CHANCE,
    GUESSED,
    Layout,
    SketchClause,
    SketchField,
    Topic,
    counts_of,
    lines_of,
    topics,
)

Tokens = Mapping[str, Sequence[str]]  # what each field holds in the examples

_PLENTY = 30  # with this many values seen, a pattern is hardly a coincidence
_FAMILIES = {"a-z": ascii_lowercase, "A-Z": ascii_uppercase, "0-9": digits}
_DIFFER = (
    r"(?<!two )(?:distinct|differ)|unique|[Nn]o two|than once|most once?|twice|same (?:point|position|cell|loc|coord)"
)


class Spread(NamedTuple):
    """The values of a field of numbers in the examples, or the lengths of a string."""

    low: int
    high: int
    amount: int

    @property
    def is_filled(self) -> bool:
        """Whether so many values lie between its ends that they would have passed them if they could."""
        return self.low < self.high < 10 and self.amount >= 4 * (self.high - self.low + 1)


class _Structure(NamedTuple):
    rule: str  # of the fields {0} and {1}
    aspects: str  # what it settles, so that no weaker rule follows it
    cue: str = "(?!)"  # the words of a statement that hint at it
    plenty: int = _PLENTY
    is_rare: bool = False  # then it is not guessed from less than plenty


# Each table has the strongest rules first.
_OF_PAIRS = (
    _Structure("graph {0} {1}: simple", "repeats loops", r"simple|multi\w*[- ]edge|one \w+ between"),
    _Structure("graph {0} {1}: no loops", "loops", r"loop|(?:two different|two distinct|another) \w+|itself"),
    _Structure("graph {0} {1}: connected", "connected", r"connected|reach|(?<!between )any two|any other"),
    _Structure("graph {0} {1}: reaches last", "reach"),
    _Structure("graph {0} {1}: acyclic", "acyclic", r"acyclic|no (?:directed )?cycles"),
    _Structure("polygon {0} {1}", "repeats limit", "polygon", is_rare=True),
    _Structure("distinct {0} {1}", "repeats", _DIFFER),
    _Structure("{0} != {1}", "loops {0}"),
)
_OF_RANGES = (_Structure("{0} < {1}", "{0}"), _Structure("{0} <= {1}", "{0}"))
_OF_LISTS = (
    _Structure("permutation {0}", "repeats low high", "permutation", plenty=8),
    _Structure("distinct {0}", "repeats", _DIFFER),
    _Structure("sorted {0}", "order", "sorted|increasing|ascending|decreasing", plenty=8),
    _Structure("sum {0} = {1}", "total", plenty=8),
    _Structure("parents {0}", "tree", r"parents?\b|boss", plenty=8),
)
_TREE = _Structure("graph {0} {1}: tree", "repeats loops connected reach acyclic", "", plenty=0)


def kind_of(field: SketchField, tokens: Sequence[str], is_word: bool) -> Iterator[SketchClause]:
    """What a field holds, unless it is integers."""
    name, choices, letters = field.name, sorted(set(tokens)), set("".join(tokens))
    if not is_word:
        if places := max((len(token.partition(".")[2]) for token in choices), default=0):
            yield SketchClause(name, f"{name}: {places} decimals", GUESSED)
    elif field.length is None and len(choices) <= 6 and len(tokens) >= 3 * len(choices) > 0:
        yield SketchClause(name, f"{name} in {' '.join(map(json.dumps, choices))}", GUESSED, topics(name, "choices"))
    else:
        # A few letters that come again and again are the alphabet. Otherwise it is all of their family.
        is_closed = len(letters) <= 4 and (sum(map(len, tokens)) >= 3 * len(letters) or letters <= set("01"))
        families = [label for label, family in _FAMILIES.items() if letters & set(family) and not is_closed]
        others = "".join(sorted(letters.difference(*map(_FAMILIES.__getitem__, families))))
        alphabet = " ".join([*families, json.dumps(others)] if others else families)
        yield SketchClause(name, f"{name}: letters {alphabet or 'a-z'}", GUESSED)


def limits_of(layout: Layout, spreads: Mapping[str, Spread]) -> Iterator[SketchClause]:
    """For each field that may name one of n things, such as nodes or places, the likeliest n first."""
    counts = counts_of(layout)
    singles: list[str] = []
    for line, rows in lines_of(layout):
        numbers = [field for field in line.fields if field.name in spreads]
        singles += (field.name for field in numbers if not rows and field.width is None and field.name != "t")
        names = [field.name for field in numbers if field.name not in counts]
        pair = [names[:2]] if rows and len(names) > 1 and 5 * spreads[names[0]].high > spreads[names[1]].high else []
        for count, group in product(singles, [*pair, *([name] for name in names)]):
            lows, highs, amounts = zip(*map(spreads.__getitem__, group))
            is_sure = len(group) > 1 or bool(line.tag) or (amounts[0] >= _PLENTY and bool(rows or numbers[0].width))
            is_near = max(highs) >= spreads[count].high * (0.3 if len(group) > 1 or line.tag else 0.6)
            is_size = (count in counts or len(group) > 1) and count not in group and not (pair and count == rows)
            if is_near and is_size:
                listed, aspects = ", ".join(group), ("limit", "low", "high") if is_sure else ("limit",)
                settled = frozenset(product(group, aspects))
                for sign in ("<", "<=") if 0 in lows else ("<=",):
                    text = f"{0 if 0 in lows else 1} <= {listed} {sign} {count}"
                    yield SketchClause(group[0], text, GUESSED if is_sure else CHANCE, settled)


def bounds_of(layout: Layout, spreads: Mapping[str, Spread], known: set[Topic]) -> Iterator[SketchClause]:
    """The ends of each range that nothing else gives: about what the examples show."""
    heights = {rows for _, rows in lines_of(layout)}
    for term, spread in spreads.items():
        name, parts = term.removeprefix("len "), [term]
        if (term, "low") not in known:
            least = min(spread.low, 2 if f"{term} - 1" in heights else 1)
            parts.insert(0, f"-{_round_up(-least)}" if least < 0 else str(least))
        if (term, "high") not in known and term != "t":  # a search puts many cases in a file
            parts.append(str(spread.high) if spread.is_filled else _round_up(spread.high))
        if len(parts) > 1 and (name, "choices") not in known:
            yield SketchClause(name, " <= ".join(parts), GUESSED)


def _round_up(number: int) -> str:
    """The next power of ten, from 10 on."""
    zeros = len(str(max(number, 2) - 1))
    return f"1e{zeros}" if zeros > 3 else str(10**zeros)


def structures_of(layout: Layout, tokens: Tokens, cues: str | None) -> Iterator[SketchClause]:
    """With a statement, `cues` is what it says beyond its rules, and only what that hints at is guessed."""
    for name, operands, (rule, aspects, cue, plenty, is_rare) in _structures(layout, tokens):
        text, about = rule.format(*operands), topics(name, *aspects.format(*operands).split())
        is_likely = len(tokens[name]) >= plenty if cues is None else re.search(cue, cues)
        if is_likely:
            yield SketchClause(name, text, GUESSED, about)
        elif cues is None and not is_rare:
            yield SketchClause(name, text, CHANCE, about - topics(name, "low", "high"))


def _structures(layout: Layout, tokens: Tokens) -> Iterator[tuple[str, Sequence[str], _Structure]]:
    counts = counts_of(layout)
    for line, rows in lines_of(layout):
        names = [field.name for field in line.fields if field.name not in counts]
        for pair in combinations(names[:5], 2) if rows else ():
            first, second = (len("".join(tokens[name])) for name in pair)
            if abs(first - second) < len(tokens[pair[0]]):  # with as many digits, they are of one sort
                yield from ((pair[1], pair, structure) for structure in _OF_RANGES)
        if rows and len(names) > 1 and not line.tag:
            tree = [_TREE] if rows.endswith("- 1") else []
            yield from ((names[1], names, structure) for structure in (*tree, *_OF_PAIRS))
        for name, _, width, length, *_ in line.fields:
            if length and rows:
                for letter in sorted(set(ascii_uppercase).intersection("".join(tokens[name]))):
                    yield name, [name], _Structure(f'once "{letter}" in all {{0}}', letter, "exactly one|start", 3)
            elif len(tokens[name]) > 2 and name in names and (width or (rows and len(names) == 1)):
                for structure, single in product(_OF_LISTS, list(tokens)[:2]):
                    yield name, [name, single], structure
