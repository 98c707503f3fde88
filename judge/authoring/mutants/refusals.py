"""The code that only turns bad input away. Tests are valid inputs, so they cannot judge it."""

from __future__ import annotations

import ast
from collections.abc import Collection, Sequence

from judge.authoring.mutants.mistakes import Script


def refusals(script: Script, reached: Collection[int]) -> set[ast.AST]:
    """Assertions, and complaints that no valid input reached, with their conditions and limits."""
    ran = {script.statements[number] for number in reached}

    def refuses(block: Sequence[ast.stmt]) -> bool:
        return block[0] not in ran and _complains(block)

    found: set[ast.AST] = set()
    for node in ast.walk(script.tree):
        match node:
            case ast.Assert():
                found.add(node)
            case ast.Raise() if node not in ran:
                found.add(node)
            case ast.ExceptHandler(body=body) if refuses(body):
                found.add(node)
            case ast.If(test=test, body=body) if refuses(body):
                found.update([test, *body])
    return found | _only_for(found, script)


def _complains(block: Sequence[ast.stmt]) -> bool:
    """Whether it ends by raising, by exiting with an error, or with something about stderr."""
    match block[-1]:
        case ast.Raise():
            return True
        case ast.Expr(value=ast.Call(func=ast.Name(id="exit") | ast.Attribute(attr="exit"), args=[status])):
            return ast.unparse(status) != "0"
        case ast.Expr() | ast.Return():
            calls = (statement for statement in block if isinstance(statement, ast.Expr))
            return any("stderr" in ast.unparse(call) for call in calls)
    return False


def _only_for(refusing: Collection[ast.AST], script: Script) -> set[ast.AST]:
    """The values, such as a largest size, that nothing else reads. A call may do more, so it stays."""
    inside = {part for node in refusing for part in ast.walk(node)}
    names = [node for node in ast.walk(script.tree) if isinstance(node, ast.Name)]
    reads = [name for name in names if isinstance(name.ctx, ast.Load)]
    limits = {name.id for name in reads} - {name.id for name in reads if name not in inside}
    return {
        statement
        for statement in script.statements
        if isinstance(statement, ast.Assign)
        and ast.unparse(statement.targets[0]) in limits
        and not any(isinstance(part, ast.Call) for part in ast.walk(statement))
    }
