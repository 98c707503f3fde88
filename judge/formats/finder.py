"""Turning what the user named into problems, each with the solutions to run on it."""

from __future__ import annotations

import os
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from judge.formats import FORMATS, NATIVE, ProblemFormat, format_of, owners, saved
from judge.formats.contest import packages_in
from judge.formats.folders import load_tests
from judge.formats.native import problem_set
from judge.formats.nearby import HELPERS, Neighbourhood, with_more_tests
from judge.formats.program_files import programs_in
from judge.model import JudgeError
from judge.model.problem import SAMPLES_ONLY, TESTS_MISSING, Problem
from judge.model.programs import Source
from judge.model.solutions import Solution
from judge.session import Session
from judge.text import shown_path, some, suggestion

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


def home_of(solution: Path) -> tuple[Path, ProblemFormat] | None:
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
    root, folders = problem_set.find_problem_set(), problem_set.contest_folders()
    if root and (root == Path.cwd() or not folders):
        folders += [root / "testdata" / name for name in problem_set.problem_names(root)]
    if root and not folders:
        raise JudgeError(f"{shown_path(root / 'testdata')} holds no problem; `judge new NAME` starts one")
    if not folders:
        missing = "no folder from here upward holds solutions/ and testdata/, as a clone does"
        raise JudgeError(f"{missing}; name a solution file or a package")
    return folders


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


def _problem_named(name: str) -> tuple[Path, ProblemFormat] | None:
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
    """A solution gets the same tests and rules here, however it is named."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def problems(self, targets: Sequence[str], tests: Path | None = None, *stand_ins: Solution) -> list[Problem]:
        """What `judge run TARGET ... --tests TESTS` judges. Stand-ins replace each problem's solutions."""
        given = self._given_tests(tests) if tests else None
        if not targets and given and (stand_ins or given.solutions):
            return [_with_solutions(given, stand_ins or given.solutions)]
        if not targets and stand_ins:
            source = stand_ins[0].source
            return [_with_solutions(self.problem_of(source.path / "-" if source.command else source.path), stand_ins)]
        found = []
        for target in targets or self._default_targets(given):
            found += self._target(target, given, stand_ins)
        return _merged(found if targets else _without_stubs(found))

    def problem_of_set(self, name: str) -> Problem:
        return NATIVE.load(_set_folder(name), self._session)

    def problem_of(self, solution: Path) -> Problem:
        """A solution's tests, limits and checker. There may be no tests."""
        solution = Path(os.path.normpath(solution))
        if home := home_of(solution):
            folder, known = home
            return self._with_own_tests(known.load(folder, self._session), solution)
        attempted = problem_set.attempted_by(solution)
        is_practice = bool(attempted) and solution.parent.name == "practice"
        problem = Neighbourhood(solution, self._session, shared=is_practice).problem()
        if attempted and (is_practice or (problem.bare and not problem.cases)):
            whole = with_more_tests(NATIVE.load(attempted, self._session), problem.cases)
            problem = whole.with_coverage(incomplete=whole.coverage.incomplete or problem.coverage.incomplete)
        return self._with_own_tests(problem, solution)

    def _with_own_tests(self, problem: Problem, solution: Path) -> Problem:
        """With those that the cph editor or a search keeps for this one solution."""
        if (solution.parent / ".cph").is_dir():
            from judge.formats import cph

            problem = cph.added_to(problem, solution, self._session)
        return with_more_tests(problem, saved.cases_of(solution))

    def _default_targets(self, given: Problem | None) -> list[str]:
        """The package in the working folder, or its one source file, or else the whole contest or set."""
        root, contest = problem_set.find_problem_set(), problem_set.contest_folders()
        is_our_own = contest or root == Path.cwd()
        if format_of(Path.cwd()) not in (None, NATIVE) or (not is_our_own and packages_in(Path.cwd())):
            return ["."]
        sources = [path for path in programs_in(Path()) if self._session.toolchain.language_of(path)]
        sources = [path for path in sources if path.stem not in HELPERS]
        if sources and not (root or contest):
            if len(sources) > 1:
                raise JudgeError(f"name the solution to judge: {some([path.name for path in sources])}")
            return [f"./{sources[0]}"]
        if given:
            raise JudgeError("name a solution file, a problem or -c COMMAND to judge against --tests")
        folders = set_folders(())
        names = {folder.name for folder in folders}
        for path in programs_in(root / "solutions") if root and not contest else ():
            if path.stem not in names:
                self._session.note(f"{shown_path(path)} is not judged: there is no testdata/{path.stem}/")
        # A source that has tests and no problem.toml belongs to the contest too.
        listed = set(map(owners.words, names))
        unlisted = [path.absolute() for path in sources if contest and owners.names_a_problem(path.stem)]
        unlisted = [path for path in unlisted if listed.isdisjoint(owners.names_of(path.stem))]
        unlisted = [path for path in unlisted if self.problem_of(path).cases]
        return [str(path.absolute()) for path in (*folders, *unlisted)]

    def _target(self, target: str, given: Problem | None, stand_ins: Sequence[Solution]) -> list[Problem]:
        path = Path(target)
        if not names_a_file(target) and (named := _problem_named(target)):
            return self._named_problem(*named, given, stand_ins)
        if path.is_dir() and (packages := packages_in(path)):
            return [problem for package in packages for problem in self._target(str(package), given, stand_ins)]
        if path.suffix.lower() in _ARCHIVES:
            problem = _on_given_tests(load_tests(path, self._session), given)
            return [_with_solutions(problem, stand_ins) if stand_ins else problem]
        # Only in a package, or with --tests, is a folder taken for a solution of several files.
        if not path.exists() or (path.is_dir() and not given and "submissions" not in path.absolute().parts):
            _refuse_unknown(target)
        if stand_ins:
            raise JudgeError(f"-c, --solution or --each takes the place of a solution file, so leave out {target}")
        solution = solution_file(path)
        problem = self._rules_of(solution.source.path, given) if given else self.problem_of(solution.source.path)
        return [_on_given_tests(_with_solutions(problem, [solution]), given)]

    def _named_problem(
        self, folder: Path, known: ProblemFormat, given: Problem | None, stand_ins: Sequence[Solution]
    ) -> list[Problem]:
        """Each of its solutions is judged as it is when its file is named."""
        problem = known.load(folder, self._session)
        solutions = _with_solutions(problem, stand_ins).solutions or problem.solutions
        if known is NATIVE and problem_set.in_contest(folder) and not given:
            script = problem_set.scripts_folder(folder) / f"{folder.name}.py"
            script = next(iter(problem_set.scripts_of(folder)), script)
            problem = Neighbourhood(script, self._session).problem()
        problem = problem._replace(solutions=solutions)
        is_class = any(solution.handed_in for solution in stand_ins)
        if given or is_class or not solutions or (known is not NATIVE and not stand_ins):
            return [_on_given_tests(problem, given)]
        return [self._with_own_tests(problem._replace(solutions=(one,)), one.source.path) for one in solutions]

    def _rules_of(self, solution: Path, given: Problem) -> Problem:
        """The problem whose limits and checker a solution keeps on the tests that --tests names."""
        if home := home_of(solution):
            return home[1].load(home[0], self._session)
        stated = Neighbourhood(solution, self._session).stated_problem() if given.bare else None
        return load_tests(stated, self._session) if stated else given

    def _given_tests(self, path: Path) -> Problem:
        """A part of a problem, such as PACKAGE/data/secret, keeps that problem's rules."""
        given = load_tests(path, self._session, finds=True)
        home = next(filter(format_of, given.folder.parents[:3]), None) if given.bare else None
        if home is None:
            return given
        problem = load_tests(home, self._session)
        own = {case.input: case for case in problem.cases}
        part = _on_given_tests(problem, given)
        tests = part.tests.with_each(lambda case: own.get(case.input, case)._replace(name=case.name))
        return part._replace(tests=tests)


def _without_stubs(problems: list[Problem]) -> list[Problem]:
    """In a contest, the problems that nobody has started are left out, unless that is all of them."""
    if not any(problem_set.in_contest(problem.folder) for problem in problems):
        return problems
    from judge.formats.native.stubs import is_stub

    def is_started(problem: Problem) -> bool:
        stubs = [is_stub(solution.source.path, problem.folder) for solution in problem.solutions]
        return not (stubs and all(stubs) and problem_set.in_contest(problem.folder))

    return list(filter(is_started, problems)) or problems


def _with_solutions(problem: Problem, solutions: Sequence[Solution]) -> Problem:
    return problem._replace(solutions=tuple(map(problem.adopt_solution, solutions)))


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
