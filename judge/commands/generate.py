"""judge generate"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from judge.commands import flags
from judge.layouts.targets import native_folders
from judge.render.terminal import Terminal
from judge.text import escape, plural
from judge.workflows.generate import rebuild_inputs
from judge.workflows.session import Session
from judge.workflows.update import update


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("problems", nargs="*", metavar="PROBLEM", help="default: all")
    parser.add_argument("--update", action="store_true", help="pin the inputs as they now come out, and make answers")
    flags.add_machine_flags(parser)


def execute(args: Namespace, terminal: Terminal) -> int:
    folders = native_folders(args.problems)
    with Session(flags.options(args), terminal) as session:
        for folder in folders:
            if args.update:
                lines = list(update(session, folder)) or ["up to date"]
            else:
                lines = [f"{plural(len(list(rebuild_inputs(session, folder))), 'input')} rebuilt as pinned"]
            terminal.say(*(escape(f"{folder.name}: {line}") for line in lines))
    return 0
