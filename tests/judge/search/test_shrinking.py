"""The shrinker alone, with the programs as functions, so that many tasks are quick."""

import time
from itertools import count
from random import Random

import pytest

from benchmarks.tasks import TASKS
from judge.search.shrinking.shrinker import Shrinker


def shrunk(text, fails, examples=(), checked=False):
    examples = [example.encode() for example in examples]
    shrinker = Shrinker(text.encode(), lambda data: fails(data.decode()), time.monotonic() + 200, examples, checked)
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
def test_with_no_validator_every_attempt_keeps_the_rules_of_the_generated_inputs(name):
    task = TASKS[name]

    def fails(text):
        assert task.is_valid(text), text
        return task.fails(text)

    examples = [task.generate(Random(seed), 30) for seed in range(12)]
    assert len(shrunk(failing(task, 30), fails, examples)) <= 2 * len(task.smallest)


@pytest.mark.parametrize("name", TASKS)
def test_with_a_validator_one_test_is_enough(name):
    task = TASKS[name]
    best = shrunk(failing(task, 100), lambda text: task.is_valid(text) and task.fails(text), checked=True)
    assert len(best) <= 2 * len(task.smallest)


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

    assert shrunk(haystack(20_000), fails) == "1\n777\n"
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
    assert len(shrunk("60 60\n" + "".join(rows), has_marked_cycle).splitlines()) <= 4


def test_a_tree_is_cut_though_its_weights_keep_a_rule_of_their_own():
    text = "6\n1 2 3\n3 1 5\n3 4 1\n5 3 2\n6 5 4\n"
    assert len(shrunk(text, lambda text: text.count("\n") > 2).splitlines()) == 3


def test_text_of_no_known_format_loses_lines_and_tokens():
    text = "let x = 12\nprint x + 7 * y\n\nif x then boom 3.5\nend\n"
    assert shrunk(text, lambda text: "boom" in text.split()) == "boom\n"


def test_at_the_deadline_it_stops_with_the_best_so_far(monkeypatch):
    runs = []
    monkeypatch.setattr(time, "monotonic", lambda: len(runs))
    shrinker = Shrinker(haystack(100).encode(), lambda data: runs.append(data) or b" 777" in data, deadline=25)
    assert not shrinker.run()
    assert len(runs) == 25 and b" 777" in shrinker.best and len(shrinker.best.split()) < 100
