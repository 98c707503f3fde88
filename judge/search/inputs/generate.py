"""Making inputs of a format, from nothing or by changing one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import isqrt
from random import Random

from judge.search.inputs.format import Format
from judge.search.inputs.layout import Case
from judge.search.inputs.parts import Grid, Lists, Queries
from judge.search.inputs.rules.graphs import Graph
from judge.search.inputs.rules.letters import Balanced
from judge.search.inputs.rules.ranges import Parity, Within
from judge.search.inputs.shapes import Shapes, Varied

_TRIES = 12
_MOST_CELLS = 4_000_000


def generate(format: Format, rng: Random, size: int) -> bytes | None:
    """A random input with no count much above `size`, or None if the rules allowed none."""
    cases: list[Case] = []
    wanted = 1 if format.layout.repeat == "once" else rng.choice([1, 1, 2, 3])
    for attempt in range(_TRIES):
        top = size + attempt // 3
        counts = {name: max(rng.randint(0, top), rng.randint(0, top)) for name in format.sizes}
        if case := build_case(format, counts, Varied(rng)):
            cases.append(case)
        if len(cases) == wanted:
            break
    return format.write(cases) if cases else None


def generate_largest(
    format: Format, size: int, shapes: Shapes, counts: Mapping[str, int] | None = None, cases: int = 1
) -> bytes | None:
    """An input in which every count of `format.sizes` is `size`, but for those named in `counts`.

    A grid's sides are shortened to keep it within some millions of cells. Rows that break a rule,
    such as repeated edges, are dropped, so a count may come out lower. None means that the rules
    cannot be kept at this size, as with distinct values from too small a range.
    """
    wanted = dict.fromkeys(format.sizes, size)
    for part in format.layout.parts:
        if isinstance(part, Grid) and all(side.count for side in part.lengths):
            wanted.update((side.count, min(size, isqrt(_MOST_CELLS))) for side in part.lengths)
    wanted.update(counts or {})
    built = []
    for _ in range(1 if format.layout.repeat == "once" else cases):
        case = build_case(format, wanted, shapes) or build_case(format, wanted, shapes)
        if not case:
            return None
        built.append(case)
    return format.write(built)


def build_case(format: Format, counts: Mapping[str, int], shapes: Shapes) -> Case | None:
    """One case with these counts, raised to what the rules ask; None if it breaks a rule."""
    layout = format.layout
    case = Case(layout)
    for name, value in counts.items():
        case[name] = [_allowed_count(format, case, name, value)]
    limited = {rule.name for rule in format.rules if isinstance(rule, Within)}
    for part in layout.parts:
        rows = max(0, part.length.of(case))
        if isinstance(part, Queries):
            case[part.names[0]] = shapes.kinds(part.names[0], rows, [kind for kind, _ in part.kinds])
        elif isinstance(part, Lists):
            widest = max(4, max(counts.values(), default=8) // max(rows, 1))
            case[part.names[0]] = shapes.widths(rows, widest)
        for name in (name for table in part.tables for name in table if name not in case):
            length = max(0, part.size(case, name))
            if name in layout.numbers:
                draw = shapes.places if name in limited else shapes.array
                case[name] = draw(name, length, *format.bounds(case, name))
            else:
                case[name] = ["a"] * length  # until its rule draws it
    for rule in format.rules:
        rule.generate(case, shapes, format.bounds)
    shapes.finish(case)
    return case if format.repair(case) else None


def _allowed_count(format: Format, case: Case, name: str, value: int) -> int:
    """The nearest value to this one that a count may have."""
    parts = [part for part in format.layout.parts if name in (length.count for length in part.lengths)]
    low, _ = format.bounds(case, name)
    has_nodes = format.pointers(name) or any(isinstance(r, Graph) and r.count == name for r in format.rules)
    if has_nodes or any(length.plus < 0 for part in parts for length in part.lengths):
        low = max(low, 1)
    value = max(low, value)
    remainders = [rule.remainder for rule in format.rules if isinstance(rule, Parity) and rule.name == name]
    for rule in format.rules:
        if isinstance(rule, Balanced) and (part := format.layout.part_of[rule.name]) in parts:
            remainders += [0] * (part.length.times == 1)
    if remainders and value % 2 != remainders[0]:
        value += -1 if value > low else 1
    return value


def mutate(format: Format, cases: Sequence[Case], rng: Random) -> bytes | None:
    """An input like these cases, with a few changes; None if they broke a rule beyond repair."""
    place = rng.randrange(len(cases))
    case = cases[place].copy()
    for _ in range(rng.choice([1, 1, 2, 3])):
        if format.layout.counts and rng.random() < 0.3:
            case = _resize(format, case, rng)
        else:
            _change_values(format, case, rng)
        if not format.repair(case):
            return None
    return format.write([*cases[:place], case, *cases[place + 1 :]])


def _resize(format: Format, case: Case, rng: Random) -> Case:
    """Drop one member of a count, or double one."""
    count = rng.choice(format.layout.counts)
    members = list(range(case.number(count)))
    if len(members) > 1 and rng.random() < 0.5:
        del members[rng.randrange(len(members))]
        return format.cut(case, count, members)
    if len(members) > 1:
        members.insert(rng.randint(1, len(members)), rng.choice(members))
        case.keep(count, members)
    return case


def _change_values(format: Format, case: Case, rng: Random) -> None:
    names = [name for name in format.layout.part_of if name not in format.sizes and case[name]]
    if not names:
        return
    name = rng.choice(names)
    values = list(case[name])
    at, other = rng.randrange(len(values)), rng.randrange(len(values))
    choice = rng.random()
    if choice < 0.2:
        values[at], values[other] = values[other], values[at]
    elif choice < 0.3:  # a stretch, so that a large input changes noticeably
        start, end = sorted((at, other))
        stretch = values[start : end + 1]
        values[start : end + 1] = rng.choice([stretch[::-1], sorted(stretch), stretch[:1] * len(stretch)])
    elif choice < 0.5 or name not in format.layout.numbers:
        values[at] = values[other]
    else:
        low, high = format.bounds(case, name)
        near = values[at] + rng.choice([-2, -1, 1, 2])
        values[at] = max(low, min(high, rng.choice([low, high, near, near, rng.randint(low, high)])))
    case[name] = values
