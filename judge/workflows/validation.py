"""Input validators: a problem's validate.py, or any program."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from judge.layouts.manifest import Manifest
from judge.layouts.native import blame, load_module
from judge.model import JudgeError, Limits
from judge.programs.worker import Program, Worker
from judge.reader import InvalidInput, Reader
from judge.text import shown_path


class FunctionValidator:
    def __init__(self, path: Path, manifest: Manifest) -> None:
        self.path, self._bounds = path, manifest.bounds
        self._module = load_module(self.path)
        self.largest: dict[str, int] = {}  # of each bounded quantity, over the valid inputs so far

    def fault(self, data: bytes) -> str:
        """What is wrong with an input; empty for a valid one."""
        try:
            reader = Reader(data, self._bounds)
            self._module.validate(reader)
            reader.finish()
        except InvalidInput as error:
            return str(error)
        except (Exception, SystemExit) as error:
            raise blame(self.path, error) from None
        self.largest |= {name: max(value, self.largest.get(name, value)) for name, value in reader.largest.items()}
        return ""


def own_validator(folder: Path, manifest: Manifest) -> FunctionValidator | None:
    path = folder / "validate.py"
    return FunctionValidator(path, manifest) if path.exists() else None


class ProgramValidator(NamedTuple):
    path: Path
    program: Program
    limits: Limits
    accepting: tuple[int, ...] = (0, 42)

    def fault(self, worker: Worker, given: Path, args: Sequence[str] = (), files: Path | None = None) -> str:
        facts = worker.run(self.program, self.limits, given, args, files=files)
        if facts.stopped_by or facts.launch_error:
            raise JudgeError(f"the validator {shown_path(self.path)} failed: {facts.ending()}")
        return "" if facts.exit_code in self.accepting else facts.ending()
