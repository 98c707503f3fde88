from pathlib import Path

import pytest

from judge.course.levels import Course, Level, read_course

TESTDATA = Path(__file__).parents[3] / "testdata"
COURSE = """
    order = 2
    hints = ["Add it.", "To itself."]
    [[levels]]
    name = "small"
    needs = "a sum"
    cases = ["sample/*", "edge/*"]
    [[levels]]
    name = "full speed"
    needs = "no counting"
    cases = ["edge/large"]
"""
STARTER = "n = int(input())\nprint(0)\n"
RIGHT = "print(2 * int(input()))\n"
WRONG_WHEN_LARGE = "print(2 * int(input()) % 1000)\n"
SLOW_WHEN_LARGE = "print(sum(2 for _ in range(int(input()))))\n"


@pytest.fixture
def course(judge):
    files = {
        "problem.toml": "[limits]\ntime = 0.5\n",
        "course.toml": COURSE,
        "statement.md": "\ufeff# Twice\r\n\r\nDouble it.\x1b[2J\r\n",
        "starter.py": STARTER,
        "sample/1.in": "21\n",
        "sample/1.out": "42\n",
        "edge/large.in": f"{10**12}\n",
        "edge/large.out": f"{2 * 10**12}\n",
    }
    judge.write({f"testdata/twice/{name}": text for name, text in files.items()})
    return judge.write({"solutions/twice.py": RIGHT, "testdata/zero/course.toml": "order = 1\n"})


def test_it_shows_the_statement_and_never_overwrites_an_attempt(course):
    shown = course("practice", "twice").stdout
    assert shown.startswith("# Twice\n\nDouble it.\\x1b[2J\n") and "\n21\n" in shown and "\n42\n" in shown
    assert "Add it" not in shown and shown.endswith("judge run practice/twice.py\n")
    assert course.read("practice/twice.py") == STARTER
    course.write({"practice/twice.py": RIGHT})
    assert "left as it is" in course("practice", "twice").stdout
    assert course.read("practice/twice.py") == RIGHT


def test_another_language_gets_its_own_starter_or_an_empty_program(course):
    course.write({"testdata/twice/starter.cpp": "// ours\n"})
    for language in "c++", "go":
        assert course("practice", "twice", "--language", language).returncode == 0
    assert course.read("practice/twice.cpp") == "// ours\n" and "func main" in course.read("practice/twice.go")
    assert "no language named" in course.refusal("practice", "twice", "--language", "../x")


def test_each_hint_adds_one(course):
    first, second = (course("practice", "twice", "--hint").stdout for _ in range(2))
    assert first == "hint 1 of 2: Add it.\n"
    assert second.startswith(first + "hint 2 of 2: To itself.\nThere are no more")


def test_a_right_but_slow_attempt_hears_that_its_method_is_right(course):
    done = course.write({"practice/twice.py": SLOW_WHEN_LARGE})("run", "practice/twice.py")
    assert done.returncode == 1 and "Your method is right" in done.stdout
    assert "level 1 of 2, small: passed\nlevel 2 of 2, full speed, needs no counting\n" in done.stdout
    done = course.results("practice/twice.py", "--level", "1")
    assert done.returncode == 0 and done.verdicts == ["AC"] and "full speed: passed" not in done.stdout
    assert "its last is 2" in course.refusal("run", "practice/twice.py", "--level", "3")


def test_the_list_is_in_order_and_shows_the_last_run_under_the_real_rules(course):
    def state():
        first, second, _ = course("practice").stdout.splitlines()
        assert first.split() == ["1", "zero", "not", "started"]
        return second.partition("twice.py: ")[2]

    course.write({"practice/twice.py": WRONG_WHEN_LARGE})
    assert state() == "started"
    assert "Your method is right" not in course("run", "practice/twice.py").stdout
    course.write({"practice/twice.py": RIGHT})("run", "practice/twice.py", "-t", "9")
    assert state() == "passed 1 of 2 levels"
    course("run", "practice/twice.py")
    assert state() == "solved"


def test_verify_holds_the_textbook_to_its_level(problem):
    levels = "[[levels]]\ncases = ['sample/*']\n[[levels]]\n"
    problem.write({"testdata/total/textbook.py": "print(5)\n", "testdata/total/course.toml": levels})
    assert "textbook.py passes level 1 of 2" in problem("verify").stdout
    done = problem.write({"testdata/total/course.toml": f"textbook_level = 3\n[[levels]]\n{levels}"})("verify")
    assert done.returncode == 1 and "no case is in level 1" in done.stdout
    assert "textbook.py gets WA on generated/largest" in done.stdout


def test_a_test_in_generated_that_no_recipe_makes_is_judged(problem):
    problem.write({"testdata/total/generated/mine.in": "1\n1\n", "testdata/total/generated/mine.out": "2\n"})
    assert problem.results("total").verdicts == ["AC", "AC", "WA"]


def test_a_misspelt_key_is_named(course):
    course.write({"testdata/twice/course.toml": "[[levels]]\ncase = []\n"})
    assert "course.toml: levels[1].case is not a known key" in course.refusal("practice")


@pytest.mark.parametrize(("case", "level"), [("edge/a", 1), ("edge/big", 2), ("generated/a", 3)])
def test_a_case_is_in_the_last_level_that_names_it(case, level):
    levels = [Level("", "", patterns) for patterns in (["edge/*"], ["edge/b*"], [])]
    assert Course(0, (), levels, 1).level_of(case) == level


def test_our_course_has_one_order_and_no_pattern_that_names_nothing():
    folders = [path.parent for path in TESTDATA.glob("*/problem.toml")]
    assert sorted(read_course(folder).order for folder in folders) == list(range(1, len(folders) + 1))
    for folder in folders:
        course = read_course(folder)
        assert len(course.hints) >= 3 and all(level.name and level.needs for level in course.levels)
        for pattern in (pattern for level in course.levels for pattern in level.patterns):
            assert any(folder.glob(f"{pattern}.out*")), (folder.name, pattern)
        headings = [line for line in (folder / "statement.md").read_text().splitlines() if line.startswith("## ")]
        assert headings == ["## Input", "## Output", "## Constraints"]


@pytest.mark.parametrize("path", sorted(TESTDATA.glob("*/starter.py")), ids=lambda path: path.parent.name)
def test_our_starters_read_the_sample_and_print(path, monkeypatch, capsys):
    for sample in path.parent.glob("sample/*.in"):
        with open(sample) as given:
            monkeypatch.setattr("sys.stdin", given)
            exec(compile(path.read_bytes(), path, "exec"), {"__name__": "__main__"})
        assert capsys.readouterr().out.strip()
