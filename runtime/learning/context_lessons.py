"""What training takes from the steps in context of a right analysis, beyond its rank."""

from collections.abc import Iterator

from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.deletions import decisions
from lfdsl.runtime.learning.passive_aggressive import Direction
from lfdsl.runtime.model.features import count
from lfdsl.runtime.model.weights import Model


def without_idle_step(good: Analysis) -> Analysis:
    """A request that says all of its form is a fresh one, though a step could give that form too.

    The step would drop all that the turn does not replace. To learn from it would teach the model
    to take steps and to drop things.
    """
    if len(good.moves) != 1 or good.parse.term != good.term or good.parse.fragment:
        return good
    [move] = good.moves
    dropped = [part for part, gone in decisions(move.antecedent.tree, move.dropped) if gone]
    if all(set(part.labels) <= set(move.stated.labels) for part in dropped):
        return good
    return good._replace(score=good.score - move.score, moves=())


def narrow_deletions(
    good: Analysis, model: Model, margin: float
) -> Iterator[tuple[Direction, float]]:
    """For each choice to keep or drop a part that won by less than `margin`, how to widen it.

    The search offers only the best deletions from an antecedent, so no rival analysis shows that a
    right choice was a narrow one. Only the wrong choice is lowered, since to raise the right one
    would favour every step over a fresh request. Each direction comes with the score that it needs.
    """
    for move in good.moves if margin else ():
        stated, offer = move.stated, move.source.offer
        for part, gone in decisions(move.antecedent.tree, move.dropped):
            scores = stated.judge(part, offer)
            if part.key not in stated.keys and scores[gone] - scores[not gone] < margin:
                right = model.score(stated.part_features(part, gone, offer))
                wrong = count(stated.part_features(part, not gone, offer))
                yield Direction({feature: -n for feature, n in wrong.items()}, {}), margin - right
