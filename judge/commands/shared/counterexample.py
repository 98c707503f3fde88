"""What stress, shrink and the slowest search share: their programs, and keeping and showing what they find."""

from __future__ import annotations

import os
import shlex
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.commands.format import add_format_flags, told
from judge.commands.shared import flags, rerun, target, why
from judge.formats import saved
from judge.formats.finder import home_of
from judge.formats.naming import UNCHECKED
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.render import screen
from judge.render.terminal import Terminal
from judge.results import Result
from judge.search.clock import Clock
from judge.search.habits import with_least_counts
from judge.search.made_up import accepted_reading
from judge.search.notation.format import InputFormat
from judge.search.reading.choice import Readings, examples_of, formats_for
from judge.search.saving import doubt_about, save
from judge.search.setup import build_trial
from judge.search.smallest import Shrinking
from judge.search.trial import Failure, Trial, Unusable
from judge.session import Session
from judge.text import escape, plural, shown_path

_SECONDS_TO_PROBE = 5.0


def add_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", metavar="TARGET", help="a solution file, a problem or a package")
    add("--solution", type=Path, metavar="FILE", help="try this in place of the problem's own solution")
    add("--tests", type=Path, metavar="PATH", help="a folder, zip or package that holds the tests")
    add("--reference", type=Path, metavar="FILE", help="a program that is slow but right")
    add("--validator", type=Path, metavar="FILE", help="a program that exits with 0 or 42 on a valid input")
    add("--save", type=Path, metavar="DIR", help="where to keep the failing input (default: edge/)")
    add_format_flags(parser)
    flags.add_judging_flags(parser)
    flags.add_debug_flag(parser)
    flags.add_machine_flags(parser)


def trial_of(session: Session, problem: Problem, args: Namespace, terminal: Terminal) -> Trial | None:
    """None if the solution does not compile, which is then shown."""
    trial = build_trial(session, problem, target.solution_of(problem), args.reference, args.validator)
    if isinstance(trial, Result):
        terminal.say(escape(f"CE  {trial.solution}"), *screen.failure_screen(trial, terminal.paint))
        return None
    return trial


def readings_of(
    trial: Trial,
    args: Namespace,
    examples: Sequence[bytes] | None = None,
    narrowed: Callable[[InputFormat, Sequence[bytes]], InputFormat] = with_least_counts,
) -> Readings:
    """The one format in which inputs are to be made, if there is one. `examples` stand in for the tests."""
    trial.session.progress("reading the input's format")
    readings = formats_for(trial.session, trial.problem, told(args), examples)
    if readings.stated or not readings.formats:
        return readings
    try:
        format = accepted_reading(readings.formats, trial, Clock(_SECONDS_TO_PROBE))
    except Unusable as error:
        why = f"the layout was not understood, as most inputs of each reading were dropped: {error}\nwrite a --format"
        return readings._replace(formats=(), notes=(why,))
    if not trial.validators:
        format = narrowed(format, examples or examples_of(trial.session, trial.problem))
    return readings._replace(formats=(format,))


def show_format(format: InputFormat, readings: Readings, terminal: Terminal) -> None:
    text = format.text()
    notes = [f"# {note}" for note in readings.notes if note not in text]
    terminal.say(terminal.paint(escape(f"the format, from {readings.origin}:"), "faint"))
    terminal.say(*(f"  {escape(line)}" for line in [*text.splitlines(), *notes]))


class Kept(NamedTuple):
    path: Path
    doubt: str  # why it may break the problem's rules; empty if it is known to be valid


class Keeper:
    """Make it before the search, so that a bad --save is refused at once."""

    def __init__(self, trial: Trial, args: Namespace, terminal: Terminal) -> None:
        self._trial, self._args, self._terminal = trial, args, terminal
        self._problem, self._solution = trial.problem, target.solution_of(trial.problem)
        self._folder: Path = args.save or self._problem.toolkit.new_tests or self._folder_beside()
        if self._folder.exists() and not self._folder.is_dir():
            raise JudgeError(f"--save: {self._folder} is not a folder")

    def _folder_beside(self) -> Path:
        path = Path(os.path.abspath(self._solution.source.path))
        if path.is_relative_to(self._trial.pool.scratch):  # it came out of a zip
            return Path.cwd() / saved.FOLDER
        home = home_of(path)
        return saved.folder_for(path, home[0] if home else None)

    def keep(
        self, failure: Failure, stem: str, readings: Readings, original: bytes | None = None, is_generated: bool = False
    ) -> Kept:
        """Call it before anything more is shown, since the terminal may have gone."""
        doubt = doubt_about(failure.input, self._trial, readings, original if is_generated else None)
        original = original if doubt and original != failure.input else None
        path = save(failure, original, self._folder, stem, checked=not doubt)
        if not (self._args.save or self._problem.toolkit.new_tests):
            saved.mark(path, self._solution.source.path)
        return Kept(path, f"{doubt}; the original is {path.stem}.original" if original else doubt)

    def show_shrunk(self, shrinking: Shrinking, kept: Kept) -> None:
        best, terminal = shrinking.best, self._terminal
        sizes = f"from {len(shrinking.original.input):,} to {plural(len(best.input), 'byte')}"
        stopped = "" if shrinking.finished else "; stopped early, so this is the best so far"
        terminal.say(f"shrunk {sizes} in {plural(shrinking.attempts, 'attempt')}{stopped}", "")
        terminal.say(*screen.failure_screen(best.result._replace(case="the smallest input found"), terminal.paint))
        if shrinking.finished:
            why.say_of_search(self._trial, self._solution, best, self._args, terminal)
            if shrinking.depends_on_hash_seed():
                self._trial.session.note("a rerun may pass: the output depends on the order of a set, or on chance")
        self.show(kept)

    def show(self, kept: Kept) -> None:
        path, args, toolkit = kept.path, self._args, self._problem.toolkit
        answer = f" and {path.stem}.out" if path.with_suffix(".out").exists() else ", with no answer"
        self._say("saved", shown_path(path) + answer)
        if toolkit.golden_answers and toolkit.references and args.reference and not args.save:
            verify = f"`judge verify {self._problem.name}` checks it"
            self._say("unconfirmed", f"the answer is that of {shown_path(args.reference)}; {verify}", "warning")
        mark = path.with_suffix(UNCHECKED)
        if mark.exists():
            self._say("unchecked", kept.doubt, "warning")
            self._say("if it is valid, make it a test", shlex.join(["rm", shown_path(mark)]))
        self._say("rerun", rerun.shell_command("run", *self._rerun_words(mark.exists()), "--case", path.stem))

    def _rerun_words(self, is_apart: bool) -> list[str]:
        args, problem, solution = self._args, self._problem, self._solution
        words = [args.target, "--solution", solution.name]
        if Path(args.target).is_file() and not args.solution:
            words = [solution.name]
        if is_apart or args.tests or self._folder != problem.toolkit.new_tests:
            words += ["--tests", shown_path(self._folder)]
        if args.tests and problem.bare and problem.judging.checkers and not args.checker:
            words += ["--checker", shown_path(problem.judging.checkers[0].source.path)]
        return [*words, *rerun.repeated_flags(Namespace(**vars(args) | {"tests": None}))]

    def _say(self, label: str, text: str, style: str = "faint") -> None:
        self._terminal.say(f"{self._terminal.paint(f'{label}:', style)} {escape(text)}")
