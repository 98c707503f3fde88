"""The usual way: the input on stdin or in a named file, and the output judged once the solution has ended."""

from __future__ import annotations

import os

from judge.grading import io_files
from judge.grading.jury import Jury, Ruling
from judge.grading.limits import broken_limit
from judge.model import MIB, JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.process.worker import OVERRUN, Facts, Program, Worker
from judge.results import Decision


def run_case(jury: Jury, worker: Worker, program: Program, case: Case) -> Ruling:
    run = run_unchecked(jury.problem, worker, program, case)
    advice = "" if jury.problem.judging.io_files else io_files.advice(worker, run.facts)  # before a checker runs
    decision = run.decision
    if decision.verdict == "AC":
        decision = jury.assess(worker, case, worker.output, program.files)
    if advice and decision.verdict != "AC":
        decision = decision._replace(message=f"{decision.message}; {advice}")
    return Ruling(run.facts, decision)


def run_unchecked(problem: Problem, worker: Worker, program: Program, case: Case) -> Ruling:
    """AC here means only that it ended well, and that `worker.output` has its output."""
    files, copies = problem.judging.io_files, {}
    if files:
        if files.output and case.files and (case.files / files.output).exists():
            raise JudgeError(f"{files.output} cannot be the output: it is one of the files of {case.name}")
        program = io_files.in_scratch(program, files)
        copies = {files.input: case.input} if files.input else {}
    stdin = os.devnull if copies else case.input  # as on the real judge, a stream that a file replaces is empty
    facts = worker.run(program, problem.limits, stdin, case.args, files=case.files, copies=copies, overrun=OVERRUN)
    return ended(problem, worker, program, case, facts)


def ended(problem: Problem, worker: Worker, program: Program, case: Case, facts: Facts) -> Ruling:
    """The verdict that follows from how it ended, whatever it printed."""
    files, unwritten = problem.judging.io_files, None
    if files and files.output:
        unwritten = io_files.collect_output(worker, files.output, facts.written)
        facts = facts._replace(written=max(facts.written, worker.output.stat().st_size))
    broken = _endless_output(problem, facts, case) or broken_limit(facts, problem.limits, program.allowance)
    return Ruling(facts, broken or unwritten or Decision("AC"))


def _endless_output(problem: Problem, facts: Facts, case: Case) -> Decision | None:
    """A slow language that prints in an endless loop runs out of time before it reaches the output limit."""
    judging = problem.judging
    if facts.stopped_by != "cpu" or judging.checkers or not case.answered or not judging.endless_output_is_ole:
        return None
    expected = case.answer.stat().st_size
    if facts.written < MIB + 16 * expected:
        return None
    message = f"prints without end: {facts.written / MIB:.0f} MiB for an answer of {expected:,} bytes"
    return Decision("OLE", "output", message)
