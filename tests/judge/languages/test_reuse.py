"""A build is reused only if all that the compiler read, or looked for, is unchanged."""

import os
import re
import shutil
import subprocess
import sys
import time

import pytest

from judge.languages import build_cache

pytestmark = pytest.mark.skipif(not shutil.which("g++"), reason="GCC is not installed")
PRINTS_VALUE = '#include <stdio.h>\nint main(void) { printf("%d", VALUE); }\n'


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


def right_then_wrong(judge, source, change, name="sol.c", env=None):
    assert judge.one(source, "-t", 20, "--tests", "test", name=name, env=env).verdict == "AC"
    assert judge.write(change).results(name, "-t", 20, "--tests", "test", env=env).verdicts == ["WA"]


def test_a_header_that_appears(judge):
    source = '#if __has_include("mine.h")\n#define VALUE 4\n#else\n#define VALUE 3\n#endif\n'
    right_then_wrong(judge, source + PRINTS_VALUE, {"mine.h": ""})


@pytest.mark.parametrize(("variable", "changed"), [("CPATH", "first"), ("C_INCLUDE_PATH", "second")])
def test_a_header_on_the_include_path_that_is_hidden_or_changed(judge, variable, changed):
    judge.write({"second/lib/value.h": "#define VALUE 3"})
    source, change = "#include <lib/value.h>\n" + PRINTS_VALUE, {f"{changed}/lib/value.h": "#define VALUE 4"}
    right_then_wrong(judge, source, change, name="src/sol.c", env={variable: "first:second"})


@pytest.mark.parametrize("changed", ["value.h", "grader.c"])
def test_a_command_with_a_second_source(judge, changed):
    judge.config.write_text(
        '[languages.c]\ncompile = "{tool} -MMD -MF {dependencies} -o {build}/main {sources} grader.c"'
    )
    files = {"value.h": "#define VALUE 3", "grader.c": "int f(void);\n#define VALUE f()\n" + PRINTS_VALUE}
    change = {changed: files[changed].replace("VALUE 3", "VALUE 4").replace("f()", "4")}
    right_then_wrong(judge.write(files), '#include "value.h"\nint f(void) { return VALUE; }', change)


def test_a_file_that_only_the_assembler_reads(judge):
    source = '__asm__(".data\\nheld: .incbin \\"held\\"\\n.text");\nextern char held;\n#define VALUE held\n'
    right_then_wrong(judge.write({"held": b"\3"}), source + PRINTS_VALUE, {"held": b"\4"})


def test_a_language_of_the_users_own(judge):
    judge.config.write_text("""[languages.joined]
        extensions = ["j"]
        tool = "sh"
        version = ""
        compile = "{tool} -c 'cat part $0 > $1' {source} {build}/main"
        run = "{tool} {build}/main"
    """)
    right_then_wrong(judge.write({"part": "n=3\n"}), "echo $n", {"part": "n=4\n"}, name="sol.j")


@needs("go")
def test_a_go_package_beside_a_file_whose_name_go_would_refuse(judge):
    source = 'package main\nimport ("./lib"; "os")\nfunc main() { os.Stdout.WriteString(lib.N) }'
    judge.write({"lib/n.go": 'package lib\nconst N = "3"'})
    right_then_wrong(judge, source, {"lib/n.go": 'package lib\nconst N = "4"'}, name="_prime_test.go")


@needs("rustc")
def test_a_rust_module(judge):
    source = '#[cfg(ONLINE_JUDGE)] mod n;\nfn main() { println!("{}", n::N) }'
    right_then_wrong(judge.write({"n.rs": "pub const N: u8 = 3;"}), source, {"n.rs": "pub const N: u8 = 4;"}, "a.rs")


@pytest.mark.parametrize("saved", ["value.h", "sol.c"])
def test_a_file_saved_during_the_build(judge, saved):
    """The compiler sees 3, but the file says 4 both before the build and after it."""
    script = f"""#!/bin/sh
        change() {{ sed $1 {saved} > new; cat new > {saved}; }}
        case "$*" in *" -o "*) if rm once 2>/dev/null; then change s/4/3/; gcc "$@"; change s/3/4/; exit; fi; esac
        exec gcc "$@"
    """
    files = {"value.h": "", "sol.c": '#include "value.h"\n' + PRINTS_VALUE}
    files[saved] = "#define VALUE 4\n" + files[saved]
    judge.write({"cc": script, "once": "", **files})
    (judge.folder / "cc").chmod(0o755)
    judge.config.write_text(f'[languages.c]\ntool = "{judge.folder / "cc"}"\n')
    assert judge.one(files["sol.c"], name="sol.c").verdict == "AC"
    assert judge.results("sol.c").verdicts == ["WA"]


def test_a_damaged_build_is_made_again(judge):
    cache = judge.folder / ".cache"
    for damage in (lambda path: os.truncate(path, 5000), os.remove, lambda path: path.chmod(0o600), id):
        done = judge.one("#define VALUE 3\n" + PRINTS_VALUE, name="sol.c", env={"XDG_CACHE_HOME": str(cache)})
        assert done.verdict == "AC"
        damage(*cache.rglob("main"))


def test_the_cache_keeps_what_was_used_last_and_nothing_else_is_removed(tmp_path):
    hours_ago = {"a" * 32: 0, "b" * 32: 2, "c" * 32 + ".header": 3, "d" * 32: 4, ".12.draft": 2, "go": 9}
    for name, hours in hours_ago.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "main").write_bytes(os.urandom(1 if "draft" in name else 400_000))
        os.utime(tmp_path / name, (time.time() - 3600 * hours,) * 2)
    build_cache.trim(tmp_path, most=1_000_000)
    assert sorted(os.listdir(tmp_path)) == ["a" * 32, "b" * 32, "go"]
    build_cache.trim(tmp_path, most=0)
    assert sorted(os.listdir(tmp_path)) == ["a" * 32, "go"], "another judge may be running the newest"


def on_a_small_disk(judge, variable, *args, filled=""):
    """Run with that variable naming a disk of 512 KiB, which only this run can see."""
    private = ["unshare", "--mount", "--map-root-user", "sh", "-c"]
    mount = "mkdir -p small && mount -t tmpfs -o size=512k none small"
    if not shutil.which("unshare") or subprocess.run([*private, mount], cwd=judge.folder).returncode:
        pytest.skip("a private disk cannot be mounted here")
    fill = f"mkdir small/golden-judge; head -c {filled} /dev/zero > small/filler" if filled else ":"
    script = f'{mount}; {fill}; {variable}="$PWD/small" exec "$@"'
    command = [*private, script, "sh", sys.executable, "-m", "judge", "run", *args]
    return subprocess.run(command, cwd=judge.folder, env=judge.environment, capture_output=True, text=True)


@pytest.mark.parametrize(("name", "filled"), [("sol.c", ""), ("sol.py", ""), ("new.c", "500k")])
def test_a_full_disk_is_named_and_is_no_fault_of_the_solution(judge, name, filled):
    source = '#include <stdio.h>\nint main(void) { for (int i = 0; i < 400000; i++) puts("1"); }'
    judge.write({"sol.c": source, "new.c": source + "\n", "sol.py": "print('1\\n' * 400000)"})
    done = on_a_small_disk(judge.write({"1.in": "", "1.out": "1\n" * 400000}), "TMPDIR", name, filled=filled)
    assert done.returncode == 2 and re.search("disk.*small.*full|disk is full.*small", done.stdout + done.stderr)


def test_a_full_cache_costs_only_a_note(judge):
    judge.write({"sol.c": "#define VALUE 7\n" + PRINTS_VALUE, "1.in": "", "1.out": "7"})
    done = on_a_small_disk(judge, "XDG_CACHE_HOME", "sol.c", filled="512k")
    assert done.returncode == 0 and "builds are not kept" in done.stderr
