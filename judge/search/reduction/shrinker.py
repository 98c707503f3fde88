"""The order in which the moves are tried."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import inf
from random import Random

from judge.search.notation.format import InputFormat
from judge.search.notation.generate import mutate, small_input
from judge.search.notation.parser import parse
from judge.search.notation.properties import Property
from judge.search.reduction import cuts, lowering
from judge.search.reduction.attempts import Attempts, PastDeadline, StillFails, size

__all__ = ["PastDeadline", "Shrinker", "size"]

Move = Callable[[Attempts], None]
_CUTS: list[Move] = [cuts.drop_members, cuts.contract_edges]
_COARSE: list[Move] = [*_CUTS, lowering.lower_together]
_CHEAP: list[Move] = [*_COARSE, lowering.simplify_words, lowering.lower_each]
_COSTLY: list[Move] = [cuts.drop_from_two_counts, lowering.lower_related]
_SMALL, _LARGE = 400, 2000  # bytes
_MOST_PATIENCE = 300  # attempts spent on other failures, when the one in hand gets no smaller
_LINES_OF_NUMBERS, _LINES_OF_WORDS = "until end:\n  a[]", "until end:\n  a[] | letters any"


class Shrinker:
    """Shrinks one failing input. `best` is right at any moment, so an interruption loses nothing.

    `formats` are its readings, the likeliest first. Every attempt keeps the rules that the input keeps, but with
    `checked`, which says that `still_fails` asks a validator, guessed ones may go. Without, an input that breaks fewer
    rules is preferred to a smaller one. `costly` says that every failing attempt takes long, so no other failures are
    looked for. `deadline` is a time of `time.monotonic`.
    """

    def __init__(
        self,
        failing: bytes,
        still_fails: StillFails,
        deadline: float,
        formats: Sequence[InputFormat] = (),
        checked: bool = False,
        costly: bool = False,
    ) -> None:
        self._attempts = Attempts(failing, still_fails, deadline)
        self._formats, self._checked = list(formats[: 3 if checked else 1]), checked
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
        self._formats = [format for format in self._formats if attempts.take_up(self.best, format)]
        if self._formats and not self._checked and attempts.format is not self._formats[0]:
            attempts.doubts = lru_cache(maxsize=4)(lambda data: len(self._formats[0].broken(data) or ()))
        for format in self._formats or self._plain_lines():
            if len(self.best) > _SMALL and attempts.take_up(self.best, format):
                cuts.try_pieces(attempts, self._rng)
        # Coarse cuts of every kind come before fine ones, which take a run for each member.
        for most_runs in 4, 32:
            attempts.most_runs = most_runs
            if len(self.best) > _LARGE:
                self._look_elsewhere(patience=100)
            for format in self._formats:
                self._descend(self.best, format, _COARSE)
        attempts.most_runs = inf
        self._look_elsewhere(min(100, len(self.best)))
        self._polish()
        before = self.best
        self._look_elsewhere(min(_MOST_PATIENCE, len(self.best) ** 2 // 3))
        if self.best != before:
            self._polish()

    def _polish(self) -> None:
        before = None
        while before != self.best:
            before = self.best
            self._step_inside()
            for format in self._ever_looser():
                self._descend(self.best, format, _CHEAP, _COSTLY)
            for format in self._formats[1:]:
                self._descend(self.best, format, _CUTS)

    def _step_inside(self) -> None:
        """Mend each rule that the input breaks, in case the failure does not need that."""
        if self._attempts.doubts(self.best):
            format = self._formats[0]
            broken = format.broken(self.best) or []
            for rule in broken:
                stricter = format.without(other for other in broken if other is not rule)
                if data := stricter.finished(format.read(self.best)):
                    self._attempts.fails(data)

    def _ever_looser(self) -> Iterator[InputFormat]:
        """With a validator, ever fewer rules: some of those guessed may be no rules at all."""
        for format in self._formats[:1]:
            yield format
            if self._checked and not format.is_stated:
                guessed = [rule for rule in format.rules if rule.trust != "stated"]
                yield format.without(rule for rule in guessed if rule.trust == "chance")
                yield format.without(rule for rule in guessed if rule.trust == "chance" or isinstance(rule, Property))
                yield format.stated()
        if not self._formats or (self._checked and not self._formats[0].is_stated and len(self.best) > 40):
            yield from self._plain_lines()

    def _plain_lines(self) -> Iterator[InputFormat]:
        numbers = parse(_LINES_OF_NUMBERS).read(self.best)
        yield parse(
            f"{_LINES_OF_NUMBERS} | {max(-(10**18), min([1, *numbers['a']]))} <= a" if numbers else _LINES_OF_WORDS
        )

    def _descend(self, data: bytes, format: InputFormat, *stages: Sequence[Move]) -> None:
        """Make the moves until none helps. A later stage runs only when the earlier ones are stuck."""
        attempts = self._attempts
        stage = 0 if attempts.take_up(data, format) else len(stages)
        while stage < len(stages):
            before = attempts.current
            for move in stages[stage]:
                move(attempts)
            stage = stage + 1 if attempts.current == before else 0

    def _look_elsewhere(self, patience: int) -> None:
        """Shrink other failures of about the same size or less: they may lead further down."""
        attempts = self._attempts
        last_gain = attempts.runs
        for _ in range(4 * patience if self._formats and not self._costly else 0):
            best = self.best
            if attempts.runs - last_gain >= patience or not attempts.take_up(best, self._formats[0]):
                return
            other = self._neighbour()
            if other and attempts.is_new(other) and len(other) <= min(2 * len(best), _LARGE) and attempts.fails(other):
                self._descend(other, self._formats[0], _COARSE)
                if size(self.best)[:2] < size(best)[:2]:
                    if len(best) > _LARGE:
                        return
                    last_gain = attempts.runs

    def _neighbour(self) -> bytes | None:
        attempts, rng = self._attempts, self._rng
        format = rng.choice([attempts.format, self._formats[0]])
        if self._checked:
            chances = {"stated": 0, "guessed": 0.05, "chance": 0.5}
            format = format.without(rule for rule in format.rules if rng.random() < chances[rule.trust])
        if len(attempts.current) < _SMALL and rng.random() < 0.3:
            return mutate(format, attempts.values, rng)
        largest = max((total for count in format.sizes for total in attempts.values[count.name]), default=1)
        return small_input(format, rng, rng.randint(2, min(10, largest + 2)))
