"""What a package holds only so that it can be verified."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from judge.model.cases import Case
from judge.model.programs import Validator


class ExampleOutput(NamedTuple):
    """An output that the checker must accept, or must reject."""

    case: Case
    output: Path
    right: bool


class Margins(NamedTuple):
    """How far from the time limit solutions must stay, so that another machine gives the same verdicts."""

    fast: float = 1.0  # a right one would pass if it took this many times as long
    slow: float = 1.0  # a too-slow one would fail with this many times the limit
    binding: bool = False  # the format demands them; otherwise they are advice


class Audit(NamedTuple):
    valid: tuple[Case, ...] = ()  # inputs beside the tests that the validators must accept
    invalid: tuple[Case, ...] = ()  # inputs that a validator must reject
    example_outputs: tuple[ExampleOutput, ...] = ()
    answer_validators: tuple[Validator, ...] = ()  # each is given an input's name, and its answer on stdin
    margins: Margins = Margins()
    flaws: Callable[[], Iterable[str]] = tuple  # finds where it breaks its format's rules, though it can be judged
    lacks: tuple[str, ...] = ()  # what a contest needs, and judging does not
