"""Rules for strings, grids of letters and words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from string import ascii_lowercase, ascii_uppercase, digits
from typing import TYPE_CHECKING

from judge.search.inputs.layout import Case
from judge.search.inputs.parts import Array, Grid
from judge.search.inputs.rules.base import Bounds, Observed, Rule

if TYPE_CHECKING:
    from judge.search.inputs.shapes import Shapes

_FAMILIES = ascii_lowercase, ascii_uppercase, digits


def _alphabet(seen: set[str]) -> str:
    """The letters seen; or their whole family, where many of it were seen."""
    for family in _FAMILIES:
        if len(seen.intersection(family)) > 4 and (family == ascii_lowercase or seen.issubset(family)):
            seen = seen.union(family)
    return "".join(sorted(seen))


def _shown(alphabet: str) -> str:
    for family in _FAMILIES:
        alphabet = alphabet.replace(family, f"{family[0]}-{family[-1]}")
    return ascii(alphabet)


@dataclass(frozen=True)
class Letters(Rule):
    alphabet: str

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        names = [name for name, part in observed.layout.part_of.items() if part.joined]
        seen = {name: set().union(*(case[name] for case in observed.cases)) for name in names}
        # A text and a pattern share their letters, though a short pattern shows few of them.
        shared = [set().union(*(one for one in seen.values() if one.issubset(family))) for family in _FAMILIES]
        for name, letters in seen.items():
            yield cls(name, _alphabet(next((pool for pool in shared if letters <= pool), letters)))

    def holds(self, case: Case) -> bool:
        return set(case[self.name]).issubset(self.alphabet)

    def repair(self, case: Case, bounds: Bounds) -> None:
        case[self.name] = [one if one in self.alphabet else self.alphabet[0] for one in case[self.name]]

    def generate(self, case: Case, shapes: Shapes, bounds: Bounds) -> None:
        case[self.name] = list(shapes.string(self.name, len(case[self.name]), self.alphabet))

    def describe(self) -> str:
        return f"{self.name} is made of {_shown(self.alphabet)}"

    def loosened(self) -> Rule | None:
        for family in _FAMILIES:
            if set(self.alphabet) < set(family):
                following = next(letter for letter in family if letter not in self.alphabet)
                return replace(self, alphabet="".join(sorted(self.alphabet + following)))
        return self


@dataclass(frozen=True)
class Once(Rule):
    """A letter that marks one place, such as the start of a maze."""

    letter: str
    filler: str

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for name, part in observed.layout.part_of.items():
            if part.joined and (tally := Counter(observed.values(name))):
                rare = {letter for letter, times in tally.items() if times == len(observed.cases)}
                common = sorted(set(tally) - rare, key=lambda letter: (letter != ".", -tally[letter]))
                few = len(observed.cases) < 5
                if common and not (few and "".join(tally).isalnum()):
                    for letter in sorted(rare):
                        doubt = 0.5 * (few and not (letter.isalpha() or isinstance(part, Grid)))
                        yield cls(name, letter, common[0], doubt=doubt)

    def holds(self, case: Case) -> bool:
        return case[self.name].count(self.letter) == 1

    def repair(self, case: Case, bounds: Bounds) -> None:
        cells = case[self.name]
        place = next((cells.index(one) for one in (self.letter, self.filler) if one in cells), 0)
        self._place(case, place)

    def generate(self, case: Case, shapes: Shapes, bounds: Bounds) -> None:
        self._place(case, shapes.rng.randrange(len(case[self.name]) or 1))

    def _place(self, case: Case, place: int) -> None:
        if case[self.name]:
            case[self.name] = [self.filler if one == self.letter else one for one in case[self.name]]
            case.put(self.name, place, self.letter)

    def describe(self) -> str:
        return f"{self.letter!a} occurs once in {self.name}"


@dataclass(frozen=True)
class Balanced(Rule):
    """Round brackets that match."""

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for rule in observed.found(Letters):
            if rule.alphabet == "()" and isinstance(observed.layout.part_of[rule.name], Array):
                yield cls(rule.name)

    def holds(self, case: Case) -> bool:
        depths = list(accumulate((1 if one == "(" else -1 for one in case[self.name]), initial=0))
        return min(depths) == 0 == depths[-1]

    def repair(self, case: Case, bounds: Bounds) -> None:
        depth, brackets = 0, []
        for left, one in zip(range(len(case[self.name]), 0, -1), case[self.name]):
            brackets.append("(" if depth == 0 else ")" if depth >= left else one)
            depth += 1 if brackets[-1] == "(" else -1
        case[self.name] = brackets

    def describe(self) -> str:
        return f"the brackets of {self.name} match"


def _word_fields(observed: Observed) -> Iterator[str]:
    for name, part in observed.layout.part_of.items():
        if not part.joined and name not in observed.layout.numbers and observed.amount(name):
            yield name


@dataclass(frozen=True)
class OneOf(Rule):
    """Tokens that cannot be made up: keywords, decimals, times of day."""

    choices: tuple[str, ...]

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for name in _word_fields(observed):
            words = observed.values(name)
            choices = set(words)
            keywords = len(choices) <= 6 and len(words) >= 3 * len(choices)
            plain = re.compile(r"[a-zA-Z]+|[0-9]+|[^a-zA-Z0-9]+")
            if keywords or not all(map(plain.fullmatch, choices)):
                yield cls(name, tuple(sorted(choices, key=lambda word: (len(word), word))))

    def holds(self, case: Case) -> bool:
        return set(case[self.name]).issubset(self.choices)

    def repair(self, case: Case, bounds: Bounds) -> None:
        choices = set(self.choices)
        case[self.name] = [word if word in choices else self.choices[0] for word in case[self.name]]

    def generate(self, case: Case, shapes: Shapes, bounds: Bounds) -> None:
        case[self.name] = shapes.rng.choices(self.choices, k=len(case[self.name]))

    def describe(self) -> str:
        listed = ", ".join(map(ascii, self.choices)) if len(self.choices) <= 6 else "those in the tests"
        return f"{self.name} is one of {listed}"


@dataclass(frozen=True)
class Words(Rule):
    alphabet: str
    shortest: int
    longest: int

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        for name in _word_fields(observed):
            if not observed.found(OneOf, name):
                words = observed.values(name)
                lengths = set(map(len, words))
                shortest = min(lengths) if len(lengths) == 1 and len(words) > 2 else 1
                yield cls(name, _alphabet(set("".join(words))), shortest, max(lengths))

    def holds(self, case: Case) -> bool:
        words = case[self.name]
        fitting = all(self.shortest <= len(word) <= self.longest for word in words)
        return fitting and set("".join(words)).issubset(self.alphabet)

    def repair(self, case: Case, bounds: Bounds) -> None:
        words = ("".join(filter(self.alphabet.__contains__, word)) for word in case[self.name])
        case[self.name] = [word[: self.longest].ljust(self.shortest, self.alphabet[0]) for word in words]

    def generate(self, case: Case, shapes: Shapes, bounds: Bounds) -> None:
        case[self.name] = shapes.words(self.name, len(case[self.name]), self.alphabet, self.shortest, self.longest)

    def describe(self) -> str:
        return f"{self.name} has {self.shortest} to {self.longest} characters of {_shown(self.alphabet)}"

    def loosened(self) -> Rule | None:
        return replace(self, shortest=1, longest=min(2 * self.longest, max(self.longest, 100)))
