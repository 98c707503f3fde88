"""Blackjack for two rivals who both know the order of the whole deck.

Problem: given n <= 100,000 cards in dealing order, print the first player's lead when each plays for the greatest
    lead, the number of rounds, and each round's hits. Among equal choices a player takes the fewest hits.
Judge: none; see testdata/blackjack_known_duel/README.md.
Approach: minimax over suffixes. lead[start] is the max over the first player's hits of the min over the second's.
    Alpha-beta pruning, with likely moves first, tries about 50 of a round's 400 pairs.
Time: O(n), since a hand busts within 20 hits.
Memory: O(n).

rank    1 for an ace, up to 10 for a ten or a face
hand    a small integer: the total with every ace as 1, plus ACE if there is an ace
fate    how the dealer finishes, in one byte: DRAWN times the cards drawn, plus an index into FINALS
stop    the place of the next card when the players have finished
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


# Look-ups stand in for calls and divisions in the inner loops.
AFTER = [[with_card(hand, rank) for rank in range(11)] for hand in HANDS]
PAYOFFS = [[*(payoff(points, final) for final in FINALS), 0] * (256 // DRAWN) for points in range(22)]  # then by fate
CARDS_DRAWN = [fate // DRAWN for fate in range(256)]
# TOTALS[dealt][run] is the total of two hands put together, as a table for bytes.translate.
TOTALS = [bytes(total(min(a % ACE + b % ACE, 22) + ((a | b) & ACE)) for b in HANDS).ljust(256) for a in HANDS]


def card_runs(cards: list[int]) -> list[bytes]:
    """runs[place][hits] is the hand that cards[place : place + hits] make by themselves, for up to 20 hits."""
    add = [bytes(AFTER[hand][rank] for hand in HANDS).ljust(256) for rank in range(11)]
    runs = [b"\0"]
    for rank in reversed(cards):
        runs.append(b"\0" + runs[-1][:20].translate(add[rank]))
    return runs[::-1]


def best_plan(cards: list[int]) -> tuple[int, list[tuple[int, int]]]:
    """The first player's lead, and both players' hits in each round."""
    size, fates, runs = len(cards), dealer_fates(cards), card_runs(cards)
    dealt = [AFTER[AFTER[0][one]][other] for one, other in zip(cards, cards[3:])]
    lead = [0] * (size + 1)

    def choices(start: int) -> bytes:
        """The first player's total after each number of hits."""
        live, bust, _ = runs[start + 6].translate(TOTALS[dealt[start]]).partition(b"\0")
        return live + bust

    def best_reply(start: int, hits: int, first: int, enough: int) -> tuple[int, int]:
        """The least lead that the second player can leave, and the hits for it. A lead up to `enough` will do."""
        dealer, gains = dealt[start + 2], PAYOFFS[first]
        least = size
        middle = stop = start + 6 + hits
        for second in runs[middle].translate(TOTALS[dealt[start + 1]]):
            if first or second:
                fate = fates[stop][dealer]
                value = gains[fate] - PAYOFFS[second][fate] + lead[stop + CARDS_DRAWN[fate]]
            else:
                value = lead[stop]  # Both are bust, so the dealer does not draw.
            if value < least:
                least, reply = value, stop - middle
                if least <= enough:
                    break
            if not second:
                break
            stop += 1
        return least, reply

    for start in range(size - 6, -1, -1):
        firsts, seconds, dealer = choices(start), TOTALS[dealt[start + 1]], dealt[start + 2]
        # The highest total is often best, and the higher `most` starts, the sooner each other choice is refuted.
        likely = firsts.index(max(firsts))
        most, reply = best_reply(start, likely, firsts[likely], -size)
        for middle, first in enumerate(firsts, start + 6):
            # The reply that refuted the last choice usually refutes this one too, which saves a search.
            stop = middle + reply
            if stop <= size and (second := seconds[runs[middle][reply]]):
                fate = fates[stop][dealer]
                if PAYOFFS[first][fate] - PAYOFFS[second][fate] + lead[stop + CARDS_DRAWN[fate]] <= most:
                    continue
            reply = runs[middle].translate(seconds).find(21)  # The next most likely reply.
            if reply >= 0:
                fate = fates[middle + reply][dealer]
                if PAYOFFS[first][fate] - PAYOFFS[21][fate] + lead[middle + reply + CARDS_DRAWN[fate]] <= most:
                    continue
            value, reply = best_reply(start, middle - start - 6, first, most)
            if value > most:
                most = value
        lead[start] = most

    # Ties matter only in the rounds that are played, so the fewest hits are found here.
    plan, start = [], 0
    while size - start >= 6:
        for hits, first in enumerate(choices(start)):
            value, reply = best_reply(start, hits, first, lead[start] - 1)
            if value == lead[start]:
                break
        plan.append((hits, reply))
        stop, second = start + 6 + hits + reply, TOTALS[dealt[start + 1]][runs[start + 6 + hits][reply]]
        start = stop + CARDS_DRAWN[fates[stop][dealt[start + 2]]] if first or second else stop
    return lead[0], plan


def solve(cards: list[int]) -> str:
    lead, plan = best_plan(cards)
    rounds = [f"{first},{second}" for first, second in plan]
    return f"{lead}\n{len(plan)}\n{' '.join(rounds)}\n"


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
