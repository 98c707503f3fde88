"""What the search for slow inputs needs to know about a problem's inputs."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Protocol


class Family(Protocol):
    """Large inputs: in a learned format (shaped.py), or made of repeated parts of the examples (repeated.py)."""

    @property
    def size(self) -> int:
        """The largest count."""

    def shapes(self) -> list[str]:
        """Their names."""

    def build(self, shape: str, size: int) -> bytes | None:
        """None if there is no such input. One that is built may still be invalid."""

    def changes(self, data: bytes, rng: Random) -> Iterator[bytes | None]:
        """Inputs like this one and no larger, for as long as they are wanted. None is a try that gave nothing."""
