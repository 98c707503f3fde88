import json
import shutil
import socket
from pathlib import Path

import pytest
from stand_ins import TOKEN, Cses, Domjudge, Kattis, StandIn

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
        web.Web("Site", "", ()).request("GET", f"http://127.0.0.1:{server.getsockname()[1]}")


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


def test_a_desktop_gets_the_clipboard_and_the_page(judge):
    problem_on(judge, "Aizu", "https://example.com/p?a=$(b)")
    tools = {
        "bin/pbcopy": '#!/bin/sh\ncat > "$HOME.copied"',
        "bin/browser": '#!/bin/sh\nprintf %s "$1" > "$HOME.opened"',
    }
    for name in judge.write(tools) and tools:
        (judge.folder / name).chmod(0o755)
    desktop = {"DISPLAY": ":none", "BROWSER": "browser", "PATH": f"{judge.folder / 'bin'}:{judge.environment['PATH']}"}
    assert judge("submit", "p", "--yes", env=desktop).returncode == 0
    assert (judge.read("home.copied"), judge.read("home.opened")) == (SOURCE, "https://example.com/p?a=$(b)")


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
