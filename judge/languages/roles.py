"""Whether a helper's Python file offers a function, or is a program. docs/problem-format.md states the rule.

Run as a program, a file that only offers a function would exit with 0 whatever it was given.
"""

from __future__ import annotations

import ast
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from pathlib import Path

from judge.model import JudgeError
from judge.text import shown_path

_WAYS_TO_READ = {"argv", "argparse", "stdin", "input", "fileinput", "open", "read"}
# Calls that only get a file ready for its functions.
_SETTING_UP = {"setrecursionlimit", "set_int_max_str_digits", "getcontext", "compile", "namedtuple", "seed"}
_SETTING_UP |= {"int", "float", "pow", "set", "frozenset", "dict", "list", "tuple", "range", "Decimal", "Fraction"}


def _parse(path: Path) -> ast.Module | None:
    """None for anything but valid Python, which building it will deal with."""
    if path.suffix.lower() != ".py" or not path.is_file():
        return None
    try:
        return ast.parse(path.read_bytes())
    except (SyntaxError, ValueError, RecursionError):
        return None


def _top_level(node: ast.AST) -> Iterator[ast.AST]:
    """What runs when the file is loaded, and the functions and classes that it defines."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Lambda):
            yield from _top_level(child)


def _definition(tree: ast.Module, name: str) -> ast.AST | None:
    for node in _top_level(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name == name:
            return node
        if isinstance(node, ast.alias) and (node.asname or node.name) == name:
            return node
        assigned = node.targets if isinstance(node, ast.Assign) else []
        if any(isinstance(target, ast.Name) and target.id == name for target in assigned):
            assert isinstance(node, ast.Assign)
            if isinstance(node.value, ast.Lambda | ast.Name | ast.Attribute):
                return node
    return None


def _names_in(node: ast.AST) -> set[str]:
    names = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name) and type(inner.ctx) is ast.Load}
    return names | {inner.attr for inner in ast.walk(node) if isinstance(inner, ast.Attribute)}


def _runs_something(tree: ast.Module) -> bool:
    """More than imports, definitions, constants and docstrings."""
    own_functions = {node.name for node in _top_level(tree) if isinstance(node, ast.FunctionDef)}
    for node in _top_level(tree):
        call = node.value if isinstance(node, ast.Expr) else node
        called = getattr(call.func, "attr", getattr(call.func, "id", "")) if isinstance(call, ast.Call) else ""
        if called in _SETTING_UP and not _names_in(call) & own_functions:
            continue
        if isinstance(node, ast.Call | ast.Raise | ast.Assert | ast.While) or getattr(node, "decorator_list", None):
            return True
        if isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant):
            return True
    return False


def defines(path: Path, name: str) -> bool:
    tree = _parse(path)
    return tree is not None and _definition(tree, name) is not None


def calls_itself(path: Path, name: str) -> bool:
    """Whether the rest of the file uses the function, in a self-test or as a program."""
    tree = _parse(path)
    if tree is None:
        return False
    definition = _definition(tree, name)
    return any(name in _names_in(statement) for statement in tree.body if statement is not definition)


def offers_function(path: Path, name: str) -> bool:
    """For a validator or a generator: it has the function, and no way to be told its input or its seed."""
    tree = _parse(path)
    definition = tree and _definition(tree, name)
    if tree is None or definition is None:
        return False
    if not calls_itself(path, name):
        return True
    if isinstance(definition, ast.FunctionDef) and not definition.args.args:  # ours take one argument
        return False
    return "Reader" in _names_in(tree) or not _names_in(tree) & _WAYS_TO_READ


def has_code(path: Path) -> bool:
    """False for a file that would exit with 0 for having nothing to run."""
    if not path.is_file():
        return True
    if tree := _parse(path):
        return _runs_something(tree)
    return bool(re.sub(rb"(?m)^\s*(#|//).*", b"", path.read_bytes().removeprefix(BOM_UTF8)).strip())


def require_code(path: Path, role: str) -> None:
    if not has_code(path):
        raise JudgeError(f"the {role} {shown_path(path)} has no code that runs, so it would accept anything")
