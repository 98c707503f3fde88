"""Turning what the user named into problems, each with the solutions to run on it."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Sequence
from pathlib import Path

from judge.layouts.flat import find_cases
from judge.layouts.native import check_function, find_problem_set, load_native, problem_names, programs_in
from judge.model import JudgeError, Problem, Solution, Source
from judge.text import shown_path, suggestion

_TEST_FOLDERS = ("test", "tests", "samples", "sample", "testcases", "data")


def is_package(path: Path) -> bool:
    return (path / "problem.yaml").is_file()


def problem_set() -> Path:
    root = find_problem_set(Path.cwd())
    if root is None:
        raise JudgeError("no folder from here upward holds solutions/ and testdata/; name a solution file or a package")
    return root


def native_folders(names: Sequence[str]) -> list[Path]:
    """The folders of these problems, or of every problem in the set."""
    if not names:
        root = problem_set()
        if not (names := problem_names(root)):
            raise JudgeError(f"{shown_path(root / 'testdata')} holds no problem; `judge new NAME` starts one")
    return [_native_folder(name) or _unknown(name) for name in names]


def _native_folder(name: str) -> Path | None:
    root = find_problem_set(Path.cwd())
    if root and name in problem_names(root):
        return root / "testdata" / name
    path = Path(name).resolve()
    in_set = path.is_dir() and path.parent.name == "testdata"
    return path if in_set or (path / "problem.toml").is_file() else None


def _unknown(name: str) -> Path:
    root = find_problem_set(Path.cwd())
    if Path(name).exists():
        raise JudgeError(f"{name} is not a problem: it has no problem.toml or problem.yaml")
    known = [*(problem_names(root) if root else []), *(str(path) for path in programs_in(Path(name).parent))]
    raise JudgeError(f"no problem or file named {name}{suggestion(name, known)}")


def home_of(solution: Path) -> Path | None:
    """The native problem that a solution file belongs to by where it lies."""
    beside = solution.parent
    if beside.name == "solutions" and (beside.parent / "testdata" / solution.stem).is_dir():
        return beside.parent / "testdata" / solution.stem
    for folder in solution.parents[:2]:
        in_set = folder.parent.name == "testdata" and (folder.parent.parent / "solutions").is_dir()
        if in_set or (folder / "problem.toml").is_file():
            return folder
    return None


def solution_file(path: Path) -> Solution:
    if not path.exists():
        raise JudgeError(f"{path}: no such file{suggestion(str(path), map(str, programs_in(path.parent)))}")
    return Solution(shown_path(path), Source(path.absolute()))


def solution_command(command: str) -> Solution:
    try:
        words = tuple(shlex.split(command))
    except ValueError as error:
        raise JudgeError(f"-c: {error}") from None
    if not words:
        raise JudgeError("-c: the command is empty")
    return Solution(command, Source(Path.cwd(), words))


class Finder:
    def __init__(self, note: Callable[[str], None], new_path: Callable[[], Path]) -> None:
        self._note, self._new_path = note, new_path

    def problems(
        self, targets: Sequence[str], tests: Path | None = None, stand_in: Solution | None = None
    ) -> list[Problem]:
        given = self.tests_at(tests) if tests else None
        if targets:
            problems = [self._target(target, given, stand_in is not None) for target in targets]
        elif stand_in:
            source = stand_in.source
            problems = [given or self._tests_for(source.path / "-" if source.command else source.path)]
        elif given and not given.solutions:
            raise JudgeError("name a solution file, a problem or -c COMMAND to judge against --tests")
        elif given or is_package(Path.cwd()):
            problems = [given or self.tests_at(Path.cwd())]
        else:
            problems = [load_native(folder, self._note) for folder in native_folders(())]
            self._note_strays({problem.name for problem in problems})
        if stand_in:
            problems = [problem._replace(solutions=(stand_in,)) for problem in problems]
        return _merged(problems)

    def tests_at(self, path: Path) -> Problem:
        if not path.exists():
            raise JudgeError(f"--tests: no folder or zip named {path}")
        folder = path.resolve()
        name = folder.name
        if not path.is_dir():
            from judge.layouts.archive import unpack

            folder, name = unpack(path, self._new_path()), path.stem
        if is_package(folder):
            from judge.layouts.kattis import load_kattis

            return load_kattis(folder, self._note)._replace(name=name)
        if (folder / "problem.toml").is_file():
            return load_native(folder, self._note)._replace(name=name)
        return Problem(name, folder, tuple(find_cases(folder, self._note)), checkers=check_function(folder))

    def _target(self, target: str, given: Problem | None, has_stand_in: bool) -> Problem:
        path = Path(target)
        if not path.is_file() and (folder := _native_folder(target)):
            problem = load_native(folder, self._note, with_cases=given is None)
            if given is None:
                return problem
            if given.layout != "flat":
                return given._replace(solutions=problem.solutions)
            return _with_outside_tests(problem, given)
        if is_package(path) or path.suffix in (".zip", ".kpp"):
            package = self.tests_at(path)
            return given._replace(solutions=package.solutions) if given else package
        if not path.exists() or (path.is_dir() and not given and "submissions" not in path.absolute().parts):
            _unknown(target)
        if has_stand_in:
            raise JudgeError(f"-c or --solution takes the place of a solution file, so leave out {target}")
        problem = given or self._tests_for(path.absolute())
        if given and given.layout == "flat" and (home := home_of(path.absolute())):
            problem = _with_outside_tests(load_native(home, self._note, with_cases=False), given)
        return problem._replace(solutions=(solution_file(path),))

    def _tests_for(self, solution: Path) -> Problem:
        beside = solution.parent
        for parent in solution.parents[:3]:
            if is_package(parent):
                return self.tests_at(parent)
        if home := home_of(solution):
            return load_native(home, self._note)
        folders = [beside / name / solution.stem for name in _TEST_FOLDERS] + [beside / name for name in _TEST_FOLDERS]
        for path in (*filter(Path.is_dir, folders), *filter(Path.is_file, [beside / "tests.zip"])):
            if (problem := self.tests_at(path)).cases:
                return problem._replace(name=beside.name or problem.name)
        if cases := find_cases(beside, self._note, recursive=False):
            return Problem(beside.name, beside, tuple(cases))
        raise JudgeError(f"no tests in {shown_path(beside)}/ or its test/ or tests/ folder; name them with --tests")

    def _note_strays(self, problems: set[str]) -> None:
        for path in programs_in(problem_set() / "solutions"):
            if path.stem not in problems:
                self._note(f"{shown_path(path)} is not judged: there is no testdata/{path.stem}/")


def _with_outside_tests(problem: Problem, tests: Problem) -> Problem:
    """A native problem keeps its limits and its checker on tests from elsewhere."""
    return problem._replace(cases=tests.cases, layout="flat", folder=tests.folder)


def _merged(problems: list[Problem]) -> list[Problem]:
    """Several solutions named for the same tests become one problem."""
    merged: dict[tuple[str, Path], Problem] = {}
    for problem in problems:
        first = merged.setdefault((problem.name, problem.folder), problem)
        new = tuple(solution for solution in problem.solutions if solution not in first.solutions)
        merged[problem.name, problem.folder] = first._replace(solutions=first.solutions + new)
    return list(merged.values())
