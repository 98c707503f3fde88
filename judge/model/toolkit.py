"""An author's tools for a problem."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from judge.model.audit import Audit
from judge.model.programs import Reference, Validator
from judge.model.solutions import Solution


class Published(NamedTuple):
    case: str
    answer: str
    source: str


class Toolkit(NamedTuple):
    """What an author keeps beside the tests, to make and prove them. Judging needs none of it."""

    validators: tuple[Validator, ...] = ()
    audit: Audit = Audit()
    bounds: Mapping[str, tuple[int, int]] = {}
    unreached: Mapping[str, str] = {}  # why no case reaches a bound
    generator: Path | None = None  # a Python file with stress(rng)
    explainer: Path | None = None  # a Python file with explain(case), in a problem set
    pinned: int = 0  # how many inputs are rebuilt from seeds and held to a hash
    references: tuple[Reference, ...] = ()  # in the order asked
    published: tuple[Published, ...] = ()
    golden_answers: bool = False  # each answer is a right output, which something else must confirm
    specimens: tuple[Solution, ...] = ()  # right and wrong solutions that the tests must tell apart
    unchecked: Mapping[Path, str] = {}  # folders of programs that have no role, and what to do about each
    rivals: tuple[Solution, ...] = ()  # right solutions to time the problem's own against
    new_tests: Path | None = None  # where to save a test so that the next run includes it
    validator_hint: str = "it has no input validator that can run here"
