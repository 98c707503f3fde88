"""What every rule can do."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from judge.search.inputs.layout import Case, Layout
from judge.search.inputs.parts import Part

if TYPE_CHECKING:
    from judge.search.inputs.shapes import Shapes

Bounds = Callable[[Case, str], tuple[int, int]]  # the lowest and highest value of a field
SomeRule = TypeVar("SomeRule", bound="Rule")
PLENTY = 30  # with this many values seen, a pattern is hardly a coincidence


@dataclass
class Observed:
    """The cases from which rules are learned, and the rules found so far."""

    layout: Layout
    cases: Sequence[Case]
    rules: list[Rule] = field(default_factory=list)

    def values(self, name: str) -> list[Any]:
        return [value for case in self.cases for value in case[name]]

    def amount(self, name: str) -> int:
        return sum(len(case[name]) for case in self.cases)

    def found(self, kind: type[SomeRule], name: str = "") -> list[SomeRule]:
        return [rule for rule in self.rules if isinstance(rule, kind) and name in ("", rule.name)]

    def numbers(self, *kinds: type[Part]) -> list[str]:
        """The fields of integers, counts aside, in parts of exactly these kinds or of any."""
        return [
            name
            for name, part in self.layout.part_of.items()
            if name in self.layout.numbers and name not in self.layout.counts
            if self.amount(name) and (not kinds or type(part) in kinds)
        ]

    def doubt(self, name: str, usual: float) -> float:
        return usual if self.amount(name) < PLENTY else 0


@dataclass
class Cut:
    """A count that is about to keep only the members `kept`, which are in rising order."""

    count: str
    kept: Sequence[int]
    rows: dict[Part, list[int]] = field(default_factory=dict)  # where a rule has chosen which rows stay


@dataclass(frozen=True)
class Rule:
    """Something true of the field `name`, and perhaps of others."""

    name: str
    # How likely it is that the examples keep the rule by chance. Without a validator, a search
    # breaks only rules that are in doubt.
    doubt: float = field(default=0, kw_only=True, compare=False)

    @classmethod
    def propose(cls, observed: Observed) -> Iterator[Rule]:
        """Rules of this kind that are worth checking against what was observed."""
        raise NotImplementedError

    def holds(self, case: Case) -> bool:
        raise NotImplementedError

    def repair(self, case: Case, bounds: Bounds) -> None:
        """Change the case as little as will make the rule hold, if that can be done."""
        raise NotImplementedError

    def describe(self) -> str:
        raise NotImplementedError

    def generate(self, case: Case, shapes: Shapes, bounds: Bounds) -> None:
        """Redraw the rule's fields, where repairing random values would give poor inputs."""

    def prepare(self, case: Case, cut: Cut) -> None:
        """Change the case so that the rule outlives the cut."""

    def loosened(self) -> Rule | None:
        """The next weaker rule, for when this one proves too strict."""
        return None
