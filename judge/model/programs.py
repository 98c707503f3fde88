"""Programs before they are built, and the parts that they play."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

# The ways to call a checker or an interactor that a user may name. grading/protocols.py has these and the rest.
PROTOCOLS = ("testlib", "kattis")


class Include(NamedTuple):
    """Files that a problem adds to every solution."""

    folders: Mapping[str, Path]  # by language; "" is for all of them
    constants: Mapping[str, str] = {}


class Source(NamedTuple):
    """A program before it is built: a file, a folder or a ready command."""

    path: Path
    command: tuple[str, ...] = ()  # when given, `path` is the folder to run it in
    language: str | None = None
    standard: str = ""  # of its language, as its compiler names it; empty: that of config.toml
    entry: str | None = None
    include: Include | None = None
    constants: Mapping[str, str] = {}  # what each {{name}} in its files stands for
    may_be_executable: bool = True  # a file in no known language runs as it is; never one that was only found
    python: str = "python"  # the language of its .py files, where no #! line names one


class Checker(NamedTuple):
    """A checker or an interactor."""

    source: Source
    protocol: str  # one of PROTOCOLS, "polygon", "cph", or a role of languages/roles.py


class Validator(NamedTuple):
    """Tells a valid input from an invalid one."""

    source: Source
    accepting: tuple[int, ...] = (0, 42)  # a program's exit statuses for a valid input
    function: bool = False  # a Python file with validate(reader), and not a program
    plain_input: bool = False  # it gets a test as a solution does, without a BOM or CRLF; a function always does


class Reference(NamedTuple):
    """A program whose answers are trusted."""

    source: Source
    seconds: float
    may_decline: bool = True  # exit status 3 means "too large for me"
    is_oracle: bool = False  # it is asked even where a published figure confirms the answer


class GeneratorCall(NamedTuple):
    source: Source
    args: tuple[str, ...]
    files: tuple[str, ...] = ()  # the input is the first of these that it writes; with none, its stdout


class FilesToMake(NamedTuple):
    """The files of cases that are left for the problem's own programs to make."""

    inputs: Mapping[Path, GeneratorCall]
    answers: frozenset[Path]
    reference: Reference
