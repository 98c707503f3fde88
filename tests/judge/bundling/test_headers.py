import shutil
import subprocess

import pytest

from judge.bundling.headers import bundle
from judge.model import JudgeError

ONCE = "#pragma once\nint once;"
GUARDED = "// why\n#ifndef G\n#define G 1\n#if A\nint a;\n#endif\nint guarded;\n#endif  // G\n"
SOURCES = {
    "a diamond": {
        "a.cpp": '#include "x/l.h"\n#include <x/r.h> // r\n#include "x/../o.h"\nint main;',
        "x/l.h": '#include "../o.h"\n#include "g.h"\nint l;',
        "x/r.h": '#include "../o.h"\n#include "g.h"\nint r;',
        "x/g.h": GUARDED,
        "o.h": ONCE,
    },
    "first read in a branch": {
        "a.cpp": '#ifdef A\n#include "o.h"\n#include "g.h"\n#else\n#include "g.h"\n#endif\n#include "o.h"\nint main;',
        "o.h": ONCE,
        "g.h": GUARDED,
    },
    "meant to be read twice": {
        "a.cpp": '#define X(n) int n;\n#include "t.h"\n#undef X\n#define X(n) long n;\n#include "t.h"\n',
        "t.h": "#ifndef N\n#define N 1\n#endif\nX(p)\n#if A\nX(q)\n#endif",
    },
    "a guard with an else": {
        "a.cpp": '#include "t.h"\n#include "t.h"',
        "t.h": "#ifndef T\n#define T\nint first;\n#else\nint second;\n#endif",
    },
    "LOCAL after all": {"a.cpp": '#define LOCAL\n#ifdef LOCAL\n#include "o.h"\n#endif', "o.h": ONCE},
    "a circle": {
        "a.cpp": '#include "p.h"',
        "p.h": '#pragma once\n#include "q.h"\nint p;',
        "q.h": '#pragma once\n#include "p.h"\nint q;',
    },
    "only words": {
        "a.cpp": '/*\n#include "n.h"\n*/\nauto s = R"x(\n#include "n.h"\n)x";\n// \\\n#include "n.h"\n'
        'auto t = "/*"; char c = \'"\'; int n = 1\'000;\n  #  include"o.h"/* and\nso */',
        "n.h": "*/ int never;",
        "o.h": ONCE,
    },
    "as Windows saves": {
        "a.cpp": b'\xef\xbb\xbf#include "o.h"\r\nint main;',
        "o.h": b"\xef\xbb\xbf#pragma once\r\n#define M \\\r\n 1\r\nint m = M; // caf\xe9",
    },
}


def tokens(source, *flags):
    command = ["g++", "-E", "-P", "-w", *flags, source.name]
    return subprocess.run(command, cwd=source.parent, capture_output=True, check=True).stdout.split()


@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
@pytest.mark.parametrize("files", SOURCES.values(), ids=SOURCES)
def test_the_preprocessor_makes_the_same_of_it_whatever_is_defined(judge, tmp_path, files):
    source, alone = judge.write(files).folder / "a.cpp", tmp_path / "alone.cpp"
    for flag, brief in (("-DA", False), ("-UA", False), ("-UA", True)):
        alone.write_bytes(bundle(source, [], brief=brief).text)
        assert tokens(alone, flag) == tokens(source, flag, "-I.") != []


def test_a_brief_bundle_keeps_the_spaces_that_mean_something(judge):
    kept = b'#define M a\\\n  b\\\n\nauto s = R"(\n  // x)";'
    judge.write({"a.cpp": '#include "h.h"\n  // mine', "h.h": kept + b"\n\n  // why\n  int n;"})
    assert bundle(judge.folder / "a.cpp", [], brief=True).text == kept + b"\nint n;\n\n  // mine"


def test_a_guarded_header_is_there_once(judge):
    text = bundle(judge.write(SOURCES["a diamond"]).folder / "a.cpp", []).text
    assert text.count(b"int once;") == text.count(b"int guarded;") == 1


def test_what_is_not_the_users_or_not_for_the_site_stays_an_include(judge):
    text = b'#include <queue>\r\n#include "bits/stdc++.h"\r\n#ifdef LOCAL\r\n#include "debug.h"\r\n#endif\r\n'
    judge.write({"a.cpp": text, "queue": b"\x7fELF\0", "bits/stdc++.h": "", "debug.h": ""})
    assert bundle(judge.folder / "a.cpp", []) == (text, ())


def test_the_atcoder_library_goes_along_unless_the_site_has_it(judge):
    judge.write({"a.cpp": "#include <atcoder/dsu>", "acl/atcoder/dsu": '#include "atcoder/dsu.hpp"'})
    source, folders = judge.write({"acl/atcoder/dsu.hpp": "struct dsu;"}).folder / "a.cpp", [judge.folder / "acl"]
    assert bundle(source, folders).text.strip() == b"struct dsu;"
    assert bundle(source, folders, ["atcoder"]) == (b"#include <atcoder/dsu>", ())
    assert bundle(source, []).needs == ("atcoder",)


@pytest.mark.parametrize(
    ("header", "said"),
    [('#include "h.h"\n#include "h.h"', "h.h: too much is included"), ("#include NAME", "h.h: a macro names")],
)
def test_what_cannot_be_inlined_is_named(judge, header, said):
    with pytest.raises(JudgeError, match=said):
        bundle(judge.write({"a.c": '#include "h.h"', "h.h": header}).folder / "a.c", [])
