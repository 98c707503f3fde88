"""What --watch is told of a run as it goes."""

from __future__ import annotations

from collections.abc import Sequence

from judge.grading.run import BuiltSolution
from judge.model.problem import Problem
from judge.results import Outcome
from judge.session import Session


class Observer:
    """This one changes nothing."""

    def opened(self, session: Session) -> None: ...

    def found(self, session: Session, problems: list[Problem]) -> list[Problem]:
        return problems

    def built(self, session: Session, solutions: list[BuiltSolution]) -> list[BuiltSolution]:
        return solutions

    def judged(self, outcomes: Sequence[Outcome]) -> None: ...
