"""judge explain"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from judge.authoring.explain import BadInput, explain
from judge.formats.finder import Finder
from judge.model import MIB, JudgeError
from judge.render.explanation import explanation_lines
from judge.render.terminal import Terminal
from judge.session import Options, Session
from judge.text import shown_path

EXAMPLES = """echo 147 105 | judge explain gcd
judge explain chips_one_row input.txt"""

_MOST_INPUT = 64 * MIB


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM")
    parser.add_argument("input", nargs="?", default="-", metavar="INPUT", help="a file (default: stdin)")


def execute(args: Namespace, terminal: Terminal) -> int:
    with Session(Options(), terminal) as session:
        problem = Finder(session).problem_of_set(args.problem)
    explainer = problem.toolkit.explainer
    if explainer is None:
        advice = "docs/problem-format.md shows how to write one"
        raise JudgeError(f"{shown_path(problem.folder)} has no explain.py; {advice}")
    try:
        explanation = explain(explainer, _read(args.input, terminal))
    except BadInput as error:
        raise JudgeError(f"{'stdin' if args.input == '-' else args.input}: {error}") from None
    terminal.say(*explanation_lines(explanation, terminal.paint))
    if explanation.left_over:
        terminal.complain("warning: data is left over after the last case")
    return 0


def _read(name: str, terminal: Terminal) -> bytes:
    with open(0 if name == "-" else name, "rb", closefd=name != "-") as file:
        if file.isatty():
            terminal.note("type the input, then Ctrl-D")
        data = file.read(_MOST_INPUT + 1)
    if len(data) > _MOST_INPUT:
        raise BadInput(f"the input is over {_MOST_INPUT // MIB} MiB")
    return data
