"""Whose tests these are, where several problems share a folder. docs/finding-tests.md states the rule."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from judge.model import JudgeError
from judge.text import some

Name = tuple[str, ...]  # its words and numbers, in lower case: C1_easy is ("c", "1", "easy")

# Tests are called this for what they are, so a program of the same name does not own them.
_KINDS_OF_TEST = (
    *("test", "tests", "sample", "samples", "example", "examples", "case", "cases", "in", "input", "secret", "hidden"),
    *("edge", "stress", "random", "big", "large", "small", "max", "min", "gen", "generator", "hack"),
)
# Programs are called this whatever their problem is.
_ANY_PROGRAM = ("sol", "solution", "main", "solve", "code", "brute", "slow", "naive")
# How contests name problems: A, c2, 1900B, abc300_d.
_LABEL = re.compile(r"(?P<contest>(?:[a-z]*\d+[-_ ]?)?)(?P<letter>[a-m])(?P<part>\d(?!\d))?(?![^\W\d_])(?P<rest>.*)")


class Share(NamedTuple):
    foreign: set[str]  # the tests of other problems
    borrowed: bool = False  # the rest are all named for one other program, which may solve the same problem


def words(text: str) -> Name:
    return tuple(re.findall(r"\d+|[^\W\d_]+", text.casefold()))


def names_of(program: Path) -> list[Name]:
    """Longest first: a_fast.py may solve the problem a_fast, or the problem a."""
    parts = re.split(r"[-_. ]+", program.stem)
    names = (words(" ".join(parts[:length])) for length in range(len(parts), 0, -1))
    return [name for name in names if name and not (len(name) == 1 and name[0] in _KINDS_OF_TEST)]


def share_of(solution: Path, tests: Sequence[str], programs: Sequence[Path]) -> Share:
    """`programs` are those in the solution's folder."""
    named = {test: words(test) for test in tests}
    problem_of = _problems(named, [solution, *programs], solution)
    mine, problems = problem_of.get(solution), set(problem_of.values())
    owners = {test: _best_fit(name, problems) for test, name in named.items()}
    lettered = {test for test in tests if _labels_differ(solution.stem, test)}
    if any(owner and owner == mine and test not in lettered for test, owner in owners.items()):
        return Share({test for test, owner in owners.items() if test in lettered or owner not in (None, mine)})

    # No test is named for this solution.
    theirs = {test: owner for test, owner in owners.items() if owner and owner[0] not in _ANY_PROGRAM}
    foreign = lettered.intersection(theirs)
    if len(lettered) == len(tests) and len({_label(test) for test in tests}) > 1:
        foreign = lettered
    doubtful = {test: owner for test, owner in theirs.items() if test not in foreign and owner != mine}
    if not doubtful:
        return Share(foreign)
    if len(foreign) + len(doubtful) < len(tests):
        raise _undecided(solution, list(doubtful))
    if foreign or len(set(doubtful.values())) > 1:
        return Share(set(tests))
    return Share(set(), borrowed=True)


def _problems(tests: Mapping[str, Name], programs: Sequence[Path], solution: Path) -> dict[Path, Name]:
    """Each program's problem: the longest of its names that a test starts with."""
    starts = {name[:length] for name in tests.values() for length in range(1, len(name) + 1)}
    whole_names = {words(program.stem) for program in programs}
    found = {}
    for program in programs:
        name = next((name for name in names_of(program) if name in starts), None)
        if name and _may_be_test_number(name, tests):
            if len(name) == 1 or name[:-1] in whole_names:  # 2.py, or a second attempt a2.py beside a.py
                name = name[:-1]
            elif name[0] in _KINDS_OF_TEST:
                name = None
            elif program == solution and not _LABEL.match(program.stem.lower()):
                _refuse_if_numbered_alike(solution, name, tests, whole_names)
        if name:
            found[program] = name
    return found


def _may_be_test_number(name: Name, tests: Mapping[str, Name]) -> bool:
    """a2.in may be the one test of problem a2, or the second of problem a. a2_1.in can only be the former."""
    if not (name[-1].isdecimal() and len(name[-1]) < 3):
        return False
    rests = [test[len(name) :] for test in tests.values() if test[: len(name)] == name]
    return not any(word.isdecimal() for rest in rests for word in rest)


def _refuse_if_numbered_alike(solution: Path, name: Name, tests: Mapping[str, Name], programs: set[Name]) -> None:
    """try1.py and try2.py, with try1.in and try2.in, may be two problems or two attempts at one."""
    rivals = {other for other in programs if other != name and other[:-1] == name[:-1] and other[-1].isdecimal()}
    if doubtful := [test for test, its_name in tests.items() if its_name[: len(name)] in rivals]:
        raise _undecided(solution, doubtful)


def _best_fit(test: Name, problems: set[Name]) -> Name | None:
    return next((test[:length] for length in range(len(test), 0, -1) if test[:length] in problems), None)


def _label(text: str) -> tuple[Name, str] | None:
    found = _LABEL.match(text.lower())
    return (words(found["contest"]), found["letter"]) if found else None


def _labels_differ(solution: str, test: str) -> bool:
    """Whether a test is labelled for another problem of a contest, as b1.in or C2_1.in is for C1.py."""
    ours = _LABEL.match(solution.lower())
    theirs = ours and _LABEL.match(test.lower())
    if not ours or not theirs or bool(ours["contest"]) != bool(theirs["contest"]):
        return False
    if _label(solution) != _label(test):
        return True
    has_own_number = any(map(str.isdecimal, theirs["rest"]))
    return bool(ours["part"] and theirs["part"]) and ours["part"] != theirs["part"] and has_own_number


def _undecided(solution: Path, tests: Sequence[str]) -> JudgeError:
    return JudgeError(
        f"cannot tell whether {solution.name} is to pass {some(tests)}, named for another program; "
        "--tests runs a whole folder, and test/NAME/ keeps each problem's tests apart"
    )
