"""The tests of a lone solution file, by the rule of docs/finding-tests.md."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from judge.formats import format_of, naming, owners, saved
from judge.formats.flat import ARCHIVES, Contents, read_folder
from judge.formats.folders import bare_problem, load_contents, load_tests
from judge.formats.program_files import check_function, defines_check
from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.session import Session
from judge.text import shown_path, some

FOLDERS = ("test", "tests", "samples", "sample", "testcases", "data", "cases", "examples", "secret", "hidden", "full")
HELPERS = ("brute", "slow", "naive", "gen", "generate", "check", "checker", "interactor", "validate")
_LEVELS_SEARCHED, _MOST_ENTRIES = 2, 100  # in folders of other names, since a solution may lie in a home folder
_USUAL_OUTPUTS = ("output.txt", "out.txt")  # where editors send what a program prints
_FOUND_BY_A_SEARCH = re.compile(r"(stress|shrunk|slow\w*)-\d+")


class Neighbourhood:
    """The folder of one solution."""

    def __init__(self, solution: Path, session: Session, *, shared: bool = False) -> None:
        """With `shared`, it is known to hold solutions of several problems."""
        self._solution, self._beside, self._session = solution, solution.parent, session
        self._entries = sorted(name for name in os.listdir(self._beside) if not name.startswith((".", "__")))
        self._programs = self._programs_among(self._entries)
        self._folders = self._named(FOLDERS)
        self._own_folders = {folder: own for folder in self._folders if (own := self._own_subfolder(folder))}
        self._skipped = {folder: self._other_problems_in(folder) for folder in self._folders}
        self._shared = shared or self._has_tests_of_other_problems()

    def stated_problem(self) -> Path | None:
        """The folder whose problem.toml, or the like, gives this solution its rules."""
        return next(filter(format_of, [*self._own_folders.values(), *self._folders]), None)

    def folder_for_rules(self) -> Path:
        """Where they are, or else a folder that is this problem's alone."""
        own = next(iter(self._own_folders.values()), self._beside / "test" / self._solution.stem)
        return self.stated_problem() or own

    def problem(self) -> Problem:
        """It may have no tests."""
        places = {path: load_tests(path, self._session) for path in self._own_folders.values()}
        mixed = {}  # these may hold other problems' tests too
        for path in self._folders:
            if format_of(path):
                places[path] = load_tests(path, self._session)
            else:
                own_name = [self._own_folders[path].name] if path in self._own_folders else []
                mixed[path] = read_folder(path.resolve(), skip=(*own_name, *self._skipped[path]))
        mixed[self._beside] = self._pairs_beside()
        for path in self._named([saved.FOLDER]):
            mixed[path] = _kept_by_hand(read_folder(path.resolve()))
        unknown = dict(self._other_folders(self._beside, _LEVELS_SEARCHED))

        foreign, doubtful = self._share(mixed, unknown)
        for path, contents in (mixed | unknown).items():
            own = contents.without(foreign | doubtful)
            if own.cases or own.broken:
                places[path] = self._load(own)
        for path in self._named([f"{name}.zip" for name in FOLDERS]):
            places[path] = load_tests(path, self._session)

        doubtful.update(self._named([name + end for name in FOLDERS for end in ARCHIVES if end != ".zip"]))

        problem = self._joined(places)
        if doubtful:
            names = some(sorted(map(shown_path, doubtful)))
            problem = _incomplete(problem, f"cannot tell whether {self._solution.name} is to pass {names}")
        if not problem.judging.checkers and problem.bare and not (foreign or self._shared):
            problem = self._with_checker_nearby(problem)
        return problem._replace(name=self._beside.name or problem.name) if problem.bare else problem

    def _named(self, names: Sequence[str]) -> list[Path]:
        """The folders and zips that have these names, in any letter case."""
        paths = [self._beside / entry for name in names for entry in self._entries if entry.lower() == name]
        for path in paths:
            if not path.exists():
                raise JudgeError(f"{shown_path(path)} is a link to {os.readlink(path)}, which is not there")
        return [path for path in paths if path.is_dir() or path.suffix]

    def _programs_among(self, names: Sequence[str]) -> list[str]:
        return [path.stem for path in map(Path, names) if self._session.toolchain.language_of(path)]

    def _own_subfolder(self, folder: Path) -> Path | None:
        """test/1/ is a test's folder and not a problem's, unless there is a 2.py for test/2/."""
        subfolders = {owners.words(name): name for name in _subfolders(folder)}
        for name in owners.names_of(self._solution.stem):
            if name in subfolders:
                numbered = {other for other in subfolders.values() if other.isdecimal() and len(other) < 3}
                if subfolders[name] in numbered and numbered - set(self._programs):
                    raise JudgeError(
                        f"cannot tell whether the numbered folders in {shown_path(folder)} are problems or tests; "
                        f"name the tests of {self._solution.name} with --tests"
                    )
                return folder / subfolders[name]
        return None

    def _other_problems_in(self, folder: Path) -> list[str]:
        """The subfolders that have rules of their own and a program, or that lie beside this problem's."""
        own = self._own_folders.get(folder)
        programs = {name for stem in self._programs for name in owners.names_of(stem)}

        def is_a_problem(name: str) -> bool:
            has_a_program, has_rules = owners.words(name) in programs, bool(format_of(folder / name))
            if own is None:
                return has_a_program and has_rules
            is_named_like_ours = owners.is_only_a_label(name) and owners.is_only_a_label(own.name)
            return folder / name != own and (has_a_program or has_rules or is_named_like_ours)

        return list(filter(is_a_problem, _subfolders(folder)))

    def _has_tests_of_other_problems(self) -> bool:
        """For a brute.py or the like, one problem's folder shows nothing, since that may be its own problem."""
        skipped = (folder / name for folder, names in self._skipped.items() for name in names)
        with_tests = (path for path in skipped if owners.names_a_problem(path.name) and read_folder(path).cases)
        needed = 1 if self._own_folders or owners.names_a_problem(self._solution.stem) else 2
        return len(list(islice(with_tests, needed))) == needed

    def _pairs_beside(self) -> Contents:
        """Run by hand, a solution that writes gates.out leaves an answer that it is sure to match."""
        contents = read_folder(self._beside.resolve(), recursive=False)
        if not contents.cases:
            return contents
        source = self._solution.read_text("latin-1") if self._solution.is_file() else ""
        quoted = set(re.findall(r"""(?<=["'`])(?:\./)?([\w. -]+)(?=["'`])""", source))

        def is_own_output(case: Case) -> bool:
            answer = case.answer
            named = answer.name in quoted or {answer.stem, answer.suffix} <= quoted
            return answer.parent == contents.folder and (named or answer.name.lower() in _USUAL_OUTPUTS)

        outputs = [case for case in contents.cases if is_own_output(case)]
        for case in outputs:
            self._session.note(
                f"{case.answer.name} is no answer, since {self._solution.name} may have written it as its own output; "
                "`--tests .` takes it for one"
            )
        return contents.without({case.input for case in outputs})

    def _other_folders(self, parent: Path, levels: int) -> Iterator[tuple[Path, Contents]]:
        """Those of any other name that hold answered tests, and no solution of their own."""
        known = {*FOLDERS, saved.FOLDER, *naming.PAIRED_FOLDERS} if parent == self._beside else naming.PAIRED_FOLDERS
        for name in _subfolders(parent):
            path = parent / name
            if name.lower() in known or not os.access(path, os.R_OK | os.X_OK) or format_of(path):
                continue
            entries = os.listdir(path)
            if set(self._programs_among(entries)) - set(HELPERS):
                continue
            contents = _kept_by_hand(read_folder(path.resolve(), recursive=False))
            if any(case.answered for case in contents.cases):
                yield path, contents
            elif levels > 1 and len(entries) <= _MOST_ENTRIES:
                yield from self._other_folders(path, levels - 1)

    def _share(self, mixed: dict[Path, Contents], unknown: dict[Path, Contents]) -> tuple[set[Path], set[Path]]:
        """The inputs that are other problems', and those of which the rule cannot tell."""
        inputs: list[tuple[str, Path]] = []
        unplaced = set()  # these are the solution's only if they are named for it
        for path, contents in (mixed | unknown).items():
            start = f"{os.path.relpath(path, self._beside)}/" if path in unknown else ""
            found = [(start + case.name, case.input) for case in contents.cases]
            found += [(start + name, contents.folder / name) for name in contents.broken]
            inputs += found
            if path in unknown:
                unplaced.update(found)
            elif found and path in self._own_folders and read_folder(self._own_folders[path]).cases:
                unplaced.update(one for one in found if "/" in one[0] and owners.names_a_problem(one[0]))
        share = owners.Share(set(), set())
        if inputs and self._solution.suffix:  # a command has no name
            names = {name for name, _ in inputs}
            share = owners.share_of(self._solution.stem, names, self._programs, shared=self._shared)
        foreign = {path for name, path in inputs if name in share.foreign}
        doubtful = {path for name, path in inputs if name in share.doubtful}
        doubtful |= {path for name, path in unplaced if not owners.is_named_for(name, self._solution.stem)}
        return foreign, doubtful - foreign

    def _load(self, contents: Contents) -> Problem:
        if contents.folder == self._beside.resolve():
            return bare_problem(contents)
        return load_contents(contents, self._session)

    def _joined(self, places: dict[Path, Problem]) -> Problem:
        """All their tests, under the rules of the one place that has any."""
        if not places:
            return Problem(self._solution.stem, self._beside, bare=True)
        ruled = [path for path, found in places.items() if not found.bare or found.judging.checkers]
        if len(ruled) > 1:
            names = some([shown_path(path) for path in ruled])
            raise JudgeError(f"each of {names} has rules of its own; name one folder with --tests")
        first = (ruled or list(places))[0]
        problem = places[first]
        known = {case.input for case in problem.cases}
        for path, found in places.items():
            if path == first:
                continue
            start = os.path.relpath(path, self._beside)
            cases = [case._replace(name=f"{start}/{case.name}") for case in found.cases if case.input not in known]
            known.update(case.input for case in cases)
            problem = with_more_tests(problem, cases)
            if found.coverage.incomplete:
                problem = problem.with_coverage(incomplete=found.coverage.incomplete)
        return problem

    def _with_checker_nearby(self, problem: Problem) -> Problem:
        for folder in (*self._folders, self._beside):
            if defines_check(folder / "check.py"):
                return problem.with_judging(checkers=check_function(folder))
        return problem


def with_more_tests(problem: Problem, cases: Sequence[Case]) -> Problem:
    if cases and problem.scored:
        names = some([case.name for case in cases])
        return _incomplete(problem, f"{names} cannot be judged with {problem.name}, whose score they would change")
    added = tuple(map(problem.adopt_case, cases))
    return problem._replace(tests=problem.tests._replace(members=problem.tests.members + added))


def _incomplete(problem: Problem, reason: str) -> Problem:
    advice = "--tests runs a whole folder, and test/NAME/ keeps each problem's tests apart"
    return problem.with_coverage(incomplete=problem.coverage.incomplete or f"{reason}; {advice}")


def _subfolders(folder: Path) -> list[str]:
    return sorted(
        entry.name for entry in os.scandir(folder) if entry.is_dir() and not entry.name.startswith((".", "__"))
    )


def _kept_by_hand(contents: Contents) -> Contents:
    """What a search has saved is a test only for the solution that its mark names."""
    found = (case for case in contents.cases if saved.is_marked(case) or _FOUND_BY_A_SEARCH.fullmatch(case.name))
    return contents.without({case.input for case in found})
