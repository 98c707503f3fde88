"""A failure, with all that is needed to run it again in another way."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from judge.grading.grader import Grader
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.programs import Source
from judge.model.rules import Limits
from judge.model.solutions import Solution
from judge.process.worker import Program, Worker
from judge.results import Result
from judge.session import Session
from judge.text import clip, escape, shown_path


class FailedRun(NamedTuple):
    grader: Grader
    solution: Solution
    program: Program
    case: Case
    result: Result

    @property
    def session(self) -> Session:
        return self.grader.session

    @property
    def worth_a_rerun(self) -> bool:
        """Not for a solution that is meant to fail."""
        return self.solution.must_pass and not self.solution.source.command

    @property
    def on_cpython(self) -> bool:
        return self.program.language == "python" and "pypy" not in Path(self.program.argv[0]).resolve().name

    def again(self, worker: Worker, program: Program, problem: Problem) -> Result:
        """The same case, with another build or under other rules."""
        return self.grader.under(problem).attempt(worker, self.solution.name, program, self.case)[0]

    def rebuilt(self, worker: Worker, source: Source, limits: Limits, *, debug: bool = False) -> Program:
        options = self.session.options
        return self.session.builder.build(worker, source, limits, options.sandbox, debug=debug, local=options.local)

    def own_files(self) -> dict[str, Path]:
        """The solution's files, by the names that a stack trace gives them."""
        return {path.name: path for path in reversed(self.program.inputs) if path.is_file()}

    def place(self, path: Path, line: int) -> str:
        unpacked = path.is_relative_to(self.session.pool.scratch)
        return escape(f"{path.name if unpacked else shown_path(path)}:{line}")


def source_line(path: Path, number: int) -> str:
    lines = path.read_bytes().splitlines()[number - 1 : number]
    return clip(escape(b"".join(lines).expandtabs(4).strip()), 120)
