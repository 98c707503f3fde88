"""Making inputs of a format, from nothing or by changing one."""

from __future__ import annotations

from contextlib import suppress
from random import Random

from judge.model import JudgeError
from judge.search.notation.clauses import marks_its_root
from judge.search.notation.conditions import Condition
from judge.search.notation.format import InputFormat
from judge.search.notation.properties import Property, size_of
from judge.search.notation.shapes import Shapes, Varied
from judge.search.notation.terms import holder
from judge.search.notation.values import ROOT, Column, Field, TooLarge, Values, split_like

MOST_VALUES = 2_000_000  # of one field
_LONGEST_WORD = 16_000_000
_TRIES = 60


def make(format: InputFormat, rng: Random, size: int | None = None, most_value: int | None = None) -> bytes:
    """A valid input: a small one, or one whose counts are as near `size` as they may be."""
    for attempt in range(_TRIES):
        if size is None or attempt > 3:
            shapes: Shapes = Varied(
                rng,
                size or rng.randint(max(1, 8 - attempt), 8 + attempt),
                rng.randint(1, 3),
                most_value,
                rng.random() < 0.3,
            )
        else:
            shapes = Shapes(rng, size, 1, most_value)
        if data := format.finished(drawn(format, shapes)):
            return data
    raise JudgeError(
        "no input could be made: the format's rules contradict each other, or allow only huge or rare ones"
    )


def small_input(format: InputFormat, rng: Random, size: int) -> bytes | None:
    """A random input with no count much above `size`, or None if the rules allowed none."""
    for attempt in range(12):
        if data := format.finished(drawn(format, Varied(rng, size + attempt // 3, rng.choice([1, 1, 2, 3])))):
            return data
    return None


def drawn(format: InputFormat, shapes: Shapes) -> Values | None:
    """Values that may still need repair. The size is lowered until they are few enough to be made."""
    while shapes.size:
        with suppress(TooLarge):
            values = Values(format.fields, MOST_VALUES)
            for field in format.fields:
                values = _with_field(field, values, format, shapes)
            return values
        shapes.size = shapes.size * 3 // 4
    return None


def _with_field(field: Field, values: Values, format: InputFormat, shapes: Shapes) -> Values:
    if field.length or field.choices:
        values.put(field, _tokens(field, values, format, shapes))
    else:
        draw = _counts if field.is_count or field in format.sizes else _numbers
        values.put(field, draw(field, values, format, shapes))
    for rule in format.all_rules:
        # A count can be mended only now, before what it counts is drawn.
        if field.is_count and isinstance(rule, Condition) and field in rule.fields[-1:] and _is_known(rule, values):
            values = rule.mend(values, format.bounds, [field])
    for rule in format.properties("graph", "tree", "parents"):
        if field is max(rule.fields, key=lambda end: end.place):
            groups = rule.groups(values, format.bounds)
            rule.put(values, [_linked(rule, rows, nodes, format, shapes) for rows, nodes in groups])
    return values


def _is_known(rule: Condition, values: Values) -> bool:
    return all(count.name in values for axis in rule.axis.lineage[1:] for count in axis.count.fields)


def _tokens(field: Field, values: Values, format: InputFormat, shapes: Shapes) -> Column:
    """Words or choices, drawn case by case."""
    axis, case, column = field.axis, format.case_axis, []
    lengths = values[field.length.name] if field.length else []
    if sum(lengths) > (MOST_VALUES if lengths[1:] else _LONGEST_WORD):
        raise TooLarge
    for start, end in values.spans(axis, case if case in axis.lineage else axis):
        if field.choices:
            column += shapes.choices(field, end - start)
        else:
            column += split_like("".join(shapes.letters(field, sum(lengths[start:end]))), lengths[start:end])
    return column


def _counts(field: Field, values: Values, format: InputFormat, shapes: Shapes) -> Column:
    lows, highs = format.bounds.of(values, field, field.axis)
    if field is format.case_axis.own_count:
        return [max(lows[0], min(shapes.cases, highs[0]))]
    rows = max(1, len(lows) // max(1, values.rows(format.case_axis)) if field.axis is not ROOT else 1)
    return [max(low, min(shapes.count(field, rows, low, high), high)) for low, high in zip(lows, highs)]


def _numbers(field: Field, values: Values, format: InputFormat, shapes: Shapes) -> Column:
    axis = field.axis
    is_single = axis in (ROOT, format.case_axis) or format.bounds.varies_by_row(field)
    lows, highs = format.bounds.of(values, field, axis if is_single else holder(axis))
    highs = list(map(max, lows, highs))
    if shapes.most_value is not None:
        most = shapes.most_value * 10**field.decimals
        ends = list(zip(lows, highs))
        lows, highs = ([min(max(wanted, low), high) for low, high in ends] for wanted in (-most, most))
    if is_single:
        return shapes.one_each(field, lows, highs)
    lengths = (end - start for start, end in values.spans(axis, holder(axis)))
    return [value for group in zip(lengths, lows, highs) for value in shapes.numbers(field, *group)]


def _linked(rule: Property, rows: Column, allowed: range, format: InputFormat, shapes: Shapes) -> Column:
    """The rows, drawn anew as a graph or a tree."""
    first, nodes = allowed.start, len(rows) + 1
    if not rows or not allowed:
        return rows
    if rule.name == "graph":
        edges = shapes.graph(size_of(allowed), len(rows))
    elif rule.name == "tree":
        names = shapes.names(nodes)
        edges = [(names[above], names[node]) for node, above in enumerate(shapes.tree(nodes), 1)]
    else:
        is_marked = marks_its_root(rule.fields[0])
        nodes -= is_marked
        names = list(range(nodes)) if format.bounds.varies_by_row(rule.fields[0]) else shapes.names(nodes)
        parents = [first] * nodes
        for node, above in enumerate(shapes.tree(nodes), 1):
            parents[names[node]] = names[above] + first + is_marked
        return parents[not is_marked :]
    return [(tail + first, head + first) for tail, head in edges] + rows[len(edges) :]


def mutate(format: InputFormat, data: bytes | Values, rng: Random) -> bytes | None:
    """An input like this one, with a few changes; None if they broke a rule beyond repair."""
    values = format.read(data) if isinstance(data, bytes) else data.copy()
    if values is None:
        return None
    for _ in range(rng.choice([1, 1, 2, 3])):
        counts = [field for field in format.sizes if field.is_count and values[field.name]]
        fields = [field for field in format.movable if field not in format.sizes and values[field.name]]
        if counts and rng.random() < 0.3:
            with suppress(TooLarge):
                values = _resized(rng.choice(counts), values, rng)
        elif fields:
            _change(rng.choice(fields), values, format, rng)
    return format.finished(values)


def _resized(count: Field, values: Values, rng: Random) -> Values:
    """Drop one member of a count, or double one."""
    row = rng.randrange(len(values[count.name]))
    if not 1 < values[count.name][row] <= MOST_VALUES:
        return values
    members = list(range(values[count.name][row]))
    if rng.random() < 0.5:
        del members[rng.randrange(len(members))]
    else:
        members.insert(rng.randint(1, len(members)), rng.choice(members))
    return values.cut(count, {row: members})


def _change(field: Field, values: Values, format: InputFormat, rng: Random) -> None:
    column = values.cells(field)
    at, other = rng.randrange(len(column)), rng.randrange(len(column))
    choice = rng.random()
    if choice < 0.2:
        column[at], column[other] = column[other], column[at]
    elif choice < 0.3:  # a stretch, so that a large input changes noticeably
        start, end = sorted((at, other))
        stretch = column[start : end + 1]
        column[start : end + 1] = rng.choice([stretch[::-1], sorted(stretch), stretch[:1] * len(stretch)])
    elif choice < 0.5:
        column[at] = column[other]
    elif field.is_text or field.choices:
        column[at] = rng.choice(field.choices or field.alphabet)
    else:
        low, high = (side[at] for side in format.bounds.of(values, field, field.axis))
        near = column[at] + rng.choice([-2, -1, 1, 2])
        column[at] = max(low, min(high, rng.choice([low, high, near, near, rng.randint(low, max(low, high))])))
    values.put_cells(field, column)
