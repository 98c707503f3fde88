"""The small mistakes that can be made in a Python script."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator, Sequence
from copy import copy, deepcopy
from typing import NamedTuple, TypeVar

Node = TypeVar("Node", bound=ast.AST)

_COMPARISONS: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.LtE,
    ast.Gt: ast.GtE,
    ast.Eq: ast.NotEq,
    ast.In: ast.NotIn,
    ast.Is: ast.IsNot,
}
_COMPARISONS |= {wrong: right for right, wrong in _COMPARISONS.items()}
_OPERATORS: dict[type[ast.operator], type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.Div: ast.Mult,
    ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv,
    ast.Pow: ast.Mult,
    ast.LShift: ast.RShift,
    ast.RShift: ast.LShift,
    ast.BitAnd: ast.BitOr,
    ast.BitOr: ast.BitAnd,
    ast.BitXor: ast.BitOr,
}
_FUNCTIONS = {"min": "max", "any": "all", "bisect_left": "bisect_right"}
_FUNCTIONS |= {wrong: right for right, wrong in _FUNCTIONS.items()}
_DROPPABLE = (ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.Continue, ast.Delete)
_CONTEXTS = (ast.expr, ast.keyword, ast.Assign, ast.AugAssign, ast.Return)
_TYPE_FIELDS = ("annotation", "returns", "type_params")


class Mutant(NamedTuple):
    node: ast.stmt | ast.expr
    replacement: ast.AST
    statement: int  # the number of the statement that must run for it to matter
    top: int  # the place in the script of the outermost statement around it
    around: ast.AST | None = None  # the expression that shows which constant or operand it is

    @property
    def line(self) -> int:
        return self.node.lineno

    @property
    def change(self) -> str:
        before, after = ast.unparse(self.node), ast.unparse(self.replacement)
        if self.around:  # a line often has the same number twice
            before, after = ast.unparse(self.around), ast.unparse(_swapped(self.around, self))
        return f"without `{before}`" if after == "pass" else f"`{after}` for `{before}`"


class Script:
    """A parsed solution. Its statements are numbered, so that a run can say which it reached."""

    def __init__(self, source: bytes) -> None:
        self.tree = ast.parse(source)
        self.statements = [node for node in ast.walk(self.tree) if isinstance(node, ast.stmt)]
        self._numbers = {statement: number for number, statement in enumerate(self.statements)}
        self._texts = [ast.unparse(statement) for statement in self.tree.body]

    def text(self, mutant: Mutant | None = None) -> str:
        texts = list(self._texts)
        if mutant:
            texts[mutant.top] = ast.unparse(_swapped(self.tree.body[mutant.top], mutant))
        return "\n".join(texts) + "\n"

    def probed_text(self) -> str:
        """The script with `__reached__[number] = 1` before each statement."""
        tree = deepcopy(self.tree)
        nodes = list(ast.walk(tree))
        statements = (node for node in nodes if isinstance(node, ast.stmt))
        probes = {
            statement: ast.parse(f"__reached__[{number}] = 1").body
            for number, statement in enumerate(statements)
            if not _must_come_first(statement)
        }
        for node in nodes:
            for _, block in ast.iter_fields(node):
                if isinstance(block, list):
                    block[:] = [one for member in block for one in (*probes.get(member, ()), member)]
        return ast.unparse(tree) + "\n"

    def mutants(self, spared: Collection[ast.AST] = ()) -> list[Mutant]:
        """All of them in the order of their lines, but for those within the spared nodes."""

        def within(node: ast.AST, statement: int, top: int, parent: ast.AST | None = None) -> Iterator[Mutant]:
            if node in spared or _is_scaffolding(node):
                return
            if isinstance(node, ast.stmt):
                statement = self._numbers[node]
            for old, new in _mistakes(node):
                if old not in spared and not _is_scaffolding(old):
                    shown = isinstance(node, ast.Constant) and isinstance(parent, _CONTEXTS)
                    yield Mutant(old, new, statement, top, parent if shown else None)
            for old, step in _off_by_one(node):
                if old not in spared and _may_be_moved(old):
                    yield Mutant(old, ast.BinOp(old, step, ast.Constant(1)), statement, top, node)
            for field, value in ast.iter_fields(node):
                if field not in _TYPE_FIELDS:
                    for child in value if isinstance(value, list) else [value]:
                        if isinstance(child, ast.AST) and not isinstance(child, ast.pattern):
                            yield from within(child, statement, top, node)

        found = (mutant for top, node in enumerate(self.tree.body) for mutant in within(node, 0, top))
        distinct = {(mutant.node, ast.dump(mutant.replacement)): mutant for mutant in found}
        return sorted(distinct.values(), key=lambda mutant: mutant.line)


def _mistakes(node: ast.AST) -> Iterator[tuple[ast.stmt | ast.expr, ast.AST]]:
    """Pairs of this node, or a child of it, and what to put in its place."""
    match node:
        case ast.Compare(ops=signs):
            for at, sign in enumerate(signs):
                wrong = _COMPARISONS[type(sign)]()
                yield node, _with(node, ops=[*signs[:at], wrong, *signs[at + 1 :]])
        case ast.BinOp(op=sign) | ast.AugAssign(op=sign) if type(sign) in _OPERATORS:
            yield node, _with(node, op=_OPERATORS[type(sign)]())
        case ast.BoolOp(op=sign, values=values):
            yield node, _with(node, op=ast.Or() if isinstance(sign, ast.And) else ast.And())
            for at in range(len(values)):
                rest = values[:at] + values[at + 1 :]
                yield node, _with(node, values=rest) if len(rest) > 1 else rest[0]
        case ast.UnaryOp(op=ast.Not() | ast.USub() | ast.Invert(), operand=operand):
            yield node, operand
        case ast.Call(func=ast.Name(id=name)) if name in _FUNCTIONS:
            yield node, _with(node, func=ast.Name(_FUNCTIONS[name], ast.Load()))
        case ast.Call(func=ast.Name(id="abs"), args=[argument]):
            yield node, argument
        case ast.If(test=test) | ast.IfExp(test=test):
            yield from ((test, ast.Constant(value)) for value in (True, False))
        case ast.comprehension(ifs=conditions):
            yield from ((condition, ast.Constant(True)) for condition in conditions)
        case ast.Constant(value=bool() as value):
            yield node, ast.Constant(not value)
        case ast.Constant(value=int() | float() as value):
            yield from ((node, _number(near)) for near in (value + 1, value - 1) if near != value)
    if isinstance(node, _DROPPABLE):
        yield node, ast.Pass()


def _off_by_one(node: ast.AST) -> Iterator[tuple[ast.expr, ast.operator]]:
    """Pairs of a side of a comparison, an index or an end of a range, and whether it gains or loses one."""
    places: Sequence[ast.expr | None] = ()
    match node:
        case ast.Compare(ops=signs, comparators=sides):
            for sign, side in zip(signs, sides):  # `a < b + 1` is `a <= b`, which is made already
                if isinstance(sign, (ast.Gt, ast.LtE, ast.Eq, ast.NotEq)):
                    yield side, ast.Add()
                if isinstance(sign, (ast.Lt, ast.GtE, ast.Eq, ast.NotEq)):
                    yield side, ast.Sub()
        case ast.Subscript(slice=ast.Slice(lower=lower, upper=upper)):
            places = lower, upper
        case ast.Subscript(slice=index):
            places = [index]
        case ast.Call(func=ast.Name(id="range"), args=arguments):
            places = arguments[:2]
    for place in filter(None, places):
        yield from ((place, ast.Add()), (place, ast.Sub()))


def _may_be_moved(node: ast.expr) -> bool:
    """Not what is plainly no number, nor `5` or `n + 1`, whose constant is changed already."""
    match node:
        case ast.BinOp(op=ast.Add() | ast.Sub(), right=ast.Constant()) | ast.UnaryOp(operand=ast.Constant()):
            return False
    return not isinstance(node, (ast.Constant, ast.Tuple, ast.List, ast.Starred))


def _number(value: float) -> ast.expr:
    """A negative constant would be printed without the brackets that `(-1) ** 2` needs."""
    return ast.Constant(value) if value >= 0 else ast.UnaryOp(ast.USub(), ast.Constant(-value))


def _with(node: Node, **fields: object) -> Node:
    changed = copy(node)
    vars(changed).update(fields)
    return changed


def _swapped(node: ast.AST, mutant: Mutant) -> ast.AST:
    """A copy of the way down to the mistake. The tree itself is shared by threads."""
    if node is mutant.node:
        return mutant.replacement
    if isinstance(node, ast.stmt) and (node.end_lineno or 0) < mutant.line:
        return node

    def swap(value: object) -> object:
        if isinstance(value, list):
            return [swap(member) for member in value]
        return _swapped(value, mutant) if isinstance(value, ast.AST) else value

    return _with(node, **{field: swap(value) for field, value in ast.iter_fields(node)})


def _must_come_first(node: ast.AST) -> bool:
    match node:
        case ast.Expr(value=ast.Constant()) | ast.ImportFrom(module="__future__"):
            return True
    return False


def _is_scaffolding(node: ast.AST) -> bool:
    """Docstrings, what only a type checker reads, and the test of `__name__`."""
    match node:
        case ast.If(test=ast.Name(id="TYPE_CHECKING")) | ast.Assign(targets=[ast.Name(id="TYPE_CHECKING")]):
            return True
        case ast.Compare(left=ast.Name(id="__name__")):
            return True
    return _must_come_first(node)
