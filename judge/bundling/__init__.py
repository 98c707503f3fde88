"""Making one file of a solution and the user's own headers or modules, since a site takes only one."""

from __future__ import annotations

from typing import NamedTuple


class Bundle(NamedTuple):
    text: bytes
    needs: tuple[str, ...] = ()  # libraries that it does not carry, and that are not part of its language
