from judge.reader import Reader


def validate(data: Reader) -> None:
    while (header := data.tokens()) != ["0"] * 4:
        data.require(len(header) == 4, "expected n m q s")
        n, m, q, source = map(data.number, ("n", "m", "q", "node"), header)
        data.require(source < n, "the source is not a node")
        for _ in range(m):
            tail, head, _ = data.integers("node", "node", "weight")
            data.require(max(tail, head) < n, "an end of the edge is not a node")
        for _ in range(q):
            data.require(data.integer("node") < n, "the target is not a node")
