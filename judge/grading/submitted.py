"""What a problem or the sandbox asks of a solution's files, beyond that they build."""

from __future__ import annotations

import shutil
from pathlib import Path

from judge.languages.build import CompileError
from judge.languages.staging import files_under, gather
from judge.model import JudgeError
from judge.model.problem import Problem
from judge.model.programs import Source
from judge.process.supervisor import sandbox
from judge.process.worker import Confinement, Program
from judge.session import Session
from judge.text import shown_path


def admitted(session: Session, problem: Problem, source: Source, program: Program) -> Program:
    if program.confinement:
        _require_hidden_answers(program.confinement, problem, session.pool.scratch)
    if source.command:
        return program
    languages = problem.judging.languages
    if languages and program.language not in languages:
        raise CompileError(f"the problem's languages are {', '.join(sorted(languages))}")
    path, limit = source.path, problem.judging.code_limit
    paths = [path / name for name in files_under(path)] if path.is_dir() else [path]
    size = sum(one.stat().st_size for one in paths)
    if limit and size > limit:
        raise CompileError(f"its code is {size:,} bytes; the limit is {limit:,}")
    if problem.judging.shows_source and not program.confinement:  # a checker is not confined: it gets no such files
        return program._replace(files=copy_of(session, source))
    return program


def copy_of(session: Session, source: Source) -> Path:
    """A new folder with the solution's files, and those that the problem adds to it."""
    files = gather(source, session.toolchain, session.pool.new_path, confined=False)
    folder = session.pool.new_path()
    for name in files.names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(files.folder / name, folder / name)
    return folder


def _require_hidden_answers(confinement: Confinement, problem: Problem, scratch: Path) -> None:
    """The condition under which the sandbox can keep its promise."""
    readable = {Path(path).resolve() for path in (*sandbox.SYSTEM, *confinement.readable)}
    for secret in (Path.home(), scratch, *(case.answer for case in problem.cases)):
        real = secret.resolve()
        if exposed := readable.intersection((real, *real.parents)):
            reason = f"the solution must be able to read {exposed.pop()}"
            raise JudgeError(f"--sandbox cannot hide {shown_path(secret)}: {reason}")
