"""After any sequence of commands, in any layout, a right solution passes and a wrong one never exits with 0."""

import http.client
import json
import os
from random import Random

import pytest

# Values are from 1 up. On a 0 the reference and the mended program disagree, and both are right.
REFERENCE = "input(); print(max(map(int, input().split())))"
RIGHT = "input(); print(max(1, *map(int, input().split())))"
WRONG = "input(); print(input().split()[-1])"
NEIGHBOUR = "print(input())"
VALIDATOR = "n = int(input()); a = list(map(int, input().split())); assert len(a) == n > 0 and min(a) > 0"
SAMPLES = {"a": [("3\n1 2 5\n", "5\n"), ("4\n2 9 3 7\n", "9\n")], "b": [("hi\n", "hi\n")]}


def imported(judge):
    listener = judge.start("import", "--contest", "--once", "--language", "python", "--port", 0)
    address = listener.stdout.readline().split()[2].rstrip(";")
    for name, samples in SAMPLES.items():
        task = {
            "name": f"{name.upper()}. Task",
            "group": "Codeforces - Round",
            "url": f"https://codeforces.com/contest/1/problem/{name.upper()}",
            "tests": [{"input": given, "output": answer} for given, answer in samples],
            "batch": {"id": "round", "size": len(SAMPLES)},
        }
        connection = http.client.HTTPConnection(address, timeout=60)
        connection.request("POST", "/", json.dumps(task), {"Content-Type": "application/json"})
        connection.getresponse().close()
    listener.communicate(timeout=60)
    (folder,) = judge.folder.glob("*/test")
    judge.folder = folder.parent


def written(judge, naming):
    for name, samples in SAMPLES.items():
        for number, texts in enumerate(samples, 1):
            judge.write({f"{naming.format(name, number)}.{end}": text for end, text in zip(("in", "out"), texts)})


def random_step(rng, number):
    """A command's words, and its stdin."""
    helpers = ["--reference", "slow.py", *rng.choice([[], ["--validator", "validate.py"]]), "--seconds", 1]
    return rng.choice(
        [
            (["try", "a.py", "--save", f"mine{number}", "--answer", "8"], "2\n8 1\n"),
            (["try", "b.py", "--save", f"mine{number}"], "other\n"),
            (["stress", "a.py", *helpers, "--seed", number], ""),
            (["shrink", "a.py", *helpers], ""),
            (["run", "a.py", "-t", 5, "--remember"], ""),
        ]
    )


@pytest.mark.parametrize("seed", range(int(os.environ.get("COMMAND_SEQUENCES", 4))))
def test_verdicts_survive_any_sequence(judge, seed):
    rng = Random(seed)
    if naming := [None, "test/{}/{}", None, "{}{}", "tests/{}_{}"][seed % 5]:
        written(judge, naming)
    else:
        imported(judge)
    judge.write({"a.py": WRONG, "b.py": NEIGHBOUR, "slow.py": REFERENCE, "validate.py": VALIDATOR})
    for number in range(3):
        words, stdin = random_step(rng, number)
        done = judge(*words, stdin=stdin)
        assert done.returncode in (0, 1), done.text
    assert judge("run", "a.py").returncode == 1
    done = judge.write({"a.py": RIGHT})("run", "a.py", "b.py")
    assert done.returncode == 0, done.text
