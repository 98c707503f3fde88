"""A problem, in the same terms whichever format it came from.

These are NamedTuples because importing dataclasses slows every start.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Literal

from judge.quick import NamedTuple

MIB = 1 << 20
SAMPLES_ONLY, TESTS_MISSING = "samples only", "tests missing"  # the caveats that are about a problem's tests
UNBOUNDED = float("inf")  # as a number of points

Verdict = Literal["AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "JE"]
# What a program that builds can get through its own doing.
RUN_VERDICTS: frozenset[Verdict] = frozenset({"AC", "WA", "TLE", "MLE", "OLE", "RE"})

# The ways to call a checker or an interactor that a user may name. Each is a module of grading/protocols/.
PROTOCOLS = ("testlib", "kattis")


COMPARISONS = ("lines", "tokens", "exact", "unordered")  # those that a user may name


class JudgeError(Exception):
    """The call, the data or a helper program is at fault: exit status 2."""


class TestsNotMade(JudgeError):
    """A problem's generated tests could not be made as they should be."""

    def __init__(self, problem: str, reason: str) -> None:
        super().__init__(f"{problem}: {reason}")
        self.reason = reason


class Limits(NamedTuple):
    seconds: float = 2.0
    memory: int = 512 * MIB
    output: int = 64 * MIB
    counts_stderr: bool = False  # towards the output limit


class Comparison(NamedTuple):
    mode: str = "lines"  # one of COMPARISONS, or spaced: tokens and the white space between them
    ignore_case: bool = False
    absolute: float | None = None
    relative: float | None = None
    tolerant_of_integers: bool = False
    official: bool = False  # the contest's own rules, so no flag is suggested to loosen them

    @property
    def tolerant(self) -> bool:
        return self.absolute is not None or self.relative is not None


class IoFiles(NamedTuple):
    """The files that a solution uses in place of stdin and stdout. An empty name keeps the stream."""

    input: str
    output: str

    def fault(self) -> str:
        """Why these names cannot be used; empty when they can."""
        for name in self:
            if name in (".", "..") or "/" in name or not name.isprintable() or len(name.encode()) > 255:
                return f"must name files with no folder, not {name!r}"
        same = self.input and self.input.lower() == self.output.lower()
        return "must name two different files" if same else ""


class Include(NamedTuple):
    """Files that a problem adds to every solution."""

    folders: Mapping[str, Path]  # by language; "" is for any other
    constants: Mapping[str, str] = {}


class Source(NamedTuple):
    """A program before it is built: a file, a folder or a ready command."""

    path: Path
    command: tuple[str, ...] = ()  # when given, `path` is the folder to run it in
    language: str | None = None
    entry: str | None = None
    include: Include | None = None
    constants: Mapping[str, str] = {}  # what each {{name}} in its files stands for
    may_be_executable: bool = True  # a file in no known language runs as it is; never one that was only found


class Checker(NamedTuple):
    """A checker or an interactor."""

    source: Source
    protocol: str  # one of PROTOCOLS, or "function" for a check.py


PointsUnit = Literal["absolute", "percent", "fraction"]  # the last two are of what the case is worth


class Worth(NamedTuple):
    """What one case scores."""

    points: float = 1.0  # when it is accepted; also the most that a checker may give
    if_rejected: float = 0.0
    checker_points: Literal["allowed", "required", "forbidden", "ignored"] = "allowed"
    unit: PointsUnit = "absolute"  # of a checker's points, where its protocol does not say
    least: float = 0.0  # that a checker may give


class Scoring(NamedTuple):
    """How a group's score and verdict follow from those of its members."""

    adding: Literal["sum", "min", "max", "avg", "all"] = "sum"  # all: the maximum or nothing
    maximum: float | None = None  # None: what its members' maxima add up to
    minimum: float = -UNBOUNDED  # a score outside these two is the problem's fault
    needs: tuple[str, ...] = ()  # it is not run unless every case of these groups passes
    stops_at_failure: bool = False  # the members after one that is not accepted are not run
    counts: bool = True  # false: the group above takes neither its score nor its verdict
    accepted_if: Literal["all", "any", "always"] = "all"  # of its members are accepted
    worst_failure: bool = False  # its verdict is its worst failure, and not its first
    lower_is_better: bool = False
    program: Source | None = None  # decides in place of `adding`, `accepted_if` and `worst_failure`
    program_args: tuple[str, ...] = ()


class Case(NamedTuple):
    name: str
    input: Path
    answer: Path
    answered: bool = True  # false when there is no answer yet, and `answer` is where it would go
    comparison: Comparison | None = None  # None: the problem's
    checker_args: tuple[str, ...] = ()
    validator_args: Mapping[str, tuple[str, ...]] = {}  # by validator name; "" is for all of them
    args: tuple[str, ...] = ()  # for the solution
    files: Path | None = None  # copied into the solution's working folder
    worth: Worth | None = None  # None in a problem without scores


class Group(NamedTuple):
    """Tests are a tree. A plain folder of them is one group, whose name is empty."""

    name: str = ""
    members: tuple[Case | Group, ...] = ()
    scoring: Scoring | None = None  # the root has it exactly when the problem has scores

    def groups(self) -> Iterator[Group]:
        """This one, and all below it."""
        yield self
        for member in self.members:
            if isinstance(member, Group):
                yield from member.groups()

    def cases(self) -> Iterator[Case]:
        for member in self.members:
            if isinstance(member, Group):
                yield from member.cases()
            else:
                yield member

    def with_each(self, change: Callable[[Case], Case]) -> Group:
        members = (one.with_each(change) if isinstance(one, Group) else change(one) for one in self.members)
        return self._replace(members=tuple(members))

    def only(self, wanted: Callable[[Case], bool]) -> Group:
        """The same tree with the wanted cases alone, and without the groups that this empties."""
        members: list[Case | Group] = []
        for member in self.members:
            if isinstance(member, Case):
                if wanted(member):
                    members.append(member)
            elif (rest := member.only(wanted)).members:
                members.append(rest)
        return self._replace(members=tuple(members))


class Rule(NamedTuple):
    """What a solution must get on some cases. grading/expectations.py holds it to that."""

    permitted: frozenset[Verdict] = RUN_VERDICTS  # on every case
    required: frozenset[Verdict] = RUN_VERDICTS  # on at least one case
    first_failure: frozenset[Verdict] = RUN_VERDICTS  # on the first case that is not AC
    message: str = ""  # in what the checker says about at least one case
    cases: frozenset[str] | None = None  # None: all of them
    sets_time_limit: bool = False


class ScoreRule(NamedTuple):
    """What a solution must score."""

    lowest: float = -UNBOUNDED
    highest: float = UNBOUNDED
    group: str = ""  # empty: the whole problem
    verdicts: frozenset[Verdict] | None = None  # the group's own must be one of these
    below_best: bool = False  # it must not get the best score that there is


class Expectation(NamedTuple):
    name: str  # as a person would say it: "must get WA"
    rules: tuple[Rule, ...]
    scores: tuple[ScoreRule, ...] = ()

    @property
    def must_pass(self) -> bool:
        return any(rule.permitted == {"AC"} and rule.cases is None for rule in self.rules)


class HandedIn(NamedTuple):
    """One of a class's solutions. Whatever is wrong with it becomes its result, and never stops the others."""

    path: Path  # its source may be a private copy of this
    fault: str = ""  # why it cannot be built


class Solution(NamedTuple):
    name: str
    source: Source
    expected: Expectation | None = None  # None: its author has said nothing, so every case must pass
    optional: bool = False  # skipped with a note where its language is missing
    handed_in: HandedIn | None = None

    @property
    def must_pass(self) -> bool:
        return self.expected is None or self.expected.must_pass


class DerivedTime(NamedTuple):
    """How a problem with no stated time limit gets one from its own solutions on its own tests."""

    multiplier: float
    resolution: float
    solutions: tuple[Solution, ...]
    tests: Group


class Site(NamedTuple):
    """Where a problem is online."""

    name: str
    id: str
    url: str
    source_limit: int | None = None  # bytes; None: the site's usual limit; 0: no limit


class Validator(NamedTuple):
    """Tells a valid input from an invalid one."""

    source: Source
    accepting: tuple[int, ...] = (0, 42)  # a program's exit statuses for a valid input
    function: bool = False  # a Python file with validate(reader), and not a program
    plain_input: bool = False  # it gets a test as a solution does, without a BOM or CRLF; a function always does


class Reference(NamedTuple):
    """A program whose answers are trusted."""

    source: Source
    seconds: float
    may_decline: bool = True  # exit status 3 means "too large for me"
    is_oracle: bool = False  # it is asked even where a published figure confirms the answer


class GeneratorCall(NamedTuple):
    source: Source
    args: tuple[str, ...]
    files: tuple[str, ...] = ()  # the input is the first of these that it writes; with none, its stdout


class Unmade(NamedTuple):
    """The files of cases that are left for the problem's own programs to make."""

    inputs: Mapping[Path, GeneratorCall]
    answers: frozenset[Path]
    reference: Reference


class Published(NamedTuple):
    case: str
    answer: str
    source: str


class ExampleOutput(NamedTuple):
    """An output that the checker must accept, or must reject."""

    case: Case
    output: Path
    right: bool
    valid_input: bool = True  # the validators must accept its input


class Toolkit(NamedTuple):
    """What an author keeps beside the tests, to make and prove them. Judging needs none of it."""

    validators: tuple[Validator, ...] = ()
    invalid: tuple[Case, ...] = ()  # inputs that a validator must reject
    example_outputs: tuple[ExampleOutput, ...] = ()
    bounds: Mapping[str, tuple[int, int]] = {}
    unreached: Mapping[str, str] = {}  # why no case reaches a bound
    generator: Path | None = None  # a Python file with stress(rng)
    explainer: Path | None = None  # a Python file with explain(case), in a problem set
    pinned: int = 0  # how many inputs are rebuilt from seeds and held to a hash
    references: tuple[Reference, ...] = ()  # in the order asked
    published: tuple[Published, ...] = ()
    golden_answers: bool = False  # each answer is a right output, which something else must confirm
    source_header: tuple[str, ...] = ()  # the lines that a solution's opening comment must have
    specimens: tuple[Solution, ...] = ()  # right and wrong solutions that the tests must tell apart
    unchecked: Mapping[Path, str] = {}  # folders of programs that have no role, and what to do about each
    rivals: tuple[Solution, ...] = ()  # right solutions to time the problem's own against
    new_tests: Path | None = None  # where to save a test so that the next run includes it
    validator_hint: str = "it has no input validator that can run here"


class Problem(NamedTuple):
    name: str
    folder: Path  # of its tests
    tests: Group = Group()
    title: str = ""
    limits: Limits = Limits()
    derived_time: DerivedTime | None = None
    helper_limits: Limits = Limits(10.0, 2048 * MIB, 256 * MIB)  # for checkers, interactors and validators
    code_limit: int | None = None  # bytes of a solution's files
    endless_output_is_ole: bool = True  # otherwise a slow program that prints for ever gets TLE
    comparison: Comparison = Comparison()
    checkers: tuple[Checker, ...] = ()
    interactor: Checker | None = None
    io_files: IoFiles | None = None
    passes: int = 1  # how often its checker or interactor may have a solution run on one case
    shows_source: bool = False  # a solution's files are in its working folder, and in its checker's
    checker_args: tuple[str, ...] = ()  # these three are for a case that is not one of its own
    validator_args: Mapping[str, tuple[str, ...]] = {}
    worth: Worth | None = None
    include: Include | None = None
    solutions: tuple[Solution, ...] = ()
    solutions_hint: str = ""  # where its solutions are expected
    site: Site | None = None
    toolkit: Toolkit = Toolkit()
    bare: bool = False  # only tests, with no limits or rules of their own
    incomplete: str = ""  # why some of its tests cannot be judged, so that passing the rest is no pass
    caveats: tuple[str, ...] = ()  # what a verdict does not cover, to be said beside it
    whole: bool = True  # false once some of its cases have been left out
    unmade: Unmade | None = None
    # Makes the files of these cases that are not stored. With the flag set, it makes them again to compare.
    make_tests: Callable[[Sequence[Case], bool], None] | None = None

    @property
    def cases(self) -> tuple[Case, ...]:
        """This walks the tree, so call it once and not for each case."""
        if self.tests.scoring:  # a case may stand in several groups
            return tuple({case.name: case for case in self.tests.cases()}.values())
        return tuple(self.tests.cases())

    @property
    def scored(self) -> bool:
        """Whether a solution gets a score, which it cannot once cases are left out."""
        return self.tests.scoring is not None and self.whole

    def adopt_case(self, case: Case) -> Case:
        """A case from elsewhere, to be judged as the problem's own are."""
        return case._replace(checker_args=self.checker_args, validator_args=self.validator_args, worth=self.worth)

    def adopt_solution(self, solution: Solution) -> Solution:
        """A solution that the user named, to be built as the problem's own are."""
        source = solution.source
        if source.command or source.include:
            return solution
        for own in self.solutions:
            if own.source.path == source.path or own.source.path.resolve() == source.path.resolve():
                return solution._replace(source=own.source._replace(path=source.path, may_be_executable=True))
        return solution._replace(source=source._replace(include=self.include))
