"""Parsing arithmetic and comparisons. Nothing in them is run as code."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from fractions import Fraction
from functools import reduce
from itertools import product

from judge.search.notation.conditions import Condition
from judge.search.notation.layout import quoted
from judge.search.notation.values import HUGE, OPERATIONS, ROOT, Axis, Constant, Field, Index, Operation, Term, Total
from judge.text import suggestion

NAME = r"[A-Za-z_][A-Za-z0-9_]*"
QUOTED = r'"(?:[^"\\]|\\.)*"'
_NUMBER = r"[0-9][0-9_]*(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,4})?"
_TOKEN = re.compile(rf"{_NUMBER}|{NAME}|{QUOTED}|[<>!=]=|\S")
_DEEPEST, _MOST_TOKENS = 20, 200
_COMPARISONS = {"<": "<", "<=": "<=", "=": "=", "==": "=", "!=": "!=", ">": "<", ">=": "<="}
_PRECEDENCE = ("+", "-"), ("*", "/", "%")
_FUNCTIONS = ("min", "max", "gcd", "abs", "sum", "len", "count", "index")


class Mistake(Exception):
    """In the line that is being parsed."""


def unquoted(text: str) -> str:
    try:
        return str(json.loads(text).encode().decode())
    except ValueError:
        raise Mistake(f"{quoted(text[1:-1])} has a backslash that stands for nothing") from None


def is_kind(axis: Axis) -> bool:
    """Whether its rows are the lines of one kind in a repeat of several."""
    return axis is not ROOT and isinstance(axis.count, Operation) and axis.count.sign == "="


def holder(axis: Axis) -> Axis:
    """The axis that has one row for each time that this array or repeat occurs."""
    return axis.parent.parent if is_kind(axis) else axis.parent


def named(name: str, known: Mapping[str, Field]) -> Field:
    if name not in known:
        raise Mistake(f"{quoted(name)} is not named on this line or above it{suggestion(name, known)}")
    return known[name]


def _operation(sign: str, *terms: Term) -> Operation:
    joined = Operation(sign, *terms)
    if any(term.axis not in joined.axis.lineage for term in terms):
        raise Mistake("it mixes values of arrays or repeats that do not run side by side")
    words = [term.is_text for term in terms]
    if any(words) and not (all(words) and sign in _COMPARISONS):
        raise Mistake("a word is no number; `len s` is the length of s")
    return joined


def _arithmetic(sign: str, *terms: Term) -> Term:
    """With numbers worked out at once."""
    joined = _operation(sign, *terms)
    if sign in ("/", "%") and isinstance(terms[1], Constant) and not terms[1].value:
        raise Mistake("it divides by zero")
    if not all(isinstance(term, Constant) for term in terms):
        return joined
    return _number(OPERATIONS[sign](*(term.value for term in terms if isinstance(term, Constant))))


def _number(value: int | Fraction) -> Constant:
    if max(abs(value.numerator), value.denominator) >= HUGE:
        raise Mistake("a number has more than 1,000 digits; make it a word, with `letters 0-9`")
    return Constant(value)


class TermParser:
    def __init__(self, text: str, known: Mapping[str, Field], repeat: Axis = ROOT) -> None:
        """`index` alone is the place in `repeat`."""
        self._text, self._known, self._repeat = text, known, repeat
        self._tokens = list(_TOKEN.finditer(text))
        self._at = self._depth = 0
        if len(self._tokens) > _MOST_TOKENS:
            raise Mistake(f"a rule or a count may have {_MOST_TOKENS} words and signs at most")

    def whole_term(self) -> Term:
        term = self._term()
        self._expect("")
        return term

    def conditions(self) -> list[Condition]:
        """One for each comparison in a chain, or one in all where `or` joins chains."""
        chains = [self._chain()]
        while self._accept("or"):
            chains.append(self._chain())
        self._expect("")
        if len(chains) == 1:
            return chains[0]
        tests = [reduce(lambda *both: _operation("and", *both), (one.test for one in chain)) for chain in chains]
        shown = {text: term for chain in chains for one in chain for text, term in one.shown}
        return [Condition(self._text, reduce(lambda *both: _operation("or", *both), tests), shown.items())]

    def _chain(self) -> list[Condition]:
        lefts, conditions = self._list(), []
        while sign := self._accept(*_COMPARISONS):
            rights = self._list()
            for pair in product(lefts, rights):
                (left_text, left), (right_text, right) = pair
                test = _operation(_COMPARISONS[sign], *((right, left) if ">" in sign else (left, right)))
                if not test.fields:
                    raise Mistake(f"{left_text} {sign} {right_text} names no value of the input")
                shown = [(text, term) for text, term in pair if not isinstance(term, Constant)]
                conditions.append(Condition(f"{left_text} {sign} {right_text}", test, shown))
            lefts = rights
        if not conditions:
            raise Mistake(f"{quoted(self._text)} is not a rule")
        return conditions

    def _list(self) -> list[tuple[str, Term]]:
        terms: list[tuple[str, Term]] = []
        while not terms or self._accept(","):
            first, term = self._at, self._term()
            terms.append((self._text[self._tokens[first].start() : self._tokens[self._at - 1].end()], term))
        return terms

    def _peek(self) -> str:
        return self._tokens[self._at][0] if self._at < len(self._tokens) else ""

    def _accept(self, *wanted: str) -> str:
        token = self._peek() if self._peek() in wanted else ""
        self._at += bool(token)
        return token

    def _expect(self, wanted: str) -> None:
        if self._peek() != wanted:
            raise self._unexpected()
        self._at += 1

    def _unexpected(self) -> Mistake:
        if not self._peek():
            return Mistake(f"{quoted(self._text)} ends too early")
        return Mistake(f"{quoted(self._peek())} has no place in {quoted(self._text)}")

    def _term(self, level: int = 0) -> Term:
        if level == len(_PRECEDENCE):
            return self._factor()
        term = self._term(level + 1)
        while sign := self._accept(*_PRECEDENCE[level]):
            term = _arithmetic(sign, term, self._term(level + 1))
        return term

    def _factor(self) -> Term:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise Mistake(f"arithmetic may nest {_DEEPEST} deep at most")
        term = _arithmetic("-", Constant(0), self._factor()) if self._accept("-") else self._atom()
        if self._accept("^"):
            term = _arithmetic("^", term, self._factor())
        self._depth -= 1
        return term

    def _atom(self) -> Term:
        token = self._peek()
        if not re.fullmatch(rf"{_NUMBER}|{NAME}|{QUOTED}|\(", token):
            raise self._unexpected()
        self._at += 1
        if token == "(":
            term = self._term()
            self._expect(")")
            return term
        if token[0] == '"':
            return Constant(unquoted(token))
        if token[0].isdigit():
            exact = Fraction(token.replace("_", ""))
            return _number(exact.numerator if exact.denominator == 1 and not re.fullmatch(r".*\.\d+", token) else exact)
        # A name such as `sum` or `len` is a function only where its argument follows.
        if token in _FUNCTIONS and self._peek() != "or" and re.fullmatch(rf"{NAME}|\(", self._peek()):
            return self._function(token)
        if token == "index" and token not in self._known and self._repeat is not ROOT:
            return Index(self._repeat)
        return named(token, self._known)

    def _function(self, name: str) -> Term:
        if name in ("min", "max", "gcd"):
            self._expect("(")
            terms = [term for _, term in self._list()]
            self._expect(")")
            if len(terms) < 2:
                raise Mistake(f"{name} takes two values or more")
            return reduce(lambda *both: _arithmetic(name, *both), terms)
        term = self._factor()
        if name == "abs":
            return _arithmetic(name, term)
        if name == "len":
            if not isinstance(term, Field) or not term.is_text:
                raise Mistake("`len` goes with a word, which has `letters`; `count a` is the length of an array")
            return term.length or Operation(name, term)
        if term.axis is ROOT or (name == "sum" and term.is_text):
            raise Mistake(
                f"`{name}` goes with the {'numbers' if term.axis is not ROOT else 'values'} of an array or a repeat"
            )
        if name == "sum":
            return Total(term, holder(term.axis))
        if name == "index":
            return Index(term.axis.parent if is_kind(term.axis) else term.axis)
        return Total(term.axis.count, holder(term.axis)) if is_kind(term.axis) else term.axis.count
