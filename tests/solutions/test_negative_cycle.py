from itertools import product
from math import inf
from pathlib import Path
from random import Random
from runpy import run_path

import pytest

ROOT = Path(__file__).parents[2]
find_negative_cycle = run_path(ROOT / "solutions/negative_cycle.py")["find_negative_cycle"]
check = run_path(ROOT / "testdata/negative_cycle/check.py")["check"]

GRAPH = "4 5\n1 2 1\n2 4 1\n3 1 1\n4 1 -3\n4 3 -2\n"  # The example of CSES 1197.
ANSWER = "YES\n1 2 4 1\n"


def test_agrees_with_floyd_warshall():
    rng = Random(1)
    for _ in range(1500):
        nodes = range(1, rng.randint(2, 11))
        edges = [[rng.choice(nodes), rng.choice(nodes), rng.randint(-3, 9)] for _ in range(rng.randint(0, 25))]
        weight = dict.fromkeys(product(nodes, nodes), inf)
        for a, b, c in edges:
            weight[a, b] = min(weight[a, b], c)
        distance = dict(weight)
        for via, a, b in product(nodes, repeat=3):
            distance[a, b] = min(distance[a, b], distance[a, via] + distance[via, b])

        cycle = find_negative_cycle(len(nodes), [number for edge in edges for number in edge])
        assert bool(cycle) == any(distance[node, node] < 0 for node in nodes)
        assert len(set(cycle)) == len(cycle)
        assert not cycle or sum(weight[step] for step in zip(cycle, cycle[1:] + cycle[:1])) < 0


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("\n", "empty"),
        ("2\n", "ends early"),
        ("2 2\n1 2 3\n", "ends early"),
        ("2 2\n1 2 1 3\n2 1 -4\n", "'a b c'"),
        ("2 1\n1 2 x\n", "not an integer: 'x'"),
        ("2 1\n0 1 3\n", "outside 1..2"),
        ("2 -1\n", "m >= 0"),
        (f"{10**12} 1\n1 2 3\n", "n <="),
        (GRAPH.encode("utf-16"), "not UTF-8"),
    ],
)
def test_bad_input(refusal, data, cause):
    assert cause in refusal("negative_cycle", data)


def test_left_over_data(script):
    done = script("negative_cycle", GRAPH + "1 1 -1\n")
    assert (done.returncode, done.stdout) == (0, ANSWER)
    assert "warning" in done.stderr


def test_beyond_the_bounds(script):
    n, weight = 20_000, 10**30
    path = "".join(f"{node} {node + 1} {-weight}\n" for node in range(1, n))
    done = script("negative_cycle", f"{n} {n}\n{path}{n} 1 {weight * (n - 1) - 1}\n")
    assert done.stdout.split() == ["YES", *map(str, range(1, n + 1)), "1"]
    assert script("negative_cycle", "1 0\n").stdout == "NO\n"


@pytest.mark.parametrize("output", [ANSWER, "YES\r\n4 1 2 4 \r\n"])
def test_checker_accepts_any_start(output):
    assert check(GRAPH, output, ANSWER) is None


@pytest.mark.parametrize(
    "output",
    [
        "",
        "NO\n",
        "YES\n",
        "YES\n1\n",
        "YES\n1 1\n",
        "YES\n1 2 4\n",
        "YES\n1 4 2 1\n",
        "YES\n1 2 4 3 1\n",
        "YES\n1 2 4 1 1\n",
        "YES\n1 2 4 1 2 4 1\n",
        "YES\nx ² x\n",
        ANSWER * 2,
    ],
)
def test_checker_rejects(output):
    assert check(GRAPH, output, ANSWER)


def test_checker_when_there_is_no_cycle():
    graph = "1 1\n1 1 0\n"
    assert check(graph, "NO\n", "NO\n") is None
    assert check(graph, "NO\n1\n", "NO\n")
    assert check(graph, "YES\n1 1\n", "NO\n")


def test_checker_raises_when_the_answer_missed_a_cycle():
    with pytest.raises(ValueError, match="says NO"):
        check(GRAPH, ANSWER, "NO\n")
