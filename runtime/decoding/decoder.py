"""The decoder: from the text of one turn to its readings (Zettlemoyer and Collins 2009).

It looks the words up, scores their entries, fills a chart, draws parses from it best first, and
takes each through the context. Written and trained grammars take the same path. They differ in
their rule families, their scorers and their search settings, which are all part of the lexicon.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial

from lfdsl.compiler.combining.shifts import MODIFIER
from lfdsl.compiler.combining.tables import OutOfWork, Tables
from lfdsl.compiler.lexicon import Lexicon, TemplatePool, Weights
from lfdsl.compiler.search_settings import CUES, FORMS, SCHEMA, SUPERTAGGER
from lfdsl.logic.limits import OUT_OF_STACK, LfdslError, LimitError, Limits
from lfdsl.logic.terms import Term
from lfdsl.logic.types import SET, Type
from lfdsl.runtime.decoding import failures
from lfdsl.runtime.decoding.confidence import Grounds
from lfdsl.runtime.decoding.enforcement import Enforcer
from lfdsl.runtime.decoding.precedence import Precedence
from lfdsl.runtime.decoding.repairs import Repair, Repairer, strange
from lfdsl.runtime.decoding.traces import AnalysisTrace
from lfdsl.runtime.decoding.vetting import Vetter
from lfdsl.runtime.discourse.analyses import Analysis, Best, rank
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.discourse.resolution import Resolver, conflicts
from lfdsl.runtime.discourse.step_features import Cues
from lfdsl.runtime.model.features import RULE, SKIP
from lfdsl.runtime.model.results import Problem, Reading, Result
from lfdsl.runtime.model.weights import Model
from lfdsl.runtime.parsing.chart import Chart
from lfdsl.runtime.parsing.kbest import Forest
from lfdsl.runtime.parsing.lattice import Lattice
from lfdsl.runtime.parsing.lookup import SILENCE, Lookup
from lfdsl.runtime.parsing.semantics import Semantics, Sense
from lfdsl.runtime.questions.gap_filling import GapResolver
from lfdsl.runtime.questions.tagging import SchemaScorer, SchemaTurn
from lfdsl.runtime.scoring.form_features import form_features
from lfdsl.runtime.scoring.lexical import Cache, FixedTurn, ScoredTurn, Utterance
from lfdsl.runtime.scoring.supertagger import SupertaggedTurn

_FRAGMENTS: tuple[Type, ...] = (SET, MODIFIER)
_LONGEST_TOKEN = 1000
"""With the limit on tokens, this bounds the text that is worth splitting."""
_PATIENCE = 10
"""While no parse has a reading, this many times the beam are tried."""


class Decoder:
    """A lexicon with its caches. Decoding changes nothing that a caller could see."""

    def __init__(self, lexicon: Lexicon, limits: Limits) -> None:
        self.lexicon = lexicon
        self.limits = limits
        self.masks = lexicon.signature.masks()
        self.model = Model(lexicon.weights)
        self.lookup = Lookup(lexicon, limits.work)
        self._schema = (
            SchemaScorer(lexicon, self.lookup, self.model) if SCHEMA in lexicon.scorers else None
        )
        self.semantics = Semantics(self.masks, limits)
        self.rivals = conflicts(lexicon)
        self.cache = self.new_cache()
        self._scorer = SupertaggedTurn if SUPERTAGGER in lexicon.scorers else FixedTurn
        heard = self._schema.heard if self._schema else self.model.weights[SKIP.name]
        self._repairer = Repairer(lexicon, heard)
        self._vetter = Vetter(lexicon, self.model, self._repairer)
        self._no_cues = Cues(self.model)
        self._ellipsis = "ellipsis" in lexicon.families
        margin = lexicon.search.margin
        self._margins = tuple(dict.fromkeys((margin, 3 * margin, math.inf)))
        """Where pruning leaves no reading, it is tried again more gently, and then not at all."""
        self.written = Decoder(lexicon.written.lexicon, limits) if lexicon.written else None
        """For the written grammar that a trained one keeps, which reads each turn first."""
        self._precedence = lexicon.written and Precedence(lexicon, lexicon.written)

    def new_cache(self) -> Cache:
        weights = self.model.weights[RULE.name]
        return Cache(Tables(self.lexicon, self.semantics.evaluator, weights), {}, TemplatePool())

    @property
    def tables(self) -> Tables:
        return self.cache.tables

    def restart(self, weights: Weights) -> None:
        """Take other weights, and forget added entries, as only training does. Rule tables stay."""
        rules = self.model.weights[RULE.name]
        rules.clear()
        rules.update(weights[RULE.name])
        self.model.weights = weights | {RULE.name: rules}
        self.tables.reweigh()
        self.lookup = Lookup(self.lexicon, self.limits.work)

    def analyse(self, text: str, context: Context, nbest: int) -> Result:
        """Up to `nbest` readings of a turn, or else why it has none."""
        if nbest < 1:
            raise LfdslError("`nbest` must be at least 1")
        if self.written and self._precedence:
            first = self.written.analyse(text, context, nbest)
            learned = partial(self._analyse, text, context, nbest)
            return self._precedence.choose(first, learned, opening=not context.offers)
        return self._analyse(text, context, nbest)

    def _analyse(self, text: str, context: Context, nbest: int) -> Result:
        tokens = self.tokens(text)
        if isinstance(tokens, Problem):
            return Result(text, [], tokens)
        if self.tables.full:
            self.cache = self.new_cache()
        try:
            look_up = partial(self.look_up, context=context)
            utterance, repair = self._repairer.repair(look_up(tokens), look_up)
            return self._read(text, self.score(utterance, text), repair, nbest)
        except LimitError as error:
            return Result(text, [], Problem("too-long", str(error)), cut=True)
        except RecursionError:  # only under a raised limit on tokens
            return Result(text, [], Problem("too-long", OUT_OF_STACK), cut=True)

    def _read(self, text: str, turn: ScoredTurn, repair: Repair, nbest: int) -> Result:
        cache, (tokens, words, matches, _) = self.cache, turn.utterance
        # A grammar that hears silence finds a meaning even in a turn whose every word is unknown.
        known = words == len(tokens) or any(start < words for start, _, _ in matches)
        known = known or not self.model.weights[SKIP.name].keys().isdisjoint(tokens[:words])
        analyses, cut = self.decode(turn, nbest, cache) if known else ([], False)
        if analyses:
            turn, analyses = self._heeding(turn, analyses, nbest, cache)
            analyses += self._other_resolutions(turn, analyses, nbest)
            return self._vetted(text, turn, analyses, repair, nbest, cache, cut)
        problem = None
        skips_any_word = known and turn.skipping and words < len(tokens)
        heard = self._schema.heard if self._schema else ()
        if unknown := strange(
            turn.utterance, self.model.weights[SKIP.name] if skips_any_word else heard
        ):
            problem = failures.unknown_word(text, [repair.places[k] for k in unknown], self.lookup)
        if problem is None and not cut:
            try:
                problem = self._diagnose(turn, cache)
            except OutOfWork:
                cut = True
        message = f"no reading was found within the limit of {self.limits.work:,} steps of work"
        return Result(text, [], problem or Problem("too-long", message), cut)

    def _other_resolutions(
        self, turn: ScoredTurn, analyses: list[Analysis], nbest: int
    ) -> list[Analysis]:
        """Where a beam left fewer readings than were asked for, the best parse with the
        antecedents that it pruned."""
        if len(analyses) >= nbest or not analyses[0].moves or not self.lexicon.search.beam:
            return []
        resolver, others = self.resolver(turn), Best(nbest)
        resolver.most_antecedents = None
        resolver.resolve(analyses[0].parse, others)
        known, last = {analysis.term for analysis in analyses}, analyses[-1].score
        found = [self.rescore(other) for other in others.ranked() if other.term not in known]
        return rank([other for other in found if other.score < last])

    def _heeding(
        self, turn: ScoredTurn, analyses: list[Analysis], nbest: int, cache: Cache
    ) -> tuple[ScoredTurn, list[Analysis]]:
        """The turn decoded again, if its best analysis passes over a negation or the like."""
        if self.lexicon.search.repairs and (binding := self._vetter.to_enforce(turn, analyses[0])):
            again, first = self.score(turn.utterance), analyses[:1]
            # Roles are best chosen in the plain statement, which is like those of the data.
            negations = {k for op in binding if op.negates for k in range(op.start, op.end)}
            if not negations.issubset(first[0].skipped()):
                again.pass_over(negations)
                first = self.decode(again, 1, cache)[0] or first
            enforcer = Enforcer(self.lexicon, self.semantics, cache, again, first[0])
            if enforcer.pin(binding) and (heeding := self.decode(again, nbest, cache)[0]):
                return again, heeding
        return turn, analyses

    def _vetted(
        self,
        text: str,
        turn: ScoredTurn,
        analyses: list[Analysis],
        repair: Repair,
        nbest: int,
        cache: Cache,
        cut: bool,
    ) -> Result:
        """The readings with their confidences, and a problem if the best may not be trusted."""
        readings = [self.reading(text, turn, a, cache, repair) for a in analyses[:nbest]]
        if (least := self.lexicon.min_confidence) is None:
            return Result(text, readings, None, cut)
        verdicts = self._vetter.verdicts(turn, repair, analyses, nbest)
        for reading, verdict in zip(readings, verdicts, strict=True):
            reading.confidence = verdict.confidence
        problem = failures.doubt(text, verdicts[0], least, repair.places, self.lookup)
        return Result(text, [] if problem and problem.kind != "unsure" else readings, problem, cut)

    def grounds(self, words: Sequence[str], context: Context) -> tuple[Grounds, Term] | None:
        """A turn's best form and the evidence for it; None if it is refused whatever that says."""
        turn = self.score(self.look_up(words, context))
        if analyses := self.decode(turn, 1, self.cache)[0]:
            turn, (best, *rivals) = self._heeding(turn, analyses, 1, self.cache)
            found = self._vetter.grounds(turn, Repair(range(len(words))), best, rivals)
            return None if found[1] or found[2] else (found[0], best.term)
        return None

    def reading(
        self,
        text: str,
        turn: ScoredTurn,
        analysis: Analysis,
        cache: Cache,
        repair: Repair | None = None,
    ) -> Reading:
        repair = repair or Repair(range(turn.utterance.words))
        trace = AnalysisTrace(text, turn, repair, analysis, cache.tables, self.semantics)
        return Reading(analysis.term, analysis.score, trace)

    def tokens(self, text: str) -> list[str] | Problem:
        limit = self.limits.tokens
        tokens = self.lexicon.tokeniser.split(text[: limit * _LONGEST_TOKEN])
        if len(tokens) > limit or len(text) > limit * _LONGEST_TOKEN:
            return Problem("too-long", f"this turn is longer than the limit of {limit} tokens")
        return tokens or Problem("empty", "empty input: there are no words to parse")

    def look_up(self, words: Sequence[str], context: Context) -> Utterance:
        """Find the entries for each span of a turn's words."""
        tokens = [*words, SILENCE] if self.lexicon.search.silence else words
        matches = self.lookup.words(tokens) + self.lookup.patterns(tokens, context.dates)
        return Utterance(tokens, len(words), matches, context)

    def score(self, utterance: Utterance, text: str = "") -> ScoredTurn:
        """Hand a turn to the grammar's lexical scorer."""
        if self._schema:
            return self._schema(utterance, self.model, text)
        return self._scorer(utterance, self.model, "skipping" in self.lexicon.families)

    def decode(self, turn: ScoredTurn, nbest: int, cache: Cache) -> tuple[list[Analysis], bool]:
        """At least the `nbest` best analyses, and whether the budget cut the search short."""
        settings, context = self.lexicon.search, turn.utterance.context
        for margin in self._margins:
            lattice = turn.lattice(margin, settings.entries, cache)
            best = Best(max(nbest, settings.beam), settings.margin)
            forest = self.forest(lattice, cache.tables, context, self.limits.work)
            patience = _PATIENCE * best.size if settings.beam else None
            cut = self.search(forest, self.resolver(turn), best, patience)
            if analyses := best.ranked():
                reranks = FORMS in self.lexicon.scorers
                return rank(list(map(self.rescore, analyses))) if reranks else analyses, cut
            if cut:
                break
        return [], cut

    def forest(
        self,
        lattice: Lattice,
        tables: Tables,
        context: Context,
        work: int,
        accept: Callable[[Sense], bool] | None = None,
    ) -> Forest:
        """The parses of a lattice. Only meanings that `accept` lets through are built on."""
        # Where there is silence, it stands for a missing set, and a step brings in the rest.
        follows = bool(context.offers or context.acts)
        follows = follows and self._ellipsis and not self.lexicon.search.silence
        fragments = ((*_FRAGMENTS, "e") if context.acts else _FRAGMENTS) if follows else ()
        return Forest(Chart(lattice, tables, follows, work), self.semantics, fragments, accept)

    def cues(self, turn: ScoredTurn) -> Cues:
        if CUES not in self.lexicon.scorers:
            return self._no_cues
        units = turn.units
        return Cues(self.model, units.words, units.acts, units.hinted)

    def resolver(self, turn: ScoredTurn) -> Resolver:
        if isinstance(turn, SchemaTurn):
            return GapResolver(turn, self.semantics, self.rivals)
        context = turn.utterance.context
        return Resolver(context, self.lexicon, self.semantics, self.rivals, self.cues(turn))

    def search(self, forest: Forest, resolver: Resolver, best: Best, patience: int | None) -> bool:
        """Resolve the forest's parses into `best`, and say whether the budget cut that short.

        With no `patience` it goes on while a parse could still get in. Otherwise it takes as many
        parses as `best` holds, or up to `patience` while none has a reading.
        """
        chart = forest.chart
        try:
            chart.fill()
            for tried, parse in enumerate(forest.parses(), start=1):
                chart.work -= resolver.resolve(parse, best)
                if chart.work < 0:
                    raise OutOfWork
                if patience is None:
                    if best.floor >= parse.score:
                        break
                    forest.floor = best.floor
                elif tried >= (best.size if best else patience):
                    break
                elif best:
                    forest.floor = max(forest.floor, parse.score - best.margin)
        except OutOfWork:
            return True
        return False

    def rescore(self, analysis: Analysis) -> Analysis:
        """An analysis with the features of its whole form added, if the grammar has them."""
        if FORMS not in self.lexicon.scorers:
            return analysis
        blocks = form_features(analysis.term, self.lexicon)
        score = analysis.score + self.model.score(blocks)
        return analysis._replace(score=score, notes=(*analysis.notes, *blocks))

    def _diagnose(self, turn: ScoredTurn, cache: Cache) -> Problem:
        lattice, failure = turn.lattice(math.inf, 0, cache), None
        for referential in dict.fromkeys((False, self._ellipsis)):
            chart = Chart(lattice, cache.tables, referential, self.limits.work)
            forest = Forest(chart, self.semantics, _FRAGMENTS if referential else ())
            chart.fill()
            parse = None if failure else next(forest.parses(), None)
            if parse and not failures.lacks_an_entity(parse, cache.tables):
                return failures.no_antecedent(parse, bool(turn.utterance.context.offers))
            failure = failure or forest.failure
        return failures.no_parse(chart, failure, " or ".join(map(str, self.lexicon.starts)))
