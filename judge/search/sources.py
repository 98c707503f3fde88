"""A search's inputs from a generator: a program that takes a seed, or the function `stress` of a generate.py."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from judge.languages.functions import Generators
from judge.model import JudgeError
from judge.model.programs import Source
from judge.model.rules import Limits
from judge.process.warm import warmed
from judge.process.worker import Program, Worker
from judge.search.clock import Clock, OutOfTime
from judge.search.trial import Reason
from judge.session import Session
from judge.text import shown_path

SEED = "{seed}"
_EXAMPLES, _SECONDS_FOR_EXAMPLES = 12, 2.0
_LARGEST_BATCH = 32
_IGNORES_SEED = "warning: the generator ignores its seed (one seed gave two inputs), so no run can be repeated"


class Draw(NamedTuple):
    """An input that is yet to be made, so that workers can make them in parallel."""

    origin: str
    make: Callable[[Worker], bytes]
    excused: tuple[Reason, ...] = ("too large",)  # any other trouble with it ends the search
    expected: tuple[Reason, ...] = ()  # no surprise, since it is large or breaks a guess on purpose
    cases: int = 1
    hear: Callable[[Reason | None], None] = lambda _: None  # told why it was dropped, or None


def in_batches(draws: Iterator[Draw], clock: Clock) -> Iterator[list[Draw]]:
    """For inputs that are made in the main thread, where that can be stopped. The first batches are short."""
    for size in count(1):
        with clock.interrupting():
            batch = list(islice(draws, min(size, _LARGEST_BATCH)))
        if not batch:
            return
        yield batch


class InputSource:
    def batches(self, clock: Clock) -> Iterator[Iterable[Draw]]:
        """Inputs to try. The next batch is asked for once the last has been tried."""
        raise NotImplementedError

    @property
    def examples(self) -> Sequence[bytes]:
        """Some typical inputs, from which to learn their format."""
        return ()

    def is_used_up(self, hashes: Container[int]) -> bool:
        """Whether every valid input is known to be among these."""
        return False


class ProgramSource(InputSource):
    def __init__(self, session: Session, path: Path, args: Sequence[str], limits: Limits, seed: int) -> None:
        self._session, self._path, self._limits, self._seed = session, path, limits, seed
        self._args = args if any(SEED in word for word in args) else [*args, SEED]
        build = session.builder.build_helper
        self._ordinary = session.pool.call(lambda worker: build(worker, Source(path), "generator", limits))
        self._program = warmed(self._ordinary)

    @property
    def examples(self) -> Sequence[bytes]:
        made: list[bytes] = []
        seeds = range(self._seed, self._seed + _EXAMPLES)
        with suppress(OutOfTime, JudgeError):  # a failure has been found by now, and must not be lost
            made.extend(self._session.pool.map(self._run, seeds, waiting=Clock(_SECONDS_FOR_EXAMPLES).check))
        return made

    def batches(self, clock: Clock) -> Iterator[Iterable[Draw]]:
        both = (self._ordinary, self._program)
        first, again = self._session.pool.map(
            lambda worker, one: self._run(worker, self._seed, one), both, waiting=clock.check
        )
        if first != again:
            self._program = self._ordinary
            self._session.note(_IGNORES_SEED)
        yield map(self._draw, count(self._seed))

    def _draw(self, seed: int) -> Draw:
        return Draw(f"seed {seed}", lambda worker: self._run(worker, seed))

    def _run(self, worker: Worker, seed: int, program: Program | None = None) -> bytes:
        program = program or self._program
        facts = worker.run(program, self._limits, args=[word.replace(SEED, str(seed)) for word in self._args])
        if facts.clean:
            return worker.output.read_bytes()
        if program.warm:
            return self._run(worker, seed, self._ordinary)
        raise JudgeError(f"the generator {shown_path(self._path)} failed on seed {seed}: {facts.ending()}")


class FunctionSource(InputSource):
    def __init__(self, session: Session, path: Path, seed: int) -> None:
        self._session, self._generators, self._seed = session, Generators(path), seed

    @property
    def examples(self) -> Sequence[bytes]:
        made: list[bytes] = []
        with suppress(OutOfTime, JudgeError), Clock(_SECONDS_FOR_EXAMPLES).interrupting():
            made.extend(map(self._generate, range(self._seed, self._seed + _EXAMPLES)))
        return made

    def batches(self, clock: Clock) -> Iterator[Iterable[Draw]]:
        with clock.interrupting():
            if self._generate(self._seed) != self._generate(self._seed):
                self._session.note(_IGNORES_SEED)
        return in_batches(map(self._draw, count(self._seed)), clock)

    def _draw(self, seed: int) -> Draw:
        data = self._generate(seed)
        return Draw(f"seed {seed}", lambda _: data)

    def _generate(self, seed: int) -> bytes:
        return self._generators.call("stress", Random(seed), {})
