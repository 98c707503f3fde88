"""Runs a check.py as a testlib checker would run: `check_launcher.py check.py input output answer`."""

import os
import sys
from types import ModuleType

ACCEPTED, REJECTED, BROKEN = 0, 1, 3


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def main(checker: str, input_path: str, output_path: str, answer_path: str) -> int:
    try:
        output = read(output_path).decode()
    except UnicodeDecodeError as error:
        print(f"the output is not UTF-8 at byte {error.start}", file=sys.stderr)
        return REJECTED
    module = sys.modules["check"] = ModuleType("check")
    module.__file__ = checker
    sys.path.append(os.path.dirname(checker))
    exec(compile(read(checker), checker, "exec"), vars(module))
    reason = module.check(read(input_path).decode(), output, read(answer_path).decode())
    if reason is None:
        return ACCEPTED
    if not isinstance(reason, str):
        raise TypeError(f"check() must return None or the reason as a string, not {reason!r}")
    print(reason[:1000], file=sys.stderr)
    return REJECTED


if __name__ == "__main__":
    try:
        status = main(*sys.argv[1:])
    except BaseException:  # sys.exit() in a checker is no verdict either
        sys.excepthook(*sys.exc_info())
        status = BROKEN
    sys.exit(status)
