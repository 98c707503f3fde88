"""A forked script must behave as one that was started afresh."""

import shutil
import sys
import textwrap

import pytest

from judge.model import MIB
from judge.model.rules import Limits
from judge.process.pool import Pool
from judge.process.supervisor import linux
from judge.process.warm import warmed
from judge.process.worker import Confinement, Program

pytestmark = pytest.mark.skipif(not linux.available(), reason="scripts are forked on Linux only")

IS_FORKED = "import sys; print(sys._getframe().f_back is not None)"
SCRIPTS = {
    "names": "import sys; print(__name__, __file__, sys.argv, sys.path, sys.modules['__main__'].__dict__ is globals())",
    "streams": "import sys; print(input(), sys.stdin.buffer.seekable(), sys.stdout.line_buffering, 'é')",
    "descriptors": "import os; print(sorted(os.listdir('/proc/self/fd')), open(0).read())",
    "unclosed file": "out = open(1, 'w')\ndef main(): out.write('late')\nmain()",
    "exit hook": "import atexit, io, os, sys; sys.stdout = io.StringIO(); print(1)\n"
    "atexit.register(lambda: os.write(1, sys.stdout.getvalue().encode()))",
    "thread": "import threading, time; threading.Thread(target=lambda: (time.sleep(0.05), print('done'))).start()",
    "dead thread": "import threading; threading.Thread(target=lambda: 1 / 0).start()",
    "status": "print(1); exit(3)",
    "message": "exit('no')",
    "exception": "print(1); 1 / 0",
    "signal": "import os; os.kill(os.getpid(), 15)",
    "no flush": "import os; print(1); os._exit(0)",
    "deep": "import functools, sys; sys.setrecursionlimit(10**6)\n"
    "f = functools.cache(lambda n: n and f(n - 1) + 1); print(f(40_000))",
    "state": """
        import builtins, math, os, sys
        print(hasattr(math, 'x'), hasattr(builtins, 'x'), 'X' in os.environ, os.listdir(), sys.getrecursionlimit())
        math.x = builtins.x = os.environ['X'] = '1'; open('left', 'w'); sys.setrecursionlimit(99)
    """,
}


@pytest.fixture
def run(tmp_path):
    pool = Pool(1)
    (tmp_path / "given").write_text("1 2\n")

    def run(source, warm=True, limits=Limits(20), python=sys.executable):  # noqa: B008
        (tmp_path / "script.py").write_text(textwrap.dedent(source))
        program = Program((python, "-B", str(tmp_path / "script.py")))

        def task(worker):
            facts = worker.run(warmed(program) if warm else program, limits, tmp_path / "given", ["a b"])
            return facts, worker.output.read_text()

        return pool.call(task)

    yield run
    pool.close()


@pytest.mark.parametrize("name", SCRIPTS)
def test_every_forked_run_is_like_an_ordinary_one(run, name):
    runs = [run(SCRIPTS[name], warm) for warm in (False, True, True)]
    assert len({(facts.exit_code, output, *facts.stderr.splitlines()[-1:]) for facts, output in runs}) == 1


@pytest.mark.parametrize("python", [sys.executable, shutil.which("pypy3")])
def test_it_is_really_forked(run, python):
    if not python:
        pytest.skip("needs pypy3")
    assert run("import sys; print('_socket' in sys.modules)", python=python)[1] == "True\n"


def test_each_run_has_its_own_random_numbers(run):
    assert len({run("import random; print(random.random())")[1] for _ in range(3)}) == 3


def test_a_neighbour_named_like_a_loaded_module_makes_it_start_afresh(run, tmp_path):
    (tmp_path / "heapq.py").write_text("MINE = 1")
    assert run(f"import heapq; print(heapq.MINE); {IS_FORKED}")[1] == "1\nFalse\n"


@pytest.mark.parametrize(
    ("source", "limit"),
    [("while True: pass", "cpu"), ("import time; x = b'1' * 10**8; time.sleep(60)", "memory")],
)
def test_the_limits_hold(run, source, limit):
    assert run(source, limits=Limits(0.2 if limit == "cpu" else 20, 64 * MIB))[0].stopped_by == limit


def test_a_confined_script_is_never_forked():
    assert warmed(Program((sys.executable, __file__))).warm
    assert not warmed(Program((sys.executable, __file__), confinement=Confinement(()))).warm


def test_a_failure_that_an_ordinary_run_does_not_repeat_is_not_reported(judge):
    files = {"gen.py": "import sys; print(sys.argv[1])", "sol.py": IS_FORKED, "slow.py": "print(input() == '4')"}
    done = judge.write(files)("stress", "sol.py", "--generator", "gen.py", "--reference", "slow.py", "--seed", 1, "-j1")
    assert "not when it was run again" in done.stderr and judge.read("edge/stress-1.in") == "4\n"
