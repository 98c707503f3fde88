"""Replays the plan: it must be legal, use up the deck, and win what it claims, which must be the best."""

from __future__ import annotations

import re

RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*range(1, 11), 10, 10, 10, 10]))
INTEGER = re.compile(r"0|-?[1-9][0-9]{0,8}")
PLAY = re.compile(r"(D|[1-9]?[0-9])(\+(D|[1-9]?[0-9]))?")


class Illegal(Exception):
    """What is wrong with a round's play."""


def total(hand: list[int]) -> int:
    return sum(hand) + 10 if 1 in hand and sum(hand) <= 11 else sum(hand)


def replay(play: str, deck: list[int]) -> int:
    """The gain in one round, which takes its cards from the end of `deck`."""
    if len(deck) < 4:
        raise Illegal(f"cannot be dealt: {len(deck)} cards remain")
    dealt = [deck.pop() for _ in range(4)]
    player, dealer = dealt[::2], dealt[1::2]
    if "+" in play and player[0] != player[1]:
        raise Illegal("splits cards of different values")
    hands = [player[:1], player[1:]] if "+" in play else [player]
    for hand, action in zip(hands, play.split("+")):
        size = 3 if action == "D" else 2 + int(action)
        while len(hand) < size:
            if total(hand) > 21:
                raise Illegal("hits after a bust")
            if not deck:
                raise Illegal("needs a card when none remains")
            hand.append(deck.pop())
    while any(total(hand) <= 21 for hand in hands) and total(dealer) < 17 and deck:
        dealer.append(deck.pop())
    gain, final = 0, total(dealer)
    for mine, action in zip(map(total, hands), play.split("+")):
        result = -1 if mine > 21 else 0 if final < 17 else 1 if final > 21 else (mine > final) - (mine < final)
        gain += 2 * result if action == "D" else result
    return gain


def check(input_text: str, output: str, answer: str) -> str | None:
    n, *cards = input_text.removeprefix("\ufeff").upper().split()
    deck = [RANK_OF[card] for card in reversed(cards[: int(n)])]
    lines = [line.split() for line in output.rstrip().split("\n")]
    if [len(line) for line in lines[:2]] != [1, 1] or len(lines) > 3:
        return "expected three lines: the winnings, the number of rounds, and the play in each"
    claimed, rounds, *plan = (token for line in lines for token in line)
    for token in claimed, rounds:
        if not INTEGER.fullmatch(token):
            return f"{token[:20]!r} is not an integer in range"
    if int(rounds) != len(plan):
        return f"{rounds} rounds are announced but {len(plan)} are listed"

    winnings = 0
    for number, play in enumerate(plan, 1):
        if not PLAY.fullmatch(play):
            return f"round {number}: {play[:20]!r} is not a play"
        try:
            winnings += replay(play, deck)
        except Illegal as fault:
            return f"round {number} {fault}"
    if len(deck) >= 4:
        return f"the plan stops with {len(deck)} cards left"
    if winnings != int(claimed):
        return f"the plan wins {winnings}, not the {claimed} claimed"

    best = int(answer.split()[0])
    if winnings > best:
        raise ValueError(f"a legal plan wins {winnings}, more than the answer's {best}")
    return None if winnings == best else f"the plan wins {winnings}, but {best} is possible"
