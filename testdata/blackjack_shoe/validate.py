"""The strict format of blackjack_shoe."""

from __future__ import annotations

import re
from collections import Counter

from judge.reader import Reader

RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*range(1, 11), 10, 10, 10, 10]))
CARD = "(?:[A2-9TJQK]|10)"
SETTING = "(?:decks=[0-9]+|(?:das|surrender)=(?:yes|no)|soft17=(?:stand|hit)|hands=[12])"
QUERY = re.compile(f"rules(?: {SETTING})+|dealer {CARD}|hand(?: {CARD})+ vs {CARD}|chart|edge")
FEW = 10  # The time limit is for one rule set, but a few single queries may change the rules between them.


def validate(data: Reader) -> None:
    decks = 6
    kinds: list[str] = []
    while not kinds or not data.at_end:
        line = data.line()
        data.require(QUERY.fullmatch(line), "not a query")
        kind, *words = line.split()
        kinds.append(kind)
        for word in words:
            if word.startswith("decks="):
                decks = data.number("decks", word.removeprefix("decks="))
        if kind == "hand":
            hand = [RANK_OF[card] for card in words[:-2]]
            data.bound("cards", len(hand))
            data.require(sum(hand) <= 21, "the hand is bust")
            # No hand of 21 or less can use up the tens.
            data.require(max(Counter([*hand, RANK_OF[words[-1]]]).values()) <= 4 * decks, "the shoe lacks these cards")
    count = Counter(kinds)
    queries = data.bound("queries", count["dealer"] + count["hand"])
    data.require(count["chart"] <= 1 and count["edge"] <= 1, "more than one chart or edge")
    if "rules" in kinds[1:]:
        data.require(queries <= FEW and not count["chart"] + count["edge"], "too much work for several rule sets")
