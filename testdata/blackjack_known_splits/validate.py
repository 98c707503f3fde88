"""The strict format of blackjack_known_splits."""

from __future__ import annotations

from judge.reader import Reader

CARDS = {*"A23456789TJQK", "10"}


def validate(data: Reader) -> None:
    n = data.integer("n")
    cards = data.tokens()
    data.require(len(cards) == n, f"expected {n} cards, found {len(cards)}")
    data.require(CARDS.issuperset(cards), "not a card")
