"""The layout that a statement describes, in a block as AtCoder's or in sentences."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from judge.search.reading.plain import Statement, sentences_of
from judge.search.reading.sketch import (
    MENTIONED,
    SYMBOL,
    Layout,
    SketchField,
    SketchLine,
    SketchRepeat,
    base_of,
    fields_of,
    lines_of,
    named,
    spelled,
    symbol_of,
    with_fields,
)

_DOTS = ("...", ":", "*", ".")
_PLACEHOLDER = re.compile(r"(?i)(?:case|test|query|event|operation)\w*(?:\{[^{}]*\})?|\(.*\)")
_OPERAND = r"\(*(?:\d{1,9}[a-zA-Z]?|[a-zA-Z](?:_\w)?)\)*"
_THINGS = "lines|rows|integers|numbers|characters|letters|digits|symbols|bits"
_MENTION = re.compile(
    rf"(?:`|^|form )(?P<tag>\d|[^\w\s`]|(?<=`)(?:\w\w+|[A-Z]))"
    rf"(?P<arguments>(?: {MENTIONED})+|(?<=\w)(?=`(?:,| or|:| :)))"
    rf"|(?P<run>{MENTIONED}(?:,? ?{MENTIONED})*,? ?\.\.\.,? ?(?:and )?{MENTIONED})"
    rf"|(?<![\w-])(?P<size>{_OPERAND}(?:(?: ?[-+*/^] ?|(?=\()){_OPERAND}){{0,5}})"
    rf" (?:(?!of|and)[a-z-]+ ){{0,3}}?(?P<things>{_THINGS})\b"
    rf"|(?<!only )\b(?:string|word|pattern)\b(?: (?P<called>{MENTIONED}))?"
    r"(?: of length (?P<length>\w)\b)?"
    rf"|(?P<names>{MENTIONED}(?:(?:,? and |, ?| ){MENTIONED})*)(?![\w ,]*\.\.\.| (?:[a-z-]+ ){{0,2}}(?:{_THINGS}))"
)
_INTRODUCES = re.compile(
    r"(?:integer|number|character|string|value|value of|case|contain|with|containing|line)s?[ ,:—`-]+$"
)
# What a sentence says in passing: bounds in brackets, bounds around a name, and what a number is the length of.
_ASIDES = re.compile(
    r" ?\((?:[^()]|\([^()]*\)){0,40}?[<>](?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|-?\d[\d^*]* ?<=? ?| ?<=? ?[\d^*]+"
    rf"|(?:length|size) of (?:the )?(?:string|array|word)(?: {MENTIONED})?|\b[Aa] (?=[a-z]{{3}})(?!and)"
)


def described(statement: Statement) -> Layout:
    """It may be incomplete or wrong: only the samples can tell."""
    lines = [line for line in statement.input.split("\n") if line.strip("` ")]
    groups = [(is_block, list(group)) for is_block, group in groupby(lines, key=_is_in_block)]
    if any(is_block for is_block, _ in groups[:2]) and "<" not in "".join(groups[0][1]):
        return _from_blocks(groups)
    return _from_sentences(sentences_of(statement.input), statement.bounded())


def _is_in_block(line: str) -> bool:
    words = re.findall(r"\b[a-zA-Z]{2,}\b", re.sub(r"`[^`]*`|_\{[^{}]*\}", "", line))
    return len(words) < 3 and not re.search(r"[<=#]|\w[.:]$| : ", line)


def _from_blocks(groups: Sequence[tuple[bool, list[str]]]) -> Layout:
    """Later blocks say what the first one's `case_i` or `query_i` stands for, or else what follows it."""
    first, *later = (lines for is_block, lines in groups if is_block)
    layout = _block(first)
    prose = " ".join(line for is_block, lines in groups if not is_block for line in lines)
    rest = _block([line for lines in later for line in lines])
    kinds = tuple(line for line, _ in lines_of(rest) if line.tag)
    if rest and len(fields_of(layout)) == 1 and len(layout) == 1 and "case" in prose:
        return *layout, SketchRepeat(fields_of(layout)[0].name, rest)
    body = kinds or rest or tuple(line for line, _ in lines_of(_from_sentences(sentences_of(prose))) if line.tag)
    return tuple(
        node._replace(body=body) if isinstance(node, SketchRepeat) and body and not fields_of(node.body) else node
        for node in layout
    )


def _block(lines: Sequence[str]) -> Layout:
    """Lines around a row of dots are the first and the last rounds of a repeat."""
    layout: list[SketchLine | SketchRepeat] = []
    done = 0
    stems = [[base_of(symbol) for symbol in re.findall(SYMBOL, line)][:1] for line in lines]
    for dots, line in enumerate(lines):
        if dots < done or not all(token in _DOTS for token in line.split()):
            continue
        start, end = dots, dots + 1
        while end < len(lines) and stems[end] in stems[done:dots] and stems[end] not in stems[dots:end]:
            if end > dots + 1 and not re.search(r"_\{?[A-Za-z]", lines[end]):
                break
            end += 1
        period = end - dots - 1
        while start > done and stems[start - 1] in stems[dots + 1 : end]:
            start -= 1
        if period:
            first, times = _span(lines[start], lines[end - period])
            layout += map(_line, lines[done:start])
            layout.append(SketchRepeat(times, tuple(_line(one, first) for one in lines[start : start + period])))
        done = end
    return *layout, *map(_line, lines[done:])


def _line(text: str, first: int | None = None) -> SketchLine:
    """`first` is the index of the first round, if the line is in a repeat."""
    if _PLACEHOLDER.fullmatch(text):
        return SketchLine(())
    tag = re.match(r"`([^` ]+)|(\d+|[^\w\s]) ?", text)
    text = text[tag.end() :] if tag else text
    written = re.findall(SYMBOL, text)
    fields: list[SketchField] = []
    for base, group in groupby(written, key=base_of):
        symbols = list(group)
        is_joined = "".join(symbols[:2]) in text or f"{symbols[0]}..." in text
        if len(symbols) > 1 and (is_joined or re.search(rf"\.\.\. ?{re.escape(symbols[-1])}|\.\.\. \S+ \S+$", text)):
            field = _run(symbols[0], symbols[-1])
            fields.append(field._replace(width=None, length=field.width) if is_joined else field)
        elif first is None:
            fields += map(_field, symbols)
        else:  # x_{1,1} x_{1,2} are two columns, and x_1 is one
            has_columns = sum(base_of(one) == base for one in written) > 1
            columns = [f"{base}_{one.rstrip('}')[-1] if has_columns else 'i'}" for one in symbols]
            fields += (_field(column)._replace(first=first) for column in columns)
    return SketchLine(tuple(fields), tag[1] or tag[2] if tag else "")


def _field(written: str) -> SketchField:
    return SketchField(spelled(symbol_of(written)), symbol_of(written))


def _run(first: str, last: str) -> SketchField:
    start, width = _span(first, last)
    return _field(f"{base_of(first)}_i")._replace(width=width, first=start)


def _span(first: str, last: str) -> tuple[int, str]:
    """The index that the first symbol has, and how many there are up to the last: 2 and N-1 for p_2 and p_N."""
    starts, ends = (re.findall(r"_(\w|\{[^{}]*\})|$", text)[0].strip("{}") for text in (first, last))
    if len(starts) == 2 and "," not in ends:  # S_{11} to S_{1W}, or to S_{H1}
        ends = f"{ends[0]},{ends[1:]}" if ends[:1] == starts[0] else f"{ends[:-1]},{ends[-1:]}"
        starts = ",".join(starts)
    for start, end in zip(starts.split(","), ends.split(",")):
        if start != end and start in ("0", "1", "2"):
            size = {"0": f"{end}+1", "1": end, "2": f"{end}-1"}[start]
            size = str(int(end) + 1 - int(start)) if re.fullmatch("[0-9]{1,9}", end) else size
            return int(start), size.removesuffix("-1+1").removesuffix("+1-1")
    return 1, ""


def _from_sentences(sentences: Sequence[str], bounded: Collection[str] = ()) -> Layout:
    layout: list[SketchLine | SketchRepeat] = []
    times, cases = "", None
    for sentence in sentences:
        fields: list[SketchField] = []
        kinds: list[SketchLine] = []
        known = {field.symbol for field in fields_of(tuple(layout))}
        for found in _MENTION.finditer(_ASIDES.sub("", sentence)):
            if found["tag"]:
                kinds.append(SketchLine(tuple(map(_field, found["arguments"].split())), found["tag"]))
            elif found["things"] in ("lines", "rows"):
                line = SketchLine(tuple(fields))
                layout += [SketchRepeat(times, (line,)) if times else line] if fields else []
                times, fields = found["size"], []
            else:
                fields = _with_mention(fields, found, set(bounded) - known)
        is_new = any(not field.symbol or field.symbol not in known for field in fields)
        known.update(field.symbol for field in fields[:-1])
        line = SketchLine(tuple(_introduced(field, sentence, known) for field in fields))
        if kinds and layout and isinstance(queries := layout[-1], SketchRepeat) and queries.has_kinds:
            layout[-1] = SketchRepeat(queries.times, (*queries.body, *kinds))
        elif times and (kinds or fields):
            layout.append(SketchRepeat(times, tuple(kinds) or (line,)))
            times = ""
        elif is_new and re.search(r"\b(?:lines?|[Ii]nput|follows?|[Tt]hen|After|Finally|Next|only)\b", sentence):
            layout.append(line)
        if cases is None and len(fields_of(tuple(layout))) == 1 and re.search(r"number of (?:test|case|set)", sentence):
            cases = fields_of(tuple(layout))[0].name
    if cases and len(layout) > 1 and not (isinstance(layout[1], SketchRepeat) and layout[1].times == cases):
        return layout[0], SketchRepeat(cases, tuple(layout[1:]))
    return tuple(layout)


def _introduced(field: SketchField, sentence: str, known: set[str]) -> SketchField:
    if field.length and field.length.isalpha() and field.length not in known:
        field = field._replace(length="", alias=field.length)
    return field._replace(sentence=sentence)


def _with_mention(fields: list[SketchField], found: re.Match[str], awaited: set[str]) -> list[SketchField]:
    """A line's fields, after one more phrase about them. "n integers" is named by what follows it."""
    last = fields[-1] if fields else None
    if found["run"]:
        first, *_, final = re.findall(MENTIONED, found["run"])
        new = [_run(first, final)] if "_" in first else []
    elif found["names"]:
        is_introduced = _INTRODUCES.search(found.string[: found.start()]) and found[0] not in "ij"
        new = list(map(_field, re.findall(MENTIONED, found[0])))
        new = new if is_introduced or any(field.symbol in awaited for field in new) else []
    elif found["things"] in ("integers", "numbers"):
        new = (
            []
            if found["size"] in tuple("23456789") or (last and last.width)
            else [SketchField("a", width=found["size"])]
        )
    elif last and last.length is not None:
        return [*fields[:-1], last._replace(length=last.length or found["length"] or found["size"] or "")]
    else:
        string = _field(found["called"]) if found["called"] else SketchField("s")
        return fields or [string._replace(length=found["length"] or found["size"] or "")]
    if last and new and not last.symbol and last.width:
        return [*fields[:-1], *(one._replace(width=one.width or last.width) for one in new)]
    seen = {field.symbol for field in fields} - {""}
    return [*fields, *(one for one in dict.fromkeys(new) if one.symbol not in seen)]


def aligned(cost: float, guessed: Layout, told: Layout) -> tuple[float, Layout]:
    """A layout from the samples with the statement's names, in order of mention, costing more where they disagree."""
    ours, theirs = _places(guessed), _places(told)
    matcher = SequenceMatcher(None, [place for place, _, _ in ours], [place for place, _, _ in theirs], False)
    pairs = [(ours[a + at], theirs[b + at]) for a, b, size in matcher.get_matching_blocks() for at in range(size)]
    partners = {own.name: other for (_, own, _), (_, other, _) in pairs}

    def adopt(own: SketchField) -> SketchField:
        return partners.get(own.name, own)._replace(name=own.name, width=own.width, length=own.length)

    def in_symbols(size: str) -> str:
        return "".join(partners[word].name if word in partners else word for word in size.split())

    other_sizes = sum(in_symbols(own) != other.replace(" ", "") for (_, _, own), (_, _, other) in pairs if other)
    return cost + len(ours) + len(theirs) - 2 * len(pairs) + other_sizes, named(with_fields(guessed, adopt))


def _places(layout: Layout) -> list[tuple[tuple[str, bool], SketchField, str]]:
    """Each field, after its kind of query and whether it has many values, and before the number of those."""
    return [
        ((line.tag, bool(rows) or field.width is not None), field, rows or field.width or "")
        for line, rows in lines_of(layout)
        for field in line.fields
    ]


def with_spare_symbols(layout: Layout, statement: Statement, words: Collection[str]) -> Layout:
    """Symbols that have bounds but no field yet go, in order, to the nameless numbers and unmeasured strings."""
    fields = fields_of(layout)
    used = {base_of(one.symbol) for one in fields} | {one.alias for one in fields}
    spare = [symbol for symbol in statement.bounded() if base_of(symbol) not in used]
    wanting = [one for one in fields if not (one.length or one.alias if one.name in words else one.symbol)]
    given = dict(zip(wanting, spare)) if len(wanting) == len(spare) else {}

    def completed(field: SketchField) -> SketchField:
        if field.name in words:
            return field._replace(alias=given.get(field, field.alias))
        return field._replace(symbol=given.get(field, field.symbol))

    return with_fields(layout, completed)
