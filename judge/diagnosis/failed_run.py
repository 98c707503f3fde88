"""A failure, with all that is needed to run it again in another way."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from judge.grading.grader import Grader
from judge.model.cases import Case
from judge.model.solutions import Solution
from judge.process.worker import Program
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

    def own_files(self) -> dict[str, Path]:
        """The solution's files, by the names that a stack trace gives them."""
        return {path.name: path for path in reversed(self.program.inputs) if path.is_file()}

    def place(self, path: Path, line: int) -> str:
        unpacked = path.is_relative_to(self.session.pool.scratch)
        return escape(f"{path.name if unpacked else shown_path(path)}:{line}")


def source_line(path: Path, number: int) -> str:
    lines = path.read_bytes().splitlines()[number - 1 : number]
    return clip(escape(b"".join(lines).expandtabs(4).strip()), 120)
