"""The programs that vouch for a problem's answers: its oracle, then those that problem.toml cites."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge.layouts.manifest import Manifest
from judge.layouts.native import named_program
from judge.model import MIB, JudgeError, Limits, Problem, Source
from judge.programs.build import CompileError
from judge.programs.toolchain import Unavailable
from judge.programs.worker import Program, Worker
from judge.text import shown_path
from judge.workflows.grading import broken_limit
from judge.workflows.session import Session

TOO_LARGE = 3  # the exit status by which an oracle declines an input


class Reference(NamedTuple):
    path: Path
    program: Program
    limits: Limits
    may_decline: bool = True  # false for a program that does not know what status 3 means here

    def answer(self, worker: Worker, given: Path, output: Path, case: str) -> bool:
        """Write its answer to `output`. False if the input is too large for it; an error if it crashes."""
        facts = worker.run(self.program, self.limits, given, output=output)
        if facts.clean:
            return True
        broken = broken_limit(facts, self.limits)
        if (self.may_decline and facts.exit_code == TOO_LARGE) or (broken and broken.verdict in ("TLE", "MLE")):
            return False
        raise JudgeError(f"the reference {shown_path(self.path)} failed on {case}: {facts.ending()}")


def reference_limits(session: Session, problem: Problem, seconds: float) -> Limits:
    return Limits(seconds * session.options.time_factor, max(2048 * MIB, problem.limits.memory), problem.limits.output)


def references(session: Session, worker: Worker, problem: Problem, manifest: Manifest) -> Iterator[Reference]:
    oracle = named_program(problem.folder, "oracle")
    timed = [(oracle, manifest.oracle_seconds)] if oracle else []
    for path, seconds in timed + [(path, manifest.confirm_seconds) for path in manifest.confirmers]:
        limits = reference_limits(session, problem, seconds)
        try:
            yield Reference(path, session.builder.build(worker, Source(path), limits), limits)
        except Unavailable as error:
            session.note(f"skipped {shown_path(path)}: {error}")
        except CompileError as error:
            raise JudgeError(f"the reference {shown_path(path)} does not compile:\n{error}") from None
