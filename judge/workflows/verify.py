"""Are a problem's tests right, and strong enough to catch wrong solutions?"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing

from judge.layouts.manifest import Manifest, read_manifest
from judge.layouts.native import VERDICT_FOLDERS, as_solution, programs_in
from judge.model import Finding, JudgeError, Problem, Result, Solution
from judge.text import plural, shown_path, some
from judge.workflows.checker_trials import try_checker
from judge.workflows.confirm import confirm_answers
from judge.workflows.generate import ensure_inputs, read_pins
from judge.workflows.grading import Grader
from judge.workflows.run import Entry, build_entry
from judge.workflows.session import Session
from judge.workflows.source_rules import source_faults
from judge.workflows.validation import own_validator


def verify(session: Session, problem: Problem) -> Iterator[Finding]:
    if not problem.cases:
        raise JudgeError(f"{problem.name} has no tests")
    if problem.layout == "kattis":
        from judge.workflows.verify_kattis import verify_package

        yield from verify_package(session, problem)
        return
    manifest = read_manifest(problem.folder)
    session.progress(f"{problem.name}: inputs")
    read_pins(problem.folder)  # a file that cannot be read is an error, not a finding
    try:
        ensure_inputs(session, problem, recheck=True)
    except JudgeError as error:
        yield Finding(problem.name, "pins", False, str(error).removeprefix(f"{problem.name}: "))
        return
    yield from _check_inputs(session, problem, manifest)
    grader = session.pool.call(lambda worker: Grader(session, worker, session.stretched(problem)))
    session.progress(f"{problem.name}: answers")
    yield from confirm_answers(grader, manifest)
    if problem.checkers and not problem.interactor:
        session.progress(f"{problem.name}: checker")
        yield from try_checker(grader)
    faults = [fault for solution in problem.solutions for fault in source_faults(solution.source.path, manifest.site)]
    for fault in faults if problem.solutions else [f"there is no solutions/{problem.name}.py"]:
        yield Finding(problem.name, "source", False, fault)
    if problem.solutions and not faults:
        yield Finding(problem.name, "source", True, "header, imports and size")
    expected = [(solution, "AC") for solution in problem.solutions]
    for group, verdict in VERDICT_FOLDERS.items():
        expected += [(as_solution(path, problem.folder), verdict) for path in programs_in(problem.folder / group)]
    for folder in sorted(path for path in problem.folder.iterdir() if path.name not in VERDICT_FOLDERS):
        if any(session.toolchain.language_of(path) for path in programs_in(folder)):
            session.note(f"{shown_path(folder)} is not checked: solutions go in {', '.join(VERDICT_FOLDERS)}")
    for solution, verdict in expected:
        session.progress(f"{problem.name}: {solution.name}")
        yield from _check_solution(grader, solution, verdict)


def _check_inputs(session: Session, problem: Problem, manifest: Manifest) -> Iterator[Finding]:
    validator = own_validator(problem.folder, manifest)
    if validator is None:
        yield Finding(problem.name, "inputs", False, "there is no validate.py")
        return
    faults = []
    for case in problem.cases:
        if fault := validator.fault(session.clean_file(case.input).read_bytes()):
            faults.append(f"{case.name}: {fault}")
    for name, (_, highest) in manifest.bounds.items():
        largest = validator.largest.get(name)
        if largest != highest and name not in manifest.unreached:
            seen = "validate.py never reads it" if largest is None else f"the largest is {largest}"
            faults.append(f"no case reaches {name} = {highest} ({seen}); add one, or say why not under [unreached]")
    for fault in faults:
        yield Finding(problem.name, "inputs", False, fault)
    if not faults:
        reached = sum(validator.largest.get(name) == highest for name, (_, highest) in manifest.bounds.items())
        counts = f"{len(problem.cases)} valid, {len(manifest.recipes)} pinned"
        yield Finding(
            problem.name, "inputs", True, f"{counts}, {reached} of {plural(len(manifest.bounds), 'bound')} reached"
        )


def _check_solution(grader: Grader, solution: Solution, expected: str) -> Iterator[Finding]:
    entry = grader.session.pool.call(lambda worker: build_entry(worker, grader, solution))
    if entry is None:
        return
    failures = _failures(entry, stop_at_first=expected == "TLE")
    # The first failure is its verdict, as on a real judge. A crash anywhere is no wrong answer.
    crashes = [result for result in failures if result.verdict in ("RE", "CE", "JE")]
    decisive = next(iter(crashes + failures), None)
    if decisive is None:
        passed = expected == "AC"
        message = f"passes {plural(len(entry.cases), 'case')}" + ("" if passed else f", but must get {expected}")
    elif passed := decisive.verdict == expected:
        message = f"gets {expected} on {some([str(one.case) for one in failures if one.verdict == expected], 3)}"
    else:
        message = (
            f"must get {expected}, but gets {decisive.verdict} on {decisive.case or 'building'}: {decisive.message}"
        )
    yield Finding(grader.problem.name, "solution", passed, f"{solution.name} {message}")


def _failures(entry: Entry, stop_at_first: bool) -> list[Result]:
    results = []
    with closing(entry.grader.session.pool.map(entry.grade, entry.cases)) as graded:
        for result in graded:
            results.append(result)
            if stop_at_first and result.verdict != "AC":
                break
    return entry.outcome(results).failures
