"""The condition under which --sandbox can keep its promise. Otherwise it refuses."""

from __future__ import annotations

from pathlib import Path

from judge.model import JudgeError
from judge.model.problem import Problem
from judge.process.supervisor import sandbox
from judge.process.worker import Confinement
from judge.text import shown_path


def require_hidden_answers(confinement: Confinement, problem: Problem, scratch: Path) -> None:
    readable = {Path(path).resolve() for path in (*sandbox.SYSTEM, *confinement.readable)}
    for secret in (Path.home(), scratch, *(case.answer for case in problem.cases)):
        if exposed := readable.intersection((secret.resolve(), *secret.resolve().parents)):
            raise JudgeError(
                f"--sandbox cannot hide {shown_path(secret)}: the solution must be able to read {exposed.pop()}"
            )
