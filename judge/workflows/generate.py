"""Generated cases: inputs rebuilt from seeds and held to their pinned hashes."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from judge.files import write_file
from judge.layouts.manifest import Recipe, read_manifest
from judge.layouts.native import blame, generated_cases, load_module
from judge.model import JudgeError, Problem
from judge.text import shown_path
from judge.workflows.session import Session


def pins_file(folder: Path) -> Path:
    return folder / "generated" / "SHA256SUMS"


def read_pins(folder: Path) -> dict[str, str]:
    """Hashes by case, from a file that `sha256sum -c` reads too."""
    path, pins = pins_file(folder), {}
    lines = path.read_text("utf-8-sig", "replace").splitlines() if path.exists() else []
    for number, line in enumerate(lines, 1):
        if match := re.fullmatch(r"([0-9a-f]{64}) [ *](\w[\w.-]*)\.in", line.strip()):
            pins[match[2]] = match[1]
        elif line.strip():
            raise JudgeError(f"{shown_path(path)}, line {number}: expected a SHA-256 hash, two spaces and NAME.in")
    return pins


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Generators:
    """The functions of a generate.py."""

    def __init__(self, folder: Path, file: str = "generate.py") -> None:
        self.path = folder / file
        self._module: ModuleType | None = None

    def call(self, name: str, rng: Random, args: Mapping[str, Any]) -> bytes:
        self._module = self._module or load_module(self.path)
        if not callable(getattr(self._module, name, None)):
            raise JudgeError(f"{shown_path(self.path)} has no function {name}")
        try:
            text = getattr(self._module, name)(rng, **args)
            if not isinstance(text, str):
                raise TypeError(f"{name} returned {type(text).__name__}, not the input as a string")
            return text.encode()
        except (Exception, SystemExit) as error:
            raise blame(self.path, error) from None

    def make(self, recipe: Recipe) -> bytes:
        return self.call(recipe.generator, Random(recipe.seed), recipe.args)

    def make_pinned(self, recipe: Recipe, pins: Mapping[str, str]) -> bytes:
        problem = self.path.parent.name
        update = f"`judge generate {problem} --update`"
        if recipe.name not in pins:
            raise JudgeError(f"{problem}: generated/{recipe.name} has no pin; {update} makes it and its answer")
        data = self.make(recipe)
        if sha256(data) != pins[recipe.name]:
            raise JudgeError(
                f"{problem}: generated/{recipe.name} no longer matches its pin, so its answer does not apply; "
                f"if the generator was changed on purpose, run {update}"
            )
        return data


def ensure_inputs(session: Session, problem: Problem, *, recheck: bool = False) -> None:
    """Build the inputs that are missing, and stop at one that is not what was pinned.

    An input that exists is generated again, to compare, only with `recheck` or after an edit to its recipe.
    """
    manifest = read_manifest(problem.folder)
    pins, generators = read_pins(problem.folder), Generators(problem.folder)
    recipes = (problem.folder / "problem.toml", generators.path)
    edited = max((path.stat().st_mtime for path in recipes if path.exists()), default=0)
    for recipe, case in zip(manifest.recipes, generated_cases(problem.folder, manifest)):
        if case not in problem.cases:
            continue
        if not case.input.exists() or recipe.name not in pins:
            session.progress(f"generating {problem.name} {case.name}")
            write_file(case.input, generators.make_pinned(recipe, pins))
        else:
            with open(case.input, "rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() != pins[recipe.name]:
                    raise JudgeError(
                        f"{shown_path(case.input)} does not match its pin; `judge generate {problem.name}` rebuilds it"
                    )
            if recheck or edited > case.input.stat().st_mtime:  # or a changed seed would show only on a fresh clone
                generators.make_pinned(recipe, pins)
                with suppress(OSError):
                    case.input.touch()
        if not case.answer.exists():
            raise JudgeError(f"{shown_path(case.answer)} is missing; `judge generate {problem.name} --update` makes it")


def rebuild_inputs(session: Session, folder: Path) -> Iterator[str]:
    manifest = read_manifest(folder)
    pins, generators = read_pins(folder), Generators(folder)
    for recipe, case in zip(manifest.recipes, generated_cases(folder, manifest)):
        session.progress(f"generating {folder.name} {case.name}")
        write_file(case.input, generators.make_pinned(recipe, pins))
        yield case.name
