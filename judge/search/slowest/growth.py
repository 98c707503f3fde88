"""How a solution's time grows with the size of its input."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from math import log
from typing import NamedTuple

_MEASURABLE = 0.02  # seconds beyond the program's start
_TELLING = 0.25  # below this, noise can make a linear time look steeper
_PLENTY = 0.4
_MOST_STEPS = 8
_LINEAR = 1.4
# Each name holds up to its exponent. A timing cannot tell n from n log n.
_NAMES = ((0.5, "hardly at all"), (_LINEAR, "about n"), (1.7, "about n√n"), (2.5, "about n²"), (3.5, "about n³"))


class Growth(NamedTuple):
    name: str
    seconds: Mapping[int, float]  # by size: the two measurements that it rests on


def growth(
    seconds_at: Callable[[int], float | None], known: Mapping[int, float | None], start_up: float
) -> Growth | None:
    """None if it is too quick to tell. A time is None for a run that did not finish; `known` has the full size's."""
    noise = max(_MEASURABLE, start_up / 2)
    times = dict(known)
    for _ in range(_MOST_STEPS):
        finished = {size: seconds for size, seconds in times.items() if seconds is not None}
        top = max(finished, default=1)
        too_large = min((size for size in times if size > top), default=top)
        if finished.get(top, 0) - start_up >= _PLENTY or too_large <= top + 1:
            break
        size = min(2 * top, (top + too_large) // 2) if finished else max(1, too_large // 4)
        times[size] = seconds_at(size)
    finished = {size: seconds for size, seconds in times.items() if seconds is not None}
    top = max(finished, default=1)
    if top < 2 or finished[top] - start_up < 3 * noise:
        return None
    size = max(1, top // 4)  # the farther apart, the less noise matters
    seconds = finished.get(size) or seconds_at(size)
    if seconds is not None and seconds - start_up < noise:
        size = top // 2
        seconds = finished.get(size) or seconds_at(size)
    if seconds is None:
        return None
    exponent = log((finished[top] - start_up) / max(seconds - start_up, noise / 4)) / log(top / size)
    if exponent >= _LINEAR and finished[top] - start_up < _TELLING:
        return None
    name = next((name for most, name in _NAMES if exponent < most), "worse than n³")
    return Growth(name, {size: seconds, top: finished[top]})
