"""One turn, from its text to its readings: look up, fill the chart, draw parses, resolve them."""

from collections.abc import Sequence
from typing import NamedTuple

from lfdsl.compiler.combining.shifts import MODIFIER
from lfdsl.compiler.combining.tables import OutOfWork, Tables
from lfdsl.compiler.lexicon import Lexicon, Weights
from lfdsl.logic.limits import OUT_OF_STACK, LfdslError, LimitError, Limits
from lfdsl.logic.types import SET, Type
from lfdsl.logic.words import tokenise
from lfdsl.runtime.decoding import failures
from lfdsl.runtime.discourse.analyses import Analysis, Best, rank
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.discourse.resolution import Resolver, conflicts
from lfdsl.runtime.discourse.step_features import Cues
from lfdsl.runtime.model.constraints import violations
from lfdsl.runtime.model.results import Problem, Reading, Result, Search
from lfdsl.runtime.model.weights import Model
from lfdsl.runtime.parsing.chart import Chart
from lfdsl.runtime.parsing.kbest import Forest
from lfdsl.runtime.parsing.lattice import NEVER, Choices, Lattice
from lfdsl.runtime.parsing.lookup import SILENCE, Lookup, Match
from lfdsl.runtime.parsing.semantics import Semantics
from lfdsl.runtime.scoring.form_features import form_features
from lfdsl.runtime.scoring.supertagger import SupertaggedLattice

BEAM = 6
"""How many analyses a trained model ranks by the features of their whole forms."""
MARGIN = 10.0
"""How far behind the best an entry or an analysis may score, in a trained model, and be kept."""

_FRAGMENTS: tuple[Type, ...] = (SET, MODIFIER)
_LONGEST_TOKEN = 1000
"""With the limit on tokens, this bounds the text that is worth splitting."""


class Cache(NamedTuple):
    """Rule tables, and the entries of each phrase by their states in those tables."""

    tables: Tables
    choices: dict[str, Choices]


class Decoder:
    """A lexicon with its caches. Parsing changes nothing that a caller could see."""

    def __init__(self, lexicon: Lexicon, limits: Limits) -> None:
        self.lexicon = lexicon
        self.limits = limits
        self.masks = lexicon.signature.masks()
        self.model = Model(lexicon.weights)
        self.lookup = Lookup(lexicon, limits.work)
        self.semantics = Semantics(self.masks, limits)
        self.rivals = conflicts(lexicon)
        self._no_cues = Cues(self.model)
        self.ellipsis = "ellipsis" in lexicon.families
        self.cache = self._new_cache()

    def _new_cache(self) -> Cache:
        return Cache(Tables(self.lexicon, self.semantics.evaluator, self.model.weights["rule"]), {})

    @property
    def tables(self) -> Tables:
        return self.cache.tables

    def take_weights(self, weights: Weights) -> None:
        """Replace the weights, as only training does. The rule tables are kept."""
        rules = self.model.weights["rule"]
        rules.clear()
        rules.update(weights["rule"])
        self.model.weights = weights | {"rule": rules}
        self.tables.reweigh()

    def tokens(self, text: str) -> list[str] | Problem:
        limit = self.limits.tokens
        tokens = tokenise(text[: limit * _LONGEST_TOKEN])
        if len(tokens) > limit or len(text) > limit * _LONGEST_TOKEN:
            return Problem("too-long", f"this turn is longer than the limit of {limit} tokens")
        return tokens or Problem("empty", "empty input: there are no words to parse")

    def analyse(self, text: str, context: Context, nbest: int) -> Result:
        if nbest < 1:
            raise LfdslError("`nbest` must be at least 1")
        tokens = self.tokens(text)
        if isinstance(tokens, Problem):
            return Result(text, [], tokens)
        try:
            return self._read(text, tokens, context, nbest)
        except RecursionError:  # only under a raised limit on tokens
            return Result(text, [], Problem("too-long", OUT_OF_STACK), cut=True)

    def _read(self, text: str, tokens: list[str], context: Context, nbest: int) -> Result:
        if self.tables.full:
            self.cache = self._new_cache()
        cache = self.cache
        try:
            lattice, matches = self.lattice(tokens, context, cache)
        except LimitError as error:
            return Result(text, [], Problem("too-long", str(error)), cut=True)
        if isinstance(lattice, SupertaggedLattice):
            # Skipping passes over a strange word, but a turn of nothing else means nothing.
            if len(matches) <= 1 and self.model.weights["skip"].keys().isdisjoint(tokens):
                matches, analyses, cut = [], list[Analysis](), False
            else:
                matches = [(0, len(tokens), ())]
                analyses, cut = self.rerank(lattice, cache.tables, context, max(nbest, BEAM))
        else:
            best = Best(nbest)
            cut = self.search(self.forest(lattice, cache.tables, context), context, best)
            analyses = best.ranked()
        if analyses:
            search = Search(text, lattice, cache.tables, self.semantics)
            readings = [Reading(a.term, a.score, a, search) for a in analyses[:nbest]]
            return Result(text, readings, None, cut)
        problem = failures.unknown_word(text, tokens, matches, self.lookup)
        if problem is None and not cut:
            try:
                problem = self._diagnose(lattice, cache.tables, context)
            except OutOfWork:
                cut = True
        message = f"no reading was found within the limit of {self.limits.work:,} steps of work"
        return Result(text, [], problem or Problem("too-long", message), cut)

    def matches(self, tokens: Sequence[str], context: Context) -> list[Match]:
        return self.lookup.words(tokens) + self.lookup.patterns(tokens, context)

    def lattice(
        self, tokens: Sequence[str], context: Context, cache: Cache
    ) -> tuple[Lattice, list[Match]]:
        """The scored entries for a turn. A trained grammar's are yet to be pruned into arcs."""
        if self.model.trained:
            heard = [*tokens, SILENCE]
            matches = self.matches(heard, context)
            tagged = SupertaggedLattice(heard, matches, context, self.model)
            tagged.score(matches)
            return tagged, matches
        words, patterns = self.lookup.words(tokens), self.lookup.patterns(tokens, context)
        tables, arcs = cache.tables, []
        for start, end, entries in words:
            choices = cache.choices.get(entries[0].words)
            if choices is None:
                choices = Choices([(entry.weight, entry) for entry in entries], tables)
                cache.choices[entries[0].words] = choices
            arcs.append((start, end, choices))
        for start, end, entries in patterns:
            arcs.append((start, end, Choices([(entry.weight, entry) for entry in entries], tables)))
        lattice = Lattice(tokens, arcs, ())
        if "skipping" in self.lexicon.families:
            lattice.skips = [self.model.score(lattice.skip_features(k)) for k in range(len(tokens))]
        return lattice, words + patterns

    def forest(self, lattice: Lattice, tables: Tables, context: Context) -> Forest:
        # With a trained grammar, silence stands for a missing set, and a step brings in the rest.
        follows = self.ellipsis and bool(context.offers or context.acts) and not self.model.trained
        fragments = ((*_FRAGMENTS, "e") if context.acts else _FRAGMENTS) if follows else ()
        return Forest(Chart(lattice, tables, follows, self.limits.work), self.semantics, fragments)

    def cues(self, lattice: Lattice) -> Cues:
        if isinstance(lattice, SupertaggedLattice):
            return Cues(self.model, lattice.words, lattice.cues, lattice.hinted)
        return self._no_cues

    def resolver(self, lattice: Lattice, context: Context) -> Resolver:
        return Resolver(context, self.lexicon, self.semantics, self.rivals, self.cues(lattice))

    def search(self, forest: Forest, context: Context, best: Best) -> bool:
        """Fill `best`, and say whether the budget cut the search short."""
        chart = forest.chart
        resolver = self.resolver(chart.lattice, context)
        try:
            chart.fill()
            for tried, parse in enumerate(forest.parses(), start=1):
                resolver.resolve(parse, best)
                chart.work -= resolver.work
                resolver.work = 0
                if chart.work < 0:
                    raise OutOfWork
                if not self.model.trained:
                    if best.floor >= parse.score:
                        break
                    forest.floor = best.floor
                elif tried >= best.size * (1 if best.floor > NEVER else 10):
                    break
                elif best.floor > NEVER:
                    forest.floor = max(forest.floor, parse.score - best.margin)
        except OutOfWork:
            return True
        return False

    def rerank(
        self, lattice: SupertaggedLattice, tables: Tables, context: Context, size: int
    ) -> tuple[list[Analysis], bool]:
        """A trained grammar's search: prune the entries, draw a beam, and score its forms."""
        for margin in (MARGIN, 3 * MARGIN, -NEVER):
            lattice.prune(margin, tables)
            best = Best(size, MARGIN)
            cut = self.search(self.forest(lattice, tables, context), context, best)
            if cut or best.floor > NEVER:
                break
        return rank([self.with_form(analysis) for analysis in best.ranked()]), cut

    def with_form(self, analysis: Analysis) -> Analysis:
        blocks = form_features(analysis.term)
        if broken := violations(analysis.term, self.lexicon):
            blocks.append((("form",), ["breaks a constraint"] * broken))
        score = analysis.score + self.model.score(blocks)
        return analysis._replace(score=score, notes=(*analysis.notes, *blocks))

    def _diagnose(self, lattice: Lattice, tables: Tables, context: Context) -> Problem:
        failure = None
        for referential in dict.fromkeys((False, self.ellipsis)):
            chart = Chart(lattice, tables, referential, self.limits.work)
            forest = Forest(chart, self.semantics, _FRAGMENTS if referential else ())
            chart.fill()
            parse = None if failure else next(forest.parses(), None)
            if parse:
                return failures.no_antecedent(parse, bool(context.offers))
            failure = failure or forest.failure
        return failures.no_parse(chart, failure, " or ".join(map(str, self.lexicon.starts)))
