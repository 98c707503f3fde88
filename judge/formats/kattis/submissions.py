"""A Kattis package's example submissions, and the verdicts that each must get."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from judge.formats.kattis.names import programs, visible
from judge.formats.kattis.yaml_files import numbers, read_yaml, words
from judge.model import Verdict
from judge.model.cases import Group
from judge.model.programs import Include, Source
from judge.model.solutions import Expectation, Rule, ScoreRule, Solution
from judge.settings import Table
from judge.text import some, suggestion

# The format knows four verdicts, and counts the other limits as run-time errors.
_OUR_VERDICTS: dict[str, tuple[Verdict, ...]] = {
    "AC": ("AC",),
    "WA": ("WA",),
    "TLE": ("TLE",),
    "RTE": ("RE", "MLE", "OLE"),
}
_PARTIAL = "partially_accepted"
# The format's codes that are not our names. Each variant has a library that the plain language may find too.
_OUR_LANGUAGES = {"python3": "python", "python3numpy": "python", "cgmp": "c", "cppgmp": "cpp", "javaalgs4": "java"}
_RULE_KEYS = "permitted required score message use_for_time_limit language entrypoint authors model_solution"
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
# With legacy scores one submission fails in different ways in different groups. As in problemtools,
# it is the verdict on the whole problem that must be its folder's.
_OVERALL = {_PARTIAL: "AC", "wrong_answer": "WA", "time_limit_exceeded": "TLE", "run_time_error": "RTE"}


def matches(pattern: str, path: str, *, or_below: bool = True) -> bool:
    """The format's globs: * stays within a name, braces list choices, and a folder stands for all below it."""
    if braces := re.search(r"\{([^{}]*)\}", pattern):
        start, end = pattern[: braces.start()], pattern[braces.end() :]
        return any(matches(start + choice.strip() + end, path, or_below=or_below) for choice in braces[1].split(","))
    return bool(re.fullmatch("[^/]*".join(map(re.escape, pattern.rstrip("/").split("*"))) + "(/.*)?" * or_below, path))


def our_languages(codes: Sequence[str]) -> frozenset[str]:
    """Empty for `all`."""
    ours = {_OUR_LANGUAGES.get(code, code) for code in codes} - {"all"}
    return frozenset(ours | {"pypy"} if "python" in ours else ours)


def read_include(package: Path, constants: Mapping[str, str]) -> Include | None:
    folders = {path.name: path for path in visible(package / "include") if path.is_dir()}
    for ours, theirs in (("python", "python3"), ("pypy", "python3"), ("", "default")):
        if theirs in folders:
            folders[ours] = folders[theirs]
    return Include(folders, constants) if folders else None


class Submissions:
    def __init__(self, folder: Path, legacy: bool, tests: Group, legacy_scores: bool) -> None:
        self._folder, self._config = folder, folder / "submissions.yaml"
        self._cases = [case.name for case in tests.cases()]
        self._groups = [group.name for group in tests.groups() if group.name]
        self._scored, self._legacy_scores = tests.scoring is not None, legacy_scores
        self._entries = dict(_LEGACY if legacy else _CURRENT)
        if self._scored:
            self._entries |= {name: {} for name in (_OVERALL if legacy_scores else [_PARTIAL])}
        if not legacy:
            for pattern, table in read_yaml(self._config).tables():
                self._entries[pattern] = self._entries.get(pattern, {}) | table.values

    def read(self, like: Source, languages: Container[str], note: Callable[[str], None]) -> tuple[Solution, ...]:
        """`like` has what all their sources share, and `languages` are those that are set up here."""
        solutions, groups = [], programs(self._folder, note)
        if strays := [path.name for path in groups if path.is_file()]:
            note(f"skipped {some(strays)}: a submission must be in a folder, such as accepted/")
        for path in (path for group in groups for path in programs(group, note)):
            name = str(path.relative_to(self._folder))
            entries = self._entries.items()
            tables = [Table(values, self._config, f"{glob}.") for glob, values in entries if matches(glob, name)]
            if not tables:
                note(f"skipped {name}: the format expects no verdict in {path.parent.name}/")
                continue
            language, entry = _first_text(tables, "language"), _first_text(tables, "entrypoint")
            language = like.python if language == "python3" else _OUR_LANGUAGES.get(language, language)
            if language not in languages and language != "python2":
                language = ""  # its extension may still tell, and to skip it would hide a wrong one
            source = like._replace(path=path, language=language or None, entry=entry or None)
            solutions.append(Solution(name, source, self._expectation(path.parent.name, tables), optional=True))
        for glob in self._entries if solutions else ():
            if glob.rstrip("/*") not in _CURRENT | _OVERALL and not any(matches(glob, one.name) for one in solutions):
                raise Table({}, self._config).error(glob, "matches no submission")
        return tuple(solutions)

    def _expectation(self, folder: str, tables: Sequence[Table]) -> Expectation:
        scores = tuple(rule for table in tables for rule in self._score_rules(table))
        rules = tuple(rule for table in tables for rule in self._rules(table))
        if folder == _PARTIAL and self._scored and all(rule.group for rule in scores):
            scores += (ScoreRule(below_best=True),)
        if self._scored and self._legacy_scores and folder in _OVERALL:
            scores += (ScoreRule(verdicts=frozenset(_OUR_VERDICTS[_OVERALL[folder]])),)
        return Expectation(folder, rules, scores)

    def _rules(self, table: Table) -> Iterator[Rule]:
        """One for all the cases, and one for each pattern of cases that the table names."""
        yield _rule(table)
        for pattern, inner in _patterns(table):
            if matched := frozenset(case for case in self._cases if matches(pattern, case)):
                yield _rule(inner)._replace(cases=matched)
            elif "secret" in self._groups:  # a package may be published with its samples alone
                raise table.error(pattern, f"matches no case{suggestion(pattern, self._groups + self._cases)}")

    def _score_rules(self, table: Table) -> Iterator[ScoreRule]:
        for pattern, inner in (("", table), *_patterns(table)):
            span = numbers(inner, "score", "a number, or [lowest, highest]", (1, 2))
            if not span:
                continue
            if not self._scored:
                raise inner.error("score", "needs `type: scoring` in problem.yaml")
            groups = [name for name in self._groups if matches(pattern, name, or_below=False)] if pattern else [""]
            if not groups and "secret" in self._groups:
                raise inner.error("score", "is for no group of this package")
            yield from (ScoreRule(span[0], span[-1], group) for group in groups)


def _patterns(table: Table) -> list[tuple[str, Table]]:
    keys = [key for key, value in table.values.items() if isinstance(value, dict) and key != "authors"]
    return [(key, table.table(key)) for key in keys]


def _first_text(tables: Sequence[Table], key: str) -> str:
    return next(filter(None, (table.text(key) for table in tables)), "")


def _rule(table: Table) -> Rule:
    for key, value in table.values.items():
        if key not in _RULE_KEYS.split() and not isinstance(value, dict):
            raise table.error(key, f"is not a known key{suggestion(key, _RULE_KEYS.split())}")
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
