import sys

POINTS = {card: min(rank, 10) for rank, card in enumerate([*"A23456789TJQK", "10"], 1)}  # an ace is 1 here
ENDINGS = ["17", "18", "19", "20", "21", "natural", "bust"]
rules = {
    "shoe": "24,24,24,24,24,24,24,24,24,96",
    "hole": "yes",
    "soft17": "stand",
    "double": "any",
    "das": "yes",
    "hands": "2",
    "rsa": "no",
    "surrender": "no",
    "pays": "1.5",
}


def dealer_chances(upcard: int) -> dict[str, float]:
    return dict.fromkeys(ENDINGS, 0.0)  # TODO


def hand_values(cards: list[int], upcard: int) -> dict[str, float]:
    """The value of each action that is allowed, in the order of the statement."""
    return {"stand": 0.0}  # TODO


def removal() -> list[float]:
    """For each value, from ace to ten."""
    return []  # TODO


def chart() -> dict[str, list[str]]:
    """By the name of each row, its letters against 2 to 10 and the ace."""
    return {}  # TODO


def edge() -> float:
    return 0.0  # TODO


def main() -> None:
    for line in sys.stdin:
        query, *words = line.split()
        if query == "rules":
            for word in words:
                key, value = word.split("=")
                rules[key] = value
                if key == "decks":
                    rules["shoe"] = ",".join(str(count * int(value)) for count in [4] * 9 + [16])
        elif query == "dealer":
            chances = dealer_chances(POINTS[words[0]])
            print(*(f"{ending} {chances[ending]:.9f}" for ending in ENDINGS))
        elif query == "hand":
            values = hand_values([POINTS[card] for card in words[:-2]], POINTS[words[-1]])
            best = max(values, key=lambda action: values[action])
            print(*(f"{action} {value:.9f}" for action, value in values.items()), "best", best)
        elif query == "chart":
            print("hand 2 3 4 5 6 7 8 9 10 A")
            for name, letters in chart().items():
                print(name, *letters)
        elif query == "edge":
            print(f"{edge():.9f}")
        elif query == "removal":
            print(*(f"{change:.9f}" for change in removal()))


if __name__ == "__main__":
    main()
