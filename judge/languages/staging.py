"""Working out which files make a program, and copying them where they must be changed first."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from judge.languages.toolchain import Toolchain, Unavailable
from judge.model import Source

_ENTRY_NAMES = ("__main__", "main", "Main")


class Files(NamedTuple):
    folder: Path
    names: list[str]  # relative to the folder, with the entry point first
    language: str | None  # None: an executable, or a folder with a build or run script


def with_constants(text: bytes, constants: Mapping[str, str]) -> bytes:
    """Fill in each {{name}}. An undefined name stays as it is written."""
    values = {name.encode(): value.encode() for name, value in constants.items()}
    return re.sub(rb"\{\{([\w.]+)\}\}", lambda match: values.get(match[1], match[0]), text)


def files_under(folder: Path) -> list[str]:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return sorted(str(path) for path in paths if not any(part.startswith((".", "__pycache__")) for part in path.parts))


def has_scripts(path: Path) -> bool:
    return (path / "build").is_file() or (path / "run").is_file()


def gather(source: Source, toolchain: Toolchain, new_path: Callable[[], Path]) -> Files:
    path = source.path.absolute()
    folder, names = (path, files_under(path)) if path.is_dir() else (path.parent, [path.name])
    language = None if has_scripts(path) else _language(source, folder, names, toolchain)
    copies = {name: folder / name for name in names}
    if language == "java" and not path.is_dir():
        from judge.languages.java import required_name

        copies = {required_name(path): path}
    constants = dict.fromkeys(copies, source.constants)
    if source.include and language:
        folders = source.include.folders
        if included := folders.get(language) or folders.get(""):
            for name in files_under(included):
                copies[name], constants[name] = included / name, source.include.constants
    if source.constants or any(original != folder / name for name, original in copies.items()):
        folder, names = new_path(), list(copies)
        for name, original in copies.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(with_constants(original.read_bytes(), constants[name]))
            (folder / name).chmod(original.stat().st_mode | 0o200)

    def rank(name: str) -> tuple[bool, bool, bool]:
        foreign = language is not None and Path(name).suffix not in toolchain.languages[language].extensions
        return name != source.entry, foreign, Path(name).stem not in _ENTRY_NAMES

    return Files(folder, sorted(names, key=rank), language)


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
    if not found and source.path.is_file() and _is_executable(source.path):
        return None
    kind = found.pop() if found else f"{Path(names[0]).suffix or 'such'} files" if names else "an empty folder"
    raise Unavailable(f"no language is set up for {kind}", "`judge doctor` lists them and names the file to add one to")


def _is_executable(path: Path) -> bool:
    """The x bit alone is not enough: on a Windows drive every file has it."""
    with open(path, "rb") as file:
        start = file.read(256)
    return os.access(path, os.X_OK) and (start.startswith(b"#!") or b"\0" in start)
