"""From tests, and from statements in each style, to the text of a format. The statements are our own."""

import re
import time
from random import Random

import pytest

from benchmarks.tasks import TASKS
from judge.model import JudgeError
from judge.model.judging import Judging
from judge.model.rules import Comparison
from judge.search.notation.generate import make
from judge.search.notation.parser import parse
from judge.search.reading.constraints import flags_for
from judge.search.reading.plain import statement_of
from judge.search.reading.readings import guess, readings_of


def brief(text):
    return " / ".join(" ".join(line.split()) for line in text.splitlines() if not line.startswith("#"))


def layout_of(format):
    return " / ".join(filter(None, (line.split("|")[0].strip() for line in brief(format.text()).split(" / "))))


def read(statement, *samples):
    return readings_of([sample.encode() for sample in samples], statement_of(statement))[0]


@pytest.mark.parametrize(
    ("text", "layout"),
    [
        ("3 4\n7 1 9\n1 2\n2 3\n3 3\n1 1\n", "n m / a[n] / m times: / b c"),
        ("2 3\n#..\n.#.\n", "n m / n times: / s"),
        ("2 9\n3 5 6 7\n1 9\n", "n m / n times: / l a[l]"),
        ("3\npush 4\npop\npush 5\n", 'n / n times, one of: / "pop" / "push" a'),
        ("..*.\n....\n*...\n...*\n", "4 times: / s"),
        ("10 20\n30 40\n50 60\n70 80\n", "until end: / a b"),
        ("2\n5 6\n1\n7\n0\n", 'until "0": / n / a[n]'),
        ("2\n3\n5 6 7\n1\n8\n", "t / t times: / n / a[n]"),
        ("\ufeff2  \r\n5 6\r\n\r\n", "n / a[n]"),
    ],
)
def test_the_likeliest_layout(text, layout):
    assert layout_of(guess([text.encode()])[0]) == layout


def test_other_readings_follow_until_a_second_example_settles_which_count_is_which():
    first = b"2 2\n5 6\n7\n8\n"
    assert {"n m / a[n] / m times: / b", "n m / a[m] / n times: / b"} <= set(map(layout_of, guess([first])))
    assert layout_of(guess([first, b"1 3\n5 6 7\n8\n"])[0]) == "n m / a[m] / n times: / b"


@pytest.mark.parametrize(
    ("texts", "layout"),
    [
        (["0\n\n", "3\n5 6 7\n"], "n / a[n]"),
        (["0 2\n7\n8\n", "2 1\n15 16 17\n18 19 11\n9\n"], "n m / n times: / a b c / m times: / d"),
    ],
)
def test_a_part_may_be_empty_in_some_examples(texts, layout):
    assert layout_of(guess([text.encode() for text in texts])[0]) == layout


def test_text_that_no_layout_explains_has_no_reading():
    assert guess([b"dear friend\nhow are you on this day\nwell\n3 of us will come\nat 5 or so then\nbye now\n"]) == []


@pytest.mark.parametrize(
    ("text", "rule", "trust"),
    [
        ("5\n1 2\n1 3\n3 4\n3 5\n", "graph a b: tree", "guessed"),
        ("9\n3 1 5 2 4 9 8 6 7\n", "distinct a", "guessed"),
        ("4\n3 1 4 2\n", "distinct a", "chance"),
        ("4\n10 20 20 70\n", "sorted a", "chance"),
        ("4 3\n9 9 9 9\n1 2\n2 4\n3 3\n", "c <= n", "guessed"),
        ("3 4\nS...\n.##.\n...E\n", 'once "S" in all s', "guessed"),
        ("2\n-40 7\n", "-100 <= a", "guessed"),
    ],
)
def test_common_rules_are_guessed_and_marked(text, rule, trust):
    assert {one.text: one.trust for one in guess([text.encode()])[0].rules}[rule] == trust


@pytest.mark.parametrize(
    ("task", "rule"),
    [("Fence", "polygon a b"), ("Shelves", "sum a = m"), ("Meetings", "a < b"), ("Bosses", "parents a")],
)
def test_a_dozen_examples_show_rarer_rules(task, rule):
    format = guess([TASKS[task].generate(Random(seed), 24).encode() for seed in range(12)])[0]
    assert {one.text: one.trust for one in format.rules}[rule] == "guessed"


CASES = "2\n3 2\n-5 0 7\n1 1\n4\n"
CASES_FORMAT = "t | 1 <= t <= 1e4 / t times: / n k | 1 <= k <= n <= 2e5; sum n <= 2e5 / a[n] | -1e9 <= a <= 1e9"
MARKDOWN = r"""# Boxes
## Input
The first line contains a single integer $t$ ($1 \le t \le 10^4$) — the number of test cases.

The first line of each test case contains two integers $n$ and $k$ ($1 \le k \le n \le 2 \cdot 10^5$).

The second line contains $n$ integers $a_1, a_2, \ldots, a_n$ ($-10^9 \le a_i \le 10^9$) — the weights.

It is guaranteed that the sum of $n$ over all test cases does not exceed $2 \cdot 10^5$.
## Output
Print the weight.
"""
COPIED = """Boxes
input
standard input
Input
The first line contains a single integer t (1≤t≤104) — the number of test cases.
The first line of each test case contains two integers n and k (1≤k≤n≤2⋅105).
The second line contains n integers a1,a2,…,an (−109≤ai≤109) — the weights.
It is guaranteed that the sum of n over all test cases does not exceed 2⋅105.
Output
"""
PARAGRAPHS = re.sub(r"(?m)^(The|It).*", r"<p>\g<0></p>", MARKDOWN)
FORMULA = r"(?<![^ (])(?:[tnk](?= )|\S*[≤…][^ )]*|2⋅105)"
STYLES = {
    "markdown": MARKDOWN,
    "windows": MARKDOWN.replace("\n", "\r\n"),
    "latex": re.sub(r"## (\w+)", r"\\section*{\1}", MARKDOWN).replace("contains ", "contains % 1 <= n <= 5\n"),
    "page": "<head><script>if (a<b) {</script></head>" + re.sub(r"## (\w+)", r"<h3>\1</h3>", PARAGRAPHS),
    "copied": COPIED,
    "copied twice": re.sub(FORMULA, lambda found: found[0] * 2, COPIED.replace("(", "( ")).replace("( ", "("),
    "copied in pieces": re.sub(r"(?<=[ (])(?:[tnk](?= )|[^ (]*[≤…][^ )]*)", "\\g<0>\n", COPIED),
    "superscripts": COPIED.translate(str.maketrans("459", "⁴⁵⁹"))
    .replace("a1,a2,…,an", "a₁,…,aₙ")
    .replace("≤ai", "≤aᵢ"),
}


@pytest.mark.parametrize("style", STYLES)
def test_every_way_of_saving_a_statement_gives_the_same_format(style):
    reading = read(STYLES[style], CASES)
    assert (brief(reading.format.text()), reading.notes) == (CASES_FORMAT, ())


def test_a_copy_with_each_index_and_power_on_its_own_line():
    def index(text):
        return f" \n{text}\n\u200b\n "

    constraints = f"1≤N≤2×10 \n5\n \n0≤K≤N\n1≤A{index('i')}≤10 \n9\n \n"
    lines = f"N \nK\nA{index(1)} \n… \nA{index('N')}\n"
    reading = read(f"Constraints\n{constraints}Input\nIt has the following format:\n\n{lines}Output\n", "2 1\n5 6\n")
    assert brief(reading.format.text()) == "N K | 1 <= N <= 2e5; 0 <= K <= N / A[N] | 1 <= A <= 1e9"


def block(lines, *constraints):
    listed = "".join(f"- {one}\n" for one in constraints)
    return f"## Constraints\n{listed}\n## Input\nIt has the following format:\n\n{lines}\n\n## Output\n"


ARRAY = "N\nA_1 A_2 ... A_N"
EDGES = "N M\nu_1 v_1\n\\vdots\nu_M v_M"


@pytest.mark.parametrize(
    ("lines", "sample", "layout"),
    [
        ("N\np_2 p_3 ... p_N", "3\n1 1\n", "N / p[N - 1]"),
        ("N\nA_0 ... A_{2^N-1}", "2\n1 2 3 4\n", "N / A[2^N]"),
        (EDGES, "2 2\n1 2\n2 1\n", "N M / M times: / u v"),
        ("H W\nS_{1,1} ... S_{1,W}\n:\nS_{H,1} ... S_{H,W}", "2 2\n.#\n##\n", "H W / H times: / S"),
        ("M\nK_1\nA_{1,1} ... A_{1,K_1}\n...\nK_M\nA_{M,1} ... A_{M,K_M}", "1\n2\n5 6\n", "M / M times: / K / A[K]"),
        ("T\ncase_1\n...\ncase_T\nEach of the cases is like this:\nX Y", "1\n5 6\n", "T / T times: / X Y"),
        ("Q\nquery_1\n...\nquery_Q\nEach is one of these:\n1 x\n2", "1\n2\n", "Q / Q times, one of: / 1 x / 2"),
    ],
)
def test_a_block_gives_the_layout(lines, sample, layout):
    assert layout_of(read(block(lines), sample).format) == layout


@pytest.mark.parametrize(
    ("lines", "constraint", "valid", "invalid"),
    [
        ("N", "$N$ is an integer between $3$ and $2\\,000$ (inclusive).", "2000", "2001"),
        ("N", "$N$ is even.", "4", "5"),
        ("X Y", "$|X|, |Y| \\leq 50$", "-50 50", "-51 0"),
        ("X Y", "$X + 2Y \\lt 10$", "1 4", "2 4"),
        ("X Y", "$X$ and $Y$ are distinct.", "1 4", "4 4"),
        ("H W K", "$1 \\le K \\le H W$", "2 3 6", "2 3 7"),
        ("X Y", "$(X, Y) \\neq (0, 0)$", "0 4", "0 0"),
        ("N M", "$M \\le \\min (50, \\frac{N(N+1)}{2})$", "3 6", "99 51"),
        ("N\nS", "$1 \\le N \\le 9$\n- $S$ is a string of length $N$ consisting of digits.", "2\n17", "2\n5"),
        ("N M", "$0 \\le M \\le \\frac{N(N-1)}{2}$", "4 6", "4 7"),
        (ARRAY, "$1 \\le A_1 < A_2 < \\dots < A_N \\le 9$", "2\n1 9", "2\n4 4"),
        (ARRAY, "$A_i \\neq A_j$ if $i \\neq j$.", "2\n9 1", "2\n4 4"),
        (ARRAY, "$\\sum_{i=1}^N A_i \\le 10$", "2\n9 1", "2\n9 2"),
        (ARRAY, "$(A_1, \\dots, A_N)$ is a permutation of $(1, 2, \\dots, N)$.", "2\n2 1", "2\n3 1"),
        (ARRAY, "$A_i = -1$ or $1 \\le A_i \\le N$", "2\n-1 2", "2\n0 2"),
        (ARRAY, "$A_i \\in \\lbrace 0, 5 \\rbrace$", "2\n0 5", "2\n0 4"),
        ("N\nP_2 ... P_N", "$1 \\le P_i < i$ $(2 \\le i \\le N)$", "3\n1 2", "3\n2 1"),
        ("N\nS", "$S$ is a string of length $N$ consisting of `0` and `1`.", "3\n101", "3\n121"),
        ("N\nS", "$S$ is a string of length $N$ consisting of lowercase English letters.", "2\nab", "2\nabc"),
        ("N\nS", "$S$ is a string of length $N$ consisting of `A` and `B`.", "2\nAB", "2\nABA"),
        ("S", "$S$ is a string of length at least $2$ consisting of lowercase English letters.", "ab", "a"),
        ("S", "$S$ is a string of length $1$ to $3$ consisting of lowercase English letters.", "ab", "abcd"),
        ("N c", "$c$ is a lowercase English letter.", "2 a", "2 ab"),
        ("S", "$S$ is `up` or `down`.", "up", "left"),
        (EDGES, "$1 \\le u_i, v_i \\le N$\n- The given graph is simple and connected.", "3 2\n1 2\n3 2", "3 1\n1 2"),
    ],
)
def test_a_constraint_becomes_a_stated_rule(lines, constraint, valid, invalid):
    reading = read(block(lines, constraint), valid)
    assert reading.notes == ()
    assert reading.format.stated().check(valid.encode()) is None
    assert "breaks" in reading.format.stated().check(invalid.encode())


def test_a_rule_that_a_sample_breaks_is_dropped_and_one_in_prose_is_listed():
    reading = read(block(ARRAY, "1 <= N <= 50", "5 <= A_i <= 99", "Some A_i is a prime."), "2\n3 8\n")
    assert reading.notes == ("dropped, since a test breaks it: 5 <= A <= 99", "not understood: Some A_i is a prime.")
    assert brief(reading.format.text()) == "N | 1 <= N <= 50 / A[N] | 1 <= A <= 10 # guessed"
    assert all(f"# {note}\n" in reading.format.text() for note in reading.notes)


def test_a_constraint_under_a_condition_is_not_taken_for_a_rule():
    reading = read(block("T X", "1 <= T <= 2", "1 <= X <= 99", "If T = 1, then X <= 5."), "1 4\n")
    assert reading.format.check(b"2 50\n") is None
    assert reading.notes == ("not understood: If T = 1, then X <= 5.",)


def test_a_promise_in_the_story_counts_and_nothing_read_is_wholly_stated():
    story = "It is guaranteed that N is odd. You may assume that a way exists.\n"
    reading = read(story + block("N", "1 <= N <= 9"), "3\n")
    assert brief(reading.format.text()) == "N | N % 2 = 1; 1 <= N <= 9"
    assert reading.notes == ("not understood: You may assume that a way exists.",)
    assert not reading.format.is_stated


def test_sentences_name_queries_and_a_string_by_its_length():
    statement = """# Input
    The first line has a string of length $n$ that consists of characters a–z.
    The next line has an integer $q$: the number of changes.
    Then there are $q$ lines. Each line is either "1 $k$" or "2 $a$ $b$".
    # Constraints
    * $1 \\le n, q \\le 500$
    * $1 \\le k \\le n$
    * $1 \\le a \\le b \\le n$
    """.replace("    ", "")
    assert brief(read(statement, "abc\n1\n1 2\n").format.text()) == (
        "s | s: letters a-z; 1 <= len s <= 500 / q | 1 <= q <= 500 / q times, one of: / "
        "1 k | 1 <= k <= len s / 2 a b | 1 <= a <= b <= len s"
    )


def test_one_sentence_may_give_two_repeats():
    statement = "Input\nFirst is a line `n q`. Then n lines `x y`, and q lines with an integer z (1 <= z <= 7)."
    assert layout_of(read(statement, "1 1\n2 3\n4\n").format) == "n q / n times: / x y / q times: / z"


def test_first_words_that_the_statement_does_not_name_are_no_kinds_of_query():
    sample = b"4\nred fox\nowl\nred kite\nbig grey seal\n"
    assert readings_of([sample], statement_of("Input\nThe first line has an integer n. Then n animals follow.")) == []


def test_where_the_sentences_do_not_give_the_layout_the_samples_do():
    statement = "Input\nThe input gives n (2 <= n <= 70), and later the heights h_1, ..., h_n (0 <= h_i <= 600)."
    format = read(statement, "3\n5\n6\n7\n").format
    assert brief(format.text()) == "n | 2 <= n <= 70 / n times: / h | 0 <= h <= 600"


@pytest.mark.parametrize(
    ("output", "flag"),
    [
        ("An absolute or relative error of at most $10^{-6}$ is accepted.", "--tolerance 1e-6"),
        ("Print YES or NO, in any case.", "--ignore-case"),
        ("If there are several answers, print any of them.", "--checker"),
    ],
)
def test_the_section_on_output_names_its_flag(output, flag):
    statement = statement_of(f"Input\nA line.\nOutput\n{output}")
    (note,) = flags_for(statement, Judging())
    assert flag in note
    assert not list(flags_for(statement, Judging(Comparison(official=True))))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("word " * 30_000, "too long"), ("{" * 5000, "nests braces"), ("<div>" * 5000 + "</div>", "nests tags")],
    ids=["long", "braces", "tags"],
)
def test_a_huge_or_deep_statement_is_refused(text, cause):
    with pytest.raises(JudgeError, match=cause):
        statement_of(text)


def test_any_statement_gives_formats_that_keep_the_sample_and_make_valid_inputs():
    rng = Random(1)
    sources = [*STYLES.values(), block(ARRAY, "1 <= A_i <= N <= 9"), block(EDGES, "1 <= u_i < v_i <= N")]
    junk = [*"(){}|`_^$<=,\n\x1b", "...", "\\frac", " sum ", "10^", " or ", "9" * 30, "A_i", " n ", " integers "]
    for _ in range(60):
        pieces = re.findall(r"\w+|\W", rng.choice(sources))
        for _ in range(rng.randint(1, 12)):
            at = rng.randrange(len(pieces))
            pieces[at : at + rng.randint(0, 2)] = [rng.choice([*junk, rng.choice(pieces)])]
        sample = rng.choice([CASES, "3\n1 3 2\n", "3 2\n1 2\n2 3\n", "2\nab 1.5\n#. 007\n"]).encode()
        for _, format, notes in readings_of([sample], statement_of("".join(pieces)), time.monotonic() + 5)[:1]:
            assert format.check(sample) is None
            assert parse(format.text()).text() == format.text()
            assert all(map(str.isprintable, notes))
            assert format.check(make(format, rng)) is None
