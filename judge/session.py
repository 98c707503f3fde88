"""What every command shares: workers, builds, clean copies of test files, and a way to tell the user things."""

from __future__ import annotations

import re
import threading
from pathlib import Path
from typing import NamedTuple, Self

from judge.files.cleaning import clean_copy
from judge.languages.build import Builder
from judge.languages.toolchain import Toolchain
from judge.model import MIB, JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.rules import Limits
from judge.process import disk
from judge.process.pool import Pool
from judge.process.supervisor import linux
from judge.text import plural, shown_path

_FILE_NOTES = 5


class Listener:
    """Hears what is not a result. The terminal overrides it."""

    def note(self, message: str) -> None: ...

    def progress(self, message: str) -> None: ...


class Options(NamedTuple):
    workers: int | None = None
    python: str | None = None
    time_factor: float = 1.0
    sandbox: bool = False
    debug: bool = False
    verbose: bool = False
    local: bool = False  # a solution is told LOCAL in place of ONLINE_JUDGE


def debug_limits(limits: Limits) -> Limits:
    """Room for a build with sanitizers."""
    return limits._replace(seconds=5 * limits.seconds, memory=3 * limits.memory + 300 * MIB)


class Session:
    def __init__(self, options: Options, listener: Listener) -> None:
        if options.sandbox:
            from judge.process.supervisor import sandbox

            if obstacle := sandbox.obstacle():
                raise JudgeError(f"--sandbox cannot work here: {obstacle}")
        self.options, self.progress = options, listener.progress
        self._listener = listener
        self._noted: set[str] = set()
        self.names_in_scratch: dict[Path, str] = {}  # the zip that each of these folders was unpacked from
        self._cleaned: dict[Path, Path] = {}
        self._unusual_files = 0
        self._lock = threading.RLock()
        self.toolchain = Toolchain(options.python)
        self.pool = Pool(options.workers)
        self.builder = Builder(self.pool, self.toolchain, self.note)
        if not linux.available():
            self.note(
                "without Linux's features, CPU time is enforced in whole seconds, memory is judged only after a "
                "program ends, and a child that leaves its process group is not measured or stopped"
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        # A failed write does not say which file it was.
        full = isinstance(error, OSError) and error.errno in disk.NO_ROOM and disk.is_full(self.pool.scratch)
        self.pool.close()
        if full:
            raise JudgeError(disk.complaint(self.pool.scratch)) from None
        if isinstance(error, JudgeError):
            error.args = (self.without_scratch(str(error)),)
        self.builder.finish()
        if self._unusual_files > _FILE_NOTES:
            self.note(f"{plural(self._unusual_files - _FILE_NOTES, 'more test file')} had to be read that way")

    def note(self, message: str) -> None:
        with self._lock:
            if message not in self._noted:
                self._noted.add(message)
                self._listener.note(self.without_scratch(message))

    def without_scratch(self, message: str) -> str:
        for folder, name in self.names_in_scratch.items():
            message = re.sub(re.escape(shown_path(folder)) + r"\b", name.replace("\\", r"\\"), message)
        return message.replace(f"{self.pool.scratch}/", "")

    def stretched(self, problem: Problem) -> Problem:
        """The problem with every time limit under --time-factor, and with room for --debug."""
        factor, helpers = self.options.time_factor, problem.judging.helper_limits
        limits = debug_limits(problem.limits) if self.options.debug else problem.limits
        limits = limits._replace(seconds=limits.seconds * factor)
        helpers = helpers._replace(seconds=helpers.seconds * max(1, factor))
        return problem._replace(limits=limits).with_judging(helper_limits=helpers)

    def clean(self, case: Case) -> Case:
        """The case with files that a program can be given as they are."""
        return case._replace(input=self.clean_file(case.input), answer=self.clean_file(case.answer))

    def clean_file(self, path: Path) -> Path:
        if path in self._cleaned:
            return self._cleaned[path]
        copy, oddity = clean_copy(path, self.pool.new_path)
        with self._lock:
            if copy != path and self._cleaned.setdefault(path, copy) == copy and oddity:
                self._unusual_files += 1
                if self._unusual_files <= _FILE_NOTES:
                    self.note(f"{shown_path(path)} has {oddity}; it is read as plain UTF-8 with LF")
        return copy
