"""A conjunctive query under construction: its tables, its conditions and its variables' values.

Columns are referred to by names that are made up here, so an inner query is correlated with an
outer one just by using its values. No value is ever NULL, so every condition is true or false.
"""

import datetime
import sqlite3
from collections.abc import Mapping, Sequence
from itertools import chain, compress, count, islice
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.sql import visitors

from lfdsl.compiler.schema import Binding, Piece
from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.sources.catalog import Catalog, Sql

_MOST_PARTS = 30_000


class Variable:
    """One binder of a form. `mask` holds the sorts that it ranges over where nothing else says."""

    __slots__ = ("mask", "sort")

    def __init__(self, sort: str = "e", mask: int = -1) -> None:
        self.sort = sort
        self.mask = mask


class SqlValue:
    """An entity or a number in SQL. `spelling` is set for a constant whose sort has no table."""

    __slots__ = ("key", "label", "sort", "spelling")

    def __init__(self, sort: str, key: Sequence[Sql], label: str, spelling: str = "") -> None:
        self.sort = sort
        self.key = tuple(key)
        self.label = label
        self.spelling = spelling


class Scan(NamedTuple):
    """One row of a table, which several conjuncts about its `owner` may share."""

    alias: str
    table: Piece | sa.CTE
    columns: tuple[Piece, ...] = ()
    bindings: tuple[Binding, ...] = ()
    owner: SqlValue | None = None

    def reading(self, binding: Binding) -> "Scan":
        pieces = [piece for slot in binding.slots for piece in slot.key]
        return self._replace(
            columns=tuple(dict.fromkeys([*self.columns, *pieces])),
            bindings=(*self.bindings, binding),
        )

    def column(self, piece: Piece) -> Sql:
        return sa.literal_column(f"{self.alias}.c{self.columns.index(piece)}")


class Condition(NamedTuple):
    sql: Sql
    aliases: frozenset[str]
    """The scans that it reads."""


def _aliases(*expressions: Sql) -> frozenset[str]:
    # Parts count as often as they are used, because a database writes them out again each time.
    parts = list(islice(chain(*map(visitors.iterate, expressions)), _MOST_PARTS))
    if len(parts) == _MOST_PARTS:
        message = f"this form's SQL is larger than the limit of {_MOST_PARTS:,} parts"
        raise Unanswerable("too-long", message)
    columns = [part for part in parts if isinstance(part, sa.ColumnClause) and part.is_literal]
    return frozenset(column.name.partition(".")[0] for column in columns)


class Block(NamedTuple):
    scans: tuple[Scan, ...] = ()
    conditions: tuple[Condition, ...] = ()
    values: Mapping[Variable, SqlValue] = {}
    outer: "Block | None" = None

    def inner(self) -> "Block":
        return Block(values=self.values, outer=self)

    def where(self, *conditions: Sql) -> "Block":
        added = tuple(Condition(sql, _aliases(sql)) for sql in conditions)
        return self._replace(conditions=self.conditions + added)

    def giving(self, variable: Variable, value: SqlValue) -> "Block":
        return self._replace(values={**self.values, variable: value})

    def scanning(self, scan: Scan) -> "Block":
        """With `scan` in place of the one of its alias, or else added."""
        scans = {known.alias: known for known in (*self.scans, scan)}
        return self._replace(scans=tuple(scans.values()))

    def uncorrelated(self) -> "Block":
        """Joined with all the blocks around it, so that it can run alone."""
        if self.outer is None:
            return self
        outer = self.outer.uncorrelated()
        return Block(outer.scans + self.scans, outer.conditions + self.conditions, self.values)

    def split(self, needed: frozenset[str]) -> "tuple[Block, list[Block]]":
        """The scans that lead to the `needed` ones, and the separate groups that only filter those.

        As subqueries, filters multiply no rows, and leave a database few join orders to get wrong.
        """
        places = {scan.alias: place for place, scan in enumerate(self.scans)}
        reads = [{places[a] for a in c.aliases if a in places} for c in self.conditions]
        kept = {0} | {places[alias] for alias in needed if alias in places}
        for read in sorted(filter(None, reads), key=max, reverse=True):
            if max(read) in kept:
                kept |= read
        groups = [{place} for place in range(len(self.scans)) if place not in kept]
        for read in reads:
            if len(linked := [group for group in groups if group & read]) > 1:
                groups = [group for group in groups if not group & read] + [set().union(*linked)]

        def part(group: set[int], tests: list[bool]) -> Block:
            scans = tuple(scan for place, scan in enumerate(self.scans) if place in group)
            return Block(scans, tuple(compress(self.conditions, tests)))

        filters = [part(g, [bool(read & g) for read in reads]) for g in sorted(groups, key=min)]
        return part(kept, [read <= kept for read in reads]), filters


class Writer:
    """Turns the blocks of one statement into SQLAlchemy."""

    def __init__(self, catalog: Catalog, today: datetime.date) -> None:
        self.catalog = catalog
        self.today = today
        self._numbers = count(1)

    def alias(self) -> str:
        return f"t{next(self._numbers)}"

    def select(self, block: Block, columns: Sequence[Sql]) -> sa.Select[Any]:
        joined, filters = block.split(_aliases(*columns))
        tests = [self._join(group, [sa.literal_column("1")]).exists() for group in filters]
        return self._join(joined, columns).where(*tests)

    def _join(self, block: Block, columns: Sequence[Sql]) -> sa.Select[Any]:
        labelled = [column.label(f"c{k}") for k, column in enumerate(columns)]
        query = sa.select(*labelled).select_from(*map(self._source, block.scans))
        return query.where(*[condition.sql for condition in block.conditions])

    def _source(self, scan: Scan) -> sa.FromClause:
        if isinstance(scan.table, sa.CTE):
            return scan.table
        wheres = tuple(dict.fromkeys(binding.where for binding in scan.bindings))
        return self.catalog.scan(scan.table, scan.columns, wheres, self.today, scan.alias)

    def holds(self, blocks: Sequence[Block]) -> Sql:
        """Whether any of the blocks has a row."""
        tests = [
            self.select(block, [sa.literal_column("1")]).exists()
            if block.scans
            else sa.and_(sa.true(), *[condition.sql for condition in block.conditions])
            for block in blocks
        ]
        return sa.or_(sa.false(), *tests)

    def distinct(self, rows: Sequence[tuple[Block, Sequence[Sql]]]) -> sa.Subquery:
        return self._union(rows).subquery(self.alias())

    def _union(
        self, rows: Sequence[tuple[Block, Sequence[Sql]]]
    ) -> "sa.Select[Any] | sa.CompoundSelect[Any]":
        selects = [self.select(b, list(map(self.catalog.unindexed, key))) for b, key in rows]
        return sa.union(*selects) if selects[1:] else selects[0].distinct()

    def set_apart(self, ways: Sequence[tuple[Block, SqlValue]]) -> list[tuple[sa.CTE, SqlValue]]:
        """Values that no variable affects, as a table for each sort, with a sample of it."""
        by_sort: dict[str, list[tuple[Block, SqlValue]]] = {}
        for way in ways:
            by_sort.setdefault(way[1].sort, []).append(way)
        return [
            (self._kept(self._union([(b, value.key) for b, value in alike])), alike[0][1])
            for alike in by_sort.values()
        ]

    def _kept(self, query: "sa.Select[Any] | sa.CompoundSelect[Any]") -> sa.CTE:
        """Left to itself, SQLite runs the query again for each row of an outer one."""
        table = query.cte(self.alias())
        if sqlite3.sqlite_version_info < (3, 35):
            return table
        return table.prefix_with("MATERIALIZED", dialect="sqlite")

    def read(self, table: sa.CTE, sample: SqlValue, block: Block) -> tuple[Block, SqlValue]:
        alias = self.alias()
        key: list[Sql] = [sa.literal_column(f"{alias}.c{k}") for k in range(len(sample.key))]
        value = SqlValue(sample.sort, key, sample.label, sample.spelling)
        return block.scanning(Scan(alias, table.alias(alias))), value

    def once(self, scalar: Sql) -> Sql:
        """A value that no variable affects, set apart so that the statement nests less deeply."""
        table = sa.select(scalar.label("c0")).cte(self.alias())
        return sa.select(table.c.c0).correlate(None).scalar_subquery()
