"""The rules that a statement's sentences give, and the flags that its section on output calls for."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from itertools import combinations

from judge.model.judging import Judging
from judge.search.reading import phrases
from judge.search.reading.formulas import RELATION, Chain, Names, NotUnderstoodError
from judge.search.reading.plain import Statement, rewritten, sentences_of
from judge.search.reading.sketch import SYMBOL, SketchClause, SketchField, quoted, topics

_LONGEST_SENTENCE, _MOST_PROMISES = 500, 20


def constraints_of(statement: Statement, names: Names) -> list[Sentence]:
    listed = sentences_of(statement.constraints)
    promised = [text for text in sentences_of(statement.story) if re.search("guarantee|assume", text)]
    texts = dict.fromkeys([*promised[:_MOST_PROMISES], *sentences_of(statement.input), *listed])
    sentences = [Sentence(text, names) for text in texts]
    # A string of digits must be told from a number before any |s| is read.
    bounded = {field.name for symbol in statement.bounded(measured=False) for field in names.meant_by(symbol)}
    for sentence in sentences:
        is_indexed = re.match(r"\w_i is `", sentence.text)
        if is_indexed or (phrases.ABOUT_TEXT.search(sentence.text) and not re.search("integer|number", sentence.text)):
            names.words |= {field.name for field in sentence.subjects if not field.width} - names.counts - bounded
    for sentence in sentences:
        sentence.read(is_constraint=sentence.text in listed)
    return sentences


class Sentence:
    """Each step adds the clauses of one kind of phrase, and takes that phrase out of what is left to read."""

    def __init__(self, text: str, names: Names) -> None:
        self.text, self._names = text, names
        self.clauses: list[SketchClause] = []
        self.is_understood = False  # whether nothing that it promises was left out
        self._rest = rewritten(text[:_LONGEST_SENTENCE], phrases.FIRST_REWRITES)
        self.subjects = [field for field in names.fields if field.sentence == text] or self._first_named()

    def read(self, is_constraint: bool) -> None:
        try:
            if len(self.text) > _LONGEST_SENTENCE or phrases.CONDITION.search(self._rest):
                raise NotUnderstoodError
            self._read_kinds()
            self._read_graph()
            self._rest = phrases.RUN.sub(self._read_run, self._rest)
            self._read_distinctness()
            self._read_formulas()
            if self.clauses or is_constraint:
                self._rest = phrases.FILLER.sub("", self._rest).strip()
        except NotUnderstoodError:
            self._rest = self.text
        self.is_understood = not (self._rest if is_constraint else phrases.PROMISE.search(self._rest))

    @property
    def may_hide_a_rule(self) -> bool:
        """One that only allows something does not."""
        return not self.is_understood and not re.search(r"\b(?:may|can|might) (?!assume)", self.text)

    def _add(self, name: str, rule: str, *aspects: str) -> None:
        self.clauses.append(SketchClause(name, rule, settles=topics(name, *aspects)))

    def _first_named(self) -> list[SketchField]:
        """A sentence that names no field, but speaks of text, is about all the strings."""
        text = re.sub(rf"`[^`]*`|{phrases.ARTICLE}", "", phrases.RUN.sub(r"\1_i", self._rest))
        for listed in re.findall(phrases.SYMBOLS, re.split(r"(?<![Ii]t) is | are |consist", text)[0]):
            if found := [field for symbol in re.findall(SYMBOL, listed) for field in self._names.meant_by(symbol)]:
                return found
        return [one for one in self._names.fields if one.name in self._names.words and phrases.ABOUT_TEXT.search(text)]

    def _read_kinds(self) -> None:
        """Decimals, alphabets, and lists such as "is `L` or `R`"."""
        text, subjects = self._rest, self.subjects
        if places := phrases.DECIMALS.search(text):
            for name in self._names.reals:
                self._add(name, f"{name}: {places[1]} decimals", "kind")
            return
        items = []
        if choice := phrases.CHOICE.search(text):
            if any(map(self._names.meant_by, re.findall(r"(?<!`)\b[A-Z]\b(?!`)", choice["items"]))):
                return  # these are names, not letters
            items = [item.strip("`") for item in re.findall(phrases.LITERAL, choice["items"])]
            if "=" in choice[0] or any(field.sentence == self.text for field in subjects):
                subjects = self._names.meant_by(choice["subject"] or "?") or subjects * ("=" not in choice[0])
            self._rest = text.replace(choice[0], " ")
        families = [family for family, pattern in phrases.ALPHABETS.items() if re.search(pattern, text)]
        letters = re.findall(r"(?<!-)`([^`])`(?!-)", text)
        if not families and (len(set(letters)) < 2 or phrases.ABOUT_A_PART.search(text)):
            letters = items
        words = [field for field in subjects if field.name in self._names.words]
        for field in words or subjects:
            is_string = field.length is not None or "_i" not in field.symbol or phrases.ABOUT_TEXT.search(text)
            if field in words and is_string and (families or letters) and all(len(one) == 1 for one in letters):
                others = [json.dumps("".join(dict.fromkeys(letters)))] if letters else []
                self._add(field.name, f"{field.name}: letters {' '.join(families + others)}", "kind")
                if not field.length and phrases.ONE_LETTER.search(text):
                    self.clauses += self._names.clauses([f"|{field.symbol}|", "=", "1"])
            elif items:
                self._add(field.name, f"{field.name} in {' '.join(map(quoted, items))}", "kind", "choices", "limit")

    def _read_graph(self) -> None:
        if not self._names.edge or phrases.DOUBT.search(self._rest):
            return
        u, v = self._names.edge
        for shape, pattern in phrases.GRAPHS.items():
            self._rest, found = re.subn(pattern, "", self._rest)
            if found:
                aspects = ["repeats", "connected"] if shape == "tree" else [shape.replace("simple", "repeats")]
                self._add(v, f"graph {u} {v}: {shape}", *aspects)

    def _read_run(self, run: re.Match[str]) -> str:
        """One term for "a_1 + ... + a_n", or for "a_1 < ... < a_n", which also gives an order."""
        if "..." not in run[0]:
            return run[0]
        if run[2][0] in "<>":
            self._add_order(run[1], run[2])
        return f"sum {run[1]}_i" if run[2] == "+" else f"{run[1]}_i"

    def _add_order(self, base: str, relation: str) -> None:
        for name, *_ in self._names.meant_by(f"{base}_i"):
            self._add(name, f"sorted {name}: falling" if ">" in relation else f"sorted {name}", "order")
            if "=" not in relation:
                self._add(name, f"distinct {name}", "repeats")

    def _read_distinctness(self) -> None:
        if found := phrases.PERMUTATION.search(self._rest):
            for name, *_ in self.subjects:
                from_zero = [f"0 <= {name} < count {name}", f"distinct {name}"]
                for rule in from_zero if found[1] == "0" else [f"permutation {name}"]:
                    self._add(name, rule, "low", "high", "repeats")
        elif found := phrases.DISTINCT.search(self._rest):
            listed = found["listed"] or found["after"] or " ".join(re.findall(r"\w+_\{?i", found[0])).replace("{", "")
            fields = (field for symbol in re.findall(SYMBOL, listed) for field in self._names.meant_by(symbol)[:1])
            if not (group := list(dict.fromkeys(field.name for field in fields))):
                return
            if len(group) == 1 or re.search(r"\(|_j", found[0]):
                self._add(group[-1], f"distinct {' '.join(group)}", "repeats")
            else:
                for first, second in combinations(group, 2):
                    self._add(second, f"{first} != {second}")
        else:
            return
        self._rest = self._rest.replace(found[0], " integers ")

    def _read_formulas(self) -> None:
        text = self._rest
        for field in self._names.fields:
            if field.alias:
                text = re.sub(rf"(?<![\w|]){field.alias}\b", f"(|{field.symbol}|)", text)
        chains, self._rest = self._names.chains(rewritten(text, phrases.FORMULA_REWRITES))
        start = len(self.clauses)
        for chain in chains:
            try:
                self.clauses += self._clauses_of(chain)
            except NotUnderstoodError:
                self._rest += " <"
        if re.search(r"[<=][^<=]{1,25} or [^<=]{1,15}[<=]", text):
            choices, self.clauses[start:] = self.clauses[start:], []
            self._add_either(choices)
        for phrase, low in ("positive integer", "1"), ("non-negative integer", "0"):
            if phrase in text and len(self.subjects) == 1:
                self.clauses += self._names.clauses([low, "<=", self.subjects[0].symbol])

    def _add_either(self, choices: list[SketchClause]) -> None:
        """With "a = -1 or 1 <= a <= n" come the bounds of both, within which values are drawn."""
        if len(choices) != 2:
            raise NotUnderstoodError
        self._rest = self._rest.replace("or", "", 1)
        self._add(choices[1].name, " or ".join(choice.text for choice in choices))
        single, span = sorted(choices, key=lambda choice: len(choice.text))
        if re.fullmatch(r"\w+ = (?:-1|0)", single.text) and span.settles == single.settles:
            self.clauses.append(span._replace(text=f"{single.text.split()[-1]} {span.text.partition(' ')[2]}"))

    def _clauses_of(self, chain: Chain) -> Iterator[SketchClause]:
        text, names = " ".join(chain), self._names
        opening = set(re.findall(SYMBOL, " ".join(chain[:-1])))
        if opening and opening <= set("ijk") and not any(map(names.meant_by, opening)):
            return  # the range of an index
        if re.search(r"\b(\w+)_i\b.*\b\1_j|_j.*\bi\b", text):
            raise NotUnderstoodError
        if step := re.search(r"\b(\w'?)_(?:i|\{i-1\}) (<=?|>=?) \1_(?:i|\{i\+1\})", text):
            self._add_order(step[1], step[2])
            chain = re.split(RELATION, text.replace(step[0], f"{step[1]}_i"))
        size = re.fullmatch(r"(?:0 <= )?\|((\w+)[\w, |]*)\| (<=?) ([^<]+)", text)
        if size and not any(field.name in names.words for field in names.meant_by(size[2])):
            chain = [f"-{size[4]}", size[3], size[1].replace("|", ""), size[3], size[4]]
        if phrases.SUBJECT not in text:
            yield from names.clauses(chain)
            return
        subjects = [one for one in self.subjects if "|@|" not in text or one.name in names.words]
        if not subjects:
            raise NotUnderstoodError
        for subject in subjects:
            yield from names.clauses([part.replace(phrases.SUBJECT, subject.symbol) for part in chain])


def flags_for(statement: Statement, judging: Judging) -> Iterator[str]:
    """The flags that the section on output calls for, unless the problem is judged that way already."""
    text, comparison = statement.output, judging.comparison
    if judging.checkers or judging.interactor or comparison.official:
        return
    if not comparison.tolerant and (error := phrases.TOLERANCE.search(text)):
        yield f"the statement allows an error in numbers: use --tolerance 1e-{error[1] or error[2]}"
    if not comparison.ignore_case and phrases.ANY_CASE.search(text):
        yield "the statement allows any letter case: use --ignore-case"
    if phrases.SEVERAL_ANSWERS.search(text):
        yield "the statement allows several answers: use --checker FILE (`judge checker` starts one)"
