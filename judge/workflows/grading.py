"""One program on one case: facts become a verdict."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from judge.excerpts import Mismatch, compare_files, input_evidence, opening
from judge.model import MIB, Case, Limits, Problem, Result, Verdict
from judge.programs.checkers import Decision, Referee
from judge.programs.worker import OVERRUN, Facts, Program, Worker
from judge.text import error_line, shown_lines, shown_path
from judge.workflows.session import Session

if TYPE_CHECKING:
    from judge.programs.interaction import Interaction

_STDERR_LINES = 8
_OUT_OF_MEMORY = re.compile(
    rb"^MemoryError\b|java\.lang\.OutOfMemoryError(?!: unable to create)|std::bad_alloc|heap out of memory"
    rb"|^memory allocation of \d+ bytes failed|^fatal error: (runtime: )?out of memory|PYPY_GC_MAX",
    re.MULTILINE,
)


def broken_limit(facts: Facts, limits: Limits, allowance: int = 0) -> Decision | None:
    """The verdict that holds whatever the output is, if any."""
    if facts.launch_error:
        return Decision("JE", facts.launch_error)
    if facts.written > limits.output:
        return Decision("OLE", f"printed more than {limits.output / MIB:g} MiB")
    if facts.stopped_by == "disk":
        return Decision("OLE", f"its scratch folder grew past {limits.output / MIB:g} MiB or holds too many files")
    if facts.peak > limits.memory + allowance:
        return Decision("MLE", f"reached {facts.peak / MIB:.0f} MiB; the limit is {limits.memory / MIB:g} MiB")
    if not facts.clean and _OUT_OF_MEMORY.search(facts.stderr):
        return Decision("MLE", f"its runtime ran out of memory; the limit is {limits.memory / MIB:g} MiB")
    if facts.cpu > limits.seconds or facts.stopped_by == "cpu":
        used = "stopped after" if facts.stopped_by else "took"
        return Decision("TLE", f"{used} {facts.cpu:.3f} s of CPU time; the limit is {limits.seconds:g} s")
    if facts.stopped_by == "idle":
        return Decision("TLE", f"idle: it used {facts.cpu:.2f} s of CPU time in {facts.wall:.1f} s")
    if facts.stopped_by == "wall":
        return Decision(
            "JE", f"it got only {facts.cpu:.2f} s of CPU time in {facts.wall:.0f} s: the machine is too busy"
        )
    return None if facts.clean else Decision("RE", facts.ending())


class Grader:
    """A problem with its checkers built."""

    def __init__(self, session: Session, worker: Worker, problem: Problem, *, stored_cases: bool = True) -> None:
        self.session, self.problem = session, problem
        self._stored_cases = stored_cases  # a person may have saved those with a BOM or CRLF
        builder, limits = session.builder, problem.helper_limits
        self._checkers = [Referee.build(builder, worker, checker, "checker", limits) for checker in problem.checkers]
        self._interactor = problem.interactor and Referee.build(
            builder, worker, problem.interactor, "interactor", limits
        )

    def grade(self, worker: Worker, name: str, program: Program, case: Case) -> Result:
        """A TLE that a neighbour may have caused counts only if it happens again with nothing else running."""
        result, borderline = self.attempt(worker, name, program, case)
        if borderline and self.session.pool.size > 1:
            with self.session.pool.alone():
                result, _ = self.attempt(worker, name, program, case)
        return result

    def attempt(self, worker: Worker, name: str, program: Program, original: Case) -> tuple[Result, bool]:
        """One run's result, and whether it was over the time limit only narrowly."""
        case, limits = self.session.clean(original) if self._stored_cases else original, self.problem.limits
        transcript: tuple[str, ...] = ()
        mismatch, doubtful = None, False
        if self._interactor:
            facts, decision, _, doubtful, transcript = self._interact(worker, program, case, self._interactor)
        else:
            facts = worker.run(program, limits, case.input, case.args, files=case.files, overrun=OVERRUN)
            broken = self._endless_output(facts, case) or broken_limit(facts, limits, program.allowance)
            decision, mismatch = (broken, None) if broken else self.assess(worker, case, worker.output)
        verdict: Verdict = decision.verdict
        result = Result(
            self.problem.name, name, case.name, verdict, facts.cpu, facts.wall, facts.peak, decision.message
        )
        if self.problem.layout == "kattis":
            result = result._replace(feedback=decision.feedback)
        if verdict != "AC":
            temporary = original.input.is_relative_to(self.session.pool.scratch)
            evidence = input_evidence(case.input, "" if temporary else shown_path(original.input))._replace(
                expected=mismatch and mismatch.expected,
                got=mismatch and mismatch.got,
                stderr=tuple(shown_lines(facts.stderr)[-_STDERR_LINES:]),
                transcript=transcript,
            )
            result = result._replace(message=result.message + _hint(facts, verdict), evidence=evidence)
        narrowly = verdict == "TLE" and facts.cpu > limits.seconds and facts.stopped_by != "cpu"
        return result, narrowly or doubtful or facts.stopped_by == "wall"

    def assess(self, worker: Worker, case: Case, output: Path) -> tuple[Decision, Mismatch | None]:
        """Is this output right for a clean case?"""
        if not self._checkers:
            mismatch = compare_files(output, case.answer, case.comparison or self.problem.comparison)
            return Decision("WA", mismatch.message) if mismatch else Decision("AC"), mismatch
        for checker in self._checkers:
            decision = checker.check(worker, case.input, output, case.answer, case.checker_args)
            if decision.verdict != "AC":
                return decision, Mismatch(decision.message, opening(case.answer), opening(output))
        return decision, None

    def _endless_output(self, facts: Facts, case: Case) -> Decision | None:
        """A slow language that prints in an endless loop runs out of time before it reaches the output limit."""
        if facts.stopped_by != "cpu" or self._checkers or self.problem.layout == "kattis":
            return None
        expected = case.answer.stat().st_size
        if facts.written < MIB + 16 * expected:
            return None
        return Decision("OLE", f"prints without end: {facts.written / MIB:.0f} MiB for an answer of {expected:,} bytes")

    def _interact(self, worker: Worker, program: Program, case: Case, interactor: Referee) -> Interaction:
        import shutil

        from judge.programs.interaction import interact

        limits, written = self.problem.limits, worker.partner.output
        written.write_bytes(b"")
        # A copy: one protocol passes the answer where the other passes a file to write.
        answer = shutil.copyfile(case.answer, worker.partner.folder / "answer")
        arguments = interactor.arguments(worker.partner, case.input, written, answer, case.checker_args)
        talk = interact(worker, program, limits, case.args, case.files, interactor, arguments)
        decision, broken = talk.decision, broken_limit(talk.solution, limits, program.allowance)
        # A testlib interactor often crashes on the early end of input that a failed solution leaves it.
        at_fault = decision.verdict == "JE" and (interactor.protocol == "kattis" or talk.solution.stopped_by == "idle")
        if broken and not talk.rejected_first and not at_fault:
            decision = broken
            if talk.solution.stopped_by == "idle" and broken.verdict == "TLE":
                decision = Decision("TLE", f"{broken.message}; does it flush its output, and read every reply?")
        elif decision.verdict == "AC" and self._checkers:
            decision, _ = self.assess(worker, case, written)
        return talk._replace(decision=decision)


def _hint(facts: Facts, verdict: Verdict) -> str:
    if verdict == "RE" and error_line(facts.stderr).startswith("ModuleNotFoundError"):
        return " (--python names the interpreter to use)"
    return ""
