"""Search that is steered toward a known form, with or without entries that do not exist yet."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from lfdsl.compiler.combining.tables import OutOfWork
from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.terms import Term
from lfdsl.runtime.decoding.covers import Packer, Supplier, covers
from lfdsl.runtime.decoding.decoder import Decoder
from lfdsl.runtime.decoding.targets import Target
from lfdsl.runtime.discourse.analyses import Analysis, Best
from lfdsl.runtime.discourse.antecedents import Offer
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.discourse.deletions import Part
from lfdsl.runtime.discourse.resolution import Resolver
from lfdsl.runtime.discourse.step_features import Stated
from lfdsl.runtime.learning.genlex import Supertag, facts
from lfdsl.runtime.parsing.lattice import NEVER, Choices, Lattice
from lfdsl.runtime.parsing.semantics import Sense

MOST_COVERS = 30
_WORK = 20_000
_MOST_PARSES = 12


class Option(NamedTuple):
    start: int
    end: int
    score: float
    entry: Entry
    supertag: Supertag


Scored: TypeAlias = list[tuple[float, Entry]]


class _Reaching(Best):
    def __init__(self, target: Target) -> None:
        super().__init__(1)
        self._form = target.form

    def add(self, analysis: Analysis) -> None:
        if analysis.term == self._form:
            super().add(analysis)


class _Steered(Resolver):
    """The deletions follow from the goal."""

    target: Target

    def judge(self, stated: Stated, offer: Offer, part: Part) -> tuple[float, float]:
        keep, drop = super().judge(stated, offer, part)
        if part.key not in self.target.statements:
            return NEVER, drop
        return keep, drop if part.key in stated.keys else NEVER


def target_in(decoder: Decoder, lattice: Lattice, context: Context, form: Term) -> Target:
    offers = [source.offer for source in decoder.resolver(lattice, context).sources(None)]
    matches = decoder.matches(lattice.tokens, context) if offers else []
    return Target(form, offers, {c for _, _, found in matches for e in found for c in e.constants})


class ForcedDecoder:
    """The searches for one goal in one turn."""

    def __init__(
        self, decoder: Decoder, lattice: Lattice, context: Context, target: Target
    ) -> None:
        self.decoder = decoder
        self.lattice = lattice
        self.context = context
        self.target = target
        self.packer = Packer(target.needed, target.allowed)
        cues = decoder.cues(lattice)
        self._resolver = _Steered(context, decoder.lexicon, decoder.semantics, decoder.rivals, cues)
        self._resolver.target, self._resolver.most_antecedents = target, None
        self._verdicts: dict[Sense, bool] = {}

    def fits(self, supertag: Supertag) -> bool:
        """Whether a piece could be part of the goal."""
        allowed = self.target.allowed
        return (
            all(n <= allowed.get(k, 0) for k, n in supertag.counts)
            and supertag.facts <= self.target.facts
        )

    def _accept(self, sense: Sense) -> bool:
        verdict = self._verdicts.get(sense)
        if verdict is None:
            verdict = self._verdicts[sense] = facts(sense.term) <= self.target.facts
        return verdict

    def parse(
        self, arcs: Iterable[tuple[int, int, Scored]], skips: Sequence[float], work: int, most: int
    ) -> Analysis | None:
        """The best analysis with the goal's form among the first `most` parses of these arcs."""
        decoder, tables = self.decoder, self.decoder.tables
        choices = [(start, end, Choices(scored, tables)) for start, end, scored in arcs]
        forest = decoder.forest(Lattice(self.lattice.tokens, choices, skips), tables, self.context)
        forest.accept, forest.chart.work = self._accept, work
        best = _Reaching(self.target)
        try:
            forest.chart.fill()
            for parse in islice(forest.parses(), most):
                self._resolver.resolve(parse, best)
                if best.floor > NEVER:
                    break
        except OutOfWork:
            pass
        return next(iter(best.ranked()), None)

    def cover(self, options: Iterable[Option], skips: Sequence[float]) -> Analysis | None:
        """Choose which words supply which constants, and only then try to combine them.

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
        for chosen in islice(found, MOST_COVERS):
            left = list(skips)
            for span in chosen:
                left[span.start : span.end] = [NEVER] * (span.end - span.start)
            chosen += [span for span in fillers if NEVER not in left[span.start : span.end]]
            arcs = [(span.start, span.end, span.value) for span in chosen]
            if analysis := self.parse(arcs, left, _WORK, _MOST_PARSES):
                return analysis
        return None
