"""Supertags, and the tests that tell cheaply whether one could be part of a known form."""

from collections import Counter
from itertools import combinations
from typing import TypeAlias

from lfdsl.compiler.lexicon import LexicalTemplate, is_content
from lfdsl.logic.declared_symbols import ORDERINGS, QUANTIFIERS
from lfdsl.logic.inference import UNCHECKED
from lfdsl.logic.terms import AND, NOT, OR, App, Const, Lam, Term, subterms, type_of
from lfdsl.logic.types import simple
from lfdsl.runtime.model.outlines import outline

LocalFacts: TypeAlias = frozenset[tuple[str, str]]


def tally(term: Term) -> Counter[str]:
    """How often each thing that some word must supply occurs in a term, by its key."""
    counts: Counter[str] = Counter([OR.key] * (term is OR))
    for part in subterms(term):
        if isinstance(part, App) and part.head is OR:
            counts[OR.key] += len(part.args) - 1
        elif isinstance(part, Const):
            entity = part.kind == "reference" and not part.parameters
            if is_content(part) or part is NOT or entity:
                counts[part.key] += 1
    return counts


def operators(term: Term) -> tuple[str, ...]:
    """The keys of a term's quantifiers and orderings, and of ∧ if it joins whole statements.

    Words may say these, but nothing requires one to, and so they are not in the `tally`.
    """
    parts = [(p.head, p) for p in subterms(term) if isinstance(p, App)]
    names = (*QUANTIFIERS, *ORDERINGS)
    found = [head.key for head, _ in parts if isinstance(head, Const) and head.name in names]
    joins = term is AND or any(head is AND and not part.free for head, part in parts)
    return (*found, *[AND.key] * joins)


def repeated(term: Term) -> set[Term]:
    """The entities that stand more than once in a term."""
    closed = Counter(part for part in subterms(term) if not (part.free or isinstance(part, Lam)))
    return {part for part, times in closed.items() if times > 1 and simple(type_of(part)) == "e"}


def facts(term: Term) -> LocalFacts:
    """Local facts about a term, all of which hold of any form that it becomes part of."""
    arguments, variables, _ = outline(term)
    found = [(place, c.key) for place, c in arguments if c.kind != "reference"]
    for _, *uses in variables:
        places = sorted({place for place, _ in uses})
        found += [(a, b) for k, a in enumerate(places) for b in places[k + 1 :]]
    return frozenset(found)


def shared_places(term: Term) -> LocalFacts:
    """The places that one entity fills, which may come of one variable that is used twice."""
    places: dict[str, set[str]] = {}
    for place, constant in outline(term).arguments:
        places.setdefault(constant.key, set()).add(place)
    return frozenset(pair for own in places.values() for pair in combinations(sorted(own), 2))


class Supertag:
    """A category and a meaning, apart from any words: a lexical template with its constants."""

    __slots__ = ("constants", "counts", "facts", "name", "operators", "template")

    def __init__(self, template: LexicalTemplate, taken: tuple[Const, ...]) -> None:
        self.template = template
        self.constants = taken
        term = (
            UNCHECKED.normalise(App(template.term, taken), template.type)
            if taken
            else template.term
        )
        self.counts = tuple(tally(term).items())
        self.operators = operators(term)
        self.facts = facts(term)
        self.name = next((constant for constant in taken if not constant.parameters), None)
        """The entity that it holds, if any."""
