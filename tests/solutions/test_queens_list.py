import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SOLUTION = runpy.run_path(str(ROOT / "solutions/queens_list.py"))
BITMASKS = runpy.run_path(str(ROOT / "testdata/queens_list/step_bitmasks.py"))


@pytest.mark.parametrize(("n", "first"), [(8, "1 5 8 6 3 7 2 4"), (12, "1 3 5 8 10 12 6 11 2 7 9 4")])
def test_published_first_placements(script, n, first):
    """OEIS A141843."""
    assert script("queens_list", f"{n} 1\n").stdout == first + "\n"


def test_all_92_boards_of_size_eight(script):
    boards = [tuple(map(int, line.split())) for line in script("queens_list", "8 1000\n").stdout.splitlines()]
    assert len(boards) == 92
    assert boards == sorted(set(boards))
    for queens in boards:
        assert all(len({c + slope * r for r, c in enumerate(queens)}) == 8 for slope in (-1, 0, 1))


@pytest.mark.parametrize("n", range(1, 9))
def test_look_ahead_approves_exactly_the_starts_of_placements(n):
    starts = {tuple(queens[:rows]) for queens in SOLUTION["first_placements"](n, 100) for rows in range(n + 1)}
    pending = [[]]
    while pending:
        queens = pending.pop()
        assert SOLUTION["can_complete"](n, queens) == (tuple(queens) in starts)
        attacked = {c + side * (len(queens) - r) for r, c in enumerate(queens) for side in (-1, 0, 1)}
        pending += [[*queens, column] for column in range(n) if column not in attacked]


@pytest.mark.parametrize(("n", "k"), [(13, 500), (16, 200), (19, 50)])
def test_beyond_the_bounds(script, n, k):
    assert script("queens_list", f"{n} {k}\n").stdout.splitlines() == BITMASKS["first_placements"](n, k)


def test_left_over_data(script):
    done = script("queens_list", "4 1\n5 1\n")
    assert (done.returncode, done.stdout) == (0, "2 4 1 3\n")
    assert "left over" in done.stderr


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "ends early"),
        ("8\n", "ends early"),
        ("8 all\n", "'all'"),
        ("8 0\n", "at least 1"),
        ("-8 1\n", "at least 1"),
        ("40 1\n", "n = 40 is too large"),
        ("30 20000\n", "k = 20000 is too large"),
        ("8 1\n".encode("utf-16"), "not UTF-8"),
    ],
)
def test_bad_input(refusal, data, cause):
    assert cause in refusal("queens_list", data)
