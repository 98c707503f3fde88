"""Reading a package into a Problem."""

from __future__ import annotations

from pathlib import Path

from judge.formats.kattis.comparison import comparison_from
from judge.formats.kattis.data import Data
from judge.formats.kattis.submissions import read_include, read_submissions
from judge.formats.kattis.yaml_files import read_yaml, visible, words
from judge.model import (
    MIB,
    Case,
    Checker,
    DerivedTime,
    Group,
    JudgeError,
    Limits,
    Problem,
    Solution,
    Source,
    Toolkit,
    Validator,
)
from judge.session import Session
from judge.text import shown_path, suggestion

_LEGACY = ("legacy", "legacy-icpc")
_CURRENT = ("2025-09", "2025-09-draft", "2023-07", "2023-07-draft")
# Of either version. Any other key is probably one of these, misspelt.
_KEYS = """problem_format_version type name uuid version author credits source source_url license rights_owner
    embargo_until limits validation validator_flags grading scoring keywords languages libraries allow_file_writing
    constants"""
_LIMIT_KEYS = """time_limit time_multiplier time_multipliers time_resolution time_safety_margin memory output code
    compilation_time compilation_memory validation_time validation_memory validation_output validation_passes"""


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
        self.limits = config.table("limits")
        self.data = Data(folder / "data", self.legacy, self.constants, words(config, "validator_flags"))

    def program(self, path: Path) -> Source:
        return Source(path, constants=self.constants)

    def toolkit(self) -> Toolkit:
        paths = [*visible(self.folder / "input_validators"), *visible(self.folder / "input_format_validators")]
        return Toolkit(
            validators=tuple(Validator(self.program(path), accepting=(42,)) for path in paths),
            validator_hint="the package has no input validator that can run here",
            invalid=tuple(self.data.tests("invalid_input").cases()),
        )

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

    def ready(self, case: Case) -> Case:
        """A case of sample/ or secret/, with its way of comparing."""
        if not case.answer.is_file():
            raise JudgeError(f"{shown_path(case.input)} has no answer file {case.answer.name}")
        try:
            return case if self.output_validators else case._replace(comparison=comparison_from(case.checker_args))
        except ValueError as error:
            raise JudgeError(f"{shown_path(self.folder)}: case {case.name}: {error}") from None

    def note_unknown_keys(self, session: Session) -> None:
        for table, known in ((self.config, _KEYS.split()), (self.limits, _LIMIT_KEYS.split())):
            for key in sorted(table.values.keys() - known):
                session.note(str(table.error(key, f"is not a known key, and is ignored{suggestion(key, known)}")))

    def derived_time(self, submissions: tuple[Solution, ...], tests: Group) -> DerivedTime | None:
        if "time_limit" in self.limits.values:
            return None
        if self.legacy:
            multiplier = self.limits.positive("time_multiplier", 5)
        else:
            multiplier = self.limits.table("time_multipliers").positive("ac_to_time_limit", 2)
        return DerivedTime(multiplier, self.limits.positive("time_resolution", 1), submissions, tests)

    def size_limit(self, key: str, default_mib: int) -> int:
        return int(self.limits.positive(key, default_mib) * MIB)


def load(folder: Path, session: Session) -> Problem:
    package = Package(folder)
    tests = package.data.tests("sample", "secret").with_each(package.ready)
    cases = list(tests.cases())
    package.note_unknown_keys(session)
    include = read_include(folder, package.constants)
    like = Source(folder, include=include, constants=package.constants, may_be_executable=False)
    submissions = read_submissions(folder, package.legacy, like, [case.name for case in cases], session.note)
    validators = tuple(Checker(package.program(path), "kattis") for path in package.output_validators)
    interactive = "interactive" in package.traits
    last = cases[-1] if cases else Case("", folder, folder)  # a case from elsewhere is judged as this one is
    seconds, helper_seconds = package.limits.positive("time_limit", 2), package.limits.positive("validation_time", 60)
    name = package.config.values.get("name", "")
    return Problem(
        folder.name,
        folder,
        tests,
        title=str(name.get("en", "") if isinstance(name, dict) else name),
        limits=Limits(seconds, package.size_limit("memory", 2048), package.size_limit("output", 64)),
        derived_time=package.derived_time(submissions, tests),
        helper_limits=Limits(helper_seconds, package.size_limit("validation_memory", 2048), 256 * MIB),
        endless_output_is_ole=False,
        comparison=last.comparison or comparison_from(()),
        checkers=() if interactive else validators,
        interactor=validators[0] if interactive else None,
        checker_args=last.checker_args,
        validator_args=last.validator_args,
        include=include,
        solutions=submissions,
        solutions_hint="submissions/",
        toolkit=package.toolkit(),
    )
