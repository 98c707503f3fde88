"""The lessons show what `judge explain` prints today.

To rewrite the output in them: python tests/solutions/test_lessons.py [PROBLEM ...]
"""

import re
import shlex
import sys
from pathlib import Path

import pytest
from view import explained

ROOT = Path(__file__).parents[2]
NAMES = sorted(path.parent.name for path in ROOT.glob("testdata/*/explain.py"))
EXAMPLE = re.compile(r"^```console\n\$ ((?:.* \| )?judge explain .*)\n(?s:.*?)^```$", re.MULTILINE)


def output_of(command):
    match shlex.split(command):
        case ["judge", "explain", name, path]:
            return explained(name, (ROOT / path).read_text(encoding="utf-8"))
        case ["echo", *words, "|", "judge", "explain", name]:
            return explained(name, " ".join(words) + "\n")
        case ["printf", text, "|", "judge", "explain", name]:
            return explained(name, text.replace("\\n", "\n"))
    raise ValueError(f"cannot run {command!r}")


def current(page):
    return EXAMPLE.sub(lambda found: f"```console\n$ {found[1]}\n{output_of(found[1])}```", page)


@pytest.mark.parametrize("name", NAMES)
def test_the_lesson_shows_current_output(name):
    page = (ROOT / "testdata" / name / "README.md").read_text(encoding="utf-8")
    assert EXAMPLE.search(page)
    assert page == current(page), f"run: python tests/solutions/test_lessons.py {name}"


if __name__ == "__main__":
    for name in sys.argv[1:] or NAMES:
        lesson = ROOT / "testdata" / name / "README.md"
        lesson.write_text(current(lesson.read_text(encoding="utf-8")), encoding="utf-8")
