"""A search's inputs where there is no generator: made up in the input's format."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random

from judge.process.worker import Worker
from judge.search.clock import Clock, OutOfTime
from judge.search.notation.format import InputFormat
from judge.search.notation.generate import small_input
from judge.search.notation.stream import Made, Stream
from judge.search.sources import Draw, InputSource, in_batches
from judge.search.trial import Reason, Start, Trial, Unusable

_PROBES, _PROBE_SECONDS = 8, 0.3
_CAREFUL_INPUTS = 600  # these keep every guess, unless they take half of the time
_EXCUSED: tuple[Reason, ...] = ("invalid", "too large", "crashed the reference")


def accepted_reading(formats: Sequence[InputFormat], trial: Trial, clock: Clock) -> InputFormat:
    """The first most of whose inputs the validator and the reference accept, or else the likeliest.

    Raises Unusable where none of its inputs is accepted, since any that is later may well be junk.
    """

    def objection(worker: Worker, data: bytes) -> Unusable | None:
        try:
            trial.answered(worker, data, Start(forked=True, patience=_PROBE_SECONDS))
        except Unusable as unusable:
            return None if unusable.reason == "too large" else unusable
        return None

    of_likeliest: list[Unusable] = []
    with suppress(OutOfTime):
        for format in formats:
            with clock.interrupting():
                probes = [small_input(format, Random(size), size) for size in range(2, 2 + _PROBES)]
            objections = list(filter(None, trial.pool.map(objection, filter(None, probes), waiting=clock.check)))
            if len(objections) < _PROBES / 2:
                return format
            of_likeliest = of_likeliest or objections
    if len(of_likeliest) == _PROBES and not trial.validators:
        raise of_likeliest[0]
    return formats[0]


class FormatSource(InputSource):
    def __init__(self, stream: Stream, checked: bool) -> None:
        self._format, self._checked, self._stream = stream.format, checked, stream

    def batches(self, clock: Clock) -> Iterator[Iterable[Draw]]:
        return in_batches(map(self._draw, self._inputs(clock)), clock)

    def _inputs(self, clock: Clock) -> Iterator[Made]:
        """First those that keep every guess, then those and daring ones in turn, then daring ones alone."""
        daring = iter(partial(self._stream.draw, daring=True), None)
        for drawn, made in enumerate(iter(self._stream.draw, None)):
            yield made
            if drawn > _CAREFUL_INPUTS or clock.elapsed > clock.seconds / 2:
                yield from islice(daring, 1)
        yield from daring

    def is_used_up(self, hashes: Container[int]) -> bool:
        is_whole = self._checked or all(rule.trust == "stated" for rule in self._format.rules)
        every_input = iter(Stream(self._format, (), Random(0), checked=False).draw, None)
        return is_whole and all(hash(made.data) in hashes for made in every_input)

    def _draw(self, made: Made) -> Draw:
        expected: tuple[Reason, ...] = ()
        if made.tier in ("medium", "large") or (made.broken and not self._checked):
            expected = _EXCUSED
        elif made.broken:
            expected = ("invalid", "too large")
        return Draw("a made-up input", lambda _: made.data, _EXCUSED, expected, made.cases, partial(self._hear, made))

    def _hear(self, made: Made, reason: Reason | None) -> None:
        if reason is None:
            self._stream.accepted(made)
        elif reason == "too large":
            self._stream.too_slow(made)
        else:
            self._stream.rejected(made)
