"""The YAML files of a Kattis package, read with errors that name the file and key."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from judge.languages.staging import with_constants
from judge.model import JudgeError
from judge.settings import Table
from judge.text import shown_path

MOST_LEVELS = 50
MOST_VALUES = 200_000  # with every alias written out
MOST_BYTES = 4 << 20
_TOO_DEEP = f"it is nested too deeply; the limit is {MOST_LEVELS} levels"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # ten times as fast, where it is built


def read_yaml(path: Path, constants: Mapping[str, str] | None = None) -> Table:
    """An empty table for a missing file. A key with no value counts as absent."""
    if not path.is_file():
        if path.is_symlink():
            raise JudgeError(f"{shown_path(path)} is a link to {path.readlink()}, which is missing")
        return Table({}, path)
    loaded = load_yaml(path, constants) or {}
    if not isinstance(loaded, dict):
        raise JudgeError(f"{shown_path(path)} must hold keys with values")
    return Table(_without_blanks(loaded), path)


def load_yaml(path: Path, constants: Mapping[str, str] | None = None) -> object:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise ValueError(f"it is larger than the limit of {MOST_BYTES >> 20} MiB")
        data = with_constants(path.read_bytes(), constants or {})
        _require_modest(data)
        return yaml.load(data, _LOADER)
    except (yaml.YAMLError, ValueError) as error:
        said = " ".join(str(error).split())
        said = _TOO_DEEP if "nesting depth" in said else said  # libyaml may look ahead and stop first
        raise JudgeError(f"{shown_path(path)}: {said}") from None


def _require_modest(data: bytes) -> None:
    """Measures the stream of events, since building a huge or endless value is the harm."""
    values = 0
    unclosed: list[tuple[str | None, int]] = []  # each one's anchor, and the values before it
    heights = [0]  # of the tallest value so far in the document, and in each unclosed one
    anchored: dict[str | None, tuple[int, int]] = {}  # size and height
    for event in yaml.parse(data, _LOADER):
        size, height = 0, 0
        if isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, values))
            heights.append(0)
            size = 1
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, before), height = unclosed.pop(), heights.pop() + 1
            anchored[anchor] = values - before, height
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in unclosed):
                raise ValueError(f"the alias *{event.anchor} holds itself; the limit is {MOST_LEVELS} levels")
            size, height = anchored.get(event.anchor, (1, 0))
        elif isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // 100
            anchored[event.anchor] = size, 0
        values, heights[-1] = values + size, max(heights[-1], height)
        if len(unclosed) + height > MOST_LEVELS:
            raise ValueError(_TOO_DEEP)
        if values > MOST_VALUES:
            raise ValueError(f"with its aliases written out it passes the limit of {MOST_VALUES:,} values")


def _without_blanks(values: dict[Any, Any]) -> dict[str, Any]:
    kept = ((str(key), value) for key, value in values.items() if value is not None)
    return {key: _without_blanks(value) if isinstance(value, dict) else value for key, value in kept}


def words(table: Table, key: str) -> tuple[str, ...]:
    """Arguments, which one version of the format writes as a string and the other as a list."""
    value = table.get(key, [], "a string or a list", lambda value: not isinstance(value, dict))
    return tuple(map(str, value)) if isinstance(value, list) else tuple(str(value).split())


def numbers(table: Table, key: str, allowed: str, counts: tuple[int, ...] = (1,)) -> tuple[float, ...]:
    """Empty for an absent key. YAML takes 1e3 and inf for strings, so any word that is a number will do."""
    try:
        found = tuple(map(float, words(table, key)))
    except ValueError:
        found = ()
    ordered = all(low <= high for low, high in zip(found, found[1:] or found))  # which nan is not
    table.get(key, None, allowed, lambda _: len(found) in counts and ordered)
    return found
