"""Cuts a form into the meanings that single words might have, and gives each a category.

A fragment is a small connected part of the form, with a hole for each entity, set, function or
relation that it leaves to other words. The holes' types give the category. Its slashes point both
ways until `orientation` has seen on which side the holes' words stand.
"""

from collections.abc import Iterator
from itertools import chain, combinations, count, islice, permutations, product
from typing import NamedTuple

from lfdsl.compiler.lexicon import abstract, is_content
from lfdsl.logic.categories import Atom, Category, Slash
from lfdsl.logic.declared_symbols import QUANTIFIERS
from lfdsl.logic.terms import (
    AND,
    IMPLIES,
    NOT,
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
    reindex,
    subterms,
    type_of,
)
from lfdsl.logic.types import SET, Type, function, simple
from lfdsl.runtime.decoding.supertags import repeated
from lfdsl.runtime.decoding.targets import has_binder
from lfdsl.runtime.discourse.antecedents import sites
from lfdsl.runtime.learning.typology import Typology, described

NOUN, NAME = Atom("N"), Atom("NP")
CLAUSE = Atom("S")
"""A statement, or a set of events."""
MARKED = "PP"
"""The category of a verb's argument together with the word that marks it, as in `PP[to]`."""
VALUES = Atom("VALUES")
"""A set of a function's values, `λv.∃x.flight(x) ∧ fare(x) = v`. No modifier can join it."""
WHOLE = Atom("WHOLE")
"""A whole form of any other type."""
CATEGORIES: dict[str, Type | None] = {"VALUES": SET, "WHOLE": None}

_FUNCTION, _RELATION = Slash(NAME, "|", NAME), Slash(NOUN, "|", NAME)
_VERB_PHRASE, _ADVERB = Slash(CLAUSE, "|", NAME), Slash(CLAUSE, "|", CLAUSE)
_TRANSITIVE = Slash(_VERB_PHRASE, "|", NAME)
_COORDINATOR = Slash(Slash("X", "\\", "X"), "/", "X")
_MOST_HOLES, _MOST_CONSTANTS, _MOST_OPTIONS = 3, 4, 40


class Fragment(NamedTuple):
    category: Category
    type: Type
    term: Term


def category_of(form: Term, typology: Typology) -> Atom:
    """The category of a closed form."""
    type_ = simple(type_of(form))
    if type_ != SET:
        return {"e": NAME, "t": CLAUSE}.get(str(type_), WHOLE)
    if isinstance(form, Lam) and typology.verb(form.body):
        return CLAUSE
    return VALUES if any(site.rank == ("value",) for site in sites(form)[:1]) else NOUN


def _frame(body: Term, verb: App) -> list[App]:
    """A verb and the roles that it brings along, in a fixed order."""
    return [verb, *sorted(described(body)[1][:_MOST_HOLES], key=lambda role: role.head.key)]


def heads(form: Term, typology: Typology) -> Iterator[tuple[Category, Term]]:
    """Each closed meaning in a form that could be the result of one word."""
    if category_of(form, typology) == WHOLE and isinstance(form, Lam):
        yield WHOLE, form
    spoken_for: set[int] = set()
    for part in subterms(form):
        head = part.head if isinstance(part, App) else part
        if isinstance(part, Lam):
            if verb := typology.verb(part.body):
                spoken_for.update(map(id, conjuncts(part.body)))
                yield from _of_an_event(part.body, verb)
            elif not part.free and category_of(part, typology) == VALUES:
                spoken_for.update(map(id, conjuncts(part.body)))
                yield VALUES, part
        elif head is AND and isinstance(part, App):
            yield from _pairs(part, typology) if part.free else [(_COORDINATOR, AND)]
        elif not isinstance(head, Const) or (head is part and head.parameters):
            continue
        elif head is OR and isinstance(part, App):
            yield _COORDINATOR, OR
            if part.free.bit_count() == 1 and (len(part.args) > 2 or _one_name(part)):
                yield NOUN, Lam("e", reindex(part, lambda _: 0))
        elif not part.free:
            if is_content(head) or head.parameters or head.kind == "reference":
                yield category_of(part, typology), part
        elif id(part) in spoken_for and (part.free.bit_count() == 1 or typology.verbs):
            continue
        elif part.free.bit_count() == 1:
            function_ = Lam("e", reindex(part, lambda _: 0))
            if head.result == "t" or _is_flat(part):
                yield NOUN if head.result == "t" else _FUNCTION, function_
            if head.result == "t" and typology.statements:
                yield _VERB_PHRASE, function_
        elif part.free.bit_count() == 2 and head.result == "t" and _is_flat(part):
            last = part.free.bit_length() - 1
            for way in (0, 1):
                body = reindex(part, lambda index, way=way, last=last: (index == last) ^ way)  # type: ignore[misc]
                yield _RELATION, Lam("e", Lam("e", body))
                if typology.statements:
                    yield _TRANSITIVE, Lam("e", Lam("e", body))


def _of_an_event(body: Term, verb: App) -> Iterator[tuple[Category, Term]]:
    """The verb in its frame, and a modifier for each other thing that is said of the event."""
    frame = _frame(body, verb)
    parts = [verb, *[App(r.head, (r.args[0], _stripped(r.args[1], r))) for r in frame[1:]]]
    yield CLAUSE, Lam("e", join(AND, parts))
    for part in conjuncts(body):
        if part not in frame and part.free == 1:
            yield _ADVERB, Lam("e", part)


def _stripped(filler: Term, role: App) -> Term:
    """A stand-in for the filler of a role, if that is bound outside its event."""
    return Const(role.head.key, "e") if filler.free else filler


def _pairs(conjunction: App, typology: Typology) -> Iterator[tuple[Category, Term]]:
    """Two conjuncts that one word might say.

    A compound has two predicates: "Großstadt". And one mention can fill two roles: "from the
    airport to downtown boston".
    """
    own = [part for part in conjunction.args if part.free.bit_count() == 1][:_MOST_OPTIONS]
    kinds = [] if typology.verb(conjunction) else list(filter(_is_flat, own))
    for pair in chain(combinations(kinds, 2), combinations(filter(_one_name, own), 2)):
        both = App(AND, pair)
        if both.free.bit_count() == 1 and (pair[0] in kinds or _one_name(both)):
            yield NOUN, Lam("e", reindex(both, lambda _: 0))


def _one_name(term: Term) -> bool:
    return not has_binder(term) and len({c for c in constants(term) if not c.parameters}) == 1


def _takes_two_values(term: Term) -> bool:
    """`salary_over(x,20000,year)`, whose second value may go without saying."""
    return (
        isinstance(term, App)
        and len(term.args) > 2
        and bool(term.free)
        and term.head is not OR
        and term.head is not AND
    )


def _is_flat(term: Term) -> bool:
    return isinstance(term, App) and all(isinstance(arg, Var) for arg in term.args)


def fragments(category: Category, head: Term, typology: Typology) -> list[Fragment]:
    """The ways to leave holes in one of a form's `heads`."""
    if head is OR or head is AND:
        return [Fragment(category, "t", head)]
    type_ = simple(type_of(head))
    if any(isinstance(t, Lam) and simple(t.type) != "e" for t in subterms(head)):
        return [Fragment(category, type_, head)]
    cutter, found = _Cutter(typology), []
    binders, body = 0, head
    while isinstance(body, Lam):
        binders, body = binders + 1, body.body
    if category == CLAUSE and binders:
        options = [cutter.frame(body)]
    elif category == WHOLE and binders:
        options = [body] if typology.verb(body) else cutter.scope(body)
    else:
        options = cutter.kept(body) + cutter.repeating(body)
    for option in options:
        used = list(dict.fromkeys(constants(option)))
        holes = [constant for constant in used if constant in cutter.holes]
        own = [c for c in used if c not in holes and (is_content(c) or c.kind == "reference")]
        names = sum(not constant.parameters for constant in own)
        small = (
            len(holes) <= _MOST_HOLES
            and (len(own) <= _MOST_CONSTANTS or category == CLAUSE)
            and names <= 1 + _takes_two_values(body)
        )
        if not small or not (
            own or NOT in used or category in (WHOLE, CLAUSE) or cutter.quantifies
        ):
            continue
        if category == _ADVERB:
            option = Lam(SET, Lam("e", App(AND, (App(Var(1), (Var(0),)), option))))
        else:
            for _ in range(binders):
                option = Lam("e", option)
        for order in permutations(holes):
            whole = category
            for hole in reversed(order):
                whole = Slash(whole, "|", cutter.holes[hole])
            types = [hole.type for hole in order] + [SET] * (category == _ADVERB)
            found.append(Fragment(whole, function(*types, type_), abstract(option, order)))
    return found


class _Cutter:
    """Each method gives the versions of a term with holes in it."""

    def __init__(self, typology: Typology) -> None:
        self.typology = typology
        self.quantifies = False
        self.holes: dict[Const, Category] = {}
        self._numbers = count()

    def hole(self, category: Category, type_: Type, *indices: int) -> Term:
        hole = Const(str(next(self._numbers)), type_, "hole")
        self.holes[hole] = category
        return App(hole, tuple(map(Var, indices))) if indices else hole

    def frame(self, body: Term) -> Term:
        """A hole for each role of a verb. One that an inner event shares is used twice: control."""
        verb, *roles = conjuncts(body)
        fillers = {r.args[1]: self.hole(NAME, "e") for r in roles if isinstance(r, App)}
        parts = [verb]
        for role in roles:
            assert isinstance(role, App)
            filler = role.args[1]
            hole = fillers[filler]
            inner = filler.args[0] if isinstance(filler, App) and len(filler.args) == 1 else None
            if (
                isinstance(inner, Lam)
                and isinstance(filler, App)
                and self.typology.verb(inner.body)
            ):
                shared = [r.args[1] for r in described(inner.body)[1] if r.args[1] in fillers]
                if shared:
                    phrase = self.hole(_VERB_PHRASE, ("e", SET))
                    hole = App(phrase, (fillers[shared[0]], Var(0)))
                else:
                    hole = self.hole(CLAUSE, SET, 0)
                hole = App(filler.head, (Lam("e", hole),))
            parts.append(App(role.head, (role.args[0], hole)))
        return join(AND, parts)

    def repeating(self, term: Term) -> list[Term]:
        """One hole for each entity that a term repeats, as "twice" does in `seq(jump,jump)`."""
        if (
            term.free
            or has_binder(term)
            or any(constant is NOT or constant is AND for constant in constants(term))
            or not (entities := repeated(term))
        ):
            return []
        holes: dict[Term, Term] = {}

        def cut(part: Term) -> Term:
            if part in entities or entities.isdisjoint(subterms(part)):
                return holes.get(part) or holes.setdefault(part, self.hole(NAME, "e"))
            return apply(part.head, map(cut, part.args)) if isinstance(part, App) else part

        return [cut(term)]

    def kept(self, term: Term) -> list[Term]:
        """The term's own head stays."""
        if not isinstance(term, App):
            return [term]
        if term.head is AND or (term.head is OR and _one_name(term)):
            return [term]
        if term.head is OR:
            rest = self.scope(join(OR, term.args[1:]))
            return self._each(OR, [self.kept(term.args[0]), rest])
        if self.typology.statements and (determiner := self.determiner(term)):
            return [determiner]
        options = self._each(term.head, [self.argument(arg) for arg in term.args])
        simple_ = term.head is NOT and not has_binder(term) and len(conjuncts(term.args[0])) == 1
        return options + [term] * simple_  # "no experience", "not ibm"

    def determiner(self, term: Term) -> Term | None:
        """A quantifier, perhaps denied, with a hole for its noun and one for its verb phrase.

        The verb phrase is the consequent, or else the last conjunct.
        """
        if not isinstance(term, App) or not isinstance(term.head, Const):
            return None
        inner = term.args[0]
        if term.head is NOT:
            denied = self.determiner(inner)
            return denied and App(NOT, (denied,))
        if term.head.name not in QUANTIFIERS or not isinstance(inner, Lam):
            return None
        body = inner.body
        if not isinstance(body, App) or body.head.key not in (AND.key, IMPLIES.key):
            return None
        *nouns, phrase = body.args
        indices = _indices(phrase)
        if any(noun.free != 1 for noun in nouns) or not 0 < len(indices) <= 2:
            return None
        self.quantifies = True
        category, type_ = (_TRANSITIVE, ("e", SET)) if indices[1:] else (_VERB_PHRASE, SET)
        holes = self.hole(NOUN, SET, 0), self.hole(category, type_, *indices)
        return App(term.head, (Lam("e", App(body.head, holes)),))

    def _each(self, head: Term, options: list[list[Term]]) -> list[Term]:
        return [apply(head, args) for args in islice(product(*options), _MOST_OPTIONS)]

    def argument(self, term: Term) -> list[Term]:
        if isinstance(term, Lam):
            if self.typology.verb(term.body) and term.free.bit_count() < 2:
                self.quantifies = True
                if outer := term.free.bit_length():  # a relative clause, with its gap
                    return [Lam("e", self.hole(_VERB_PHRASE, ("e", SET), outer, 0))]
                return [Lam("e", self.hole(CLAUSE, SET, 0))]
            if _is_statement(term.body):
                if not term.free and category_of(term, self.typology) == VALUES:
                    bodies = [self.hole(VALUES, SET, 0), *self.kept(term.body)]
                else:
                    bodies = self.scope(term.body)
            else:
                bodies = self.kept(term.body)
                if _is_flat(term.body) and not term.free:
                    bodies.append(self.hole(_FUNCTION, ("e", "e"), 0))
            return [Lam("e", body) for body in bodies]
        if _is_statement(term):
            return self.scope(term) if term.free else [self.hole(CLAUSE, "t")]
        if term.free:
            return self.kept(term)
        if isinstance(term, Const):
            return [self.hole(NAME, "e"), term]
        # "higher than …" measures the other entity as it does its own.
        return (
            [self.hole(NAME, "e"), *self._each(term.head, [[self.hole(NAME, "e")]])]
            if (isinstance(term, App) and len(term.args) == 1 and not isinstance(term.args[0], Lam))
            else [self.hole(NAME, "e")]
        )

    def scope(self, body: Term) -> list[Term]:
        """All that is said of one variable alone is one hole. What links variables stays."""
        options: dict[object, list[Term]] = {}
        for part in conjuncts(body):
            indices = _indices(part)
            if isinstance(part, App) and part.head.key == IMPLIES.key:  # "every" takes two sets
                options[part] = self.kept(part)
            elif len(indices) == 1:
                options[indices[0]] = [self.hole(NOUN, SET, *indices)]
            else:
                options[part] = self.kept(part)
                if len(indices) == 2 and _is_flat(part):
                    options[part].append(self.hole(_RELATION, ("e", SET), *indices))
        return self._each(AND, list(options.values()))


def _indices(term: Term) -> list[int]:
    """A term's free variables, the nearest first."""
    return [k for k in range(term.free.bit_length()) if term.free >> k & 1]


def _is_statement(term: Term) -> bool:
    head = term.head if isinstance(term, App) else term
    return isinstance(head, Const) and head.result == "t"
