"""Inputs for blackjack_strategy."""

from __future__ import annotations

from random import Random

RANK_OF = dict(zip(["10", *"JQKT98765432A"], [10, 10, 10, 10, *range(10, 0, -1)]))
CARDS = list(RANK_OF)


def text(lines: list[str]) -> str:
    return "\n".join(lines) + "\n"


def rules(rng: Random) -> str:
    peek, surrender = rng.choice([("yes", "no"), ("no", "no"), ("yes", "yes")])
    soft17, das, hands = rng.choice(["stand", "hit"]), rng.choice(["yes", "no"]), rng.choice("4321")
    return f"rules peek={peek} soft17={soft17} das={das} hands={hands} surrender={surrender}"


def hand(rng: Random, size: int, cards: list[str] = CARDS) -> str:
    """Each card leaves room for the rest to be aces, so the hand never busts."""
    held: list[str] = []
    for still_to_draw in reversed(range(size)):
        room = 21 - still_to_draw - sum(RANK_OF[card] for card in held)
        held.append(rng.choice([card for card in cards if RANK_OF[card] <= room]))
    return f"hand {' '.join(held)} vs {rng.choice(CARDS)}"


def light_query(rng: Random) -> str:
    size = rng.choice([2, 2, 2, 3, 4, 0])
    return hand(rng, size) if size else f"dealer {rng.choice(CARDS)}"


def mixed(rng: Random, lines: int, heavy_lines: int) -> str:
    queries = [light_query(rng) for _ in range(lines)]
    for index in range(heavy_lines):
        queries[index * lines // heavy_lines] = [rules(rng), "chart", rules(rng), "edge"][index % 4]
    return text(queries)


def pairs(rng: Random, lines: int, rule_sets: int) -> str:
    queries = [f"hand {card} {card} vs {rng.choice(CARDS)}" for card in rng.choices(CARDS, k=lines)]
    for index in range(rule_sets):
        queries[index * lines // rule_sets] = rules(rng)
    return text(queries)


def long_hands(rng: Random, lines: int) -> str:
    return text([hand(rng, rng.randint(18, 21), ["A", "2"]) for _ in range(lines)])


def per_rule_set(rng: Random, query: str, rule_sets: int) -> str:
    return text([f"{rules(rng)}\n{query}" for _ in range(rule_sets)])


def total_query(rng: Random) -> str:
    kind, lowest = rng.choice([("hard", 4), ("soft", 12)])
    return f"hand {kind} {rng.randint(lowest, 21)} vs {rng.choice(CARDS)}"


def stress(rng: Random) -> str:
    queries = [rng.choice([light_query, light_query, total_query])(rng) for _ in range(rng.randint(1, 4))]
    if not rng.randint(0, 19):
        queries.append(f"edge hit-below {rng.randint(12, 21)}")
    stakes = f"double={rng.choice(['any', 'any', 'no'])} pays={rng.choice(['1.5', '1.2', '2'])}"
    return text([f"{rules(rng)} {stakes}", *queries] if rng.randint(0, 3) else queries)
