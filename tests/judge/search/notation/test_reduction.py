"""The shrinker alone, with the programs as functions, so that many tasks are quick."""

import time
from itertools import count
from random import Random
from zlib import crc32

import pytest

from benchmarks.tasks import TASKS
from judge.search.notation.generate import make
from judge.search.notation.parser import parse
from judge.search.reduction.shrinker import Shrinker

ARRAY = "n | 1 <= n / a[n] | 1 <= a"
STATED = {
    "ManyCases": "t | 1 <= t / t times: /   n | 1 <= n /   a[n]",
    "Cycles": "n | 1 <= n / p[n] | permutation p",
    "ClosePairs": "n d | 1 <= n, d / a[n] | 1 <= a; sorted a",
    "Meetings": "n | 1 <= n / n times: /   a b | 1 <= a < b",
    "Windows": 'until "0 0": /   n k | 1 <= k <= n /   a[n] | 1 <= a',
    "Fence": "n | 3 <= n / n times: /   x y | -1e6 <= x, y <= 1e6; polygon x y",
    "Shelves": "n s | 1 <= n, s / a[n] | 1 <= a; sum a = s",
    "Diameter": "n | 1 <= n / n - 1 times: /   u v | 1 <= u, v <= n; graph u v: tree",
    "Cables": "n m | 1 <= n, m / m times: /   u v w | 0 <= u, v < n; 1 <= w; graph u v: simple, connected",
    "Projects": "n m | 1 <= n, m / a[n] | 1 <= a / m times: /   u v | 1 <= u, v <= n; graph u v: acyclic",
    "Bosses": "n | 1 <= n / p[n] | 0 <= p <= n; parents p / a[n] | 1 <= a",
    "RangeAdds": "n q | 1 <= n, q / a[n] | 1 <= a / q times, one of: /   1 l r x | 1 <= l <= r <= n; 1 <= x"
    " /   2 k | 1 <= k <= n",
    "Bag": 'q | 1 <= q / q times, one of: /   "add" x | 1 <= x /   "drop" x | 1 <= x /   "sum"',
    "Rectangles": "h w q | 1 <= h, w, q / h times: /   a[w] | 1 <= a / q times:"
    " /   y x Y X | 1 <= y <= Y <= h; 1 <= x <= X <= w",
    "Maze": 'h w | 1 <= h, w / h times: /   s | letters ".#ST"; len s = w; once "S" in all s; once "T" in all s',
    "Prefixes": "n | 1 <= n / n times: /   w | letters a-z; distinct w",
    "Palindromes": "t | 1 <= t / t times: /   n | 1 <= n /   s | letters a-z; len s = n",
}


def stated(text):
    return parse(text.replace(" / ", "\n"))


def shrunk(text, fails, format=None, checked=False):
    formats = [stated(format)] if format else []
    shrinker = Shrinker(text.encode(), lambda data: fails(data.decode()), time.monotonic() + 200, formats, checked)
    assert shrinker.run()
    return shrinker.best.decode()


def failing(task, size):
    return next(text for seed in count() if task.fails(text := task.generate(Random(seed), size)))


@pytest.mark.parametrize("name", TASKS)
def test_a_task_is_what_it_says(name):
    task = TASKS[name]
    assert task.is_valid(task.sample) and not task.fails(task.sample)
    assert task.is_valid(task.smallest) and task.fails(task.smallest)


@pytest.mark.parametrize("name", TASKS)
def test_every_attempt_keeps_the_stated_rules_and_the_result_is_small(name):
    task = TASKS[name]

    def fails(text):
        assert task.is_valid(text), text
        return task.fails(text)

    assert len(shrunk(failing(task, 100), fails, STATED[name])) <= 2 * len(task.smallest)


@pytest.mark.parametrize("name", TASKS)
def test_any_failure_is_shrunk_within_the_rules(name):
    format = stated(STATED[name])

    def fails(text):
        assert format.check(text.encode()) is None
        return text == start or (len(text) > 30 and crc32(text.encode()) % 3 == 0)

    start = make(format, Random(1), 12).decode()
    shrinker = Shrinker(
        start.encode(), lambda data: fails(data.decode()), time.monotonic() + 200, [format], costly=True
    )
    assert shrinker.run() and fails(shrinker.best.decode())


def test_hundreds_of_cases_are_reduced_to_the_two_that_matter():
    text = "400\n" + "".join(f"2\n{case} 1000\n" for case in range(400))
    best = shrunk(
        text, lambda text: {"137", "290"} <= set(text.split()[1:]) and "137 290" not in text, STATED["ManyCases"]
    )
    assert best == "2\n1\n137\n1\n290\n"


def test_decimals_are_shrunk_like_other_values():
    format = "n | 1 <= n / x[n] | -100 <= x <= 100; 3 decimals"
    assert shrunk("3\n-7.25 88.123 4\n", lambda text: max(map(float, text.split()[1:])) > 12.5, format) == "1\n12.501\n"


def test_a_guess_that_the_failure_does_not_need_is_kept_and_a_validator_lifts_one():
    format = f"{ARRAY} / | a <= 10; distinct a # guessed"
    assert shrunk("3\n500 500 500\n", lambda text: len(text.split()) > 3, format) == "3\n1 2 3\n"
    assert shrunk("3\n7 8 9\n", lambda text: len(text.split()) > 3, format, checked=True) == "3\n1 1 1\n"


def haystack(size):
    values = Random(1).choices(range(1000, 10**9), k=size)
    values[size * 2 // 7] = 777
    return f"{size}\n{' '.join(map(str, values))}\n"


def test_a_needle_is_found_though_the_reference_is_slow_on_all_but_small_pieces(monkeypatch):
    now, slow_runs = [0.0], []
    monkeypatch.setattr(time, "monotonic", lambda: now[0])

    def fails(text):
        if len(text.split()) > 500:
            now[0] += 10
            slow_runs.append(text)
            return False
        return "777" in text.split()[1:]

    assert shrunk(haystack(20_000), fails, ARRAY) == "1\n777\n"
    assert len(slow_runs) == 1


def test_a_long_cycle_is_shortened_though_none_of_its_edges_can_go():
    def has_marked_cycle(text):
        _, *edges = (line.split() for line in text.splitlines())
        following = {tail: head for tail, head, _ in edges}
        for start, node, weight in edges:
            for _ in edges if weight == "777" else ():
                if (node := following.get(node)) == start:
                    return True
        return False

    names = Random(1).sample(range(1, 61), 60)
    rows = [f"{names[at - 1]} {names[at]} {777 if at == 9 else 1000 + at}\n" for at in range(60)]
    format = "n m | 1 <= n, m / m times: /   u v w | 1 <= u, v <= n; 1 <= w; graph u v: no loops"
    assert len(shrunk("60 60\n" + "".join(rows), has_marked_cycle, format).splitlines()) <= 4


def test_a_tree_is_cut_though_its_weights_keep_a_rule_of_their_own():
    text = "6\n1 2 3\n3 1 5\n3 4 1\n5 3 2\n6 5 4\n"
    format = "n / n - 1 times: /   u v w | 1 <= u, v, w <= n; graph u v: tree; distinct w"
    assert len(shrunk(text, lambda text: text.count("\n") > 2, format).splitlines()) == 3


def test_text_of_no_known_format_loses_lines_and_tokens():
    text = "let x = 12\nprint x + 7 * y\n\nif x then boom 3.5\nend\n"
    assert shrunk(text, lambda text: "boom" in text.split()) == "boom\n"


def test_at_the_deadline_it_stops_with_the_best_so_far(monkeypatch):
    runs = []
    monkeypatch.setattr(time, "monotonic", lambda: len(runs))
    shrinker = Shrinker(haystack(100).encode(), lambda data: runs.append(data) or b" 777" in data, 25, [stated(ARRAY)])
    assert not shrinker.run()
    assert len(runs) == 25 and b" 777" in shrinker.best and len(shrinker.best.split()) < 100
