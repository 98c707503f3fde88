"""Whatever looks like a test is judged, or the run says why not and exits with 2."""

import gzip
import os
import stat
import subprocess
import sys
import zipfile

import pytest

ONE = {"sol.py": "print(1)", "test/1.in": "1", "test/1.out": "1"}
REJECT = "def check(given, output, answer): return 'no'"
LFS = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n"


def zip_of(judge, members, links=(), compression=zipfile.ZIP_STORED):
    with zipfile.ZipFile(judge.folder / "t.zip", "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
        for name, destination in links:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = stat.S_IFLNK << 16
            archive.writestr(entry, destination)
    judge.write({"sol.py": "print(1)"})
    return "sol.py", "--tests", "t.zip"


def test_a_gzipped_pair_is_judged(judge):
    judge.write(ONE | {f"test/2.{end}.gz": gzip.compress(b"2") for end in ("in", "out")})
    assert judge.results("sol.py").verdicts == ["AC", "WA"]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"test/2.out": "2"}, "no input for 2.out"),
        ({"test/big.in.xz": "", "test/big.out.xz": ""}, "big.in.xz"),
        ({"test/2.in": LFS, "test/2.out": LFS}, "Git LFS pointer"),
        ({"test/more/1.in": "", "test/more/1.out": "", "test/more/check.py": REJECT}, "is not one problem"),
        ({"test/init.yml": "signature_grader: {entry: a.c}"}, "DMOJ's file for a grader"),
    ],
)
def test_what_cannot_be_judged_is_named(judge, files, said):
    assert said in judge.write(ONE | files).refusal("run", "sol.py")


@pytest.mark.parametrize("link", ["test/secret", "test/2.out", "tests"])
def test_a_dangling_link_is_named(judge, link):
    (judge.write(ONE | {"test/2.in": "", "test/2.ans": "1"}).folder / link).symlink_to("../moved")
    if link.endswith(".out"):
        (judge.folder / "test/2.ans").unlink()
    assert f"{link} is a link to ../moved" in judge.refusal("run", "sol.py")


def test_a_pipe_is_no_test(judge):
    os.mkfifo(judge.write(ONE | {"test/2.out": ""}).folder / "test/2.in")
    assert "is a pipe" in judge.refusal("run", "sol.py")


def test_links_to_folders_give_each_test_once(judge):
    judge.write(ONE | {"test/z/2.in": "", "test/z/2.out": "1", "other/3.in": "", "other/3.out": "3"})
    for name, destination in {"here": ".", "again": ".", "up": "..", "alias": "z"}.items():
        (judge.folder / "test" / name).symlink_to(destination)
    assert [result["case"] for result in judge.results("sol.py").results] == ["1", "z/2"]


def test_only_the_cases_asked_for_need_answers(judge):
    assert judge.write(ONE | {"test/my.in": ""}).results("sol.py", "--case", "1").verdicts == ["AC"]


@pytest.mark.parametrize("litter", [".DS_Store", "README.txt", "docs/statement.pdf"])
def test_litter_beside_a_zips_folder_hides_nothing(judge, litter):
    done = judge.results(*zip_of(judge, {"t/1.in": "", "t/1.out": "1", "t/check.py": REJECT, litter: "x"}))
    assert [(result["case"], result["verdict"]) for result in done.results] == [("1", "WA")]
    package = {"p/problem.yaml": "limits: {time_limit: 7}", "p/data/secret/1.in": "", "p/data/secret/1.ans": "1"}
    assert "of 7 s" in judge("run", *zip_of(judge, package | {litter: "x"})).stdout


def test_a_zips_links_are_followed_only_inside_it(judge):
    members = {"1.in": "", "1.out": "1", "2.in": ""}
    assert judge.results(*zip_of(judge, members, [("2.out", "1.out")])).verdicts == ["AC", "AC"]
    assert "leads out of it" in judge.refusal("run", *zip_of(judge, members, [("2.out", "../1.out")]))


def test_a_damaged_zip_is_named(judge):
    args = zip_of(judge, {"1.in": str(list(range(9999))), "1.out": "1"}, compression=zipfile.ZIP_LZMA)
    data = (judge.folder / "t.zip").read_bytes()
    assert "t.zip is neither" in judge.write({"t.zip": data[:200] + bytes(10) + data[210:]}).refusal("run", *args)
    assert "t.zip: no answer file" in judge.refusal("run", *zip_of(judge, {"1.in": ""}))


@pytest.mark.parametrize(
    ("file", "said", "flag"),
    [
        ("test/config.yaml", "-t and -m", ("-t", 1)),
        ("info.toml", "-t and -m", ("-t", 1)),
        ("test/checker.cpp", "unless --checker", ("--compare", "lines")),
        ("interactor.py", "unless --interactor", ("--compare", "lines")),
    ],
)
def test_rules_that_go_unread_give_no_verdict_until_a_flag_settles_them(judge, file, said, flag):
    message = judge.write(ONE | {file: "time_limit: 1", "sol.py": "print(2)"}).refusal("run", "sol.py")
    assert file in message and said in message
    assert judge("run", "sol.py", *flag).returncode == 1


def test_a_check_py_beside_the_solution_decides(judge):
    assert judge.write(ONE | {"check.py": REJECT, "config.json": "{}"}).results("sol.py").verdicts == ["WA"]


@pytest.mark.parametrize("tolerance", ["1e6", "6"])
def test_a_huge_tolerance_is_refused(judge, tolerance):
    assert "did you mean 1e-6?" in judge.write(ONE).refusal("run", "sol.py", "--tolerance", tolerance)


@pytest.mark.parametrize("text", ["title = " + "[" * 600 + "]" * 600, "a." * 200_000 + "a = 1"], ids=["list", "key"])
def test_deep_toml_is_refused(judge, text):
    judge.write(ONE | {"test/problem.toml": text})
    assert "more than 100 deep" in judge.refusal("run", "sol.py")


def test_what_stress_saves_is_in_that_solutions_next_run_and_no_others(judge):
    programs = {"a.py": "print(min(5, int(input())))", "b.py": "print(1)", "gen.py": "import sys; print(sys.argv[1])"}
    judge.write(programs | {"slow.py": "print(input())", "test/1.in": "1", "test/1.out": "1"})
    assert judge("stress", "a.py", "--generator", "gen.py", "--reference", "slow.py", "--seed", 6).returncode == 1
    assert judge.results("a.py").verdicts == ["AC", "WA"]
    other = judge.results("b.py")
    assert other.verdicts == ["AC"] and not other.stderr


def test_the_rerun_command_spells_any_name(judge):
    judge.write({"sol.py": "print(1)"} | {os.fsdecode(b"test/\xff\n." + end): "2" for end in (b"in", b"out")})
    rerun = judge("run", "sol.py").stdout.partition("rerun: ")[2]
    again = subprocess.run(["bash", "-c", rerun], cwd=judge.folder, env=judge.environment, capture_output=True)
    assert again.returncode == 1 and again.stdout.startswith(b"WA")


@pytest.mark.parametrize(
    ("redirection", "status", "said"),
    [(">&-", 2, "stdout is closed"), ("2>&-", 0, ""), ("<&-", 0, ""), (">/dev/full", 2, "No space")],
)
def test_closed_and_full_streams(judge, redirection, status, said):
    command = ["bash", "-c", f'"$0" -m judge run sol.py {redirection}', sys.executable]
    done = subprocess.run(command, cwd=judge.write(ONE).folder, env=judge.environment, capture_output=True, text=True)
    assert done.returncode == status and said in done.stderr and len(done.stderr.splitlines()) == bool(said)
