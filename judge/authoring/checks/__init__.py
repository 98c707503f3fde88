"""The checks of `judge verify`, by subject. verify.py lists them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from judge.grading.grader import Grader
from judge.model.problem import Problem
from judge.session import Session

# Neither an input nor an output of nearly any problem.
JUNK = {"an empty file": b"", "binary junk": bytes(range(255, -1, -1)), "a line of junk": bytes(range(33, 127)) + b"\n"}


class Conclusion(NamedTuple):
    """One line of what `judge verify` prints."""

    passed: bool | None  # None: it is named as not checked
    message: str
    fatal: bool = False  # the later checks cannot run
    mild: bool = False  # with a failure: it is a warning, since a sound problem may be so


class Subject:
    """The problem that is being verified, and what its checks share."""

    def __init__(self, session: Session, problem: Problem) -> None:
        self.session, self.problem = session, problem

    @cached_property
    def grader(self) -> Grader:
        return self.session.pool.call(lambda worker: Grader(self.session, worker, self.problem))


def conclusions(faults: Sequence[str], otherwise: str) -> list[Conclusion]:
    """One failure for each fault, or one pass if there is none."""
    return [Conclusion(False, fault) for fault in faults] or [Conclusion(True, otherwise)]
