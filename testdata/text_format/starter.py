def best_layout(words: list[str], width: int) -> list[str]:
    """The lines, with their spaces."""
    return words  # TODO


def main() -> None:
    while width := int(input()):
        words = []
        while line := input().split():
            words += line
        print(*best_layout(words, width), sep="\n")
        print()


if __name__ == "__main__":
    main()
