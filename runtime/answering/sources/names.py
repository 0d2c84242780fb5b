"""The names that a database gives its entities, for constants in forms and for words in turns."""

import datetime
from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from lfdsl.compiler.lexicon import Entry, LexicalTemplate, Lexicon, TemplatePool
from lfdsl.logic.categories import Category, rename
from lfdsl.logic.terms import Const
from lfdsl.logic.words import tokenise
from lfdsl.runtime.answering.answers import Row, key_spelling
from lfdsl.runtime.answering.sources.catalog import Catalog, Givens, as_stored
from lfdsl.runtime.answering.sources.connections import Session


def _words(name: str) -> str:
    return " ".join(tokenise(name.replace("_", " ")))


def _joined(words: str) -> str:
    return words.replace(" ", "_").replace("'", "")


def slug(name: str) -> str:
    """How a name is spelt as a constant: `St. John's` is `st_johns`."""
    return _joined(_words(name))


class _SpokenName(NamedTuple):
    """A name that is to be an entry."""

    words: str
    key: Row
    category: Category


class Directory:
    """The members of one sort, by their keys and their names. It never changes."""

    def __init__(self, catalog: Catalog, session: Session, sort: str) -> None:
        self._names: list[_SpokenName] = []
        self._by_key: dict[str, dict[Row, None]] = {}
        self._by_name: dict[str, dict[Row, None]] = {}
        self._by_slug: dict[str, dict[Row, None]] = {}
        self._first: dict[str, str] = {}
        """By a key's spelling, the slug of its first name."""
        for binding in catalog.sorts[sort]:
            key, today = binding.slots[0].key, datetime.date.today()
            columns = as_stored(key, binding.named or key[:1])
            query = catalog.select(binding.table, columns, [binding.where], Givens(today))
            for row in session.rows(query.distinct().order_by(*query.selected_columns)):
                self._add(row[: len(key)], row[len(key) :], binding.category)

    def _add(self, key: Row, names: Row, category: Category | None) -> None:
        spelt_key = key_spelling(key)
        self._by_key.setdefault(spelt_key, {})[key] = None
        for name in (str(name) for name in names if name is not None):
            self._by_name.setdefault(name, {})[key] = None
            if words := _words(name):
                self._by_slug.setdefault(_joined(words), {})[key] = None
                self._first.setdefault(spelt_key, _joined(words))
                if category:
                    self._names.append(_SpokenName(words, key, category))

    def keys(self, constant: str) -> list[Row]:
        """What a constant stands for: the member with that key, or else all with that name."""
        exact = self._by_key.get(constant) or self._by_name.get(constant)
        return list(exact or self._by_slug.get(slug(constant)) or ())

    def spelling(self, key: str) -> str:
        """A constant for just the member whose key is spelt so: its name, if no other has it."""
        name = self._first.get(key)
        return name if name and list(map(key_spelling, self.keys(name))) == [key] else key

    def words(self) -> Iterator[tuple[str, Category, str]]:
        """Each name that is to be an entry: its words, its category and its constant."""
        for words, key, category in self._names:
            alone = len(self._by_slug[spelt := _joined(words)]) == 1
            constant = self.spelling(key_spelling(key)) if alone else self._shared(spelt)
            yield words, category, constant

    def _shared(self, spelt: str) -> str:
        """A constant for all who share a name, which no one member's exact name takes over."""
        sharers = self._by_slug[spelt]
        while spelt in self._by_key or self._by_name.get(spelt, sharers) != sharers:
            spelt += "_"
        return spelt


def with_names(lexicon: Lexicon, directories: dict[str, Directory]) -> Lexicon:
    """The lexicon with an entry for each name that is bound `as` a category."""
    signature, templates = lexicon.signature.copy(), TemplatePool()
    entries = list(lexicon.entries)
    known = {(e.words, e.template.category, e.constants) for e in entries}
    for sort, directory in directories.items():
        alike: dict[Category, LexicalTemplate] = {}
        for words, category, name in directory.words():
            family = signature.declare(name, sort).family
            constant = Const(name, sort, shown=True, family=family)
            if (words, category, (constant,)) not in known:
                known.add((words, category, (constant,)))
                if category not in alike:
                    alike[category] = templates.factor(rename(category), "e", constant)[0]
                entries.append(Entry(words, alike[category], (constant,)))
    return evolve(lexicon, signature=signature, entries=entries)
