"""Stress testing without a reference, with an interactor, with generators of each kind, and cut short."""

import os
import re
import shutil
import signal

import pytest

FILES = {
    "gen.py": "import random, sys\nr = random.Random(int(sys.argv[1])); n = r.randint(5, 9)\n"
    "print(n); print(*[r.randint(1, 1000) for _ in range(n)])",
    "slow.py": "input(); print(max(map(int, input().split())))",
    "sol.py": "input(); print(input().split()[0])",
}
ALONE = ("stress", "sol.py", "--generator", "gen.py", "--seed", 1, "--seconds", 60)
OWN = (*ALONE, "--reference", "slow.py")
GUESSING = {
    "gen.py": "import sys; print(1000 + int(sys.argv[1]))",
    "interactor.py": """
        import sys
        secret = int(open(sys.argv[1]).read())
        for _ in range(11):
            guess = int(input())
            print((secret > guess) - (secret < guess), flush=True)
            if guess == secret:
                sys.exit(0)
        sys.exit(1)
    """,
    "sol.py": """
        low, high = 1, 40
        while print((low + high) // 2, flush=True) or (reply := int(input())):
            low, high = ((low + high) // 2 + 1, high) if reply > 0 else (low, (low + high) // 2 - 1)
    """,
}


def test_a_crash_needs_no_reference_and_its_input_spoils_no_later_run(judge):
    judge.write(FILES | {"sol.py": "assert int(input()) < 3\nprint(1)", "test/1.in": "1\n1\n", "test/1.out": "1\n"})
    done = judge(*ALONE)
    assert done.returncode == 1 and "with no answer" in done.stdout and "no answer is compared" in done.stderr
    assert judge.read("edge/stress-1.in").split()[0] == "3"
    (judge.folder / "edge/stress-1.unchecked").unlink()
    assert judge.results("sol.py").verdicts == ["AC", "RE"]
    mended = judge.write({"sol.py": "print(1)"}).results("sol.py")
    assert mended.verdicts == ["AC", "AC"] and "only crashes and limits are judged" in mended.stderr
    assert judge.write({"edge/stress-1.out": "2\n"}).results("sol.py").verdicts == ["AC", "WA"]


def test_verify_names_an_input_with_no_answer_and_update_answers_it(problem):
    problem.write({"testdata/total/edge/slow-1.in": "1\n7\n", "testdata/total/edge/slow-1.noanswer": ""})
    done = problem("verify", "total")
    assert done.returncode == 0 and "for want of an answer: edge/slow-1" in done.text
    assert problem("generate", "--update").returncode == 0
    assert problem.read("testdata/total/edge/slow-1.out") == "7\n"


def test_a_checker_needs_no_reference(judge):
    check = "def check(given, output, answer):\n    return None if int(output) % 2 else 'it is even'"
    done = judge.write(FILES | {"check.py": check})(*ALONE, "--checker", "check.py")
    assert done.returncode == 1 and "it is even" in done.stdout and "expected:" not in done.stdout
    assert judge.read("edge/stress-1.in") == "1\n2\n"


def test_an_interactive_failure_is_shrunk_and_can_be_run_again(judge):
    done = judge.write(GUESSING)(*ALONE, "--interactor", "interactor.py")
    assert done.returncode == 1 and "last lines exchanged" in done.stdout
    assert 40 < int(judge.read("edge/stress-1.in")) <= 100
    assert judge.results("sol.py", "--tests", "edge", "--interactor", "interactor.py").verdicts == ["WA"]


def test_an_interactive_reference_must_win(judge):
    judge.write(GUESSING | {"slow.py": GUESSING["sol.py"]})
    assert "the reference slow.py gets WA" in judge.refusal(*OWN, "--interactor", "interactor.py")


@pytest.mark.parametrize(("words", "given"), [("gen.py 10 s={seed} 'a b'", "10|s=5|a b"), ("gen.py 10", "10|5")])
def test_a_generator_takes_arguments(judge, words, given):
    judge.write({"gen.py": "import sys; exit('|'.join(sys.argv[1:]))", "sol.py": "pass"})
    assert judge.refusal("stress", "sol.py", "--generator", words, "--seed", 5).endswith(f": {given}\n")


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_a_compiled_generator_may_take_its_seed_from_all_its_arguments_as_testlib_does(judge):
    source = """
        #include <stdio.h>
        #include <stdlib.h>
        int main(int count, char **words) {
            unsigned seed = 3;
            for (int i = 1; i < count; i++) for (char *c = words[i]; *c; c++) seed = seed * 31 + *c;
            printf("%u\\n", seed % atoi(words[1]));
        }
    """
    judge.write({"my gen.c": source, "sol.py": "assert input() != '7'"})
    assert judge("stress", "sol.py", "--generator", "'my gen.c' 10 {seed}", "--seconds", 60).returncode == 1
    assert judge.read("edge/stress-1.in") == "7\n"


@pytest.mark.parametrize(("words", "said"), [("gen.py {sead}", "{sead}"), ("gen.py 'a", "quotation"), ("", "no file")])
def test_a_garbled_generator_is_refused(judge, words, said):
    assert said in judge.write(FILES).refusal("stress", "sol.py", "--generator", words)


def test_only_distinct_inputs_are_counted(judge):
    judge.write(FILES | {"gen.py": "import sys; print(1); print(int(sys.argv[1]) % 3)"})
    assert re.search(r"no failure on [123] inputs? in .* repeats? not counted", judge(*OWN, "--seconds", 1.5).stdout)


@pytest.mark.parametrize(
    "stuck",
    [
        {"slow.py": "import time; time.sleep(600)"},
        {"gen.py": "import time; time.sleep(600)"},
        {"gen.py": "import time\ndef stress(rng):\n    time.sleep(600)"},
    ],
    ids=["reference", "generator", "function"],
)
def test_a_helper_that_hangs_does_not_outlast_the_search(judge, stuck):
    said = judge.write(FILES | stuck).refusal(*OWN, "--seconds", 0.1, "--time-factor", 1000)
    assert "no input was made and answered" in said


def test_a_solution_that_hangs_past_the_end_of_the_search_is_still_caught(judge):
    judge.write({"gen.py": "print(1)", "sol.py": "import time\nif input() == '1': time.sleep(600)"})
    process = judge.start(*ALONE, "--seconds", 0.1, "-t", 2.5)
    process.stdout.readline()
    assert "TLE on input 1" in process.stdout.readline()
    process.send_signal(signal.SIGINT)
    process.communicate()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_being_told_to_stop_keeps_the_counterexample(judge, number):
    judge.write(FILES | {"sol.py": "import time\nif int(input()) < 5: time.sleep(600)\nprint(0)"})
    process = judge.start(*OWN, "-t", 600, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
    assert "stressing" in process.stdout.readline() and "WA on input" in process.stdout.readline()
    process.stdout.close()  # as when the terminal has gone
    process.send_signal(number)
    process.wait()
    assert len(judge.read("edge/stress-1.in").split()) > 5 and judge.read("edge/stress-1.out")
    assert not os.listdir(judge.temporary)
