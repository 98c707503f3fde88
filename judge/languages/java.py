"""Java ties file names to class names; online judges do not."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.languages.class_files import JavaClass, read_class
from judge.languages.snapshot import named_sources, words_in
from judge.languages.toolchain import CompileError, Unavailable
from judge.text import some

_COMMENT_OR_STRING = re.compile(
    r'''//[^\r\n]*|/\*.*?\*/|"""(?:\\.|[^\\])*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*\'''', re.DOTALL
)
_NAME = r"[^\s{}()<>;,.@]+"
_TYPE = re.compile(rf"(?<![\w$.])(?:class|interface|enum|record)\s+({_NAME})")


class Outline(NamedTuple):
    """What a source declares at its top level."""

    package: tuple[str, ...]
    types: tuple[str, ...]
    public: str  # the public type, which javac wants the file to be named after


def outline(source: Path) -> Outline:
    text = source.read_text("utf-8-sig", "replace")
    text = re.sub(r"(?<!\\)\\u+([0-9a-fA-F]{4})", lambda match: chr(int(match[1], 16)), text)
    top, depth = [], 0
    for piece in re.split(r"([{}()])", _COMMENT_OR_STRING.sub(" ", text)):
        depth += (piece in ("{", "(")) - (piece in ("}", ")"))
        if depth == 0:
            top.append(piece)
    code = " ".join(top)
    package = re.search(r"\bpackage\s+([\w$.\s]+);", code)
    public = re.search(r"\bpublic\b[^;}]*?" + _TYPE.pattern, code)
    name = public[1] if public and re.fullmatch(r"[^/\0\ud800-\udfff]{1,80}", public[1]) else ""
    folders = re.findall(r"[\w$]+", package[1]) if package else []
    return Outline(tuple(folders), tuple(_TYPE.findall(code)), name)


def required_name(source: Path) -> str:
    """The file name that javac demands: that of the public type, if there is one."""
    public = outline(source).public
    return f"{public}.java" if public else source.name


def staged_sources(originals: Mapping[str, Path], freely: bool) -> dict[str, Path]:
    """Each source under a name that javac accepts and, if they may be renamed freely, that hides no class."""
    staged: dict[str, Path] = {}
    for name, path in originals.items():
        if path.suffix.lower() == ".java" and path.name not in ("package-info.java", "module-info.java"):
            declared = outline(path)
            keeps_name = path.stem in declared.types or not freely
            stem = declared.public or (
                path.stem if keeps_name else f"Source_{len(staged)}"
            )  # a compact source's class gets this name
            wanted = str(Path(name).with_name(f"{stem}.java"))
            name = name if wanted in staged or wanted in originals else wanted
        staged[name] = path
    return staged


def loadable_sources(source: Path) -> dict[str, Path]:
    """The sources nearby that javac might load for this one, each under the path of its package."""
    own, folder = outline(source), source.parent.resolve()
    roots = [folder]
    if own.package and folder.parts[-len(own.package) :] == own.package:
        roots.append(folder.parents[len(own.package) - 1])
    loadable: dict[str, Path] = {}
    for path in named_sources([source], roots, (".java",), words_in):
        declared = outline(path)
        name = str(Path(*declared.package, path.name))
        beside = path.parent == folder and declared.package == own.package and path.stem not in own.types
        in_its_package = declared.package != own.package and any(root / name == path for root in roots)
        if path.stem in declared.types and (beside or in_its_package):
            loadable.setdefault(name, path)
    return loadable


def main_class(build: Path, sources: Sequence[Path], entry: str | None, file_stem: str) -> str:
    """Of the sources' classes with a main: the one named, the public one, Main or the file's, or the only one."""
    classes = {found.name: found for path in build.rglob("*.class") if (found := read_class(path.read_bytes()))}

    def has_main(one: JavaClass) -> bool:
        return one.has_main or (one.parent in classes and has_main(classes[one.parent]))

    files = {"", *(source.name for source in sources)}
    mains = sorted(name for name, one in classes.items() if one.source in files and has_main(one))
    if not mains:
        raise CompileError("no class has a main method")
    public = {outline(source).public for source in sources}
    for wanted in ({entry}, public if len(sources) == 1 else set(), {"Main", file_stem}, public):
        if chosen := [name for name in mains if wanted & {name, name.rpartition(".")[2]}]:
            mains = chosen
            break
    if len(mains) > 1:
        raise Unavailable(f"several classes have a main method ({some(mains)})", "make only the right one public")
    return mains[0]
