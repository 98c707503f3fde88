"""Turning the problems that Competitive Companion sends into scripts and problem folders."""

from __future__ import annotations

import json
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from queue import Empty
from typing import NamedTuple

from judge.formats.native.creating import create, shadows_library, template
from judge.formats.native.manifest import FORMAT, read_manifest
from judge.formats.native.problem_set import scripts_named
from judge.model import JudgeError
from judge.sites.companion import Listener, Task
from judge.sites.known import identify

_NAME_BYTES = 80
_BATCH_PATIENCE = 60.0
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Imported(NamedTuple):
    name: str
    samples: int
    new: bool
    warnings: tuple[str, ...] = ()


def folder_name(title: str) -> str:
    """Letters and digits of any script stay; everything else becomes an underscore."""
    text = unicodedata.normalize("NFKC", title).lower().replace("'", "").replace("’", "")
    words = "".join(char if unicodedata.category(char)[0] in "LNM" else " " for char in text).split()
    name = "_".join(words).encode()[:_NAME_BYTES].decode(errors="ignore").rstrip("_")
    return (
        f"{name}_problem".lstrip("_") if not name or shadows_library(name) or _WINDOWS_DEVICES.fullmatch(name) else name
    )


def receive(listener: Listener, root: Path, once: bool) -> Iterator[Imported | str]:
    """Yields each import, or a complaint about a post."""
    received: Counter[str] = Counter()
    while True:
        try:
            event = listener.events.get(timeout=_BATCH_PATIENCE if once and received else None)
        except Empty:
            raise JudgeError(f"the rest of the contest did not come within {_BATCH_PATIENCE:g} s") from None
        if isinstance(event, str):
            yield event
            continue
        yield _import(event, root)
        received[event.batch] += 1
        if once and received[event.batch] >= event.batch_size:
            return


def _import(task: Task, root: Path) -> Imported:
    base = folder_name(task.title)
    for number in count(1):
        name = base if number == 1 else f"{base}_{number}"
        if not os.path.lexists(root / "testdata" / name):
            break
        if _is_same_problem(root / "testdata" / name, task):
            return Imported(name, len(task.samples), new=False)
    warnings = [f"solutions/{path.name} was there already and is kept" for path in scripts_named(root, name)]
    if task.files:
        warnings.append(
            f"it uses {' and '.join(task.files)} in place of stdin and stdout; the judge gives no such files"
        )
    if task.interactive:
        warnings.append("it is interactive, so its samples are no tests until problem.toml names an interactor")
    if not task.samples:
        warnings.append("the page had no samples")
    files = {"problem.toml": _manifest(task)}
    for number, pair in enumerate(task.samples, 1):
        for suffix, text in zip((".in", ".out"), pair):
            text = text.replace("\r\n", "\n")
            files[f"sample/{number}{suffix}"] = text if not text or text.endswith("\n") else text + "\n"
    in_docstring = {key: _quoted(text)[1:-1] for key, text in (("title", task.title), ("url", task.url))}
    create(root, name, template("imported.py", **in_docstring), files)
    return Imported(name, len(task.samples), True, tuple(warnings))


def _is_same_problem(folder: Path, task: Task) -> bool:
    try:
        site = read_manifest(folder).site
    except (JudgeError, OSError):
        return False
    return site is not None and site.url == _printable(task.url)


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)


def _quoted(text: str) -> str:
    """A string literal that TOML and Python both read as plain text."""
    return json.dumps(_printable(text), ensure_ascii=False)


def _manifest(task: Task) -> str:
    site, identifier = identify(task.url, task.group, task.title)
    lines = [f"format = {FORMAT}", f"title = {_quoted(task.title)}", "", "[limits]"]
    lines += [f"{key} = {value}" for key, value in (("time", task.seconds), ("memory", task.megabytes)) if value]
    lines += ["", "[judge]", f"site = {_quoted(site)}", f"id = {_quoted(identifier)}", f"url = {_quoted(task.url)}"]
    return "\n".join(lines) + "\n"
