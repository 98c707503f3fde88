"""Reading a package into a Problem."""

from __future__ import annotations

import shutil
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from judge.formats.polygon.description import Description
from judge.formats.polygon.solutions import read_solutions
from judge.formats.polygon.testset import Testset
from judge.grading.making import Maker
from judge.languages.roles import has_code
from judge.model import MIB
from judge.model.audit import Audit, ExampleOutput, Margins
from judge.model.cases import Case, Worth
from judge.model.judging import Judging
from judge.model.problem import Problem
from judge.model.programs import Checker, FilesToMake, Reference, Source, Validator
from judge.model.rules import IoFiles, Limits
from judge.model.toolkit import Toolkit
from judge.session import Session
from judge.text import shown_path

_MARGINS = Margins(fast=2, slow=2)  # the format states none; these are the legacy Kattis format's


class PolygonPackage:
    def __init__(self, folder: Path, session: Session) -> None:
        self.description, self._session = Description(folder), session
        self.root = self.description.root
        self.judging = self.description.required(self.root, "judging")
        self._resources = self.root.findall("files/resources/file")
        if self.judging.get("run-count", "1") != "1":
            raise self.description.error("a problem that runs each solution twice is not supported")
        if any(resource.find("assets/asset[@name='solution']") is not None for resource in self._resources):
            raise self.description.error("a grader that is built into each solution is not supported")

    def helper(self, element: Element) -> Source:
        """A checker, generator or the like. Polygon builds those beside the resources, such as testlib.h."""
        source = self.description.source(element)
        if not source.path.is_file():
            raise self.description.error(f"it names {shown_path(source.path)}, which is missing")
        resources = (self.description.path(resource.get("path", "")) for resource in self._resources)
        elsewhere = [path for path in resources if path.is_file() and path.parent != source.path.parent]
        if not elsewhere:
            return source
        folder = self._session.pool.new_path()
        folder.mkdir()
        self._session.names_in_scratch[folder] = shown_path(source.path.parent)
        for path in (*elsewhere, source.path):
            shutil.copyfile(path, folder / path.name)
        return source._replace(path=folder / source.path.name)

    def generators(self) -> dict[str, Source]:
        """By the name that a test's command uses. One that is missing matters only if a test needs it."""
        found = {}
        for element in self.root.iterfind("files/executables/executable[source]"):
            path = self.description.source(element).path
            if path.is_file():
                found[path.stem] = self.helper(element)
        return found

    def referees(self) -> tuple[tuple[Checker, ...], Checker | None]:
        """The checkers, and the interactor."""
        element = self.root.find("assets/interactor")
        interactor = None if element is None else Checker(self.helper(element), "testlib")
        if interactor and self.root.find("assets/checker") is None:
            return (), interactor
        element = self.description.required(self.root, "assets/checker")
        if element.get("type", "testlib") != "testlib":
            raise self.description.error(f"a checker of the type {element.get('type')} is not supported")
        source = self.helper(element)
        # An older testlib.h refuses to be told the group.
        texts = (path.read_bytes() for path in (source.path, source.path.with_name("testlib.h")) if path.is_file())
        checker = Checker(source, "polygon" if any(b"--group" in text for text in texts) else "testlib")
        # Polygon demands a checker, so where the interactor decides alone authors give an empty one.
        return () if interactor and not has_code(checker.source.path) else (checker,), interactor

    def limits(self, testset: Element) -> Limits:
        milliseconds, memory = (
            self.description.number(testset.findtext(name), name, 1) for name in ("time-limit", "memory-limit")
        )
        return Limits(milliseconds / 1000, int(memory), 256 * MIB)

    def io_files(self) -> IoFiles | None:
        names = (self.judging.get(key, "").strip() for key in ("input-file", "output-file"))
        files = IoFiles(*("" if name in ("stdin", "stdout") else name for name in names))
        if fault := files.fault():
            raise self.description.error(f"input-file and output-file {fault}")
        return files if any(files) else None

    def toolkit(self, main: Reference | None) -> Toolkit:
        validators = self.root.iterfind("assets/validators/validator")
        return Toolkit(
            validators=tuple(Validator(self.helper(one), accepting=(0,), plain_input=True) for one in validators),
            validator_hint="the package has no validator",
            audit=Audit(
                tuple(self._validator_tests("valid")),
                tuple(self._validator_tests("invalid")),
                tuple(self._example_outputs()),
                margins=_MARGINS,
            ),
            references=(main,) if main else (),
        )

    def _self_tests(self, owner: str) -> Iterator[tuple[Element, int, Element]]:
        for testset in self.root.iterfind(f"assets/{owner}/testset"):
            yield from ((testset, number, test) for number, test in enumerate(testset.iterfind("tests/test"), 1))

    def _validator_tests(self, verdict: str) -> Iterator[Case]:
        for testset, number, test in self._self_tests("validators/validator"):
            if test.get("verdict") == verdict:
                given = self.description.numbered(testset, "input", number)
                yield Case(f"validator test {number}", given, given, validator_args={"": _placed(test)})

    def _example_outputs(self) -> Iterator[ExampleOutput]:
        for testset, number, test in self._self_tests("checker"):
            if test.get("verdict") in ("ok", "wrong-answer", "presentation-error"):
                paths = (self.description.numbered(testset, kind, number) for kind in ("input", "output", "answer"))
                given, output, answer = paths
                case = Case(f"checker test {number}", given, answer, checker_args=_placed(test))
                yield ExampleOutput(case, output, right=test.get("verdict") == "ok")


def _placed(test: Element) -> tuple[str, ...]:
    """The arguments that say where a validator's or a checker's own test belongs."""
    return tuple(word for key in ("testset", "group") if (value := test.get(key)) for word in (f"--{key}", value))


def load(folder: Path, session: Session) -> Problem:
    package, made_in = PolygonPackage(folder, session), session.pool.new_path()
    testset = Testset(package.description, package.generators(), made_in)
    for other in package.judging.iterfind("testset"):
        if other is not testset.element:
            session.note(f"{shown_path(folder)}: only the testset `tests` is judged, and not `{other.get('name')}`")
    limits, (checkers, interactor) = package.limits(testset.element), package.referees()
    solutions = tuple(read_solutions(package.description, testset.by_group))
    sources = (one.source for one in solutions if one.expected and one.expected.name == "main")
    main = next((Reference(source, max(10, 5 * limits.seconds), may_decline=False) for source in sources), None)
    unmade = None
    if testset.answers_to_make:
        if main is None:
            raise package.description.error("some answers are left out, and there is no main solution to make them")
        made_in.mkdir()
        unmade = FilesToMake(testset.inputs_to_make, frozenset(testset.answers_to_make), main)
    titles = {name.get("language"): name.get("value", "") for name in package.root.iterfind("names/name")}
    problem = Problem(
        folder.name,
        folder,
        testset.tree(),
        title=titles.get("english") or next(iter(titles.values()), ""),
        limits=limits,
        solutions=solutions,
        solutions_hint="<solutions> in problem.xml",
        toolkit=package.toolkit(main)._replace(specimens=solutions),
        judging=Judging(
            helper_limits=Limits(60, 2048 * MIB, 1024 * MIB),
            endless_output_is_ole=False,
            checkers=checkers,
            interactor=interactor,
            io_files=None if interactor else package.io_files(),
            checker_args=("--testset", "tests"),
            validator_args={"": ("--testset", "tests")},
            worth=Worth(0, unit=testset.unit) if testset.scored else None,
        ),
    )
    return problem._replace(make_tests=Maker(session, problem, unmade).make) if unmade else problem
