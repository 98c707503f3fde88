import json
import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parents[2]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=300)
settings.load_profile("seeded")
# A shell's background job ignores SIGINT, and so would every judge that these tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


class Sandpit:
    """A user's folder, and the judge run in it as that user would run it."""

    def __init__(self, base, cache):
        self.folder, self.temporary, self.config = base / "my work", base / "tmp", base / "config.toml"
        self.folder.mkdir()
        self.temporary.mkdir()
        self.config.write_text("")
        hidden = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "SUBMITBASEURL", "SUBMITCONTEST", "NETRC", "NO_COLOR")
        hidden += ("PYTHONDONTWRITEBYTECODE",)  # or each of a thousand runs would compile the judge anew
        self.environment = {name: value for name, value in os.environ.items() if name not in hidden} | {
            "PYTHONPATH": str(ROOT),
            "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",  # a shim for python3 would slow each test
            "TMPDIR": str(self.temporary),
            "XDG_CACHE_HOME": str(cache),
            "JUDGE_CONFIG": str(self.config),
            "JUDGE_PRECOMPILE": "0",  # a header takes many seconds, in a process that outlives the test
            "CSES_API_URL": "http://127.0.0.1:9",  # never the real one
            "NO_PROXY": "127.0.0.1,localhost",
            "no_proxy": "127.0.0.1,localhost",
        }

    def write(self, files):
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
        return self

    def read(self, name):
        return (self.folder / name).read_text()

    def start(self, *args, env=None, **options):
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        command = [sys.executable, "-m", "judge", *map(str, args)]
        return subprocess.Popen(command, cwd=self.folder, env=self.environment | (env or {}), text=True, **options)

    def __call__(self, *args, env=None, stdin=""):
        process = self.start(*args, env=env)
        stdout, stderr = process.communicate(stdin)
        assert "Traceback" not in stderr, stderr
        assert not list(self.temporary.iterdir()), "scratch files were left behind"
        done = subprocess.CompletedProcess(args, process.returncode, stdout, stderr)
        done.text = stdout + stderr
        return done

    def results(self, *args, env=None):
        """Run, and return the screen with the JSON results attached."""
        report = self.folder.parent / "results.json"
        report.unlink(missing_ok=True)
        done = self("run", *args, "--json", report, env=env)
        assert report.exists(), done.text
        done.results, done.scores = map(json.loads(report.read_text()).get, ("results", "scores"))
        done.verdicts = [result["verdict"] for result in done.results]
        return done

    def one(self, source, *flags, name="sol.py", given="1 2\n", answer="3\n", env=None):
        """One solution on one case."""
        self.write({name: source, "test/1.in": given, "test/1.out": answer})
        done = self.results(name, *flags, env=env)
        (done.result,) = done.results
        done.verdict, done.message = done.result["verdict"], done.result["message"]
        assert done.stdout.startswith(done.verdict), "the screen and the JSON must agree"
        assert done.returncode == {"AC": 0, "JE": 2}.get(done.verdict, 1)
        return done

    def refusal(self, *args, env=None):
        done = self(*args, env=env)
        assert done.returncode == 2, done.text
        return done.stderr


@pytest.fixture(scope="session")
def build_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def judge(tmp_path, build_cache):
    return Sandpit(tmp_path, build_cache)


@pytest.fixture
def problem(judge):
    """A problem set with one problem, `total`, that passes `judge verify`."""
    assert judge("new", "total").returncode == 0
    script = judge.read("solutions/total.py").replace("TODO", "written")
    manifest = """
        [limits]
        time = 1
        [bounds]
        n = [1, 50]
        value = [-10, 10]
        [[generated]]
        name = "largest"
        generator = "random_row"
        seed = 1
        args = { n = 50, low = 9, high = 10 }
    """
    judge.write({"solutions/total.py": script, "testdata/total/problem.toml": manifest})
    assert judge("generate", "--update").returncode == 0
    return judge
