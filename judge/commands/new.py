"""judge new"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from judge.authoring.new import new_problem
from judge.commands.shared.rerun import shell_command
from judge.render.terminal import Terminal
from judge.text import escape, shown_path

EXAMPLES = "judge new knapsack"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME")


def execute(args: Namespace, terminal: Terminal) -> int:
    root = new_problem(args.name)
    script, folder = shown_path(root / "solutions" / f"{args.name}.py"), shown_path(root / "testdata" / args.name)
    terminal.say(
        escape(f"made {script} and {folder}/, a small working problem with a TODO at each place to change"),
        escape(f"`{shell_command('verify', args.name)}` lists what is still missing"),
    )
    return 0
