import os
import shutil
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import pytest

from judge.model.cases import Case, Group
from judge.model.problem import Problem
from judge.model.programs import Source
from judge.model.solutions import HandedIn, Solution
from judge.render.html_report import render
from judge.results import Outcome, Result, Surprise

MARKUP = "</pre><script>document.title='ran'</script><img/src=x>"
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.links, self.ids, self.text = [], [], set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]
        self.ids |= {f"#{value}" for name, value in attributes if name == "id"}

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def report(judge):
    judge.write(
        {
            "<b>.py": f"import sys; print({MARKUP!r}); sys.stderr.write({MARKUP!r})",
            "good.py": "print(3)",
            "ce.py": "<u>",
        }
    )
    judge.write({"t/<s>.in": MARKUP, "t/<s>.out": "3"})
    assert judge("run", "<b>.py", "good.py", "ce.py", "--tests", "t", "--html", "report.html").returncode == 1
    return judge.folder / "report.html"


def check(page):
    assert not {"script", "img", "link", "s", "u"} & set(page.tags)
    assert page.links and set(page.links) <= page.ids, "it is self-contained, and every link leads somewhere"
    assert page.text.count(MARKUP) == 3, "the input, the output and stderr"
    assert "2 of 3 solutions failed" in page.text
    assert page.tags.count("mark") == 2 and page.tags.count("article") == 2


def test_program_output_is_text(report):
    check(Page(report.read_text()))


@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
def test_a_browser_reads_it_the_same_way(report, tmp_path):
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
    flags += [
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--no-proxy-server",
    ]
    flags += ["--no-sandbox"] if os.geteuid() == 0 else []
    command = [CHROMIUM, *flags, f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom", report.as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    check(Page(dom))
    assert "<title>Judge report</title>" in dom


def test_ten_thousand_results_are_folded():
    cases = tuple(Case(str(number), Path(), Path()) for number in range(10_000))
    results = tuple(Result("p", "s.py", case.name, "AC") for case in cases)
    text = render([Outcome(Problem("p", Path(), Group("", cases)), Solution("s.py", Source(Path())), results, None)])
    assert text.count("<details>") == 50 and text.count(">AC</b>") == 10_001
    assert len(text) < 1_000_000


def test_a_class_has_a_row_for_each_student():
    problem = Problem("p", Path(), Group("", tuple(Case(name, Path(), Path()) for name in ("first", "second"))))

    def outcome(name, *results):
        solution = Solution(name, Source(Path()), handed_in=HandedIn(Path()))
        return Outcome(problem, solution, tuple(Result("p", name, *one) for one in results), Surprise("failed"))

    text = render([outcome(MARKUP, ("first", "AC"), ("second", "WA")), outcome("essay", (None, "JE"))])
    page, (*_, judged, unjudged) = Page(text), text.split("<tr>")
    assert "script" not in page.tags and len(page.links) == 2 and set(page.links) <= page.ids
    assert "<td>1/2</td>" in judged and "<td>\N{EN DASH}</td>" in unjudged


def test_a_problem_that_failed_comes_first():
    def outcome(name, verdict, surprise):
        problem, solution = (
            Problem(name, Path(), Group("", (Case("1", Path(), Path()),))),
            Solution("s.py", Source(Path())),
        )
        return Outcome(problem, solution, (Result(name, "s.py", "1", verdict),), surprise)

    text = render([outcome("fine", "AC", None), outcome("broken", "WA", Surprise("WA on 1"))])
    assert text.index(">broken</h2>") < text.index(">fine</h2>")
