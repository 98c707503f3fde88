import gzip

INPUT, GENERATOR = "testdata/total/generated/largest.in", "testdata/total/generate.py"


def snapshot(problem):
    return {path: path.read_bytes() for path in problem.folder.rglob("*") if path.is_file()}


def test_run_rebuilds_a_missing_input_and_changes_nothing_else(problem):
    before = snapshot(problem)
    (problem.folder / INPUT).unlink()
    assert problem.results().verdicts == ["AC", "AC"]
    assert snapshot(problem) == before


def test_an_altered_input_stops_the_run_until_it_is_rebuilt(problem):
    assert "does not match its pin" in problem.write({INPUT: "1\n1\n"}).refusal("run")
    assert problem("generate").returncode == problem("run").returncode == 0


def test_only_update_accepts_a_changed_generator(problem):
    problem.write({GENERATOR: problem.read(GENERATOR).replace("rng.randint(low, high)", "high")})
    (problem.folder / INPUT).unlink()
    before = snapshot(problem)
    for command in ("run", "generate"):
        assert "no longer matches its pin" in problem.refusal(command)
    assert snapshot(problem) == before
    assert "answer from oracle.py" in problem("generate", "--update").stdout
    assert problem.read("testdata/total/generated/largest.out") == "500\n"
    assert "up to date" in problem("generate", "--update").stdout


def test_a_failed_update_writes_nothing(problem):
    problem.write({GENERATOR: "def random_row(rng, **_): return '1\\n5\\n'", "testdata/total/oracle.py": "1 / 0"})
    before = snapshot(problem)
    assert "oracle.py failed on generated/largest" in problem.refusal("generate", "--update")
    assert snapshot(problem) == before
    assert "generate.py, line 1: NameError" in problem.write({GENERATOR: "oops"}).refusal("generate", "--update")
    problem.write({GENERATOR: "def random_row(rng, **_): return '1\\n99\\n'"})
    assert "value = 99 is outside" in problem.refusal("generate", "--update")


def test_large_answers_are_compressed_and_new_edge_inputs_get_answers(problem):
    problem.write(dict.fromkeys(("testdata/total/oracle.py", "solutions/total.py"), "print('x' * 70000)"))
    problem.write({"testdata/total/edge/mine.in": "1\n1\n"})("generate", "--update")
    folder = problem.folder / "testdata/total"
    assert gzip.decompress((folder / "generated/largest.out.gz").read_bytes()) == b"x" * 70000 + b"\n"
    assert not (folder / "generated/largest.out").exists()
    assert problem.results().verdicts == ["WA", "AC", "AC"], "the committed sample keeps its own answer"


def test_new_never_overwrites_and_refuses_bad_names(problem):
    before = snapshot(problem)
    for name, said in (("total", "exists already"), ("../x", "cannot name a problem"), ("heapq", "would hide")):
        assert said in problem.refusal("new", name)
    assert snapshot(problem) == before


def test_a_new_problem_runs_and_verify_lists_what_is_left(judge):
    judge("new", "fresh")
    assert judge.results("fresh").verdicts == ["AC"]
    done = judge("verify")
    assert done.returncode == 1 and "no case reaches n = 100000" in done.stdout and "still has a TODO" in done.stdout


def test_a_changed_seed_shows_while_the_old_input_is_still_there(problem):
    manifest = "testdata/total/problem.toml"
    problem.write({manifest: problem.read(manifest).replace("seed = 1", "seed = 2")})
    assert "no longer matches its pin" in problem.refusal("run")
    assert "no longer matches its pin" in problem.refusal("generate", "solutions/total.py")


def test_update_adds_no_answer_beside_one_of_another_naming(problem):
    problem.write({"testdata/total/edge/mine.in": "1\n1\n", "testdata/total/edge/mine.expected": "1\n"})
    assert "up to date" in problem("generate", "--update").stdout


def test_an_answer_under_any_naming_is_not_made_again(problem):
    (problem.folder / "testdata/total/sample/1.out").rename(problem.folder / "testdata/total/sample/1.OUT")
    assert "up to date" in problem("generate", "--update").stdout
    assert not (problem.folder / "testdata/total/sample/1.out").exists()


def test_an_update_that_fails_changes_nothing(problem):
    def snapshot():
        return {path: path.read_bytes() for path in problem.folder.rglob("*") if path.is_file()}

    manifest = problem.read("testdata/total/problem.toml").replace("seed = 1", "seed = 2")
    second = "[[generated]]\nname = 'blocked'\ngenerator = 'random_row'\nargs = { n = 5, low = 1, high = 9 }\n"
    problem.write({"testdata/total/problem.toml": manifest + second, "testdata/total/generated/blocked.out/x": ""})
    before = snapshot()
    assert "a folder is in the way" in problem.refusal("generate", "--update")
    assert snapshot() == before
