"""Turning a Source into a Program that is ready to run."""

from __future__ import annotations

import os
import re
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from judge.files import make_executable
from judge.languages.snapshot import Snapshot, named_sources
from judge.languages.staging import Files, gather, has_scripts, refuse_several_mains, with_harmless_names
from judge.languages.steps import build_step, check_syntax, require_readable_encoding
from judge.languages.table import BUILT_IN, Language
from judge.languages.toolchain import CompileError as CompileError
from judge.languages.toolchain import (
    Toolchain,
    Values,
    command,
    environment,
    installation,
    search_paths,
    which,
)
from judge.model import MIB, JudgeError
from judge.model.programs import Source
from judge.model.rules import Limits
from judge.process.pool import Pool
from judge.process.worker import Confinement, Program, Worker
from judge.text import shown_path

if TYPE_CHECKING:
    from judge.languages.compiling import Compiler


class Builder:
    def __init__(self, pool: Pool, toolchain: Toolchain, note: Callable[[str], None]) -> None:
        self._pool, self._toolchain, self._note = pool, toolchain, note
        self._compiler: Compiler | None = None
        self._lock = threading.Lock()
        self._built: dict[str, tuple[Program, Snapshot]] = {}

    def build(
        self,
        worker: Worker,
        source: Source,
        limits: Limits,
        confined: bool = False,
        *,
        debug: bool = False,
        local: bool = False,
        batch: Sequence[Path] = (),
    ) -> Program:
        """A debug build has its language's checks. A local one is told LOCAL in place of ONLINE_JUDGE.

        `batch` has all the sources that the caller is about to build.
        """
        mark = "LOCAL" if local else "ONLINE_JUDGE"
        if source.command:
            return _ready_command(source, confined, mark)
        if not source.path.exists():
            raise JudgeError(f"{shown_path(source.path)}: no such file")
        if not (source.path.is_file() or source.path.is_dir()):  # reading it may never end
            raise JudgeError(f"{shown_path(source.path)} is a pipe or a device; a program must be a plain file")
        key = repr((source, limits.memory, limits.jvm_stack, confined, debug, local))
        if key in self._built:
            program, inputs = self._built[key]
            inputs.require_unchanged()
            return program

        files = gather(source, self._toolchain, self._pool.new_path, confined)
        inputs = Snapshot([*files.originals, *(() if confined else _modules(files))])
        if files.language:
            files = files._replace(language=files.language.debugging() if debug else files.language)
            files = with_harmless_names(files, self._pool.new_path, confined)
            program = self._from_sources(worker, source, files, limits, confined, mark, batch)
        else:
            program = self._executable(worker, source, files, confined)._replace(environment={mark: "1"})
        is_script = not (files.language and files.language.compile)
        program = program._replace(
            inputs=tuple(dict.fromkeys((*inputs.signatures, *program.inputs))),
            snapshot=inputs.require_unchanged if is_script else None,
        )
        self._built[key] = program, inputs
        return program

    def build_helper(self, worker: Worker, source: Source, role: str, limits: Limits) -> Program:
        """Build a checker, generator or the like, whose failure is never the solution's fault."""
        helper = f"the {role} {shown_path(source.path)}"
        try:
            return self.build(worker, source, limits)
        except CompileError as error:
            raise JudgeError(f"{helper} does not compile:\n{error}") from None
        except JudgeError as error:
            error.args = (f"cannot use {helper}: {error}",)
            raise

    def finish(self) -> None:
        """Call this when the judging is done: it may start making a precompiled header in the background."""
        if self._compiler:
            self._compiler.finish()

    def _from_sources(
        self,
        worker: Worker,
        source: Source,
        files: Files,
        limits: Limits,
        confined: bool,
        mark: str,
        batch: Sequence[Path],
    ) -> Program:
        language = files.language
        assert language is not None
        tool = self._toolchain.tool(worker, language)
        values = _values(language, files, limits)
        values |= {"tool": tool, "bin": os.path.dirname(os.path.realpath(tool))}
        values |= {"mark": mark, "standard": source.standard or language.standard}
        # Each file is listed even in a folder that is, since it may be a link that leads out.
        readable = [str(files.folder / name) for name in files.names]
        if source.path.is_dir():
            readable.append(str(files.folder))
        readable += installation(tool, language) if confined else ()
        building = Confinement(tuple(readable), may_fork=True) if confined else None
        program = Program((), allowance=language.allowance * MIB, language=language.name, aliases=files.aliases)
        try:
            if language.check:
                check_syntax(worker, language, files, values, building)
            if language.compile:
                build = self._the_compiler().compile(worker, language, files, values, building, batch)
                readable.append(str(build.folder))
                values["build"] = str(build.folder)
                values["classpath"] = _class_path(str(build.folder), language)
                read = tuple(path for path in build.inputs if not path.is_relative_to(self._pool.scratch))
                program = program._replace(warnings=build.warnings, inputs=read)
                if "{class}" in language.run:
                    from judge.languages.java import main_class

                    values["class"] = main_class(build.folder, files.sources(), source.entry, source.path.stem)
        except CompileError as error:
            error.inputs = (*files.originals, *error.inputs)
            require_readable_encoding(files)
            if source.path.is_dir() and language.compile:
                refuse_several_mains(files.sources())
            raise
        values["source"] = str(files.folder / files.names[0])
        return program._replace(
            argv=command(language.run, values),
            environment=environment(language, values),
            confinement=Confinement(tuple(readable)) if confined else None,
            main_class=str(values.get("class", "")),
        )

    def _the_compiler(self) -> Compiler:
        from judge.languages.compiling import Compiler

        with self._lock:
            self._compiler = self._compiler or Compiler(self._pool, self._toolchain, self._note)
        return self._compiler

    def _executable(self, worker: Worker, source: Source, files: Files, confined: bool) -> Program:
        path = readable = files.folder / files.names[0]
        if source.path.is_dir() and has_scripts(files.folder):
            readable = self._run_build_script(worker, files, confined)
            path = readable / "run"
        return Program((str(path),), confinement=Confinement((str(readable),)) if confined else None)

    def _run_build_script(self, worker: Worker, files: Files, confined: bool) -> Path:
        """Returns the folder that it has left."""
        import shutil

        folder = self._pool.new_path()
        shutil.copytree(files.folder, folder)
        make_executable(folder)
        if (folder / "build").is_file():
            confinement = Confinement((), may_fork=True) if confined else None
            build_step(worker, Program(("/bin/sh", "-c", "./build"), confinement=confinement), folder)
            folder = worker.scratch.rename(self._pool.new_path())
            if confined:
                make_executable(folder)
        if not os.access(folder / "run", os.X_OK):
            raise CompileError("the build script made no executable named run")
        return folder


def _values(language: Language, files: Files, limits: Limits) -> Values:
    memory = max(1, limits.memory // MIB)
    return {
        "source": f"./{files.names[0]}",
        "sources": [f"./{path.relative_to(files.folder)}" for path in files.sources()],
        "classpath": _class_path(".", language),
        "memory": str(memory),
        "heap": str(memory + 16),  # the young generation cannot hold one large array
        "soft_memory": str(memory * 4 // 5),
        "stack_kib": str(min(memory, 1024) * 1024),  # node overflows at 2 GiB
        "jvm_stack": str(limits.jvm_stack // MIB),
    }


def _class_path(first: str, language: Language) -> str:
    return os.pathsep.join(filter(None, (first, search_paths(language).get("CLASSPATH"))))


def _modules(files: Files) -> list[Path]:
    """The files nearby that it seems to import. For C, C++ and Java, the build knows better."""
    language, entry = files.language, files.originals[0]
    if not language or language.family in ("gcc", "java", "kotlin") or not entry.is_relative_to(files.folder):
        return []
    home = entry.resolve().parent
    climbs = re.search(rb"\.\./|__file__|__dirname", entry.read_bytes())
    folders = [home, home.parent] if climbs else [home]
    for value in search_paths(language).values():
        folders += map(Path, value.split(os.pathsep))
    sources = [path for path in files.originals if language.is_source(path.name)]
    return named_sources(sources, folders, (".py",) if language.family == "python" else language.extensions)


def _ready_command(source: Source, confined: bool, mark: str) -> Program:
    executable = which(source.command[0])
    if not executable:
        raise JudgeError(f"-c: no executable named {source.command[0]}")
    variables = {mark: "1"}
    readable = [os.path.abspath(word) for word in source.command[1:] if os.path.isfile(word)]
    for language in BUILT_IN.values():  # it may start any of them
        variables |= search_paths(language)
        readable += installation(executable, language) if confined else ()
    confinement = Confinement(tuple(dict.fromkeys(readable))) if confined else None
    return Program((executable, *source.command[1:]), source.path, variables, confinement=confinement)
