"""The lessons show what `judge explain` prints today.

To rewrite the output in them: python -m tests.solutions.test_lessons
"""

import re
import shlex
from pathlib import Path

import pytest

from judge.authoring.explain import explain
from judge.render.explanation import explanation_lines

ROOT = Path(__file__).parents[2]
PAGES = [
    ROOT / "README.md",
    ROOT / "docs/reading-order.md",
    *sorted(p.with_name("README.md") for p in ROOT.glob("testdata/*/explain.py")),
]
EXAMPLE = re.compile(r"^```console\n\$ ((?:.* \| )?judge explain .*)\n(?s:.*?)^```$", re.MULTILINE)


def explained(name, text):
    explanation = explain(ROOT / "testdata" / name / "explain.py", text.encode())
    return "".join(line + "\n" for line in explanation_lines(explanation, lambda text, style: text))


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


@pytest.mark.parametrize("path", PAGES, ids=lambda path: str(path.relative_to(ROOT)))
def test_the_page_shows_current_output(path):
    page = path.read_text(encoding="utf-8")
    assert EXAMPLE.search(page)
    assert page == current(page), "run: python -m tests.solutions.test_lessons"


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(current(path.read_text(encoding="utf-8")), encoding="utf-8")
