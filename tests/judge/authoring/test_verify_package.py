"""`judge verify` on a sound Kattis package, and with faults planted in it."""

import pytest

SAME = "import sys; got, wanted = sys.stdin.buffer.read().split(), open(sys.argv[2], 'rb').read().split()\n"
CURRENT = "problem_format_version: 2025-09\nlimits: {time_limit: 0.2}\n"
SOUND = {
    "problem.yaml": "",
    ".timelimit": "0.2",
    "problem_statement/problem.tex": "",
    "data/secret/1.in": "1 2\n",
    "data/secret/1.ans": "1 2\n",
    "input_validators/v.ctd": "INT(1, 9) SPACE INT(1, 9) NEWLINE",
    "submissions/accepted/echo.py": "print(input())",
}
CUSTOM = {"problem.yaml": "validation: custom"}


def taking(seconds):
    return f"import time\nwhile time.process_time() < {seconds}: pass\nprint(input())"


def verify(judge, files):
    return judge.write({f"p/{name}": text for name, text in (SOUND | files).items() if text is not None})("verify", "p")


def test_a_sound_package(judge):
    files = {"answer_validators/a.py": "import sys; exit(43 - (input() == open(sys.argv[1]).read().strip()))"}
    files["data/testdata.yaml"] = "input_validator_flags: --for-another"
    done = verify(judge, files)
    assert done.returncode == 0 and done.stdout.endswith("1 problem verified\n"), done.text
    assert "1 valid by v.ctd" in done.stdout and "ok   .ans" in done.stdout


@pytest.mark.parametrize(
    ("files", "status", "lines"),
    [
        (
            CUSTOM
            | {
                "output_validators/c.py": "exit(42)",
                "input_validators/v.ctd": None,
                "input_validators/v.py": "exit(42)",
            },
            1,
            [
                "FAIL checker  it accepts an empty file on every case",
                "FAIL inputs   no validator rejects an empty file",
            ],
        ),
        (
            CUSTOM | {"output_validators/c.py": SAME + "exit(43 - (list(map(int, got)) == [1, 2]))"},
            1,
            ["FAIL checker  on secret/1, given an answer with its first token garbled"],
        ),
        (
            {"data/secret/1.in": "1 20\n", "answer_validators/a.ctd": "INT(0, 0)", "submissions/wrong/w.py": ""},
            1,
            [
                "FAIL inputs   v.ctd rejects secret/1",
                "outside of",
                "FAIL .ans     a.ctd rejects",
                "FAIL package  skipped wrong/w.py",
            ],
        ),
        (
            {
                "problem.yaml": CURRENT,
                "submissions/accepted/echo.py": taking(0.11),
                "submissions/time_limit_exceeded/t.py": taking(0.22),
            },
            1,
            ["FAIL solution accepted/echo.py has no margin", "t.py has no margin: under a limit of 0.3 s"],
        ),
        (
            CUSTOM
            | {
                "output_validators/c.py": SAME + "exit(43 - (got[:2] == wanted))",
                "input_validators/v.ctd": None,
                "input_validators/v.py": "int(input().split()[1]); exit(42)",
                "problem_statement/problem.tex": None,
                "submissions/time_limit_exceeded/t.py": taking(0.25),
            },
            0,
            ["it accepts a padded answer", "no validator rejects two spaces", "no statement", "with 4 warnings"],
        ),
        (
            {"input_validators/v.viva": "<n>", "submissions/accepted/a.cob": ""},
            0,
            ["skip inputs   v.viva", "skip solution accepted/a.cob", "verified in part"],
        ),
        ({"input_validators/v.ctd": "INT(1,"}, 2, ["v.ctd cannot be read"]),
    ],
    ids=["lax", "fragile", "invalid", "margins", "warnings", "skipped", "broken"],
)
def test_planted_faults(judge, files, status, lines):
    done = verify(judge, files)
    assert done.returncode == status and all(line in done.text for line in lines), done.text


def test_a_too_slow_submission_stops_at_its_first_tle_and_a_link_may_not_lead_out(judge):
    log = judge.write({"log": "", "p/data/secret/1.in": ""}).folder / "log"
    (judge.folder / "p/notes.txt").symlink_to("../log")
    files = {f"data/secret/{number}.{end}": f"1 {number}\n" for number in range(2, 6) for end in ("in", "ans")}
    files["submissions/time_limit_exceeded/t.py"] = f"print(file=open({str(log)!r}, 'a'), flush=True)\nwhile 1: pass"
    judge.write({f"p/{name}": text for name, text in (SOUND | files).items()})
    done = judge("verify", "p", "-j1")
    assert "t.py gets TLE on secret/1\n" in done.stdout and log.read_text() == "\n"
    assert done.returncode == 1 and "notes.txt is a link that leads out" in done.stdout
