"""judge practice"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from judge.commands.shared.rerun import shell_command
from judge.course.levels import read_course
from judge.course.progress import practice_folder, remember, remembered
from judge.files import write_file
from judge.formats.finder import Finder, set_folders
from judge.formats.program_files import programs_in
from judge.model import MIB, JudgeError
from judge.model.problem import Problem
from judge.render.terminal import Terminal
from judge.session import Options, Session
from judge.sites.import_settings import import_settings
from judge.text import escape, plural, shown_path

EXAMPLES = """judge practice
judge practice fibonacci
judge practice fibonacci --hint"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("problem", nargs="?", metavar="PROBLEM", help="default: list the course, and your progress")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--hint", action="store_true", help="show one more hint than last time")
    add("--language", metavar="NAME", help="of the starter (default: python)")


def execute(args: Namespace, terminal: Terminal) -> int:
    with Session(Options(), terminal) as session:
        if args.problem:
            problem = Finder(session).problem_of_set(args.problem)
            lines = _hints(problem) if args.hint else _start(session, problem, args.language or "python")
        elif args.hint or args.language:
            raise JudgeError("name a problem; `judge practice` lists them")
        else:
            lines = _listing(set_folders([]))
        terminal.say(*map(escape, lines))
    return 0


def _listing(folders: list[Path]) -> Iterator[str]:
    courses = {folder: read_course(folder) for folder in folders}
    for number, folder in enumerate(sorted(folders, key=lambda folder: courses[folder].order), 1):
        last, states = len(courses[folder].levels), []
        for attempt in programs_in(practice_folder(folder)):
            if attempt.stem == folder.name:
                passed = remembered(folder, attempt.name)
                state = "started" if passed is None else f"passed {passed} of {plural(last, 'level')}"
                states.append(f"{attempt.name}: {'solved' if passed == last else state}")
        yield f"{number:>2}  {folder.name:<24} {'; '.join(states) or 'not started'}"
    yield "`judge practice PROBLEM` shows one, and writes a starter for it"


def _hints(problem: Problem) -> Iterator[str]:
    hints, record = read_course(problem.folder).hints, f"{problem.name}-hints"
    count = (remembered(problem.folder, record) or 0) + 1
    remember(problem.folder, record, count)
    for number, hint in enumerate(hints[:count], 1):
        yield f"hint {number} of {len(hints)}: {hint}"
    if count >= len(hints):
        yield f"There are no more hints. The lesson is in {shown_path(problem.folder / 'README.md')}"


def _start(session: Session, problem: Problem, language: str) -> Iterator[str]:
    settings = import_settings(False, language, None)
    statement, starter = problem.folder / "statement.md", problem.folder / f"starter{settings.extension}"
    if statement.is_file():
        yield from _lines(session, statement)
    yield from ("", f"A case may take {problem.limits.seconds:g} s and {problem.limits.memory // MIB} MiB.")
    for case in problem.cases:
        if case.name.startswith("sample/") and case.answered:
            for title, path in ("input", case.input), ("output", case.answer):
                yield from ("", f"## Sample {title}", "", *_lines(session, path))

    attempt = practice_folder(problem.folder) / (problem.name + settings.extension)
    stub = settings.stub(problem.title, problem.site.url if problem.site else "") if settings.template else b""
    yield ""
    if attempt.exists():
        yield f"{shown_path(attempt)} is there already, and is left as it is"
    else:
        write_file(attempt, starter.read_bytes() if starter.is_file() else stub, replace=False)
        yield f"wrote {shown_path(attempt)}"
    yield f"judge it: {shell_command('run', shown_path(attempt))}"


def _lines(session: Session, path: Path) -> list[str]:
    return session.clean_file(path).read_text("utf-8", "replace").splitlines()
