"""The linear model: a score is the sum of its features' weights, each times its value."""

from collections.abc import Iterable

from lfdsl.compiler.lexicon import Weights
from lfdsl.runtime.model.features import (
    ANTECEDENT,
    DISTANCE,
    DROP,
    KEEP,
    RULE,
    SKIP,
    STEP,
    FeatureBlock,
)

ANY_WORD = "any word"
"""The column of `SKIP` that every skipped word has, beside its own."""
UNHEARD_WORD = "an unheard word"
"""In a model that has this column, it stands for the own column of each word that lacks one."""

_RELAXED = (">r", "<r", ">Tr", "<Tr", ">Br", "<Br", ">Bx", "<Bx", "list")
_CROSSED = [way + rule for way in "><" for rule in ("B2x", "B3x", "TBx", "TB2x", "TB3x")]

UNTRAINED: Weights = {
    RULE.name: dict.fromkeys([*_RELAXED, *_CROSSED], -1.0)
    | {">Bxr": -2.0, "<Bxr": -2.0, "role": -2.0, "null head": -3.0, "!>": -1.5, "!<": -1.5},
    SKIP.name: {ANY_WORD: -20.0},
    STEP.name: {"fragment": -0.25, "inherit": -3.0, "elaborate": -3.5, "no answer": -2.0},
    DISTANCE.name: {"each turn": -1.0},
    ANTECEDENT.name: {"inner": -0.25, "value": -0.5},
    KEEP.name: {"same": -4.0, "conflict": -4.0},
    DROP.name: {"any": -0.015625},
}
"""What a grammar starts from. Nothing is above zero, so that no step is taken for its own sake.

Sums of powers of two are exact, so equal choices tie exactly and break the same way everywhere.
"""


class Model:
    def __init__(self, weights: Weights) -> None:
        self.weights: Weights = dict(weights)
        for row, columns in UNTRAINED.items():
            self.weights[row] = columns | weights.get(row, {})

    def weight(self, row: str, column: str) -> float:
        columns = self.weights.get(row)
        return columns.get(column, 0.0) if columns else 0.0

    def score(self, blocks: Iterable[FeatureBlock]) -> float:
        total, weights = 0.0, self.weights
        for rows, columns, value in blocks:
            for row in rows:
                if found := weights.get(row):
                    for column in columns:
                        total += value * found.get(column, 0.0)
        return total
