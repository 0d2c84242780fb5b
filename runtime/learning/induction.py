"""Proposes entries for a turn whose form is known, and finds the analysis to learn from."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from heapq import nlargest
from typing import TypeAlias

from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.categories import unfold
from lfdsl.logic.terms import Const, constants
from lfdsl.logic.types import SET
from lfdsl.runtime.decoding.forced import ForcedDecoder, Option
from lfdsl.runtime.decoding.supertags import Supertag
from lfdsl.runtime.discourse.analyses import Analysis
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.learning.alignment import Alignment
from lfdsl.runtime.learning.factored_lexicon import FactoredLexicon
from lfdsl.runtime.learning.hyperparameters import Hyperparameters
from lfdsl.runtime.parsing.lookup import SILENCE, Match, is_name

Names: TypeAlias = dict[Const, list[tuple[int, int]]]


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
    def __init__(
        self, factored: FactoredLexicon, alignment: Alignment, hyper: Hyperparameters
    ) -> None:
        self.hyper = hyper
        self.factored = factored
        self.alignment = alignment

    def analyse(self, forced: ForcedDecoder) -> Analysis | None:
        """The likeliest analysis with the target's form. It may use entries not yet adopted."""
        turn, genlex, target = forced.turn, self.factored.genlex, forced.target
        tokens, _, matches, context = turn.utterance
        names, words = name_spans(matches), heard(tokens, context)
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
                    " ".join(tokens[start:end]), supertag.template, supertag.constants
                )
        options = []
        for (start, end), here in offered.items():
            scored = turn.score_entries(start, end, list(here.values()))
            for supertag, (total, entry) in zip(here, scored, strict=True):
                named = supertag.name is not None and (start, end) in names.get(supertag.name, ())
                prior = self._prior(entry, supertag, named, words[start:end])
                if supertag not in induced and entry not in self.factored.given:
                    prior += self.hyper.only_a_template
                options.append(
                    Option(start, end, total + self.hyper.prior_scale * prior, entry, supertag)
                )
        return forced.cover(options, turn.skips())

    def adopt(self, analysis: Analysis, matches: Sequence[Match]) -> None:
        """Take the entries of a right analysis into the lexicon."""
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
        """A supertag with a name in it goes on that name, and any other on the likeliest words."""
        places: dict[tuple[tuple[str, int], ...], list[int]] = {(): [len(words) - 1]}
        for supertag in supertags:
            if supertag.name is not None and supertag.name in names:
                yield from ((start, end, supertag) for start, end in names[supertag.name])
            elif not supertag.counts or any(key in needed for key, _ in supertag.counts):
                if supertag.counts not in places:
                    scores = [self._aligned(supertag, [word], None) for word in words]
                    most = self.hyper.places + max(needed[key] for key, _ in supertag.counts) - 1
                    places[supertag.counts] = nlargest(most, range(len(words)), scores.__getitem__)
                yield from ((start, start + 1, supertag) for start in places[supertag.counts])

    def _aligned(self, supertag: Supertag, words: Sequence[str], name: Const | None) -> float:
        score = self.alignment.score
        return sum(
            self.hyper.named
            if name and key == name.key
            else max([score(word, key) for word in words])
            for key, _ in supertag.counts
        )

    def _prior(self, entry: Entry, supertag: Supertag, named: bool, words: Sequence[str]) -> float:
        if not supertag.counts:
            used = constants(supertag.template.term)
            rewrites = any(c.kind == "reference" and ":" in c.name for c in used)
            return self.hyper.in_the_source if rewrites else -0.1
        uses, silent = self.factored.uses, words[0].startswith(SILENCE)
        if named and supertag.name:
            prior = self._aligned(supertag, [f":{supertag.name.type}"], supertag.name)
            prior += 0.5 * len(words) + 0.5 + self.hyper.name_with_role * (len(supertag.counts) > 1)
        else:
            prior = self._aligned(supertag, words, None)
            prior += self.hyper.word_habit * math.log1p(uses[entry.words, supertag])
            prior += self.hyper.silent_function * (silent and supertag.template.type != SET)
            prior += self.hyper.each_further_argument * len(
                unfold(supertag.template.category)[1][1:]
            )
            if entry in self.factored.given and not silent:
                prior = max(prior, self.hyper.in_the_source * len(supertag.counts) + 0.5)
        return (
            prior
            + self.hyper.each_entry
            + self.hyper.template_habit * math.log1p(uses[supertag.template])
        )
