"""Kattis problem packages, legacy and 2025-09, read in place."""

from pathlib import Path

DOMJUDGE_FILE = "domjudge-problem.ini"


def is_package(folder: Path) -> bool:
    """DOMjudge does not need problem.yaml."""
    return (folder / "problem.yaml").is_file() or ((folder / DOMJUDGE_FILE).is_file() and (folder / "data").is_dir())
