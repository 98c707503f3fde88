"""Keeping a failure as a test."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from judge.files import write_file
from judge.formats.naming import ANSWER_SUFFIXES
from judge.search.trial import Failure


def save(failure: Failure, original: bytes | None, folder: Path) -> Path:
    """Write the pair under the first free name, and return the input's path."""
    contents = {".out": failure.answer, ".in": failure.input} | ({".original": original} if original else {})
    for number in count(1):
        paths = {suffix: folder / f"stress-{number}{suffix}" for suffix in (".in", ".original", *ANSWER_SUFFIXES)}
        if not any(path.exists() or path.is_symlink() for path in paths.values()):
            break
        if all(paths[end].is_file() and paths[end].read_bytes() == data for end, data in contents.items()):
            return paths[".in"]
    for suffix, data in contents.items():  # the answer first: an input without one would stop `judge run`
        write_file(paths[suffix], data, replace=False)
    return paths[".in"]
