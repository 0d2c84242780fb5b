"""The weight update: passive-aggressive (PA-I, Crammer et al. 2006), averaged over all steps.

With d the good analyses' features less the bad's, w += min(C, (margin - w·d) / |d|²) d.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple, TypeAlias, TypeVar

from lfdsl.compiler.lexicon import Entry, Weights
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.learning.hyperparameters import Hyperparameters
from lfdsl.runtime.model.features import ALWAYS, AUXILIARY, Feature, FeatureTemplate, template_of
from lfdsl.runtime.model.weights import UNTRAINED, Model
from lfdsl.runtime.scoring.lexical import ScoredTurn

K = TypeVar("K")

_DECIMALS = 3

Own: TypeAlias = Callable[[Entry], Entry | None]
"""Gives the entry whose weight stands for that of another, if there is one."""


class Steps(NamedTuple):
    """Where some turns left the weights that they moved, and the drift of each."""

    turns: int
    weights: Weights
    drift: Weights
    entry_drift: dict[Entry, float]


class Direction(NamedTuple):
    features: dict[Feature, float]
    entries: dict[Entry, float]


def between(good: Sequence[Analysis], bad: Sequence[Analysis], turn: ScoredTurn) -> Direction:
    """The mean features of the good analyses, less those of the bad."""
    blocks: dict[tuple[tuple[str, ...], tuple[str, ...]], float] = {}
    entries: dict[Entry, float] = {}
    for analyses, sign in ((good, 1), (bad, -1)):
        share = sign / len(analyses)
        for analysis in analyses:
            for rows, columns, value in turn.features(analysis):
                key = tuple(rows), tuple(columns)
                blocks[key] = blocks.get(key, 0.0) + share * value
            for _, _, entry in analysis.leaves():
                entries[entry] = entries.get(entry, 0.0) + share
    features: dict[Feature, float] = {}
    for (rows, columns), share in blocks.items():
        if abs(share) > 1e-9:
            for row in rows:
                for column in columns:
                    features[row, column] = features.get((row, column), 0.0) + share
    return Direction(features, entries)


class PassiveAggressive:
    """Changes a model's weights, and its entries', in place."""

    def __init__(
        self,
        model: Model,
        hyper: Hyperparameters,
        frozen: Sequence[Callable[[FeatureTemplate], bool]] = (),
    ) -> None:
        """A feature stays as it is if one of the `frozen` tests holds of its template."""
        self.model = model
        self._hyper = hyper
        self._frozen = frozen
        self.clock = 1
        self._drift: Weights = {}
        """The sum of each weight's steps, each times its `clock`: all that the mean needs."""
        self._entry_drift: dict[Entry, float] = {}

    def step(self, direction: Direction, margin: float, own: Own) -> bool:
        """Move until the good lead by `margin`."""
        features = [(feature, value) for feature, value in direction.features.items() if value]
        entries = [(entry, value) for entry, value in direction.entries.items() if value]
        weight = self.model.weight
        lead = sum([weight(*feature) * value for feature, value in features])
        lead += sum([entry.weight * value for entry, value in entries])
        if self._frozen:
            features = [found for found in features if not self._is_frozen(found[0][0])]
        length = sum([value * value for _, value in (*features, *entries)])
        if lead >= margin or length < 1e-9:
            return False
        rate = min(self._hyper.longest_step, (margin - lead) / length)
        weights, drift, late = self.model.weights, self._drift, rate * self.clock
        for (row, column), value in features:
            if row not in drift:
                drift[row] = {}
                weights.setdefault(row, {})
            weights[row][column] = weights[row].get(column, 0.0) + rate * value
            drift[row][column] = drift[row].get(column, 0.0) + late * value
        for entry, value in entries:
            if mine := own(entry):
                mine.weight += rate * value
                self._entry_drift[mine] = self._entry_drift.get(mine, 0.0) + late * value
        return True

    def _is_frozen(self, row: str) -> bool:
        template = template_of(row)
        return template is not None and any(belongs(template) for belongs in self._frozen)

    def restart(self) -> None:
        """Leave the steps so far out of the average."""
        self.clock, self._drift, self._entry_drift = 1, {}, {}

    def steps(self) -> Steps:
        """What has changed since `restart`."""
        weights = self.model.weights
        moved = {
            row: dict(zip(columns, map(weights[row].__getitem__, columns), strict=True))
            for row, columns in self._drift.items()
        }
        return Steps(self.clock - 1, moved, self._drift, self._entry_drift)

    def mix(self, shards: Sequence[Steps], own: Own) -> None:
        """Take in the steps that several copies took, side by side, from the present weights."""
        weights, drift = self.model.weights, self._drift
        for row in dict.fromkeys([row for shard in shards for row in shard.drift]):
            ends = [
                (shard.weights[row], shard.drift[row]) for shard in shards if row in shard.drift
            ]
            self._mix(weights.setdefault(row, {}), drift.setdefault(row, {}), ends, len(shards))
        ends_of_entries = []
        for shard in shards:
            pairs = [(mine, entry) for entry in shard.entry_drift if (mine := own(entry))]
            moved = {mine: entry.weight for mine, entry in pairs}
            ends_of_entries.append((moved, {mine: shard.entry_drift[e] for mine, e in pairs}))
        mixed = {entry: entry.weight for moved, _ in ends_of_entries for entry in moved}
        self._mix(mixed, self._entry_drift, ends_of_entries, len(shards))
        for entry, weight in mixed.items():
            entry.weight = weight
        self.clock += sum(shard.turns for shard in shards)

    def _mix(
        self,
        weights: dict[K, float],
        drift: dict[K, float],
        ends: Sequence[tuple[dict[K, float], dict[K, float]]],
        pace: int,
    ) -> None:
        """A weight goes further than the mean step of the copies that moved it, but never twice.

        The mean alone learns slowly, and from twice the mean it swings ever wider. A tick of a
        copy's clock is `pace` ticks of ours.
        """
        movers = Counter(chain.from_iterable([moved for moved, _ in ends]))
        start, clock = weights.copy(), self.clock
        for moved, drifted in ends:
            for key, weight in moved.items():
                share = 2 / (movers[key] + 1)
                step = share * (weight - start.get(key, 0.0))
                weights[key] = weights.get(key, 0.0) + step
                drift[key] = drift.get(key, 0.0) + step * clock + share * pace * drifted[key]

    def _mean(self, weight: float, drift: float) -> float:
        return round(weight - drift / self.clock, _DECIMALS) + 0.0

    def averaged(self) -> Weights:
        """The mean of the weights over all steps so far, without those too small to matter."""
        averaged: Weights = {}
        for row, columns in sorted(self.model.weights.items()):
            if template_of(row) is AUXILIARY:
                continue
            drift = self._drift.get(row, {})
            least = 0.0 if row in UNTRAINED or row == ALWAYS.name else self._hyper.smallest_weight
            means = [(c, self._mean(columns[c], drift.get(c, 0.0))) for c in sorted(columns)]
            if kept := {column: mean for column, mean in means if abs(mean) >= least}:
                averaged[row] = kept
        return averaged

    def averaged_entry(self, entry: Entry) -> Entry:
        weight = self._mean(entry.weight, self._entry_drift.get(entry, 0.0))
        return Entry(entry.words, entry.template, entry.constants, weight, entry.pattern)
