"""A conjunctive query under construction: its tables, its conditions and its variables' values.

Columns are referred to by names that are made up here, so an inner query is correlated with an
outer one just by using its values. No variable is ever NULL, so every condition is true or false.
"""

import operator
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, compress, islice
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.sql import visitors

from lfdsl.compiler.schema import Binding, Piece
from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.sources.catalog import Fetch
from lfdsl.runtime.answering.sources.dialects import Sql

_MOST_PARTS = 30_000


class Variable:
    """One binder of a form. `mask` holds the sorts that it ranges over where nothing else says."""

    __slots__ = ("mask", "sort")

    def __init__(self, sort: str = "e", mask: int = -1) -> None:
        self.sort = sort
        self.mask = mask


class SqlValue:
    """An entity or a number in SQL. `spelling` is set for a constant whose sort has no table."""

    __slots__ = ("key", "label", "sort", "spelling", "stored")

    def __init__(self, sort: str, key: Sequence[Sql], label: str, spelling: str = "") -> None:
        self.sort = sort
        self.key = tuple(key)
        self.label = label
        self.spelling = spelling
        self.stored: Sql | None = None
        """For a date, its cell, if that falls in a range of days just when the date does."""


def column_of(alias: str, place: int) -> Sql:
    return sa.literal_column(f"{alias}.c{place}")


def name_of(sql: Sql) -> str:
    """The name of a plain column of a scan, such as `t1.c0`; empty for anything else."""
    return sql.name if isinstance(sql, sa.ColumnClause) and "." in sql.name else ""


def aliases_in(*expressions: Sql) -> frozenset[str]:
    # Parts count as often as they are used, because a database writes them out again each time.
    parts = list(islice(chain(*map(visitors.iterate, expressions)), _MOST_PARTS))
    if len(parts) == _MOST_PARTS:
        message = f"this form's SQL is larger than the limit of {_MOST_PARTS:,} parts"
        raise Unanswerable("too-long", message)
    columns = [part for part in parts if isinstance(part, sa.ColumnClause) and part.is_literal]
    return frozenset(column.name.partition(".")[0] for column in columns)


class Condition(NamedTuple):
    sql: Sql
    aliases: frozenset[str]
    """The scans that it reads."""

    @property
    def sides(self) -> list[tuple[Sql, Sql]]:
        """If it is an equality: each side that is a plain column, with the other side."""
        sql = self.sql
        if not isinstance(sql, sa.BinaryExpression) or sql.operator is not operator.eq:
            return []
        return [(a, b) for a, b in ((sql.left, sql.right), (sql.right, sql.left)) if name_of(a)]


def _condition(sql: Sql) -> Condition:
    return Condition(sql, aliases_in(sql))


class Scan(NamedTuple):
    """One row of a table, which several conjuncts about its `owner` may share."""

    alias: str
    table: Piece | sa.FromClause
    columns: tuple[Fetch, ...] = ()
    bindings: tuple[Binding, ...] = ()
    owner: SqlValue | None = None
    on: tuple[Condition, ...] | None = None
    """For an outer join, its conditions."""
    unique: int = -1
    """For a table that is a query of ours, how many of its first columns are a key."""

    def reading(self, columns: Iterable[Fetch], binding: Binding | None = None) -> "Scan":
        return self._replace(
            columns=tuple(dict.fromkeys([*self.columns, *columns])),
            bindings=(*self.bindings, binding) if binding else self.bindings,
        )

    def column(self, fetch: Fetch) -> Sql:
        return column_of(self.alias, self.columns.index(fetch))

    def joined_on(self, own: Iterable[Sql], others: Iterable[Sql]) -> "Scan":
        return self._replace(on=tuple(_condition(a == b) for a, b in zip(own, others, strict=True)))

    def holds_all_of(self, binding: Binding) -> bool:
        """Whether this row, if there is one, is just the row that the binding would find."""
        wheres = {known.where for known in self.bindings}
        if self.table is not binding.table and self.table != binding.table:
            return False
        return binding.where in {None, *wheres} if self.on is None else wheres == {binding.where}


class Block(NamedTuple):
    scans: tuple[Scan, ...] = ()
    conditions: tuple[Condition, ...] = ()
    values: Mapping[Variable, SqlValue] = {}
    outer: "Block | None" = None

    def inner(self) -> "Block":
        return Block(values=self.values, outer=self)

    def where(self, *conditions: Sql) -> "Block":
        return self._replace(conditions=self.conditions + tuple(map(_condition, conditions)))

    def giving(self, variable: Variable, value: SqlValue) -> "Block":
        return self._replace(values={**self.values, variable: value})

    def scanning(self, scan: Scan) -> "Block":
        """With `scan` in place of the one of its alias, or else added."""
        scans = {known.alias: known for known in (*self.scans, scan)}
        return self._replace(scans=tuple(scans.values()))

    def around(self) -> frozenset[str]:
        """The aliases of the blocks that this one lies in."""
        if self.outer is None:
            return frozenset()
        return self.outer.around() | {scan.alias for scan in self.outer.scans}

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
        if len(self.scans) < 2:
            return self, []
        places = {scan.alias: place for place, scan in enumerate(self.scans)}
        for scan in self.scans:
            if scan.on is not None:
                needed = needed.union([scan.alias], *[on.aliases for on in scan.on])
        reads = [{places[a] for a in c.aliases if a in places} for c in self.conditions]
        kept = {0} | {places[alias] for alias in needed if alias in places}
        for read in sorted(filter(None, reads), key=max, reverse=True):
            if max(read) in kept:
                kept |= read
        groups = [{place} for place in range(len(self.scans)) if place not in kept]
        for read in reads:
            if len(linked := [group for group in groups if group & read]) > 1:
                groups = [group for group in groups if not group & read] + [set().union(*linked)]

        def part(group: set[int], tests: list[bool], outer: Block | None) -> Block:
            scans = tuple(scan for place, scan in enumerate(self.scans) if place in group)
            return Block(scans, tuple(compress(self.conditions, tests)), outer=outer)

        joined = part(kept, [read <= kept for read in reads], self.outer)
        filters = [part(g, [bool(r & g) for r in reads], joined) for g in sorted(groups, key=min)]
        return joined, filters
