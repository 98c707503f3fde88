"""Handing a submission to the user's browser: through the cph-submit extension, or else the clipboard."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path

from judge.files import write_file
from judge.languages.table import Language
from judge.model import JudgeError
from judge.sites import cph_submit
from judge.sites.companion import listen
from judge.sites.known import judge_of
from judge.sites.submission import Submission

_COPIERS = ("pbcopy", "wl-copy", "xclip -selection clipboard", "xsel --clipboard --input")


def has_desktop() -> bool:
    return sys.platform == "darwin" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def copy(data: bytes) -> bool:
    for command in _COPIERS:
        with suppress(subprocess.SubprocessError, OSError):
            quiet = subprocess.DEVNULL
            subprocess.run(command.split(), input=data, stdout=quiet, stderr=quiet, timeout=5, check=True)
            return True
    return False


def browse(url: str) -> bool:
    return has_desktop() and url.startswith(("https://", "http://")) and webbrowser.open(url)


def file_to_upload(submission: Submission) -> Path:
    """One that holds just what was judged."""
    if submission.path.read_bytes() == submission.source:
        return submission.path
    path = cph_submit.outbox() / submission.path.name
    write_file(path, submission.source, mode=0o600)
    return path


def dialect(language: Language) -> str:
    """Its name, or a finer one where sites have a compiler for each."""
    if "pypy" in Path(language.tool).name:
        return "pypy"
    if re.search(r"\+\+(1.|20|2a)", language.standard):
        return "cpp20"
    return "rust2024" if language.standard == "2024" else language.name


def extension_compiler(submission: Submission) -> int | None:
    """The number of its compiler, if cph-submit can send it there."""
    known, wanted = judge_of(submission.site), submission.site_language
    if not re.fullmatch(known.extension_page, submission.site.url):
        return None
    if wanted.isdecimal():
        return int(wanted)
    if wanted and wanted not in known.compilers:
        raise JudgeError(f"--language for {known.name} is a compiler's number, or one of {', '.join(known.compilers)}")
    return known.compilers.get(wanted or dialect(submission.language))


def send_through_extension(port: int, submission: Submission, compiler: int) -> str:
    """Empty once the extension has it, and otherwise why it has not."""
    try:
        source = submission.source.decode("utf-8-sig")
    except UnicodeError:
        return "not sent: cph-submit takes only UTF-8"
    trouble = "not sent: the cph-submit extension did not ask for it"
    with ExitStack() as stack:
        try:
            stack.enter_context(listen([port]))
        except JudgeError:  # if it is `judge import` that listens there, it serves the offer
            trouble += f", and another program holds port {port}"
        return "" if cph_submit.offer(port, submission.site, source, compiler) else trouble
