"""From a command's words to what it works on. Every command asks here, so that they cannot disagree."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from judge.commands.shared import flags
from judge.formats import other_tools
from judge.formats.finder import Finder, solution_command, solution_file
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.model.solutions import Solution
from judge.session import Session
from judge.text import some


def problems(session: Session, args: Namespace, targets: Sequence[str]) -> list[Problem]:
    """What the targets and --tests mean, under the user's flags. A problem may have no tests."""
    found = Finder(session).problems(targets, vars(args).get("tests"), *_stand_ins(session, args, targets))
    if "time" not in args:  # the command judges nothing
        return found
    ready = [flags.overridden(one, args) for one in found]
    if not vars(args).get("tests"):
        ready = list(map(_without_own_output, ready))
    for one in ready if "tests" in args else ():  # `judge try` has no --tests, and gives no verdict on an output
        if not args.time:
            other_tools.refuse_unread_limits(one)
        if not args.compare:
            other_tools.refuse_unused_interactor(one, session)
    return ready


def problem(session: Session, args: Namespace) -> Problem:
    """For a command that takes one TARGET."""
    found = problems(session, args, [args.target] if args.target else [])
    if any(other.name != found[0].name for other in found):
        raise JudgeError(f"name one problem: {some([one.name for one in found])}")
    return found[0]


def solution_of(problem: Problem) -> Solution:
    """The one solution that a command such as stress works on. Of twins in two languages, it is the first."""
    if not problem.solutions:
        hint = f": expected {problem.solutions_hint}" if problem.solutions_hint else ""
        raise JudgeError(f"{problem.name} has no solution{hint}; name a solution file")
    first = problem.solutions[0]
    if any(Path(other.name).stem != Path(first.name).stem for other in problem.solutions):
        names = some([solution.name for solution in problem.solutions])
        raise JudgeError(f"{problem.name} has several solutions, {names}; name one")
    return first._replace(optional=False, expected=None)


def _without_own_output(problem: Problem) -> Problem:
    """A solution that writes sum.out leaves one beside itself whenever it is run by hand."""
    files = problem.judging.io_files
    if not (files and files.output):
        return problem
    sources = [solution.source for solution in problem.solutions]
    outputs = {(one.path if one.command else one.path.parent).resolve() / files.output for one in sources}
    return problem._replace(tests=problem.tests.only(lambda case: case.answer not in outputs))


def _stand_ins(session: Session, args: Namespace, targets: Sequence[str]) -> Sequence[Solution]:
    """What takes the place of a problem's own solutions."""
    if vars(args).get("each"):
        from judge.formats.class_folder import solutions_in

        if len(targets) > 1 or not (targets or args.tests):
            raise JudgeError("--each needs one problem: name it, or its tests with --tests")
        named = (*targets, args.tests, args.checker, args.interactor, args.json, args.html, args.csv)
        return solutions_in(args.each, session, [Path(path) for path in named if path], args.entry, args.student)
    if vars(args).get("command") is not None:
        return [solution_command(args.command)]
    return [solution_file(args.solution)] if vars(args).get("solution") else []
