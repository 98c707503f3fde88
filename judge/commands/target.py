"""From a command's words to what it works on. Every command asks here, so that they cannot disagree."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from judge.commands import flags
from judge.formats.finder import Finder, names_a_file, solution_file
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.model.solutions import Solution
from judge.session import Session
from judge.text import some


def problem(session: Session, args: Namespace) -> Problem:
    """The one problem that TARGET and --tests mean, under the user's flags. It may have no tests."""
    tests, stand_in = vars(args).get("tests"), vars(args).get("solution")
    if args.target and names_a_file(args.target) and not tests and not stand_in:
        found = Finder(session).problem_of(Path(args.target).absolute())
        found = found._replace(solutions=(found.adopt_solution(solution_file(Path(args.target))),))
    else:
        targets = [args.target] if args.target else []
        found = Finder(session).problems(targets, tests, stand_in and solution_file(stand_in))[0]
    return flags.overridden(found, args) if "time" in args else found


def solution_of(problem: Problem) -> Solution:
    """The one solution that a command such as stress works on."""
    if not problem.solutions:
        raise JudgeError(f"{problem.name} has no solution; name a solution file")
    first = problem.solutions[0]
    if any(Path(other.name).stem != Path(first.name).stem for other in problem.solutions):
        names = some([solution.name for solution in problem.solutions])
        raise JudgeError(f"{problem.name} has several solutions, {names}; name one")
    return first._replace(optional=False, expected=None)
