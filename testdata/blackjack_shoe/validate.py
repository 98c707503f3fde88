"""The strict format of blackjack_shoe."""

from __future__ import annotations

import re
from collections import Counter

from judge.reader import Reader

RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*range(1, 11), 10, 10, 10, 10]))
CARD = "(?:[A2-9TJQK]|10)"
SETTING = (
    "(?:decks=[0-9]+|(?:das|surrender|rsa|hole)=(?:yes|no)|soft17=(?:stand|hit)|hands=[1-4]"
    r"|double=(?:any|9|10|no)|pays=[0-9](?:\.[0-9]+)?|shoe=[0-9]+(?:,[0-9]+){9})"
)
QUERY = re.compile(f"rules(?: {SETTING})+|dealer {CARD}|hand(?: {CARD})+ vs {CARD}|chart|edge|removal")
FEW = 10  # The time limit is for one rule set, but a few single queries may change the rules between them.
REMOVAL_CARDS = 52  # `removal` is eleven edges and has 60 s, so under our limit it gets a small shoe.


def full_shoe(decks: int) -> Counter[int]:
    return Counter([*RANK_OF.values()][:13] * 4 * decks)


def lasts(shoe: Counter[int], hands: int) -> bool:
    """The README's rule: 21 in each hand, a highest card on all hands but one, and the dealer's cards."""
    cards = sorted(shoe.elements(), reverse=True)
    busting, dealer = cards[: hands - 1], cards[hands - 1 : hands + 1]
    return sum(cards) > 21 * hands + sum(busting) + max(16, sum(dealer))


def validate(data: Reader) -> None:
    shoe = full_shoe(6)
    rules = {"hands": "2", "hole": "yes", "surrender": "no"}
    kinds: list[str] = []
    while not kinds or not data.at_end:
        line = data.line()
        data.require(QUERY.fullmatch(line), "not a query")
        kind, *words = line.split()
        kinds.append(kind)
        if kind == "rules":
            for key, choice in (word.split("=") for word in words):
                rules[key] = choice
                if key == "decks":
                    shoe = full_shoe(data.number("decks", choice))
                elif key == "shoe":
                    counts = (data.number("of_a_rank", count) for count in choice.split(","))
                    shoe = Counter(dict(enumerate(counts, 1)))
            data.require(lasts(shoe, data.number("hands", rules["hands"])), "the shoe could run out")
            data.require(rules["surrender"] == "no" or rules["hole"] == "yes", "surrender needs the hole card")
        elif kind == "removal":
            data.require(len(+shoe) == 10, "a rank is missing")
            data.require(sum(shoe.values()) <= REMOVAL_CARDS, "the shoe is too large")
            for rank in shoe:
                data.require(lasts(shoe - Counter([rank]), int(rules["hands"])), "the shoe could run out")
        cards = [RANK_OF[word] for word in words if word in RANK_OF]
        data.require(not Counter(cards) - shoe, "the shoe lacks these cards")
        if kind == "hand":
            *hand, up = cards
            data.bound("cards", len(hand))
            data.require(sum(hand) <= 21, "the hand is bust")
            all_naturals = all({up, hole} == {1, 10} for hole in shoe - Counter(cards))
            data.require(rules["hole"] == "no" or not all_naturals, "the hand always ends at the peek")
    count = Counter(kinds)
    queries = data.bound("queries", count["dealer"] + count["hand"])
    heavy = [count["chart"], count["edge"], count["removal"]]
    data.require(max(heavy) <= 1, "more than one chart, edge or removal")
    if "rules" in kinds[1:]:
        data.require(queries <= FEW and not any(heavy), "too much work for several rule sets")
