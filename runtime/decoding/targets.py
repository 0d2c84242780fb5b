"""What a turn's words must supply to reach a form, given what its context could."""

from collections import Counter
from collections.abc import Collection, Sequence

from lfdsl.logic.terms import (
    AND,
    TRUE,
    App,
    Const,
    Lam,
    Term,
    apply,
    conjuncts,
    constants,
    join,
    subterms,
)
from lfdsl.runtime.decoding.supertags import facts, repeated, shared_places, tally
from lfdsl.runtime.discourse.antecedents import Offer
from lfdsl.runtime.discourse.deletions import as_statement

SOME_ENTITY = Const("e", "e", "reference")


class Target:
    """A form to be reached. `needed` counts what the words must supply, `allowed` what they may."""

    def __init__(self, form: Term, offers: Sequence[Offer], named: Collection[Term]) -> None:
        """`named` are the constants that the turn's words have entries for."""
        self.form = form
        self.said = form
        """The form, with a reference in place of any entity that an earlier turn has."""
        self.needed = tally(_once(form, repeated(form), set()))
        for offer in offers:
            said, needed = _residue(form, offer, named)
            if _effort(needed) < _effort(self.needed):
                self.said, self.needed = said, needed
        self.allowed = tally(self.said)
        self.facts = facts(form) | shared_places(form)
        self.statements = statements(form) if offers else set()


def _effort(needed: Counter[str]) -> tuple[int, int]:
    """How much the words must supply. Of equal amounts, a reference beats a name that they lack."""
    return needed.total(), -needed[SOME_ENTITY.key]


def _once(term: Term, entities: set[Term], seen: set[Term]) -> Term:
    """`term` with only the first of each repeated entity, since one mention may supply them all."""
    if term in entities:
        if term in seen:
            return TRUE
        seen.add(term)
    if entities and isinstance(term, Lam):
        return Lam(term.type, _once(term.body, entities, seen))
    if entities and isinstance(term, App):
        return App(term.head, tuple(_once(arg, entities, seen) for arg in term.args))
    return term


def statements(term: Term) -> set[str]:
    """The keys of everything in a term that could be a conjunct or a disjunct."""
    return {
        as_statement(part)
        for part in subterms(term)
        if isinstance(part, App) and isinstance(part.head, Const) and part.head.result == "t"
    }


def has_binder(term: Term) -> bool:
    return any(isinstance(part, Lam) for part in subterms(term))


def _residue(form: Term, offer: Offer, named: Collection[Term]) -> tuple[Term, Counter[str]]:
    frame, known = _without(form, None), statements(offer.term)
    alike = frame == _without(offer.term, None)
    # An earlier entity is referred to if it is a description, or a name that the turn lacks.
    unnamed = set(constants(_without(form, known))).difference(named)
    entities = {
        found.term
        for found in offer.entities
        if found.term in unnamed or (isinstance(found.term, App) and not alike)
    }
    said = _referring(form, entities, known)
    needed = tally(_without(said, known))
    return said, needed - tally(frame) if alike else needed


def _without(term: Term, known: set[str] | None) -> Term:
    """`term` less its `known` statements about one variable; less all that bind none, if None."""
    if not isinstance(term, App | Lam):
        return term
    if isinstance(term, App):
        return apply(term.head, [_without(arg, known) for arg in term.args])
    kept = []
    for part in conjuncts(term.body):
        head = part.head if isinstance(part, App) else part
        single = part.free.bit_count() == 1 and isinstance(head, Const) and head.result == "t"
        if not single or (has_binder(part) if known is None else as_statement(part) not in known):
            kept.append(_without(part, known))
    return Lam(term.type, join(AND, kept))


def _referring(term: Term, entities: set[Term], known: set[str]) -> Term:
    if term in entities:
        return SOME_ENTITY
    if isinstance(term, Lam):
        return Lam(term.type, _referring(term.body, entities, known))
    if isinstance(term, App) and as_statement(term) not in known:
        return apply(term.head, [_referring(arg, entities, known) for arg in term.args])
    return term
