"""Adding a problem to a set, for `judge new` and `judge import`."""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping
from pathlib import Path

from judge.files import draft_in, remove_tree, write_file
from judge.formats.native.problem_set import find_problem_set, scripts_of
from judge.signals import Uninterrupted

_TEMPLATES = Path(__file__).parents[2] / "templates"


def template(file: str, **values: str) -> str:
    text = (_TEMPLATES / f"{file}.tmpl").read_text("utf-8")
    return re.sub(r"@(\w+)@", lambda match: values[match[1]], text)


def problem_root() -> Path:
    return find_problem_set() or Path.cwd()


def shadows_library(name: str) -> bool:
    return name in sys.stdlib_module_names


def stub_for(extension: str) -> bytes | None:
    """An empty program. None for Python, whose stub is imported.py with its problem's name filled in."""
    path = _TEMPLATES / f"stub{extension}.tmpl"
    if extension == ".py":
        return None
    return path.read_bytes() if path.exists() else b""


def create(folder: Path, files: Mapping[str, str], script: Path, text: bytes) -> None:
    """Add a whole problem folder or nothing, and the script unless the user has one."""
    hidden = draft_in(folder.parent)
    draft = hidden / folder.name  # a level deeper than any problem, since a killed judge leaves it behind
    try:
        for file, content in files.items():
            write_file(draft / file, content.encode(errors="replace"))
        with Uninterrupted():
            if not scripts_of(folder):
                write_file(script, text, replace=False)
            draft.rename(folder)
    finally:
        remove_tree(hidden)
