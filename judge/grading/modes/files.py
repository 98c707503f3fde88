"""The solution reads a named file and writes another, as on USACO."""

from __future__ import annotations

import os

from judge.grading.grader import Grader
from judge.grading.io_files import in_scratch, written
from judge.grading.limits import broken_limit
from judge.grading.modes import Run
from judge.grading.modes.batch import endless_output
from judge.model import JudgeError
from judge.model.cases import Case
from judge.process.worker import OVERRUN, Program, Worker
from judge.results import Decision
from judge.text import plural


def run_case(grader: Grader, worker: Worker, program: Program, case: Case) -> Run:
    files, limits = grader.problem.judging.io_files, grader.problem.limits
    assert files is not None
    if files.output and case.files and (case.files / files.output).exists():
        raise JudgeError(f"{files.output} cannot be the output: it is one of the files of {case.name}")
    # As on the real judge, a stream that a file replaces carries nothing.
    stdin, copies = (os.devnull, {files.input: case.input}) if files.input else (case.input, {})
    program = in_scratch(program, files)
    facts = worker.run(program, limits, stdin, case.args, files=case.files, copies=copies, overrun=OVERRUN)
    printed, missing = facts.written, bool(files.output) and not collect_output(worker, files.output)
    facts = facts._replace(written=max(printed, worker.output.stat().st_size))
    if broken := endless_output(grader, facts, case) or broken_limit(facts, limits, program.allowance):
        return Run(facts, broken)
    return Run(facts, unwritten(files.output, printed) if missing else grader.assess(worker, case, worker.output))


def collect_output(worker: Worker, name: str) -> bool:
    """Put the file in the place of stdout, since a checker's run would empty its folder. False if there is none."""
    if output := written(worker, name):
        worker.scratch.chmod(0o700)
        output.replace(worker.output).chmod(0o600)
    return bool(output)


def unwritten(name: str, printed: int) -> Decision:
    instead = f"; it printed {plural(printed, 'byte')} to stdout, which is not judged" if printed else ""
    return Decision("WA", "unwritten", f"it did not write {name}{instead}")
