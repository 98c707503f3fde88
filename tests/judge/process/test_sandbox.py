import shutil
import socket
import subprocess

import pytest

from judge.process.supervisor import sandbox

confining = pytest.mark.skipif(bool(sandbox.obstacle()), reason="no sandbox here")

ATTEMPT = """
    import ctypes, fcntl, os, socket
    try:
        {}
        print("done")
    except OSError:
        print("stopped")
"""


@confining
@pytest.mark.parametrize(
    "deed",
    [
        "open({work!r} + '/test/1.out').read()",
        "open({home!r} + '/diary').read()",
        "os.listdir({home!r})",
        "os.listdir('..')",
        "open({work!r} + '/planted', 'w')",
        "os.truncate({home!r} + '/diary', 0)",
        "os.chmod({home!r} + '/diary', 0o666)",
        "os.unlink({home!r} + '/diary')",
        "socket.create_connection(('127.0.0.1', {port}))",
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {port}))",
        "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {service!r})",
        "socket.socketpair(type=socket.SOCK_RAW)[0].sendto(b'x', {service!r})",
        "pair = socket.socketpair(); socket.send_fds(pair[0], [b'x'], [0])",
        "os.setpriority(os.PRIO_PROCESS, {bystander}, 19)",
        "os.sched_setaffinity({bystander}, os.sched_getaffinity(0))",
        "c = ctypes.CDLL(None); os.fstat(min(0, c.inotify_add_watch(c.inotify_init(), {home!r}.encode(), 1)))",
        "fcntl.ioctl(0, 2, bytes(4))",  # FIGETBSZ stands for the ioctls that reach a file system
        "os.fork() or os._exit(0)",
        "os.kill({bystander}, 0)",
    ],
)
def test_what_works_unconfined_is_stopped(judge, deed):
    home = judge.write({"home/diary": "private"}).folder / "home"
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as service,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander,
    ):
        service.bind("")
        places = {
            "service": service.getsockname(),
            "work": str(judge.folder),
            "home": str(home),
            "port": server.getsockname()[1],
            "bystander": bystander.pid,
        }
        source, env = ATTEMPT.format(deed.format(**places)), {"HOME": str(home)}
        assert judge.one(source, "--sandbox", answer="stopped", env=env).verdict == "AC"
        assert judge.read("home/diary") == "private" and not (judge.folder / "planted").exists()
        assert judge.one(source, answer="done", env=env).verdict == "AC"


@confining
def test_scratch_files_and_threads_still_work(judge):
    source = """
        import asyncio, os, threading
        asyncio.run(asyncio.sleep(0))
        os.mkdir("d"); open("d/f", "w").write("3"); os.rename("d/f", "f")
        threading.Thread(target=lambda: open("/dev/stdout", "w").write(open("f").read())).start()
    """
    assert judge.one(source, "--sandbox").verdict == "AC"


@confining
@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("for n in range(20): open(str(n), 'wb').write(bytes(8 << 20))", "OLE"),
        ("for n in range(3000): open(str(n), 'wb')", "OLE"),
        (
            "import tempfile, time\nfiles = [tempfile.TemporaryFile(buffering=0) for _ in range(20)]\n"
            "[file.write(bytes(8 << 20)) for file in files]; time.sleep(5)",
            "OLE",
        ),
        ("import threading, time\nfor _ in range(400): threading.Thread(target=time.sleep, args=[5]).start()", "RE"),
    ],
)
def test_disk_and_threads_are_bounded(judge, source, verdict):
    assert judge.one(source + "\nprint(3)", "--sandbox", "-t", 20).verdict == verdict


@confining
@pytest.mark.skipif(not shutil.which("gcc"), reason="gcc is not installed")
def test_the_compiler_cannot_read_the_answer_either(judge):
    source = '#include <stdio.h>\nint main(void) { printf("%d",\n#include "test/1.out"\n); }'
    assert judge.one(source, name="sol.c").verdict == "AC"
    assert judge.one(source, "--sandbox", name="sol.c").verdict == "CE"


@confining
def test_it_refuses_when_the_answers_lie_inside_the_solution(judge):
    judge.write({"sol/main.py": "print(3)", "sol/test/1.in": "", "sol/test/1.out": "3"})
    assert "cannot hide" in judge.refusal("run", "sol", "--tests", "sol/test", "--sandbox")


def test_it_refuses_rather_than_run_unconfined(judge):
    judge.write({"sol.py": f"open({str(judge.folder / 'ran')!r}, 'w')", "1.in": "", "1.out": ""})
    assert "--sandbox cannot work here" in judge.refusal("run", "sol.py", "--sandbox", env={"JUDGE_PORTABLE": "1"})
    assert not (judge.folder / "ran").exists()


@confining
def test_a_build_script_cannot_change_a_files_mode(judge):
    diary = judge.write({"diary": "private", "test/1.in": "", "test/1.out": "3"}).folder / "diary"
    judge.write({"sol/build": f"#!/bin/sh\nchmod 777 '{diary}'\nprintf '#!/bin/sh\\necho 3' > run; chmod +x run"})
    mode = diary.stat().st_mode
    assert judge.results("sol", "--tests", "test", "--sandbox").verdicts == ["AC"]
    assert diary.stat().st_mode == mode
