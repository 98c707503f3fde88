"""The outputs that an author has marked as right are accepted, and those marked as wrong are not."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from judge.authoring.checks import Conclusion, Subject, conclusions
from judge.grading.submitted import copy_of
from judge.languages.toolchain import Unavailable
from judge.model.cases import UNBOUNDED, Worth
from judge.model.toolkit import ExampleOutput
from judge.process.worker import Worker
from judge.text import plural, shown_path, some


def check(subject: Subject) -> Iterator[Conclusion]:
    session, problem = subject.session, subject.problem
    examples = problem.toolkit.example_outputs
    if not examples:
        return
    if problem.judging.interactor or problem.judging.passes > 1:
        names = some([example.case.name for example in examples])
        yield Conclusion(None, f"{names} not checked: one output is not enough to judge this problem")
        return
    grader = subject.grader
    any_points = problem.judging.worth and Worth(UNBOUNDED, checker_points="ignored")
    files = _some_source(subject) if problem.judging.shows_source else None

    def fault(worker: Worker, example: ExampleOutput) -> str:
        if missing := [path for path in (example.case.answer, example.output) if not path.is_file()]:
            return f"{shown_path(missing[0])} is missing"
        case = session.clean(example.case)._replace(worth=any_points)
        decision = grader.assess(worker, case, session.clean_file(example.output), files)
        if decision.verdict == ("AC" if example.right else "WA"):
            return ""
        wanted = "accepted" if example.right else "rejected"
        got = ": ".join(filter(None, (decision.verdict, decision.message)))
        return f"{shown_path(example.output)} must be {wanted}, but gets {got}"

    faults = list(filter(None, session.pool.map(fault, examples)))
    right = sum(example.right for example in examples)
    yield from conclusions(faults, f"{plural(right, 'right one')} accepted, {len(examples) - right} wrong rejected")


def _some_source(subject: Subject) -> Path | None:
    """A checker that reads the solution's files is shown those of a right one."""
    for solution in subject.problem.solutions:
        with suppress(Unavailable):
            if solution.must_pass:
                return copy_of(subject.session, solution.source)
    return None
