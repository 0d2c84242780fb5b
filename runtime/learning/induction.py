"""Proposes entries for a turn whose form is known, and finds the analysis to learn from."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from heapq import nlargest
from typing import TypeAlias

from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.categories import unfold
from lfdsl.logic.terms import Const
from lfdsl.logic.types import SET
from lfdsl.runtime.decoding.forced import ForcedDecoder, Option
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.learning.alignment import Alignment
from lfdsl.runtime.learning.factored_lexicon import FactoredLexicon
from lfdsl.runtime.learning.genlex import Supertag
from lfdsl.runtime.parsing.lookup import SILENCE, Match, is_name
from lfdsl.runtime.scoring.supertagger import SupertaggedLattice

Names: TypeAlias = dict[Const, list[tuple[int, int]]]

TRUST = 4.0
"""What a point of an entry's prior counts for, beside a point of the model's score."""

_PLACES = 3
"""At how many words a new piece is tried."""

# The prior of an entry, in the units of an alignment's score.
_NAMED = 3.0
_NAME_WITH_ROLE = 2.0
_IN_THE_SOURCE = 1.5
_ONLY_A_TEMPLATE = -2.0
_SILENT_FUNCTION = -1.5
_EACH_ENTRY = -1.0
_EACH_FURTHER_ARGUMENT = -0.5
_HABIT, _FASHION = 0.3, 0.1
"""Per log of the times that this word, and that any word, has had this shape."""


def name_spans(matches: Sequence[Match]) -> Names:
    """Where each entity is named."""
    spans: Names = {}
    for start, end, entries in matches:
        for entry in filter(is_name, entries):
            found = spans.setdefault(entry.constants[0], [])
            if (start, end) not in found:
                found.append((start, end))
    return spans


def heard(tokens: Sequence[str], context: Context) -> list[str]:
    """The words to align. What goes without saying in a first turn does not in a later one."""
    return [*tokens[:-1], SILENCE + " later" * bool(context.offers)]


class Inducer:
    def __init__(self, factored: FactoredLexicon, alignment: Alignment) -> None:
        self.factored = factored
        self.alignment = alignment

    def reach(self, forced: ForcedDecoder, matches: Sequence[Match]) -> Analysis | None:
        """The likeliest analysis with the goal's form. It may use entries that are not adopted."""
        lattice, genlex, target = forced.lattice, self.factored.genlex, forced.target
        assert isinstance(lattice, SupertaggedLattice)
        names, words = name_spans(matches), heard(lattice.tokens, forced.context)
        offered: dict[tuple[int, int], dict[Supertag, Entry]] = {}
        for start, end, entries in matches:
            for entry in entries:
                if forced.fits(supertag := genlex.of(entry)):
                    offered.setdefault((start, end), {}).setdefault(supertag, entry)
        induced = dict.fromkeys(genlex.induced(target.said))
        new = induced | dict.fromkeys(filter(forced.fits, genlex.templated(target.said)))
        for start, end, supertag in self._places(new, target.needed, names, words):
            here = offered.setdefault((start, end), {})
            if supertag not in here:
                here[supertag] = Entry(
                    " ".join(lattice.tokens[start:end]), supertag.template, supertag.constants
                )
        score, options = lattice.scorer(), []
        for (start, end), here in offered.items():
            scored = score(start, end, list(here.values()))
            for supertag, (total, entry) in zip(here, scored, strict=True):
                named = supertag.name is not None and (start, end) in names.get(supertag.name, ())
                prior = self._prior(entry, supertag, named, words[start:end])
                if supertag not in induced and entry not in self.factored.given:
                    prior += _ONLY_A_TEMPLATE
                options.append(Option(start, end, total + TRUST * prior, entry, supertag))
        return forced.cover(options, lattice.skip_scores())

    def adopt(self, analysis: Analysis, matches: Sequence[Match]) -> None:
        """Take the entries of a right analysis into the inventory."""
        names = name_spans(matches)
        for start, end, entry in analysis.leaves():
            name = self.factored.genlex.of(entry).name
            self.factored.learn(entry, name is not None and (start, end) in names.get(name, ()))

    def _places(
        self,
        supertags: Collection[Supertag],
        needed: Counter[str],
        names: Names,
        words: Sequence[str],
    ) -> Iterator[tuple[int, int, Supertag]]:
        """A piece with a name in it goes on that name, and any other on the likeliest words."""
        places: dict[tuple[tuple[str, int], ...], list[int]] = {(): [len(words) - 1]}
        for supertag in supertags:
            if supertag.name is not None and supertag.name in names:
                yield from ((start, end, supertag) for start, end in names[supertag.name])
            elif not supertag.counts or any(key in needed for key, _ in supertag.counts):
                if supertag.counts not in places:
                    scores = [self._aligned(supertag, [word], None) for word in words]
                    most = _PLACES + max(needed[key] for key, _ in supertag.counts) - 1
                    places[supertag.counts] = nlargest(most, range(len(words)), scores.__getitem__)
                yield from ((start, start + 1, supertag) for start in places[supertag.counts])

    def _aligned(self, supertag: Supertag, words: Sequence[str], name: Const | None) -> float:
        score = self.alignment.score
        return sum(
            _NAMED if name and key == name.key else max([score(word, key) for word in words])
            for key, _ in supertag.counts
        )

    def _prior(self, entry: Entry, supertag: Supertag, named: bool, words: Sequence[str]) -> float:
        if not supertag.counts:
            return (
                _IN_THE_SOURCE if "r'f:" in supertag.template.term.key else -0.1
            )  # a rewrite's word
        uses, silent = self.factored.uses, words[0].startswith(SILENCE)
        if named and supertag.name:
            prior = self._aligned(supertag, [f":{supertag.name.type}"], supertag.name)
            prior += 0.5 * len(words) + 0.5 + _NAME_WITH_ROLE * (len(supertag.counts) > 1)
        else:
            prior = self._aligned(supertag, words, None)
            prior += _HABIT * math.log1p(uses[entry.words, supertag])
            prior += _SILENT_FUNCTION * (silent and supertag.template.type != SET)
            prior += _EACH_FURTHER_ARGUMENT * len(unfold(supertag.template.category)[1][1:])
            if entry in self.factored.given and not silent:
                prior = max(prior, _IN_THE_SOURCE * len(supertag.counts) + 0.5)
        return prior + _EACH_ENTRY + _FASHION * math.log1p(uses[supertag.template])
