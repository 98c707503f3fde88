"""The rules of docs/architecture.md that hold the folders apart."""

import ast
import graphlib
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

PACKAGE = Path(__file__).parents[2] / "judge"

# A module may import from its own folder or file, and from any line below its own.
LAYERS = [
    "__main__ pytest_plugin",
    "boot",
    "cli",
    "commands",
    "render",
    "authoring",
    "sites search diagnosis course",
    "bundling",
    "formats",
    "grading",
    "session",
    "languages",
    "process",
    "settings results",
    "files",
    "model reader signals text __version__ __init__",
]
DEPTH = {name: depth for depth, names in enumerate(LAYERS) for name in names.split()}


def imports():
    """Each module of the judge, as a path inside it, with each name that it imports from the judge."""
    for path in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            names = []
            if isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                names = [f"{node.module}.{alias.name}" for alias in node.names]
            elif isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            for name in names:
                if name.startswith("judge."):
                    yield path.relative_to(PACKAGE).with_suffix("").as_posix(), name.removeprefix("judge.")


def test_imports_run_one_way():
    upward = []
    for module, name in imports():
        importer, imported = module.partition("/")[0], name.partition(".")[0]
        if importer != imported and DEPTH[imported] <= DEPTH[importer]:
            upward.append(f"{module} imports {name}")
    assert not upward


def test_no_files_import_each_other_in_a_circle():
    modules = {path.relative_to(PACKAGE).with_suffix("").as_posix() for path in PACKAGE.rglob("*.py")}
    order = graphlib.TopologicalSorter()
    for module, name in imports():
        path = Path(name.replace(".", "/"))
        candidates = (f"{place}{end}" for place in (path, path.parent) for end in ("", "/__init__"))
        order.add(module, next((one for one in candidates if one in modules), "__init__"))
    order.prepare()  # raises CycleError, which names the files


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py"))
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []


def test_the_supervisor_imports_almost_nothing():
    inside = {name for module, name in imports() if module.startswith("process/supervisor/")}
    assert inside and all(name.startswith(("process.supervisor.", "files.")) for name in inside)


def test_only_the_commands_that_write_our_own_format_look_inside_one():
    formats = tuple(f"formats.{path.name}." for path in (PACKAGE / "formats").iterdir() if path.is_dir())
    writers = {"authoring/new", "commands/run", "authoring/update", "sites/importing", "sites/import_settings"}
    for module, name in imports():
        if name.startswith((*formats, "formats.NATIVE", "formats.FORMATS")) and not module.startswith("formats/"):
            assert module in writers and name.startswith("formats.native."), f"{module} imports {name}"


# Each of these is felt on every run. Before adding one, measure `make bench ARGS=start`.
PLAIN_RUN = """
    argparse bisect collections contextlib copyreg enum errno fnmatch functools gc gettext importlib ipaddress
    itertools judge keyword locale math ntpath operator pathlib re reprlib shlex threading types typing
    urllib warnings
"""
WITH_PROBLEM_TOML = "datetime hashlib random string tomllib"
OUR_FOLDERS = "boot cli commands files formats grading languages model process render results session text"
OUR_FOLDERS += " signals"


def modules_of_a_run(judge, *args):
    code = (
        "import sys; before = set(sys.modules); from judge.boot import main; status = main()\n"
        "loaded = sorted(set(sys.modules) - before); import json; print(json.dumps(loaded)); sys.exit(status)"
    )
    command = [sys.executable, "-S", "-c", "import os\n" + code, "run", *args]
    done = subprocess.run(command, cwd=judge.folder, env=judge.environment, capture_output=True, check=True)
    loaded = json.loads(done.stdout.splitlines()[-1])
    packages = {name.partition(".")[0] for name in loaded if not name.startswith("_")}
    return packages, {name.split(".")[1] for name in loaded if name.startswith("judge.")}


# What the listed modules import in their turn changes from one Python to the next.
def allowed(listed):
    code = f"import os, sys\nfor name in {listed.split()}: name == 'judge' or __import__(name)\nprint(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-S", "-c", code], capture_output=True, text=True, check=True).stdout
    return {name.partition(".")[0] for name in loaded.split()} | set(listed.split())


def test_what_a_plain_run_of_a_file_may_import(judge):
    judge.write({"sol.py": "print(3)", "test/1.in": "", "test/1.out": "3"})
    del judge.environment["JUDGE_CONFIG"]
    judge.environment["XDG_CONFIG_HOME"] = str(judge.folder)
    packages, ours = modules_of_a_run(judge, "sol.py")
    assert packages - allowed(PLAIN_RUN) == set()
    assert ours - set(OUR_FOLDERS.split()) == set()


def test_what_a_plain_run_of_a_set_may_import(problem):
    packages, ours = modules_of_a_run(problem)
    assert packages - allowed(f"{PLAIN_RUN} {WITH_PROBLEM_TOML}") == set()
    assert ours - {*OUR_FOLDERS.split(), "settings"} == set()
