"""Messages, with file descriptors attached, between the judge and a supervisor."""

from __future__ import annotations

import _socket  # the socket module would add milliseconds to every start
import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_INT = 4


def send(socket: _socket.socket, message: Any, descriptors: Sequence[int] = ()) -> None:
    body = marshal.dumps(message)
    data = len(body).to_bytes(_INT, "big") + body
    rights = b"".join(descriptor.to_bytes(_INT, sys.byteorder) for descriptor in descriptors)
    sent = socket.sendmsg([data], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, rights)] if rights else [])
    if sent < len(data):
        socket.sendall(data[sent:])


def receive(socket: _socket.socket) -> tuple[Any, list[int]]:
    """The next message and its descriptors. EOFError means that the other side is gone."""
    header, attached, _, _ = socket.recvmsg(_INT, _socket.CMSG_SPACE(3 * _INT), _socket.MSG_WAITALL)
    if len(header) < _INT:
        raise EOFError
    size, body = int.from_bytes(header, "big"), b""
    while len(body) < size:
        if not (more := socket.recv(size - len(body))):
            raise EOFError
        body += more
    return marshal.loads(body), [fd for _, _, rights in attached for fd in memoryview(rights).cast("i")]
