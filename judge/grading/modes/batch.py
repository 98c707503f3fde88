"""The usual way: the input on stdin, and stdout judged once the solution has ended."""

from __future__ import annotations

from judge.grading.grader import Grader
from judge.grading.limits import broken_limit
from judge.grading.modes import Run
from judge.model import MIB
from judge.model.cases import Case
from judge.process.worker import OVERRUN, Facts, Program, Worker
from judge.results import Decision


def run_case(grader: Grader, worker: Worker, program: Program, case: Case) -> Run:
    limits = grader.problem.limits
    facts = worker.run(program, limits, case.input, case.args, files=case.files, overrun=OVERRUN)
    broken = endless_output(grader, facts, case) or broken_limit(facts, limits, program.allowance)
    advice = "" if facts.written else _advice_on_files(worker, facts)  # before a checker empties its folder
    decision = broken or grader.assess(worker, case, worker.output, program.files)
    if advice and decision.verdict != "AC":
        decision = decision._replace(message=f"{decision.message}; {advice}")
    return Run(facts, decision)


def _advice_on_files(worker: Worker, facts: Facts) -> str:
    from judge.grading import io_files

    return io_files.hint(files) if (files := io_files.guess(worker, facts)) else ""


def endless_output(grader: Grader, facts: Facts, case: Case) -> Decision | None:
    """A slow language that prints in an endless loop runs out of time before it reaches the output limit."""
    problem = grader.problem
    if (
        facts.stopped_by != "cpu"
        or problem.judging.checkers
        or not case.answered
        or not problem.judging.endless_output_is_ole
    ):
        return None
    expected = case.answer.stat().st_size
    if facts.written < MIB + 16 * expected:
        return None
    message = f"prints without end: {facts.written / MIB:.0f} MiB for an answer of {expected:,} bytes"
    return Decision("OLE", "output", message)
