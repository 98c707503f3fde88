"""A solution's source is fit to be submitted."""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from judge.authoring.checks import Conclusion, Subject, conclusions
from judge.model.problem import Problem
from judge.sites.known import size_fault

_UNFILLED = re.compile(rb"^\W*(Problem|Judge|Approach|Time|Memory):.*\bTODO", re.MULTILINE)  # as `judge new` left it


def check(subject: Subject) -> Iterator[Conclusion]:
    problem = subject.problem
    if not problem.toolkit.golden_answers:  # a package's solutions are as its jury wrote them
        return
    faults = [fault for solution in problem.solutions for fault in _faults(solution.source.path, problem)]
    if not problem.solutions:
        faults.append(f"there is no {problem.solutions_hint}")
    yield from conclusions(faults, "imports and size")


def _faults(path: Path, problem: Problem) -> Iterator[str]:
    data = path.read_bytes()
    if path.suffix == ".py" and (outside := sorted(set(_imports(data)) - sys.stdlib_module_names)):
        yield f"{path.name} imports {', '.join(outside)}, which is not in the standard library"
    if _UNFILLED.search(data):
        yield f"the header of {path.name} still has a TODO"
    if fault := size_fault(path, problem.site):
        yield fault


def _imports(script: bytes) -> Iterator[str]:
    try:
        tree = ast.parse(script)
    except (SyntaxError, ValueError):
        return  # judging it reports the compile error
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "").partition(".")[0]
