"""The steps after parsing: resolve each reference, then perhaps elaborate an earlier form."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.terms import AND, SOME_SET, App, Lam, Term, Var, type_of
from lfdsl.logic.types import SET, simple, spine
from lfdsl.runtime.antecedents import Antecedent, Offer, Path, at, references, replace, sites
from lfdsl.runtime.context import Context
from lfdsl.runtime.context_features import Stated
from lfdsl.runtime.deletions import best_deletions, decisions, prune
from lfdsl.runtime.forest import Parse
from lfdsl.runtime.lattice import NEVER
from lfdsl.runtime.meanings import Meanings, Sense
from lfdsl.runtime.model import Block, Model

STEP_WORK = 30


class Move(NamedTuple):
    """One step, of the kind `reference`, `inherit`, `elaborate` or `fragment`."""

    kind: str
    distance: int
    antecedent: Antecedent
    dropped: int
    stated: Stated
    score: float
    result: Term

    def features(self) -> list[Block]:
        blocks = self.stated.step_features(self.kind, self.distance, self.antecedent)
        for part, gone in decisions(self.antecedent.tree, self.dropped):
            blocks += self.stated.part_features(part, gone)
        return blocks


class Analysis(NamedTuple):
    score: float
    term: Term
    parse: Parse
    moves: tuple[Move, ...] = ()


class Best:
    """The best few analyses with distinct forms. Of equal scores, the first to come wins."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.floor = NEVER
        """What an analysis must beat to get in."""
        self._kept: dict[Term, Analysis] = {}

    def add(self, analysis: Analysis) -> None:
        known = self._kept.get(analysis.term)
        if analysis.score > (self.floor if known is None else known.score):
            self._kept.pop(analysis.term, None)
            self._kept[analysis.term] = analysis
            if len(self._kept) >= self.size:
                self._kept = {kept.term: kept for kept in self.ranked()[: self.size]}
                self.floor = min(kept.score for kept in self._kept.values())

    def ranked(self) -> list[Analysis]:
        return sorted(self._kept.values(), key=lambda analysis: -round(analysis.score, 9))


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
        model: Model,
        meanings: Meanings,
        rivals: dict[str, set[str]],
        ellipsis: bool,
    ) -> None:
        self.context = context
        self.model = model
        self.meanings = meanings
        self.rivals = rivals
        self.ellipsis = ellipsis
        self.work = 0
        self.gain = -NEVER if model.trained else 0.0
        """The most that a step could add to a score."""

    def resolve(self, parse: Parse, best: Best) -> None:
        """Add the analyses of a parse to `best`."""
        beam = [Analysis(parse.score, parse.term, parse)]
        while beam and "r'" in beam[0].term.key and any(references(beam[0].term)):
            resolved = Best(best.size)
            for analysis in beam:
                self._refer("reference", analysis, *next(references(analysis.term))[1:], resolved)
            beam = resolved.ranked()
        for analysis in beam:
            if not parse.fragment:
                best.add(analysis)
            if not self.context.offers or not self.ellipsis:
                continue
            if simple(type_of(analysis.term)) == SET:
                self._elaborate("fragment" if parse.fragment else "elaborate", analysis, best)
            if not parse.fragment and not analysis.moves:
                self._inherit(analysis, best)

    def _hopeless(self, kind: str, analysis: Analysis, best: Best) -> bool:
        return analysis.score + self.model.weight("step", kind) + self.gain <= best.floor

    def _inherit(self, analysis: Analysis, best: Best) -> None:
        """The third referential shift. Taken here, it need not multiply the chart's items."""
        if self._hopeless("inherit", analysis, best):
            return
        for path, index, rank in sites(analysis.term):
            if not rank:
                placeholder = App(SOME_SET, (Var(index),))
                host = replace(
                    analysis.term, path, App(AND, (placeholder, at(analysis.term, path)))
                )
                self._refer("inherit", analysis._replace(term=host), placeholder, (*path, 0), best)

    def _refer(self, kind: str, analysis: Analysis, place: Term, path: Path, best: Best) -> None:
        host = analysis.term
        if not isinstance(place, App):
            masks = self.meanings.masks
            wanted = masks[spine(type_of(place))[1]]

            def fitting(offer: Offer) -> list[Antecedent]:
                return [a for a in offer.entities if masks[spine(type_of(a.term))[1]] & wanted]

            def put(antecedent: Antecedent, dropped: int) -> Term:
                return replace(host, path, prune(antecedent.tree, dropped, False))

            self._try(kind, analysis, self._stated(host, None), fitting, put, best)
            return

        def put_set(antecedent: Antecedent, dropped: int) -> Term:
            return replace(host, path, App(prune(antecedent.tree, dropped, False), place.args))

        stated = self._stated(*_scope(host, path, place.args[0]))
        self._try(kind, analysis, stated, lambda offer: offer.sets, put_set, best)

    def _elaborate(self, kind: str, analysis: Analysis, best: Best) -> None:
        new = analysis.term
        assert isinstance(new, Lam)

        def put(antecedent: Antecedent, dropped: int) -> Term:
            host = prune(antecedent.tree, dropped, True)
            _, place, path = next(references(host))
            assert isinstance(place, App)
            return replace(host, path, App(new, place.args))

        if not self._hopeless(kind, analysis, best):
            self._try(
                kind, analysis, self._stated(new.body, 0), lambda o: o.elaborations, put, best
            )

    def _stated(self, scope: Term, index: int | None) -> Stated:
        return Stated(scope, index, self.model, self.rivals)

    def _try(
        self,
        kind: str,
        analysis: Analysis,
        stated: Stated,
        offered: Callable[[Offer], Sequence[Antecedent]],
        put: Callable[[Antecedent, int], Term],
        best: Best,
    ) -> None:
        """Score each antecedent with its best deletions, and build the forms that could win."""
        for distance, offer in enumerate(self.context.offers, start=1):
            for antecedent in offered(offer):
                score = self.model.score(stated.step_features(kind, distance, antecedent))
                if analysis.score + score + self.gain <= best.floor:
                    continue
                self.work += STEP_WORK + (len(antecedent.term.key) >> 2)
                found = best_deletions(antecedent.tree, stated.judge, bool(stated.labels))
                if found is None or analysis.score + score + found[0] <= best.floor:
                    continue
                score += found[0]
                whole = offer.term if kind in ("elaborate", "fragment") else analysis.term
                sense = self.meanings.normalise(put(antecedent, found[1]), simple(type_of(whole)))
                if isinstance(sense, Sense):
                    move = Move(kind, distance, antecedent, found[1], stated, score, sense.term)
                    moves = (*analysis.moves, move)
                    best.add(Analysis(analysis.score + score, sense.term, analysis.parse, moves))


def _scope(host: Term, path: Path, argument: Term) -> tuple[Term, int | None]:
    """The body of the binder of a placeholder's argument; the whole form if that is no variable."""
    if not isinstance(argument, Var):
        return host, None
    binders = [term for k in range(len(path)) if isinstance(term := at(host, path[:k]), Lam)]
    return binders[-1 - argument.index].body, 0
