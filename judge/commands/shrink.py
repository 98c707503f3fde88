"""judge shrink"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from judge.commands import counterexample, flags, why
from judge.formats.finder import Finder, solution_file
from judge.formats.naming import ANSWER_SUFFIXES
from judge.grading.prepare import only_case, prepare
from judge.model import JudgeError
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.render import screen
from judge.render.terminal import Terminal
from judge.results import Result
from judge.search.given import Unanswered, failure_on
from judge.search.guessing import examples_of
from judge.search.saving import save
from judge.search.setup import Helpers, build_trial
from judge.search.shrink import Shrunk, shrink
from judge.search.trial import Failure, Trial
from judge.session import Session
from judge.text import escape, plural, shown_path, some


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", metavar="TARGET", help="a solution file, or a problem")
    failing = parser.add_mutually_exclusive_group(required=True).add_argument
    failing("--case", metavar="NAME", help="the test that fails")
    failing("--input", type=Path, metavar="FILE", help="the input that fails")
    add("--tests", type=Path, metavar="PATH", help="a folder, zip or package that holds the tests")
    add("--solution", type=Path, metavar="FILE", help="try this in place of the problem's own solution")
    add("--reference", type=Path, metavar="FILE", help="a program that is slow but right")
    add("--validator", type=Path, metavar="FILE", help="a program that exits with 0 or 42 on a valid input")
    add("--seconds", type=flags.SECONDS, default=60.0, metavar="S", help="how long to shrink at most (default: 60)")
    add("--save", type=Path, metavar="DIR", help="where to keep the smallest input (default: edge/)")
    flags.add_judging_flags(parser)
    flags.add_debug_flag(parser)
    flags.add_machine_flags(parser)


def execute(args: Namespace, terminal: Terminal) -> int:
    with Session(flags.options(args), terminal) as session:
        problem = _problem(session, args)
        solution, folder = problem.solutions[0], counterexample.folder_for(problem, args)
        judged, case = _with_case(session, flags.overridden(problem, args), args)
        trial = build_trial(session, judged, solution, Helpers(None, args.reference, args.validator))
        if isinstance(trial, Result):
            terminal.say(escape(f"CE  {solution.name}"), *screen.failure_screen(trial, terminal.paint))
            return 1
        failure, is_known = _failure(trial, case, terminal)
        if failure is None:
            return 0
        others = problem._replace(tests=problem.tests.only(lambda other: other.input != case.input))
        shrunk = shrink(failure, trial, examples_of(session, others), args.seconds)
        if shrunk.best is failure:
            return _nothing_smaller(trial, case, shrunk, is_known, terminal)
        path = save(shrunk.best, None, folder, "shrunk")
        counterexample.add_to_next_run(path, problem, solution, args)
        counterexample.show_shrunk(failure, shrunk, terminal)
        if not shrunk.cut_short:
            why.say_of_search(trial, solution, shrunk.best, args, terminal)
    counterexample.show_saved(
        path, "" if trial.validators else counterexample.NO_VALIDATOR, problem, solution, args, terminal
    )
    return 1


def _problem(session: Session, args: Namespace) -> Problem:
    finder, path = Finder(session), Path(args.target)
    if args.input and not args.tests and not args.solution and path.is_file():  # there need be no tests
        return finder.problem_of(path.absolute())._replace(solutions=(solution_file(path),))
    (problem,) = finder.problems([args.target], args.tests, args.solution and solution_file(args.solution))
    if len(problem.solutions) != 1:
        raise JudgeError(f"{problem.name} has {plural(len(problem.solutions), 'solution')}; name one with --solution")
    return problem


def _with_case(session: Session, problem: Problem, args: Namespace) -> tuple[Problem, Case]:
    """The case to shrink, and the problem as smaller inputs are to be judged."""
    if args.input:
        if not args.input.is_file():
            raise JudgeError(f"--input: no file named {args.input}")
        given = args.input.absolute()
        answers = [
            path for end in ANSWER_SUFFIXES if given.suffix == ".in" and (path := given.with_suffix(end)).is_file()
        ]
        return problem, problem.adopt_case(Case(shown_path(given), given, [*answers, given][0], bool(answers)))
    (narrowed,) = only_case([problem], args.case)
    if len(cases := narrowed.cases) > 1:
        raise JudgeError(f"--case {args.case} could be {some([case.name for case in cases])}; give its whole name")
    (case,) = cases
    if case.answered:
        (ready,) = prepare(session, [narrowed])
        (case,) = ready.cases
        factor = session.options.time_factor  # the trial stretches the limit again
        problem = problem._replace(limits=ready.limits._replace(seconds=ready.limits.seconds / factor))
    problem = problem.with_judging(checker_args=case.checker_args, validator_args=case.validator_args)
    return problem.with_judging(comparison=case.comparison or problem.judging.comparison), case


def _failure(trial: Trial, case: Case, terminal: Terminal) -> tuple[Failure | None, bool]:
    """How the solution fails on the case, and whether that is known or only suspected."""
    try:
        failure = failure_on(trial, case)
    except Unanswered as unanswered:
        terminal.say(escape(f"the reference gave no answer to {case.name}; looking for a wrong answer in its pieces"))
        return unanswered.suspected, False
    if failure is None:
        terminal.say(escape(f"{trial.name} passes {case.name}, so there is nothing to shrink"))
    else:
        size = plural(len(failure.input), "byte")
        terminal.say(f"{terminal.paint(failure.result.verdict, 'bad')} on {escape(case.name)}; shrinking its {size}")
    return failure, True


def _nothing_smaller(trial: Trial, case: Case, shrunk: Shrunk, is_known: bool, terminal: Terminal) -> int:
    tried = plural(shrunk.attempts, "attempt") + "; stopped early" * shrunk.cut_short
    if not is_known:
        raise JudgeError(f"no smaller input fails ({tried}), and whether {case.name} does is not known")
    terminal.say(f"no smaller input fails in the same way ({tried})", "")
    terminal.say(*screen.failure_screen(shrunk.best.result, terminal.paint))
    session = trial.grader.session
    if not shrunk.cut_short and not session.pool.call(lambda worker: trial.valid(worker, shrunk.best.input)):
        session.note(f"the validator rejects {case.name} itself")
    return 1
