"""Generated inputs still come out as they were pinned."""

from __future__ import annotations

from collections.abc import Iterator

from judge.authoring.checks import Conclusion, Subject
from judge.grading.prepare import make_tests
from judge.model import TestsNotMade


def check(subject: Subject) -> Iterator[Conclusion]:
    try:
        make_tests(subject.session, subject.problem, again=True)
    except TestsNotMade as error:
        yield Conclusion(False, error.reason, fatal=True)
