"""Turning a Source into a Program that is ready to run."""

from __future__ import annotations

import os
import re
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from judge.files import make_executable
from judge.languages.neighbours import neighbours
from judge.languages.snapshot import ScriptSnapshot, climbs
from judge.languages.staging import Files, gather, has_scripts, with_plain_names
from judge.languages.steps import CompileError as CompileError
from judge.languages.steps import build_step, check_python_here
from judge.languages.table import BUILT_IN, Language
from judge.languages.toolchain import Toolchain, command, environment, installation, search_paths, which
from judge.model import MIB, JudgeError
from judge.model.programs import Source
from judge.model.rules import Limits
from judge.process.pool import Pool
from judge.process.worker import Confinement, Program, Worker
from judge.text import shown_path

if TYPE_CHECKING:
    from judge.languages.compiling import Compiler

Values = dict[str, str | list[str]]


class Builder:
    def __init__(self, pool: Pool, toolchain: Toolchain, note: Callable[[str], None]) -> None:
        self._pool, self._toolchain, self._note = pool, toolchain, note
        self._compiler: Compiler | None = None
        self._lock = threading.Lock()
        self.expected: list[Path] = []  # the sources that this run is about to build, for a caller with many

    def build(
        self,
        worker: Worker,
        source: Source,
        limits: Limits,
        confined: bool = False,
        *,
        debug: bool = False,
        local: bool = True,
    ) -> Program:
        """A debug build has its language's checks, and is told LOCAL for ONLINE_JUDGE unless `local` is off."""
        mark = "LOCAL" if debug and local else "ONLINE_JUDGE"
        if source.command:
            return _ready_command(source, confined, mark)
        if not source.path.exists():
            raise JudgeError(f"{shown_path(source.path)}: no such file")
        if not (source.path.is_file() or source.path.is_dir()):  # reading it may never end
            raise JudgeError(f"{shown_path(source.path)} is a pipe or a device; a program must be a plain file")
        files = gather(source, self._toolchain, self._pool.new_path, confined)
        if files.language is None:
            return self._executable(worker, source, files, confined)._replace(environment={mark: "1"})

        name, language = files.language, self._toolchain.languages[files.language]
        language = language.debugging() if debug else language
        inputs = (*files.originals, *([] if confined else _modules(files, language)))
        if language.family != "python":
            files = with_plain_names(files, language, self._pool.new_path)
        tool = self._toolchain.tool(worker, language)
        values = _values(tool, language, files, limits) | {"mark": mark}
        confinement = Confinement((*_own_paths(source, files), *installation(tool, language))) if confined else None
        program = Program((), allowance=language.allowance * MIB, confinement=confinement, language=name, inputs=inputs)
        try:
            if language.check:
                _check(worker, language, files, values, confinement)
            if language.compile:
                program = self._compile(worker, source, language, files, values, program)
        except CompileError as error:
            error.inputs = tuple(dict.fromkeys((*inputs, *error.inputs)))
            if source.path.is_dir() and language.compile:
                from judge.languages.entry import refuse_several_mains

                refuse_several_mains(files.folder, values["sources"])
            raise
        values["source"] = str(files.folder / files.names[0])
        program = program._replace(
            argv=command(language.run, values), environment=environment(language, values), aliases=files.aliases
        )
        return program if language.compile else self._pinned(program, language, files)

    def build_helper(self, worker: Worker, source: Source, role: str, limits: Limits) -> Program:
        """Build a checker, generator or the like, whose failure is never the solution's fault."""
        try:
            return self.build(worker, source, limits)
        except CompileError as error:
            raise JudgeError(f"the {role} {shown_path(source.path)} does not compile:\n{error}") from None
        except JudgeError as error:
            raise JudgeError(f"cannot use the {role} {shown_path(source.path)}: {error}") from None

    def finish(self) -> None:
        """Call this when the judging is done: it may start making a precompiled header in the background."""
        if self._compiler:
            self._compiler.finish()

    def _compile(
        self, worker: Worker, source: Source, language: Language, files: Files, values: Values, program: Program
    ) -> Program:
        """Adds {build} and {class} to the values."""
        from judge.languages.compiling import Compiler

        with self._lock:
            self._compiler = self._compiler or Compiler(self._pool, self._toolchain, self._note, self.expected)
        confinement = program.confinement
        build = self._compiler.compile(worker, language, files, values, _may_fork(confinement))
        values["build"] = str(build.folder)
        values["classpath"] = os.pathsep.join([str(build.folder), *search_paths(["CLASSPATH"]).values()])
        if "{class}" in language.run:
            from judge.languages.java import main_class

            sources = [files.folder / name for name in values["sources"]]
            values["class"] = main_class(build.folder, sources, source.entry, source.path.stem)
        read = (path for path in build.inputs if not path.is_relative_to(self._pool.scratch))
        return program._replace(
            confinement=confinement and Confinement((*confinement.readable, str(build.folder))),
            warnings=build.warnings,
            inputs=tuple(dict.fromkeys((*program.inputs, *read))),
        )

    def _pinned(self, program: Program, language: Language, files: Files) -> Program:
        """A script that stays as it is now, under a name that hides no library."""
        script = files.folder / files.names[0]
        modules = [path for path in program.inputs[1:] if language.is_source(path.name)]
        snapshot = ScriptSnapshot(script, modules, self._pool.new_path)
        if language.family == "python" and _hides_module(script.resolve().stem, snapshot.contents[script]):
            return snapshot.restore(program, f"{script.stem}_.py")
        return program._replace(snapshot=snapshot)

    def _executable(self, worker: Worker, source: Source, files: Files, confined: bool) -> Program:
        if source.path.is_dir() and has_scripts(files.folder):
            path = self._run_build_script(worker, files, confined)
            confinement = Confinement((str(path.parent),)) if confined else None
            return Program((str(path),), confinement=confinement, inputs=files.originals)
        path = files.folder / files.names[0]
        confinement = Confinement((str(path),)) if confined else None
        snapshot = ScriptSnapshot(path, (), self._pool.new_path)
        return Program((str(path),), confinement=confinement, inputs=files.originals, snapshot=snapshot)

    def _run_build_script(self, worker: Worker, files: Files, confined: bool) -> Path:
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
        return folder / "run"


def _values(tool: str, language: Language, files: Files, limits: Limits) -> Values:
    memory = max(1, limits.memory // MIB)
    sources = [name for name in files.names if language.is_source(name)] or files.names[:1]
    if language.family == "go" and len(sources) > 1:  # a subfolder is another package
        package = os.path.dirname(sources[0])
        sources = [name for name in sources if os.path.dirname(name) == package and not name.endswith("_test.go")]
    return {
        "tool": tool,
        "bin": os.path.dirname(os.path.realpath(tool)),
        "source": os.path.join(".", files.names[0]),
        "sources": [os.path.join(".", name) for name in sources],
        "classpath": os.pathsep.join([".", *search_paths(["CLASSPATH"]).values()]),
        "memory": str(memory),
        "heap": str(memory + 16),  # the young generation cannot hold one large array
        "soft_memory": str(memory * 4 // 5),
        "stack_kib": str(min(memory, 1024) * 1024),  # node overflows at 2 GiB
    }


def _own_paths(source: Source, files: Files) -> list[str]:
    """Each file is listed even in a folder that is, since it may be a link that leads out."""
    return [str(files.folder / name) for name in files.names] + [str(files.folder)] * source.path.is_dir()


def _modules(files: Files, language: Language) -> list[Path]:
    """The files nearby that it seems to import. For C, C++ and Java, the build knows better."""
    if language.family in ("gcc", "java", "kotlin") or not files.originals[0].is_relative_to(files.folder):
        return []
    entry = files.originals[0].resolve()
    folders = [entry.parent, *entry.parents[1:2]] if climbs(entry.read_bytes()) else [entry.parent]
    for value in search_paths(language.search_paths).values():
        folders += map(Path, value.split(os.pathsep))
    sources = [path for path in files.originals if language.is_source(path.name)]
    return neighbours(sources, folders, language.extensions + (".py",) * (language.family == "python"))


def _hides_module(stem: str, script: bytes) -> bool:
    """Whether a Python script would be imported in place of a library, as heapq.py would."""
    if stem in sys.stdlib_module_names:
        return True
    return os.fsencode(stem) in re.findall(rb"^\s*(?:import|from)\s+(\w+)", script, re.MULTILINE)


def _may_fork(confinement: Confinement | None) -> Confinement | None:
    return confinement and confinement._replace(may_fork=True)


def _check(worker: Worker, language: Language, files: Files, values: Values, confinement: Confinement | None) -> None:
    if values["tool"] == sys.executable and language.check == BUILT_IN["python"].check and not confinement:
        check_python_here(files.folder / files.names[0])
    else:
        build_step(worker, Program(command(language.check, values), files.folder, confinement=_may_fork(confinement)))


def _ready_command(source: Source, confined: bool, mark: str) -> Program:
    executable = which(source.command[0])
    if not executable:
        raise JudgeError(f"-c: no executable named {source.command[0]}")
    confinement = None
    if confined:
        named = [os.path.abspath(word) for word in source.command[1:] if os.path.isfile(word)]
        runtimes = Language((), "", "", readable=tuple(path for entry in BUILT_IN.values() for path in entry.readable))
        confinement = Confinement((*named, *installation(executable, runtimes)))
    variables = search_paths(name for entry in BUILT_IN.values() for name in entry.search_paths) | {mark: "1"}
    return Program((executable, *source.command[1:]), source.path, variables, confinement=confinement)
