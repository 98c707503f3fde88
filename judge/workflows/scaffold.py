"""Starting a problem: a script and a folder that show what to fill in."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from judge.files import draft_in, remove_tree, write_file
from judge.layouts.native import find_problem_set, scripts_named
from judge.model import JudgeError
from judge.text import shown_path

_TEMPLATES = Path(__file__).parents[1] / "templates"


def template(file: str, **values: str) -> str:
    text = (_TEMPLATES / f"{file}.tmpl").read_text("utf-8")
    return re.sub(r"@(\w+)@", lambda match: values[match[1]], text)


def problem_root() -> Path:
    return find_problem_set(Path.cwd()) or Path.cwd()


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


def new_problem(name: str) -> Path:
    if not re.fullmatch(r"\w[\w-]{0,63}", name) or name.startswith("__"):
        raise JudgeError(f"{name!r} cannot name a problem: use up to 64 letters, digits, _ and -")
    if shadows_library(name):
        raise JudgeError(f"solutions/{name}.py would hide Python's own {name} module from every solution beside it")
    root = problem_root()
    if existing := next(filter(os.path.lexists, [root / "testdata" / name, *scripts_named(root, name)]), None):
        raise JudgeError(f"{shown_path(existing)} exists already")
    files = {
        file: template(file.replace("/", "-"), name=name)
        for file in ("README.md", "problem.toml", "generate.py", "validate.py", "oracle.py", "wrong_answer/mistake.py")
    }
    files |= {"sample/1.in": "3\n4 -1 2\n", "sample/1.out": "5\n", "generated/.gitignore": "*.in\n"}
    create(root, name, template("solution.py"), files)
    return root
