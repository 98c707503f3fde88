"""The tests that the pytest plugin collects. Grading is as on the command line."""

from __future__ import annotations

import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from judge.formats import other_tools
from judge.formats.finder import Finder
from judge.grading.prepare import blank_answers, prepare, why_nothing_to_judge
from judge.grading.run import BuiltSolution, build_solutions, outcomes
from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.render import screen
from judge.session import Listener, Options, Session


class _Warner(Listener):
    def note(self, message: str) -> None:
        warnings.warn(pytest.PytestWarning(f"judge: {message}"), stacklevel=1)


class Collection:
    def __init__(self, config: pytest.Config, ids: Sequence[str]) -> None:
        self._stack, self._ids = ExitStack(), ids
        if not 0 < config.option.judge_time_factor <= 1000:
            raise pytest.UsageError("--judge-time-factor must be above 0 and at most 1000")

    @pytest.hookimpl(tryfirst=True)  # before -k chooses among the items
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        root = ProblemSet.from_parent(session, name="judge", nodeid="judge", stack=self._stack)
        ours = list(session.genitems(root))
        for wanted in self._ids:
            if not any(_lies_under(item, wanted) for item in ours):
                raise pytest.UsageError(f"not found: {wanted}")
        items += [item for item in ours if not self._ids or any(_lies_under(item, wanted) for wanted in self._ids)]

    def pytest_unconfigure(self) -> None:
        self._stack.close()


def _lies_under(item: pytest.Item, wanted: str) -> bool:
    return item.nodeid == wanted or item.nodeid.startswith((f"{wanted}::", f"{wanted}["))


class ProblemSet(pytest.Collector):
    def __init__(self, *, stack: ExitStack, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._stack = stack

    def collect(self) -> Iterator[pytest.Collector]:
        option = self.config.option
        try:
            # One worker: more cores come from pytest-xdist.
            options = Options(1, option.judge_python, option.judge_time_factor)
            judging = self._stack.enter_context(Session(options, _Warner()))
            problems = Finder(judging).problems(
                option.judge_target or [], option.judge_tests and Path(option.judge_tests)
            )
        except (JudgeError, OSError) as error:
            raise self.CollectError(f"judge: {error}") from None
        return (ProblemTests.from_parent(self, name=one.name, judging=judging, problem=one) for one in problems)


class ProblemTests(pytest.Collector):
    def __init__(self, *, judging: Session, problem: Problem, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.judging, self._problem = judging, problem

    def collect(self) -> Iterator[pytest.Item]:
        if why_nothing_to_judge(self._problem):  # one test that fails with the reason
            yield SolutionTest.from_parent(self, name="ready", problem=self, solution="", cases=())
            return
        for solution in self._problem.solutions:
            # An expectation or a score is about all its cases together.
            together = {solution.name: self._problem.cases}
            apart = {f"{solution.name}[{case.name}]": (case,) for case in self._problem.cases}
            by_case = solution.expected is None and not self._problem.scored
            for name, cases in (apart if by_case else together).items():
                yield SolutionTest.from_parent(self, name=name, problem=self, solution=solution.name, cases=cases)

    @cached_property
    def _prepared(self) -> Problem:
        other_tools.refuse_unread_limits(self._problem)
        other_tools.refuse_unused_interactor(self._problem, self.judging)
        (prepared,) = prepare(self.judging, [self._problem])
        if reason := blank_answers(prepared):
            raise JudgeError(reason)
        return prepared

    @cached_property
    def prepared_cases(self) -> dict[str, Case]:
        return {case.name: case for case in self._prepared.cases}

    @cached_property
    def built(self) -> dict[str, BuiltSolution]:
        solutions = build_solutions(self.judging, [self._prepared], may_be_empty=True)
        return {built.solution.name: built for built in solutions}


class SolutionTest(pytest.Item):
    def __init__(self, *, problem: ProblemTests, solution: str, cases: Sequence[Case], **arguments: Any) -> None:
        # Given as text, so that pytest 9 splits it just as it splits the ids that --lf reads back.
        super().__init__(nodeid=f"{problem.nodeid}::{arguments['name']}", **arguments)
        self._problem, self._solution, self._cases = problem, solution, cases

    def runtest(self) -> None:
        try:
            built = self._problem.built.get(self._solution)
            if built is None:
                pytest.skip("its language cannot run on this machine")
            cases = [self._problem.prepared_cases[case.name] for case in self._cases]
            if built.grader.problem.scored:
                (outcome,) = outcomes(self._problem.judging, [built])
            else:
                outcome = built.outcome(list(self._problem.judging.pool.map(built.grade, cases)))
        except (JudgeError, OSError) as error:
            raise pytest.fail.Exception(f"judge: {error}", pytrace=False) from None
        if outcome.score:
            self.user_properties.append(("score", outcome.score.points))
        if outcome.surprise:
            shown = screen.telling_failure(outcome)
            details = screen.failure_screen(shown, lambda text, _: text) if shown else ()
            reason = outcome.surprise.reason + (f"; score {outcome.score}" if outcome.score else "")
            pytest.fail("\n".join([reason, *details]), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self._problem.name}: {self.name}"
