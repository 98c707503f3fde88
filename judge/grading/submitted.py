"""A solution's files, for a problem that limits their size or shows them to its checker."""

from __future__ import annotations

import shutil
from pathlib import Path

from judge.languages.build import CompileError
from judge.languages.staging import files_under, gather
from judge.model.problem import Problem
from judge.model.programs import Source
from judge.process.worker import Program
from judge.session import Session


def with_submitted_files(session: Session, problem: Problem, source: Source, program: Program) -> Program:
    if source.command:
        return program
    path = source.path
    size = sum(one.stat().st_size for one in ([path / name for name in files_under(path)] if path.is_dir() else [path]))
    if problem.judging.code_limit and size > problem.judging.code_limit:
        raise CompileError(f"its code is {size:,} bytes; the limit is {problem.judging.code_limit:,}")
    if (
        not problem.judging.shows_source or program.confinement
    ):  # a checker is not confined, so it gets no untrusted files
        return program
    return program._replace(files=copy_of(session, source))


def copy_of(session: Session, source: Source) -> Path:
    """A new folder with the solution's files, and those that the problem adds to it."""
    files, folder = gather(source, session.toolchain, session.pool.new_path, confined=False), session.pool.new_path()
    for name in files.names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(files.folder / name, folder / name)
    return folder
