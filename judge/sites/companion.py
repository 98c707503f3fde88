"""Listening for browser extensions: Competitive Companion posts problems, and cph-submit asks for solutions."""

from __future__ import annotations

import json
import threading
from collections.abc import Sequence
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import SimpleQueue
from socketserver import TCPServer
from typing import Any, NamedTuple

from judge.model import MIB, JudgeError
from judge.model.rules import IoFiles
from judge.settings import Table
from judge.sites import cph_submit

PORTS = (10043, 10042, 10045, 1327, 4244, 6174, cph_submit.PORT)  # Competitive Companion posts to all of these
MOST_BYTES = 16 * MIB
_EXTENSIONS = ("chrome-extension://", "moz-extension://", "safari-web-extension://")


class Task(NamedTuple):
    title: str
    group: str
    url: str
    seconds: float | None
    megabytes: float | None
    samples: list[tuple[str, str]]
    interactive: bool
    files: IoFiles  # those that it uses in place of stdin and stdout
    batch: str
    batch_size: int


def parse(body: bytes) -> Task:
    values = json.loads(body, object_hook=lambda pairs: {key: one for key, one in pairs.items() if one is not None})
    if not isinstance(values, dict) or not values.keys() >= {"name", "tests"}:
        raise ValueError("it lacks a name or tests")
    message = Table(values, Path("the post"))
    tests = message.array("tests")
    if not all(test.values.keys() >= {"input", "output"} for test in tests):
        raise ValueError("a test lacks its input or its output")
    milliseconds, megabytes = (message.get(key, 0, "a number", _is_number) for key in ("timeLimit", "memoryLimit"))
    streams, batch = [message.table("input"), message.table("output")], message.table("batch")
    # The input is then a download and the output an upload, as on Meta Hacker Cup: any names will do.
    by_pattern = streams[0].text("type") == "regex"
    return Task(
        message.text("name"),
        message.text("group"),
        message.text("url"),
        milliseconds / 1000 if 1 <= milliseconds <= 1e9 else None,
        megabytes if 1 <= megabytes <= 1e6 else None,
        [(test.text("input"), test.text("output")) for test in tests],
        message.flag("interactive"),
        IoFiles(*(one.text("fileName") if one.text("type") == "file" and not by_pattern else "" for one in streams)),
        batch.text("id"),
        batch.integer("size", 1),
    )


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


class _Handler(BaseHTTPRequestHandler):
    server: CompanionServer
    timeout = 10

    def do_GET(self) -> None:
        # A page can add a header only after asking leave with OPTIONS, which is never given.
        if self._stranger() or self.headers.get("cph-submit") != "true" or self.path != "/getSubmit":
            self._reply(403)
            return
        with self.server.replying:  # or the judge could end between taking an offer and serving it
            self._reply(200, cph_submit.take(self.server.server_address[1]))

    def do_POST(self) -> None:
        status, event = self._receive()
        with self.server.replying:  # or the post that follows this reply could be queued first
            try:
                self._reply(status)
            finally:  # the extension hangs up after half a second, and the problem still counts
                self.server.events.put(event)

    def _reply(self, status: int, body: bytes = b"") -> None:
        self.send_response(status)
        self.send_header("Cache-Control", "no-store")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def _stranger(self) -> str:
        """A page cannot forge Origin; one that points its own name at this machine shows that name in Host."""
        origin, host = self.headers.get("Origin"), self.headers.get("Host", "")
        if origin is not None and not origin.startswith(_EXTENSIONS):
            return f"from the web page {origin}"
        return "" if host.rsplit(":", 1)[0] in ("localhost", "127.0.0.1") else f"addressed to {host}"

    def _receive(self) -> tuple[int, Task | str]:
        if stranger := self._stranger():
            return 403, f"refused a post {stranger}"
        if self.headers.get_content_type() != "application/json":
            return 415, "refused a post that is not application/json"
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal():
            return 411, "refused a post with no length"
        if len(length) > 12 or int(length) > MOST_BYTES:
            return 413, f"refused a post of more than {MOST_BYTES // MIB} MiB"
        try:
            return 200, parse(self.rfile.read(int(length)))
        except (ValueError, RecursionError, JudgeError) as error:
            return 400, f"refused a post that is not a problem: {error}"

    def log_message(self, *_: Any, **__: Any) -> None:
        """The command says what happened."""


class CompanionServer(ThreadingHTTPServer):
    """Puts each task, or the reason for refusing a post, on `events`."""

    request_queue_size = 64

    def __init__(self, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.events: SimpleQueue[Task | str] = SimpleQueue()
        self.replying = threading.Lock()
        threading.Thread(target=self.serve_forever, args=[0.1], daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        with self.replying:
            self.server_close()

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer would look its own name up in the DNS

    def handle_error(self, *_: Any, **__: Any) -> None:
        """A client that hangs up or stalls is no news."""


def listen(ports: Sequence[int]) -> CompanionServer:
    for port in ports:
        try:
            return CompanionServer(port)
        except OSError as error:
            reason = error.strerror
    raise JudgeError(f"cannot listen on port {' or '.join(map(str, ports))}: {reason}; name another with --port")
