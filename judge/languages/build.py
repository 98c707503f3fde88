"""Turning a Source into a Program that is ready to run."""

from __future__ import annotations

import os
import sys
import warnings
from pathlib import Path

from judge.languages.staging import Files, gather, has_scripts
from judge.languages.table import BUILT_IN, Language
from judge.languages.toolchain import BUILD_LIMITS, Toolchain, Values, command, fill, installation, which
from judge.model import MIB, JudgeError, Limits, Source
from judge.process.pool import Pool
from judge.process.worker import Confinement, Program, Worker
from judge.text import shown_lines, shown_path

_MESSAGE_LINES = 20
_WARNINGS = ".warnings"


class CompileError(Exception):
    """Holds the first lines of the compiler's message."""


class Builder:
    def __init__(self, pool: Pool, toolchain: Toolchain) -> None:
        self._pool, self._toolchain = pool, toolchain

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
        if source.command:
            return _ready_command(source, confined)
        if not source.path.exists():
            raise JudgeError(f"{shown_path(source.path)}: no such file")
        files = gather(source, self._toolchain, self._pool.new_path)
        own = [str(files.folder)] if source.path.is_dir() else [str(files.folder / name) for name in files.names]
        if files.language is None:
            scripted = has_scripts(files.folder) and source.path.is_dir()
            executable = self._run_build_script(worker, files, confined) if scripted else files.folder / files.names[0]
            readable = (str(executable.parent),) if scripted else tuple(own)
            return Program((str(executable),), confinement=Confinement(readable) if confined else None)

        language = self._toolchain.languages[files.language]
        language = language.debugging() if debug else language
        tool = self._toolchain.tool(worker, language)
        memory = max(1, limits.memory // MIB)
        values: dict[str, str | list[str]] = {
            "tool": tool,
            "bin": os.path.dirname(os.path.realpath(tool)),
            "source": os.path.join(".", files.names[0]),
            "sources": [os.path.join(".", name) for name in files.names if Path(name).suffix in language.extensions]
            or [os.path.join(".", files.names[0])],
            "mark": "LOCAL" if debug and local else "ONLINE_JUDGE",
            "memory": str(memory),
            "heap": str(memory + 16),  # the young generation cannot hold one large array
            "soft_memory": str(memory * 4 // 5),
            "stack_kib": str(min(memory, 1024) * 1024),  # node overflows at 2 GiB
        }
        needed = [*own, *installation(tool, language)] if confined else []
        confinement = Confinement(tuple(needed), may_fork=True) if confined else None
        if language.check:
            self._check(worker, language, files, values, confinement)
        said = ""
        if language.compile:
            values["build"] = build = str(self._compile(worker, language, files, values, confinement))
            needed.append(build)
            said = Path(build, _WARNINGS).read_text()
            if "{class}" in language.run:
                from judge.languages.java import main_class

                values["class"] = main_class(Path(build), source.entry or Path(files.names[0]).stem) or ""
                if not values["class"]:
                    raise CompileError("no class has a main method")
        values["source"] = str(files.folder / files.names[0])
        return Program(
            command(language.run, values),
            environment=_environment(language, values),
            allowance=language.allowance * MIB,
            confinement=Confinement(tuple(needed)) if confined else None,
            language=files.language,
            warnings=said,
        )

    def build_helper(self, worker: Worker, source: Source, role: str, limits: Limits) -> Program:
        """Build a checker, generator or the like, whose failure is never the solution's fault."""
        try:
            return self.build(worker, source, limits)
        except CompileError as error:
            raise JudgeError(f"the {role} {shown_path(source.path)} does not compile:\n{error}") from None
        except JudgeError as error:
            raise JudgeError(f"cannot use the {role} {shown_path(source.path)}: {error}") from None

    def _check(
        self, worker: Worker, language: Language, files: Files, values: Values, confinement: Confinement | None
    ) -> None:
        if values["tool"] == sys.executable and language.check == BUILT_IN["python"].check and not confinement:
            _check_python_here(files.folder / files.names[0])
        else:
            _build_step(worker, Program(command(language.check, values), files.folder, confinement=confinement))

    def _compile(
        self, worker: Worker, language: Language, files: Files, values: Values, confinement: Confinement | None
    ) -> Path:
        from judge.languages.build_cache import CacheEntry, cache_folder

        cache = cache_folder(self._pool.scratch)
        version = self._toolchain.version(worker, language)
        recipe = repr(
            (language.compile, values["mark"], dict(language.environment), values["tool"], version, bool(confinement))
        )
        entry = CacheEntry(cache, recipe, files.folder, files.names)
        if found := entry.find():
            return found
        # The compiler writes into its scratch folder, the one place that a confined one can.
        dependencies = worker.scratch / "dependencies.d"
        places = {"build": worker.scratch / "build", "dependencies": dependencies}
        places["cache"] = worker.scratch if confinement else cache
        values = {**values, **{name: str(path) for name, path in places.items()}}
        template = self._pool.new_path()
        (template / "build").mkdir(parents=True)
        environment = _environment(language, {**values, "soft_memory": "1024"})
        compiler = Program(command(language.compile, values), files.folder, environment, confinement=confinement)
        (places["build"] / _WARNINGS).write_text(_build_step(worker, compiler, template))
        return entry.store(places["build"], dependencies)

    def _run_build_script(self, worker: Worker, files: Files, confined: bool) -> Path:
        import shutil

        folder = self._pool.new_path()
        shutil.copytree(files.folder, folder)
        for path in (folder, *folder.rglob("*")):
            path.chmod(path.stat().st_mode | 0o700)  # a zip loses the x bits
        if (folder / "build").is_file():
            confinement = Confinement((), may_fork=True) if confined else None
            _build_step(worker, Program(("/bin/sh", "-c", "./build"), confinement=confinement), folder)
            folder = worker.scratch.rename(self._pool.new_path())
        if not os.access(folder / "run", os.X_OK):
            raise CompileError("the build script made no executable named run")
        return folder / "run"


def _environment(language: Language, values: Values) -> dict[str, str]:
    return {str(values["mark"]): "1"} | {name: fill(value, values) for name, value in language.environment.items()}


def _ready_command(source: Source, confined: bool) -> Program:
    executable = which(source.command[0])
    if not executable:
        raise JudgeError(f"-c: no executable named {source.command[0]}")
    confinement = None
    if confined:
        named = [os.path.abspath(word) for word in source.command[1:] if os.path.isfile(word)]
        runtimes = Language((), "", "", readable=tuple(path for entry in BUILT_IN.values() for path in entry.readable))
        confinement = Confinement((*named, *installation(executable, runtimes)))
    return Program((executable, *source.command[1:]), source.path, confinement=confinement)


def _build_step(worker: Worker, program: Program, files: Path | None = None) -> str:
    """Returns the first lines of the warnings."""
    facts = worker.run(program, BUILD_LIMITS, files=files, stderr_head=True)
    if facts.launch_error or facts.stopped_by == "wall":
        raise JudgeError(f"the compiler failed: {facts.ending()}")
    if facts.stopped_by:
        raise CompileError(f"the compiler was {facts.ending()}")
    with open(worker.output, "rb") as output:
        lines = shown_lines(facts.stderr + output.read(4096))
    message = "\n".join(lines[:_MESSAGE_LINES] + ["..."] * (len(lines) > _MESSAGE_LINES))
    if facts.exit_code:
        raise CompileError(message or facts.ending())
    return message


def _check_python_here(path: Path) -> None:
    """The judge's own interpreter can check syntax without a launch."""
    # The solution's warnings are for its own run to print. A lasting filter, since catch_warnings is not thread-safe.
    warnings.filterwarnings("ignore", module="<solution>")
    try:
        compile(path.read_bytes(), "<solution>", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        import traceback

        text = "".join(traceback.format_exception_only(error)).replace("<solution>", shown_path(path))
        raise CompileError("\n".join(shown_lines(text.encode(errors="backslashreplace")))) from None
