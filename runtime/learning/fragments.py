"""Cuts a form into the meanings that single words might have, and gives each a category.

A fragment is a small connected part of the form, with a hole for each entity, set, function or
relation that it leaves to other words. Its slashes point both ways, so that no word order is
assumed: the weights of the rules learn which way a language leans.
"""

from collections.abc import Iterator
from itertools import combinations, count, islice, permutations, product
from typing import NamedTuple

from lfdsl.compiler.lexicon import abstract, is_content
from lfdsl.logic.categories import Atom, Category, Slash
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
from lfdsl.runtime.decoding.targets import has_binder
from lfdsl.runtime.discourse.antecedents import sites

NOUN, NAME = Atom("N"), Atom("NP")
VALUES = Atom("VALUES")
"""A set of a function's values, `λv.∃x.flight(x) ∧ fare(x) = v`. No modifier can join it."""
WHOLE = Atom("WHOLE")
"""A whole form of any other type."""
CATEGORIES: dict[str, Type | None] = {"VALUES": SET, "WHOLE": None}

_FUNCTION, _RELATION = Slash(NAME, "|", NAME), Slash(NOUN, "|", NAME)
_COORDINATOR = Slash(Slash("X", "\\", "X"), "/", "X")
_MOST_HOLES, _MOST_CONSTANTS, _MOST_OPTIONS = 3, 4, 40


class Fragment(NamedTuple):
    category: Category
    type: Type
    term: Term


def category_of(form: Term) -> Atom:
    """The category of a closed form."""
    type_ = simple(type_of(form))
    if type_ != SET:
        return NAME if type_ == "e" else WHOLE
    return VALUES if any(site.rank == ("value",) for site in sites(form)[:1]) else NOUN


def heads(form: Term) -> Iterator[tuple[Category, Term]]:
    """Each closed meaning in a form that could be the result of one word."""
    if category_of(form) == WHOLE and isinstance(form, Lam):
        yield WHOLE, form
    valued: set[Term] = set()
    for part in subterms(form):
        head = part.head if isinstance(part, App) else part
        if isinstance(part, Lam):
            if not part.free and category_of(part) == VALUES:
                valued.update(conjuncts(part.body))
                yield VALUES, part
        elif head is AND and isinstance(part, App):
            yield from _sharing_a_name(part)
        elif not isinstance(head, Const) or (head is part and head.parameters):
            continue
        elif head is OR and isinstance(part, App):
            yield _COORDINATOR, OR
            if part.free.bit_count() == 1 and (len(part.args) > 2 or _one_name(part)):
                yield NOUN, Lam("e", reindex(part, lambda _: 0))
        elif not part.free:
            if is_content(head) or head.parameters or head.kind == "reference":
                yield category_of(part), part
        elif part.free.bit_count() == 1 and part not in valued:
            function_ = Lam("e", reindex(part, lambda _: 0))
            if head.result == "t" or _is_flat(part):
                yield NOUN if head.result == "t" else _FUNCTION, function_
        elif part.free.bit_count() == 2 and head.result == "t" and _is_flat(part):
            last = part.free.bit_length() - 1
            for way in (0, 1):
                body = reindex(part, lambda index, way=way, last=last: (index == last) ^ way)  # type: ignore[misc]
                yield _RELATION, Lam("e", Lam("e", body))


def _sharing_a_name(conjunction: App) -> Iterator[tuple[Category, Term]]:
    """One mention can fill two roles: "from the airport to downtown boston"."""
    simple_ = [part for part in conjunction.args if part.free.bit_count() == 1 and _one_name(part)]
    for pair in combinations(simple_[:_MOST_OPTIONS], 2):
        both = App(AND, pair)
        if both.free.bit_count() == 1 and _one_name(both):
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


def fragments(category: Category, head: Term) -> list[Fragment]:
    """The ways to leave holes in one of a form's `heads`."""
    if head is OR:
        return [Fragment(category, "t", OR)]
    if any(isinstance(t, Lam) and simple(t.type) != "e" for t in subterms(head)):
        return [Fragment(category, simple(type_of(head)), head)]
    cutter, found = _Cutter(), []
    binders, body = 0, head
    while isinstance(body, Lam):
        binders, body = binders + 1, body.body
    for option in cutter.scope(body) if category == WHOLE and binders else cutter.kept(body):
        used = list(dict.fromkeys(constants(option)))
        holes = [constant for constant in used if constant in cutter.holes]
        own = [c for c in used if c not in holes and (is_content(c) or c.kind == "reference")]
        names = sum(not constant.parameters for constant in own)
        small = (
            len(holes) <= _MOST_HOLES
            and len(own) <= _MOST_CONSTANTS
            and names <= 1 + _takes_two_values(body)
        )
        if not small or not (own or NOT in used or category == WHOLE):
            continue
        for _ in range(binders):
            option = Lam("e", option)
        for order in permutations(holes):
            whole = category
            for hole in reversed(order):
                whole = Slash(whole, "|", cutter.holes[hole])
            type_ = function(*[hole.type for hole in order], simple(type_of(head)))
            found.append(Fragment(whole, type_, abstract(option, order)))
    return found


class _Cutter:
    """Each method gives the versions of a term with holes in it."""

    def __init__(self) -> None:
        self.holes: dict[Const, Category] = {}
        self._numbers = count()

    def hole(self, category: Category, type_: Type, *indices: int) -> Term:
        hole = Const(str(next(self._numbers)), type_, "hole")
        self.holes[hole] = category
        return App(hole, tuple(map(Var, indices))) if indices else hole

    def kept(self, term: Term) -> list[Term]:
        """The term's own head stays."""
        if not isinstance(term, App):
            return [term]
        if term.head is AND or (term.head is OR and _one_name(term)):
            return [term]
        if term.head is OR:
            rest = self.scope(join(OR, term.args[1:]))
            return self._each(OR, [self.kept(term.args[0]), rest])
        options = self._each(term.head, [self.argument(arg) for arg in term.args])
        simple_ = term.head is NOT and not has_binder(term) and len(conjuncts(term.args[0])) == 1
        return options + [term] * simple_  # "no experience", "not ibm"

    def _each(self, head: Term, options: list[list[Term]]) -> list[Term]:
        return [apply(head, args) for args in islice(product(*options), _MOST_OPTIONS)]

    def argument(self, term: Term) -> list[Term]:
        if isinstance(term, Lam):
            if _is_statement(term.body):
                if not term.free and category_of(term) == VALUES:
                    bodies = [self.hole(VALUES, SET, 0), *self.kept(term.body)]
                else:
                    bodies = self.scope(term.body)
            else:
                bodies = self.kept(term.body)
                if _is_flat(term.body) and not term.free:
                    bodies.append(self.hole(_FUNCTION, ("e", "e"), 0))
            return [Lam("e", body) for body in bodies]
        if _is_statement(term):
            return self.scope(term)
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
            indices = [k for k in range(part.free.bit_length()) if part.free >> k & 1]
            if isinstance(part, App) and part.head.key == IMPLIES.key:  # "every" takes two sets
                options[part] = self.kept(part)
            elif len(indices) == 1:
                options[indices[0]] = [self.hole(NOUN, SET, *indices)]
            else:
                options[part] = self.kept(part)
                if len(indices) == 2 and _is_flat(part):
                    options[part].append(self.hole(_RELATION, ("e", SET), *indices))
        return self._each(AND, list(options.values()))


def _is_statement(term: Term) -> bool:
    head = term.head if isinstance(term, App) else term
    return isinstance(head, Const) and head.result == "t"
