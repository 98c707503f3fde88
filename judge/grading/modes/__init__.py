"""The ways of running a solution on a case. Each module has one function, `run_case`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.process.worker import Facts, Program, Worker
from judge.results import Decision

if TYPE_CHECKING:
    from judge.grading.grader import Grader

# The first that suits the problem is used, and only that module is imported.
MODES: dict[str, Callable[[Problem], bool]] = {
    "multipass": lambda problem: (
        problem.judging.passes > 1 and bool(problem.judging.interactor or problem.judging.checkers)
    ),
    "interactive": lambda problem: problem.judging.interactor is not None,
    "files": lambda problem: problem.judging.io_files is not None,
    "batch": lambda problem: True,
}


class Run(NamedTuple):
    """What a mode reports about one case."""

    facts: Facts  # of the solution
    decision: Decision
    doubtful: bool = False  # a busy machine may have caused it
    transcript: tuple[str, ...] = ()


Mode = Callable[["Grader", Worker, Program, Case], Run]


def mode_for(problem: Problem) -> Mode:
    if problem.judging.io_files and (problem.judging.interactor or problem.judging.passes > 1):
        raise JudgeError(
            f"{problem.name} is interactive or multi-pass, so files cannot take the place of stdin and stdout"
        )
    name = next(name for name, suits in MODES.items() if suits(problem))
    mode: Mode = __import__(f"{__name__}.{name}", fromlist=["run_case"]).run_case
    return mode
