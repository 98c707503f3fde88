"""Test files as editors save them, turned into the plain UTF-8 that programs expect."""

from __future__ import annotations

import codecs
import os
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from judge.files import read_if_small
from judge.model import JudgeError
from judge.text import shown_path

LFS_POINTER = b"version https://git-lfs.github.com/spec/"
_MARKS = (
    (codecs.BOM_UTF8, "a UTF-8 BOM", "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "UTF-32", "utf-32"),
    (codecs.BOM_UTF16_LE, "UTF-16", "utf-16"),
    (codecs.BOM_UTF16_BE, "UTF-16", "utf-16"),
    (b"", "", "utf-8"),
)
_LINE_ENDS = {"\r\n": "CRLF line ends", "\r": "CR line ends"}


def clean_copy(path: Path, new_path: Callable[[], Path]) -> tuple[Path, str]:
    """The file itself if it is plain. Otherwise a plain copy, and what was unusual about the original."""
    _require_real_file(path)
    small = read_if_small(path)
    if small is not None and small.startswith(LFS_POINTER):
        raise JudgeError(f"{shown_path(path)} is a Git LFS pointer, and not the test; `git lfs pull` fetches it")
    if path.name.lower().endswith(".gz"):
        path = _decompressed(path, new_path())
        small = read_if_small(path)
    if small is not None and small.isascii() and b"\r" not in small:
        return path, ""
    with open(path, "rb") as file:
        first = file.peek(4)
        mark, encoding = next((name, codec) for start, name, codec in _MARKS if first.startswith(start))
        if not mark and not _has_other_line_ends(file):
            return path, ""
    copy = new_path()
    try:
        line_ends = _copy_as_plain_text(path, encoding, copy)
    except UnicodeError:
        raise JudgeError(f"{shown_path(path)} starts as {mark} but is not valid {mark}") from None
    return copy, " and ".join(filter(None, (mark, line_ends)))


def _has_other_line_ends(file: BinaryIO) -> bool:
    """A CR among lines that end in LF is part of the test, and binary data must stay as it is."""
    seen: set[bytes] = set()
    while chunk := file.read(1 << 16):
        chunk += file.read(1) if chunk.endswith(b"\r") else b""
        seen.update(sought for sought in (b"\0", b"\r", b"\n") if sought in chunk)
        if b"\r" in seen and b"\r\n" in chunk:
            seen.add(b"\r\n")
    return b"\0" not in seen and (b"\r\n" in seen or seen == {b"\r"})


def _copy_as_plain_text(path: Path, encoding: str, copy: Path) -> str:
    """Returns what its line ends were called, unless they were LF."""
    errors = "surrogateescape" if encoding.startswith("utf-8") else "strict"  # other bytes go through unchanged
    with (
        open(path, encoding=encoding, errors=errors) as text,
        open(copy, "w", encoding="utf-8", errors=errors) as plain,
    ):
        plain.writelines(iter(lambda: text.read(1 << 16), ""))
        seen = text.newlines if isinstance(text.newlines, tuple) else (text.newlines,)
    return next((name for line_end, name in _LINE_ENDS.items() if line_end in seen), "")


def _require_real_file(path: Path) -> None:
    if os.path.isfile(path):
        return
    if path.exists():
        raise JudgeError(f"{shown_path(path)} is a pipe, a device or a folder; a test must be a plain file")
    if path.is_symlink():
        raise JudgeError(f"{shown_path(path)} is a link to {os.readlink(path)}, which is not there")


def _decompressed(path: Path, copy: Path) -> Path:
    import gzip
    import shutil
    import zlib

    try:
        with gzip.open(path) as source, open(copy, "wb") as target:
            shutil.copyfileobj(source, target)
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise JudgeError(f"{shown_path(path)} is damaged: {error}") from None
    return copy
