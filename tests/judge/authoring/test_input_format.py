FORMAT = "n | 1 <= n <= 60\na[n] | -10 <= a <= 10\n"


def test_a_format_takes_the_place_of_a_validator(problem):
    folder = problem.folder / "testdata/total"
    (folder / "validate.py").unlink()
    manifest = problem.read("testdata/total/problem.toml")
    problem.write({"testdata/total/input.format": FORMAT, "testdata/total/sample/1.in": "3\n4  -1 2\n"})
    done = problem("verify")
    assert done.returncode == 1 and "sample/1: line 2: stray or missing white space" in done.stdout
    assert "no case reaches the bound n <= 60" in done.stdout

    problem.write({"testdata/total/problem.toml": manifest + "[unreached]\nn = 'too slow'\n"})
    done = problem.write({"testdata/total/sample/1.in": b"\xef\xbb\xbf3\r\n4 -1 2\r\n"})("verify")
    assert done.returncode == 0 and "2 valid, 1 of 2 bounds reached" in done.stdout

    problem.write({"testdata/total/input.format": FORMAT.replace("60", "49")})
    assert "invalid input for generated/largest: line 1: n = 50" in problem.refusal("generate", "--update")
