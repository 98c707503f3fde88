"""Our own layout: solutions/NAME.py beside testdata/NAME/."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from judge.layouts.flat import find_cases
from judge.layouts.manifest import Manifest, read_manifest
from judge.model import Case, Checker, JudgeError, Problem, Solution, Source
from judge.text import shown_path, some

VERDICT_FOLDERS = {"accepted": "AC", "wrong_answer": "WA", "time_limit_exceeded": "TLE"}
_NOT_PROGRAMS = {".md", ".txt", ".in", ".out", ".ans", ".o", ".class", ".h", ".hpp", ".bak", ".orig", ".pyc", ".exe"}


def find_problem_set(start: Path) -> Path | None:
    folders = (start, *start.parents)
    return next((path for path in folders if (path / "solutions").is_dir() and (path / "testdata").is_dir()), None)


def problem_names(root: Path) -> list[str]:
    folders = (root / "testdata").iterdir()
    return sorted(path.name for path in folders if path.is_dir() and not path.name.startswith((".", "__")))


def programs_in(folder: Path) -> list[Path]:
    files = (path for path in folder.iterdir() if path.is_file()) if folder.is_dir() else ()
    programs = (path for path in files if path.suffix and path.suffix not in _NOT_PROGRAMS)
    visible = (path for path in programs if not path.name.startswith((".", "#")) and not path.name.endswith("~"))
    return sorted(visible, key=lambda path: (path.stem, path.suffix != ".py", path.suffix))


def scripts_named(root: Path, name: str) -> list[Path]:
    return [path for path in programs_in(root / "solutions") if path.stem == name]


def as_solution(path: Path, root: Path) -> Solution:
    return Solution(str(path.relative_to(root)), Source(path), optional=True)


def named_program(folder: Path, stem: str) -> Path | None:
    return next((path for path in programs_in(folder) if path.stem == stem), None)


def check_function(folder: Path) -> tuple[Checker, ...]:
    path = folder / "check.py"
    return (Checker(Source(path), "function"),) if path.is_file() else ()


def generated_cases(folder: Path, manifest: Manifest) -> list[Case]:
    cases = []
    for recipe in manifest.recipes:
        given, plain, packed = (folder / "generated" / (recipe.name + suffix) for suffix in (".in", ".out", ".out.gz"))
        cases.append(Case(f"generated/{recipe.name}", given, packed if packed.exists() else plain))
    return cases


def load_native(folder: Path, note: Callable[[str], None], *, with_cases: bool = True) -> Problem:
    manifest = read_manifest(folder)
    cases = []
    if with_cases:
        rebuilt = ("generated",) if manifest.recipes else ()
        cases = find_cases(folder, note, skip=(*rebuilt, *VERDICT_FOLDERS))
        cases.sort(key=lambda case: not case.name.startswith("sample/"))
        listed = {recipe.name for recipe in manifest.recipes}
        if listed and (strays := sorted({path.stem for path in folder.glob("generated/*.in")} - listed)):
            note(f"{shown_path(folder / 'generated')}: problem.toml does not list {some(strays)}, so it is not judged")
    root = folder.parent.parent
    return Problem(
        folder.name,
        folder,
        (*cases, *generated_cases(folder, manifest)) if with_cases else (),
        "native",
        manifest.limits,
        manifest.comparison,
        (manifest.checker,) if manifest.checker else check_function(folder),
        manifest.interactor,
        tuple(as_solution(path, root) for path in scripts_named(root, folder.name)),
    )


def load_module(path: Path) -> ModuleType:
    """A generate.py or validate.py, loaded without leaving a __pycache__ among the tests."""
    import sys

    if not path.is_file():
        raise JudgeError(f"{shown_path(path)} is missing")
    name = re.sub(r"\W", "_", str(path))
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    try:
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise blame(path, error) from None
    return module


def blame(path: Path, error: BaseException) -> JudgeError:
    """An exception from a problem's own code, as one line that says where it arose."""
    import traceback

    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
    return JudgeError(f"{shown_path(path)}{f', line {lines[-1]}' if lines else ''}: {type(error).__name__}: {error}")
