"""Programs here are shell scripts, which start several times as fast as Python."""

import pytest

from judge.formats.kattis.package import load
from judge.grading.score import Tally
from judge.model import JudgeError
from judge.results import Result
from judge.session import Listener, Options, Session

CURRENT = "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 5}\n"
CASES = {"sample/0": 0, "secret/a/1": 1, "secret/a/2": 2, "secret/b/3": 3, "secret/b/4": 4}
OLYMPIAD = {
    "problem.yaml": "type: scoring",
    ".timelimit": "5",
    "data/testdata.yaml": "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample",
    "data/sample/testdata.yaml": "accept_score: 0\nrange: 0 0\ngrader_flags: first_error",
    "data/secret/testdata.yaml": "grader_flags: first_error accept_if_any_accepted",
    "data/secret/a/testdata.yaml": "on_reject: break\naccept_score: 30\nrange: 0 30\ngrader_flags: min",
    "data/secret/b/testdata.yaml": "on_reject: break\naccept_score: 70\nrange: 0 70\ngrader_flags: min",
}
GROUPS = {
    "problem.yaml": CURRENT,
    "data/secret/a/test_group.yaml": "max_score: 30",
    "data/secret/b/test_group.yaml": "max_score: 70\nscore_aggregation: sum",
}
CRASHES_LATE = "read n; [ $n -lt 3 ]"


def wrong_on(*numbers):
    return f"read n; case $n in {'|'.join(map(str, numbers or 'x'))}) echo no;; *) echo $n;; esac"


def package(judge, files):
    cases = {f"data/{name}.{end}": f"{n}\n" for name, n in CASES.items() for end in ("in", "ans")}
    judge.config.write_text('[languages.sh]\nextensions = [".sh"]\ntool = "sh"\nrun = "{tool} {source}"\n')
    return judge.write({f"p/{name}": content for name, content in (cases | files).items()})


def score(judge, files, **verdicts):
    """Without running anything: _3="WA" is the verdict on case 3."""
    with Session(Options(), Listener()) as session:
        problem = load(package(judge, files).folder / "p", session)
    results = [Result("p", "s", name, verdicts.get(f"_{n}", "AC")) for name, n in CASES.items()]
    total = Tally(problem.tests, results, None).score
    return total.verdict, total.points, total.maximum


def test_an_olympiad_package(judge):
    solutions = {
        "accepted/all.sh": wrong_on(),
        "partially_accepted/a.sh": wrong_on(3),
        "wrong_answer/no.sh": CRASHES_LATE,
    }
    package(judge, OLYMPIAD | {f"submissions/{name}": text for name, text in solutions.items()})
    done = judge.results("p", "--html", "report.html")
    assert done.returncode == 0 and "PAC partially_accepted/a.sh" in done.stdout
    totals = [(one["verdict"], one["score"], one["max_score"]) for one in done.scores]
    assert totals == [("AC", 100, 100), ("AC", 30, 100), ("WA", 0, 100)]
    last = {"name": "secret/b", "verdict": "WA", "score": 0, "max_score": 70, "groups": []}
    assert done.scores[1]["groups"][1]["groups"][1] == last
    assert [one["case"] for one in done.results if "no.sh" in one["solution"]] == [
        "sample/0",
        "secret/a/1",
        "secret/b/3",
    ]
    rows = [line.split() for line in done.stdout.splitlines()]
    assert ["p", "sample", "a", "b", "total"] in rows and ["partially_accepted/a.sh", "AC", "30", "WA", "30"] in rows
    assert '<td class="good">30</td><td class="bad">WA</td><td><b>30</b>' in judge.read("report.html")

    named = judge("run", "p/submissions/partially_accepted/a.sh")
    assert named.returncode == 1 and "score 30 of 100" in named.stdout and "WA on secret/b/3" in named.stdout
    done = judge.write({"p/submissions/partially_accepted/a.sh": wrong_on()})("run", "p")
    assert done.returncode == 1 and "must not get the best score" in done.stdout


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("", ("RE", 2, 4)),
        ("first_error avg", ("WA", 1, 2)),
        ("first_error no_errors max min", ("RE", 1, 2)),
        ("always_accept", ("AC", 2, 4)),
        ("always_accept first_error", ("WA", 2, 4)),
    ],
)
def test_the_default_graders_flags(judge, flags, expected):
    files = {
        "problem.yaml": "type: scoring",
        "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample",
        "data/secret/testdata.yaml": f"grader_flags: '{flags}'",
        "data/secret/a/testdata.yaml": "grader_flags: ''",
        "data/secret/b/testdata.yaml": "grader_flags: sum",
    }
    assert score(judge, files, _0="TLE", _1="WA", _3="RE") == expected


def test_by_default_a_failure_ends_the_judging(judge):
    assert score(judge, {"problem.yaml": "type: scoring"}) == ("AC", 5, 5)
    assert score(judge, {"problem.yaml": "type: scoring"}, _0="WA") == ("WA", 0, 5)
    files = {"problem.yaml": "type: scoring", "data/testdata.yaml": "reject_score: -1\non_reject: continue"}
    assert score(judge, files, _0="WA") == ("WA", 3, 5)


def test_groups_and_dependencies_of_2025(judge):
    assert score(judge, GROUPS, _1="WA", _4="TLE") == ("WA", 35, 100)
    needy = {"data/secret/b/test_group.yaml": "max_score: 70\nrequire_pass: [sample, secret/a]"}
    assert score(judge, GROUPS | needy, _1="WA") == ("WA", 0, 100)
    assert score(judge, GROUPS | needy, _0="RE") == ("RE", 30, 100)


def test_without_groups_the_cases_share_100_points(judge):
    assert score(judge, {"problem.yaml": CURRENT}, _1="WA") == ("WA", 75, 100)


def test_the_drafts_keys(judge):
    draft = {f"data/secret/{name}/testdata.yaml": "scoring: {score: 50, aggregation: min}" for name in "ab"}
    assert score(judge, {"problem.yaml": CURRENT} | draft, _1="WA") == ("WA", 50, 100)


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (GROUPS | {"data/secret/a/test_group.yaml": "max_score: 1\nrequire_pass: secret/b"}, "may name only sample"),
        (GROUPS | {"data/secret/a/test_group.yaml": "score_aggregation: sum"}, "max_score is needed"),
        (GROUPS | {"data/secret/9.in": "", "data/secret/9.ans": ""}, "never both"),
        (GROUPS | {"data/secret/test_group.yaml": "static_validation_score: 5"}, "not supported"),
        (GROUPS | {"submissions/submissions.yaml": "accepted: {secret/c: {score: 1}}"}, "is for no group"),
        (OLYMPIAD | {"data/testdata.yaml": "range: 5 nan"}, "range must be two numbers"),
        (OLYMPIAD | {"problem.yaml": ""}, "supported only with `type: scoring`"),
        (OLYMPIAD | {"data/testdata.yaml": "grading: custom"}, "exactly one program"),
    ],
)
def test_scoring_that_makes_no_sense_is_refused(judge, files, said):
    with pytest.raises(JudgeError, match=said):
        score(judge, files | {"submissions/accepted/a.sh": ""})


@pytest.mark.parametrize(
    ("rules", "status"), [("{score: 65, secret/b: {score: [30, 40]}}", 0), ("{secret/*: {score: 30}}", 1)]
)
def test_expected_scores_in_submissions_yaml(judge, rules, status):
    files = {"submissions/submissions.yaml": f"rejected/*: {rules}", "submissions/rejected/s.sh": wrong_on(4)}
    assert package(judge, GROUPS | files)("run", "p").returncode == status


@pytest.mark.parametrize(
    ("writing", "verdict", "points"),
    [
        ("echo 0.5 > $3/score_multiplier.txt", "AC", 65),
        ("echo 10 > $3/score.txt", "AC", 50),
        ("echo 36 > $3/score.txt", "JE", 0),
        ("echo lots > $3/score.txt", "JE", 0),
        ("echo 1 > $3/score.txt; exit 43", "JE", 0),
    ],
)
def test_points_from_a_validator(judge, writing, verdict, points):
    files = {"output_validator/v.sh": f"read n; if [ $n -gt 2 ]; then {writing}; fi; exit 42"}
    done = package(judge, GROUPS | files).write({"s.sh": wrong_on()}).results("s.sh", "--tests", "p")
    assert (done.scores[0]["verdict"], done.scores[0]["score"]) == (verdict, points)
    assert done.returncode == (2 if verdict == "JE" else 1) and not done.stdout.startswith("AC")


def test_a_custom_grader_with_scores_from_the_validator(judge):
    files = {
        "problem.yaml": "type: scoring\nvalidation: custom score",
        "data/secret/b/testdata.yaml": "grading: custom\ngrader_flags: '10'",
        "output_validators/v.sh": "cat > $3/score.txt; exit 42",
        "graders/g.sh": "awk -v k=$1 '{ s += $2 } END { print $1, s * k }'",
        "submissions/accepted/s.sh": wrong_on(),
    }
    (total,) = package(judge, files).results("p").scores
    assert (total["score"], total["max_score"]) == (1 + 2 + 70, None)
    assert judge("try", "p/submissions/accepted/s.sh", "sample/0").returncode == 0
    done = judge.write({"p/graders/g.sh": "echo fine"})("run", "p")
    assert done.returncode == 2 and "must print a verdict and a score" in done.stdout


def test_an_accepted_submission_below_the_maximum_is_pointed_out_and_bench_shows_its_score(judge):
    validator = "read n; [ $n -gt 2 ] && echo 0.5 > $3/score_multiplier.txt; exit 42"
    package(judge, GROUPS | {"output_validator/v.sh": validator, "submissions/accepted/s.sh": wrong_on()})
    done = judge("run", "p")
    assert done.returncode == 0 and done.stdout.startswith("PAC") and "scores only 65 of 100" in done.stderr
    done = judge("bench", "p/submissions/accepted/s.sh", "--runs", 1)
    assert done.returncode == 1 and "65 of 100" in done.stdout


def test_a_linked_test_is_run_once_even_with_a_derived_time_limit(judge):
    counting = f"echo >> '{judge.folder}/runs'; {wrong_on()}"
    package(judge, OLYMPIAD | {"submissions/accepted/s.sh": counting})
    (judge.folder / "p/.timelimit").unlink()
    for end in ("in", "ans"):
        (judge.folder / f"p/data/secret/b/1.{end}").symlink_to(f"../a/1.{end}")
    done = judge.results("p")
    assert (len(done.results), done.scores[0]["score"], len(judge.read("runs"))) == (6, 100, 5)
    namesake = judge.write({"accepted/s.sh": "echo no"}).results("accepted/s.sh", "--tests", "p")
    assert namesake.scores[0]["score"] == 0


TWO_PASSES = """
    read given < $1; {talk} read got
    echo pass >> $3/judgemessage.txt
    [ "$got" = "$given" ] || exit 43
    [ $(wc -l < $3/judgemessage.txt) -lt {passes} ] && echo $((given + 10)) > $3/nextpass.in
    exit 42
"""


@pytest.mark.parametrize(
    ("kind", "passes", "solution", "verdict", "said"),
    [
        ("multi-pass", 2, wrong_on(), "AC", ""),
        ("multi-pass", 2, wrong_on(10), "WA", "in pass 2: pass / pass"),
        ("multi-pass", 2, "read n; echo $n; [ $n = 0 ]", "RE", "in pass 2"),
        ("multi-pass", 3, wrong_on(), "JE", "the limit is 2"),
        ("pass-fail", 2, wrong_on(10), "JE", "has only one"),
        ("[multi-pass, interactive]", 2, wrong_on(), "AC", ""),
        ("[multi-pass, interactive]", 2, wrong_on(10), "WA", "in pass 2"),
    ],
)
def test_several_passes(judge, kind, passes, solution, verdict, said):
    files = {
        "problem.yaml": CURRENT.replace("scoring", kind),
        "output_validator/v.sh": TWO_PASSES.format(talk="echo $given;" * ("interactive" in kind), passes=passes),
        "submissions/accepted/s.sh": solution,
    }
    (result,) = package(judge, files).results("p", "--case", "sample/0").results
    assert result["verdict"] == verdict and said in result["message"]
