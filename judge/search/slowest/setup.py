"""From a problem's format, or its examples, to the large inputs that a search will time."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import filterfalse

from judge.model import JudgeError
from judge.search.clock import Clock
from judge.search.notation.format import InputFormat
from judge.search.notation.layout import Array, InputLine, Layout
from judge.search.slowest.repeated import Repeated
from judge.search.slowest.scope import Wanted, scope_of, widened
from judge.search.slowest.shaped import Shaped
from judge.search.trial import Trial
from judge.text import clip, shown_lines


def find_family(
    trial: Trial, formats: Sequence[InputFormat], examples: Sequence[bytes], wanted: Wanted, seed: int, clock: Clock
) -> Shaped | Repeated:
    """In the likeliest format, if its small inputs are accepted, or else by repeating parts of the examples."""
    checked, refused = bool(trial.validators), []

    def accepts(data: bytes) -> bool:
        if checked:
            return trial.pool.call(lambda worker: trial.valid(worker, data), clock.check)
        return trial.pool.call(lambda worker: trial.timed(worker, data), clock.check).verdict == "AC"

    def repeated() -> Repeated | None:
        family = Repeated(examples, accepts, checked, wanted, seed) if wanted.size or wanted.bounds else None
        return family if family and family.size else None

    is_loose = not formats or (not formats[0].is_stated and _is_loose(formats[0].layout))
    if is_loose and (family := repeated()):
        return family
    for format in formats[:1]:
        surer = format.without(rule for rule in format.rules if rule.trust == "chance")
        for rules in [surer, format] if checked else [surer]:
            scope = scope_of(rules, examples, wanted)
            # Under a guess, a failure on a large input would say nothing if a small one fails too.
            smalls = [] if format.is_stated else list(filter(None, (scope.small(seed=seed) for seed in range(3))))
            if data := next(filterfalse(accepts, smalls), None):
                refused.append(data)
            elif smalls or format.is_stated:
                return Shaped(widened(scope, accepts), seed, clock)
    if not is_loose and (family := repeated()):
        return family
    if refused and not checked:
        shown = "\n".join(clip(line, 100) for line in shown_lines(refused[0])[:12])
        raise JudgeError(
            f"{trial.name} fails on this small made-up input, so no large one was tried:\n{shown}\n"
            "if it breaks the problem's rules, name a --format or a --validator"
        )
    why = "the validator rejects every try" if checked else "a --validator may help"
    raise JudgeError(f"no large input can be built: the examples show no format that can grow; {why}, or a --format")


def _is_loose(layout: Layout) -> bool:
    """Whether it has uncounted commands or text, of which a guess says too little."""
    for part in layout:
        if isinstance(part, InputLine):
            if any(isinstance(item, Array) and item.is_open and item.fields[0].is_text for item in part.items):
                return True
        elif (part.is_open and part.kind) or _is_loose(part.body):
            return True
    return False
