"""Comparing an output with an answer, as bytes, in constant memory."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import dropwhile, islice, zip_longest
from typing import BinaryIO, NamedTuple

from judge.model.rules import Comparison

CHUNK = 1 << 16
_MOST_TO_REORDER = 1 << 18  # bytes; a hint is not worth more time or memory
_NUMBER = re.compile(rb"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?")
_INTEGER = re.compile(rb"[+-]?\d+")
_TOKEN = re.compile(rb"\S+")
_TOKEN_OR_SPACE = re.compile(rb"\S+|\s+")


class Difference(NamedTuple):
    """Where the two files first disagree, as a byte offset in each."""

    output: int
    answer: int


def first_difference(output: BinaryIO, answer: BinaryIO, rules: Comparison) -> Difference | None:
    if _identical(output, answer):
        return None
    if rules.mode in ("tokens", "spaced"):
        return _compare_tokens(output, answer, rules)
    if rules.mode == "trimmed":
        return _compare_trimmed(output, answer, rules.ignore_case)
    if rules.mode == "unordered":
        return _compare_unordered(output, answer, rules.ignore_case)
    return _compare_lines(output, answer, rules)


def near_miss(output: BinaryIO, answer: BinaryIO, rules: Comparison) -> str:
    """What alone differs, and the flag that would forgive it; empty for a real difference."""
    tokens = rules._replace(mode="tokens")
    looser = [
        (rules._replace(ignore_case=True), "the case of letters differs", "--ignore-case"),
        (tokens, "the spacing differs", "--compare tokens"),
        (tokens._replace(ignore_case=True), "the spacing and the case differ", "--compare tokens --ignore-case"),
    ]
    if rules.mode == "exact":
        looser.insert(0, (rules._replace(mode="lines"), "line ends or trailing spaces differ", "--compare lines"))
    if not rules.tolerant:
        close = tokens._replace(absolute=1e-6, relative=1e-6, tolerant_of_integers=False, official=False)
        looser.append((close, "the way numbers are rounded or written differs", "--tolerance 1e-6"))
    if max(output.seek(0, 2), answer.seek(0, 2)) <= _MOST_TO_REORDER:
        unordered = Comparison("unordered", rules.ignore_case)
        looser.append((unordered, "the order of the lines differs", "--compare unordered"))
    for other, what, flag in looser:
        if other != rules and first_difference(output, answer, other) is None:
            return f"only {what}" + ("" if rules.official else f" ({flag} accepts it)")
    return ""


def numbers_agree(got: bytes, expected: bytes, rules: Comparison) -> bool:
    if not (_NUMBER.fullmatch(got) and _NUMBER.fullmatch(expected)):
        return False
    absolute, relative = rules.absolute or 0.0, rules.relative or 0.0
    if not rules.tolerant_of_integers and _INTEGER.fullmatch(got) and _INTEGER.fullmatch(expected):
        absolute = relative = 0.0
    target = float(expected)
    margin = max(absolute, relative * abs(target)) - abs(float(got) - target)
    if rules.official:  # a package's verdict is its validator's, which works in doubles
        return margin >= 0 and abs(target) != float("inf")
    if float("inf") > abs(margin) > 1e-12 * max(abs(target), absolute, 1e-280):
        return margin > 0
    # Too close for floats to call: in them 0.500001 - 0.5 is more than 1e-6.
    from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal, localcontext

    digits = len(got) + len(expected) + 700  # with room for the exponent of any double
    with localcontext(Context(prec=digits, Emax=MAX_EMAX, Emin=MIN_EMIN, traps=[])):
        exact = Decimal(expected.decode())
        allowed = max(Decimal(repr(absolute)), Decimal(repr(relative)) * abs(exact))
        return abs(Decimal(got.decode()) - exact) <= allowed


def chunks(file: BinaryIO, ignore_case: bool = False) -> Iterator[bytes]:
    file.seek(0)
    while chunk := file.read(CHUNK):
        yield chunk.lower() if ignore_case else chunk


def _identical(output: BinaryIO, answer: BinaryIO) -> bool:
    answer.seek(0)
    return all(chunk == answer.read(len(chunk)) for chunk in chunks(output)) and not answer.read(1)


def _without_trailing_spaces(pieces: Iterator[bytes]) -> Iterator[bytes]:
    held: list[bytes] = []  # spaces that may yet turn out to end a line
    for piece in pieces:
        if b" \n" in piece or b"\r" in piece:
            *lines, rest = piece.split(b"\n")
            piece = b"\n".join([*(line.rstrip(b" \r") for line in lines), rest])
        body = piece.rstrip(b" \r")
        if body:
            if not body.startswith(b"\n"):
                yield from held
            held = []
            yield body
        if len(body) < len(piece):
            held.append(piece[len(body) :])


def _compare_lines(output: BinaryIO, answer: BinaryIO, rules: Comparison) -> Difference | None:
    lenient = rules.mode == "lines"
    ours, theirs = chunks(output, rules.ignore_case), chunks(answer, rules.ignore_case)
    if lenient:
        ours, theirs = _without_trailing_spaces(ours), _without_trailing_spaces(theirs)
    got = expected = b""
    line = column = 0
    while True:
        got, expected = got or next(ours, b""), expected or next(theirs, b"")
        if got and expected:
            same = min(len(got), len(expected))
            if got[:same] != expected[:same]:
                same = next(index for index in range(same) if got[index] != expected[index])
            agreed = got[:same]
        elif not got and not expected:
            return None
        else:  # one file has ended, and the other may go on with blank lines
            rest = got or expected
            same = len(rest) - len(rest.lstrip(b"\n")) if lenient else 0
            agreed = rest[:same]
        if not same:
            return Difference(_offset(output, line, column), _offset(answer, line, column))
        line += agreed.count(b"\n")
        column = same - agreed.rfind(b"\n") - 1 if b"\n" in agreed else column + same
        got, expected = got[same:], expected[same:]


def _offset(file: BinaryIO, line: int, column: int) -> int:
    start = 0
    for chunk in chunks(file):
        if chunk.count(b"\n") >= line:
            return start + len(chunk) - len(chunk.split(b"\n", line)[-1]) + column
        line -= chunk.count(b"\n")
        start += len(chunk)
    return start


class _Tokens:
    """A file's tokens, one batch at a time."""

    def __init__(self, file: BinaryIO, rules: Comparison) -> None:
        self._spaced = rules.mode == "spaced"
        self._chunks = chunks(file, rules.ignore_case)
        self._text = self._unfinished = b""
        self._end = 0
        self._batch: list[bytes] = []
        self.used = 0

    def waiting(self) -> list[bytes]:
        """The rest of the batch, which is empty only at the end of the file."""
        split: Callable[[bytes], list[bytes]] = _TOKEN_OR_SPACE.findall if self._spaced else bytes.split
        while self.used == len(self._batch):
            chunk = next(self._chunks, b"")
            self._end += len(chunk)
            self._text, self._unfinished, self.used = self._unfinished + chunk, b"", 0
            self._batch = batch = split(self._text)
            if not self._text:
                break
            if batch and len(batch[0]) > CHUNK:
                # A giant token goes in pieces, marked so that none passes for a whole token or a number.
                joint = b"" if batch[0].isspace() else b"\0"
                batch[:1] = [batch[0][:CHUNK] + b"\0 ", joint + batch[0][CHUNK:]]
            if chunk and (self._spaced or not chunk[-1:].isspace()):
                self._unfinished = batch.pop()
        return self._batch[self.used :]

    def offset(self, ahead: int) -> int:
        matches = (_TOKEN_OR_SPACE if self._spaced else _TOKEN).finditer(self._text)
        match = next(islice(matches, self.used + ahead, None), None)
        return self._end - len(self._text) + match.start() if match else self._end


def _compare_tokens(output: BinaryIO, answer: BinaryIO, rules: Comparison) -> Difference | None:
    ours, theirs = _Tokens(output, rules), _Tokens(answer, rules)
    while True:
        got, expected = ours.waiting(), theirs.waiting()
        count = min(len(got), len(expected))
        if not count:
            return Difference(ours.offset(0), theirs.offset(0)) if got or expected else None
        if got[:count] != expected[:count]:
            for index, (one, other) in enumerate(zip(got, expected)):
                if one != other and not (rules.tolerant and numbers_agree(one, other, rules)):
                    return Difference(ours.offset(index), theirs.offset(index))
        ours.used += count
        theirs.used += count


def _compare_trimmed(output: BinaryIO, answer: BinaryIO, ignore_case: bool) -> Difference | None:
    """Line by line, without the white space at both ends of each line and of the whole text."""
    ours, theirs = (
        dropwhile(lambda line: not line[1], _lines(file, ignore_case, bytes.strip)) for file in (output, answer)
    )
    for got, expected in zip_longest(ours, theirs):
        if not (got and expected and got[1] == expected[1]):
            in_output = got[0] if got else output.seek(0, 2)
            in_answer = expected[0] if expected else answer.seek(0, 2)
            return Difference(in_output, in_answer)
    return None


def _compare_unordered(output: BinaryIO, answer: BinaryIO, ignore_case: bool) -> Difference | None:
    """Where each file has a line that the other lacks, or ends. This holds the answer's lines in memory."""
    wanted = Counter(line for _, line in _lines(answer, ignore_case))
    surplus = None
    for offset, line in _lines(output, ignore_case):
        if wanted[line]:
            wanted[line] -= 1
        elif surplus is None:
            surplus = offset
    missing = next((offset for offset, line in _lines(answer, ignore_case) if wanted[line]), None)
    if surplus is None and missing is None:
        return None
    in_output = output.seek(0, 2) if surplus is None else surplus
    in_answer = answer.seek(0, 2) if missing is None else missing
    return Difference(in_output, in_answer)


def _lines(
    file: BinaryIO, ignore_case: bool, trim: Callable[[bytes], bytes] = lambda raw: raw.rstrip(b" \r\n")
) -> Iterator[tuple[int, bytes]]:
    """With their offsets, and without trailing spaces or trailing blank lines."""
    file.seek(0)
    offset = blanks = after_text = 0
    for raw in file:
        if line := trim(raw):
            for _ in range(blanks):
                yield after_text, b""
            yield offset, line.lower() if ignore_case else line
            blanks, after_text = 0, offset + len(raw)
        else:
            blanks += 1
        offset += len(raw)
