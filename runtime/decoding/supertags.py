"""Supertags, and the tests that tell cheaply whether one could be part of a known form."""

from collections import Counter
from typing import TypeAlias

from lfdsl.compiler.lexicon import LexicalTemplate, is_content
from lfdsl.logic.inference import UNCHECKED
from lfdsl.logic.terms import NOT, OR, App, Const, Term, subterms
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


def facts(term: Term) -> LocalFacts:
    """Local facts about a term, all of which hold of any form that it becomes part of."""
    arguments, variables, _ = outline(term)
    found = [(place, c.key) for place, c in arguments if c.kind != "reference"]
    for _, *uses in variables:
        places = sorted({place for place, _ in uses})
        found += [(a, b) for k, a in enumerate(places) for b in places[k + 1 :]]
    return frozenset(found)


class Supertag:
    """A category and a meaning, apart from any words: a lexical template with its constants."""

    __slots__ = ("constants", "counts", "facts", "name", "template")

    def __init__(self, template: LexicalTemplate, taken: tuple[Const, ...]) -> None:
        self.template = template
        self.constants = taken
        term = (
            UNCHECKED.normalise(App(template.term, taken), template.type)
            if taken
            else template.term
        )
        self.counts = tuple(tally(term).items())
        self.facts = facts(term)
        self.name = next((constant for constant in taken if not constant.parameters), None)
        """The entity that it holds, if any."""
