"""A statement as plain text in sections, whether it came as Markdown, LaTeX, a saved page or a browser's copy.

Afterwards every statement spells a formula alike (`1 <= a_i <= 2*10^5`, `a_1 ... a_{n-1}`), and
has literal text in backticks.
"""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import accumulate
from typing import NamedTuple

from judge.model import JudgeError
from judge.search.reading.sketch import MENTIONED, symbol_of

Replacement = str | Callable[[re.Match[str]], str]

_MOST_CHARACTERS = 100_000
_MOST_SENTENCES, _LONGEST_SENTENCE = 150, 2000  # of those about the input
_DEEPEST_TAGS, _DEEPEST_BRACES = 300, 20

_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]{0,30})((?:[\s/][^<>]*)?)>")
_UNCLOSED_TAGS = {"br", "hr", "img", "input", "link", "meta", "source"}
_BLOCK_TAGS = re.compile(r"p|div|li|pre|br|tr|section|h\d")
# A page may hold each formula as drawn, as MathML and as LaTeX, and the statement in two languages.
_HIDDEN = re.compile(r"(?:head|style|mrow|script(?!.*math/tex))\b|.*(?:katex-html|MathJax|lang-ja)", re.DOTALL)
_MARKS = {"sup": ("^{", "}"), "sub": ("_{", "}"), "code": ("`", "`"), "tt": ("`", "`")}

_HEADING = re.compile(
    r"^[#* ]*(Input|Output|Constraint|Limit|Example|Sample|Note|Scoring|Subtask|Subscore|Partial|Interaction)s?"
    r"(?: (?:[Ff]ormat|Specification|[Ss]cores?|Input|Output|and Output))*(?: \d+)?[* ]*(?::|$)",
    re.MULTILINE,
)

_SYMBOLS = {
    "<=": "le leq leqq leqslant ≤ ≦ ⩽",
    ">=": "ge geq geqq geqslant ≥ ≧ ⩾",
    "!=": "ne neq ≠",
    "<": "lt",
    ">": "gt",
    "*": "times cdot × ⋅ · ∗",
    "...": "dots ldots cdots vdots dotsc ddots … ⋯ ⋮",
    "-": "− – ‐",
    "|": "vert lvert rvert mid ∣",
    "(": "lfloor ⌊",
    "ceil(": "lceil ⌈",
    ")": "rfloor rceil ⌋ ⌉",
    "{": "lbrace",
    "}": "rbrace",
    " in ": "∈",
    " sum ": "∑ Σ",
    "\n": "item par",
    " implies ": "Rightarrow ⇒",
    "l": "ell",
    " ": "quad qquad",
    "": "left right big Big bigl bigr displaystyle limits rm it bf noindent \u200b \u2061",
}
_SPELLING = {name: plain for plain, names in _SYMBOLS.items() for name in names.split()}

_LATEX = (
    (r"\\(?:sub)?section\*?\{([^{}]*)\}", r"\n\1\n"),
    (r"\\(Input|Output)File", r"\n\1\n"),
    (r"\\(?:begin|end|hspace|vspace|phantom)\{[^{}]*\}", " "),
    (r"\\(?:texttt|mathtt|t)\{([^{}]*)\}|\\verb\|([^|\n]*)\|", r"`\1\2`"),
    (r"\\(?:text\w{0,2}|math\w{2,3}|emph|operatorname|bm) ?\{([^{}]*)\}", r"\1"),
    (r"\\not ?=", "!="),
    (r"\\([_#%&{}*.])", r"\1"),
    (r"\\[,;:! ()\[\]\\]|(?<!`)~|\{,\}", " "),
    (r"\$+|\*\*", ""),
)
_FORMULAS = (
    (r"[^\S\n]+", " "),
    (r"(?m)^ ?(?:[>•] ?|[-*] )+|^ | $", ""),
    (r"(?<=[\w}']) ?([_^]) ?(?=[\w{])", r"\1"),
    (r"_\{[^{}\n]*\}", lambda found: found[0].replace(" ", "")),
    (r"([_^])\{(\w|(?<=\^\{)\d+)\}", r"\1\2"),
    (r"\^\{([^{}\n]*)\}", r"^(\1)"),
    (r"(?<![\w^.])\d{1,3}(?:[ ,]\d{3})+\b", lambda found: re.sub("[ ,]", "", found[0])),
    (r"\bd?frac ?\{([^{}]*)\} ?(?:\{([^{}]*)\}|(\d))", r"((\1)/(\2\3))"),
    (r"`?`([^`' ]{1,9})`?'", r"`\1`"),
    (r"\.\.+|\. \. \.", "..."),
    (r"""(?<![\w`])["'“‘«]`?([^"'“‘”’`\n]{1,30})`?["'”’»](?![\w`])""", r"`\1`"),
    (r"(?m)^(.{50,}[^.:\n])\n(?=[a-z]{2,} )", r"\1 "),  # a sentence that was wrapped
)
_LOST_MARKS = (
    (r"\n(?=[ ).,;])", ""),
    (r"(?<![\d.,])10([2-9]|1[0-8])\b(?![ ,]\d{3})", r"10^\1"),
    (r"(?<![\d.,])2(3[0-2]|6[0-4])\b(?![ ,]\d{3})", r"2^\1"),
    (r"\b10[−-](\d)", r"10^{-\1}"),
    (r"\b([a-zA-Z])(i,?j|[ij]|\d)\b", r"\1_{\2}"),
    (r"(\.\.\.[ ,<≤>≥+]{0,3}[a-zA-Z])(?!nd)([^\W_][\w−+]*)", r"\1_{\2}"),
)


class Statement(NamedTuple):
    story: str
    input: str
    constraints: str
    output: str

    def bounded(self, measured: bool = True) -> list[str]:
        """The symbols to which it gives bounds, in order. Those whose lengths have bounds count if `measured`."""
        between = re.findall(r"(?:\d ?<=?|\((?!\d)) ?([\w{},| ]{1,60})(?=<)", self.constraints or self.input)
        written = re.findall(MENTIONED, " ".join(one for one in between if measured or "|" not in one))
        return [symbol for symbol in dict.fromkeys(map(symbol_of, written)) if symbol not in "ij"]


def sentences_of(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"\n|(?<=[^.]\.) (?=[A-Z])", text) if part.strip()]


def statement_of(source: str) -> Statement:
    text = source.replace("\r\n", "\n")
    is_page = re.search(r"</(?:p|div|li|sup|sub|span)>", text)
    text = _without_tags(text) if is_page else html.unescape(text)
    if len(text) > _MOST_CHARACTERS:
        raise JudgeError(f"the statement is too long: it has more than {_MOST_CHARACTERS:,} characters of text")
    if max(accumulate(1 if brace == "{" else -1 for brace in re.findall("[{}]", text)), default=0) > _DEEPEST_BRACES:
        raise JudgeError(f"the statement nests braces more than {_DEEPEST_BRACES} deep")
    story, *rest = _HEADING.split(_plain(text))
    sections: dict[str, str] = {}
    for title, body in zip(rest[::2], rest[1::2]):
        sections.setdefault(title, body.split("```input")[0])
    constraints = sections.get("Constraint") or sections.get("Limit", "")
    statement = Statement(story, sections.get("Input", story), constraints, sections.get("Output", ""))
    if len(sentences := sentences_of(statement.input + constraints)) > _MOST_SENTENCES or any(
        len(sentence) > _LONGEST_SENTENCE for sentence in sentences
    ):
        raise JudgeError("the statement is too long in what it says of the input; give only Input and Constraints")
    return statement


def _without_tags(page: str) -> str:
    first, *pieces = _TAG.split(page)
    text = [first]
    opened: list[str] = []
    hidden_from = _DEEPEST_TAGS  # the depth of the element that hides its text
    for closes, tag, attributes, after in zip(*[iter(pieces)] * 4):
        tag = tag.lower()
        if not closes and tag not in _UNCLOSED_TAGS and not (tag in ("p", "li") and opened[-1:] == [tag]):
            if _HIDDEN.match(f"{tag} {attributes}"):
                hidden_from = min(hidden_from, len(opened))
            opened.append(tag)
        elif closes and tag in opened:
            del opened[-1 - opened[::-1].index(tag) :]
        if len(opened) >= _DEEPEST_TAGS:
            raise JudgeError(f"the statement nests tags more than {_DEEPEST_TAGS} deep")
        if len(opened) <= hidden_from:
            hidden_from = _DEEPEST_TAGS
            mark = "\n" if _BLOCK_TAGS.fullmatch(tag) else _MARKS.get(tag, ("", ""))[bool(closes)]
            flows = "p" in opened and "pre" not in opened
            text += mark, after.replace("\n", " ") if flows else after
    return html.unescape("".join(text))


def _plain(text: str) -> str:
    if re.search(r"\\(?:section|problemname|InputFile)", text):  # a LaTeX file: comments, and lines that flow
        text = rewritten(text, ((r"(?<!\\)%.*", ""), (r"(?<=\S)[ \t]{0,9}\n(?![ \t]*\n)", " "), ("``|''", '"')))
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", r"^{\g<0>}", re.sub("[₀-₉ᵢⱼₙ]+", r"_{\g<0>}", text))
    text = unicodedata.normalize("NFKC", text)
    if not re.search(r"[\\$]", text):
        text = _mended_copy(text)
    text = rewritten(text, _LATEX)
    text = re.sub(r"\\([a-zA-Z]+)|[^\0-~]", _spelled, text)
    return rewritten(text, _FORMULAS)


def _mended_copy(text: str) -> str:
    """Undo what a browser does to formulas when they are copied."""
    # KaTeX puts each index and each power on a line of its own, and starts a line for each formula.
    text = re.sub(r" \n(\S{1,20})\n\u200b?\t?\n ", r"_{\1}", text)
    text = re.sub(r"(?<=[02]) \n([−\d]{1,3})\n (?!\w)", r"^{\1}", text)
    text = re.sub(r" \n(?=[A-Za-z](?![A-Za-z])|\d|\.\.\.)", " ", text) if "≤" in text else text
    # MathJax gives each formula twice, the second time perhaps with a line for each symbol.
    if "\n≤\n" in text:
        text = re.sub(r"\n(?=(?:\d+|\S|\.\.\.)\n)", "", text)
    if re.search(r"(\S{1,9}≤\S{1,60})\1", text):
        text = re.sub(r"(?<![^\s(])(\S{1,80})\1(?!\w)", r"\1", text)
    if "≤" in text and not re.search(r"[\^_]", text):
        text = rewritten(text, _LOST_MARKS)
    return text


def _spelled(found: re.Match[str]) -> str:
    command = found[1]
    return _SPELLING.get(command or found[0], f" {command}" if command else found[0])


def rewritten(text: str, rewrites: Iterable[tuple[str, Replacement]]) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text)
    return text
