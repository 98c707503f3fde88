"""Kattis problem packages, legacy and 2025-09, read in place."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from judge.layouts.kattis_submissions import read_submissions
from judge.layouts.kattis_yaml import read_yaml, visible, words
from judge.model import MIB, Case, Checker, Comparison, DerivedTime, JudgeError, Limits, Problem, Source
from judge.settings import Table
from judge.text import shown_path, suggestion

_LEGACY = ("legacy", "legacy-icpc")
_CURRENT = ("2025-09", "2025-09-draft", "2023-07", "2023-07-draft")
# Of either version. Any other key is probably one of these, misspelt.
_KEYS = """problem_format_version type name uuid version author credits source source_url license rights_owner
    embargo_until limits validation validator_flags grading scoring keywords languages libraries allow_file_writing
    constants"""
_LIMIT_KEYS = """time_limit time_multiplier time_multipliers time_resolution time_safety_margin memory output code
    compilation_time compilation_memory validation_time validation_memory validation_output validation_passes"""
_TOLERANCES = {
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}


def comparison_from(flags: tuple[str, ...]) -> Comparison:
    """The default output validator's behaviour under these flags."""
    tolerances: dict[str, float] = {}
    remaining = iter(flags)
    for flag in remaining:
        if flag in _TOLERANCES:
            try:
                value = float(next(remaining, ""))
            except ValueError:
                value = -1
            if not 0 <= value < float("inf") or set(_TOLERANCES[flag]) & set(tolerances):
                raise ValueError(f"{flag} needs one number, and no tolerance may be given twice")
            tolerances |= dict.fromkeys(_TOLERANCES[flag], value)
        elif flag not in ("case_sensitive", "space_change_sensitive"):
            raise ValueError(f"the default output validator has no flag {flag}")
    mode = "spaced" if "space_change_sensitive" in flags else "tokens"
    return Comparison(mode, "case_sensitive" not in flags, tolerances.get("absolute"), tolerances.get("relative"), True)


class Package:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.config = config = read_yaml(folder / "problem.yaml")
        self.legacy = config.text("problem_format_version", "legacy", _LEGACY + _CURRENT) in _LEGACY
        self.traits = {*words(config, "type"), *words(config, "validation")}
        for trait in sorted(self.traits - {"pass-fail", "interactive", "default", "custom"}):
            name = "scoring" if trait == "score" else trait
            raise JudgeError(f"{shown_path(folder)}: {name} problems are not supported")
        self.constants: dict[str, str] = {}
        for name, value in config.table("constants").values.items():
            for variant, text in (value if isinstance(value, dict) else {"value": value}).items():
                self.constants[f"{name}.{variant}"] = str(text)
            self.constants[name] = self.constants.get(f"{name}.value", "")
        self.output_validators = self._output_validators()

    def program(self, path: Path) -> Source:
        return Source(path, constants=self.constants)

    def input_validators(self) -> list[Path]:
        return [
            path for name in ("input_validators", "input_format_validators") for path in visible(self.folder / name)
        ]

    def _output_validators(self) -> list[Path]:
        single = self.folder / "output_validator"
        found = visible(self.folder / "output_validators")
        if self.legacy and "custom" not in self.traits:
            return []
        if inside := visible(single):  # the 2023-07 drafts put the program one level down
            found = inside if len(inside) == 1 and inside[0].is_dir() else [single]
        if not found and self.traits & {"custom", "interactive"}:
            raise JudgeError(f"{shown_path(self.folder)}: problem.yaml asks for an output validator, and there is none")
        if len(found) > 1 and "interactive" in self.traits:
            raise JudgeError(f"{shown_path(self.folder)}: an interactive problem must have one output validator")
        return found

    def cases(self, *groups: str) -> Iterator[Case]:
        data = self.folder / "data"
        top = self._configure(Case("", data, data), self._group_file(data))
        for group in groups:
            yield from self._group(data / group, top)

    def _group_file(self, folder: Path) -> Path:
        current = folder / "test_group.yaml"
        return current if current.exists() and not self.legacy else folder / "testdata.yaml"

    def _group(self, folder: Path, inherited: Case) -> Iterator[Case]:
        group = self._configure(inherited, self._group_file(folder))
        for path in sorted(visible(folder), key=lambda path: path.name.removesuffix(".in")):
            if path.is_dir() and path.suffix != ".files":
                yield from self._group(path, group)
            elif path.suffix == ".in":
                files = path.with_suffix(".files")
                case = group if self.legacy else self._configure(group, path.with_suffix(".yaml"))
                yield case._replace(
                    name=str(path.relative_to(self.folder / "data").with_suffix("")),
                    input=path,
                    answer=path.with_suffix(".ans"),
                    files=files if files.is_dir() else None,
                    checker_args=(*words(self.config, "validator_flags"), *case.checker_args),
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


def load_kattis(folder: Path, note: Callable[[str], None]) -> Problem:
    package = Package(folder)
    cases = []
    for case in package.cases("sample", "secret"):
        if not case.answer.is_file():
            raise JudgeError(f"{shown_path(case.input)} has no answer file {case.answer.name}")
        try:
            rules = None if package.output_validators else comparison_from(case.checker_args)
        except ValueError as error:
            raise JudgeError(f"{shown_path(folder)}: case {case.name}: {error}") from None
        cases.append(case._replace(comparison=rules))
    limits = package.config.table("limits")
    for table, known in ((package.config, _KEYS.split()), (limits, _LIMIT_KEYS.split())):
        for key in sorted(table.values.keys() - known):
            note(str(table.error(key, f"is not a known key, and is ignored{suggestion(key, known)}")))
    submissions = read_submissions(folder, package.legacy, package.constants, [case.name for case in cases], note)
    derived = None
    if "time_limit" not in limits.values:
        multiplier = limits.table("time_multipliers").positive("ac_to_time_limit", 2)
        multiplier = limits.positive("time_multiplier", 5) if package.legacy else multiplier
        derived = DerivedTime(multiplier, limits.positive("time_resolution", 1), submissions)
    validators = tuple(Checker(package.program(path), "kattis") for path in package.output_validators)
    interactive = "interactive" in package.traits

    def mebibytes(key: str, default: int) -> int:
        return int(limits.positive(key, default) * MIB)

    return Problem(
        folder.name,
        folder,
        tuple(cases),
        "kattis",
        Limits(limits.positive("time_limit", Limits().seconds), mebibytes("memory", 2048), mebibytes("output", 64)),
        comparison_from(()),
        () if interactive else validators,
        validators[0] if interactive else None,
        submissions,
        derived,
        Limits(limits.positive("validation_time", 60), mebibytes("validation_memory", 2048), 256 * MIB),
    )
