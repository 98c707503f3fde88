"""Reading testdata/NAME/ into a Problem."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from judge.formats.flat import read_folder
from judge.formats.native.manifest import Manifest, generated_case, read_manifest
from judge.formats.native.problem_set import scripts_folder, scripts_of
from judge.formats.program_files import check_function, named_program, programs_in
from judge.model import RUN_VERDICTS, Verdict
from judge.model.cases import Case, Group
from judge.model.judging import Judging
from judge.model.problem import Coverage, Problem
from judge.model.programs import Reference, Source, Validator
from judge.model.solutions import Expectation, Rule, ScoreRule, Solution
from judge.model.toolkit import Toolkit
from judge.session import Session
from judge.text import shown_path


def _failing_with(verdict: Verdict, never: frozenset[Verdict] = frozenset()) -> Expectation:
    """The first failure is its verdict, as on a real judge."""
    wanted = frozenset({verdict})
    return Expectation(verdict, (Rule(RUN_VERDICTS - never, required=wanted, first_failure=wanted),))


_EXPECTED_IN = {
    "accepted": Expectation("AC", (Rule(permitted=frozenset({"AC"})),)),
    "wrong_answer": _failing_with("WA", never=frozenset({"RE"})),  # a crash anywhere is no wrong answer
    "time_limit_exceeded": _failing_with("TLE"),
}


def _expected_in(manifest: Manifest) -> dict[str, Expectation]:
    if manifest.subtasks is None:
        return _EXPECTED_IN
    best = ScoreRule(lowest=manifest.subtasks.total)
    return _EXPECTED_IN | {
        "accepted": _EXPECTED_IN["accepted"]._replace(scores=(best,)),
        "partially_accepted": Expectation("partially_accepted", (), (ScoreRule(below_best=True),)),
    }


def load(folder: Path, session: Session) -> Problem:
    manifest, root = read_manifest(folder), folder.parent.parent
    solutions = tuple(_solution(path, root) for path in _scripts(folder, manifest))

    def make_tests(cases: Sequence[Case], again: bool) -> None:
        from judge.formats.native.generated import GeneratedTests

        GeneratedTests(folder, manifest, session).ensure(cases, again)

    stored = read_folder(folder, skip=(*_expected_in(manifest), *(["generated"] if manifest.recipes else [])))
    checkers = (manifest.checker,) if manifest.checker else check_function(folder)
    cases = sorted(stored.cases, key=lambda case: not case.name.startswith("sample/"))
    if manifest.recipes:
        cases += [recipe.case(folder) for recipe in manifest.recipes]
        cases += _unlisted(folder, manifest, session)
    return Problem(
        folder.name,
        folder,
        manifest.subtasks.grouped(cases) if manifest.subtasks else _grouped(cases),
        title=manifest.title,
        limits=manifest.limits,
        solutions=solutions,
        solutions_hint=str((scripts_folder(folder) / f"{folder.name}.py").relative_to(root)),
        site=manifest.site,
        toolkit=_toolkit(folder, manifest, solutions),
        make_tests=make_tests,
        judging=Judging(
            comparison=manifest.comparison,
            checkers=checkers,
            interactor=manifest.interactor,
            io_files=manifest.io_files,
            worth=manifest.subtasks.worthless if manifest.subtasks else None,
        ),
        coverage=Coverage(incomplete=stored.why_incomplete()),
    )


def _scripts(folder: Path, manifest: Manifest) -> list[Path]:
    """Beside a real solution, a stub that nobody has touched is left out."""
    scripts = scripts_of(folder)
    if len(scripts) < 2:
        return scripts
    from judge.formats.native.stubs import is_untouched

    return [path for path in scripts if not is_untouched(path, manifest.stub)] or scripts


def _unlisted(folder: Path, manifest: Manifest, session: Session) -> Iterator[Case]:
    """Tests in generated/ that no recipe makes. An input alone is left by a removed recipe, as git ignores it."""
    listed = {recipe.name for recipe in manifest.recipes}
    for name in sorted({path.stem for path in folder.glob("generated/*.in")} - listed):
        case = generated_case(folder, name)
        if case.answer.exists():
            yield case
        else:
            session.note(f"{shown_path(case.input)} has no answer, and problem.toml does not list {name}")


def _grouped(cases: Sequence[Case]) -> Group:
    """Each subfolder is a group."""
    members: list[Case | Group] = []
    for name, inside in groupby(cases, lambda case: case.name.partition("/")[0] if "/" in case.name else ""):
        group = Group(name, tuple(inside))
        members += [group] if name else group.members
    return Group("", tuple(members))


def _solution(path: Path, root: Path, expected: Expectation | None = None) -> Solution:
    return Solution(str(path.relative_to(root)), Source(path, may_be_executable=False), expected, optional=True)


def _toolkit(folder: Path, manifest: Manifest, solutions: Sequence[Solution]) -> Toolkit:
    validator, explainer = folder / "validate.py", folder / "explain.py"
    expected_in = _expected_in(manifest)
    specimens = [solution._replace(expected=expected_in["accepted"]) for solution in solutions]
    for name, expected in expected_in.items():
        specimens += [_solution(path, folder, expected) for path in programs_in(folder / name)]
    if manifest.subtasks:
        specimens = manifest.subtasks.with_expected_scores(specimens)
    rivals = [named_program(folder, "textbook"), *sorted(folder.glob("step_*.py")), *programs_in(folder / "accepted")]
    others = sorted(path for path in folder.iterdir() if path.name not in expected_in and path.is_dir())
    return Toolkit(
        validators=(Validator(Source(validator), function=True),) if validator.exists() else (),
        validator_hint="there is no validate.py or input.format",
        bounds=manifest.bounds,
        unreached=manifest.unreached,
        generator=generator if (generator := folder / "generate.py").exists() else None,
        explainer=explainer if explainer.exists() else None,
        pinned=len(manifest.recipes),
        references=tuple(_references(folder, manifest)),
        published=manifest.confirm.published,
        golden_answers=True,
        specimens=tuple(specimens),
        unchecked=dict.fromkeys(others, f"solutions go in {', '.join(expected_in)}"),
        rivals=tuple(_solution(path, folder) for path in rivals if path),
        new_tests=folder / "edge",
    )


def _references(folder: Path, manifest: Manifest) -> Iterator[Reference]:
    if oracle := named_program(folder, "oracle"):
        yield Reference(Source(oracle), manifest.confirm.oracle_seconds, is_oracle=True)
    for path in manifest.confirm.programs:
        yield Reference(Source(path), manifest.confirm.seconds)
