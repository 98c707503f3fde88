"""`judge generate --update`: the one workflow that may change pins and answers."""

from __future__ import annotations

import gzip
from collections.abc import Iterator
from pathlib import Path

from judge.files import write_file
from judge.layouts.flat import ANSWER_SUFFIXES
from judge.layouts.manifest import read_manifest
from judge.layouts.native import generated_cases, load_native
from judge.model import Case, JudgeError
from judge.programs.worker import Worker
from judge.text import shown_path
from judge.workflows.generate import Generators, pins_file, read_pins, sha256
from judge.workflows.grading import Grader
from judge.workflows.references import Reference, reference_limits, references
from judge.workflows.session import Session
from judge.workflows.validation import own_validator

_COMPRESS_ABOVE = 1 << 16


def update(session: Session, folder: Path) -> Iterator[str]:
    """Yields a line for each change. Nothing is written until every answer is ready."""
    manifest, problem = read_manifest(folder), load_native(folder, session.note, with_cases=False)
    old_pins, generators = read_pins(folder), Generators(folder)
    validator = own_validator(folder, manifest)
    inputs: dict[str, Path] = {}
    pins = {}
    cases = generated_cases(folder, manifest)
    for recipe, case in zip(manifest.recipes, cases):
        session.progress(f"generating {folder.name} {case.name}")
        data = generators.make(recipe)
        if validator and (fault := validator.fault(data)):
            raise JudgeError(f"{folder.name}: {recipe.generator} made an invalid input for {case.name}: {fault}")
        pins[recipe.name], inputs[case.name] = sha256(data), session.pool.new_path()
        inputs[case.name].write_bytes(data)
    for path in sorted(path for group in ("sample", "edge") for path in (folder / group).glob("*.in")):
        if not any(path.with_name(path.stem + suffix).exists() for suffix in ANSWER_SUFFIXES):
            cases.append(Case(f"{path.parent.name}/{path.stem}", path, path.with_suffix(".out")))
            inputs[cases[-1].name] = session.clean_file(path)

    def build(worker: Worker) -> tuple[Grader, list[Reference]]:
        authors = list(references(session, worker, problem, manifest))
        limits = reference_limits(session, problem, manifest.confirm_seconds)
        for solution in problem.solutions[:1]:
            program = session.builder.build_helper(worker, solution.source, "solution", limits)
            authors.append(Reference(solution.source.path, program, limits))
        return Grader(session, worker, problem), authors

    grader, authors = session.pool.call(build)

    def answer(worker: Worker, case: Case) -> tuple[Path, Reference] | None:
        """The new answer and its author, or None where the stored one is still right."""
        output, name = session.pool.new_path(), case.name.partition("/")[2]
        author = next((one for one in authors if one.answer(worker, inputs[case.name], output, case.name)), None)
        if author is None:
            raise JudgeError(f"{folder.name}: no oracle, confirming program or solution can answer {case.name}")
        if case.answer.exists() and old_pins.get(name) == pins.get(name):
            stored = case._replace(input=inputs[case.name], answer=session.clean_file(case.answer))
            if grader.assess(worker, stored, output)[0].verdict == "AC":
                return None
        return output, author

    session.progress(f"answering {folder.name}")
    for case, made in zip(cases, list(session.pool.map(answer, cases))):
        if case.name.startswith("generated/"):
            write_file(case.input, inputs[case.name].read_bytes())
        if made:
            _store_answer(case, made[0].read_bytes())
            doubt = "; nothing confirms it yet" if made[1].path.parent != folder else ""
            yield f"{case.name}: answer from {made[1].path.name}{doubt}"
    if pins or old_pins:
        write_file(pins_file(folder), "".join(f"{pin}  {name}.in\n" for name, pin in pins.items()).encode())
    for name in sorted(old_pins.keys() - pins.keys()):
        for suffix in (".in", ".out", ".out.gz"):
            (folder / "generated" / (name + suffix)).unlink(missing_ok=True)
        yield f"generated/{name}: removed, as {shown_path(folder / 'problem.toml')} no longer lists it"


def _store_answer(case: Case, data: bytes) -> None:
    plain, packed = case.input.with_suffix(".out"), case.input.with_suffix(".out.gz")
    if len(data) > _COMPRESS_ABOVE:
        write_file(packed, gzip.compress(data, mtime=0))
        plain.unlink(missing_ok=True)
    else:
        write_file(plain, data)
        packed.unlink(missing_ok=True)
