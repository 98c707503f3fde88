"""BJ(i), with the dealer's play memoised, and the player's total kept as the cards come."""

import sys
from collections.abc import Iterator
from typing import NamedTuple

RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*range(1, 11), 10, 10, 10, 10]))
Memo = dict[tuple[int, bool, int], tuple[int, int]]


class Play(NamedTuple):
    name: str  # as the output gives it
    outcome: int
    j: int  # the card that starts the next hand


def total(hard: int, ace: bool) -> int:
    return hard + 10 if ace and hard <= 11 else hard


def outcome(player: int, dealer: int) -> int:
    """For a player who is not bust. A dealer under 17 ran out of cards."""
    if dealer < 17 or player == dealer:
        return 0
    return 1 if dealer > 21 or player > dealer else -1


def dealer_plays(c: list[int], hard: int, ace: bool, j: int, memo: Memo) -> tuple[int, int]:
    """The dealer's final total after drawing from card j on, and the next card."""
    if total(hard, ace) >= 17 or j == len(c):
        return total(hard, ace), j
    if (hard, ace, j) not in memo:
        memo[hard, ace, j] = dealer_plays(c, hard + c[j], ace or c[j] == 1, j + 1, memo)
    return memo[hard, ace, j]


def plays(c: list[int], i: int, memo: Memo) -> Iterator[Play]:
    """Each way to play the hand that starts at card i."""
    hard, ace = c[i] + c[i + 2], 1 in (c[i], c[i + 2])
    dealer = c[i + 1] + c[i + 3], 1 in (c[i + 1], c[i + 3])
    for hits, stop in enumerate(range(i + 4, len(c) + 1)):
        if hits:
            hard, ace = hard + c[stop - 1], ace or c[stop - 1] == 1
        if hard > 21:
            yield Play(str(hits), -1, stop)
            return
        final, j = dealer_plays(c, *dealer, stop, memo)
        yield Play(str(hits), outcome(total(hard, ace), final), j)


def table(c: list[int]) -> tuple[list[int], dict[int, Play]]:
    """BJ and the parent pointers: parent[i] is the best play at card i."""
    BJ = [0] * (len(c) + 1)
    parent = {}
    memo: Memo = {}
    for i in reversed(range(len(c) - 3)):
        parent[i] = max(plays(c, i, memo), key=lambda play: play.outcome + BJ[play.j])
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
