from math import inf
from pathlib import Path
from random import Random
from runpy import run_path

import pytest

ROOT = Path(__file__).parents[2]
distances_from = run_path(ROOT / "solutions/shortest_paths.py")["distances_from"]
bellman_ford = run_path(ROOT / "testdata/shortest_paths/step_one_array.py")["bellman_ford"]

CASE = "2 1 1 0\n0 1 7\n1\n"
END = "0 0 0 0\n"


def test_agrees_with_plain_bellman_ford():
    rng = Random(1)
    seen = set()
    for _ in range(3000):
        n = rng.randint(1, 25)
        lowest = -rng.randint(0, 5)
        edges = [(rng.randrange(n), rng.randrange(n), rng.randint(lowest, 9)) for _ in range(rng.randint(0, 3 * n))]
        graph = [[(head, weight) for tail, head, weight in edges if tail == node] for node in range(n)]
        distance = distances_from(0, graph)
        assert distance == bellman_ford(n, edges, 0)
        seen.update(distance)
    assert {-inf, -1, 1, inf} <= seen


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "ends early"),
        (CASE[:-2], "ends early"),
        ("2 2 1 0\n0 1\n7 1 0 7\n1\n" + END, "'u v w'"),
        (CASE + "2 1 1 0\n", "ends early"),
        ("2 2 1 0\n0 1 7\n1\n" + END, "'u v w'"),
        ("2 1 1 0\n0 1 7\n1 0 7\n1\n" + END, "'t'"),
        ("2 1 1 0\n0 1 7.5\n1\n" + END, "7.5"),
        ("2 1 1 0\n1 2 7\n1\n" + END, "outside 0..1"),
        ("2 1 1 0\n0 1 7\n-1\n" + END, "outside 0..1"),
        ("2 1 1 2\n0 1 7\n1\n" + END, "s < n"),
        ("2 -1 1 0\n1\n" + END, "negative"),
        (f"{10**12} 0 1 0\n1\n" + END, "n <="),
        ((CASE + END).encode("utf-16"), "not UTF-8"),
    ],
)
def test_bad_input(refusal, data, cause):
    assert cause in refusal("shortest_paths", data)


def test_left_over_data(script):
    done = script("shortest_paths", CASE + END + "1\n")
    assert (done.returncode, done.stdout) == (0, "7\n\n")
    assert "warning" in done.stderr


def test_the_last_line_may_be_missing(script):
    done = script("shortest_paths", CASE * 2)
    assert (done.returncode, done.stdout, done.stderr) == (0, "7\n\n" * 2, "")


def test_no_edges(script):
    assert script("shortest_paths", "2 0 2 1\n0\n1\n" + END).stdout == "Impossible\n0\n\n"


def test_larger_graphs_and_weights(script):
    n, weight = 30_000, -(10**30) - 1
    path = "".join(f"{node - 1} {node} {weight}\n" for node in range(n - 1, 0, -1))
    assert script("shortest_paths", f"{n} {n - 1} 1 0\n{path}{n - 1}\n{END}").stdout == f"{weight * (n - 1)}\n\n"


def test_minus_infinity_spreads_along_edges_of_weight_zero():
    """The tail is long, and first has shorter paths of its own, so only the marking reaches it."""
    n = 300
    graph = [[(1, 0)], [(1, -1), (2, 2000)], *([(node + 1, 0)] for node in range(2, n - 1)), []]
    graph[0] += [(node, -2000) for node in range(2, n)]
    assert distances_from(0, graph) == [0] + [-inf] * (n - 1)


def test_graphs_that_take_many_rounds():
    rng = Random(2)
    for _ in range(30):
        n = rng.randint(50, 120)
        edges = [(node, node + jump, rng.randint(-40, 9)) for jump in (1, 2, 3) for node in range(n - jump)]
        edges += [(node, node - 2, rng.randint(45, 200)) for node in rng.sample(range(2, n), 9)]
        graph = [[(head, weight) for tail, head, weight in edges if tail == node] for node in range(n)]
        assert distances_from(0, graph) == bellman_ford(n, edges, 0)


def test_explain_names_the_cycle_that_reaches_each_target(explain):
    shown = explain("shortest_paths", "6 6 3 0\n0 1 1\n1 1 -1\n0 2 1\n2 2 -1\n2 3 0\n0 4 7\n1\n3\n4\n" + END)
    one, three, four = shown.splitlines()[2:5]
    assert "cycle 1 → 1" in one and "cycle 2 → 2" in three and four.endswith("7  0 → 4")
