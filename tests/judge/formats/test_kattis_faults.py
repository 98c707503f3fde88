"""Packages that are incomplete, untidy or hostile."""

import pytest

from judge.formats.contest import packages_in
from judge.formats.kattis import is_package
from judge.formats.kattis.package import load
from judge.model import JudgeError
from judge.session import Listener, Options, Session

CURRENT = "problem_format_version: 2025-09\nlimits: {time_limit: 5, output: 1, code: 1}\n"
SAMPLES = {
    "problem.yaml": CURRENT,
    "data/sample/1.in": "1\n",
    "data/sample/1.ans": "1\n",
    "submissions/accepted/echo.py": "print(input())",
}
DIGIT = "import re, sys; exit(42 if re.fullmatch(rb'[1-9]\\n', sys.stdin.buffer.read()) else 43)"
WHOLE = SAMPLES | {"data/secret/2.in": "2\n", "data/secret/2.ans": "2\n", "input_validators/v.py": DIGIT}
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


def package(judge, files):
    return judge.write({f"p/{name}": content for name, content in files.items()})


def loaded(judge, files):
    with Session(Options(), Listener()) as session:
        return load(package(judge, files).folder / "p", session)


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (SAMPLES | {"data/gen.sh": ""}, "secret tests are not built"),
        (SAMPLES | {"generators/generators.yaml": "data: {secret: {data: [{a: gen.py 1}]}}"}, "declares 1 secret"),
        (WHOLE | {"generators/generators.yaml": "data: {secret: {data: {a: {generate: g, count: 3}}}}"}, "declares 3"),
        (WHOLE | {"data/secret/big/test_group.yaml": "args: [a]"}, "no tests in secret/big"),
        (WHOLE | {"data/secret/3.ans": ""}, "no input for secret/3.ans"),
        (WHOLE | {"data/secret/2 copy.in": ""}, "unlike secret/2 copy.in"),
        (WHOLE | {"data/secrets/3.in": ""}, "and not secrets"),
    ],
)
def test_missing_tests_are_noticed(judge, files, said):
    assert said in loaded(judge, files).coverage.incomplete


def test_samples_alone_are_said_to_be_so_and_unbuilt_tests_are_no_pass(judge):
    done = package(judge, SAMPLES)("run", "p")
    assert done.returncode == 0 and done.stdout.splitlines()[0].endswith("samples only")
    assert "not built" in package(judge, {"generators/gen.py": ""}).refusal("run", "p")


def test_odd_names_are_ignored_and_only_the_cases_asked_for_need_answers(judge):
    done = package(judge, WHOLE | {"data/secret/2 copy.in": "", "data/secret/3.in": ""})("run", "p", "--case", "2")
    assert done.returncode == 0 and "ignored 2 copy.in" in done.stderr
    assert "no answer file for data/secret/3.in" in judge.refusal("run", "p")


def test_data_that_is_not_really_there(judge):
    package(judge, WHOLE | {"data/secret/2.in": "version https://git-lfs.github.com/spec/v1\noid sha256:0\n"})
    assert "Git LFS pointer" in judge.refusal("run", "p")
    (judge.folder / "p/data/secret/2.in").unlink()
    (judge.folder / "p/data/secret/2.in").symlink_to("gone.in")
    assert "is a link to gone.in" in judge.refusal("run", "p")


def test_links_to_folders(judge):
    package(judge, WHOLE)
    (judge.folder / "p/data/secret/again").symlink_to(".")
    assert len(loaded(judge, {}).cases) == 2
    (judge.folder / "p/data/secret/group").symlink_to("gone")
    with pytest.raises(JudgeError, match="is a link to gone"):
        loaded(judge, {})


@pytest.mark.parametrize(
    ("files", "seconds"),
    [
        ({".timelimit": "\ufeff3.5 \r\n"}, 3.5),
        ({"domjudge-problem.ini": "name='A'\r\ntimelimit = '4'\r\n"}, 4),
        ({".timelimit": "3", "problem.yaml": CURRENT}, 5),
    ],
)
def test_domjudges_time_limits(judge, files, seconds):
    problem = loaded(judge, WHOLE | {"problem.yaml": ""} | files)
    assert (problem.limits.seconds, problem.judging.derived_time) == (seconds, None)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        (".timelimit", "fast", "must be in seconds"),
        ("problem.yaml", "name: " + "[" * 100_000, "limit is 50 levels"),
        ("problem.yaml", "name: &a {en: *a}", "holds itself"),
        ("data/testdata.yaml", BOMB, "limit of 200,000 values"),
        (
            "problem.yaml",
            "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} {{k: *a{n}}}\n" for n in range(99)),
            "50 levels",
        ),
    ],
    ids=["words", "deep", "endless", "bomb", "deep by aliases"],
)
def test_settings_that_cannot_be_read(judge, name, text, said):
    with pytest.raises(JudgeError, match=said):
        loaded(judge, WHOLE | {"problem.yaml": "", name: text})


def test_a_domjudge_package_needs_no_problem_yaml(judge):
    files = {"domjudge-problem.ini": "name = Echo\ntimelimit='3'", "output_validators/v.py": "exit(42)"}
    problem = loaded(judge, {name: text for name, text in WHOLE.items() if name != "problem.yaml"} | files)
    assert is_package(problem.folder) and not is_package(problem.folder / "data")
    assert (problem.title, problem.limits.seconds, len(problem.judging.checkers)) == ("Echo", 3, 1)


RULES = "submissions/submissions.yaml"


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({RULES: "accepted: {secret/22: {permitted: [AC]}}"}, "secret/22 matches no case; did you mean secret/2"),
        ({RULES: "accepted/ecko.py: {permitted: [AC]}"}, "ecko.py matches no submission"),
        ({RULES: "accepted: {requierd: [WA]}"}, "did you mean required"),
        ({"problem.yaml": "limts: {}"}, "did you mean limits"),
        ({"problem.yaml": "limits: {memroy: 1}"}, "limits.memroy is not a known key"),
        ({"problem.yaml": "", "output_validators/v.py": "exit(43)"}, "add `validation: custom`"),
        ({"domjudge-problem.ini": "special_compare = float"}, "special_compare names a program"),
        ({"data/test_group.yaml": "output_validator_args: float_tolerance 1 float_tolerance 2"}, "given twice"),
    ],
)
def test_a_rule_that_would_have_no_effect_is_refused(judge, files, said):
    with pytest.raises(JudgeError, match=said):
        loaded(judge, WHOLE | files)


@pytest.mark.parametrize(("code", "language"), [("python3numpy", "python"), ("pyhton3", None), ("python2", "python2")])
def test_a_language_code_does_not_get_a_submission_skipped(judge, code, language):
    (solution,) = loaded(judge, WHOLE | {RULES: f"accepted: {{language: {code}}}\nrejected/*: {{}}"}).solutions
    assert solution.source.language == language


def test_only_the_packages_languages_are_taken_and_java_has_its_stack(judge):
    assert loaded(judge, SAMPLES).limits.jvm_stack == 64 << 20
    for languages, verdict in (("[cpp, c]", "CE"), ("python3", "AC")):
        assert package(judge, {"problem.yaml": f"{CURRENT}languages: {languages}"}).results("p").verdicts == [verdict]


def test_what_would_keep_a_site_from_installing_it(judge):
    assert not list(loaded(judge, WHOLE | {".git/a b": ""}).toolkit.audit.flaws())
    files = {"problem.yaml": "license: cc0", "attachments/x/a b": "", "data/secret/g/.keep": ""}
    said = "\n".join(loaded(judge, files | {"data/testdata.yaml": "range: 0 1"}).toolkit.audit.flaws())
    assert all(part in said for part in ("no author", "ignored a b", "g holds no test", "range is ignored"))


def test_a_readme_is_no_program(judge):
    folders = ("output_validators", "input_validators", "submissions/accepted")
    files = {"problem.yaml": "validation: custom", "output_validators/v.py": "exit(42)"}
    problem = loaded(judge, WHOLE | files | {f"{folder}/README": "Words" for folder in folders})
    assert len(problem.judging.checkers) == len(problem.toolkit.validators) == len(problem.solutions) == 1


def test_a_groups_tolerance_wins_in_the_legacy_format(judge):
    files = {"problem.yaml": "validator_flags: float_tolerance 0.5"}
    files["data/secret/testdata.yaml"] = "output_validator_flags: float_absolute_tolerance 2"
    comparisons = [case.comparison for case in loaded(judge, WHOLE | files).cases]
    assert [(one.absolute, one.relative) for one in comparisons] == [(0.5, 0.5), (2, 0.5)]


def test_a_contest_stands_for_its_packages(judge):
    judge.write({"b/problem.yaml": "", "problems/a/problem.xml": "", "notes/x": "", "problems.yaml": "- id: b"})
    assert [path.name for path in packages_in(judge.folder)] == ["b", "a"] and not packages_in(judge.folder / "notes")
    with pytest.raises(JudgeError, match="lists c, and there is no such package"):
        packages_in(judge.write({"problems.yaml": "- id: b\n- id: c"}).folder)


def test_the_code_limit_and_stderr_as_output(judge):
    files = {"long.py": "print(input())" + " " * 1024, "loud.py": "import os; os.write(2, b'x' * (2 << 20)); print(1)"}
    done = package(judge, SAMPLES).write(files).results("long.py", "loud.py", "--tests", "p")
    assert done.verdicts == ["CE", "OLE"] and "the limit is 1,024" in done.stdout and "counting stderr" in done.stdout


def test_validators_find_their_files(judge):
    files = {
        "input_validators/w/w.py": "exit(int(open('status.txt').read()))",
        "input_validators/w/status.txt": "42",
        "output_validator/v.py": "import sys; same = sys.stdin.buffer.read() == open(sys.argv[2], 'rb').read()\n"
        "exit(42 if same and 'print' in open('echo.py').read() else 43)",
    }
    assert package(judge, WHOLE | files)("verify", "p").returncode == 0


def test_an_included_driver_in_a_subfolder_is_the_program(judge):
    files = {"include/python3/driver/main.py": "print(input())", "submissions/accepted/echo.py": "exit(1)"}
    assert package(judge, SAMPLES | files).results("p").verdicts == ["AC"]


def example(folder, output):
    return {f"data/{folder}/x.{end}": text for end, text in (("in", "5\n"), ("ans", "5\n"), ("out", output))}


@pytest.mark.parametrize(
    ("files", "status", "said"),
    [
        (example("valid_output", " 5") | example("invalid_output", "6"), 0, "2 right ones accepted, 1 wrong rejected"),
        (example("invalid_output", "5"), 1, "x.out must be rejected"),
        (example("valid_output", "6"), 1, "x.out must be accepted"),
        ({"data/secret/2.ans": "3\n"}, 1, "gets WA on secret/2"),
        ({"static_validator/s.py": "exit(43)"}, 0, "verified in part"),
    ],
)
def test_verify_checks_or_names_everything(judge, files, status, said):
    done = package(judge, WHOLE | files)("verify", "p")
    assert done.returncode == status and said in done.stdout
