"""Looking for an input on which a solution fails."""

from __future__ import annotations

import time
from collections import Counter
from contextlib import closing, suppress
from itertools import count, takewhile
from math import inf

from judge.model import JudgeError
from judge.process.worker import Worker
from judge.search.clock import Clock, OutOfTime
from judge.search.notation.format import InputFormat
from judge.search.sources import Draw, InputSource
from judge.search.trial import Failure, Start, Trial, Unusable
from judge.text import plural

_FEWEST_CASES = 10  # with fewer, finding nothing means nothing
_PLENTY_OF_INPUTS = 100  # with these, it does not matter how many others a validator turned away
_EXTRA_SECONDS = 3.0  # for a search that has not yet had its fewest cases
_PATIENCE_SECONDS = 0.5  # a made-up input may take the reference this much more than a few quick ones do
_WORDS = {"invalid": "broke the validator's rules", "too large": "had no answer from the reference in time"}


class StressSearch(Clock):
    """It keeps its own count, so that an interruption loses nothing. A generator is held to `rules`."""

    def __init__(self, source: InputSource, trial: Trial, seconds: float, seed: int, rules: InputFormat | None) -> None:
        super().__init__(seconds, self._show)
        self._source, self._trial, self._seed, self._rules = source, trial, seed, rules
        self.tried = self.cases = self.repeats = 0  # `tried` counts the distinct inputs that were judged
        self.failure: Failure | None = None  # the first to come, since an earlier input may be stuck in the reference
        self.dropped: list[Unusable] = []
        self._unexplained: list[Unusable] = []  # those of them that were small, and kept every rule known
        self._seen: dict[int, int] = {}  # by an input's hash, its number
        self._forks, self._quickest = True, inf

    @property
    def expired(self) -> bool:
        return self.elapsed > self.seconds + (_EXTRA_SECONDS if self.cases < _FEWEST_CASES else 0)

    def check(self) -> None:
        """A run of the solution may end, or a hang would pass for a search that found nothing."""
        if self._trial.judging:
            self.show()
        else:
            super().check()

    def run(self) -> None:
        """Until the first failure, or the end of the time or of the inputs."""
        numbers = count()
        with suppress(OutOfTime):
            for batch in self._source.batches(self):
                draws = takewhile(lambda _: not (self.expired or self.failure), zip(numbers, batch))
                with closing(self._trial.pool.map(self._attempt, draws, waiting=self.check)) as outcomes:
                    if any(self._count(*outcome) for outcome in outcomes):
                        return
                self.check()

    def dropped_in_words(self) -> str:
        reasons = Counter(_WORDS.get(one.reason, one.reason) for one in self.dropped)
        return ", ".join(f"{times:,} {reason}" for reason, times in reasons.most_common())

    def require_depth(self, inputs_are_valid: bool) -> None:
        """Having found nothing, refuse to call that a pass if it rests on too little."""
        is_used_up = self.tried < _PLENTY_OF_INPUTS and self._source.is_used_up(self._seen)
        troubles = self._unexplained
        if self.tried >= _PLENTY_OF_INPUTS or is_used_up:
            troubles = [one for one in troubles if one.reason != "invalid"]
        if len(troubles) > self.tried:
            raise JudgeError(f"too thin a search, as most inputs were dropped: {troubles[0]}")
        if crash := next((one for one in troubles + self.dropped if one.reason == "crashed the reference"), None):
            if inputs_are_valid and crash in troubles:
                raise crash
            self._trial.session.note(str(crash))
        if not self.tried:
            advice = "make them smaller, or raise --seconds" if self.expired else "the format's rules may allow none"
            raise JudgeError(f"no input was made and answered in {self.elapsed:.0f} s; {advice}")
        if self.cases < _FEWEST_CASES and (troubles or not is_used_up):
            few = "the generator has few to give, or ignores its seed"
            advice = few if self.repeats > self.tried else "raise --seconds, or make the inputs smaller"
            raise JudgeError(f"too thin a search, with only {plural(self.tried, 'distinct input')}: {advice}")

    def _attempt(self, worker: Worker, numbered: tuple[int, Draw]) -> tuple[Draw, Failure | Unusable | bool]:
        """With True for an input that passes, and False for one that has been tried before."""
        number, draw = numbered
        data, began = draw.make(worker), time.monotonic()
        if self._seen.setdefault(hash(data), number) != number:
            return draw, False
        if self._rules and (fault := self._rules.check(data)):
            raise JudgeError(f"the generator's input for {draw.origin} breaks the format: {fault}")
        start = Start(
            forked=self._forks and number > 0,  # only a real start shows, say, a missing import
            hash_seed=(self._seed + (number // 8).bit_length()) % 2**32,  # each new one costs a new interpreter
            patience=_PATIENCE_SECONDS + 4 * self._quickest if "invalid" in draw.excused else inf,
        )
        try:
            failure = self._confirmed(worker, draw, data, start)
        except Unusable as unusable:
            return draw, unusable
        finally:
            self._trial.judging.discard(worker)
        self._quickest = min(self._quickest, time.monotonic() - began)
        self.failure = self.failure or failure
        return draw, failure or True

    def _confirmed(self, worker: Worker, draw: Draw, data: bytes, start: Start) -> Failure | None:
        """Whatever goes wrong in forked runs is tried again in ordinary ones."""
        try:
            failure = self._trial.run(worker, data, start)
            if not (failure and start.forked):
                return failure
        except Unusable as unusable:
            if unusable.reason in draw.excused or not start.forked:
                raise
        if not (failure := self._trial.run(worker, data, Start(hash_seed=start.hash_seed))):
            self._forks = False
            advice = "from here on, every program is started afresh"
            self._trial.session.note(f"an input went wrong once, but not when it was run again; {advice}")
        return failure

    def _count(self, draw: Draw, outcome: Failure | Unusable | bool) -> bool:
        """Outcomes come here in the order of their inputs, so that a seed repeats a search. True ends it."""
        if isinstance(outcome, Unusable):
            if outcome.reason not in draw.excused:
                raise JudgeError(f"with {draw.origin}, {outcome}")
            self.dropped.append(outcome.with_traceback(None))
            if outcome.reason not in draw.expected:
                self._unexplained.append(outcome)
            draw.hear(outcome.reason)
        elif outcome:
            self.tried += 1
            self.cases += draw.cases
            draw.hear(None)
        else:
            self.repeats += 1
        if isinstance(outcome, Failure):
            self.failure = outcome
        return isinstance(outcome, Failure)

    def _show(self) -> None:
        self._trial.session.progress(f"{plural(self.tried, 'input')} passed; {self.elapsed:.0f} of {self.seconds:g} s")
