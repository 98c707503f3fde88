"""Whether a helper's Python file offers a function, or is a program. docs/judging.md states the rule.

Run as a program, a file that only offers a function would exit with 0 whatever it was given.
"""

from __future__ import annotations

import ast
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from judge.model import JudgeError
from judge.text import shown_path

Role = Literal["program", "function", "both"]

_ARGUMENTS = {"check": 3, "validate": 1, "stress": 1}  # that the judge calls each function with
_WAYS_TO_READ = {"argv", "argparse", "stdin", "input", "fileinput", "open", "read"}
# Calls that only get a file ready for its functions.
_SETTING_UP = {"setrecursionlimit", "set_int_max_str_digits", "getcontext", "compile", "namedtuple", "seed"}
_SETTING_UP |= {"int", "float", "pow", "set", "frozenset", "dict", "list", "tuple", "range", "Decimal", "Fraction"}


def role_of(path: Path, name: str) -> Role:
    """A file that defines the function is that function. It is a program too if it calls it, and reads something."""
    tree = _parse(path)
    definition = tree and next((node for node in _top_level(tree) if _defines(node, name)), None)
    if not tree or not definition:
        return "program"
    used = set().union(*(_names_in(statement) for statement in tree.body if statement is not definition))
    if name not in used:
        return "function"
    if isinstance(definition, ast.FunctionDef) and not _takes(definition.args, _ARGUMENTS[name]):
        return "program"  # a helper of its own, which only shares the name
    used |= _names_in(definition)
    return "both" if used & _WAYS_TO_READ and "Reader" not in used else "function"


def offers_function(path: Path, name: str) -> bool:
    return role_of(path, name) == "function"


def defines(path: Path, name: str) -> bool:
    tree = _parse(path)
    return tree is not None and any(_defines(node, name) for node in _top_level(tree))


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


def _defines(node: ast.AST, name: str) -> bool:
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            return node.name == name
        case ast.alias():
            return (node.asname or node.name) == name
        case ast.Assign(value=ast.Lambda() | ast.Name() | ast.Attribute()):
            return name in map(ast.unparse, node.targets)
    return False


def _takes(parameters: ast.arguments, count: int) -> bool:
    most = len(parameters.posonlyargs + parameters.args)
    return most - len(parameters.defaults) <= count and (count <= most or parameters.vararg is not None)


def _names_in(node: ast.AST) -> set[str]:
    names = {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name) and type(inner.ctx) is ast.Load}
    return names | {inner.attr for inner in ast.walk(node) if isinstance(inner, ast.Attribute)}


def _runs_something(tree: ast.Module) -> bool:
    """More than imports, definitions, constants and docstrings."""
    own_functions = {node.name for node in _top_level(tree) if isinstance(node, ast.FunctionDef)}
    for node in _top_level(tree):
        if isinstance(node, ast.Call):
            called = ast.unparse(node.func).rpartition(".")[2]
            if called not in _SETTING_UP or _names_in(node) & own_functions:
                return True
        elif (
            isinstance(node, ast.Raise | ast.Assert | ast.While)
            or getattr(node, "decorator_list", None)
            or (isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant | ast.Call))
        ):
            return True
    return False
