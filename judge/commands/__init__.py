"""The commands. Each is a module with EXAMPLES, configure(parser) and execute(args, terminal)."""

from __future__ import annotations

import argparse
from functools import partial
from importlib import import_module
from types import ModuleType

HELP_WIDTH = 60

# By what a person is doing, each with its arguments and its purpose.
COMMANDS = {
    "In a contest": {
        "import": ("", "receive problems from the browser"),
        "run": ("[TARGET ...]", "judge solutions against their tests"),
        "try": ("SOLUTION [INPUT]", "run a solution once, and show all it prints"),
        "checker": ("[TARGET]", "write a check.py, where many answers are right"),
        "bundle": ("SOLUTION", "print a solution and its libraries as one file"),
        "submit": ("TARGET", "judge a solution, then send it to its site"),
    },
    "Hunting a bug, or a slow case": {
        "stress": ("TARGET", "find a failing or slow input, and shrink it"),
        "shrink": ("TARGET", "make a failing test small"),
        "format": ("[TARGET]", "show, check or save the input's format"),
        "bench": ("TARGET ...", "time solutions side by side"),
    },
    "Writing a problem": {
        "new": ("NAME", "start a problem"),
        "generate": ("[PROBLEM ...]", "rebuild generated inputs from their seeds"),
        "verify": ("[PROBLEM ...]", "check that the tests are right and strong"),
        "export": ("PROBLEM DEST", "write a package for Kattis or DOMjudge"),
    },
    "Learning": {
        "practice": ("[PROBLEM]", "work through the course"),
        "explain": ("PROBLEM [INPUT]", "show how an answer is found, step by step"),
    },
    "Setting up": {
        "completion": ("SHELL", "print a script for completion in a shell"),
        "doctor": ("", "show which languages and protections work"),
    },
}
COMMAND_NAMES = {name: entry for group in COMMANDS.values() for name, entry in group.items()}


def module_of(name: str) -> ModuleType:
    """Only the chosen command is imported, because start-up is felt on every run."""
    return import_module("judge.commands." + (f"{name}_" if name in ("import", "try") else name))


def parser_of(name: str) -> argparse.ArgumentParser:
    arguments, purpose = COMMAND_NAMES[name]
    module = module_of(name)
    examples = getattr(module, "EXAMPLES", "").strip().splitlines()
    vars(argparse)["_"] = lambda text: text  # it has no translations, and looking for them imports locale
    parser = argparse.ArgumentParser(
        f"judge {name}",
        # Given no usage, argparse lays one out on every run. Given no width, it imports shutil to ask for it.
        usage=" ".join(filter(None, ("judge", name, arguments, "[options]"))),
        formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=HELP_WIDTH, max_help_position=22),
        description="\n".join([purpose, "", *(f"  {line.strip()}" for line in examples)]),
        allow_abbrev=False,
    )
    module.configure(parser)
    return parser
