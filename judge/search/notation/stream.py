"""The inputs of a search, in the order in which they are worth trying."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from judge.search.notation.conditions import USUAL_VALUE, InputRule
from judge.search.notation.format import InputFormat
from judge.search.notation.generate import MOST_VALUES, drawn, mutate
from judge.search.notation.shapes import Shapes, Varied

Tier = Literal["small", "wide", "changed", "medium", "large"]
_SHARES: dict[Tier, float] = {"small": 8, "wide": 7, "changed": 2, "medium": 2, "large": 1}
_SMALL, _MEDIUM = 10, 100  # the largest count
_OPENING = 12  # inputs that are all small, and have few cases
_FEW_CASES, _MOST_CASES = 3, 500
_LARGE_BYTES_EACH = 4000  # what large inputs may come to, for each input drawn
_PARENT_BYTES, _MOST_PARENTS = 2000, 50
_INPUTS_FOR_A_DIGIT = 25  # after so many daring inputs, values may have one more
_TRIES = 200


class Made(NamedTuple):
    data: bytes
    cases: int
    broken: list[InputRule]  # the guessed rules that it breaks
    tier: Tier
    size: int


@lru_cache(maxsize=64)  # a format works out its bounds once
def _loosened(format: InputFormat, rules: tuple[InputRule, ...], reach: int) -> InputFormat:
    return replace(format.without(rules), reach=reach)


def _is_ceiling(rule: InputRule) -> bool:
    """Whether it only says how far from zero a field may go."""
    return rule.fixed_limit(True) is not None or (rule.fixed_limit(False) or 0) < 0


def with_limits(format: InputFormat, size: int | None, most_value: int | None) -> InputFormat:
    """Without the guessed ceilings in whose place the user has given a largest count, or a largest value."""
    guessed = (rule for rule in format.rules if rule.trust != "stated" and _is_ceiling(rule))
    return format.without(
        rule for rule in guessed if (size if rule.fields[0] in format.sizes else most_value) is not None
    )


class Stream:
    """Small inputs first, then values at and near every bound, then counts up to theirs. No stated rule is broken.

    `checked` says that a validator sees every input, so that any guess may be put to the test. `size` and `most_value`
    limit counts and values.
    """

    def __init__(
        self,
        format: InputFormat,
        examples: Sequence[bytes],
        rng: Random,
        checked: bool,
        size: int | None = None,
        most_value: int | None = None,
    ) -> None:
        self.format = with_limits(format, size, most_value)
        self._rng, self._checked, self._size, self._most_value = rng, checked, size, most_value
        self._parents = [example for example in examples if len(example) <= _PARENT_BYTES]  # valid inputs to change
        self._strikes = Counter[InputRule]()  # refused inputs that broke the rule
        self._shares = dict(_SHARES)
        if size or most_value is not None or format.has_cases:
            self._shares["changed"] = 0  # an example may be past those limits, or have too few cases
        self._large, self._largest = 4 * _MEDIUM, size or MOST_VALUES
        self._most_cases = dict.fromkeys(_SHARES, _MOST_CASES)
        self._seen = set[int]()
        self._drawn = self._dared = self._large_bytes = 0

    def draw(self, daring: bool = False) -> Made | None:
        """An input that has not been drawn before, or None if there seem to be no more.

        A `daring` one may break a rule that the examples keep by chance, and pass a guessed bound.
        """
        daring = daring or self._checked
        self._drawn += 1
        self._dared += daring
        # Where there are only so many inputs, the last of them takes many tries to find.
        for attempt in range(_TRIES + 10 * min(len(self._seen), 2000)):
            doubted = tuple(filter(self._is_doubted, self.format.rules)) if daring else ()
            digits = min(2 + (self._dared + attempt) // _INPUTS_FOR_A_DIGIT, 18 if self._checked else 9)
            reach = self._most_value or (10**digits if doubted else USUAL_VALUE)
            made = self._make(_loosened(self.format, doubted, reach), attempt)
            if made and hash(made.data) not in self._seen:
                self._seen.add(hash(made.data))
                self._large_bytes += len(made.data) * (made.tier == "large")
                return made._replace(broken=self.format.broken(made.data) or []) if doubted else made
        return None

    def accepted(self, made: Made) -> None:
        """The validator accepted the input or, if there is none, the reference answered it."""
        if made.tier == "large":
            self._large = max(self._large, 4 * made.size)
        if self._checked:
            # A valid input past a bound does not show that all are, so the bound stays as the place to start from.
            self.format = self.format.without(rule for rule in made.broken if not rule.is_bound)
            if len(made.data) <= _PARENT_BYTES and len(self._parents) < _MOST_PARENTS:
                self._parents.append(made.data)

    def rejected(self, made: Made) -> None:
        """The validator rejected the input, or it crashed the reference."""
        self._strikes.update(made.broken)
        if made.cases > _FEW_CASES or made.size > _SMALL:  # one case is enough to spoil a file
            self.too_slow(made)

    def too_slow(self, made: Made) -> None:
        """The reference did not finish it."""
        if made.cases > _FEW_CASES:
            self._most_cases[made.tier] = min(self._most_cases[made.tier], made.cases // 4)
        elif made.size > _SMALL:
            self._largest = min(self._largest, max(_SMALL, made.size // 2))
        elif made.tier != "small":
            self._shares[made.tier] /= 3

    def _is_doubted(self, rule: InputRule) -> bool:
        chance = 0.6 if rule.trust == "chance" or _is_ceiling(rule) else 0.1 * self._checked
        return rule.trust != "stated" and self._rng.random() < chance / (1 + self._strikes[rule] / 4)

    def _make(self, format: InputFormat, attempt: int) -> Made | None:
        rng, shares = self._rng, dict(self._shares)
        if attempt or self._large_bytes > _LARGE_BYTES_EACH * self._drawn:
            shares["large"] = 0
        tier = "small" if self._drawn + attempt <= _OPENING else rng.choices(list(shares), list(shares.values()))[0]
        if tier == "changed" and self._parents:
            size, cases, data = _SMALL, 1, mutate(format, rng.choice(self._parents), rng)
        else:
            shapes = self._shapes(tier, attempt)
            values = format.repaired(drawn(format, shapes))
            data = format.written(values)
            size, cases = shapes.size, values.rows(format.case_axis) if values else 0
        return Made(data, cases, [], tier, size) if data and data.strip() else None

    def _shapes(self, tier: Tier, attempt: int) -> Shapes:
        rng = self._rng
        usual = min(_SMALL, 3 + self._drawn // 10 + attempt // 10)
        size = rng.randint(max(2, usual // 2), usual)
        cases = rng.randint(1, _FEW_CASES)
        if tier == "medium":
            size = rng.choice([15, 20, 30, 50, _MEDIUM])
        elif tier == "large":
            size, cases = self._large, rng.randint(1, 2)
        elif self._drawn > 3:
            cases = max(cases, self._most_cases[tier] >> min(attempt, 10))
        is_wide = tier == "wide" or (tier != "small" and rng.random() < 0.5)
        shapes = Varied(rng, min(size, self._largest), cases, self._most_value, is_wide)
        shapes.most_unbounded = self._size or _MEDIUM
        return shapes
