"""Inputs for blackjack_shoe."""

from __future__ import annotations

from random import Random

RANK_OF = dict(zip("TJQK98765432A", [10, 10, 10, *range(10, 0, -1)]))
CHOICES = {
    "soft17": ["stand", "hit"],
    "das": ["yes", "no"],
    "rsa": ["no", "yes"],
    "double": ["any", "9", "10", "no"],
    "pays": ["1.5", "1.2"],
    "hole": ["yes", "no"],
}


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


def small_shoe(rng: Random, hands: int) -> tuple[list[int], str]:
    """A few ranks, with just enough tens and nines to last a round, and a query about it."""
    ranks = [rng.choice([1, rng.randint(1, 10), rng.randint(1, 10)]) for _ in range(3)]
    up, held = rng.choice([*ranks, 6]), [ranks[0], rng.choice(ranks[:2])]
    while rng.random() < 0.4 and sum(held) + ranks[0] <= 21:  # A long hand leaves the shoe almost empty.
        held += [ranks[0]] * min(rng.randint(1, 4), (21 - sum(held)) // ranks[0])
    cards = [up, *held, rng.choice([9, 10]), *(rng.choice(ranks) for _ in range(rng.randint(0, rng.choice([1, 8]))))]
    cards += [10] * ((51 + 31 * (hands - 1) - sum(cards)) // 10)
    names = " A23456789T"
    query = f"hand {' '.join(names[rank] for rank in held)} vs {names[up]}"
    always_a_natural = {up, *cards[len(held) + 1 :]} == {1, 10}
    asks_dealer = always_a_natural or not rng.randint(0, 7)
    return [cards.count(rank) for rank in range(1, 11)], f"dealer {names[up]}" if asks_dealer else query


def stress(rng: Random) -> str:
    """Any hand from a small shoe, or a high one from full decks: a low one is a long search for the oracle."""
    rules = {key: rng.choice(choices) for key, choices in CHOICES.items()}
    if rules["hole"] == "yes":
        rules["surrender"] = rng.choice(["no", "yes"])
    if rng.randint(0, 1):
        hands = rng.randint(1, 4)
        counts, query = small_shoe(rng, hands)
        rules |= {"hands": str(hands), "shoe": ",".join(map(str, counts))}
    else:
        decks = rng.randint(1, 8)
        rules |= {"hands": rng.choice("12"), "decks": str(decks)}
        query = hand(rng, decks, 2, least=14) if rng.randint(0, 7) else f"dealer {rng.choice(list(RANK_OF))}"
    return f"rules {' '.join(f'{key}={choice}' for key, choice in rules.items())}\n{query}\n"
