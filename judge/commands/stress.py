"""judge stress"""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from judge.commands import flags, why
from judge.formats import saved
from judge.formats.finder import Finder, home_of, solution_file
from judge.model import JudgeError, Problem, Solution
from judge.render import screen
from judge.render.terminal import Terminal
from judge.results import Result
from judge.search.find import Tally, dropped_inputs, find
from judge.search.saving import save
from judge.search.setup import Generator, Helpers, build_source, build_trial
from judge.search.shrink import Shrunk, shrink
from judge.search.trial import Failure
from judge.session import Session
from judge.text import escape, plural, shown_path

_SHRINK_SECONDS = 60.0


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", metavar="TARGET", help="a problem or a solution file")
    add("--solution", type=Path, metavar="FILE", help="try this in place of the problem's own solution")
    add("--generator", metavar="'FILE ARGS'", help="a program that prints an input; its seed is {seed}, or comes last")
    add("--reference", type=Path, metavar="FILE", help="a program that is slow but right")
    add("--validator", type=Path, metavar="FILE", help="a program that exits with 0 or 42 on a valid input")
    add("--seconds", type=flags.SECONDS, default=10.0, metavar="S", help="how long to look for a failure (default: 10)")
    add("--seed", type=flags.number(int, 0, 2**63), metavar="N", help="repeat an earlier run")
    add("--save", type=Path, metavar="DIR", help="where to keep the failing pair (default: edge/)")
    flags.add_judging_flags(parser)
    flags.add_debug_flag(parser)
    flags.add_machine_flags(parser)


def execute(args: Namespace, terminal: Terminal) -> int:
    seed = int.from_bytes(os.urandom(3)) if args.seed is None else args.seed
    with Session(flags.options(args), terminal) as session:
        problem, solution = _subject(session, args)
        folder = args.save or problem.toolkit.new_tests or Path.cwd() / "edge"
        if folder.exists() and not folder.is_dir():
            raise JudgeError(f"--save: {folder} is not a folder")
        generator = None if args.generator is None else Generator.parse(args.generator)
        helpers = Helpers(generator, args.reference, args.validator)
        trial = build_trial(session, flags.overridden(problem, args), solution, helpers)
        if isinstance(trial, Result):
            terminal.say(escape(f"CE  {solution.name}"), *screen.failure_screen(trial, terminal.paint))
            return 1
        source = build_source(session, problem, generator, seed)
        terminal.say(escape(f"stressing {solution.name}; --seed {seed} repeats this run"))
        if not trial.references and not trial.grader.interactor:
            judged = "crashes, limits and the checker" if trial.grader.checkers else "crashes and limits"
            session.note(f"there is no --reference, so no answer is compared: only {judged} are judged")
        tally = Tally()
        try:
            failure = find(source, trial, args.seconds, tally)
        except KeyboardInterrupt:
            _show_search(tally, None, terminal)
            raise
        if failure is None:
            _show_search(tally, None, terminal)
            if generator and tally.repeats > 2 * tally.tried:
                session.note("warning: most inputs were repeats: the generator has few to give, or ignores its seed")
            return 0
        shrunk = Shrunk(failure, 0, cut_short=True)
        try:
            with suppress(KeyboardInterrupt):
                _show_search(tally, failure, terminal)
                if not tally.interrupted:
                    shrunk = shrink(failure, trial, source, max(_SHRINK_SECONDS, args.seconds))
        finally:  # before anything more is shown, since the terminal may have gone
            unchecked = not trial.validators and shrunk.best is not failure
            path = save(shrunk.best, failure.input if unchecked else None, folder)
            if not (args.save or problem.toolkit.new_tests):
                saved.mark(path, solution.source.path)
        _show_failure(failure, shrunk, terminal)
        if not shrunk.cut_short:
            why.say_of_search(trial, solution, shrunk.best, args, terminal)
    _show_saved(path, unchecked, problem, solution, args, terminal)
    return 1


def _subject(session: Session, args: Namespace) -> tuple[Problem, Solution]:
    path = Path(args.target)
    if path.is_file() and args.solution:
        raise JudgeError("name the solution once: as TARGET, or with --solution after a problem's name")
    if path.is_file():
        return Finder(session).problem_of(path.absolute()), solution_file(path)
    problem = Finder(session).problem_of_set(args.target)
    if args.solution:
        return problem, solution_file(args.solution)
    if not problem.solutions:
        raise JudgeError(f"there is no {problem.solutions_hint}; name a solution with --solution")
    return problem, solution_file(problem.solutions[0].source.path)


def _show_search(tally: Tally, failure: Failure | None, terminal: Terminal) -> None:
    pace = f"in {tally.seconds:.1f} s ({tally.tried / max(tally.seconds, 1e-9):.0f} inputs per second)"
    skipped = f"; {plural(tally.repeats, 'repeat')} not counted" if tally.repeats else ""
    skipped += f"; of the others, {dropped_inputs(tally)}" if tally.dropped else ""
    if failure:
        terminal.say(f"{failure.result.verdict} on input {tally.tried:,}, {pace}{skipped}")
    else:
        terminal.say(f"{terminal.paint('no failure', 'good')} on {plural(tally.tried, 'input')} {pace}{skipped}")


def _show_failure(original: Failure, shrunk: Shrunk, terminal: Terminal) -> None:
    sizes = f"from {len(original.input):,} to {plural(len(shrunk.best.input), 'byte')}"
    stopped = "; stopped early, so this is the best so far" if shrunk.cut_short else ""
    terminal.say(f"shrunk {sizes} in {plural(shrunk.attempts, 'attempt')}{stopped}", "")
    terminal.say(*screen.failure_screen(shrunk.best.result._replace(case="the smallest input found"), terminal.paint))


def _show_saved(
    path: Path, unchecked: bool, problem: Problem, solution: Solution, args: Namespace, terminal: Terminal
) -> None:
    answer = f" and {path.stem}.out" if path.with_suffix(".out").exists() else ", with no answer"
    terminal.say(f"{terminal.paint('saved:', 'faint')} {escape(shown_path(path))}{answer}")
    if unchecked:
        warning = f"there is no --validator, so it may break the problem's rules; the original is {path.stem}.original"
        terminal.say(f"{terminal.paint('unchecked:', 'warning')} {warning}")
    if problem.toolkit.golden_answers and args.reference and not args.save:
        warning = f"the answer is that of {shown_path(args.reference)}; `judge verify {problem.name}` checks it"
        terminal.say(f"{terminal.paint('unconfirmed:', 'warning')} {escape(warning)}")
    home = home_of(solution.source.path)
    target = [solution.name]
    if not Path(args.target).is_file() and not (home and home[0] == problem.folder):
        target = [args.target, "--solution", solution.name]
    if path.parent != problem.toolkit.new_tests or not (home or args.solution):
        target += ["--tests", shown_path(path.parent)]
    if not (home or args.solution) and problem.checkers and not (args.checker or args.compare):
        target += ["--checker", shown_path(problem.checkers[0].source.path)]
    rerun = flags.shell_command("run", *target, *flags.repeated_flags(args), "--case", path.stem)
    terminal.say(f"{terminal.paint('rerun:', 'faint')} {escape(rerun)}")
