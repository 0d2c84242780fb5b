"""Forced decoding: the decoder's search, held to the analyses that have a known form.

Entries and constituents that could be no part of the form are left out, as in Cornell SPF, and the
deletions from an earlier form follow from it.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.terms import Term
from lfdsl.runtime.decoding.covers import Packer, Supplier, covers
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.decoding.supertags import Supertag, facts
from lfdsl.runtime.decoding.targets import Target
from lfdsl.runtime.discourse.analyses import Analysis, Best
from lfdsl.runtime.discourse.antecedents import Offer
from lfdsl.runtime.discourse.deletions import Part
from lfdsl.runtime.discourse.resolution import Resolver
from lfdsl.runtime.discourse.step_features import Stated
from lfdsl.runtime.parsing.lattice import NEVER, Choices, Lattice, Scored, ScoredSpan
from lfdsl.runtime.parsing.semantics import Sense
from lfdsl.runtime.scoring.lexical import ScoredTurn

_MOST_COVERS = 30
_WORK, _PATIENCE = 20_000, 12
"""The work and the parses allowed for one cover. Its chart is small, and most covers fail."""


class Option(NamedTuple):
    """An entry that a forced search may use on a span. It need not be in the lexicon."""

    start: int
    end: int
    score: float
    entry: Entry
    supertag: Supertag


class _OnlyTheTarget(Best):
    def __init__(self, target: Target) -> None:
        super().__init__(1)
        self._form = target.form

    def add(self, analysis: Analysis) -> None:
        if analysis.term == self._form:
            super().add(analysis)


class _ForcedResolver(Resolver):
    """Tries every antecedent, and keeps exactly those of its parts that the target has."""

    def __init__(self, free: Resolver, target: Target) -> None:
        super().__init__(free.context, free.lexicon, free.semantics, free.rivals, free.cues)
        self.most_antecedents = None
        self._statements = target.statements

    def judge(self, stated: Stated, offer: Offer, part: Part) -> tuple[float, float]:
        keep, drop = super().judge(stated, offer, part)
        if part.key not in self._statements:
            return NEVER, drop
        return keep, drop if part.key in stated.keys else NEVER


def target_in(decoder: Decoder, turn: ScoredTurn, form: Term) -> Target:
    """What a turn's words must supply to reach `form`, in its context."""
    offers = [earlier.offer for earlier in decoder.resolver(turn).sources(None)]
    matches = turn.utterance.matches if offers else []
    return Target(form, offers, {c for _, _, found in matches for e in found for c in e.constants})


class ForcedDecoder:
    """The searches for one target in one turn."""

    def __init__(self, decoder: Decoder, turn: ScoredTurn, target: Target) -> None:
        self.decoder = decoder
        self.turn = turn
        self.target = target
        self.packer = Packer(target.needed, target.allowed)
        self._resolver = _ForcedResolver(decoder.resolver(turn), target)
        self._verdicts: dict[Sense, bool] = {}

    def fits(self, supertag: Supertag) -> bool:
        """Whether a supertag could be part of the target."""
        allowed = self.target.allowed
        few_enough = all(n <= allowed.get(k, 0) for k, n in supertag.counts)
        return few_enough and supertag.facts <= self.target.facts

    def _accept(self, sense: Sense) -> bool:
        verdict = self._verdicts.get(sense)
        if verdict is None:
            verdict = self._verdicts[sense] = facts(sense.term) <= self.target.facts
        return verdict

    def parse(
        self, spans: Iterable[ScoredSpan], skips: Sequence[float], work: int, patience: int
    ) -> Analysis | None:
        """The first analysis with the target's form, among the best `patience` parses."""
        decoder, tables, utterance = self.decoder, self.decoder.tables, self.turn.utterance
        arcs = [(start, end, Choices(scored, tables)) for start, end, scored in spans]
        lattice, best = Lattice(utterance.tokens, arcs, skips), _OnlyTheTarget(self.target)
        forest = decoder.forest(lattice, tables, utterance.context, work, self._accept)
        decoder.search(forest, self._resolver, best, patience)
        return decoder.rescore(best.ranked()[0]) if best else None

    def cover(self, options: Iterable[Option], skips: Sequence[float]) -> Iterator[Analysis]:
        """An analysis for each way to choose which words supply which constants, the best first.

        Entries that supply the same at the same place are one choice, and a small chart picks
        among them. Those that supply nothing may stand in for any word that is left.
        """
        groups: dict[tuple[int, int, int], Scored] = {}
        for start, end, score, entry, supertag in options:
            packed = self.packer.pack(supertag.counts) or 0
            groups.setdefault((start, end, packed), []).append((score, entry))
        spans = [
            Supplier(start, end, packed, max(s for s, _ in scored) - sum(skips[start:end]), scored)
            for (start, end, packed), scored in groups.items()
        ]
        fillers = [span for span in spans if not span.packed]
        found = covers([span for span in spans if span.packed], len(skips), self.packer)
        for chosen in islice(found, _MOST_COVERS):
            left = list(skips)
            for span in chosen:
                left[span.start : span.end] = [NEVER] * (span.end - span.start)
            chosen += [span for span in fillers if NEVER not in left[span.start : span.end]]
            arcs = [(span.start, span.end, span.value) for span in chosen]
            if analysis := self.parse(arcs, left, _WORK, _PATIENCE):
                yield analysis
