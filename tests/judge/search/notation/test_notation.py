"""A format's text: parsed, printed, checked against, and made into inputs."""

import contextlib
import io
import re
from itertools import islice
from random import Random

import pytest

from judge.model import JudgeError
from judge.search.notation.draft import draft
from judge.search.notation.generate import make, mutate, small_input
from judge.search.notation.parser import FormatError, load, parse
from judge.search.notation.stream import Stream

CASES = "t | 1 <= t <= 1e4\nt times:\n  n k | 1 <= k <= n <= 2e5; sum n <= 2e5\n  a[n] | -1e9 <= a <= 1e9"
ARRAY = "n | 1 <= n <= 50\na[n] | 1 <= a <= 99; "
EDGES = "n m | 1 <= n <= 50; 0 <= m <= 99\nm times:\n  u v | 1 <= u, v <= n; graph u v: "
TREE = "n | 1 <= n <= 50\nn - 1 times:\n  u v | 1 <= u, v <= n; graph u v: "
POINTS = "n | 3 <= n <= 50\nn times:\n  x y | -99 <= x, y <= 99; "
MAZE = 'h w | 1 <= h, w <= 30\nh times:\n  row | letters ".#SG"; len row = w; once "S" in all row; once "G" in all row'
QUERIES = """\
s | letters a-z; 1 <= len s <= 1e5
q | 1 <= q <= 2e5
q times, one of:
  "?" l r | 1 <= l <= r <= len s
  "!" l c | 1 <= l <= len s; c in a-z
  0
"""
# Each format with an input that keeps it, one that does not, and what is said of that. A slash ends a line.
FORMATS = [
    (CASES, "2/1 1/-5/2 1/7 8", "2/1 1/-5/2 3/7 8", 'line 4: k = 3 and n = 2 breaks "k <= n" (line 3 of the format)'),
    (CASES, "1/1 1/0", "1/2 1/7", 'line 3: too few tokens for "a[n]": 1'),
    (CASES, "1/1 1/0", "1/1 1/+7", 'line 3: a is "+7", not an integer'),
    (CASES, "1/1 1/0", "2/1 1/7", 'line 4: the input ends where "n k" should stand'),
    (CASES, "1/1 1/0", "1/1 1/7/8", "line 4: the input should end"),
    (CASES.replace("sum n <= 2e5", "sum n <= 9"), "1/1 1/0", "2/5 1/1 1 1 1 1/5 1/1 1 1 1 1", "line 4: sum n = 10"),
    (ARRAY + "distinct a", "2/5 6", "3/5 6 5", 'line 2: this breaks "distinct a"'),
    (ARRAY + "sorted a; distinct a", "2/5 6", "2/6 5", "sorted a"),
    (ARRAY + "sorted a: falling", "3/6 6 5", "2/5 6", "falling"),
    (ARRAY + "a % 2 = 1", "1/5", "2/5 6", "a % 2 = 0 breaks"),
    (ARRAY + "sum a = 100", "2/40 60", "2/40 61", "sum a = 101"),
    (ARRAY + "permutation a", "3/2 3 1", "3/2 4 1", "a <= count a"),
    (ARRAY + "\nb[n] | a < b <= 99", "2/1 5/2 6", "2/1 5/2 5", "line 3: a = 5 and b = 5"),
    ("s n | 1 <= s <= 1e9; 1 <= n <= 9\na[n] | 1 <= a <= s; sum a = s", "5 2/2 3", "6 2/2 3", "sum a = s"),
    ("n | 2 <= n <= 50\np[n - 1] | 1 <= p <= n; parents p", "3/3 1", "3/3 2", "parents p"),
    ("n | 2 <= n <= 50\np[n - 1] | 1 <= p <= index p; parents p", "3/1 2", "3/3 1", "index p"),
    ("n | 1 <= n <= 50\np[n] | 0 <= p <= n; parents p", "3/2 0 2", "3/0 0 2", "parents p"),
    (EDGES + "simple, connected", "3 2/1 2/3 2", "3 3/1 2/3 2/2 1", "line 4: this breaks"),
    (EDGES + "connected", "1 0", "2 0", "connected"),
    (EDGES + "connected", "2 1/2 1", "4 3/1 2/2 1/3 4", "connected"),
    (EDGES + "acyclic, no repeats", "3 3/1 2/2 3/1 3", "3 3/1 2/2 3/3 1", "acyclic"),
    (EDGES + "reaches all", "3 2/1 3/3 2", "3 2/1 3/2 3", "reaches all"),
    (EDGES + "reaches last, no loops", "3 1/1 3", "3 1/3 1", "reaches last"),
    (TREE + "tree; u < v", "3/1 3/2 3", "3/1 2/1 2", "tree"),
    (TREE + "downward", "3/1 3/3 2", "3/1 3/2 3", "downward"),
    (POINTS + "distinct x y", "3/1 1/1 2/2 1", "3/1 1/1 2/1 1", "line 4"),
    (POINTS + "polygon x y", "4/0 0/0 2/2 2/2 0", "4/0 0/2 2/0 2/2 0", "polygon x y"),
    (POINTS + "polygon x y: convex, anticlockwise", "3/0 0/2 0/0 2", "3/0 0/0 2/2 0", "anticlockwise"),
    (POINTS + "polygon x y: convex", "3/0 0/2 0/0 2", "4/0 0/9 0/1 1/0 9", "convex"),
    (POINTS + "3 decimals", "3/0.5 -0.125/1 1/99.0 0", "3/0 0/0 99.001/0 0", "line 3: y = 99.001"),
    ("x | 0 < x < 1; 2 decimals", "0.01", "0.001", "at most 2 decimals"),
    (MAZE, "2 2/S#/.G", "2 2/S#/GG", "once"),
    (MAZE, "1 2/SG", "2 2/S#/G", "line 3: len row = 1 and w = 2"),
    ('s | letters "()"; len s <= 99; balanced s', "(())()", "())(", "balanced"),
    ("n | 1 <= n <= 9\nn times:\n  d[n] | 0 <= d <= 9; symmetric d: zero diagonal", "2/0 4/4 0", "2/0 4/3 0", "line 3"),
    ("n | 1 <= n <= 9\nn times:\n  d | letters 01; len d = n; symmetric d", "2/10/01", "2/11/01", "symmetric"),
    ("h w | 1 <= h, w <= 5\nh times:\n  a[w] | 1 <= a <= h * w; distinct all a", "1 2/2 1", "2 1/1/1", "line 3"),
    (QUERIES, "abc/3/? 1 3/0/! 2 z", "abc/2/? 1 3/! 4 z", "line 4: l = 4 and len s = 3"),
    (QUERIES, "a/1/0", "a/1/+ 1", 'line 3: expected "?" or "!" or "0", found "+"'),
    (
        'until "0 0":\n  n m | 0 <= n, m <= 3\n  n times:\n    x | x in 2 5',
        "1 0/5/0 0",
        "1 0/5",
        'without the line "0 0"',
    ),
    ("until end:\n  n | 1 <= n <= 14; 1 <= count n <= 3", "4/5", "1/1/1/1", "count n = 4"),
    (
        'until "0":\n  k | 1 <= k <= 9\n  until "":\n    w[] | letters a-z; len w <= k; 1 <= count w',
        "2/a b//0",
        "1/ab//0",
        "2",
    ),
    ("k | 1 <= k <= 9\nk times:\n  n a[n] | 0 <= n; sum n <= 20; 1 <= a <= 9", "2/0/2 1 1", "1/1 1 1", "too many"),
    ("n | 0 <= n <= 9\n(x y)[n] | 1 <= x < y <= 9\nc | c in A 2-9 10", "0/A", "2/1 2 3 3/10", "x = 3"),
    ("n k | 1 <= n <= 30; 1 <= k <= 99; k = 1 or n <= 12", "30 1", "13 2", "k = 2 and n = 13"),
    ("h w | 1 <= h, w <= 1e9; h * w <= 1e6; gcd(h, w) = 1", "1000 999", "1000 1001", "h * w = 1001000"),
    ("n | 0 <= n <= 5\na[2 ^ n] | abs(a) <= 1e100", "1/1 -1", "0/1" + "0" * 101, "abs(a)"),
    (
        "n m | 2 <= n, m <= 9\nm - 1 times:\n  a[n - index] | 1 <= a <= 9",
        "3 3/1 2/3",
        "3 3/1 2/3 4",
        "line 3: too many",
    ),
    ("n | 1 <= n <= 9\nn times:\n  a[index] | abs(a) <= 9; sum a = 0", "2/0/4 -4", "2/0/4 4", "line 3: sum a = 8"),
    ("n a b | 1 <= a, b; n <= 1e9; a + b = n", "5 2 3", "5 2 2", "a + b = 4 and n = 5"),
    ("a[2] | 1 <= a <= 9\ns | letters ab; len s = sum a", "1 2/aba", "1 2/ab", "line 2: len s = 2"),
    ("s t | letters a-c; len s = len t; len s <= 9; s != t", "ab ba", "ab ab", 's = "ab" and t = "ab"'),
]


def lines(text):
    return text.replace("/", "\n").encode() + b"\n"


@pytest.mark.parametrize(("text", "valid", "invalid", "said"), FORMATS)
def test_a_fault_is_named_with_its_line_and_its_rule(text, valid, invalid, said):
    format = parse(text)
    assert format.check(lines(valid)) is None
    assert said in format.check(lines(invalid))


@pytest.mark.parametrize("text", dict.fromkeys(row[0] for row in FORMATS))
def test_the_text_survives_a_round_trip_and_every_input_made_is_valid(text):
    format, rng = parse(text), Random(1)
    again = parse(format.text())
    assert again.text() == format.text() and format.text().split() == text.rstrip("; ").replace("; \n", "\n").split()
    made = [make(format, rng) for _ in range(8)] + [make(format, rng, 40)]
    made += filter(None, [mutate(format, data, rng) for data in made])
    stream = Stream(format, [], rng, checked=False, size=12)
    made += [one.data for one in islice(iter(stream.draw, None), 3 if format.has_cases else 20)]
    assert len(set(made)) > 9
    assert [(data, fault) for data in made if (fault := again.check(data, exact=True))] == []


def test_a_file_as_people_save_it(tmp_path):
    (tmp_path / "f").write_bytes(b"\xef\xbb\xbf" + CASES.replace("\n  ", "\n\t").replace("\n", " \r\n").encode())
    format = load(tmp_path / "f")
    assert format.text() == parse(CASES).text()
    assert format.check(b"\xef\xbb\xbf1\r\n1  1 \r\n5\r\n\r\n") is None
    assert format.check(b"1\n1 1 \n5\n", exact=True) == "line 2: stray or missing white space"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "describes no line"),
        ("n\na[m]", 'line 2: "m" is not named'),
        ("n | n <= 2n", 'line 1: "n" has no place'),
        ("n\n | n", 'line 2: "n" is not a rule'),
        ("n 1 <= n", "rules follow a bar"),
        ("n\nn times\n  a", "line 2: a repeat opens like"),
        ("n\n  a", "line 2: its indent"),
        ("n\nn times:\na", "line 2: a repeat needs"),
        ("n\nn times:\n  n", "line 3: n is the name of another value"),
        ("n m\na[n]\nb[m] | a < b", "side by side"),
        ("n\na[n]\na times:\n  b", "many values"),
        ("s | letters a-z; s < 5", "a word is no number"),
        ('s | letters "ab', "not closed"),
        ("n\nn times:\n  u v | graph u v", "takes its nodes from bounds"),
        (EDGES + "planar", 'no option "planar"'),
        ("n\nn times, one of:\n  1 a\n  1 b", "line 4: under `one of`"),
        ("n | n < __import__('os').system('true')", "is not named"),
        ("n\na[n / (1 - 1)]", "line 2: it divides by zero"),
        ("n | n % 0 = 1", "divides by zero"),
        ("n | n < 9^9^9^9", "1,000 digits"),
        ("n | n < " + "(" * 50 + "1" + ")" * 50, "20 deep"),
        ("".join(" " * depth + "2 times:\n" for depth in range(50)) + " " * 50 + "a", "line 9: repeats may nest"),
        ("n\n" * 10**6, "too long"),
        ("n | " + "n < 1; " * 200, "1,000 characters"),
        ("n \x1b[2J", "invisible"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_in_a_format_is_named_with_its_line(text, said):
    with pytest.raises(FormatError, match=re.escape(said)):
        parse(text)


@pytest.mark.parametrize("text", ["n | 5 <= n <= 4", "n | n >= 1e9\na[n]", '1e15 times:\n  "x"'])
def test_a_format_that_allows_nothing_small_enough_is_refused(text):
    with pytest.raises(JudgeError, match="no input could be made"):
        make(parse(text), Random(1))


def test_a_huge_count_in_an_input_is_refused_at_once():
    assert "without reading a line" in parse("n m\nn times:\n  m times:\n    a").check(b"1000000000000000 0\n")
    assert "connected" in parse(EDGES.replace("<= 50", "") + "connected").check(b"10000000000000000000000 1\n1 2\n")


def damaged(text, rng):
    pieces, others = (re.findall(r"\w+|\s+|.", one) for one in (text, rng.choice(FORMATS)[0]))
    for _ in range(rng.randint(1, 2)):
        at = rng.randrange(len(pieces))
        pieces[at : at + rng.randint(0, 2)] = [rng.choice(rng.choice([pieces, others]))]
    return "".join(pieces)


@pytest.mark.parametrize("seed", range(4))
def test_damaged_formats_and_inputs_give_errors_and_never_crash(seed):
    rng, parsed = Random(seed), 0
    for text, valid, _, _ in FORMATS * 4:
        try:
            format = parse(damaged(text, rng))
        except FormatError:
            continue
        parsed += 1
        assert parse(format.text()).text() == format.text()
        for data in lines(valid), lines(damaged(valid, rng)):
            assert (format.check(data) is None) == (format.broken(data) == [])
        if data := small_input(format, rng, 4):
            assert format.check(data) is None, format.text()
    assert parsed > 10


GUESSED = """\
n    | 1 <= n
a[n] | 1 <= a <= 10  # guessed
     | distinct a  # guessed, perhaps by chance
"""


def test_guessed_rules_are_told_from_stated_ones():
    format = parse(GUESSED)
    assert format.text() == GUESSED and not format.is_stated and parse(CASES).is_stated
    assert not parse(CASES + "\n# not understood: an answer exists").is_stated
    assert [rule.trust for rule in format.rules] == ["stated", "guessed", "guessed", "chance"]
    assert [rule.text for rule in format.broken(b"2\n11 11\n")] == ["a <= 10", "distinct a"]
    assert format.without(format.rules[2:]).text() == "n    | 1 <= n\na[n] | 1 <= a  # guessed\n"
    assert parse("s | letters a-z # guessed").stated().text() == "s | s: letters any  # guessed\n"


def test_only_a_daring_input_breaks_a_guess_and_it_says_which():
    stream = Stream(parse(GUESSED), [], Random(1), checked=False)
    assert all(parse(GUESSED).check(stream.draw().data) is None for _ in range(60))
    daring = [stream.draw(daring=True) for _ in range(100)]
    assert {rule.text for made in daring for rule in made.broken} == {"a <= 10", "distinct a"}
    assert all(bool(made.broken) == bool(parse(GUESSED).check(made.data)) for made in daring)


def test_the_largest_value_that_the_user_gives_replaces_a_guessed_one():
    stream = Stream(parse(GUESSED), [], Random(1), checked=False, most_value=10**12)
    made = [stream.draw() for _ in range(60)]
    assert max(int(token) for one in made for token in one.data.split()) == 10**12
    assert not any(one.broken for one in made)


def test_small_inputs_come_first_and_then_every_bound_is_reached():
    format = parse("n x | 1 <= n <= 3000; -1e18 <= x <= 1e18\na[n] | 0 <= a <= 1e9")
    stream, seen = Stream(format, [], Random(1), checked=False), []
    for _ in range(300):
        stream.accepted(made := stream.draw())
        seen.append(format.read(made.data))
    assert all(values["n"][0] <= 5 and max(values["a"]) <= 100 for values in seen[:10])
    for name, ends in {"n": {1, 3000}, "x": {-(10**18), 0, 10**18}, "a": {0, 10**9 - 1, 10**9}}.items():
        assert ends <= {value for values in seen for value in values[name]}


def test_a_stream_ends_once_it_has_given_every_input():
    stream = Stream(parse("a b | 1 <= a < b <= 6"), [], Random(1), checked=False)
    assert len(list(iter(stream.draw, None))) == 15


def test_hundreds_of_cases_go_in_a_file():
    format = parse(CASES)
    made = max(islice(iter(Stream(format, [], Random(1), checked=False).draw, None), 5), key=lambda one: one.cases)
    assert made.cases == int(made.data.split()[0]) > 200 and format.check(made.data) is None
    assert not parse(POINTS).has_cases


def test_a_slow_reference_gets_fewer_cases_before_it_gets_smaller_values():
    stream = Stream(parse("t | 1 <= t <= 100\nt times:\n  n | 1 <= n <= 1e9"), [], Random(1), checked=False)
    answered = []
    for _ in range(100):
        total = sum(map(int, (made := stream.draw()).data.split()))
        if total > 4e9:
            stream.too_slow(made)
        else:
            answered.append(total)
    assert sum(total > 1e8 for total in answered) > 15


def test_a_size_is_reached_as_far_as_the_bounds_allow():
    values = parse(CASES).read(make(parse(CASES), Random(1), 5000, most_value=7))
    assert values["n"] == [5000] and (min(values["a"]), max(values["a"])) == (-7, 7)
    assert make(parse(MAZE), Random(1), 5000).startswith(b"30 30\n")


@pytest.mark.parametrize("text", [GUESSED, 's | letters "\\"\\\\"; len s <= 9  # a """ and a \\'])
def test_a_draft_is_a_generator_around_the_text(text, monkeypatch):
    monkeypatch.setattr("sys.argv", ["gen.py", "7"])
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(draft(parse(text)), names := {"__name__": "__main__"})
    assert printed.getvalue() == names["stress"](Random(7))
    assert parse(names["FORMAT"]).check(printed.getvalue().encode()) is None
