"""What `run`, `try` and `stress` add to a failure that they show."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from judge.commands.shared import rerun
from judge.diagnosis import diagnose, hints
from judge.diagnosis.failed_run import FailedRun
from judge.grading.grader import Grader
from judge.model.cases import Case
from judge.model.solutions import Solution
from judge.process.worker import Program
from judge.render import screen
from judge.render.terminal import Terminal
from judge.results import Finding, Result
from judge.text import escape, shown_path

if TYPE_CHECKING:
    from judge.search.trial import Failure, Trial


def lines(
    grader: Grader,
    solution: Solution,
    program: Program,
    case: Case,
    result: Result,
    args: Namespace,
    paint: screen.Paint,
) -> Iterator[str]:
    """Print each as it comes, since the next may take a build."""
    failed = FailedRun(grader, solution, program, case, result)
    for finding in diagnose(failed):
        yield from screen.finding_lines(finding, paint)
    source = solution.source
    if hints.may_be_right(failed) and not source.path.is_relative_to(failed.session.pool.scratch):
        words = [] if source.command else [shown_path(source.path)]
        tests = vars(args).get("tests") or (source.command and shown_path(grader.problem.folder))
        if tests:
            words += ["--tests", str(tests)]
        command = rerun.shell_command("checker", *words)
        advice = Finding("if several answers are right", escape(f"`{command}` writes a check.py to fill in"))
        yield from screen.finding_lines(advice, paint)


def say_of_search(trial: Trial, solution: Solution, failure: Failure, args: Namespace, terminal: Terminal) -> None:
    problem, new_path = trial.grader.problem, trial.grader.session.pool.new_path
    case = problem.adopt_case(Case("this input", new_path(), new_path(), answered=failure.answer is not None))
    case.input.write_bytes(failure.input)
    case.answer.write_bytes(failure.answer or b"")
    solution = problem.adopt_solution(solution)
    for line in lines(trial.grader, solution, trial.solution, case, failure.result, args, terminal.paint):
        terminal.say(line)
