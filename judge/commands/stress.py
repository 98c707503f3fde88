"""judge stress"""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from judge.commands import assumptions, counterexample, flags, slowest, why
from judge.formats.finder import Finder, solution_file
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.model.solutions import Solution
from judge.render import screen
from judge.render.terminal import Terminal
from judge.results import Result
from judge.search.find import Progress, dropped_inputs, find
from judge.search.saving import save
from judge.search.setup import Generator, Helpers, build_source, build_trial
from judge.search.shrink import Shrunk, shrink
from judge.search.trial import Failure
from judge.session import Session
from judge.text import escape, plural

_SEARCH_SECONDS, _SHRINK_SECONDS = 10.0, 60.0


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", metavar="TARGET", help="a problem or a solution file")
    add("--solution", type=Path, metavar="FILE", help="try this in place of the problem's own solution")
    add("--generator", metavar="'FILE ARGS'", help="a program that prints an input; its seed is {seed}, or comes last")
    add("--tests", type=Path, metavar="PATH", help="the tests; with no generator, inputs are made in their format")
    add("--draft", type=Path, metavar="FILE", help="write a generator for the format of the tests, to edit")
    add("--reference", type=Path, metavar="FILE", help="a program that is slow but right")
    add("--validator", type=Path, metavar="FILE", help="a program that exits with 0 or 42 on a valid input")
    add("--seconds", type=flags.SECONDS, metavar="S", help="how long to look (default: 10, or 30 with --slowest)")
    add("--seed", type=flags.number(int, 0, 2**63), metavar="N", help="repeat an earlier run")
    add("--save", type=Path, metavar="DIR", help="where to keep the failing pair (default: edge/)")
    slowest.configure(parser)
    flags.add_judging_flags(parser)
    flags.add_debug_flag(parser)
    flags.add_machine_flags(parser)


def execute(args: Namespace, terminal: Terminal) -> int:
    seed = int.from_bytes(os.urandom(3)) if args.seed is None else args.seed
    with Session(flags.options(args), terminal) as session:
        problem, solution = _subject(session, args)
        folder = counterexample.folder_for(problem, args)
        assumptions.check_draft(args)
        slowest.check_flags(args, problem)
        generator = None if args.generator is None else Generator.parse(args.generator)
        helpers = Helpers(generator, args.reference, args.validator)
        trial = build_trial(session, flags.overridden(problem, args), solution, helpers)
        if isinstance(trial, Result):
            terminal.say(escape(f"CE  {solution.name}"), *screen.failure_screen(trial, terminal.paint))
            return 1
        if args.slowest:
            return slowest.execute(trial, problem, solution, seed, args, terminal)
        seconds, guessed = args.seconds or _SEARCH_SECONDS, None
        if args.draft or not (generator or problem.toolkit.generator):
            guessed = assumptions.guessed_source(trial, problem, seed, args, terminal)
        source = guessed or build_source(session, problem, generator, seed)
        terminal.say(escape(f"stressing {solution.name}; --seed {seed} repeats this run"))
        if not trial.references and not trial.grader.interactor:
            judged = "crashes, limits and the checker" if trial.grader.checkers else "crashes and limits"
            session.note(f"there is no --reference, so no answer is compared: only {judged} are judged")
        progress = Progress()
        try:
            failure = find(source, trial, seconds, progress)
        except KeyboardInterrupt:
            _show_search(progress, None, terminal)
            raise
        if failure is None:
            _show_search(progress, None, terminal)
            if generator and progress.repeats > 2 * progress.tried:
                session.note("warning: most inputs were repeats: the generator has few to give, or ignores its seed")
            return 0
        shrunk = Shrunk(failure, 0, cut_short=True)
        try:
            with suppress(KeyboardInterrupt):
                _show_search(progress, failure, terminal)
                if not progress.interrupted:
                    shrunk = shrink(failure, trial, source, max(_SHRINK_SECONDS, seconds))
        finally:  # before anything more is shown, since the terminal may have gone
            original = failure.input if not (trial.validators or guessed) and shrunk.best is not failure else None
            path = save(shrunk.best, original, folder)
            doubt = f"{counterexample.NO_VALIDATOR}; the original is {path.stem}.original" if original else ""
            if guessed and not trial.validators:
                doubt = assumptions.doubt_of(shrunk.best.input, guessed)
            else:  # a mere guess must not fail later runs
                counterexample.add_to_next_run(path, problem, solution, args)
        counterexample.show_shrunk(failure, shrunk, terminal)
        if not shrunk.cut_short:
            why.say_of_search(trial, solution, shrunk.best, args, terminal)
    counterexample.show_saved(path, doubt, problem, solution, args, terminal)
    return 1


def _subject(session: Session, args: Namespace) -> tuple[Problem, Solution]:
    path = Path(args.target)
    if path.is_file() and args.solution:
        raise JudgeError("name the solution once: as TARGET, or with --solution after a problem's name")
    if args.tests:
        stand_in = args.solution and solution_file(args.solution)
        (problem,) = Finder(session).problems([args.target], args.tests, stand_in)
        if problem.solutions:
            return problem, solution_file(problem.solutions[0].source.path)
    if path.is_file():
        return Finder(session).problem_of(path.absolute()), solution_file(path)
    problem = Finder(session).problem_of_set(args.target)
    if args.solution:
        return problem, solution_file(args.solution)
    if not problem.solutions:
        raise JudgeError(f"there is no {problem.solutions_hint}; name a solution with --solution")
    return problem, solution_file(problem.solutions[0].source.path)


def _show_search(progress: Progress, failure: Failure | None, terminal: Terminal) -> None:
    rate = progress.tried / max(progress.seconds, 1e-9)
    pace = f"in {progress.seconds:.1f} s ({rate:.{1 if rate < 10 else 0}f} inputs per second)"
    skipped = f"; {plural(progress.repeats, 'repeat')} not counted" if progress.repeats else ""
    skipped += f"; of the others, {dropped_inputs(progress)}" if progress.dropped else ""
    if failure:
        terminal.say(f"{failure.result.verdict} on input {progress.tried:,}, {pace}{skipped}")
    else:
        terminal.say(f"{terminal.paint('no failure', 'good')} on {plural(progress.tried, 'input')} {pace}{skipped}")
