import csv
import io
import os
import shutil
import zipfile

import pytest

from judge.formats.class_folder import solutions_in
from judge.languages.staging import files_under
from judge.model import JudgeError
from judge.session import Listener, Options, Session

ECHO = "import random\nprint(input())"
TESTS = {"t/1.in": "1", "t/1.out": "1", "t/2.in": "2", "t/2.out": "2"}


def marks(judge, *args):
    done = judge("run", "--each", "class", *args, "--csv", "class/marks.csv")
    text = (judge.folder / "class/marks.csv").read_text("utf-8-sig")
    return done, {row["solution"]: row for row in csv.DictReader(io.StringIO(text))}


def test_every_student_gets_a_row_whatever_they_hand_in(judge):
    work = {
        "zoë.py": ECHO,
        "random.py": "print(1)",  # and nobody else imports it
        "=1+1.py": "print(",
        "0012/work/main.py": ECHO,
        "two/a.py": ECHO,
        "two/b.py": ECHO,
        "essay.pdf": "%PDF",
        "broken.zip": "PK",
        ".DS_Store": "",
    }
    judge.write(TESTS | {f"class/{name}": text for name, text in work.items()})
    os.mkfifo(judge.folder / "class/pipe.py")
    (judge.folder / "class/empty").mkdir()
    with zipfile.ZipFile(judge.folder / "class/zipped.zip", "w") as archive:
        archive.writestr("mine/answer.py", ECHO)
    marks(judge, "--tests", "t")
    done, rows = marks(judge, "--tests", "t", "--html", "r.html", "--json", "r.json")
    verdicts = {name: row["verdict"] for name, row in rows.items()}
    assert verdicts == {
        **dict.fromkeys(["zoë.py", "0012/", "zipped.zip"], "AC"),
        **dict.fromkeys(["two/", "essay.pdf", "broken.zip", "pipe.py", "empty/"], "JE"),
        "random.py": "WA",
        "'=1+1.py": "CE",
    }
    assert all(row["message"] for row in rows.values() if row["verdict"] != "AC") and done.returncode == 2
    assert (rows["random.py"]["passed"], rows["random.py"]["cases"]) == ("1", "2")
    assert (rows["random.py"]["score"], rows["random.py"]["max_score"], rows["two/"]["score"]) == ("1", "2", "")


def test_scores_and_groups(judge):
    files = {"problem.yaml": "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 5}"}
    for number, points in ((1, 30), (2, 70)):
        group = {"test_group.yaml": f"max_score: {points}", "x.in": str(number), "x.ans": str(number)}
        files |= {f"data/secret/g{number}/{name}": text for name, text in group.items()}
    judge.write({f"p/{name}": text for name, text in files.items()})
    _, rows = marks(judge.write({"class/a.py": "print(1)", "class/b.txt": ""}), "p")
    assert [rows["a.py"][key] for key in ("score", "max_score", "group g1", "group g2")] == ["30", "100", "30", "0"]
    assert (rows["b.txt"]["verdict"], rows["b.txt"]["score"]) == ("JE", "")


def test_a_csv_never_replaces_other_work(judge):
    judge.write(TESTS | {"class/a.py": ECHO, "grades.csv": "name,grade\n"})
    assert "is not a report" in judge.refusal("run", "--each", "class", "--tests", "t", "--csv", "grades.csv")
    assert "needs one problem" in judge.refusal("run", "--each", "class")


def test_a_binary_called_run_is_not_the_program(judge):
    judge.write({"t/1.in": "", "t/1.out": "", "h/ada/main.py": "print(2)"})
    for name in ("ada", "bo"):
        (judge.folder / "h" / name).mkdir(exist_ok=True)
        shutil.copy(shutil.which("true"), judge.folder / "h" / name / "run")
    assert judge.results("--each", "h", "--tests", "t").verdicts == ["WA", "JE"]


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("files", "students"),
    [
        (
            {
                "Zoë O'Neil_41_assignsubmission_file_/work.zip": zipped({"work/echo.py": ECHO}),
                "Zoë O'Neil_41_assignsubmission_onlinetext_/onlinetext.html": "Sorry",
                "Zoë O'Neil_42_assignsubmission_file_main.py": "import helper",
                "Zoë O'Neil_42_assignsubmission_file_helper.py": ECHO,
            },
            [("Zoë O'Neil", "41"), ("Zoë O'Neil", "42")],
        ),
        (
            {
                "leeann_LATE_5512_880012_echo-2.py": "import helper",
                "leeann_LATE_5512_880013_helper-1.py": ECHO,
                "ng-hall_731_880014_a_1.zip": zipped({"a.py": ECHO}),
            },
            [("leeann", "5512"), ("ng-hall", "731")],
        ),
        (
            {f"lab-1/lab-1-{user}/{name}": ECHO for user in ("al-b", "ann") for name in ("a.py", ".github/ci.py")},
            [("al-b", ""), ("ann", "")],
        ),
    ],
    ids=["Moodle", "Canvas", "GitHub Classroom"],
)
def test_a_download_has_a_row_for_each_student(judge, files, students):
    done = judge.write(TESTS | {"all.zip": zipped(files)})("run", "--each", "all.zip", "--tests", "t", "--csv", "m.csv")
    rows = csv.DictReader(io.StringIO(judge.read("m.csv")))
    assert done.returncode == 0 and [(row["student"], row["id"]) for row in rows] == students, done.text


MAIN = "int main() {}"


@pytest.mark.parametrize(
    ("files", "entry", "kept", "chosen"),
    [
        (
            {"src/main/java/test/App.java": "", "src/test/java/AppTest.java": "org.junit", "pom.xml": ""},
            "",
            "App.java",
            None,
        ),
        ({"a.py": "", "test_a.py": "assert 1", "tests/__init__.py": "", "setup.py": ""}, "", "a.py", None),
        (
            {"prime_test.py": "import b", "b.py": "", "env/pyvenv.cfg": "", "env/x.py": ""},
            "",
            "b.py prime_test.py",
            None,
        ),
        ({"contest.py": "import b; assert 1", "b.py": ""}, "", "b.py contest.py", None),
        ({"a_test.py": "import b; assert input()", "b.py": ""}, "", "a_test.py b.py", None),
        ({"a.py": "import spec", "spec.py": "assert 1"}, "", "a.py spec.py", None),
        ({"test.py": "assert 1", "notes.txt": ""}, "", "notes.txt test.py", None),
        ({"a.js": "", "a.test.js": "expect(1)", "node_modules/x/x.js": "", "dist/a.js": ""}, "", "a.js", None),
        (
            {"src/a.cpp": "", "include/a.h": "", "b/CMakeCache.txt": "", "b/c.c": ""},
            "",
            "include/a.h src/a.cpp src/a.h",
            None,
        ),
        ({"one.cpp": MAIN, "Two.cpp": MAIN, "help.cpp": "", "gen.py": ""}, "two", "Two.cpp help.cpp", "Two.cpp"),
        ({"One.java": "main(", "Two.java": "main("}, "Two.java", "One.java Two.java", "Two"),
        ({"x/one.py": "", "x/two.py": ""}, "three", "one.py two.py", None),
    ],
)
def test_which_files_make_the_program(judge, files, entry, kept, chosen):
    judge.write({f"class/ada/{name}": text for name, text in files.items()})
    (judge.folder / "class/ada/answers.py").symlink_to(__file__)
    with Session(Options(), Listener()) as session:
        (solution,) = solutions_in(judge.folder / "class", session, (), entry)
        assert (files_under(solution.source.path), solution.source.entry) == (kept.split(), chosen)
    assert all((judge.folder / "class/ada" / name).exists() for name in files), "only a copy is changed"


def test_a_zip_that_may_be_one_students_is_not_taken_for_a_class(judge):
    judge.write(TESTS | {"all.zip": zipped({"ada/solve.py": "import util", "ada/util.py": ECHO})})
    assert "may be the class or one student" in judge.refusal("run", "--each", "all.zip", "--tests", "t")


def test_one_student(judge):
    judge.write({"class/ada.py": "", "class/bo.py": ""})
    with Session(Options(), Listener()) as session:
        assert [one.name for one in solutions_in(judge.folder / "class", session, (), student="bo.py")] == ["bo.py"]
        with pytest.raises(JudgeError, match="did you mean bo"):
            solutions_in(judge.folder / "class", session, (), student="bo")
