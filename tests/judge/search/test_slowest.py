"""The planted faults here count their own steps, so a busy machine changes nothing. `make bench` has timed ones."""

import os
import re
import shutil
import signal
import subprocess
from math import log2

import pytest

from judge.search.clock import Clock
from judge.search.notation.parser import parse
from judge.search.slowest import collisions
from judge.search.slowest.growth import growth
from judge.search.slowest.repeated import Repeated
from judge.search.slowest.scope import Wanted, scope_of
from judge.search.slowest.shaped import Shaped

ARRAY = {"1.in": "6\n14 3 27 3 9 20\n", "1.out": ""}
READ_ARRAY = "n = int(input()); row = list(map(int, input().split()))\n"
READ_EDGES = "import sys; (n, *_), *edges = [list(map(int, line.split())) for line in sys.stdin]\n"
SLOWEST = ("stress", "sol.py", "--slowest", "--size", 1200, "--seconds", 120, "--seed", 1)


def failing_shapes(done):
    assert done.returncode == 1, done.text
    return set(re.findall(r"^(?:RE|TLE|MLE) +(\S.*?) +[\d.]+ s of", done.stdout, re.MULTILINE))


def test_a_quicksort_on_its_first_element_is_caught_by_order(judge):
    source = """
pending, steps = [row], 0
while pending:
    pivot, *rest = pending.pop()
    pending += filter(None, ([x for x in rest if x < pivot], [x for x in rest if x > pivot]))
    steps += len(rest)
    assert steps < 50 * n
"""
    shapes = failing_shapes(judge.write(ARRAY | {"sol.py": READ_ARRAY + source})(*SLOWEST))
    assert {"sorted", "reversed"} <= shapes and not {"random", "all equal"} & shapes
    assert judge.read("edge/slow-1.in").split()[0] == "1200"
    assert judge.write({"sol.py": "pass"}).results("sol.py").verdicts == ["AC"]


@pytest.mark.parametrize(("join", "shape"), [("above[a] = b", "star"), ("above[b] = a", "star with turned edges")])
def test_union_find_without_ranks_is_caught_whichever_way_it_joins(judge, join, shape):
    source = f"""
above, steps = list(range(n + 1)), 0
for a, b in edges:
    while above[a] != a or above[b] != b:
        a, b, steps = above[a], above[b], steps + 1
    {join}
assert steps < 200 * n
"""
    files = {"1.in": "6 5\n1 2\n4 3\n2 1\n5 6\n2 6\n", "1.out": "", "sol.py": READ_EDGES + source}
    assert shape in failing_shapes(judge.write(files)(*SLOWEST))


def test_deep_recursion_is_caught_by_a_path(judge):
    source = """
below = {node: [] for node in range(n + 1)}
for a, b in edges:
    below[a].append(b), below[b].append(a)
def height(node, above):
    return 1 + max([height(other, node) for other in below[node] if other != above], default=0)
print(height(1, 0))
"""
    files = {"1.in": "6\n1 2\n1 3\n3 4\n3 5\n5 6\n", "1.out": "", "sol.py": READ_EDGES + source}
    done = judge.write(files)(*SLOWEST)
    assert "path" in failing_shapes(done) and "star" not in failing_shapes(done)
    assert "RecursionError" in done.stdout and "unchecked:" in done.stdout


def test_a_naive_search_is_caught_by_a_text_of_one_letter(judge):
    source = """
        from os.path import commonprefix
        text, word = input(), input()
        starts = range(len(text) - len(word) + 1)
        assert sum(len(commonprefix([text[at:], word])) for at in starts) < 50 * len(text)
    """
    files = {"1.in": "abacabadab\nbad\n", "1.out": "", "sol.py": source}
    assert failing_shapes(judge.write(files)(*SLOWEST)) >= {"one letter but the last"}


def test_counts_that_limit_each_other_are_each_tried_at_their_largest(judge):
    validator = "n, m = map(int, input().split()); assert n >= 1 <= m and n * m <= 1200"
    files = {"1.in": "3 5\n", "1.out": "", "sol.py": "assert int(input().split()[1]) < 1200", "valid.py": validator}
    done = judge.write(files)(*SLOWEST, "--validator", "valid.py")
    assert failing_shapes(done) == {"only the last count large"} and judge.read("edge/slow-1.in") == "1 1200\n"


def test_work_for_each_case_is_caught_by_many_small_ones(judge):
    files = {"1.in": "2\n3\n7 1 5\n4\n9 9 2 8\n", "1.out": "", "sol.py": "assert int(input()) < 100"}
    assert failing_shapes(judge.write(files)(*SLOWEST)) == {"many small cases"}


STATED = "n m | 1 <= n <= 300; 1 <= m <= 900\na[n] | 1 <= a <= 1e9\nb[m] | 1 <= b <= n"
READ_STATED = "(n, m), a, b = ([*map(int, line.split())] for line in open(0))\n"


def test_each_count_takes_its_own_bound_and_the_find_joins_the_tests(judge):
    judge.write({"input.format": STATED, "1.in": "1 1\n1\n1\n", "1.out": "", "sol.py": READ_STATED + "assert m < 900"})
    done = judge("stress", "sol.py", "--slowest")
    assert "random" in failing_shapes(done) and "size: n = 300, m = 900" in done.stdout
    assert judge.results("sol.py").verdicts == ["AC", "RE"]


def test_an_overflow_is_found_by_comparing_with_the_reference(judge):
    files = {"sol.py": READ_STATED + "print(sum(a) % 2**38)", "right.py": READ_STATED + "print(sum(a))"}
    done = judge.write(files | {"in.txt": STATED})(*SLOWEST, "--reference", "right.py", "--format", "in.txt")
    assert done.returncode == 1 and "WA on largest values" in done.stdout
    assert judge.read("edge/slow-1.out") == "300000000000\n"


def test_shapes_left_untried_do_not_clear_a_solution(judge):
    judge.write(ARRAY | {"sol.py": "import time; time.sleep(0.3)"})
    done = judge(*SLOWEST[:-4], "--seconds", 3)
    assert done.returncode == 2 and "raise --seconds" in done.stderr and "no limit broken" not in done.stdout


@pytest.mark.parametrize(
    ("text", "size", "shape", "opening"),
    [
        ("t | t <= 10\nt times:\n  n | n <= 20\n  a[n]", None, "random", "10 20"),
        ("t | t <= 10\nt times:\n  n | sum n <= 200\n  a[n]", None, "random", "1 200"),
        ("t | t <= 10\nt times:\n  n | sum n <= 200\n  a[n]", None, "many small cases", "10 20"),
        ("h w | 1 <= h, w; h * w <= 900\nh times:\n  a[w]", None, "only the last count large", "1 900"),
        ("h w | 1 <= h, w; h * w <= 900\nh times:\n  a[w]", None, "counts that limit each other, alike", "30 30"),
        ("n m | n <= 50; m <= 1e5\na[n]\nb[m]", 700, "random", "50 700"),
        ("a b | 1 <= a <= 1e18; 1 <= b <= 7", None, "random", "1000000000000000000 7"),
    ],
)
def test_the_counts_of_a_shape(text, size, shape, opening):
    family = Shaped(scope_of(parse(text), [], Wanted(size, None, {})), 1, Clock(200))
    assert family.build(shape, family.size).decode().split()[:2] == opening.split()


COMMANDS = {"1.in": "push 4\npush 9\npop\nend\n", "1.out": ""}
READ_COMMANDS = "import sys; *commands, last = map(str.split, sys.stdin); assert last == ['end']\n"


def test_commands_with_no_count_are_repeated_up_to_the_size(judge):
    source = """
queue, steps = [], 0
for command, *values in commands:
    if command == "push":
        queue += values
    elif command == "pop" and queue:
        steps += len(queue)
        queue.pop(0)
assert steps < 80_000
"""
    done = judge.write(COMMANDS | {"sol.py": READ_COMMANDS + source})(*SLOWEST)
    assert "no regular layout" in done.stdout and "unchecked:" in done.stdout
    assert failing_shapes(done) == {"kind by kind", "kind by kind, new values"}
    assert len(judge.read("edge/slow-1.in").splitlines()) == 1200


def test_a_linear_solution_passes_on_repeated_commands(judge):
    done = judge.write(COMMANDS | {"sol.py": READ_COMMANDS})(*SLOWEST)
    assert done.returncode == 0 and "AC   `push` lines, new values" in done.stdout


def test_commands_grow_under_a_validator_that_knows_the_closing_line(judge):
    validator = "import re, sys; assert re.fullmatch(r'(push \\d{1,4}\\n|pop\\n)*end\\n', sys.stdin.read())"
    source = READ_COMMANDS + "assert len({*map(tuple, commands)}) < 500"
    done = judge.write(COMMANDS | {"sol.py": source, "valid.py": validator})(*SLOWEST, "--validator", "valid.py")
    assert "`push` lines, new values" in failing_shapes(done)


@pytest.mark.parametrize(
    ("sample", "source", "shape"),
    [
        ("the cat sat down\nand it slept\n", "assert len({*open(0).read().split()}) < 999", "text lines, new values"),
        ("(()[])\n", "assert '(' * 99 + ')' * 99 not in input()", "letter by letter"),
        ("5\n13\n80\n0\n", "assert len([*map(int, open(0))]) < 999", "random"),
        ("bob,31\nann,22\n", "assert len([int(row.split(',')[1]) for row in open(0)]) < 999", "text lines"),
    ],
)
def test_new_words_deep_brackets_a_closing_zero_and_a_table(judge, sample, source, shape):
    assert shape in failing_shapes(judge.write({"1.in": sample, "1.out": "", "sol.py": source})(*SLOWEST))


def test_nothing_is_saved_where_even_a_small_made_up_input_fails(judge):
    judge.write(ARRAY | {"sol.py": READ_ARRAY + "assert sum(row) == 76"})
    assert "sol.py fails on this small made-up input" in judge.refusal(*SLOWEST)
    assert not (judge.folder / "edge").exists()


def test_free_text_grows_only_as_far_as_the_validator_allows(judge):
    files = {
        "1.in": "It was late, and\nnobody came.\n\nThe end!\n",
        "1.out": "",
        "sol.py": "import sys; assert max(map(len, sys.stdin.read().split())) < 280",
        "valid.py": "import sys; assert max(map(len, sys.stdin.read().split())) <= 300",
    }
    assert failing_shapes(judge.write(files)(*SLOWEST, "--validator", "valid.py")) == {"a long word"}
    assert 280 <= max(map(len, judge.read("edge/slow-1.in").split())) <= 300


def test_sizing_builds_nothing_far_larger_than_a_valid_input():
    asked = []

    def accepts(data):
        asked.append(len(data))
        return len(data) <= 5000

    family = Repeated([b"some words\nand more\n"], accepts, True, Wanted(2_000_000, None, {}), 1)
    assert 4800 < family.size <= 5000
    assert max(asked) <= 5 * 5000


def test_a_size_that_is_asked_for_is_sought_past_a_place_that_allows_less():
    def accepts(data):
        lines = data.splitlines()
        is_whole = lines.count(b"mode") == lines.count(b"end") == 1 and lines[-1] == b"end"
        return is_whole and lines.index(b"mode") <= 25_000 and max(map(len, lines)) < 20

    family = Repeated([b"push 4\nmode\npush 9\npush 7\nend\n"], accepts, True, Wanted(60_000, None, {}), 1)
    assert family.size == 60_000
    assert family.build("`push` lines", 60_000).count(b"\n") == 60_000


def test_text_under_a_number_is_not_repeated_without_a_validator(judge):
    """If the number is a count, the solution reads only the start, and seems quick."""
    judge.write({"1.in": "9\nIt was late, and\nnobody came.\n\n2 + 2\nThe end!\n", "1.out": "", "sol.py": "pass"})
    assert "a --validator may help" in judge.refusal(*SLOWEST)


def test_a_problem_takes_its_size_from_its_bounds_and_its_answer_from_its_oracle(problem):
    problem.write({"sol.py": READ_ARRAY + "assert sum(row) > -500; print(sum(row))"})
    done = problem("stress", "total", "--solution", "sol.py", "--slowest", "--seconds", 120)
    assert failing_shapes(done) == {"smallest values"} and "unchecked" not in done.stdout
    assert problem.read("testdata/total/edge/slow-1.in") == "50\n" + " ".join(["-10"] * 50) + "\n"
    assert problem.read("testdata/total/edge/slow-1.out") == "-500\n"


def test_a_linear_solution_passes_with_the_values_that_it_was_written_for(judge):
    judge.write(ARRAY | {"sol.py": READ_ARRAY + "seen = [0] * 2000\nfor value in row: seen[value] = 1"})
    process = judge.start(*SLOWEST[:-4], "--seconds", 4)
    stdout, stderr = process.communicate()
    if "raise --seconds" in stderr:
        pytest.skip("the machine is too busy to run one input")
    assert process.returncode == 0 and "no limit broken" in stdout and "from 1 to 1,200" in stdout
    assert not (judge.folder / "edge").exists()


def test_being_told_to_stop_keeps_what_was_found(judge):
    judge.write(ARRAY | {"sol.py": READ_ARRAY + "assert n < 1000"})
    process = judge.start(*SLOWEST)
    next(line for line in process.stdout if line.startswith("RE"))
    process.send_signal(signal.SIGTERM)
    process.communicate()
    assert {"slow-1.in", "slow-1.noanswer"} <= set(os.listdir(judge.folder / "edge"))


@pytest.mark.parametrize(
    ("flags", "said"),
    [(["--slowest"], "needs --size"), (["--slowest", "--size", 10**9], "built")],
)
def test_what_it_refuses(judge, flags, said):
    assert said in judge.write(ARRAY | {"sol.py": "pass"}).refusal("stress", "sol.py", *flags)


@pytest.mark.parametrize(("table", "keys"), [("dict.fromkeys", collisions.for_dict), ("set", collisions.for_set)])
def test_the_keys_for_pythons_tables_take_billions_of_steps(judge, table, keys):
    given = " ".join(map(str, keys(400_000, 1, 10**9)))
    assert judge.one(f"{table}(map(int, input().split()))", "-t", 0.4, given=given, answer="").verdict == "TLE"


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_the_keys_for_unordered_map_share_one_bucket(tmp_path):
    (tmp_path / "table.cpp").write_text("""
        #include <cstdio>
        #include <unordered_set>
        int main() {
            std::unordered_set<long> keys;
            for (long key; scanf("%ld", &key) == 1;) keys.insert(key);
            printf("%zu %zu", keys.size(), keys.bucket_size(0));
        }""")
    subprocess.run(["g++", "table.cpp"], cwd=tmp_path, check=True)
    keys = " ".join(map(str, collisions.for_unordered_map(6000, 1, 10**9)))
    assert subprocess.check_output([tmp_path / "a.out"], input=keys, text=True) == "5087 5087"


@pytest.mark.parametrize("keys", [collisions.for_dict, collisions.for_set, collisions.for_unordered_map])
@pytest.mark.parametrize(("length", "low", "high"), [(1, 0, 1), (9, 1, 10), (5000, 1, 5000), (999, -(10**9), -7)])
def test_colliding_keys_keep_to_their_range(keys, length, low, high):
    made = keys(length, low, high)
    assert made is None or (len(made) == length and low <= min(made) and max(made) <= high)


@pytest.mark.parametrize(
    ("size", "seconds", "name"),
    [
        (200_000, lambda n: n / 10**6, "about n"),
        (200_000, lambda n: n * log2(n) / 10**7, "about n"),
        (200_000, lambda n: n**1.5 / 10**8, "about n√n"),
        (200_000, lambda n: n**2 / 10**7, "about n²"),
        (5000, lambda n: n**3 / 10**7, "about n³"),
        (40, lambda n: 2**n / 10**7, "worse than n³"),
        (200_000, lambda n: n / 10**9, None),
        (200_000, lambda n: n**2 / 4e11, None),
    ],
)
def test_growth_is_named_even_where_the_full_size_does_not_finish(size, seconds, name):
    def seconds_at(n):
        return 0.05 + seconds(n) if seconds(n) < 2 else None

    found = growth(seconds_at, {size: seconds_at(size)}, start_up=0.05)
    assert (found and found.name) == name
