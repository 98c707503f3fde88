"""The lines of `judge stress --slowest`."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from judge.model import MIB
from judge.model.rules import Limits
from judge.search.slowest.growth import Growth
from judge.search.slowest.repeated import Repeated
from judge.search.slowest.scope import Scope
from judge.search.slowest.search import Measurement
from judge.search.slowest.shaped import Shaped
from judge.text import escape

Paint = Callable[[str, str], str]


def family_lines(family: Shaped | Repeated, checked: bool, paint: Paint) -> Iterator[str]:
    if isinstance(family, Shaped):
        yield from _scope_lines(family.scope, checked, paint)
    else:
        yield f"{paint('the format:', 'faint')} no regular layout, so parts of the examples are repeated"
        yield f"{paint('size:', 'faint')} {family.size:,} (lines, words in a line, or letters in a word)"
    yield ""


def _scope_lines(scope: Scope, checked: bool, paint: Paint) -> Iterator[str]:
    sizes = [f"{name} = {count:,}" for name, count in scope.counts.items()]
    sizes += [f"{scope.cases:,} cases"] * (scope.cases > 1)
    rules = scope.format.without(rule for rule in scope.format.rules if rule.name in scope.counts).describe_rules()
    for title, lines in (("the format:", scope.format.describe()), ("rules:" if checked else "assumed:", rules)):
        if lines:
            yield paint(title, "faint")
            yield from (f"  {escape(line)}" for line in lines)
    yield f"{paint('size:', 'faint')} {', '.join(sizes) or 'fixed'}"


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
