import csv
import io
import os
import shutil
import zipfile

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
    assert "--solution class/random.py --tests t --case 2" in done.stdout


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
