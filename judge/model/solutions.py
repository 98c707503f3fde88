"""Solutions, and the verdicts that their authors expect of them."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from judge.model import RUN_VERDICTS, Verdict
from judge.model.cases import UNBOUNDED
from judge.model.programs import Source


class Rule(NamedTuple):
    """What a solution must get on some cases. grading/expectations.py holds it to that."""

    permitted: frozenset[Verdict] = RUN_VERDICTS  # on every case
    required: frozenset[Verdict] = RUN_VERDICTS  # on at least one case
    first_failure: frozenset[Verdict] = RUN_VERDICTS  # on the first case that is not AC
    message: str = ""  # in what the checker says about at least one case
    cases: frozenset[str] | None = None  # None: all of them
    sets_time_limit: bool = False


class ScoreRule(NamedTuple):
    """What a solution must score."""

    lowest: float = -UNBOUNDED
    highest: float = UNBOUNDED
    group: str = ""  # empty: the whole problem
    verdicts: frozenset[Verdict] | None = None  # the group's own must be one of these
    below_best: bool = False  # it must not get the best score that there is


class Expectation(NamedTuple):
    name: str  # as a person would say it: "must get WA"
    rules: tuple[Rule, ...]
    scores: tuple[ScoreRule, ...] = ()

    @property
    def must_pass(self) -> bool:
        return any(rule.permitted == {"AC"} and rule.cases is None for rule in self.rules)


class HandedIn(NamedTuple):
    """One of a class's solutions. Whatever is wrong with it becomes its result, and never stops the others."""

    path: Path  # its source is a private copy
    student: str = ""  # these two are as the download has them, if it does
    id: str = ""
    fault: str = ""  # why it cannot be built


class Solution(NamedTuple):
    name: str
    source: Source
    expected: Expectation | None = None  # None: its author has said nothing, so every case must pass
    optional: bool = False  # skipped with a note where its language is missing
    handed_in: HandedIn | None = None

    @property
    def must_pass(self) -> bool:
        return self.expected is None or self.expected.must_pass
