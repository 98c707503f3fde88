"""How problems are imported: the flags, or else [import] in config.toml."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from judge.formats.native.creating import stub_for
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


def import_settings(contest: bool | None, language: str | None, template: Path | None) -> ImportSettings:
    toolchain, path = Toolchain(), config_path()
    config = (Table.read(path) if path.exists() else Table({}, path)).table("import")
    layout = config.text("layout", "set", ("set", "contest"))
    usual_language, usual_template = config.text("language"), config.text("template")
    config.finish()

    usual_path = path.parent / os.path.expanduser(usual_template) if usual_template else None
    language = language or (template and toolchain.language_of(template)) or usual_language
    language = _known(language or (usual_path and toolchain.language_of(usual_path)) or "python", toolchain)
    if template and toolchain.language_of(template) not in (None, language):
        raise JudgeError(f"the template {shown_path(template)} is not in {language}")
    if usual_path and not template:  # it is not for a contest in some other language
        its_language = toolchain.language_of(usual_path) or _known(usual_language or language, toolchain)
        template = usual_path if its_language == language else None
    if template and not template.is_file():
        raise JudgeError(f"the template {shown_path(template)} is missing")
    extension = toolchain.languages[language].extensions[0]
    text = template.read_bytes() if template else stub_for(extension)
    return ImportSettings(layout == "contest" if contest is None else contest, extension, text)


def _known(name: str, toolchain: Toolchain) -> str:
    """A language goes by its name or by an extension."""
    wanted = _OTHER_NAMES.get(name.lower(), name)
    found = wanted if wanted in toolchain.languages else toolchain.language_of(Path(f"a.{wanted}"))
    if not found:
        hint = suggestion(name, toolchain.languages) or f"; there are {', '.join(toolchain.languages)}"
        raise JudgeError(f"no language named {name}{hint}")
    return found
