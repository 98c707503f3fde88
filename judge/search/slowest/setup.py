"""From a problem's examples to the large inputs that a search will time."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import starmap
from random import Random

from judge.search.clock import Clock
from judge.search.guessing import settle
from judge.search.inputs.explore import Explorer
from judge.search.inputs.format import Format
from judge.search.inputs.layout import Layout
from judge.search.inputs.learn import learn
from judge.search.inputs.parts import Lists, Queries
from judge.search.slowest.repeated import Repeated
from judge.search.slowest.scope import SMALL
from judge.search.slowest.shaped import Shaped
from judge.search.slowest.survey import Misread, Survey, Wanted
from judge.search.trial import Trial


def find_family(
    trial: Trial, examples: Iterable[Sequence[bytes]], wanted: Wanted, seed: int, clock: Clock
) -> Shaped | Repeated | None:
    """By the first group of examples whose format gives valid inputs that can grow, or else by repeating parts.

    Raises Misread if there are none, and the solution failed on a small input that was made up.
    """
    pool, checked = trial.grader.session.pool, bool(trial.validators)

    misreadings: list[Misread] = []

    def accepts(data: bytes) -> bool:
        if checked:
            return pool.call(lambda worker: trial.valid(worker, data), clock.check)
        return pool.call(lambda worker: trial.timed(worker, data), clock.check).verdict == "AC"

    def shaped(readings: Sequence[Format], group: Sequence[bytes]) -> Shaped | None:
        format = readings[0].surer()
        if checked:
            explorer = Explorer(readings, group, Random(0), checked=True)
            settle(explorer, trial, clock)
            format = explorer.format
        try:
            scope = Survey(accepts, checked, wanted.bounds, clock).scope(format, group, wanted.size, wanted.most_value)
        except Misread as error:
            misreadings.append(error)
            return None
        return Shaped(scope, seed, clock) if scope else None

    seen: list[bytes] = []
    last_resorts = []
    for group in examples:
        seen += group
        with clock.interrupting():
            readings = [reading for reading in learn(group) if checked or not reading.layout.is_vague]
        if readings and _is_loose(readings[0].layout, checked):
            last_resorts.append((readings, group))
        elif readings and (family := shaped(readings, group)):
            if family.size > 2 * SMALL or not isinstance(family.scope.format.layout.parts[-1], Queries):
                return family
            last_resorts.append((readings, group))  # commands that were valid only by chance
    if (repeated := Repeated(seen, accepts, checked, wanted, seed)).size:
        return repeated
    family = next(filter(None, starmap(shaped, last_resorts)), None)
    if not family and misreadings:
        raise misreadings[0]
    return family


def _is_loose(layout: Layout, checked: bool) -> bool:
    """Whether it has uncounted lines of text, or of commands with no validator to tell which is the closing one."""
    return any(
        (isinstance(part, Lists) and part.names[1] not in layout.numbers) or (isinstance(part, Queries) and not checked)
        for part in layout.parts
        if isinstance(part, Lists | Queries) and not part.length.stated
    )
