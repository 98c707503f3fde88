"""judge checker"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from judge.commands.shared import rerun, target
from judge.files import write_file
from judge.formats.folders import load_tests
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.render.terminal import Terminal
from judge.session import Options, Session
from judge.text import escape, shown_path

EXAMPLES = """
    judge checker a.cpp
    judge checker --tests tests
"""
_TEMPLATE = Path(__file__).parents[1] / "templates" / "check.py.tmpl"
_SAME_LINES = "lines(output) == lines(answer)"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("target", nargs="?", metavar="TARGET", help="a solution file or a problem")
    parser.add_argument("--tests", type=Path, metavar="PATH", help="the folder of tests to put it in")


def _problem(session: Session, args: Namespace) -> Problem:
    return target.problem(session, args) if args.target else load_tests(args.tests, session)


def execute(args: Namespace, terminal: Terminal) -> int:
    if not args.target and not args.tests:
        raise JudgeError("name a solution file, a problem, or a folder with --tests")
    with Session(Options(1), terminal) as session:
        problem = _problem(session, args)
        if referee := next(iter(problem.judging.checkers), problem.judging.interactor):
            raise JudgeError(f"{shown_path(referee.source.path)} already decides what is right")
        unpacked = problem.folder.is_relative_to(session.pool.scratch)
        path = (Path.cwd() if unpacked else problem.folder) / "check.py"
        text = _TEMPLATE.read_text()
        if problem.judging.comparison.mode in ("exact", "spaced"):  # until it is filled in, it must be no looser
            text = text.replace(_SAME_LINES, "output == answer")
        try:
            write_file(path, text.encode(), replace=False)
        except FileExistsError:
            raise JudgeError(f"{shown_path(path)} exists already") from None
        found = bool(_problem(session, args).judging.checkers)
    words = [*filter(None, [args.target]), *rerun.repeated_flags(args)]
    again = rerun.shell_command("run", *words, *([] if found else ["--checker", shown_path(path)]))
    terminal.say(escape(f"wrote {shown_path(path)}; until you fill it in, it accepts only the stored answer"))
    if args.target:
        terminal.say(f"{terminal.paint('then:', 'faint')} {escape(again)}")
    return 0
