"""Large inputs with no regular layout, such as lines of commands or free text: an example with one part repeated."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random

from judge.search.notation.conditions import USUAL_VALUE
from judge.search.notation.generate import MOST_VALUES
from judge.search.slowest.pumps import Pump, is_numbers, lines_of, pumps
from judge.search.slowest.scope import Accepts, Wanted

_LARGEST_EXAMPLE = 2000  # bytes
_MOST_BYTES = 32 << 20
_MOST_PLACES = 8  # that are tried for one shape
_SMALL = 64  # a part that cannot be repeated this often is not worth timing
_ROOMY = 20_000  # unless a size is asked for, a place that allows this many is taken: trying another is slow
_CLOSE = 1.03  # the largest valid size is found to within this


class Repeated:
    """`accepts` is the validator if `checked`. Otherwise it is the solution, which is asked about small inputs only."""

    def __init__(self, examples: Sequence[bytes], accepts: Accepts, checked: bool, wanted: Wanted, seed: int) -> None:
        self._accepts, self._checked, self._seed = accepts, checked, seed
        small = [example for example in examples if len(example) <= _LARGEST_EXAMPLE]
        examples = [example.removesuffix(b"\n") + b"\n" for example in small]
        if not checked and any(is_numbers(example.partition(b"\n")[0]) for example in examples):
            examples = []  # it may be a count, and the solution would then read only the start of a longer input
        self._lines = lines_of(examples)
        self._stated = sorted({end for ends in wanted.bounds.values() for end in ends})
        self._limit = min(wanted.size or max(self._stated), MOST_VALUES)
        self._enough = self._limit if wanted.size else _ROOMY
        self._pumps: dict[str, tuple[Pump, int]] = {}
        seen = set()
        likely = [end for end in reversed(self._stated) if end > 1] or [self._limit]
        most_values = [USUAL_VALUE - 1, *likely, 100] if wanted.most_value is None else [wanted.most_value]
        for name, places in pumps(examples, most_values):
            filling = (*places[0].pieces, places[0].in_order, places[0].most_value) if places else None
            if name not in self._pumps and filling not in seen and (found := self._roomiest(places)):
                self._pumps[name] = found
            seen.add(filling)

    @property
    def size(self) -> int:
        """0 if no part can be repeated."""
        return max((most for _, most in self._pumps.values()), default=0)

    def shapes(self) -> list[str]:
        return list(self._pumps)

    def build(self, shape: str, size: int) -> bytes:
        pump, most = self._pumps[shape]
        return pump.filled(most * size // self.size, self._seed)

    def changes(self, data: bytes, rng: Random) -> Iterator[bytes]:
        """Most are invalid, so there are none without a validator."""
        lines, words = data.splitlines(keepends=True), list(dict.fromkeys(data.split()))
        known = [word for line in self._lines for word in line.text.split()]
        while self._checked:
            if rng.random() < 0.5:  # settings and costly commands count most at either end
                at = rng.choice([0, len(lines) - 1, rng.randrange(len(lines))])
                yield b"".join([*lines[:at], rng.choice(self._lines).text, *lines[at + 1 :]])
            else:
                old = rng.choice(words)
                new = b"%d" % rng.choice(self._stated) if old.isdigit() and self._stated else rng.choice(known)
                swapped = ([new if word == old else word for word in line.split()] for line in lines)
                yield b"".join(b" ".join(line) + b"\n" for line in swapped)

    def _roomiest(self, places: Sequence[Pump]) -> tuple[Pump, int] | None:
        """The place that allows the largest input, and that size."""
        best: tuple[Pump, int] | None = None
        barest_first = sorted(places, key=lambda pump: len(pump.before + pump.after))
        for pump in barest_first[:: 1 + len(places) // _MOST_PLACES]:
            limit = min(self._limit, _MOST_BYTES // max(map(len, pump.pieces)))
            least = min(limit, (2 * best[1] if best else _SMALL) + pump.others)
            if (not best or least > best[1]) and self._allows(pump, least):
                best = pump, self._largest(pump, least, limit)
                if best[1] >= self._enough:
                    break
        return best

    def _largest(self, pump: Pump, valid: int, limit: int) -> int:
        """It works upwards, because the limit may be far larger than any valid input, and slow to build."""
        if not self._checked:
            return limit
        while valid < limit and self._allows(pump, min(4 * valid, limit)):
            valid = min(4 * valid, limit)
        limit = min(4 * valid, limit)
        while limit > _CLOSE * valid + 1:
            size = (valid + limit) // 2
            valid, limit = (size, limit) if self._allows(pump, size) else (valid, size)
        return valid

    def _allows(self, pump: Pump, size: int) -> bool:
        return self._accepts(pump.filled(size, self._seed))
