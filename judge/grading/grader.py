"""One program on one case: a run becomes a result."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from judge.grading.credit import credited
from judge.grading.excerpts import compare_files, input_evidence, opening
from judge.grading.limits import crash_of, sanitizer_fault
from judge.grading.modes import Mode, Run, mode_for
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.programs import Checker
from judge.process import disk
from judge.process.worker import Program, Worker
from judge.results import WHOLE_BYTES, Decision, Evidence, Printed, Result
from judge.session import Session
from judge.text import last_lines, shown_path

if TYPE_CHECKING:
    from judge.grading.modes.conversation import Conversation
    from judge.grading.referee import Referee

_STDERR_LINES = 8


class Grader:
    """A problem with its checkers and interactor built."""

    def __init__(self, session: Session, worker: Worker, problem: Problem, *, stored_cases: bool = True) -> None:
        self.session, self.problem = session, problem
        self._stored_cases = stored_cases  # a person may have saved those with a BOM or CRLF
        self._run_case = mode_for(problem)
        self.conversation: Conversation | None = None  # hears an interactive run as it goes
        self.checkers = [self._build(worker, checker, "checker") for checker in problem.judging.checkers]
        self.interactor = problem.judging.interactor and self._build(worker, problem.judging.interactor, "interactor")
        adders = (group.scoring.program for group in problem.tests.groups() if group.scoring)
        adder = next(filter(None, adders), None)  # a problem has one at most
        self.adder = adder and session.builder.build_helper(worker, adder, "grader", problem.judging.helper_limits)
        _warn_of_likely_slips(session, problem)
        expectations = (solution.expected for solution in problem.solutions if solution.expected)
        self._keeps_feedback = any(rule.message for expected in expectations for rule in expected.rules)

    def _build(self, worker: Worker, checker: Checker, role: str) -> Referee:
        from judge.grading.referee import Referee

        referee = Referee.build(self.session.builder, worker, checker, role, self.problem.judging.helper_limits)
        return referee._replace(multi_pass=self.problem.judging.passes > 1)

    def under(self, problem: Problem, mode: Mode | None = None) -> Grader:
        """The same checkers and interactor, with other limits or another way to run."""
        import copy

        other = copy.copy(self)
        other.problem, other._run_case = problem, mode or mode_for(problem)
        return other

    def grade(self, worker: Worker, name: str, program: Program, case: Case) -> Result:
        """A TLE that a neighbour may have caused counts only if it happens again with nothing else running."""
        result, borderline = self.attempt(worker, name, program, case)
        if borderline and self.session.pool.size > 1:
            with self.session.pool.alone():
                result, _ = self.attempt(worker, name, program, case)
        return result

    def attempt(self, worker: Worker, name: str, program: Program, original: Case) -> tuple[Result, bool]:
        """One run's result, and whether it was over the time limit only narrowly."""
        case = self.session.clean(original) if self._stored_cases else original
        run = self._on_one_version(worker, program, case)
        run = self._minding_the_disk(worker, run)
        if self.session.options.debug and run.decision.verdict in ("AC", "WA"):
            run = run._replace(decision=sanitizer_fault(run.facts) or run.decision)
        facts, decision = run.facts, credited(run.decision, case.worth)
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
            feedback=decision.feedback if self._keeps_feedback else "",
            credit=decision.credit,
            points=decision.points,
        )
        if decision.verdict != "AC" or decision.credit:
            result = result._replace(evidence=self._evidence(worker, run, case, original))
        if decision.cause == "crash":
            crash = crash_of(facts)
            hint = " (--python names the interpreter to use)" if crash.exception == "ModuleNotFoundError" else ""
            result = result._replace(crash=crash, message=result.message + hint)
        narrowly = decision.cause == "cpu" and facts.stopped_by != "cpu"
        return result, narrowly or run.doubtful or facts.stopped_by == "wall"

    def _on_one_version(self, worker: Worker, program: Program, case: Case) -> Run:
        """A script that is saved while it runs may be read half old and half new. Its next run uses the snapshot."""
        saved_before = program.was_saved_over()
        run = self._run_case(self, worker, program, case)
        if not saved_before and program.was_saved_over():
            return self._run_case(self, worker, program, case)
        return run

    def _minding_the_disk(self, worker: Worker, run: Run) -> Run:
        """Output that found no room proves nothing, and a neighbour may have held the room only for a moment."""
        pool, failed = self.session.pool, run.decision.verdict != "AC"
        tight = disk.free_bytes(worker.folder) <= pool.size * self.problem.limits.output
        if (failed or tight) and disk.is_full(worker.folder):
            return run._replace(decision=Decision("JE", "full", disk.complaint(pool.scratch)), doubtful=True)
        return run._replace(doubtful=True) if failed and tight else run

    def assess(self, worker: Worker, case: Case, output: Path, files: Path | None = None) -> Decision:
        """Is this output right for a clean case? A checker finds `files` in its working folder."""
        if not case.answered:
            return self._assess_alone(worker, case, output, files)
        if not self.checkers:
            return compare_files(output, case.answer, case.comparison or self.problem.judging.comparison)
        decision = Decision("AC")
        for checker in self.checkers:
            said = checker.check(worker, case, output, files)
            decision = decision if decision.credit and said.verdict == "AC" else said
            if decision.verdict != "AC":
                break
        decision = credited(decision, case.worth)
        if decision.verdict != "AC" or decision.credit:
            return decision._replace(expected=opening(case.answer), got=opening(output))
        return decision

    def _assess_alone(self, worker: Worker, case: Case, output: Path, files: Path | None) -> Decision:
        """With no answer, only a checker can object. It gets the output in the answer's place too."""
        if not self.checkers:
            return Decision("AC")
        decision = self.assess(worker, case._replace(answer=output, answered=True), output, files)
        if decision.verdict == "JE":
            return decision._replace(
                message=f"{decision.message} (for want of an answer, it was given the output twice)"
            )
        return decision._replace(expected=None)

    def _evidence(self, worker: Worker, run: Run, case: Case, original: Case) -> Evidence:
        from judge.crash_reports import read_report

        report = read_report(run.facts.stderr) if run.decision.verdict in ("RE", "MLE") else None
        temporary = original.input.is_relative_to(self.session.pool.scratch)
        return input_evidence(case.input, "" if temporary else shown_path(original.input))._replace(
            expected=run.decision.expected,
            got=run.decision.got,
            stderr=report.before if report else last_lines(run.facts.stderr, _STDERR_LINES),
            transcript=run.transcript,
            near_miss=run.decision.near_miss,
            report=report,
            printed=self._printed(worker, run) if self.session.options.verbose else None,
        )

    def _printed(self, worker: Worker, run: Run) -> Printed:
        if self.interactor:  # the transcript has it
            return Printed(b"", 0, run.facts.stderr)
        with open(worker.output, "rb") as output:
            return Printed(output.read(WHOLE_BYTES), output.seek(0, 2), run.facts.stderr)


def _warn_of_likely_slips(session: Session, problem: Problem) -> None:
    referees = [*problem.judging.checkers, *filter(None, [problem.judging.interactor])]
    if problem.bare and not referees:
        for hint in session.hints.values():
            session.note(hint)
    tolerance = problem.judging.comparison.absolute or 0
    if tolerance >= 1 and not problem.judging.comparison.official and not referees:
        digits = tolerance if tolerance < 19 and tolerance != 10 else len(str(int(tolerance))) - 1
        session.note(f"warning: a tolerance of {tolerance:g} accepts nearly any number; did you mean 1e-{digits:.0f}?")
