"""A solution as a site would get it: one file, in a folder that holds nothing else."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from judge.bundling import Bundle, headers, modules
from judge.files import write_file
from judge.languages.table import Language
from judge.languages.toolchain import environment
from judge.model import JudgeError
from judge.session import Session
from judge.text import shown_path

_INCLUDE_FLAG = re.compile(r"-(?:I|isystem|iquote)(.*)")


def set_apart(session: Session, path: Path, provided: Sequence[str], limit: int) -> tuple[Path, Bundle, Language]:
    """A file of the bundle, under the solution's name. `provided` names the libraries that the site has.

    Where it would pass the limit in bytes, a bundle gives up its headers' comments and indentation.
    """
    name = session.toolchain.language_of(path)
    if name is None or not path.is_file():
        raise JudgeError(f"{shown_path(path)} is not a source file in a language that `judge doctor` lists")
    language = session.toolchain.languages[name]
    folders = _library_folders(language, path)
    if language.family == "gcc":
        folders.append(Path("/usr/local/include"))
        bundle = headers.bundle(path, folders, provided)
        if 0 < limit < len(bundle.text):
            bundle = headers.bundle(path, folders, provided, brief=True)
    elif language.family == "python":
        bundle = modules.bundle(path, folders)
    else:  # nothing goes along, so nothing may be found here either
        bundle = Bundle(path.read_bytes())
        session.toolchain.languages[name] = language._replace(search_paths=())
    copy = session.pool.new_path() / path.name
    write_file(copy, bundle.text)
    return copy, bundle, language


def _library_folders(language: Language, source: Path) -> list[Path]:
    """Those that the user's compile command names with -I, and those in variables such as CPATH."""
    variables = environment(language, {"mark": "ONLINE_JUDGE"})
    words = pairwise([*shlex.split(language.compile), ""])
    folders = [flag[1] or following for word, following in words if (flag := _INCLUDE_FLAG.fullmatch(word))]
    for name in language.search_paths:
        folders += variables.get(name, "").split(os.pathsep)
    return [source.parent / folder for folder in folders if folder]
