import ast
import http.client
import json
import signal
import tomllib
from contextlib import contextmanager

import pytest

from judge.model import Site
from judge.sites.importing import folder_name
from judge.sites.known import identify, submit_page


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

    process.post = post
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
        for body in (b"{", b"[]", b"[" * 10**5, message(tests=[1]), message(name=None), message(timeLimit="1s")):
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
        ("file:///etc/passwd", ("Other", ""), ""),
    ],
)
def test_addresses(url, site, page):
    assert identify(url, "Other - Round 1", "A. Title") == site
    assert submit_page(Site(*site, url, 0)) == page
