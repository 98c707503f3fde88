"""Where a statement comes from: a file, pasted text, a page that the user named, or the problem's package."""

from __future__ import annotations

import codecs
import sys
import time
from pathlib import Path

from judge.model import MIB, JudgeError

_MOST_BYTES = 4 * MIB
_SECONDS = 15
_IN_A_PACKAGE = (
    "statement.md",
    "statement/problem.en.*",
    "problem_statement/problem.en.*",
    "problem_statement/problem.*",
    "statements/english/problem.tex",
    "statements/.html/english/problem.html",
)


def statement_in(folder: Path) -> Path | None:
    """The English statement of a problem of ours, or of a Kattis or a Polygon package."""
    found = (path for pattern in _IN_A_PACKAGE for path in sorted(folder.glob(pattern)))
    return next((path for path in found if path.suffixes[-1] in (".md", ".tex", ".html")), None)


def text_from(source: str) -> str:
    if source == "-":
        data = sys.stdin.buffer.read(_MOST_BYTES + 1)
    elif source.startswith(("http://", "https://")):
        data = _downloaded(source)
    else:
        with open(source, "rb") as file:
            data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise JudgeError(f"the statement is too long: it has more than {_MOST_BYTES // MIB} MiB")
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_wide else "utf-8-sig", "replace")
    if text.startswith("%PDF") or "\0" in text or not text.strip():
        raise JudgeError("the statement holds no plain text; copy its words, and paste them after --statement -")
    return text


def _downloaded(url: str) -> bytes:
    import requests

    deadline, page = time.monotonic() + _SECONDS, b""
    try:
        with requests.get(url, timeout=_SECONDS, stream=True) as reply:
            for piece in reply.iter_content(1 << 14):
                page += piece
                if len(page) > _MOST_BYTES or time.monotonic() > deadline:
                    break
        if reply.ok and time.monotonic() <= deadline:
            return page
        reason = "it is too slow" if reply.ok else f"HTTP {reply.status_code}"
    except (requests.RequestException, ValueError) as error:  # their own text may hold a password
        reason = type(error).__name__
    raise JudgeError(f"cannot fetch the statement ({reason}); save the page, or paste it after --statement -")
