"""Unpacking a zip, within bounds."""

from __future__ import annotations

import lzma
import os
import shutil
import stat
import zipfile
import zlib
from pathlib import Path

from judge.files.cleaning import LFS_POINTER
from judge.model import MIB, JudgeError
from judge.text import shown_path

MOST_BYTES = 1024 * MIB
MOST_FILES = 50_000
MOST_DEPTH = 50
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, OSError)


def unpack(archive: Path, folder: Path, *, links: bool = True) -> None:
    """Into a new folder. With `links` off, symbolic links are left out."""
    shown = shown_path(archive)
    with open(archive, "rb") as file:
        if file.read(len(LFS_POINTER)) == LFS_POINTER:
            raise JudgeError(f"{shown} is a Git LFS pointer, and not the zip; `git lfs pull` fetches it")
    folder.mkdir()
    try:
        with zipfile.ZipFile(archive) as zipped:
            _extract(zipped, folder, shown, links)
    except FileExistsError as error:
        raise JudgeError(f"{shown} holds {Path(error.filename2 or error.filename).name} twice") from None
    except _DAMAGE as error:
        raise JudgeError(f"{shown} is neither a folder nor a zip that can be read: {error}") from None


def _extract(zipped: zipfile.ZipFile, folder: Path, shown: str, with_links: bool) -> None:
    members = [member for member in zipped.infolist() if not member.filename.startswith("__MACOSX/")]
    size = sum(member.file_size for member in members)  # zipfile stops there, so a lying header cannot get past
    if size > MOST_BYTES or len(members) > MOST_FILES:
        raise JudgeError(
            f"{shown} unpacks to {size // MIB:,} MiB in {len(members):,} files; the most is "
            f"{MOST_BYTES // MIB:,} MiB and {MOST_FILES:,} files. Unpack it yourself and name the folder"
        )
    links = {}
    for member in members:
        name = member.filename.replace("\\", "/")
        if name.startswith("/") or ".." in name.split("/"):
            raise JudgeError(f"{shown} holds a path that leads out of it: {name}")
        if name.count("/") > MOST_DEPTH:
            raise JudgeError(f"{shown} has folders more than {MOST_DEPTH} deep")
        if name.endswith("/"):
            continue
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with zipped.open(member) as source:
            if stat.S_ISLNK(member.external_attr >> 16):
                links[name] = os.fsdecode(source.read(4096))
                continue
            with open(folder / name, "xb") as target:
                shutil.copyfileobj(source, target)
    if not with_links:
        return
    # Every folder exists by now, so nothing is written through a link.
    for name, destination in links.items():
        (folder / name).symlink_to(destination)
    for name, destination in links.items():
        if not Path(os.path.realpath(folder / name)).is_relative_to(folder):
            raise JudgeError(f"{shown} holds a link that leads out of it: {name}, to {destination}")
