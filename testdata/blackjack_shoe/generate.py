"""Inputs for blackjack_shoe."""

from __future__ import annotations

from random import Random

RANK_OF = dict(zip("TJQK98765432A", [10, 10, 10, *range(10, 0, -1)]))


def hand(rng: Random, decks: int, size: int, least: int = 0) -> str:
    """Deals `size` cards, then more while the total is under `least`; fewer if every card left would bust."""
    up = rng.choice(list(RANK_OF))
    held: list[str] = []
    hard = 0
    while len(held) < size or hard < least:
        # A long hand needs low cards.
        highest = min(21 - hard, 10 if size < 5 else 3)
        fits = [card for card, rank in RANK_OF.items() if rank <= highest and [up, *held].count(card) < 4 * decks]
        if not fits:
            break
        held.append(rng.choice(fits))
        hard += RANK_OF[held[-1]]
    return f"hand {' '.join(held)} vs {up}"


def full(rng: Random, rules: str, decks: int, queries: int) -> str:
    lines = [f"dealer {up}" for up in RANK_OF]
    lines += [hand(rng, decks, rng.choice([2, 2, 3, 4, 6, 10])) for _ in range(queries - len(lines))]
    lines += ["chart", "edge"]
    rng.shuffle(lines)
    return "\n".join([f"rules {rules}", *lines]) + "\n"


def stress(rng: Random) -> str:
    """One high hand, since a low one is a long search for the oracle."""
    decks = rng.randint(1, 8)
    soft17, das, surrender = rng.choice(["stand", "hit"]), rng.choice(["yes", "no"]), rng.choice(["no", "yes"])
    rules = f"rules decks={decks} soft17={soft17} das={das} hands={rng.choice('12')} surrender={surrender}"
    query = hand(rng, decks, 2, least=14) if rng.randint(0, 7) else f"dealer {rng.choice(list(RANK_OF))}"
    return f"{rules}\n{query}\n"
