import shutil
import sys

import pytest

from judge.languages.table import load_languages
from judge.model import JudgeError
from judge.model.programs import Source
from judge.model.rules import Limits
from judge.process.supervisor import sandbox
from judge.session import Listener, Options, Session

# Each reads a mode and a size. It adds (0), recurses that deep (1), or holds that many MiB (2).
PROGRAMS = {
    ("pypy3", "sol.pypy"): """
        import sys
        mode, n = map(int, input().split())
        sys.setrecursionlimit(10**6)
        def depth(k): return k and depth(k - 1) + 1
        print(depth(n) if mode == 1 else len([bytearray(b"x") * (1 << 20) for _ in range(n)]) if mode else n)
    """,
    ("gcc", "sol.c"): """
        #include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        char *volatile kept;
        int depth(int k) { volatile int one[8] = {1}; return k ? depth(k - 1) + one[0] : 0; }
        int main(void) {
            int mode, n;
            if (scanf("%d %d", &mode, &n) != 2) return 1;
            if (mode == 2) for (int i = 0; i < n; i++) { kept = malloc(1 << 20); memset(kept, 1, 1 << 20); }
            printf("%d\\n", mode == 1 ? depth(n) : n);
        }
    """,
    ("g++", "sol.cpp"): """
        #include <cstdio>
        #include <vector>
        int depth(int k) { volatile int one[8] = {1}; int below = k ? depth(k - 1) : -1; return below + one[0]; }
        std::vector<char> kept;
        int main() {
            int mode, n;
            if (scanf("%d %d", &mode, &n) != 2) return 1;
            if (mode == 2) kept.assign((size_t) n << 20, 1);
            printf("%d\\n", mode == 1 ? depth(n) : n);
        }
    """,
    ("javac", "my-solution.java"): """
        // public class Decoy
        public class Answer {
            static int depth(int k) { return k == 0 ? 0 : depth(k - 1) + 1; }
            public static void main(String[] args) {
                java.util.Scanner in = new java.util.Scanner(System.in);
                int mode = in.nextInt(), n = in.nextInt();
                System.out.println(mode == 1 ? depth(n) : mode == 2 ? new byte[n << 20].length >> 20 : n);
            }
        }
    """,
    ("kotlinc", "1 a.kt"): """
        fun depth(k: Int): Int = if (k == 0) 0 else depth(k - 1) + 1
        fun main() {
            val (mode, n) = readLine()!!.split(" ").map { it.toInt() }
            println(if (mode == 1) depth(n) else if (mode == 2) ByteArray(n shl 20).size shr 20 else n)
        }
    """,
    ("rustc", "my sol.rs"): """
        use std::hint::black_box;
        fn depth(k: usize) -> usize { if k == 0 { 0 } else { black_box(depth(black_box(k - 1))) + 1 } }
        fn main() {
            let mut line = String::new();
            std::io::stdin().read_line(&mut line).unwrap();
            let v: Vec<usize> = line.split_whitespace().map(|t| t.parse().unwrap()).collect();
            if v[0] == 2 { black_box(vec![1u8; v[1] << 20]); }
            println!("{}", if v[0] == 1 { depth(v[1]) } else { v[1] });
        }
    """,
    ("go", "sol.go"): """
        package main
        import "fmt"
        var kept []byte
        func depth(k int) int { if k == 0 { return 0 }; return depth(k-1) + 1 }
        func main() {
            var mode, n int
            fmt.Scan(&mode, &n)
            if mode == 1 { n = depth(n) }
            if mode == 2 { kept = make([]byte, n<<20); for i := 0; i < len(kept); i += 1024 { kept[i] = 1 } }
            fmt.Println(n)
        }
    """,
    ("node", "sol.js"): """
        const [mode, n] = require("fs").readFileSync("/dev/stdin", "utf8").split(" ").map(Number);
        const depth = (k) => (k ? depth(k - 1) + 1 : 0);
        console.log(mode == 1 ? depth(n) : mode == 2 ? Buffer.alloc(n << 20, 1).length >> 20 : n);
    """,
}


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


every_language = pytest.mark.parametrize(
    ("name", "source"),
    [pytest.param(name, source, id=tool, marks=needs(tool)) for (tool, name), source in PROGRAMS.items()],
)


@every_language
def test_memory_and_deep_recursion(judge, name, source):
    depth = 100_000 if name.endswith("pypy") else 1_000_000
    cases = {"1 plain": (0, 7), "2 deep": (1, depth), "3 fits": (2, 150), "4 too much": (2, 500)}
    for case, (mode, size) in cases.items():
        judge.write({f"test/{case}.in": f"{mode} {size}\n", f"test/{case}.out": f"{size}\n"})
    done = judge.write({name: source}).results(name, "-m", 256, "-t", 30)
    assert done.verdicts == ["AC", "AC", "AC", "MLE"], done.text
    assert judge.results(name, "-m", 4096, "-t", 30, "--case", "2 deep").verdicts == ["AC"]


@every_language
def test_a_compile_error_shows_the_compilers_message(judge, name, source):
    done = judge.one(source + "\n)oops(\n", name=name)
    assert (done.verdict, done.result["case"]) == ("CE", None)
    assert "error" in done.message.lower() and done.message in done.stdout


@every_language
@pytest.mark.skipif(bool(sandbox.obstacle()), reason="no sandbox here")
def test_it_builds_and_runs_in_the_sandbox(judge, name, source):
    done = judge.one(source, "--sandbox", "-t", 20, name=name, given="0 3\n")
    assert done.verdict == "AC", done.text


@needs("gcc")
def test_builds_are_cached_by_source_headers_flags_and_version(judge):
    wrapper = judge.folder / "cc"
    script = """#!/bin/sh
        case "$*" in --version) exec cat "$0.version";; *" -o "*) echo >> "$0.calls";; esac
        exec gcc "$@"
    """
    judge.write({"cc": script, "cc.version": "1", "my lib/value.h": "#define VALUE 3"})
    wrapper.chmod(0o755)
    judge.config.write_text(f'[languages.c]\ntool = "{wrapper}"\n')
    source = '#include <stdio.h>\n#include "my lib/value.h"\nint main(void) { printf("%d", VALUE); }'

    def state(source=source):
        return judge.one(source, name="sol.c").verdict, len(judge.read("cc.calls"))

    assert [state(), state()] == [("AC", 1), ("AC", 1)]
    judge.write({"my lib/value.h": "#define VALUE 4"})
    assert state() == ("WA", 2)
    judge.write({"my lib/value.h": "#define VALUE 3"})
    assert state() == ("AC", 2)
    assert state(source + "\n") == ("AC", 3)
    judge.write({"cc.version": "2"})
    assert state() == ("AC", 4)
    judge.config.write_text(judge.config.read_text() + 'compile = "{tool} -O0 -o {build}/main {source}"\n')
    assert state() == ("AC", 5)


@needs("gcc")
def test_judges_in_parallel_share_a_cache(judge):
    judge.write({"sol.c": "int main(void) { return 0; }", "1.in": "", "1.out": ""})
    cache = {"XDG_CACHE_HOME": str(judge.folder / ".cache")}
    processes = [judge.start("run", "sol.c", "--compare", "lines", env=cache) for _ in range(4)]
    assert [process.communicate()[0][:2] for process in processes] == ["AC"] * 4
    assert len(list((judge.folder / ".cache").rglob("main"))) == 1


def test_the_table_can_be_extended(judge):
    judge.config.write_text('[languages.shell]\nextensions = ["sh"]\ntool = "sh"\nrun = "{tool} {source}"\n')
    assert judge.one("echo 3", name="$(sol).sh").verdict == "AC"
    judge.config.write_text("[languages.cpp]\nflags = '-O3'\n")
    assert "languages.cpp.flags is not a known key" in judge.refusal("doctor")


def test_a_missing_compiler_skips_a_twin_but_never_passes_alone(problem):
    problem.config.write_text('[languages.cpp]\ntool = "no-such-compiler"\n')
    done = problem.write({"solutions/total.cpp": ""})("run")
    assert done.returncode == 0 and "skipped solutions/total.cpp: no-such-compiler is not installed" in done.stderr
    assert "not installed" in problem.refusal("run", "solutions/total.cpp")
    (problem.folder / "solutions/total.py").unlink()
    assert "nothing was judged" in problem.refusal("run")


def test_a_shim_is_resolved_once(judge):
    judge.write({"shim": f'#!/bin/sh\necho >> "$0.calls"\nexec "{sys.executable}" "$@"\n', "sol.py": ""})
    (judge.folder / "shim").chmod(0o755)
    judge.write({f"{n}.{kind}": "" for n in range(3) for kind in ("in", "out")})
    assert judge.results("sol.py", "--python", "./shim", "--compare", "lines").verdicts == ["AC"] * 3
    assert judge.read("shim.calls") == "\n"


def test_doctor_reports_what_works(judge):
    judge.config.write_text('[languages.go]\ntool = "no-such-go"\n')
    lines = [" ".join(line.split()) for line in judge("doctor").stdout.splitlines()]
    assert "no go no-such-go is not installed" in lines
    assert any(line.startswith("ok python") for line in lines)
    assert "no  --sandbox      it needs Linux" in judge("doctor", env={"JUDGE_PORTABLE": "1"}).stdout


def test_a_misspelt_placeholder_is_not_the_solutions_fault(judge):
    judge.config.write_text('[languages.python]\nrun = "{tool} {sorce}"')
    assert "did you mean source?" in judge.write({"sol.py": "", "1.in": "", "1.out": ""}).refusal("run", "sol.py")


@pytest.mark.parametrize(
    ("name", "line", "standard"),
    [
        ("cpp", "standard = 17", "gnu++17"),
        ("cpp", "standard = 'c++2b'", "c++2b"),
        ("c", "standard = 11", "gnu11"),
        ("rust", "edition = 2024", "2024"),
    ],
)
def test_the_standard_is_one_key(judge, monkeypatch, name, line, standard):
    monkeypatch.setenv("JUDGE_CONFIG", str(judge.config))
    judge.config.write_text(f"[languages.{name}]\n{line}")
    assert load_languages()[name].standard == standard and load_languages()[name].is_stock
    judge.config.write_text(f"[languages.{name}]\n{line.split()[0]} = 'newest'")
    with pytest.raises(JudgeError, match="must be a number such as"):
        load_languages()


@needs("g++")
def test_a_name_that_a_newer_standard_took_points_to_the_key(judge):
    source = '#include <cstddef>\nusing namespace std;\nint byte = 3;\nint main() { __builtin_printf("%d", byte); }'
    assert "under [languages.cpp] in config.toml" in judge.one(source, name="a.cpp").message
    judge.config.write_text("[languages.cpp]\nstandard = 14")
    assert judge.results("a.cpp").verdicts == ["AC"]


def test_an_entry_that_runs_the_source_inherits_no_build(judge):
    judge.config.write_text('[languages.kotlin]\nextensions = ["kt"]\ntool = "sh"\nrun = "{tool} {source}"')
    assert judge.one("echo 3", name="sol.kt").verdict == "AC"


def test_library_folders(judge):
    judge.config.write_text('library = ["my work/lib"]')
    assert judge.write({"lib/mine.py": "N = 3"}).one("import mine; print(mine.N)").verdict == "AC"
    judge.config.write_text('library = ["absent"]')
    assert "absent, which is no folder" in judge.refusal("run", "sol.py")


def test_a_problem_may_set_the_standard_and_javas_stack(judge, monkeypatch):
    monkeypatch.setenv("JUDGE_CONFIG", str(judge.config))
    judge.config.write_text('[languages.c]\ntool = "sh"\nrun = "echo {standard} {jvm_stack}"')
    source = Source(judge.write({"a.c": ""}).folder / "a.c", standard="c99")
    with Session(Options(), Listener()) as session:
        program = session.pool.call(
            lambda worker: session.builder.build(worker, source, Limits(jvm_stack=64 << 20), local=True)
        )
    assert program.argv[1:] == ("c99", "64") and program.environment["LOCAL"] == "1"
    assert "ONLINE_JUDGE" not in program.environment
