"""judge run"""

from __future__ import annotations

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from itertools import combinations
from pathlib import Path

from judge.commands import flags
from judge.formats.finder import Finder, solution_command, solution_file
from judge.grading import run
from judge.grading.prepare import prepare, warn_of_blank_answers, why_nothing_to_judge
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.model.solutions import Solution
from judge.render import screen
from judge.render.terminal import Terminal
from judge.results import Outcome, Result
from judge.session import Session
from judge.text import escape

_FULL_SCREENS = 3


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("targets", nargs="*", metavar="TARGET", help="a problem, a package or a solution file (default: all)")
    add("--tests", type=Path, metavar="PATH", help="a folder, zip or package to judge against")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("-c", "--command", help="run this command, without a shell, in place of a solution file")
    instead("--solution", type=Path, metavar="FILE", help="judge this in place of a problem's own solutions")
    instead("--each", type=Path, metavar="FOLDER", help="judge each file or folder in it as a student's solution")
    add("--case", metavar="NAME", help="run this case only")
    add("-v", "--verbose", action="store_true", help="list every case, and show all that a failure printed")
    add("--watch", action="store_true", help="judge again on each save of the solution or its tests")
    flags.add_judging_flags(parser)
    flags.add_debug_flag(parser)
    flags.add_machine_flags(parser)
    add("--json", type=Path, metavar="FILE", help="write the results as JSON")
    add("--html", type=Path, metavar="FILE", help="write the results as one web page")
    add("--csv", type=Path, metavar="FILE", help="write a row for each solution, for a spreadsheet")


class Follower:
    """Is told how a run goes. --watch overrides it."""

    def found(self, session: Session, problems: Sequence[Problem]) -> None: ...

    def built(self, session: Session, solutions: list[run.BuiltSolution]) -> list[run.BuiltSolution]:
        return solutions

    def judged(self, outcomes: Sequence[Outcome]) -> None: ...


def execute(args: Namespace, terminal: Terminal) -> int:
    for (kind, path), (other_kind, other) in combinations(_report_paths(args).items(), 2):
        if path.resolve() == other.resolve():
            raise JudgeError(f"--{kind} and --{other_kind} name the same file")
    if args.watch:
        from judge.commands.watch import watch

        return watch(args, terminal)
    return judge_once(lambda: Session(flags.options(args), terminal), args, terminal, Follower())


def _report_paths(args: Namespace) -> dict[str, Path]:
    return {kind: path for kind in ("json", "html", "csv") if (path := vars(args)[kind])}


def _problems(session: Session, args: Namespace) -> list[Problem]:
    if args.each:
        from judge.formats.class_folder import solutions_in

        not_students = [*_report_paths(args).values(), *map(Path, args.targets)]
        not_students += filter(None, (args.tests, args.checker, args.interactor))
        return [Finder(session).class_problem(args.targets, args.tests, solutions_in(args.each, session, not_students))]
    stand_in = solution_file(args.solution) if args.solution else None
    stand_in = stand_in if args.command is None else solution_command(args.command)
    return Finder(session).problems(args.targets, args.tests, stand_in)


def judge_once(open_session: Callable[[], Session], args: Namespace, terminal: Terminal, follower: Follower) -> int:
    reports = []
    if paths := _report_paths(args):
        from judge.commands.reports import report_to

        reports = [report_to(path, kind) for kind, path in paths.items()]
    with open_session() as session:
        found = _problems(session, args)
        obstacles = [why_nothing_to_judge(problem) for problem in found]
        ready = [problem for problem, obstacle in zip(found, obstacles) if not obstacle] or found
        if args.case is None and not args.each:  # what can be judged is, and then the run fails for the rest
            obstacles += [problem.coverage.incomplete for problem in ready if problem.cases]
            ready = [problem.with_coverage(incomplete="") if problem.cases else problem for problem in ready]
        ready = [flags.overridden(problem, args) for problem in ready]
        follower.found(session, ready)
        outcomes = judge_and_show(session, ready, args, terminal, follower)
    for report in reports:
        report(outcomes)
    if any(obstacles):
        raise JudgeError("\n".join(filter(None, obstacles)))
    return max(outcome.status for outcome in outcomes)


def judge_and_show(
    session: Session, problems: Sequence[Problem], args: Namespace, terminal: Terminal, follower: Follower | None = None
) -> list[Outcome]:
    follower = follower or Follower()
    started = time.monotonic()

    def label(problem: Problem, solution: Solution) -> str:
        if solution.name.startswith(f"solutions/{problem.name}."):
            return solution.name.removeprefix("solutions/")
        return f"{problem.name}: {solution.name}" if len(problems) > 1 else solution.name

    width = max((len(label(problem, one)) for problem in problems for one in problem.solutions), default=0)
    outcomes = []
    built = follower.built(session, run.build_solutions(session, prepare(session, problems, vars(args).get("case"))))
    for outcome in run.outcomes(session, built):
        outcomes.append(outcome)
        terminal.say(screen.outcome_line(outcome, label(outcome.problem, outcome.solution), width, terminal.paint))
        if not outcome.failures:
            warn_of_blank_answers(session, outcome.problem)
        if session.options.verbose and outcome.verdict != "CE":
            terminal.say(*screen.case_lines(outcome, terminal.paint))
    if any(outcome.score and outcome.score.groups for outcome in outcomes):
        from judge.render.grid import screen_grids

        terminal.say(*screen_grids(outcomes, terminal.paint))
    follower.judged(outcomes)
    failed = [
        (one, outcome, shown)
        for one, outcome in zip(built, outcomes)
        if outcome.surprise and (shown := screen.telling_failure(outcome))
    ]
    for number, (one, outcome, shown) in enumerate(failed):
        lines = list(screen.failure_screen(shown, terminal.paint))
        in_full = number < _FULL_SCREENS and not outcome.solution.handed_in
        lines = [*lines, *screen.other_failures(outcome, shown)] if in_full else lines[:1]
        if len(outcomes) > 1:
            lines.insert(0, terminal.paint(escape(label(outcome.problem, outcome.solution)), "strong"))
        terminal.say("", *lines)
        if in_full:
            _say_why(one, shown, args, terminal)
        if shown.case is not None:
            _say_how_to_rerun(session, outcome, shown, args, terminal)
    if len(outcomes) > 1:
        terminal.say("", screen.summary(outcomes, time.monotonic() - started, terminal.paint))
    return outcomes


def _say_why(built: run.BuiltSolution, result: Result, args: Namespace, terminal: Terminal) -> None:
    from judge.commands import why

    case = next((case for case in built.cases if case.name == result.case), None)
    if case and not isinstance(built.program, Result) and result.verdict != "JE":
        for line in why.lines(built.grader, built.solution, built.program, case, result, args, terminal.paint):
            terminal.say(line)


def _say_how_to_rerun(session: Session, outcome: Outcome, result: Result, args: Namespace, terminal: Terminal) -> None:
    from judge.commands import rerun

    words = rerun.words_for(session, outcome, result, args)
    if shrink := rerun.shrink_command(outcome, result, words):
        terminal.say(f"{terminal.paint('shrink:', 'faint')} {escape(shrink)}")
    terminal.say(f"{terminal.paint('rerun:', 'faint')} {escape(rerun.shell_command('run', *words))}")
