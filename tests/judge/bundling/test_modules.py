import subprocess
import sys
from pathlib import Path

import pytest

import judge as package
from judge.bundling.modules import bundle
from judge.model import JudgeError

PROGRAMS = {
    "names stay apart": {
        "a.py": "import one, two\nN = 0\nprint(N, one.get(), two.get(), one.__name__)",
        "one.py": "N = 1\ndef get(): return N\nif __name__ == '__main__': print('self-test')",
        "two.py": "N = 2\ndef get(): return N",
    },
    "packages": {
        "a.py": "from lib.graph import flow\nfrom lib import *\nimport loose.part as p\nprint(flow.X, extra.X, p.X)",
        "lib/__init__.py": "print('once')\n__all__ = ['extra']",
        "lib/extra.py": "X = 1",
        "lib/base.py": "X = 2",
        "lib/graph/__init__.py": "",
        "lib/graph/flow.py": "from ..base import X\nfrom . import flow",
        "loose/part.py": "X = 3",
    },
    "a circle, and late imports": {
        "a.py": "def f():\n    import one\n    return one.g()\nprint(f(), __import__('three').X)",
        "one.py": "import two\ndef g(): return two.X",
        "two.py": "import one\nX = 5",
        "three.py": "X = 6",
    },
    "quotes": {"a.py": "import q\nprint(ascii(q.X))", "q.py": "X = '''a\\n''', r'\\d', \"'''''\", '%s', '€'"},
    "the opening": {
        "a.py": '#!/bin/python\n"""A "doc".\nimport x\n"""\nfrom __future__ import (\n  annotations,\n)\n'
        "import q\nx: Later = 1\nprint(__doc__, q.f.__annotations__)",
        "q.py": "def f(x: int): pass",
    },
    "a decorator first": {
        "a.py": "@(__import__('q').same)\ndef f(): pass\nprint(f())",
        "q.py": "def same(f): return f",
    },
    "as Windows saves": {
        "a.py": b"\xef\xbb\xbfimport q\r\nprint(q.X)\r\n",
        "q.py": b"\xef\xbb\xbfX = '''1\r\n2'''\r\n",
    },
    "two encodings": {"a.py": b"# coding: latin-1\nimport q\nprint(ascii('\xe9' + q.X))", "q.py": "X = r'\\题'"},
    "a folder hides no library": {"a.py": "import q, string\nprint(string.digits)", "q.py": "", "string/x.py": "?"},
}


def output(script):
    return subprocess.run([sys.executable, "-BSE", script], capture_output=True, check=True).stdout


@pytest.mark.parametrize("files", PROGRAMS.values(), ids=PROGRAMS)
def test_alone_it_prints_what_it_printed_among_its_modules(judge, tmp_path, files):
    script = judge.write(files).folder / "a.py"
    (tmp_path / "alone.py").write_bytes(bundle(script, []).text)
    assert output(tmp_path / "alone.py") == output(script) != b""


def test_it_carries_the_judges_reader(judge, tmp_path):
    judge.write({"a.py": "from judge.reader import Reader\nprint(Reader(b'5\\n', {'n': (1, 9)}).integer('n'))"})
    (tmp_path / "alone.py").write_bytes(bundle(judge.folder / "a.py", [Path(package.__file__).parents[1]]).text)
    assert output(tmp_path / "alone.py") == b"5\n"


def test_a_script_with_no_module_is_left_as_it_is_and_says_what_it_needs(judge):
    text = b"import heapq, numpy.linalg\r\ntry:\r\n  import icecream\r\nexcept ImportError: pass\r\n"
    assert bundle(judge.write({"heapq.py": text}).folder / "heapq.py", []) == (text, ("numpy",))


def test_syntax_that_is_newer_than_the_judges_python_hides_no_import(judge):
    judge.write({"a.py": "from q import (\n  X,\n)\nfuture syntax", "q.py": "X = 'carried'"})
    assert b"carried" in bundle(judge.folder / "a.py", []).text


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"a.py": "import fast", "fast.so": ""}, "fast.so: it is compiled"),
        ({"a.py": "import sys\nsys.path += ['/x']\nif __name__ == '__main__': import tree"}, "tree.py may be found"),
        ({"a.py": "import q", "q.py": b"\n\n'\xff'"}, "q.py"),
    ],
)
def test_what_cannot_be_carried_is_named(judge, files, said):
    with pytest.raises(JudgeError, match=said):
        bundle(judge.write(files).folder / "a.py", [])
