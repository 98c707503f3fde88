"""Scores in the 2025-09 format: max_score, score_aggregation and require_pass."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from judge.formats.kattis.yaml_files import words
from judge.model import JudgeError
from judge.model.cases import UNBOUNDED, Case, Group, Scoring, Worth
from judge.settings import Table

KEYS = ("max_score", "score_aggregation", "require_pass")
_DRAFT_KEYS = ("score", "aggregation", "require_pass")  # the same three, under `scoring`
_ADDING: dict[str, Literal["all", "sum", "min"]] = {"pass-fail": "all", "sum": "sum", "min": "min"}


def scored(tests: Group, settings: Mapping[str, Table]) -> Group:
    members: list[Case | Group] = []
    for part in tests.members:
        assert isinstance(part, Group)
        if part.name == "sample":
            worthless = Worth(0, checker_points="ignored")
            members.append(Group("sample", tuple(case._replace(worth=worthless) for case in part.cases()), Scoring()))
        else:
            members.append(_secret(part, settings))
    return Group("", tuple(members), Scoring())


def _secret(secret: Group, settings: Mapping[str, Table]) -> Group:
    table = settings["secret"]
    scoring = _scoring(table, 100, "sum", ["sample"])
    inner = [group.name for group in secret.groups() if group.name != "secret" and settings[group.name].values]
    if not inner:  # folders without settings only sort the cases
        return _of_cases(secret, scoring)
    if nested := [name for name in inner if name.count("/") > 1]:
        raise JudgeError(f"data/{nested[0]} has settings of its own, but groups do not nest")
    groups: list[Group] = []
    for member in secret.members:
        if isinstance(member, Case):
            raise JudgeError(f"data/{member.name} is in no group, but secret/ holds groups or cases, never both")
        own = _scoring(settings[member.name], UNBOUNDED, "pass-fail", ["sample", *(one.name for one in groups)])
        if own.maximum == UNBOUNDED and (scoring.maximum != UNBOUNDED or own.adding == "all"):
            raise settings[member.name].error("max_score", "is needed, unless secret is unbounded and this is a sum")
        groups.append(_of_cases(member, own))
    return Group("secret", tuple(groups), scoring)


def _of_cases(group: Group, scoring: Scoring) -> Group:
    cases, maximum = list(group.cases()), scoring.maximum or 0.0
    points = maximum if scoring.adding == "min" else maximum / len(cases)
    worth = Worth(points, checker_points="required" if maximum == UNBOUNDED else "allowed")
    if scoring.adding == "all":
        worth = worth._replace(checker_points="forbidden")
    return Group(group.name, tuple(case._replace(worth=worth) for case in cases), scoring)


def _scoring(table: Table, maximum: float, adding: str, earlier: list[str]) -> Scoring:
    draft = "scoring" in table.values
    table = table.table("scoring") if draft else table
    maximum_key, adding_key, needs_key = _DRAFT_KEYS if draft else KEYS
    stated = table.get(maximum_key, maximum, "a number from 0 up, or unbounded", _is_maximum)
    maximum = UNBOUNDED if stated == "unbounded" else float(stated)
    adding, needs = table.text(adding_key, adding, tuple(_ADDING)), words(table, needs_key)
    if draft:
        table.finish()
    if unknown := [name for name in needs if name not in earlier]:
        raise table.error(needs_key, f"names {unknown[0]}, and may name only {', '.join(earlier)}")
    if adding == "pass-fail" and stated == "unbounded":
        raise table.error(maximum_key, "cannot be unbounded in a pass-fail group")
    return Scoring(_ADDING[adding], maximum, minimum=0, needs=needs)


def _is_maximum(value: object) -> bool:
    return value == "unbounded" or (isinstance(value, int | float) and 0 <= value < 1e100)
