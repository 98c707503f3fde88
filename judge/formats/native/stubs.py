"""Telling a file that `judge import` made, and nobody has touched, from a solution."""

from __future__ import annotations

import hashlib
import re
from pathlib import Path

from judge.formats.native.creating import template
from judge.formats.native.manifest import read_manifest


def fingerprint(text: bytes) -> str:
    return hashlib.sha256(text).hexdigest()[:16]


def is_stub(source: Path, problem_folder: Path) -> bool:
    """Whether the source is still as `judge import` wrote it."""
    return is_untouched(source, read_manifest(problem_folder).stub)


def is_untouched(path: Path, recorded: str) -> bool:
    """`recorded` is the fingerprint in problem.toml. Our Python stub needs none, since we know its text."""
    text = path.read_bytes()
    ours = template("imported.py", title="\0", url="\0").encode()
    return fingerprint(text) == recorded or bool(re.fullmatch(b".*".join(map(re.escape, ours.split(b"\0"))), text))
