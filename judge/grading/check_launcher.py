"""Calls a file's `check`, and exits as testlib would: `check_launcher.py ROLE FILE input output answer`.

With the ROLE "both", the file is first run as the program that it also is, and the two must both accept.
"""

import os
import sys
from types import ModuleType

ACCEPTED, BROKEN = 0, 3


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def main(role: str, checker: str, *paths: str) -> int | str:
    given, output, answer = map(read, paths)
    try:
        output_text = output.decode()
    except UnicodeDecodeError as error:
        return f"the output is not UTF-8 at byte {error.start}"
    is_program = role == "both"
    module = ModuleType("__main__" if is_program else "check")
    module.__file__ = checker
    sys.modules[module.__name__] = module
    sys.path.append(os.path.dirname(checker))
    sys.argv = [checker, *paths]
    try:
        exec(compile(read(checker), checker, "exec"), vars(module))
    except SystemExit as ended:
        if not is_program:
            raise
        if ended.code not in (None, ACCEPTED):
            return ended.code
    reason = module.check(given.decode(), output_text, answer.decode())
    if reason is None or (is_program and reason is True):
        return ACCEPTED
    if not isinstance(reason, str):
        raise TypeError(f"check(input, output, answer) must return None or the reason as a string, not {reason!r}")
    return reason[:1000]


if __name__ == "__main__":
    launcher = sys.modules["__main__"]  # kept alive while the checker takes its name
    try:
        status = main(*sys.argv[1:])
    except BaseException:  # sys.exit() in a check function is no verdict either
        sys.excepthook(*sys.exc_info())
        status = BROKEN
    sys.exit(status)  # a string is printed, and the status is then 1, which rejects
