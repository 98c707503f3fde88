import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.formats.kattis.comparison import comparison_from
from judge.grading import compare
from judge.model.rules import Comparison

LINES, TOKENS, EXACT = Comparison(), Comparison("tokens"), Comparison("exact")
CLOSE = Comparison("tokens", absolute=1e-6, relative=1e-6)
KATTIS_CLOSE = comparison_from(("float_tolerance", "1e-6"))


def accepts(output, answer, rules, chunk=1 << 16):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compare, "CHUNK", chunk)
        return compare.first_difference(io.BytesIO(output), io.BytesIO(answer), rules) is None


@pytest.mark.parametrize(
    ("output", "answer", "rules", "expected"),
    [
        *(
            (output, b"3 4\n", rules, rules is LINES)
            for output in (b"3 4\r\n", b"3 4 \n", b"3 4")
            for rules in (LINES, EXACT)
        ),
        (b"3 4\n\n \n", b"3 4", LINES, True),
        (b"\n3 4\n", b"3 4\n", LINES, False),
        (b" 3 4\n", b"3 4\n", LINES, False),
        (b"3\n4\n", b"3 4\n", LINES, False),
        (b"3\n4\n", b"3 4\n", TOKENS, True),
        (b"3 4 5", b"3 4", TOKENS, False),
        (b"", b"0", TOKENS, False),
        (b"yes", b"YES", LINES, False),
        (b"yes", b"YES", LINES._replace(ignore_case=True), True),
        (b"1.0", b"1", TOKENS, False),
        *((output, b"10.0", CLOSE, False) for output in (b"nan", b"inf", b"1_0.0", b"0xA", b"10,0", "１０".encode())),
        (b"1e999999999999999999999", b"10.0", CLOSE, False),
        (b"1e400", b"2e400", CLOSE, False),
        (b"1e1", b"10.0", CLOSE, True),
        (b"0.500001", b"0.5", CLOSE, True),
        (b"0.5000010000000000001", b"0.5", CLOSE, False),
        (b"-0.000", b"0", CLOSE, True),
        (b"1000000.9", b"1000000.0", CLOSE, True),
        (b"2000000001 0.5", b"2000000000 0.5", CLOSE, False),
        (b"2000000001 0.5", b"2000000000 0.5", KATTIS_CLOSE, True),
        (b"1" * 5000 + b"2", b"1" * 5001, CLOSE, False),
    ],
)
def test_verdict(output, answer, rules, expected):
    assert accepts(output, answer, rules) == expected


@st.composite
def near_pairs(draw, *pieces):
    """Two texts that differ in a few pieces, since two random ones would nearly always be rejected."""
    answer = draw(st.lists(st.sampled_from(pieces), max_size=10))
    output = list(answer)
    for _ in range(draw(st.integers(0, 2))):
        place = draw(st.integers(0, len(output)))
        output[place : place + draw(st.integers(0, 1))] = draw(st.lists(st.sampled_from(pieces), max_size=1))
    return b"".join(output), b"".join(answer)


@given(near_pairs(b"a", b"bcd", b" ", b"  ", b"\n", b"\r\n", b"\t"), st.integers(1, 6))
def test_where_chunks_end_makes_no_difference(pair, chunk):
    def lines(text):
        return b"\n".join(line.rstrip(b" \r") for line in text.split(b"\n")).rstrip(b"\n")

    output, answer = pair
    assert accepts(output, answer, LINES, chunk) == (lines(output) == lines(answer))
    assert accepts(output, answer, TOKENS, chunk) == (output.split() == answer.split())
    assert accepts(output, answer, EXACT, chunk) == (output == answer)
    assert accepts(output, answer, Comparison("spaced"), chunk) == (output == answer)


def kattis_accepts(output, answer, flags, absolute, relative):
    """The default output validator, restated from the format's specification, in doubles as it works."""
    space = rb"[ \f\n\r\t\v]+"
    number = re.compile(rb"[+-]?([0-9]*\.[0-9]+|[0-9]+\.|[0-9]+)([Ee][+-]?[0-9]+)?")
    if "space_change_sensitive" in flags and re.sub(rb"[^ \f\n\r\t\v]+", b"x", output) != re.sub(
        rb"[^ \f\n\r\t\v]+", b"x", answer
    ):
        return False
    ours, theirs = (list(filter(None, re.split(space, text))) for text in (output, answer))

    def same(got, wanted):
        if (absolute or relative) and number.fullmatch(wanted):
            if not number.fullmatch(got):
                return False
            error, size = abs(float(got) - float(wanted)), abs(float(wanted))
            return error <= max(float(absolute or 0), float(relative or 0) * size)
        return got == wanted if "case_sensitive" in flags else got.lower() == wanted.lower()

    return len(ours) == len(theirs) and all(map(same, ours, theirs))


TOLERANCES = st.sampled_from([None, "0.1", "1e-2", "1"])


@given(
    near_pairs(
        *b"1 10 11 1.1 .9 0. -1 +1 1e1; 1E-1; nan a A".split(), b" ", b" ", b"\n", b"\v", b"\xc3\xa9", b"\xc3\x89"
    )
    | st.tuples(*[st.sampled_from(b"1 1.1 .9 1.11 10 11 1e1 1E1 10.1 -1 +1 0 -0. 1e-2 1e inf 0x1".split())] * 2),
    st.sets(st.sampled_from(["case_sensitive", "space_change_sensitive"])),
    TOLERANCES,
    TOLERANCES,
)
def test_kattis_comparison_follows_the_specification(pair, flags, absolute, relative):
    words = sorted(flags)
    if absolute and absolute == relative:
        words += ["float_tolerance", absolute]
    else:
        words += ["float_absolute_tolerance", absolute] if absolute else []
        words += ["float_relative_tolerance", relative] if relative else []
    assert accepts(*pair, comparison_from(tuple(words))) == kattis_accepts(*pair, flags, absolute, relative)


@pytest.mark.parametrize(
    "flags", ["float_tolerance", "float_tolerance x", "float_tolerance 1 float_relative_tolerance 1", "sensitive"]
)
def test_bad_kattis_flags_are_errors(flags):
    with pytest.raises(ValueError, match=r"tolerance|flag"):
        comparison_from(tuple(flags.split()))


def test_at_the_edge_a_package_works_in_doubles_and_our_own_flag_in_decimals():
    assert not accepts(b"0.500001", b"0.5", comparison_from(("float_absolute_tolerance", "1e-6")))
    assert accepts(b"0.500001", b"0.5", Comparison("tokens", absolute=1e-6))


@pytest.mark.parametrize(
    ("output", "accepted"),
    [
        (b"\n\n  a b\t\n\n c\n\n", True),
        (b"a  b\n\nc", False),
        (b"a b\nc", False),
        (b"a b", False),
        (b"a b\n\nc\nd", False),
    ],
)
def test_trimmed_lines(output, accepted):
    assert accepts(output, b"a b\n\nc\n", Comparison("trimmed")) == accepted
