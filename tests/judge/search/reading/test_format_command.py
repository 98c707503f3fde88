"""judge format, as a user runs it."""

import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

STATEMENT = """\
Input
The first line has an integer n (2 <= n <= 500).
The next line has n integers x_1, ..., x_n (0 <= x_i <= 10^6). You may assume that an answer exists.
Output
Print the mean, with an error of at most 10^{-4}.
"""
FORMAT = """\
# guessed: read from the statement; check it, then delete this line
n    | 2 <= n <= 500
x[n] | 0 <= x <= 1e6
# not understood: You may assume that an answer exists.
"""


@pytest.fixture
def judge(judge):
    return judge.write({"sol.py": "", "test/1.in": "3\n4 1 4\n", "test/1.out": "3\n", "problem.md": STATEMENT})


def test_a_pasted_statement_is_saved_once_and_then_checks_and_makes_inputs(judge):
    done = judge("format", "sol.py", "--statement", "-", "--save", stdin=STATEMENT)
    (saved,) = judge.folder.rglob("input.format")
    assert done.stdout == FORMAT == saved.read_text()
    assert "--tolerance 1e-4" in done.stderr

    saved.write_text(edited := FORMAT.replace("1e6", "9"))
    assert "never overwritten" in judge.refusal("format", "sol.py", "--statement", "problem.md", "--save")
    assert saved.read_text() == edited

    judge.write({"made.txt": judge("format", "sol.py", "--make", 1, "--size", 40).stdout, "bad.in": "2\n3 10\n"})
    assert judge.read("made.txt").startswith("40\n")
    done = judge("format", "sol.py", "--check", "made.txt", "bad.in")
    assert done.returncode == 1
    assert judge("format", "sol.py").returncode == 0, "an input with no answer is no evidence against the format"
    assert done.stdout.startswith('made.txt: valid\nbad.in: line 2: x = 10 breaks "x <= 9"')


def test_a_saved_format_is_one_problems_alone_and_is_found_again(judge):
    judge.write({"a.py": "", "b.py": "", "test/a1.in": "2\n3 4\n", "test/b1.in": "x\n", "test/b1.out": "1\n"})
    judge.write({"test/a1.out": "1\n"})
    saved = judge("format", "a.py", "--statement", "problem.md", "--save")
    assert judge.read("test/a/input.format") == saved.stdout == judge("format", "a.py").stdout
    assert "letters" in judge("format", "b.py").stdout
    assert "not the format of the test" in judge.refusal("format", "b.py", "--format", "test/a/input.format")


@pytest.mark.parametrize("place", ["input.format", "test/input.format"])
def test_a_format_is_found_around_a_solution_that_has_its_own_rules(judge, place):
    judge.write({place: "k\nb[k]\n", "test/sol/problem.toml": "format = 1\n"})
    assert judge("format", "sol.py").stdout == "k\nb[k]\n"


def test_the_format_of_zipped_tests_is_saved_outside_the_zip(judge):
    shutil.make_archive(judge.folder / "t", "zip", judge.folder / "test")
    assert judge("format", "sol.py", "--tests", "t.zip", "--save").stdout == judge.read("test/sol/input.format")
    assert "cannot write into a zip" in judge.refusal("format", "--tests", "t.zip", "--save")


def test_the_tests_alone_give_a_guess(judge):
    assert "a[n] | 1 <= a <= 10  # guessed" in judge("format", "--tests", "test").stdout


def test_a_package_is_read_by_its_own_statement(judge):
    files = {"problem.yaml": "name: Mean\n", "data/sample/1.in": "2\n1 3\n", "data/sample/1.ans": "2\n"}
    files |= {"data/secret/1.in": "2\n5 7\n", "data/secret/1.ans": "6\n", "problem_statement/problem.en.md": STATEMENT}
    judge.write({f"mean/{name}": text for name, text in files.items()})
    assert judge("format", "mean").stdout == FORMAT


def test_a_page_is_fetched_or_the_failure_is_named(judge):
    class Pages(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path == "/task" else 403)
            self.end_headers()
            self.wfile.write("".join(f"<p>{line}</p>" for line in STATEMENT.splitlines()).encode())

    with HTTPServer(("127.0.0.1", 0), Pages) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}"
        assert judge("format", "sol.py", "--statement", f"{address}/task").stdout == FORMAT
        assert "HTTP 403" in judge.refusal("format", "sol.py", "--statement", f"{address}/closed")
        server.shutdown()


@pytest.mark.parametrize(
    ("files", "flags", "cause"),
    [
        ({"a.pdf": b"%PDF-1.4"}, ["--statement", "a.pdf"], "no plain text"),
        ({"test/1.in": "a b c\nd\n1 e f g h\nk l\n2 m n\no p q r s t\n"}, [], "layout of the input was not understood"),
    ],
)
def test_refusals_name_their_cause(judge, files, flags, cause):
    assert cause in judge.write(files).refusal("format", "sol.py", *flags)
