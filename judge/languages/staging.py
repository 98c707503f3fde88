"""Working out which files make a program, and copying them where they must be changed first."""

from __future__ import annotations

import os
import re
import sys
from codecs import BOM_UTF8
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.languages.snapshot import words_in
from judge.languages.table import Language
from judge.languages.toolchain import Toolchain, Unavailable
from judge.model.programs import Source
from judge.text import some

_ENTRY_NAMES = ("__main__", "main", "Main")
_IMPORT = r"""(?mx)
      ^\s*from\s+(\.+\s+import\s.+|[\w.]+)   # Python
    | ^\s*import\s+([\w., ]+)
    | ^\s*(?:pub\s+)?mod\s+(\w+)\s*;         # Rust
    | ["']\./([^"']+)["']                    # JavaScript, Go and many others
"""
_MAIN = rb"\b(?:int|signed|int32_t|auto|void|func|fun)\s+main\s*\("


class Files(NamedTuple):
    folder: Path
    names: list[str]  # relative to the folder, with the entry point first
    language: Language | None  # None: an executable, or a folder with a build or run script
    originals: tuple[Path, ...]  # the user's files that these are, or are copies of
    loadable: tuple[str, ...] = ()  # more files in the folder, which the compiler may load
    aliases: tuple[tuple[str, str], ...] = ()  # each name that the judge gave a file, with the user's

    def sources(self) -> list[Path]:
        """Those that are built together."""
        assert self.language is not None
        paths = [self.folder / name for name in self.names]
        sources = [path for path in paths if self.language.is_source(path.name)] or paths[:1]
        if self.language.family == "go":  # a subfolder is another package
            return [path for path in sources if path.parent == sources[0].parent and not path.match("*_test.go")]
        return sources


def with_constants(text: bytes, constants: Mapping[str, str]) -> bytes:
    """Fill in each {{name}}. An undefined name stays as it is written."""
    values = {name.encode(): value.encode() for name, value in constants.items()}
    return re.sub(rb"\{\{([\w.]+)\}\}", lambda match: values.get(match[1], match[0]), text)


def files_under(folder: Path) -> list[str]:
    names = (str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())
    return sorted(name for name in names if not re.search(r"(^|/)(\.|__pycache__)", name))


def has_scripts(path: Path) -> bool:
    return (path / "build").is_file() or (path / "run").is_file()


def gather(source: Source, toolchain: Toolchain, new_path: Callable[[], Path], confined: bool) -> Files:
    path = source.path.absolute()
    folder, names = (path, files_under(path)) if path.is_dir() else (path.parent, [path.name])
    scripted = has_scripts(path) and not _is_old_binary(source, names, toolchain)
    language = None if scripted else _language(source, folder, names, toolchain)
    originals = {name: folder / name for name in names}
    constants = dict.fromkeys(originals.values(), source.constants)
    if language and source.include:
        for included in filter(None, map(source.include.folders.get, ("", language.name))):
            for name in files_under(included):
                originals[name] = included / name
                constants[included / name] = source.include.constants
    if language:
        entry = _entry(source, language, folder, names, list(originals))
        originals = {entry: originals[entry]} | originals

    copies, loadable = originals, {}
    if language and language.family == "java":
        from judge.languages import java

        copies = java.staged_sources(originals, language.is_stock)
        if path.is_file() and language.is_stock and not confined:
            loadable = {name: file for name, file in java.loadable_sources(path).items() if name not in copies}
    everything = copies | loadable
    # These compilers must see nothing else. A command of the user's own may name other files in the folder.
    on_jvm = language and language.family in ("java", "kotlin") and language.is_stock
    if on_jvm or source.constants or any(original != folder / name for name, original in copies.items()):
        folder = new_path()
        for name, original in everything.items():
            text = with_constants(original.read_bytes(), constants.get(original, {}))
            _write_like(
                original, folder / name, text.removeprefix(BOM_UTF8) if on_jvm else text
            )  # javac cannot read one
    aliases = _aliases(copies)
    if folder.is_relative_to(new_path().parent):  # a scratch path would mean nothing to the user
        aliases += ((f"{folder}/", ""),)
    return Files(folder, list(copies), language, tuple(everything.values()), tuple(loadable), aliases)


def _aliases(copies: Mapping[str, Path]) -> tuple[tuple[str, str], ...]:
    names = ((Path(copy).name, original.name) for copy, original in copies.items())
    return tuple((ours, theirs) for ours, theirs in names if ours != theirs)


def _write_like(original: Path, copy: Path, text: bytes) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    copy.write_bytes(text)
    copy.chmod(original.stat().st_mode | 0o200)


def _is_old_binary(source: Source, names: list[str], toolchain: Toolchain) -> bool:
    """Whether a folder's `run` or `build` is no script, but what `g++ main.cpp -o run` left."""
    scripts = filter(Path.is_file, (source.path / "build", source.path / "run"))
    if any(b"\0" not in _start(path) for path in scripts):
        return False
    return not source.may_be_executable or any(toolchain.language_of(Path(name)) for name in names)


def _start(path: Path) -> bytes:
    with open(path, "rb") as file:
        return file.read(256)


def _language(source: Source, folder: Path, names: list[str], toolchain: Toolchain) -> Language | None:
    languages = {name: language for name in names if (language := toolchain.language_of(Path(name)))}
    found = set(languages.values())
    if source.language:
        found = {source.language}
    elif found == {"c", "cpp"}:
        found = {"cpp"}
    elif found == {"python"}:
        script = folder / next(iter(languages))
        shebang = re.match(rb"#!.*?(python2|pypy)", _start(script))
        found = {shebang[1].decode() if shebang else source.python}
    if len(found) > 1:
        raise Unavailable(f"it mixes languages: {', '.join(sorted(found))}")
    if found:
        kind = found.pop()
        if kind in toolchain.languages:
            return toolchain.languages[kind]
    elif source.may_be_executable and source.path.is_file() and _is_executable(source.path):
        return None
    else:
        kind = f"{Path(names[0]).suffix or 'such'} files" if names else "an empty folder"
    raise Unavailable(f"no language is set up for {kind}", "`judge doctor` lists them and names the file to add one to")


def _is_executable(path: Path) -> bool:
    """The x bit alone is not enough: on a Windows drive every file has it."""
    start = _start(path)
    return os.access(path, os.X_OK) and (start.startswith(b"#!") or b"\0" in start)


def _entry(source: Source, language: Language, folder: Path, own: list[str], names: list[str]) -> str:
    """The file that is named, or else the one called main, or else the one that no other imports."""
    if source.entry in names:
        return source.entry
    sources = [name for name in names if language.is_source(name)] or names
    for stem in _ENTRY_NAMES:
        drivers = [name for name in sources if name not in own and Path(name).stem == stem]  # included, at any depth
        if called := drivers or [name for name in sources if os.path.splitext(name)[0] == stem]:
            return called[0]
    submitted = [name for name in sources if name in own]
    if language.family == "kotlin":  # its compiler accepts a main in each file
        refuse_several_mains([folder / name for name in submitted])
    if len(submitted) < 2 or "{sources}" in language.compile:
        return (submitted or sources)[0]
    return _unimported(folder, submitted)


def _unimported(folder: Path, names: Sequence[str]) -> str:
    imports = {}
    for name in names:
        statements = re.findall(_IMPORT, (folder / name).read_text("utf-8-sig", "replace"))
        imports[name] = words_in(" ".join(map("".join, statements)))

    def is_imported(name: str) -> bool:
        module = Path(Path(name).parts[0]).stem
        return any(module in words for other, words in imports.items() if other != name)

    roots = [name for name in names if not is_imported(name)]
    if len(roots) != 1:
        raise _several(roots or names)
    return roots[0]


def refuse_several_mains(sources: Sequence[Path]) -> None:
    """Sources that are built together can have only one main."""
    mains = [path.name for path in sources if re.search(_MAIN, path.read_bytes())]
    if len(mains) > 1:
        raise _several(mains)


def _several(names: Sequence[str]) -> Unavailable:
    return Unavailable(f"it holds several programs ({some(names)})", "name one file, or with --each give --entry NAME")


def with_harmless_names(files: Files, new_path: Callable[[], Path], confined: bool) -> Files:
    """Copies under other names, where a tool would refuse a file's own or read a meaning into it.

    They lie among links to all that lies around the real files, so that imports and includes find the same.
    """
    names = [_harmless_name(files, name) for name in files.names]
    if names == files.names:
        return files
    root, folder = new_path(), files.folder.resolve()
    inside = root / folder.relative_to("/")
    for name, harmless in zip(files.names, names):
        _write_like(folder / name, inside / harmless, (folder / name).read_bytes())
    for level in () if confined else (folder, *folder.parents):
        for neighbour in level.iterdir() if os.access(level, os.R_OK) else ():
            link = root / neighbour.relative_to("/")
            if not link.exists() and not (level == folder and neighbour.name in files.names):
                link.symlink_to(neighbour)
    renamed = _aliases(dict(zip(names, map(Path, files.names))))
    return files._replace(folder=inside, names=names, aliases=(*renamed, (str(root), ""), *files.aliases))


def _harmless_name(files: Files, name: str) -> str:
    language = files.language
    assert language is not None
    stem, extension = os.path.splitext(name)[0], language.extension_of(name)
    if language.family == "python":  # a script called heapq.py would be imported in place of that module
        if name != files.names[0]:
            return name
        imported = re.findall(rb"(?m)^\s*(?:import|from)\s+(\w+)", (files.folder / name).read_bytes())
        return f"{stem}_.py" if stem in sys.stdlib_module_names or os.fsencode(stem) in imported else name
    # Go takes x_test.go for a test and x_windows.go for another system's. GCC takes @x for a file of flags.
    plain = r"[A-Za-z0-9][A-Za-z0-9-]*" if language.family == "go" else r"(?s)[^@].*"
    if len(files.names) == 1 and extension and language.compile and not re.fullmatch(plain, stem):
        return f"judged-source{extension}"
    return stem + extension if extension else name
