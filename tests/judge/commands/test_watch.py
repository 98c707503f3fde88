"""judge run --watch, in a terminal."""

import shutil

import pytest
from terminal import InTerminal

WAITING = "waiting for a save"
TESTS = {"test/1.in": "1", "test/1.out": "1", "test/2.in": "2", "test/2.out": "2"}


def save_by_renaming(judge, name, text):
    judge.write({".draft": text})
    (judge.folder / ".draft").replace(judge.folder / name)


def test_each_save_is_judged_with_the_last_failure_first(judge):
    judge.write({"sol.py": "print(1)", **TESTS})
    with InTerminal(judge, "run", "sol.py", "--watch", "--json", "test/report.json") as terminal:
        assert "WA on 2" in terminal.until(WAITING)
        for source, news in (("print(3)", "still fails"), ("print(input())", "passes now")):
            judge.write({"notes.txt": source, "test/.1.in.swp": source})  # these start no run
            save_by_renaming(judge, "sol.py", source)
            shown = terminal.until(WAITING)
            assert "sol.py changed" in shown and shown.index(news) < shown.rindex("/2  ")
        save_by_renaming(judge, "test/3.in", "3")
        assert "no answer file" in terminal.until(WAITING)
        save_by_renaming(judge, "test/3.out", "3")
        assert "3/3" in terminal.until(WAITING)
        terminal.type("\x03")
        assert terminal.process.wait() == 130 and not list(judge.temporary.iterdir())


def test_a_newer_save_drops_the_run(judge):
    judge.write({"sol.py": "import time; time.sleep(999)", **TESTS})
    with InTerminal(judge, "run", "sol.py", "--watch", "-t", 900) as terminal:
        terminal.until("0/2")
        save_by_renaming(judge, "sol.py", "print(input())")
        shown = terminal.until(WAITING)
        assert "AC  sol.py" in shown and "TLE" not in shown


@pytest.mark.skipif(not shutil.which("gcc"), reason="gcc is not installed")
def test_an_include_is_watched_even_if_it_does_not_compile(judge):
    source = '#include <stdio.h>\n#include "lib/one.h"\nint main() { printf("%d", ONE); }'
    judge.write({"sol.c": source, "lib/one.h": "#define ONE (", "1.in": "", "1.out": "1"})
    with InTerminal(judge, "run", "sol.c", "--watch") as terminal:
        assert "does not compile" in terminal.until(WAITING)
        save_by_renaming(judge, "lib/one.h", "#define ONE 1")
        assert "AC  sol.c" in terminal.until(WAITING)


def test_there_must_be_something_to_watch(judge):
    assert "no problem or file named" in judge.refusal("run", "missing.py", "--watch")


def test_in_a_contest_only_the_saved_problem_is_judged_again(judge):
    for name in "ab":
        judge.write({f"{name}.py": "print(1)"} | {f"test/{name}/{file}": "1" for file in ("1.in", "1.out")})
    with InTerminal(judge.write({"test/a/problem.toml": "", "test/b/problem.toml": ""}), "run", "--watch") as terminal:
        assert "2 solutions passed" in terminal.until(WAITING)
        save_by_renaming(judge, "b.py", "print(2)")
        shown = terminal.until(WAITING)
        assert "a.py" not in shown and shown.splitlines()[-1].startswith("b.py: WA")
