"""A problem's way of running and checking a solution."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from judge.model import MIB
from judge.model.cases import Group, Worth
from judge.model.programs import Checker, Include
from judge.model.rules import Comparison, IoFiles, Limits
from judge.model.solutions import Solution


class DerivedTime(NamedTuple):
    """How a problem with no stated time limit gets one from its own solutions on its own tests."""

    multiplier: float
    resolution: float
    solutions: tuple[Solution, ...]
    tests: Group


class TimedRun(NamedTuple):
    """A case that a solution passed while the time limit was derived."""

    case: str
    cpu: float
    wall: float
    peak: int
    points: float | None


class Judging(NamedTuple):
    """How a solution is run on a case, and how its output is checked."""

    comparison: Comparison = Comparison()
    checkers: tuple[Checker, ...] = ()
    interactor: Checker | None = None
    io_files: IoFiles | None = None
    passes: int = 1  # how often its checker or interactor may have a solution run on one case
    derived_time: DerivedTime | None = None
    timed: Mapping[tuple[str, Path], tuple[TimedRun, ...]] = {}  # once that is done, by solution's name and path
    helper_limits: Limits = Limits(10.0, 2048 * MIB, 256 * MIB)  # for checkers, interactors and validators
    languages: frozenset[str] = frozenset()  # that a solution may be in; empty: any
    code_limit: int | None = None  # bytes of a solution's files
    endless_output_is_ole: bool = True  # otherwise a slow program that prints for ever gets TLE
    include: Include | None = None
    shows_source: bool = False  # a solution's files are in its working folder, and in its checker's
    checker_args: tuple[str, ...] = ()  # these three are for a case that is not one of its own
    validator_args: Mapping[str, tuple[str, ...]] = {}
    worth: Worth | None = None
