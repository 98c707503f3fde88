import pytest

from judge.formats import naming
from judge.formats.owners import share_of


def shared_out(solution, others, tests):
    return share_of(solution, tests.split(","), [solution, *filter(None, others.split(","))])


def given_to(solution, others, tests):
    share = shared_out(solution, others, tests)
    assert not share.doubtful
    return ",".join(test for test in tests.split(",") if test not in share.foreign)


@pytest.mark.parametrize(
    ("solution", "others", "tests", "its_own"),
    [
        ("C1. Easy", "C2. Hard", "C1. Easy_input0,C2. Hard_input0", "C1. Easy_input0"),
        ("1900A", "1900B", "1900A_1,1900B_1", "1900A_1"),
        ("1900A", "", "1900A_1,1900B_1,1901A_1", "1900A_1"),
        ("1900_C", "1900_A", "1900_A_1,1900_B_1", ""),
        ("1000", "1001", "1000_1,1001_1", "1000_1"),
        ("two_sum", "two_sum_ii", "two_sum_1,two_sum_ii_1", "two_sum_1"),
        ("two_sum_ii", "two_sum", "two_sum_1,two_sum_ii_1", "two_sum_ii_1"),
        ("a_fast", "a,b", "a_big,a1,b1", "a_big,a1"),
        ("c1", "c2", "c1_1,c2_1", "c1_1"),
        ("b", "a", "a1,a2", ""),
        ("c", "a,b", "a1,b1", ""),
        ("knapsack", "coins,graph", "coins_1,graph_1", ""),
        # A second attempt, a generator or a numbered test takes nothing away.
        ("a", "a2", "a1,a2,a3", "a1,a2,a3"),
        ("a2", "a", "a1,a2,a3", "a1,a2,a3"),
        ("a1", "", "a1,a2", "a1,a2"),
        ("1", "2", "1,2,3", "1,2,3"),
        ("sol", "max,gen,test", "sol_1,max,gen1,test1", "sol_1,max,gen1,test1"),
        ("fast", "sol", "sol_1,2", "sol_1,2"),
        ("brute", "coins", "coins_1,coins_2", "coins_1,coins_2"),
        ("sol", "overflow", "1,overflow", "1,overflow"),
        ("a", "overflow", "a1,overflow", "a1,overflow"),
        ("a", "", "a1,t1,n5", "a1,t1,n5"),
        ("a", "", "g1/1,g2/1", "g1/1,g2/1"),
    ],
)
def test_tests_go_to_the_name_that_fits_best(solution, others, tests, its_own):
    assert given_to(solution, others, tests) == its_own


@pytest.mark.parametrize(
    ("solution", "others", "tests", "doubtful"),
    [
        ("try1", "try2", "try1,try2", "try2"),
        ("c1", "c2", "c1,c2", "c2"),
        ("sums", "coins", "coins_1,2", "coins_1"),
        ("1900A", "1900B", "1900A_1,1900B_1,1", "1"),
        ("coins", "overflow", "coins_1,overflow", "overflow"),
        ("C1. Easy", "", "C1. Easy_input0,C2. Hard_input0", "C2. Hard_input0"),
    ],
)
def test_what_the_rule_cannot_decide_is_in_doubt(solution, others, tests, doubtful):
    assert shared_out(solution, others, tests).doubtful == {doubtful}


@pytest.mark.parametrize(
    ("given", "answer"),
    [
        ("01/TWICE.INP", "01/TWICE.OUT"),
        ("sum.in1", "sum.out1"),
        ("sum.in.1a", "sum.ans.1a"),
        ("sum.i01", "sum.o01"),
        ("I.1", "O.1"),
        ("input.001", "output.001"),
        ("Ants in a row_input0.txt", "Ants in a row_output0.txt"),
        ("sampleInput1.txt", "sampleOutput1.txt"),
        ("in_1.txt", "out_1.txt"),
        ("1.dat", "1.ans"),
        ("2.in.gz", "2.out.gz"),
        ("2.IN", "2.Ans.GZ"),
        ("inputs/a.txt", "outputs/a.txt"),
    ],
)
def test_namings(given, answer):
    assert naming.paired([answer, given, "README.md", "notes in english.txt"]) == {given: answer}
