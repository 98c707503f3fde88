"""A package's limits: those in problem.yaml, and the time limit that DOMjudge's files may hold."""

from __future__ import annotations

import re
from pathlib import Path

from judge.formats.kattis import DOMJUDGE_FILE
from judge.model import MIB, JudgeError
from judge.model.audit import Margins
from judge.model.cases import Group
from judge.model.judging import DerivedTime
from judge.model.rules import Limits
from judge.model.solutions import Solution
from judge.settings import Table
from judge.text import clip, shown_path

KEYS = """time_limit time_multiplier time_multipliers time_resolution time_safety_margin memory output code
    compilation_time compilation_memory validation_time validation_memory validation_output validation_passes"""


class PackageLimits:
    def __init__(self, folder: Path, table: Table, legacy: bool) -> None:
        self._table, self._legacy = table, legacy
        self._stated_seconds = table.positive("time_limit", 0) or _seconds_in_files(folder)

    def of_solutions(self) -> Limits:
        memory, output = self._size("memory", 2048), self._size("output", 64)
        return Limits(self._stated_seconds or 2.0, memory, output, counts_stderr=not self._legacy, jvm_stack=64 * MIB)

    def of_helpers(self) -> Limits:
        return Limits(self._table.positive("validation_time", 60), self._size("validation_memory", 2048), 256 * MIB)

    def code_bytes(self) -> int | None:
        return int(self._table.positive("code", 0) * 1024) or None

    def passes(self) -> int:
        allowed = "a whole number from 2 up"
        return int(self._table.get("validation_passes", 2, allowed, lambda value: type(value) is int and value >= 2))

    def derived_time(self, submissions: tuple[Solution, ...], tests: Group) -> DerivedTime | None:
        if self._stated_seconds:
            return None
        if self._legacy:
            multiplier = self._table.positive("time_multiplier", 5)
        else:
            multiplier = self._table.table("time_multipliers").positive("ac_to_time_limit", 2)
        return DerivedTime(multiplier, self._table.positive("time_resolution", 1), submissions, tests)

    def margins(self) -> Margins:
        """A limit that is derived has its room above the right solutions already."""
        multipliers = self._table.table("time_multipliers")
        fast, slow = multipliers.positive("ac_to_time_limit", 2), multipliers.positive("time_limit_to_tle", 1.5)
        if self._legacy:
            fast = slow = self._table.positive("time_safety_margin", 2)
        return Margins(fast if self._stated_seconds else 1, slow, binding=not self._legacy)

    def _size(self, key: str, default_mib: int) -> int:
        return int(self._table.positive(key, default_mib) * MIB)


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig", "replace") if path.is_file() else ""


def domjudge_settings(folder: Path) -> dict[str, str]:
    pairs = re.findall(r"(?m)^[ \t]*([\w-]+)[ \t]*=([^;#\n]*)", _text(folder / DOMJUDGE_FILE))
    return {key: value.strip().strip("'\"") for key, value in pairs}


def _seconds_in_files(folder: Path) -> float | None:
    stated = {
        ".timelimit": _text(folder / ".timelimit").strip(),
        DOMJUDGE_FILE: domjudge_settings(folder).get("timelimit"),
    }
    for name, text in stated.items():
        if text:
            path = folder / name
            if not re.fullmatch(r"\d{0,6}\.?\d{1,20}|\d{1,6}\.", text) or not 0 < float(text) <= 1e6:
                raise JudgeError(f"{shown_path(path)}: the time limit must be in seconds, not {clip(repr(text), 40)}")
            return float(text)
    return None
