"""Letting Hypothesis drive a generator's random.Random, so that it shrinks the draws and not the text."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import HypothesisException, HypothesisWarning

BATCH = 60


class _Fails(Exception):
    pass


class _Abandoned(BaseException):
    """Carries an error of ours past Hypothesis, which would shrink it as if it were the failure."""


class Driver:
    def __init__(self, generate: Callable[[Random], bytes], scratch: Path) -> None:
        self._generate = generate
        set_hypothesis_home_dir(scratch)  # or it leaves a .hypothesis folder behind
        warnings.simplefilter("ignore", HypothesisWarning)

    def batch(self, batch_seed: int) -> list[bytes]:
        """The inputs that `shrink` goes through for this seed, so that they can be tried in parallel first."""
        inputs: dict[bytes, None] = {}
        self.shrink(batch_seed, lambda data: bool(inputs.setdefault(data)))
        return list(inputs)

    def shrink(self, batch_seed: int, fails: Callable[[bytes], bool]) -> None:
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
        @given(st.randoms(use_true_random=False))
        def attempt(rng: Random) -> None:
            try:
                failed = fails(self._generate(rng))
            except Exception as error:
                raise _Abandoned(error) from None
            if failed:
                raise _Fails

        try:
            with suppress(_Fails, HypothesisException):
                attempt()
        except _Abandoned as abandoned:
            raise abandoned.args[0] from None
