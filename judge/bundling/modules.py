"""One Python file that carries the user's modules and packages.

Each stays a module with its own names, run when it is first imported, so the program means what it meant.
"""

from __future__ import annotations

import ast
import re
import sys
import tokenize
from collections.abc import Iterator, Sequence
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from judge.bundling import Bundle
from judge.model import JudgeError
from judge.text import shown_path

# It must run on the oldest Python 3 that a site has. The sources stay legible, since sites forbid hidden code.
_IMPORTER = """
class _Bundled:
    # Each module's name, whether it is a package, and its source.
    modules = {
%s
    }

    def find_spec(self, name, path=None, target=None):
        if name in self.modules:
            return self.ModuleSpec(name, self, is_package=self.modules[name][0])

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        name = module.__spec__.name
        module.__file__ = name.replace(".", "/") + ".py"
        exec(compile(self.modules[name][1], module.__file__, "exec", dont_inherit=True), vars(module))

    from importlib.machinery import ModuleSpec


__import__("sys").meta_path.insert(0, _Bundled())
"""
_IMPORT_LINE = re.compile(r"^[ \t]*(from +[\w.]+ +import +(?:\([\w\s,]+\)|[\w ,*]+)|import +[\w ,.]+)$", re.MULTILINE)
# What must stay at the top: a #! line, an encoding, a docstring and imports from __future__.
_OPENING = re.compile(
    r"""(?: [ \t]* (?:\#.*)? \n
          | [rRuU]? (\"\"\"|'''|["']) (?:\\[\s\S]|[^\\])*? \1 .* \n
          | from\ +__future__\ +import\ * (?:\([^)]*\))? .* \n
        )*""",
    re.VERBOSE,
)
_STANDARD = sys.stdlib_module_names


def bundle(script: Path, folders: Sequence[Path]) -> Bundle:
    """Modules are sought beside the script and then in the folders. With none, the script stays as it is."""
    script = script.resolve()
    text, encoding = _read(script)
    collector = _Collector(script, [script.parent, *folders])
    collector.scan(text, package="")
    if collector.missing and collector.changes_path:
        name = min(collector.missing)
        raise JudgeError(
            f"cannot bundle {shown_path(script)}: {name}.py may be found through sys.path, which is not followed; "
            "list its folder under `library` in config.toml"
        )
    needs = tuple(sorted(collector.missing))
    if not collector.entries:
        return Bundle(script.read_bytes(), needs)
    importer = _IMPORTER % "\n".join(collector.entries)
    text = _OPENING.sub(lambda opening: opening[0] + importer, text, count=1)
    return Bundle(text.encode(encoding.removesuffix("-sig"), "backslashreplace"), needs)


class _Collector:
    def __init__(self, script: Path, folders: list[Path]) -> None:
        self._script = script
        self._folders = {"": folders}  # where each module's submodules lie
        self.entries: list[str] = []
        self.missing: set[str] = set()  # what it cannot start without, and is neither the user's nor Python's
        self.changes_path = False

    def scan(self, text: str, package: str) -> None:
        tree = _parsed(text)
        self.changes_path |= bool(re.search(r"^[^#\n]*\b(sys\.path|addsitedir)\b", text, re.MULTILINE))
        optional = {inner for node in ast.walk(tree) if _may_be_skipped(node) for inner in ast.walk(node)}
        for node in ast.walk(tree):
            for name in _imported(node, package):
                self._add(name)
                top = name.partition(".")[0]
                if not (node in optional or top.startswith("_") or top in self._folders or top in _STANDARD):
                    self.missing.add(top)

    def _add(self, name: str) -> None:
        if name in self._folders or name in sys.builtin_module_names:
            return
        parent, _, last = name.rpartition(".")
        self._add(parent)
        places = [folder / last for folder in self._folders.get(parent, ())]
        file = _source_among(places)
        # A folder of modules with no __init__.py is a package too, unless the standard library has that name.
        folders = [place for place in places if name not in _STANDARD and any(place.rglob("*.py"))]
        if file == self._script or not (file or folders):
            return
        if file:
            folders = [file.parent] if file.stem == "__init__" else []
        self._folders[name] = folders
        text = _read(file)[0] if file else ""
        literal = text.replace("\\", "\\\\").replace("'''", r"\'\'\'")
        self.entries.append(f"        {name!r}: ({bool(folders)}, '''\\\n{literal}\n'''),")
        self.scan(text, name if folders else parent)


def _may_be_skipped(node: ast.AST) -> bool:
    return isinstance(node, ast.Try) or (isinstance(node, ast.If) and "__main__" not in ast.unparse(node.test))


def _source_among(places: Sequence[Path]) -> Path | None:
    for place in places:
        for ending in ("/__init__.py", *EXTENSION_SUFFIXES, ".py"):
            file = Path(f"{place}{ending}")
            if file.is_file():
                if file.suffix != ".py":
                    raise JudgeError(f"cannot bundle {shown_path(file)}: it is compiled")
                return file
    return None


def _imported(node: ast.AST, package: str) -> Iterator[str]:
    """The full names of what may be modules. In `from a import b`, b may be one."""
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module, names, level):
            above = package.rsplit(".", level - 1)[0] if level else ""
            yield from (".".join(filter(None, (above, module, alias.name))) for alias in names)
        case ast.Call(
            ast.Name("__import__" | "import_module") | ast.Attribute(_, "import_module"), [ast.Constant(str(name)), *_]
        ):
            yield package + name if name.startswith(".") else name
        case ast.Assign([ast.Name("__all__")], ast.List(names) | ast.Tuple(names)) if package:
            yield from (f"{package}.{one.value!s}" for one in names if isinstance(one, ast.Constant))


def _read(path: Path) -> tuple[str, str]:
    try:
        with tokenize.open(path) as file:
            return file.read(), file.encoding
    except (SyntaxError, UnicodeError) as error:
        raise JudgeError(f"cannot bundle {shown_path(path)}: {error}") from None


def _parsed(text: str) -> ast.Module:
    """Of a source for a later Python than the judge's, only the imports can be read."""
    for readable in (text, "\n".join(_IMPORT_LINE.findall(text))):
        try:
            return ast.parse(readable)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
    return ast.parse("")
