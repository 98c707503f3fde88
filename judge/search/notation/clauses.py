"""Parsing what follows the bar: the types of a line's fields, and their rules."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_letters, digits, punctuation

from judge.search.notation import properties
from judge.search.notation.conditions import InputRule, linear
from judge.search.notation.format import Clause
from judge.search.notation.graphs import GRAPH_PROPERTIES, rooted
from judge.search.notation.layout import quoted
from judge.search.notation.polygons import POLYGON_PROPERTIES, around_the_middle, simple
from judge.search.notation.properties import Property
from judge.search.notation.terms import NAME, QUOTED, Mistake, TermParser, holder, named, unquoted
from judge.search.notation.values import ROOT, Axis, Field

_NAMES = rf"{NAME}(?:, ?{NAME})*"
_TYPE = re.compile(rf"(?:(?P<names>{_NAMES}) ?: ?)?(?:letters (?P<letters>.+)|(?P<decimals>[0-9]{{1,2}}) decimals?)")
_CHOICES = re.compile(rf"(?P<names>{_NAMES}) in (?P<choices>.+)")
_ONCE = re.compile(rf"once (?P<letter>{QUOTED}) in (?P<all>all )?(?P<name>{NAME})")
_PROPERTY = re.compile(rf"(?P<kind>[a-z]+) (?P<all>all )?(?P<names>{NAME}(?:,? {NAME})*)(?: ?: ?(?P<options>.+))?")
_RANGE = re.compile(r"[a-z]-[a-z]|[A-Z]-[A-Z]|[0-9]-[0-9]")
_SHORTHANDS = {"simple": ("no loops", "no opposites", "no repeats"), "downward": ("tree", "downward")}
# How many fields each takes, if that is fixed, and its options.
_KINDS: dict[str, tuple[int | None, Sequence[str]]] = {
    "distinct": (None, ()),
    "permutation": (1, ()),
    "sorted": (1, ["falling"]),
    "parents": (1, ()),
    "balanced": (1, ()),
    "symmetric": (1, ["zero diagonal"]),
    "graph": (2, ["simple", *GRAPH_PROPERTIES]),
    "polygon": (2, list(POLYGON_PROPERTIES)),
}


def _expanded(match: re.Match[str]) -> str:
    return "".join(map(chr, range(ord(match[0][0]), ord(match[0][2]) + 1)))


def _items(text: str, are_letters: bool) -> Iterator[str]:
    for item in re.findall(rf"{QUOTED}|[^\s,]+", text):
        if item[0] == '"':
            yield unquoted(item)
        elif are_letters or _RANGE.fullmatch(item):
            yield from _RANGE.sub(_expanded, item)
        else:
            yield item


def typed(text: str, own: Mapping[str, Field]) -> Clause | None:
    """If the clause says what kind of token some of the line's fields are, make them so."""
    if not (match := _TYPE.fullmatch(text) or _CHOICES.fullmatch(text)):
        return None
    parts = match.groupdict()
    names = re.findall(NAME, parts["names"] or "") or list(own)
    if not names or not own.keys() >= set(names):
        raise Mistake(f"{quoted(text)} must stand on the line of the values that it is about")
    fields = [own[name] for name in names]
    if any(field.is_text or field.decimals or field.choices for field in fields):
        raise Mistake(
            f"{quoted(text)} is about a value that has its kind already; name the others, as in `s: letters a-z`"
        )
    if parts.get("decimals"):
        for field in fields:
            field.decimals = int(parts["decimals"])
        return Clause(text, [])
    is_any = parts.get("letters") == "any"
    items = list(_items(parts.get("letters") or parts["choices"], "letters" in parts))
    if not items or any(item.split() != [item] for item in items):
        raise Mistake(f"{quoted(text)}: a token cannot be empty or hold a space")
    alphabet = ascii_letters + digits + punctuation if is_any else "".join(dict.fromkeys("".join(items)))
    are_numbers = "choices" in parts and all(re.fullmatch(r"0|-?[1-9][0-9]*", item) for item in items)
    rules = []
    for field in fields:
        field.is_text = not are_numbers
        if "choices" in parts:
            field.choices = sorted(set(map(int, items))) if are_numbers else list(dict.fromkeys(items))
            words, test = f"{field.name} in {parts['choices']}", properties.among(field.choices)
        else:
            field.alphabet, field.length = alphabet, Field(f"len {field.name}", field.axis)
            words, test = f"{field.name}: letters {parts['letters']}", properties.spelled_with(alphabet)
        rules.append(Property(words.replace("'", "", field.name.count("'")), "type", [field], ROOT, test))
    return Clause(text, [] if is_any else rules, "" if are_numbers else f"{', '.join(names)}: letters any")


def rules_of(text: str, known: Mapping[str, Field]) -> Sequence[InputRule]:
    if match := _ONCE.fullmatch(text):
        word, letter = named(match["name"], known), unquoted(match["letter"])
        if len(letter) != 1 or not word.alphabet.replace(letter, ""):
            raise Mistake("`once` takes one letter, and a word that has other `letters` too")
        word.alphabet = word.alphabet.replace(letter, "")
        scope = word.axis.parent if match["all"] else word.axis
        return [Property(text, "once", [word], scope, properties.with_one(letter, word))]
    match = _PROPERTY.fullmatch(text)
    if not match or match["kind"] not in _KINDS:
        return TermParser(text, known).conditions()
    kind, names = match["kind"], re.findall(NAME, match["names"])
    fields, (arity, offered) = [named(name, known) for name in names], _KINDS[kind]
    options = re.split(r" ?, ?", match["options"]) if match["options"] else []
    if unknown := [option for option in options if option not in offered]:
        raise Mistake(f"`{kind}` has no option {quoted(unknown[0])}; it has {', '.join(offered) or 'none'}")
    if arity not in (None, len(fields)) or len(set(fields)) < len(fields):
        raise Mistake(f"`{kind}` takes {('different names', 'one name', 'two names')[arity or 0]}")
    if len({field.axis for field in fields}) > 1 or (fields[0].axis is ROOT and kind != "balanced"):
        raise Mistake(f"`{kind}` goes with the values of one array or repeat")
    if kind in ("permutation", "parents", "graph") and any(field.is_text or field.decimals for field in fields):
        raise Mistake(f"`{kind}` goes with integers")
    if kind == "permutation":
        return [*rules_of(f"1 <= {names[0]} <= count {names[0]}", known), *rules_of(f"distinct {names[0]}", known)]
    scope = holder(fields[0].axis)
    if kind in ("graph", "polygon"):
        return _figure(kind, " ".join(names), fields, scope, options)
    return [_property(text, kind, fields, scope.parent if match["all"] else scope, bool(options))]


def _property(text: str, kind: str, fields: Sequence[Field], scope: Axis, has_option: bool) -> Property:
    field = fields[0]
    if kind == "distinct":
        better = None if field.choices else properties.moved_apart
        return Property(text, kind, fields, scope, properties.without_repeats, better)
    if kind == "sorted":
        return Property(text, kind, fields, scope, *properties.in_order(has_option))
    if kind == "parents":
        return Property(text, kind, fields, scope, rooted(marks_its_root(field)))
    if kind == "symmetric":
        scope = scope if field.is_text else scope.parent
        return Property(text, kind, fields, scope, properties.mirrored(field.is_text, has_option))
    if not field.length:
        raise Mistake('`balanced` goes with a word that has `letters "()"`')
    return Property(text, kind, fields, field.axis, properties.balanced)


def marks_its_root(parent: Field) -> bool:
    return linear(parent.axis.count)[1] >= 0


def _figure(kind: str, names: str, fields: Sequence[Field], scope: Axis, options: Sequence[str]) -> list[InputRule]:
    if any(field.is_text for field in fields):
        raise Mistake(f"`{kind}` goes with numbers")
    text, wanted = f"{kind} {names}", {one for option in options for one in _SHORTHANDS.get(option, [option])}
    if kind == "graph":
        rules, table = [Property(text, kind, fields, scope, lambda edges, _: edges)], GRAPH_PROPERTIES
    else:
        rules, table = [Property(text, kind, fields, scope, simple, around_the_middle)], POLYGON_PROPERTIES
    return [
        *rules,
        *(Property(f"{text}: {name}", name, fields, scope, table[name]) for name in table if name in wanted),
    ]
