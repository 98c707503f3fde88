"""A Kattis package's example submissions, and the verdicts that each must get."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from judge.layouts.kattis_yaml import read_yaml, visible, words
from judge.model import Rule, Solution, Source
from judge.settings import Table

_ANY = ["AC", "WA", "TLE", "RTE"]
_CURRENT: dict[str, dict[str, Any]] = {
    "accepted": {"permitted": ["AC"]},
    "rejected": {"required": ["RTE", "TLE", "WA"]},
    "wrong_answer": {"permitted": ["AC", "WA"], "required": ["WA"]},
    "time_limit_exceeded": {"permitted": ["AC", "TLE"], "required": ["TLE"]},
    "run_time_error": {"permitted": ["AC", "RTE"], "required": ["RTE"]},
    "brute_force": {"permitted": ["AC", "RTE", "TLE"], "required": ["RTE", "TLE"]},
}
_LEGACY: dict[str, dict[str, Any]] = {
    "accepted": _CURRENT["accepted"],
    "wrong_answer": _CURRENT["wrong_answer"] | {"use_for_time_limit": False},
    "time_limit_exceeded": {"permitted": ["AC", "WA", "TLE"], "required": ["TLE"]},
    "run_time_error": {"required": ["RTE"]},
}


def matches(pattern: str, path: str) -> bool:
    """The format's globs: * stays within a name, braces list choices, and a folder stands for all below it."""
    if braces := re.search(r"\{([^{}]*)\}", pattern):
        start, end = pattern[: braces.start()], pattern[braces.end() :]
        return any(matches(start + choice.strip() + end, path) for choice in braces[1].split(","))
    return bool(re.fullmatch("[^/]*".join(map(re.escape, pattern.rstrip("/").split("*"))) + "(/.*)?", path))


def read_submissions(
    package: Path, legacy: bool, constants: Mapping[str, str], cases: Sequence[str], note: Callable[[str], None]
) -> tuple[Solution, ...]:
    folder = package / "submissions"
    config = folder / "submissions.yaml"
    entries = dict(_LEGACY if legacy else _CURRENT)
    if not legacy:
        for pattern, table in read_yaml(config).tables():
            entries[pattern] = entries.get(pattern, {}) | table.values
    include = package / "include" if (package / "include").is_dir() else None
    solutions = []
    for path in (path for group in visible(folder) for path in visible(group)):
        name = str(path.relative_to(folder))
        tables = [Table(values, config, f"{glob}.") for glob, values in entries.items() if matches(glob, name)]
        if not tables:
            note(f"skipped {name}: the format expects no verdict in {path.parent.name}/")
            continue
        language, entry = (
            [table.text(key) for table in tables if table.text(key)] for key in ("language", "entrypoint")
        )
        source = Source(path, (), next(iter(language), None), next(iter(entry), None), include, constants)
        rules = tuple(rule for table in tables for rule in _rules(table, cases))
        solutions.append(Solution(name, source, rules, optional=True))
    return tuple(solutions)


def _rules(table: Table, cases: Sequence[str]) -> Iterator[Rule]:
    yield _rule(table, cases)
    for pattern, value in table.values.items():
        if isinstance(value, dict) and pattern != "authors":
            matched = [case for case in cases if matches(pattern, case)]
            if matched:
                yield _rule(table.table(pattern), matched)


def _rule(table: Table, cases: Sequence[str]) -> Rule:
    permitted, required = (frozenset(words(table, key) or _ANY) for key in ("permitted", "required"))
    for key, verdicts in (("permitted", permitted), ("required", required)):
        if not verdicts <= set(_ANY):
            raise table.error(key, f"may list only {', '.join(_ANY)}")
    timing = table.values.get("use_for_time_limit")
    if timing == "lower":
        permitted -= {"TLE"}
    elif timing == "upper":
        required = frozenset({"TLE"})
    lower_bound = "TLE" not in permitted and timing is not False
    return Rule(frozenset(cases), permitted, required, str(table.values.get("message", "")), lower_bound)
