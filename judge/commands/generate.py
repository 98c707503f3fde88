"""judge generate"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from judge.authoring.update import rebuild, update
from judge.commands.shared import flags
from judge.formats.finder import set_folders
from judge.render.terminal import Terminal
from judge.session import Session
from judge.text import escape, plural

EXAMPLES = """
    judge generate
    judge generate knapsack --update
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("problems", nargs="*", metavar="PROBLEM", help="default: all")
    parser.add_argument("--update", action="store_true", help="pin the inputs as they now come out, and make answers")
    flags.add_machine_flags(parser)


def execute(args: Namespace, terminal: Terminal) -> int:
    folders = set_folders(args.problems)
    with Session(flags.options(args), terminal) as session:
        for folder in folders:
            if args.update:
                lines = list(update(session, folder)) or ["up to date"]
            else:
                lines = [f"{plural(rebuild(session, folder), 'input')} rebuilt as pinned"]
            terminal.say(*(escape(f"{folder.name}: {line}") for line in lines))
    return 0
