"""A package's data/ folder: a tree of groups, in which settings pass from a folder to those below it."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from judge.formats.kattis.yaml_files import read_yaml, visible, words
from judge.model import Case, Group, JudgeError
from judge.settings import Table
from judge.text import shown_path


class Data:
    def __init__(self, folder: Path, legacy: bool, constants: Mapping[str, str], checker_args: tuple[str, ...]) -> None:
        self.folder, self.legacy, self.constants = folder, legacy, constants
        self._checker_args = checker_args  # from problem.yaml, and put before each case's own

    def tests(self, *names: str) -> Group:
        """The groups of these names, under one root."""
        settings = self._configure(Case("", self.folder, self.folder), self._group_file(self.folder))
        groups = (self._group(self.folder / name, settings) for name in names)
        return Group("", tuple(group for group in groups if group.members))

    def _group_file(self, folder: Path) -> Path:
        current = folder / "test_group.yaml"
        return current if current.exists() and not self.legacy else folder / "testdata.yaml"

    def _group(self, folder: Path, inherited: Case) -> Group:
        settings = self._configure(inherited, self._group_file(folder))
        members: list[Case | Group] = []
        for path in sorted(visible(folder), key=lambda path: path.name.removesuffix(".in")):
            if path.is_dir() and path.suffix != ".files":
                members.append(self._group(path, settings))
            elif path.suffix == ".in":
                members.append(self._case(path, settings))
        return Group(str(folder.relative_to(self.folder)), tuple(members))

    def _case(self, path: Path, settings: Case) -> Case:
        if not self.legacy:
            settings = self._configure(settings, path.with_suffix(".yaml"))
        files = path.with_suffix(".files")
        return settings._replace(
            name=str(path.relative_to(self.folder).with_suffix("")),
            input=path,
            answer=path.with_suffix(".ans"),
            files=files if files.is_dir() else None,
            checker_args=(*self._checker_args, *settings.checker_args),
        )

    def _configure(self, case: Case, path: Path) -> Case:
        table = read_yaml(path, self.constants)
        grader_flags = set(words(table, "grader_flags"))
        if table.text("grading", "default") != "default" or grader_flags & {"always_accept", "accept_if_any_accepted"}:
            raise JudgeError(f"{shown_path(path)}: custom grading is not supported")
        if "ignore_sample" in grader_flags:
            raise JudgeError(f"{shown_path(path)}: the grader flag ignore_sample is not supported")
        for key in table.values:
            if key in ("output_validator_args", "output_validator_flags"):
                case = case._replace(checker_args=next(iter(_arguments(table, key).values()), ()))
            elif key in ("input_validator_args", "input_validator_flags"):
                case = case._replace(validator_args=_arguments(table, key))
            elif key == "args":
                case = case._replace(args=words(table, key))
        return case


def _arguments(table: Table, key: str) -> Mapping[str, tuple[str, ...]]:
    if not isinstance(table.values[key], dict):
        return {"": words(table, key)}
    named = table.table(key)
    if set(named.values) == {"name", "flags"}:
        return {named.text("name"): words(named, "flags")}
    return {name: words(named, name) for name in named.values}
