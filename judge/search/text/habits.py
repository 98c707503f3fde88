"""Rules that a generator's inputs all keep. With no validator, a shrunk input must keep them too."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.search.text.shape import Instance, Lines, Place, Shape, integer, read

Field = tuple[int, int]


class Labels(NamedTuple):
    """Fields whose numbers name things that a variable counts, as an edge's ends name nodes."""

    variable: int
    first: int  # 0 or 1
    fields: tuple[Field, ...]


def numbers(lines: Lines, places: Sequence[Place]) -> list[int]:
    """Empty unless they are all integers."""
    values = [value for line, column in places if (value := integer(lines[line][column])) is not None]
    return values if len(values) == len(places) else []


class Habits:
    def __init__(self, shape: Shape, examples: Sequence[Lines]) -> None:
        self._shape = shape
        cases = [(lines, case) for lines in examples for case in read(lines, shape) or ()]
        self.labels = list(_find_labels(cases))
        kept: dict[tuple[object, ...], bool] = {}
        for lines, case in cases:
            for habit, holds in self._habits(lines, case):
                kept[habit] = kept.get(habit, True) and holds
        self._kept = {habit for habit, holds in kept.items() if holds}

    def kept_by(self, lines: Lines) -> bool:
        cases = read(lines, self._shape)
        checks = (check for case in cases or () for check in self._habits(lines, case))
        return bool(cases) and all(holds or habit not in self._kept for habit, holds in checks)

    def _habits(self, lines: Lines, case: Instance) -> Iterator[tuple[tuple[object, ...], bool]]:
        for field, places in case.fields.items():
            if values := numbers(lines, places):
                yield ("positive", field), min(values) > 0
                yield ("not negative", field), min(values) >= 0
                yield ("sorted", field), field[1] >= 0 or values == sorted(values)
            else:
                tokens = [lines[line][column] for line, column in places]
                yield ("upper case", field), all(token == token.upper() for token in tokens)
        for variable, first, fields in self.labels:
            (size,) = numbers(lines, [case.variables[variable]])
            columns = [numbers(lines, case.fields.get(field, [])) for field in fields]
            yield ("in range", variable), all(first <= value < first + size for values in columns for value in values)
            rows = list(zip(*columns[:2]))
            yield ("distinct", variable), len(set(rows)) == len(rows)
            if len(columns) > 1:
                yield ("no loops", variable), all(start != end for start, end in rows)
                yield ("ascending", variable), all(start <= end for start, end in rows)
                yield ("connected", variable), _components(size, rows) == 1


def _components(size: int, edges: Sequence[tuple[int, ...]]) -> int:
    leader: dict[int, int] = {}

    def root(node: int) -> int:
        while node in leader:
            leader[node] = leader.get(leader[node], leader[node])
            node = leader[node]
        return node

    for start, end in edges:
        if root(start) != root(end):
            leader[root(start)] = root(end)
    return size - len(leader)


def _find_labels(cases: Sequence[tuple[Lines, Instance]]) -> Iterator[Labels]:
    """A field holds labels if it stays within a variable, and often comes near the top of it."""
    unclaimed = sorted({field for _, case in cases for field in case.fields})
    for variable in range(len(cases[0][1].variables)):
        sized = [(lines, case, numbers(lines, [case.variables[variable]])) for lines, case in cases]
        if not all(size for _, _, size in sized):
            continue
        within: dict[Field, list[tuple[list[int], int]]] = {}
        for field in unclaimed:
            samples = [
                (numbers(lines, case.fields[field]), size[0])
                for lines, case, size in sized
                if field in case.fields and not any(place in case.counted for place in case.fields[field])
            ]
            own = cases[0][1].fields.get(field) == [cases[0][1].variables[variable]]
            if samples and not own and all(values and min(values) >= 0 and max(values) <= n for values, n in samples):
                within[field] = samples
        near_top = [
            field
            for field, samples in within.items()
            if 2 * sum(4 * (max(values) + 2) >= 3 * size for values, size in samples) > len(samples)
        ]
        # In `parent child` lines only the second column need reach the top.
        fields = [field for field in within if field in near_top or (field[1] == 0 and (field[0], 1) in near_top)]
        if fields:
            first = min(1, *(min(values) for field in fields for values, _ in within[field]))
            fields = [field for field in fields if all(max(values) < first + size for values, size in within[field])]
            unclaimed = [field for field in unclaimed if field not in fields]
            yield Labels(variable, first, tuple(fields))
