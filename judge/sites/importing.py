"""Turning the problems that Competitive Companion sends into scripts and problem folders."""

from __future__ import annotations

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

import tomlkit

from judge.formats.native.creating import create, problem_root, shadows_library
from judge.formats.native.manifest import FORMAT, read_manifest
from judge.formats.native.problem_set import CONTEST_TESTS, scripts_folder, scripts_of
from judge.formats.native.stubs import fingerprint
from judge.model import JudgeError
from judge.model.problem import Site
from judge.sites.companion import CompanionServer, Task
from judge.sites.import_settings import ImportSettings, printable
from judge.sites.known import identify, judge_of, own_address, short_contest_name
from judge.text import shown_path

_NAME_BYTES = 80
_BATCH_PATIENCE = 60.0
_LABELLED = re.compile(r"(?:(?:problem )?([a-z][a-z]?\d{0,2})(?:[.:)]| -) )?(.*)", re.DOTALL)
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
        yield import_problem(event, settings)
        received[event.batch] += 1
        if once and received[event.batch] >= event.batch_size:
            return


def import_problem(task: Task, settings: ImportSettings) -> Imported:
    label = _label_and_rest(task.title)[0]
    url = own_address(task.url, label) if label else task.url
    site = Site(*identify(url, task.group, task.title), url)
    names = _numbered(folder_name(task.title))
    if settings.contest:
        parent, samples = _contest_folder(task) / CONTEST_TESTS, _samples(task, "")
        names = chain(_short_names(task, label), names)
    else:
        parent, samples = problem_root() / "testdata", _samples(task, "sample/")
    same = next((folder for folder in sorted(parent.glob("[!.]*")) if _is_same(folder, task, site, samples)), None)
    folder = same or next(parent / name for name in names if not os.path.lexists(parent / name))
    script, kept = scripts_folder(folder) / (folder.name + settings.extension), scripts_of(folder)
    if same:
        return Imported(folder.name, script, len(task.samples), new=False)
    warnings = [*(f"{shown_path(path)} was there already and is kept" for path in kept), *_warnings(task)]
    if judge_of(site).states_java_time and task.seconds and settings.extension != ".java":
        task = task._replace(seconds=task.seconds / 2)
        warnings.append(f"the extension sends Java's time limit, so half of it is stored: {task.seconds:g} s")
    stub = settings.stub(task.title, url)
    create(folder, {"problem.toml": _manifest(task, site, stub), **samples}, script, stub)
    return Imported(folder.name, kept[0] if kept else script, len(task.samples), True, tuple(warnings))


def _contest_folder(task: Task) -> Path:
    """The working folder or one in it that has the contest's title or its short name; or else a new one."""
    site, _, contest = task.group.partition(" - ")
    title, short, here = contest or site or "contest", short_contest_name(task.url), Path.cwd()
    names = [folder_name(short or title), folder_name(title if contest else short or title)]
    if here.name in names:
        return here
    return here / names[1] if (here / names[1]).is_dir() else here / names[0]


def _label_and_rest(title: str) -> tuple[str, str]:
    """`b1` and `easy` for "B1. Easy". The label may be empty."""
    label, rest = _LABELLED.findall(printable(title).lower())[0]
    return label, rest


def _short_names(task: Task, label: str) -> Iterator[str]:
    """The problem's own label, or else a free letter if it comes with a whole contest. A lone one keeps its title."""
    if label:
        yield from _numbered(folder_name(label))
    if number := re.match(r"(?:problem|task) ([1-9])\b", task.title.lower()):
        yield ascii_lowercase[int(number[1]) - 1]
    if task.batch_size > 1:
        yield from ascii_lowercase


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name}_{number}" for number in count(2))


def _samples(task: Task, prefix: str) -> dict[str, str]:
    if task.interactive:  # each is one conversation of many that would be right, and so no test
        talks = (f"It hears:\n```\n{heard}\n```\nIt says:\n```\n{said}\n```\n" for heard, said in task.samples)
        return {"samples.md": "\n".join(talks)}
    files = {}
    for number, pair in enumerate(task.samples, 1):
        for suffix, text in zip((".in", ".out"), pair):
            text = text.replace("\r\n", "\n")
            files[f"{prefix}{number}{suffix}"] = text if not text or text.endswith("\n") else text + "\n"
    return files


def _warnings(task: Task) -> Iterator[str]:
    if task.files.fault():
        yield "it uses files in place of stdin and stdout; name them under [files] in its problem.toml"
    elif any(task.files):
        yield f"it uses {' and '.join(filter(None, task.files))} in place of stdin and stdout, and is judged so"
    if task.interactive:
        yield "it is interactive, so its samples are no tests; `judge submit --force` sends it unjudged"
    if not task.samples:
        yield "the page had no samples"


def _is_same(folder: Path, task: Task, site: Site, samples: Mapping[str, str]) -> bool:
    """An address alone does not tell: problems may share one or have none, and one problem may have several."""
    try:
        manifest = read_manifest(folder)
        stored = [(folder / name).read_bytes() for name in samples if (folder / name).is_file()]
    except (JudgeError, OSError):
        return False
    if manifest.site is None or manifest.site.name != printable(site.name):
        return False
    same_samples = stored == [text.encode(errors="replace") for text in samples.values()]
    same_address = manifest.site.url == printable(task.url) or bool(site.id and manifest.site.id == site.id)
    (label, rest), (its_label, its_rest) = _label_and_rest(task.title), _label_and_rest(manifest.title)
    same_title = rest == its_rest and (label == its_label or not (label and its_label))
    if site.url and same_address:  # a title in another language keeps its label
        return same_title or (same_samples and label == its_label != "")
    return same_title and same_samples and (same_address or (bool(stored) and not site.id))


def _manifest(task: Task, site: Site, stub: bytes) -> str:
    tables = {
        "limits": {"time": task.seconds, "memory": judge_of(site).states_memory and task.megabytes},
        "files": {} if task.files.fault() else task.files._asdict(),
    }
    stated = {name: {key: value for key, value in table.items() if value} for name, table in tables.items()}
    opening = {"format": FORMAT, "title": printable(task.title), "stub": fingerprint(stub)}
    online = {"site": printable(site.name), "id": site.id, "url": printable(site.url)}
    return tomlkit.dumps({**opening, **stated, "judge": online})
