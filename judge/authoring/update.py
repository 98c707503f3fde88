"""`judge generate`: rebuilding a problem's inputs, and the one way to change its pins and answers."""

from __future__ import annotations

import gzip
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.files import write_files
from judge.formats.native.generated import GeneratedTests, sha256
from judge.formats.native.manifest import read_manifest
from judge.formats.native.problem import load
from judge.grading.grader import Grader
from judge.grading.references import BuiltReference, build_reference, build_references
from judge.grading.validators import build_validators
from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.programs import Reference
from judge.process.worker import Worker
from judge.search.notation.parser import load as load_format
from judge.search.reading.choice import stored_format
from judge.session import Session
from judge.text import shown_path

_COMPRESS_ABOVE = 1 << 16


class Draft(NamedTuple):
    """A case whose answer may have to be made."""

    case: Case
    input: Path  # as it now comes out
    generated: bool
    changed: bool  # its input is not the one that its stored answer is for


class Answer(NamedTuple):
    path: Path
    reference: BuiltReference


def rebuild(session: Session, folder: Path) -> int:
    """Write the pinned inputs anew, and count them."""
    generated = GeneratedTests(folder, read_manifest(folder), session)
    generated.rebuild()
    return len(generated.recipes)


def update(session: Session, folder: Path) -> Iterator[str]:
    """Yields a line for each change. All of them are made, or none."""
    manifest, problem = read_manifest(folder), load(folder, session)
    generated = GeneratedTests(folder, manifest, session)
    drafts, pins = session.pool.call(lambda worker: _generate(session, worker, problem, generated))
    for case in problem.cases:
        if not case.answered and case.name.startswith(("sample/", "edge/")) and case.input.suffix.lower() == ".in":
            drafts.append(Draft(case, session.clean_file(case.input), generated=False, changed=True))

    def build(worker: Worker) -> tuple[Grader, list[BuiltReference]]:
        references = list(build_references(session, worker, problem))
        for solution in problem.solutions[:1]:  # the last resort
            reference = Reference(solution.source, manifest.confirm.seconds)
            references.append(build_reference(session, worker, problem, reference, "solution"))
        return Grader(session, worker, problem), references

    grader, references = session.pool.call(build)
    session.progress(f"answering {folder.name}")
    answers = list(session.pool.map(lambda worker, draft: _new_answer(grader, references, worker, draft), drafts))
    changes: dict[Path, bytes | Path | None] = {draft.case.input: draft.input for draft in drafts if draft.generated}
    answered = [(draft.case, answer) for draft, answer in zip(drafts, answers) if answer]
    for case, answer in answered:
        changes |= _changes_to_store(case, answer.path)
    write_files(changes | generated.changes_to_pin(pins))
    for case, answer in answered:
        doubt = "; nothing confirms it yet" if answer.reference.path.parent != folder else ""
        yield f"{case.name}: answer from {answer.reference.path.name}{doubt}"
    for name in sorted(generated.pins.keys() - pins.keys()):
        yield f"generated/{name}: removed, as {shown_path(folder / 'problem.toml')} no longer lists it"


def _generate(
    session: Session, worker: Worker, problem: Problem, generated: GeneratedTests
) -> tuple[list[Draft], dict[str, str]]:
    """The generated cases as they now come out, and their pins."""
    validators = build_validators(session, worker, problem)
    format = load_format(path) if (path := stored_format(problem)) else None
    drafts, pins = [], {}
    for recipe in generated.recipes:
        case, data, given = recipe.case(problem.folder), generated.make(recipe), session.pool.new_path()
        given.write_bytes(data)
        faults = (validator.fault(worker, case._replace(input=given)) for validator in validators)
        if fault := (format and format.check(data, exact=True)) or next(filter(None, faults), None):
            raise JudgeError(f"{problem.name}: {recipe.generator} made an invalid input for {case.name}: {fault}")
        pins[recipe.name] = sha256(data)
        drafts.append(Draft(case, given, generated=True, changed=pins[recipe.name] != generated.pins.get(recipe.name)))
    return drafts, pins


def _new_answer(grader: Grader, references: Sequence[BuiltReference], worker: Worker, draft: Draft) -> Answer | None:
    """None where the stored answer is still right."""
    session, case = grader.session, draft.case
    output = session.pool.new_path()
    reference = next((one for one in references if one.answer(worker, draft.input, output, case.name)), None)
    if reference is None:
        raise JudgeError(f"{grader.problem.name}: no oracle, confirming program or solution can answer {case.name}")
    if not draft.changed and case.answer.exists():
        stored = case._replace(input=draft.input, answer=session.clean_file(case.answer))
        if grader.assess(worker, stored, output).verdict == "AC":
            return None
    return Answer(output, reference)


def _changes_to_store(case: Case, answer: Path) -> dict[Path, bytes | Path | None]:
    plain, packed = case.input.with_suffix(".out"), case.input.with_suffix(".out.gz")
    if answer.stat().st_size > _COMPRESS_ABOVE:
        return {packed: gzip.compress(answer.read_bytes(), mtime=0), plain: None}
    return {plain: answer, packed: None}
