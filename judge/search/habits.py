"""What every test happens to keep. A problem may promise it, so a search keeps it at first and breaks it late."""

from __future__ import annotations

from collections.abc import Sequence

from judge.search.notation.format import InputFormat
from judge.search.notation.parser import parse
from judge.search.notation.values import ROOT, Field, Values
from judge.search.reading.sketch import CHANCE

_HIGHEST_FLOOR = 3  # a count is often promised to be at least 2 or 3, and seldom more
_MOST_SINGLES = 6


def within_examples(format: InputFormat, examples: Sequence[bytes]) -> InputFormat:
    """With the habits of the examples as chance rules, for each field whose bounds are only guessed."""
    read, lines = list(filter(None, map(format.read, examples))), format.text().splitlines()
    known = {rule.text for rule in format.rules}
    bounds = (rule for rule in format.rules if rule.trust == "guessed" and rule.is_bound)
    line_of = {rule.fields[0]: rule.line - 1 for rule in bounds if rule.fields[0] is not format.case_axis.own_count}
    singles = [field for field in line_of if field.axis in (ROOT, format.case_axis)][:_MOST_SINGLES]
    for field, number in line_of.items():
        seen = [value for values in read for value in field.of(values)]
        if not seen:
            continue
        habits = [_floor(field, seen, format)]
        habits += (_relation(field, one, read, field in singles) for one in singles if one.place < field.place)
        if new := [habit for habit in habits if habit and habit not in known]:
            lines[number] += f"\n{' ' * lines[number].index('|')}| {'; '.join(new)}  # {CHANCE}"
    return parse("\n".join(lines))


def _floor(field: Field, seen: Sequence[int], format: InputFormat) -> str | None:
    least, name = min(seen), field.name
    if name.startswith("len ") and len(seen) > 1 and least == max(seen):
        return f"{name} = {least}"
    if field in format.sizes and least > 1:
        return f"{min(least, _HIGHEST_FLOOR)} <= {name}"
    return f"1 <= {name}" if least >= 1 else None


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
