"""The parts of an example that might be repeated: a line, a word, a letter or a whole case."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

_MOST_COMMANDS = 8  # with more first words than this, the lines are free text
_LONGEST_COMMAND = 12
_NUMBER = re.compile(rb"(?<!\S)-?\d+(?!\S)")
_VALUE = re.compile(rb"\b(?:\d+|[a-z]+)\b")
_LETTERS = range(ord("a"), ord("z") + 1)


class Pump(NamedTuple):
    """An example with a gap, and the pieces that fill it."""

    before: bytes
    pieces: Sequence[bytes]
    after: bytes
    others: int  # how many things like the pieces stand around the gap
    in_order: bool = False  # the pieces come as they are listed, and not mixed
    most_value: int | None = None  # if given, each number and each word of a piece is drawn anew
    commands: frozenset[bytes] = frozenset()  # but for these words

    def filled(self, size: int, seed: int) -> bytes:
        lines_each = max(1, self.pieces[0].count(b"\n"))  # a case counts as its lines
        count = max(1, (size - self.others) // lines_each)
        filling = _filling(tuple(self.pieces), count, self.in_order, self.most_value, self.commands, seed)
        return self.before + filling + self.after


@lru_cache(maxsize=1)  # one filling is tried at several places, and is slow to draw
def _filling(
    pieces: Sequence[bytes], count: int, in_order: bool, most_value: int | None, commands: frozenset[bytes], seed: int
) -> bytes:
    rng = Random(seed)

    def drawn(like: re.Match[bytes]) -> bytes:
        if like[0].isdigit():
            return b"%d" % (rng.randint(1, most_value) if most_value else 0)
        return like[0] if like[0] in commands else bytes(rng.choices(_LETTERS, k=rng.randint(3, 6)))

    places = rng.choices(range(len(pieces)), k=count)
    filling = b"".join(pieces[place] for place in (sorted(places) if in_order else places))
    return filling if most_value is None else _VALUE.sub(drawn, filling)


class ExampleLine(NamedTuple):
    """A line in its example. Lines of one kind open with the same command, or are all numbers, or are free text."""

    kind: str
    before: bytes
    text: bytes
    after: bytes

    def replaced_by(self, lines: Sequence[ExampleLine]) -> Pump:
        pieces = list(dict.fromkeys(line.text for line in lines))
        return Pump(self.before, pieces, self.after, (self.before + self.after).count(b"\n"))

    def lengthened_by(self, words: Sequence[bytes]) -> Pump:
        """They go in after its first word, which may be a command."""
        first, *rest = self.text.split()
        pieces = [b" " + word for word in dict.fromkeys(words)]
        return Pump(self.before + first, pieces, b" ".join([b"", *rest]) + b"\n" + self.after, len(rest) + 1)

    def with_long_word(self) -> Pump:
        text = self.text.rstrip()
        return Pump(self.before + text, [text[-1:]], b"\n" + self.after, len(text.split()[-1]))


def is_numbers(line: bytes) -> bool:
    return not _NUMBER.sub(b"", line).strip()


def lines_of(examples: Sequence[bytes]) -> list[ExampleLine]:
    """All but the blank ones. Each example ends with a line break."""
    found = [match for example in examples for match in re.finditer(rb"^.*\S.*\n", example, re.MULTILINE)]
    firsts = [match[0].split()[0] for match in found if not is_numbers(match[0])]
    are_few = len(set(firsts)) < min(len(firsts), _MOST_COMMANDS + 1)
    are_commands = are_few and all(word.isalpha() and len(word) <= _LONGEST_COMMAND for word in firsts)

    def kind(text: bytes) -> str:
        return "number" if is_numbers(text) else f"`{text.split()[0].decode()}`" if are_commands else "text"

    return [ExampleLine(kind(one[0]), one.string[: one.start()], one[0], one.string[one.end() :]) for one in found]


def pumps(examples: Sequence[bytes], most_values: Sequence[int]) -> Iterator[tuple[str, list[Pump]]]:
    """Each shape's name, and the places where it might go. A name that recurs is a second choice."""
    lines = lines_of(examples)
    kinds = {kind: [line for line in lines if line.kind == kind] for kind in dict.fromkeys(line.kind for line in lines)}
    commands = frozenset(line.text.split()[0] for line in lines if line.kind not in ("number", "text"))

    def with_new_values(name: str, places: list[Pump]) -> Iterator[tuple[str, list[Pump]]]:
        yield name, places
        if places and not commands.issuperset(_VALUE.findall(b"".join(places[0].pieces))):
            for most in most_values:
                yield f"{name}, new values", [pump._replace(most_value=most, commands=commands) for pump in places]

    for kind, alike in kinds.items():
        yield from with_new_values(f"{kind} lines", [line.replaced_by(alike) for line in alike])
        longest = max(alike, key=lambda line: len(line.text))
        yield f"one {kind} line, repeated", [line.replaced_by([longest]) for line in alike]
        if words := [word for line in alike for word in line.text.split()[1:]]:
            yield from with_new_values(f"a long {kind} line", [line.lengthened_by(words) for line in alike])
            yield f"one word in a {kind} line", [line.lengthened_by([min(words, key=len)]) for line in alike]
    yield "a long word", [line.with_long_word() for line in kinds.get("text", ())]

    # The last line may end the input, so it has no place among the others.
    inner = [line for alike in kinds.values() for line in alike if len(alike) > len(examples) or line.after]
    mixed = [line.replaced_by(inner) for line in inner]
    yield from with_new_values("mixed lines", mixed)
    yield from with_new_values("kind by kind", [pump._replace(in_order=True) for pump in mixed])
    endings = [line for line in lines if line.before and not line.after]
    cases = [Pump(b"", [line.before], line.text, 1) for line in endings]
    yield "many small cases", [*cases, *(Pump(b"", [example], b"", 0) for example in examples)]
