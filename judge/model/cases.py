"""Tests as a tree of groups and cases, and what they score."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from judge.model.programs import Source
from judge.model.rules import Comparison

UNBOUNDED = float("inf")  # as a number of points


PointsUnit = Literal["absolute", "percent", "fraction"]  # the last two are of what the case is worth


class Worth(NamedTuple):
    """What one case scores."""

    points: float = 1.0  # when it is accepted; also the most that a checker may give
    if_rejected: float = 0.0
    checker_points: Literal["allowed", "required", "forbidden", "ignored"] = "allowed"
    unit: PointsUnit = "absolute"  # of a checker's points, where its protocol does not say
    least: float = 0.0  # that a checker may give


class Scoring(NamedTuple):
    """How a group's score and verdict follow from those of its members."""

    adding: Literal["sum", "min", "max", "avg", "all"] = "sum"  # all: the maximum or nothing
    maximum: float | None = None  # None: what its members' maxima add up to
    minimum: float = -UNBOUNDED  # a score outside these two is the problem's fault
    needs: tuple[str, ...] = ()  # it is not run unless every case of these groups passes
    stops_at_failure: bool = False  # the members after one that is not accepted are not run
    counts: bool = True  # false: the group above takes neither its score nor its verdict
    accepted_if: Literal["all", "any", "always"] = "all"  # of its members are accepted
    worst_failure: bool = False  # its verdict is its worst failure, and not its first
    lower_is_better: bool = False
    program: Source | None = None  # decides in place of `adding`, `accepted_if` and `worst_failure`
    program_args: tuple[str, ...] = ()


class Case(NamedTuple):
    name: str
    input: Path
    answer: Path
    answered: bool = True  # false when there is no answer yet, and `answer` is where it would go
    comparison: Comparison | None = None  # None: the problem's
    checker_args: tuple[str, ...] = ()
    validator_args: Mapping[str, tuple[str, ...]] = {}  # by validator name; "" is for all of them
    args: tuple[str, ...] = ()  # for the solution
    files: Path | None = None  # copied into the solution's working folder
    worth: Worth | None = None  # None in a problem without scores


class Group(NamedTuple):
    """Tests are a tree. A plain folder of them is one group, whose name is empty."""

    name: str = ""
    members: tuple[Case | Group, ...] = ()
    scoring: Scoring | None = None  # the root has it exactly when the problem has scores

    def groups(self) -> Iterator[Group]:
        """This one, and all below it."""
        yield self
        for member in self.members:
            if isinstance(member, Group):
                yield from member.groups()

    def cases(self) -> Iterator[Case]:
        for member in self.members:
            if isinstance(member, Group):
                yield from member.cases()
            else:
                yield member

    def with_each(self, change: Callable[[Case], Case]) -> Group:
        members = (one.with_each(change) if isinstance(one, Group) else change(one) for one in self.members)
        return self._replace(members=tuple(members))

    def only(self, wanted: Callable[[Case], bool]) -> Group:
        """The same tree with the wanted cases alone, and without the groups that this empties."""
        members: list[Case | Group] = []
        for member in self.members:
            if isinstance(member, Case):
                if wanted(member):
                    members.append(member)
            elif (rest := member.only(wanted)).members:
                members.append(rest)
        return self._replace(members=tuple(members))
