"""Calling the function of a generate.py or a validate.py, in the judge's own process."""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from judge.model import JudgeError
from judge.text import shown_path

if TYPE_CHECKING:
    from random import Random


def load_module(path: Path) -> ModuleType:
    """Loaded without leaving a __pycache__ among the tests."""
    if not path.is_file():
        raise JudgeError(f"{shown_path(path)} is missing")
    name = re.sub(r"\W", "_", str(path))
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    try:
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise blame(path, error) from None
    return module


def blame(path: Path, error: BaseException) -> JudgeError:
    """An exception from a problem's own code, as one line that says where it arose."""
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    where = f", line {lines[-1]}" if lines else ""
    return JudgeError(f"{shown_path(path)}{where}: {type(error).__name__}: {error}")


class Generators:
    """The functions of a generate.py, which is loaded at the first call."""

    def __init__(self, path: Path) -> None:
        self.path = path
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
