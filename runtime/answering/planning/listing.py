"""The last step of a plan: one statement that lists entities as their sorts are shown."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

import sqlalchemy as sa

from lfdsl.runtime.answering.answers import Answer, Entity, Row
from lfdsl.runtime.answering.planning.blocks import Block, SqlValue
from lfdsl.runtime.answering.planning.facts import Facts
from lfdsl.runtime.answering.sources.connections import from_driver
from lfdsl.runtime.answering.sources.dialects import Sql


class _Field(NamedTuple):
    """Where one variable's key and shown columns stand in a fetched row."""

    sort: str
    key: slice
    shown: slice
    headings: tuple[str, ...]


class Listing:
    """Rows of different sorts keep to columns of their own, so that no two types need agree."""

    def __init__(self, facts: Facts, ways: Sequence[tuple[Block, Sequence[SqlValue]]]) -> None:
        self._facts = facts
        self._columns: list[Sql] = []
        self._groups: list[list[_Field]] = []
        by_sorts: dict[tuple[str, ...], list[tuple[Block, Sequence[SqlValue]]]] = {}
        for way in ways:
            by_sorts.setdefault(tuple(value.sort for value in way[1]), []).append(way)
        sources = [self._group(group) for group in by_sorts.values()]
        source, order = sources[0], self._columns
        if sources[1:]:
            numbers: list[sa.Select[Any]] = [
                sa.select(sa.literal_column(str(k)).label("n")) for k in range(len(sources))
            ]
            tags = sa.union_all(*numbers).subquery(facts.writer.alias())
            source = tags
            for k, group in enumerate(sources):
                source = source.outerjoin(group, tags.c.n == sa.literal_column(str(k)))
            order = [tags.c.n, *order]
        present = [self._columns[fields[0].key.start].is_not(None) for fields in self._groups]
        labelled = [column.label(f"c{k}") for k, column in enumerate(self._columns)]
        query = sa.select(*labelled).select_from(source)
        if sources[1:]:
            query = query.where(sa.or_(*present))
        self.statement = query.order_by(
            *[k for c in dict.fromkeys(order) for k in facts.catalog.dialect.ordered(c)]
        )

    def _group(self, ways: Sequence[tuple[Block, Sequence[SqlValue]]]) -> sa.FromClause:
        writer, catalog = self._facts.writer, self._facts.catalog
        found = writer.distinct([(b, [c for v in values for c in v.key]) for b, values in ways])
        source: sa.FromClause = found
        remaining, fields = iter(found.c), []
        for value in ways[0][1]:
            key: list[Sql] = [next(remaining) for _ in value.key]
            bindings = catalog.sorts.get(value.sort, [])
            shown, headings = key, [value.label]
            if bindings:
                pieces = bindings[0].shown or bindings[0].slots[0].key
                headings = [value.sort if piece.sql else piece.text for piece in pieces]
            if bindings and bindings[0].shown:
                if places := catalog.shown_in_key(value.sort):
                    shown = [key[k] for k in places]
                else:
                    table = writer.members(value.sort)
                    joined = [a == b for a, b in zip(key, table.c, strict=False)]
                    source = source.outerjoin(table, sa.and_(*joined))
                    shown = [*list(table.c)[len(key) :]]
            start = len(self._columns)
            self._columns += key if shown is key else shown + key  # a subquery would run twice
            middle, end = len(self._columns) - len(key), len(self._columns)
            headings += [""] * (len(shown) - len(headings))
            fields.append(
                _Field(
                    value.sort, slice(middle, end), slice(start, start + len(shown)), (*headings,)
                )
            )
        self._groups.append(fields)
        return source

    def answer(self, fetched: Sequence[Row]) -> Answer:
        listed: dict[tuple[Any, ...], tuple[Entity, ...]] = {}
        used: dict[int, list[_Field]] = {}
        for row in fetched:
            fields = next(group for group in self._groups if row[group[0].key.start] is not None)
            used[id(fields)] = fields
            entities = tuple(self._entity(field, row) for field in fields)
            listed.setdefault(tuple(entity[:2] for entity in entities), entities)
        headings = [
            reduce(_common, [field.headings for field in alike])
            for alike in zip(*(used.values() or self._groups), strict=True)
        ]
        rows = [
            tuple(
                cell
                for entity, names in zip(entities, headings, strict=True)
                for cell in entity.shown + (None,) * (len(names) - len(entity.shown))
            )
            for entities in listed.values()
        ]
        return Answer(
            tuple(name for names in headings for name in names),
            rows,
            entities=list(listed.values()),
        )

    def _entity(self, field: _Field, row: Row) -> Entity:
        kind = self._facts.catalog.kind(field.sort)
        shown = [from_driver(cell, kind) for cell in row[field.shown]]
        if all(cell is None for cell in shown):  # a key that the sort's own table lacks
            shown[0] = from_driver(row[field.key][0])
        return Entity(field.sort, self._facts.key(field.sort, row[field.key]), tuple(shown))


def _common(a: tuple[str, ...], b: tuple[str, ...]) -> tuple[str, ...]:
    """Headings for columns that two sorts share: `name/code`."""
    both = [x if y in x.split("/") else f"{x}/{y}" for x, y in zip(a, b, strict=False)]
    return (*both, *a[len(both) :], *b[len(both) :])
