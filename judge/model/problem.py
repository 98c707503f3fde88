"""A problem, in the same terms whichever format it came from."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from judge.model.cases import Case, Group
from judge.model.judging import Judging
from judge.model.rules import Limits
from judge.model.solutions import Solution
from judge.model.toolkit import Toolkit

SAMPLES_ONLY, TESTS_MISSING = "samples only", "tests missing"  # the caveats that are about a problem's tests


class Site(NamedTuple):
    """Where a problem is online."""

    name: str
    id: str
    url: str
    source_limit: int | None = None  # bytes; None: the site's usual limit; 0: no limit


class Coverage(NamedTuple):
    """How much of a problem its cases stand for."""

    incomplete: str = ""  # why some of its tests cannot be judged, so that passing the rest is no pass
    caveats: tuple[str, ...] = ()  # what a verdict does not cover, to be said beside it
    whole: bool = True  # false once some of its cases have been left out
    unanswered: frozenset[str] = frozenset()  # cases that are run and shown, but have no answer to be judged by


class Problem(NamedTuple):
    name: str
    folder: Path  # of its tests
    tests: Group = Group()
    title: str = ""
    limits: Limits = Limits()
    judging: Judging = Judging()
    solutions: tuple[Solution, ...] = ()
    solutions_hint: str = ""  # where its solutions are expected
    site: Site | None = None
    toolkit: Toolkit = Toolkit()
    coverage: Coverage = Coverage()
    bare: bool = False  # only tests, with no limits or rules of their own
    # Makes the files of these cases that are not stored. With the flag set, it makes them again to compare.
    make_tests: Callable[[Sequence[Case], bool], None] | None = None

    @property
    def cases(self) -> tuple[Case, ...]:
        """This walks the tree, so call it once and not for each case."""
        if self.tests.scoring:  # a case may stand in several groups
            return tuple({case.name: case for case in self.tests.cases()}.values())
        return tuple(self.tests.cases())

    @property
    def scored(self) -> bool:
        """Whether a solution gets a score, which it cannot once cases are left out."""
        return self.tests.scoring is not None and self.coverage.whole

    def adopt_case(self, case: Case) -> Case:
        """A case from elsewhere, to be judged as the problem's own are."""
        return case._replace(
            checker_args=self.judging.checker_args, validator_args=self.judging.validator_args, worth=self.judging.worth
        )

    def adopt_solution(self, solution: Solution) -> Solution:
        """A solution that the user named, to be built as the problem's own are."""
        source = solution.source
        if source.command or source.include:
            return solution
        for own in self.solutions:
            if own.source.path == source.path or own.source.path.resolve() == source.path.resolve():
                return solution._replace(source=own.source._replace(path=source.path, may_be_executable=True))
        return solution._replace(source=source._replace(include=self.judging.include))

    def with_judging(self, **changes: Any) -> Problem:
        return self._replace(judging=self.judging._replace(**changes))

    def with_coverage(self, **changes: Any) -> Problem:
        return self._replace(coverage=self.coverage._replace(**changes))
