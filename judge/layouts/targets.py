"""Turning what the user named into problems, each with the solutions to run on it."""

from __future__ import annotations

import shlex
from collections.abc import Callable, Sequence
from pathlib import Path

from judge.layouts import nearby
from judge.layouts.flat import find_cases
from judge.layouts.native import check_function, find_problem_set, load_native, problem_names, programs_in
from judge.model import JudgeError, Problem, Solution, Source
from judge.text import shown_path, some, suggestion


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
    homes = (home_of(Path(name).absolute()) if Path(name).is_file() else None for name in names)
    return [home or _native_folder(name) or _unknown(name) for name, home in zip(names, homes)]


def _native_folder(name: str) -> Path | None:
    root = find_problem_set(Path.cwd())
    if root and name in problem_names(root):
        return root / "testdata" / name
    path = Path(name).resolve()
    in_set = path.is_dir() and path.parent.name == "testdata"
    return path if in_set or (path / "problem.toml").is_file() else None


def _unknown(name: str) -> Path:
    root = find_problem_set(Path.cwd())
    if is_package(Path(name)):
        raise JudgeError(f"{name} is a Kattis package; this command takes a problem of a set, or a solution file")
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
        self._blank: Path | None = None

    def allow_missing_answers(self) -> None:
        """For an interactor, which may need only the inputs."""
        self._blank = self._new_path()
        self._blank.touch()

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
        cases = find_cases(folder, self._note, blank=self._blank)
        return Problem(name, folder, tuple(cases), checkers=check_function(folder))

    def rules_for(self, solution: Path) -> Problem:
        """The limits, comparison and checker under which `problems` would judge a solution, with or without tests."""
        if package := _package_around(solution):
            return self.tests_at(package)
        if home := home_of(solution):
            return load_native(home, self._note, with_cases=False)
        places = nearby.places_for(solution)
        used = next((place for place in places if nearby.holds_tests(place, solution)), None)
        if used and used != solution.parent:
            return self.tests_at(used)._replace(name=solution.stem, layout="flat")
        checkers = (nearby.checkers_at(place, solution) for place in ([used] if used else places))
        return Problem(solution.stem, solution.parent, (), checkers=next(filter(None, checkers), ()))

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
        if package := _package_around(solution):
            return self.tests_at(package)
        if home := home_of(solution):
            return load_native(home, self._note)
        beside, places = solution.parent, nearby.places_for(solution)
        for number, place in enumerate(places, 1):
            if place == beside:
                cases = tuple(find_cases(beside, self._note, recursive=False, blank=self._blank))
                problem = Problem(beside.name, beside, cases, checkers=nearby.checkers_at(beside, solution))
            else:
                problem = self.tests_at(place)
            if problem.cases:
                later = (other for other in places[number:] if other == beside or other != place.parent)
                if unused := [shown_path(other) for other in later if nearby.holds_tests(other, solution)]:
                    self._note(f"using the tests in {shown_path(place)}; --tests can name those in {some(unused)}")
                return self._own_cases(problem, solution)._replace(name=beside.name or problem.name)
        raise JudgeError(f"no tests in {shown_path(beside)}/ or its test/ or tests/ folder; name them with --tests")

    def _own_cases(self, problem: Problem, solution: Path) -> Problem:
        foreign = nearby.of_other_problems(problem.cases, solution) if problem.layout == "flat" else set()
        if foreign:
            self._note(f"{solution.name} skips {some(sorted(foreign))}, named for other problems; --tests runs all")
        return problem._replace(cases=tuple(case for case in problem.cases if case.name not in foreign))

    def _note_strays(self, problems: set[str]) -> None:
        for path in programs_in(problem_set() / "solutions"):
            if path.stem not in problems:
                self._note(f"{shown_path(path)} is not judged: there is no testdata/{path.stem}/")


def _package_around(solution: Path) -> Path | None:
    return next(filter(is_package, solution.parents[:3]), None)


def _with_outside_tests(problem: Problem, tests: Problem) -> Problem:
    """A native problem keeps its limits on tests from elsewhere, and its checker unless they bring one."""
    checkers = tests.checkers or problem.checkers
    return problem._replace(cases=tests.cases, layout="flat", folder=tests.folder, checkers=checkers)


def _merged(problems: list[Problem]) -> list[Problem]:
    """Several solutions named for the same tests become one problem."""
    merged: dict[tuple[object, ...], Problem] = {}
    for problem in problems:
        key = (problem.name, problem.folder, *(case.name for case in problem.cases))
        first = merged.setdefault(key, problem)
        new = tuple(solution for solution in problem.solutions if solution not in first.solutions)
        merged[key] = first._replace(solutions=first.solutions + new)
    return list(merged.values())
