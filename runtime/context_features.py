"""The features of a step in context: which earlier expression it takes, and what it keeps of it."""

from collections.abc import Mapping, Sequence

from lfdsl.logic.terms import Term, conjuncts
from lfdsl.runtime.antecedents import Antecedent
from lfdsl.runtime.deletions import Part, as_statement, labels, predicate
from lfdsl.runtime.model import Block, Model


class Stated:
    """What the new turn says of one variable, and so how it judges the parts of an earlier form."""

    def __init__(
        self, scope: Term, index: int | None, model: Model, conflicts: Mapping[str, set[str]]
    ) -> None:
        self.labels = tuple(dict.fromkeys(labels(scope, index)))
        self._keys = {as_statement(part) for part in conjuncts(scope)}
        self._rivals = {name for p in self.labels for name in conflicts.get(predicate(p), ())}
        self._deleting = [f"delete for {label}" for label in self.labels]
        self._model = model
        self._judged: dict[tuple[tuple[str, ...], bool], tuple[float, float]] = {}

    def step_features(self, kind: str, distance: int, antecedent: Antecedent) -> list[Block]:
        return [
            (("step",), (kind,)),
            (("distance",), (str(distance), *["each turn"] * (distance - 1))),
            (("antecedent",), antecedent.rank),
        ]

    def part_features(self, part: Part, dropped: bool) -> Sequence[Block]:
        if part.own and part.key in self._keys:  # said again, so it stays either way
            return [(("drop",), ("any",))] if dropped else []
        if dropped:
            return [(("drop",), ("any",)), (self._deleting, part.labels)]
        clashes = []
        if part.own and any(label in self.labels for label in part.labels):
            clashes.append("same")
        if part.own and any(predicate(label) in self._rivals for label in part.labels):
            clashes.append("conflict")
        return [(("copy",), [q for q in part.labels if q not in self.labels]), (("keep",), clashes)]

    def judge(self, part: Part) -> tuple[float, float]:
        key = (part.key,) if part.key in self._keys else part.labels, part.own
        scores = self._judged.get(key)
        if scores is None:
            score, features = self._model.score, self.part_features
            scores = self._judged[key] = score(features(part, False)), score(features(part, True))
        return scores
