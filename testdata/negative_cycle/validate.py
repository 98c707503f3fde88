from judge.reader import Reader


def validate(data: Reader) -> None:
    n, m = data.integers("n", "m")
    for _ in range(m):
        tail, head, _ = data.integers("node", "node", "weight")
        data.require(max(tail, head) <= n, "an end of the edge is not a node")
