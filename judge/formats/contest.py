"""A contest's folder, which stands for the packages in it."""

from __future__ import annotations

from pathlib import Path

from judge.formats import NATIVE, format_of
from judge.model import JudgeError
from judge.text import shown_path


def packages_in(folder: Path) -> list[Path]:
    """Empty for any other folder. Polygon keeps a contest's packages under problems/."""
    inside = sorted([*folder.glob("[!.]*"), *folder.glob("problems/*")])
    packages = [path.resolve() for path in inside if format_of(path) not in (None, NATIVE)]
    if (listing := folder / "problems.yaml").is_file():
        from judge.formats.kattis.yaml_files import load_yaml

        entries = load_yaml(listing)
        for entry in entries if isinstance(entries, list) else ():
            if isinstance(entry, dict) and (folder / str(entry.get("id"))).resolve() not in packages:
                raise JudgeError(f"{shown_path(listing)} lists {entry.get('id')}, and there is no such package")
    return packages
