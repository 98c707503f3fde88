import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
ROW = "........\n"


def test_free_board(script):
    """OEIS A000170."""
    assert script("queens_reserved", ROW * 8).stdout == "92\n"


def test_readme_counts_the_positions_that_pruning_visits():
    search = runpy.run_path(str(ROOT / "solutions/queens_reserved.py"))["count_placements"]
    visits = [0] * 9

    def counted(rows, *attacks):
        visits[8 - len(rows)] += 1
        return search(rows, *attacks)

    search.__globals__["count_placements"] = counted
    counted([0b11111111] * 8)

    assert sum(visits) == 2057
    readme = " ".join((ROOT / "testdata/queens_reserved/README.md").read_text(encoding="utf-8").split())
    assert f"8^8 = {8**8:,} boards" in readme
    assert f"visits {sum(visits):,} positions" in readme
    assert f"one for every {8**8 // sum(visits):,} boards" in readme
    assert f"| Positions visited | {' | '.join(map(str, visits))} |" in readme


def test_left_over_data(script):
    done = script("queens_reserved", ROW * 9)
    assert (done.returncode, done.stdout) == (0, "92\n")
    assert "left over" in done.stderr


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (ROW * 7, "ends early"),
        (ROW * 7 + ".....", "row 8"),
        (ROW + ".........\n" + ROW * 6, "row 2"),
        (ROW * 2 + "...Q....\n" + ROW * 5, "'...Q....'"),
        ((ROW * 8).encode("utf-16"), "not UTF-8"),
    ],
)
def test_bad_input(refusal, data, cause):
    assert cause in refusal("queens_reserved", data)
