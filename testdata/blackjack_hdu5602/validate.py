from judge.reader import Reader


def validate(data: Reader) -> None:
    for _ in range(data.integer("T")):
        deal = data.line()
        data.require(len(deal) == 4 and set(deal) <= set("A23456789TJQK"), f"{deal[:30]!r} is not four cards")
