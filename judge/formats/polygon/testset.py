"""A package's tests: their groups and points, and how to make those that it leaves out."""

from __future__ import annotations

import re
from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element

from judge.formats.polygon.description import Description
from judge.model.cases import Case, Group, PointsUnit, Scoring, Worth
from judge.model.programs import GeneratorCall, Source
from judge.text import shown_path


class Testset:
    def __init__(self, description: Description, generators: Mapping[str, Source], made_in: Path) -> None:
        self._description, self._generators, self._made_in = description, generators, made_in
        judging = description.required(description.root, "judging")
        self.element = description.required(judging, "testset[@name='tests']")
        in_percent = judging.get("treat-points-from-checker-as-percent") == "true"
        self.unit: PointsUnit = "percent" if in_percent else "absolute"
        self.inputs_to_make: dict[Path, GeneratorCall] = {}
        self.answers_to_make: set[Path] = set()
        self.by_group: dict[str, list[Case]] = {}
        self._groups = {group.get("name", ""): group for group in self.element.iterfind("groups/group")}
        tests = self.element.findall("tests/test")
        declared = description.number(self.element.findtext("test-count", str(len(tests))), "test-count")
        if declared != len(tests):
            raise description.error(f"it declares {declared:g} tests, and describes {len(tests)}")
        self.scored = any(map(self._points, (*tests, *self._groups.values())))
        self._cases = [self._case(number, test) for number, test in enumerate(tests, 1)]

    def tree(self) -> Group:
        if not self.scored:
            return Group("", tuple(self._cases))
        names = dict.fromkeys((*self.by_group, *self._groups))
        groups = (Group(name, tuple(self.by_group.get(name, ())), self._scoring(name)) for name in names if name)
        return Group("", (*self.by_group.get("", ()), *groups), Scoring())

    def _points(self, element: Element) -> float:
        return self._description.number(element.get("points", "0"), "points")

    def _case(self, number: int, test: Element) -> Case:
        given, answer = (self._description.numbered(self.element, kind, number) for kind in ("input", "answer"))
        name, group = str(given.relative_to(self._description.folder)), test.get("group", "")
        # A stored answer is not trusted for an input made here, which another compiler may make otherwise.
        if not (given.exists() and answer.exists()):
            answer = self._made_in / f"{number}.a"
            self.answers_to_make.add(answer)
        if not given.exists():
            call = self._call(number, test, given)
            given = self._made_in / str(number)
            self.inputs_to_make[given] = call
        arguments = ("--testset", "tests", *(("--group", group) if group else ()))
        worth = Worth(self._points(test), unit=self.unit) if self.scored else None
        case = Case(name, given, answer, checker_args=arguments, validator_args={"": arguments}, worth=worth)
        self.by_group.setdefault(group, []).append(case)
        return case

    def _call(self, number: int, test: Element, stored: Path) -> GeneratorCall:
        # testlib seeds itself from the arguments, so they must arrive unchanged.
        words = [quoted or plain for quoted, plain in re.findall(r'"([^"]*)"|(\S+)', test.get("cmd", ""))]
        if not words:
            raise self._description.error(f"test {number} is declared, but {shown_path(stored)} is missing")
        source = self._generators.get(words[0]) or self._generators.get(Path(words[0]).stem)
        if source is None:
            raise self._description.error(f"test {number} needs the generator {words[0]}, which is not in the package")
        named = test.get("from-file")
        files = (named, str(number), f"0{number}", f"00{number}") if named else ()
        return GeneratorCall(source, tuple(words[1:]), files)

    def _scoring(self, name: str) -> Scoring:
        group = self._groups.get(name, Element("group"))
        needs = tuple(needed.get("group", "") for needed in group.iterfind("dependencies/dependency"))
        for needed in needs:
            if not needed or (needed not in self.by_group and needed not in self._groups):
                raise self._description.error(f"group {name} depends on {needed!r}, which is no group")
            if needed == name:
                raise self._description.error(f"group {name} depends on itself")
        if name not in self.by_group and self._points(group):
            raise self._description.error(f"group {name} has points, and no tests")
        policy = group.get("points-policy", "each-test")
        if policy == "each-test":
            return Scoring("sum", needs=needs)
        if policy != "complete-group":
            raise self._description.error(f"group {name} has the unknown points-policy {policy}")
        stops = group.get("feedback-policy") == "icpc"
        return Scoring("all", self._points(group) or None, needs=needs, stops_at_failure=stops)
