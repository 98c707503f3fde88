"""Stand-ins for two standard tools that would together take a quarter of every start."""

from __future__ import annotations

import re
from collections import namedtuple
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from re import compile as lazy_pattern
    from typing import NamedTuple
else:

    class _NamedTupleMaker(type):
        def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> type:
            if not bases:
                return super().__new__(cls, name, bases, body)
            fields = list(body["__annotations__"])
            made = namedtuple(name, fields, defaults=[body[field] for field in fields if field in body])
            for key, value in body.items():
                if key not in fields:
                    setattr(made, key, value)
            return made

    class NamedTuple(metaclass=_NamedTupleMaker):
        """As typing's, but it does not compile each field's annotation."""

    class lazy_pattern:
        """As re.compile, but it compiles at the first use, which most runs never come to."""

        def __init__(self, *arguments: Any) -> None:
            self._arguments = arguments

        def __getattr__(self, name: str) -> Any:
            method = vars(self)[name] = getattr(re.compile(*self._arguments), name)
            return method


__all__ = ["NamedTuple", "lazy_pattern"]
