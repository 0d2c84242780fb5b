"""What a lexical scorer does, and the simplest one, in which an entry scores its own weight.

A lexical scorer takes a turn, scores each entry that matches and the skipping of each word, and
gives the chart a lattice of those that are worth trying. The other one is in `supertagger`.
"""

import math
from collections.abc import Sequence, Set
from typing import NamedTuple

from lfdsl.compiler.combining.rule_index import Rule
from lfdsl.compiler.combining.tables import Tables, rule_columns
from lfdsl.compiler.lexicon import Entry, TemplatePool
from lfdsl.compiler.search_settings import SearchSettings
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.model.features import RULE, SKIP, FeatureBlock
from lfdsl.runtime.model.weights import ANY_WORD, UNHEARD_WORD, Model
from lfdsl.runtime.parsing.chart import Leaf
from lfdsl.runtime.parsing.lattice import NEVER, Choices, Lattice, Scored, ScoredSpan, prune
from lfdsl.runtime.parsing.lookup import Match, captures
from lfdsl.runtime.scoring.units import Units


class Cache(NamedTuple):
    """Rule tables, and the entries of each phrase by their states in those tables."""

    tables: Tables
    choices: dict[str, Choices]
    templates: TemplatePool
    """Those of entries that are made for one turn, which the tables would otherwise pile up."""


class Utterance(NamedTuple):
    """A turn as it was looked up in the lexicon."""

    tokens: Sequence[str]
    words: int
    """How many of the tokens the user typed. The silent word may follow them."""
    matches: Sequence[Match]
    context: Context


class ScoredTurn:
    """A turn in the hands of a lexical scorer."""

    __slots__ = ("_pinned", "_spans", "_units", "model", "skipping", "utterance")

    def __init__(self, utterance: Utterance, model: Model, skipping: bool) -> None:
        self.utterance = utterance
        self.model = model
        self.skipping = skipping
        self._units: Units | None = None
        self._spans: list[ScoredSpan] | None = None
        self._pinned: frozenset[int] = frozenset()

    @property
    def units(self) -> Units:
        if self._units is None:
            tokens, words, matches, context = self.utterance
            self._units = Units(tokens[:words], matches, context)
        return self._units

    def score_entries(self, start: int, end: int, entries: Sequence[Entry]) -> Scored:
        """The score that each of these entries would have on a span."""
        return [(entry.weight, entry) for entry in entries]

    def entry_features(self, start: int, end: int, entry: Entry) -> list[FeatureBlock]:
        """The features of an entry on a span, apart from the entry itself."""
        return []

    def skip_features(self, position: int) -> FeatureBlock:
        word, known = self.utterance.tokens[position], self.model.weights[SKIP.name]
        unheard = word not in known and UNHEARD_WORD in known
        return SKIP.block((ANY_WORD, UNHEARD_WORD if unheard else word))

    def spans(self) -> list[ScoredSpan]:
        """Every entry that matches, with its score."""
        if self._spans is None:
            score = self.score_entries
            self._spans = [(i, j, score(i, j, entries)) for i, j, entries in self.utterance.matches]
        return self._spans

    @property
    def is_pinned(self) -> bool:
        return bool(self._pinned)

    def is_pinned_within(self, start: int, end: int) -> bool:
        return not self._pinned.isdisjoint(range(start, end))

    def pass_over(self, positions: Set[int]) -> None:
        """From now on, no entry is used for these words, unless one is pinned on them."""
        self._spans = [span for span in self.spans() if positions.isdisjoint(range(*span[:2]))]

    def pin(self, start: int, end: int, scored: Scored) -> None:
        """From now on, one of these entries must be used for these words."""
        apart = [span for span in self.spans() if span[1] <= start or end <= span[0]]
        self._spans = [*apart, (start, end, scored)]
        self._pinned |= set(range(start, end))

    def skips(self) -> list[float]:
        """The score of skipping each token; nothing if none may be. Silence always may."""
        tokens, words = self.utterance[:2]
        if not self.skipping and words == len(tokens):
            return []
        first, score = 0 if self.skipping else words, self.model.score
        return [
            NEVER if k < first or k in self._pinned else score([self.skip_features(k)])
            for k in range(len(tokens))
        ]

    def may_pass_over(self, position: int) -> bool:
        """Whether a word that training never heard may be skipped, at no more than some doubt."""
        return False

    def grounds(self, analysis: Analysis) -> dict[str, float]:
        """Evidence of this scorer's own, for the confidence in an analysis."""
        return {}

    def cues(self, analysis: Analysis) -> set[int]:
        """The positions of words that have no entry in an analysis, and yet spoke for it."""
        return set()

    def lattice(self, margin: float, most: int, cache: Cache) -> Lattice:
        """The entries and skips within `margin` of the best, and at most `most` for a span."""
        return prune(self.utterance.tokens, self.spans(), self.skips(), margin, most, cache.tables)

    def part(self, start: int, end: int, settings: SearchSettings, cache: Cache) -> Lattice:
        """The lattice of some of the words, whose entries keep the scores that they have here."""
        spans = [
            (i - start, j - start, scored)
            for i, j, scored in self.spans()
            if start <= i and j <= end
        ]
        tokens, skips = self.utterance.tokens[start:end], self.skips()[start:end]
        return prune(tokens, spans, skips, settings.margin, settings.entries, cache.tables)

    def features(self, analysis: Analysis) -> list[FeatureBlock]:
        """Every feature of an analysis of this turn, but for the entries themselves."""
        blocks = list(analysis.notes)
        for item in analysis.items():
            how: Rule | Leaf | None = item.how
            if isinstance(how, Leaf):
                blocks += self.entry_features(item.start, how.end, how.entry)
            while isinstance(how, Rule):
                blocks.append(RULE.block(rule_columns(how.name)))
                how = how.before
        blocks += map(self.skip_features, analysis.skipped())
        for move in analysis.moves:
            blocks += move.features()
        return blocks


class FixedTurn(ScoredTurn):
    """A turn whose entries score their weights, wherever they stand."""

    __slots__ = ()

    def lattice(self, margin: float, most: int, cache: Cache) -> Lattice:
        """With no pruning, a phrase's choices are the same in every turn, and so are kept."""
        if margin < math.inf or self._pinned:
            return super().lattice(margin, most, cache)
        arcs = []
        for start, end, entries in self.utterance.matches:
            phrase = entries[0].words
            choices = cache.choices.get(phrase)
            if choices is None:
                choices = Choices(self.score_entries(start, end, entries), cache.tables)
                if not captures(phrase):
                    cache.choices[phrase] = choices
            arcs.append((start, end, choices))
        return Lattice(self.utterance.tokens, arcs, self.skips())
