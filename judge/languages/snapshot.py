"""A program's files as they were when it was built, whatever is saved over them later."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from judge.process.worker import Program

Signature = tuple[int, int, int, int] | None


def signature(path: Path | str) -> Signature:
    """What every save of a file changes, even one that puts the old text back. None if it is absent."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def climbs(text: bytes) -> bool:
    """Whether a source may reach for files above its own folder."""
    return b"../" in text or b"__file__" in text or b"__dirname" in text


class Snapshot:
    def __init__(self, paths: Iterable[Path]) -> None:
        self._signatures = {path: signature(path) for path in paths}
        self.contents = {path: path.read_bytes() for path in self._signatures}

    def changed(self) -> bool:
        return any(signature(path) != before for path, before in self._signatures.items())


def mirror(root: Path, contents: Mapping[Path, bytes], hidden: Iterable[Path] = ()) -> None:
    """Write each file at its absolute path under `root`, among links to all that really lies around it."""
    for path, content in contents.items():
        copy = inside(root, path)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(content)
        copy.chmod(0o700)
    folders = {path.parent for path in contents}
    if any(map(climbs, contents.values())):
        folders = {parent for path in contents for parent in path.parents}
    taken = {*contents, *hidden, *(parent for path in contents for parent in path.parents)}
    for folder in folders:
        for name in os.listdir(folder) if os.access(folder, os.R_OK) else ():
            if folder / name not in taken:
                inside(root, folder / name).symlink_to(folder / name)


def inside(root: Path, path: Path) -> Path:
    return root / path.relative_to(path.anchor)


class ScriptSnapshot(Snapshot):
    """A script runs where it lies until one of its files is saved, and from a mirror after that."""

    def __init__(self, script: Path, modules: Iterable[Path], new_path: Callable[[], Path]) -> None:
        super().__init__([script, *modules])
        self._script, self._root = script, new_path()
        self._real = {path: path.parent.resolve() / path.name for path in self.contents}
        self._real[script] = script.resolve()  # interpreters look for modules beside a link's target
        self._lock = threading.Lock()

    def restore(self, program: Program, rename: str = "") -> Program:
        """The program as it runs from the mirror, where the script may get another name."""
        real = self._real[self._script]
        entry = real.with_name(rename or real.name)
        with self._lock:
            if not self._root.exists():
                contents = {self._real[path]: text for path, text in self.contents.items()}
                for path, text in self.contents.items():  # a module is imported through any link on its path
                    if path != self._script:
                        contents[Path(os.path.abspath(path))] = text
                contents[entry] = contents.pop(real)
                mirror(self._root, contents, [real])
        copy = str(inside(self._root, entry))
        confinement = program.confinement
        return program._replace(
            argv=tuple(word.replace(str(self._script), copy) for word in program.argv),
            environment={name: self._moved(value) for name, value in program.environment.items()},
            confinement=confinement and confinement._replace(readable=(*confinement.readable, str(self._root))),
            aliases=((copy, str(self._script)), (str(self._root), ""), *program.aliases),
            snapshot=None,
        )

    def _moved(self, search_path: str) -> str:
        """With each folder that has been mirrored in place of the real one."""
        folders = {parent for path in self._real.values() for parent in path.parents}
        parts = ((part, Path(part).resolve()) for part in search_path.split(os.pathsep))
        return os.pathsep.join(
            str(inside(self._root, real)) if os.path.isabs(part) and real in folders else part for part, real in parts
        )
