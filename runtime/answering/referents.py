"""What an answer offers to later references, and what a reference to an answer means.

An answer with one entity of a sort offers that entity. One with several offers a stand-in, and a
reading that takes the stand-in is ambiguous. So a dialogue remembers forms alone, never rows.
"""

import datetime
from collections.abc import Sequence

from attrs import evolve

from lfdsl.logic.terms import (
    AND,
    OR,
    App,
    Const,
    Lam,
    Term,
    Var,
    apply,
    conjuncts,
    constants,
    join,
    operator,
    relabel,
    type_of,
)
from lfdsl.logic.types import simple
from lfdsl.runtime.answering.answerer import Answerer
from lfdsl.runtime.answering.answers import Answer, Entity, key_spelling
from lfdsl.runtime.discourse.context import Context
from lfdsl.runtime.model.results import Reading, Step
from lfdsl.runtime.parsing.lookup import SILENCE

_SEVERAL = "(one of several)"
_MOST_OFFERED = 8


def offered(form: Term, answer: Answer, answerer: Answerer) -> list[Term]:
    """The entities and sets that an answer adds to those of its form."""
    if simple(type_of(form)) == "e":
        return []  # the form itself is the entity, and unlike its value it can be elaborated
    masks = answerer.catalog.masks
    keys: dict[str, set[str]] = {}
    for entity in (entity for row in answer.entities for entity in row):
        if not masks.is_below(entity.sort, "i") and not masks.is_below(entity.sort, "string"):
            keys.setdefault(entity.sort, set()).add(key_spelling(entity.key))
    extras: list[Term] = []
    for sort, found in keys.items():
        name = (
            _SEVERAL
            if len(found) > 1 or answer.cut
            else answerer.directories.spelling(sort, *found)
        )
        extras.append(Const(name, sort, shown=True))
    return extras + ([subjects] if (subjects := _subjects(form)) else [])


def _subjects(form: Term) -> Term | None:
    """The set of what a statement or a command is about."""
    if type_of(form) != "t":
        return None
    firsts = [part.args[0] for part in conjuncts(form) if isinstance(part, App)]
    entities = [term for term in firsts if simple(type_of(term)) == "e"]
    return _set_of(entities) if entities else None


def _set_of(entities: list[Term]) -> Term:
    return Lam("e", join(OR, [App(operator("="), (Var(0), entity)) for entity in entities]))


def _references(reading: Reading) -> list[Step]:
    return [step for step in reading.steps if step.kind == "reference"]


def is_plural(reading: Reading) -> bool | None:
    """Whether a reading refers to sets alone; None if it refers to nothing."""
    steps = _references(reading)
    return all(isinstance(step.antecedent, Lam) for step in steps) if steps else None


def lacks_a_subject(reading: Reading, context: Context, filler: Sequence[str]) -> bool:
    """Whether a grammar with silence made up what a first turn is about, as it can for any words.

    It did if only filler gave a constant, or if the form has no predicate and no value.
    """
    typed = reading.trace.typed()
    if context.offers or context.acts or typed == len(reading.tokens):
        return False
    said = [c for c in constants(reading.lf) if c.kind in ("name", "literal") and c.type != "t"]
    vague = all(c.parameters and c.result != "t" for c in said)
    spoken = [entry for entry in reading.trace.entries() if entry.words not in (SILENCE, *filler)]
    return vague or not any(entry.constants for entry in spoken)


def one_of_several(reading: Reading, context: Context) -> tuple[Term, str] | None:
    """If a reading takes a stand-in: the form whose answer that stood for, and its sort."""
    for step in _references(reading):
        if isinstance(step.antecedent, Const) and step.antecedent.name == _SEVERAL:
            return context.offers[step.distance - 1].term, str(step.antecedent.type)
    return None


def candidates(form: Term, sort: str, answerer: Answerer, today: datetime.date) -> list[Entity]:
    """The entities of a sort that a form returns. An action is not carried out again."""
    rows = answerer.answer(_subjects(form) or form, today).entities
    return list({e.key: e for row in rows for e in row if e.sort == sort}.values())


def one_each(reading: Reading, entities: list[Entity], answerer: Answerer) -> list[Reading]:
    """An ambiguous reading as it would be for each of the first few things that it could mean."""
    lf, readings = reading.lf, []
    for entity in entities[:_MOST_OFFERED]:
        name = answerer.directories.spelling(entity.sort, key_spelling(entity.key))
        settled = _with_entity(lf, Const(name, entity.sort, shown=True))
        if settled == lf:
            return []
        readings.append(evolve(reading, lf=settled))
    return readings


def _with_entity(form: Term, entity: Const) -> Term:
    """The entity in place of the stand-in, or else of an action's only argument of its kind."""
    if any(constant.name == _SEVERAL for constant in constants(form)):
        return relabel(form, lambda c, _: entity if getattr(c, "name", "") == _SEVERAL else c)
    if not isinstance(form, App) or form.head is AND:
        return form
    open_ = [a for a in form.args if not isinstance(a, Const) or a.type == entity.type]
    if len(open_) != 1:
        return form
    return App(form.head, tuple(entity if arg is open_[0] else arg for arg in form.args))


def as_returned(reading: Reading, context: Context) -> Reading:
    """After "the cheapest", `the(!f)` is the cheapest, and not all that they were chosen from."""
    lf = reading.lf
    for step in _references(reading):
        earlier = context.offers[step.distance - 1].term
        if isinstance(earlier, App) and earlier.args[0] == step.kept and type_of(earlier) == "e":
            lf = _narrowed(lf, step.kept, _set_of([earlier]))
    return reading if lf is reading.lf else evolve(reading, lf=lf)


def _narrowed(term: Term, wide: Term, narrow: Term) -> Term:
    if isinstance(term, Lam):
        return Lam(term.type, _narrowed(term.body, wide, narrow))
    if not isinstance(term, App):
        return term
    if isinstance(term.head, Const) and term.head.name == "the" and term.args == (wide,):
        return App(term.head, (narrow,))
    return apply(term.head, [_narrowed(arg, wide, narrow) for arg in term.args])
