import ast
import http.client
import json
import signal
import tomllib
from contextlib import contextmanager

import pytest

from judge.formats.native import creating
from judge.formats.native.stubs import is_stub
from judge.model.problem import Site
from judge.sites.companion import parse
from judge.sites.import_settings import import_settings
from judge.sites.importing import folder_name, import_problem
from judge.sites.known import identify, submit_page

CF = "https://codeforces.com"
SUM = "print(sum(map(int, input().split())))"


def message(**changes):
    return {
        "name": "A. Two Numbers",
        "group": "CSES - CSES Problem Set",
        "url": "https://cses.fi/problemset/task/1",
        "memoryLimit": 256,
        "timeLimit": 1500,
        "tests": [{"input": "1 2\r\n", "output": "3"}],
        "input": {"type": "stdin"},
        "output": {"type": "stdout"},
        "batch": {"id": "one", "size": 1},
    } | changes


@contextmanager
def listening(judge, *flags):
    process = judge.start("import", "--port", 0, *flags)
    address = process.stdout.readline().split()[2].rstrip(";")
    assert address.startswith("127.0.0.1:")

    def post(body, **headers):
        connection = http.client.HTTPConnection(address, timeout=60)
        headers = {"Content-Type": "application/json", "Origin": "chrome-extension://abc"} | headers
        connection.request("POST", "/", body if isinstance(body, bytes) else json.dumps(body), headers)
        with connection.getresponse() as response:
            return response.status

    process.post, process.port = post, int(address.partition(":")[2])
    try:
        yield process
        process.out, process.err = process.communicate(timeout=60)
    finally:
        process.kill()
    assert process.returncode == 0 and "Traceback" not in process.err


def test_a_contest_becomes_problems_that_can_be_judged(judge):
    batch = {"id": "contest", "size": 3}
    with listening(judge, "--once") as listener:
        listener.post(message(batch=batch))
        listener.post(message(batch=batch, url="https://cses.fi/problemset/task/2", interactive=True))
        listener.post(message(batch=batch, name="黑杰克", memoryLimit=None, input={"type": "file", "fileName": "a.in"}))
    assert sorted(path.name for path in (judge.folder / "testdata").iterdir()) == [
        "a_two_numbers",
        "a_two_numbers_2",
        "黑杰克",
    ]
    assert "uses a.in in place of stdin" in listener.err and "interactive" in listener.err
    manifest = tomllib.loads(judge.read("testdata/a_two_numbers/problem.toml"))
    assert manifest["limits"] == {"time": 1.5, "memory": 256}
    assert manifest["judge"] == {"site": "CSES", "id": "1", "url": "https://cses.fi/problemset/task/1"}
    assert judge.results("黑杰克").verdicts == ["RE"], "a stub must not pass"
    judge.write({"solutions/a_two_numbers.py": "print(sum(map(int, input().split())))"})
    assert judge.results("a_two_numbers").verdicts == ["AC"]


def test_work_is_never_overwritten(judge):
    judge.write({"solutions/a_two_numbers.py": "mine"})
    for sample in ("first", "second"):
        with listening(judge, "--once") as listener:
            listener.post(message(tests=[{"input": sample, "output": ""}]))
    assert "already here" in listener.out
    assert (judge.read("solutions/a_two_numbers.py"), judge.read("testdata/a_two_numbers/sample/1.in")) == (
        "mine",
        "first\n",
    )


def test_a_title_stays_text(judge):
    title = '"""\nprint(1) \\ \x1b[2J @url@ \ud800 😀 x'
    with listening(judge, "--once") as listener:
        listener.post(message(name=title, url='"\n[limits]'))
    (script,) = (judge.folder / "solutions").iterdir()
    assert '""" print(1) \\  [2J @url@' in ast.get_docstring(ast.parse(script.read_bytes()))
    assert "\x1b" not in listener.out
    assert judge.results().verdicts == ["RE"]


def test_what_is_not_from_the_extension_is_refused(judge):
    with listening(judge) as listener:
        assert listener.post(message(), Origin="https://example.com") == 403
        assert listener.post(message(), Origin="null") == 403
        assert listener.post(message(), Host="example.com") == 403
        assert listener.post(message(), **{"Content-Type": "text/plain"}) == 415
        assert listener.post(b"", **{"Content-Length": str(17 << 20)}) == 413
        for body in (
            b"{",
            b"[]",
            b"[" * 10**5,
            message(tests=[1]),
            message(tests=[{}]),
            message(name=None),
            message(timeLimit="1s"),
        ):
            assert listener.post(body) == 400
        listener.send_signal(signal.SIGINT)
    assert not list(judge.folder.iterdir())


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../../etc/passwd", "etc_passwd"),
        ("Ｂ．Bob's  Café!", "b_bobs_café"),
        ("???", "problem"),
        ("Queue", "queue_problem"),
        ("CON", "con_problem"),
        ("题" * 200, "题" * 26),
    ],
)
def test_folder_names(title, name):
    assert folder_name(title) == name


@pytest.mark.parametrize(
    ("url", "site", "page"),
    [
        (
            "https://codeforces.com/problemset/problem/4/A",
            ("Codeforces", "4A"),
            "https://codeforces.com/contest/4/submit/A",
        ),
        (
            "https://atcoder.jp/contests/c/tasks/c_a",
            ("AtCoder", "c_a"),
            "https://atcoder.jp/contests/c/submit?taskScreenName=c_a",
        ),
        (
            "https://acm.hdu.edu.cn/showproblem.php?pid=5602",
            ("HDU", "5602"),
            "https://acm.hdu.edu.cn/submit.php?pid=5602",
        ),
        (f"{CF}/problemset/gymProblem/100/A", ("Codeforces", "100A"), f"{CF}/gym/100/submit/A"),
        (f"{CF}/group/x1/contest/7/problem/B2", ("Codeforces", "7B2"), f"{CF}/group/x1/contest/7/submit/B2"),
        (
            f"{CF}/problemsets/acmsguru/problem/99999/100",
            ("Codeforces", "100"),
            f"{CF}/problemsets/acmsguru/submit/99999/100",
        ),
        (f"{CF}/contest/1/problems", ("Other", ""), f"{CF}/contest/1/problems"),
        (
            "https://acm.hdu.edu.cn/contests/contest_showproblem.php?pid=1001&cid=8",
            ("HDU", "1001"),
            "https://acm.hdu.edu.cn/contests/contest_submit.php?pid=1001&cid=8",
        ),
        (
            "https://acm.hdu.edu.cn/contest/problem?cid=8&pid=1001",
            ("HDU", "1001"),
            "https://acm.hdu.edu.cn/contest/submit?cid=8&pid=1001",
        ),
        ("https://open.kattis.com/challenge/abc", ("Kattis", "abc"), "https://open.kattis.com/challenge/abc"),
        ("file:///etc/passwd", ("Other", ""), ""),
    ],
)
def test_addresses(url, site, page):
    assert identify(url, "Other - Round 1", "A. Title") == site
    assert submit_page(Site(*site, url, 0)) == page


def test_a_contest_gets_a_folder_with_short_names_from_the_users_template(judge):
    judge.config.write_text("[import]\nlayout = 'contest'\ntemplate = 'mine.py'")
    (judge.config.parent / "mine.py").write_text("# mine\n")
    contest = {"group": "Codeforces - Round 9 (Div. 2)", "batch": {"id": "contest", "size": 4}}
    with listening(judge, "--once") as listener:
        for title in ("A. Sum", "B1. Easy", "No label", "A. Sum"):
            listener.post(message(name=title, url=f"{CF}/contest/9/problem/{title[:2].rstrip('.')}", **contest))
    assert "b1: 1 sample; write cf9/b1.py" in listener.out and "a: already here" in listener.out
    judge.folder /= "cf9"
    assert sorted(path.name for path in judge.folder.iterdir()) == ["a.py", "b.py", "b1.py", "test"]
    assert judge.read("b1.py") == "# mine\n"
    judge.write({"a.py": SUM, "a": b"\x7fELF an old binary"})
    for target in ("a.py", "a", "A"):
        done = judge.results(target)
        assert done.verdicts == ["AC"] and "of 1.5 s" in done.stdout and not done.stderr
    assert judge.results().verdicts == ["AC"], "the stubs that nobody has touched are skipped"
    assert f"page: {CF}/contest/9/submit/A" in judge("submit", "a.py").stdout


def test_an_untouched_stub_does_not_fail_a_real_solution_and_a_prefix_names_the_problem(judge):
    with listening(judge, "--once", "--language", "c++") as listener:
        listener.post(message())
    assert "int main()" in judge.read("solutions/a_two_numbers.cpp")
    assert judge.write({"solutions/a_two_numbers.py": SUM}).results("a_t").verdicts == ["AC"]
    assert "a_three, a_two_numbers" in judge.write({"testdata/a_three/problem.toml": ""}).refusal("run", "a_t")


@pytest.mark.parametrize(
    ("flags", "said"),
    [(["--language", "ccp"], "did you mean cpp?"), (["--template", "gone.cpp"], "gone.cpp is missing")],
)
def test_a_bad_setting_is_refused_before_listening(judge, flags, said):
    assert said in judge.refusal("import", *flags)


def test_what_each_site_really_sends(judge):
    domjudge = {"name": "A: Same", "group": "DOMjudge", "url": ""}
    files = {"input": {"type": "file", "fileName": "x.in"}, "output": {"type": "file", "fileName": "x.out"}}
    with listening(judge, "--once") as listener:
        for changes in (
            {"name": "709 - Text", "group": "UVa Online Judge", "url": "https://onlinejudge.org/", "memoryLimit": 32},
            domjudge,
            domjudge,
            domjudge | {"tests": [{"input": "5", "output": "5"}]},
            {"name": "Gates"} | files,
        ):
            listener.post(message(batch={"id": "all", "size": 5}, **changes))
    names = sorted(path.name for path in (judge.folder / "testdata").iterdir())
    assert names == ["709_text", "a_same", "a_same_2", "gates"]
    uva = tomllib.loads(judge.read("testdata/709_text/problem.toml"))
    assert (uva["judge"]["site"], uva["judge"]["id"], uva["limits"]) == ("UVa", "709", {"time": 1.5})
    judge.write({"solutions/gates.py": "print(sum(map(int, open('x.in').read().split())), file=open('x.out', 'w'))"})
    assert judge.results("gates").verdicts == ["AC"]


@pytest.fixture
def imported(judge, monkeypatch):
    """Imports messages with no listener, and gives the path of each one's source."""
    monkeypatch.chdir(judge.folder)
    monkeypatch.setenv("JUDGE_CONFIG", str(judge.config))

    def run(*changes, contest=True, language=None):
        settings = import_settings(contest, language, None)
        tasks = (parse(json.dumps(message(**one)).encode()) for one in changes)
        return [str(import_problem(task, settings).script.relative_to(judge.folder)) for task in tasks]

    return run


def at(url, name="A. Two Numbers", group="Site - Cup", sample="1"):
    return {"url": url, "name": name, "group": group, "tests": [{"input": sample, "output": ""}]}


PAGE, KATTIS, HDU = "https://example.com/cup", "https://open.kattis.com", "https://acm.hdu.edu.cn"


@pytest.mark.parametrize("contest", [True, False])
@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (at(PAGE), at(PAGE, "B. Other"), False),
        (at(PAGE, "C1. Sum"), at(PAGE, "C2. Sum"), False),
        (at(PAGE, "Sum"), at(PAGE, "Product"), False),
        (at(PAGE), at(PAGE + "/2", sample="2"), False),
        (at(f"{HDU}/contest/problem?cid=1&pid=1001", "Sum"), at(f"{HDU}/showproblem.php?pid=1001", "Other"), False),
        (at(PAGE), at(PAGE, sample="corrected"), True),
        (at(PAGE), at(PAGE + "?lang=en"), True),
        (at(f"{CF}/contest/4/problem/A"), at(f"{CF}/problemset/problem/4/A?locale=ru", "A. Два числа", "Раунд"), True),
        (at(f"{CF}/contest/4/problem/A"), at(f"{CF}/contest/4/problems?locale=en"), True),
        (at(f"{KATTIS}/contests/x/problems/sum", "Problem A - Sum"), at(f"{KATTIS}/problems/sum", "Sum"), True),
    ],
)
def test_each_problem_is_imported_once(imported, contest, one, other, same):
    first, second, again = imported(one, other, other, contest=contest)
    assert (first == second) is same and again == second


@pytest.mark.parametrize(
    ("changes", "source"),
    [
        (at(f"{CF}/gym/100/problem/A"), "gym100/a.py"),
        (at("https://atcoder.jp/contests/abc096/tasks/abc096_c", "C - Grid"), "abc096/c.py"),
        (at(f"{HDU}/contest/problem?cid=8&pid=1001", "Sum", "HDOJ"), "hdu8/sum.py"),
        ({"name": "Stick Game"}, "cses_problem_set/stick_game.py"),
        ({"name": "Stick Game", "batch": {"id": "round", "size": 5}}, "cses_problem_set/a.py"),
        (at(f"{CF}/contest/9/problem/A", group="Codeforces - Begun Round"), "begun_round/a.py"),
    ],
)
def test_the_names_in_a_contest(imported, judge, changes, source):
    (judge.folder / "begun_round").mkdir()
    assert imported(changes) == [source]


def test_an_interactive_problems_sample_is_kept_and_is_no_test(imported, judge):
    imported(at(PAGE, sample="8\n<") | {"interactive": True})
    done = judge("run", "cup/a.py")
    assert done.returncode == 2 and not done.stdout and "8\n<" in judge.read("cup/test/a/samples.md")


def test_a_file_that_is_only_a_pattern_leaves_both_streams(imported, judge):
    imported({"input": {"type": "regex", "pattern": "a.*txt"}, "output": {"type": "file", "fileName": "a.txt"}})
    assert judge.write({"cses_problem_set/a.py": SUM}).results("cses_problem_set/a.py").verdicts == ["AC"]


@pytest.mark.parametrize(("language", "seconds"), [("cpp", 0.75), ("java", 1.5)])
def test_hdus_limit_is_that_of_the_language(imported, judge, language, seconds):
    imported(at(f"{HDU}/showproblem.php?pid=1"), language=language)
    assert tomllib.loads(judge.read("cup/test/a/problem.toml"))["limits"]["time"] == seconds


def test_a_killed_import_leaves_nothing_that_looks_like_a_problem(imported, judge, monkeypatch):
    monkeypatch.setattr(creating, "remove_tree", lambda folder: None)
    monkeypatch.setattr(creating, "Uninterrupted", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        imported({})
    assert list(judge.folder.rglob("problem.toml")) and not list(judge.folder.glob("*/test/*/problem.toml"))


def test_each_language_has_its_template_in_which_a_title_stays_text(imported, judge):
    judge.config.write_text("[import]\ntemplate = ['mine.cpp', 'mine.py']")
    (judge.config.parent / "mine.cpp").write_text("/*@title@*/ // @title@\n// @url@ @other@\n")
    (judge.config.parent / "mine.py").write_text("'@title@'\n")
    (cpp,) = imported(at(PAGE, "A. x*y *\\/ **/ /* @url@\n\\"))
    title = "A. x*y / / / @url@ "
    assert judge.read(cpp) == f"/*{title}*/ // {title}\n// {PAGE} @other@\n"
    (python,) = imported(at(PAGE, "B. It's '+1+'"), language="python")
    assert judge.read(python) == "'B. Its +1+'\n"
    assert is_stub(judge.folder / python, judge.folder / "cup/test/b")
    assert not is_stub(judge.write({python: SUM}).folder / python, judge.folder / "cup/test/b")
