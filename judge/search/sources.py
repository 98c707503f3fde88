"""Where a search's inputs come from: a problem's generate.py, or any program that takes a seed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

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

if TYPE_CHECKING:
    from judge.search.driven import Driver

SEED = "{seed}"
_EXAMPLES = 12
_SECONDS_FOR_EXAMPLES = 3.0
_PLAIN_BATCH = 60
_BATCH_SECONDS = 0.5
_IGNORES_SEED = "warning: the generator ignores its seed (one seed gave two inputs), so no run can be repeated"


class Draw(NamedTuple):
    """An input that is yet to be made, so that workers can make them in parallel."""

    origin: str  # as in "the input for seed 7"
    make: Callable[[Worker], bytes]
    made_up: bool = False  # a guess, which may break the problem's rules
    dropped: Callable[[Reason], None] = lambda _: None  # told why, if the input could not be used


class InputSource(Protocol):
    @property
    def examples(self) -> Sequence[bytes]:
        """Some typical inputs, from which to learn their format."""

    def batches(self, clock: Clock) -> Iterator[Iterable[Draw]]:
        """Inputs to try. The next batch is asked for once the last has been tried."""

    def simplify(self, failing: bytes, fails: Callable[[bytes], bool]) -> None:
        """Offer `fails` simpler forms of the input that failed last, if the source has a way to make them."""


def _ready(seed: int, data: bytes) -> Draw:
    return Draw(f"seed {seed}", lambda _: data)


class ProgramSource:
    """What a program prints, seed after seed."""

    def __init__(self, session: Session, path: Path, args: Sequence[str], limits: Limits, seed: int) -> None:
        self._session, self._path, self._limits, self._seed = session, path, limits, seed
        self._args = args if any(SEED in word for word in args) else [*args, SEED]
        build = session.builder.build_helper
        self._ordinary = session.pool.call(lambda worker: build(worker, Source(path), "generator", limits))
        self._program = warmed(self._ordinary)
        self._made: dict[int, bytes] = {}  # for the first few seeds

    @property
    def examples(self) -> Sequence[bytes]:
        seeds = range(self._seed, self._seed + _EXAMPLES)
        with suppress(OutOfTime, JudgeError):  # a failure has been found by now, and must not be lost
            list(self._session.pool.map(self._make, seeds, waiting=Clock(_SECONDS_FOR_EXAMPLES).check))
        return [self._made[seed] for seed in seeds if seed in self._made]

    def batches(self, clock: Clock) -> Iterator[Iterable[Draw]]:
        pool, seed = self._session.pool, self._seed
        both = (self._ordinary, self._program)
        first, again = pool.map(lambda worker, one: self._run(worker, one, seed), both, waiting=clock.check)
        self._made[seed] = first
        if first != again:
            self._program = self._ordinary
            if first != pool.call(lambda worker: self._run(worker, self._ordinary, seed), clock.check):
                self._session.note(_IGNORES_SEED)
        yield map(self._draw, count(seed))

    def simplify(self, failing: bytes, fails: Callable[[bytes], bool]) -> None:
        """A program has no simpler form of an input to offer."""

    def _draw(self, seed: int) -> Draw:
        return Draw(f"seed {seed}", lambda worker: self._make(worker, seed))

    def _make(self, worker: Worker, seed: int) -> bytes:
        data = self._made[seed] if seed in self._made else self._run(worker, self._program, seed)
        if seed < self._seed + _EXAMPLES:
            self._made[seed] = data
        return data

    def _run(self, worker: Worker, program: Program, seed: int) -> bytes:
        facts = worker.run(program, self._limits, args=[word.replace(SEED, str(seed)) for word in self._args])
        if facts.clean:
            return worker.output.read_bytes()
        if program.warm:
            return self._run(worker, self._ordinary, seed)
        raise JudgeError(f"the generator {shown_path(self._path)} failed on seed {seed}: {facts.ending()}")


class FunctionSource:
    """What the function `stress(rng)` of a generate.py returns. It runs in the main thread, where it can be stopped."""

    def __init__(self, session: Session, path: Path, seed: int) -> None:
        self._session, self._generators, self._seed = session, Generators(path), seed
        self._driven: tuple[int, list[bytes]] | None = None  # the batch being tried and its seed, if Hypothesis drew it
        self._driver: Driver | None = None
        try:
            from judge.search.driven import Driver

            self._driver = Driver(self._generate, session.pool.new_path())
        except ModuleNotFoundError:
            session.note("Hypothesis is not installed, so inputs are drawn by plain chance and shrunk as text only")

    @property
    def examples(self) -> Sequence[bytes]:
        made = []
        with suppress(OutOfTime, JudgeError), Clock(_SECONDS_FOR_EXAMPLES).interrupting():
            for seed in range(self._seed, self._seed + _EXAMPLES):
                made.append(self._generate(Random(seed)))
        return made

    def batches(self, clock: Clock) -> Iterator[Iterable[Draw]]:
        """Hypothesis favours edge values and plain chance favours typical ones, so they take turns."""
        with clock.interrupting():
            if self._generate(Random(self._seed)) != self._generate(Random(self._seed)):
                self._session.note(_IGNORES_SEED)
        for first in count(self._seed, _PLAIN_BATCH):
            if self._driver:
                self._driven = first, self._driver.batch(first, clock)
                yield [_ready(first, data) for data in self._driven[1]]
                self._driven = None
            seeds = iter(range(first, first + _PLAIN_BATCH))
            while draws := self._some_draws(seeds, clock):
                yield draws

    def _some_draws(self, seeds: Iterator[int], clock: Clock) -> list[Draw]:
        draws, turn = [], Clock(min(_BATCH_SECONDS, clock.seconds / 4))
        with clock.interrupting():
            for seed in seeds:
                draws.append(_ready(seed, self._generate(Random(seed))))
                if turn.expired:
                    break
        return draws

    def simplify(self, failing: bytes, fails: Callable[[bytes], bool]) -> None:
        if self._driver is None or self._driven is None:
            return
        seed, batch = self._driven
        known = dict.fromkeys(takewhile(lambda data: data != failing, batch), False) | {failing: True}

        def fails_once(data: bytes) -> bool:
            if data not in known:
                known[data] = fails(data)
            return known[data]

        with suppress(OutOfTime):
            self._driver.shrink(seed, fails_once)

    def _generate(self, rng: Random) -> bytes:
        return self._generators.call("stress", rng, {})
