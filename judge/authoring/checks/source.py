"""A solution's source is fit to be read and submitted."""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from judge.authoring.checks import Conclusion, Subject, conclusions
from judge.model.problem import Problem
from judge.sites.known import size_fault


def check(subject: Subject) -> Iterator[Conclusion]:
    problem = subject.problem
    if not problem.toolkit.source_header:
        return
    faults = [fault for solution in problem.solutions for fault in _faults(solution.source.path, problem)]
    if not problem.solutions:
        faults.append(f"there is no {problem.solutions_hint}")
    yield from conclusions(faults, "header, imports and size")


def _faults(path: Path, problem: Problem) -> Iterator[str]:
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
    keys = problem.toolkit.source_header
    if missing := [f"{key}:" for key in keys if not re.search(rf"^\W*{key}: *\S", header, re.MULTILINE)]:
        yield f"the header of {path.name} lacks {' '.join(missing)}"
    elif "TODO" in header:
        yield f"the header of {path.name} still has a TODO"
    if fault := size_fault(path, problem.site):
        yield fault


def _imports(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "").partition(".")[0]
