"""Generated cases: inputs rebuilt from seeds and held to their pinned hashes."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from judge.files import write_file
from judge.formats.native.manifest import Manifest, Recipe
from judge.languages.functions import Generators
from judge.model import JudgeError, TestsNotMade
from judge.model.cases import Case
from judge.session import Session
from judge.text import shown_path


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class GeneratedTests:
    """The generated/ folder of one problem."""

    def __init__(self, folder: Path, manifest: Manifest, session: Session) -> None:
        self.folder, self.recipes, self._session = folder, manifest.recipes, session
        self._generators = Generators(folder / "generate.py")
        self._pins_file = folder / "generated" / "SHA256SUMS"
        self.pins = _read_pins(self._pins_file)

    def make(self, recipe: Recipe) -> bytes:
        self._session.progress(f"generating {self.folder.name} generated/{recipe.name}")
        return self._generators.call(recipe.generator, Random(recipe.seed), recipe.args)

    def ensure(self, cases: Sequence[Case], again: bool) -> None:
        """Build the inputs that are missing, and stop at one that is not what was pinned.

        An input that exists is generated again, to compare, only with `again` or after an edit to its recipe.
        """
        sources = (self.folder / "problem.toml", self._generators.path)
        edited = max((path.stat().st_mtime for path in sources if path.exists()), default=0)
        wanted = {case.input for case in cases}
        try:
            for recipe in self.recipes:
                case = recipe.case(self.folder)
                if case.input in wanted:
                    self._ensure_case(recipe, case, again, edited)
        except JudgeError as error:
            raise TestsNotMade(self.folder.name, str(error)) from None

    def _ensure_case(self, recipe: Recipe, case: Case, again: bool, edited: float) -> None:
        command = f"judge generate {self.folder.name}"
        if not case.input.exists() or recipe.name not in self.pins:
            write_file(case.input, self._make_pinned(recipe))
        else:
            with open(case.input, "rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() != self.pins[recipe.name]:
                    raise JudgeError(f"{shown_path(case.input)} does not match its pin; `{command}` rebuilds it")
            if again or edited > case.input.stat().st_mtime:  # or a changed seed would show only on a fresh clone
                self._make_pinned(recipe)
                with suppress(OSError):
                    case.input.touch()
        if not case.answer.exists():
            raise JudgeError(f"{shown_path(case.answer)} is missing; `{command} --update` makes it")

    def rebuild(self) -> None:
        """Write every input anew."""
        try:
            for recipe in self.recipes:
                write_file(recipe.case(self.folder).input, self._make_pinned(recipe))
        except JudgeError as error:
            raise TestsNotMade(self.folder.name, str(error)) from None

    def _make_pinned(self, recipe: Recipe) -> bytes:
        update = f"`judge generate {self.folder.name} --update`"
        if recipe.name not in self.pins:
            raise JudgeError(f"generated/{recipe.name} has no pin; {update} makes it and its answer")
        data = self.make(recipe)
        if sha256(data) != self.pins[recipe.name]:
            raise JudgeError(
                f"generated/{recipe.name} no longer matches its pin, so its answer does not apply; "
                f"if the generator was changed on purpose, run {update}"
            )
        return data

    def changes_to_pin(self, pins: Mapping[str, str]) -> dict[Path, bytes | None]:
        """For `write_files`: these pins stored, and the cases that no longer have one removed."""
        changes: dict[Path, bytes | None] = {}
        if pins or self.pins:
            changes[self._pins_file] = "".join(f"{pin}  {name}.in\n" for name, pin in pins.items()).encode()
        for name in self.pins.keys() - pins.keys():
            for suffix in (".in", ".out", ".out.gz"):
                changes[self.folder / "generated" / (name + suffix)] = None
        return changes


def _read_pins(path: Path) -> dict[str, str]:
    """Hashes by case, from a file that `sha256sum -c` reads too."""
    pins = {}
    lines = path.read_text("utf-8-sig", "replace").splitlines() if path.exists() else []
    for number, line in enumerate(lines, 1):
        if match := re.fullmatch(r"([0-9a-f]{64}) [ *](\w[\w.-]*)\.in", line.strip()):
            pins[match[2]] = match[1]
        elif line.strip():
            raise JudgeError(f"{shown_path(path)}, line {number}: expected a SHA-256 hash, two spaces and NAME.in")
    return pins
