"""Where a search's inputs come from: a problem's generate.py, or any program that takes a seed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, takewhile
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple, Protocol

from judge.languages.functions import Generators
from judge.model import JudgeError, Limits, Source
from judge.process.worker import Worker
from judge.session import Session
from judge.text import shown_path

if TYPE_CHECKING:
    from judge.search.driven import Driver

_EXAMPLES = 12
_PLAIN_BATCH = 60


class Draw(NamedTuple):
    """An input that is yet to be made, so that workers can make them in parallel."""

    origin: str  # as in "the input for seed 7"
    make: Callable[[Worker], bytes]


class InputSource(Protocol):
    @property
    def examples(self) -> Sequence[bytes]:
        """Some typical inputs, from which to learn their format."""

    def batches(self) -> Iterator[Iterable[Draw]]:
        """Inputs to try. The next batch is asked for once the last has been tried."""

    def simplify(self, failing: bytes, fails: Callable[[bytes], bool]) -> None:
        """Offer `fails` simpler forms of the input that failed last, if the source has a way to make them."""


class Generated:
    """The inputs of a generator, seed after seed."""

    def __init__(self, session: Session, make: Callable[[Worker, int], bytes], driver: Driver | None, seed: int):
        self._session, self._make, self._driver, self._seed = session, make, driver, seed
        self._driven_seed: int | None = None  # of the batch being tried, if Hypothesis drew it
        self.examples: list[bytes] = []

    def batches(self) -> Iterator[Iterable[Draw]]:
        if not self._collect_examples():
            yield [_ready(self._seed, self.examples[0])]
        elif not self._driver:
            yield map(self._draw, count(self._seed))
        else:  # Hypothesis favours edge values and plain chance favours typical ones, so they take turns
            for first in count(self._seed, _PLAIN_BATCH):
                self._driven_seed = first
                yield [_ready(first, data) for data in self._driver.batch(first)]
                self._driven_seed = None
                yield map(self._draw, range(first, first + _PLAIN_BATCH))

    def simplify(self, failing: bytes, fails: Callable[[bytes], bool]) -> None:
        if self._driver is None or self._driven_seed is None:
            return
        passed = takewhile(lambda data: data != failing, self._driver.batch(self._driven_seed))
        known = dict.fromkeys(passed, False) | {failing: True}

        def fails_once(data: bytes) -> bool:
            if data not in known:
                known[data] = fails(data)
            return known[data]

        self._driver.shrink(self._driven_seed, fails_once)

    def _draw(self, seed: int) -> Draw:
        return Draw(f"seed {seed}", lambda worker: self._make(worker, seed))

    def _collect_examples(self) -> bool:
        """Say whether the seed makes any difference."""
        pool, seed = self._session.pool, self._seed
        *self.examples, again = pool.map(self._make, [*range(seed, seed + _EXAMPLES), seed])
        warning = "warning: the generator ignores its seed"
        if again != self.examples[0]:
            self._session.note(f"{warning} (one seed gave two inputs), so no run can be repeated")
        elif len(set(self.examples)) == 1:
            more = pool.map(self._make, range(seed + _EXAMPLES, seed + 4 * _EXAMPLES))
            if set(more) == {again}:
                self._session.note(f"{warning} (every seed gives the same input)")
                return False
        return True


def _ready(seed: int, data: bytes) -> Draw:
    return Draw(f"seed {seed}", lambda _: data)


def from_program(session: Session, path: Path, limits: Limits, seed: int) -> InputSource:
    program = session.pool.call(lambda worker: session.builder.build_helper(worker, Source(path), "generator", limits))

    def make(worker: Worker, seed: int) -> bytes:
        facts = worker.run(program, limits, args=[str(seed)])
        if not facts.clean:
            raise JudgeError(f"the generator {shown_path(path)} failed on seed {seed}: {facts.ending()}")
        return worker.output.read_bytes()

    return Generated(session, make, None, seed)


def from_function(session: Session, path: Path, seed: int) -> InputSource:
    generators = Generators(path)

    def generate(rng: Random) -> bytes:
        return generators.call("stress", rng, {})

    try:
        from judge.search.driven import Driver

        driver = Driver(generate, session.pool.new_path())
    except ModuleNotFoundError:
        session.note("Hypothesis is not installed, so inputs are drawn by plain chance and shrunk as text only")
        driver = None
    return Generated(session, lambda _, seed: generate(Random(seed)), driver, seed)
