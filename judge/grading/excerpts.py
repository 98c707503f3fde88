"""Cutting the few lines that explain a failure out of files of any size."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from judge.files import read_if_small
from judge.grading.compare import chunks, first_difference, near_miss
from judge.model.rules import Comparison
from judge.results import Decision, Evidence, Excerpt
from judge.text import clip, escape

_WINDOW = 4096
_SIDE = 36  # bytes shown on each side of the token
_INPUT_LINES, _INPUT_WIDTH = 60, 1000  # a sample is never cut
END_OF_LINE, END_OF_FILE = "<end of line>", "<end of file>"


def compare_files(output_path: Path, answer_path: Path, rules: Comparison) -> Decision:
    small = read_if_small(answer_path)
    if small is not None and small == read_if_small(output_path):
        return Decision("AC")
    with open(output_path, "rb") as output, open(answer_path, "rb") as answer:
        difference = first_difference(output, answer, rules)
        if difference is None:
            return Decision("AC")
        got, expected = excerpt(output, difference.output), excerpt(answer, difference.answer)
        place = f"line {got.line:,}, token {_token_number(output, difference.output):,}"
        message = f"{place}: expected {_quoted(expected.token)}, got {_quoted(got.token)}"
        if rules.mode == "unordered":
            message = f"line {got.line:,} is not in the answer, or not as often"
            if got.token == END_OF_FILE:
                message = f"the answer's line {expected.line:,} is missing"
        hint = near_miss(output, answer, rules)
    message += f"; {hint}" if hint else ""
    return Decision("WA", "mismatch", message, expected=expected, got=got, near_miss=bool(hint))


def opening(path: Path) -> Excerpt:
    """The start of a file with no token marked, for a verdict that a checker gave."""
    with open(path, "rb") as file:
        first, *rest = file.read(_WINDOW).removesuffix(b"\n").split(b"\n")
    return Excerpt(1, (), _context(first), "", "", tuple(map(_context, rest[:3])))


def input_evidence(path: Path, shown_as: str) -> Evidence:
    size = path.stat().st_size
    with open(path, "rb") as file:
        lines = file.read(_WINDOW).removesuffix(b"\n").split(b"\n") if size else []
    # Tabs stay as they are, so that the input can be pasted.
    shown = ["\t".join(map(escape, line.split(b"\t"))) for line in lines]
    if size <= _WINDOW and len(shown) <= _INPUT_LINES and all(len(line) <= _INPUT_WIDTH for line in shown):
        return Evidence(size, tuple(shown), True, shown_as)
    return Evidence(size, tuple(clip(line, 100) for line in shown[:4]), False, shown_as)


def excerpt(file: BinaryIO, offset: int) -> Excerpt:
    start = max(0, offset - _WINDOW)
    line = 1 + sum(chunk.count(b"\n") for chunk in _chunks_before(file, offset))
    file.seek(start)
    *before, head = file.read(offset - start).split(b"\n")
    ahead = file.read(_WINDOW)
    tail, *after = ahead.removesuffix(b"\n").split(b"\n")
    # Widen the mark from the first differing byte to its whole token.
    left = re.split(rb"\s", head[-_SIDE:])[-1]
    right = re.split(rb"\s", tail[:_SIDE])[0]
    if not left + right:
        right = tail[:_SIDE].removesuffix(tail[:_SIDE].lstrip())
    head, tail = head[: len(head) - len(left)], tail[len(right) :]
    token = escape(left + right).replace(" ", r"\x20") or (END_OF_LINE if ahead else END_OF_FILE)
    if start:
        del before[:1]  # the window begins within that line
    shown_head = escape(head) if len(head) <= _SIDE else "..." + escape(head[-_SIDE:])
    shown_tail = _spaces_shown(escape(tail)) if len(tail) <= _SIDE else escape(tail[:_SIDE]) + "..."
    return Excerpt(
        line, tuple(map(_context, before[-2:])), shown_head, token, shown_tail, tuple(map(_context, after[:1]))
    )


def _chunks_before(file: BinaryIO, offset: int) -> Iterator[bytes]:
    for chunk in chunks(file):
        if offset <= 0:
            return
        yield chunk[:offset]
        offset -= len(chunk)


def _token_number(file: BinaryIO, offset: int) -> int:
    """Which token of its line the byte at `offset` belongs to."""
    begun, inside = 0, False
    for chunk in _chunks_before(file, offset):
        _, newline, chunk = chunk.rpartition(b"\n")
        if newline:
            begun, inside = 0, False
        begun += len(chunk.split()) - (inside and bool(chunk[:1].strip()))
        inside = bool(chunk[-1:].strip())
    return begun if inside else begun + 1


def _quoted(token: str) -> str:
    return token if token in (END_OF_LINE, END_OF_FILE) else f"'{token}'"


def _context(line: bytes) -> str:
    return clip(_spaces_shown(escape(line)), 90)


def _spaces_shown(text: str) -> str:
    return text[:-1] + r"\x20" if text.endswith(" ") else text
