"""Telling a package whose tests are not all there from one that has only samples."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from judge.formats.kattis.data import Data
from judge.formats.kattis.names import visible
from judge.formats.kattis.yaml_files import read_yaml
from judge.grading.prepare import excused
from judge.model.cases import Group
from judge.text import plural, shown_path, some

_SCRIPTS = (".sh", ".py", ".cpp", ".cc", ".java")


def missing_tests(package: Path, data: Data, tests: Group, *, needs_answers: bool) -> str:
    """Empty unless the package shows that it should have more tests than it has."""
    unanswered = [f"data/{case.name}.in" for case in tests.cases() if not (case.answered or excused(case))]
    if unanswered and needs_answers:
        return f"no answer file for {some(unanswered)}"
    if data.without_input:
        return f"there is no input for {some(data.without_input)}"
    if data.misnamed:
        return f"an input must be a plain NAME.in, unlike {some(data.misnamed)}"
    if outside := data.outside_groups():
        return f"only data/sample and data/secret are judged, and not {some(outside)}"
    if empty := [name for name in data.empty_groups if name.startswith("secret/")]:
        return f"there are settings but no tests in {some(empty)}"
    found = sum(case.name.startswith("secret/") for case in tests.cases())
    listing = package / "generators" / "generators.yaml"
    if listing.is_file():
        parts = read_yaml(listing).values.get("data")
        declared = _declared(parts.get("secret", {})) if isinstance(parts, dict) else 0
        if declared > found:
            return f"{shown_path(listing)} declares {plural(declared, 'secret test')}, and data/ has {found}"
        return ""
    beside = (path for folder in (data.folder, data.folder / "secret") for path in visible(folder))
    makers = [*(path for path in beside if path.suffix in _SCRIPTS), *visible(package / "generators")]
    return f"its secret tests are not built; see {shown_path(makers[0])}" if makers and not found else ""


def _declared(entry: Any) -> int:
    """How many cases an entry of BAPCtools' generators.yaml stands for, at the least."""
    if not isinstance(entry, dict):
        return 1
    if "data" in entry:
        parts = entry["data"] if isinstance(entry["data"], list) else [entry["data"]]
        return sum(_declared(inner) for part in parts if isinstance(part, dict) for inner in part.values())
    if not entry.keys() & {"generate", "copy", "in"}:
        return 0
    count = entry.get("count")
    return count if type(count) is int else len(count) if type(count) is list else 1
