"""One program on one case: a run becomes a result."""

from __future__ import annotations

from collections.abc import Callable
from typing import Self

from judge.grading.credit import credited
from judge.grading.excerpts import input_evidence
from judge.grading.jury import Jury, Ruling
from judge.grading.limits import crash_of, sanitizer_fault
from judge.grading.modes import batch
from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.process import disk
from judge.process.worker import Program, Worker
from judge.results import WHOLE_BYTES, Decision, Evidence, Printed, Result
from judge.session import Session
from judge.text import last_lines, shown_path

Mode = Callable[[Jury, Worker, Program, Case], Ruling]  # a way of running a case: see modes/

_STDERR_LINES = 8


class Grader(Jury):
    def __init__(self, session: Session, worker: Worker, problem: Problem, *, stored_cases: bool = True) -> None:
        self._run_case = _mode_for(problem)
        super().__init__(session, worker, problem)
        self._stored_cases = stored_cases  # a person may have saved those with a BOM or CRLF
        expectations = (solution.expected for solution in problem.solutions if solution.expected)
        self._keeps_feedback = any(rule.message for expected in expectations for rule in expected.rules)
        rules = problem.judging.comparison
        if (rules.absolute or 0) >= 1 and not rules.official:
            session.note(f"warning: a tolerance of {rules.absolute:g} accepts nearly any number; six digits is 1e-6")

    def under(self, problem: Problem, mode: Mode | None = None) -> Self:
        """The same programs with other limits, without the checkers, or with another way to run."""
        import copy

        other = copy.copy(self)
        other.problem = problem
        other.checkers = self.checkers if problem.judging.checkers else []
        other._run_case = mode or _mode_for(problem)
        return other

    def warmed(self) -> Self:
        """With checkers and an interactor that are forked, for a search."""
        other = self.under(self.problem)
        other.checkers = [checker.warmed() for checker in self.checkers]
        other.interactor = self.interactor and self.interactor.warmed()
        return other

    def grade(self, worker: Worker, name: str, program: Program, case: Case) -> Result:
        """A TLE that a neighbour may have caused counts only if it happens again with nothing else running."""
        result, borderline = self.attempt(worker, name, program, case)
        if borderline and self.session.pool.size > 1:
            with self.session.pool.alone():
                result, _ = self.attempt(worker, name, program, case)
        return result

    def attempt(self, worker: Worker, name: str, program: Program, original: Case) -> tuple[Result, bool]:
        """One run's result, and whether it failed so narrowly that a neighbour may have caused it."""
        case = self.session.clean(original) if self._stored_cases else original
        facts, decision, transcript = self._run_case(self, worker, program, case)
        # Output that found no room proves nothing, and a neighbour may have held the room only for a moment.
        tight = disk.free_bytes(worker.folder) <= self.session.pool.size * self.problem.limits.output
        if (tight or decision.verdict != "AC") and disk.is_full(worker.folder):
            decision = Decision("JE", "full", disk.complaint(self.session.pool.scratch))
        if self.session.options.debug and decision.verdict in ("AC", "WA"):
            decision = sanitizer_fault(facts) or decision
        decision = credited(decision, case.worth)
        in_full = self.session.options.verbose or case.name in self.problem.coverage.unanswered
        evidence = None
        if decision.verdict != "AC" or decision.credit or in_full:
            evidence = self._evidence(worker, Ruling(facts, decision, transcript), case, original, in_full)
        result = Result(
            self.problem.name,
            name,
            case.name,
            decision.verdict,
            facts.cpu,
            facts.wall,
            facts.peak,
            decision.message,
            decision.cause,
            crash=crash_of(facts) if decision.cause == "crash" else None,
            evidence=evidence,
            feedback=decision.feedback if self._keeps_feedback else "",
            credit=decision.credit,
            points=decision.points,
        )
        narrowly = decision.cause == "cpu" and facts.stopped_by != "cpu"
        crowded = decision.cause in ("starved", "full") or (tight and decision.verdict != "AC")
        return result, narrowly or crowded

    def _evidence(self, worker: Worker, run: Ruling, case: Case, original: Case, in_full: bool) -> Evidence:
        from judge.process.crash_reports import read_report

        stderr, decision = run.facts.stderr, run.decision
        report = read_report(stderr) if decision.verdict in ("RE", "MLE") else None
        temporary = original.input.is_relative_to(self.session.pool.scratch)
        return input_evidence(case.input, "" if temporary else shown_path(original.input))._replace(
            expected=decision.expected,
            got=decision.got,
            stderr=report.before if report else last_lines(stderr, _STDERR_LINES),
            transcript=run.transcript,
            near_miss=decision.near_miss,
            report=report,
            printed=self._printed(worker, stderr) if in_full else None,
        )

    def _printed(self, worker: Worker, stderr: bytes) -> Printed:
        if self.interactor:  # the transcript has it
            return Printed(b"", 0, stderr)
        with open(worker.output, "rb") as output:
            return Printed(output.read(WHOLE_BYTES), output.seek(0, 2), stderr)


def _mode_for(problem: Problem) -> Mode:
    judging = problem.judging
    several_passes = judging.passes > 1 and (judging.interactor or judging.checkers)
    if not (judging.interactor or several_passes):
        return batch.run_case
    if judging.io_files:
        kind = "interactive or multi-pass"
        raise JudgeError(f"{problem.name} is {kind}, so files cannot take the place of stdin and stdout")
    from judge.grading.modes import interactive

    return interactive.run_passes if several_passes else interactive.run_case
