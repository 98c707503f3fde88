"""File operations that never leave half a file.

The supervisor imports this under the solution's own interpreter, so it imports little and must load on Python 3.8.
"""

from __future__ import annotations

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from pathlib import Path
    from typing import TypeAlias

Signature: TypeAlias = "tuple[int, int, int, int] | None"
_PRIVATE_FOLDER = 0o40700


def draft_in(folder: Path) -> Path:
    """A free, hidden name under which to finish something before it is renamed into place."""
    return folder / f".{os.urandom(6).hex()}.draft"


def write_file(path: Path, data: bytes, *, replace: bool = True, mode: int = 0o666) -> None:
    """Write all of `data` or nothing. With `replace` off, an existing file raises FileExistsError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = draft_in(path.parent)
    try:
        draft.touch(mode)
        draft.write_bytes(data)
        if not replace:
            path.touch(exist_ok=False)  # claims the name; a hard link would not work on every file system
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def write_files(contents: Mapping[Path, bytes | Path | None]) -> None:
    """Change all of these files or none. Each gets bytes, or a copy of another file, or is removed for None."""
    import shutil

    from judge.signals import Uninterrupted

    drafts = {path: draft_in(path.parent) for path, content in contents.items() if content is not None}
    try:
        for path, content in contents.items():  # all that can fail for want of room or rights
            if path.is_dir():
                raise IsADirectoryError(0, "a folder is in the way", path)
            if content is None:
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                if isinstance(content, bytes):
                    drafts[path].write_bytes(content)
                else:
                    shutil.copyfile(content, drafts[path])
            except OSError as error:
                raise OSError(error.errno, f"{error.strerror}; nothing was changed", path) from None
        with Uninterrupted():
            for path in contents:
                if path in drafts:
                    os.replace(drafts[path], path)
                else:
                    path.unlink(missing_ok=True)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def read_if_small(path: Path, most: int = 1 << 16) -> bytes | None:
    """The whole of a small file. Most test files are small, and open() costs several times these calls."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        data = os.read(descriptor, most)
        return None if os.read(descriptor, 1) else data
    except OSError:  # the caller's slower way reports it, with the file's name
        return None
    finally:
        os.close(descriptor)


def signature(path: Path | str) -> Signature:
    """What every save of a file changes, even one that puts the old text back. None if it is absent."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def make_executable(folder: Path) -> None:
    """Everything in it, as after a zip or a confined build, neither of which keeps the x bits."""
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            path.chmod(path.stat().st_mode | 0o700)


def make_empty_folder(folder: str) -> None:
    """One that is still empty is kept, since removing a folder can wait for the disk."""
    try:
        if os.lstat(folder).st_mode == _PRIVATE_FOLDER and not os.listdir(folder):
            return
    except FileNotFoundError:
        pass
    remove_tree(folder)
    os.mkdir(folder, 0o700)


def remove_tree(folder: str | Path) -> None:
    """Remove whatever a program left in a folder, locked subfolders too, without following links."""
    pending = [os.fspath(folder)]
    while pending:
        current = pending.pop()
        try:
            os.rmdir(current)
            continue
        except FileNotFoundError:
            continue
        except OSError:
            pass
        try:
            os.chmod(current, 0o700)
            entries = list(os.scandir(current))
            subfolders = []
            for entry in entries:
                if not entry.is_dir(follow_symlinks=False):
                    os.unlink(entry.path)
                    continue
                # Moved up to the top, so that no nesting can outgrow the longest path.
                os.chmod(entry.path, 0o700)
                subfolders.append(os.path.join(folder, os.urandom(8).hex()))
                os.rename(entry.path, subfolders[-1])
        except OSError:
            continue  # another process is removing it too, or it cannot be done
        if entries:
            pending += [current, *subfolders]
