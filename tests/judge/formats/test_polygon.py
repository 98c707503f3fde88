import json
import shutil
from xml.etree.ElementTree import fromstring

import pytest

from judge.formats.polygon.description import Description

DOUBLE = "print(2 * int(input()))"
CHECKER = "import sys; _, got, wanted = (open(path, 'rb').read().split() for path in sys.argv[1:]); exit(got != wanted)"
MANUAL = '<test method="manual" {}/>'
GENERATED = '<test method="generated" cmd="gen {}" {}/>'
TWO = (MANUAL.format(""),) * 2
STORED = {"tests/01": "1\r\n", "tests/01.a": "2\n", "tests/02": "2\n", "tests/02.a": "4\n"}


def package(judge, tests=TWO, files=STORED, solutions=(), judging="", groups="", assets="", count=0):
    tagged = {"main": DOUBLE} | dict(solutions)
    listed = "".join(f'<solution tag="{tag}"><source path="solutions/{tag}.py"/></solution>' for tag in tagged)
    description = f"""<problem><judging {judging}><testset name="tests">
        <time-limit>1500</time-limit><memory-limit>67108864</memory-limit><test-count>{count or len(tests)}</test-count>
        <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
        <tests>{"".join(tests)}</tests><groups>{groups}</groups></testset></judging>
        <files><resources><file path="files/shared.py"/></resources>
        <executables><executable><source path="files/gen.py"/></executable></executables></files>
        <assets><checker type="testlib"><source path="check.py"/></checker>{assets}
        <solutions>{listed}</solutions></assets></problem>"""
    everything = {"problem.xml": description, "check.py": "import shared\n" + CHECKER, "files/shared.py": ""}
    everything |= {"files/gen.py": "import sys; print(sys.argv[1])"} | files
    everything |= {f"solutions/{tag}.py": source for tag, source in tagged.items()}
    return judge.write({f"p/{name}": text for name, text in everything.items()})


@pytest.mark.parametrize(
    ("tag", "source", "status"),
    [
        ("accepted", "print(2)", 1),
        ("wrong-answer", "print(2)", 0),
        ("wrong-answer", DOUBLE, 1),
        ("wrong-answer", "print(3 // (int(input()) - 2))", 1),
        ("memory-limit-exceeded", "b'x' * (99 << 20)", 0),
        ("time-limit-exceeded-or-accepted", DOUBLE, 0),
        ("rejected", "exit(1)", 0),
        ("do-not-run", "print(", 0),
        ("newfangled", DOUBLE, 2),
    ],
)
def test_each_solution_is_held_to_its_tag(judge, tag, source, status):
    assert package(judge, solutions={tag: source})("run", "p").returncode == status


def test_what_is_left_out_is_made_once_and_never_in_the_package(judge):
    log = judge.folder / "log"
    generator = f"import sys; open({str(log)!r}, 'a').write('x'); print(sys.argv[1]); open('3', 'w').write('9')"
    tests = [MANUAL.format(""), GENERATED.format("7", ""), GENERATED.format("7", 'from-file="3"')]
    package(judge, tests, {"tests/01": "1\n", "tests/02.a": "stale", "files/gen.py": generator})
    shutil.make_archive(judge.folder / "p", "zip", judge.folder / "p")
    before = sorted((judge.folder / "p").rglob("*"))
    judge.write({"sol.py": "n = int(input()); print(2 * n if n < 9 else 0)"})
    for _ in range(2):
        done = judge.results("sol.py", "--tests", "p.zip")
        assert done.verdicts == ["AC", "AC", "WA"] and "of 1.5 s" in done.stdout and "of 64 MiB" in done.stdout
    assert log.read_text() == "x"
    assert judge.results("p", "--case", 2).verdicts == ["AC"] and sorted((judge.folder / "p").rglob("*")) == before
    judge.write({"p/solutions/main.py": "print(0)"})
    assert judge.results("sol.py", "--tests", "p").verdicts == ["WA", "WA", "AC"]


def test_groups_points_and_dependencies(judge):
    tests = [GENERATED.format(n, f'group="{group}" points="10"') for n, group in enumerate("aabbc", 1)]
    groups = """<group name="a" points-policy="each-test"/><group name="b" points="20" points-policy="complete-group"/>
        <group name="c" points-policy="each-test"><dependencies><dependency group="b"/></dependencies></group>"""
    package(judge, tests, {}, groups=groups).write({"sol.py": "n = int(input()); print(2 * n * (n % 2))"})
    assert judge("run", "sol.py", "--tests", "p", "--json", "r.json").returncode == 1
    (score,) = json.loads(judge.read("r.json"))["scores"]
    assert (score["score"], score["max_score"]) == (10, 50)


def test_files_in_place_of_the_streams(judge):
    main = "open('out.txt', 'w').write(str(2 * int(open('in.txt').read())))"
    package(judge, [GENERATED.format(3, "")], {}, {"main": main}, 'input-file="in.txt" output-file="out.txt"')
    assert judge.results("p").verdicts == ["AC"]
    assert judge.write({"sol.py": "print(6)"}).results("sol.py", "--tests", "p").verdicts == ["WA"]


def test_an_interactor_writes_what_the_checker_reads(judge):
    talk = "import sys; print(open(sys.argv[1]).read().strip(), flush=True); open(sys.argv[2], 'w').write(input())"
    assets = '<interactor><source path="files/talk.py"/></interactor>'
    package(
        judge, [GENERATED.format(3, "")], {"files/talk.py": talk}, {"wrong-answer": "input(); print(5)"}, assets=assets
    )
    assert judge.results("p").verdicts == ["AC", "WA"]
    assert judge.write({"p/check.py": "#"}).results("p").verdicts == ["AC", "AC"], "the interactor decides alone"


def test_a_checker_that_asks_is_told_the_group_and_a_source_has_its_standard(judge):
    tests = [MANUAL.format(f'group="{group}"') for group in ("easy", "hard")]
    package(
        judge, tests, STORED | {"check.py": "import sys; exit(sys.argv[4:] != '--testset tests --group easy'.split())"}
    )
    assert judge.results("p").verdicts == ["AC", "WA"]
    kinds = ("cpp.g++11", "cpp.gcc14-64-msys2-g++23", "cpp.ms2017", "java11")
    programs = (fromstring(f'<solution><source path="a" type="{kind}"/></solution>') for kind in kinds)
    standards = [Description(judge.folder / "p").source(program).standard for program in programs]
    assert standards == ["gnu++11", "gnu++23", "gnu++17", ""]


def test_verify_runs_the_validators_own_tests(judge):
    tests = '<tests><test verdict="valid"/><test verdict="valid"/><test verdict="invalid"/></tests>'
    testset = f"<testset><input-path-pattern>own/%d</input-path-pattern>{tests}</testset>"
    assets = f'<validators><validator><source path="files/v.py"/>{testset}</validator></validators>'
    files = {"files/v.py": "exit(int(input()) > 5)", "own/1": "5\n", "own/2": "6\n", "own/3": "4\n"}
    done = package(judge, TWO, STORED | files, assets=assets)("verify", "p")
    assert done.returncode == 1 and "validator test 1" not in done.stdout
    assert "v.py rejects validator test 2" in done.stdout and "no validator rejects validator test 3" in done.stdout


def test_verify_gives_the_validator_its_group(judge):
    validator = "import sys; exit(sys.stdin.buffer.read() != sys.argv[sys.argv.index('--group') + 1].encode() + b'\\n')"
    assets = '<validators><validator><source path="files/v.py"/></validator></validators>'
    for groups, status in (("12", 0), ("11", 1)):
        tests = [MANUAL.format(f'group="{group}"') for group in groups]
        assert (
            package(judge, tests, STORED | {"files/v.py": validator}, assets=assets)("verify", "p").returncode == status
        )


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"count": 3}, "declares 3 tests, and describes 2"),
        ({"files": {"tests/01": "1"}}, "test 2 is declared, but p/tests/02 is missing"),
        ({"tests": ['<test cmd="other 1"/>'], "files": {}}, "needs the generator other"),
        ({"tests": [GENERATED.format("x", "")], "files": {}}, "main.py failed on tests/01"),
        ({"judging": 'run-count="2"'}, "twice is not supported"),
        ({"files": STORED | {"check.py": "#"}}, "has no code that runs"),
        ({"assets": '<interactor><source path="../i.py"/></interactor>'}, "not a path inside the package"),
        ({"files": {"problem.xml": '<!DOCTYPE p [<!ENTITY a "b">]><problem>&a;</problem>'}}, "declares XML entities"),
        ({"files": {"problem.xml": "<problem>"}}, "is not XML"),
    ],
)
def test_what_is_wrong_is_named(judge, changes, said):
    assert said in package(judge, **changes).refusal("run", "p")
