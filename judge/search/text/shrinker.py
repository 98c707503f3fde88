"""Shrinking an input as text, for any generator in any language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from judge.search.text import moves
from judge.search.text.habits import Habits
from judge.search.text.shape import Lines, Place, infer, integer, read

# Given candidates, returns the first that still fails.
FirstFailing = Callable[[Iterable[bytes]], bytes | None]


def as_lines(data: bytes) -> Lines:
    return [[token.decode(errors="surrogateescape") for token in line.split()] for line in data.splitlines()]


def as_bytes(lines: Lines) -> bytes:
    return "".join(" ".join(tokens) + "\n" for tokens in lines).encode(errors="surrogateescape")


def size(data: bytes) -> tuple[int, int, int, int, bytes]:
    """The order in which smaller is better. Every accepted step lowers it, so shrinking ends."""
    tokens = data.split()
    magnitude = sum(abs(integer(token.decode(errors="replace")) or 0) for token in tokens)
    return len(tokens), len(data), magnitude, len(set(tokens)), data


class TextShrinker:
    def __init__(self, failing: bytes, examples: Sequence[bytes], validated: bool) -> None:
        self._best, self._validated = failing, validated
        self._tried = {failing}
        samples = [as_lines(example) for example in (failing, *examples)]
        self._shape = infer(samples)
        self._habits = Habits(self._shape, samples) if self._shape else None

    def shrink(self, first_failing: FirstFailing) -> None:
        cheap: list[Callable[[Lines], Iterator[Lines]]] = [
            self._lower_together,
            moves.simplify_words,
            moves.lower_numbers,
        ]
        costly: list[Callable[[Lines], Iterator[Lines]]] = [moves.lower_related]
        if self._shape and self._habits:
            cheap.insert(0, partial(moves.drop_members, shape=self._shape, labels=self._habits.labels))
            costly += [moves.drop_blindly] if self._validated else []
        else:
            cheap.insert(0, moves.drop_blindly)
        while sum(self._apply(move, first_failing) for move in cheap) or any(
            self._apply(move, first_failing) for move in costly
        ):
            pass

    def _apply(self, move: Callable[[Lines], Iterator[Lines]], first_failing: FirstFailing) -> bool:
        """Go through a move's candidates, carrying on from about the same place after each success."""
        start, improved = 0, False
        while True:
            positions: dict[bytes, int] = {}
            found = first_failing(self._candidates(move, start, positions))
            if found is None:
                self._tried.update(positions)
                return improved
            # Those that other workers had begun may be tried again, so that timing cannot change the result.
            self._tried.update(data for data, position in positions.items() if position <= positions[found])
            self._best, start, improved = found, max(0, positions[found] - 8), True

    def _candidates(
        self, move: Callable[[Lines], Iterator[Lines]], start: int, seen: dict[bytes, int]
    ) -> Iterator[bytes]:
        limit = size(self._best)
        for position, lines in enumerate(islice(move(as_lines(self._best)), start, None), start):
            data = as_bytes(lines)
            if data not in self._tried and data not in seen and size(data) < limit and self._plausible(lines):
                seen[data] = position
                yield data

    def _plausible(self, lines: Lines) -> bool:
        return self._validated or (self._habits.kept_by(lines) if self._habits else any(lines))

    def _lower_together(self, lines: Lines) -> Iterator[Lines]:
        cases = (self._shape and read(lines, self._shape)) or []
        groups: list[list[Place]] = [places for case in cases for places in case.fields.values()]
        by_line: list[list[Place]] = [[(line, column) for column in range(len(row))] for line, row in enumerate(lines)]
        return moves.lower_together(lines, groups or by_line)
