"""Reading TOML strictly: every error names the file, the key and what is allowed."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from judge.model import JudgeError
from judge.text import clip, shown_path

MOST_DEPTH = 100
_LONG_DOTTED_KEY = re.compile(rf"^(?:[^.=#,\n]++\.){{{MOST_DEPTH}}}", re.MULTILINE)


class Table:
    """A TOML table. The keys that its reader asks for are the allowed ones, and `finish` rejects the rest."""

    def __init__(self, values: dict[str, Any], file: Path, prefix: str = "") -> None:
        self.values = values
        self._file, self._prefix = file, prefix
        self._asked: list[str] = []
        self._children: list[Table] = []

    @classmethod
    def read(cls, path: Path) -> Table:
        if path.exists() and not path.is_file() and not path.is_char_device():
            raise JudgeError(f"{shown_path(path)} is not a plain file")
        data = path.read_bytes()
        try:
            text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
            if _LONG_DOTTED_KEY.search(text):  # tomllib would take quadratic time
                raise RecursionError
            values = tomllib.loads(text)
            if _depth(values) > MOST_DEPTH:
                raise RecursionError
            return cls(values, path)
        except RecursionError:
            raise JudgeError(f"{shown_path(path)} nests its values more than {MOST_DEPTH} deep") from None
        except ValueError as error:
            raise JudgeError(f"{shown_path(path)}: {error}") from None

    def error(self, key: str, complaint: str) -> JudgeError:
        return JudgeError(f"{shown_path(self._file)}: {self._prefix}{key} {complaint}")

    def get(self, key: str, default: Any, allowed: str, fits: Callable[[Any], object]) -> Any:
        self._asked.append(key)
        if key in self.values and not fits(self.values[key]):
            raise self.error(key, f"must be {allowed}, not {clip(repr(self.values[key]), 60)}")
        return self.values.get(key, default)

    def text(self, key: str, default: str = "", choices: Sequence[str] = ()) -> str:
        allowed = "one of " + ", ".join(choices) if choices else "a string"
        return str(self.get(key, default, allowed, lambda value: value in choices if choices else type(value) is str))

    def texts(self, key: str, default: Sequence[str] = ()) -> tuple[str, ...]:
        return tuple(self.get(key, default, "a list of strings", lambda value: _list_of(str, value)))

    def all_texts(self) -> dict[str, str]:
        return {key: self.text(key) for key in self.values}

    def flag(self, key: str) -> bool:
        return bool(self.get(key, False, "true or false", lambda value: type(value) is bool))

    def integer(self, key: str, default: int) -> int:
        return int(self.get(key, default, "a whole number", lambda value: type(value) is int and value >= 0))

    def positive(self, key: str, default: float) -> float:
        allowed = "a number above 0 and up to 1000000"
        return float(self.get(key, default, allowed, lambda value: type(value) in (int, float) and 0 < value <= 1e6))

    def table(self, key: str) -> Table:
        return self._child(self.get(key, {}, "a table", lambda value: type(value) is dict), f"{key}.")

    def tables(self) -> Iterator[tuple[str, Table]]:
        return ((key, self.table(key)) for key in self.values)

    def array(self, key: str) -> list[Table]:
        entries = self.get(key, [], f"a list of tables, [[{self._prefix}{key}]]", lambda value: _list_of(dict, value))
        return [self._child(entry, f"{key}[{number}].") for number, entry in enumerate(entries, 1)]

    def require(self, *keys: str) -> None:
        self.finish()  # a misspelt key is the likelier cause
        for key in keys:
            if key not in self.values:
                raise self.error(key, "is missing")

    def finish(self) -> None:
        for key in self.values:
            if key not in self._asked:
                raise self.error(key, f"is not a known key; allowed here: {', '.join(dict.fromkeys(self._asked))}")
        for child in self._children:
            child.finish()

    def _child(self, values: dict[str, Any], prefix: str) -> Table:
        self._children.append(Table(values, self._file, self._prefix + prefix))
        return self._children[-1]


def _depth(value: Any) -> int:
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return 0 if inside is None else 1 + max(map(_depth, inside), default=0)


def _list_of(kind: type, value: Any) -> bool:
    return type(value) is list and all(type(item) is kind for item in value)
