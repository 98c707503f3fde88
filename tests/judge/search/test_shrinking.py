"""The text shrinker alone, with the programs as functions, so that many seeds are quick."""

from functools import cache
from random import Random

import pytest

from judge.search.text.shrinker import TextShrinker


def rows(text):
    return [list(map(int, line.split())) for line in text.splitlines()]


def render(lines):
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def greedy_is_wrong(chips):
    @cache
    def lead(left, right):
        return 0 if left > right else max(chips[left] - lead(left + 1, right), chips[right] - lead(left, right - 1))

    row, greedy = list(chips), 0
    for turn in range(len(chips)):
        greedy += row.pop(0 if row[0] >= row[-1] else -1) * (-1) ** turn
    return greedy != lead(0, len(chips) - 1)


# Each format has a generator, and a test that asserts validity and returns whether the bug shows.
def chips(rng):
    n = rng.randint(20, 40)
    return render([[n], [rng.randint(1, 1000) for _ in range(n)]])


def chips_fail(text):
    (n,), values = rows(text)
    assert n == len(values) > 0 and min(values) > 0
    return greedy_is_wrong(values)


def many_cases(rng):
    count = rng.randint(5, 9)
    return f"{count}\n" + "".join(chips(rng) for _ in range(count))


def many_cases_fail(text):
    (count,), *lines = rows(text)
    assert 2 * count == len(lines) > 0
    return any([chips_fail(render(lines[start : start + 2])) for start in range(0, len(lines), 2)])  # noqa: C419


def graph(rng):
    n, m = rng.randint(12, 20), rng.randint(30, 50)
    return render([[n, m], *([*rng.sample(range(1, n + 1), 2), rng.randint(1, 1000)] for _ in range(m))])


def graph_fails(text):
    """The bug: one round of Bellman-Ford."""
    (n, m), *edges = rows(text)
    assert m == len(edges) and all(0 < a <= n and 0 < b <= n and a != b and weight > 0 for a, b, weight in edges)
    distance, rounds = {1: 0}, []
    for _ in range(n):
        for a, b, weight in edges:
            if a in distance:
                distance[b] = min(distance.get(b, 10**9), distance[a] + weight)
        rounds.append(dict(distance))
    return rounds[0] != rounds[-1]


def tree(rng):
    n = rng.randint(15, 30)
    return render([[n], *([rng.randint(1, node - 1), node] for node in range(2, n + 1))])


def tree_fails(text):
    (n,), *edges = rows(text)
    reached = {1}
    for _ in edges:
        reached |= {node for edge in edges if reached & set(edge) for node in edge}
    assert len(edges) == n - 1 and reached == set(range(1, n + 1))
    return any(sum(node in edge for edge in edges) >= 3 for node in reached)


def grid(rng):
    height, width = rng.randint(6, 12), rng.randint(6, 12)
    return f"{height} {width}\n" + "".join("".join(rng.choices(".#", k=width)) + "\n" for _ in range(height))


def grid_fails(text):
    header, *lines = text.splitlines()
    height, width = map(int, header.split())
    assert list(map(len, lines)) == [width] * height
    return any("#.#" in line for line in lines)


def word(rng):
    return "".join(rng.choices("abc", k=rng.randint(30, 60))) + "\n"


def word_fails(text):
    (letters,) = text.split()
    return "cab" in letters


def until_zero(rng):
    return "".join(chips(rng) for _ in range(rng.randint(2, 6))) + "0\n"


def until_zero_fails(text):
    *lines, last = text.splitlines(keepends=True)
    assert last == "0\n"
    return many_cases_fail(f"{len(lines) // 2}\n" + "".join(lines))


@pytest.mark.parametrize("validated", [True, False])
@pytest.mark.parametrize(
    ("generate", "fails", "most_tokens", "largest"),
    [
        (chips, chips_fail, 6, 10),
        (many_cases, many_cases_fail, 7, 10),
        (until_zero, until_zero_fails, 7, 10),
        (graph, graph_fails, 11, 10),
        (tree, tree_fails, 7, 4),
        (grid, grid_fails, 3, 3),
        (word, word_fails, 1, 0),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_formats_shrink_to_a_few_small_numbers(generate, fails, most_tokens, largest, validated):
    def still_fails(data):
        try:
            return fails(data.decode())
        except (AssertionError, ValueError):
            assert validated, f"with no validator, the shrinker must keep the format: {data}"
            return False

    for seed in range(10):
        rng = Random(seed)
        examples = [generate(rng).encode() for _ in range(12)]
        found = [next(data for data in iter(lambda rng=rng: generate(rng).encode(), None) if still_fails(data))]

        def first_failing(candidates, found=found):
            found.extend(filter(None, [failing := next(filter(still_fails, candidates), None)]))
            return failing

        TextShrinker(found[0], examples, validated).shrink(first_failing)
        tokens = found[-1].split()
        assert len(tokens) <= most_tokens, found[-1]
        assert all(int(token) <= largest if token.isdigit() else len(token) == 3 for token in tokens), found[-1]
