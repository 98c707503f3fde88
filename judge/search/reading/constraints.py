"""The rules that a statement's sentences give, and the flags that its section on output calls for."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from judge.model.judging import Judging
from judge.search.reading.described import sentences_of
from judge.search.reading.formulas import Chain, Names, NotUnderstoodError
from judge.search.reading.plain import Statement, rewritten
from judge.search.reading.sketch import SYMBOL, Clause, Field, topics

_LONGEST_SENTENCE = 500
_AMOUNT = r"(-?[\w^*/(]+(?: ?[-+*] ?[\w^(]+)*(?<=\w)(?:\)(?=[)/])|(?<=\(\w)\))?)"
_AT_MOST = (
    r"(?:at most|(?:does not|doesn't|do not|will not|won't|not) exceed(?:s|ing)?|up to"
    r"|(?:no|not) (?:more|greater|larger|longer) than|less than or equal to)"
)
_SYMBOLS = rf"\b{SYMBOL}(?:(?:,? and |, ?){SYMBOL}){{0,20}}"
_SUBJECT = "@"  # stands for what the sentence is about
_RUN = r"\b([A-Za-z]+)_(?:\w|\{[^{}]*\})(?: ?(,|<=?|>=?|\+) ?(?:\1_(?:\w|\{[^{}]*\})|\.\.\.)){2,}(?<![.])"

# From words to formulas, in this order.
_PHRASES = (
    (r"\bsum ?(?:_\w|_\{[^{}]*\})?(?:\^\w|\^\([^()]*\))? ?\{([^{}]*)\}", r"sum \1"),
    (r"\bsum ?(?:_\w|_\{[^{}]*\})(?:\^\w|\^\([^()]*\))? ?", "sum "),
    (r"(?:,? (?:over|across|among|in|for|of) (?:all|the|each|a single|one)(?: \w+){0,2}? (?:cases|tests|file))+", ""),
    (rf"(?:[Tt]he )?(?:total length|sum of (?:the )?lengths) of (?:all |the |strings )*({SYMBOL})", r"sum |\1|"),
    (rf"(?:[Tt]he )?\blengths? of (?:the |each |string )*({SYMBOL})\b(?= is| does)", r"|\1|"),
    (r"(?:[Tt]he )?sum of (?:all |the |values of )*(\w+) and (?:the sum of )?(\w+)", r"sum \1, sum \2"),
    (r"(?:[Tt]he )?sum of (?:all |the |values of )*", "sum "),
    (rf"(?<=[\w|]) (?:(?:is|are|each) )*{_AT_MOST} (?=\d)", " <= "),
    (rf"lengths? (?:is )?(?:between|from) {_AMOUNT} (?:and|to) {_AMOUNT}", r"; \1 <= |@| <= \2 ;"),
    (
        rf"(?:between|from) {_AMOUNT} (?:and|to) {_AMOUNT} (?=(?:\w+ ){{0,2}}(?:characters|letters))",
        r"; \1 <= |@| <= \2 ;",
    ),
    (rf"(?:of length |length-){_AMOUNT}(?! <=)", r"; |@| = \1 ;"),
    (
        rf"(?<=[a-z]{{2}}) <= {_AMOUNT}(?= (?:\w+ ){{0,3}}(?:characters|letters))|length <= {_AMOUNT}",
        r"; |@| <= \1\2 ;",
    ),
    (
        rf"\b(is|are|integers?|numbers?) (?:between|from) {_AMOUNT} (?:and|to|through) {_AMOUNT}",
        r"\1 ; \2 <= @ <= \3 ;",
    ),
    (r"\b(integers?|numbers?) <=", r"\1 ; @ <="),
    (r"\b(?:is|are) (?:an |all )?even\b", "; @%2 = 0 ;"),
    (r"\b(?:is|are) (?:an |all )?odd\b", "; @%2 = 1 ;"),
    (r"\b(?:is|are) (?:a |all )?multiples? of (\d+)", r"; @%\1 = 0 ;"),
)
_ALPHABETS = {
    r"lower[- ]?case|small (?:\w+ )?letters|\ba`? ?(?:-|\.\.\.|to) ?`?z\b": "a-z",
    r"upper[- ]?case|capital|(?:large|big) (?:\w+ )?letter|\bA`? ?(?:-|\.\.\.|to) ?`?Z\b": "A-Z",
    r"\bdigits?\b|\b0`? ?- ?`?9\b": "0-9",
    r"binary string|bit string|\bbits\b": "01",
}
_GRAPHS = {
    "tree": r"(?:is|forms?|represents?|makes?) a (?:valid )?tree",
    "simple": r"(?<=graph is )simple|(?<=and )simple|(?:no |or |nor )(?:multi\w*|parallel|duplicate)[- ]?edges",
    "no loops": r"(?:no |or |nor )(?:self[- ]?)?loops",
    "connected": r"(?:(?<=graph is )|(?<=and ))connected(?! by| to| with)",
}
_LITERAL = r"`[^` ]+`|(?<![\w-])(?:-?\d+|[A-Z]|[#*?.+])(?![\w^])"
_CHOICE = re.compile(
    rf"(?:(?P<letters>consist\w* (?:\w+ )?of|characters|letters)"
    r"|\bis|\bare|\bin|\beach|equal to|(?<=^\w_i)=|(?<=^\w_i )=)"
    rf"(?: (?:only|either|one|of|the|following|characters|letters|is|and))*:? ?\{{? ?"
    rf"(?P<items>(?:{_LITERAL})(?:(?:,? (?:and|or) |, ?)(?:{_LITERAL}))+)(?! ?[,.]* ?\.\.\.| ?[-+*/<])"
)
_PERMUTATION = r"is a permutation of (?:size \w|length \w|[({ ]*([01]), ?(?:\d, ?)*\.\.\.,? ?[\w^-]+[)}]?)"
_DISTINCT = re.compile(
    rf"\(?{_SYMBOLS}\)? ?!= ?\(?\w+_j[^!]*(?:or \w+_i ?!= ?\w+_j|$)"
    r"|(?:pairs )?(?P<listed>\S+(?:,? and \S+|, \S+){0,9}) are (?:all |pairwise )*(?:distinct|different)"
    rf"|(?:distinct|different) (?:[\w-]+ )?(?:integers|numbers|strings)(?=,? (?P<after>{_SYMBOLS}))"
)
_IS_ABOUT_TEXT = re.compile(r"string|letter|character|consist(?:s|ing) of (?:`|digits|[A-Z\d]\b)|\bwords?\b")
_IS_CONDITIONAL = re.compile(
    r"\b(?:[Ii]f|[Ww]hen|[Uu]nless|exists?|there is an? integer|possible|may be|can be|points|denot\w+ that)\b"
)
_IS_PROMISE = re.compile(r"guarantee|assume|always|\b[Nn]o |distinct|different|unique|exactly|at least|[<>]")
_FILLER = re.compile(
    r"(?i)\b(?:all|an?|the|each|every|of|and|in|is|are|it|that|such|for|with|given|guaranteed|you|can|may|assume|inputs?"
    r"|values?|integers?|numbers?|strings?|satisfy(?:ing)?|inclusive|positive|non|negative|where|holds|both|any|long"
    r"|graph|edges|there|has|contains?|undirected|english|latin)\b"
)
_TOLERANCE = (
    r"(?:error|toleran|precision|differ)[^.\n]{0,200}?(?:10\^\(? ?-|1[eE]-) ?(\d+)|10\^\( ?- ?(\d+)\)[^.\n]{0,40}error"
)
_ANY_CASE = r"(?:any|either) (?:letter )?case|case[- ]insensitive|upper\S* or lower|lower\S* or upper"
_SEVERAL_ANSWERS = (
    r"(?<!not )(?:print|output) any\b|any (?:one )?of them|any order"
    r"|(?:multiple|several|many) (?:\w+ )?(?:solutions|answers)"
)


class Said(NamedTuple):
    """What one sentence gave. It is `whole` if nothing that it promises was left out."""

    sentence: str
    clauses: list[Clause]
    whole: bool


def constraints_of(statement: Statement, names: Names) -> list[Said]:
    listed = sentences_of(statement.constraints)
    sentences = dict.fromkeys([*sentences_of(statement.input), *listed])
    said = []
    for sentence in sentences:  # a string of digits is told from a number before any |s| is read
        if _IS_ABOUT_TEXT.search(sentence) and not re.search("integer|number", sentence):
            names.words.update(field.name for field in _subjects(sentence, names) if field.name not in names.counts)
    for sentence in sentences:
        clauses: list[Clause] = []
        try:
            rest = _read(sentence, names, clauses)
            rest = _FILLER.sub("", rest) if clauses or sentence in listed else rest
            is_plain = not rest.strip() if sentence in listed else not _IS_PROMISE.search(rest)
        except NotUnderstoodError:
            is_plain = sentence not in listed and not _IS_PROMISE.search(sentence)
        said.append(Said(sentence, clauses, is_plain))
    return said


def _read(sentence: str, names: Names, clauses: list[Clause]) -> str:
    """Add a sentence's clauses, and return the words of it that gave none."""
    text = re.sub(r"\b(?:[Ii]f|[Ff]or|when) (?:all )?(?:i ?(?:!=|<) ?j)\b,?(?: then)?", "", sentence)
    if len(text) > _LONGEST_SENTENCE or _IS_CONDITIONAL.search(re.split("[<>]", text)[0]):
        raise NotUnderstoodError
    subjects = _subjects(sentence, names)
    text = _with_graph(_with_choices(text, subjects, names, clauses), names, clauses)
    if places := re.search(r"(\d+) (?:digits after the (?:decimal )?point|decimal places|decimals)", text):
        clauses += (Clause(name, f"{name}: {places[1]} decimals", settles=topics(name, "kind")) for name in names.reals)
    text = re.sub(
        r"(?<=\d) ?= ?(?=\w_[01] ?<)(.*)", r" <= \1 exactly", text
    )  # in 0 = a_1 < a_2, only the bound is read
    text = _with_distinctness(re.sub(_RUN, lambda run: _collapsed(run, names, clauses), text), names, clauses)
    for field in names.fields:
        if field.alias:
            text = re.sub(rf"(?<![\w|]){field.alias}\b", f"(|{field.symbol}|)", text)
    chains, rest = names.chains(rewritten(text, _PHRASES))
    if re.search(r"[<=].* if ", text):
        raise NotUnderstoodError
    if re.search(r"[<=][^a-z]*\w?(?:_i)?[^a-z]* or .*[<=]", text):
        clauses += _either([clause for chain in chains for clause in _clauses_of(chain, subjects, names)])
        return rest.replace("or", "", 1)
    for chain in chains:
        try:
            clauses += _clauses_of(chain, subjects, names)
        except NotUnderstoodError:
            rest += " <"
    for word, low in ("positive integer", 1), ("non-negative integer", 0):
        if word in text and len(subjects) == 1:
            clauses += names.clauses([str(low), "<=", subjects[0].symbol])
    return rest


def _either(choices: list[Clause]) -> Iterator[Clause]:
    """With "a = -1 or 1 <= a <= n" come the bounds of both, within which values are drawn."""
    if len(choices) != 2:
        raise NotUnderstoodError
    yield Clause(choices[1].name, " or ".join(choice.text for choice in choices))
    single, span = sorted(choices, key=lambda choice: len(choice.text))
    if re.fullmatch(r"\w+ = (?:-1|0)", single.text) and span.settles == single.settles:
        yield span._replace(text=f"{single.text.split()[-1]} {span.text.partition(' ')[2]}")


def _with_graph(text: str, names: Names, clauses: list[Clause]) -> str:
    if not names.edge or re.search(
        r"\b(?:not|may|can|might)\b(?! (?:contain|have))|(?:may|can) (?:contain|have)", text
    ):
        return text
    for property, pattern in _GRAPHS.items():
        text, found = re.subn(pattern, "", text)
        if found:
            u, v = names.edge
            aspects = ["repeats", "connected"] if property == "tree" else [property.replace("simple", "repeats")]
            clauses.append(Clause(v, f"graph {u} {v}: {property}", settles=topics(v, *aspects)))
    return text


def _clauses_of(chain: Chain, subjects: list[Field], names: Names) -> Iterator[Clause]:
    text = " ".join(chain)
    if (
        re.search(r"(?:^|[<=>,] ?)[ijk](?: ?[<=,!]|$)", text)
        and not re.search("_", text)
        and not names.meant_by("k" if "k" in text else "i")
    ):
        return  # the range of an index
    if "_j" in text and re.search(r"_i|\bi\b", text):
        raise NotUnderstoodError
    if step := re.search(r"\b(\w'?)_(?:i|\{i-1\}) (<=?|>=?) \1_(?:i|\{i\+1\})", text):
        yield from _ordered(step[1], step[2], names)
        chain = re.split(" ?(<=?|>=?) ?", text.replace(step[0], f"{step[1]}_i"))
    if size := re.fullmatch(r"(?:0 <= )?\|([\w, |]+)\| (<=?) ([^<]+)", text):
        inner = size[1].replace("|", "")
        if not any(field.name in names.words for field in names.meant_by(inner.split(",")[0])):
            chain = [f"-{size[3]}", size[2], inner, size[2], size[3]]
    for subject in subjects if _SUBJECT in text else [None]:
        if not (subject and "|@|" in text and subject.name not in names.words):
            yield from names.clauses([part.replace(_SUBJECT, subject.symbol) if subject else part for part in chain])


def _subjects(sentence: str, names: Names) -> list[Field]:
    """What a sentence is about: the fields that it brings in, or else the first that it names."""
    if introduced := [field for field in names.fields if field.sentence == sentence]:
        return introduced
    text = re.sub(r"`[^`]*`|\b[Aa] (?=[a-z]{3})(?!and|are|consists)", "", re.sub(_RUN, r"\1_i", sentence))
    for listed in re.finditer(_SYMBOLS, re.split(r" is | are |consist", text)[0]):
        if found := [field for symbol in re.findall(SYMBOL, listed[0]) for field in names.meant_by(symbol)]:
            return found
    return [field for field in names.fields if field.name in names.words and _IS_ABOUT_TEXT.search(sentence)]


def _with_choices(text: str, subjects: list[Field], names: Names, clauses: list[Clause]) -> str:
    """Alphabets, and lists such as "is `L` or `R`"."""
    families = [family for pattern, family in _ALPHABETS.items() if re.search(pattern, text)]
    choice = _CHOICE.search(text)
    items = [item.strip("`") for item in re.findall(_LITERAL, choice["items"])] if choice else []
    if (
        choice
        and (named := re.search(rf"\b({SYMBOL}) ?$", text[: choice.start()]))
        and subjects[0:1]
        and subjects[0].sentence
    ):
        subjects = names.meant_by(named[1]) or subjects
    words = [field for field in subjects if field.name in names.words]
    quoted = re.findall(r"(?<!-)`([^`])`(?!-)", text)
    if words and (families or (len(set(quoted)) > 1 and not re.search("exactly|at least|first|last|_[1Nn{]", text))):
        items = quoted
    elif not choice or any(map(names.meant_by, re.findall(r"(?<!`)\b[A-Z]\b(?!`)", choice["items"]))):
        return text
    for field in words or subjects:
        is_text = field.length is not None or _IS_ABOUT_TEXT.search(text) or (choice and choice["letters"])
        if field in words and is_text and all(len(item) == 1 for item in items):
            letters = [*families, json.dumps("".join(dict.fromkeys(items)))] if items else families
            clauses.append(
                Clause(field.name, f"{field.name}: letters {' '.join(letters)}", settles=topics(field.name, "kind"))
            )
        elif items and not families:
            tokens = (item if re.fullmatch(r"-?\d+|[A-Za-z]+", item) else json.dumps(item) for item in items)
            clauses.append(
                Clause(
                    field.name,
                    f"{field.name} in {' '.join(tokens)}",
                    settles=topics(field.name, "kind", "choices", "limit"),
                )
            )
    text = text.replace(choice[0], " ") if choice else text
    return re.sub(
        r"(?i)consist\w*|english|latin|letters?|characters?|only|(?:low|upp)er[- ]?case|digits|\ba-z", "", text
    )


def _collapsed(run: re.Match[str], names: Names, clauses: list[Clause]) -> str:
    """One term for "a_1 + ... + a_n", or for "a_1 < ... < a_n", which also gives an order."""
    if "..." not in run[0]:
        return run[0]
    if run[2][0] in "<>":
        clauses += _ordered(run[1], run[2], names)
    return f"sum {run[1]}_i" if run[2] == "+" else f"{run[1]}_i"


def _ordered(base: str, relation: str, names: Names) -> Iterator[Clause]:
    for field in names.meant_by(f"{base}_i"):
        yield Clause(field.name, f"sorted {field.name}" + (": falling" if ">" in relation else ""))
        if "=" not in relation:
            yield Clause(field.name, f"distinct {field.name}", settles=topics(field.name, "repeats"))


def _with_distinctness(text: str, names: Names, clauses: list[Clause]) -> str:
    if found := re.search(_PERMUTATION, text):
        for field in _subjects(text, names):
            name = field.name
            rules = [f"0 <= {name} < count {name}", f"distinct {name}"] if found[1] == "0" else [f"permutation {name}"]
            clauses += (Clause(name, rule, settles=topics(name, "low", "high", "repeats")) for rule in rules)
        return text.replace(found[0], "")
    found = _DISTINCT.search(text)
    if not found:
        return text
    symbols = (
        re.findall(SYMBOL, found["listed"] or found["after"]) if found.lastgroup else re.findall(r"\w+_i", found[0])
    )
    fields = [field for symbol in symbols for field in names.meant_by(symbol)[:1]]
    group = list(dict.fromkeys(field.name for field in fields))
    if not group:
        raise NotUnderstoodError
    if len(group) == 1 or "(" in found[0] or "_j" in found[0]:
        clauses.append(Clause(group[-1], f"distinct {' '.join(group)}", settles=topics(group[-1], "repeats")))
    else:
        clauses += (Clause(second, f"{first} != {second}") for first, second in combinations(group, 2))
    return text.replace(found[0], " integers ")


def flags_for(statement: Statement, judging: Judging) -> Iterator[str]:
    """The flags that the section on output calls for, unless the problem is judged that way already."""
    text, comparison = statement.output, judging.comparison
    if judging.checkers or judging.interactor or comparison.official:
        return
    if not comparison.tolerant and (error := re.search(_TOLERANCE, text)):
        yield f"the statement allows an error in numbers: use --tolerance 1e-{error[1] or error[2]}"
    if not comparison.ignore_case and re.search(_ANY_CASE, text):
        yield "the statement allows any letter case: use --ignore-case"
    if re.search(_SEVERAL_ANSWERS, text):
        yield "the statement allows several answers: use --checker FILE (`judge checker` starts one)"
