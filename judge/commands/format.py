"""judge format"""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from random import Random

from judge.commands.shared import flags, target
from judge.files import write_file
from judge.formats import format_of
from judge.formats.folders import load_tests
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.render.terminal import Terminal
from judge.search.notation.format import InputFormat
from judge.search.notation.generate import make
from judge.search.reading.choice import FILE_NAME, Told, formats_for, own_folder
from judge.session import Options, Session
from judge.text import escape, shown_path

EXAMPLES = """\
judge format sol.cpp --statement problem.md --save
judge format sol.cpp --check my.in
judge format sol.cpp --make 1 --size 1000 > big.in"""


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("target", nargs="?", metavar="TARGET", help="a problem or a solution file (default: this folder)")
    add("--tests", type=Path, metavar="PATH", help="the tests to learn from")
    add_format_flags(parser)
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--save", action="store_true", help=f"keep it beside the tests, as {FILE_NAME}")
    instead("--check", nargs="+", type=Path, metavar="FILE", help="say which rule each of these inputs breaks")
    instead("--make", type=flags.number(int, 0, 2**63), metavar="SEED", help="print a valid input")
    add("--size", type=flags.number(int, 1, 10**7), metavar="N", help="with --make: bring every count near N")


def add_format_flags(parser: ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--format", type=Path, metavar="FILE", help=f"the input's format (default: {FILE_NAME} beside the tests)")
    add("--statement", metavar="FILE", help="read the format from the statement: a file, a URL, or - to paste it")


def told(args: Namespace) -> Told:
    return Told(args.format, args.statement)


def execute(args: Namespace, terminal: Terminal) -> int:
    if args.size and args.make is None:
        raise JudgeError("--size goes with --make")
    with Session(Options(), terminal) as session:
        problem = _problem(session, args)
        readings = formats_for(session, problem, told(args), must_agree=not args.check)
        path = _place_to_save(session, problem, args) if args.save else None
    if not readings.formats:
        raise JudgeError(readings.notes[-1])
    format = readings.formats[0]
    if not readings.stated:
        terminal.note(f"the format is read from {readings.origin}")
    for note in readings.notes:
        if args.check or args.make is not None or note not in format.text():
            terminal.note(note)
    if args.check:
        return _check(format, args.check, terminal)
    if args.make is not None:
        sys.stdout.buffer.write(make(format, Random(args.make), args.size))
        sys.stdout.buffer.flush()
        return 0
    terminal.say(*map(escape, format.text().splitlines()))
    if path:
        write_file(path, format.text().encode(), replace=False)
        terminal.note(f"saved as {shown_path(path)}")
    return 0


def _problem(session: Session, args: Namespace) -> Problem:
    """A format needs no solution."""
    if args.tests and not args.target:
        return load_tests(args.tests, session)
    if not args.target and (args.format or Path(FILE_NAME).is_file()) and not format_of(Path()):
        return Problem("this folder", Path.cwd(), bare=True)
    return target.problem(session, args)


def _check(format: InputFormat, inputs: Sequence[Path], terminal: Terminal) -> int:
    faults = [format.check(path.read_bytes()) for path in inputs]
    for path, fault in zip(inputs, faults):
        terminal.say(escape(f"{shown_path(path)}: {fault or 'valid'}"))
    return int(any(faults))


def _place_to_save(session: Session, problem: Problem, args: Namespace) -> Path:
    """Tests that were found around a solution may lie among other problems', and those of a zip do not last."""
    is_zipped = problem.folder.is_relative_to(session.pool.scratch)
    own = own_folder(problem) if problem.bare and (is_zipped or not args.tests) else None
    if is_zipped and not own:
        raise JudgeError("--save cannot write into a zip; keep the printed text in a file, and name it with --format")
    path = (own or problem.folder) / FILE_NAME
    if os.path.lexists(path):
        raise JudgeError(f"{shown_path(path)} exists, and is never overwritten")
    return path
