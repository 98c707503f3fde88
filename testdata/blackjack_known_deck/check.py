"""Replays the plan: it must be legal, use up the deck, and win what it claims, which must be the best."""

from __future__ import annotations

import re

RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*range(1, 11), 10, 10, 10, 10]))
INTEGER = re.compile(r"0|-?[1-9][0-9]{0,8}")


def total(hand: list[int]) -> int:
    return sum(hand) + 10 if 1 in hand and sum(hand) <= 11 else sum(hand)


def showdown(player: list[int], dealer: list[int], deck: list[int]) -> int:
    """The player's gain. The dealer draws from the end of `deck`."""
    if total(player) > 21:
        return -1
    while total(dealer) < 17:
        if not deck:
            return 0
        dealer.append(deck.pop())
    return 1 if total(dealer) > 21 else (total(player) > total(dealer)) - (total(player) < total(dealer))


def check(input_text: str, output: str, answer: str) -> str | None:
    n, *cards = input_text.removeprefix("\ufeff").upper().split()
    deck = [RANK_OF[card] for card in reversed(cards[: int(n)])]
    lines = [line.split() for line in output.rstrip().split("\n")]
    if [len(line) for line in lines[:2]] != [1, 1] or len(lines) > 3:
        return "expected three lines: the winnings, the number of hands, and the hits in each"
    tokens = [token for line in lines for token in line]
    for token in tokens:
        if not INTEGER.fullmatch(token):
            return f"{token[:20]!r} is not an integer in range"
    claimed, hands, *plan = map(int, tokens)
    if hands != len(plan):
        return f"{hands} hands are announced but {len(plan)} are listed"

    winnings = 0
    for number, hits in enumerate(plan, 1):
        if len(deck) < 4:
            return f"hand {number} cannot be dealt: {len(deck)} cards remain"
        dealt = [deck.pop() for _ in range(4)]
        player, dealer = dealt[::2], dealt[1::2]
        if not 0 <= hits <= len(deck):
            return f"hand {number} takes {hits} hits when {len(deck)} cards remain"
        for _ in range(hits):
            if total(player) > 21:
                return f"hand {number} hits after a bust"
            player.append(deck.pop())
        winnings += showdown(player, dealer, deck)
    if len(deck) >= 4:
        return f"the plan stops with {len(deck)} cards left"
    if winnings != claimed:
        return f"the plan wins {winnings}, not the {claimed} claimed"

    best = int(answer.split()[0])
    if winnings > best:
        raise ValueError(f"a legal plan wins {winnings}, more than the answer's {best}")
    return None if winnings == best else f"the plan wins {winnings}, but {best} is possible"
