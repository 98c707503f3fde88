import sys

POINTS = {card: min(rank, 10) for rank, card in enumerate([*"A23456789TJQK", "10"], 1)}  # an ace is 1 here
ENDINGS = ["17", "18", "19", "20", "21", "natural", "bust"]
rules = {
    "peek": "yes",
    "soft17": "stand",
    "double": "any",
    "das": "yes",
    "hands": "4",
    "surrender": "no",
    "pays": "1.5",
}


def dealer_chances(upcard: int) -> dict[str, float]:
    return dict.fromkeys(ENDINGS, 0.0)  # TODO


def hand_values(cards: list[int], upcard: int) -> dict[str, float]:
    """The value of each action that is allowed, in the order of the statement."""
    return {"stand": 0.0}  # TODO


def total_values(total: int, soft: bool, upcard: int) -> dict[str, float]:
    """The same for a first action on a total."""
    return {"stand": 0.0}  # TODO


def chart() -> dict[str, list[str]]:
    """By the name of each row, its letters against 2 to 10 and the ace."""
    return {}  # TODO


def edge(hit_below: int | None) -> float:
    """With the best play, if `hit_below` is None."""
    return 0.0  # TODO


def main() -> None:
    for line in sys.stdin:
        query, *words = line.split()
        if query == "rules":
            for word in words:
                key, value = word.split("=")
                rules[key] = value
        elif query == "dealer":
            chances = dealer_chances(POINTS[words[0]])
            print(*(f"{ending} {chances[ending]:.9f}" for ending in ENDINGS))
        elif query == "hand":
            upcard = POINTS[words[-1]]
            if words[0] in ("hard", "soft"):
                values = total_values(int(words[1]), words[0] == "soft", upcard)
            else:
                values = hand_values([POINTS[card] for card in words[:-2]], upcard)
            best = max(values, key=lambda action: values[action])
            print(*(f"{action} {value:.9f}" for action, value in values.items()), "best", best)
        elif query == "chart":
            print("hand 2 3 4 5 6 7 8 9 10 A")
            for name, letters in chart().items():
                print(name, *letters)
        elif query == "edge":
            hit_below = int(words[1]) if words else None
            print(f"{edge(hit_below):.9f}")


if __name__ == "__main__":
    main()
