"""Looking for an input on which a solution fails."""

from __future__ import annotations

from collections import Counter
from contextlib import closing
from hashlib import blake2b
from itertools import takewhile

from judge.model import JudgeError
from judge.process.worker import Worker
from judge.search.clock import Clock, OutOfTime
from judge.search.sources import Draw, InputSource
from judge.search.trial import Dropped, Failure, Reason, Trial
from judge.text import plural

_EXTRA_FOR_FIRST_INPUT = 3.0  # seconds


class Progress:
    """How far a search got. The caller holds it, so that an interruption loses nothing."""

    def __init__(self) -> None:
        self.tried = 0  # distinct inputs that the solution was judged on
        self.repeats = 0
        self.dropped: Counter[Reason] = Counter()
        self.seconds = 0.0
        self.interrupted = False  # just after a failure was found


class _SearchClock(Clock):
    """It lets a run of the solution end, or a hang would pass for a search that found nothing."""

    def __init__(self, seconds: float, trial: Trial, progress: Progress) -> None:
        super().__init__(seconds, self._show)
        self._trial, self._progress = trial, progress

    @property
    def expired(self) -> bool:
        return self.elapsed > self.seconds + (0 if self._progress.tried else _EXTRA_FOR_FIRST_INPUT)

    def check(self) -> None:
        if self._trial.judging:
            self.show()
        else:
            super().check()

    def _show(self) -> None:
        passed = f"{plural(self._progress.tried, 'input')} passed"
        self._trial.grader.session.progress(f"{passed}; {self.elapsed:.0f} of {self.seconds:g} s")


def find(source: InputSource, trial: Trial, seconds: float, progress: Progress) -> Failure | None:
    """The first failure among the source's inputs, if one comes in time."""
    clock = _SearchClock(seconds, trial, progress)
    try:
        failure = _first_failure(source, trial, clock, progress)
    finally:
        progress.seconds = clock.elapsed
    if not progress.tried:
        raise JudgeError(_why_nothing_was_tried(trial, progress))
    return failure


def _first_failure(source: InputSource, trial: Trial, clock: Clock, progress: Progress) -> Failure | None:
    seen: dict[bytes, object] = {}
    found: list[Failure] = []  # as they come, since an earlier input may be stuck in a slow reference

    def attempt(worker: Worker, draw: Draw) -> Failure | Dropped | bool:
        """True for an input that passes, and False for one that has been tried before."""
        data, claim = draw.make(worker), object()
        if seen.setdefault(blake2b(data, digest_size=12).digest(), claim) is not claim:
            return False
        try:
            failure = trial.made_up(worker, data) if draw.made_up else trial.generated(worker, data, draw.origin)
        except Dropped as dropped:
            draw.dropped(dropped.reason)
            return dropped
        if failure:
            found.append(failure)
        return failure or True

    try:
        for batch in source.batches(clock):
            draws = takewhile(lambda _: not clock.expired and not found, batch)
            with closing(trial.grader.session.pool.map(attempt, draws, waiting=clock.check)) as results:
                for result in results:
                    if isinstance(result, Failure):
                        progress.tried += 1
                        return result
                    if isinstance(result, Dropped):
                        progress.dropped[result.reason] += 1
                    else:
                        progress.tried += result
                        progress.repeats += not result
            clock.check()
    except (OutOfTime, KeyboardInterrupt) as stop:
        progress.interrupted = isinstance(stop, KeyboardInterrupt)
        if found:
            progress.tried += 1
            return found[0]
        if progress.interrupted:
            raise
    return None


def _why_nothing_was_tried(trial: Trial, progress: Progress) -> str:
    if set(progress.dropped) == {"too large"}:
        names = " or ".join(reference.path.name for reference in trial.references)
        return f"the reference {names} finished none of {plural(progress.dropped.total(), 'input')}; make them smaller"
    if progress.dropped:
        return f"no input could be used: {dropped_inputs(progress)}"
    return f"no input was made and answered in {progress.seconds:.0f} s; make them smaller, or raise --seconds"


def dropped_inputs(progress: Progress) -> str:
    words = {"invalid": "broke the validator's rules", "too large": "had no answer from the reference in its limits"}
    return ", ".join(f"{count:,} {words.get(reason, reason)}" for reason, count in progress.dropped.most_common())
