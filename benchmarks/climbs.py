"""Each lesson's climb from its textbook.py to its script, one improvement at a time.

`python -m benchmarks.climbs [PROBLEM ...]` measures the steps, and writes each table into its lesson.
"""

from __future__ import annotations

import re
import sys
import tempfile
import venv
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random
from runpy import run_path
from typing import NamedTuple

from benchmarks.measure import ROOT, Bench, header, in_turn, row, run

_RUNS = 3
_NEARLY_ALL_START = 0.1  # seconds; so short a run is noisy, and cheap to repeat
_CARDS = "A23456789TJQK"
_HEADER = header("Improvement", "Input", "Before", "After", "Gain")


class Input(NamedTuple):
    name: str
    make: Callable[[Random], str]


class Step(NamedTuple):
    """It is timed beside the program before it, on an input that both can finish."""

    program: str
    improvement: str
    input: Input


def typed(text: str) -> Input:
    return Input(f"`{text}`", lambda rng: text + "\n")


def _line(words: Iterable[object]) -> str:
    return " ".join(map(str, words)) + "\n"


def _chips(rng: Random, n: int) -> str:
    return _line(rng.randint(1, 10_000) for _ in range(n))


def _one_row(n: int) -> Input:
    return Input(f"{n:,} chips", lambda rng: f"{n}\n{_chips(rng, n)}")


def _two_rows(cases: int) -> Input:
    def make(rng: Random) -> str:
        return f"{cases}\n" + "".join(f"20\n{_chips(rng, 20)}{_chips(rng, 20)}" for _ in range(cases))

    return Input(f"{cases} cases of n = 20", make)


def _many_rows(k: int, n: int) -> Input:
    return Input(f"{k:,} rows of {n}", lambda rng: f"{k}\n" + "".join(f"{n} {_chips(rng, n)}" for _ in range(k)))


def _words(rng: Random, count: int, longest: int) -> str:
    return _line("x" * rng.randint(1, longest) for _ in range(count))


def _text(count: int, width: int) -> Input:
    return Input(f"{count:,} words, width {width:,}", lambda rng: f"{width}\n{_words(rng, count, 9)}")


def _paragraphs(count: int) -> Input:
    def make(rng: Random) -> str:
        return "".join(f"80\n{_words(rng, 2000, 9)}\n" for _ in range(count)) + "0\n"

    return Input(f"{count} paragraphs of 2,000 words", make)


def _deck(n: int, cards: str, kind: str) -> Input:
    return Input(f"{n:,} {kind}", lambda rng: f"{n}\n{_line(rng.choices(cards, k=n))}")


def _holey(boards: int, n: int) -> Input:
    def make(rng: Random) -> str:
        holes = ([divmod(square, n) for square in rng.sample(range(n * n), 5)] for _ in range(boards))
        return "".join(f"{n} 5\n" + "".join(map(_line, board)) for board in holes) + "0 0\n"

    return Input(f"{boards:,} boards of size {n}, 5 holes each", make)


def _edges(rng: Random, nodes: range, m: int) -> str:
    """Heights make many edges negative, but no cycle."""
    height = {node: rng.randint(0, 1000) for node in nodes}
    ends = (rng.choices(nodes, k=2) for _ in range(m))
    return "".join(_line((u, v, height[v] - height[u] + rng.randint(0, 1000))) for u, v in ends)


def random_graphs(count: int, n: int) -> Input:
    def make(rng: Random) -> str:
        targets = "".join(f"{node}\n" for node in range(100))
        return (
            "".join(f"{n} {5 * n} 100 0\n{_edges(rng, range(n), 5 * n)}{targets}" for _ in range(count)) + "0 0 0 0\n"
        )

    return Input(f"{count} random graphs, n = {n:,}", make)


def built_graphs(shape: str, count: int) -> Input:
    graphs = run_path(str(ROOT / "testdata/shortest_paths/generate.py"))["graphs"]
    return Input(f"{count} × `{shape}`", lambda rng: graphs(rng, shape, count))


def generated(problem: str, case: str) -> Input:
    """`judge generate` makes it."""
    return Input(f"`{case}`", lambda rng: (ROOT / "testdata" / problem / "generated" / f"{case}.in").read_text())


def _hands(rng: Random) -> str:
    return "".join("hand {} {} vs {}\n".format(*rng.choices(_CARDS, k=3)) for _ in range(10_000))


_DEALS = Input(
    "100,000 deals", lambda rng: "100000\n" + "".join("".join(rng.choices(_CARDS, k=4)) + "\n" for _ in range(100_000))
)
_EMPTY_BOARD = Input("an empty board", lambda rng: "........\n" * 8)
_ONE_GRAPH = Input("a random graph, n = 1,000", lambda rng: f"1000 2000\n{_edges(rng, range(1, 1001), 2000)}")
_ORDINARY, _LOW = (_CARDS, "random cards"), ("AA2", "aces and twos")

# For each problem, the program that the climb starts from, and its steps.
CLIMBS: dict[str, tuple[str, list[Step]]] = {
    "fibonacci": (
        "step_plain",
        [
            Step("step_memoised", "Memoise", typed("32")),
            Step("textbook", "Fill a table bottom-up", typed("500000")),
            Step("step_matrix_power", "Square a matrix", typed("3000000")),
            Step("script", "Double the index", typed(str(10**18))),
        ],
    ),
    "gcd": (
        "step_subtraction",
        [
            Step("textbook", "Take the remainder", typed("1000000000 101")),
            Step("script", "Loop", typed("433494437 701408733")),
        ],
    ),
    "queens_reserved": (
        "textbook",
        [Step("step_flags", "Flags", _EMPTY_BOARD), Step("script", "Bitmasks", _EMPTY_BOARD)],
    ),
    "queens_count": (
        "textbook",
        [
            Step("step_bitmasks", "Bitmasks and symmetry", typed("10")),
            Step("step_halves", "Meet in the middle", typed("14")),
            Step("script", "All bottoms at once", typed("14")),
        ],
    ),
    "text_justify": (
        "textbook",
        [
            Step("step_queue", "A queue of guesses", _text(20_000, 1000)),
            Step("script", "A formula for the takeover", _text(100_000, 1000)),
        ],
    ),
    "blackjack_known_deck": (
        "textbook",
        [
            Step("step_dealer_memo", "Memoise the dealer", _deck(10_000, "A", "aces")),
            Step("script", "Byte tables and a bound", _deck(100_000, *_ORDINARY)),
        ],
    ),
    "shortest_paths": (
        "textbook",
        [
            Step("step_one_array", "One array, and an early exit", random_graphs(2, 500)),
            Step("step_queue", "A queue and a tree", built_graphs("against_early_exit", 1)),
            Step("script", "The largest drop first", built_graphs("against_rounds", 2)),
        ],
    ),
    "negative_cycle": (
        "textbook",
        [
            Step("step_one_array", "One array, and an early exit", _ONE_GRAPH),
            Step("step_queue", "A queue and a tree", generated("negative_cycle", "against_early_exit_yes")),
            Step("script", "The largest drop first", generated("negative_cycle", "against_queue")),
        ],
    ),
    "chips_one_row": (
        "textbook",
        [
            Step("step_leads", "One move at a time", _one_row(1500)),
            Step("step_diagonals", "One diagonal at a time", _one_row(1500)),
            Step("script", "A diagonal in one integer", _one_row(5000)),
        ],
    ),
    "chips_two_rows": (
        "textbook",
        [Step("step_leads", "One move at a time", _two_rows(3)), Step("script", "Fuse the peaks", _two_rows(10))],
    ),
    "chips_many_rows": (
        "textbook",
        [Step("step_heap", "Fuse the peaks", _many_rows(4, 4)), Step("script", "Sort", _many_rows(100_000, 10))],
    ),
    "blackjack_hdu5602": (
        "textbook",
        [Step("step_one_write", "One write", _DEALS), Step("script", "No loop over the deals", _DEALS)],
    ),
    "blackjack_strategy": (
        "textbook",
        [Step("script", "Keep every value", Input("10,000 hands", _hands))],
    ),
    "blackjack_shoe": (
        "textbook",
        [Step("script", "Count the dealer's sequences once", typed("hand 5 4 vs 2"))],
    ),
    "queens_list": (
        "textbook",
        [
            Step("step_bitmasks", "Bitmasks", typed("16 1")),
            Step("step_look_ahead", "Look ahead", typed("28 1")),
            Step("script", "The position in one integer", typed("28 1")),
        ],
    ),
    "queens_holey": (
        "textbook",
        [
            Step("step_bitmasks", "Bitmasks", _holey(10, 9)),
            Step("step_search_once", "Search once", _holey(100, 10)),
            Step("script", "Sets of placements", _holey(1000, 12)),
        ],
    ),
    "text_format": (
        "textbook",
        [Step("step_bound", "A bound", _paragraphs(20)), Step("script", "Gaps as strings", _paragraphs(20))],
    ),
    "blackjack_known_splits": (
        "textbook",
        [
            Step("step_dealer_once", "The dealer once for each stop", _deck(1000, *_LOW)),
            Step("script", "Bound the cut", _deck(3000, *_LOW)),
        ],
    ),
    "blackjack_known_duel": (
        "textbook",
        [
            Step("step_alpha_beta", "Alpha-beta", _deck(1000, *_LOW)),
            Step("script", "Likely moves first, by look-up", _deck(3000, *_LOW)),
        ],
    ),
}


def link(problem: str, program: str) -> str:
    """From the problem's folder."""
    return f"../../solutions/{problem}.py" if program == "script" else f"{program}.py"


def seconds(bench: Bench, problem: str, programs: Iterable[str], given: Input, runs: int = _RUNS) -> list[float]:
    """The median CPU time of each program, run in turn."""
    stdin = bench.folder / "climb.in"
    stdin.write_text(given.make(Random(1)))
    commands = [[bench.clean_python, link(problem, program)] for program in programs]
    return [cost.cpu for cost in in_turn(commands, runs, ROOT / "testdata" / problem, stdin)]


def _table(bench: Bench, problem: str) -> Iterator[str]:
    previous, steps = CLIMBS[problem]
    yield _HEADER
    for number, step in enumerate(steps, 1):
        before, after = seconds(bench, problem, (previous, step.program), step.input)
        if max(before, after) < _NEARLY_ALL_START:
            before, after = seconds(bench, problem, (previous, step.program), step.input, 10 * _RUNS)
        name = f"{number}. [{step.improvement}]({link(problem, step.program)})"
        gain = before / after
        yield row(name, step.input.name, f"{before:.3f} s", f"{after:.3f} s", f"{gain:.{int(gain < 10)}f}×")
        previous = step.program


def main(problems: list[str]) -> None:
    if unknown := set(problems) - CLIMBS.keys():
        raise SystemExit(f"no problem named {min(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        venv.create(Path(folder, "clean"), symlinks=True)  # no .pth file slows its start
        bench = Bench(Path(folder), str(Path(folder, "clean", "bin", "python")))
        run([sys.executable, "-m", "judge", "generate", "negative_cycle"])
        for problem in problems or CLIMBS:
            table = "".join(f"{line}\n" for line in _table(bench, problem))
            print(f"{problem}\n{table}", flush=True)
            lesson = ROOT / "testdata" / problem / "README.md"
            page = re.sub(rf"{re.escape(_HEADER)}\n(\|.*\n)*", table, lesson.read_text(encoding="utf-8"))
            lesson.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
