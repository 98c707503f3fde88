"""Turning what the user named into problems, each with the solutions to run on it."""

from __future__ import annotations

import os
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from judge.formats import FORMATS, NATIVE, Format, format_of, saved
from judge.formats.folders import load_tests
from judge.formats.native import problem_set
from judge.formats.nearby import Neighbourhood
from judge.formats.program_files import programs_in
from judge.model import JudgeError
from judge.model.problem import SAMPLES_ONLY, TESTS_MISSING, Problem
from judge.model.programs import Source
from judge.model.solutions import Solution
from judge.session import Session
from judge.text import shown_path, suggestion

_ARCHIVES = (".zip", ".kpp")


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


def home_of(solution: Path) -> tuple[Path, Format] | None:
    """The problem that a solution belongs to by where it lies."""
    for known in FORMATS:
        if known is NATIVE and (folder := problem_set.folder_of(solution)):
            return folder, known
        for folder in solution.parents[: known.depth]:
            if known.detect(folder):
                return folder, known
    return None


def set_folders(names: Sequence[str]) -> list[Path]:
    """The folders of these problems of a set, named by themselves or by a solution. By default, all."""
    if names:
        return [_set_folder(name) for name in names]
    if contest := problem_set.contest_folders():
        return contest
    root = problem_set.find_problem_set()
    if root is None:
        raise JudgeError("no folder from here upward holds solutions/ and testdata/; name a solution file or a package")
    if not (names := problem_set.problem_names(root)):
        raise JudgeError(f"{shown_path(root / 'testdata')} holds no problem; `judge new NAME` starts one")
    return [root / "testdata" / name for name in names]


def _set_folder(name: str) -> Path:
    found = home_of(Path(name).absolute()) if names_a_file(name) else _problem_named(name)
    folder, known = found or _refuse_unknown(name)
    if known is not NATIVE:
        wanted = f"{NATIVE.title}, or a solution file"
        raise JudgeError(f"{shown_path(folder)} is {known.title}; this command takes {wanted}")
    return folder


def names_a_file(target: str) -> bool:
    """In a contest `a` is the problem, even beside an old binary of that name. `./a` is the binary."""
    path = Path(target)
    return path.is_file() and (bool(path.suffix) or not problem_set.contest_folder_named(target))


def _problem_named(name: str) -> tuple[Path, Format] | None:
    if folder := problem_set.folder_named(name):
        return folder, format_of(folder) or NATIVE
    known = format_of(Path(name))
    return (Path(name).resolve(), known) if known else None


def _refuse_unknown(name: str) -> NoReturn:
    if Path(name).exists():
        markers = " or ".join(sorted(known.marker for known in FORMATS))
        raise JudgeError(f"{name} is not a problem: it has no {markers}")
    root = problem_set.find_problem_set()
    known = [*(problem_set.problem_names(root) if root else []), *map(str, programs_in(Path(name).parent))]
    raise JudgeError(f"no problem or file named {name}{suggestion(name, known)}")


class Finder:
    def __init__(self, session: Session) -> None:
        self._session = session

    def problems(
        self, targets: Sequence[str], tests: Path | None = None, stand_in: Solution | None = None
    ) -> list[Problem]:
        """What `judge run TARGET ... --tests TESTS` judges. A stand-in replaces each problem's solutions."""
        given = load_tests(tests, self._session) if tests else None
        if targets:
            problems = [self._target(target, given, stand_in is not None) for target in targets]
        elif stand_in:
            source = stand_in.source
            problems = [given or self._with_tests(source.path / "-" if source.command else source.path)]
        elif given and not given.solutions:
            raise JudgeError("name a solution file, a problem or -c COMMAND to judge against --tests")
        elif given or format_of(Path.cwd()) not in (None, NATIVE):
            problems = [given or load_tests(Path.cwd(), self._session)]
        else:
            problems = self._whole_set()
        if stand_in:
            problems = [problem._replace(solutions=(problem.adopt_solution(stand_in),)) for problem in problems]
        return _merged(problems)

    def class_problem(self, targets: Sequence[str], tests: Path | None, solutions: Sequence[Solution]) -> Problem:
        """The one problem that a class's solutions are judged on."""
        if len(targets) > 1 or not (targets or tests):
            raise JudgeError("--each needs one problem: name it, or its tests with --tests")
        given = load_tests(tests, self._session) if tests else None
        problem = self._target(targets[0], given, has_stand_in=True) if targets else given
        assert problem is not None
        return problem._replace(solutions=tuple(map(problem.adopt_solution, solutions)))

    def problem_of_set(self, name: str) -> Problem:
        return NATIVE.load(_set_folder(name), self._session)

    def problem_of(self, solution: Path) -> Problem:
        """A solution's tests, limits and checker. Every command looks here. There may be no tests."""
        solution = Path(os.path.normpath(solution))
        if home := home_of(solution):
            folder, known = home
            problem = known.load(folder, self._session)
        else:
            problem = Neighbourhood(solution, self._session).problem()
        return self._with_own_tests(problem, solution)

    def _with_own_tests(self, problem: Problem, solution: Path) -> Problem:
        """With those that the cph editor or a search keeps for this one solution."""
        if (solution.parent / ".cph").is_dir():
            from judge.formats import cph

            problem = cph.added_to(problem, solution, self._session)
        if problem.scored:  # they would change its score
            self._note_saved_tests(solution)
            return problem
        found = tuple(map(problem.adopt_case, saved.cases_of(solution)))
        return problem._replace(tests=problem.tests._replace(members=problem.tests.members + found))

    def _note_saved_tests(self, solution: Path, judged: Path | None = None) -> None:
        for folder in dict.fromkeys(case.input.parent for case in saved.cases_of(solution)):
            if judged is None or not folder.resolve().is_relative_to(judged):
                self._session.note(f"--tests {shown_path(folder)} runs the tests that a search has saved")

    def _as_a_whole(self, problem: Problem) -> Problem:
        """A problem of a set or a contest is judged by its name as it is by its solution's."""
        paths = [solution.source.path for solution in problem.solutions]
        if not paths or not (paths[0].parent / ".cph").is_dir():
            return problem
        if len(paths) == 1:
            return self._with_own_tests(problem, paths[0])
        self._session.note(f"{problem.name} has several solutions; name one to run its tests in .cph as well")
        return problem

    def _with_tests(self, solution: Path) -> Problem:
        problem = self.problem_of(solution)
        if problem.bare and not problem.cases and not problem.coverage.incomplete:
            where = shown_path(solution.parent)
            raise JudgeError(f"no tests in {where}/ or its test/ or tests/ folder; name them with --tests")
        return problem

    def _target(self, target: str, given: Problem | None, has_stand_in: bool) -> Problem:
        path = Path(target)
        if not names_a_file(target) and (named := _problem_named(target)):
            folder, known = named
            problem = known.load(folder, self._session)
            own_solutions = known is NATIVE and not (given or has_stand_in)
            return self._as_a_whole(problem) if own_solutions else _on_given_tests(problem, given)
        if path.suffix.lower() in _ARCHIVES:
            return _on_given_tests(load_tests(path, self._session), given)
        # Only in a package, or with --tests, is a folder taken for a solution of several files.
        if not path.exists() or (path.is_dir() and not given and "submissions" not in path.absolute().parts):
            _refuse_unknown(target)
        if has_stand_in:
            raise JudgeError(f"-c, --solution or --each takes the place of a solution file, so leave out {target}")
        solution = solution_file(path)
        if given and not home_of(path.absolute()):
            self._note_saved_tests(Path(os.path.abspath(path)), given.folder)
            self._note_rules_above(given)
            return given._replace(solutions=(given.adopt_solution(solution),))
        problem = self._with_tests(path.absolute())
        return _on_given_tests(problem._replace(solutions=(problem.adopt_solution(solution),)), given)

    def _note_rules_above(self, given: Problem) -> None:
        """For --tests PACKAGE/data/secret and the like."""
        home = next(filter(format_of, given.folder.parents[:3]), None) if given.bare else None
        if home:
            where = shown_path(home)
            self._session.note(f"the limits and the checker of {where} are not used here; --tests {where} uses them")

    def _whole_set(self) -> list[Problem]:
        folders = set_folders(())
        names = {folder.name for folder in folders}
        for path in programs_in(folders[0].parent.parent / "solutions"):
            if path.stem not in names:
                self._session.note(f"{shown_path(path)} is not judged: there is no testdata/{path.stem}/")
        for path in programs_in(problem_set.scripts_folder(folders[0])) if problem_set.contest_folders() else ():
            if path.stem not in names and (tests := folders[0].with_name(path.stem)).is_dir():
                self._session.note(
                    f"{shown_path(path)} is judged only if named: {shown_path(tests)} has no problem.toml"
                )
        return [self._as_a_whole(NATIVE.load(folder, self._session)) for folder in folders]


def _on_given_tests(problem: Problem, given: Problem | None) -> Problem:
    """A problem's solutions on the tests that --tests names, if it names any.

    Tests that have rules of their own are judged by those. Bare tests are judged by the problem's limits,
    and by its checker unless they bring one.
    """
    if given is None:
        return problem
    if given.folder == problem.folder:
        return problem
    solutions = tuple(map(_without_rules_for_named_cases, problem.solutions))
    if not given.bare:
        return given._replace(solutions=tuple(map(given.adopt_solution, solutions)))
    return (
        problem._replace(folder=given.folder, tests=given.tests.with_each(problem.adopt_case), solutions=solutions)
        .with_judging(checkers=given.judging.checkers or problem.judging.checkers)
        .with_coverage(
            incomplete=given.coverage.incomplete,
            caveats=tuple(caveat for caveat in problem.coverage.caveats if caveat not in (SAMPLES_ONLY, TESTS_MISSING)),
        )
    )


def _without_rules_for_named_cases(solution: Solution) -> Solution:
    """Among other tests those names mean nothing. The rules for all cases still hold."""
    if solution.expected is None:
        return solution
    rules = tuple(rule for rule in solution.expected.rules if rule.cases is None)
    return solution._replace(expected=solution.expected._replace(rules=rules, scores=()))


def _merged(problems: list[Problem]) -> list[Problem]:
    """Several solutions named for the same tests, under the same rules, become one problem."""
    merged: dict[tuple[object, ...], Problem] = {}
    for problem in problems:
        # cph numbers each solution's tests from 1, so their names tell nothing.
        cases = (case.input if case.name.startswith("cph/") else case.name for case in problem.cases)
        key = (problem.name, problem.folder, problem.limits, *cases)
        first = merged.setdefault(key, problem)
        new = tuple(solution for solution in problem.solutions if solution not in first.solutions)
        merged[key] = first._replace(solutions=first.solutions + new)
    return list(merged.values())
