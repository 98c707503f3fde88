"""A package's data/ folder: a tree of groups, in which settings pass from a folder to those below it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from judge.formats.kattis.names import visible
from judge.formats.kattis.yaml_files import read_yaml, words
from judge.model import JudgeError
from judge.model.cases import Case, Group
from judge.settings import Table
from judge.text import shown_path

MOST_LEVELS = 30
_PARTS = re.compile(r"sample|secret|bad|fuzz|(in)?valid_.*|testing_tool_test")  # with those that BAPCtools adds
_MISNAMED_INPUT = re.compile(r"(?i)(.*)\.in(\.(gz|xz|bz2|zst|zip|txt))?")


class Data:
    def __init__(
        self,
        folder: Path,
        legacy: bool,
        constants: Mapping[str, str],
        checker_args: tuple[str, ...],
        note: Callable[[str], None],
    ) -> None:
        self.folder, self.legacy, self.constants, self._note = folder, legacy, constants, note
        self._checker_args = checker_args  # from problem.yaml, and put before each case's own
        # What was met while reading, by the name of the group or case.
        self.settings: dict[str, Table] = {"": read_yaml(self.group_file(folder), constants)}
        self.empty_groups: list[str] = []
        self.without_input: list[str] = []
        self.misnamed: list[str] = []

    def tests(self, *names: str) -> Group:
        """The groups of these names, under one root."""
        settings = _configured(Case("", self.folder, self.folder), self.settings[""])
        groups = (self._group(self.folder / name, settings, ()) for name in names)
        return Group("", tuple(group for group in groups if group.members))

    def outside_groups(self) -> list[str]:
        """The inputs in data/, and its folders of inputs, to which the format gives no part."""
        paths = (path for path in visible(self.folder) if not _PARTS.fullmatch(path.name))
        return [path.name for path in paths if path.suffix == ".in" or (path.is_dir() and any(path.glob("*.in")))]

    def group_file(self, folder: Path) -> Path:
        current = folder / "test_group.yaml"
        return current if current.exists() and not self.legacy else folder / "testdata.yaml"

    def _group(self, folder: Path, inherited: Case, above: tuple[Path, ...]) -> Group:
        name, real = str(folder.relative_to(self.folder)), _existing(folder).resolve()
        if real in above:
            self._note(f"{shown_path(folder)} is left out: it links to a folder that holds it")
            return Group(name)
        if len(above) >= MOST_LEVELS:
            raise JudgeError(f"{shown_path(above[0])} is nested too deeply; the limit is {MOST_LEVELS} levels")
        self.settings[name] = read_yaml(self.group_file(folder), self.constants)
        settings, paths = _configured(inherited, self.settings[name]), visible(folder, self._note)
        names = {path.name for path in paths}
        self.misnamed += [f"{name}/{path.name}" for path in folder.glob("[!.-]*.in") if path.name not in names]
        members: list[Case | Group] = []
        for path in sorted(paths, key=lambda path: path.name.removesuffix(".in")):
            if path.suffix == ".in" and not path.is_dir():
                members.append(self._case(path, f"{name}/{path.stem}", settings, names))
            elif path.suffix == ".ans" and f"{path.stem}.in" not in names:
                self.without_input.append(f"{name}/{path.name}")
            elif (odd := _MISNAMED_INPUT.fullmatch(path.name)) and f"{odd[1]}.in" not in names and path.is_file():
                self.misnamed.append(f"{name}/{path.name}")
            elif path.suffix != ".files" and (path if path.suffix else _existing(path)).is_dir():
                inner = self._group(path, settings, (*above, real))
                members += [inner] if inner.members else []
        if not members and self.settings[name].values:
            self.empty_groups.append(name)
        elif not members and name.startswith("secret/"):
            self._note(f"{shown_path(folder)} holds no test")
        return Group(name, tuple(members))

    def _case(self, path: Path, name: str, settings: Case, siblings: set[str]) -> Case:
        if not self.legacy and f"{path.stem}.yaml" in siblings:
            settings = _configured(settings, read_yaml(path.with_suffix(".yaml"), self.constants))
        return settings._replace(
            name=name,
            input=path,
            answer=path.with_suffix(".ans"),
            answered=f"{path.stem}.ans" in siblings,
            files=_existing(path.with_suffix(".files")) if f"{path.stem}.files" in siblings else None,
            checker_args=(*self._checker_args, *settings.checker_args),
        )


def _existing(path: Path) -> Path:
    if path.is_symlink() and not path.exists():
        raise JudgeError(f"{shown_path(path)} is a link to {path.readlink()}, which is missing")
    return path


def _configured(case: Case, table: Table) -> Case:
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
