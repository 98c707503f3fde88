"""From a format's text to the format."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from judge.model import JudgeError
from judge.search.notation.clauses import rules_of, typed
from judge.search.notation.conditions import Bounds, Condition, InputRule, Trust
from judge.search.notation.format import Clause, InputFormat, WrittenLine
from judge.search.notation.layout import Array, InputLine, Repeat, quoted
from judge.search.notation.properties import Property
from judge.search.notation.terms import NAME, QUOTED, Mistake, TermParser, is_kind, unquoted
from judge.search.notation.values import ROOT, Axis, Constant, Field, Index, Operation, Term
from judge.text import shown_path

MOST_BYTES, _MOST_LINES, _LONGEST_LINE, _DEEPEST, _MOST_RULES = 64 << 10, 300, 1000, 8, 2000
_PARTS = re.compile(rf'(?P<head>(?:{QUOTED}|[^"|#])*)(?:\|(?P<rules>(?:{QUOTED}|[^"#])*))?(?P<comment>#.*)?')
_HEADER = re.compile(rf"(?:(?P<count>.+) times|until (?:end|(?P<closing>{QUOTED})))(?P<kinds>, ?one of)? ?:")
_ITEM = re.compile(
    rf"(?:(?P<fixed>{QUOTED}|-?[0-9]+)|(?P<names>{NAME}|\({NAME}(?: {NAME})*\)(?=\[))(?:\[(?P<count>[^]]*)\])?)(?: |$)"
)


class FormatError(JudgeError):
    """The text of a format is at fault."""


def load(path: Path) -> InputFormat:
    try:
        with path.open("rb") as file:
            return parse(file.read(MOST_BYTES + 1).decode(errors="replace"), shown_path(path))
    except OSError as error:
        raise FormatError(f"cannot read the format {shown_path(path)}: {error.strerror}") from None


def parse(text: str, source: str = "the format") -> InputFormat:
    lines = text[: MOST_BYTES + 1].removeprefix("\ufeff").rstrip().split("\n")
    if len(text.encode(errors="replace")) > MOST_BYTES or len(lines) > _MOST_LINES:
        raise FormatError(f"{source} is too long: a format may have {_MOST_LINES} lines and {MOST_BYTES >> 10} KiB")
    return _Parser(source).format(lines)


@dataclass
class _Source:
    """One line of the format."""

    number: int
    indent: int
    head: str
    texts: list[str]  # of its clauses
    comment: str
    depth: int = 0
    clauses: dict[int, Clause] = field(default_factory=dict)  # by their place on the line
    more: list[_Source] = field(default_factory=list)  # the lines below it that open with a bar

    @property
    def trust(self) -> Trust:
        if not re.match(r"#\s*guessed\b", self.comment):
            return "stated"
        return "chance" if re.match(r"#\s*guessed, perhaps by chance", self.comment) else "guessed"


def _tidied(text: str) -> str:
    return re.sub(rf"({QUOTED})|\s+", lambda match: match[1] or " ", text).strip()


def _split(number: int, line: str) -> _Source:
    if len(line) > _LONGEST_LINE:
        raise Mistake(f"a line may have {_LONGEST_LINE:,} characters at most")
    line = line.rstrip().expandtabs(4)
    if not line.isprintable() or "\ufffd" in line:
        raise Mistake("it has a character that is invisible or is not UTF-8")
    if not (parts := _PARTS.fullmatch(line)):
        raise Mistake("a quotation mark is not closed")
    texts = map(_tidied, re.findall(rf'(?:{QUOTED}|[^";])+', parts["rules"] or ""))
    indent = len(line) - len(line.lstrip())
    return _Source(number, indent, _tidied(parts["head"]), list(filter(None, texts)), parts["comment"] or "")


def _counting(term: Term) -> Term:
    """The term, which must be a whole number that is known as soon as its fields are read."""
    if isinstance(term, Operation) and term.sign != "len":
        for part in term.terms:
            _counting(part)
    elif isinstance(term, Field) and not (term.is_text or term.decimals):
        term.is_count = True
    elif not (isinstance(term, Index) or (isinstance(term, Constant) and isinstance(term.value, int))):
        raise Mistake("a count is arithmetic on whole numbers, with no `sum`")
    return term


class _Parser:
    def __init__(self, source: str) -> None:
        self._source = source
        self._waiting: list[_Source] = []  # the next line is the last
        self._fields: list[Field] = []
        self._known: dict[str, Field] = {}
        self._axes: dict[tuple[Axis, str, tuple[Field, ...]], Axis] = {}
        self._rules: list[InputRule] = []
        self._implied: list[InputRule] = []

    @contextmanager
    def _at(self, number: int) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            raise FormatError(f"{self._source}, line {number}: {mistake}") from None

    def format(self, texts: Sequence[str]) -> InputFormat:
        lines = []
        for number, text in enumerate(texts, 1):
            with self._at(number):
                lines.append(line := _split(number, text))
                if line.head:
                    self._waiting.append(line)
                elif line.texts and not self._waiting:
                    raise Mistake("there is no line above for these rules")
                elif line.texts:
                    self._waiting[-1].more.append(line)
        if not self._waiting:
            raise FormatError(f"{self._source} describes no line of input")
        self._waiting.reverse()
        layout = self._block(ROOT, self._waiting[-1].indent, 0)
        if self._waiting:
            with self._at(self._waiting[-1].number):
                raise Mistake("its indent matches no line above it")
        self._require_nodes()
        written = tuple(
            WrittenLine("  " * line.depth + line.head, [line.clauses[at] for at in sorted(line.clauses)], line.comment)
            for line in lines
        )
        is_stated = all(line.trust == "stated" and not re.match(r"#\s*not understood", line.comment) for line in lines)
        return InputFormat(layout, tuple(self._fields), tuple(self._rules), tuple(self._implied), written, is_stated)

    def _require_nodes(self) -> None:
        bounds = Bounds(self._rules)
        for rule in self._rules:
            if isinstance(rule, Property) and rule.name in ("graph", "parents"):
                sides = (False, True) if rule.name == "graph" else (False,)
                limits = ((end, bounds.limits(end, upper)) for end in rule.fields for upper in sides)
                if any(all(limit.axis is end.axis for limit in found) for end, found in limits):
                    with self._at(rule.line):
                        raise Mistake(f"`{rule.name}` takes its nodes from bounds, such as 1 <= u, v <= n")

    def _block(self, axis: Axis, indent: int, depth: int, kind: Field | None = None) -> list[InputLine | Repeat]:
        parts: list[InputLine | Repeat] = []
        openings: list[object] = []
        while self._waiting and self._waiting[-1].indent == indent:
            line = self._waiting.pop()
            line.depth = depth
            with self._at(line.number):
                if kind:
                    own = Axis(axis)
                    own.count = Operation("=", kind, Constant(len(parts)))
                    parts.append(Repeat(own, [only := self._line(line, own)]))
                    if not only.items[0] or not isinstance(only.items[0], str) or only.items[0] in openings:
                        raise Mistake('under `one of`, each line opens with a fixed token of its own, such as "add"')
                    openings.append(only.items[0])
                    kind.choices = range(len(parts))
                elif header := _HEADER.fullmatch(line.head):
                    parts.append(self._repeat(line, header, axis))
                else:
                    parts.append(self._line(line, axis))
        return parts

    def _repeat(self, line: _Source, header: re.Match[str], outer: Axis) -> Repeat:
        if line.depth == _DEEPEST:
            raise Mistake(f"repeats may nest {_DEEPEST} deep at most")
        if not self._waiting or self._waiting[-1].indent <= line.indent:
            raise Mistake("a repeat needs indented lines below it")
        axis = self._axis(outer, header["count"] or "", f"of the repeat in line {line.number}")
        kind = self._add(Field(f"kind at line {line.number}", axis), is_count=True) if header["kinds"] else None
        self._add_rules(line)
        body = self._block(axis, self._waiting[-1].indent, line.depth + 1, kind)
        closing = " ".join(unquoted(header["closing"]).split()) if header["closing"] else None
        return Repeat(axis, body, not header["count"], closing, kind)

    def _axis(self, outer: Axis, text: str, title: str) -> Axis:
        """With no text, its count is hidden."""
        repeat = outer.parent if is_kind(outer) else outer
        count = (
            TermParser(text, self._known, repeat).whole_term() if text else self._add(Field(f"count {title}", outer))
        )
        if count.axis not in outer.lineage:
            raise Mistake(f"{quoted(text)} has many values, so it cannot be a count here")
        if isinstance(count, Constant) and str(count.value).startswith("-"):
            raise Mistake("a count cannot be negative")
        key = outer, text.replace(" ", ""), _counting(count).fields
        if key not in self._axes:
            self._axes[key] = Axis(outer)
            self._axes[key].count = count
            for term in {count, *count.fields}:
                self._imply("<=", Constant(0), term)
        return self._axes[key]

    def _imply(self, sign: str, left: Term, right: Term) -> None:
        if not isinstance(right, Constant):
            self._implied.append(Condition("", Operation(sign, left, right)))

    def _add(self, new: Field, is_count: bool = False) -> Field:
        while any(new.name == other.name for other in self._fields):
            new.name += "'"
        new.place, new.is_count = len(self._fields), is_count
        self._fields.append(new)
        return new

    def _line(self, line: _Source, axis: Axis) -> InputLine:
        if re.fullmatch(r"until .*|.* times", line.head) or line.head.endswith(":"):
            raise Mistake('a repeat opens like `n times:`, `until "0":` or `until end:`, and not under `one of`')
        found, at = [], 0
        while at < len(line.head):
            if not (item := _ITEM.match(line.head, at)):
                raise Mistake(f"cannot read {quoted(line.head[at:])}; rules follow a bar")
            found.append(item)
            at = item.end()
        names = [name for item in found for name in re.findall(NAME, item["names"] or "")]
        if len(set(names)) < len(names):
            raise Mistake("it uses a name twice")
        own = {name: Field(name, axis) for name in names}
        self._add_types(line, own)
        items: list[str | Field | Array] = []
        for item in found:
            if item["fixed"]:
                items += (unquoted(item["fixed"]) if item["fixed"][0] == '"' else item["fixed"]).split() or [""]
                continue
            if item["count"] == "" and item is not found[-1]:
                raise Mistake("`[]` takes the rest of the line, so nothing can follow it")
            names = re.findall(NAME, item["names"])
            inner = axis if item["count"] is None else self._axis(axis, item["count"].strip(), names[0])
            fields = tuple(self._define(name, own[name], inner) for name in names)
            items.append(fields[0] if inner is axis else Array(inner, fields, not item["count"].strip()))
        self._add_rules(line)
        return InputLine(axis, tuple(items), line.head)

    def _define(self, name: str, new: Field, axis: Axis) -> Field:
        if name in self._known and self._known[name].axis in axis.parent.lineage:
            raise Mistake(f"{name} is the name of another value already")
        new.axis = axis
        if new.length:
            new.length.axis = axis
            self._imply("<=", Constant(1), self._add(new.length, is_count=True))
        self._known[name] = self._add(new)
        return new

    def _add_types(self, first: _Source, own: dict[str, Field]) -> None:
        for line in first, *first.more:
            with self._at(line.number):
                for at, text in enumerate(line.texts):
                    if clause := typed(text, own):
                        line.clauses[at] = clause

    def _add_rules(self, first: _Source) -> None:
        for line in first, *first.more:
            with self._at(line.number):
                for at, text in enumerate(line.texts):
                    if at not in line.clauses:
                        line.clauses[at] = typed(text, {}) or Clause(text, rules_of(text, self._known))
                    for rule in line.clauses[at].rules:
                        rule.clause, rule.line, rule.trust = text, line.number, line.trust
                        self._add_rule(rule)

    def _add_rule(self, rule: InputRule) -> None:
        self._rules.append(rule)
        if len(self._rules) > _MOST_RULES:
            raise Mistake(f"a format may have {_MOST_RULES:,} comparisons at most")
        if isinstance(rule, Property):
            rule.axis = rule.fields[0].axis  # a type is parsed before its field has a place
            if rule.name == "balanced" and (letters := rule.fields[0].length):
                self._imply("=", Constant(0), Operation("%", letters, Constant(2)))
        elif isinstance(rule, Condition) and rule.test.sign == "=":
            # With `len row = w`, the word is cut along with w.
            length, other = sorted(rule.test.terms, key=lambda term: term is not rule.fields[-1])
            is_length = any(length is word.length for word in self._fields)
            if isinstance(length, Field) and is_length and length not in other.fields and rule.axis is length.axis:
                with suppress(Mistake):  # then it is a rule like any other
                    length.follows = _counting(other.follows if isinstance(other, Field) else other)
