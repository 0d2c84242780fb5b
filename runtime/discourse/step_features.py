"""The features of a step in context: which earlier expression it takes, and what it keeps of it."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from lfdsl.logic.terms import Term, conjuncts
from lfdsl.runtime.discourse.antecedents import Antecedent, Offer
from lfdsl.runtime.discourse.deletions import Part, as_statement, labels, predicate
from lfdsl.runtime.model.weights import FeatureBlock, Model
from lfdsl.runtime.scoring.form_features import top


class EarlierTurn(NamedTuple):
    """An earlier turn's form, or a variant of it, and how far back that turn is."""

    distance: int
    offer: Offer
    lost: frozenset[str] = frozenset()
    """The constants that it has and that no later turn does."""


class Cues:
    """The words of a turn and the system's last acts, as rows. Only a trained model has any."""

    def __init__(
        self,
        model: Model,
        words: Sequence[str] = (),
        acts: Sequence[str] = (),
        hinted: Set[str] = frozenset(),
    ) -> None:
        self.hinted = hinted
        self.model = model
        both = [*words, *acts]
        self.stepping = [f"step when {cue}" for cue in both]
        self.dropping = [f"drop when {cue}" for cue in both]
        self.recalling = [f"recall when {word}" for word in words]
        self._known: dict[tuple[int, str], float] = {}

    def score(self, blocks: Sequence[FeatureBlock]) -> float:
        """As `Model.score`, but each column is summed over our rows only once."""
        total, known, plain = 0.0, self._known, []
        for rows, columns in blocks:
            if rows is self.stepping or rows is self.dropping or rows is self.recalling:
                for column in columns if rows else ():
                    key = id(rows), column
                    if key not in known:
                        known[key] = self.model.score([(rows, (column,))])
                    total += known[key]
            elif columns:
                plain.append((rows, columns))
        return total + self.model.score(plain)


class Stated:
    """What the new turn says of one variable, and so how it judges the parts of an earlier form."""

    def __init__(
        self,
        form: Term,
        scope: Term,
        index: int | None,
        cues: Cues,
        conflicts: Mapping[str, set[str]],
    ) -> None:
        self.labels = tuple(dict.fromkeys(labels(scope, index)))
        self.keys = {as_statement(part) for part in conjuncts(scope)}
        self.cues = cues
        self._rivals = {name for p in self.labels for name in conflicts.get(predicate(p), ())}
        self._deleting = [f"delete for {label}" for label in self.labels]
        self._top = top(form) if cues.model.trained else ""
        self._stating = [f"step stating {label}" for label in self.labels]
        self._stating += [f"step stating {min(len(self.labels), 5)} things", f"step to {self._top}"]
        self._recalling = [f"recall for {label}" for label in (*self.labels, self._top)]
        self._judged: dict[object, tuple[float, float]] = {}

    def step_features(
        self, kind: str, source: EarlierTurn, antecedent: Antecedent
    ) -> list[FeatureBlock]:
        distance, offer, lost = source
        blocks: list[FeatureBlock] = [
            (("step",), (kind, offer.variant) if offer.variant else (kind,)),
            (("distance",), (str(distance), *["each turn"] * (distance - 1))),
            (("antecedent",), antecedent.rank),
        ]
        if self._top:
            ways = [kind, offer.variant or "as it was", *["further back"] * (distance > 1)]
            said, keys = antecedent.said
            again = [q for q, key in zip(said, keys, strict=True) if key in self.keys]
            changed = sum(q in self.labels for q in said) - len(again)
            new = len(self.labels) - changed - len(again)
            overlap = [
                f"{min(changed, 3)} changed",
                f"{min(changed, 3)} changed, {min(new, 2)} new",
            ]
            blocks += [
                (self.cues.stepping, ways),
                (self._stating, ways),
                ((f"{kind} from {offer.top}",), (self._top,)),
                (("overlap", f"overlap {ways[1]}"), overlap + [f"{q} again" for q in again]),
                (self._recalling, said),
            ]
            hinted = self.cues.hinted
            recalled = [f"{kind} echo"] * min(len(hinted & offer.names), 3)
            recalled += ["lost echo"] * 2 * min(len(hinted & lost), 2)
            if antecedent.site is None:
                recalled += [f"from {offer.places.get(antecedent.term, 'the top')}"] * 2
                recalled += ["a name" if said[0][0] == ":" else "a description"] * 3
            blocks.append((("recall",), recalled))
            if distance > 1:
                blocks.append((self.cues.recalling, (offer.top, *said)))
        return blocks

    def part_features(self, part: Part, dropped: bool, offer: Offer) -> Sequence[FeatureBlock]:
        act = offer.marks.get(part.key)
        if part.own and part.key in self.keys:  # said again, so it stays either way
            return [(("drop",), ("any",))] if dropped else []
        if dropped and act:
            proposed = (act, *[f"{act} {label}" for label in part.labels])
            return [(("drop",), ("any", *proposed)), (self.cues.dropping, proposed)]
        if dropped:
            blocks = [(("drop",), ("any",)), (self._deleting, part.labels)]
            if offer.variant:
                blocks.append(((f"drop in {offer.variant}",) * 2, part.labels))
            named = ("a thing named",) * self._is_hinted(part)
            return [*blocks, (("drop",), named), (self.cues.dropping, part.labels + named)]
        clashes = []
        if part.own and any(label in self.labels for label in part.labels):
            clashes.append("same")
        if part.own and any(predicate(label) in self._rivals for label in part.labels):
            clashes.append("conflict")
        return [(("copy",), [q for q in part.labels if q not in self.labels]), (("keep",), clashes)]

    def _is_hinted(self, part: Part) -> bool:
        hinted = self.cues.hinted
        return any(predicate(q) in hinted and q not in self.labels for q in part.labels)

    def judge(self, part: Part, offer: Offer) -> tuple[float, float]:
        key = (
            (part.key,) if part.key in self.keys else part.labels,
            part.own,
            offer.variant,
            offer.marks.get(part.key),
        )
        scores = self._judged.get(key)
        if scores is None:
            score, features = self.cues.score, self.part_features
            scores = score(features(part, False, offer)), score(features(part, True, offer))
            self._judged[key] = scores
        return scores
