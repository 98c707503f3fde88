"""Starting a problem: a script and a folder that show what to fill in."""

from __future__ import annotations

import os
import re
from pathlib import Path

from judge.formats.native.creating import create, problem_root, shadows_library, template
from judge.formats.native.problem_set import scripts_of
from judge.model import JudgeError
from judge.text import shown_path

_TEMPLATES = (
    "README.md",
    "statement.md",
    "problem.toml",
    "generate.py",
    "validate.py",
    "oracle.py",
    "explain.py",
    "wrong_answer/mistake.py",
)


def new_problem(name: str) -> Path:
    if not re.fullmatch(r"\w[\w-]{0,63}", name) or name.startswith("__"):
        raise JudgeError(f"{name!r} cannot name a problem: use up to 64 letters, digits, _ and -")
    if shadows_library(name):
        raise JudgeError(f"solutions/{name}.py would hide Python's own {name} module from every solution beside it")
    root = problem_root()
    folder = root / "testdata" / name
    if existing := next(filter(os.path.lexists, [folder, *scripts_of(folder)]), None):
        raise JudgeError(f"{shown_path(existing)} exists already")
    files = {file: template(file.replace("/", "-"), name=name) for file in _TEMPLATES}
    files |= {"sample/1.in": "3\n4 -1 2\n", "sample/1.out": "5\n", "generated/.gitignore": "*.in\n"}
    create(folder, files, root / "solutions" / f"{name}.py", template("solution.py").encode())
    return root
