"""The catalogue of rules. A new rule is one class (see base.py) and one line here."""

from judge.search.inputs.rules import graphs, letters, polygon, ranges, sequences, trees
from judge.search.inputs.rules.base import Rule

# Rules are learned, generated and repaired in this order, so each may build on those above it.
CATALOGUE: tuple[type[Rule], ...] = (
    ranges.Within,
    ranges.AtLeast,
    ranges.AtMost,
    ranges.Parity,
    letters.Letters,
    letters.Once,
    letters.Balanced,
    letters.OneOf,
    letters.Words,
    sequences.Symmetric,
    graphs.Graph,
    trees.Tree,
    trees.Downward,
    sequences.Permutation,
    trees.Parents,
    trees.EarlierParents,
    sequences.Distinct,
    sequences.Sorted,
    sequences.Ordered,
    sequences.Different,
    sequences.DistinctPoints,
    graphs.NoLoops,
    graphs.Acyclic,
    graphs.NoOppositeEdges,
    graphs.NoRepeatedEdges,
    graphs.ReachesAll,
    graphs.ReachesLast,
    graphs.Connected,
    polygon.Polygon,
    polygon.Convex,
    polygon.Anticlockwise,
    ranges.Sum,
)
