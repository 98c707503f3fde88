"""--compare unordered"""

from io import BytesIO

from hypothesis import given
from hypothesis import strategies as st

from judge.grading.compare import first_difference
from judge.model.rules import Comparison

texts = st.text("ab \n\r", max_size=8)


@given(texts, texts)
def test_it_agrees_with_sorting_the_lines(output, answer):
    def in_order(text):
        return sorted(line.rstrip(" \r") for line in text.rstrip(" \r\n").split("\n"))

    difference = first_difference(BytesIO(output.encode()), BytesIO(answer.encode()), Comparison("unordered"))
    assert (difference is None) == (in_order(output) == in_order(answer))


def test_the_hint_the_flag_and_the_key(judge):
    answer = "a\nb\nb\n"
    assert "--compare unordered accepts it" in judge.one("print('b\\na\\nb')", answer=answer).message
    assert "line 3 is not in the" in judge.one("print('b\\na\\na')", "--compare", "unordered", answer=answer).message
    judge.write({"test/problem.toml": "[compare]\nmode = 'unordered'"})
    assert judge.one("print('b\\na\\nb')", answer=answer).verdict == "AC"
    assert judge.one("print('b\\nb')", answer=answer).message == "the answer's line 1 is missing"
