"""Inputs for a search that has no generator: made up in the format of the problem's tests."""

from __future__ import annotations

from itertools import islice

from judge.process.worker import Worker
from judge.search.clock import Clock
from judge.search.inputs.explore import Explorer, Guess
from judge.search.trial import Trial

_BATCH = 24
_PROBES = 5 * _BATCH


def settle(explorer: Explorer, trial: Trial, clock: Clock) -> None:
    """Put some small inputs to the validator alone, which tells the right reading and the true rules."""

    def is_valid(worker: Worker, guess: Guess) -> bool:
        return trial.valid(worker, guess.data)

    for _ in range(_PROBES // _BATCH):
        guesses = _next_guesses(explorer, clock)
        verdicts = list(trial.grader.session.pool.map(is_valid, guesses, waiting=clock.check))
        for guess, valid in zip(guesses, verdicts):
            (explorer.accepted if valid else explorer.rejected)(guess)
        if clock.elapsed > clock.seconds / 3:
            break
    explorer.start_over()


def _next_guesses(explorer: Explorer, clock: Clock) -> list[Guess]:
    with clock.interrupting():
        return list(islice(iter(explorer.draw, None), _BATCH))
