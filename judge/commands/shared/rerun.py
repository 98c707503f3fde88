"""The commands that the judge prints for a user to paste."""

from __future__ import annotations

import os
import shlex
import sys
from argparse import Namespace
from pathlib import Path

from judge.languages.toolchain import which
from judge.results import Outcome, Result
from judge.session import Session
from judge.text import shown_path


def _program_name() -> list[str]:
    """How the user started the judge, for commands that they can paste."""
    start = sys.orig_argv[:1] if sys.argv[0].endswith("__main__.py") else []
    if start and Path(start[0]).is_absolute() and which(Path(start[0]).name) == start[0]:
        start = [Path(start[0]).name]
    return [*start, "-m", "judge"] if start else ["judge"]


# The flags that a rerun needs to give the same verdict, by the name under which argparse keeps each.
_REPEATED = """
    tests time memory time_factor python compare ignore_case tolerance checker interactor protocol files
    debug local points sandbox no_sandbox entry
"""
_SHORT = {"time": "-t", "memory": "-m"}


def repeated_flags(args: Namespace) -> list[str]:
    words = []
    for name in _REPEATED.split():
        value = vars(args).get(name)
        if value is None or value is False or value == "" or (name, value) == ("time_factor", 1.0):
            continue
        words.append(_SHORT.get(name, "--" + name.replace("_", "-")))
        if isinstance(value, float):
            words.append(str(value).removesuffix(".0"))
        elif isinstance(value, list):
            words += value
        elif value is not True:
            words.append(as_argument(str(value)) if isinstance(value, Path) else str(value))
    return words


def as_argument(path: str) -> str:
    """A path that cannot be taken for a flag."""
    return f"./{path}" if path.startswith("-") else path


def _flag(name: str, value: str) -> list[str]:
    return [f"{name}={value}"] if value.startswith("-") else [name, value]


def shell_command(*words: str) -> str:
    return " ".join(map(_shell_word, [*_program_name(), *words]))


def _shell_word(word: str) -> str:
    """A name that cannot be shown is spelt in bytes, as bash and zsh read them."""
    if word.isprintable():
        return shlex.quote(word)
    spelt = (chr(byte) if chr(byte).isalnum() and byte < 128 else f"\\x{byte:02x}" for byte in os.fsencode(word))
    return f"$'{''.join(spelt)}'"


def shrink_command(outcome: Outcome, result: Result, words: list[str]) -> str:
    """For a failure whose input is too long to show."""
    problem, evidence = outcome.problem, result.evidence
    if not evidence or evidence.input_whole or result.verdict == "JE" or outcome.solution.source.command:
        return ""
    has_answers = problem.toolkit.references or problem.judging.interactor
    return shell_command("shrink", *words) + " --reference SLOW" * (result.verdict == "WA" and not has_answers)


def words_for(session: Session, outcome: Outcome, result: Result, args: Namespace) -> list[str]:
    """The arguments of `judge run` that judge this one case again."""
    problem, source = outcome.problem, outcome.solution.source
    if outcome.solution.handed_in:
        target = [*args.targets, *_flag("--each", str(args.each)), *_flag("--student", outcome.solution.name)]
    elif source.command or vars(args).get("solution"):
        named = [target for target in args.targets if Path(target).stem == problem.name] or args.targets
        target = [*named, *_flag("-c" if source.command else "--solution", outcome.solution.name)]
    elif source.path.is_relative_to(session.pool.scratch):  # a submission inside a zip
        target = args.targets
    else:
        target = [as_argument(shown_path(source.path))]
    return [*target, *repeated_flags(args), *_flag("--case", str(result.case))]
