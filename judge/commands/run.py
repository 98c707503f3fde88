"""judge run"""

from __future__ import annotations

import os
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Collection, Sequence
from itertools import combinations
from pathlib import Path

from judge.commands.shared import flags, target
from judge.commands.shared.observer import Observer
from judge.formats import other_tools
from judge.formats.contest import packages_in
from judge.grading import run
from judge.grading.prepare import blank_answers, prepare, why_nothing_to_judge
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.process.worker import SourceChanged
from judge.render import screen
from judge.render.terminal import Terminal
from judge.results import Outcome, Result
from judge.session import Session
from judge.text import escape, shown_path, some

EXAMPLES = """
    judge run a.cpp
    judge run a.cpp --watch
    judge run sol.py --tests tests.zip -t 1
    judge run --each class.zip --tests tests --csv m.csv
"""
_FULL_SCREENS = 3


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("targets", nargs="*", metavar="TARGET", help="a problem, a package or a solution file (default: all here)")
    choosing = parser.add_argument_group("what to judge")
    add = choosing.add_argument
    add("--tests", type=Path, metavar="PATH", help="a folder, zip or package to judge against")
    add("--case", metavar="NAME", help="run this case, or this folder of cases, only")
    add("--level", type=flags.number(int, 1, 99), metavar="N", help="run the cases up to this level of the course")
    add("--fail-fast", action="store_true", help="stop each solution at its first failure")
    add("--watch", action="store_true", help="judge again on each save of the solution or its tests")
    add("--remember", action="store_true", help="store this run's rules with the tests, for every later command")
    instead = choosing.add_mutually_exclusive_group().add_argument
    instead("-c", "--command", metavar="WORDS", help="run this command, without a shell, in place of a solution file")
    instead("--solution", type=Path, metavar="FILE", help="judge this in place of a problem's own solutions")
    instead("--each", type=Path, metavar="PATH", help="judge each student's work in this folder or zip")
    add = parser.add_argument_group("with --each").add_argument
    add("--entry", default="", metavar="NAME", help="the file that is the program, where a student has several")
    add("--student", default="", metavar="NAME", help="judge only this row")
    add("--no-sandbox", action="store_true", help="let the students' programs do all that you can")
    flags.add_judging_flags(parser)
    flags.add_debug_flag(parser)
    flags.add_machine_flags(parser)
    add = parser.add_argument_group("what to show").add_argument
    add("-v", "--verbose", action="store_true", help="show every case, with its output and stderr")
    add("--json", type=Path, metavar="FILE", help="write the results as JSON")
    add("--html", type=Path, metavar="FILE", help="write the results as one web page")
    add("--csv", type=Path, metavar="FILE", help="write a row for each solution, for a spreadsheet")


def execute(args: Namespace, terminal: Terminal) -> int:
    _check_flags(args)
    if args.watch:
        from judge.commands.watch import watch

        return watch(lambda observer: _judge(args, terminal, observer), args, terminal)
    return _judge(args, terminal, Observer())


def _check_flags(args: Namespace) -> None:
    for (kind, path), (other_kind, other) in combinations(_report_paths(args).items(), 2):
        if path.resolve() == other.resolve():
            raise JudgeError(f"--{kind} and --{other_kind} name the same file")
    if (args.entry or args.student or args.no_sandbox) and not args.each:
        raise JudgeError("--entry, --student and --no-sandbox go with --each")
    if args.each and not args.no_sandbox:
        from judge.process.supervisor import sandbox

        if obstacle := sandbox.obstacle():
            raise JudgeError(f"--each needs the sandbox, which cannot work here: {obstacle}; --no-sandbox goes without")


def _report_paths(args: Namespace) -> dict[str, Path]:
    return {kind: path for kind in ("json", "html", "csv") if (path := vars(args)[kind])}


def _judge(args: Namespace, terminal: Terminal, observer: Observer) -> int:
    """A source that is saved during a run means a new run."""
    for _ in range(2):
        try:
            return _judge_once(args, terminal, observer)
        except SourceChanged as change:
            terminal.note(f"{change}, so the run starts again")
    return _judge_once(args, terminal, observer)


def _judge_once(args: Namespace, terminal: Terminal, observer: Observer) -> int:
    reports = []
    if paths := _report_paths(args):
        from judge.commands.shared.reports import report_to

        reports = [report_to(path, kind) for kind, path in paths.items()]
    with Session(flags.options(args), terminal) as session:
        observer.opened(session)
        found = observer.found(session, target.problems(session, args, args.targets))
        if args.remember:
            _remember(found, session, terminal)
        # What can be judged is, and then the run fails for the rest.
        doubts = [why_nothing_to_judge(problem) for problem in found]
        ready = [problem for problem, doubt in zip(found, doubts) if not doubt] or found
        if args.case is None and not args.each:
            doubts += [problem.coverage.incomplete for problem in ready if problem.cases]
            ready = [problem.with_coverage(incomplete="") if problem.cases else problem for problem in ready]
        outcomes = judge_and_show(session, _up_to_level(ready, args.level), args, terminal, observer)
        _say_levels(ready, outcomes, args, terminal)
        if _is_a_contest_of_packages(found, args):
            terminal.say(screen.contest_summary(outcomes, terminal.paint))
        doubts += [_doubt_of(session, outcome, args) for outcome in outcomes]
        for report in reports:
            report(outcomes)
        if any(doubts):
            raise JudgeError("\n".join(filter(None, dict.fromkeys(doubts))))
    return max(outcome.status for outcome in outcomes)


def _remember(problems: Sequence[Problem], session: Session, terminal: Terminal) -> None:
    from judge.formats.native.remembering import remember

    if len({problem.folder for problem in problems}) > 1 or not problems[0].solutions:
        raise JudgeError("--remember stores the rules of one problem; name its solution")
    terminal.say(escape(f"stored these rules in {shown_path(remember(problems[0], session))}"))


def _is_a_contest_of_packages(problems: Sequence[Problem], args: Namespace) -> bool:
    folders = filter(Path.is_dir, map(Path, args.targets or ["."]))
    return any(problems[0].folder in packages_in(folder) for folder in folders)


def _up_to_level(problems: list[Problem], level: int | None) -> list[Problem]:
    if level is None:
        return problems
    from judge.course.levels import up_to_level

    return [up_to_level(problem, level) for problem in problems]


def _say_levels(problems: Sequence[Problem], outcomes: Sequence[Outcome], args: Namespace, terminal: Terminal) -> None:
    """How far an attempt at a problem of the course has got."""
    if args.case or args.tests or args.each or args.fail_fast:
        return
    whole = {problem.folder: problem for problem in problems if (problem.folder / "course.toml").is_file()}
    for outcome in outcomes:
        is_attempt = outcome.solution.source.path.parent.name != "solutions"
        if outcome.problem.folder in whole and (is_attempt or args.level):
            from judge.commands.shared.rerun import repeated_flags
            from judge.course.progress import level_lines

            for line in level_lines(whole[outcome.problem.folder], outcome, keep=not repeated_flags(args)):
                terminal.say(line)


def _doubt_of(session: Session, outcome: Outcome, args: Namespace) -> str:
    """Why the verdict may be false. Empty when it is sure."""
    problem = outcome.problem
    if outcome.unjudged:
        return _why_unjudged(problem, {result.case for result in outcome.unjudged})
    if args.compare:
        return ""
    if not outcome.failures:
        reason = blank_answers(problem)
        return reason and f"{reason}; `--compare lines` accepts that"
    has_mismatch = any(result.cause == "mismatch" for result in outcome.failures)
    return other_tools.doubt_of_mismatch(problem, session) if has_mismatch else ""


def _why_unjudged(problem: Problem, names: Collection[str | None]) -> str:
    cases = [case for case in problem.cases if case.name in names]
    # The editor's tests are no files of the user's.
    files = [one.name if one.name.startswith("cph/") else os.path.relpath(one.input, problem.folder) for one in cases]
    return f"{shown_path(problem.folder)}: no answer file for {some(files)}, so that is not judged"


def judge_and_show(
    session: Session, problems: Sequence[Problem], args: Namespace, terminal: Terminal, observer: Observer | None = None
) -> list[Outcome]:
    observer = observer or Observer()
    started = time.monotonic()
    ready = prepare(session, problems, vars(args).get("case"), run_unanswered=not vars(args).get("each"))
    built = observer.built(session, run.build_solutions(session, ready))

    labels = screen.Labels(problems)
    outcomes = []
    for outcome in run.outcomes(session, built, fail_fast=vars(args).get("fail_fast", False)):
        outcomes.append(outcome)
        terminal.say(screen.outcome_line(outcome, labels.of(outcome), labels.width, terminal.paint))
        for line in screen.case_lines(outcome, terminal.paint, every=session.options.verbose):
            terminal.say(line)
    if any(outcome.score and outcome.score.groups for outcome in outcomes):
        from judge.render.grid import screen_grids

        terminal.say(*screen_grids(outcomes, terminal.paint))
    observer.judged(outcomes)

    shown = 0
    for solution, outcome in zip(built, outcomes):
        if failure := outcome.surprise and screen.telling_failure(outcome):
            heading = [terminal.paint(escape(labels.of(outcome)), "strong")] if len(outcomes) > 1 else []
            terminal.say("", *heading)
            in_full = shown < _FULL_SCREENS and not outcome.solution.handed_in
            _show_failure(solution, outcome, failure, args, terminal, in_full=in_full)
            shown += 1
    if len(outcomes) > 1:
        terminal.say("", screen.summary(outcomes, time.monotonic() - started, terminal.paint))
    return outcomes


def _show_failure(
    built: run.BuiltSolution, outcome: Outcome, failure: Result, args: Namespace, terminal: Terminal, *, in_full: bool
) -> None:
    lines = list(screen.failure_screen(failure, terminal.paint))
    if in_full:
        terminal.say(*lines, *screen.other_failures(outcome, failure))
        _say_why(built, failure, args, terminal)
    else:
        terminal.say(lines[0])
    if failure.case is not None:
        _say_how_to_rerun(built.grader.session, outcome, failure, args, terminal)


def _say_why(built: run.BuiltSolution, result: Result, args: Namespace, terminal: Terminal) -> None:
    from judge.commands.shared import why
    from judge.search.which_case import which_case

    grader, program = built.grader, built.program
    case = next((case for case in built.cases if case.name == result.case), None)
    if case is None or isinstance(program, Result) or result.verdict == "JE":
        return
    if built.solution.must_pass:
        failed = grader.session.pool.call(lambda worker: which_case(worker, grader, program, case, result))
        if failed:
            terminal.say(*screen.failed_case_lines(failed, terminal.paint))
    for line in why.lines(grader, built.solution, program, case, result, args, terminal.paint):
        terminal.say(line)


def _say_how_to_rerun(session: Session, outcome: Outcome, result: Result, args: Namespace, terminal: Terminal) -> None:
    from judge.commands.shared import rerun

    words = rerun.words_for(session, outcome, result, args)
    if shrink := rerun.shrink_command(outcome, result, words):
        terminal.say(f"{terminal.paint('shrink:', 'faint')} {escape(shrink)}")
    terminal.say(f"{terminal.paint('rerun:', 'faint')} {escape(rerun.shell_command('run', *words))}")
