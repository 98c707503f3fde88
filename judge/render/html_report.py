"""Results as one self-contained page, with no script. Jinja2 escapes every value."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from judge.model import MIB
from judge.model.problem import Problem
from judge.render import grid
from judge.results import Outcome, Result, shown_points
from judge.text import escape, plural

_PAGE = Path(__file__).parents[1] / "templates" / "report.html.jinja"
_FOLD = 200  # rows and failures go in closed groups of this many, which a browser need not lay out


class Section(NamedTuple):
    problem: Problem
    outcomes: list[Outcome]
    rows: list[tuple[str, list[Result | None]]]
    failures: list[Result]


def _section(outcomes: list[Outcome]) -> Section:
    problem = outcomes[0].problem
    by_case = [{result.case: result for result in outcome.results} for outcome in outcomes]
    rows = [(case.name, [results.get(case.name) for results in by_case]) for case in problem.cases]
    failures = [result for outcome in sorted(outcomes, key=lambda one: not one.surprise) for result in outcome.failures]
    return Section(problem, outcomes, rows, failures)


def _short_name(outcome: Outcome) -> str:
    return outcome.solution.name.removeprefix("solutions/").removeprefix(f"testdata/{outcome.problem.name}/")


def _text(value: object) -> object:
    """Names and messages may hold control characters; markup from a macro passes through."""
    return "\n".join(map(escape, value.split("\n"))) if type(value) is str and "\t" not in value else value


def render(outcomes: Sequence[Outcome]) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, finalize=_text
    )
    sections = [_section(list(group)) for _, group in groupby(outcomes, lambda outcome: id(outcome.problem))]
    sections.sort(key=lambda section: not any(outcome.surprise for outcome in section.outcomes))  # trouble first
    failures = (failure for section in sections for failure in section.failures)
    return environment.from_string(_PAGE.read_text("utf-8")).render(
        sections=sections,
        total=len(outcomes),
        unexpected=sum(bool(outcome.surprise) for outcome in outcomes),
        verdicts=Counter(result.verdict for outcome in outcomes for result in outcome.results).most_common(),
        anchors={id(failure): f"failure-{number}" for number, failure in enumerate(failures, 1)},
        id=id,
        scores=grid,
        shown_points=shown_points,
        short_name=_short_name,
        plural=plural,
        MIB=MIB,
        FOLD=_FOLD,
    )
