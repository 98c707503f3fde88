"""Blackjack strategy for an infinite deck.

Problem: answer `rules`, `dealer U`, `hand ... vs U`, `chart` and `edge` queries, one a line.
Judge: none; see testdata/blackjack_strategy/README.md.
Approach: expectimax. No card changes the odds of the next, so a hand is just its total and whether it holds an ace.
    Each draw raises the hard total, which makes the states acyclic: memoised recursion visits each once.
Time: O(10 * S) for each upcard and rule set, with S < 44 states; then O(1) for a hand, once it is read.
Memory: O(S) for each upcard and rule set.

rank    1 for an ace, up to 10 for a ten or a face
hard    a hand's total with every ace as 1
value   the expected return on a bet of 1; with the peek, given that the dealer has no natural
"""

from __future__ import annotations

import sys
from collections import namedtuple
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement

RANKS = range(1, 11)
UPCARDS = (*RANKS[1:], 1)
RANK_OF: dict[str, int] = dict(zip([*"a23456789tjqk", "10"], [*RANKS, 10, 10, 10, 10]))
CHANCE = {rank: (4 if rank == 10 else 1) / 13 for rank in RANKS}
NATURAL = (1, 10)
RESULTS = ("17", "18", "19", "20", "21", "natural", "bust")
LETTERS = {"stand": "S", "hit": "H", "double": "D", "split": "P", "surrender": "R"}

CHOICES = {  # The first is the default.
    "peek": ["yes", "no"],
    "soft17": ["stand", "hit"],
    "das": ["yes", "no"],
    "hands": ["4", "3", "2", "1"],
    "surrender": ["no", "yes"],
    "double": ["any", "no"],
}
Rules = namedtuple("Rules", "peek soft17 das hands surrender double pays", defaults=["any", 1.5])
TOTALS = {"hard": range(4, 22), "soft": range(12, 22), "hit-below": range(12, 22)}
QUERIES = (
    "`rules KEY=VALUE ...`, `dealer U`, `hand C C ... vs U`, `hand hard|soft N vs U`, `chart` or `edge [hit-below N]`"
)


def total(hard: int, ace: bool) -> int:
    return hard + 10 if ace and hard <= 11 else hard


def natural_chance(up: int) -> float:
    return CHANCE[11 - up] if up in NATURAL else 0.0


@lru_cache(maxsize=None)
def dealer_results(soft17: str, hard: int, ace: bool, hole_card_due: bool = False) -> dict[str, float]:
    """The chance of each final result, from a hand that the dealer holds now."""
    results = dict.fromkeys(RESULTS, 0.0)
    points = total(hard, ace)
    if points >= 17 and not (soft17 == "hit" and hard == 7):
        return {**results, "bust" if points > 21 else str(points): 1.0}
    for rank, chance in CHANCE.items():
        if hole_card_due and {hard, rank} == {1, 10}:
            results["natural"] = chance
        else:
            for result, share in dealer_results(soft17, hard + rank, ace or rank == 1).items():
                results[result] += chance * share
    return results


class Player:
    """Best play against one upcard."""

    def __init__(self, peek: str, soft17: str, up: int) -> None:
        results = dealer_results(soft17, up, up == 1, True)
        finals = {points: results[str(points)] for points in range(17, 22)}
        finals[0] = results["bust"]
        if peek == "yes":  # The hand is played only when there is no natural.
            finals = {points: chance / (1 - results["natural"]) for points, chance in finals.items()}
        else:
            finals[21] += results["natural"]
        self.natural_wins = 1.0 if peek == "yes" else 1 - results["natural"]
        self.standing = [
            sum(chance * ((mine > final) - (mine < final)) for final, chance in finals.items()) for mine in range(1, 22)
        ]
        # Each value is worked out once, so a query costs a few look-ups.
        self.hit = lru_cache(maxsize=None)(self._hit)
        self.double = lru_cache(maxsize=None)(self._double)
        self.split = lru_cache(maxsize=None)(self._split)
        self.hit_below = lru_cache(maxsize=None)(self._hit_below)

    def stand(self, hard: int, ace: bool) -> float:
        return -1.0 if hard > 21 else self.standing[total(hard, ace) - 1]

    def best(self, hard: int, ace: bool) -> float:
        return -1.0 if hard > 21 else max(self.stand(hard, ace), self.hit(hard, ace))

    def _hit(self, hard: int, ace: bool) -> float:
        return sum(chance * self.best(hard + rank, ace or rank == 1) for rank, chance in CHANCE.items())

    def _double(self, hard: int, ace: bool) -> float:
        return 2 * sum(chance * self.stand(hard + rank, ace or rank == 1) for rank, chance in CHANCE.items())

    def _hit_below(self, limit: int, hard: int, ace: bool) -> float:
        """As `best`, with a fixed rule in place of the choice."""
        if total(hard, ace) >= limit:
            return self.stand(hard, ace)
        return sum(chance * self.hit_below(limit, hard + rank, ace or rank == 1) for rank, chance in CHANCE.items())

    def after_split(self, pair: int, rank: int, das: bool) -> float:
        """A split hand that has drawn `rank` and is not split again."""
        hard, ace = pair + rank, 1 in (pair, rank)
        if pair == 1:
            return self.stand(hard, ace)
        return max(self.best(hard, ace), self.double(hard, ace)) if das else self.best(hard, ace)

    def _split(self, pair: int, das: bool, waiting: int, resplits: int) -> float:
        """All of `waiting` hands that hold one pair card each, when `resplits` more splits are allowed."""
        if not waiting:
            return 0.0
        value = 0.0
        for rank, chance in CHANCE.items():
            if rank == pair != 1 and resplits:
                value += chance * self.split(pair, das, waiting + 1, resplits - 1)
            else:
                value += chance * (self.after_split(pair, rank, das) + self.split(pair, das, waiting - 1, resplits))
        return value


# Rule sets that differ only in what the player may do share one Player.
player_against = lru_cache(maxsize=None)(Player)


def first_decision(rules: Rules, up: int, hard: int, ace: bool, pair: int = 0) -> dict[str, float]:
    """The value of each legal action on two cards that are no natural. `pair` is their rank if they have one."""
    player = player_against(rules.peek, rules.soft17, up)
    values = {"stand": player.stand(hard, ace), "hit": player.hit(hard, ace)}
    if rules.double == "any":
        values["double"] = player.double(hard, ace)
    if pair and rules.hands != "1":
        values["split"] = player.split(pair, rules.das == "yes" and rules.double == "any", 2, int(rules.hands) - 2)
    if rules.surrender == "yes":
        values["surrender"] = -0.5
    return values


def action_values(rules: Rules, up: int, hand: tuple[int, ...]) -> dict[str, float]:
    """The value of each legal action, for a hand in rising order."""
    player = player_against(rules.peek, rules.soft17, up)
    if hand == NATURAL:
        return {"stand": rules.pays * player.natural_wins}
    hard, ace = sum(hand), hand[0] == 1
    if len(hand) > 2:
        return {"stand": player.stand(hard, ace), "hit": player.hit(hard, ace)}
    return first_decision(rules, up, hard, ace, hand[0] if hand[0] == hand[1] else 0)


def best_action(values: dict[str, float]) -> str:
    return max(values, key=values.__getitem__)


@lru_cache(maxsize=None)
def chart(rules: Rules) -> str:
    hands = {f"hard{hard}": (2, hard - 2) if hard < 12 else (hard - 10, 10) for hard in range(5, 20)}
    hands.update({f"soft{rank + 11}": (1, rank) for rank in range(2, 10)})
    hands.update({f"pair{'A' if rank == 1 else rank}": (rank, rank) for rank in UPCARDS})
    rows = [["hand", *map(str, RANKS[1:]), "A"]]
    for name, hand in hands.items():
        rows.append([name, *(LETTERS[best_action(action_values(rules, up, hand))] for up in UPCARDS)])
    return "\n".join(f"{name:6}" + "".join(f"{cell:>3}" for cell in cells) for name, *cells in rows)


@lru_cache(maxsize=None)
def edge(rules: Rules, limit: int = 0) -> float:
    """With best play or, given a limit, for a player who hits below it and otherwise stands."""
    expected = 0.0
    for up in RANKS:
        ends_at_peek = natural_chance(up) if rules.peek == "yes" else 0.0
        for hand in combinations_with_replacement(RANKS, 2):
            chance = CHANCE[up] * CHANCE[hand[0]] * CHANCE[hand[1]] * len(set(hand))  # Two ranks come in two orders.
            if limit and hand != NATURAL:
                played = player_against(rules.peek, rules.soft17, up).hit_below(limit, sum(hand), hand[0] == 1)
            else:
                played = max(action_values(rules, up, hand).values())
            expected += chance * ((1 - ends_at_peek) * played - ends_at_peek * (hand != NATURAL))
    return expected


def changed(rules: Rules, settings: list[str]) -> Rules:
    for setting in settings:
        key, _, choice = setting.partition("=")
        if key == "pays":
            if not choice.replace(".", "", 1).isdecimal() or float(choice) >= 1000:
                raise ValueError("pays must be a number from 0 to under 1000, as in pays=1.2 for 6:5")
        elif key not in CHOICES:
            raise ValueError(f"unknown rule {key[:20]!r}; the rules are {', '.join(Rules._fields)}")
        elif choice not in CHOICES[key]:
            raise ValueError(f"{key} must be {' or '.join(CHOICES[key])}, as in {key}={CHOICES[key][0]}")
        rules = rules._replace(**{key: float(choice) if key == "pays" else choice})
    if rules.surrender == "yes" and rules.peek == "no":
        raise ValueError("surrender=yes needs peek=yes")
    return rules


def read_total(kind: str, word: str) -> int:
    legal = TOTALS[kind]
    if word not in map(str, legal):
        raise ValueError(f"`{kind}` needs a total from {legal[0]} to {legal[-1]}, not {word[:20]!r}")
    return int(word)


def read_card(word: str) -> int:
    if word not in RANK_OF:
        raise ValueError(f"{word[:20]!r} is not a card: A, 2 to 10, T, J, Q or K")
    return RANK_OF[word]


def listing(numbers: dict[str, float]) -> str:
    return " ".join([f"{name} {number:.9f}" for name, number in numbers.items()])


def hand_values(rules: Rules, up: int, words: list[str]) -> dict[str, float]:
    """For a hand given as its cards, or as `hard N` or `soft N`."""
    if len(words) == 2 and words[0] in ("hard", "soft"):
        points, soft = read_total(words[0], words[1]), words[0] == "soft"
        return first_decision(rules, up, points - 10 if soft else points, soft)
    hand = tuple(sorted(map(read_card, words)))
    if len(hand) < 2 or sum(hand) > 21:
        raise ValueError("the hand is bust" if len(hand) > 1 else "a hand needs two cards or more")
    return action_values(rules, up, hand)


def answer(rules: Rules, kind: str, words: list[str]) -> str:
    if kind == "hand" and words[-2:-1] == ["vs"]:
        values = hand_values(rules, read_card(words[-1]), words[:-2])
        return f"{listing(values)} best {best_action(values)}"
    if kind == "dealer" and len(words) == 1:
        up = read_card(words[0])
        return listing(dealer_results(rules.soft17, up, up == 1, True))
    if kind == "chart" and not words:
        return chart(rules)
    if kind == "edge" and not words:
        return f"{edge(rules):.9f}"
    if kind == "edge" and words[:-1] == ["hit-below"]:
        return f"{edge(rules, read_total(words[0], words[1])):.9f}"
    raise ValueError(f"expected {QUERIES}")


def answered(lines: list[str]) -> Iterator[tuple[Rules, str, list[str], str]]:
    """For each query: the rules then in force, its first word, its other words and its answer."""
    rules = Rules(*(choices[0] for choices in CHOICES.values()))
    for number, line in enumerate(lines, 1):
        kind, *words = line.split() or [""]
        try:
            if kind == "rules" and words:
                rules = changed(rules, words)
            elif kind:
                yield rules, kind, words, answer(rules, kind, words)
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from None


def solve(lines: list[str]) -> str:
    return "".join([f"{text}\n" for _, _, _, text in answered(lines)])


def read(text: str) -> tuple[list[str], bool]:
    if not text.strip():
        raise ValueError("the input is empty")
    return text.lower().splitlines(), False


def answers(data: bytes) -> list[str]:
    """For a program that imports this one and holds the input as bytes."""
    return [f"{text}\n" for _, _, _, text in answered(read(data.decode("utf-8-sig"))[0])]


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
