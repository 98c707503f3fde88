"""Adding a problem to a set, for `judge new` and `judge import`."""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping
from pathlib import Path

from judge.files import draft_in, remove_tree, write_file
from judge.formats.native.problem_set import find_problem_set, scripts_named

_TEMPLATES = Path(__file__).parents[2] / "templates"


def template(file: str, **values: str) -> str:
    text = (_TEMPLATES / f"{file}.tmpl").read_text("utf-8")
    return re.sub(r"@(\w+)@", lambda match: values[match[1]], text)


def problem_root() -> Path:
    return find_problem_set() or Path.cwd()


def shadows_library(name: str) -> bool:
    return name in sys.stdlib_module_names


def create(root: Path, name: str, script: str, files: Mapping[str, str]) -> None:
    """Add a whole problem folder or nothing, and the script unless the user has one."""
    draft = draft_in(root / "testdata")
    try:
        for file, text in files.items():
            write_file(draft / file, text.encode(errors="replace"))
        if not scripts_named(root, name):
            write_file(root / "solutions" / f"{name}.py", script.encode(errors="replace"), replace=False)
        draft.rename(root / "testdata" / name)
    finally:
        remove_tree(draft)
