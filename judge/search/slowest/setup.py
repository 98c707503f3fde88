"""From a problem's examples to the scope of a search for slow inputs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from judge.search.clock import Clock
from judge.search.guessing import settle
from judge.search.inputs.explore import Explorer
from judge.search.inputs.learn import learn
from judge.search.slowest.scope import Scope
from judge.search.slowest.survey import Survey
from judge.search.trial import Trial


class Wanted(NamedTuple):
    size: int | None  # None: as large as the bounds allow
    most_value: int | None
    bounds: Mapping[str, tuple[int, int]]


def find_scope(trial: Trial, examples: Iterable[Sequence[bytes]], wanted: Wanted, clock: Clock) -> Scope | None:
    """By the first group of examples whose format gives valid inputs that can grow."""
    pool, checked = trial.grader.session.pool, bool(trial.validators)

    def accepts(data: bytes) -> bool:
        if checked:
            return pool.call(lambda worker: trial.valid(worker, data), clock.check)
        return pool.call(lambda worker: trial.timed(worker, data), clock.check).verdict == "AC"

    for group in examples:
        with clock.interrupting():
            readings = [reading for reading in learn(group) if checked or not reading.layout.is_vague]
        if not readings:
            continue
        format = readings[0].surer()
        if checked:
            explorer = Explorer(readings, group, Random(0), checked=True)
            settle(explorer, trial, clock)
            format = explorer.format
        if scope := Survey(accepts, checked, wanted.bounds, clock).scope(format, group, wanted.size, wanted.most_value):
            return scope
    return None
