"""How statements put things into words: the patterns by which their sentences are read."""

from __future__ import annotations

import re

from judge.search.reading.sketch import SYMBOL

SUBJECT = "@"  # in a formula, it stands for what the sentence is about
SYMBOLS = rf"\b{SYMBOL}(?:(?:,? and |, ?){SYMBOL}){{0,20}}"
_INDEX = r"_(?:\w|\{[^{}]*\})"
_AMOUNT = r"(-?[\w^*/(]+(?: ?[-+*] ?[\w^(]+){0,5}(?<=\w)(?:\)(?=[)/])|(?<=\(\w)\))?)"
_BETWEEN = rf"(?:between|from) {_AMOUNT} (?:and|to|through) {_AMOUNT}"
_LETTERS = r"(?= (?:\w+ ){0,3}(?:characters|letters))"

# a_1, ..., a_n, or the same with < or + in place of the commas
RUN = re.compile(rf"\b([A-Za-z]+){_INDEX} ?(,|<=?|>=?|\+)(?: ?(?:\1{_INDEX}|\.\.\.) ?\2?){{1,9}} ?\1{_INDEX}")

# What adds nothing to a rule, or must be put otherwise before the rule can be seen.
FIRST_REWRITES = (
    (r"(?:\b(?:[Ii]f|[Ff]or|when) (?:all )?|\(|^)[ij] ?(?:!=|<) ?[jk]\b[,)]?(?: then| +implies)?", ""),
    (r"\|(\w)_1\|[^<]{1,40}\.\.\. ?\+ ?\|\1_\w\|", r"sum |\1_i|"),
    (r"at least (\S+) and at most", r"between \1 and"),
    (r"(?<=length )(\d+ to)\b", r"from \1"),
    (r"\b\w-th\b|\bnon-empty\b", ""),
    (r"(?<=\d) ?= ?(?=\w_[01] ?<)(.*)", r" <= \1 exactly"),  # of 0 = a_1 < a_2, only the bound is read
    (r"\((\w+), ?(\w+)\) ?!= ?\((?!\w+_j)(\w+), ?(\w+)\)", r"\1 != \3 or \2 != \4"),
    (r"\b(min|max) ?(?:\{([^{}]*)\}|(?=\())", lambda found: f"{found[1]}({found[2]})" if found[2] else found[1]),
)

# From words to formulas, in this order. A semicolon parts a formula from its neighbours.
FORMULA_REWRITES = (
    (rf"\bsum ?(?:{_INDEX})?(?:\^\w|\^\([^()]*\))? ?(?:\{{([^{{}}]*)\}})?", r"sum \1"),
    (
        r",? (?:over|across|among|in|for|of|on) (?:all|the|each|a single|one)(?: \w+){0,2}?"
        r" (?:cases|tests|file|rows|queries|graphs)",
        "",
    ),
    (rf"(?:total length|sum of (?:the )?lengths) of (?:all |the |strings )*({SYMBOL})", r"sum |\1|"),
    (rf"\blengths? of (?:the |each |string )*({SYMBOL})\b(?= is| does)", r"|\1|"),
    (r"sum of (?:all |the |values of )*(\w+) and (?:the sum of )?(\w+)", r"sum \1, sum \2"),
    (r"sum of (?:all |the |values of )*", "sum "),
    (
        r"(?<=[\w|]) (?:is |are |each )*(?:at most|up to|(?:does not|doesn't|do not|will not|not) exceed(?:s|ing)?"
        r"|(?:no|not) (?:more|greater|larger|longer) than|less than or equal to) (?=\d)",
        " <= ",
    ),
    (rf"lengths? (?:is )?{_BETWEEN}|{_BETWEEN}{_LETTERS}", r"; \1\3 <= |@| <= \2\4 ;"),
    (rf"length at least {_AMOUNT}", r"; \1 <= |@| ;"),
    (rf"(?:of length |length-){_AMOUNT}(?! <=)", r"; |@| = \1 ;"),
    (rf"(?<=[a-z]{{2}}) <= {_AMOUNT}{_LETTERS}|length <= {_AMOUNT}", r"; |@| <= \1\2 ;"),
    (rf"(\|\w+\|) is {_BETWEEN}", r"\2 <= \1 <= \3"),
    (rf"\b(is|are|integers?|numbers?) {_BETWEEN}", r"\1 ; \2 <= @ <= \3 ;"),
    (r"\b(integers?|numbers?) <=", r"\1 ; @ <="),
    (r"\b(?:is|are) (?:an |all )?even\b", "; @%2 = 0 ;"),
    (r"\b(?:is|are) (?:an |all )?odd\b", "; @%2 = 1 ;"),
    (r"\b(?:is|are) (?:a |all )?multiples? of (\d+)", r"; @%\1 = 0 ;"),
)

ALPHABETS = {
    "a-z": r"lower[- ]?case|small (?:\w+ )?letter|\ba`? ?(?:-|\.\.\.|to) ?`?z\b",
    "A-Z": r"upper[- ]?case|capital|(?:large|big) (?:\w+ )?letter|\bA`? ?(?:-|\.\.\.|to) ?`?Z\b",
    "0-9": r"\bdigits?\b(?! from `?[1-9])|\b0`? ?- ?`?9\b",
    "1-9": r"`?1`? (?:through|to) `?9\b",
    "01": r"binary string|bit string|\bbits\b|\b0'?s and 1'?s",
}
ONE_LETTER = re.compile(r"\b(?:is an?|are) (?:(?:lower|upper)case (?:or )?){1,2}(?:English )?letter")
LITERAL = r"`[^` ]+`|(?<![\w-])(?:-?\d+|[A-Z]|[#*?.+])(?![\w^])"
CHOICE = re.compile(
    rf"(?:\b(?P<subject>{SYMBOL})(?! consisting) ?)?"  # in "of length n consisting of", n is no subject
    r"(?:consist\w* (?:\w+ )?of|characters|letters|\bis|\bare|\bin|\beach|equal to|=)"
    r"(?: (?:only|either|one|of|the|following|characters|letters|is|and)){0,6}:? ?\{? ?"
    rf"(?P<items>(?:{LITERAL})(?:(?:,? (?:and|or) |, ?)(?:{LITERAL}))+)(?! ?[,.]* ?\.\.| ?[-+*/<]|[,\d])"
)
DECIMALS = re.compile(r"\b(\d\d?) (?:digits after the (?:decimal )?point|decimal places|decimals)")
GRAPHS = {
    "tree": r"(?:is|forms?|represents?|makes?) a (?:valid )?tree",
    "simple": r"(?<=graph is )simple|(?<=and )simple|(?:no|or|nor) (?:multi\w*|parallel|duplicate)[- ]?edges",
    "no loops": r"(?:no|or|nor) (?:self[- ]?)?loops",
    "connected": r"(?:(?<=graph is )|(?<=and ))connected(?! by| to| with)",
}
PERMUTATION = re.compile(r"is a permutation of (?:size \w|length \w|[({ ]*([01]), ?(?:\d, ?)*\.\.\.,? ?[\w^-]+[)}]?)")
DISTINCT = re.compile(
    rf"\(?{SYMBOLS}\)? ?!= ?\(?\w+_(?:j|\{{i,k\}})[^!]*(?:or \w+_i ?!= ?\w+_j|$)"
    r"|(?:pairs )?(?<!\S)(?P<listed>\S+(?:,? and \S+|, \S+){0,9}) are (?:all |pairwise )*(?:distinct|different)"
    rf"|(?:distinct|different) (?:[\w-]+ )?(?:integers|numbers|strings)(?=,? (?P<after>{SYMBOLS}))"
)

ARTICLE = r"\b[Aa] (?=[a-z]{3})(?!and|are|consists)"
ABOUT_TEXT = re.compile(r"string|letter|character|consist(?:s|ing) of (?:`|digits|[A-Z\d]\b)|\bwords?\b")
ABOUT_A_PART = re.compile(r"exactly|at least|first|last|_[1Nn{]")
CONDITION = re.compile(
    r"^[^<>]*\b(?:[Ww]hen|[Uu]nless|exists?|there is an? int|possible|may be|can be)|\b[Ii]f\b|for some"
)
DOUBT = re.compile(r"\b(?:may|can|might)\b|\bnot (?!contain|have)")
PROMISE = re.compile(r"guarantee|assume|always|\b[Nn]o |distinct|different|unique|exactly|at least|[<>]")
FILLER = re.compile(
    r"(?i)\b(?:all|an?|the|each|every|of|and|in|is|are|it|that|such|for|with|given|guaranteed|you|can|may|assume|any"
    r"|inputs?|values?|integers?|numbers?|strings?|satisfy(?:ing)?|inclusive|positive|non|negative|where|holds|both"
    r"|graph|edges|there|has|contains?|undirected|english|latin|alphabets?|consist\w*|letters?|characters?|only|long"
    r"|lowercase|uppercase|digits|elements|whose|length|query|queries|kind|type|first|second|third)\b"
)

TOLERANCE = re.compile(
    r"(?:error|toleran|precision|differ)[^.\n]{0,200}?(?:10\^\(? ?-|1[eE]-) ?(\d+)|10\^\( ?- ?(\d+)\)[^.\n]{0,40}error"
)
ANY_CASE = re.compile(
    r"(?:any|either) (?:letter )?case|case[- ]insensitive|upper(?:case)? or lower|lower(?:case)? or upper"
)
SEVERAL_ANSWERS = re.compile(
    r"(?<!not )(?:print|output) any\b|any (?:one )?of them|any order"
    r"|(?:multiple|several|many) (?:\w+ )?(?:solutions|answers)"
)
