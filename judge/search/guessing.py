"""Inputs for a search that has no generator: made up in the format of the problem's tests."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from random import Random

from judge.formats import saved
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.process.worker import Worker
from judge.search.clock import Clock
from judge.search.inputs.explore import Explorer, Guess
from judge.search.inputs.format import Format
from judge.search.inputs.learn import learn
from judge.search.sources import Draw
from judge.search.trial import Reason, Trial
from judge.session import Session

MOST_INPUT_BYTES = 32 << 20  # a larger input is not read: its values would take gigabytes
_MOST_EXAMPLES, _EXAMPLE_BYTES = 24, 100_000
_BATCH = 24
_PROBES = 5 * _BATCH


def examples_of(session: Session, problem: Problem, at_least_one: bool = False) -> list[bytes]:
    """The inputs of the problem's smallest tests. What an earlier search saved may be invalid, and is left out."""
    cases = [case for case in problem.cases if case.input.is_file() and not saved.is_marked(case)]
    stored = [(case.input.stat().st_size, case.name, case) for case in cases]
    examples: list[bytes] = []
    room = _EXAMPLE_BYTES
    for size, _, case in sorted(stored, key=lambda entry: entry[:2])[:_MOST_EXAMPLES]:
        if size > (MOST_INPUT_BYTES if at_least_one and not examples else room):
            break
        data = session.clean(case._replace(answer=case.input)).input.read_bytes()
        examples += [data] if data.strip() else []
        room -= len(data)
    return examples


class GuessedSource:
    """`announce` is given the format that the search will start from, before any input is tried."""

    def __init__(self, trial: Trial, examples: Sequence[bytes], seed: int, announce: Callable[[Format], None]):
        self._trial, self._seed, self._announce = trial, seed, announce
        self.examples = examples
        self.format: Format | None = None

    def batches(self, clock: Clock) -> Iterator[Iterable[Draw]]:
        with clock.interrupting():
            readings = learn(self.examples)
        if not readings:
            raise JudgeError("the tests have no format in common that can be made out; name a --generator")
        explorer = Explorer(readings, self.examples, Random(self._seed), checked=bool(self._trial.validators))
        if self._trial.validators:
            settle(explorer, self._trial, clock)
        self.format = explorer.format
        self._announce(self.format)
        while guesses := _next_guesses(explorer, clock):
            # The explorer hears of them in their order, so that a seed gives the same search on any machine.
            reasons: dict[int, Reason] = {}
            yield [_draw(guess, partial(reasons.__setitem__, place)) for place, guess in enumerate(guesses)]
            for place, guess in enumerate(guesses):
                if place not in reasons:
                    explorer.accepted(guess)
                elif reasons[place] != "too large":
                    explorer.rejected(guess)

    def simplify(self, failing: bytes, fails: Callable[[bytes], bool]) -> None:
        """There are no draws to simplify."""

    def broken_by(self, data: bytes) -> list[str]:
        """The announced rules that an input breaks, in plain words."""
        if self.format is None or not (cases := self.format.read(data)):
            return []
        return [rule.describe() for rule in self.format.broken(cases)]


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


def _draw(guess: Guess, dropped: Callable[[Reason], None]) -> Draw:
    return Draw("a guess", lambda _: guess.data, made_up=True, dropped=dropped)
