"""Compiling a program, unless nothing that its last build depended on has changed."""

from __future__ import annotations

import os
import re
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from judge.files import make_executable, signature
from judge.languages import build_cache, gcc
from judge.languages.header import Header, header_for, pragmas_above_header
from judge.languages.snapshot import Snapshot
from judge.languages.staging import Files
from judge.languages.steps import advice, build_step
from judge.languages.table import Language
from judge.languages.toolchain import BUILD_LIMITS, CompileError, Toolchain, Values, command, environment
from judge.process.pool import Pool
from judge.process.worker import Confinement, Program, Worker

_BUILDS_PER_HEADER = 4  # precompiling costs about what it saves on this many builds
_WARNINGS = ".warnings"
# Above the compiler's bin/. Asking the compiler itself would start a JVM.
_VERSION_FILES = {"java": ["release"], "kotlin": ["build.txt", "libexec/kotlin/build.txt"]}
_GCC_NAME = re.compile(r"(.*-)?(gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(-[\d.]+)?")


class Build(NamedTuple):
    folder: Path
    inputs: tuple[Path, ...]

    @property
    def warnings(self) -> str:
        return (self.folder / _WARNINGS).read_text("utf-8")


class _Basis(NamedTuple):
    """What a build is made from."""

    key: str  # empty where that cannot be known, so that it is built again
    inputs: tuple[Path, ...]
    held: Callable[[], bool] = lambda: False  # asked after the build: was it really made from these?
    missing_header: Header | None = None


class Compiler:
    def __init__(self, pool: Pool, toolchain: Toolchain, note: Callable[[str], None]) -> None:
        self._pool, self._toolchain = pool, toolchain
        self._cache = build_cache.Cache(pool.scratch, note, "builds")
        self._missing_headers: list[Header] = []
        self._tried_header = threading.Lock()  # taken once, by the first worker that lacks one

    def finish(self) -> None:
        """Start what would have slowed the judging."""
        header = next((header for header in self._missing_headers[::-1] if not header.is_ready()), None)
        if header and self._cache.folder != self._pool.scratch:
            header.make_in_background()
        self._missing_headers.clear()

    def compile(
        self,
        worker: Worker,
        language: Language,
        files: Files,
        values: Values,
        confinement: Confinement | None,
        batch: Sequence[Path] = (),
    ) -> Build:
        # The compiler writes into its scratch folder, the one place that a confined one can.
        output, dependencies = worker.scratch / "build", worker.scratch / "dependencies.d"
        cache = worker.scratch if confinement else self._cache.folder
        values = values | {"build": str(output), "dependencies": str(dependencies), "cache": str(cache)}
        variables = environment(language, values | {"soft_memory": "1024"}, files.folder)
        compiler = Program(
            command(language.compile, values), files.folder, variables, confinement=confinement, aliases=files.aliases
        )
        if _is_gcc(language, files):
            compiler, basis = self._gcc_basis(worker, language, files, compiler)
        elif language.family in ("java", "kotlin", "rust") and language.is_stock and not variables.get("CLASSPATH"):
            basis = _own_files_basis(self._recipe(worker, language, compiler), language, files, dependencies)
        else:
            basis = _Basis("", ())
        if basis.key and (found := self._cache.find(basis.key)):
            return Build(found, basis.inputs)
        if basis.missing_header and self._pays_at_once(basis.missing_header, batch):
            worker.run(Program(basis.missing_header.maker, is_compiler=True), BUILD_LIMITS)
            return self.compile(worker, language, files, values, confinement)

        template = self._pool.new_path()
        (template / "build").mkdir(parents=True)
        try:
            warnings = build_step(worker, compiler, template)
        except CompileError as error:
            error.args = (f"{error}{advice(str(error))}",)
            error.inputs = (*basis.inputs, *gcc.missing_headers(str(error), files.folder, variables))
            raise
        built = output.rename(self._pool.new_path())
        if confinement:
            make_executable(built)
        (built / _WARNINGS).write_text(warnings, "utf-8")
        # One that cannot be reused is kept too, under a name that nothing looks up: /tmp may forbid running it.
        key = basis.key if basis.key and basis.held() else build_cache.digest_of_folder(built)
        return Build(self._cache.store(built, key), basis.inputs)

    def _pays_at_once(self, header: Header, batch: Sequence[Path]) -> bool:
        """True at most once: when this run has enough sources that want it, as a contest's package has."""
        if not self._tried_header.acquire(blocking=False):
            return False
        return list(map(pragmas_above_header, batch)).count(header.pragmas) > _BUILDS_PER_HEADER * self._pool.size

    def _identity(self, worker: Worker, language: Language) -> tuple[object, str]:
        tool = self._toolchain.tool(worker, language)
        for name in _VERSION_FILES.get(language.family, ()):
            with suppress(OSError):
                return signature(tool), (Path(tool).resolve().parent.parent / name).read_text(errors="replace")
        return signature(tool), self._toolchain.version(worker, language)

    def _recipe(self, worker: Worker, language: Language, compiler: Program) -> str:
        renamed = [alias for alias in compiler.aliases if alias[1]]  # the others are scratch folders
        recipe = (compiler.argv, sorted(compiler.environment.items()), self._identity(worker, language))
        return repr((recipe, renamed, bool(compiler.confinement))).replace(str(worker.scratch), "")

    def _gcc_basis(self, worker: Worker, language: Language, files: Files, compiler: Program) -> tuple[Program, _Basis]:
        identity = self._identity(worker, language)
        if language.is_stock:
            compiler = compiler._replace(argv=gcc.for_version(compiler.argv, identity[1]))
        recipe, ready, missing = self._recipe(worker, language, compiler), None, None
        may_precompile = not compiler.confinement and "clang" not in identity[1]
        if may_precompile and (header := header_for(compiler, files.folder, self._cache.folder, identity)):
            if header.is_ready():
                ready = header.entry
                compiler = compiler._replace(argv=(compiler.argv[0], *header.flags, *compiler.argv[1:]))
            else:
                self._missing_headers.append(missing := header)
        named = Snapshot(gcc.named_files(compiler.argv, files.folder))
        before = gcc.preprocess(worker, compiler, files.folder, ready)
        read = Snapshot(path for path in before.files if not path.is_relative_to(self._cache.folder))
        texts = read.contents()

        def held() -> bool:
            if named.changed() or read.changed():
                return False
            # Asking again costs time, and only the system's headers are sure to have stayed where they were.
            system_only = len(texts) == 1 and not re.search(rb'has_include|include\s*"', texts[0])
            return system_only or gcc.preprocess(worker, compiler, files.folder, ready) == before

        key = before.digest and build_cache.digest(recipe, before.digest, *texts)
        return compiler, _Basis(key, tuple(read.signatures), held, missing)


def _is_gcc(language: Language, files: Files) -> bool:
    """Whether the command is one call of GCC or Clang on C or C++, and not a script that may do anything."""
    if language.family == "gcc" and language.is_stock:
        return True
    name = os.path.basename(language.compile.split()[0].replace("{tool}", language.tool))
    is_c = Path(files.names[0]).suffix.lower() in (".c", ".cpp", ".cc", ".cxx", ".c++")
    return is_c and bool(_GCC_NAME.fullmatch(name))


def _own_files_basis(recipe: str, language: Language, files: Files, dependencies: Path) -> _Basis:
    """For a compiler that sees only the files staged for it, or that lists those it read."""
    own = Snapshot(files.folder / name for name in (*files.names, *files.loadable))
    texts = own.contents()
    key = build_cache.digest(recipe, files.names, files.loadable, *texts)

    def held() -> bool:
        if language.family == "rust":
            listed = re.findall(r"^(.+):$", os.fsdecode(dependencies.read_bytes()), re.MULTILINE)
            read = {files.folder / name.replace("\\ ", " ") for name in listed}
            links = any(re.search(rb"#\s*\[\s*link\b", text) for text in texts)
            if links or not read <= set(own.signatures):
                return False
        return not own.changed()

    return _Basis(key, (), held)
