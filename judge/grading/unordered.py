"""The same lines in any order. This holds the answer's lines in memory, though never the output's."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import BinaryIO


def unmatched(output: BinaryIO, answer: BinaryIO, ignore_case: bool) -> tuple[int, int] | None:
    """The offset in each file of a line that the other lacks, or of its end. None if they agree."""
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
    return output.seek(0, 2) if surplus is None else surplus, answer.seek(0, 2) if missing is None else missing


def _lines(file: BinaryIO, ignore_case: bool) -> Iterator[tuple[int, bytes]]:
    """With their offsets, and without trailing spaces or trailing blank lines."""
    file.seek(0)
    offset = blanks = after_text = 0
    for raw in file:
        if line := raw.rstrip(b" \r\n"):
            for _ in range(blanks):
                yield after_text, b""
            yield offset, line.lower() if ignore_case else line
            blanks, after_text = 0, offset + len(raw)
        else:
            blanks += 1
        offset += len(raw)
