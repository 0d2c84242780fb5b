"""Proposes entries for a turn whose form is known, and finds the analysis to learn from."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from heapq import nlargest
from itertools import islice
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
from lfdsl.runtime.learning.factored_lexicon import FactoredLexicon, habits
from lfdsl.runtime.learning.fragments import NOUN
from lfdsl.runtime.learning.hyperparameters import Hyperparameters
from lfdsl.runtime.learning.orientation import Orienter
from lfdsl.runtime.parsing.lookup import SILENCE, Match, is_name

Names: TypeAlias = dict[Const, list[tuple[int, int]]]

_RELATION = ("e", SET)
_MOST_ANALYSES = 3
"""How many are tried for one that holds with directed slashes."""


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


def as_heard(entity: Const) -> str:
    """The word that stands for a name in alignment: its sort, if it has one."""
    return f":{entity.name if entity.type == 'e' else entity.type}"


class Inducer:
    def __init__(
        self,
        factored: FactoredLexicon,
        alignment: Alignment,
        verb_final: bool,
        hyper: Hyperparameters,
    ) -> None:
        self._orienter = Orienter(factored, verb_final)
        self.hyper = hyper
        self.factored = factored
        self.alignment = alignment

    def analyse(self, forced: ForcedDecoder) -> Analysis | None:
        """The likeliest analysis with the target's form. It may use entries not yet adopted.

        The source's templates are tried only if the form's own fragments will not do. Most of them
        say in another way what a fragment does, and would only slow the chart.
        """
        genlex, said = self.factored.genlex, forced.target.said
        induced = dict.fromkeys(genlex.induced(said))
        found = self._analyse(forced, induced)
        if found is None and (more := dict.fromkeys(filter(forced.fits, genlex.templated(said)))):
            return self._analyse(forced, induced | more)
        return found

    def _analyse(self, forced: ForcedDecoder, new: Collection[Supertag]) -> Analysis | None:
        turn, genlex, target = forced.turn, self.factored.genlex, forced.target
        tokens, _, matches, context = turn.utterance
        names, words = name_spans(matches), heard(tokens, context)
        offered: dict[tuple[int, int], dict[Supertag, Entry]] = {}
        for start, end, entries in matches:
            for entry in entries:
                if forced.fits(supertag := genlex.of(entry)):
                    offered.setdefault((start, end), {}).setdefault(supertag, entry)
        for start, end, supertag in self._places(new, target.needed, names, words):
            here = offered.setdefault((start, end), {})
            if supertag not in here:
                here[supertag] = Entry(
                    " ".join(tokens[start:end]), supertag.template, supertag.constants
                )
        roles = {c for supertag in new if supertag.name in names for c in supertag.constants}
        edges = {edge for spans in names.values() for span in spans for edge in span}
        options = []
        for (start, end), here in offered.items():
            scored = turn.score_entries(start, end, list(here.values()))
            for supertag, (total, entry) in zip(here, scored, strict=True):
                named = supertag.name is not None and (start, end) in names.get(supertag.name, ())
                prior = self._prior(entry, supertag, named, words[start:end])
                rival = not supertag.name and not roles.isdisjoint(supertag.constants)
                if rival and supertag.template.type == _RELATION and edges.isdisjoint((start, end)):
                    prior += self.hyper.distant_role
                options.append(
                    Option(start, end, total + self.hyper.prior_scale * prior, entry, supertag)
                )
        first = None
        for found in islice(forced.cover(options, turn.skips()), _MOST_ANALYSES):
            if directed := self._orienter.orient(found, forced):
                return directed
            first = first or found
        return first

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
        places: dict[tuple[str, ...], list[int]] = {(): [len(words) - 1]}
        for supertag in supertags:
            keys = self._keys(supertag)
            if supertag.name is not None and supertag.name in names:
                yield from ((start, end, supertag) for start, end in names[supertag.name])
            elif not supertag.counts or any(key in needed for key in keys):
                if keys not in places:
                    scores = [self._aligned(keys, [word], None) for word in words]
                    most = self.hyper.places + max(1, *[needed[key] for key in keys]) - 1
                    places[keys] = nlargest(most, range(len(words)), scores.__getitem__)
                yield from ((start, start + 1, supertag) for start in places[keys])

    def _keys(self, supertag: Supertag) -> tuple[str, ...]:
        """What a word must be aligned with to have this meaning. A verb's roles come free."""
        if verb := self.factored.genlex.verb(supertag.constants):
            return (verb.key,)
        return (*[key for key, _ in supertag.counts], *supertag.operators)

    def _aligned(self, keys: Sequence[str], words: Sequence[str], name: Const | None) -> float:
        score, named = self.alignment.score, self.hyper.named
        return sum(
            named if name and key == name.key else max([score(word, key) for word in words])
            for key in keys
        )

    def _prior(self, entry: Entry, supertag: Supertag, named: bool, words: Sequence[str]) -> float:
        hyper, template, keys = self.hyper, supertag.template, self._keys(supertag)
        if not keys:
            rewrites = any(
                c.kind == "reference" and ":" in c.name for c in constants(template.term)
            )
            return hyper.in_the_source if rewrites else -0.1
        own, kind = (math.log1p(self.factored.uses[key]) for key in habits(entry.words, supertag))
        if named and supertag.name:
            prior = self._aligned(keys, [as_heard(supertag.name)], supertag.name)
            if template.category == NOUN:
                prior = max(prior, hyper.named + hyper.role_hypothesis * (len(keys) - 1))
            prior += 0.5 * len(words) + 0.5
        else:
            silent = words[0].startswith(SILENCE)
            prior = self._aligned(keys, words, None) + hyper.word_habit * own
            prior += hyper.silent_function * (silent and template.type != SET)
            prior += hyper.each_further_argument * len(unfold(template.category)[1][1:])
            if entry in self.factored.given and not silent:
                prior = max(prior, hyper.in_the_source * len(supertag.counts) + 0.5)
        return prior + hyper.each_entry + hyper.template_habit * kind
