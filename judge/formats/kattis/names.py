"""The format has a package read as if files with unusual names were not there."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path

from judge.text import shown_path, some

_ALLOWED = re.compile(r"(?!__pycache__$)[a-zA-Z0-9_][a-zA-Z0-9_.-]*")
_NO_PROGRAM = re.compile(r"(?i)(readme|licen[cs]e|makefile)(\..*)?|.*\.(md|txt|pdf|yaml|h|hpp)")


def programs(folder: Path, note: Callable[[str], None] | None = None) -> list[Path]:
    return [path for path in visible(folder, note) if path.is_dir() or not _NO_PROGRAM.fullmatch(path.name)]


def visible(folder: Path, note: Callable[[str], object] | None = None) -> list[Path]:
    """A note names those that were not hidden on purpose."""
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    ignored = [path.name for path in entries if not _ALLOWED.fullmatch(path.name)]
    if note and (odd := [name for name in ignored if not name.startswith((".", "-", "__pycache__"))]):
        note(f"{shown_path(folder)}: ignored {some(odd)}: the format allows only a-z, A-Z, 0-9, _, . and - in names")
    return [path for path in entries if _ALLOWED.fullmatch(path.name)]
