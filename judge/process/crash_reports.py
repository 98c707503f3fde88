"""Finding, in all that a program wrote to stderr, the part that says why it crashed."""

from __future__ import annotations

import re
from itertools import groupby

from judge.results import CrashReport
from judge.text import clip, escape, last_lines, shown_lines

_LINES = 8
_FRAMES = 100
_LONGEST = 2000

_SANITIZER = rb"^(?:.*={65}\n)?.*?==\d+==ERROR: (?P<cause>\w+Sanitizer: (?!ABRT).+?)(?: on .*| \(.*|: .*)?$"
_UNDEFINED = rb"^.*?:\d+:\d+: runtime error: (?P<cause>.+)"
# How each runtime opens its report. The first kind that is found wins, and of that kind the last report.
_OPENINGS = (
    rb"^.*?(?P<cause>Assertion [`'].*' failed)",
    rb"^(?:.*\nIn function:\n(?: .*\n)+\n)?Error: (?P<cause>.+(?:\n.+){0,3})\.\n\nObjects involved",  # libstdc++
    rb"^.*?terminate called (?:after throwing an instance of )?(?P<cause>.+(?:\n +what\(\): .*)?)",
    rb"^libc\+\+abi.*?: terminating (?:due to|with) (?P<cause>.+)",
    _SANITIZER,
    _UNDEFINED,
    rb"^(?:.*?Exception in thread \"[^\"\n]*\"|Caused by:) (?P<cause>.+)",  # Java
    rb"^.*?thread '[^'\n]*'[ (\d)]* panicked at (?:.*:\d+:\d+:\n)?(?P<cause>.+)",  # Rust
    rb"^thread '[^'\n]*'[ (\d)]* (?P<cause>has overflowed its stack)",
    rb"^(?P<cause>(?:panic|fatal error): .+)",  # Go
    rb"^(?P<cause>Fatal Python error: .+)",
    rb"^(?:.*:\d+\n.*\n\s*\^+\n+)?(?P<cause>[\w.]*(?:Error|Exception)\b.*)\n(?:.*\n){0,5}? +at ",  # node
    rb"^.*?==\d+==ERROR: AddressSanitizer: (?P<cause>ABRT) .*",  # an abort that nothing above explains
)
_PYTHON = rb"^(?:.*?Traceback \(most recent call last\):\n)(?P<trace>(?: .*\n)*)(?P<cause>\S.*)"
_NOISE = re.compile(
    rb"\s*$|=+$|\w+Sanitizer(:DEADLYSIGNAL| can not)|==\d+==(ERROR: \w+: ABRT|ABORTING)|note: run with `RUST"
    rb"| +#\d+ (.* (/usr/|\.\./|nptl/|stdlib/|assert/|csu/)|.*\+0x\w+\))"  # a frame inside a library
    rb"| +at .*node:internal/"
)


def sanitizer_cause(stderr: bytes) -> str:
    """Empty where no sanitizer has spoken."""
    match = re.search(_SANITIZER, stderr, re.MULTILINE) or re.search(_UNDEFINED, stderr, re.MULTILINE)
    return clip(escape(match["cause"])) if match else ""


def read_report(stderr: bytes) -> CrashReport | None:
    stderr = b"\n".join(_shortened(line) for line in stderr.split(b"\n"))  # keeps the searches quick
    for opening in (_PYTHON, *_OPENINGS):
        if matches := list(re.finditer(opening, stderr, re.MULTILINE)):
            break
    else:
        return None
    match = matches[-1]
    cause = re.sub(rb"^'(.*)'(?: what\(\)(:))?", rb"\1\2", b" ".join(match["cause"].split()))
    shown = "aborted" if cause == b"ABRT" else clip(escape(cause), 200)
    rest = stderr[match.start() :]
    before = last_lines(stderr[: matches[0].start()], _LINES)
    if opening is _PYTHON:  # the innermost call comes last, and with its source line
        trace, ending = shown_lines(match["trace"]), shown_lines(stderr[match.start("cause") :])
        frames = re.findall(rb'([^\s/"]+)", line (\d{1,9})', match["trace"])[::-1]
        return CrashReport(shown, (*trace[1 - _LINES :], *ending[:3]), _places(frames), before)
    stack = re.split(rb" is located |\nAddress 0x", rest)[0]  # what follows tells where the memory came from
    frames = re.findall(rb"(?<![^\s/(])([^\s/(:]+\.\w+):(\d{1,9})\b", stack)
    return CrashReport(shown, _without_noise(rest), _places(frames), before)


def _places(frames: list[tuple[bytes, bytes]]) -> tuple[tuple[str, int], ...]:
    return tuple((name.decode(errors="replace"), int(line)) for name, line in dict.fromkeys(frames))[:_FRAMES]


def error_line(stderr: bytes) -> str:
    """The cause that a report names, or else the last line that looks like an error, or the last of all."""
    if report := read_report(stderr):
        return report.cause
    lines = [line for line in shown_lines(stderr) if line.strip()]
    named = [line for line in lines if re.match(r"[\w.]*(Error|Exception)\b", line)]
    return "".join((named or lines)[-1:]).strip()


def _shortened(line: bytes) -> bytes:
    return line if len(line) <= _LONGEST else line[: _LONGEST // 2] + b"..." + line[-_LONGEST // 2 :]


def _without_noise(report: bytes) -> tuple[str, ...]:
    report = re.sub(rb"(?m)^ +\d+: .*\n +at /rustc/.*\n", b"", report)
    report = re.sub(rb"(?ms)^([^\n]*\nIn function:.*?^$|Objects involved.*?^    }|SUMMARY: .*)$", b"", report)
    lines = (re.sub(rb"^ +#\d+ 0x\w+ ", b"    ", line) for line in report.splitlines() if not _NOISE.match(line))
    once = [line for line, _ in groupby(lines)]  # endless recursion repeats one frame
    return tuple(shown_lines(b"\n".join(once[:_LINES])))
