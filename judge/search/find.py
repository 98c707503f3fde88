"""Looking for an input on which a solution fails."""

from __future__ import annotations

import time
from contextlib import closing

from judge.model import JudgeError
from judge.process.worker import Worker
from judge.search.sources import Draw, InputSource
from judge.search.trial import Declined, Failure, Trial
from judge.text import plural


class Tally:
    """How far a search got. The caller holds it, so that an interruption loses nothing."""

    def __init__(self) -> None:
        self.tried = 0
        self.declined = 0  # inputs that were too large for every reference
        self.seconds = 0.0


def find(source: InputSource, trial: Trial, seconds: float, tally: Tally) -> Failure | None:
    """The first failure among the source's inputs, if one comes in time."""
    started = time.monotonic()
    try:
        failure = _first_failure(source, trial, started, started + seconds, tally)
    finally:
        tally.seconds = time.monotonic() - started
    if not tally.tried:
        names = " or ".join(reference.path.name for reference in trial.references)
        raise JudgeError(f"the reference {names} finished none of {plural(tally.declined, 'input')}; make them smaller")
    return failure


def _first_failure(source: InputSource, trial: Trial, started: float, deadline: float, tally: Tally) -> Failure | None:
    session = trial.grader.session

    def attempt(worker: Worker, draw: Draw) -> Failure | Declined | None:
        try:
            return trial.generated(worker, draw.make(worker), draw.origin)
        except Declined as declined:
            return declined

    for batch in source.batches():
        with closing(session.pool.map(attempt, batch)) as results:
            for result in results:
                if isinstance(result, Declined):
                    tally.declined += 1
                else:
                    tally.tried += 1
                    if result:
                        return result
                now = time.monotonic()
                session.progress(f"{tally.tried:,} inputs agree, {tally.tried / (now - started):.0f} a second")
                if now > deadline:
                    return None
    return None
