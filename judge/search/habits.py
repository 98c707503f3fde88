"""What every test happens to keep. A problem may promise it, so a search keeps it at first and breaks it late."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence

from judge.search.notation.conditions import InputRule
from judge.search.notation.format import InputFormat
from judge.search.notation.parser import parse
from judge.search.notation.values import ROOT, Column, Field, Values
from judge.search.reading.sketch import CHANCE

_MOST_SINGLES = 6


def with_least_counts(format: InputFormat, examples: Sequence[bytes]) -> InputFormat:
    """A count of 1 is often forbidden. This habit is kept alone where more would keep an input too large."""
    habits = {
        field: [f"2 <= {field.name}"]
        for field, seen in _guessed_fields(format, _read(format, examples)).items()
        if field in format.sizes and min(seen) > 1
    }
    return _with_chance_rules(format, habits)


def with_habits(format: InputFormat, examples: Sequence[bytes]) -> InputFormat:
    """For inputs that are made up, and so have nothing else to keep them valid."""
    read = _read(format, examples)
    fields = _guessed_fields(format, read)
    singles = [field for field in fields if field.axis in (ROOT, format.case_axis)][:_MOST_SINGLES]
    counts = [field for field in fields if field in format.sizes]
    habits = {}
    for field, seen in fields.items():
        has_limit = any(limit.fields for limit in format.bounds.limits(field, upper=True))
        earlier = [] if has_limit else [one for one in singles if one.place < field.place]
        relations = (_relation(field, one, read, field in singles) for one in earlier)
        habits[field] = list(filter(None, [_floor(field, seen, counts), *relations]))
    return _with_chance_rules(format, habits)


def _read(format: InputFormat, examples: Sequence[bytes]) -> list[Values]:
    return list(filter(None, map(format.read, examples)))


def _guessed_bounds(format: InputFormat) -> dict[Field, InputRule]:
    bounds = (rule for rule in format.rules if rule.trust == "guessed" and rule.is_bound)
    return {rule.fields[0]: rule for rule in bounds if rule.fields[0] is not format.case_axis.own_count}


def _guessed_fields(format: InputFormat, read: Sequence[Values]) -> dict[Field, Column]:
    """What each holds in the examples."""
    columns = {field: [one for values in read for one in field.of(values)] for field in _guessed_bounds(format)}
    return {field: seen for field, seen in columns.items() if seen}


def _with_chance_rules(format: InputFormat, habits: Mapping[Field, Sequence[str]]) -> InputFormat:
    lines, bounds = format.text().splitlines(), _guessed_bounds(format)
    known = {rule.text for rule in format.rules}
    by_line: dict[int, list[str]] = defaultdict(list)
    for field, texts in habits.items():
        by_line[bounds[field].line - 1] += (text for text in texts if text not in known)
    for at, new in by_line.items():
        if new:
            lines[at] += f"\n{' ' * lines[at].index('|')}| {'; '.join(new)}  # {CHANCE}"
    return parse("\n".join(lines))


def _floor(field: Field, seen: Column, counts: Sequence[Field]) -> str | None:
    if field.name.startswith("len ") and len(seen) > 1 and min(seen) == max(seen):
        return f"{field.name} = {seen[0]}"
    # The first count is often promised to be at least 3, a later one to be 2, and any number to be 1.
    highest = 3 if field in counts[:1] else 2 if field in counts else 1
    return f"{min(min(seen), highest)} <= {field.name}" if min(seen) >= 1 else None


def _relation(field: Field, single: Field, read: Sequence[Values], is_single_too: bool) -> str | None:
    """How a field compares with an earlier number that comes once in a case."""
    pairs = [pair for values in read for pair in zip(field.of(values), values.along(single, field.axis))]
    differs = all(one != other for one, other in pairs)
    # Values that count from zero end before their limit. In any other list, missing the limit is luck.
    sign = "<" if differs and (is_single_too or min(pairs)[0] == 0) else "<="
    if all(one <= other for one, other in pairs):
        return f"{field.name} {sign} {single.name}"
    if is_single_too and all(one >= other for one, other in pairs):
        return f"{single.name} {sign} {field.name}"
    return f"{field.name} != {single.name}" if is_single_too and differs else None
