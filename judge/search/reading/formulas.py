"""Finding the comparisons in a sentence, and writing them as clauses of the notation."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, product

from judge.search.reading.sketch import (
    SYMBOL,
    Layout,
    SketchClause,
    SketchField,
    base_of,
    counts_of,
    lines_of,
    spaced,
    symbol_of,
    with_products,
)

RELATION = r" ?(<=|>=|!=|<|>|=) ?"
_MOST_TERMS = 20
_FUNCTIONS = ("min", "max", "gcd", "sum", "ceil")
_GAP = r"(?<=[\w)])(?<!sum) (?=\w)(?!sum)"
_WORD = rf"(?<![A-Za-z_])(?<!\de(?=\d)){SYMBOL}"

Chain = list[str]  # sides with relations between them: ["1", "<=", "a_i, b_i", "<", "n"]


class NotUnderstoodError(Exception):
    pass


class Names:
    """The fields that a statement's symbols stand for.

    `reals` have decimals. `words` hold no numbers, and a statement may add strings of digits to them.
    """

    def __init__(self, layout: Layout, words: set[str], reals: Collection[str]) -> None:
        self.lines = [  # a field that the statement does not name is still the subject of its sentences
            [one._replace(symbol=one.symbol or f"Own{one.name}") for one in line.fields] for line, _ in lines_of(layout)
        ]
        self.fields = [field for fields in self.lines for field in fields]
        self.words, self.reals = words, reals
        self.counts = counts_of(layout)
        rows = (line.fields for line, times in lines_of(layout) if times and not line.tag)
        self.edge = next(([one.name for one in fields[:2]] for fields in rows if fields[1:]), [])  # in any graph

    def meant_by(self, written: str) -> list[SketchField]:
        """a_i is every field written so, or else every a. The one value a_1 of an array is no field."""
        symbol = symbol_of(written)
        exact = [field for field in self.fields if field.symbol.replace("_", "") == symbol.replace("_", "")]
        if exact or symbol.partition("_")[2] not in ("", "i"):
            return exact
        return [field for field in self.fields if base_of(field.symbol) == base_of(symbol)]

    def chains(self, sentence: str) -> tuple[list[Chain], str]:
        """The comparisons of a sentence, and the words around them."""
        others: list[str] = []

        def kept(found: re.Match[str]) -> str:
            word = found[0]
            if word in _FUNCTIONS or (len(base_of(word)) == 1 and word != "a") or self.meant_by(word):
                return word
            if all(self.meant_by(letter) for letter in word) and word.isupper() | (word == "nm"):
                return "*".join(word)
            others.append(word)
            return ";"

        text = re.sub(r"`[^`]*`|(?<![\w)|])a (?=[a-z]{2})|[:—]|(?<!\.)\.(?![\d.])", ";", sentence)
        text = _without_asides(re.sub(_WORD, kept, text))
        # Two operands side by side are a product, unless the second opens another comparison.
        text = re.sub(_GAP + r"(?=[^ ;]+ ?[<>=!,]|[^;]*\d\w* ?<)", ";", " ".join(text.split()))
        runs = re.sub(_GAP, "*", text).split(";")
        return [chain for run in runs for chain in _chains_in(run.strip(" ,"))], " ".join(others)

    def clauses(self, chain: Chain) -> Iterator[SketchClause]:
        """On each line that has one of its names, as much of a chain as is known there."""
        if ">" in chain or ">=" in chain:
            chain = [{">": "<", ">=": "<=", "<": ">", "<=": ">="}.get(part, part) for part in reversed(chain)]
        sides = [_listed(side) for side in chain[::2]]
        symbols = [
            one for one in re.findall(_WORD, " ".join(chain)) if self.meant_by(one) or one not in (*_FUNCTIONS, "i")
        ]
        for place, fields in enumerate(self.lines):
            own = [field for symbol in symbols for field in self.meant_by(symbol) if field in fields]
            if own and (clause := self._clause(sides, chain[1::2], place, own[0])):
                yield clause
        if not all(chain) or not all(map(self.meant_by, symbols)):
            raise NotUnderstoodError

    def _clause(
        self, sides: Sequence[list[str]], relations: Chain, place: int, own: SketchField
    ) -> SketchClause | None:
        parts: list[str] = []
        bounds: set[tuple[str, str]] = set()
        known = [[term for one in side for term in self._terms(one, place, own)] for side in sides]
        here = [at for at, terms in enumerate(known) if any(is_here for _, is_here in terms)]
        if not any(known[at + step] for at in here for step in (-1, 1) if 0 <= at + step < len(known)):
            return None
        # What lies beyond the nearest term that is known already has been said on an earlier line.
        before = [at for at in range(here[0]) if known[at]][-1:]
        after = [at for at in range(here[-1] + 1, len(known)) if known[at]][:1]
        used = [*before, *(at for at in range(here[0], here[-1] + 1) if known[at]), *after]
        for at, previous in zip(used, [None, *used]):
            terms = [term for term, is_here in known[at] if is_here or at not in here]
            if previous is not None:
                parts.append(min(relations[previous:at], key=("<", "<=", "=", "!=", ">", ">=").index))
            parts.append(", ".join(terms))
            if at in here and "!=" not in relations:
                is_fixed = "=" in relations
                bounds.update((term, "low") for term in terms if at != used[0] or is_fixed)
                bounds.update((term.removeprefix("sum "), "high") for term in terms if at != used[-1] or is_fixed)
        return SketchClause(own.name, " ".join(parts), settles=frozenset(bounds))

    def _terms(self, written: str, place: int, own: SketchField) -> list[tuple[str, bool]]:
        """A term in the notation, and whether it has a name of this line. A lone symbol may give several."""
        chosen: dict[str, list[SketchField]] = {}
        for symbol in re.findall(_WORD, written):
            if (meant := self.meant_by(symbol)) or symbol not in (*_FUNCTIONS, "i"):
                read = ([field for field in fields if field in meant] for fields in self.lines[place::-1])
                chosen[symbol] = next(filter(None, read), [])
        if not written:
            return []
        is_here = any(field in self.lines[place] for fields in chosen.values() for field in fields)
        choices = islice(product(*chosen.values()), _MOST_TERMS)
        return [(self._spelling(written, dict(zip(chosen, fields)), own), is_here) for fields in choices]

    def _spelling(self, written: str, fields: dict[str, SketchField], own: SketchField) -> str:
        def name(found: re.Match[str]) -> str:
            if found[0] in fields:
                return fields[found[0]].name
            return f"index {own.name}" + ("-1", "", "+1")[own.first] if found[0] == "i" else found[0]

        def measure(found: re.Match[str]) -> str:
            return f"len {found[1]}" if found[1] in self.words else f"abs({found[1]})"

        text = re.sub(r"\| ?([^|]*?) ?\|", measure, re.sub(_WORD, name, with_products(re.sub("^- ", "-", written))))
        text = re.sub(r"\b(?:([\d.]+) ?\* ?)?10\^(\d+)", lambda found: f"{found[1] or 1}e{found[2]}", text)
        text = re.sub(r"ceil\( ?\(\(([^/]*)\)/\((\w+)\)\) ?\)", r"((\1+\2-1)/\2)", text)
        text = re.sub(r"(?<!\w)\(((?:len )?\w+)\)", r"\1", text)
        text = re.sub(r"^\(\((.*)\)/(\w+)\)$", r"(\1)/\2", text)
        return spaced(re.sub(r"^sum ([\w ]*\*.*)", r"sum(\1)", text))


def _without_asides(text: str) -> str:
    """Brackets around a comparison, as in "n (1 <= n <= 9)", are those of the sentence: they become breaks."""
    letters, opened = list(text), []
    for at, letter in enumerate(text):
        if letter == "(":
            opened.append(at)
        elif letter == ")":
            start = opened.pop() if opened else at
            if start == at or re.search("[<>=;]", text[start:at]):
                letters[start] = letters[at] = ";"
    return "".join(";" if at in opened else letter for at, letter in enumerate(letters))


def _chains_in(run: str) -> Iterator[Chain]:
    """A comma lists names in "1 <= a, b <= n", and parts two chains in "1 <= a <= n, b <= m"."""
    parts = re.split(RELATION, run)
    chain = [re.sub(r".*, ?(?=-?\d[^,)]*$)", "", parts[0])]
    for relation, side, following in zip(parts[1::2], parts[2::2], [*parts[3::2], ""]):
        first, *rest = _listed(side)
        is_list = len(chain) == 1 and relation not in ("=", "!=") and not re.match(r"[-\d]", first)
        if rest and following and not is_list:
            yield [*chain, relation, first]
            chain = [", ".join(rest)]
        else:
            chain += relation, first if chain[2:] and not following and "..." not in side else side
    if len(chain) > 1:
        yield chain


def _listed(side: str) -> list[str]:
    """Split at the commas that are in no brackets."""
    terms: list[str] = []
    for piece in side.split(","):
        if terms and len(re.findall("[({]", terms[-1])) > len(re.findall("[)}]", terms[-1])):
            terms[-1] += f",{piece}"
        else:
            terms.append(piece)
    return [term.strip() for term in terms]
