"""The steps after parsing (Zettlemoyer and Collins 2009): resolve each reference, then perhaps
elaborate an earlier form."""

from collections.abc import Callable, Sequence
from functools import partial

from lfdsl.compiler.lexicon import CONFIRMED, Lexicon
from lfdsl.logic.terms import AND, SOME_SET, App, Const, Lam, Term, Var, join, type_of
from lfdsl.logic.types import SET, simple, spine
from lfdsl.runtime.discourse.analyses import Analysis, Best, Move
from lfdsl.runtime.discourse.antecedents import (
    Antecedent,
    Offer,
    Path,
    at,
    references,
    refers,
    replace,
    sites,
)
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.discourse.deletions import Part, best_deletions, prune
from lfdsl.runtime.discourse.step_features import Cues, EarlierTurn, Stated
from lfdsl.runtime.discourse.variants import ANYTHING, accepted, has_empty_set, rewritten
from lfdsl.runtime.model.constraints import demanded
from lfdsl.runtime.model.features import SCOPE, STEP
from lfdsl.runtime.model.scope import scope_features
from lfdsl.runtime.parsing.kbest import Parse
from lfdsl.runtime.parsing.lattice import NEVER
from lfdsl.runtime.parsing.semantics import Semantics, Sense

_STEP_WORK = 30
_REWRITE_REACH = 4
"""How many turns back a rewrite that no word asks for is tried."""
_LEAST_BEAM = 4
"""In a beam search, at least this many resolutions of one reference go on to the next."""


def conflicts(lexicon: Lexicon) -> dict[str, set[str]]:
    rivals: dict[str, set[str]] = {}
    for names in lexicon.conflicts:
        for name in names:
            rivals.setdefault(name, set()).update(other for other in names if other != name)
    return rivals


class Resolver:
    """Takes the parses of one turn through its context."""

    def __init__(
        self,
        context: Context,
        lexicon: Lexicon,
        semantics: Semantics,
        rivals: dict[str, set[str]],
        cues: Cues,
    ) -> None:
        self.context = context
        self.lexicon = lexicon
        self.semantics = semantics
        self.rivals = rivals
        self.cues = cues
        self.model = cues.model
        self._work = 0
        self.gain = 0.0 if all(row == SCOPE.name for row in lexicon.weights) else -NEVER
        """The most that a step could add to a score. Scope is scored before any step."""
        self.most_antecedents = lexicon.search.antecedents or None
        self._beam = min(lexicon.search.beam, _LEAST_BEAM)
        self._sources: dict[str | None, list[EarlierTurn]] = {}

    def sources(self, variant: str | None) -> list[EarlierTurn]:
        """The turns as they were (""), in a named variant, or in all that the model can weigh."""
        if variant not in self._sources:
            self._sources[variant] = self._find_sources(variant)
        return self._sources[variant]

    def _find_sources(self, variant: str | None) -> list[EarlierTurn]:
        context, lexicon, masks = self.context, self.lexicon, self.semantics.masks
        if variant is None:
            names = ["", CONFIRMED, *lexicon.rewrites] if self.cues.used else [""]
            found = [source for name in names for source in self.sources(name)]
            return [s for s in found if s.distance <= _REWRITE_REACH or not s.offer.variant]
        if not variant:
            nearest: dict[tuple[Term, ...], EarlierTurn] = {}
            later: frozenset[str] = frozenset()
            for distance, offer in enumerate(context.offers, start=1):
                lost = offer.names - later if later else later
                nearest.setdefault((offer.term, *offer.extras), EarlierTurn(distance, offer, lost))
                later |= offer.names
            return list(nearest.values())
        if variant not in lexicon.rewrites:
            last = context.offers[0].term if context.offers else self._blank()
            proposal = accepted(last, context.properties())
            if proposal is None or (self.cues.used and not proposal[1]):
                return []
            return [EarlierTurn(1, Offer(proposal[0], masks, (), CONFIRMED, proposal[1]))]
        found = []
        for distance, offer, lost in self.sources(""):
            if variant not in offer.variants:
                term = rewritten(offer.term, lexicon.rewrites[variant], lexicon.signature)
                offer.variants[variant] = Offer(term, masks, (), variant)
            if offer.variants[variant].term != offer.term:
                found.append(EarlierTurn(distance, offer.variants[variant], lost))
        return found

    def _blank(self) -> Term:
        """What a request is before anything is said of it."""
        return Lam("e", join(AND, [App(p, (Var(0),)) for p in demanded(self.lexicon)]))

    def resolve(self, parse: Parse, best: Best) -> int:
        """Add the analyses of a parse to `best`, and say how much work that took."""
        self._work = 0
        scope = scope_features(parse.term) if SCOPE.name in self.model.weights else ()
        beam = [Analysis(parse.score + self.model.score(scope), parse.term, parse, (), scope)]
        while any(refers(analysis.term) for analysis in beam):
            resolved = Best(max(best.size, self._beam), best.margin)
            for analysis in beam:
                if found := next(references(analysis.term), None):
                    self._refer("reference", analysis, *found, resolved)
                else:
                    resolved.add(analysis)
            beam = resolved.ranked()
        for analysis in beam:
            follows = "ellipsis" in self.lexicon.families
            answers = follows and bool(self.context.acts) and self._answer(analysis, best)
            if not parse.fragment and self._is_whole(analysis.term):
                unanswered = STEP.block(("no answer",))
                score = analysis.score + (self.model.score([unanswered]) if answers else 0.0)
                notes = (*analysis.notes, unanswered)
                best.add(analysis._replace(score=score, notes=notes) if answers else analysis)
            if not follows or not (self.context.offers or self.context.acts):
                continue
            if simple(type_of(analysis.term)) == SET:
                kind = "fragment" if parse.fragment else "elaborate"
                self._elaborate(kind, analysis, self.sources(None), best)
            if not parse.fragment and not analysis.moves:
                self._inherit(analysis, best)
        return self._work

    def _is_whole(self, term: Term) -> bool:
        """A set of which nothing is said is no request. Silence can leave one open at any depth."""
        return not has_empty_set(term) if self.lexicon.search.silence else term != ANYTHING

    def _answer(self, analysis: Analysis, best: Best) -> bool:
        """Take a bare value as what the system asked for. Says whether it could be."""
        answers = False
        for _, asked, _, values in self.context.properties():
            taken = asked.parameters[1:]
            if values is None and len(taken) == 1 and simple(type_of(analysis.term)) == "e":
                sense = self.semantics.normalise(Lam("e", App(asked, (Var(0), analysis.term))), SET)
                if isinstance(sense, Sense):
                    sources = self.sources("") or [
                        EarlierTurn(1, Offer(self._blank(), self.semantics.masks))
                    ]
                    self._elaborate("answer", analysis._replace(term=sense.term), sources, best)
                    answers = True
        return answers

    def _hopeless(self, kind: str, analysis: Analysis, best: Best) -> bool:
        return analysis.score + self.model.weight(STEP.name, kind) + self.gain <= best.floor

    def _inherit(self, analysis: Analysis, best: Best) -> None:
        """The third referential shift. Taken here, it need not multiply the chart's items."""
        if self._hopeless("inherit", analysis, best):
            return
        for path, index, rank in sites(analysis.term):
            if not rank:
                place = App(SOME_SET, (Var(index),))
                host = replace(analysis.term, path, App(AND, (place, at(analysis.term, path))))
                inheriting = analysis._replace(term=host)
                self._refer("inherit", inheriting, SOME_SET, place, (*path, 0), best)

    def _refer(
        self, kind: str, analysis: Analysis, wanted: Const, place: Term, path: Path, best: Best
    ) -> None:
        host, masks = analysis.term, self.semantics.masks

        def put(antecedent: Antecedent, dropped: int) -> Term:
            kept = prune(antecedent.tree, dropped, False)
            return replace(host, path, App(kept, place.args) if isinstance(place, App) else kept)

        if isinstance(place, App):
            stated = Stated(host, *_scope(host, path, place.args[0]), self.cues, self.rivals)
            sources = self.sources(wanted.name.partition(":")[2] or None)
            found = [(source, a) for source in sources for a in source.offer.sets]
        else:
            stated = Stated(host, host, None, self.cues, self.rivals)
            found = [(source, a) for source in self.sources("") for a in source.offer.entities]
            fits = masks[wanted.result]
            found = [pair for pair in found if masks[spine(type_of(pair[1].term))[1]] & fits]
        self._try(kind, analysis, stated, found, put, best)

    def _elaborate(
        self, kind: str, analysis: Analysis, sources: Sequence[EarlierTurn], best: Best
    ) -> None:
        new = analysis.term
        assert isinstance(new, Lam)

        def put(antecedent: Antecedent, dropped: int) -> Term:
            host = prune(antecedent.tree, dropped, True)
            _, place, path = next(references(host))
            assert isinstance(place, App)
            return replace(host, path, App(new, place.args))

        if not self._hopeless(kind, analysis, best):
            found = [(source, a) for source in sources for a in source.offer.elaborations]
            self._try(
                kind, analysis, Stated(new, new.body, 0, self.cues, self.rivals), found, put, best
            )

    def judge(self, stated: Stated, offer: Offer, part: Part) -> tuple[float, float]:
        """The scores of keeping a part and of dropping it."""
        return stated.judge(part, offer)

    def _try(
        self,
        kind: str,
        analysis: Analysis,
        stated: Stated,
        found: Sequence[tuple[EarlierTurn, Antecedent]],
        put: Callable[[Antecedent, int], Term],
        best: Best,
    ) -> None:
        """Score each antecedent with its best deletions, and build the forms that could win."""
        scored = [(stated.step_score(kind, *pair), *pair) for pair in found]
        scored.sort(key=lambda option: -option[0])
        self._work += len(scored)
        for score, source, antecedent in scored[: self.most_antecedents]:
            if analysis.score + score + self.gain <= best.floor:
                break
            self._work += _STEP_WORK + (len(antecedent.term.key) >> 2)
            judge = partial(self.judge, stated, source.offer)
            option = best_deletions(antecedent.tree, judge, bool(stated.labels))
            if option is None or analysis.score + score + option[0] <= best.floor:
                continue
            score += option[0]
            whole = analysis.term if kind in ("reference", "inherit") else antecedent.term
            sense = self.semantics.normalise(put(antecedent, option[1]), simple(type_of(whole)))
            if isinstance(sense, Sense) and self._is_whole(sense.term):
                move = Move(kind, source, antecedent, option[1], stated, score, sense.term)
                moves = (*analysis.moves, move)
                total = analysis.score + score
                best.add(Analysis(total, sense.term, analysis.parse, moves, analysis.notes))


def _scope(host: Term, path: Path, argument: Term) -> tuple[Term, int | None]:
    """The body of the binder of a placeholder's argument; the whole form if that is no variable."""
    if not isinstance(argument, Var):
        return host, None
    binders = [term for k in range(len(path)) if isinstance(term := at(host, path[:k]), Lam)]
    return binders[-1 - argument.index].body, 0
