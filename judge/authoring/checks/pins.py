"""Generated inputs still come out as they were pinned."""

from __future__ import annotations

from collections.abc import Iterator

from judge.authoring.checks import Finding, Subject
from judge.model import TestsNotMade


def check(subject: Subject) -> Iterator[Finding]:
    problem = subject.problem
    try:
        if problem.make_tests:
            problem.make_tests(problem.cases, True)
    except TestsNotMade as error:
        yield Finding(False, error.reason, fatal=True)
