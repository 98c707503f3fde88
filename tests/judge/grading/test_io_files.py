"""Files in place of stdin and stdout."""

import sys

import pytest

from judge.process.supervisor import sandbox

FILES = ("--files", "sum.in", "sum.out")
WITH_FILES = "print(sum(map(int, open('sum.in').read().split())), file=open('sum.out', 'w'))"
WITH_STREAMS = "print(sum(map(int, input().split())))"


def test_the_output_file_is_judged_and_stdout_is_not(judge):
    assert judge.one(WITH_FILES + "\nprint('noise')", *FILES).verdict == "AC"
    wrong = judge.one("print(3); print(4, file=open('sum.out', 'w'))", *FILES)
    assert wrong.verdict == "WA" and "--files sum.in sum.out --case 1" in wrong.stdout


@pytest.mark.parametrize(
    "source", ["pass", "import os; os.mkfifo('sum.out')", "import os; os.symlink('/dev/null', 'sum.out')"]
)
def test_no_output_file_is_no_pass_even_for_an_empty_answer(judge, source):
    assert judge.one(source, *FILES, answer="").message == "it did not write sum.out"


def test_a_replaced_stdin_is_empty_and_a_dash_keeps_it(judge):
    source = "print(sum(map(int, input().split())), file=open('sum.out', 'w'))"
    assert judge.one(source, *FILES).verdict == "RE"
    assert judge.one(source, "--files", "-", "sum.out").verdict == "AC"


def test_a_command_leaves_the_users_files_alone(judge):
    judge.write({"sol.py": WITH_FILES, "test/1.in": "1 2", "test/1.out": "3", "sum.in": "9", "sum.out": "mine"})
    assert judge.results("-c", f"{sys.executable} sol.py", *FILES).verdicts == ["AC"]
    assert (judge.read("sum.in"), judge.read("sum.out")) == ("9", "mine")


@pytest.mark.parametrize("flags", [(), ("--sandbox",)])
def test_problem_toml_names_them_and_only_the_output_counts_towards_its_limit(judge, flags):
    if flags and sandbox.obstacle():
        pytest.skip(sandbox.obstacle())
    judge.write({"test/problem.toml": "[limits]\noutput = 1\n[files]\ninput = 'sum.in'\noutput = 'sum.out'"})
    assert judge.one(WITH_FILES, *flags, given="1 2" + " " * 2**21).verdict == "AC"
    assert judge.one("open('sum.out', 'w').write('3' * 2**21)", *flags).verdict == "OLE"


@pytest.mark.parametrize("source", [WITH_FILES, "print(3, file=open('sum.out', 'w'))"])
def test_without_the_setting_there_is_a_hint(judge, source):
    assert judge.one(source).message.endswith("add --files sum.in sum.out")


@pytest.mark.parametrize("names", [("a", "A"), ("../a", "b")])
def test_bad_names_are_refused(judge, names):
    judge.write({"sol.py": "", "test/1.in": "", "test/1.out": ""})
    assert "--files must name" in judge.refusal("run", "sol.py", "--files", *names)


@pytest.mark.parametrize("reference", [WITH_FILES, WITH_STREAMS])
def test_a_reference_may_use_either(judge, reference):
    judge.write({"sol.py": WITH_FILES.replace("sum(", "max("), "ref.py": reference, "gen.py": "print(1, 1)"})
    done = judge("stress", "sol.py", "--generator", "gen.py", "--reference", "ref.py", *FILES)
    assert done.returncode == 1 and judge.read("edge/stress-1.out") == "2\n"


def test_stress_does_not_compare_two_empty_outputs(judge):
    judge.write({"sol.py": "print(1, file=open('sum.out', 'w'))", "gen.py": "print(1, 1)"})
    assert "--files" in judge.refusal("stress", "sol.py", "--generator", "gen.py", "--reference", "sol.py")
