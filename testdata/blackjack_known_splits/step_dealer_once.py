"""BJ(i), where the dealer is played out once for each place at which the player can stop."""

import sys
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*range(1, 11), 10, 10, 10, 10]))


class Play(NamedTuple):
    name: str  # as the output gives it
    outcome: int
    j: int  # the card that starts the next round


def total(hand: list[int]) -> int:
    hard = sum(hand)
    return hard + 10 if hard <= 11 and 1 in hand else hard


def outcome(player: int, dealer: int) -> int:
    if player > 21:
        return -1
    if dealer < 17 or player == dealer:  # A dealer under 17 ran out of cards.
        return 0
    return 1 if dealer > 21 or player > dealer else -1


def dealer_plays(c: list[int], dealer: list[int], j: int) -> tuple[int, int]:
    """The dealer's final total after drawing from card j on, and the next card."""
    while total(dealer) < 17 and j < len(c):
        dealer.append(c[j])
        j += 1
    return total(dealer), j


class Hand(NamedTuple):
    name: str
    total: int
    stake: int
    stop: int  # the first card that it does not take


def hands(c: list[int], cards: list[int], start: int) -> Iterator[Hand]:
    """Each way to play two cards, drawing from card `start` on."""
    for stop in range(start, len(c) + 1):
        points = total(cards + c[start:stop])
        yield Hand(str(stop - start), points, 1, stop)
        if stop == start + 1:
            yield Hand("D", points, 2, stop)
        if points > 21:
            return


def plays(c: list[int], i: int) -> Iterator[Play]:
    """Each way to play the round that starts at card i."""

    @cache
    def dealer_after(stop: int) -> tuple[int, int]:
        return dealer_plays(c, [c[i + 1], c[i + 3]], stop)

    @cache
    def split_hands(start: int) -> list[Hand]:
        """Each way to play one card of the pair, when its second card is at `start`."""
        return list(hands(c, [c[i], c[start]], start + 1)) if start < len(c) else []

    for hand in hands(c, [c[i], c[i + 2]], i + 4):
        dealer, j = dealer_after(hand.stop) if hand.total <= 21 else (0, hand.stop)
        yield Play(hand.name, hand.stake * outcome(hand.total, dealer), j)
    if c[i] == c[i + 2]:
        for first in split_hands(i + 4):
            for second in split_hands(first.stop):
                dealer, j = dealer_after(second.stop) if min(first.total, second.total) <= 21 else (0, second.stop)
                gain = first.stake * outcome(first.total, dealer) + second.stake * outcome(second.total, dealer)
                yield Play(f"{first.name}+{second.name}", gain, j)


def table(c: list[int]) -> tuple[list[int], dict[int, Play]]:
    """BJ and the parent pointers: parent[i] is the best play at card i."""
    BJ = [0] * (len(c) + 1)
    parent = {}
    for i in reversed(range(len(c) - 3)):
        parent[i] = max(plays(c, i), key=lambda play: play.outcome + BJ[play.j])
        BJ[i] = parent[i].outcome + BJ[parent[i].j]
    return BJ, parent


def main() -> None:
    BJ, parent = table([RANK_OF[word] for word in sys.stdin.read().split()[1:]])
    i, plan = 0, []
    while i in parent:
        plan.append(parent[i].name)
        i = parent[i].j
    print(BJ[0], len(plan), " ".join(plan), sep="\n")


if __name__ == "__main__":
    main()
