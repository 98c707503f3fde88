"""Writing a format as a short generator, for a person to edit."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar

from judge.search.inputs.format import Format
from judge.search.inputs.parts import Array, Grid, Line, Lists, Part, Queries
from judge.search.inputs.rules import graphs, letters, polygon, ranges, sequences, trees
from judge.search.inputs.rules.base import Rule

SomeRule = TypeVar("SomeRule", bound=Rule)

_MOST_DOUBT = 0.7
_KEPT_BY_A_CIRCLE = polygon.Polygon, sequences.DistinctPoints
_DOCSTRING = '''"""Prints a random input for the seed in its argument.

This is a draft, made from the tests. Check it against the statement.
"""
'''
_SETTINGS = """
rng = random.Random(int(sys.argv[1]))
SIZE = 8  # the largest count
"""


def draft(format: Format) -> str:
    """The source of a Python program that takes a seed and prints one input."""
    chance = [rule for rule in format.rules if rule.doubt >= _MOST_DOUBT]
    layout, writer = format.layout, _Writer(format.loosened(chance))
    body = [*writer.counts(), *(line for part in layout.parts for line in writer.values(part))]
    body += [*writer.totals(), "", *(line for part in layout.parts for line in writer.printing(part))]
    body += [f"# Not kept here: {rule.describe()}" for rule in writer.forgotten()]
    body += [f"# Left out, as the tests may keep it by chance: {rule.describe()}" for rule in chance]
    if layout.repeat != "once":
        opening = ["cases = rng.randint(1, 3)", *["print(cases)"] * (layout.repeat == "counted")]
        body = [*opening, "for _ in range(cases):", *(f"    {line}".rstrip() for line in body)]
    if layout.closing:
        body.append(f"print({layout.closing!a})")
    imports = ["cmath"] * any("cmath." in line for line in body) + ["random", "sys"]
    return "\n".join([_DOCSTRING, *(f"import {name}" for name in imports), _SETTINGS, *body, ""])


class _Writer:
    """Writes the lines for each part, and remembers which rules they keep."""

    def __init__(self, format: Format) -> None:
        self._format, self._layout = format, format.layout
        self._kept: set[Rule] = set()

    def forgotten(self) -> list[Rule]:
        unkept = (rule for rule in self._format.rules if rule not in self._kept)
        return [rule for rule in unkept if not isinstance(rule, ranges.AtLeast)]

    def _all(self, kind: type[SomeRule], name: str) -> list[SomeRule]:
        rules = [
            rule for rule in self._format.rules if isinstance(rule, kind) and type(rule) is kind and rule.name == name
        ]
        self._kept.update(rules)
        return rules

    def _rule(self, kind: type[SomeRule], name: str) -> SomeRule | None:
        return next(iter(self._all(kind, name)), None)

    def _range(self, name: str) -> tuple[int, str]:
        limits = self._all(ranges.Within, name)
        lows = [rule.low for rule in self._all(ranges.AtLeast, name)] + [r.first - r.spare for r in limits]
        highs = [rule.last for rule in limits]
        highs += [str(rule.high) for rule in self._all(ranges.AtMost, name)]
        high = f"min({', '.join(highs)})" if len(highs) > 1 else [*highs, "100"][0]
        return max(lows, default=0), high

    def _value(self, name: str) -> str:
        """An expression for one random value of a field."""
        if alphabet := self._rule(letters.Letters, name):
            marks = {rule.letter for rule in self._all(letters.Once, name)}
            plain = "".join(letter for letter in alphabet.alphabet if letter not in marks)
            return f"rng.choice({plain[:3] if len(plain) > 10 else plain!a})"  # few letters give repeats
        if keywords := self._rule(letters.OneOf, name):
            return f"rng.choice({list(keywords.choices[:10])!a})"
        if words := self._rule(letters.Words, name):
            length = f"rng.randint({words.shortest}, {words.longest})"
            return f'"".join(rng.choices({words.alphabet!a}, k={length}))'
        low, high = self._range(name)
        if parity := self._rule(ranges.Parity, name):
            return f"rng.randrange({low + (low % 2 != parity.remainder)}, {high} + 1, 2)"
        return f"rng.randint({low}, {high})"

    def _is_total(self, name: str) -> bool:
        return any(isinstance(rule, ranges.Sum) and rule.exact and rule.total == name for rule in self._format.rules)

    def counts(self) -> Iterator[str]:
        for name in self._format.sizes:
            low = max([self._range(name)[0], *(self._room_needed(rule, name) for rule in self._format.rules)])
            if parity := self._rule(ranges.Parity, name):
                yield f"{name} = rng.randrange({low + (low % 2 != parity.remainder)}, SIZE + 1, 2)"
            else:
                yield f"{name} = rng.randint({low}, SIZE)"

    def _room_needed(self, rule: Rule, count: str) -> int:
        if isinstance(rule, polygon.Polygon) and self._layout.part_of[rule.name].length.count == count:
            return 3
        needs_two = isinstance(rule, graphs.NoLoops | graphs.Acyclic | sequences.Different)
        return 2 * (needs_two and any(pointer.name == rule.name for pointer in self._format.pointers(count)))

    def values(self, part: Part) -> Iterator[str]:
        name = [*part.names, ""][0]
        if isinstance(part, Line):
            names = [name for name in part.names if name not in self._format.sizes]
            yield from (f"{name} = {'100' if self._is_total(name) else self._value(name)}" for name in names)
            yield from self._row_rules(part.names)
        elif isinstance(part, Array):
            yield from self._sequence(name, str(part.length))
        elif isinstance(part, Grid):
            yield from self._grid(part)
        elif isinstance(part, Lists):
            row = f"[{self._value(part.names[1])} for _ in range(rng.randint(1, SIZE))]"
            yield f"{part.names[1]} = [{row} for _ in range({part.length})]"
        elif isinstance(part, Queries):
            yield from self._queries(part)
        elif graph := self._rule(graphs.Graph, name):
            yield from self._graph(part, graph)
        else:
            yield from self._rows(part)

    def _sequence(self, name: str, length: str) -> Iterator[str]:
        low, high = self._range(name)
        if tree := self._rule(trees.Parents, name):
            self._rule(trees.EarlierParents, name)
            root = f"[{tree.first - 1}] + " * tree.marked
            yield f"{name} = {root}[rng.randrange(node) + {tree.first} for node in range(1, {tree.count})]  # parents"
        elif self._rule(sequences.Permutation, name):
            yield f"{name} = rng.sample(range({low}, {high} + 1), {length})"
        elif name in self._layout.numbers and self._rule(sequences.Distinct, name):
            yield f"{name} = rng.sample(range({low}, max({high} + 1, {low} + {length})), {length})  # all differ"
        else:
            yield f"{name} = [{self._value(name)} for _ in range({length})]"
        if order := self._rule(sequences.Sorted, name):
            yield f"{name}.sort({'reverse=True' * order.falling})"
        yield from self._marks(name)

    def _marks(self, name: str) -> Iterator[str]:
        if marks := "".join(rule.letter for rule in self._all(letters.Once, name)):
            yield f"for place, mark in zip(rng.sample(range(len({name})), min({len(marks)}, len({name}))), {marks!a}):"
            yield f"    {name}[place] = mark"

    def _grid(self, part: Grid) -> Iterator[str]:
        name, width = part.names[0], _factor(str(part.width))
        if (marks := len(self._all(letters.Once, name))) and part.width.count:
            yield f"{part.width.count} = max({part.width.count}, {marks})  # room for the marks"
        yield f"{name} = [{self._value(name)} for _ in range({_factor(str(part.length))} * {width})]"
        yield from self._marks(name)
        yield f"{name} = [{name}[start : start + {part.width}] for start in range(0, len({name}), {part.width})]"
        if self._rule(sequences.Symmetric, name):
            zero = 0 if name in self._layout.numbers else "0"
            yield f"for row in range({part.length}):"
            yield f"    {name}[row][: row + 1] = [above[row] for above in {name}[:row]] + [{zero!r}]"

    def _row_rules(self, names: tuple[str, ...]) -> Iterator[str]:
        for name in names:
            for apart in self._all(sequences.Different, name):
                low, high = self._range(name)
                yield f"{name}, {apart.other} = rng.sample(range({low}, max({high}, {low + 1}) + 1), 2)"
        for name in names:
            for order in self._all(sequences.Ordered, name):
                yield f"{name}, {order.other} = sorted([{name}, {order.other}])"

    def _row(self, names: tuple[str, ...], indent: str) -> Iterator[str]:
        apart = {one for name in names for rule in self._all(sequences.Different, name) for one in (name, rule.other)}
        drawn = [f"{name} = {value}" for name in names if (value := self._value(name)) and name not in apart]
        yield from (indent + line for line in [*drawn, *self._row_rules(names)])

    def _queries(self, part: Queries) -> Iterator[str]:
        rows = _rows_name(part)
        yield f"{rows} = []"
        yield f"for kind in rng.choices({[kind for kind, _ in part.kinds]!a}, k={part.length}):"
        for place, (kind, names) in enumerate(part.kinds):
            yield f"    {'elif' if place else 'if'} kind == {kind!a}:"
            yield from self._row(names, " " * 8)
            yield f"        {rows}.append([{', '.join(['kind', *names])}])"

    def _rows(self, part: Part) -> Iterator[str]:
        rows, name = _rows_name(part), part.names[0]
        if len(part.names) == 1:
            yield from self._sequence(name, str(part.length))
            if name not in self._layout.numbers and not part.length.plus and self._rule(sequences.Distinct, name):
                yield f"{name} = list(dict.fromkeys({name}))  # all differ"
                yield f"{part.length.count} = len({name})"
        elif self._rule(polygon.Polygon, name):
            self._kept.update(
                rule for rule in self._format.rules if isinstance(rule, _KEPT_BY_A_CIRCLE) and rule.name == name
            )
            yield "# Corners in their order around a circle make a convex polygon."
            yield f"angles = sorted(rng.sample(range(0, 360, 15), {part.length}))"
            yield "points = [cmath.rect(49, angle * cmath.pi / 180) for angle in angles]"
            yield f"{rows} = [[round(50 + point.real), round(50 + point.imag)] for point in points]"
        else:
            yield f"{rows} = []"
            yield f"for _ in range({part.length}):"
            yield from self._row(part.names, " " * 4)
            yield f"    {rows}.append([{', '.join(part.names)}])"
            if self._rule(sequences.Sorted, name):
                yield f"{rows}.sort()"

    def _graph(self, part: Part, graph: graphs.Graph) -> Iterator[str]:
        name, nodes, rows = graph.name, graph.count, _rows_name(part)
        self._kept.update(self._format.pointers(nodes))

        def has(*kinds: type[Rule]) -> bool:
            return sum(bool(self._rule(kind, name)) for kind in kinds) > 0

        from_the_first = has(graphs.ReachesAll, graphs.ReachesLast, trees.Downward)
        in_order = has(sequences.Ordered)
        has_no_loops = has(graphs.NoLoops, graphs.Acyclic)
        pair = f"rng.sample(range({nodes}), 2)" if has_no_loops else f"rng.choices(range({nodes}), k=2)"
        pair = f"sorted({pair})" if has(graphs.Acyclic) or in_order else pair
        tree = f"[[rng.randrange(node), node] for node in range(1, {nodes})]"
        if has(trees.Tree):
            yield f"edges = {tree}  # a tree"
        elif has(graphs.Connected) or from_the_first:
            yield f"edges = {tree}  # connects the graph"
            yield f"edges += [{pair} for _ in range({part.length} - len(edges))]"
        else:
            yield f"edges = [{pair} for _ in range({part.length})]"
        if has(graphs.NoRepeatedEdges, graphs.NoOppositeEdges):
            key = "frozenset" if has(graphs.NoOppositeEdges) else "tuple"
            yield f"edges = list({{{key}(edge): edge for edge in edges[::-1]}}.values())  # no repeats"
        yield "rng.shuffle(edges)"
        yield f"names = list(range({graph.first}, {nodes}{' + 1' * graph.first}))"
        if not (from_the_first or in_order):
            yield "rng.shuffle(names)"
        rest = "".join(f", {self._value(other)}" for other in part.names[2:])
        yield f"{rows} = [[names[tail], names[head]{rest}] for tail, head in edges]"
        if part.length.count not in ("", nodes) and not part.length.plus:
            yield f"{part.length.count} = len({rows})"

    def totals(self) -> Iterator[str]:
        for name, part in self._layout.part_of.items():
            for rule in self._all(ranges.Sum, name):
                column = (
                    name if len(part.names) == 1 else f"row[{part.names.index(name)}] for row in {_rows_name(part)}"
                )
                yield f"{rule.total} = sum({column}){'' if rule.exact else ' + rng.randint(0, 10)'}"

    def printing(self, part: Part) -> Iterator[str]:
        joined = ', sep=""' * part.joined
        if isinstance(part, Line):
            yield f"print({', '.join(part.names)})"
        elif isinstance(part, Array):
            yield f"print(*{part.names[0]}{joined})"
        elif isinstance(part, Lists):
            yield from (f"for row in {part.names[1]}:", f"    print({'len(row), ' * part.counted}*row)")
        elif isinstance(part, Grid):
            yield from (f"for row in {part.names[0]}:", f"    print(*row{joined})")
        elif len(part.names) == 1 and not isinstance(part, Queries):
            yield f'print(*{part.names[0]}, sep="\\n")'
        else:
            yield from (f"for row in {_rows_name(part)}:", "    print(*row)")


def _rows_name(part: Part) -> str:
    return part.names[0].replace("kind", "queries") if isinstance(part, Queries) else f"rows_{part.names[0]}"


def _factor(expression: str) -> str:
    return f"({expression})" if " " in expression else expression
