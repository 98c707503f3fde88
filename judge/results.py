"""What came of judging. Code decides by verdicts and causes; messages are only for people."""

from __future__ import annotations

from typing import Literal, NamedTuple

from judge.model import Problem, Solution, Verdict

Cause = Literal[
    "",  # AC
    "mismatch",  # WA: the comparison found a difference
    "rejected",  # WA: a checker or an interactor said no
    "unwritten",  # WA: there is no output file
    "cpu",  # TLE
    "idle",  # TLE
    "memory",  # MLE
    "output",  # OLE
    "disk",  # OLE: its scratch folder grew too large
    "crash",  # RE
    "compile",  # CE
    "launch",  # JE: it could not start
    "starved",  # JE: the machine gave it too little CPU time
    "referee",  # JE: a checker or an interactor failed
]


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


class Crash(NamedTuple):
    """What tells one crash from another."""

    exit_code: int  # minus the signal, if one ended it
    exception: str  # the class that its runtime named, if any


class Decision(NamedTuple):
    """A verdict on one run, with its reason."""

    verdict: Verdict
    cause: Cause = ""
    message: str = ""
    feedback: str = ""  # all that a checker said
    expected: Excerpt | None = None
    got: Excerpt | None = None


class Result(NamedTuple):
    problem: str
    solution: str
    case: str | None  # None for a compile error
    verdict: Verdict
    cpu_seconds: float = 0.0
    wall_seconds: float = 0.0
    peak_bytes: int = 0
    message: str = ""
    cause: Cause = ""
    crash: Crash | None = None
    evidence: Evidence | None = None
    feedback: str = ""  # kept only where a rule searches it


class Surprise(NamedTuple):
    """How a solution's results differ from those expected of it."""

    reason: str
    culprit: Result | None = None  # None when the trouble is a verdict that never came


class Outcome(NamedTuple):
    """One solution on all the cases of one problem."""

    problem: Problem
    solution: Solution
    results: tuple[Result, ...]
    surprise: Surprise | None  # None when all is as expected

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if result.verdict != "AC"]

    @property
    def verdict(self) -> Verdict:
        """That of the first failure, unless the judge itself was at fault on any case."""
        verdicts = [result.verdict for result in self.failures]
        if "JE" in verdicts:
            return "JE"
        return verdicts[0] if verdicts else "AC"

    @property
    def status(self) -> int:
        """The exit status that it calls for."""
        if self.verdict == "JE":
            return 2
        return 1 if self.surprise else 0
