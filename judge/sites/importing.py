"""Turning the problems that Competitive Companion sends into scripts and problem folders."""

from __future__ import annotations

import json
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, count
from pathlib import Path
from queue import Empty
from string import ascii_lowercase
from typing import NamedTuple

from judge.formats.native.creating import create, problem_root, shadows_library, template
from judge.formats.native.manifest import FORMAT, read_manifest
from judge.formats.native.problem_set import CONTEST_TESTS, scripts_folder, scripts_of
from judge.formats.native.stubs import fingerprint
from judge.model import JudgeError
from judge.model.problem import Site
from judge.sites.companion import CompanionServer, Task
from judge.sites.import_settings import ImportSettings
from judge.sites.known import identify, judge_of
from judge.text import shown_path

_NAME_BYTES = 80
_BATCH_PATIENCE = 60.0
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Imported(NamedTuple):
    name: str
    script: Path
    samples: int
    new: bool
    warnings: tuple[str, ...] = ()


def folder_name(title: str) -> str:
    """Letters and digits of any script stay; everything else becomes an underscore."""
    text = unicodedata.normalize("NFKC", title).lower().replace("'", "").replace("’", "")
    words = "".join(char if unicodedata.category(char)[0] in "LNM" else " " for char in text).split()
    name = "_".join(words).encode()[:_NAME_BYTES].decode(errors="ignore").rstrip("_")
    if not name or shadows_library(name) or _WINDOWS_DEVICES.fullmatch(name):
        return f"{name}_problem".lstrip("_")
    return name


def receive(listener: CompanionServer, settings: ImportSettings, once: bool) -> Iterator[Imported | str]:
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
        yield _import(event, settings)
        received[event.batch] += 1
        if once and received[event.batch] >= event.batch_size:
            return


def _import(task: Task, settings: ImportSettings) -> Imported:
    if settings.contest:
        parent, samples = _contest_folder(task) / CONTEST_TESTS, _samples(task, "")
        names, earlier = chain(_labels(task), _numbered(folder_name(task.title))), sorted(parent.glob("*"))
    else:
        parent, samples = problem_root() / "testdata", _samples(task, "sample/")
        names, earlier = chain(_numbered(folder_name(task.title))), sorted(parent.glob(f"{folder_name(task.title)}*"))
    same = next((folder for folder in earlier if _is_same_problem(folder, task, samples)), None)
    folder = same or next(parent / name for name in names if not os.path.lexists(parent / name))
    script = scripts_folder(folder) / (folder.name + settings.extension)
    if same:
        return Imported(folder.name, script, len(task.samples), new=False)
    kept = scripts_of(folder)
    text = settings.template
    if text is None:
        text = template("imported.py", title=_quoted(task.title)[1:-1], url=_quoted(task.url)[1:-1]).encode()
    create(folder, {"problem.toml": _manifest(task, settings), **samples}, script, text)
    warnings = [*(f"{shown_path(path)} was there already and is kept" for path in kept), *_warnings(task)]
    return Imported(folder.name, kept[0] if kept else script, len(task.samples), True, tuple(warnings))


def _contest_folder(task: Task) -> Path:
    """Named for the contest, and made here unless this is it already."""
    site, _, contest = task.group.partition(" - ")
    name, here = folder_name(contest or site or "contest"), Path.cwd()
    return here if here.name == name else here / name


def _labels(task: Task) -> Iterator[str]:
    """The problem's own label, such as b1, or else any letter that is free."""
    if label := re.match(r"(?:problem )?([a-z][a-z]?\d{0,2})(?:[.:)]| -) ", task.title.lower()):
        yield from _numbered(folder_name(label[1]))
    if number := re.match(r"(?:problem|task) ([1-9])\b", task.title.lower()):
        yield ascii_lowercase[int(number[1]) - 1]
    yield from ascii_lowercase


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}_{number}" for number in count(2))


def _samples(task: Task, prefix: str) -> dict[str, str]:
    files = {}
    for number, pair in enumerate(task.samples, 1):
        for suffix, text in zip((".in", ".out"), pair):
            text = text.replace("\r\n", "\n")
            files[f"{prefix}{number}{suffix}"] = text if not text or text.endswith("\n") else text + "\n"
    return files


def _warnings(task: Task) -> Iterator[str]:
    if task.unnamed_files or task.files.fault():
        yield "it uses files in place of stdin and stdout; name them under [files] in its problem.toml"
    elif any(task.files):
        yield f"it uses {' and '.join(filter(None, task.files))} in place of stdin and stdout, and is judged so"
    if task.interactive:
        yield "it is interactive, so its samples are no tests until problem.toml names an interactor"
    if not task.samples:
        yield "the page had no samples"


def _is_same_problem(folder: Path, task: Task, samples: Mapping[str, str]) -> bool:
    """By its address. DOMjudge's problems come with none, so there the title and the samples must agree."""
    try:
        manifest = read_manifest(folder)
        if manifest.site is None or manifest.site.url != _printable(task.url):
            return False
        if task.url:
            return True
        stored = all((folder / name).read_bytes() == text.encode(errors="replace") for name, text in samples.items())
        return stored and manifest.title == _printable(task.title)
    except (JudgeError, OSError):
        return False


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)


def _quoted(text: str) -> str:
    """A string literal that TOML and Python both read as plain text."""
    return json.dumps(_printable(text), ensure_ascii=False)


def _manifest(task: Task, settings: ImportSettings) -> str:
    site = Site(*identify(task.url, task.group, task.title), task.url)
    lines = [f"format = {FORMAT}", f"title = {_quoted(task.title)}"]
    if settings.template is not None:
        lines.append(f'stub = "{fingerprint(settings.template)}"')
    limits = {"time": task.seconds, "memory": task.megabytes if judge_of(site).states_memory else None}
    lines += ["", "[limits]", *(f"{key} = {value}" for key, value in limits.items() if value)]
    if any(task.files) and not task.files.fault():
        lines += ["", "[files]", *(f"{key} = {_quoted(name)}" for key, name in task.files._asdict().items() if name)]
    lines += ["", "[judge]", f"site = {_quoted(site.name)}", f"id = {_quoted(site.id)}", f"url = {_quoted(site.url)}"]
    return "\n".join(lines) + "\n"
