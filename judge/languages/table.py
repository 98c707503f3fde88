"""The table of languages, and the user's changes to it."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.model import JudgeError
from judge.text import suggestion

if TYPE_CHECKING:
    from judge.settings import Table

_PLACEHOLDERS = """tool bin source sources build dependencies cache class classpath mark debug standard
    memory heap soft_memory stack_kib jvm_stack"""
_COMMANDS = ("run", "compile", "check", "version", "locate", "debug")
_FAMILIES = {"c": "gcc", "cpp": "gcc", "pypy": "python"}


class Language(NamedTuple):
    """Commands are split as a shell would split them. docs/languages.md lists the placeholders."""

    name: str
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
    library: tuple[str, ...] = ()  # folders that go before those of the first such variable
    standard: str = ""  # or edition, as its compiler names it
    is_stock: bool = True  # its compile command is the built-in one, so what that reads is known

    @property
    def family(self) -> str:
        """Whose habits the judge allows for."""
        return _FAMILIES.get(self.name, self.name)

    def extension_of(self, name: str) -> str:
        """The one of its extensions that a file has, in either case. Only .c and .C are different."""
        suffix = os.path.splitext(name)[1]
        if suffix in self.extensions:
            return suffix
        return next((own for own in self.extensions if own.lower() == suffix.lower() != ".c"), "")

    def is_source(self, name: str) -> bool:
        return bool(self.extension_of(name)) or (self.family == "python" and name.endswith(".py"))  # for PyPy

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

# Unlike the interpreter, compile() lets a comment in another encoding pass.
_COMPILE_ONLY = (
    "import sys; sys.tracebacklimit = 0; text = open(sys.argv[1], 'rb').read();"
    " compile(text, sys.argv[1], 'exec'); b'coding' in text or text.decode()"
)
_PYTHON = Language(
    "python",
    (".py", ".py3"),
    "python3",
    "{tool} -B {source}",
    check=f'{{tool}} -B -S -c "{_COMPILE_ONLY}" {{source}}',
    locate="{tool} -c 'import sys; print(sys.executable)'",
    environment={"PYPY_GC_MAX": "{memory}MB"},  # PyPy collects late unless it knows the limit
    readable=("/etc/python3*", "/etc/pypy3*"),
    debug="-X faulthandler",
    search_paths=("PYTHONPATH",),
)
_WARNINGS = "-Wall -Wextra -Wno-sign-compare -Wno-unused -Wno-unused-parameter -Wno-unused-result -Wunused-value"
_GCC = "-O2 -D{mark} " + _WARNINGS + " -idirafter . -o {build}/main {sources}"
_SANITIZERS = (
    "-g -Og -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -UONLINE_JUDGE -D{mark}"
    " -fno-sanitize=object-size"  # it would come before AddressSanitizer's clearer report
)
_C = Language(
    "c",
    (".c",),
    "gcc",
    "{build}/main",
    "{tool} -std={standard} " + _GCC + " -lm",
    debug=_SANITIZERS,
    standard="gnu17",
    search_paths=("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"),
)
_JVM = (
    "-XX:+UseSerialGC -XX:-UsePerfData -Xmx{heap}m -Xmn16m -Xss{jvm_stack}m"
    " -Dfile.encoding=UTF-8 -Duser.language=en -Duser.country=US -D{mark}=true"
)
_BRIEF_JVM = "-J-XX:-UsePerfData -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1"  # for a compiler, which soon ends

_LANGUAGES = (
    _PYTHON,
    _PYTHON._replace(name="pypy", extensions=(".pypy",), tool="pypy3"),
    _C,
    _C._replace(
        name="cpp",
        extensions=(".cpp", ".cc", ".cxx", ".c++", ".C"),
        tool="g++",
        compile="{tool} -std={standard} " + _GCC,
        debug=_SANITIZERS + " -D_GLIBCXX_ASSERTIONS",  # _GLIBCXX_DEBUG would make a binary search linear
        standard="gnu++23",
    ),
    Language(
        "java",
        (".java",),
        "javac",
        "{bin}/java " + _JVM + " -cp {classpath} {class}",
        "{tool} " + _BRIEF_JVM + " -proc:none -Xprefer:source -encoding UTF-8 -cp {classpath} -d {build} {sources}",
        allowance=128,
        readable=("/etc/java*",),
        debug="-ea",
        search_paths=("CLASSPATH",),
    ),
    Language(
        "kotlin",
        (".kt",),
        "kotlinc",
        "java " + _JVM + " {debug} -jar {build}/main.jar",
        "{tool} " + _BRIEF_JVM + " -include-runtime -d {build}/main.jar {sources}",
        version="{tool} -version",
        allowance=128,
        readable=("/etc/java*",),
        debug="-ea",
    ),
    Language(
        "rust",
        (".rs",),
        "rustc",
        "{build}/main",
        "{tool} -O --edition {standard} --cfg {mark} --crate-name main"
        " --emit link,dep-info={dependencies} -o {build}/main {source}",
        locate="{tool} --print sysroot",
        debug="-g -C opt-level=1 -C debug-assertions -C overflow-checks",
        standard="2021",
    ),
    Language(
        "go",
        (".go",),
        "go",
        "{build}/main",
        "{tool} build -tags {mark} -o {build}/main {sources}",
        version="{tool} version",
        environment={"GOCACHE": "{cache}/go", "GO111MODULE": "off", "GOMEMLIMIT": "{soft_memory}MiB"},
        debug="-gcflags=-d=checkptr",
        search_paths=("GOPATH",),
    ),
    Language(
        "javascript",
        (".js", ".mjs", ".cjs"),
        "node",
        "{tool} --stack-size={stack_kib} --max-old-space-size={memory} {source}",
        check="{tool} --check {source}",
        locate="{tool} -p process.execPath",
        allowance=64,
        debug="--trace-uncaught",
        search_paths=("NODE_PATH",),
    ),
)
BUILT_IN = {language.name: language for language in _LANGUAGES}


def config_path() -> Path:
    folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return Path(os.environ.get("JUDGE_CONFIG") or folder / "golden-judge" / "config.toml")


def load_languages() -> dict[str, Language]:
    """The user's entries come first, so they win an extension that two languages claim."""
    path = config_path()
    if not path.exists() and not os.environ.get("JUDGE_CONFIG"):
        return dict(BUILT_IN)
    from judge.settings import Table

    config = Table.read(path)
    config.get("import", {}, "a table", lambda value: type(value) is dict)  # `judge import` reads it
    folders = map(os.path.expanduser, config.texts("library"))
    library = tuple(os.path.abspath(path.parent / folder) for folder in folders)
    languages = {name: _configured(name, entry) for name, entry in config.table("languages").tables()}
    config.finish()  # first, since a misspelt key is the likelier cause of a missing one
    for name, language in languages.items():
        if not (language.extensions and language.tool and language.run) and name not in BUILT_IN:
            raise JudgeError(f"{path}: languages.{name} needs extensions, tool and run")
    for folder in library:
        if not os.path.isdir(folder):
            raise config.error("library", f"names {folder}, which is no folder")
    languages |= {name: language for name, language in BUILT_IN.items() if name not in languages}
    return {name: language._replace(library=library) for name, language in languages.items()}


def _configured(name: str, entry: Table) -> Language:
    base = BUILT_IN.get(name, Language(name, (), "", ""))
    commands: dict[str, Any] = {key: _command(entry, key, getattr(base, key)) for key in _COMMANDS}
    if "compile" not in entry.values and not re.search(r"\{(build|class|classpath)\}", commands["run"]):
        commands["compile"] = ""  # it runs the source itself, so there is nothing to build
    return base._replace(
        extensions=tuple("." + suffix.lstrip(".") for suffix in entry.texts("extensions", base.extensions)),
        tool=entry.text("tool", base.tool) or base.tool,
        allowance=entry.integer("allowance", base.allowance),
        environment={**base.environment, **entry.table("environment").all_texts()},
        readable=entry.texts("readable", base.readable),
        search_paths=entry.texts("search_paths", base.search_paths),
        standard=_standard(entry, base),
        is_stock=commands["compile"] == base.compile,
        **commands,
    )


def _command(entry: Table, key: str, default: str) -> str:
    command = entry.text(key, default)
    try:
        shlex.split(command)
    except ValueError as error:
        raise entry.error(key, f"cannot be split into words: {error}") from None
    known = _PLACEHOLDERS.split()
    for word in re.findall(r"(?<!\$)\{([a-z_]+)\}", command):
        if word not in known:
            raise entry.error(key, f"has the unknown placeholder {{{word}}}{suggestion(word, known)}")
    return command


def _standard(entry: Table, base: Language) -> str:
    """A bare number takes the place of the built-in one's: 20 makes gnu++23 into gnu++20."""
    if not base.standard:
        return ""
    key, form = ("edition", r"20\d\d") if base.name == "rust" else ("standard", r"((c|gnu)(\+\+)?)?\d\w")
    prefix = base.standard.rstrip("0123456789")
    allowed = f"a number such as {base.standard.removeprefix(prefix)}"
    value = str(entry.get(key, base.standard, allowed, lambda value: re.fullmatch(form, str(value))))
    return prefix + value if value[0].isdigit() else value
