"""The lessons show what `judge explain` prints today, and pictures of what the textbook programs compute.

To rewrite both: python -m tests.solutions.test_lessons
"""

import re
import runpy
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
PICTURES = runpy.run_path(str(Path(__file__).with_name("pictures.py")))["PICTURES"]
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


@pytest.mark.parametrize("path", PICTURES, ids=lambda path: str(path.relative_to(ROOT)))
def test_the_picture_is_current_and_in_its_lesson(path):
    assert path.read_text(encoding="utf-8") == PICTURES[path](), "run: python -m tests.solutions.test_lessons"
    assert f"]({path.name})" in path.with_name("README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("path", PAGES[2:], ids=lambda path: path.parent.name)
def test_the_lesson_measures_every_step_and_ends_with_exercises(path):
    page = path.read_text(encoding="utf-8")
    measured = re.findall(r"^\| \d\. \[.*\]\((.*)\) \|.*× \|$", page, re.MULTILINE)
    assert measured[-1] == f"../../solutions/{path.parent.name}.py", "run: python -m benchmarks.climbs"
    assert all(f"]({program.name})" in page for program in [*path.parent.glob("step_*.py"), Path("textbook.py")])
    last_heading, *exercises = re.split(r"\n\d\. ", page.rpartition("\n## ")[2])
    assert last_heading == "Exercises\n" and len(exercises) in (2, 3)


if __name__ == "__main__":
    for path, draw in PICTURES.items():
        path.write_text(draw(), encoding="utf-8")
    for path in PAGES:
        path.write_text(current(path.read_text(encoding="utf-8")), encoding="utf-8")
