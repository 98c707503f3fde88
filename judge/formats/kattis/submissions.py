"""A Kattis package's example submissions, and the verdicts that each must get."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from judge.formats.kattis.yaml_files import read_yaml, visible, words
from judge.model import Expectation, Include, Rule, Solution, Source, Verdict
from judge.settings import Table

# The format knows four verdicts, and counts the other limits as run-time errors.
_OUR_VERDICTS: dict[str, tuple[Verdict, ...]] = {
    "AC": ("AC",),
    "WA": ("WA",),
    "TLE": ("TLE",),
    "RTE": ("RE", "MLE", "OLE"),
}
_OUR_LANGUAGES = {"python3": "python"}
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


def read_include(package: Path, constants: Mapping[str, str]) -> Include | None:
    folders = {path.name: path for path in visible(package / "include") if path.is_dir()}
    for ours, theirs in (("python", "python3"), ("pypy", "python3"), ("", "default")):
        if theirs in folders:
            folders[ours] = folders[theirs]
    return Include(folders, constants) if folders else None


def read_submissions(
    package: Path, legacy: bool, like: Source, cases: Sequence[str], note: Callable[[str], None]
) -> tuple[Solution, ...]:
    """`like` has what all their sources share."""
    folder = package / "submissions"
    config = folder / "submissions.yaml"
    entries = dict(_LEGACY if legacy else _CURRENT)
    if not legacy:
        for pattern, table in read_yaml(config).tables():
            entries[pattern] = entries.get(pattern, {}) | table.values
    solutions = []
    for path in (path for group in visible(folder) for path in visible(group)):
        name = str(path.relative_to(folder))
        tables = [Table(values, config, f"{glob}.") for glob, values in entries.items() if matches(glob, name)]
        if not tables:
            note(f"skipped {name}: the format expects no verdict in {path.parent.name}/")
            continue
        language, entry = _first_text(tables, "language"), _first_text(tables, "entrypoint")
        source = like._replace(path=path, language=_OUR_LANGUAGES.get(language, language) or None, entry=entry or None)
        rules = tuple(rule for table in tables for rule in _rules(table, cases))
        solutions.append(Solution(name, source, Expectation(path.parent.name, rules), optional=True))
    return tuple(solutions)


def _first_text(tables: Sequence[Table], key: str) -> str:
    return next(filter(None, (table.text(key) for table in tables)), "")


def _rules(table: Table, cases: Sequence[str]) -> Iterator[Rule]:
    """One for all the cases, and one for each pattern of cases that the table names."""
    yield _rule(table)
    for pattern, value in table.values.items():
        if isinstance(value, dict) and pattern != "authors":
            matched = frozenset(case for case in cases if matches(pattern, case))
            if matched:
                yield _rule(table.table(pattern))._replace(cases=matched)


def _rule(table: Table) -> Rule:
    permitted, required = _verdicts(table, "permitted"), _verdicts(table, "required")
    timing = table.values.get("use_for_time_limit")
    if timing == "lower":
        permitted -= {"TLE"}
    elif timing == "upper":
        required = frozenset({"TLE"})
    lower_bound = "TLE" not in permitted and timing is not False
    return Rule(permitted, required, message=str(table.values.get("message", "")), sets_time_limit=lower_bound)


def _verdicts(table: Table, key: str) -> frozenset[Verdict]:
    theirs = words(table, key) or tuple(_OUR_VERDICTS)
    if not set(theirs) <= set(_OUR_VERDICTS):
        raise table.error(key, f"may list only {', '.join(_OUR_VERDICTS)}")
    return frozenset(ours for verdict in theirs for ours in _OUR_VERDICTS[verdict])
