"""The common rules that some examples suggest. Many are proposed, and those that an example breaks are dropped."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase, ascii_uppercase, digits

from judge.search.reading.sketch import CHANCE, GUESSED, Clause, Field, Layout, Topic, counts_of, lines_of, topics

Tokens = Mapping[str, Sequence[str]]  # what each field holds in the examples
Ranges = Mapping[str, tuple[int, int]]  # of each field of numbers, and of `len s` for each string s

_PLENTY = 30  # with this many values seen, a pattern is hardly a coincidence
_FAMILIES = {"a-z": ascii_lowercase, "A-Z": ascii_uppercase, "0-9": digits}
_DIFFER = r"distinct|differ|unique|[Nn]o two|than once|most once?|twice|same (?:point|position|cell|loc|coord)"


def kind_of(field: Field, tokens: Sequence[str], is_word: bool) -> Iterator[Clause]:
    """What a field holds, unless it is integers."""
    name, choices, letters = field.name, sorted(set(tokens)), set("".join(tokens))
    if not is_word:
        if places := max((len(token.partition(".")[2]) for token in choices), default=0):
            yield Clause(name, f"{name}: {places} decimals", GUESSED)
    elif field.length is None and len(choices) <= 6 and len(tokens) >= 3 * len(choices) > 0:
        yield Clause(name, f"{name} in {' '.join(map(json.dumps, choices))}", GUESSED, topics(name, "choices"))
    else:
        # A few letters that come again and again are the alphabet. Otherwise it is all of their family.
        is_closed = len(letters) <= 4 and (sum(map(len, tokens)) >= 3 * len(letters) or letters <= set("01"))
        families = [label for label, family in _FAMILIES.items() if letters & set(family) and not is_closed]
        others = "".join(sorted(letters.difference(*map(_FAMILIES.__getitem__, families))))
        alphabet = " ".join([*families, json.dumps(others)] if others else families)
        yield Clause(name, f"{name}: letters {alphabet or 'a-z'}", GUESSED)


def limits_of(layout: Layout, ranges: Ranges) -> Iterator[Clause]:
    """For each field that may name one of n things, such as nodes or places, the likeliest n first."""
    counts = counts_of(layout)
    singles: list[str] = []
    for line, rows in lines_of(layout):
        names = [field.name for field in line.fields]
        singles += (one.name for one in line.fields if not rows and one.width is None and one.name in ranges)
        pair = [name for name in names[:2] if name in ranges and name not in counts]
        is_pair = rows and len(pair) == 2 and not line.tag
        for count in singles:
            groups = [pair] * bool(is_pair) + [[name] for name in names if name not in counts and name != count]
            for group in groups:
                first, last = group[0], group[-1]
                if f"len {first}" in ranges:
                    yield Clause(first, f"len {first} = {count}", GUESSED, topics(f"len {first}", "low", "high"))
                if first not in ranges or count == "t" or (count == rows and names[1:]):
                    continue
                low, high = min(ranges[first][0], ranges[last][0]), max(ranges[first][1], ranges[last][1])
                is_sure = bool(group[1:] or (line.tag and count in counts) or line.fields[0].width == f"{count} - 1")
                if low >= 0 and high >= ranges[count][1] * (0.3 if is_sure else 0.6) and (is_sure or count in counts):
                    listed = ", ".join(group)
                    text = f"1 <= {listed} <= {count}" if low else f"0 <= {listed} < {count}"
                    settled = topics(first, "low", "high", "limit") | topics(last, "low", "high", "limit")
                    yield Clause(first, text, *((GUESSED, settled) if is_sure else (CHANCE, topics(first, "limit"))))


def bounds_of(layout: Layout, ranges: Ranges, known: set[Topic]) -> Iterator[Clause]:
    """The ends of each range that nothing else gives: about what the examples show."""
    for term, (low, high) in ranges.items():
        parts = [term]
        if (term, "low") not in known:
            has_one_less = any(
                f"{term} - 1" in (rows, line.fields and line.fields[0].width) for line, rows in lines_of(layout)
            )
            parts.insert(0, f"-{_round_up(-low)}" if low < 0 else str(min(low, 1 + has_one_less)))
        if (term, "high") not in known:
            parts.append("1" if (low, high) == (0, 1) else _round_up(high))
        if parts[1:] and (term.removeprefix("len "), "choices") not in known:
            yield Clause(term.removeprefix("len "), " <= ".join(parts), GUESSED)


def _round_up(number: int) -> str:
    """The next power of ten, from 10 on."""
    zeros = len(str(max(number, 2) - 1))
    return f"1e{zeros}" if zeros > 3 else str(10**zeros)


def structures_of(layout: Layout, tokens: Tokens, cues: str | None) -> Iterator[Clause]:
    """With a statement, `cues` is what it says beyond its rules, and only what that hints at is guessed."""
    for rule, about, cue, is_likely in _structures(layout, tokens):
        name, _ = min(about)
        is_sure = is_likely or len(tokens[name]) >= _PLENTY or cues is not None
        if cues is None or re.search(cue, cues):
            yield Clause(
                name, rule, GUESSED if is_sure else CHANCE, about if is_sure else about - topics(name, "low", "high")
            )


def _structures(layout: Layout, tokens: Tokens) -> Iterator[tuple[str, frozenset[Topic], str, bool]]:
    """Rules, the strongest first, with what they settle, the words that hint at them and whether they are likely."""
    counts = counts_of(layout)
    for line, rows in lines_of(layout):
        names = [field.name for field in line.fields if field.name not in counts]
        if rows and names[1:] and not line.tag:
            u, v = names[:2]
            graph, repeats = f"graph {u} {v}", topics(v, "repeats")
            if rows.endswith("- 1"):
                yield f"{graph}: tree", topics(v, "repeats", "connected", "acyclic"), "", True
            yield f"{graph}: simple", repeats, r"simple|multi\w*[- ]edge|one \w+ between", False
            yield f"{graph}: no loops", repeats, r"loop|(?:two different|another) \w+|itself", False
            yield (
                f"{graph}: connected",
                topics(v, "connected"),
                r"connected|reach|(?<!between )any two|any other",
                False,
            )
            yield f"{graph}: acyclic", topics(v, "acyclic"), r"acyclic|no (?:directed )?cycles", False
            yield f"distinct {u} {v}", repeats, _DIFFER, False
        if rows and len(names) == 2:
            yield " <= ".join(names), topics(names[1], "acyclic"), "(?!)", False
        for name, _, width, length, *_ in line.fields:
            amount = len(tokens[name])
            if amount > 2 and name in names and (width or (rows and not line.fields[1:])):
                yield f"permutation {name}", topics(name, "repeats", "low", "high"), "permutation", amount > 3
                yield f"distinct {name}", topics(name, "repeats"), _DIFFER, False
                yield f"sorted {name}", topics(name, "order"), "sorted|increasing|ascending|decreasing", amount > 8
            if (width or rows).endswith("- 1") and not line.fields[1:]:
                yield f"parents {name}", topics(name, "tree"), "tree|parent|boss", True
            for letter, times in Counter("".join(tokens[name])).items() if length and rows else ():
                if letter in ascii_uppercase and 6 * times < sum(map(len, tokens[name])):
                    yield f'once "{letter}" in all {name}', topics(name, letter), "exactly one|start", True
