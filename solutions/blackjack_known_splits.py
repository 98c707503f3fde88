"""Blackjack with doubling and splitting, when the order of the whole deck is known.

Problem: given n <= 100,000 cards in dealing order, print the best net winnings, the number of rounds, and each
    round's play: a number of hits, D, or two of those joined by +.
Judge: none; see testdata/blackjack_known_splits/README.md.
Approach: dynamic programming over suffixes. A split can be played in some 400 ways but has only 40 stops, and the stop
    alone decides the dealer's play and the next round. A bound then spares most stops the search for their best cut.
Time: O(n), since a hand busts within 21 cards.
Memory: O(n).

rank    1 for an ace, up to 10 for a ten or a face
hand    a small integer: the total with every ace as 1, plus ACE if there is an ace
fate    how the dealer finishes, in one byte: DRAWN times the cards drawn, plus an index into FINALS
stop    the place of the next card when the players have finished
cut     how many of the cards drawn after a split go to the first hand
pool    both split hands as a small integer: their total with every ace as 1, plus POOL times their aces (two at most)
"""

from __future__ import annotations

import sys
from functools import lru_cache
from itertools import accumulate

RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*range(1, 11), 10, 10, 10, 10]))
ACE = 32
HANDS = range(2 * ACE)
BUST = 0  # The total of a bust hand.
VOID = -1  # The total of a dealer who needs a card when none is left.
FINALS = (17, 18, 19, 20, 21, BUST, VOID)
DRAWN = 8
POOL = 64
NEVER = -(10**9)  # The gain of a play that is not allowed.


def total(hand: int) -> int:
    hard = hand % ACE
    return BUST if hard > 21 else hard + 10 if hand >= ACE and hard <= 11 else hard


def with_card(hand: int, rank: int) -> int:
    return min(hand % ACE + rank, 22) + (ACE if hand >= ACE or rank == 1 else 0)


def payoff(points: int, final: int) -> int:
    return -1 if points == BUST else 0 if final == VOID else (points > final) - (points < final)


def dealer_fates(cards: list[int]) -> list[bytes]:
    """fates[place][hand] is the fate of a dealer who holds `hand` when cards[place] is the next card.

    A dealer who draws has the fate of the new hand one place on, with one more card drawn. That is a table look-up
    for every hand, so bytes.translate makes a whole row at once, in C.
    """
    draws = [0 < total(hand) < 17 for hand in HANDS]
    stopped = bytes(FINALS.index(VOID if draws[hand] else total(hand)) for hand in HANDS)
    one_more_card = bytes((fate + DRAWN) % 256 for fate in range(256))
    # translate wants a table of 256: the next row is followed by the fates of hands that do not draw.
    rest_of_table = stopped.ljust(256 - len(HANDS))
    sources = [
        bytes(with_card(hand, rank) if draws[hand] else len(HANDS) + hand for hand in HANDS) for rank in range(11)
    ]
    row = stopped
    fates = [row]
    for rank in reversed(cards):
        row = sources[rank].translate(row.translate(one_more_card) + rest_of_table)
        fates.append(row)
    return fates[::-1]


# Look-ups stand in for calls and divisions in the inner loops. PAYOFFS and BONUSES go by hand, then by fate.
AFTER = [[with_card(hand, rank) for rank in range(11)] for hand in HANDS]
BUSTED = [total(hand) == BUST for hand in HANDS]
PAYOFFS = [[*(payoff(total(hand), final) for final in FINALS), 0] * (256 // DRAWN) for hand in HANDS]
BONUSES = [[max(gain, 0) for gain in row] for row in PAYOFFS]  # What doubling adds: only a winner is doubled.
CARDS_DRAWN = [fate // DRAWN for fate in range(256)]
POOL_AFTER = [
    [min(pool % POOL + rank, POOL - 1) + POOL * min(pool // POOL + (rank == 1), 2) for rank in range(11)]
    for pool in range(3 * POOL)
]


def pool_bounds() -> list[list[int]]:
    """bounds[pool][fate] is the most that two undoubled hands could gain, were their points shared out at will."""
    most = [[NEVER] * DRAWN for _ in range(3 * POOL)]
    # Two aces count as one in each hand, which is never worse than both in one.
    hands = [(min(hard, 22) + ACE * aces, hard + POOL * aces) for hard in range(2, 32) for aces in (0, 1)]
    for index, (first, first_share) in enumerate(hands):
        for second, second_share in hands[: index + 1]:
            gains = [a + b for a, b in zip(PAYOFFS[first][:DRAWN], PAYOFFS[second])]
            pool = first_share + second_share
            most[pool] = list(map(max, most[pool], gains))
    return [row * (256 // DRAWN) for row in most]


@lru_cache(maxsize=1 << 16)  # Long runs of cards are mostly aces, so they recur.
def best_cut(rank: int, drawn: bytes, final: int) -> tuple[int, int]:
    """The most that a split pair gains by taking just these cards, without two busts, and the cut that does it."""
    first = AFTER[0][rank]
    seconds = [first]  # The second hand, by how many of the last cards it takes.
    for card in drawn[:0:-1]:
        seconds.append(AFTER[seconds[-1]][card])
    most, best = NEVER, 0
    before_last = rank + sum(drawn[:-1])  # The second hand's total when it takes its last card.
    for cut, card in enumerate(drawn[:-1], 1):
        first, second = AFTER[first][card], seconds[-cut]
        before_last -= card
        if before_last <= 21:
            gain = PAYOFFS[first][final] + PAYOFFS[second][final]
            if cut == 2:
                gain += BONUSES[first][final]
            if cut == len(drawn) - 2:
                gain += BONUSES[second][final]
            if gain > most and not (BUSTED[first] and BUSTED[second]):
                most, best = gain, cut
        if BUSTED[first]:
            break
    return most, best


def bust_stop(rank: int, deck: bytes, place: int) -> int:
    """Where a split hand stops if it draws from `place` until bust; past the deck if it cannot."""
    totals = accumulate(deck[place : place + 21], initial=rank)
    return next((stop for stop, hard in enumerate(totals, place) if hard > 21), len(deck) + 1)


def best_plan(cards: list[int]) -> tuple[int, list[str]]:
    """The best net winnings, and the play in each round of a plan that earns them."""
    size, deck, fates, bounds = len(cards), bytes(cards), dealer_fates(cards), pool_bounds()
    dealt = [AFTER[AFTER[0][first]][second] for first, second in zip(cards, cards[2:])]
    best = [0] * (size + 1)
    # ceiling[place] = max(best[place + 1:]). Past the last card it is so low that the loops need no test for the end.
    ceiling = [0] * size + [NEVER]
    choices = [(0, 0, 0)] * size  # The stop, the cut (0 for no split) and the dealer's fate (0 if none is needed).

    def try_one_hand(start: int) -> None:
        player, dealer, stop, most = dealt[start], dealt[start + 1], start + 4, NEVER
        while not BUSTED[player]:
            fate = fates[stop][dealer]
            winnings = PAYOFFS[player][fate] + best[stop + CARDS_DRAWN[fate]]
            if stop == start + 5:
                winnings += BONUSES[player][fate]
            if winnings > most:
                most, choices[start] = winnings, (stop, 0, fate)
            if most > ceiling[stop] + (stop == start + 4):  # More cards win at most 1, or 2 by doubling.
                break
            player = AFTER[player][cards[stop]]
            stop += 1
        else:
            if best[stop] - 1 > most:
                most, choices[start] = best[stop] - 1, (stop, 0, 0)
        best[start] = most

    def try_split(start: int, rank: int) -> None:
        dealer, stop, most = dealt[start + 1], start + 5, best[start]
        with_rank, card = AFTER[AFTER[0][rank]], cards[start + 4]
        first_bonus = BONUSES[AFTER[with_rank[card]][cards[stop]]]
        pool = POOL_AFTER[POOL_AFTER[POOL_AFTER[0][rank]][rank]][card]
        # Past four cards only one hand can be doubled, so a later stop gains at most 3.
        while most - ceiling[stop] < (4 if stop < start + 8 else 3) and pool % POOL < 21 + 31:
            previous, card = card, cards[stop]
            pool = POOL_AFTER[pool][card]
            stop += 1
            fate = fates[stop][dealer]
            later = best[stop + CARDS_DRAWN[fate]]
            hope = bounds[pool][fate] + first_bonus[fate] + later
            if hope > most or (hope == most and BONUSES[AFTER[with_rank[previous]][card]][fate]):
                gain, cut = best_cut(rank, deck[start + 4 : stop], fate % DRAWN)
                if gain + later > most:
                    most, choices[start] = gain + later, (stop, cut, fate)
        if ceiling[start + 5] - 2 > most:  # Two busts keep the dealer from drawing.
            middle = bust_stop(rank, deck, start + 4)
            stop = bust_stop(rank, deck, middle)
            if stop <= size and best[stop] - 2 > most:
                most, choices[start] = best[stop] - 2, (stop, middle - start - 4, 0)
        best[start] = most

    for start in range(size - 4, -1, -1):
        try_one_hand(start)
        if cards[start] == cards[start + 2] and start + 6 <= size:
            try_split(start, cards[start])
        ceiling[start] = max(ceiling[start + 1], best[start + 1])

    plan, start = [], 0
    while size - start >= 4:
        stop, cut, fate = choices[start]
        one, other, drawn = cards[start], cards[start + 2], cards[start + 4 : stop]
        hands = [[one, *drawn[:cut]], [other, *drawn[cut:]]] if cut else [[one, other, *drawn]]
        plan.append("+".join([play(held, fate) for held in hands]))
        start = stop + CARDS_DRAWN[fate]
    return best[0], plan


def play(held: list[int], fate: int) -> str:
    """How the play that makes a hand of these cards is written."""
    doubled = len(held) == 3 and BONUSES[AFTER[AFTER[AFTER[0][held[0]]][held[1]]][held[2]]][fate]
    return "D" if doubled else str(len(held) - 2)


def solve(cards: list[int]) -> str:
    winnings, plan = best_plan(cards)
    return f"{winnings}\n{len(plan)}\n{' '.join(plan)}\n"


def read(text: str) -> tuple[list[int], bool]:
    words = iter(text.upper().split())
    n, names = int(next(words)), list(words)
    if not 0 <= n <= len(names):
        raise ValueError("n is negative" if n < 0 else f"expected {n} cards, found {len(names)}")
    cards = [RANK_OF.get(name, 0) for name in names[:n]]
    if 0 in cards:
        raise ValueError(f"card {cards.index(0) + 1} is {names[cards.index(0)][:20]!r}, not A, 2 to 10, T, J, Q or K")
    return cards, len(names) > n


def main() -> None:
    """Answer stdin. Every script ends with these same lines."""
    try:
        case, left_over = read(sys.stdin.buffer.read().decode("utf-8-sig"))
        sys.stdout.buffer.write(solve(case).encode())
        sys.stdout.flush()
        if left_over:
            print("warning: data is left over after the last case", file=sys.stderr)
    except (ValueError, StopIteration) as error:
        cause = str(error).replace("invalid literal for int() with base 10:", "not an integer:")
        cause = "the input is not UTF-8" if isinstance(error, UnicodeError) else cause[:200]
        print("error:", cause or "the input is empty or ends early", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:  # As in `| head`. With stderr open, Python would complain at exit.
        sys.stderr.close()


if __name__ == "__main__":
    main()
