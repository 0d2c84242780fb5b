"""The names that a database gives its entities, for constants in forms and for words in turns."""

import datetime
from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve

from lfdsl.compiler.lexicon import Entry, Lexicon, Shapes
from lfdsl.logic.categories import Category, rename
from lfdsl.logic.terms import Const
from lfdsl.logic.words import tokenise
from lfdsl.runtime.answering.answers import Row, key_spelling
from lfdsl.runtime.answering.catalog import Catalog
from lfdsl.runtime.answering.connections import Session


def slug(name: str) -> str:
    """How a name is spelt as a constant: `St. John's` is `st_johns`."""
    return "_".join(tokenise(name.replace("_", " "))).replace("'", "")


class Name(NamedTuple):
    text: str
    key: Row
    category: Category | None


class Directory:
    """The members of one sort, by their keys and their names. It never changes."""

    def __init__(self, catalog: Catalog, session: Session, sort: str) -> None:
        self.names: list[Name] = []
        self._by_key: dict[str, dict[Row, None]] = {}
        self._by_name: dict[str, dict[Row, None]] = {}
        self._by_slug: dict[str, dict[Row, None]] = {}
        self._first: dict[str, str] = {}
        for binding in catalog.sorts[sort]:
            key, today = binding.slots[0].key, datetime.date.today()
            columns = key + (binding.named or key[:1])
            query = catalog.select(binding.table, columns, [binding.where], today, len(key))
            for row in session.rows(query.distinct().order_by(*query.selected_columns)):
                self._add(row[: len(key)], row[len(key) :], binding.category)

    def _add(self, key: Row, names: Row, category: Category | None) -> None:
        self._by_key.setdefault(key_spelling(key), {})[key] = None
        for name in (str(name) for name in names if name is not None):
            self.names.append(Name(name, key, category))
            self._by_name.setdefault(name, {})[key] = None
            if spelt := slug(name):
                self._by_slug.setdefault(spelt, {})[key] = None
                self._first.setdefault(key_spelling(key), spelt)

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
        for text, key, category in self.names:
            if category and (spelt := slug(text)):
                alone = len(self._by_slug[spelt]) == 1
                constant = self.spelling(key_spelling(key)) if alone else self._shared(spelt)
                yield " ".join(tokenise(text.replace("_", " "))), category, constant

    def _shared(self, spelt: str) -> str:
        """A constant for all who share a name, which no one member's exact name takes over."""
        while spelt in self._by_key or self._by_name.get(spelt) not in (
            None,
            self._by_slug[slug(spelt)],
        ):
            spelt += "_"
        return spelt


def with_names(lexicon: Lexicon, directories: dict[str, Directory]) -> Lexicon:
    """The lexicon with an entry for each name that is bound `as` a category."""
    signature, shapes = lexicon.signature.copy(), Shapes()
    entries = list(lexicon.entries)
    known = {(e.words, e.shape.category, e.constants) for e in entries}
    for sort, directory in directories.items():
        for words, category, name in directory.words():
            family = signature.declare(name, sort).family
            constant = Const(name, sort, shown=True, family=family)
            if (words, category, (constant,)) not in known:
                known.add((words, category, (constant,)))
                entries.append(Entry(words, *shapes.factor(rename(category), "e", constant)))
    return evolve(lexicon, signature=signature, entries=entries)
