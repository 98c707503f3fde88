"""Letting Hypothesis drive a generator's random.Random, so that it shrinks the draws and not the text."""

from __future__ import annotations

import signal
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from random import Random

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import HypothesisException, HypothesisWarning

from judge.search.clock import Clock, OutOfTime, holding

BATCH = 60
_BATCH_SECONDS = 2.0
_SECONDS_FOR_ONE_INPUT = 10.0
_DRIVEN_DRAWS = 100  # for each input. Hypothesis is slow, and gives up on an input that takes thousands.
_DISTRIBUTIONS = """
    betavariate binomialvariate expovariate gammavariate gauss lognormvariate normalvariate paretovariate triangular
    vonmisesvariate weibullvariate
"""


class DrivenRandom(Random):
    """Hypothesis picks the first uniform draws. The rest, and other distributions, come from a seed that it picks."""

    def __init__(self, data: st.DataObject) -> None:
        super().__init__(0)
        self._data, self._draws_left = data, _DRIVEN_DRAWS
        for name in _DISTRIBUTIONS.split():
            if hasattr(Random, name):
                setattr(self, name, lambda *args, _name=name, **named: getattr(self._chance, _name)(*args, **named))

    @cached_property
    def _chance(self) -> Random:
        return Random(self._picked(2**32))

    def _picked(self, limit: int) -> int:
        with holding(signal.SIGALRM):  # the clock must not stop Hypothesis halfway through its bookkeeping
            return self._data.draw(st.integers(0, limit - 1))

    def _randbelow(self, limit: int) -> int:
        """What randint, choice, shuffle and sample are built on."""
        self._draws_left -= 1
        return self._picked(limit) if self._draws_left >= 0 else self._chance.randrange(limit)

    def getrandbits(self, bits: int, /) -> int:
        return self._randbelow(1 << bits)

    def random(self) -> float:
        # Hypothesis draws evenly from a short range only, so it picks the leading digits and chance the rest.
        return min((self._randbelow(100) + self._chance.random()) / 100, 1 - 2**-53)


class _Fails(Exception):
    pass


class _Abandoned(BaseException):
    """Carries an error of ours past Hypothesis, which would shrink it as if it were the failure."""


class Driver:
    def __init__(self, generate: Callable[[Random], bytes], scratch: Path) -> None:
        self._generate = generate
        set_hypothesis_home_dir(scratch)  # or it leaves a .hypothesis folder behind
        warnings.simplefilter("ignore", HypothesisWarning)

    def batch(self, batch_seed: int, clock: Clock) -> list[bytes]:
        """The inputs that `shrink` goes through for this seed, so that they can be tried in parallel first."""
        inputs: dict[bytes, None] = {}
        turn = Clock(min(_BATCH_SECONDS, clock.seconds / 4), clock.show)
        with suppress(OutOfTime):
            self.shrink(batch_seed, lambda data: bool(inputs.setdefault(data)), turn)
        return list(inputs)

    def shrink(self, batch_seed: int, fails: Callable[[bytes], bool], clock: Clock | None = None) -> None:
        """Call `fails` on the batch and then, from its first failure on, on ever simpler inputs."""

        @seed(batch_seed)
        @settings(
            settings.get_profile("default"),  # where CI is set, Hypothesis would ignore the seed
            max_examples=BATCH,
            derandomize=False,
            database=None,
            deadline=None,
            phases=(Phase.generate, Phase.shrink),
            suppress_health_check=list(HealthCheck),
            report_multiple_bugs=False,
            verbosity=Verbosity.quiet,
        )
        @given(st.data())
        def attempt(data: st.DataObject) -> None:
            try:
                if clock:
                    clock.check()
                with (clock or Clock(_SECONDS_FOR_ONE_INPUT)).interrupting():
                    made = self._generate(DrivenRandom(data))
                failed = fails(made)
            except (Exception, OutOfTime) as error:
                raise _Abandoned(error) from None
            if failed:
                raise _Fails

        try:
            with suppress(_Fails, HypothesisException):
                attempt()
        except _Abandoned as abandoned:
            raise abandoned.args[0] from None
