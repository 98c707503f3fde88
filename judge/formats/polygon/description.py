"""problem.xml, read with errors that name the file and the element."""

from __future__ import annotations

import math
import os
import re
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import parse

from judge.languages.toolchain import which
from judge.model import MIB, JudgeError
from judge.model.programs import Source
from judge.text import clip, shown_path

MOST_BYTES = 16 * MIB


class Description:
    def __init__(self, folder: Path) -> None:
        self.folder, self._file = folder, folder / "problem.xml"
        if self._file.stat().st_size > MOST_BYTES:
            raise self.error(f"it is larger than {MOST_BYTES // MIB} MiB")
        try:
            root = parse(self._file).getroot()
        except DefusedXmlException:
            raise self.error("it declares XML entities, which are refused") from None
        except (ParseError, ValueError, LookupError) as error:
            raise self.error(f"it is not XML that can be read: {error}") from None
        assert root is not None
        self.root: Element = root

    def error(self, complaint: str) -> JudgeError:
        return JudgeError(f"{shown_path(self._file)}: {complaint}")

    def required(self, parent: Element, path: str) -> Element:
        found = parent.find(path)
        if found is None:
            raise self.error(f"<{parent.tag}> has no {path}")
        return found

    def number(self, text: str | None, what: str, lowest: float = 0) -> float:
        try:
            if lowest <= (value := float(text or "")) < 1e15 and not math.isnan(value):
                return value
        except ValueError:
            pass
        raise self.error(f"{what} must be a number from {lowest:g} up, not {clip(repr(text), 40)}")

    def path(self, name: str) -> Path:
        """Of a file that the package names, which need not exist."""
        path = Path(os.path.normpath(self.folder / name.replace("\\", "/")))
        if not name or not path.is_relative_to(self.folder):
            raise self.error(f"{name!r} is not a path inside the package")
        return path

    def numbered(self, testset: Element, kind: str, number: int) -> Path:
        """Of a test's input, output or answer."""
        pattern = (self.required(testset, f"{kind}-path-pattern").text or "").strip()
        if not re.fullmatch(r"[^%]*%\d{0,2}d[^%]*", pattern):
            raise self.error(f"{kind}-path-pattern must hold one number, as tests/%02d does, and not be {pattern!r}")
        return self.path(pattern % number)

    def source(self, program: Element) -> Source:
        """Of an element such as <checker>."""
        element = self.required(program, "source")
        path, kind = self.path(element.get("path", "")), element.get("type", "")
        language = None  # its extension tells
        if kind.startswith(("python.2", "python.pypy2")):
            language = "python2"
        elif kind.startswith("python.pypy3") and which("pypy3"):
            language = "pypy"
        year = re.fullmatch(r"cpp.*(?:g\+\+|ms20)(\d\d)", kind)
        return Source(path, language=language, standard=f"gnu++{year[1]}" if year else "", may_be_executable=False)
