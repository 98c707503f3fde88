"""The order in which the moves are tried."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from math import inf
from random import Random

from judge.search.inputs.format import Format
from judge.search.inputs.generate import generate, mutate
from judge.search.inputs.learn import learn, plain_lines
from judge.search.inputs.rules.ranges import AtLeast, Within
from judge.search.shrinking import cuts, values
from judge.search.shrinking.attempts import Attempts, PastDeadline, StillFails, size

Move = Callable[[Attempts, int], None]
_CUTS: list[Move] = [cuts.drop_members, cuts.drop_list_values, cuts.contract_edges]
_COARSE: list[Move] = [*_CUTS, values.lower_together]
_CHEAP: list[Move] = [*_COARSE, values.simplify_words, values.lower_each]
_COSTLY: list[Move] = [cuts.drop_from_two_counts, values.lower_related]
_SMALL, _LARGE = 400, 2000  # bytes
_MOST_PATIENCE = 300  # attempts spent on other failures, when the one in hand gets no smaller


class Shrinker:
    """Shrinks one failing input. `best` is right at any moment, so an interruption loses nothing.

    `examples` are other valid inputs, which help to learn the format. `checked` says that
    `still_fails` asks a validator; otherwise every attempt keeps all the rules that were learned.
    `costly` says that every failing attempt takes long, so no other failures are looked for.
    `deadline` is a time of `time.monotonic`.
    """

    def __init__(
        self,
        failing: bytes,
        still_fails: StillFails,
        deadline: float,
        examples: Sequence[bytes] = (),
        checked: bool = False,
        costly: bool = False,
    ) -> None:
        self._attempts = Attempts(failing, still_fails, deadline)
        self._examples, self._checked, self._deadline = examples, checked, deadline
        self._costly, self._rng = costly, Random(0)

    @property
    def best(self) -> bytes:
        return self._attempts.best

    def run(self) -> bool:
        """Shrink, and say whether that was finished before the deadline."""
        try:
            self._shrink()
        except PastDeadline:
            return False
        return True

    def _shrink(self) -> None:
        attempts = self._attempts
        readings = self._learn()
        for format in readings:
            if len(self.best) > _SMALL and attempts.take_up(self.best, format):
                cuts.try_pieces(attempts, self._rng)
        # Coarse cuts of every kind come before fine ones, which take a run for each member.
        for most_runs in 4, 32:
            attempts.most_runs = most_runs
            if len(self.best) > _LARGE:
                self._look_elsewhere(readings, patience=100)
            for format in readings:
                self._descend(self.best, format, _COARSE)
        attempts.most_runs = inf
        self._look_elsewhere(readings, min(100, len(self.best)))
        self._polish(readings)
        before = self.best
        self._look_elsewhere(readings, min(_MOST_PATIENCE, len(self.best) ** 2 // 3))
        if self.best != before:
            self._polish(readings)

    def _learn(self) -> list[Format]:
        """An example that fits no layout with the failing input is no help, and is left out."""
        halfway = time.monotonic() + self._attempts.seconds_left / 2
        readings = learn([self.best, *self._examples], halfway)
        if self._examples and (not readings or readings[0].layout.is_vague):
            readings = learn([self.best], halfway) or readings
        return readings[: 3 if self._checked else 1]

    def _polish(self, readings: Sequence[Format]) -> None:
        before = None
        while before != self.best:
            before = self.best
            for format in self._formats(readings):
                self._descend(self.best, format, _CHEAP, _COSTLY)
            for format in readings[1:]:
                self._descend(self.best, format, _CUTS)

    def _formats(self, readings: Sequence[Format]) -> Iterator[Format]:
        """With a validator, ever fewer rules: some of those learned may be no rules at all."""
        yield from readings[:1]
        if self._checked and readings:
            format = readings[0]
            yield format.without(rule for rule in format.rules if rule.doubt)
            limits = [rule for rule in format.rules if isinstance(rule, AtLeast | Within)]
            yield Format(format.layout, tuple(limits))
            yield Format(format.layout, tuple(rule for rule in limits if rule.name in format.layout.counts))
        if not readings or (self._checked and len(self.best) > 40):
            yield plain_lines([self.best])

    def _descend(self, data: bytes, format: Format, *stages: Sequence[Move]) -> None:
        """Make the moves until none helps. A later stage runs only when the earlier ones are stuck."""
        attempts = self._attempts
        if not attempts.take_up(data, format):
            return
        stage = 0
        while stage < len(stages):
            before = attempts.current
            cuts.drop_cases(attempts)
            for move in stages[stage]:
                for place in range(len(attempts.cases)):
                    move(attempts, place)
            stage = stage + 1 if attempts.current == before else 0

    def _look_elsewhere(self, readings: Sequence[Format], patience: int) -> None:
        """Shrink other failures of about the same size or less: they may lead further down."""
        attempts = self._attempts
        last_gain = attempts.runs
        for _ in range(10 * patience if readings and not self._costly else 0):
            best = self.best
            if attempts.runs - last_gain >= patience or not attempts.take_up(best, readings[0]):
                return
            other = self._neighbour()
            if other and other != best and len(other) <= min(2 * len(best), _LARGE) and attempts.fails(other):
                self._descend(other, readings[0], _COARSE)
                if size(self.best)[:2] < size(best)[:2]:
                    if len(best) > _LARGE:
                        return
                    last_gain = attempts.runs

    def _neighbour(self) -> bytes | None:
        attempts, rng = self._attempts, self._rng
        format = attempts.format
        if self._checked:
            format = format.loosened(rule for rule in format.rules if rng.random() < max(rule.doubt, 0.05))
        if len(attempts.current) < _SMALL and rng.random() < 0.3:
            return mutate(format, attempts.cases, rng)
        largest = max((attempts.cases[0].number(count) for count in format.sizes), default=1)
        return generate(format, rng, rng.randint(2, min(10, largest + 2)))
