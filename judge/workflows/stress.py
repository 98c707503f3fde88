"""Looking for an input on which a solution fails, and shrinking it."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from itertools import count, takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from judge.files import write_file
from judge.layouts.flat import ANSWER_SUFFIXES
from judge.model import JudgeError
from judge.programs.worker import Worker
from judge.shrink.text_shrinker import TextShrinker, size
from judge.text import plural
from judge.workflows.stress_inputs import Maker
from judge.workflows.stress_trial import Declined, Failure, Trial

if TYPE_CHECKING:
    from judge.shrink.driven import Driver

_EXAMPLES = 12  # inputs from which the text shrinker learns the format
_PLAIN_BATCH = 60


class OutOfTime(Exception):
    pass


class Hunt:
    """Holds the best failure so far, so that an interruption loses nothing."""

    def __init__(self, trial: Trial, make: Maker, driver: Driver | None, seed: int) -> None:
        self.trial, self.seed = trial, seed
        self._make, self._driver, self._session = make, driver, trial.grader.session
        self.original: Failure | None = None
        self.best: Failure | None = None
        self.tried = self.declined = self.steps = 0
        self.search_seconds = 0.0
        self.cut_short = False
        self._examples: list[bytes] = []
        self._driven_seed: int | None = None
        self._deadline = 0.0

    def search(self, seconds: float) -> None:
        started = time.monotonic()
        varied = self._study_generator()
        self._deadline = time.monotonic() + seconds
        try:
            for attempts in self._rounds() if varied else [[(self.seed, self._examples[0])]]:
                with closing(self._session.pool.map(self._try_generated, attempts)) as results:
                    for result in results:
                        self.declined += isinstance(result, Declined)
                        self.tried += not isinstance(result, Declined)
                        if isinstance(result, Failure):
                            self.original = self.best = result
                            return
                        rate = self.tried / (time.monotonic() - started)
                        self._session.progress(f"{self.tried:,} inputs agree, {rate:.0f} a second")
                        if time.monotonic() > self._deadline:
                            break
                if time.monotonic() > self._deadline:
                    break
        finally:
            self.search_seconds = time.monotonic() - started
        if not self.tried:
            names = " or ".join(reference.path.name for reference in self.trial.references)
            raise JudgeError(
                f"the reference {names} finished none of {plural(self.declined, 'input')}; make them smaller"
            )

    def _study_generator(self) -> bool:
        """Collect examples, and say whether they differ."""
        seeds = [*range(self.seed, self.seed + _EXAMPLES), self.seed]
        *self._examples, again = self._session.pool.map(self._make, seeds)
        if again != self._examples[0]:
            self._session.note(
                "warning: the generator ignores its seed (one seed gave two inputs), so no run can be repeated"
            )
        elif len(set(self._examples)) == 1:
            more = self._session.pool.map(self._make, range(self.seed + _EXAMPLES, self.seed + 4 * _EXAMPLES))
            if set(more) == {again}:
                self._session.note("warning: the generator ignores its seed (every seed gives the same input)")
                return False
        return True

    def _rounds(self) -> Iterator[Iterable[tuple[int, bytes | None]]]:
        """Hypothesis favours edge values and plain chance favours typical ones, so they take turns."""
        if not self._driver:
            yield ((seed, None) for seed in count(self.seed))
            return
        for first in count(self.seed, _PLAIN_BATCH):
            self._driven_seed = first
            yield [(first, data) for data in self._driver.batch(first)]
            self._driven_seed = None
            yield [(seed, None) for seed in range(first, first + _PLAIN_BATCH)]

    def _try_generated(self, worker: Worker, attempt: tuple[int, bytes | None]) -> Failure | Declined | None:
        seed, data = attempt
        try:
            return self.trial.generated(worker, self._make(worker, seed) if data is None else data, f"seed {seed}")
        except Declined as declined:
            return declined

    def shrink(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        try:
            if self._driver and self._driven_seed is not None:
                with suppress(OutOfTime):
                    self._shrink_draws(self._driver, self._driven_seed, time.monotonic() + seconds / 2)
            if self.best:
                shrinker = TextShrinker(self.best.input, self._examples, self.trial.validator is not None)
                shrinker.shrink(self._first_failing)
        except OutOfTime:
            self.cut_short = True

    def _shrink_draws(self, driver: Driver, seed: int, deadline: float) -> None:
        failing = self.original.input if self.original else b""
        known = dict.fromkeys(takewhile(failing.__ne__, driver.batch(seed)), False) | {failing: True}

        def fails(data: bytes) -> bool:
            if time.monotonic() > deadline:
                raise OutOfTime
            if data not in known:
                known[data] = self._first_failing([data]) is not None
            return known[data]

        driver.shrink(seed, fails)

    def _first_failing(self, candidates: Iterable[bytes]) -> bytes | None:
        best = self.best
        if best is None:
            return None
        with closing(
            self._session.pool.map(lambda worker, data: self.trial.shrunk(worker, data, best), candidates)
        ) as tried:
            for failure in tried:
                self.steps += 1
                self._session.progress(f"{self.steps:,} tried while shrinking; the best has {len(best.input):,} bytes")
                if failure and size(failure.input) < size(best.input):
                    self.best = failure
                if time.monotonic() > self._deadline:
                    raise OutOfTime
                if failure:
                    return failure.input
        return None


def save(failure: Failure, original: bytes | None, folder: Path) -> Path:
    """Write the pair under the first free name, and return the input's path."""
    contents = {".out": failure.answer, ".in": failure.input} | ({".original": original} if original else {})
    for number in count(1):
        paths = {suffix: folder / f"stress-{number}{suffix}" for suffix in (".in", ".original", *ANSWER_SUFFIXES)}
        if not any(path.exists() or path.is_symlink() for path in paths.values()):
            break
        if all(paths[end].is_file() and paths[end].read_bytes() == data for end, data in contents.items()):
            return paths[".in"]
    for suffix, data in contents.items():  # the answer first: an input without one would stop `judge run`
        write_file(paths[suffix], data, replace=False)
    return paths[".in"]
