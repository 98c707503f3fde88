"""The {{name}} constants of a Kattis package, which its YAML files and its programs both use."""

from __future__ import annotations

import re
from collections.abc import Mapping


def with_constants(text: bytes, constants: Mapping[str, str]) -> bytes:
    """An undefined name stays as it is written."""
    values = {name.encode(): value.encode() for name, value in constants.items()}
    return re.sub(rb"\{\{([\w.]+)\}\}", lambda match: values.get(match[1], match[0]), text)
