"""Finding a language's tool on this machine, and filling in its commands."""

from __future__ import annotations

import os
import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from judge.languages.table import Language, load_languages
from judge.model import MIB, JudgeError
from judge.model.rules import Limits
from judge.process.worker import Program, Worker

BUILD_LIMITS = Limits(60.0, 2048 * MIB, 1024 * MIB)

Values = dict[str, str | Sequence[str]]


class Unavailable(JudgeError):
    """This machine cannot run the program's language."""

    def __init__(self, reason: str, advice: str = "") -> None:
        super().__init__(f"{reason}; {advice}" if advice else reason)
        self.reason = reason


class CompileError(Exception):
    """Holds the first lines of the compiler's message."""

    inputs: tuple[Path, ...] = ()  # the user's files that the build is known to have read


def which(name: str) -> str | None:
    folders = [""] if os.sep in name else os.get_exec_path()
    paths = (os.path.abspath(os.path.join(folder, name)) for folder in folders)
    return next((path for path in paths if os.path.isfile(path) and os.access(path, os.X_OK)), None)


def fill(text: str, values: Values) -> str:
    return re.sub(r"\{(\w+)\}", lambda match: str(values.get(match[1], match[0])), text)


def command(template: str, values: Values) -> tuple[str, ...]:
    """Split first and fill in after, so that a path with spaces or quotes stays one word."""
    words: list[str] = []
    for word in shlex.split(template):
        if word != "{debug}":  # only marks a place
            words += values["sources"] if word == "{sources}" else [fill(word, values)]
    if os.sep not in words[0]:
        words[0] = which(words[0]) or words[0]
    return tuple(words)


def search_paths(language: Language, folder: Path | None = None) -> dict[str, str]:
    """The user's own values of variables such as CPATH, as they must read for a program that runs in `folder`."""
    values, library = {}, language.library
    for name in language.search_paths:
        places = os.environ[name].split(os.pathsep) if os.environ.get(name) else []
        if folder != Path.cwd():
            places = [os.path.abspath(place) for place in places]
        if library or places:
            values[name] = os.pathsep.join((*library, *places))
        library = ()
    return values


def environment(language: Language, values: Values, folder: Path | None = None) -> dict[str, str]:
    own = {name: fill(value, values) for name, value in language.environment.items()}
    return {str(values["mark"]): "1"} | search_paths(language, folder) | own


class Toolchain:
    def __init__(self, python: str | None = None) -> None:
        self.languages = load_languages()
        if python:
            if not which(python):
                raise JudgeError(f"--python: no program named {python}")
            self.languages["python"] = self.languages["python"]._replace(tool=python)
        self._tools: dict[tuple[str, str], str] = {}
        self._versions: dict[str, str] = {}

    def language_of(self, path: Path) -> str | None:
        exact = (name for name, entry in self.languages.items() if path.suffix in entry.extensions)
        in_any_case = (name for name, entry in self.languages.items() if entry.extension_of(path.name))
        return next(exact, None) or next(in_any_case, None)

    def tool(self, worker: Worker, language: Language) -> str:
        """The real executable: a pyenv shim costs several times Python's own start on every launch."""
        key = (language.tool, language.locate)
        if key not in self._tools:
            self._tools[key] = self._locate(worker, language)
        return self._tools[key]

    def _locate(self, worker: Worker, language: Language) -> str:
        found = which(language.tool)
        if not found and language.tool == "python3":
            return sys.executable
        if not found:
            raise Unavailable(f"{language.tool} is not installed")
        if not language.locate or os.path.samefile(found, sys.executable):  # which is no shim
            return found
        found = self._ask(worker, language.locate, found).strip()
        return os.path.join(found, "bin", os.path.basename(language.tool)) if os.path.isdir(found) else found

    def version(self, worker: Worker, language: Language) -> str:
        tool = self.tool(worker, language)
        if tool not in self._versions:
            self._versions[tool] = self._ask(worker, language.version, tool) if language.version else ""
        return self._versions[tool]

    @staticmethod
    def _ask(worker: Worker, template: str, tool: str) -> str:
        # In the caller's folder, where a version manager looks for its settings.
        facts = worker.run(Program(command(template, {"tool": tool}), Path.cwd()), BUILD_LIMITS)
        if not facts.clean:
            raise Unavailable(f"{tool} does not work: {facts.ending()}")
        return (worker.output.read_bytes() or facts.stderr).decode(errors="replace")


def installation(tool: str, language: Language) -> list[str]:
    """What a sandboxed program must be able to read for this tool to start."""
    import glob

    paths = [tool, *(path for pattern in language.readable for path in glob.glob(pattern))]
    home = Path.home()
    for executable in (Path(tool), Path(tool).resolve()):
        prefix = executable.parent.parent
        if executable.parent.name == "bin" and prefix not in (home, home / ".local", *home.parents):
            parts = ("bin", "lib", "lib64", "libexec", "include", "conf", "pkg", "src", "release", "pyvenv.cfg")
            paths += [str(prefix / part) for part in parts] if prefix != Path("/usr") else []
    return paths
