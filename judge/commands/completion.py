"""judge completion"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from judge.commands import COMMAND_NAMES, parser_of
from judge.render.terminal import Terminal

EXAMPLES = """
eval "$(judge completion bash)"
judge completion fish | source
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "fish"), metavar="SHELL", help="bash, zsh or fish")


def execute(args: Namespace, terminal: Terminal) -> int:
    import shtab

    whole = ArgumentParser("judge")
    commands = whole.add_subparsers()
    for name, (_, purpose) in COMMAND_NAMES.items():
        parser = parser_of(name)
        for action in parser._actions:
            if action.type is Path or not (action.option_strings or action.choices):
                vars(action)["complete"] = shtab.FILE
        commands.add_parser(name, parents=[parser], add_help=False, help=purpose, description=purpose)
    terminal.say(shtab.complete(whole, args.shell))
    return 0
