import subprocess
import sys

import pytest

from judge.formats.native.manifest import read_manifest
from judge.model import JudgeError

SUBTASKS = """
    [[subtasks]]
    name = "small"
    points = 30
    cases = ["sample"]
    [[subtasks]]
    name = "all"
    points = 70
    cases = ["*"]
    needs = ["small"]
    [scores]
    "partially_accepted/few.py" = {}
"""
FEW = "n = int(input()); print(sum(list(map(int, input().split()))[:20]))"


def test_verify_holds_a_solution_to_its_score_and_pytest_to_the_maximum(problem):
    manifest = problem.read("testdata/total/problem.toml")
    problem.write({"testdata/total/partially_accepted/few.py": FEW})
    done = problem.write({"testdata/total/problem.toml": manifest + SUBTASKS.format(30)})("verify")
    assert done.returncode == 0 and "few.py scores 30 of 100" in done.stdout
    done = problem.write({"testdata/total/problem.toml": manifest + SUBTASKS.format([40, 60])})("verify")
    assert done.returncode == 1 and "it scores 30, and must score 40 to 60" in done.stdout

    done = problem.write({"solutions/total.py": FEW}).results()
    assert done.returncode == 1 and [group["score"] for group in done.scores[0]["groups"]] == [30, 0]
    assert len({result["case"] for result in done.results}) == len(done.results)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "judge.pytest_plugin", "--judge"]
    environment = problem.environment | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    tested = subprocess.run(command, cwd=problem.folder, env=environment, capture_output=True, text=True)
    assert "1 failed" in tested.stdout and "score 30 of 100" in tested.stdout


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (SUBTASKS.format("'30'"), "must be a score"),
        (SUBTASKS.format(30).replace('["small"]', '["all"]'), "no earlier subtask"),
        (SUBTASKS.format(30).replace("points = 70", "pionts = 70"), "pionts is not a known key"),
        ("[scores]\n'a.py' = 1", "subtasks is missing"),
    ],
)
def test_subtasks_that_make_no_sense_are_refused(tmp_path, text, said):
    (tmp_path / "problem.toml").write_text(text)
    with pytest.raises(JudgeError, match=said):
        read_manifest(tmp_path)


def test_points_for_bare_tests(judge):
    checker = "import sys; print('points', open(sys.argv[2]).read(), file=sys.stderr); sys.exit(7)"
    files = {"test/1.in": "10\n", "test/1.out": "", "test/2.in": "2.5\n", "test/2.out": "", "c.py": checker}
    done = judge.write(files | {"s.py": "print(input())"}).results("s.py", "--checker", "c.py", "--points", 10)
    assert (done.verdicts, done.scores[0]["score"], done.scores[0]["max_score"]) == (["AC", "WA"], 12.5, 20)
    assert done.returncode == 1
