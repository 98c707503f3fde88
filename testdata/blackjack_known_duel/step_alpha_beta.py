"""BJ(i), where one good reply is enough to rule out a choice of the first player's."""

import sys
from collections.abc import Iterator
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


def dealer_plays(c: list[int], dealer: list[int], j: int, lowest_player: int) -> tuple[int, int]:
    """The dealer's final total after drawing from card j on, and the next card."""
    while lowest_player <= 21 and total(dealer) < 17 and j < len(c):
        dealer.append(c[j])
        j += 1
    return total(dealer), j


def hands(c: list[int], seat: int, start: int) -> Iterator[tuple[int, int]]:
    """Each number of hits from card `start` on, and its total, for the hand whose first card is at `seat`."""
    for hits in range(len(c) - start + 1):
        points = total([c[seat], c[seat + 3], *c[start : start + hits]])
        yield hits, points
        if points > 21:
            return


def replies(c: list[int], i: int, a: int, first: int) -> Iterator[Play]:
    """Each way to finish the round at card i, once the first player has hit a times."""
    for b, second in hands(c, i + 1, i + 6 + a):
        dealer, j = dealer_plays(c, [c[i + 2], c[i + 5]], i + 6 + a + b, min(first, second))
        yield Play(f"{a},{b}", outcome(first, dealer) - outcome(second, dealer), j)


def table(c: list[int]) -> tuple[list[int], dict[int, Play]]:
    """BJ and the parent pointers: parent[i] is how the round at card i is played."""
    BJ = [0] * (len(c) + 1)
    parent: dict[int, Play] = {}

    def lead(play: Play) -> int:
        return play.outcome + BJ[play.j]

    for i in reversed(range(len(c) - 5)):
        for a, first in hands(c, i, i + 6):
            tried = []
            for reply in replies(c, i, a, first):
                if i in parent and lead(reply) <= lead(parent[i]):
                    break  # This choice is refuted: the other replies could only make it worse.
                tried.append(reply)
            else:
                parent[i] = min(tried, key=lead)
        BJ[i] = lead(parent[i])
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
