"""Runs a Python checker, and exits as a testlib checker would: `check_launcher.py KIND FILE input output answer`.

KIND is "function" for a file whose `check` is to be called. It is "either" for a file that also calls `check`
itself, which may be a testlib program or only a self-test.
"""

import os
import sys
from types import FrameType, ModuleType

ACCEPTED, REJECTED, BROKEN = 0, 1, 3


def read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def load(checker: str, module: ModuleType) -> None:
    module.__file__ = checker
    sys.modules[module.__name__] = module
    exec(compile(read(checker), checker, "exec"), vars(module))


def call_function(checker: str, input_path: str, output_path: str, answer_path: str) -> int:
    try:
        output = read(output_path).decode()
    except UnicodeDecodeError as error:
        print(f"the output is not UTF-8 at byte {error.start}", file=sys.stderr)
        return REJECTED
    load(checker, module := ModuleType("check"))
    reason = module.check(read(input_path).decode(), output, read(answer_path).decode())
    if reason is None:
        return ACCEPTED
    if not isinstance(reason, str):
        raise TypeError(f"check() must return None or the reason as a string, not {reason!r}")
    print(reason[:1000], file=sys.stderr)
    return REJECTED


def run_as_program(checker: str, input_path: str, output_path: str, answer_path: str) -> int | None:
    """Its exit status, or None if it decided without reading the output, and so is no checker program."""
    opened: list[object] = []
    returned: list[object] = [None]

    def watch_check(frame: FrameType, event: str, value: object) -> object:
        if frame.f_code.co_name != "check" or frame.f_code.co_argcount != 3:
            return None
        frame.f_trace_lines = False
        if event == "return":
            returned[0] = value
        return watch_check

    sys.addaudithook(lambda event, args: opened.append(args[0]) if event == "open" else None)
    sys.argv = [checker, input_path, output_path, answer_path]
    module, status = ModuleType("__main__"), ACCEPTED
    sys.settrace(watch_check)  # type: ignore[arg-type]
    try:
        load(checker, module)
    except SystemExit as ended:
        if isinstance(ended.code, str):
            print(ended.code, file=sys.stderr)
        status = ended.code if isinstance(ended.code, int) else int(ended.code is not None)
    finally:
        sys.settrace(None)
    if output_path not in map(str, opened) and os.lseek(0, 0, os.SEEK_CUR) == 0:
        code = getattr(vars(module).get("check"), "__code__", None)
        return status if status and not (code and code.co_argcount == 3) else None
    if status == ACCEPTED and (returned[0] is False or (isinstance(returned[0], str) and returned[0])):
        raise ValueError(f"check() returned {returned[0]!r:.200}, yet the program exited with 0")
    return status


def main(kind: str, checker: str, *paths: str) -> int:
    sys.path.append(os.path.dirname(checker))
    status = run_as_program(checker, *paths) if kind == "either" else None
    return call_function(checker, *paths) if status is None else status


if __name__ == "__main__":
    launcher = sys.modules["__main__"]  # kept alive while the checker takes its name
    try:
        status = main(*sys.argv[1:])
    except BaseException:  # sys.exit() in a check function is no verdict either
        sys.excepthook(*sys.exc_info())
        status = BROKEN
    sys.exit(status)
