"""Other people's bytes and names, made safe and short enough to show."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence


def escape(data: bytes | str) -> str:
    """One line of text in which nothing is invisible and nothing can steer a terminal."""
    text = data.decode(errors="backslashreplace") if isinstance(data, bytes) else data
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in text)


def clip(text: str, width: int = 160) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def shown_lines(data: bytes) -> list[str]:
    return [clip(escape(line.expandtabs(4))) for line in data.rstrip().splitlines()]


def last_lines(data: bytes, count: int) -> tuple[str, ...]:
    return tuple(shown_lines(b"\n".join(data.rstrip().splitlines()[-count:])))


def shown_path(path: os.PathLike[str] | str) -> str:
    """Relative to the working folder, unless that means climbing far out of it."""
    relative = os.path.relpath(path)
    return os.path.abspath(path) if relative.startswith("../../") else relative


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def some(names: Sequence[str], most: int = 4) -> str:
    rest = len(names) - most
    return ", ".join(names[:most]) + (f" and {rest:,} more" if rest > 0 else "")


def suggestion(name: str, known: Iterable[str]) -> str:
    import difflib

    nearest = difflib.get_close_matches(name, list(known), n=1, cutoff=0.5)
    return f"; did you mean {nearest[0]}?" if nearest else ""
