"""judge export"""

from __future__ import annotations

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path

from judge.authoring.export import LEAST_MEMORY, export
from judge.formats.finder import Finder
from judge.render.terminal import Terminal
from judge.session import Options, Session
from judge.text import escape, plural

EXAMPLES = """\
judge export gcd gcd.zip
judge export queens_list contest/queenslist"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help="a problem of a set")
    parser.add_argument("destination", type=Path, metavar="DEST", help="a new folder, or a new file that ends in .zip")


def execute(args: Namespace, terminal: Terminal) -> int:
    with Session(Options(), terminal) as session:
        problem = Finder(session).problem_of_set(args.problem)
        export(session, problem, args.destination)
    contents = f"{plural(len(problem.cases), 'test')} and {plural(len(problem.toolkit.specimens), 'solution')}"
    terminal.say(escape(f"wrote {args.destination}, with {contents}"))
    if problem.limits.memory < LEAST_MEMORY:
        terminal.say(f"its memory limit is raised to {LEAST_MEMORY >> 20} MiB in problem.yaml, to make room for PyPy")
    if not re.fullmatch(r"[a-z0-9]+(\.zip)?", args.destination.name):
        terminal.note("Kattis takes only a name of lowercase letters and digits; DOMjudge takes this one")
    return 0
