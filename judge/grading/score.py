"""Adding up a solution's results, group by group."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from judge.grading.agenda import needed_by
from judge.grading.credit import as_result_of
from judge.grading.jury import Jury
from judge.grading.protocols import number_in, start_of
from judge.model import Verdict
from judge.model.cases import UNBOUNDED, Case, Group, Scoring
from judge.process.worker import Worker
from judge.results import Decision, Result, Score, at_least
from judge.text import clip, escape

_WORST_FIRST: tuple[Verdict, ...] = ("JE", "RE", "MLE", "TLE", "OLE", "WA")
_ADDING: dict[str, Callable[[Sequence[float]], float]] = {
    "sum": math.fsum,
    "all": math.fsum,
    "min": min,
    "max": max,
    "avg": lambda points: math.fsum(points) / len(points),
}

# A problem's own program for adding up need know only four verdicts.
_SENT: dict[Verdict | None, str] = {"AC": "AC", "WA": "WA", "TLE": "TLE", "RE": "RTE", "MLE": "RTE", "OLE": "RTE"}
_READ: dict[bytes, Verdict] = {b"AC": "AC", b"WA": "WA", b"TLE": "TLE", b"RTE": "RE", b"MLE": "MLE", b"OLE": "OLE"}

# Runs a problem's own program for adding up: its arguments and the members' scores give the group's.
AddUp = Callable[[Scoring, Sequence[Score]], Decision]


def maximum_of(member: Case | Group) -> float:
    if isinstance(member, Case):
        return max(member.worth.points, member.worth.if_rejected) if member.worth else 0.0
    scoring = member.scoring or Scoring()
    if scoring.maximum is not None:
        return scoring.maximum
    maxima = [maximum_of(one) for one in member.members if _counts(one)]
    return UNBOUNDED if scoring.program else _ADDING[scoring.adding](maxima or [0.0])


def _counts(member: Case | Group) -> bool:
    return isinstance(member, Case) or member.scoring is None or member.scoring.counts


class Tally:
    """One solution's score, and the results that went into it.

    A result that the rules would have skipped is left out, so that the outcome does not
    depend on how far other workers had run ahead.
    """

    def __init__(self, tests: Group, results: Sequence[Result], add_up: AddUp) -> None:
        self._root, self._add_up = tests, add_up
        self._given = {result.case: result for result in results}
        self._used: dict[str, Result] = {}
        self.score = self._group(tests)
        self.results = tuple(self._used.values())

    def _case(self, case: Case) -> Score:
        if case.name not in self._given:
            return _not_run(case)
        result = as_result_of(case, self._given[case.name])
        self._used.setdefault(case.name, result)
        return Score(case.name, result.verdict, result.points or 0.0, maximum_of(case))

    def _passed(self, group: Group) -> bool:
        results = (self._given.get(case.name) for case in group.cases())
        return all(result and result.verdict == "AC" for result in results)

    def _group(self, group: Group) -> Score:
        scoring = group.scoring or Scoring()
        if None in self._given or not all(map(self._passed, needed_by(group, self._root))):  # None: a CE
            return _not_run(group)
        counted, inner, stopped = [], [], False
        for member in group.members:
            if stopped:
                score = _not_run(member)
            else:
                score = self._case(member) if isinstance(member, Case) else self._group(member)
                if _counts(member) or score.verdict == "JE":
                    counted.append(score)
                stopped = scoring.stops_at_failure and score.verdict != "AC"
            if isinstance(member, Group):
                inner.append(score)
        if stopped and not counted:  # it ended before anything that counts, so that failure stands
            counted = [score for score in inner if score.verdict][-1:]
        return self._added_up(_not_run(group)._replace(groups=tuple(inner)), scoring, counted)

    def _added_up(self, blank: Score, scoring: Scoring, members: Sequence[Score]) -> Score:
        if broken := next((member for member in members if member.verdict == "JE"), None):
            return blank._replace(verdict="JE", fault=broken.fault)
        if scoring.program and members:
            decision = self._add_up(scoring, members)
            score = blank._replace(verdict=decision.verdict, points=decision.points or 0.0, fault=decision.message)
        else:
            verdict = _verdict(scoring, [member.verdict for member in members])
            points = _ADDING[scoring.adding]([member.points for member in members] or [0.0])
            if scoring.adding == "all":
                points = blank.maximum if verdict == "AC" else 0.0
            score = blank._replace(verdict=verdict, points=points)
        too_low = score.verdict == "AC" and not at_least(score.points, scoring.minimum)
        if too_low or (scoring.maximum is not None and not at_least(scoring.maximum, score.points)):
            limits = f"from {scoring.minimum:g} to {score.maximum:g}"
            fault = f"{score.name or 'the problem'} scores {score.points:g}, which is not {limits}"
            return score._replace(verdict="JE", points=0.0, fault=fault)
        return score


def _not_run(member: Case | Group) -> Score:
    score = Score(member.name, None, 0.0, maximum_of(member))
    if isinstance(member, Case):
        return score
    inner = tuple(_not_run(one) for one in member.members if isinstance(one, Group))
    lowest = member.scoring.minimum if member.scoring and member.scoring.lower_is_better else None
    return score._replace(groups=inner, goal=lowest)


def _verdict(scoring: Scoring, verdicts: Sequence[Verdict | None]) -> Verdict | None:
    """None when it did not pass, and yet nothing failed in it: some of it was not run."""
    if scoring.accepted_if == "always" or (scoring.accepted_if == "any" and "AC" in verdicts):
        return "AC"
    failures = [verdict for verdict in verdicts if verdict and verdict != "AC"]
    if not failures:
        return None if None in verdicts else "AC"
    return min(failures, key=_WORST_FIRST.index) if scoring.worst_failure else failures[0]


def add_up_by_program(jury: Jury, scoring: Scoring, members: Sequence[Score]) -> Decision:
    """The program reads a line `VERDICT points` for each member, and prints one."""
    session, limits = jury.session, jury.problem.judging.helper_limits

    def run(worker: Worker) -> Decision:
        assert scoring.program is not None
        program = session.builder.build_helper(worker, scoring.program, "grader", limits)
        lines = worker.folder / "scores"
        lines.write_text("".join(f"{_SENT.get(member.verdict, 'WA')} {member.points}\n" for member in members))
        facts = worker.run(program, limits, lines, scoring.program_args)
        if not facts.clean:
            return Decision("JE", "referee", f"the grader failed: {facts.ending()}")
        printed = start_of(worker.output)
        verdict, _, number = b" ".join(printed.split()).partition(b" ")
        if verdict not in _READ or (points := number_in(number)) is None:
            shown = clip(escape(printed.strip()), 60) or "nothing"
            return Decision("JE", "referee", f"the grader must print a verdict and a score, and printed {shown}")
        return Decision(_READ[verdict], points=points)

    return session.pool.call(run)
