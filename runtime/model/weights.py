"""The linear model. A feature is a row and a column; a score is the sum of its features' weights.

Features come in blocks, every row of a block with every column, so that code which scores a choice
and code which lists its features are the same code.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from lfdsl.compiler.lexicon import Weights

Feature: TypeAlias = tuple[str, str]
FeatureBlock: TypeAlias = tuple[Sequence[str], Sequence[str]]

ALWAYS = "always"
"""The row of features that hold wherever an entry stands. Only training makes it."""

_RELAXED = (">r", "<r", ">Tr", "<Tr", ">Br", "<Br", ">Bx", "<Bx", "list")

UNTRAINED: Weights = {
    "rule": dict.fromkeys(_RELAXED, -1.0)
    | {">Bxr": -2.0, "<Bxr": -2.0, "role": -2.0, "null head": -3.0, "!>": -1.5, "!<": -1.5},
    "skip": {"any word": -20.0},
    "step": {"fragment": -0.25, "inherit": -3.0, "elaborate": -3.5, "no answer": -2.0},
    "distance": {"each turn": -1.0},
    "antecedent": {"inner": -0.25, "value": -0.5},
    "keep": {"same": -4.0, "conflict": -4.0},
    "drop": {"any": -0.015625},
}
"""What a grammar starts from. Nothing is above zero, so that no step is taken for its own sake.

Sums of powers of two are exact, so equal choices tie exactly and break the same way everywhere.
"""


class Model:
    def __init__(self, weights: Weights) -> None:
        self.weights: Weights = dict(weights)
        for row, columns in UNTRAINED.items():
            self.weights[row] = columns | weights.get(row, {})
        self.trained = ALWAYS in weights

    def weight(self, row: str, column: str) -> float:
        columns = self.weights.get(row)
        return columns.get(column, 0.0) if columns else 0.0

    def score(self, blocks: Iterable[FeatureBlock]) -> float:
        total, weights = 0.0, self.weights
        for rows, columns in blocks:
            for row in rows:
                if found := weights.get(row):
                    for column in columns:
                        total += found.get(column, 0.0)
        return total


def count(blocks: Iterable[FeatureBlock]) -> Counter[Feature]:
    return Counter((row, column) for rows, columns in blocks for row in rows for column in columns)
