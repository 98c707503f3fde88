"""What a solution's source must be like to be submitted and read."""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from judge.layouts.manifest import Site

_HEADER = ("Problem", "Judge", "Approach", "Time", "Memory")


def size_fault(path: Path, site: Site | None) -> str:
    size = path.stat().st_size
    if site and 0 < site.source_limit < size:
        return f"{path.name} has {size:,} bytes, and {site.name or 'its judge'} takes {site.source_limit:,}"
    return ""


def source_faults(path: Path, site: Site | None) -> Iterator[str]:
    data = path.read_bytes()
    if path.suffix == ".py":
        try:
            tree = ast.parse(data)
        except (SyntaxError, ValueError):
            return  # judging it reports the compile error
        header = ast.get_docstring(tree) or ""
        if outside := sorted(set(_imports(tree)) - sys.stdlib_module_names):
            yield f"{path.name} imports {', '.join(outside)}, which is not in the standard library"
    else:
        opening = re.match(r"(?:\s*(?:/\*.*?\*/|(?://|# )[^\n]*))*", data.decode("utf-8-sig", "replace"), re.DOTALL)
        header = opening[0] if opening else ""
    if missing := [f"{key}:" for key in _HEADER if not re.search(rf"^\W*{key}: *\S", header, re.MULTILINE)]:
        yield f"the header of {path.name} lacks {' '.join(missing)}"
    elif "TODO" in header:
        yield f"the header of {path.name} still has a TODO"
    if fault := size_fault(path, site):
        yield fault


def _imports(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "").partition(".")[0]
