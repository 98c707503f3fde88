"""The command line. Only the chosen command is imported, because start-up is felt on every run."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from functools import partial

from judge import __version__
from judge.model import JudgeError
from judge.render.terminal import Terminal
from judge.signals import Stopped
from judge.text import suggestion

# By what a person is doing. Each is a module of commands/, with its arguments and its purpose.
COMMANDS = {
    "In a contest": {
        "import": ("", "receive problems from the Competitive Companion extension"),
        "run": ("[TARGET ...]", "judge solutions against their tests"),
        "try": ("SOLUTION [INPUT]", "run a solution once, and show all that it prints"),
        "checker": ("[TARGET]", "write a check.py to fill in, where several answers are right"),
        "submit": ("TARGET", "judge a solution, then send it to its online judge"),
    },
    "Hunting a bug, or a slow case": {
        "stress": ("TARGET", "look for a failing or slow input, and shrink it"),
        "shrink": ("TARGET", "make a failing test small"),
        "bench": ("TARGET ...", "time solutions side by side"),
    },
    "Writing a problem": {
        "new": ("NAME", "start a problem"),
        "generate": ("[PROBLEM ...]", "rebuild generated inputs from their seeds"),
        "verify": ("[PROBLEM ...]", "check that the tests themselves are right and strong"),
    },
    "Finding out": {
        "explain": ("PROBLEM [INPUT]", "show a problem's answer to one input, step by step"),
        "doctor": ("", "show which languages and protections work here"),
    },
}
_PACKAGES = {
    "yaml": "PyYAML",
    "jinja2": "Jinja2",
    "requests": "requests",
    "watchfiles": "watchfiles",
    "defusedxml": "defusedxml",
}


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    terminal = Terminal()
    try:
        return _dispatch(list(sys.argv[1:] if argv is None else argv), terminal)
    except KeyboardInterrupt as interruption:
        if isinstance(interruption, Stopped):
            interruption.die()
        terminal.complain("judge: interrupted")
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python complains again as it exits
        return 141
    except JudgeError as error:
        terminal.complain(f"judge: {error}")
    except OSError as error:
        terminal.complain(f"judge: {_explained(error)}")
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # it may be stdout that is full
    except ModuleNotFoundError as error:
        if error.name not in _PACKAGES:
            raise
        terminal.complain(f"judge: this needs {_PACKAGES[error.name]}; `pip install .` in the project's folder adds it")
    finally:
        terminal.clear_progress()
    return 2


def _explained(error: OSError) -> str:
    reason = error.strerror or str(error)
    return f"{error.filename}: {reason}" if error.filename else reason


def _dispatch(argv: list[str], terminal: Terminal) -> int:
    name = argv[0] if argv else ""
    if name == "--version":
        terminal.say(f"golden-judge {__version__}")
        return 0
    if name in ("", "-h", "--help", "help"):
        terminal.say("usage: judge COMMAND [options]")
        for activity, group in COMMANDS.items():
            terminal.say("", f"{activity}:", *(f"  {command:<10}{purpose}" for command, (_, purpose) in group.items()))
        terminal.say("", "`judge COMMAND --help` lists its options.")
        return 0 if name else 2
    known = {command: entry for group in COMMANDS.values() for command, entry in group.items()}
    if name not in known:
        hint = suggestion(name, known) or f"; the commands are {', '.join(known)}"
        raise JudgeError(f"no command named {name}{hint}")
    arguments, purpose = known[name]
    module = __import__("judge.commands." + (f"{name}_" if name in ("import", "try") else name), fromlist=["execute"])
    vars(argparse)["_"] = lambda text: text  # it has no translations, and looking for them imports locale
    parser = argparse.ArgumentParser(
        f"judge {name}",
        # Given no usage, argparse lays one out on every run. Given no width, it imports shutil to ask for it.
        usage=" ".join(filter(None, ("judge", name, arguments, "[options]"))),
        formatter_class=partial(argparse.HelpFormatter, width=100),
        description=purpose,
        allow_abbrev=False,
    )
    module.configure(parser)
    status: int = module.execute(parser.parse_intermixed_args(argv[1:]), terminal)
    return status
