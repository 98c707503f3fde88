"""A small header stands in for bits/stdc++.h, which takes many seconds to precompile."""

import fcntl
import os
import shutil
import subprocess
import time

import pytest

from judge.languages import gcc
from judge.languages.header import header_for, pragmas_above_header
from judge.languages.steps import advice
from judge.process.disk import free_bytes
from judge.process.worker import Program

HEADER = """
    #pragma once
    #include <value.h>
    extern "C" int printf(const char *, ...);
    #if defined(BIGGER) || __has_include(<optional_part.h>)
    const int extra = 1;
    #else
    const int extra = 0;
    #endif
"""
SOURCE = '// by me\n#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nint main() { printf("%d", VALUE + extra); }\n'
has_gcc = shutil.which("g++") and b"clang" not in subprocess.run(["g++", "--version"], capture_output=True).stdout


@pytest.fixture
def cache(judge):
    if not has_gcc:
        pytest.skip("GCC is not installed")
    if free_bytes(judge.folder) < 2 << 30:
        pytest.skip("no header is made on a disk this full")
    # With -H, the compiler marks a precompiled header that it uses with a "!".
    script = '#!/bin/sh\ncase "$*" in *build/main*) exec g++ -H "$@" 2> "$0.log"; esac\nexec g++ "$@"\n'
    judge.write({"cc": script, "lib/bits/stdc++.h": HEADER, "lib/value.h": "#define VALUE 3"})
    (judge.folder / "cc").chmod(0o755)
    judge.config.write_text(f'[languages.cpp]\ntool = "{judge.folder / "cc"}"\n')
    cache = judge.folder / ".cache" / "golden-judge"
    judge.environment |= {"XDG_CACHE_HOME": str(cache.parent), "CPATH": "first:lib", "JUDGE_PRECOMPILE": "1"}
    return cache


def test_a_run_with_many_sources_makes_it_at_once(judge, cache):
    judge.write({f"{name}.cpp": SOURCE for name in "abcde"} | {"1.in": "", "1.out": "3"})
    assert judge.results(*(f"{name}.cpp" for name in "abcde"), "-j", 1).verdicts == ["AC"] * 5
    assert judge.read("cc.log").startswith("!")


def test_it_is_made_afterwards_then_used_and_never_changes_a_verdict(judge, cache):
    edits = iter(range(99))

    def state(source=SOURCE):
        verdict = judge.one(f"{source}int edit{next(edits)};", name="sol.cpp").verdict
        return verdict, judge.read("cc.log").startswith("!")

    def wait_for(condition):
        deadline = time.monotonic() + 240  # it has a low priority
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)
        with open(cache / "header.lock") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)

    (cache / ".0.draft" / "bits").mkdir(parents=True)  # as a killed one leaves it
    assert state() == ("AC", False)
    wait_for(lambda: list(cache.glob("*.header")))
    assert not list(cache.glob("*.draft"))
    assert state() == ("AC", True)
    assert state("#define BIGGER\n" + SOURCE) == ("WA", False)

    (precompiled,) = cache.rglob("*.gch")
    changes = [
        lambda: judge.write({"first/value.h": "#define VALUE 4"}),
        lambda: judge.write({"first/value.h": "#define VALUE 3", "lib/optional_part.h": ""}),
        lambda: os.truncate(precompiled, 1000),
    ]
    for change in changes:
        change()
        stale = (precompiled.parents[1] / "manifest").read_bytes()
        assert state() == ("WA", False)
        wait_for(lambda: stale not in contents(precompiled.parents[1] / "manifest", stale))  # noqa: B023
    assert state() == ("WA", True)


def test_pragmas_above_it_mean_what_they_mean_without_it(judge, cache):
    source = (
        '#pragma GCC optimize("Ofast")\n#include <bits/stdc++.h>\n'
        "#ifdef __FAST_MATH__\n#define VALUE_AFTER 1\n#else\n#define VALUE_AFTER 0\n#endif\n"
        "volatile double zero;\n"
        'int main() { printf("%d %d %d", VALUE_AFTER, __FINITE_MATH_ONLY__, zero / zero > 1); }\n'
    )
    judge.write({f"{name}.cpp": source for name in "abcde"} | {"1.in": ""})
    subprocess.run(["g++", "-O2", "-Ilib", "-o", "plain", "a.cpp"], cwd=judge.folder, check=True)
    judge.write({"1.out": subprocess.check_output([judge.folder / "plain"], text=True)})
    assert judge.results(*(f"{name}.cpp" for name in "abcde"), "-j", 1).verdicts == ["AC"] * 5
    assert list(cache.rglob("prelude.h.gch"))


@pytest.mark.parametrize(
    ("source", "pragmas"),
    [
        ('// #pragma GCC optimize("O3")\n#include <bits/stdc++.h>', ""),
        (
            '/*\n#pragma GCC target("avx")\n*/#pragma GCC optimize(2)\n#include <bits/stdc++.h>',
            "#pragma GCC optimize(2)",
        ),
        ('#pragma GCC optimize(2)\n#include "bits/stdc++.h"', None),
    ],
)
def test_only_pragmas_that_the_compiler_sees_go_into_it(tmp_path, source, pragmas):
    (tmp_path / "a.cpp").write_text(source)
    assert pragmas_above_header(tmp_path / "a.cpp") == pragmas


def contents(path, otherwise):
    try:
        return [path.read_bytes()]
    except FileNotFoundError:
        return [otherwise]


@pytest.mark.parametrize(
    ("start", "used"),
    [
        ("", True),
        ("\ufeff/* a\r\n \\o/ */ // b\r\n\r\n", True),
        ("#define _GLIBCXX_DEBUG\n", False),
        ('#pragma GCC optimize("Ofast") // fast\r\n# pragma GCC target("avx2,bmi")\n', True),
        ('#pragma GCC optimize("Ofast") \\\n', False),
        ("#pragma GCC poison printf\n", False),
        ("/* a */\n#define int long\n/* b */\n", False),
        ("/* a *\\\n/\n#pragma pack(1)\n/* b */\n", False),
        ("// goes on \\\n", False),
        ("// ", False),
    ],
)
def test_only_comments_and_tuning_may_come_before_it(tmp_path, monkeypatch, start, used):
    monkeypatch.delenv("JUDGE_PRECOMPILE", raising=False)
    (tmp_path / "a.cpp").write_bytes(f"{start}#include<bits/stdc++.h>\n".encode())
    assert bool(header_for(Program(("g++", "a.cpp")), tmp_path, tmp_path, "")) == used


@pytest.mark.skipif(not has_gcc, reason="GCC is not installed")
def test_a_compiler_without_the_header_is_named_as_the_cause(judge):
    judge.config.write_text('[languages.cpp]\ncompile = "{tool} -nostdinc -I. -o {build}/main {sources}"')
    done = judge.one("#include <bits/stdc++.h>", name="sol.cpp")
    assert done.verdict == "CE" and "This compiler has no bits/stdc++.h" in done.stdout
    assert advice("./sol.cpp:1:10: fatal error: 'bits/stdc++.h' file not found")


@pytest.mark.parametrize(
    ("version", "standard"),
    [("g++ (Debian 10.2.1-6) 10.2.1", "20"), ("g++ (crosstool 1.2.3) 14.1.0", "2b"), ("clang version 12.0.0", "20")],
)
def test_an_old_compiler_gets_the_newest_standard_that_it_knows(version, standard):
    assert gcc.for_version(["g++", "-std=gnu++23"], version) == ("g++", f"-std=gnu++{standard}")
