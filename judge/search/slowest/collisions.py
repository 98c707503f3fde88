"""Integer keys that make a hash table search through most of its contents at every lookup.

Each function returns `length` keys from `low` to `high`, or None if that range is too narrow.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import cycle, islice, pairwise

# The numbers of buckets that an unordered_map of GCC's library goes through, as bucket_count() reports them.
BUCKET_COUNTS = (1, 13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697)


def for_unordered_map(length: int, low: int, high: int) -> list[int] | None:
    """An integer is its own hash, so multiples of the final number of buckets all share one bucket."""
    for fewer, buckets in reversed(list(pairwise(BUCKET_COUNTS))):
        keys = range(-(-low // buckets) * buckets, high + 1, buckets)[:buckets]
        if min(len(keys), length // 2) > fewer:  # enough to make the table grow that far, with lookups to spare
            return list(islice(cycle(keys), length))
    return None


def for_dict(length: int, low: int, high: int) -> list[int] | None:
    return _blocking(length, low, high, _dict_slots, neighbours=0)


def for_set(length: int, low: int, high: int) -> list[int] | None:
    return _blocking(length, low, high, _set_slots, neighbours=9)


def _dict_slots(keys: int) -> int:
    """CPython's dict doubles when it is two thirds full."""
    slots = 8
    while keys > slots * 2 // 3:
        slots *= 2
    return slots


def _set_slots(keys: int) -> int:
    """CPython's set grows fourfold when it is three fifths full, and twofold once it is large."""
    slots = 8
    while keys * 5 >= (slots - 1) * 3:
        slots *= 4 if slots * 3 // 5 <= 50_000 else 2
    return slots


def _blocking(length: int, low: int, high: int, slots_for: Callable[[int], int], neighbours: int) -> list[int] | None:
    """Keys that take the first slots in which one more key is looked for, and then that key again and again."""
    blockers = length // 2
    while blockers:
        slots = slots_for(blockers + 1)
        start = -(-max(low, 0) // slots) * slots  # a key's first slot is its remainder
        if (victim := start + slots) <= high:
            taken: dict[int, None] = {}
            probes = _probes(victim, slots, neighbours)
            while len(taken) < blockers:
                taken[next(probes)] = None
            return [start + slot for slot in taken] + [victim] * (length - blockers)
        blockers //= 2
    return None


def _probes(key: int, slots: int, neighbours: int) -> Iterator[int]:
    """The slots that CPython tries for a key, in order."""
    slot, perturbation = key % slots, key
    while True:
        yield from range(slot, slot + 1 + (neighbours if slot + neighbours < slots else 0))
        perturbation >>= 5
        slot = (5 * slot + perturbation + 1) % slots
