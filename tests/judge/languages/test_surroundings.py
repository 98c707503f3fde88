"""A file's name, its neighbours, the locale and the terminal must not change a verdict."""

import shutil
import signal
import sys
import time
import venv

import pytest

from judge.languages import java
from judge.process.supervisor import sandbox

PRINTS_3 = 'extern "C" int puts(const char *); int main() { puts("3"); }'


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


@pytest.mark.parametrize("saved", ["sol.py", "helper.py", "package/part.py", "../far/distant.py"])
def test_a_script_saved_during_the_run_is_never_judged_half_old_and_half_new(judge, saved):
    source = f"""
        import helper, distant
        from package import part
        open({str(judge.folder / saved)!r}, "a").write("# saved")
    """
    modules = ["helper.py", "package/__init__.py", "package/part.py", "../far/distant.py"]
    judge.write(dict.fromkeys(modules, "") | {"sol.py": source + "\n", "test/1.in": "", "test/1.out": "3"})
    (judge.folder / "package").rename(judge.folder / "../linked")
    (judge.folder / "package").symlink_to("../linked")
    refusal = judge.refusal("run", "sol.py", env={"PYTHONPATH": judge.environment["PYTHONPATH"] + ":../far"})
    assert f"{saved.rpartition('/')[2]} was saved while it was being judged" in refusal


def test_a_save_starts_the_run_again(judge):
    judge.write({"sol.py": f"open({str(judge.folder / 'sol.py')!r}, 'w').write('print(4)'); print(3)"})
    done = judge.write({"1.in": "", "1.out": "3"}).results("sol.py")
    assert done.verdicts == ["WA"] and "starts again" in done.stderr


def test_saving_an_unrelated_script_changes_nothing(judge):
    assert judge.write({"b.py": ""}).one(f"open({str(judge.folder / 'b.py')!r}, 'w'); print(3)").verdict == "AC"


def test_a_solution_runs_with_the_shells_python_and_not_among_the_judges_packages(judge):
    venv.create(judge.folder / "../clean", symlinks=True)
    env = {"PATH": f"{judge.folder.parent / 'clean/bin'}:{judge.environment['PATH']}"}
    assert "No module named 'yaml'" in judge.one("import yaml; print(3)", env=env).message


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("sol.py", "print(3)".encode("utf-16")),
        pytest.param("sol.cpp", PRINTS_3.encode("utf-16"), marks=needs("g++")),
        pytest.param("sol.rs", "// caf\xe9\nfn main() {}".encode("cp1252"), marks=needs("rustc")),
    ],
    ids=["python", "cpp", "rust"],
)
def test_an_encoding_that_cannot_be_built_is_named(judge, name, source):
    assert "save it as UTF-8" in judge.write({name: source, "1.in": "", "1.out": "3"}).refusal("run", name)


def test_a_compact_java_source_is_staged_under_a_name_that_a_class_may_have(tmp_path):
    (tmp_path / "1 a.java").write_text("void main() { IO.println(3); }")
    (staged,) = java.staged_sources({"1 a.java": tmp_path / "1 a.java"}, freely=True)
    assert staged.removesuffix(".java").isidentifier()


def test_a_students_error_names_no_scratch_folder(judge):
    judge.write({"class/ann.py": "print(", "class/bob.py": "1 / 0", "tests/1.in": "", "tests/1.out": "3"})
    done = judge.results("--each", "class", "--tests", "tests", "-v", *(["--no-sandbox"] if sandbox.obstacle() else []))
    assert done.verdicts == ["CE", "RE"] and 'ann.py", line 1' in done.results[0]["message"]
    assert "tmp/judge-" not in done.text + done.results[0]["message"]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("SOL.PY", "print(3)"),
        ("heapq.py", "import heapq; print(heapq.nsmallest(1, [3])[0])"),
        ("bisect.py", "import random; print(random.randint(3, 3))"),
        pytest.param("A.Cpp", '#include "../lib/all.h"', marks=needs("g++")),
        pytest.param("@a.C", "#include <beside/all>", marks=needs("g++")),
        pytest.param("A.MJS", "import 'fs'; console.log(3 * process.env.ONLINE_JUDGE)", marks=needs("node")),
    ],
)
def test_a_files_name_does_not_change_its_verdict(judge, name, source):
    judge.write({"../lib/all.h": PRINTS_3, "beside/all": PRINTS_3})
    assert judge.one(source, name=name).verdict == "AC"


@needs("g++")
def test_the_error_names_the_users_file_and_is_not_lost_among_warnings(judge):
    done = judge.one("int f(int x) {\n" + "if (x = 1) x++;\n" * 30 + "return oops; }", name="A.Cpp")
    assert done.message.startswith("./A.Cpp:32:")


@needs("g++")
def test_cpp_23(judge):
    assert judge.one("static_assert(__cplusplus > 202002L); auto n = 1uz;" + PRINTS_3, name="a.cpp").verdict == "AC"


def test_the_locale_is_fixed_and_the_judge_announces_itself(judge):
    source = "import os; print(*(v for k, v in sorted(os.environ.items()) if k.startswith(('LANG', 'LC_', 'ONLINE'))))"
    locale = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    env = dict.fromkeys(["LANG", "LC_ALL", "LC_NUMERIC"], "de_DE.UTF-8")
    assert judge.one(source, answer=f"{locale} 1", env=env).verdict == "AC"


def test_a_comment_that_python_cannot_decode_is_a_compile_error(judge):
    assert judge.one(b"# \xef\xf0\nprint(3)").verdict == "CE"
    assert (
        judge.one(b"# \xef\xf0\nprint(3)", "--python", "pypy3" if shutil.which("pypy3") else "python3").verdict == "CE"
    )
    assert judge.one(b"# coding: cp1251\n# \xef\xf0\nprint(3)").verdict == "AC"


@needs("javac")
def test_java_finds_its_main_class_and_its_helpers(judge):
    source = """\ufeff
        package round7;
        import java.util.*;
        import tools.Value;
        class Aside { public static void main(String[] a) { System.out.println("self-test"); } }
        class Base {
            static final long BIG = 1L << 40;
            public static void main(String[] a) {
                if (System.getProperty("ONLINE_JUDGE") == null) return;
                System.out.printf("%.1f", Value.N + new Stack<>().size());
            }
        }
        @SuppressWarnings({"all"}) public strictfp class Задача extends Base {}
    """
    helper = "package tools; public class Value { public static final double N = 3; }"
    judge.write({"tools/Value.java": helper, "Stack.java": "class Main { unrelated }", "source.java": ""})
    run = {"name": "a b.JAVA", "answer": "3.0", "env": {"LC_ALL": "de_DE.UTF-8"}}
    assert judge.one(source.replace("\n", "", 1).replace("    ", ""), "-t", 20, **run).verdict == "AC"
    assert judge.write({"tools/Value.java": helper.replace("3", "4")}).results("a b.JAVA", "-t", 20).verdicts == ["WA"]


@needs("javac")
def test_java_does_not_guess_between_two_mains(judge):
    main = "{ public static void main(String[] a) {} }"
    judge.write({"sol.java": f"class One {main} class Two {main}", "1.in": "", "1.out": "", "flags": "-g:none"})
    judge.config.write_text('[languages.java]\ncompile = "{tool} @flags -d {build} {sources}"')  # a file beside it
    assert "several classes have a main method (One, Two)" in judge.refusal("run", "sol.java")


@pytest.mark.parametrize(
    ("text", "public"),
    [
        ("public enum E { A }", "E"),
        ("public record R(int x) {}", "R"),
        ("public\n@Deprecated interface $I<T> {}", "$I"),
        ('class A { public class Inner {} String s = """\n } public class B {"""; char c = \'}\'; }', ""),
        ("/* public class No */ public class \\u0041b {}", "Ab"),
    ],
)
def test_the_public_type_of_a_java_source(tmp_path, text, public):
    (tmp_path / "a.java").write_text(text)
    assert java.outline(tmp_path / "a.java").public == public


def as_submission(judge, files):
    judge.write({"problem.yaml": "name: three", "data/secret/1.in": "", "data/secret/1.ans": "3"})
    judge.write({f"submissions/accepted/{name}": text for name, text in files.items()})
    return judge("run", ".", "-t", 20)


@pytest.mark.parametrize(
    "files",
    [
        {"p/a.py": "N = 3", "p/b.py": "from a import N; print(N)"},
        {"p/a.py": "print(4)", "p/main.py": "print(3)"},
        pytest.param(
            {
                "p/a.go": 'package main\nimport ("./lib"; "os")\nfunc main() { os.Stdout.WriteString(lib.N) }',
                "p/lib/n.go": 'package lib\nconst N = "3"',
            },
            marks=needs("go"),
        ),
    ],
)
def test_a_folder_whose_entry_point_is_clear(judge, files):
    done = as_submission(judge, files)
    assert done.returncode == 0, done.text


@pytest.mark.parametrize(
    "files",
    [
        {"p/a.py": "b = 3; print(b)", "p/b.py": "print(4)"},
        pytest.param({"p/a.cpp": PRINTS_3, "p/b.cpp": PRINTS_3}, marks=needs("g++")),
    ],
)
def test_a_folder_of_unrelated_programs_is_refused(judge, files):
    judge.write(files | {"test/1.in": "", "test/1.out": "3"})
    assert "it holds several programs" in judge.refusal("run", "p", "--tests", "test")


def test_an_old_binary_among_a_problems_solutions_runs_only_if_named(judge):
    old = judge.write({"submissions/accepted/old": f'#!/bin/sh\ntouch "{judge.folder}/ran"; echo 3'})
    (judge.folder / "submissions/accepted/old").chmod(0o755)
    done = as_submission(old, {"a.py": "print(3)"})
    assert done.returncode == 0 and "skipped accepted/old" in done.stderr and not (judge.folder / "ran").exists()
    assert judge("run", "submissions/accepted/old", "-t", 20).returncode == 0 and (judge.folder / "ran").exists()


@needs("g++")
@pytest.mark.skipif(bool(sandbox.obstacle()), reason="no sandbox here")
@pytest.mark.parametrize("named", ["p", "p/a.cpp"])
def test_a_source_behind_a_link_builds_in_the_sandbox(judge, named):
    judge.write({"../elsewhere/b.cpp": PRINTS_3, "p/README": "", "test/1.in": "", "test/1.out": "3"})
    (judge.folder / "p/a.cpp").symlink_to("../../elsewhere/b.cpp")
    assert judge.results(named, "--tests", "test", "--sandbox").verdicts == ["AC"]


def test_time_that_the_judge_spends_suspended_is_not_counted(judge):
    interactor = f"""
        import os, time
        open({str(judge.folder / "started")!r}, "w").close()
        while not os.path.exists({str(judge.folder / "stopped")!r}): time.sleep(0.01)
        for n in range(20):
            print(n, flush=True)
            assert int(input()) == n
    """
    judge.write({"talk.py": interactor, "sol.py": "for _ in range(20): print(input(), flush=True)"})
    judge.write({"test/1.in": "", "test/1.out": ""})
    process = judge.start("run", "sol.py", "--interactor", "talk.py", "-t", 0.5, "-j", 1)
    while not (judge.folder / "started").exists() and process.poll() is None:
        time.sleep(0.01)
    process.send_signal(signal.SIGSTOP)
    time.sleep(2.5)  # longer than the two sides may be silent
    process.send_signal(signal.SIGCONT)
    time.sleep(0.1)
    judge.write({"stopped": ""})
    assert process.communicate()[0].startswith("AC")


def test_a_packages_default_files_are_added_to_those_for_the_language(judge):
    judge.write({"include/default/n.py": "N = 3", "include/default/m.py": "M = 0", "include/python3/m.py": "M = 1"})
    assert as_submission(judge, {"a.py": "import m, n; print(m.M * n.N)"}).returncode == 0
