"""A stream of inputs to try, made from examples alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from judge.search.inputs.format import Format
from judge.search.inputs.generate import generate, mutate
from judge.search.inputs.layout import Case
from judge.search.inputs.rules.base import Rule
from judge.search.inputs.rules.ranges import AtLeast

_STRICT_INPUTS = 250  # without a validator, this many inputs keep every rule before any is broken
_PARENT_BYTES = 2000
_MOST_PARENTS = 50
_TRIES = 200


@dataclass(eq=False)
class Reading:
    """A format, and what has become of the inputs made from it."""

    format: Format
    prior: float
    parents: list[list[Case]]  # valid inputs to mutate
    valid: int = 0
    invalid: int = 0
    strikes: Counter[Rule] = field(default_factory=Counter)  # invalid inputs that broke the rule

    @property
    def weight(self) -> float:
        return self.prior * ((self.valid + 1) / (self.valid + self.invalid + 1)) ** 3


class Guess(NamedTuple):
    data: bytes
    reading: Reading
    broken: list[Rule]  # the assumed rules that it breaks


class Explorer:
    """Generates and mutates, small inputs first, and learns from what it is told of them.

    With a validator (`checked`) any rule is put to the test, and one that a valid input breaks is
    given up. Without one, only rules that are in doubt are ever broken, and not at first.
    """

    def __init__(self, readings: Sequence[Format], examples: Sequence[bytes], rng: Random, checked: bool) -> None:
        self._rng, self._checked = rng, checked
        small = [example for example in examples if len(example) <= _PARENT_BYTES]
        self._readings = [
            Reading(format, 0.15**place, [cases for one in small if (cases := format.read(one))])
            for place, format in enumerate(readings[:6])
        ]
        self._seen = set[int]()
        self._made = 0

    @property
    def format(self) -> Format:
        """The likeliest format, as far as is known by now."""
        return max(self._readings, key=lambda reading: reading.weight).format

    def start_over(self) -> None:
        """Guess the smallest inputs again, with all that has been learned."""
        self._seen, self._made = set(), 0

    def draw(self) -> Guess | None:
        """An input that has not been drawn before, or None if there seem to be no more."""
        self._made += 1
        for attempt in range(_TRIES):
            reading = self._choose_reading()
            format = reading.format.loosened(self._rules_to_test(reading, stuck=attempt > _TRIES // 2))
            if reading.parents and self._rng.random() < 0.25:
                data = mutate(format, self._rng.choice(reading.parents), self._rng)
            else:
                data = generate(format, self._rng, self._size() + attempt // 10)
            if data and hash(data) not in self._seen and (cases := format.read(data)):
                self._seen.add(hash(data))
                return Guess(data, reading, reading.format.broken(cases))
        return None

    def accepted(self, guess: Guess) -> None:
        """The validator accepted the input or, if there is none, the reference answered it."""
        reading = guess.reading
        reading.valid += 1
        if self._checked and (cases := reading.format.read(guess.data)):
            reading.format = reading.format.loosened(reading.format.broken(cases))
            if len(guess.data) <= _PARENT_BYTES and len(reading.parents) < _MOST_PARENTS:
                reading.parents.append(cases)

    def rejected(self, guess: Guess) -> None:
        """The validator rejected the input, or it crashed the reference."""
        guess.reading.strikes.update(guess.broken)
        guess.reading.invalid += not guess.broken

    def _choose_reading(self) -> Reading:
        if self._checked:
            return self._rng.choices(self._readings, [reading.weight for reading in self._readings])[0]
        # Nothing would tell a wrong reading's inputs from real ones, so keep to the likeliest.
        return max(self._readings, key=lambda reading: reading.weight)

    def _rules_to_test(self, reading: Reading, stuck: bool) -> list[Rule]:
        if not self._checked and self._made <= _STRICT_INPUTS and not stuck:
            return []
        rules = []
        for rule in reading.format.rules:
            if self._checked:
                chance = max(rule.doubt, 0.05 if isinstance(rule, AtLeast) else 0.15)
            else:  # the less doubt there is of a rule, the later it is broken
                is_due = stuck or self._made * rule.doubt > 0.6 * _STRICT_INPUTS
                chance = min(0.7, 2 * rule.doubt) * is_due
            if self._rng.random() < chance / (1 + reading.strikes[rule] / 2):
                rules.append(rule)
        return rules

    def _size(self) -> int:
        """Most bugs show below ten, so larger inputs come later and stay the exception."""
        usual = min(10, 3 + self._made // 15)
        if self._made > 100 and self._rng.random() < 0.15:
            return self._rng.randint(usual, min(100, self._made // 8))
        return self._rng.randint(max(2, usual // 3), usual)
