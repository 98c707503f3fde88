"""Test files as editors save them, turned into the plain UTF-8 that programs expect."""

from __future__ import annotations

import codecs
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

from judge.files import read_if_small
from judge.model import JudgeError
from judge.text import shown_path

LFS_POINTER = b"version https://git-lfs.github.com/spec/"
_CHUNK = 1 << 16
_MARKS = (
    (codecs.BOM_UTF8, "a UTF-8 BOM", ""),
    (codecs.BOM_UTF32_LE, "UTF-32", "utf-32"),
    (codecs.BOM_UTF16_LE, "UTF-16", "utf-16"),
    (codecs.BOM_UTF16_BE, "UTF-16", "utf-16"),
)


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
    with open(path, "rb", buffering=0) as file:
        start = file.read(4)
        _, mark, encoding = next((entry for entry in _MARKS if start.startswith(entry[0])), (b"", "", ""))
        try:
            line_end = _line_end(_decoded(file, encoding))
        except UnicodeError:
            raise JudgeError(f"{shown_path(path)} starts as {mark} but is not valid {mark}") from None
        if not mark and not line_end:
            return path, ""
        copy = new_path()
        with open(copy, "wb") as target:
            for chunk in _decoded(file, encoding):
                target.write(chunk.replace(line_end, b"\n") if line_end else chunk)
    names = {b"\r\n": "CRLF line ends", b"\r": "CR line ends", b"": ""}
    return copy, " and ".join(filter(None, (mark, names[line_end])))


def _require_real_file(path: Path) -> None:
    if os.path.isfile(path):
        return
    if path.exists():
        raise JudgeError(f"{shown_path(path)} is a pipe, a device or a folder; a test must be a plain file")
    if path.is_symlink():
        raise JudgeError(f"{shown_path(path)} is a link to {os.readlink(path)}, which is not there")


def _decoded(file: BinaryIO, encoding: str) -> Iterator[bytes]:
    """UTF-8 chunks without the BOM, never cut between CR and LF."""
    decoder = codecs.getincrementaldecoder(encoding)() if encoding else None
    held = b""
    file.seek(0)
    for number, chunk in enumerate(iter(lambda: file.read(_CHUNK), b"")):
        chunk = held + (decoder.decode(chunk).encode() if decoder else chunk)
        held = b"\r" if chunk.endswith(b"\r") else b""
        yield chunk.removesuffix(held).removeprefix(b"" if number else codecs.BOM_UTF8)
    yield held + (decoder.decode(b"", final=True).encode() if decoder else b"")


def _line_end(pieces: Iterator[bytes]) -> bytes:
    """CRLF or CR where the text uses one; nothing for LF, and for binary data, which must stay as it is."""
    crlf = cr = lf = False
    for piece in pieces:
        if b"\0" in piece:
            return b""
        if b"\r" in piece:
            cr, crlf = True, crlf or b"\r\n" in piece
        lf = lf or b"\n" in piece
    return b"\r\n" if crlf else b"\r" if cr and not lf else b""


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
