"""Working out an input's shape from examples: which numbers count which elements, lines or cases.

A shape is a list of parts that make one case, and a way in which cases repeat. Each number in a header line
is a variable, which later parts may use as their length. Several examples rule out coincidences.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

Lines = list[list[str]]
Place = tuple[int, ...]  # a line; a line and a token; or a line, a token and a character

_MOST_PARTS = 8
_MOST_SHAPES = 20_000
# How much each way of repeating counts against a shape. With no count, almost any input fits "to the end".
_REPEATS = {"once": 0, "counted": 1, "terminated": 3, "to the end": 4}


class Length(NamedTuple):
    variable: int
    less: int = 0  # a tree of n nodes has n - 1 edges


class Part(NamedTuple):
    kind: str  # header, row, word, prefixed (a line that starts with its own count), or free
    width: int | Length = 0
    lines: Length | None = None  # None: one line


class Shape(NamedTuple):
    parts: tuple[Part, ...]
    repeat: str


class Collection(NamedTuple):
    """Things that one number counts. Taking out the members at some indices lowers it by as many."""

    number: Place | None
    members: list[list[Place]]


class Instance:
    """One case as a shape reads it."""

    def __init__(self, start: int) -> None:
        self.start = self.end = start
        self.variables: list[Place] = []
        self.counted: dict[Place, list[list[Place]]] = {}
        self.fields: dict[tuple[int, int], list[Place]] = {}  # by part and column; rows have the column -1

    def attach(self, number: Place, members: Sequence[Place], less: int = 0) -> None:
        slots = self.counted.setdefault(number, [])
        slots += [[] for _ in range(len(members) + less - len(slots))]
        for slot, member in zip(slots[less:], members):
            slot.append(member)


def integer(token: str) -> int | None:
    digits = token.removeprefix("-")
    canonical = digits.isascii() and digits.isdigit() and len(digits) < 40 and str(int(token)) == token
    return int(token) if canonical else None


def _read_part(lines: Lines, case: Instance, number: int, part: Part) -> bool:
    def size(length: Length) -> int:
        line, column = case.variables[length.variable]
        value = integer(lines[line][column])
        return -1 if value is None else value - length.less

    height = size(part.lines) if part.lines else 1
    if not 0 <= height <= len(lines) - case.end:
        return False
    rows = range(case.end, case.end + height)
    for row in rows:
        tokens = lines[row]
        places: list[Place] = [(row, column) for column in range(len(tokens))]
        if isinstance(part.width, Length):
            letters: list[Place] = [(row, 0, index) for index in range(len("".join(tokens)))]
            members = letters if part.kind == "word" else places
            if len(members) != size(part.width) or (part.kind == "word" and len(tokens) > 1):
                return False
            case.attach(case.variables[part.width.variable], members, part.width.less)
        elif part.kind == "prefixed":
            if not tokens or integer(tokens[0]) != len(tokens) - 1:
                return False
            case.attach(places.pop(0), places)
        elif part.kind == "header" and len(tokens) != part.width:
            return False
        for place in places:
            case.fields.setdefault((number, place[1] if part.kind == "header" else -1), []).append(place)
        if part.kind == "header" and not part.lines:
            case.variables += places
    if part.lines:
        case.attach(case.variables[part.lines.variable], [(row,) for row in rows], part.lines.less)
    case.end += height
    return True


def _read_case(lines: Lines, start: int, parts: Sequence[Part]) -> Instance | None:
    case = Instance(start)
    return case if all(_read_part(lines, case, number, part) for number, part in enumerate(parts)) else None


def read(lines: Lines, shape: Shape) -> list[Instance] | None:
    """The input's cases, or None if it does not have this shape."""
    start, end = int(shape.repeat == "counted"), len(lines) - (shape.repeat == "terminated")
    if not lines or (shape.repeat == "terminated" and not set(lines[-1]) <= {"0", "-1", "#", "END"}):
        return None
    cases = []
    while start < end and (case := _read_case(lines, start, shape.parts)):
        cases.append(case)
        start = case.end
        if shape.repeat == "once":
            break
    counted_right = shape.repeat != "counted" or lines[0] == [str(len(cases))]
    return cases if cases and start == end and counted_right else None


def collections(cases: list[Instance], shape: Shape) -> Iterator[Collection]:
    if len(cases) > 1:
        members: list[list[Place]] = [[(line,) for line in range(case.start, case.end)] for case in cases]
        yield Collection((0, 0) if shape.repeat == "counted" else None, members)
    for case in cases:
        yield from (Collection(number, members) for number, members in case.counted.items())


def _next_parts(lines: Lines, case: Instance) -> Iterator[Part]:
    """What could come next, with the parts that explain the most first."""
    lengths = [Length(variable, less) for less in (0, 1) for variable in range(len(case.variables))]
    width = len(lines[case.end])
    one_line = [Part(kind, length) for kind in ("row", "word") for length in lengths]
    one_line += [Part("prefixed"), *([Part("header", width)] if width <= 6 else [])]
    yield from one_line
    yield from (part._replace(lines=length) for part in (*one_line, Part("free")) for length in lengths)


def _prefixes(lines: Lines, start: int, parts: tuple[Part, ...], more: int) -> Iterator[tuple[Part, ...]]:
    case = _read_case(lines, start, parts)
    if case and not more:
        yield parts
    elif case and more > 0 and case.end < len(lines):
        for part in _next_parts(lines, case):
            # Free lines fit anything, so they cost double.
            yield from _prefixes(lines, start, (*parts, part), more - (2 if part.kind == "free" else 1))


def infer(examples: Sequence[Lines]) -> Shape | None:
    """The simplest shape that all the examples have."""
    guide = sorted(examples, key=len)[len(examples) // 2]

    def shapes() -> Iterator[Shape]:
        for cost in range(1, _MOST_PARTS + 1):
            for repeat, penalty in _REPEATS.items():
                if cost > penalty and len(guide) > (repeat == "counted"):
                    yield from (
                        Shape(parts, repeat) for parts in _prefixes(guide, repeat == "counted", (), cost - penalty)
                    )

    return next((shape for shape in islice(shapes(), _MOST_SHAPES) if all(read(one, shape) for one in examples)), None)
