"""However a folder is dressed, a wrong solution never passes and a right one never fails."""

import gzip
import json
import os
import shutil
from random import Random

import pytest

RIGHT, WRONG = "print(2 * int(input()))", "n = int(input()); print(2 * n if n != 3 else 0)"
# Each is a solution's name, then its neighbour's.
NAMES = [
    ("a", "b"),
    ("C1. Easy", "C2. Hard"),
    ("1900A", "1900B"),
    ("two_sum", "two_sum_ii"),
    ("two_sum_ii", "two_sum"),
    ("abc300_d", "abc300_e"),
    ("задача", "café"),
    ("Ants in a row", "-x"),
    ("1000", "1001"),
]
# {n} is the test's number, and {name} its solution's.
SHARED_NAMINGS = [
    ("{name}_{n}.in", "{name}_{n}.ans"),
    ("{name}_input{n}.txt", "{name}_output{n}.txt"),
    ("{name}.in{n}", "{name}.out{n}"),
    ("{name}.in.{n}", "{name}.out.{n}"),
]
OWN_NAMINGS = [
    ("{n}.in", "{n}.out"),
    ("sample-{n}.in", "sample-{n}.ans"),
    ("0{n}", "0{n}.a"),
    ("in/{n}.txt", "out/{n}.txt"),
    ("0{n}/TASK.INP", "0{n}/TASK.OUT"),
    ("group{n}/1.in", "group{n}/1.out"),
    ("input.00{n}", "output.00{n}"),
]
LITTER = [".DS_Store", "README.md", "Thumbs.db", "notes.txt", "._1.in", "statement.pdf", "1.in~", "__MACOSX/._2.in"]


def saved(rng, text):
    ending = rng.choice(["\n", "\r\n", "", " \n"])
    return (text + ending).encode(rng.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"]))


def write_tests(rng, judge, folder, naming, name, factor):
    recase = rng.choice([str, str, str.upper, str.lower])
    for n in (1, 2, 3):
        for pattern, text in zip(naming, (str(n), str(factor * n))):
            path, data = os.path.join(folder, recase(pattern.format(n=n, name=name))), saved(rng, text)
            if rng.random() < 0.15:
                path, data = path + ".gz", gzip.compress(data)
            judge.write({path: data})
            if rng.random() < 0.15:
                stored = judge.folder.parent / f"stored-{rng.random()}"
                (judge.folder / path).rename(stored)
                (judge.folder / path).symlink_to(stored)
    judge.write({os.path.join(folder, litter): b"\0\1" for litter in rng.sample(LITTER, rng.randrange(3))})


def dress(rng, judge):
    """Lay out the tests, and return the solution's file with the flags that it needs."""
    name, neighbour = rng.choice(NAMES)
    top = rng.choice(["test", "tests", "Tests", "samples", "data"])
    layout = rng.choice(["shared", "subfolders", "contest", "alone", "zip"])
    if layout == "contest":
        top, layout = "test", "subfolders"
        judge.write({f"test/{problem}/problem.toml": "" for problem in (name, neighbour)})
    if layout in ("shared", "subfolders"):
        folder, naming = rng.choice(["", top]), rng.choice(SHARED_NAMINGS if layout == "shared" else OWN_NAMINGS)
        for problem, factor in ((name, 2), (neighbour, 5)):
            write_tests(rng, judge, folder if layout == "shared" else f"{top}/{problem}", naming, problem, factor)
        judge.write({f"{neighbour}.py": "print(5 * int(input()))"})
    else:
        write_tests(rng, judge, top, rng.choice(OWN_NAMINGS + SHARED_NAMINGS), name, 2)
    if layout == "zip":
        (judge.folder / "wrapped").mkdir()
        (judge.folder / top).rename(judge.folder / "wrapped" / top)
        judge.write({f"wrapped/{rng.choice(LITTER)}": "x"})
        shutil.make_archive(judge.folder / "tests", "zip", judge.folder / "wrapped")
        shutil.rmtree(judge.folder / "wrapped")
        return f"{name}.py", rng.choice([[], ["--tests", "tests.zip"]])
    if (judge.folder / top).exists() and rng.random() < 0.3:
        (judge.folder / top / "loop").symlink_to(rng.choice([".", ".."]))
    return f"{name}.py", []


@pytest.mark.parametrize("seed", range(int(os.environ.get("DRESSED_FOLDERS", 30))))
def test_the_verdict_survives_any_dress(judge, seed):
    solution, flags = dress(Random(seed), judge)
    for source, status, verdicts in ((WRONG, 1, ["AC", "AC", "WA"]), (RIGHT, 0, ["AC"] * 3)):
        done = judge.write({solution: source})("run", solution, *flags, "--json", "../results.json")
        assert done.returncode == status, done.text
        results = json.loads(judge.read("../results.json"))["results"]
        assert [result["verdict"] for result in results] == verdicts
