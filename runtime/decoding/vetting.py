"""Decides whether a turn's best reading may be given as its meaning, and says why if not."""

from collections.abc import Sequence
from typing import NamedTuple

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.terms import constants
from lfdsl.runtime.decoding.confidence import PRIOR, Grounds, answers, grounds_for, probability
from lfdsl.runtime.decoding.operators import (
    BINDING,
    Operator,
    is_inside,
    operators,
    phrases_in,
    unheeded,
)
from lfdsl.runtime.decoding.repairs import Repair, Repairer
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.model.features import CONFIDENCE, LOGIC, SKIP
from lfdsl.runtime.model.weights import Model
from lfdsl.runtime.questions.grounds import question_grounds, unaccounted
from lfdsl.runtime.questions.tagging import SchemaTurn
from lfdsl.runtime.scoring.lexical import ScoredTurn

_UNPLACED = 0.25
"""The most confidence that a reading has if it passes over a word that may not be passed over."""


class Verdict(NamedTuple):
    confidence: float
    unknown: Sequence[int] = ()
    """The positions of skipped words that the grammar has never met."""
    unplaced: Sequence[int] = ()
    """Those of words that mean something, and that the reading makes no use of."""


class Vetter:
    """Weighs the analyses of a grammar that states a `confidence`."""

    def __init__(self, lexicon: Lexicon, model: Model, repairer: Repairer) -> None:
        self._masks = lexicon.signature.masks()
        self._heard = model.weights[SKIP.name]
        self._forces = model.weights.get(LOGIC.name, {})
        self._phrases = phrases_in(self._forces)
        self._weights = model.weights.get(CONFIDENCE.name, PRIOR)
        self._repairer = repairer

    def _operators(self, turn: ScoredTurn) -> list[Operator]:
        return operators(turn.utterance, self._forces, self._phrases, self._masks)

    def _binding(self, found: Sequence[Operator]) -> list[Operator]:
        return [operator for operator in found if operator.force(self._forces) >= BINDING]

    def to_enforce(self, turn: ScoredTurn, analysis: Analysis) -> list[Operator]:
        """A turn's binding operators that the analysis ignores, or that the data has few of."""
        found = self._binding(self._operators(turn))
        leaves = [leaf[:2] for leaf in analysis.leaves()] if found else []
        found = [op for op in found if not any(is_inside(op, *leaf) for leaf in leaves)]
        ignored = unheeded(found, analysis)
        needed = [op for op in found if op in ignored or op.practice not in self._forces]
        # A disjunction may lie within the others, and so must be pinned before them.
        joined = [op for op in found if op not in needed and op.entries[0].template.connective]
        return needed + joined if needed else []

    def grounds(
        self, turn: ScoredTurn, repair: Repair, analysis: Analysis, rivals: Sequence[Analysis]
    ) -> tuple[Grounds, list[int], list[int]]:
        """The evidence for an analysis, and a `Verdict`'s `unknown` and `unplaced`."""
        if isinstance(turn, SchemaTurn):
            found = question_grounds(turn, analysis, rivals) | {
                "corrections": len(repair.corrected)
            }
            return found, *unaccounted(turn, analysis)
        tokens, words, matches = turn.utterance[:3]
        filler = {k for span in self._repairer.filler_spans(tokens[:words]) for k in span}
        ignored = unheeded(self._operators(turn), analysis)
        unheard = [k for k in analysis.skipped() if k < words and tokens[k] not in self._heard]
        unknown, unplaced = (
            [],
            [k for op in self._binding(ignored) for k in range(op.start, op.end)],
        )
        for position in unheard:
            if position in filler or turn.may_pass_over(position):
                continue
            entries = [e for start, end, found in matches if start <= position < end for e in found]
            meant = {constant for entry in entries for constant in entry.constants}
            if not entries:
                unknown.append(position)
            elif meant and meant.isdisjoint(constants(analysis.term)):
                unplaced.append(position)
        # A rival that passes over a word which training never heard, such as a new name, is none.
        new = {k for k in range(words) if tokens[k] not in self._heard}.difference(unheard, filler)
        rivals = [rival for rival in rivals if not new or new.isdisjoint(rival.skipped())]
        # Nor is one that takes a bare name for anything but the answer to an open question.
        if any((i, j) == (0, words) for i, j, _ in analysis.leaves()) and answers(turn, analysis):
            rivals = [rival for rival in rivals if answers(turn, rival)]
        grounds = grounds_for(turn, analysis, rivals, filler) | turn.grounds(analysis)
        grounds["logic passed over"] = sum(
            min(1.0, op.force(self._forces) / BINDING) for op in ignored
        )
        grounds["corrections"] = len(repair.corrected)
        return grounds, unknown, sorted(set(unplaced))

    def verdicts(
        self, turn: ScoredTurn, repair: Repair, analyses: Sequence[Analysis], count: int
    ) -> list[Verdict]:
        """A verdict on each of the first `count` analyses. The confidences sum to at most 1."""
        verdicts: list[Verdict] = []
        left = most = 1.0
        for rank, analysis in enumerate(analyses[:count]):
            rivals = [*analyses[:rank], *analyses[rank + 1 :]]
            grounds, unknown, unplaced = self.grounds(turn, repair, analysis, rivals)
            chance = probability(grounds, self._weights) * (_UNPLACED if unknown or unplaced else 1)
            most = min(chance, most, left)
            left -= most
            verdicts.append(Verdict(most, unknown, unplaced))
        return verdicts
