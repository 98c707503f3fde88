"""[[subtasks]] and [scores] in problem.toml, which docs/scores.md describes."""

from __future__ import annotations

from collections.abc import Sequence
from fnmatch import fnmatchcase
from typing import Any

from judge.model.cases import Case, Group, Scoring, Worth
from judge.model.solutions import ScoreRule, Solution
from judge.settings import Table
from judge.text import suggestion


class Subtasks:
    def __init__(self, top: Table, compare: Table) -> None:
        unit: Any = compare.text("points", "absolute", ("absolute", "percent", "fraction"))
        self.worthless = Worth(0, unit=unit)  # a case that is in no subtask
        self._subtasks: dict[str, tuple[Table, tuple[str, ...], Scoring]] = {}
        for table in top.array("subtasks"):
            self._add(table)
        if not self._subtasks:
            raise top.error("subtasks", "is missing, and [scores] and compare.points mean nothing without it")
        self.total = sum(scoring.maximum or 0 for _, _, scoring in self._subtasks.values())
        self._scores = top.table("scores")
        self._expected = {name: _expected(self._scores, name) for name in self._scores.values}

    def _add(self, table: Table) -> None:
        name, patterns, needs = table.text("name"), table.texts("cases"), table.texts("needs")
        points = table.get("points", 0, "a number from 0 up to 1000000", _is_points)
        adding: Any = table.text("adding", "all", ("all", "sum", "min"))
        table.require("name", "points", "cases")
        if not name or name in self._subtasks:
            raise table.error("name", "must differ from the other subtasks', and not be empty")
        if not patterns:
            raise table.error("cases", "is empty")
        if unknown := [need for need in needs if need not in self._subtasks]:
            raise table.error("needs", f"names {unknown[0]}, which is no earlier subtask")
        scoring = Scoring(adding, float(points), needs=needs, stops_at_failure=adding == "all")
        self._subtasks[name] = table, patterns, scoring

    def grouped(self, cases: Sequence[Case]) -> Group:
        """The cases that are in no subtask come first. They give no points, and must still pass."""
        groups = []
        for name, (table, patterns, scoring) in self._subtasks.items():
            for pattern in patterns:
                if not any(_matches(case, pattern) for case in cases):
                    raise table.error("cases", f"has {pattern}, which matches no case")
            own = [case for case in cases if any(_matches(case, pattern) for pattern in patterns)]
            points = (scoring.maximum or 0) / (len(own) if scoring.adding == "sum" else 1)
            worth = self.worthless._replace(points=points)
            groups.append(Group(name, tuple(case._replace(worth=worth) for case in own), scoring))
        placed = {case.name for group in groups for case in group.cases()}
        rest = (case._replace(worth=self.worthless) for case in cases if case.name not in placed)
        return Group("", (*rest, *groups), Scoring())

    def with_expected_scores(self, specimens: Sequence[Solution]) -> list[Solution]:
        named = {specimen.name: specimen for specimen in specimens}
        for name, rule in self._expected.items():
            if name not in named or not (expected := named[name].expected):
                raise self._scores.error(name, f"is no solution of this problem{suggestion(name, named)}")
            named[name] = named[name]._replace(expected=expected._replace(scores=(rule,)))
        return list(named.values())


def _matches(case: Case, pattern: str) -> bool:
    """A folder's name stands for all its cases."""
    return case.name == pattern or fnmatchcase(case.name, pattern) or case.name.startswith(pattern.rstrip("/") + "/")


def _is_points(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= 1e6


def _expected(table: Table, name: str) -> ScoreRule:
    def fits(value: Any) -> bool:
        pair = value if type(value) is list else [value, value]
        return len(pair) == 2 and all(map(_is_points, pair)) and pair[0] <= pair[1]

    value = table.get(name, 0, "a score, or [lowest, highest] (put a file's name in quotes)", fits)
    return ScoreRule(*value) if type(value) is list else ScoreRule(value, value)
