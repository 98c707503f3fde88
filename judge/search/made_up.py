"""A search's inputs where there is no generator: made up in the input's format."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from random import Random

from judge.process.worker import Worker
from judge.search.clock import Clock, OutOfTime
from judge.search.notation.format import InputFormat
from judge.search.notation.generate import small_input
from judge.search.notation.parser import parse
from judge.search.notation.stream import Made, Stream
from judge.search.sources import Draw, InputSource
from judge.search.trial import Reason, Start, Trial

_FIRST_BATCH, _LARGEST_BATCH = 4, 32
_PROBES, _PROBE_SIZE = 8, 6
_CAREFUL_INPUTS = 600  # these keep every guess, unless they take half of the time
_EXCUSED: tuple[Reason, ...] = ("invalid", "too large", "crashed the reference")


def likeliest_first(formats: Sequence[InputFormat], trial: Trial, clock: Clock) -> tuple[InputFormat, ...]:
    """The first reading most of whose inputs the validator or the reference accepts, and then the others."""

    def is_usable(worker: Worker, data: bytes | None) -> bool:
        if trial.validators:
            return data is not None and trial.valid(worker, data)
        return data is not None and trial.answer(worker, data, Start(forked=True, patience=1)) is not None

    with suppress(OutOfTime):
        for format in formats if formats[1:] and (trial.validators or trial.references) else ():
            with clock.interrupting():
                probes = [small_input(format, Random(seed), _PROBE_SIZE) for seed in range(_PROBES)]
            if sum(trial.pool.map(is_usable, probes, waiting=clock.check)) > _PROBES / 2:
                return format, *(other for other in formats if other is not format)
    return tuple(formats)


def within_examples(format: InputFormat, examples: Sequence[bytes]) -> InputFormat:
    """A count of 1 is often forbidden. Where that is only guessed and no example has one, it is tried late."""
    read, lines = list(filter(None, map(format.read, examples))), format.text().splitlines()
    for rule in format.rules:
        name = rule.text.removeprefix("1 <= ")
        is_count = rule.trust == "guessed" and any(count.name == name for count in format.sizes)
        if is_count and read and all(count > 1 for values in read for count in values[name]):
            line = lines[rule.line - 1]
            lines[rule.line - 1] += f"\n{' ' * line.index('|')}| 2 <= {name}  # guessed, perhaps by chance"
    return parse("\n".join(lines))


class FormatSource(InputSource):
    def __init__(self, format: InputFormat, checked: bool, stream: Stream) -> None:
        self._format, self._checked, self._stream = format, checked, stream

    def batches(self, clock: Clock) -> Iterator[Iterable[Draw]]:
        stream, drawn, has_careful_inputs = self._stream, 0, True
        while True:
            dares = drawn > _CAREFUL_INPUTS or clock.elapsed > clock.seconds / 2
            batch: list[Made] = []
            with clock.interrupting():
                for turn in range(min(max(_FIRST_BATCH, drawn), _LARGEST_BATCH)):
                    made = None
                    if has_careful_inputs and not (dares and turn % 2):
                        made = stream.draw()
                        has_careful_inputs = made is not None
                    if not (made := made or stream.draw(daring=True)):
                        break
                    batch.append(made)
            if not batch:
                return
            drawn += len(batch)
            yield map(self._draw, batch)

    def is_used_up(self, was_tried: Callable[[bytes], bool]) -> bool:
        is_whole = self._checked or all(rule.trust == "stated" for rule in self._format.rules)
        every_input = iter(Stream(self._format, (), Random(0), checked=False).draw, None)
        return is_whole and all(was_tried(made.data) for made in every_input)

    def _draw(self, made: Made) -> Draw:
        expected: tuple[Reason, ...] = ()
        if made.tier in ("medium", "large") or (made.broken and not self._checked):
            expected = _EXCUSED
        elif made.broken:
            expected = ("invalid", "too large")
        return Draw(
            "a made-up input", lambda _: made.data, _EXCUSED, expected, made.cases, partial(_tell, self._stream, made)
        )


def _tell(stream: Stream, made: Made, reason: Reason | None) -> None:
    if reason is None:
        stream.accepted(made)
    elif reason == "too large":
        stream.too_slow(made)
    else:
        stream.rejected(made)
