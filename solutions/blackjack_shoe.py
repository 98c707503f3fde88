"""Exact blackjack values for a shoe, with every dealt card removed.

Problem: answer `rules`, `dealer U`, `hand C C ... vs U`, `chart`, `edge` and `removal` queries, one
    a line, for a fresh or depleted shoe and a casino's rules.
Judge: none; see testdata/blackjack_shoe/README.md.
Approach: expectimax over the player's hands, taken as multisets. The dealer is never played out
    for a hand: the dealer's sequences of cards are counted once, and those that avoid the player's
    cards follow by inclusion and exclusion, in exact integers, at one subtraction a card.
Time: O(D + H * C) an upcard, for D <= 1,500 dealer hands and H <= 10,500 player hands (40,000 with
    resplits) of C cards, about 7 on average.
Memory: O(D + H) counts, for one upcard at a time.

rank    1 for an ace, up to 10 for a ten or a face
gone    the cards that the player has taken: a multiset in one integer, a byte for each rank, so
        that adding a card is one addition and hashing is cheap
left    the number of cards in the shoe
hard    a hand's total with every ace as 1
score   2 for a win, 1 for a push, 0 for a loss or a dealer's natural; so a bust adds nothing to an
        expected score
played  the chance that the player gets to act: 1, less that of a natural if the dealer peeks
value   the expected return on a bet of 1, given that the player gets to act: score / played - 1
"""

from __future__ import annotations

import re
import sys
from collections import Counter, namedtuple
from functools import lru_cache
from itertools import combinations_with_replacement, groupby
from math import perm
from operator import mul, sub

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
DOUBLES = {"9": (9, 10, 11), "10": (10, 11), "no": ()}
TIE = 1e-12  # Values this close differ only by rounding, and the earlier action is taken.

MOST_DECKS = 1000
CHOICES = {  # The first is the default.
    "decks": ["6", *map(str, range(1, MOST_DECKS + 1))],
    "soft17": ["stand", "hit"],
    "das": ["yes", "no"],
    "hands": ["2", "1", "3", "4"],
    "surrender": ["no", "yes"],
    "rsa": ["no", "yes"],
    "double": ["any", "9", "10", "no"],
    "hole": ["yes", "no"],
}
Rules = namedtuple(
    "Rules",
    "decks soft17 das hands surrender rsa double hole pays shoe",
    defaults=["no", "any", "yes", 1.5, ()],
)
DEFAULT_RULES = Rules(*(choices[0] for choices in CHOICES.values()))
Query = namedtuple("Query", "kind rules up hand", defaults=[0, ()])


def total(hard: int, ace: int) -> int:
    return hard + 10 if ace and hard <= 11 else hard


def new_shoe(decks: str, shoe: tuple[int, ...] = ()) -> list[int]:
    """How many cards of each rank there are: those of `shoe`, or without it those of full decks."""
    return list(shoe) or [4 * int(decks)] * 9 + [16 * int(decks)]


def multiset(cards: tuple[int, ...]) -> int:
    return sum(ONE[rank] for rank in cards)


def cards_left(shoe: list[int], gone: int) -> list[int]:
    return list(map(sub, shoe, gone.to_bytes(10, "little")))


def may_double(rules: Rules, hard: int, ace: int) -> bool:
    return rules.double == "any" or total(hard, ace) in DOUBLES[rules.double]


def best_action(values: dict[str, float]) -> str:
    return next(action for action, value in values.items() if value > max(values.values()) - TIE)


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


class Draws:
    """Every multiset that adds up to `room` or less and has no more of a rank than `most` says.

    Each comes after all that it contains. None of this depends on the upcard, so it is built once,
    and the work for an upcard is a few plain loops over places in these lists, with no hashing.
    """

    def __init__(self, room: int, most: tuple[int, ...]) -> None:
        self.cards, self.hards, self.sizes = [0], [0], [0]
        self.origins = []  # the place it grew from, the rank drawn, and how many of that were there
        for rank in RANKS:
            for place, cards in enumerate(self.cards):  # The list grows as it is read.
                if self.hards[place] + rank <= room and cards // ONE[rank] < most[rank - 1]:
                    self.cards.append(cards + ONE[rank])
                    self.hards.append(self.hards[place] + rank)
                    self.sizes.append(self.sizes[place] + 1)
                    self.origins.append((place, rank, cards // ONE[rank]))
        self.places = places = {cards: place for place, cards in enumerate(self.cards)}
        self.shorter: list[list[int]] = [[] for _ in places]  # the places with one card less
        self.steps = []  # for each card of each multiset: its place, and the place without the card
        for one in reversed(ONE.values()):
            steps = [(places[cards + one], places[cards]) for cards in reversed(places) if cards + one in places]
            for place, shorter in steps:
                self.shorter[place].append(shorter)
            while steps:  # those with one card of this rank or more, then two or more, ...
                self.steps += steps
                longer = {place for place, _ in steps}
                steps = [step for step in steps if step[1] in longer]


draws_within = lru_cache(maxsize=32)(Draws)


@lru_cache(maxsize=32)
def totals(draws: Draws, hard: int, ace: bool) -> list[int]:
    """A hand's total after each of these draws."""
    return [total(hard + more, ace or cards & ACES) for more, cards in zip(draws.hards, draws.cards)]


class Dealer:
    """The dealer's odds with one upcard, whichever cards are gone from the shoe.

    Think of every card as different from every other. The dealer's draws are then a sequence of
    cards, and of N cards each sequence of k has chance 1 / perm(N, k). So it is enough to count
    the sequences that avoid the player's cards, and those that avoid a card are all of them less
    those that hold it.

    count   the sequences that do not bust, in one integer so that one subtraction serves them all:
            a block of bits for each total of the player's, 16 (or less) to 21, and in it a lane
            for each k. A sequence counts twice if it beats that total, and once if it ties.
    """

    def __init__(self, shoe: list[int], up: int, hits_soft17: bool) -> None:
        hands = dealer_hands(up, hits_soft17)
        self.shoe = shoe
        self.longest = max(map(sum, hands))
        self.lane_bits = (2 * sum(shoe) ** self.longest).bit_length()  # so that none overflows
        self.block_bits = self.lane_bits * self.longest
        blocks = {mine: 1 << self.block_bits * (mine - 16) for mine in range(16, 22)}
        counts = {
            final: sum(((final >= mine) + (final > mine)) * block for mine, block in blocks.items())
            for final in range(17, NATURAL_TOTAL + 1)
        }
        holding = {
            int.from_bytes(cards, "little"): orders * counts[final] << self.lane_bits * (sum(cards) - 1)
            for cards, (final, orders) in hands.items()
        }
        # A rank at a time, a key turns from "draws just this many" into "holds these given cards".
        for one, full in zip(ONE.values(), shoe):
            ways = ways_to_draw(full, self.longest)
            for cards in sorted(cards for cards in holding if cards & 0xFF * one):
                drawn, count = cards // one & 0xFF, holding.pop(cards)
                for given in range(drawn + 1 if drawn <= full else 0):
                    key = cards - (drawn - given) * one
                    with_given = ways[drawn] * perm(drawn, given) // ways[given]
                    holding[key] = holding.get(key, 0) + count * with_given
        self.holding = {0: holding}

    def avoiding(self, gone: int) -> dict[int, int]:
        """For each multiset, the count of the sequences that hold it and avoid the cards `gone`."""
        if gone not in self.holding:
            card = max(one for one in ONE.values() if one <= gone)
            counts = self.avoiding(gone - card)
            self.holding[gone] = {
                held: count - counts[held + card] if held + card in counts else count for held, count in counts.items()
            }
        return self.holding[gone]

    def counts(self, gone: int, draws: Draws) -> list[int]:
        """The count of the sequences that avoid `gone` and each multiset of `draws`."""
        holding = self.avoiding(gone)
        counts = [holding.get(cards, 0) for cards in draws.cards]
        for place, shorter in draws.steps:  # Each step turns one card from held to avoided.
            held = counts[place]
            # High ranks go first, so half of these are 0; subtracting 0 would copy a long integer.
            counts[place] = counts[shorter] - held if held else counts[shorter]
        return counts

    def weights(self, left: int) -> tuple[int, float]:
        """1 / perm(left, k) for each k: numerators in lanes from the longest down, and their unit."""
        most = min(self.longest, left)
        lanes = (perm(left - k, most - k) << self.lane_bits * (self.longest - k) for k in range(1, most + 1))
        return sum(lanes), 1 / perm(left, most)

    def scores(self, counts: list[int], totals: list[int], sizes: list[int], left: int) -> list[float]:
        """The player's score for standing on each total, after drawing `size` of `left` cards."""
        weights, units = zip(*(self.weights(max(left - size, 0)) for size in range(max(sizes) + 1)))
        shifts = [self.block_bits * max(points - 16, 0) for points in range(22)]
        block, lane = (1 << self.block_bits) - 1, (1 << self.lane_bits) - 1
        middle = self.block_bits - self.lane_bits
        # The middle lane of the product adds up each k's count times its weight.
        return [
            2 - ((count >> shifts[points] & block) * weights[size] >> middle & lane) * units[size]
            for count, points, size in zip(counts, totals, sizes)
        ]


class Hands:
    """All that one hand can become: `chance`, `stand` and `hit`, by the place of the cards drawn.

    The chance is that of drawing those ranks in a given order. The scores are multiplied by it, so
    the score for a hit is simply the sum of the scores one card later.
    """

    def __init__(self, dealer: Dealer, gone: int, hard: int, draws: Draws) -> None:
        self.draws = draws
        shoe = cards_left(dealer.shoe, gone)
        left = sum(shoe)
        self.chance = chance = [1.0]
        for place, rank, taken in draws.origins:
            ways = chance[place] * (shoe[rank - 1] - taken)
            chance.append(ways / (left - draws.sizes[place]) if ways else 0.0)
        points = totals(draws, hard, bool(gone & ACES))
        scores = dealer.scores(dealer.counts(gone, draws), points, draws.sizes, left)
        self.stand = list(map(mul, chance, scores))
        self.hit = [0.0] * len(chance)

    def play(self, hits: list[bool] | None = None) -> None:
        """Fills in `hit`, longest hands first: for best play, or for hitting where `hits` says."""
        stand, hit, shorter = self.stand, self.hit, self.draws.shorter
        for place in reversed(range(len(hit))):
            takes_card = hits[place] if hits else hit[place] > stand[place]
            score = hit[place] if takes_card else stand[place]
            for before in shorter[place]:
                hit[before] += score

    def hits(self) -> list[bool]:
        rows = zip(self.hit, self.stand, self.chance)
        return [hit > stand + TIE * chance for hit, stand, chance in rows]

    def scores(self, cards: int, played: float) -> dict[str, float]:
        """The score of each action once `cards` are drawn. A double's stands for twice its value."""
        places = self.draws.places
        place = places[cards]
        once = sum(self.stand[places[cards + one]] for one in ONE.values() if cards + one in places)
        chance = self.chance[place]
        stand, hit = self.stand[place] / chance, self.hit[place] / chance
        return {"stand": stand, "hit": hit, "double": 2 * once / chance - played}


class Player:
    """Best play against one upcard. Nothing is computed until a hand asks for it."""

    def __init__(self, decks: str, soft17: str, up: int, shoe: tuple[int, ...] = ()) -> None:
        self.up = up
        self.shoe = new_shoe(decks, shoe)
        self.most = tuple(min(full, 21 // rank) for rank, full in zip(RANKS, self.shoe))
        self.shoe[up - 1] -= 1
        self.dealer = Dealer(self.shoe, up, soft17 == "hit")
        self.solved: dict[int, Hands] = {}

    def solve(self, hand: tuple[int, ...]) -> Hands:
        """Plays out all that a hand can become. Solving no cards at all serves every later hand."""
        gone = multiset(hand)
        if gone not in self.solved:
            draws = draws_within(21 - sum(hand), self.most)
            self.solved[gone] = Hands(self.dealer, gone, sum(hand), draws)
            self.solved[gone].play()
        return self.solved[gone]

    def no_natural(self, gone: int) -> float:
        shoe = cards_left(self.shoe, gone)
        return 1 - shoe[10 - self.up] / sum(shoe) if self.up in NATURAL else 1.0

    def played(self, rules: Rules, gone: int) -> float:
        return self.no_natural(gone) if rules.hole == "yes" else 1.0

    def action_values(self, rules: Rules, hand: tuple[int, ...]) -> dict[str, float]:
        """The value of each legal action, for a hand in rising order."""
        gone = multiset(hand)
        played = self.played(rules, gone)
        if hand == NATURAL:
            return {"stand": rules.pays * self.no_natural(gone) / played}
        start = () if 0 in self.solved else hand
        scores = self.solve(start).scores(gone - multiset(start), played)
        if len(hand) > 2 or not may_double(rules, sum(hand), gone & ACES):
            del scores["double"]
        values = {action: score / played - 1 for action, score in scores.items()}
        if len(hand) == 2 and hand[0] == hand[1] and rules.hands != "1":
            values["split"] = Split(self, rules, hand[0]).gain() / played
        if len(hand) == 2 and rules.surrender == "yes":
            values["surrender"] = -0.5
        return values

    def dealer_results(self) -> dict[str, float]:
        count = self.dealer.avoiding(0).get(0, 0)
        scores = self.dealer.scores([count] * 6, list(range(16, 22)), [0] * 6, sum(self.shoe))
        or_better = [1 - scores[0] / 2]  # the chance of 17 or better, 18 or better, ..., a natural
        for score in scores[1:]:
            or_better.append(2 - score - or_better[-1])
        results = {str(17 + lane): or_better[lane] - or_better[lane + 1] for lane in range(5)}
        return {**results, "natural": or_better[5], "bust": 1 - or_better[0]}


class Split:
    """A pair that is split, and resplit whenever the rules allow.

    Every hand plays the strategy that is best with just the first two pair cards gone. Since no
    hand looks at another, the order of the deal does not matter: all second cards may come first,
    and a hand's gain depends only on how many of the others were pair cards and how many were not.

    gain    score - played: a value not yet divided by `played`, so that gains add up
    """

    def __init__(self, player: Player, rules: Rules, rank: int) -> None:
        self.player, self.rules, self.rank = player, rules, rank
        self.resplits = int(rules.hands) - 2 if rank != 1 or rules.rsa == "yes" else 0
        self.first = self.hands(0)
        self.first.play()
        self.actions: dict[int, str] = {}  # by the second card
        self.gains = [self.hand_gains(0)]

    def hands(self, pairs: int) -> Hands:
        room = 10 if self.rank == 1 else 21 - self.rank  # A split ace gets one card.
        draws = draws_within(room, self.player.most)
        return Hands(self.player.dealer, (2 + pairs) * ONE[self.rank], self.rank, draws)

    def hand_gains(self, pairs: int) -> tuple[float, float]:
        """One hand's gain over the deals in which `pairs` given cards elsewhere are pair cards.

        Two parts: where its own second card is of another rank, and where that is a pair card too.
        """
        shoe, hands = self.player.shoe, self.first
        orders = perm(shoe[self.rank - 1] - 2, pairs)
        if not orders:
            return 0.0, 0.0
        if pairs:
            hands = self.hands(pairs)
            hands.play(self.first.hits())
        gone, gains = (2 + pairs) * ONE[self.rank], [0.0, 0.0]
        for second, one in ONE.items():
            ways = cards_left(shoe, gone)[second - 1]
            if ways:
                chance = orders * ways / perm(sum(shoe) - 2, pairs + 1)
                played = self.player.played(self.rules, gone + one)
                scores = hands.scores(one, played)
                if not pairs:
                    self.actions[second] = self.choose(second, scores)
                gains[second == self.rank] += chance * (scores[self.actions[second]] - played)
        return gains[0], gains[1]

    def choose(self, second: int, scores: dict[str, float]) -> str:
        if self.rank == 1:
            return "stand"
        if self.rules.das == "yes" and may_double(self.rules, self.rank + second, second == 1):
            return best_action(scores)
        return best_action({action: scores[action] for action in ("stand", "hit")})

    def hand_gain(self, pairs: int, others: int, may_pair: bool) -> float:
        """The same when `others` more given cards are not pair cards."""
        if others:  # "Not a pair card" is "any card" less "a pair card".
            any_card = self.hand_gain(pairs, others - 1, may_pair)
            return any_card - self.hand_gain(pairs + 1, others - 1, may_pair)
        while len(self.gains) <= pairs:
            self.gains.append(self.hand_gains(len(self.gains)))
        unpaired, paired = self.gains[pairs]
        return unpaired + paired if may_pair else unpaired

    def gain(self, pairs: int = 0, others: int = 0) -> float:
        """All hands' gain over the deals that begin with these numbers of second cards."""
        waiting = 2 + pairs - others  # hands without a second card
        if waiting and pairs < self.resplits:
            return self.gain(pairs + 1, others) + self.gain(pairs, others + 1)
        gain = others * self.hand_gain(pairs, others - 1, may_pair=False) if others else 0.0
        return gain + (waiting * self.hand_gain(pairs, others, may_pair=True) if waiting else 0.0)


def evaluate(queries: set[Query]) -> dict[Query, dict[str, float]]:
    """The numbers for `dealer` and `hand` queries. Only one upcard's memos are alive at a time."""

    def table(query: Query) -> tuple[str, str, int, tuple[int, ...]]:
        return query.rules.decks, query.rules.soft17, query.up, query.rules.shoe

    values = {}
    for key, group in groupby(sorted(queries, key=table), table):
        player, asked = Player(*key), list(group)
        if len(asked) > 10:  # Their hands overlap, so all hands at once are less work.
            player.solve(())
        for query in asked:
            values[query] = player.action_values(query.rules, query.hand) if query.hand else player.dealer_results()
    return values


def deal_chances(deal: Query) -> tuple[float, float]:
    """The chance of these cards in this order, and then that the dealer peeks and finds a natural."""
    shoe, chance = new_shoe(deal.rules.decks, deal.rules.shoe), 1.0
    for rank in (*deal.hand, deal.up):
        chance *= shoe[rank - 1] / sum(shoe)
        shoe[rank - 1] -= 1
    peeks = deal.rules.hole == "yes" and deal.up in NATURAL
    return chance, shoe[10 - deal.up] / sum(shoe) if peeks else 0.0


def all_deals(rules: Rules) -> list[Query]:
    """Each two cards and upcard that the player can be asked to play."""
    deals = [Query("hand", rules, up, hand) for hand in DEALS for up in UPCARDS]
    chances = zip(deals, map(deal_chances, deals))
    return [deal for deal, (chance, natural) in chances if chance and natural < 1]


def chart(rules: Rules, values: dict[Query, dict[str, float]]) -> str:
    rows = [["hand", *map(str, RANKS[1:]), "A"]]
    for hand in DEALS:
        if hand != NATURAL:
            cells = [values.get(Query("hand", rules, up, hand)) for up in UPCARDS]
            letters = [LETTERS[best_action(cell)] if cell else "-" for cell in cells]
            rows.append([",".join(NAMES[rank] for rank in hand), *letters])
    return "\n".join(f"{name:4}" + "".join(f"{cell:>3}" for cell in cells) for name, *cells in rows)


def edge(rules: Rules, values: dict[Query, dict[str, float]]) -> float:
    expected = 0.0
    for hand in DEALS:
        for up in UPCARDS:
            deal = Query("hand", rules, up, hand)
            chance, natural = deal_chances(deal)
            chance *= len(set(hand))  # Two ranks come in two orders.
            if chance and natural < 1:
                expected += chance * (1 - natural) * max(values[deal].values())
            expected -= chance * natural * (hand != NATURAL)
    return expected


def without(rules: Rules, rank: int) -> Rules:
    """The same game with one card out of the shoe."""
    shoe = new_shoe(rules.decks, rules.shoe)
    shoe[rank - 1] -= 1
    return rules._replace(shoe=tuple(shoe))


def removal(rules: Rules, values: dict[Query, dict[str, float]]) -> list[float]:
    before = edge(rules, values)
    return [edge(without(rules, rank), values) - before for rank in RANKS]


def parts(query: Query) -> list[Query]:
    """The `dealer` and `hand` queries from whose numbers this one is answered."""
    if query.up:
        return [query]
    shorter = [without(query.rules, rank) for rank in RANKS if query.kind == "removal"]
    return [deal for rules in (query.rules, *shorter) for deal in all_deals(rules)]


def evaluate_parts(queries: list[Query]) -> dict[Query, dict[str, float]]:
    return evaluate({part for query in set(queries) for part in parts(query)})


def decimals(number: float) -> str:
    return f"{round(number, 9) + 0.0:.9f}"  # Adding 0.0 takes the sign off a zero.


def answer(query: Query, values: dict[Query, dict[str, float]]) -> str:
    if query.kind == "chart":
        return chart(query.rules, values)
    if query.kind == "edge":
        return decimals(edge(query.rules, values))
    if query.kind == "removal":
        return " ".join(map(decimals, removal(query.rules, values)))
    numbers = " ".join(f"{name} {decimals(value)}" for name, value in values[query].items())
    return f"{numbers} best {best_action(values[query])}" if query.hand else numbers


def check_lasts(rules: Rules, what: str = "the shoe") -> None:
    """Refuses a shoe whose cards add up to no more than the table can hold with a card still wanted."""
    shoe = new_shoe(rules.decks, rules.shoe)
    hands = max(1, min(int(rules.hands), max(shoe)))
    highest = [rank for rank in RANKS[::-1] for _ in range(min(shoe[rank - 1], 5))]
    # Each hand holds 21, and all but one a card that busts it. The dealer has 16, or two high cards.
    table = 21 * hands + sum(highest[: hands - 1]) + max(16, sum(highest[hands - 1 : hands + 1]))
    points = sum(map(mul, RANKS, shoe))
    if points <= table:
        raise ValueError(f"{what} could run out: its cards add up to {points}, and a round may need over {table}")


def changed(rules: Rules, settings: list[str]) -> Rules:
    for setting in settings:
        key, _, choice = setting.partition("=")
        if key == "pays":
            if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]*)?|\.[0-9]+", choice):
                raise ValueError("pays must be a number from 0 to under 1000, as in pays=1.2 for 6:5")
            rules = rules._replace(pays=float(choice))
        elif key == "shoe":
            if not re.fullmatch("[0-9]{1,5}(,[0-9]{1,5}){9}", choice):
                raise ValueError("shoe must be ten counts under 100000, ace to ten, as in shoe=4,4,4,4,4,4,4,4,4,16")
            rules = rules._replace(shoe=tuple(map(int, choice.split(","))))
        elif key not in CHOICES:
            raise ValueError(f"unknown rule {key[:20]!r}; the rules are {', '.join(Rules._fields)}")
        elif choice not in CHOICES[key]:
            legal = f"1 to {MOST_DECKS}" if key == "decks" else " or ".join(CHOICES[key])
            raise ValueError(f"{key} must be {legal}, as in {key}={CHOICES[key][0]}")
        else:
            rules = rules._replace(**{key: choice}, shoe=() if key == "decks" else rules.shoe)
    if rules.surrender == "yes" and rules.hole == "no":
        raise ValueError("surrender=yes needs hole=yes")
    check_lasts(rules)
    return rules


def read_card(word: str) -> int:
    if word not in RANK_OF:
        raise ValueError(f"{word[:20]!r} is not a card: A, 2 to 10, T, J, Q or K")
    return RANK_OF[word]


def check_holds(rules: Rules, cards: tuple[int, ...]) -> None:
    for rank, full in zip(RANKS, new_shoe(rules.decks, rules.shoe)):
        if cards.count(rank) > full:
            raise ValueError(f"the shoe holds {f'only {full}' if full else 'no'} cards of rank {NAMES[rank]}")


def read_query(rules: Rules, kind: str, words: list[str]) -> Query:
    if kind == "removal" and not words:
        check_holds(rules, tuple(RANKS))
        for rank in RANKS:
            check_lasts(without(rules, rank), f"the shoe less one {NAMES[rank]}")
    if kind in ("chart", "edge", "removal") and not words:
        return Query(kind, rules)
    if kind == "dealer" and len(words) == 1:
        query = Query(kind, rules, read_card(words[0]))
    elif kind == "hand" and words[-2:-1] == ["vs"]:
        query = Query(kind, rules, read_card(words[-1]), tuple(sorted(map(read_card, words[:-2]))))
        if len(query.hand) < 2 or sum(query.hand) > 21:
            raise ValueError("the hand is bust" if len(query.hand) > 1 else "a hand needs two cards or more")
    else:
        forms = "`rules KEY=VALUE ...`, `dealer U`, `hand C C ... vs U`, `chart`, `edge` or `removal`"
        raise ValueError(f"expected {forms}")
    check_holds(rules, (query.up, *query.hand))
    if query.hand and deal_chances(query)[1] == 1:
        raise ValueError("the hand is never played: every card left gives the dealer a natural")
    return query


def solve(queries: list[Query]) -> str:
    values = evaluate_parts(queries)
    answers = {query: answer(query, values) + "\n" for query in set(queries)}
    return "".join(answers[query] for query in queries)


def read(text: str) -> tuple[list[Query], bool]:
    if not text.strip():
        raise ValueError("the input is empty")
    rules, queries = DEFAULT_RULES, []
    for number, line in enumerate(text.lower().splitlines(), 1):
        kind, *words = line.split() or [""]
        try:
            if kind == "rules" and words:
                rules = changed(rules, words)
            elif kind:
                queries.append(read_query(rules, kind, words))
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None
    return queries, False


def read_queries(data: bytes) -> list[Query]:
    """For a program that imports this one and holds the input as bytes."""
    return read(data.decode("utf-8-sig"))[0]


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
