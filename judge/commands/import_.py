"""judge import"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from judge.commands import flags
from judge.formats.native.creating import problem_root
from judge.render.terminal import Terminal
from judge.sites.companion import PORTS, listen
from judge.sites.importing import receive
from judge.text import clip, escape, plural, shown_path


def configure(parser: ArgumentParser) -> None:
    port = flags.number(int, 0, 65535)
    parser.add_argument(
        "--port", type=port, metavar="N", help="default: the first free one that the extension posts to"
    )
    parser.add_argument("--once", action="store_true", help="stop after one problem or one contest")


def execute(args: Namespace, terminal: Terminal) -> int:
    root = problem_root()
    with listen(PORTS if args.port is None else [args.port]) as listener:
        try:
            port = listener.server_address[1]
            terminal.say(f"listening on 127.0.0.1:{port}; click Competitive Companion on a problem or a contest")
            for event in receive(listener, root, args.once):
                if isinstance(event, str):
                    terminal.note(clip(escape(event)))
                    continue
                script = shown_path(root / "solutions" / f"{event.name}.py")
                made = (
                    f"{plural(event.samples, 'sample')}; write {script}" if event.new else "already here, left as it is"
                )
                terminal.say(escape(f"{event.name}: {made}"))
                for warning in event.warnings:
                    terminal.complain(escape(f"warning: {event.name}: {warning}"))
        except KeyboardInterrupt:  # the usual way to stop listening
            if args.once:
                raise
        finally:
            listener.shutdown()
    return 0
