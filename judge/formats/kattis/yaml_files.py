"""The YAML files of a Kattis package, read with errors that name the file and key."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from judge.languages.staging import with_constants
from judge.model import JudgeError
from judge.settings import Table
from judge.text import shown_path


def read_yaml(path: Path, constants: Mapping[str, str] | None = None) -> Table:
    """An empty table for a missing file. A key with no value counts as absent."""
    if not path.is_file():
        return Table({}, path)
    import yaml

    data = with_constants(path.read_bytes(), constants or {})
    try:
        loaded = yaml.safe_load(data) or {}
    except (yaml.YAMLError, ValueError) as error:
        raise JudgeError(f"{shown_path(path)}: {' '.join(str(error).split())}") from None
    if not isinstance(loaded, dict):
        raise JudgeError(f"{shown_path(path)} must hold keys with values")
    return Table(_without_blanks(loaded), path)


def _without_blanks(values: dict[Any, Any]) -> dict[str, Any]:
    kept = ((str(key), value) for key, value in values.items() if value is not None)
    return {key: _without_blanks(value) if isinstance(value, dict) else value for key, value in kept}


def words(table: Table, key: str) -> tuple[str, ...]:
    """Arguments, which one version of the format writes as a string and the other as a list."""
    value = table.get(key, [], "a string or a list", lambda value: not isinstance(value, dict))
    return tuple(map(str, value)) if isinstance(value, list) else tuple(str(value).split())


def visible(folder: Path) -> list[Path]:
    """The format has every name that starts with a dot or a dash ignored."""
    entries = folder.iterdir() if folder.is_dir() else ()
    return sorted(path for path in entries if not path.name.startswith((".", "-", "__pycache__")))
