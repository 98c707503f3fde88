"""The lines of `judge stress --slowest`."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from judge.model import MIB
from judge.model.rules import Limits
from judge.search.slowest.growth import Growth
from judge.search.slowest.repeated import Repeated
from judge.search.slowest.search import Measurement
from judge.search.slowest.shaped import Shaped

Paint = Callable[[str, str], str]


def family_lines(family: Shaped | Repeated, paint: Paint) -> Iterator[str]:
    if isinstance(family, Shaped):
        assumed = {field.name: ends for field, ends in family.scope.ranges.items() if field not in family.counts}
        if ranges := [f"{name} from {low:,} to {high:,}" for name, (low, high) in assumed.items()]:
            yield f"{paint('assumed:', 'faint')} {', '.join(ranges)}"
        counts = (f"{field.name} = {count:,}" for field, count in family.counts.items())
        yield f"{paint('size:', 'faint')} {', '.join(counts) or 'fixed'}"
    else:
        yield f"{paint('the format:', 'faint')} no regular layout, so parts of the examples are repeated"
        yield f"{paint('size:', 'faint')} {family.size:,} (lines, words in a line, or letters in a word)"
    yield ""


def measurement_line(measured: Measurement, width: int, limits: Limits, paint: Paint) -> str:
    result = measured.result
    verdict = paint(f"{result.verdict:<4}", "bad" if measured.failed else "good")
    time = f"{result.cpu_seconds:5.2f} s of {limits.seconds:g} s"
    memory = f"{result.peak_bytes / MIB:4.0f} of {limits.memory / MIB:g} MiB"
    return f"{verdict} {measured.name:<{width}} {time}  {memory}"


def growth_line(name: str, growth: Growth | None, paint: Paint) -> str:
    title = paint(f"growth ({name}):", "faint")
    if growth is None:
        return f"{title} too quick to tell"
    times = ", ".join(f"{seconds:.2f} s at {size:,}" for size, seconds in growth.seconds.items())
    return f"{title} {paint(growth.name, 'strong')}; {times}"
