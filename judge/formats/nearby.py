"""The tests of a lone solution file: where they may lie, in the order of docs/finding-tests.md."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.formats import format_of, owners, saved
from judge.formats.flat import Contents, read_folder
from judge.formats.folders import bare_problem, load_contents, load_tests
from judge.formats.other_tools import note_unread_rules
from judge.formats.program_files import check_function, defines_check
from judge.model import JudgeError
from judge.model.judging import Judging
from judge.model.problem import Problem
from judge.model.programs import Checker
from judge.session import Session
from judge.text import shown_path, some

_SECRET = "secret"
_FOLDERS = ("test", "tests", "samples", "sample", "testcases", "data", "cases", "examples", _SECRET)
_ZIPS = ("tests.zip", "test.zip")
_USUAL_OUTPUTS = ("output.txt", "out.txt")  # where editors send what a program prints


class _Found(NamedTuple):
    """A folder or a zip that holds tests for the solution."""

    path: Path
    contents: Contents | None = None  # None for a zip, or a folder in some format
    skipped: Sequence[str] = ()  # its cases that are other problems'
    borrowed: bool = False


class Neighbourhood:
    """The folder of one solution."""

    def __init__(self, solution: Path, session: Session) -> None:
        self._solution, self._beside, self._session = solution, solution.parent, session
        self._entries = sorted(os.listdir(self._beside))
        files = (self._beside / name for name in self._entries if not name.startswith("."))
        self._programs = [path for path in files if session.toolchain.language_of(path)]
        self._skipped: list[str] = []
        self._skipped_secrets: list[str] = []
        self._own_outputs: list[str] = []

    def problem(self) -> Problem:
        """It may have no tests."""
        note_unread_rules(self._beside, self._entries, self._session)
        found = sorted(self._places_with_tests(), key=lambda place: place.borrowed)
        self._note_own_output(found[0] if found else None)
        if not found:
            self._note_skipped(self._skipped)
            return Problem(self._solution.stem, self._beside, bare=True, judging=Judging(checkers=self._any_checker()))
        used, *later = found
        self._note_skipped([*{*used.skipped, *self._skipped_secrets}])
        if used.borrowed:
            self._session.note(f"no test is named for {self._solution.name}, so it gets those of another program")
        problem, judged = self._load(used), [used.path]
        secrets = [place for place in found if self._is_secret(place.path) and place.borrowed == used.borrowed]
        if secrets and problem.bare and used not in secrets:
            problem = self._with_secret_tests(problem, secrets[0])
            judged.append(secrets[0].path)
        unused = [place.path for place in later if all(self._has_more(place, path) for path in judged)]
        if not secrets and not self._skipped_secrets:  # its tests may have names that are not known
            unused += filter(Path.is_dir, self._named(_SECRET))
        if unused:
            problem = self._saying_what_is_left(problem, used.path, list(map(shown_path, unused)))
        return problem._replace(name=self._beside.name or problem.name)

    def _saying_what_is_left(self, problem: Problem, used: Path, unused: Sequence[str]) -> Problem:
        self._session.note(f"using the tests in {shown_path(used)}; --tests can name those in {some(unused)}")
        folders = ["this folder" if name == "." else name for name in unused]
        return problem.with_coverage(caveats=(*problem.coverage.caveats, f"not judged: the tests in {some(folders)}"))

    def _is_secret(self, path: Path) -> bool:
        return path != self._beside and path.relative_to(self._beside).parts[0].lower() == _SECRET

    def _with_secret_tests(self, problem: Problem, place: _Found) -> Problem:
        """That name means the rest of a problem's tests. Any other folder may hold another problem's."""
        secret = self._load(place)
        if not secret.bare or secret.judging.checkers:
            raise JudgeError(f"{shown_path(place.path)} has rules of its own; name one folder with --tests")
        added = tuple(case._replace(name=f"{_SECRET}/{case.name}") for case in secret.cases)
        tests = problem.tests._replace(members=problem.tests.members + added)
        return problem._replace(tests=tests).with_coverage(
            incomplete=problem.coverage.incomplete or secret.coverage.incomplete
        )

    def _named(self, *names: str) -> list[Path]:
        """The entries that have these names, in any letter case."""
        return [self._beside / entry for name in names for entry in self._entries if entry.lower() == name]

    def _candidates(self) -> list[Path]:
        """The solution's own folder stands for the pairs beside it."""
        folders = [path for path in self._named(*_FOLDERS) if path.is_dir() or path.is_symlink()]
        own = [inner for name in owners.names_of(self._solution) for inner in self._subfolders_named(name, folders)]
        edge = filter(Path.is_dir, self._named(saved.FOLDER))
        return [*own, *folders, *self._named(*_ZIPS), self._beside, *edge]

    def _subfolders_named(self, name: owners.Name, folders: Sequence[Path]) -> Iterator[Path]:
        for folder in filter(Path.is_dir, folders):
            inner = {entry.name: owners.words(entry.name) for entry in os.scandir(folder) if entry.is_dir()}
            for entry in sorted(entry for entry, its_name in inner.items() if its_name == name):
                numbered = [other for other in inner if other.isdecimal()]
                problems_are_numbered = sum(program.stem.isdecimal() for program in self._programs) > 1
                if entry in numbered and len(entry) < 3 and len(numbered) > 1 and not problems_are_numbered:
                    raise JudgeError(
                        f"cannot tell whether the numbered folders in {shown_path(folder)} are problems or tests; "
                        f"name the tests of {self._solution.name} with --tests"
                    )
                yield folder / entry

    def _places_with_tests(self) -> Iterator[_Found]:
        for path in self._candidates():
            if not path.exists():
                raise JudgeError(f"{shown_path(path)} is a link to {os.readlink(path)}, which is not there")
            if path.is_file() or (path != self._beside and format_of(path)):
                yield _Found(path)
                continue
            contents = read_folder(path.resolve(), recursive=path != self._beside)
            if path.name.lower() == saved.FOLDER and path != self._beside:
                contents = contents._replace(cases=[case for case in contents.cases if not saved.is_marked(case)])
            if path == self._beside:
                contents = self._without_own_output(contents)
            place = self._own_part(path, contents)
            self._skipped += place.skipped
            self._skipped_secrets += place.skipped if self._is_secret(path) else ()
            if place.contents and (place.contents.cases or place.contents.broken):
                yield place

    def _without_own_output(self, contents: Contents) -> Contents:
        """Run by hand, a solution that writes gates.out leaves an answer that it is sure to match."""
        if not contents.cases or not self._solution.is_file():
            return contents
        quoted = set(re.findall(r"""(?<=["'`])(?:\./)?([\w. -]+)(?=["'`])""", self._solution.read_text("latin-1")))
        cases = []
        for case in contents.cases:
            answer = case.answer
            named = answer.name in quoted or {answer.stem, answer.suffix} <= quoted
            if named and answer.parent == contents.folder:
                self._own_outputs.append(answer.name)
            else:
                cases.append(case)
        return contents._replace(cases=cases)

    def _note_own_output(self, used: _Found | None) -> None:
        if self._own_outputs and (used is None or used.path == self._beside):
            self._session.note(
                f"{self._solution.name} names {some(self._own_outputs)}, so that may be its own output and is "
                "taken for no answer; if it is one, name this folder with --tests"
            )
        for case in used.contents.cases if used and used.contents and used.path == self._beside else ():
            if case.answered and case.answer.name.lower() in _USUAL_OUTPUTS:
                self._session.note(f"warning: {case.answer.name} is the answer here; is it the program's own output?")

    def _own_part(self, path: Path, contents: Contents) -> _Found:
        in_own_folder = path != self._beside and path.parent != self._beside
        if in_own_folder or not self._solution.exists():  # a command has no name
            return _Found(path, contents)
        names = [case.name for case in contents.cases]
        share = owners.share_of(self._solution, [*names, *contents.broken], self._programs)
        foreign_folders = {name.partition("/")[0] for name in share.foreign if "/" in name}
        foreign_folders -= {name.partition("/")[0] for name in names if name not in share.foreign}
        own = contents.only(lambda name: name not in share.foreign and name.partition("/")[0] not in foreign_folders)
        return _Found(path, own, [name for name in names if name in share.foreign], share.borrowed)

    def _has_more(self, place: _Found, used: Path) -> bool:
        """Whether it holds a test that is left out by using the other place."""
        if place.contents is None:
            return place.path != used
        answered = [case.input for case in place.contents.cases if case.answered]
        if place.path == used.parent and place.path != self._beside:
            answered = [given for given in answered if not given.is_relative_to(used.resolve())]
        return bool(answered) and not place.borrowed and place.path.resolve() != used.resolve()

    def _load(self, place: _Found) -> Problem:
        if place.contents is None:
            problem = load_tests(place.path, self._session)
        elif place.path == self._beside:
            problem = bare_problem(place.contents, self._session)
        else:
            problem = load_contents(place.contents, self._session)
        if problem.bare and not problem.judging.checkers:
            return self._with_checker_from_above(problem, place)
        return problem

    def _with_checker_from_above(self, problem: Problem, place: _Found) -> Problem:
        """A check.py beside the solution is for the pairs there. For tests elsewhere it may be another problem's."""
        for folder in dict.fromkeys([place.path.parent, self._beside] if place.path != self._beside else [place.path]):
            if defines_check(folder / "check.py"):
                if folder == place.path:
                    return problem.with_judging(checkers=check_function(folder))
                path = folder / "check.py"
                self._session.hints[path] = f"{shown_path(path)} is not used unless --checker names it"
        return problem

    def _any_checker(self) -> tuple[Checker, ...]:
        folders = (path for path in self._candidates() if defines_check(path / "check.py"))
        return next(map(check_function, folders), ())

    def _note_skipped(self, names: Sequence[str]) -> None:
        if names:
            note = f"{self._solution.name} skips {some(sorted(names))}, named for other problems; --tests runs all"
            self._session.note(note)
