import os
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
PORTABLE = {"JUDGE_PORTABLE": "1"}
MIB = 1 << 20


def alive(pid):
    return subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout[:1] not in "Z"


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("env", [{}, PORTABLE], ids=["linux", "portable"])
@pytest.mark.parametrize(
    ("source", "seconds", "verdict", "said"),
    [
        ("print(3)", 5, "AC", ""),
        ("while True: pass", 0.3, "TLE", "CPU time"),
        ("import time; time.sleep(600)", 0.5, "TLE", "idle"),
        ("import os; os.kill(os.getpid(), __import__('signal').SIGSTOP)", 0.5, "TLE", "idle"),
        ("while True: print('x' * 9999)", 5, "OLE", "64 MiB"),
        ("import sys; sys.stderr.write('e' * 20_000_000); print(3)", 5, "AC", ""),
        ("print(3); raise SystemExit(4)", 5, "RE", "exit status 4"),
        ("print(3); 1 / 0", 5, "RE", "ZeroDivisionError"),
        ("import os; print(3, flush=True); os.abort()", 5, "RE", "SIGABRT"),
        ("b'x' * (300 << 20); print(3)", 20, "MLE", "256 MiB"),
        ("b'x' * (200 << 20); print(3)", 20, "AC", ""),
        ("b'x' * (1 << 50)", 5, "MLE", "out of memory"),
        ("import mmap; room = mmap.mmap(-1, 1 << 30); print(3)", 5, "AC", ""),
        ("print(3", 5, "CE", "SyntaxError"),
    ],
)
def test_verdict(judge, source, seconds, verdict, said, env):
    done = judge.one(source, "-t", seconds, "-m", 256, env=env)
    assert (done.verdict, said in done.message) == (verdict, True), done.text
    assert ("without Linux's features" in done.stderr) == (bool(env) or sys.platform != "linux")
    assert (done.result["case"] is None) == (verdict == "CE")


@linux
def test_a_slow_endless_printer_is_ole(judge):
    source = "import os\nwhile True:\n    os.write(1, b'x' * 2000); sum(range(2000))"
    assert judge.one(source, "-t", 0.4).verdict == "OLE"


CHILDREN = """
    import os, time
    {before}
    for _ in range(3):
        if not os.fork():
            {inside}
            os._exit(0)
    for _ in range(3):
        os.wait()
    print(3)
"""


@linux
@pytest.mark.parametrize(
    ("before", "inside", "seconds", "verdict"),
    [
        ("", "kept = b'x' * (100 << 20); time.sleep(8)", 20, "MLE"),
        ("shared = b'x' * (150 << 20)", "time.sleep(0.5)", 20, "AC"),
        ("", "[0 for _ in iter(lambda: time.process_time() < 0.3, False)]", 0.6, "TLE"),
    ],
    ids=["memory adds up", "shared pages count once", "time adds up"],
)
def test_children_count(judge, before, inside, seconds, verdict):
    assert judge.one(CHILDREN.format(before=before, inside=inside), "-m", 256, "-t", seconds).verdict == verdict


@linux
def test_spawning_from_a_large_process_is_not_mle(judge):
    source = "import subprocess\nkept = b'x' * (160 << 20)\nfor _ in range(400): subprocess.run('true')\nprint(3)"
    assert judge.one(source, "-m", 256, "-t", 30).verdict == "AC"


def test_a_large_judge_does_not_inflate_the_peak(judge):
    judge.write({"1.in": "3\n", "1.out": "3\n"})
    code = "from judge.cli import main; kept = b'x' * (500 << 20); main(['run', '-c', 'cat'])"
    shown = subprocess.check_output([sys.executable, "-c", code], cwd=judge.folder, env=judge.environment, text=True)
    assert int(shown.split()[-4]) < 20


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="later versions cap C recursion themselves")
def test_deep_recursion_through_lru_cache(judge):
    source = """
        import functools, sys
        sys.setrecursionlimit(10**6)
        depth = functools.lru_cache(None)(lambda n: n and depth(n - 1) + 1)
        print(depth(100_000))
    """
    assert judge.one(source, "-t", 20, answer="100000\n").verdict == "AC"


def test_an_unread_large_input_is_no_trouble(judge):
    assert judge.one("print(3)", given=b"1\n" * (10 * MIB)).verdict == "AC"


def test_each_case_gets_an_empty_folder_and_a_short_environment(judge):
    source = """
        import os
        print(os.listdir(), [name for name in ("SECRET", "PYTHONUNBUFFERED", "TERM") if name in os.environ])
        os.makedirs("left/behind"); os.chmod("left", 0)
    """
    judge.write({"sol.py": source} | {f"{n}.{kind}": "[] []" for n in range(3) for kind in ("in", "out")})
    assert judge.results("sol.py", "-j", 1, env={"SECRET": "1", "PYTHONUNBUFFERED": "1"}).verdicts == ["AC"] * 3


def test_a_command_runs_in_the_callers_folder_without_a_shell(judge):
    judge.write({"my data": "a;b $HOME", "t/1.in": "", "t/1.out": "a;b $HOME"})
    assert judge.results("-c", "cat 'my data'", "--tests", "t").verdicts == ["AC"]
    assert judge.results("-c", "echo a;b $HOME", "--tests", "t").verdicts == ["AC"]


def test_a_program_that_cannot_start_is_the_judges_fault(judge):
    judge.write({"sol": "#!/no/such/interpreter\n", "1.in": "", "1.out": ""})
    (judge.folder / "sol").chmod(0o755)
    done = judge.results("sol")
    assert (done.returncode, done.verdicts) == (2, ["JE"])
    assert "its interpreter is missing, or its #! line ends in CRLF" in done.stdout


def test_a_borderline_tle_is_rerun_alone(judge):
    """Slow only the first time, as if a neighbour had been in the way."""
    source = f"""
        import os, time
        marker = {str(judge.folder / "ran")!r}
        while not os.path.exists(marker) and time.process_time() < 1.2: pass
        open(marker, "a").write("x")
        print(3)
    """
    assert judge.one(source, "-t", 1, "-j", 2).verdict == "AC"
    assert judge.read("ran") == "xx"
    (judge.folder / "ran").unlink()
    assert judge.one(source, "-t", 1, "-j", 1).verdict == "TLE"
    (judge.folder / "ran").unlink()
    assert judge.one(source, "-t", 1, "-j", 1, "--time-factor", 3).verdict == "AC"


STUBBORN = """
    import os, signal, time
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    child = os.fork()
    if not child:
        {detach}
        time.sleep(600)
    open({record!r} + "~", "w").write(f"{{os.getpid()}} {{child}}")
    os.rename({record!r} + "~", {record!r})
    {then}
"""


def stubborn(judge, then, detach="os.setsid()"):
    return STUBBORN.format(record=str(judge.folder / "pids"), then=then, detach=detach)


@pytest.mark.parametrize(("env", "detach"), [pytest.param({}, "os.setsid()", marks=linux), (PORTABLE, "pass")])
@pytest.mark.parametrize(("then", "verdict"), [("print(3)", "AC"), ("while True: pass", "TLE")])
def test_nothing_outlives_a_run(judge, then, verdict, env, detach):
    assert judge.one(stubborn(judge, then, detach), "-t", 0.5, env=env).verdict == verdict
    wait_until(lambda: not any(map(alive, judge.read("pids").split())))


@linux
@pytest.mark.parametrize("blow", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_nothing_outlives_the_judge(judge, blow):
    judge.write({"sol.py": stubborn(judge, "time.sleep(600)"), "1.in": "", "1.out": ""})
    process = judge.start("run", "sol.py", "-t", 600, process_group=0)
    wait_until((judge.folder / "pids").exists)
    pids = judge.read("pids").split()
    assert all(map(alive, pids))
    os.killpg(process.pid, blow)
    _, stderr = process.communicate()
    assert not any(map(alive, pids)) and not list(judge.temporary.iterdir())
    assert stderr == ("judge: interrupted\n" if blow == signal.SIGINT else "")


@linux
def test_a_program_and_its_children_die_with_their_supervisor(judge):
    """As after `pkill -9 -f judge`, which leaves nobody to clean up."""
    judge.write({"sol.py": stubborn(judge, "time.sleep(600)", detach="pass"), "1.in": "", "1.out": ""})
    process = judge.start("run", "sol.py", "-t", 600)
    wait_until((judge.folder / "pids").exists)
    pids = judge.read("pids").split()
    os.kill(int(subprocess.check_output(["ps", "-o", "ppid=", "-p", pids[0]])), signal.SIGKILL)
    assert "supervises programs was killed" in process.communicate()[1] and process.returncode == 2
    wait_until(lambda: not any(map(alive, pids)))


@linux
@pytest.mark.parametrize("piece", [b"12345\n", b"123456", b"     \n"], ids=["lines", "one token", "blank"])
def test_the_judges_memory_stays_small_on_60_mib(judge, piece):
    body = piece * (10 * MIB)
    judge.write({"1.in": body + b"7\n", "1.out": body + b"8\n"})
    code = "from judge.cli import main; main(['run', '-c', 'cat', '-t', '20']); print(open('/proc/self/status').read())"
    shown = subprocess.check_output([sys.executable, "-c", code], cwd=judge.folder, env=judge.environment, text=True)
    assert shown.startswith("WA")
    assert int(shown.partition("VmHWM:")[2].split()[0]) < 60 * 1024


def test_run_needs_only_the_standard_library(problem):
    command = [sys.executable, "-S", "-m", "judge", "run"]
    assert subprocess.run(command, cwd=problem.folder, env=problem.environment).returncode == 0


def test_an_old_python_gets_a_clear_message():
    main = Path(__file__).parents[3] / "judge" / "__main__.py"
    code = f"import sys; sys.version_info = (3, 9, 0); exec(open({str(main)!r}).read())"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 2 and "needs Python 3.11 or later" in done.stderr


def test_running_out_of_memory_is_mle_even_when_it_took_too_long(judge):
    source = "import time\nwhile time.process_time() < 0.55: pass\nraise MemoryError"
    assert judge.one(source, "-t", 0.5).verdict == "MLE"


def test_a_thread_that_dies_is_a_crash(judge):
    done = judge.one("import threading; print(3); threading.Thread(target=lambda: [][0]).start()")
    assert done.verdict == "RE" and done.message.startswith("a thread crashed: IndexError")


def test_it_runs_where_posix_spawn_cannot_start_a_session(judge):
    like_conda = """
        import os
        spawn = os.posix_spawn
        os.posix_spawn = lambda *words, **options: 1 / 0 if "setsid" in options else spawn(*words, **options)
    """
    env = {"PYTHONPATH": f"{judge.environment['PYTHONPATH']}:{judge.folder / 'site'}"}
    source = f"""
        import os, signal
        assert os.getsid(0) != {os.getsid(0)} and not signal.pthread_sigmask(signal.SIG_BLOCK, [])
        print(3)
    """
    assert judge.write({"site/sitecustomize.py": like_conda}).one(source, env=env).verdict == "AC"


def test_a_cap_on_the_stack_is_named(judge):
    judge.write({"sol.py": "import os; os.kill(os.getpid(), 11)", "1.in": "", "1.out": "3"})
    capped = judge.start(
        "run", "sol.py", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 64 << 20))
    )
    assert "caps the stack at 64 MiB" in capped.communicate()[0]
