"""The features of a step in context: which earlier expression it takes, and what it keeps of it."""

from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from lfdsl.logic.terms import Term, conjuncts, constants
from lfdsl.runtime.discourse.antecedents import Antecedent, Offer
from lfdsl.runtime.discourse.deletions import Part, as_statement, labels, predicate
from lfdsl.runtime.discourse.variants import ANYTHING
from lfdsl.runtime.model.features import (
    ANTECEDENT,
    COPY,
    DELETE_FOR,
    DISTANCE,
    DROP,
    DROP_IN,
    DROP_WHEN,
    KEEP,
    OVERLAP,
    RECALL,
    RECALL_FOR,
    RECALL_WHEN,
    STEP,
    STEP_FROM,
    STEP_STATING,
    STEP_TO,
    STEP_WHEN,
    FeatureBlock,
)
from lfdsl.runtime.model.outlines import top
from lfdsl.runtime.model.weights import Model

_UNCHANGED = "as it was"
_STRONG, _STRONGEST = 2, 3
"""The values of features that each stand against many rows of words, and so must learn faster."""
_MENTIONED = "a thing mentioned"
_STEM = 4


@lru_cache(maxsize=4096)
def _stems_of(name: str) -> frozenset[str]:
    """How the words in a constant's name start: `depa` and `time`."""
    return frozenset(word[:_STEM] for word in name.lower().split("_") if len(word) > 2)


class EarlierTurn(NamedTuple):
    """An earlier turn's form, or a variant of it, and how far back that turn is."""

    distance: int
    offer: Offer
    lost: frozenset[str] = frozenset()
    """The constants that it has and that no later turn does."""


def _ways(kind: str, source: EarlierTurn) -> list[str]:
    """Columns for a step: its kind, the variant that it takes, and whether it skips a turn."""
    return [kind, source.offer.variant or _UNCHANGED, *["further back"] * (source.distance > 1)]


class Cues:
    """The words of a turn and the system's last acts, as rows, where the scorer `cues` is on."""

    def __init__(
        self,
        model: Model,
        words: Sequence[str] = (),
        acts: Sequence[str] = (),
        hinted: Set[str] = frozenset(),
    ) -> None:
        self.used = bool(words or acts)
        self.hinted = hinted
        self.stems = {word[:_STEM] for word in words}
        self.model = model
        both = [*words, *acts]
        self.stepping = STEP_WHEN.rows(both)
        self.dropping = DROP_WHEN.rows(both)
        self.recalling = RECALL_WHEN.rows(words)
        self._known: dict[tuple[int, str], float] = {}
        self._antecedent_scores: dict[object, float] = {}
        self._mentioned: dict[str, bool] = {}

    def mention(self, term: Term, conflicts: Mapping[str, set[str]]) -> bool:
        """Whether the words hint at a constant of `term` or at its rival, or are like its name."""
        if (found := self._mentioned.get(term.key)) is None:
            found = self._mentioned[term.key] = any(
                constant.name in self.hinted
                or not self.hinted.isdisjoint(conflicts.get(constant.name, ()))
                or not self.stems.isdisjoint(_stems_of(constant.name))
                for constant in constants(term)
            )
        return found

    def antecedent_features(
        self, kind: str, source: EarlierTurn, antecedent: Antecedent
    ) -> list[FeatureBlock]:
        """The features of a step that are the same for every parse of the turn."""
        distance, offer, lost = source
        blocks = [
            STEP.block((kind, offer.variant) if offer.variant else (kind,)),
            DISTANCE.block((str(distance),)),
            ANTECEDENT.block(antecedent.rank),
        ]
        if distance > 1:
            blocks.append(DISTANCE.block(("each turn",), distance - 1))
        if not self.used:
            return blocks
        said = antecedent.said[0]
        blocks.append((self.stepping, _ways(kind, source), 1))
        # An echo is a constant that the turn's words hint at, and that the earlier form has.
        if echoes := len(self.hinted & offer.names):
            blocks.append(RECALL.block((f"{kind} echo",), min(echoes, 3)))
        if echoes := len(self.hinted & lost):
            blocks.append(RECALL.block(("lost echo",), _STRONG * min(echoes, 2)))
        if antecedent.site is None:
            place = offer.places.get(antecedent.term, "the top")
            blocks.append(RECALL.block((f"from {place}",), _STRONG))
            sort = "a name" if said[0][0] == ":" else "a description"
            blocks.append(RECALL.block((sort,), _STRONGEST))
        if distance > 1:
            blocks.append((self.recalling, (offer.top, *said), 1))
        return blocks

    def antecedent_score(self, kind: str, source: EarlierTurn, antecedent: Antecedent) -> float:
        if not self.used:  # then these cues serve every turn, and must remember none
            return self.model.score(self.antecedent_features(kind, source, antecedent))
        key = kind, source.distance, antecedent
        if (score := self._antecedent_scores.get(key)) is None:
            score = self.score(self.antecedent_features(kind, source, antecedent))
            self._antecedent_scores[key] = score
        return score

    def score(self, blocks: Sequence[FeatureBlock]) -> float:
        """As `Model.score`, but each column is summed over our rows only once."""
        total, known, plain = 0.0, self._known, []
        for block in blocks:
            rows, columns, value = block
            if rows is self.stepping or rows is self.dropping or rows is self.recalling:
                for column in columns if rows else ():
                    key = id(rows), column
                    if key not in known:
                        known[key] = self.model.score([(rows, (column,), 1)])
                    total += value * known[key]
            elif columns:
                plain.append(block)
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
        self._label_set = frozenset(self.labels)
        self.keys = {as_statement(part) for part in conjuncts(scope)}
        self.cues = cues
        self._rivals = {name for p in self.labels for name in conflicts.get(predicate(p), ())}
        self._conflicts = conflicts
        self._deleting = DELETE_FOR.rows(self.labels)
        self._idle = DELETE_FOR.rows(["nothing"] * (form == ANYTHING))
        self._top = top(form) if cues.used else ""
        self._stating = STEP_STATING.rows([*self.labels, f"{min(len(self.labels), 5)} things"])
        self._stating.append(STEP_TO.row(self._top))
        self._recalling = RECALL_FOR.rows((*self.labels, self._top))
        self._way_scores: dict[object, float] = {}
        self._overlap_scores: dict[object, float] = {}
        self._judged: dict[object, tuple[float, float]] = {}

    def step_features(
        self, kind: str, source: EarlierTurn, antecedent: Antecedent
    ) -> list[FeatureBlock]:
        """The features of taking an antecedent, whatever is then deleted from it."""
        blocks = self.cues.antecedent_features(kind, source, antecedent)
        if self.cues.used:
            blocks += self._way_features(kind, source) + self._overlap_features(source, antecedent)
        return blocks

    def step_score(self, kind: str, source: EarlierTurn, antecedent: Antecedent) -> float:
        """The score of `step_features`. What many steps have in common is scored only once."""
        cues = self.cues
        total = cues.antecedent_score(kind, source, antecedent)
        if not cues.used:
            return total
        way = kind, source.offer.variant, source.distance > 1, source.offer.top
        if way not in self._way_scores:
            self._way_scores[way] = cues.model.score(self._way_features(kind, source))
        overlap = source.offer.variant, antecedent.statements
        if (score := self._overlap_scores.get(overlap)) is None:
            score = cues.model.score(self._overlap_features(source, antecedent))
            self._overlap_scores[overlap] = score
        return total + self._way_scores[way] + score

    def _way_features(self, kind: str, source: EarlierTurn) -> list[FeatureBlock]:
        """How what the turn states bears on the way in which it uses the context."""
        earlier = STEP_FROM[kind].row(source.offer.top)
        return [(self._stating, _ways(kind, source), 1), ((earlier,), (self._top,), 1)]

    def _overlap_features(self, source: EarlierTurn, antecedent: Antecedent) -> list[FeatureBlock]:
        """How much of an antecedent the turn repeats or changes, and how much it adds."""
        again = [q for q, key in antecedent.statements if key in self.keys]
        said = antecedent.said[0]
        changed = sum(map(self.labels.__contains__, said)) - len(again)
        new = len(self.labels) - changed - len(again)
        overlap = [f"{min(changed, 3)} changed", f"{min(changed, 3)} changed, {min(new, 2)} new"]
        rows = OVERLAP.name, OVERLAP.row(source.offer.variant or _UNCHANGED)
        return [(rows, overlap + [f"{q} again" for q in again], 1), (self._recalling, said, 1)]

    def part_features(self, part: Part, dropped: bool, offer: Offer) -> Sequence[FeatureBlock]:
        """The features of keeping, or of dropping, one part of an antecedent."""
        act = offer.marks.get(part.key)
        if part.own and part.key in self.keys:  # said again, so it stays either way
            return [DROP.block(("any",))] if dropped else []
        if dropped and act:
            proposed = (act, *[f"{act} {label}" for label in part.labels])
            return [DROP.block(("any", *proposed)), (self.cues.dropping, proposed, 1)]
        if dropped:
            blocks = [DROP.block(("any",)), (self._deleting, part.labels, 1)]
            if offer.variant:
                blocks.append(((DROP_IN.row(offer.variant),), part.labels, _STRONG))
            named = ("a thing named",) * self._is_hinted(part)
            blocks += DROP.block(named), (self.cues.dropping, part.labels + named, 1)
            if self._is_mentioned(part):
                blocks.append(([DROP.name, *self._idle], (_MENTIONED,), _STRONG))
                blocks.append((self.cues.dropping, (_MENTIONED,), _STRONG))
            return blocks
        clashes = []
        if part.own and any(label in self.labels for label in part.labels):
            clashes.append("same")
        if part.own and any(predicate(label) in self._rivals for label in part.labels):
            clashes.append("conflict")
        return [COPY.block([q for q in part.labels if q not in self.labels]), KEEP.block(clashes)]

    def _is_hinted(self, part: Part) -> bool:
        hinted = self.cues.hinted
        return any(predicate(q) in hinted and q not in self.labels for q in part.labels)

    def _is_mentioned(self, part: Part) -> bool:
        """Whether the turn speaks of a part that it does not state: "forget the lunch"."""
        if not self.cues.stems or not self._label_set.isdisjoint(part.labels):
            return False
        return self.cues.mention(part.term, self._conflicts)

    def judge(self, part: Part, offer: Offer) -> tuple[float, float]:
        key = (
            (part.key,) if part.key in self.keys else part.labels,
            part.own,
            self._is_mentioned(part),
            offer.variant,
            offer.marks.get(part.key),
        )
        scores = self._judged.get(key)
        if scores is None:
            score, features = self.cues.score, self.part_features
            scores = score(features(part, False, offer)), score(features(part, True, offer))
            self._judged[key] = scores
        return scores
