"""Exact blackjack values for a shoe, with every dealt card removed.

Problem: answer `rules`, `dealer U`, `hand C C ... vs U`, `chart` and `edge` queries, one a line, for a shoe of
    1 to 8 decks or more. The dealer peeks, and a pair is split at most once.
Judge: none; see testdata/blackjack_shoe/README.md.
Approach: expectimax over the player's hands, taken as multisets. The dealer is never played out: the dealer's odds
    are one polynomial in the numbers of cards left. It is evaluated a rank at a time, in exact integers, and hands
    that agree on their high cards share that part of the work.
Time: O(H * D) an upcard, for H <= 7,000 player hands and D <= 1,100 dealer hands; the sharing leaves about a tenth.
Memory: the partly evaluated polynomials of one upcard, under 400,000 coefficients.

rank    1 for an ace, up to 10 for a ten or a face
gone    the cards that the player has taken: a multiset in one integer, a byte for each rank, so that adding a card
        is one addition and hashing is cheap
left    the number of cards in the shoe
hard    a hand's total with every ace as 1
score   2 for a win, 1 for a push, 0 for a loss or a dealer's natural; so a bust adds nothing to an expected score
value   the expected return on a bet of 1, given that the dealer has no natural
"""

from __future__ import annotations

import sys
from collections import Counter, namedtuple
from functools import lru_cache
from itertools import combinations_with_replacement, groupby
from math import perm
from operator import itemgetter, mul

RANKS = range(1, 11)
UPCARDS = (*RANKS[1:], 1)
NAMES = dict(zip(RANKS, "A23456789T"))
RANK_OF: dict[str, int] = dict(zip([*"a23456789tjqk", "10"], [*RANKS, 10, 10, 10, 10]))
ONE = {rank: 1 << 8 * (rank - 1) for rank in RANKS}
ACES = 0xFF
DEALS = list(combinations_with_replacement(RANKS, 2))
NATURAL = (1, 10)
NATURAL_TOTAL = 22  # A dealer's natural ranks above 21.
LETTERS = {"stand": "S", "hit": "H", "double": "D", "split": "P", "surrender": "R"}

MOST_DECKS = 1000
CHOICES = {  # The first is the default.
    "decks": ["6", *map(str, range(1, MOST_DECKS + 1))],
    "soft17": ["stand", "hit"],
    "das": ["yes", "no"],
    "hands": ["2", "1"],
    "surrender": ["no", "yes"],
}
Rules = namedtuple("Rules", "decks soft17 das hands surrender")
Query = namedtuple("Query", "kind rules up hand", defaults=[0, ()])


def total(hard: int, ace: int) -> int:
    return hard + 10 if ace and hard <= 11 else hard


def new_shoe(decks: str) -> list[int]:
    return [4 * int(decks)] * 9 + [16 * int(decks)]


def dealer_hands(up: int, hits_soft17: bool) -> dict[bytes, tuple[int, int]]:
    """Each multiset that the dealer can draw without a bust: its final total, and how many orders lead to it."""
    finished = {}
    drawing = {(0, up): 1}
    while drawing:
        longer: Counter[tuple[int, int]] = Counter()
        for (cards, hard), orders in drawing.items():
            points = total(hard, up == 1 or cards & ACES)
            if points < 17 or (hits_soft17 and hard == 7):
                for rank in RANKS[: 21 - hard]:
                    longer[cards + ONE[rank], hard + rank] += orders
            else:
                natural = points == 21 and cards in ONE.values()
                finished[cards.to_bytes(10, "little")] = (NATURAL_TOTAL if natural else points, orders)
        drawing = longer
    return finished


@lru_cache(maxsize=None)
def ways_to_draw(cards: int, most: int) -> list[int]:
    return [perm(cards, count) for count in range(most + 1)]


class Dealer:
    """The dealer's odds with one upcard, whichever cards are gone from the shoe.

    With n[r] cards of rank r left, N in all, the dealer draws a given sequence of k cards, d[r] of them of rank r,
    with chance prod(perm(n[r], d[r])) / perm(N, k). Each finished multiset is thus one term of a polynomial.
    """

    def __init__(self, shoe: list[int], up: int, hits_soft17: bool) -> None:
        hands = dealer_hands(up, hits_soft17)
        terms = [(sum(counts), *counts) for counts in hands]  # k, d[1], ..., d[10]
        self.shoe = shoe
        self.longest = max(terms)[0]
        # A coefficient has a lane of bits for each of "17 or better" ... "21 or better" and "natural", so one
        # multiplication serves them all. A lane ends as the numerator of a chance, so it cannot overflow.
        self.lane_bits = perm(sum(shoe), self.longest).bit_length()
        self.lane_mask = (1 << self.lane_bits) - 1
        self.coefficients = [
            sum(orders << self.lane_bits * lane for lane in range(final - 16)) for final, orders in hands.values()
        ]
        # Once n[r] is known, terms that differ only in d[r] merge. Which ones do is worked out here, once.
        self.merges = {}
        for rank in range(10, 1, -1):
            kept = [source for source, term in enumerate(terms) if term[-1] == 0]
            places = {terms[source][:-1]: place for place, source in enumerate(kept)}
            moved = [
                (source, places.setdefault(term[:-1], len(places)), term[-1])
                for source, term in enumerate(terms)
                if term[-1]
            ]
            self.merges[rank] = itemgetter(*kept), [0] * (len(places) - len(kept)), moved
            terms = list(places)
        self.ace_terms = terms
        self.polynomials: dict[tuple[int, int], list[int]] = {}
        self.weights: dict[tuple[int, int], tuple[list[int], int]] = {}
        self.known_odds: dict[int, tuple[int, int]] = {}

    def polynomial(self, rank: int, gone: int) -> list[int]:
        """The coefficients once n[rank] and all above it are put in; `gone` holds only those ranks.

        High ranks go first: hands differ little in them, so the long polynomials are few, and the many are short.
        """
        merged = self.polynomials.get((rank, gone))
        if merged is None:
            coefficients = self.coefficients if rank == 10 else self.polynomial(rank + 1, gone >> 8)
            ways = ways_to_draw(self.shoe[rank - 1] - (gone & 0xFF), self.longest)
            kept, zeros, moved = self.merges[rank]
            # Terms without this rank are shared as they are, which saves both arithmetic and memory.
            merged = self.polynomials[rank, gone] = [*kept(coefficients), *zeros]
            for source, target, count in moved:
                merged[target] += coefficients[source] * ways[count]
        return merged

    def odds(self, gone: int, left: int) -> tuple[int, int]:
        """The lanes and their denominator. The last step, for the aces, is a dot product and so runs in C."""
        aces = self.shoe[0] - (gone & ACES)
        if (aces, left) not in self.weights:
            # For a common denominator, a short hand is followed by any cards, up to the length of the longest.
            weights = [perm(aces, count) * perm(left - size, self.longest - size) for size, count in self.ace_terms]
            self.weights[aces, left] = weights, perm(left, self.longest)
        weights, denominator = self.weights[aces, left]
        odds = self.known_odds[gone] = sum(map(mul, self.polynomial(2, gone >> 8), weights)), denominator
        return odds

    def reaches(self, points: int, gone: int, left: int) -> float:
        """The chance that the dealer ends on `points` or better, from 17 up, without a bust."""
        lanes, denominator = self.known_odds.get(gone) or self.odds(gone, left)
        return (lanes >> self.lane_bits * (points - 17) & self.lane_mask) / denominator

    def stand(self, gone: int, hard: int, left: int) -> float:
        """The player's score for standing: 2, less 1 if the dealer reaches the total and 1 more for passing it."""
        lanes, denominator = self.known_odds.get(gone) or self.odds(gone, left)
        points = hard if hard > 11 else total(hard, gone & ACES)
        if points < 17:
            return 2 - 2 * (lanes & self.lane_mask) / denominator
        lanes >>= self.lane_bits * (points - 17)
        return 2 - ((lanes & self.lane_mask) + (lanes >> self.lane_bits & self.lane_mask)) / denominator


class Player:
    """Best play against one upcard. Nothing is computed until a hand asks for it."""

    def __init__(self, decks: str, soft17: str, up: int) -> None:
        self.shoe = new_shoe(decks)
        self.shoe[up - 1] -= 1
        self.dealer = Dealer(self.shoe, up, soft17 == "hit")
        self.safe_cards = [sum(self.shoe[: 21 - hard]) for hard in range(22)]
        # One memo for each total, since after a split the same cards gone make a lower one.
        self.best_scores: list[dict[int, float]] = [{} for _ in range(22)]

    def draws(self, gone: int, hard: int) -> list[tuple[int, int, int]]:
        """For each rank that does not bust the hand: how many are left, and `gone` and `hard` once it is drawn."""
        return [
            (full - taken, gone + ONE[rank], hard + rank)
            for rank, full, taken in zip(range(1, 22 - hard), self.shoe, gone.to_bytes(10, "little"))
            if full > taken
        ]

    def hit(self, gone: int, hard: int, left: int) -> float:
        score = 0.0
        for ways, after, higher in self.draws(gone, hard):
            best = self.best_scores[higher].get(after)  # Looked up here: half of the calls would do only this.
            score += ways * (self.best(after, higher, left - 1) if best is None else best)
        return score / left

    def best(self, gone: int, hard: int, left: int) -> float:
        score = self.dealer.stand(gone, hard, left)
        # A hit scores at most 2 for each safe card. When standing beats even that, what follows is never visited.
        if score * left < 2 * self.safe_cards[hard]:
            score = max(score, self.hit(gone, hard, left))
        self.best_scores[hard][gone] = score
        return score

    def hit_once(self, gone: int, hard: int, left: int) -> float:
        draws = self.draws(gone, hard)
        return sum(ways * self.dealer.stand(after, higher, left - 1) for ways, after, higher in draws) / left

    def no_natural(self, gone: int, left: int) -> float:
        return 1 - self.dealer.reaches(NATURAL_TOTAL, gone, left)

    def double(self, gone: int, hard: int, left: int) -> float:
        """The score that stands for twice the value of one more card, where value = score / no_natural - 1."""
        return 2 * self.hit_once(gone, hard, left) - self.no_natural(gone, left)

    def split_hand(self, rank: int, left: int, das: bool) -> float:
        """One hand of a split pair, played best with the other pair card gone too."""
        if rank == 1:
            return self.hit_once(2 * ONE[rank], rank, left)
        if not das:
            return self.hit(2 * ONE[rank], rank, left)
        scores = (
            ways * max(self.best(gone, hard, left - 1), self.double(gone, hard, left - 1))
            for ways, gone, hard in self.draws(2 * ONE[rank], rank)
        )
        return sum(scores) / left

    def action_values(self, rules: Rules, hand: tuple[int, ...]) -> dict[str, float]:
        if hand == NATURAL:
            return {"stand": 1.5}
        gone, hard, left = sum(ONE[rank] for rank in hand), sum(hand), sum(self.shoe) - len(hand)
        no_natural = self.no_natural(gone, left)
        values = {
            "stand": self.dealer.stand(gone, hard, left) / no_natural - 1,
            "hit": self.hit(gone, hard, left) / no_natural - 1,
        }
        if len(hand) == 2:
            values["double"] = self.double(gone, hard, left) / no_natural - 1
            if hand[0] == hand[1] and rules.hands == "2":
                values["split"] = 2 * (self.split_hand(hand[0], left, rules.das == "yes") / no_natural - 1)
            if rules.surrender == "yes":
                values["surrender"] = -0.5
        return values

    def dealer_results(self) -> dict[str, float]:
        or_better = [self.dealer.reaches(points, 0, sum(self.shoe)) for points in range(17, 23)]
        results = {str(17 + lane): or_better[lane] - or_better[lane + 1] for lane in range(5)}
        return {**results, "natural": or_better[5], "bust": 1 - or_better[0]}


def evaluate(queries: set[Query]) -> dict[Query, dict[str, float]]:
    """The numbers for `dealer` and `hand` queries. Grouping them keeps just one upcard's memos alive at a time."""

    def table(query: Query) -> tuple[str, str, int]:
        return query.rules.decks, query.rules.soft17, query.up

    values = {}
    for key, group in groupby(sorted(queries, key=table), table):
        player = Player(*key)
        for query in group:
            values[query] = player.action_values(query.rules, query.hand) if query.hand else player.dealer_results()
    return values


def all_deals(rules: Rules) -> list[Query]:
    return [Query("hand", rules, up, hand) for hand in DEALS for up in UPCARDS]


def best_action(values: dict[str, float]) -> str:
    return max(values, key=values.__getitem__)


def chart(rules: Rules, values: dict[Query, dict[str, float]]) -> str:
    rows = [["hand", *map(str, RANKS[1:]), "A"]]
    for hand in DEALS:
        if hand != NATURAL:
            letters = [LETTERS[best_action(values[Query("hand", rules, up, hand)])] for up in UPCARDS]
            rows.append([",".join(NAMES[rank] for rank in hand), *letters])
    return "\n".join(f"{name:4}" + "".join(f"{cell:>3}" for cell in cells) for name, *cells in rows)


def edge(rules: Rules, values: dict[Query, dict[str, float]]) -> float:
    expected = 0.0
    for deal in all_deals(rules):
        shoe = new_shoe(rules.decks)
        chance: float = len(set(deal.hand))  # Two different cards come in two orders.
        for rank in (*deal.hand, deal.up):
            chance *= shoe[rank - 1] / sum(shoe)
            shoe[rank - 1] -= 1
        natural = shoe[10 - deal.up] / sum(shoe) if deal.up in NATURAL else 0
        expected += chance * ((1 - natural) * max(values[deal].values()) - natural * (deal.hand != NATURAL))
    return expected


def answer(query: Query, values: dict[Query, dict[str, float]]) -> str:
    if query.kind == "chart":
        return chart(query.rules, values)
    if query.kind == "edge":
        return f"{edge(query.rules, values):.9f}"
    numbers = " ".join(f"{name} {value:.9f}" for name, value in values[query].items())
    return f"{numbers} best {best_action(values[query])}" if query.hand else numbers


def changed(rules: Rules, settings: list[str]) -> Rules:
    for setting in settings:
        key, _, choice = setting.partition("=")
        if key not in CHOICES:
            raise ValueError(f"unknown rule {key[:20]!r}; the rules are {', '.join(CHOICES)}")
        if choice not in CHOICES[key]:
            legal = f"1 to {MOST_DECKS}" if key == "decks" else " or ".join(CHOICES[key])
            raise ValueError(f"{key} must be {legal}, as in {key}={CHOICES[key][0]}")
        rules = rules._replace(**{key: choice})
    return rules


def read_card(word: str) -> int:
    if word not in RANK_OF:
        raise ValueError(f"{word[:20]!r} is not a card: A, 2 to 10, T, J, Q or K")
    return RANK_OF[word]


def read_query(rules: Rules, kind: str, words: list[str]) -> Query:
    if kind in ("chart", "edge") and not words:
        return Query(kind, rules)
    if kind == "dealer" and len(words) == 1:
        return Query(kind, rules, read_card(words[0]))
    if kind != "hand" or words[-2:-1] != ["vs"]:
        raise ValueError("expected `rules KEY=VALUE ...`, `dealer U`, `hand C C ... vs U`, `chart` or `edge`")
    hand, up = tuple(sorted(map(read_card, words[:-2]))), read_card(words[-1])
    if len(hand) < 2 or sum(hand) > 21:
        raise ValueError("the hand is bust" if len(hand) > 1 else "a hand needs two cards or more")
    for rank, full in zip(RANKS, new_shoe(rules.decks)):
        if hand.count(rank) + (rank == up) > full:
            raise ValueError(f"the shoe holds only {full} cards of rank {NAMES[rank]}")
    return Query(kind, rules, up, hand)


def read_queries(data: bytes) -> list[Query]:
    text = data.decode("utf-8-sig", "replace").lower()
    if "\0" in text or not text.strip():
        raise ValueError("the input is UTF-16 or binary; save it as UTF-8" if text.strip() else "the input is empty")
    rules = Rules(*(choices[0] for choices in CHOICES.values()))
    queries = []
    for number, line in enumerate(text.splitlines(), 1):
        kind, *words = line.split() or [""]
        try:
            if kind == "rules" and words:
                rules = changed(rules, words)
            elif kind:
                queries.append(read_query(rules, kind, words))
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
    return queries


def main() -> int:
    try:
        queries = read_queries(sys.stdin.buffer.read())
    except ValueError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    distinct = set(queries)
    values = evaluate({part for query in distinct for part in ([query] if query.up else all_deals(query.rules))})
    answers = {query: answer(query, values) + "\n" for query in distinct}
    sys.stdout.write("".join(answers[query] for query in queries))
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except BrokenPipeError:  # The reader has gone, as in `| head`.
        sys.stderr.close()  # Otherwise the flush at exit would complain.
