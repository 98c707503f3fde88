"""judge import"""

from __future__ import annotations

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path

from judge.commands.shared import flags
from judge.render.terminal import Terminal
from judge.sites.companion import PORTS, listen
from judge.sites.import_settings import import_settings
from judge.sites.importing import receive
from judge.text import clip, escape, plural, shown_path

EXAMPLES = """
judge import --contest --language cpp --once
judge import --template ~/cp/template.py
"""


def configure(parser: ArgumentParser) -> None:
    add, port = parser.add_argument, flags.number(int, 0, 65535)
    add("--contest", action=BooleanOptionalAction, help="make CONTEST/a.cpp and CONTEST/test/a/, not a problem set")
    add("--language", metavar="NAME", help="of the files to write your solutions in (default: python)")
    add("--template", type=Path, metavar="FILE", help="what those files start as; it may hold @title@ and @url@")
    add("--port", type=port, metavar="N", help="default: the first free one that the extension posts to")
    add("--once", action="store_true", help="stop after one problem or one contest")


def execute(args: Namespace, terminal: Terminal) -> int:
    settings = import_settings(args.contest, args.language, args.template)
    with listen(PORTS if args.port is None else [args.port]) as listener:
        try:
            port = listener.server_address[1]
            terminal.say(f"listening on 127.0.0.1:{port}; click Competitive Companion on a problem or a contest")
            for event in receive(listener, settings, args.once):
                if isinstance(event, str):
                    terminal.note(clip(escape(event)))
                    continue
                made = f"{plural(event.samples, 'sample')}; write {shown_path(event.script)}"
                terminal.say(escape(f"{event.name}: {made if event.new else 'already here, left as it is'}"))
                for warning in event.warnings:
                    terminal.complain(escape(f"warning: {event.name}: {warning}"))
        except KeyboardInterrupt:  # the usual way to stop listening
            if args.once:
                raise
    return 0
