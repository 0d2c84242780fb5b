"""The names that a database gives its entities, and the keys that a constant stands for."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.types import NullType

from lfdsl.compiler.schema import Binding
from lfdsl.logic.categories import Category
from lfdsl.logic.words import tokenise
from lfdsl.runtime.answering.answers import Row, key_spelling
from lfdsl.runtime.answering.sources.catalog import Catalog, Givens, as_stored
from lfdsl.runtime.answering.sources.connections import Session
from lfdsl.runtime.answering.sources.inventory import stored_spelling

_SHORT_LIST = 2000
_MOST_CHECKED = 200
"""Of the members that share a name, how many are checked against the database."""


def name_words(name: str) -> str:
    """A name's tokens, with spaces between."""
    if name.isascii() and name.replace(" ", "").isalpha():  # as most are; this is much quicker
        return " ".join(name.lower().split())
    return " ".join(tokenise(name.replace("_", " ")))


def joined(words: str) -> str:
    return words.replace(" ", "_").replace("'", "")


def slug(name: str) -> str:
    """How a name is spelt as a constant: `St. John's` is `st_johns`."""
    return joined(name_words(name))


class Naming(NamedTuple):
    """One name of one member."""

    key: Row
    name: str
    category: Category | None


class NameTable:
    """Reads the keys and names of one sort's members from the database."""

    def __init__(self, catalog: Catalog, givens: Givens, sort: str) -> None:
        self._catalog = catalog
        self._givens = givens
        self._bindings = catalog.sorts[sort]
        self._by_keys = lru_cache(16)(self._selecting_keys)
        self.named_by_key = all(set(b.named) <= set(b.slots[0].key) for b in self._bindings)
        """Whether a key can never come to have another name."""

    def _select(self, binding: Binding) -> sa.Select[Any]:
        key = binding.slots[0].key
        columns = as_stored(key, binding.named)
        return self._catalog.select(binding.table, columns, [binding.where], self._givens)

    def _namings(self, binding: Binding, rows: Iterable[Row]) -> list[Naming]:
        """A member with no name has the empty one."""
        width, category = len(binding.slots[0].key), binding.category
        names = slice(width, None) if binding.named else slice(1)
        return [
            Naming(row[:width], "" if name is None else str(name), category)
            for row in rows
            for name in row[names]
        ]

    def all(self, session: Session) -> list[Naming]:
        found = []
        for binding in self._bindings:
            query = self._select(binding)
            if not self._catalog.is_unique(binding.table, binding.slots[0].key):
                query = query.distinct().order_by(*query.selected_columns)
            found += self._namings(binding, session.rows(query))
        return found

    def of_keys(self, session: Session, keys: Sequence[Row]) -> list[Naming]:
        cells = (cell for key in keys for cell in key)
        values = {f"key_{k}": self._catalog.dialect.for_driver(c) for k, c in enumerate(cells)}
        return [
            naming
            for binding in self._bindings
            for naming in self._namings(
                binding, session.rows(self._by_keys(binding, len(keys)), values)
            )
        ]

    def _selecting_keys(self, binding: Binding, count: int) -> sa.Select[Any]:
        query, numbers = self._select(binding), itertools.count()
        columns = list(query.selected_columns)[: len(binding.slots[0].key)]
        tests = [
            sa.and_(*[c == sa.bindparam(f"key_{next(numbers)}", type_=NullType()) for c in columns])
            for _ in range(count)
        ]
        return query.where(sa.or_(*tests))

    def by_number(self, session: Session, constant: str) -> list[Row]:
        """The member whose key is this whole number, if keys are such. No names need be read."""
        if not (constant.isascii() and constant.isdecimal() and len(constant) < 10):
            return []
        for binding in self._bindings:
            key, known = binding.slots[0].key, self._catalog.columns[binding.table] or {}
            if key[1:] or not isinstance(
                known.get(stored_spelling(key[0].text, known)), sa.Integer
            ):
                return []
        found = self.of_keys(session, [(int(constant),)])
        return [found[0].key] if found and str(found[0].key[0]) == constant else []

    def like(self, session: Session, constant: str) -> list[Naming]:
        """Those with the constant as their name, in one of its usual spellings."""
        spaced, dialect, found = constant.replace("_", " ").strip(), self._catalog.dialect, []
        spellings = dict.fromkeys([constant, spaced, spaced.title(), spaced.upper()])
        for binding in self._bindings:
            query = self._select(binding)
            columns = list(query.selected_columns)
            names = columns[len(binding.slots[0].key) :] or columns[:1]
            tests = [dialect.text(c).in_(list(map(dialect.parameter, spellings))) for c in names]
            found += self._namings(binding, session.rows(query.where(sa.or_(*tests)).distinct()))
        return found

    def still_named(self, session: Session, keys: Sequence[Row], constant: str) -> list[Row]:
        """Those of the keys whose members have this name now. An id may have been given anew."""
        checked = self.of_keys(session, keys[:_MOST_CHECKED])
        kept = {naming.key for naming in checked if slug(naming.name) == slug(constant)}
        return [key for k, key in enumerate(keys) if key in kept or k >= _MOST_CHECKED]


class Directory:
    """The members of one sort, by their keys and their names. It never changes."""

    def __init__(self, namings: Sequence[Naming]) -> None:
        self.namings = namings
        self._by_slug: dict[str, Naming | list[Naming]] = {}
        """A name that only one member has, as most are, is spared a list."""
        for naming in namings:
            known = self._by_slug.setdefault(spelt := slug(naming.name), naming)
            if isinstance(known, list):
                known.append(naming)
            elif known is not naming:
                self._by_slug[spelt] = [known, naming]

    @property
    def slugs(self) -> Iterable[str]:
        return self._by_slug

    def called(self, spelt: str) -> Sequence[Naming]:
        """The names that have this slug."""
        found = self._by_slug.get(spelt, [])
        return found if isinstance(found, list) else [found]

    @cached_property
    def _by_key(self) -> dict[str, Naming]:
        """By a key's spelling, its first name that has words."""
        found = {key_spelling(naming.key): naming for naming in self.called("")}
        unnamed = {naming.name for naming in self.called("")}
        named = (naming for naming in reversed(self.namings) if naming.name not in unnamed)
        return found | {key_spelling(naming.key): naming for naming in named}

    def with_key(self, constant: str) -> list[Row]:
        return [naming.key] if (naming := self._by_key.get(constant)) else []

    def keys(self, constant: str) -> list[Row]:
        """What a constant stands for: the member with that key, or else all with that name."""
        if found := self.with_key(constant):
            return found
        alike = self.called(spelt := slug(constant))
        exact = [naming for naming in alike if naming.name == constant]
        return list(dict.fromkeys(naming.key for naming in exact or (alike if spelt else ())))

    def spelling(self, key: str) -> str:
        """A constant for just the member whose key is spelt so: its name, if no other has it."""
        name = slug(naming.name) if (naming := self._by_key.get(key)) else ""
        return name if name and list(map(key_spelling, self.keys(name))) == [key] else key

    def slug_of(self, constant: str) -> str:
        """Of the name that a constant is made from."""
        return slug(naming.name if (naming := self._by_key.get(constant)) else constant)

    def constant(self, spelt: str) -> str:
        """For all whose names have this slug. No one member's key or exact name takes it over."""
        sharers = {naming.key for naming in self.called(spelt)}
        if len(sharers) == 1:
            first = self.spelling(key := key_spelling(*sharers))
            # A name is better than a key, which may come to be another's.
            return (
                spelt
                if first == key and self.keys(spelt) == [*sharers] and not self.with_key(spelt)
                else first
            )
        while set(self.keys(spelt)) != sharers:
            spelt += "_"
        return spelt

    def spoken(self, spelt: str) -> Iterator[tuple[str, Category]]:
        """Each name with this slug that is to be an entry, and its category."""
        found = ((n.name, n.category) for n in self.called(spelt) if n.category)
        return iter(dict.fromkeys(found) if spelt else ())


class Directories:
    """Each sort's directory, which is read when it is first needed. Threads share this."""

    def __init__(self, catalog: Catalog, givens: Callable[[], Givens]) -> None:
        self._givens = givens
        self._tables = lru_cache(256)(partial(NameTable, catalog))
        self._known: dict[str, Directory] = {}

    def _table(self, sort: str) -> NameTable:
        return self._tables(self._givens(), sort)

    def read(self, session: Session, sort: str) -> Directory:
        found = self._known[sort] = Directory(self._table(sort).all(session))
        return found

    def spelling(self, sort: str, key: str) -> str:
        """A constant's name for the entity whose key is spelt so."""
        known = self._known.get(sort)
        return known.spelling(key) if known else key

    def find(self, session: Session, sorts: Sequence[str], constant: str) -> dict[str, list[Row]]:
        """By sort, the keys that a constant stands for in the database as it now is."""
        stale = [sort for sort in sorts if sort in self._known]
        found = {sort: self._remembered(session, sort, constant) for sort in sorts}
        if not any(found.values()):
            found = {sort: self._anew(session, sort, constant) for sort in stale}
        return {sort: keys for sort, keys in found.items() if keys}

    def _remembered(self, session: Session, sort: str, constant: str) -> list[Row]:
        table = self._table(sort)
        if (known := self._known.get(sort)) is None:
            return table.by_number(session, constant) or self.read(session, sort).keys(constant)
        keys = known.keys(constant)
        if not keys or table.named_by_key or known.with_key(constant):
            return keys
        return table.still_named(session, keys, constant)

    def _anew(self, session: Session, sort: str, constant: str) -> list[Row]:
        """A name may be new. A short list is read again, and a long one is asked for that name."""
        if len(self._known[sort].namings) <= _SHORT_LIST:
            return self.read(session, sort).keys(constant)
        table = self._table(sort)
        return table.by_number(session, constant) or Directory(table.like(session, constant)).keys(
            constant
        )
