"""The little that the judge needs from a compiled Java class (chapter 4 of the JVM specification)."""

from __future__ import annotations

from io import BytesIO
from typing import NamedTuple

_UTF8, _CLASS, _LONG, _DOUBLE = 1, 7, 5, 6
_CONSTANT_SIZES = {5: 8, 6: 8, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2}  # the other kinds have four bytes
_PRIVATE, _PUBLIC_STATIC = 0x2, 0x9
_TAKES_STRINGS = "([Ljava/lang/String;)V"
_JAVA_25 = 69  # from which main need not be public or static, or take arguments


class JavaClass(NamedTuple):
    name: str
    parent: str
    source: str  # the name of its source file, if the compiler kept it
    has_main: bool


def read_class(data: bytes) -> JavaClass | None:
    if not data.startswith(b"\xca\xfe\xba\xbe"):
        return None
    stream = BytesIO(data[4:])

    def number(size: int = 2) -> int:
        return int.from_bytes(stream.read(size))

    def attributes() -> dict[str, bytes]:
        return {texts[number()]: stream.read(number(4)) for _ in range(number())}

    def members() -> list[tuple[int, str, str, object]]:
        return [(number(), texts[number()], texts[number()], attributes()) for _ in range(number())]

    is_preview, version = number(), number()
    texts, class_names = {0: ""}, {0: 0}
    slots = iter(range(1, number()))
    for slot in slots:
        kind = number(1)
        if kind == _UTF8:
            texts[slot] = stream.read(number()).decode(errors="replace")
        elif kind == _CLASS:
            class_names[slot] = number()
        else:
            stream.read(_CONSTANT_SIZES.get(kind, 4))
            if kind in (_LONG, _DOUBLE):
                next(slots)  # these fill two
    number()  # the class's flags
    name, parent = (texts[class_names[number()]].replace("/", ".") for _ in range(2))
    stream.read(2 * number())  # its interfaces
    members()  # its fields
    mains = [(flags, kind) for flags, method, kind, _ in members() if method == "main"]
    if version >= _JAVA_25 or is_preview:
        has_main = any(not flags & _PRIVATE and kind in (_TAKES_STRINGS, "()V") for flags, kind in mains)
    else:
        has_main = any(flags & _PUBLIC_STATIC == _PUBLIC_STATIC and kind == _TAKES_STRINGS for flags, kind in mains)
    source = texts[int.from_bytes(attributes().get("SourceFile", b""))]
    return JavaClass(name, parent, source, has_main)
