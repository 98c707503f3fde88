"""Working out which files make a program, and copying them where they must be changed first."""

from __future__ import annotations

import os
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from judge.languages.snapshot import inside, mirror
from judge.languages.table import Language
from judge.languages.toolchain import Toolchain, Unavailable
from judge.model.programs import Source

_ENTRY_NAMES = ("__main__", "main", "Main")


class Files(NamedTuple):
    folder: Path
    names: list[str]  # relative to the folder, with the entry point first
    language: str | None  # None: an executable, or a folder with a build or run script
    originals: tuple[Path, ...]  # the user's files that these are, or are copies of
    loadable: tuple[str, ...] = ()  # more files in the folder, which the compiler may load
    aliases: tuple[tuple[str, str], ...] = ()  # each name that the judge gave a file, with the user's


def with_constants(text: bytes, constants: Mapping[str, str]) -> bytes:
    """Fill in each {{name}}. An undefined name stays as it is written."""
    values = {name.encode(): value.encode() for name, value in constants.items()}
    return re.sub(rb"\{\{([\w.]+)\}\}", lambda match: values.get(match[1], match[0]), text)


def files_under(folder: Path) -> list[str]:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return sorted(str(path) for path in paths if not any(part.startswith((".", "__pycache__")) for part in path.parts))


def has_scripts(path: Path) -> bool:
    return (path / "build").is_file() or (path / "run").is_file()


def gather(source: Source, toolchain: Toolchain, new_path: Callable[[], Path], confined: bool) -> Files:
    path = source.path.absolute()
    folder, names = (path, files_under(path)) if path.is_dir() else (path.parent, [path.name])
    scripted = has_scripts(path) and not _is_old_binary(source, names, toolchain)
    name = None if scripted else _language(source, folder, names, toolchain)
    originals = {one: folder / one for one in names}
    constants = dict.fromkeys(originals.values(), source.constants)
    language = toolchain.languages[name] if name else None
    if source.include and name and (included := source.include.folders.get(name) or source.include.folders.get("")):
        for one in files_under(included):
            originals[one], constants[included / one] = included / one, source.include.constants
    if language:
        entry = _entry(source, language, folder, names, list(originals))
        originals = {entry: originals[entry]} | originals

    copies, loadable = originals, {}
    if language and language.family == "java":
        from judge.languages import java

        copies = java.staged_sources(originals, language.is_stock)
        if path.is_file() and language.is_stock and not confined:
            loadable = {one: file for one, file in java.loadable_sources(path).items() if one not in copies}
    everything = copies | loadable
    # These compilers must see nothing else. A command of the user's own may name other files in the folder.
    on_jvm = language and language.family in ("java", "kotlin") and language.is_stock
    if on_jvm or source.constants or any(original != folder / one for one, original in copies.items()):
        folder = new_path()
        for one, original in everything.items():
            (folder / one).parent.mkdir(parents=True, exist_ok=True)
            text = with_constants(original.read_bytes(), constants.get(original, {}))
            (folder / one).write_bytes(text.removeprefix(BOM_UTF8) if on_jvm else text)  # javac cannot read one
            (folder / one).chmod(original.stat().st_mode | 0o200)
    aliases = tuple((Path(one).name, real.name) for one, real in copies.items() if Path(one).name != real.name)
    return Files(folder, list(copies), name, tuple(everything.values()), tuple(loadable), aliases)


def _is_old_binary(source: Source, names: list[str], toolchain: Toolchain) -> bool:
    """Whether a folder's `run` or `build` is no script, but what `g++ main.cpp -o run` left."""
    for path in filter(Path.is_file, (source.path / "build", source.path / "run")):
        with open(path, "rb") as file:
            if b"\0" not in file.read(256):
                return False
    return not source.may_be_executable or any(toolchain.language_of(Path(name)) for name in names)


def _entry(source: Source, language: Language, folder: Path, own: list[str], names: list[str]) -> str:
    """The file that is named, or else the one called main, or else the one that no other imports."""
    if source.entry in names:
        return source.entry
    sources = [name for name in names if language.is_source(name)] or names
    for stem in _ENTRY_NAMES:
        drivers = [name for name in sources if name not in own and Path(name).stem == stem]  # included, at any depth
        if called := drivers or [name for name in sources if os.path.splitext(name)[0] == stem]:
            return called[0]
    sources = [name for name in sources if name in own] or sources
    if len(sources) > 1 and language.family == "kotlin":  # its compiler accepts a main in each file
        from judge.languages.entry import refuse_several_mains

        refuse_several_mains(folder, [name for name in sources if name in own])
    if len(sources) == 1 or "{sources}" in language.compile or not set(sources) <= set(own):
        return sources[0]
    from judge.languages.entry import unimported

    return unimported(folder, sources)


def with_plain_names(files: Files, language: Language, new_path: Callable[[], Path]) -> Files:
    """The files in a mirror of their folder, if the compiler would read a meaning into one's name."""
    renamed = {name: plain for name in files.names if (plain := language.plain_name(name, len(files.names) == 1))}
    if not renamed:
        return files
    root, folder = new_path(), files.folder.resolve()
    contents = {folder / renamed.get(name, name): (folder / name).read_bytes() for name in files.names}
    mirror(root, contents, [folder / name for name in renamed])
    aliases = (*((Path(plain).name, Path(name).name) for name, plain in renamed.items()), (str(root), ""))
    names = [renamed.get(name, name) for name in files.names]
    return files._replace(folder=inside(root, folder), names=names, aliases=(*files.aliases, *aliases))


def _language(source: Source, folder: Path, names: list[str], toolchain: Toolchain) -> str | None:
    found = {language for name in names if (language := toolchain.language_of(Path(name)))}
    if source.language:
        found = {source.language}
    elif found == {"c", "cpp"}:
        found = {"cpp"}
    elif found == {"python"}:
        with open(folder / next(name for name in names if toolchain.language_of(Path(name))), "rb") as script:
            shebang = re.match(rb"#!.*?(python2|pypy)", script.readline(200))
        found = {shebang[1].decode()} if shebang else found
    if len(found) > 1:
        raise Unavailable(f"it mixes languages: {', '.join(sorted(found))}")
    if found <= set(toolchain.languages) and found:
        return found.pop()
    if not found and source.may_be_executable and source.path.is_file() and _is_executable(source.path):
        return None
    kind = found.pop() if found else f"{Path(names[0]).suffix or 'such'} files" if names else "an empty folder"
    raise Unavailable(f"no language is set up for {kind}", "`judge doctor` lists them and names the file to add one to")


def _is_executable(path: Path) -> bool:
    """The x bit alone is not enough: on a Windows drive every file has it."""
    with open(path, "rb") as file:
        start = file.read(256)
    return os.access(path, os.X_OK) and (start.startswith(b"#!") or b"\0" in start)
