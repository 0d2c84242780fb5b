"""Works out what a database is about: its tables, their keys and labels, and their references."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import sqlalchemy as sa
from attrs import Factory, define

from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.schema.cells import kind_of
from lfdsl.runtime.answering.schema.wording import Wording
from lfdsl.runtime.answering.sources.connections import Session
from lfdsl.runtime.answering.sources.inventory import Inventory, TableAddress, stored_spelling

_SAMPLE, _VIEW_SAMPLE = 5000, 200
"""The rows that guesses are made from. A guessed key is then checked against all of them."""
_CONTAINED = 0.6
"""The share of a column's values that must be another table's keys, for it to refer to that."""
_DISTINCT = 0.8
"""The share of a column's values that must differ, for it to be taken for the rows' names."""
_LONGEST_NAME = 60
"""A column whose cells are longer than this on average holds prose, and not names."""


@define(eq=False, slots=False)
class SurveyedColumn:
    name: str
    words: list[str]
    """What it is called, without its table's name."""
    values: Sequence[Any]
    kind: str
    """`i`, `date`, `time` or `text`."""

    @cached_property
    def present(self) -> set[Any]:
        return {value for value in self.values if value is not None and value != ""}

    @property
    def speakable(self) -> bool:
        """Whether its values are short enough to be words."""
        return sum(len(str(value)) for value in self.present) <= _LONGEST_NAME * len(self.present)


@define(eq=False)
class Reference:
    """A foreign key, declared or guessed."""

    columns: list[SurveyedColumn]
    target: "SurveyedTable"
    referred: list[SurveyedColumn]


@define(eq=False)
class SurveyedTable:
    name: str
    place: TableAddress
    words: list[str]
    """What one of its rows is called."""
    columns: list[SurveyedColumn]
    key: list[SurveyedColumn] = Factory(list)
    """Empty if nothing is sure to tell its rows apart."""
    label: list[SurveyedColumn] = Factory(list)
    """The column that names its rows; or a person's first and last names."""
    references: list[Reference] = Factory(list)

    def column(self, name: str) -> SurveyedColumn | None:
        known = {column.name: column for column in self.columns}
        return known.get(stored_spelling(name, known))

    def reference(self, column: SurveyedColumn) -> Reference | None:
        return next((r for r in reversed(self.references) if r.columns == [column]), None)


class Survey:
    """`tables` are those that can be read, and then the views."""

    def __init__(self, session: Session, wording: Wording) -> None:
        self._session, self._wording = session, wording
        self._inventory = inventory = Inventory(session)
        places = sorted(inventory.places.items(), key=lambda item: (item[1].view, item[0]))
        read = [self._read(name, place) for name, place in places if name not in inventory.helpers]
        self.tables = [table for table in read if table and table.columns]
        wording.learn(word for table in self.tables for word in table.words)
        wording.learn(word for t in self.tables for column in t.columns for word in column.words)
        for table in self.tables:
            table.words = wording.table(table.place.name)
            for column in table.columns:
                column.words = wording.column(column.name, table.words)
        stored = [table for table in self.tables if not table.place.view]
        for table in stored:
            table.references = list(self._declared(table))
        for table in stored or self.tables:  # beside tables, a view has its joins in it already
            table.references += self._guessed(table, stored or self.tables)
        for table in self.tables:
            table.label = self._label(table)

    def _read(self, name: str, place: TableAddress) -> SurveyedTable | None:
        """None for a table that may not be read, or a view that is broken."""
        session, words = self._session, self._wording.split
        try:
            stored = self._inventory.describe(place)
            source = sa.table(place.name, *map(sa.column, stored.columns), schema=place.schema)
            query = sa.select(source).limit(_VIEW_SAMPLE if place.view else _SAMPLE)
            rows = session.rows(query)
        except (Unanswerable, sa.exc.DBAPIError):
            session.check_time()
            return None
        table, sample = SurveyedTable(name, place, words(place.name), []), query.subquery()
        for k, (column, type_) in enumerate(stored.columns.items()):
            values = [row[k] for row in rows]
            if kind := kind_of(session, sample.c[k], type_, values):
                table.columns.append(SurveyedColumn(column, words(column), values, kind))
        key = [found for column in stored.primary if (found := table.column(column))]
        if len(key) == len(stored.primary) and not any(None in column.values for column in key):
            table.key = key
        return table

    def _declared(self, table: SurveyedTable) -> Iterator[Reference]:
        by_name, seen = {other.name: other for other in self.tables}, set()
        for foreign in self._inventory.foreign_keys(table.place):
            target = by_name.get(stored_spelling(foreign.table, by_name))
            if target is None or foreign.columns in seen:
                continue
            own = [found for name in foreign.columns if (found := table.column(name))]
            theirs = [found for name in foreign.referred if (found := target.column(name))]
            theirs = theirs if foreign.referred else target.key
            if len(own) == len(theirs) == len(foreign.columns):
                if not target.key and self._is_key(target, theirs):
                    target.key = theirs
                seen.add(foreign.columns)
                yield Reference(own, target, theirs)

    def _is_key(self, table: SurveyedTable, columns: Sequence[SurveyedColumn]) -> bool:
        """Whether all the table's rows have these columns filled, and no two agree on them."""
        rows = list(zip(*[column.values for column in columns], strict=True))
        if len(set(rows)) < len(rows) or any(cell in (None, "") for row in rows for cell in row):
            return False
        if len(rows) < (_VIEW_SAMPLE if table.place.view else _SAMPLE):
            return True
        named: list[sa.ColumnClause[Any]] = [sa.column(column.name) for column in columns]
        source = sa.table(table.place.name, *named, schema=table.place.schema)
        blank = sa.or_(*[column.is_(None) for column in source.c])
        faults = sa.select(source).group_by(*source.c).having(sa.or_(sa.func.count() > 1, blank))
        return not self._session.rows(faults.limit(1))

    def _guessed(self, table: SurveyedTable, targets: Sequence[SurveyedTable]) -> list[Reference]:
        """A column refers to a table if it is named after that, and holds mostly its keys."""
        found = []
        whole = [r for r in table.references if r.referred == r.target.key and not r.columns[1:]]
        declared = {reference.columns[0] for reference in whole}
        for column in table.columns:
            said = self._wording.split(column.name)
            if column in declared or (self._wording.is_key(column.words) and column.words != said):
                continue
            for target in targets:
                key = self._named_key(said, target) if target is not table else None
                if any(r.target is target and column in r.columns for r in table.references):
                    continue
                if (
                    key
                    and _holds_keys(column, key)
                    and not _refers(target, table, key)
                    and (target.key == [key] or self._is_key(target, [key]))
                ):
                    target.key = target.key or [key]
                    found.append(Reference([column], target, [key]))
                    break
        return found

    def _named_key(self, said: list[str], target: SurveyedTable) -> SurveyedColumn | None:
        """The column of `target` that one called `said` would refer to."""
        wording = self._wording
        keys = [c for c in target.columns if wording.is_key(c.words) or wording.is_name(c.words)]
        keys = list(dict.fromkeys([*target.key[: len(target.key) == 1], *keys]))
        names = [target.words, target.words[-1:]]
        for key in keys:
            own = wording.split(key.name)
            if (
                own == said
                and (own[1:] or not (wording.is_key(own) or wording.is_name(own)))
                and (target.key == [key] or key.words != own)
            ):
                return key
            if any(said[-len(name) - len(key.words) :] == [*name, *key.words] for name in names):
                return key
        if said in names:
            return next(iter([key for key in keys if key.kind == "text"] or keys), None)
        return None

    def _label(self, table: SurveyedTable) -> list[SurveyedColumn]:
        wording = self._wording
        texts = [c for c in table.columns if c.kind == "text" and c.speakable]
        texts = [c for c in texts if not table.reference(c)]
        first, last = ([c for c in texts if c.words in names] for names in wording.person)
        for word in wording.name_words:
            named = [column for column in texts if column.words == [word]]
            if first and last and word != wording.name_words[0]:
                return [first[0], last[0]]
            if named:
                return named[:1]
        varied = [c for c in texts if len(c.present) >= _DISTINCT * len(c.values)]
        if table.references and len(table.key) > 1:
            return []
        return (
            [c for c in texts if c.words == table.words and 2 * len(c.present) > len(c.values)]
            or [
                c for c in varied if c.words[-1:] == wording.name_words[:1] and not table.references
            ]
            or [c for c in varied if [c] != table.key and len(c.present) == len(c.values)]
            or [c for c in texts if [c] == table.key]
        )[:1]


def _holds_keys(column: SurveyedColumn, key: SurveyedColumn) -> bool:
    if column.kind != key.kind or not column.present:
        return False
    known = len(column.present & key.present)
    return known >= _CONTAINED * len(column.present) or len(key.values) == _SAMPLE


def _refers(table: SurveyedTable, target: SurveyedTable, column: SurveyedColumn) -> bool:
    return any(r.target is target and r.columns == [column] for r in table.references)
