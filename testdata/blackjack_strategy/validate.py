"""The strict format of blackjack_strategy."""

from __future__ import annotations

import re

from judge.reader import Reader

RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*range(1, 11), 10, 10, 10, 10]))
CARD = "(?:[A2-9TJQK]|10)"
SETTING = (
    "(?:(?:peek|das|surrender)=(?:yes|no)|soft17=(?:stand|hit)|hands=[1-4]"
    r"|double=(?:any|no)|pays=[0-9](?:\.[0-9]+)?)"
)
FROM_12_TO_21 = "(?:1[2-9]|2[01])"
HAND = f"(?:(?: {CARD})+| hard (?:[4-9]|1[01]|{FROM_12_TO_21})| soft {FROM_12_TO_21})"
QUERY = re.compile(f"rules(?: {SETTING})+|dealer {CARD}|hand{HAND} vs {CARD}|chart|edge(?: hit-below {FROM_12_TO_21})?")


def validate(data: Reader) -> None:
    rules: dict[str, str] = {}
    lines = heavy_lines = 0
    while not data.at_end:
        line = data.line()
        data.require(QUERY.fullmatch(line), "not a query")
        kind, *words = line.split()
        lines += 1
        heavy_lines += kind in ("rules", "chart", "edge")
        if kind == "rules":
            rules.update(word.partition("=")[::2] for word in words)
            data.require((rules.get("surrender"), rules.get("peek")) != ("yes", "no"), "surrender needs the peek")
        elif kind == "hand" and words[0] in RANK_OF:
            data.bound("cards", len(words) - 2)
            data.require(sum(RANK_OF[card] for card in words[:-2]) <= 21, "the hand is bust")
    data.bound("lines", lines)
    data.bound("heavy_lines", heavy_lines)
