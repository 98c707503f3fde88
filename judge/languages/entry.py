"""Which file of a folder is the program."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from judge.languages.neighbours import words_in
from judge.languages.toolchain import Unavailable
from judge.text import some

_IMPORT = re.compile(
    r"""^\s*from\s+(\.+\s+import\s.+|[\w.]+)   # Python
      | ^\s*import\s+([\w., ]+)
      | ^\s*(?:pub\s+)?mod\s+(\w+)\s*;         # Rust
      | ["']\./([^"']+)["']                    # JavaScript, Go and many others
    """,
    re.MULTILINE | re.VERBOSE,
)
_MAIN = re.compile(r"\b(?:int|signed|int32_t|auto|void|func|fun)\s+main\s*\(")


def _several(names: Sequence[str]) -> Unavailable:
    return Unavailable(f"it holds several programs ({some(names)})", "name one file")


def unimported(folder: Path, names: Sequence[str]) -> str:
    """The one source that no other imports."""
    imports = {name: words_in(" ".join(map("".join, _IMPORT.findall(_text(folder / name))))) for name in names}

    def is_imported(name: str) -> bool:
        module = words_in(Path(Path(name).parts[0]).stem)
        return any(module <= words for other, words in imports.items() if other != name)

    roots = [name for name in names if not is_imported(name)]
    if len(roots) != 1:
        raise _several(roots or names)
    return roots[0]


def refuse_several_mains(folder: Path, names: Sequence[str]) -> None:
    """Sources that are built together can have only one main."""
    if len(mains := [name for name in names if _MAIN.search(_text(folder / name))]) > 1:
        raise _several(mains)


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig", "replace")
