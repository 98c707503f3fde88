"""Whose tests these are, where several problems share a folder. docs/finding-tests.md states the rule."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from typing import NamedTuple

Name = tuple[str, ...]  # its words and numbers, in lower case: C1_easy is ("c", "1", "easy")

# Programs and tests are called this whatever their problem is.
_COMMON_WORDS = (
    *("sol", "solution", "main", "solve", "code", "brute", "slow", "naive", "fast", "gen", "generator"),
    *("test", "tests", "sample", "samples", "example", "examples", "case", "cases", "in", "input", "secret", "hidden"),
    *("edge", "stress", "random", "big", "large", "small", "max", "min", "hack"),
)
# How contests name problems: A, c2, 1900B, abc300_d.
_LABEL = re.compile(r"(?:[a-z]*\d+[-_ ]?)?[a-m](?![^\W\d_])")


class Share(NamedTuple):
    foreign: set[str]  # the tests of other problems
    doubtful: set[str]  # those of which the rule cannot tell


def words(text: str) -> Name:
    return tuple(re.findall(r"\d+|[^\W\d_]+", text.casefold()))


def names_of(stem: str) -> list[Name]:
    """Longest first: a_fast.py may solve the problem a_fast, or the problem a."""
    parts, label = re.split(r"[-_. ]+", stem), _label(stem)
    names = [words(" ".join(parts[:length])) for length in range(len(parts), 0, -1)]
    names = [name for name in names if len(name) > len(label)]
    return [*names, label] if label else names


def names_a_problem(stem: str) -> bool:
    name = words(stem)
    return bool(name) and name[0] not in _COMMON_WORDS and not _is_small_number(stem)


def is_named_for(test: str, solution: str) -> bool:
    return bool(_owner(test, names_of(solution)))


def is_only_a_label(test: str) -> bool:
    """As b, b1, b_input2 and b/big are, and k_equals_n is not."""
    label = _label(test)
    rest = words(test.partition("/")[0])[len(label) :]
    return bool(label) and all(word.isdecimal() or word in _COMMON_WORDS for word in rest)


def share_of(solution: str, tests: Collection[str], programs: Iterable[str], *, shared: bool = False) -> Share:
    """`solution` and `programs` are stems. With `shared`, other problems are known to keep their tests here."""
    own_names = names_of(solution)
    others = {words(stem) for stem in programs if _may_be_another_problem(stem, solution)}
    owners = {test: _owner(test, [*own_names, *others]) for test in tests}
    own_name = next((name for name in own_names if name in owners.values()), None)
    mine = {test for test in tests if own_name and owners[test] == own_name}
    in_a_contest = _label(solution) and (mine or others)
    labelled = {test for test in tests if in_a_contest and _label(test) and not owners[test]}
    for test in filter(is_only_a_label, labelled):  # b1 is b's, even before there is a b.py
        owners[test] = _label(test)
        others.add(_label(test))
    theirs = {test for test in tests if owners[test] in others} - mine
    rest = set(tests) - mine - theirs

    # Beside coins_1, overflow.in may as well be a test for an overflow as the test of overflow.py.
    namesakes = {test for test in tests if words(test) in others}
    if own_name == words(solution) or own_name in others:  # a1 and a2 are a's, whatever a2.py may be
        namesakes -= mine
    if _label(solution) or words(solution) in map(words, mine):
        namesakes -= theirs
    if shared or len({owners[test] for test in mine | theirs}) > 1 or (theirs and _label(solution)):
        return Share(theirs - namesakes, rest | namesakes)
    if not names_a_problem(solution):
        return Share(set(), set())
    alike = {test for test in rest if owners[test] or test in labelled}  # c1_1 beside c2_1, or k_equals_n
    return Share(set(), theirs | namesakes | alike)


def _may_be_another_problem(stem: str, solution: str) -> bool:
    """Beside a.py, overflow.py is a helper and b.py is a problem."""
    if words(stem) == words(solution) or not names_a_problem(stem):
        return False
    return bool(_label(stem)) or not _label(solution)


def _owner(test: str, names: Iterable[Name]) -> Name:
    """The longest name that the test's starts with, or none. A test's own number is no part of that."""
    name = words(test)
    if name and _is_small_number(name[-1]):
        name = name[:-1]
    return max((one for one in names if name[: len(one)] == one), key=len, default=())


def _label(text: str) -> Name:
    found = _LABEL.match(text.casefold())
    return words(found[0]) if found else ()


def _is_small_number(text: str) -> bool:
    return text.isdecimal() and len(text) < 3
