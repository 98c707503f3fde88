import codecs
import zipfile

import pytest

ECHO = "print(open(0).read(), end='')"


@pytest.mark.parametrize(
    ("given", "answer"),
    [
        ("{}.in", "{}.out"),
        ("tests/{}.in", "tests/{}.ans"),
        ("test/sample-{}.in", "test/sample-{}.out"),
        ("tests/0{}", "tests/0{}.a"),
        ("in/case_{}.txt", "out/case_{}.txt"),
        ("test/in/{}", "test/out/{}"),
        ("test/in/{}.in", "test/out/{}.out"),
        ("input{}.txt", "output{}.txt"),
        ("tests/input/input{}.txt", "tests/output/output{}.txt"),
        ("tests/Group A/{}.IN", "tests/Group A/{}.OUT"),
        ("test/{}.input", "test/{}.output"),
        ("test/sum.in.{}", "test/sum.out.{}"),
        ("edge/{}.in", "edge/{}.out"),
        ("tests/sol/in{}.txt", "tests/sol/ans{}.txt"),
    ],
)
def test_common_namings_are_found_in_natural_order(judge, given, answer):
    judge.write({"sol.py": ECHO} | {name.format(n): f"{n}\n" for name in (given, answer) for n in (1, 10, 2)})
    done = judge.results("sol.py")
    assert done.verdicts == ["AC"] * 3 and not done.stderr
    assert [int("".join(filter(str.isdigit, result["case"]))) for result in done.results] == [1, 2, 10]


def test_ans_wins_over_a_saved_out_and_loose_files_are_ignored(judge):
    judge.write({"sol.py": ECHO, "1.in": "a", "1.ans": "a", "1.out": "old", "input.txt": "scratch", "a.out": b"\0"})
    done = judge.results("sol.py")
    assert done.verdicts == ["AC"] and not done.stderr


def test_two_answers_that_differ_are_no_pass(judge):
    judge.write({"sol.py": ECHO, "1.in": "a", "1.ans": "a", "1.expected": "b"})
    assert "1.ans and 1.expected differ" in judge.refusal("run", "sol.py")
    assert not judge.write({"1.expected": "a"}).results("sol.py").stderr


def test_an_answer_without_an_input_is_noted(judge):
    judge.write({"sol.py": ECHO, "1.in": "a", "1.out": "a", "2.out": "b"})
    assert "no input for 2.out" in judge.results("sol.py").stderr


@pytest.mark.parametrize("lone", ["test/2.in", "test/02", "test/input2.txt", "test/in/2.txt"])
def test_an_input_without_an_answer_is_never_a_pass(judge, lone):
    judge.write({"sol.py": ECHO, "test/1.in": "", "test/1.out": "", lone: ""})
    assert f"no answer file for {lone.removeprefix('test/')}" in judge.refusal("run", "sol.py")


def test_no_tests_is_never_a_pass(judge):
    judge.write({"sol.py": ECHO, "empty/notes.md": ""})
    assert "no tests" in judge.refusal("run", "sol.py")
    assert "no tests in empty" in judge.refusal("run", "sol.py", "--tests", "empty")
    assert "no folder or zip" in judge.refusal("run", "sol.py", "--tests", "gone")
    assert "no tests" in judge.refusal("run")
    (judge.folder / "sol.py").unlink()
    assert "solutions/ and testdata/" in judge.refusal("run")


def test_a_misspelt_name_gets_the_nearest(problem):
    assert "did you mean total?" in problem.refusal("run", "totla")


@pytest.mark.parametrize("side", ["in", "out"])
@pytest.mark.parametrize(
    "saved",
    [codecs.BOM_UTF8 + "é\n2\n".encode(), "é\r\n2\r\n".encode("utf-16"), "é\r\n2\r\n".encode(), "é\r2\r".encode()],
    ids=["BOM", "UTF-16", "CRLF", "CR"],
)
def test_files_as_editors_save_them_get_the_clean_verdict_and_one_note(judge, side, saved):
    judge.write({"1.in": "é\n2\n", "1.out": "é\n2\n", f"1.{side}": saved})
    done = judge.results("-c", "cat", "--compare", "exact")
    assert done.verdicts == ["AC"]
    (note,) = done.stderr.splitlines()
    assert f"1.{side}" in note
    assert (judge.folder / f"1.{side}").read_bytes() == saved


@pytest.mark.parametrize(
    ("manifest", "said"),
    [
        ("[limits]\ntiem = 1", "limits.tiem is not a known key; allowed here: time, memory, output"),
        ("[limits]\ntime = '1s'", "limits.time must be a number above 0"),
        ("[limits]\nmemory = true", "limits.memory must be a number"),
        ("limits = 3", "limits must be a table"),
        ("[compare]\nmode = 'words'", "compare.mode must be one of lines, tokens, exact"),
        ("[compare]\nchecker = 'gone.py'", "gone.py, which does not exist"),
        ("[bounds]\nn = [5, 1]", "bounds.n must be [lowest, highest]"),
        ("[[generated]]\nname = '../x'\ngenerator = 'g'", "generated[1].name must be letters"),
        ("[[generated]]\nname = 'x'", "generated[1].generator is missing"),
        ("format = 2", "a later format needs a later judge"),
        ("[limits", "line 1"),
    ],
)
def test_a_wrong_problem_toml_names_file_key_and_what_is_allowed(judge, manifest, said):
    judge.write({"solutions/p.py": ECHO, "testdata/p/problem.toml": manifest + "\n"})
    message = judge.refusal("run")
    assert "testdata/p/problem.toml" in message and said in message


def test_outside_tests_keep_a_problems_checker_and_limits(problem):
    problem.write({"testdata/total/check.py": "def check(*_): return None", "x/1.in": "1\n5\n", "x/1.out": "other\n"})
    problem.write({"mine.py": "print(0)"})
    for target in (["total"], ["solutions/total.py"], ["total", "--solution", "mine.py"]):
        done = problem.results(*target, "--tests", "x")
        assert done.verdicts == ["AC"] and "of 1 s" in done.stdout


def zipped(judge, members):
    judge.write({"sol.py": ECHO})
    with zipfile.ZipFile(judge.folder / "t.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return "sol.py", "--tests", "t.zip"


def test_a_zip_as_cses_gives_it(judge):
    done = judge.results(*zipped(judge, {"1.in": "a", "1.out": "a", "2.in": "b", "2.out": "c", "__MACOSX/._3.in": ""}))
    assert done.verdicts == ["AC", "WA"]


@pytest.mark.parametrize("name", ["../../../escaped.in", "..\\..\\..\\escaped.in", "{}/escaped.in"])
def test_a_zip_cannot_write_outside(judge, name):
    assert "leads out of it" in judge.refusal("run", *zipped(judge, {name.format(judge.folder): "x"}))
    assert not list(judge.folder.parent.rglob("escaped.in"))


def test_a_huge_or_broken_zip_is_refused(judge):
    args = zipped(judge, {"1.in": "a", "1.out": "a"})
    data = bytearray((judge.folder / "t.zip").read_bytes())
    size_field = data.index(b"PK\x01\x02") + 24
    data[size_field : size_field + 4] = (2 << 30).to_bytes(4, "little")
    assert "the most is 1,024 MiB" in judge.write({"t.zip": bytes(data)}).refusal("run", *args)
    assert "nor a zip" in judge.write({"t.zip": b"nonsense"}).refusal("run", *args)


@pytest.mark.parametrize("suffix", ["a", "ok", "expected"])
def test_a_saved_out_never_wins_over_an_answer(judge, suffix):
    judge.write({"sol.py": ECHO, "1.in": "a", "1.out": "a", f"1.{suffix}": "b"})
    assert judge.results("sol.py").verdicts == ["WA"]


def test_a_compiled_a_out_is_no_answer(judge):
    judge.write({"sol.py": ECHO, "a.in": "a", "a.out": b"\x7fELF\0"})
    assert "no answer file for a.in" in judge.refusal("run", "sol.py")


@pytest.mark.parametrize("other", ["data/2", "./2", "edge/2", "testcases/2", "Hidden/g/2", "full/2"])
def test_every_place_that_holds_tests_is_judged(judge, other):
    judge.write({"sol.py": ECHO, "samples/1.in": "", "samples/1.out": "", f"{other}.in": "", f"{other}.out": "x"})
    done = judge.results("sol.py")
    assert [(one["case"], one["verdict"]) for one in done.results] == [("1", "AC"), (other, "WA")]


def test_a_zip_beside_the_samples_is_judged(judge):
    zipped(judge, {"2.in": "", "2.out": "x"})
    judge.write({"samples/1.in": "", "samples/1.out": ""})
    (judge.folder / "t.zip").rename(judge.folder / "tests.zip")
    assert judge.results("sol.py").verdicts == ["AC", "WA"]


def test_tests_in_a_folder_of_an_unknown_name_are_no_pass_and_accuse_nobody(judge):
    judge.write({"sol.py": ECHO, "samples/1.in": "1", "samples/1.out": "1", "more/2.in": "", "more/2.out": "x"})
    done = judge.results("sol.py")
    assert (done.returncode, done.verdicts) == (2, ["AC"]) and "more/2.in; --tests" in done.stderr
    assert judge.write({"more/other.cpp": ""}).results("sol.py").returncode == 0


def test_a_find_that_may_be_invalid_is_judged_only_when_its_folder_is_named(judge):
    judge.write({"sol.py": ECHO, "test/1.in": "", "test/1.out": "", "edge/stress-1.in": "", "edge/stress-1.out": "x"})
    judge.write({"test/x.in": "", "test/x.out": "x", "test/x.unchecked": ""})
    assert judge.results("sol.py").verdicts == ["AC"]
    assert judge.results("sol.py", "--tests", "test").verdicts == ["AC", "WA"]


@pytest.mark.parametrize("first", ["samples", "examples", "test/sol"])
def test_secret_tests_are_judged_with_the_others(judge, first):
    judge.write({"sol.py": ECHO, f"{first}/1.in": "", f"{first}/1.out": "", "secret/1.in": "", "secret/1.out": "x"})
    done = judge.results("sol.py")
    assert [(one["case"], one["verdict"]) for one in done.results] == [("1", "AC"), ("secret/1", "WA")]
    judge.write({"secret/problem.toml": "", f"{first}/problem.toml": ""})
    assert "has rules of its own" in judge.refusal("run", "sol.py")


@pytest.mark.parametrize("solution", ["a.py", "A.py", "a_fast.py"])
@pytest.mark.parametrize("naming", ["test/{}/1", "{}", "tests/{}2"])
def test_in_a_contest_folder_a_solution_gets_its_own_tests(judge, solution, naming):
    texts = {"a.in": "a", "a.out": "a", "b.in": "b", "b.out": "other"}
    judge.write({solution: ECHO} | {naming.format(name[0]) + name[1:]: text for name, text in texts.items()})
    assert judge.results(solution).verdicts == ["AC"]


def test_tests_with_other_names_are_not_taken_for_another_problems(judge):
    judge.write({"a.py": ECHO} | {f"{name}.{end}": "" for name in ("a", "1", "big") for end in ("in", "out")})
    assert judge.results("a.py").verdicts == ["AC"] * 3


def test_a_problem_with_no_tests_does_not_stop_the_others(problem):
    done = problem.write({"testdata/empty/problem.toml": "", "solutions/empty.py": ""}).results()
    assert (done.returncode, done.verdicts) == (2, ["AC", "AC"]) and "no tests in testdata/empty" in done.stderr


def test_a_case_may_be_named_by_its_path(problem):
    assert problem.results("total", "--case", "testdata/total/sample/1.in").verdicts == ["AC"]


def test_what_a_problem_folder_holds_in_vain_is_noted(problem):
    problem.write({"testdata/total/generated/mine.in": "", "testdata/total/wrong-answer/x.py": ""})
    notes = problem("verify").text
    assert "does not list mine" in notes and "wrong-answer is not checked" in notes


@pytest.mark.parametrize(
    ("names", "status", "said"),
    [
        (["secret/1.in"], 2, "no answer file"),
        (["secret/1.in.xz", "secret/1.ans"], 2, "can be read"),
        (["secret/neg.txt", "secret/neg.out"], 0, "2/2"),
        (["secret/neg.data", "secret/neg.out"], 2, "no input for neg.out"),
        (["secret/other_1.in", "secret/other_1.out", "other.py"], 0, "2/2"),
        (["secret/other_1.in", "secret/other_1.out", "other.py", "secret/sol_1.in", "secret/sol_1.out"], 2, "cannot"),
        (["samples/2.txt", "samples/2.ans", "samples/3.txt"], 2, "no answer file for 3.txt"),
    ],
)
def test_a_test_that_cannot_be_judged_is_never_left_out_in_silence(judge, names, status, said):
    done = judge.write({"sol.py": ECHO} | dict.fromkeys(["samples/1.in", "samples/1.out", *names], "1"))(
        "run", "sol.py"
    )
    assert (done.returncode, said in done.text) == (status, True), done.text


def test_secret_tests_in_a_folder_named_for_the_solution_are_not_called_left_out(judge):
    names = [f"{folder}/sol/1.{end}" for folder in ("test", "secret") for end in ("in", "out")]
    done = judge.write({"sol.py": ECHO} | dict.fromkeys(names, "")).results("sol.py")
    assert done.verdicts == ["AC", "AC"] and "not judged" not in done.stdout


def test_a_text_file_is_an_input_only_where_its_answer_has_no_other(judge):
    files = {"1.in": "a", "1.ans": "a", "1.txt": "a remark", "2.txt": "b", "2.ans": "x"}
    judge.write({"sol.py": ECHO} | {f"tests/{name}": text for name, text in files.items()})
    assert judge.results("sol.py").verdicts == ["AC", "WA"]


@pytest.mark.parametrize("name", ["checker.cpp", "sample/check.py"])
def test_a_checker_that_a_problem_of_a_set_does_not_use_is_named(problem, name):
    problem.write({f"testdata/total/{name}": "def check(*_): pass"})
    assert problem.results().returncode == 0
    said = problem.write({"solutions/total.py": "print('other')"}).refusal("run")
    assert f"testdata/total/{name} is not used unless --checker or problem.toml names it" in said
