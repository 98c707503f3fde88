"""judge stress"""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from judge.commands import flags
from judge.layouts.native import load_native
from judge.layouts.targets import home_of, native_folders, solution_file
from judge.model import JudgeError, Problem, Result, Solution
from judge.render import screen
from judge.render.terminal import Terminal
from judge.text import escape, plural, shown_path
from judge.workflows.session import Session
from judge.workflows.stress import Hunt, save
from judge.workflows.stress_setup import Helpers, prepare_hunt
from judge.workflows.stress_trial import Failure

_SHRINK_SECONDS = 60.0


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", metavar="TARGET", help="a problem or a solution file")
    add("--solution", type=Path, metavar="FILE", help="try this in place of the problem's own solution")
    add("--generator", type=Path, metavar="FILE", help="a program that prints an input; its one argument is a seed")
    add("--reference", type=Path, metavar="FILE", help="a program that is slow but right")
    add("--validator", type=Path, metavar="FILE", help="a program that exits with 0 or 42 on a valid input")
    add("--seconds", type=flags.SECONDS, default=10.0, metavar="S", help="how long to look for a failure (default: 10)")
    add("--seed", type=flags.number(int, 0, 2**63), metavar="N", help="repeat an earlier run")
    add("--save", type=Path, metavar="DIR", help="where to keep the failing pair (default: edge/)")
    flags.add_judging_flags(parser)
    flags.add_machine_flags(parser)


def execute(args: Namespace, terminal: Terminal) -> int:
    seed = int.from_bytes(os.urandom(3)) if args.seed is None else args.seed
    with Session(flags.options(args), terminal) as session:
        problem, solution = _subject(session, args)
        folder = args.save or (problem.folder if problem.layout == "native" else Path.cwd()) / "edge"
        if folder.exists() and not folder.is_dir():
            raise JudgeError(f"--save: {folder} is not a folder")
        helpers = Helpers(args.generator, args.reference, args.validator)
        hunt = prepare_hunt(session, flags.overridden(problem, args), solution, helpers, seed)
        if isinstance(hunt, Result):
            terminal.say(escape(f"CE  {solution.name}"), *screen.failure_screen(hunt, terminal.paint))
            return 1
        terminal.say(escape(f"stressing {solution.name}; --seed {seed} repeats this run"))
        try:
            hunt.search(args.seconds)
            _show_search(hunt, terminal)
            hunt.shrink(max(_SHRINK_SECONDS, args.seconds))
        except KeyboardInterrupt:
            if not hunt.best:
                _show_search(hunt, terminal)
                raise
            hunt.cut_short = True
        if not (hunt.best and hunt.original):
            return 0
        unchecked = hunt.trial.validator is None and hunt.best is not hunt.original
        _show_failure(hunt, hunt.original, hunt.best, terminal)
        path = save(hunt.best, hunt.original.input if unchecked else None, folder)
    _show_saved(path, unchecked, problem, solution, args, terminal)
    return 1


def _subject(session: Session, args: Namespace) -> tuple[Problem, Solution]:
    path = Path(args.target)
    if path.is_file() and args.solution:
        raise JudgeError("name the solution once: as TARGET, or with --solution after a problem's name")
    if path.is_file():
        return session.finder.rules_for(path.absolute()), solution_file(path)
    problem = load_native(native_folders([args.target])[0], session.note, with_cases=False)
    if args.solution:
        return problem, solution_file(args.solution)
    if not problem.solutions:
        raise JudgeError(f"there is no solutions/{problem.name}.py; name a solution with --solution")
    return problem, solution_file(problem.solutions[0].source.path)


def _show_search(hunt: Hunt, terminal: Terminal) -> None:
    pace = f"in {hunt.search_seconds:.1f} s ({hunt.tried / max(hunt.search_seconds, 1e-9):.0f} inputs per second)"
    skipped = f"; {hunt.declined:,} more were too large for the reference" if hunt.declined else ""
    if hunt.best:
        terminal.say(f"{hunt.best.result.verdict} on input {hunt.tried:,}, {pace}{skipped}")
    else:
        terminal.say(f"{terminal.paint('no failure', 'good')} on {plural(hunt.tried, 'input')} {pace}{skipped}")


def _show_failure(hunt: Hunt, original: Failure, best: Failure, terminal: Terminal) -> None:
    sizes = f"from {len(original.input):,} to {plural(len(best.input), 'byte')}"
    stopped = "; stopped early, so this is the best so far" if hunt.cut_short else ""
    terminal.say(f"shrunk {sizes} in {plural(hunt.steps, 'attempt')}{stopped}", "")
    terminal.say(*screen.failure_screen(best.result._replace(case="the smallest input found"), terminal.paint))


def _show_saved(
    path: Path, unchecked: bool, problem: Problem, solution: Solution, args: Namespace, terminal: Terminal
) -> None:
    terminal.say(f"{terminal.paint('saved:', 'faint')} {escape(shown_path(path))} and {path.stem}.out")
    if unchecked:
        warning = f"there is no --validator, so it may break the problem's rules; the original is {path.stem}.original"
        terminal.say(f"{terminal.paint('unchecked:', 'warning')} {warning}")
    if problem.layout == "native" and args.reference and not args.save:
        warning = f"the answer is that of {shown_path(args.reference)}; `judge verify {problem.name}` checks it"
        terminal.say(f"{terminal.paint('unconfirmed:', 'warning')} {escape(warning)}")
    if problem.layout != "native":
        target = [solution.name, "--tests", shown_path(path.parent)]
        if problem.layout == "flat" and problem.checkers and not (args.checker or args.compare):
            target += ["--checker", shown_path(problem.checkers[0].source.path)]
    else:
        target = [solution.name]
        if home_of(solution.source.path) != problem.folder:
            target = [args.target, "--solution", solution.name]
        target += ["--tests", shown_path(path.parent)] if args.save else []
    rerun = flags.shell_command("run", *target, *flags.repeated_flags(args), "--case", path.stem)
    terminal.say(f"{terminal.paint('rerun:', 'faint')} {escape(rerun)}")
