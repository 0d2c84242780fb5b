"""The averaged perceptron, with each step just long enough to reach a margin."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry, Weights
from lfdsl.runtime.analyses import Analysis
from lfdsl.runtime.lattice import Lattice
from lfdsl.runtime.model import ALWAYS, UNTRAINED, Feature, Model
from lfdsl.runtime.neighbours import ASIDE

LONGEST_STEP = 0.3
_DECIMALS = 3
_SMALLEST = 0.02


class Direction(NamedTuple):
    features: dict[Feature, float]
    entries: dict[Entry, float]


def between(good: Sequence[Analysis], bad: Sequence[Analysis], lattice: Lattice) -> Direction:
    """The mean features of the good analyses, less those of the bad."""
    blocks: dict[tuple[tuple[str, ...], tuple[str, ...]], float] = {}
    entries: dict[Entry, float] = {}
    for analyses, sign in ((good, 1), (bad, -1)):
        share = sign / len(analyses)
        for analysis in analyses:
            for rows, columns in analysis.features(lattice):
                key = tuple(rows), tuple(columns)
                blocks[key] = blocks.get(key, 0.0) + share
            for _, _, entry in analysis.leaves():
                entries[entry] = entries.get(entry, 0.0) + share
    features: dict[Feature, float] = {}
    for (rows, columns), share in blocks.items():
        if abs(share) > 1e-9:
            for row in rows:
                for column in columns:
                    features[row, column] = features.get((row, column), 0.0) + share
    return Direction(features, entries)


class Perceptron:
    """Changes a model's weights, and its entries', in place. `frozen` rows stay as they are."""

    def __init__(self, model: Model, frozen: tuple[str, ...] = ()) -> None:
        self.model = model
        self.frozen = frozen
        """What the names of those rows start with."""
        self.clock = 1
        self._drift: Weights = {}
        self._entry_drift: dict[Entry, float] = {}

    def step(self, direction: Direction, margin: float, own: Mapping[Entry, Entry]) -> bool:
        """Move until the good lead by `margin`. `own` has the entries whose weights may change."""
        features = [(feature, value) for feature, value in direction.features.items() if value]
        entries = [(entry, value) for entry, value in direction.entries.items() if value]
        weight = self.model.weight
        lead = sum([weight(*feature) * value for feature, value in features])
        lead += sum([entry.weight * value for entry, value in entries])
        if self.frozen:
            features = [found for found in features if not found[0][0].startswith(self.frozen)]
        length = sum([value * value for _, value in (*features, *entries)])
        if lead >= margin or length < 1e-9:
            return False
        rate = min(LONGEST_STEP, (margin - lead) / length)
        weights, drift, late = self.model.weights, self._drift, rate * self.clock
        for (row, column), value in features:
            if row not in drift:
                drift[row] = {}
                weights.setdefault(row, {})
            weights[row][column] = weights[row].get(column, 0.0) + rate * value
            drift[row][column] = drift[row].get(column, 0.0) + late * value
        for entry, value in entries:
            if mine := own.get(entry):
                mine.weight += rate * value
                self._entry_drift[mine] = self._entry_drift.get(mine, 0.0) + late * value
        return True

    def restart(self) -> None:
        """Leave the steps so far out of the average."""
        self.clock, self._drift, self._entry_drift = 1, {}, {}

    def _mean(self, weight: float, drift: float) -> float:
        return round(weight - drift / self.clock, _DECIMALS) + 0.0

    def averaged(self) -> Weights:
        """The mean of the weights over all steps so far, without those too small to matter."""
        averaged: Weights = {}
        for row, columns in sorted(self.model.weights.items()):
            if row.startswith(ASIDE):
                continue
            drift = self._drift.get(row, {})
            least = 0.0 if row in UNTRAINED or row == ALWAYS else _SMALLEST
            means = [(c, self._mean(w, drift.get(c, 0.0))) for c, w in sorted(columns.items())]
            if kept := {column: mean for column, mean in means if abs(mean) >= least}:
                averaged[row] = kept
        return averaged

    def averaged_entry(self, entry: Entry) -> Entry:
        weight = self._mean(entry.weight, self._entry_drift.get(entry, 0.0))
        return Entry(entry.words, entry.shape, entry.constants, weight, entry.pattern)
