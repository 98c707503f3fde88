"""Keeping and showing the input that a search or a shrinking ends with."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

from judge.commands import rerun
from judge.formats import saved
from judge.formats.finder import home_of
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.model.solutions import Solution
from judge.render import screen
from judge.render.terminal import Terminal
from judge.search.shrink import Shrunk
from judge.search.trial import Failure
from judge.text import escape, plural, shown_path

NO_VALIDATOR = "there is no --validator, so it may break the problem's rules"


def folder_for(problem: Problem, args: Namespace) -> Path:
    folder: Path = args.save or problem.toolkit.new_tests or Path.cwd() / saved.FOLDER
    if folder.exists() and not folder.is_dir():
        raise JudgeError(f"--save: {folder} is not a folder")
    return folder


def add_to_next_run(path: Path, problem: Problem, solution: Solution, args: Namespace) -> None:
    if not (args.save or problem.toolkit.new_tests):
        saved.mark(path, solution.source.path)


def show_shrunk(original: Failure, shrunk: Shrunk, terminal: Terminal) -> None:
    sizes = f"from {len(original.input):,} to {plural(len(shrunk.best.input), 'byte')}"
    stopped = "; stopped early, so this is the best so far" if shrunk.cut_short else ""
    terminal.say(f"shrunk {sizes} in {plural(shrunk.attempts, 'attempt')}{stopped}", "")
    terminal.say(*screen.failure_screen(shrunk.best.result._replace(case="the smallest input found"), terminal.paint))


def show_saved(
    path: Path, doubt: str, problem: Problem, solution: Solution, args: Namespace, terminal: Terminal
) -> None:
    answer = f" and {path.stem}.out" if path.with_suffix(".out").exists() else ", with no answer"
    terminal.say(f"{terminal.paint('saved:', 'faint')} {escape(shown_path(path))}{answer}")
    if doubt:
        terminal.say(f"{terminal.paint('unchecked:', 'warning')} {escape(doubt)}")
    if problem.toolkit.golden_answers and problem.toolkit.references and args.reference and not args.save:
        warning = f"the answer is that of {shown_path(args.reference)}; `judge verify {problem.name}` checks it"
        terminal.say(f"{terminal.paint('unconfirmed:', 'warning')} {escape(warning)}")
    home = home_of(solution.source.path)
    target = [solution.name]
    if not Path(args.target).is_file() and not (home and home[0] == problem.folder):
        target = [args.target, "--solution", solution.name]
    is_its_own = path.parent == problem.toolkit.new_tests and (home or args.solution or not args.tests)
    if not is_its_own:
        target += ["--tests", shown_path(path.parent)]
    if not (home or args.solution or is_its_own) and problem.judging.checkers and not (args.checker or args.compare):
        target += ["--checker", shown_path(problem.judging.checkers[0].source.path)]
    repeated = rerun.repeated_flags(Namespace(**vars(args) | {"tests": None}))
    again = rerun.shell_command("run", *target, *repeated, "--case", path.stem)
    terminal.say(f"{terminal.paint('rerun:', 'faint')} {escape(again)}")
