"""How problems are imported: the flags, or else [import] in config.toml."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import NamedTuple

from judge.formats.native.creating import stub_for, template
from judge.languages.table import config_path
from judge.languages.toolchain import Toolchain
from judge.model import JudgeError
from judge.settings import Table
from judge.text import shown_path, suggestion

_OTHER_NAMES = {"c++": "cpp", "python3": "python"}


class ImportSettings(NamedTuple):
    contest: bool  # a folder for each contest, in place of a problem set
    extension: str
    template: bytes | None  # None: our Python stub, which names its problem

    def stub(self, title: str, url: str) -> bytes:
        """What a solution starts as. The title comes from a web page, and must stay inside its comment or string."""
        if self.template is None:
            return template("imported.py", title=_escaped(title), url=_escaped(url)).encode()
        values = {b"@title@": title, b"@url@": url}
        return re.sub(b"@title@|@url@", lambda name: _harmless(values[name[0]]).encode(), self.template)


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)


def _escaped(text: str) -> str:
    return re.sub(r'["\\]', r"\\\g<0>", printable(text))


def _harmless(text: str) -> str:
    """Without anything that could end a string or a comment, or open one, in any of the languages."""
    text = re.sub(r"[\"'`\\]", "", printable(text))
    return re.sub(r"(?:^|(?<=/))\*+|\*+(?=/|$)", "", text)


def import_settings(contest: bool | None, language: str | None, given: Path | None) -> ImportSettings:
    toolchain, path = Toolchain(), config_path()
    config = (Table.read(path) if path.exists() else Table({}, path)).table("import")
    layout, usual_language = config.text("layout", "set", ("set", "contest")), config.text("language")
    names = config.texts("template") if type(config.values.get("template")) is list else [config.text("template")]
    config.finish()

    templates = [given] if given else [path.parent / os.path.expanduser(name) for name in names if name]
    first_language = toolchain.language_of(templates[0]) if templates else None
    language = _known(language or (given and first_language) or usual_language or first_language or "python", toolchain)
    # A template whose name does not tell is in the language that it is listed with.
    unnamed = language if given else _known(usual_language or language, toolchain)
    chosen = next((one for one in templates if (toolchain.language_of(one) or unnamed) == language), None)
    if given and not chosen:
        raise JudgeError(f"the template {shown_path(given)} is not in {language}")
    if chosen and not chosen.is_file():
        raise JudgeError(f"the template {shown_path(chosen)} is missing")
    extension = toolchain.languages[language].extensions[0]
    text = chosen.read_bytes() if chosen else stub_for(extension)
    return ImportSettings(layout == "contest" if contest is None else contest, extension, text)


def _known(name: str, toolchain: Toolchain) -> str:
    """A language goes by its name or by an extension."""
    wanted = _OTHER_NAMES.get(name.lower(), name)
    found = wanted if wanted in toolchain.languages else toolchain.language_of(Path(f"a.{wanted}"))
    if not found:
        hint = suggestion(name, toolchain.languages) or f"; there are {', '.join(toolchain.languages)}"
        raise JudgeError(f"no language named {name}{hint}")
    return found
