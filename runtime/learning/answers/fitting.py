"""Moves weights until the readings with the right rows outrank the others."""

import math
import random
from collections.abc import Sequence

from lfdsl.compiler.lexicon import Weights
from lfdsl.runtime.learning.answers.rankings import Ranking
from lfdsl.runtime.learning.hyperparameters import Hyperparameters
from lfdsl.runtime.learning.passive_aggressive import Direction, PassiveAggressive
from lfdsl.runtime.model.features import Feature
from lfdsl.runtime.model.weights import Model

_HYPER = Hyperparameters(margin=5.0, longest_step=0.1, smallest_weight=0.0)
"""Rows say less than forms do, and a wrong reading often has the right ones, so steps are short."""
_NEGLIGIBLE = 0.02


def scores(ranking: Ranking, model: Model) -> list[float]:
    blocks = [model.score((block,)) for block in ranking.blocks]
    return [c.fixed + sum([blocks[place] for place in c.blocks]) for c in ranking.candidates]


def fit(start: Weights, rankings: Sequence[Ranking], passes: int, seed: int) -> Weights:
    """The averaged weights after some passes."""
    model = Model({row: dict(columns) for row, columns in start.items()})
    learner = PassiveAggressive(model, _HYPER)
    lessons, order = [ranking for ranking in rankings if ranking.teaches], random.Random(seed)
    for _ in range(passes):
        order.shuffle(lessons)
        for ranking in lessons:
            _learn(ranking, learner)
            learner.clock += 1
    return learner.averaged()


def _learn(ranking: Ranking, learner: PassiveAggressive) -> None:
    """Several readings may be right. On each side, a reading counts as much as it is likely."""
    scored = list(zip(scores(ranking, learner.model), ranking.candidates, strict=True))
    shares: dict[int, float] = {}
    lead = fixed = 0.0
    for right, sign in ((True, 1), (False, -1)):
        side = [(score, candidate) for score, candidate in scored if candidate.right == right]
        top = max(score for score, _ in side)
        likely = [(p, score, c) for score, c in side if (p := math.exp(score - top)) > _NEGLIGIBLE]
        total = sum(p for p, _, _ in likely)
        for p, score, candidate in likely:
            share = sign * p / total
            lead, fixed = lead + share * score, fixed + share * candidate.fixed
            for place in candidate.blocks:
                shares[place] = shares.get(place, 0.0) + share
    if lead >= _HYPER.margin:
        return
    features: dict[Feature, float] = {}
    for place, share in shares.items():
        if abs(share) > _NEGLIGIBLE:
            rows, columns, value = ranking.blocks[place]
            for row in rows:
                for column in columns:
                    features[row, column] = features.get((row, column), 0.0) + share * value
    learner.step(Direction(features, {}), _HYPER.margin - fixed, lambda _: None)
