"""The values that the layers pass to each other. NamedTuples, because dataclasses slow every start."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

MIB = 1 << 20

Verdict = Literal["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "JE"]


class JudgeError(Exception):
    """The call, the data or a helper program is at fault: exit status 2."""


class Limits(NamedTuple):
    seconds: float = 2.0
    memory: int = 512 * MIB
    output: int = 64 * MIB


class Comparison(NamedTuple):
    mode: str = "lines"  # lines, tokens, exact, or spaced: tokens and the white space between them
    ignore_case: bool = False
    absolute: float | None = None
    relative: float | None = None
    kattis: bool = False  # the tolerance covers integers too, and the package alone chooses the rules

    @property
    def tolerant(self) -> bool:
        return self.absolute is not None or self.relative is not None


class Source(NamedTuple):
    """A program before it is built: a file, a folder or a ready command."""

    path: Path
    command: tuple[str, ...] = ()  # when given, `path` is the folder to run it in
    language: str | None = None
    entry: str | None = None
    include: Path | None = None  # a Kattis include/ folder
    constants: Mapping[str, str] = {}


class Checker(NamedTuple):
    source: Source
    protocol: str  # testlib, kattis, or function for a check.py


class Case(NamedTuple):
    name: str
    input: Path
    answer: Path
    # The rest comes from Kattis packages, which configure each case.
    comparison: Comparison | None = None
    checker_args: tuple[str, ...] = ()
    validator_args: Mapping[str, tuple[str, ...]] = {}  # by validator name; "" is for all of them
    args: tuple[str, ...] = ()
    files: Path | None = None


class Rule(NamedTuple):
    """What a Kattis submission must get on some cases, in that format's four verdicts."""

    cases: frozenset[str]
    permitted: frozenset[str]
    required: frozenset[str]
    message: str = ""
    sets_time_limit: bool = False


class Solution(NamedTuple):
    name: str
    source: Source
    rules: tuple[Rule, ...] | None = None  # None: every case must pass
    optional: bool = False  # skipped with a note where its language is missing


class DerivedTime(NamedTuple):
    """How a package with no stated time limit gets one from its submissions."""

    multiplier: float
    resolution: float
    submissions: tuple[Solution, ...]


class Problem(NamedTuple):
    name: str
    folder: Path
    cases: tuple[Case, ...]
    layout: str = "flat"  # flat, native or kattis
    limits: Limits = Limits()
    comparison: Comparison = Comparison()
    checkers: tuple[Checker, ...] = ()
    interactor: Checker | None = None
    solutions: tuple[Solution, ...] = ()
    derived_time: DerivedTime | None = None
    helper_limits: Limits = Limits(10.0, 2048 * MIB, 256 * MIB)  # for checkers and interactors


class Excerpt(NamedTuple):
    """A few lines of a file around one token, escaped for display."""

    line: int
    before: tuple[str, ...]
    head: str
    token: str
    tail: str
    after: tuple[str, ...]


class Evidence(NamedTuple):
    """What a failure screen shows. Small whatever the program printed, and escaped for display."""

    input_size: int
    input_lines: tuple[str, ...]
    input_whole: bool
    input_path: str
    expected: Excerpt | None = None
    got: Excerpt | None = None
    stderr: tuple[str, ...] = ()
    transcript: tuple[str, ...] = ()


class Result(NamedTuple):
    problem: str
    solution: str
    case: str | None
    verdict: Verdict
    cpu_seconds: float = 0.0
    wall_seconds: float = 0.0
    peak_bytes: int = 0
    message: str = ""
    evidence: Evidence | None = None
    feedback: str = ""  # all that a checker said, which a Kattis rule may search


class Outcome(NamedTuple):
    """One solution on all the cases of one problem."""

    problem: Problem
    solution: Solution
    results: tuple[Result, ...]
    complaint: str  # why this is not as expected; empty when it is

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if result.verdict != "AC"]

    @property
    def verdict(self) -> Verdict:
        verdicts = [result.verdict for result in self.failures]
        return "JE" if "JE" in verdicts else verdicts[0] if verdicts else "AC"

    @property
    def status(self) -> int:
        return 2 if self.verdict == "JE" else 1 if self.complaint else 0


class Finding(NamedTuple):
    """One check of `judge verify`."""

    problem: str
    topic: str
    passed: bool
    message: str
