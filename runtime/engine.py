"""One turn, from its text to its readings: look up, fill the chart, draw parses, resolve them."""

from collections.abc import Sequence

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.compiler.tables import Tables
from lfdsl.logic.limits import Limits
from lfdsl.logic.words import tokenise
from lfdsl.runtime import failures
from lfdsl.runtime.chart import Chart, OutOfWork
from lfdsl.runtime.context import Context
from lfdsl.runtime.forest import Forest
from lfdsl.runtime.lattice import Choices, Lattice
from lfdsl.runtime.lookup import Lookup, Match
from lfdsl.runtime.meanings import Meanings
from lfdsl.runtime.model import Model
from lfdsl.runtime.resolution import Analysis, Best, Resolver, conflicts
from lfdsl.runtime.results import Problem, Reading, Result, Search

_LONGEST_TOKEN = 1000
"""With the limit on tokens, this bounds the text that is worth splitting."""


class Engine:
    """A lexicon with its caches. Parsing changes nothing that a caller could see."""

    def __init__(self, lexicon: Lexicon, limits: Limits) -> None:
        self.lexicon = lexicon
        self.limits = limits
        self.masks = lexicon.signature.masks()
        self.model = Model(lexicon.weights)
        self.lookup = Lookup(lexicon)
        self.meanings = Meanings(self.masks, limits)
        self.rivals = conflicts(lexicon)
        self.ellipsis = "ellipsis" in lexicon.families
        self._cache = self._new_cache()

    def _new_cache(self) -> tuple[Tables, dict[str, Choices]]:
        return Tables(self.lexicon, self.meanings.evaluator, self.model.weights["rule"]), {}

    def analyse(self, text: str, context: Context, nbest: int) -> Result:
        limit = self.limits.tokens
        tokens = tokenise(text[: limit * _LONGEST_TOKEN])
        if len(tokens) > limit or len(text) > limit * _LONGEST_TOKEN:
            message = f"this turn is longer than the limit of {limit} tokens"
            return Result(text, [], Problem("too-long", message))
        if not tokens:
            return Result(text, [], Problem("empty", "empty input: there are no words to parse"))
        if self._cache[0].full:
            self._cache = self._new_cache()
        tables, choices = self._cache
        words, patterns = self.lookup.words(tokens), self.lookup.patterns(tokens, context.dates())
        lattice = self._lattice(tokens, words, patterns, tables, choices)
        chart = Chart(lattice, tables, self.ellipsis and bool(context.offers), self.limits.work)
        analyses, cut = self.search(Forest(chart, self.meanings), context, nbest)
        search = Search(text, lattice, tables, self.meanings)
        readings = [Reading(found.term, found.score, found, search) for found in analyses]
        if readings:
            return Result(text, readings, None, cut)
        problem = failures.unknown_word(text, tokens, words + patterns, self.lookup)
        if problem is None and not cut:
            try:
                problem = self._diagnose(lattice, tables, context)
            except OutOfWork:
                cut = True
        message = f"no reading was found within the limit of {self.limits.work:,} steps of work"
        return Result(text, [], problem or Problem("too-long", message), cut)

    def _lattice(
        self,
        tokens: Sequence[str],
        words: list[Match],
        patterns: list[Match],
        tables: Tables,
        cache: dict[str, Choices],
    ) -> Lattice:
        arcs = []
        for start, end, entries in words:
            choices = cache.get(entries[0].words)
            if choices is None:
                choices = Choices([(entry.weight, entry) for entry in entries], tables)
                cache[entries[0].words] = choices
            arcs.append((start, end, choices))
        for start, end, entries in patterns:
            arcs.append((start, end, Choices([(entry.weight, entry) for entry in entries], tables)))
        lattice = Lattice(tokens, arcs, ())
        if "skipping" in self.lexicon.families:
            lattice.skips = [self.model.score(lattice.skip_features(k)) for k in range(len(tokens))]
        return lattice

    def search(self, forest: Forest, context: Context, nbest: int) -> tuple[list[Analysis], bool]:
        """The best analyses, and whether the budget cut the search short."""
        chart, best = forest.chart, Best(nbest)
        resolver = Resolver(context, self.model, self.meanings, self.rivals, self.ellipsis)
        try:
            chart.fill()
            for parse in forest.parses():
                resolver.resolve(parse, best)
                chart.work -= resolver.work
                resolver.work = 0
                if chart.work < 0:
                    raise OutOfWork
                if best.floor >= parse.score:
                    break
                forest.floor = best.floor
        except OutOfWork:
            return best.ranked(), True
        return best.ranked(), False

    def _diagnose(self, lattice: Lattice, tables: Tables, context: Context) -> Problem:
        failure = None
        for referential in dict.fromkeys((False, self.ellipsis)):
            forest = Forest(Chart(lattice, tables, referential, self.limits.work), self.meanings)
            forest.chart.fill()
            for parse in forest.parses():
                if failure is None:
                    return failures.no_antecedent(parse, bool(context.offers))
                break
            failure = failure or forest.failure
        return failures.no_parse(forest.chart, failure, " or ".join(map(str, self.lexicon.starts)))
