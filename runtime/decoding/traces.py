"""Tells the story of an analysis in the terms that a caller sees: derivation, steps, features."""

from collections import Counter
from collections.abc import Sequence

from attrs import define

from lfdsl.compiler.combining.tables import Tables
from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.terms import Term
from lfdsl.runtime.decoding.repairs import Repair
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.deletions import decisions, prune
from lfdsl.runtime.model.features import Feature, count
from lfdsl.runtime.model.results import Derivation, Step
from lfdsl.runtime.parsing.chart import Leaf
from lfdsl.runtime.parsing.kbest import Item
from lfdsl.runtime.parsing.semantics import Semantics, Sense
from lfdsl.runtime.scoring.lexical import ScoredTurn


@define(eq=False, repr=False, weakref_slot=False)
class AnalysisTrace:
    """The `Trace` of a reading."""

    text: str
    turn: ScoredTurn
    repair: Repair
    analysis: Analysis
    tables: Tables
    semantics: Semantics

    def tokens(self) -> Sequence[str]:
        return self.turn.utterance.tokens

    def typed(self) -> int:
        return self.turn.utterance.words

    def skips(self) -> dict[int, float]:
        turn = self.turn
        return {k: turn.model.score([turn.skip_features(k)]) for k in self.analysis.skipped()}

    def cues(self) -> set[int]:
        return self.turn.cues(self.analysis)

    def skipped(self) -> list[str]:
        places, dropped, _ = self.repair
        passed = (
            [k for k in self.analysis.skipped() if k < len(places)] if self.turn.skipping else []
        )
        if not passed and not dropped:
            return []
        cues = self.cues()
        return self.tables.lexicon.tokeniser.as_written(
            self.text, sorted([*dropped, *[places[k] for k in passed if k not in cues]])
        )

    def corrected(self) -> list[tuple[str, str]]:
        return [
            (self.tables.lexicon.tokeniser.as_written(self.text, [k])[0], read)
            for k, read in self.repair.corrected
        ]

    def entries(self) -> list[Entry]:
        return [entry for _, _, entry in self.analysis.leaves()]

    def extras(self) -> tuple[Term, ...]:
        return (self.analysis.request,) if self.analysis.request else ()

    def features(self) -> Counter[Feature]:
        return count(self.turn.features(self.analysis))

    def context_free(self) -> Term:
        return self.analysis.parse.term if self.analysis.moves else self.analysis.term

    def steps(self) -> list[Step]:
        steps = []
        for kind, source, antecedent, dropped, _, score, result in self.analysis.moves:
            gone = [part for part, deleted in decisions(antecedent.tree, dropped) if deleted]
            deleted = tuple(label for part in gone for label in part.labels)
            kept = prune(antecedent.tree, dropped, False)
            outcome = kept, deleted, result, score, source.offer.variant
            steps.append(Step(kind, source.distance, antecedent.term, *outcome))
        return steps

    def derivation(self) -> Derivation:
        return self._derivation(self.analysis.parse.item)

    def _derivation(self, item: Item) -> Derivation:
        how, states = item.how, self.tables.states
        if isinstance(how, Leaf):
            category = str(how.entry.template.category)
            return Derivation("entry", category, item.sense.term, item.start, how.end, item.score)
        children = tuple(self._derivation(child) for child in (item.left, item.right) if child)
        chain = [how]
        while chain[0].before:
            chain.insert(0, chain[0].before)
        for rule in chain:
            assert item.left
            sense = item.sense if rule is how else self.semantics.shift(rule, item.left.sense)
            assert isinstance(sense, Sense)
            score = rule.weight - (rule.before.weight if rule.before else 0.0)
            span = children[0].start, children[-1].end
            children = (
                Derivation(rule.name, str(states[rule.result]), sense.term, *span, score, children),
            )
        return children[0]
