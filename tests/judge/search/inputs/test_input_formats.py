"""Learning, generating and drafting, on the tasks of the benchmark and on odd texts."""

import contextlib
import io
from random import Random

import pytest

from benchmarks.tasks import TASKS
from judge.search.inputs.draft import draft
from judge.search.inputs.explore import Explorer
from judge.search.inputs.generate import generate, generate_largest, mutate
from judge.search.inputs.learn import learn
from judge.search.inputs.shapes import Shapes


def learned(*texts):
    return learn([text.encode() for text in texts])[0]


def from_generator(task):
    return learned(*(task.generate(Random(seed), 24) for seed in range(16)))


@pytest.mark.parametrize(
    ("text", "layout"),
    [
        ("3 3\n7 1 9\n1 2\n2 3\n3 3\n", "a line: n m / a line of n values: a / m lines: b c"),
        ("2 3\n#..\n.#.\n", "a line: n m / a grid of n lines of m characters: s"),
        ("2 3\n0011\n", "a line: n m / a string of 2 * n characters: s"),
        ("2 9\n3 5 6 7\n1 9\n", "a line: n m / n lines with a count, then that many values: b"),
        ("3\npush 4\npop\npush 5\n", 'a line: n / n lines, each "pop" or "push x1"'),
        ("10 20\n30 40\n50 60\n70 80\n", "some lines: a b"),
        ("2\n5 6\n1\n7\n0\n", 'cases until the line "0", each with /   a line: n /   a line of n values: a'),
        ("\ufeff2  \r\n5 6\r\n\r\n", "a line: n / a line of n values: a"),
    ],
)
def test_the_likeliest_layout(text, layout):
    assert " / ".join(learned(text).describe()) == layout


def test_a_second_example_settles_which_count_is_which():
    first = "2 2\n5 6\n7\n8\n"
    assert len(learn([first.encode()])) > 1
    assert learned(first, "1 3\n5 6 7\n8\n").describe()[1:] == ["a line of m values: a", "n lines: b"]


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("Cycles", "no number occurs twice in a"),
        ("ClosePairs", "a is sorted"),
        ("Meetings", "a <= b"),
        ("Fence", "a b are the corners of a simple polygon"),
        ("Shelves", "the sum of a is m"),
        ("Diameter", "the graph is a tree"),
        ("Cables", "the graph is connected"),
        ("Projects", "the edges, taken as directed, form no cycle"),
        ("Bosses", "a gives the parent of each node in a tree"),
        ("Maze", "'S' occurs once in s"),
    ],
)
def test_rules_are_learned_from_generated_inputs(name, rule):
    assert rule in from_generator(TASKS[name]).describe_rules()


@pytest.mark.parametrize("name", TASKS)
def test_what_is_generated_mutated_or_drafted_is_valid(name, monkeypatch):
    task, rng = TASKS[name], Random(1)
    format = from_generator(task)
    made = [data for size in range(2, 22) if (data := generate(format, rng, size))]
    made += [data for parent in made if (data := mutate(format, format.read(parent), rng))]
    made.append(generate_largest(format, 30, Shapes(rng)))
    for seed in range(10):
        monkeypatch.setattr("sys.argv", ["gen.py", str(seed)])
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(draft(format), {})
        made.append(printed.getvalue().encode())
    assert len(made) > 40
    assert [data for data in made if not task.is_valid(data.decode())] == []


def test_the_caller_chooses_the_shape_of_a_large_input():
    class Path(Shapes):
        def tree(self, name, nodes):
            return list(range(nodes - 1))

    task = TASKS["Diameter"]
    data = generate_largest(learned(task.sample).surer(), 500, Path(Random(1)))
    assert task.answer(data.decode()) == "499\n"


def test_a_validator_refutes_the_rules_that_the_sample_keeps_by_chance():
    task, sample = TASKS["ClosePairs"], TASKS["ClosePairs"].sample.encode()
    explorer = Explorer(learn([sample]), [sample], Random(1), checked=True)
    assert "the values of a all differ" in explorer.format.describe_rules()
    for _ in range(150):
        draw = explorer.draw()
        (explorer.accepted if task.is_valid(draw.data.decode()) else explorer.rejected)(draw)
    assert "the values of a all differ" not in explorer.format.describe_rules()
    assert "a is sorted" in explorer.format.describe_rules()


def odd_text(rng):
    tokens = rng.choice(["0 1 2 3", "1 2 3 4 5", "-1 0 1 2 2 3 ab #. 007 1.5 ( ) () é", "1 2 2 10 01 11"]).split()
    rows = (" ".join(rng.choices(tokens, k=rng.choice([0, 1, 1, 2, 2, 2, 3]))) for _ in range(rng.randint(1, 5)))
    return "\n".join(rows).encode()


@pytest.mark.parametrize("seed", range(40))
def test_every_reading_of_any_text_keeps_it_and_makes_its_like(seed):
    rng = Random(seed)
    text = odd_text(rng)
    for format in learn([text]):
        cases = format.read(text)
        assert format.write(cases).split() == text.split()
        assert not format.broken(cases)
        assert format.describe() and compile(draft(format), "draft", "exec")
        format.describe_rules()
        for data in generate(format, rng, 4), mutate(format, cases, rng):
            assert data is None or (again := format.read(data)) is None or not format.broken(again)
