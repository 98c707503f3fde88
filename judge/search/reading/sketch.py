"""A format while it is being worked out: its lines and repeats, the rules proposed for them, and its text."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

# A name as statements write it: n, a_i, x_1, S_{i,j}.
SYMBOL = r"[A-Za-z]+'?(?:_(?:\w|\{[^{}]*\}))?"
# In a sentence, a longer word is a name only if it has an index.
MENTIONED = r"(?<![\w'-])(?:[A-Za-z]+'?_(?:\w|\{[^{}]*\})|[A-Za-z]['\d]?)(?![\w'-])"
GUESSED, CHANCE = "guessed", "guessed, perhaps by chance"


class SketchField(NamedTuple):
    name: str
    symbol: str = ""  # as the statement writes it, with any running index as _i; empty if it has no name there
    width: str | None = None  # how many values it has on its line, if it is an array; empty for any number
    length: str | None = None  # how many letters it has, if it is a string; empty for any number
    first: int = 1  # the index of its first value
    sentence: str = ""  # the one that introduces it
    alias: str = ""  # the n of "a string of length n", where the input does not give n

    def __str__(self) -> str:
        return self.name if self.width is None else f"{self.name}[{self.width}]"


class SketchLine(NamedTuple):
    fields: tuple[SketchField, ...]
    tag: str = ""  # the token that opens this kind of query


class SketchRepeat(NamedTuple):
    times: str  # arithmetic, or "until ..."
    body: tuple[SketchLine | SketchRepeat, ...]

    @property
    def has_kinds(self) -> bool:
        return isinstance(self.body[0], SketchLine) and bool(self.body[0].tag)


Layout = tuple[SketchLine | SketchRepeat, ...]


Topic = tuple[str, str]  # a term, and what about it: its "low" or "high" bound, its "kind", its "repeats"...


class SketchClause(NamedTuple):
    """A rule in the notation. It stands on the line of the field `name`."""

    name: str
    text: str
    trust: str = ""  # empty if the statement says so
    settles: frozenset[Topic] = frozenset()  # what needs no guess once this holds


def topics(term: str, *aspects: str) -> frozenset[Topic]:
    return frozenset((term, aspect) for aspect in aspects)


def lines_of(layout: Layout, rows: str = "") -> Iterator[tuple[SketchLine, str]]:
    """Each line, with how many times it comes in a row. That is empty for a line that comes once in each case."""
    for node in layout:
        if isinstance(node, SketchRepeat):
            yield from lines_of(node.body, node.times if node.has_kinds or not node.body[1:] else "")
        else:
            yield node, rows


def fields_of(layout: Layout) -> list[SketchField]:
    return [field for line, _ in lines_of(layout) for field in line.fields]


def with_fields(
    layout: Layout, change: Callable[[SketchField], SketchField], size: Callable[[str], str] = str
) -> Layout:
    """With each field changed, and each repeat's count, in the order of the text."""
    return tuple(
        SketchRepeat(size(node.times), with_fields(node.body, change, size))
        if isinstance(node, SketchRepeat)
        else SketchLine(tuple(map(change, node.fields)), node.tag)
        for node in layout
    )


def counts_of(layout: Layout) -> set[str]:
    """The names on which some repeat, array or string depends for its size."""
    counts = set(re.findall(r"\w+", " ".join(field.width or field.length or "" for field in fields_of(layout))))
    for node in layout:
        if isinstance(node, SketchRepeat):
            counts.update(re.findall(r"\w+", node.times), counts_of(node.body))
    return counts


def symbol_of(written: str) -> str:
    written = re.sub(r"_\{i,(\d)\}", r"_\1", written)
    return re.sub(r"_(?:[ijk]|\{[ijk]{2}\}|\{[a-z],[a-z]\})$", "_i", written)


def base_of(symbol: str) -> str:
    return symbol.partition("_")[0]


def spelled(symbol: str) -> str:
    """A symbol as a name of the notation: a for a_i, and x1 for x_1."""
    return re.sub(r"_i$|[\W_]", "", symbol.replace("'", "p"))


def with_products(formula: str) -> str:
    """With the multiplications that 2n and n(n-1) imply."""
    return re.sub(r"(\b\d+|\))(?!e\d) ?(?=[A-Za-z(])|(\b[A-Za-z]) ?(?=\()", r"\1\2*", formula)


def spaced(formula: str) -> str:
    return re.sub(r"(?<=[\w)]) ?([-+*/%]) ?", r" \1 ", formula).strip().replace("( ", "(").replace(" )", ")")


def named(layout: Layout) -> Layout:
    """With each field named once, after its symbol. Raises KeyError for a size that nothing before it gives."""
    reserved = {spelled(field.symbol) for field in fields_of(layout)}
    new_names: dict[str, str] = {}
    taken: set[str] = set()

    def size(formula: str) -> str:
        def name(found: re.Match[str]) -> str:
            return new_names.get(found[0]) or new_names.get(spelled(found[0])) or new_names[base_of(found[0])]

        return formula if formula.startswith("until") else spaced(re.sub(SYMBOL + r"\w*", name, with_products(formula)))

    def rename(field: SketchField) -> SketchField:
        stem = spelled(field.symbol) or field.name
        names = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        name = next(name for name in names if name not in taken and (field.symbol or name not in reserved))
        width, length = field.width and size(field.width), field.length and size(field.length)
        new_names[field.name] = name
        taken.add(name)
        return field._replace(name=name, width=width, length=length)

    return with_fields(layout, rename, size)


def quoted(token: str) -> str:
    return token if re.fullmatch("0|-?[1-9][0-9]*", token) else json.dumps(token)


def rows_of(
    layout: Layout, clauses: Sequence[SketchClause], indent: str = ""
) -> Iterator[tuple[str, list[SketchClause]]]:
    """Each line of the layout in the notation, with the clauses that stand on it."""
    for node in layout:
        if isinstance(node, SketchLine):
            tokens = [quoted(node.tag)] if node.tag else []
            tokens += map(str, node.fields)
            names = {field.name for field in node.fields}
            yield indent + (" ".join(tokens) or '""'), [clause for clause in clauses if clause.name in names]
        else:
            header = node.times if node.times.startswith("until") else f"{node.times} times"
            yield f"{indent}{header}{', one of:' if node.has_kinds else ':'}", []
            yield from rows_of(node.body, clauses, indent + "  ")


def text_of(layout: Layout, clauses: Iterable[SketchClause]) -> str:
    """The notation marks trust by the line, so rules of less trust follow on lines of their own."""
    lines = []
    for row, own in rows_of(layout, sorted(clauses, key=lambda clause: clause.trust)):
        if not own:
            lines.append(row)
        for trust, alike in groupby(own, key=lambda clause: clause.trust):
            rules = "; ".join(clause.text for clause in alike)
            lines.append(f"{row} | {rules}" + (f"  # {trust}" if trust else ""))
            row = ""
    return "\n".join(lines) + "\n"
