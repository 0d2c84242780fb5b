"""GENLEX (Zettlemoyer and Collins 2005): the supertags that a form suggests for its words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry, LexicalTemplate, TemplatePool, is_content
from lfdsl.logic.categories import Category
from lfdsl.logic.inference import UNCHECKED
from lfdsl.logic.terms import App, Const, Term, constants
from lfdsl.logic.types import simple
from lfdsl.runtime.decoding.supertags import Supertag
from lfdsl.runtime.learning.fragments import NOUN, fragments, heads
from lfdsl.runtime.learning.typology import Typology

_MOST_PARAMETERS = 2
_MOST_REMEMBERED = 100_000


class Lexeme(NamedTuple):
    """Words, and the constants that are their own (Kwiatkowski et al. 2011)."""

    words: str
    constants: tuple[Const, ...]


class Frame(NamedTuple):
    """The rest of an entry: its template, and for a verb the roles that it gives its arguments."""

    template: LexicalTemplate
    roles: tuple[Const, ...]

    def entry(self, lexeme: Lexeme) -> Entry:
        return Entry(lexeme.words, self.template, lexeme.constants + self.roles)


class Genlex:
    """Makes supertags from forms, and keeps one object for each, to compare them by identity."""

    def __init__(
        self, templates: Sequence[LexicalTemplate], typology: Typology | None = None
    ) -> None:
        self.typology = typology or Typology()
        self.template_pool = TemplatePool()
        self._templates = [
            template for template in templates if 0 < template.holes <= _MOST_PARAMETERS
        ]
        self._supertags: dict[tuple[LexicalTemplate, tuple[Const, ...]], Supertag] = {}
        self._of_entry: dict[Entry, Supertag] = {}
        self._interned: dict[LexicalTemplate, LexicalTemplate] = {}
        self._of_head: dict[tuple[Category, Term], list[Supertag]] = {}
        self._expected: dict[tuple[Category, Term], tuple[Category, Term]] = {}
        self._of_constants: dict[tuple[Const, ...], list[Supertag]] = {}

    def expect(self, forms: Iterable[Term]) -> None:
        """Equal forms may order their conjuncts differently. Take the first order among these."""
        for form in dict.fromkeys(forms):
            for key in heads(form, self.typology):
                self._expected.setdefault(key, key)

    def forget_unexpected(self) -> None:
        """Other forms are cut up in the order in which each was first met."""
        self._of_head = {k: found for k, found in self._of_head.items() if k in self._expected}

    def get(self, template: LexicalTemplate, taken: tuple[Const, ...]) -> Supertag:
        supertag = self._supertags.get((template, taken))
        if supertag is None:
            supertag = self._supertags[template, taken] = Supertag(template, taken)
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
        """The entry with another weight, and with our one object for its template."""
        return Entry(entry.words, self.of(entry).template, entry.constants, weight, entry.pattern)

    def verb(self, taken: Sequence[Const]) -> Const | None:
        """Of an entry's constants, the predicate of the event that it describes, if any."""
        return taken[0] if taken and taken[0].key in self.typology.verbs else None

    def factor(self, entry: Entry) -> tuple[Lexeme, Frame]:
        taken = entry.constants
        own = 1 if self.verb(taken) else len(taken)
        return Lexeme(entry.words, taken[:own]), Frame(self.of(entry).template, taken[own:])

    def induced(self, form: Term) -> Iterator[Supertag]:
        """The fragments of a form."""
        for key in heads(form, self.typology):
            yield from self._cut(key)

    def roles(self, form: Term) -> Iterator[Supertag]:
        """The fragments that relate a variable to a name, such as `λx.from(x,boston)`."""
        for key in heads(form, self.typology):
            if key[0] == NOUN and len(taken := constants(key[1])) == 2 and not taken[1].parameters:
                yield from (supertag for supertag in self._cut(key) if supertag.name)

    def _cut(self, key: tuple[Category, Term]) -> list[Supertag]:
        if key not in self._of_head:
            cuts = fragments(*self._expected.get(key, key), self.typology)
            found = [self.get(*self.template_pool.factor(*cut)) for cut in cuts]
            self._of_head[key] = list(dict.fromkeys(found))
        return self._of_head[key]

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
