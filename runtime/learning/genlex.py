"""Meanings apart from any word, with what it takes to tell whether one could be part of a form."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import TypeAlias

from lfdsl.compiler.lexicon import Entry, LexicalTemplate, TemplatePool, is_content
from lfdsl.logic.categories import Category
from lfdsl.logic.inference import UNCHECKED
from lfdsl.logic.terms import NOT, OR, App, Const, Term, constants, subterms
from lfdsl.logic.types import simple
from lfdsl.runtime.learning.fragments import fragments, heads
from lfdsl.runtime.scoring.form_features import outline

LocalFacts: TypeAlias = frozenset[tuple[str, str]]

_MOST_PARAMETERS = 2
_MOST_REMEMBERED = 100_000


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
    arguments, variables = outline(term)
    found = [(place, c.key) for place, c in arguments if c.kind != "reference"]
    for _, *uses in variables:
        places = sorted({place for place, _ in uses})
        found += [(a, b) for k, a in enumerate(places) for b in places[k + 1 :]]
    return frozenset(found)


class Supertag:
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


class Genlex:
    """One object for each piece, and the pieces that a form suggests."""

    def __init__(self, templates: Sequence[LexicalTemplate]) -> None:
        self.template_pool = TemplatePool()
        self._templates = [
            template for template in templates if 0 < template.holes <= _MOST_PARAMETERS
        ]
        self._pieces: dict[tuple[LexicalTemplate, tuple[Const, ...]], Supertag] = {}
        self._of_entry: dict[Entry, Supertag] = {}
        self._interned: dict[LexicalTemplate, LexicalTemplate] = {}
        self._of_head: dict[tuple[Category, Term], list[Supertag]] = {}
        self._expected: dict[tuple[Category, Term], tuple[Category, Term]] = {}
        self._of_constants: dict[tuple[Const, ...], list[Supertag]] = {}

    def expect(self, forms: Iterable[Term]) -> None:
        """Equal forms may order their conjuncts differently. Take the first order among these."""
        for form in dict.fromkeys(forms):
            for key in heads(form):
                self._expected.setdefault(key, key)

    def forget_unexpected(self) -> None:
        """Other forms are cut up in the order in which each was first met."""
        self._of_head = {k: found for k, found in self._of_head.items() if k in self._expected}

    def get(self, template: LexicalTemplate, taken: tuple[Const, ...]) -> Supertag:
        supertag = self._pieces.get((template, taken))
        if supertag is None:
            supertag = self._pieces[template, taken] = Supertag(template, taken)
        return supertag

    def of(self, entry: Entry) -> Supertag:
        supertag = self._of_entry.get(entry)
        if supertag is None:
            if len(self._of_entry) > _MOST_REMEMBERED:
                self._of_entry.clear()
            if entry.template not in self._interned:
                self._interned[entry.template] = self.template_pool.intern(entry.template)
            supertag = self._of_entry[entry] = self.get(
                self._interned[entry.template], entry.constants
            )
        return supertag

    def copy(self, entry: Entry, weight: float) -> Entry:
        """The entry with another weight, and with our one object for its shape."""
        return Entry(entry.words, self.of(entry).template, entry.constants, weight, entry.pattern)

    def induced(self, form: Term) -> Iterator[Supertag]:
        """The fragments of a form."""
        for key in heads(form):
            if key not in self._of_head:
                cuts = fragments(*self._expected.get(key, key))
                found = [self.get(*self.template_pool.factor(*cut)) for cut in cuts]
                self._of_head[key] = list(dict.fromkeys(found))
            yield from self._of_head[key]

    def templated(self, form: Term) -> Iterator[Supertag]:
        """The source's templates with a form's constants in them. Not all are part of the form."""
        content = [c for c in dict.fromkeys(constants(form)) if is_content(c)]
        for size in range(1, _MOST_PARAMETERS + 1) if self._templates else ():
            for taken in product(content, repeat=size):
                if taken not in self._of_constants:
                    self._of_constants[taken] = list(self._instances(taken))
                yield from self._of_constants[taken]

    def _instances(self, taken: tuple[Const, ...]) -> Iterator[Supertag]:
        types = [simple(constant.type) for constant in taken]
        for template in self._templates:
            if template.holes == len(taken) and list(map(simple, template.hole_types)) == types:
                term = UNCHECKED.normalise(App(template.term, taken), template.type)
                yield self.get(*self.template_pool.factor(template.category, template.type, term))
