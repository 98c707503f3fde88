"""BJ(i), the most that can be won from card i on: guess the number of hits, and play the dealer out."""

import sys
from collections.abc import Iterator
from typing import NamedTuple

RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*range(1, 11), 10, 10, 10, 10]))


class Play(NamedTuple):
    name: str  # as the output gives it
    outcome: int
    j: int  # the card that starts the next hand


def total(hand: list[int]) -> int:
    hard = sum(hand)
    return hard + 10 if hard <= 11 and 1 in hand else hard


def outcome(player: int, dealer: int) -> int:
    """For a player who is not bust. A dealer under 17 ran out of cards."""
    if dealer < 17 or player == dealer:
        return 0
    return 1 if dealer > 21 or player > dealer else -1


def plays(c: list[int], i: int) -> Iterator[Play]:
    """Each way to play the hand that starts at card i."""
    for hits in range(len(c) - i - 3):
        j = i + 4 + hits
        player = total([c[i], c[i + 2], *c[i + 4 : j]])
        if player > 21:
            yield Play(str(hits), -1, j)
            return
        dealer = [c[i + 1], c[i + 3]]
        while total(dealer) < 17 and j < len(c):
            dealer.append(c[j])
            j += 1
        yield Play(str(hits), outcome(player, total(dealer)), j)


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
