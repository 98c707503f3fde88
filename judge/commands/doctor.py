"""judge doctor"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from judge.diagnosis.machine import languages, protections
from judge.languages.table import config_path
from judge.render.terminal import Terminal
from judge.session import Options, Session
from judge.text import escape

EXAMPLES = "judge doctor"


def configure(parser: ArgumentParser) -> None:
    """It takes no flags."""


def execute(args: Namespace, terminal: Terminal) -> int:
    with Session(Options(), terminal) as session:
        sections = {"Languages": languages(session), "Protections": protections(session)}
        for title, checks in sections.items():
            terminal.say(terminal.paint(title, "strong"))
            for name, works, detail in checks:
                mark = terminal.paint("ok", "good") if works else terminal.paint("no", "warning")
                terminal.say(f"  {mark}  {escape(name):<14} {escape(detail)}")
    terminal.say(escape(f"Add or change a language in {config_path()}"))
    return 0
