"""Keeping a failure as a test."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from judge.files import write_files
from judge.formats.naming import ANSWER_SUFFIXES
from judge.grading.prepare import NO_ANSWER
from judge.search.trial import Failure

_SUFFIXES = (".in", ".original", NO_ANSWER, *ANSWER_SUFFIXES)
_NO_ANSWER_NOTE = b"The input of this name has no answer yet. Until it has, `judge run` does not compare its output.\n"


def save(failure: Failure, original: bytes | None, folder: Path, stem: str = "stress") -> Path:
    """Write the input and its answer under the first free name, and return the input's path."""
    contents = {NO_ANSWER: _NO_ANSWER_NOTE} if failure.answer is None else {".out": failure.answer}
    contents |= {".in": failure.input} | ({".original": original} if original else {})
    for number in count(1):
        paths = {suffix: folder / f"{stem}-{number}{suffix}" for suffix in _SUFFIXES}
        if not any(path.exists() or path.is_symlink() for path in paths.values()):
            break
        if all(paths[end].is_file() and paths[end].read_bytes() == data for end, data in contents.items()):
            return paths[".in"]
    write_files({paths[suffix]: data for suffix, data in contents.items()})
    return paths[".in"]
