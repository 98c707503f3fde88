"""The valid inputs on which every survivor is tried."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice
from random import Random

from judge.languages.functions import Generators
from judge.languages.roles import offers_function
from judge.process.worker import Worker
from judge.search.inputs.explore import Explorer
from judge.search.inputs.generate import mutate
from judge.search.inputs.learn import learn
from judge.search.trial import Trial

_SMALL = 2000  # bytes
_EXAMPLES = 12
_SECONDS_TO_LEARN = 20.0  # only a backstop


def valid_inputs(
    worker: Worker, trial: Trial, tests: Sequence[bytes], seed: int, most: int, seconds: float
) -> list[bytes]:
    """Up to `most`, made within `seconds` of this thread's CPU time. The sources take turns."""
    deadline = time.thread_time() + seconds
    sources: list[Iterator[bytes | None]] = [_generated(trial, seed)]
    if trial.validators:  # nothing else could say that a guess is valid
        examples = [data for data in (*tests, *islice(_generated(trial, seed), _EXAMPLES)) if data]
        sources.append(_guessed(worker, trial, examples, Random(seed)))
    verdicts: dict[bytes, bool] = {}
    for source in islice(cycle(sources), most):
        if time.thread_time() > deadline:
            break
        if (data := next(source, None)) and data not in verdicts:
            verdicts[data] = trial.valid(worker, data)
    return [data for data, valid in verdicts.items() if valid]


def _generated(trial: Trial, seed: int) -> Iterator[bytes]:
    path = trial.grader.problem.toolkit.generator
    if path and path.is_file() and offers_function(path, "stress"):
        generators = Generators(path)
        for number in count(seed):
            yield generators.call("stress", Random(number), {})


def _guessed(worker: Worker, trial: Trial, examples: Sequence[bytes], rng: Random) -> Iterator[bytes | None]:
    """In turn, a changed example and an input that is made from the examples' format."""
    small = [data for data in examples if len(data) <= _SMALL] or sorted(examples, key=len)[:1]
    readings = learn(small, time.monotonic() + _SECONDS_TO_LEARN)
    if not readings:
        return
    explorer = Explorer(readings, small, rng, checked=True)
    while True:
        format = explorer.format
        cases = format.read(rng.choice(small))
        yield mutate(format, cases, rng) if cases else None
        if guess := explorer.draw():
            (explorer.accepted if trial.valid(worker, guess.data) else explorer.rejected)(guess)
            yield guess.data
        else:
            return
