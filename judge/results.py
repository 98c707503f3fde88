"""What came of judging. Code decides by verdicts and causes; messages are only for people."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from judge.model import Verdict
from judge.model.cases import UNBOUNDED, PointsUnit
from judge.model.problem import Problem
from judge.model.solutions import Solution

WHOLE_BYTES = 128 << 10  # as much of stderr as a supervisor keeps

Cause = Literal[
    "",  # AC
    "unanswered",  # only in Outcome.unjudged: it ended well, and there is no answer to compare with
    "mismatch",  # WA: the comparison found a difference
    "rejected",  # WA: a checker or an interactor said no
    "unwritten",  # WA: there is no output file
    "partial",  # AC or WA: a checker gave less than the case is worth
    "cpu",  # TLE
    "idle",  # TLE
    "memory",  # MLE
    "output",  # OLE
    "disk",  # OLE: its scratch folder grew too large
    "crash",  # RE
    "compile",  # CE
    "launch",  # JE: it could not start
    "starved",  # JE: the machine gave it too little CPU time
    "full",  # JE: the disk that holds its output is full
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


class CrashReport(NamedTuple):
    """What a runtime or a sanitizer said as a program died, escaped for display."""

    cause: str
    lines: tuple[str, ...]  # the few that matter
    frames: tuple[tuple[str, int], ...]  # the name and line of each file in its stack, innermost first
    before: tuple[str, ...]  # what the program had last written to stderr


class Printed(NamedTuple):
    """All that a program printed, up to WHOLE_BYTES of each stream."""

    output: bytes  # its start
    output_size: int
    stderr: bytes  # its end


class Finding(NamedTuple):
    """Something learned about a failure, escaped for display."""

    title: str
    summary: str
    lines: tuple[str, ...] = ()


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
    near_miss: bool = False
    report: CrashReport | None = None
    printed: Printed | None = None  # only when asked for, since it is not small


class Crash(NamedTuple):
    """What tells one crash from another."""

    exit_code: int  # minus the signal, if one ended it
    exception: str  # the class that its runtime named, if any


class Credit(NamedTuple):
    """The points that a checker or an interactor gave."""

    value: float
    unit: PointsUnit | None = None  # None: the case's
    passes: Literal["always", "if full", "never"] = "always"  # whether the case counts as AC


class Decision(NamedTuple):
    """A verdict on one run, with its reason."""

    verdict: Verdict
    cause: Cause = ""
    message: str = ""
    feedback: str = ""  # all that a checker said
    expected: Excerpt | None = None
    got: Excerpt | None = None
    credit: Credit | None = None
    points: float | None = None  # None in a problem without scores
    near_miss: bool = False  # a looser comparison would accept it
    next_input: Path | None = None  # with AC: it is not final, and the solution must be run on this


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
    credit: Credit | None = None
    points: float | None = None  # None in a problem without scores

    @property
    def shown_verdict(self) -> str:
        if self.cause == "unanswered":
            return "?"
        return "PAC" if self.verdict == "AC" and self.cause == "partial" else self.verdict


def at_least(points: float, wanted: float) -> bool:
    """With room for rounding: a third of 100, three times, is 100."""
    return points >= wanted or wanted - points <= 1e-6


class Score(NamedTuple):
    """A solution's points in one group. The root's are its points on the problem."""

    name: str
    verdict: Verdict | None  # None: it was not run
    points: float
    maximum: float
    groups: tuple[Score, ...] = ()
    goal: float | None = None  # the lowest score, where lower is better
    fault: str = ""  # why it is JE, when no case is

    @property
    def is_best(self) -> bool:
        return at_least(self.points, self.maximum) if self.goal is None else at_least(self.goal, self.points)

    @property
    def falls_short(self) -> bool:
        """Never so where there is no bound to reach."""
        return not self.is_best and abs(self.maximum if self.goal is None else self.goal) != UNBOUNDED

    def walk(self) -> Iterator[Score]:
        yield self
        for group in self.groups:
            yield from group.walk()

    def __str__(self) -> str:
        bounded = self.goal is None and self.maximum != UNBOUNDED
        return shown_points(self.points) + (f" of {shown_points(self.maximum)}" if bounded else "")


def shown_points(points: float) -> str:
    return f"{points:.4f}".rstrip("0").rstrip(".")


def stored_points(points: float) -> float:
    """For a report, where 30 reads better than 30.0."""
    rounded = round(points, 6)
    return int(rounded) if float(rounded).is_integer() else rounded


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
    score: Score | None = None  # None unless the problem is scored
    unjudged: tuple[Result, ...] = ()  # runs that ended well on cases with no answer

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if result.verdict != "AC"]

    @property
    def verdict(self) -> Verdict:
        """That of the first failure, unless the judge was at fault or the problem's scoring says otherwise."""
        verdicts = [result.verdict for result in self.failures]
        if "JE" in verdicts:
            return "JE"
        if self.score and self.score.verdict:
            return self.score.verdict
        return verdicts[0] if verdicts else "AC"

    @property
    def shown_verdict(self) -> str:
        """For people: an AC that lost points or failed a case is PAC, partially accepted."""
        lost = any(result.cause == "partial" for result in self.results)
        lost = self.score.falls_short if self.score else lost
        return "PAC" if self.verdict == "AC" and (lost or self.failures) else self.verdict

    @property
    def status(self) -> int:
        """The exit status that it calls for."""
        if self.verdict == "JE":
            return 2
        if self.surprise:
            return 1
        return 2 if self.unjudged else 0
