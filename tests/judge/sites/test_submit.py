import json
import re
import shutil
import signal
import socket
import time
from pathlib import Path

import pytest
from stand_ins import TOKEN, Cses, Domjudge, Kattis, StandIn, ask_as_extension, free_port
from test_import import listening

from judge.model.problem import Site
from judge.sites import cph_submit
from judge.sites.clients import web

SOURCE = "print(3)\n"


def problem_on(judge, site, url="", extra=""):
    manifest = f"[judge]\nsite = '{site}'\nid = '1097'\nurl = '{url}'\n{extra}"
    judge.write(
        {"solutions/p.py": SOURCE, "testdata/p/problem.toml": manifest, "testdata/p/1.in": "", "testdata/p/1.out": "3"}
    )
    judge.environment["HOME"] = str(judge.folder / "home")
    return judge


@pytest.fixture(params=[Kattis, Cses, Domjudge])
def site(request, judge):
    with request.param() as server, StandIn() as bystander:
        files, environment = server.credentials()
        problem_on(judge, server.site, f"{bystander.url}/problemset/task/1097")
        judge.write({f"home/{name}": content for name, content in files.items()}).environment.update(environment)
        server.bystander = bystander

        def submit(*flags, stdin=""):
            done = judge("submit", "p", *flags, stdin=stdin)
            assert TOKEN not in done.text
            return done

        server.run = submit
        yield server
        assert not bystander.requests, "only the host that the user configured may be contacted"


@pytest.mark.parametrize(("accepts", "status"), [(True, 0), (False, 1)])
def test_it_asks_sends_once_and_exits_by_the_verdict(site, accepts, status):
    site.accepts = accepts
    done = site.run(stdin="y\n")
    assert done.returncode == status, done.text
    assert site.submissions == [("1097", "p.py", SOURCE.encode())] and site.polls == 2
    assert done.stdout.index(f"{site.site} at 127.0.0.1:{site.server_port}") < done.stdout.index("Send it?")


@pytest.mark.parametrize("reply", ["", "n\n", "\n"])
def test_nothing_is_sent_without_a_yes(site, reply):
    assert site.run(stdin=reply).returncode == 1 and not site.requests


def test_a_local_failure_stops_it_unless_forced(site, judge):
    judge.write({"solutions/p.py": "import os, sys; print(os.environ, file=sys.stderr)"})
    assert site.run("--yes").returncode == 1 and not site.requests
    assert site.run("--yes", "--force").returncode == 0 and len(site.submissions) == 1


def test_bad_credentials(site):
    site.token = "another"
    done = site.run("--yes")
    assert done.returncode == 2 and "refused the credentials" in done.stderr and not site.submissions


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ((429, "", ("Retry-After", "30")), "rate limit; try again in 30 s"),
        ((500, {"message": f"oops {TOKEN} \x1b[2J"}), "server error"),
        ((200, f"<html>maintenance {TOKEN}</html>"), "not sent again"),
        ((200, {"id": None}), "not sent again"),
        ((None, ""), "not sent again"),
        ((307, ""), "redirect"),
    ],
)
def test_a_failed_post_is_explained_and_never_repeated(site, reply, said):
    site.faults[site.submit] = [(*reply, ("Location", site.bystander.url))]
    done = site.run("--yes")
    assert done.returncode == 2 and said in done.stderr and "\x1b" not in done.text
    assert site.requests.count(site.submit) == 1


def test_polling_outlasts_a_passing_fault_but_not_a_strange_reply(site):
    site.faults[site.poll] = [(503, "")]
    assert site.run("--yes").returncode == 0
    site.faults[site.poll] = [(200, {"surprise": 1})]
    done = site.run("--yes")
    assert done.returncode == 2 and "unexpected shape" in done.stderr and "Submission 77 did arrive" in done.stderr


def test_a_silent_server_times_out(monkeypatch):
    monkeypatch.setattr(web, "TIMEOUT_SECONDS", 0.1)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with socket.create_server(("127.0.0.1", 0)) as server, pytest.raises(web.SiteError, match="did not answer"):
        web.Web("Site", "", []).request("GET", f"http://127.0.0.1:{server.getsockname()[1]}")


def test_a_first_cses_login_is_approved_and_stored_privately(judge):
    with Cses() as server:
        server.faults["GET /login"] = [(401, {"code": "pending_api_key", "message": "Pending"})]
        done = problem_on(judge, "CSES")("submit", "p", "--yes", env={"CSES_API_URL": server.url})
    store = judge.folder / "home/.config/cses-cli/filestorage.json"
    assert done.returncode == 0 and TOKEN not in done.text and "approve the login" in done.stdout
    assert json.loads(store.read_text())["token"] == TOKEN and store.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(("name", "said"), [("Kattis", "~/.kattisrc"), ("DOMjudge", "SUBMITBASEURL")])
def test_missing_or_broken_credentials_are_explained(judge, name, said):
    assert said in problem_on(judge, name).refusal("submit", "p")
    message = judge.write({"home/.kattisrc": f"token: {TOKEN}"}).refusal("submit", "p")
    assert said in message and TOKEN not in message


def test_the_source_limit_and_a_missing_judge(judge):
    assert "takes 5" in problem_on(judge, "Aizu", extra="source_limit = 5").refusal("submit", "p", "--force")
    assert "has no online judge" in judge.write({"testdata/p/problem.toml": ""}).refusal("submit", "p")


@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
def test_hdu_gets_the_twin(judge):
    assert "HDU does not take Python" in problem_on(judge, "HDU").refusal("submit", "p")
    done = judge.write({"solutions/p.cpp": '#include <cstdio>\nint main() { puts("3"); }'})("submit", "p", stdin="n\n")
    assert "so its twin p.cpp goes instead" in done.stderr
    assert str(judge.folder / "solutions/p.cpp") in done.stdout and "submit.php?pid=1097" in done.stdout


@pytest.mark.parametrize(
    ("name", "url", "page"),
    [
        ("Aizu", "https://example.com/p?a=$(b)", "https://example.com/p?a=$(b)"),
        ("Codeforces", "https://codeforces.com/gym/1/problem/A", "https://codeforces.com/gym/1/submit/A"),
    ],
)
def test_a_desktop_with_no_extension_gets_the_clipboard_and_the_page(judge, name, url, page):
    problem_on(judge, name, url)
    tools = {
        "bin/pbcopy": '#!/bin/sh\ncat > "$HOME.copied"',
        "bin/browser": '#!/bin/sh\nprintf %s "$1" > "$HOME.opened"',
    }
    for name in judge.write(tools) and tools:
        (judge.folder / name).chmod(0o755)
    desktop = {"DISPLAY": ":none", "BROWSER": "browser", "PATH": f"{judge.folder / 'bin'}:{judge.environment['PATH']}"}
    assert judge("submit", "p", "--yes", "--port", free_port(), env=desktop).returncode == 0
    assert (judge.read("home.copied"), judge.read("home.opened")) == (SOURCE, page)


def test_an_untouched_stub_gives_way_to_a_written_solution(judge):
    stub = (Path(__file__).parents[3] / "judge/templates/imported.py.tmpl").read_text()
    problem_on(judge, "Aizu", "https://example.com/p").write({"solutions/p.py": stub, "solutions/p.py3": "print(3)"})
    assert "solutions/p.py3" in judge("submit", "p", "--yes").stdout


@pytest.mark.parametrize(
    ("file", "language", "sent", "entry"),
    [("b_café.py", "python3", "b_caf_.py", "b_caf_.py"), ("a-1.kt", "kotlin", "a-1.kt", "A_1Kt")],
)
def test_domjudge_gets_a_name_and_an_entry_point_that_it_takes(judge, file, language, sent, entry):
    with Domjudge() as server:
        server.language_and_entry, server.end_time = (language, entry), "2025-12-31T23:00:00.000+00:00"
        files, environment = server.credentials()
        problem_on(judge, "DOMjudge").write({"home/.netrc": files[".netrc"], f"testdata/p/{file}": "?"})
        done = judge("submit", f"testdata/p/{file}", "--yes", "--force", env=environment)
    assert server.submissions[0][1] == sent
    assert done.returncode == 2 and "the contest is over" in done.stdout


@pytest.fixture
def kattis(judge):
    with Kattis() as server:
        problem_on(judge, "Kattis").write({"home/.kattisrc": server.credentials()[0][".kattisrc"]})
        yield server


def test_kattis_gives_a_score_and_takes_what_passes_with_a_flag(judge, kattis):
    kattis.status_cell = "<div><span>Accepted</span>&nbsp;<span>(30.5)</span></div>"
    judge.write({"solutions/p.py": "print(3.001)"})
    assert "Kattis: Accepted with a score of 30.5\n" in judge("submit", "p", "-y", "--tolerance", 0.01).stdout


@pytest.mark.skipif(not shutil.which("javac"), reason="javac is not installed")
def test_kattis_starts_the_class_that_was_judged(judge, kattis):
    kattis.language_and_class = ("Java", "Solver")
    (judge.folder / "solutions/p.py").unlink()
    source = "class Pair {} class Solver { public static void main(String[] a) { System.out.println(3); } }"
    done = judge.write({"solutions/p.java": source})("submit", "p", "--yes")
    assert done.stdout.endswith("Kattis: Accepted\n") and kattis.submissions[0][1] == "Solver.java"


def test_it_asks_which_solution_is_meant(judge, kattis):
    judge.write({"solutions/p.py3": "print(1 + 2)"})
    assert "p.py, solutions/p.py3; name one" in judge.refusal("submit", "p", "--yes")
    assert judge("submit", "p", stdin="2\ny\n").returncode == 0
    assert kattis.submissions == [("1097", "p.py3", b"print(1 + 2)")]


def test_the_bundle_is_what_is_measured_judged_and_sent(judge, kattis):
    judge.config.write_text("library = ['my work/lib']")
    judge.write({"solutions/p.py": "import three", "lib/three.py": "print(3)"})
    assert judge("submit", "p", "--yes").returncode == 0
    assert kattis.submissions[0][2].decode() == judge("bundle", "p").stdout and b"print(3)" in kattis.submissions[0][2]
    problem_on(judge, "Kattis", extra="source_limit = 100").write({"solutions/p.py": "import three"})
    assert "takes 100" in judge.refusal("submit", "p")


def test_a_file_that_would_stay_behind_fails_it_here(judge, kattis):
    judge.write({"solutions/p.py": "print(open(__file__ + '.txt').read())", "solutions/p.py.txt": "3"})
    done = judge("submit", "p", "--yes")
    assert done.returncode == 1 and "p.py.txt" in done.stdout and not kattis.requests
    assert " run solutions/p.py --case 1" in done.stdout


@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
def test_the_file_to_upload_holds_the_headers_and_a_missing_one_is_named(judge):
    source = '#include <three.h>\n#include "stdio.h"\nint main() { puts(THREE); }'
    header = '#define THREE /* a comment\nthat takes it past the limit */ "3"'
    problem_on(judge, "Aizu", extra="source_limit = 80").write({"solutions/p.c": source, "lib/three.h": header})
    shown = judge("submit", "solutions/p.c", env={"CPATH": "lib"}).stdout
    assert Path(re.search(r"file: (.*) \(", shown)[1]).read_text().startswith('#define THREE   "3"')
    assert "three.h" in judge.refusal("bundle", "solutions/p.c")


CODEFORCES = "https://codeforces.com/contest/10/problem/B?locale=en"


def fetched(process, port):
    """Polls as the extension does, each time after what a web page can try."""
    while process.poll() is None:
        for page in ({"cph-submit": ""}, {"Origin": "https://example.com"}, {"Host": f"example.com:{port}"}):
            assert not ask_as_extension(port, **page)
        assert not ask_as_extension(port, "OPTIONS")
        if reply := ask_as_extension(port):
            return reply
        time.sleep(0.05)


@pytest.mark.parametrize(("flags", "compiler"), [([], 31), (["--language", "pypy"], 70)])
def test_codeforces_gets_it_through_the_extension(judge, flags, compiler):
    port = free_port()
    with problem_on(judge, "Codeforces", CODEFORCES).start("submit", "p", "--yes", "--port", port, *flags) as process:
        reply = fetched(process, port)
        assert "cph-submit has taken it" in process.stdout.read() and process.wait() == 0
    assert reply == {
        "empty": False,
        "url": CODEFORCES,
        "problemName": "1097",
        "sourceCode": SOURCE,
        "languageId": compiler,
    }


def test_an_import_on_the_same_port_serves_it_after_the_yes_and_once(judge):
    with listening(problem_on(judge, "Codeforces", CODEFORCES)) as listener:
        with judge.start("submit", "p", "--port", listener.port) as process:
            while not process.stdout.readline().startswith("as:"):
                assert process.poll() is None
            assert not ask_as_extension(listener.port)
            print("y", file=process.stdin, flush=True)
            assert fetched(process, listener.port)["sourceCode"] == SOURCE
            assert not ask_as_extension(listener.port) and process.wait() == 0
        listener.send_signal(signal.SIGINT)


def test_an_offer_that_is_withdrawn_or_left_behind_is_never_served(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(cph_submit, "PATIENCE", 0.1)
    site = Site("Codeforces", "10B", CODEFORCES)
    assert not cph_submit.offer(1, site, SOURCE, 31) and not list(cph_submit.outbox().iterdir())
    with monkeypatch.context() as killed:
        killed.setattr(cph_submit, "_claim", lambda path: True)
        cph_submit.offer(1, site, SOURCE, 31)
    time.sleep(0.02)
    assert list(cph_submit.outbox().iterdir()) and json.loads(cph_submit.take(1)) == {"empty": True}


def test_codeforces_is_sent_no_library_that_it_lacks_and_no_other_host_is_offered_anything(judge):
    problem_on(judge, "Codeforces", CODEFORCES).write({"solutions/p.py": "import numpy"})
    assert "Codeforces has no numpy" in judge.refusal("submit", "p", "--yes", "--port", free_port())
    problem_on(judge, "Codeforces", CODEFORCES.replace(".com", ".com.example"))
    assert "cph-submit" not in judge("submit", "p", "--yes", "--port", free_port()).text
