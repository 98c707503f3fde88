"""The table of languages, and the user's changes to it."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from judge.model import JudgeError
from judge.text import suggestion

_PLACEHOLDERS = (
    "tool bin source sources build dependencies cache class memory heap soft_memory stack_kib mark debug classpath"
)

_COMMANDS = ("run", "compile", "check", "version", "locate", "debug")


class Language(NamedTuple):
    """Commands are split as a shell would split them. docs/languages.md lists the placeholders."""

    extensions: tuple[str, ...]
    tool: str  # the compiler or interpreter, which commands name as {tool}
    run: str
    compile: str = ""
    check: str = ""  # a syntax check, for a language with nothing to build
    version: str = "{tool} --version"
    locate: str = ""  # prints the real tool, or the folder above its bin/, behind a slow or moving shim
    allowance: int = 0  # MiB on top of the memory limit
    environment: Mapping[str, str] = {}
    readable: tuple[str, ...] = ()  # what it needs in the sandbox besides its own installation; may hold *
    debug: str = ""  # the flags that a debug build adds
    search_paths: tuple[str, ...] = ()  # the user's variables that it gets, each a list of folders
    family: str = ""  # which built-in language's habits the judge allows for
    is_stock: bool = True  # its compile command is the built-in one, so what that reads is known

    def extension_of(self, name: str) -> str:
        """The one of its extensions that a file has, in either case. Only .c and .C are different."""
        suffix = os.path.splitext(name)[1]
        if suffix in self.extensions:
            return suffix
        return next((own for own in self.extensions if own.lower() == suffix.lower() != ".c"), "")

    def is_source(self, name: str) -> bool:
        return bool(self.extension_of(name)) or (self.family == "python" and name.endswith(".py"))  # for PyPy

    def plain_name(self, name: str, alone: bool) -> str:
        """Another name for a source whose own the tool would refuse or read a meaning into; otherwise empty."""
        (stem, suffix), extension = os.path.splitext(name), self.extension_of(name)
        # Go takes x_test.go for a test and x_windows.go for another system's. GCC takes @x for a file of flags.
        plain = r"[A-Za-z0-9][A-Za-z0-9-]*" if self.family == "go" else r"(?s)[^@].*"
        if alone and extension and self.compile and not re.fullmatch(plain, stem):
            return "judged-source" + extension
        return stem + extension if extension not in ("", suffix) else ""

    def debugging(self) -> Language:
        """With its debug flags at {debug}, or else before the class or the source, where they override others."""
        for place in ("{debug}", "{class}", "{sources}", "{source}"):
            for key in ("compile", "run"):
                head, found, tail = f" {getattr(self, key)} ".partition(f" {place} ")
                if found:
                    changed: dict[str, Any] = {key: f"{head} {self.debug} {place} {tail}".strip()}
                    return self._replace(environment={**_DEBUG_ENVIRONMENT, **self.environment}, **changed)
        return self


# Not freeing memory is no fault in a contest. A failed assertion gets a stack trace too.
_DEBUG_ENVIRONMENT = {
    "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigill=1",
    "UBSAN_OPTIONS": "print_stacktrace=1:halt_on_error=1",
    "RUST_BACKTRACE": "1",
}

_PYTHON = Language(
    (".py", ".py3"),
    "",  # the judge's own interpreter
    "{tool} -B {source}",
    check="""{tool} -B -c "import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')" {source}""",
    locate="{tool} -c 'import sys; print(sys.executable)'",
    environment={"PYPY_GC_MAX": "{memory}MB"},  # PyPy collects late unless it knows the limit
    readable=("/etc/python3*", "/etc/pypy3*"),
    debug="-X faulthandler",
    search_paths=("PYTHONPATH",),
    family="python",
)
_WARNINGS = "-Wall -Wextra -Wno-sign-compare -Wno-unused -Wno-unused-parameter -Wno-unused-result -Wunused-value"
_GCC = "-O2 -D{mark} " + _WARNINGS + " -idirafter . -o {build}/main {sources}"
_SANITIZERS = (
    "-g -Og -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -UONLINE_JUDGE -D{mark}"
    " -fno-sanitize=object-size"  # it would come before AddressSanitizer's clearer report
)
_C = Language(
    (".c",),
    "gcc",
    "{build}/main",
    "{tool} -std=gnu17 " + _GCC + " -lm",
    debug=_SANITIZERS,
    search_paths=("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"),
    family="gcc",
)
_JVM = (
    "-XX:+UseSerialGC -XX:-UsePerfData -Xmx{heap}m -Xmn16m -Xss256m"
    " -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US -D{mark}=true"
)
_BRIEF_JVM = "-J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1"  # for a compiler, which soon ends

BUILT_IN = {
    "python": _PYTHON,
    "pypy": _PYTHON._replace(extensions=(".pypy",), tool="pypy3"),
    "c": _C,
    "cpp": _C._replace(
        extensions=(".cpp", ".cc", ".cxx", ".c++", ".C"),
        tool="g++",
        compile="{tool} -std=gnu++23 " + _GCC,
        debug=_SANITIZERS + " -D_GLIBCXX_DEBUG",
    ),
    "java": Language(
        (".java",),
        "javac",
        "{bin}/java " + _JVM + " -cp {classpath} {class}",
        "{tool} " + _BRIEF_JVM + " -proc:none -Xprefer:source -encoding UTF-8 -cp {classpath} -d {build} {sources}",
        allowance=128,
        readable=("/etc/java*",),
        debug="-ea",
        search_paths=("CLASSPATH",),
        family="java",
    ),
    "kotlin": Language(
        (".kt",),
        "kotlinc",
        "java " + _JVM + " {debug} -jar {build}/main.jar",
        "{tool} " + _BRIEF_JVM + " -include-runtime -d {build}/main.jar {sources}",
        version="{tool} -version",
        allowance=128,
        readable=("/etc/java*",),
        debug="-ea",
        family="kotlin",
    ),
    "rust": Language(
        (".rs",),
        "rustc",
        "{build}/main",
        "{tool} -O --edition 2021 --cfg {mark} --crate-name main"
        " --emit link,dep-info={dependencies} -o {build}/main {source}",
        locate="{tool} --print sysroot",
        debug="-g -C opt-level=1 -C debug-assertions -C overflow-checks",
        family="rust",
    ),
    "go": Language(
        (".go",),
        "go",
        "{build}/main",
        "{tool} build -tags {mark} -o {build}/main {sources}",
        version="{tool} version",
        environment={"GOCACHE": "{cache}/go", "GO111MODULE": "off", "GOMEMLIMIT": "{soft_memory}MiB"},
        debug="-gcflags=-d=checkptr",
        search_paths=("GOPATH",),
        family="go",
    ),
    "javascript": Language(
        (".js", ".mjs", ".cjs"),
        "node",
        "{tool} --stack-size={stack_kib} --max-old-space-size={memory} {source}",
        check="{tool} --check {source}",
        locate="{tool} -p process.execPath",
        allowance=64,
        debug="--trace-uncaught",
        search_paths=("NODE_PATH",),
    ),
}


def config_path() -> Path:
    folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return Path(os.environ.get("JUDGE_CONFIG") or folder / "golden-judge" / "config.toml")


def load_languages() -> dict[str, Language]:
    """The user's entries come first, so they win an extension that two languages claim."""
    path = config_path()
    if not path.exists() and not os.environ.get("JUDGE_CONFIG"):
        return dict(BUILT_IN)
    import shlex

    from judge.settings import Table

    config = Table.read(path)
    config.get("import", {}, "a table", lambda value: type(value) is dict)  # `judge import` reads it
    languages = {}
    for name, entry in config.table("languages").tables():
        base = BUILT_IN.get(name, Language((), "", ""))
        commands = {key: entry.text(key, getattr(base, key)) for key in _COMMANDS}
        for key, command in commands.items():
            try:
                shlex.split(command)
            except ValueError as error:
                raise entry.error(key, f"cannot be split into words: {error}") from None
            for word in re.findall(r"(?<!\$)\{([a-z_]+)\}", command):
                if word not in (known := _PLACEHOLDERS.split()):
                    raise entry.error(key, f"has the unknown placeholder {{{word}}}{suggestion(word, known)}")
        languages[name] = language = base._replace(
            extensions=tuple("." + suffix.lstrip(".") for suffix in entry.texts("extensions", base.extensions)),
            tool=entry.text("tool", base.tool),
            allowance=entry.integer("allowance", base.allowance),
            environment={**base.environment, **entry.table("environment").all_texts()},
            readable=entry.texts("readable", base.readable),
            search_paths=entry.texts("search_paths", base.search_paths),
            is_stock=commands["compile"] == base.compile,
            **commands,
        )
        if name not in BUILT_IN and not (language.extensions and language.tool and language.run):
            config.finish()  # a misspelt key is the likelier cause
            raise JudgeError(f"{path}: languages.{name} needs extensions, tool and run")
    config.finish()
    return languages | {name: language for name, language in BUILT_IN.items() if name not in languages}
