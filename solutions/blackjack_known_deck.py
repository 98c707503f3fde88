"""Blackjack when the order of the whole deck is known.

Problem: given n <= 200,000 cards in dealing order, print the best net winnings at 1 a hand, the number of hands,
    and the hits to take in each.
Judge: none; see testdata/blackjack_known_deck/README.md.
Approach: dynamic programming over suffixes. best[start] is the most that cards[start:] can win: try each number of
    hits, and add best[] of the place where that hand ends. A second recurrence gives the dealer's play in O(1).
Time: O(n), since a hand busts within 20 hits.
Memory: O(n).

rank    1 for an ace, up to 10 for a ten or a face
hand    a small integer: the total with every ace as 1, plus ACE if there is an ace
fate    how the dealer finishes, in one byte: DRAWN times the cards drawn, plus an index into FINALS
"""

from __future__ import annotations

import sys

RANK_OF = dict(zip([*"A23456789TJQK", "10"], [*range(1, 11), 10, 10, 10, 10]))
ACE = 32
HANDS = range(2 * ACE)
BUST = 0  # The total of a bust hand.
VOID = -1  # The total of a dealer who needs a card when none is left.
FINALS = (17, 18, 19, 20, 21, BUST, VOID)
DRAWN = 8


def total(hand: int) -> int:
    hard = hand % ACE
    return BUST if hard > 21 else hard + 10 if hand >= ACE and hard <= 11 else hard


def with_card(hand: int, rank: int) -> int:
    return min(hand % ACE + rank, 22) + (ACE if hand >= ACE or rank == 1 else 0)


def payoff(points: int, final: int) -> int:
    return 0 if final == VOID else (points > final) - (points < final)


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


def best_plan(cards: list[int]) -> tuple[int, list[int]]:
    """The best net winnings, and the hits in each hand of a plan that earns them."""
    size = len(cards)
    fates = dealer_fates(cards)
    # Look-ups stand in for calls in the inner loop.
    after = [[with_card(hand, rank) for rank in range(11)] for hand in HANDS]
    busted = [total(hand) == BUST for hand in HANDS]
    payoffs = [[*(payoff(total(hand), final) for final in FINALS), 0] * (256 // DRAWN) for hand in HANDS]
    dealt = [after[after[0][first]][second] for first, second in zip(cards, cards[2:])]
    best = [0] * (size + 1)
    # ceiling[place] = max(best[place + 1:]). Past the last card it is so low that the loop needs no test for the end.
    ceiling = [0] * size + [-size]
    highest = 0
    # Small integers are shared, so these two cost no allocation, as pairs or places would.
    hits = [0] * size
    lengths = [0] * size
    for start in range(size - 4, -1, -1):
        player, dealer = dealt[start], dealt[start + 1]
        place = start + 4
        most = -size
        while True:
            fate = fates[place][dealer]
            end = place + fate // DRAWN
            winnings = payoffs[player][fate] + best[end]
            if winnings > most:
                most, best_stop, best_end = winnings, place, end
            # More hits can win at most 1 and then the ceiling. On a run of aces this spares over half of the tries.
            if most > ceiling[place]:
                break
            player = after[player][cards[place]]
            place += 1
            if busted[player]:
                if best[place] - 1 > most:
                    most, best_stop, best_end = best[place] - 1, place, place
                break
        best[start], hits[start], lengths[start] = most, best_stop - start - 4, best_end - start
        ceiling[start] = highest
        if most > highest:
            highest = most

    plan = []
    start = 0
    while size - start >= 4:
        plan.append(hits[start])
        start += lengths[start]
    return best[0], plan


def solve(cards: list[int]) -> str:
    winnings, plan = best_plan(cards)
    return f"{winnings}\n{len(plan)}\n{' '.join(map(str, plan))}\n"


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
