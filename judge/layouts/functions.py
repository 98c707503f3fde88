"""Telling a Python file that offers a function, such as a check.py, from one that is a program."""

from __future__ import annotations

from pathlib import Path

from judge.model import Checker, Source


def named_checker(path: Path, protocol: str) -> Checker:
    return Checker(Source(path), "function" if only_defines(path, "check") else protocol)


def only_defines(path: Path, name: str) -> bool:
    """Whether the file defines this function and never calls it. Run as a program, it would exit 0 on any input."""
    if path.suffix != ".py" or not path.is_file():
        return False
    import ast

    try:
        statements = ast.parse(path.read_bytes()).body
    except (SyntaxError, ValueError, RecursionError):
        return False
    others = [node for node in statements if not (isinstance(node, ast.FunctionDef) and node.name == name)]
    used = any(isinstance(node, ast.Name) and node.id == name for other in others for node in ast.walk(other))
    return len(others) < len(statements) and not used
