"""Reading a package into a Problem."""

from __future__ import annotations

import os
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from judge.formats.kattis import current_scores, legacy_scores, limits
from judge.formats.kattis.comparison import comparison_from
from judge.formats.kattis.completeness import missing_tests
from judge.formats.kattis.data import Data
from judge.formats.kattis.names import programs, visible
from judge.formats.kattis.submissions import Submissions, our_languages, read_include
from judge.formats.kattis.yaml_files import read_yaml, words
from judge.languages.table import BUILT_IN
from judge.languages.toolchain import which
from judge.model import JudgeError
from judge.model.audit import Audit, ExampleOutput, Margins
from judge.model.cases import Case, Group
from judge.model.judging import Judging
from judge.model.problem import SAMPLES_ONLY, TESTS_MISSING, Coverage, Problem
from judge.model.programs import Checker, Reference, Source, Validator
from judge.model.solutions import Solution
from judge.model.toolkit import Toolkit
from judge.session import Session
from judge.text import shown_path

_LEGACY = ("legacy", "legacy-icpc")
_CURRENT = ("2025-09", "2025-09-draft", "2023-07", "2023-07-draft")
_TRAITS = {"pass-fail", "scoring", "interactive", "multi-pass", "default", "custom", "score"}
# Of either version.
_JUDGING_KEYS = "problem_format_version type limits validation validator_flags grading scoring languages constants"
_KEYS = f"""{_JUDGING_KEYS} name uuid version author credits source source_url license rights_owner embargo_until
    keywords libraries allow_file_writing"""
_STATEMENTS = ("*statement/problem.*", "problem.pdf", "problem.html", "problem.txt")
_REFERENCE_SECONDS = 10.0
_VERDICT_FLAGS = {"always_accept", "accept_if_any_accepted", "ignore_sample"}


class KattisPackage:
    def __init__(self, folder: Path, session: Session) -> None:
        self.folder, self._session = folder, session
        self._remarks: dict[str, None] = {}
        self.config = config = read_yaml(folder / "problem.yaml")
        self.legacy = config.text("problem_format_version", "legacy", _LEGACY + _CURRENT) in _LEGACY
        self.traits = {*words(config, "type"), *words(config, "validation")}
        for trait in sorted(self.traits - _TRAITS):
            raise self.error(f"{trait} problems are not supported")
        if "score" in self.traits and "scoring" not in self.traits:
            raise config.error("validation", "has score, which needs `type: scoring`")
        self.domjudge = limits.domjudge_settings(folder)
        self.constants: dict[str, str] = {}
        for name, value in config.table("constants").values.items():
            for variant, text in (value if isinstance(value, dict) else {"value": value}).items():
                self.constants[f"{name}.{variant}"] = str(text)
            self.constants[name] = self.constants.get(f"{name}.value", "")
        self.output_validators = self._output_validators()
        self.data = Data(folder / "data", self.legacy, self.constants, words(config, "validator_flags"), self.note)

    def note(self, remark: str) -> None:
        """Of something that the format forbids, and that judging can pass over. Verifying cannot."""
        self._remarks[remark] = None
        self._session.note(remark)

    def error(self, complaint: str) -> JudgeError:
        return JudgeError(f"{shown_path(self.folder)}: {complaint}")

    def program(self, path: Path) -> Source:
        return Source(path, constants=self.constants)

    def _output_validators(self) -> list[Path]:
        single = self.folder / "output_validator"
        found = programs(self.folder / "output_validators", self.note)
        if inside := programs(single):  # the 2023-07 drafts put the program one level down
            found = inside if len(inside) == 1 and inside[0].is_dir() else [single]
        if found and self.legacy and "custom" not in self.traits and (self.folder / "problem.yaml").exists():
            raise self.error("it has an output validator: add `validation: custom` to problem.yaml, or remove it")
        for key in ("special_compare", "special_run"):
            if self.domjudge.get(key) and not self.traits & {"custom", "interactive"}:
                raise self.error(f"{key} names a program on a DOMjudge server; add it as a custom output validator")
        if not found and self.traits & {"custom", "interactive", "multi-pass"}:
            raise self.error("problem.yaml asks for an output validator, and there is none")
        if len(found) > 1 and self.traits & {"interactive", "multi-pass"}:
            raise self.error("an interactive or multi-pass problem must have one output validator")
        return found

    def with_comparison(self, case: Case) -> Case:
        try:
            if self.output_validators:
                return case
            return case._replace(comparison=comparison_from(case.checker_args, legacy=self.legacy))
        except ValueError as error:
            raise self.error(f"case {case.name}: {error}") from None

    def uses_legacy_scores(self) -> bool:
        """The early 2023-07 drafts still did."""
        keys = {key for table in self.data.settings.values() for key in table.values}
        return self.legacy or (keys.isdisjoint(current_scores.KEYS) and not keys.isdisjoint(legacy_scores.KEYS))

    def with_scores(self, tests: Group) -> Group:
        for table in self.data.settings.values():
            if table.values.get("static_validation_score", "pass-fail") not in ("pass-fail", 0):
                raise table.error("static_validation_score", "is not supported: no static validator is run")
        if "scoring" not in self.traits:
            self._require_no_grading()
            return tests
        if not self.uses_legacy_scores():
            return current_scores.scored(tests, self.data.settings)
        graders = programs(self.folder / "graders", self.note)
        grader = self.program(graders[0]) if len(graders) == 1 else None
        overall = self.config.table("grading" if "grading" in self.config.values else "scoring")
        by_validator = "score" in self.traits if self.legacy else None
        return legacy_scores.LegacyScores(self.data.settings, overall, grader, by_validator, self.note).scored(tests)

    def _require_no_grading(self) -> None:
        for table in self.data.settings.values():
            flags = _VERDICT_FLAGS.intersection(words(table, "grader_flags"))
            if table.text("grading", "default") != "default":
                raise table.error("grading", "is custom, which needs `type: scoring` in problem.yaml")
            if flags:
                raise table.error("grader_flags", f"has {min(flags)}, which is supported only with `type: scoring`")
            for key in sorted(table.values.keys() & {*current_scores.KEYS, "accept_score", "reject_score", "range"}):
                self.note(str(table.error(key, "is ignored without `type: scoring` in problem.yaml")))

    def toolkit(self, tests: Group, submissions: tuple[Solution, ...], margins: Margins) -> Toolkit:
        validators, examples = self._validators("input"), tuple(self._example_outputs(tests))
        invalid, answer_validators = tuple(self.data.tests("invalid_input").cases()), self._validators("answer")
        lacks = () if any(path for pattern in _STATEMENTS for path in self.folder.glob(pattern)) else ("statement",)
        valid = tuple(example.case for example in examples)
        right = (one.source for one in submissions if one.must_pass)
        return Toolkit(
            validators=validators,
            validator_hint="the package has no input validator",
            audit=Audit(valid, invalid, examples, answer_validators, margins, self._flaws, lacks),
            references=tuple(Reference(source, _REFERENCE_SECONDS, may_decline=False) for source in right),
            specimens=submissions,
        )

    def _flaws(self) -> Iterator[str]:
        """What would keep a site from installing it."""
        for path in (self.folder, *self.folder.glob("[!.]*/**/")):
            if path.name != "__pycache__":
                visible(path, self._remarks.setdefault)
        yield from self._remarks
        for path in filter(Path.is_symlink, self.folder.rglob("*")):
            if path.readlink().is_absolute() or not Path(os.path.realpath(path)).is_relative_to(self.folder):
                yield f"{shown_path(path)} is a link that leads out of the package"
        if not any(self.folder.glob("data/secret/**/*.in")):
            yield "it has no secret tests"
        named = self.config.values.keys() & {"rights_owner", "author", "credits", "source"}
        if self.config.text("license", "unknown") not in ("unknown", "public domain") and not named:
            yield "problem.yaml has a license, and no author, source or rights_owner"

    def _validators(self, subject: str) -> tuple[Validator, ...]:
        validators = []
        for folder in (f"{subject}_validators", f"{subject}_format_validators"):
            for path in programs(self.folder / folder, self.note):
                source = self.program(path)
                if path.suffix == ".ctd":
                    from judge.formats.kattis.ctd import as_python

                    source = as_python(path, self.constants, self._session.pool.new_path())
                validators.append(Validator(source, accepting=(42,)))
        return tuple(validators)

    def _example_outputs(self, tests: Group) -> Iterator[ExampleOutput]:
        one_run = not self.traits & {"interactive", "multi-pass"}
        for case in tests.cases():
            if one_run and case.name.startswith("sample/") and not case.input.with_suffix(".ans.statement").exists():
                # A statement shows these as right.
                shown = case.input.with_suffix(".out")
                yield ExampleOutput(case, shown if shown.is_file() and not self.legacy else case.answer, True)
        for name, right in (("valid_output", True), ("invalid_output", False)):
            for case in map(self.with_comparison, self.data.tests(name).cases()):
                yield ExampleOutput(case, case.input.with_suffix(".out"), right)

    def check_keys(self) -> None:
        """A key that is nearly one of the format's was meant to have an effect. Other tools add keys of their own."""
        for table, known in ((self.config, _KEYS.split()), (self.config.table("limits"), limits.KEYS.split())):
            for key in sorted(table.values.keys() - known):
                if meant := get_close_matches(key, _JUDGING_KEYS.split() if table is self.config else known, 1, 0.8):
                    raise table.error(key, f"is not a known key; did you mean {meant[0]}?")
                self.note(str(table.error(key, "is not a known key, and is ignored")))


def _python(session: Session) -> str:
    """A jury files its submissions by their speed under PyPy, which Kattis and problemtools use."""
    languages = session.toolchain.languages
    is_named = session.options.python or languages["python"].tool != BUILT_IN["python"].tool
    return "pypy" if which(languages["pypy"].tool) and not is_named else "python"


def load(folder: Path, session: Session) -> Problem:
    package = KattisPackage(folder, session)
    stated = limits.PackageLimits(folder, package.config.table("limits"), package.legacy)
    tests = package.data.tests("sample", "secret").with_each(package.with_comparison)
    incomplete = missing_tests(folder, package.data, tests, needs_answers="interactive" not in package.traits)
    tests = package.with_scores(tests)
    package.check_keys()

    include = read_include(folder, package.constants)
    like = Source(
        folder, include=include, constants=package.constants, may_be_executable=False, python=_python(session)
    )
    reader = Submissions(folder / "submissions", package.legacy, tests, package.uses_legacy_scores())
    submissions = reader.read(like, session.toolchain.languages, package.note)

    caveats = ["static validator not run"] if visible(folder / "static_validator") else []
    if incomplete:
        caveats.insert(0, TESTS_MISSING)
    if all(member.name != "secret" for member in tests.members):
        caveats.insert(0, SAMPLES_ONLY)
        tests = tests._replace(scoring=None)  # samples give no points
    validators = tuple(Checker(package.program(path), "kattis") for path in package.output_validators)
    interactive = "interactive" in package.traits
    *_, last = Case("", folder, folder), *tests.cases()  # a case from elsewhere is judged as this one is
    name = package.config.values.get("name", package.domjudge.get("name", ""))
    return Problem(
        folder.name,
        folder,
        tests,
        title=str(name.get("en", "") if isinstance(name, dict) else name),
        limits=stated.of_solutions(),
        solutions=submissions,
        solutions_hint="submissions/",
        toolkit=package.toolkit(tests, submissions, stated.margins()),
        judging=Judging(
            derived_time=stated.derived_time(submissions, tests),
            helper_limits=stated.of_helpers(),
            languages=our_languages(words(package.config, "languages")),
            code_limit=stated.code_bytes(),
            endless_output_is_ole=False,
            comparison=last.comparison or comparison_from(()),
            checkers=() if interactive else validators,
            interactor=validators[0] if interactive else None,
            passes=stated.passes() if "multi-pass" in package.traits else 1,
            shows_source=bool(validators or include),
            checker_args=last.checker_args,
            validator_args=last.validator_args,
            worth=last.worth,
            include=include,
        ),
        coverage=Coverage(
            incomplete=incomplete and f"{shown_path(folder)} lacks tests: {incomplete}", caveats=tuple(caveats)
        ),
    )
