"""Running the programs whose answers are trusted."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge.grading import io_files
from judge.grading.limits import broken_limit
from judge.languages.toolchain import Unavailable
from judge.model import MIB, JudgeError
from judge.model.problem import Problem
from judge.model.programs import Reference
from judge.model.rules import IoFiles, Limits
from judge.process.worker import Program, Worker
from judge.session import Session
from judge.text import shown_path

TOO_LARGE = 3  # the exit status by which a reference declines an input


class BuiltReference(NamedTuple):
    reference: Reference
    program: Program
    limits: Limits
    io_files: IoFiles | None = None

    @property
    def path(self) -> Path:
        return self.reference.source.path

    def answer(self, worker: Worker, given: Path, output: Path, case: str) -> bool:
        """Write its answer to `output`. False if the input is too large for it; an error if it crashes."""
        files = self.io_files  # it may use either those or the standard streams
        copies = {files.input: given} if files and files.input else {}
        facts = worker.run(self.program, self.limits, given, output=output, copies=copies)
        if files is None and (advice := io_files.advice(worker, facts)):
            raise JudgeError(f"the reference {shown_path(self.path)} printed nothing; {advice}")
        if facts.clean:
            if files and (path := io_files.written(worker, files.output)):
                output.write_bytes(path.read_bytes())
            return True
        broken = broken_limit(facts, self.limits)
        declined = self.reference.may_decline and facts.exit_code == TOO_LARGE
        if declined or (broken and broken.verdict in ("TLE", "MLE")):
            return False
        raise JudgeError(f"the reference {shown_path(self.path)} failed on {case}: {facts.ending()}")


def generous_limits(session: Session, problem: Problem, seconds: float) -> Limits:
    """For a program that helps and is not on trial."""
    memory = max(2048 * MIB, problem.limits.memory)
    return Limits(seconds * session.options.time_factor, memory, problem.limits.output)


def build_reference(
    session: Session, worker: Worker, problem: Problem, reference: Reference, role: str = "reference"
) -> BuiltReference:
    limits = generous_limits(session, problem, reference.seconds)
    program = session.builder.build_helper(worker, reference.source, role, limits)
    return BuiltReference(reference, program, limits, problem.judging.io_files)


def build_references(session: Session, worker: Worker, problem: Problem) -> Iterator[BuiltReference]:
    """The problem's own, but for those in a language that cannot run here."""
    for reference in problem.toolkit.references:
        try:
            yield build_reference(session, worker, problem, reference)
        except Unavailable as error:
            session.note(f"skipped {shown_path(reference.source.path)}: {error.reason}")
