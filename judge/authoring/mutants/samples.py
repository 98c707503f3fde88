"""The valid inputs on which every survivor is tried."""

from __future__ import annotations

import time
from collections.abc import Iterator
from itertools import count, cycle, islice
from random import Random

from judge.languages.functions import Generators
from judge.languages.roles import offers_function
from judge.process.worker import Worker
from judge.search.notation.generate import mutate
from judge.search.notation.stream import Stream
from judge.search.reading.choice import examples_of, formats_for
from judge.search.trial import Trial

_SMALL = 2000  # bytes
_LARGEST_COUNT = 40
_GENERATED_EXAMPLES = 12


class Inputs:
    """Made by the problem's stress(rng), from its format, and by changing its small tests."""

    def __init__(self, trial: Trial, seed: int) -> None:
        self._trial, self._seed = trial, seed
        session, problem = trial.session, trial.problem
        self._examples = examples_of(session, problem)
        self._examples += islice(self._generated(), _GENERATED_EXAMPLES)
        readings = formats_for(session, problem, examples=self._examples)
        self._stated = [one for one in readings.formats if readings.stated and one.is_stated]
        # Only a validator can say that an input made from a guess is valid.
        self.formats = readings.formats if trial.validators else self._stated

    def is_valid(self, worker: Worker, data: bytes) -> bool:
        return not any(format.check(data) for format in self._stated) and self._trial.valid(worker, data)

    def make(self, worker: Worker, most: int, seconds: float) -> list[bytes]:
        """Up to `most`, within `seconds` of this thread's CPU time. The sources take turns."""
        deadline = time.thread_time() + seconds
        sources = self._generated(), self._from_format(worker)
        verdicts: dict[bytes, bool] = {}
        for source in islice(cycle(sources), 2 * most):
            if time.thread_time() > deadline or len(verdicts) == most:
                break
            if (data := next(source, None)) and data not in verdicts:
                verdicts[data] = self.is_valid(worker, data)
        return [data for data, valid in verdicts.items() if valid]

    def _generated(self) -> Iterator[bytes]:
        path = self._trial.problem.toolkit.generator
        if path and path.is_file() and offers_function(path, "stress"):
            generators = Generators(path)
            for number in count(self._seed):
                yield generators.call("stress", Random(number), {})

    def _from_format(self, worker: Worker) -> Iterator[bytes | None]:
        if not self.formats:
            return
        small = [data for data in self._examples if len(data) <= _SMALL]
        rng, checked = Random(self._seed), bool(self._trial.validators)
        stream = Stream(self.formats[0], self._examples, rng, checked, _LARGEST_COUNT)
        while made := stream.draw():
            (stream.accepted if self._trial.valid(worker, made.data) else stream.rejected)(made)
            yield made.data
            yield mutate(stream.format, rng.choice([*small, made.data]), rng)
