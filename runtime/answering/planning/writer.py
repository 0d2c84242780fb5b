"""Turns blocks into SQLAlchemy, in the shape that suits the tables' keys and indexes."""

import sqlite3
from collections.abc import Sequence
from itertools import count
from typing import Any, TypeAlias

import sqlalchemy as sa

from lfdsl.compiler.schema import Piece
from lfdsl.runtime.answering.planning.blocks import (
    Block,
    Condition,
    Scan,
    SqlValue,
    aliases_in,
    column_of,
    name_of,
)
from lfdsl.runtime.answering.sources.catalog import Catalog, Givens, as_stored
from lfdsl.runtime.answering.sources.dialects import Sql, whole

Query: TypeAlias = "sa.Select[Any] | sa.CompoundSelect[Any]"
BlockColumns: TypeAlias = tuple[Block, Sequence[Sql]]


def _narrower(block: Block) -> bool:
    """Whether a block tests its rows against a value, while nothing narrows the rows around it."""

    def narrows(tested: Block) -> bool:
        return any(len(condition.aliases) == 1 for condition in tested.conditions)

    outer = block.outer
    return outer is not None and not outer.outer and not narrows(outer) and narrows(block)


class SqlWriter:
    """Writes the parts of one statement."""

    def __init__(self, catalog: Catalog, givens: Givens) -> None:
        self.catalog = catalog
        self.givens = givens
        self.read_columns: dict[tuple[Piece, Piece, str], None] = {}
        """The table, column and kind of everything that the statement reads."""
        self._numbers = count(1)

    def alias(self) -> str:
        return f"t{next(self._numbers)}"

    def select(self, block: Block, columns: Sequence[Sql]) -> sa.Select[Any]:
        joined, filters = block.split(aliases_in(*columns))
        tests = []
        for group in filters:
            # SQLite cannot start from the far side of an EXISTS, as it can of a join.
            if self.catalog.dialect.sqlite and self._settles(group, ()):
                conditions = joined.conditions + group.conditions
                joined = joined._replace(scans=joined.scans + group.scans, conditions=conditions)
            else:
                tests.append(self._exists(group))
        return self._join(joined, columns).where(*tests)

    def _join(self, block: Block, columns: Sequence[Sql]) -> sa.Select[Any]:
        sources = [self._source(scan) for scan in block.scans if scan.on is None]
        if optional := [scan for scan in block.scans if scan.on is not None]:
            chain: Any = sources[0] if sources else sa.select(whole(1)).subquery(self.alias())
            for source in sources[1:]:
                chain = chain.join(source, sa.true())
            for scan in optional:
                on = sa.and_(sa.true(), *[condition.sql for condition in scan.on or ()])
                chain = chain.outerjoin(self._source(scan), on)
            sources = [chain]
        labelled = [column.label(f"c{k}") for k, column in enumerate(columns)]
        query = sa.select(*labelled).select_from(*sources).correlate(None)
        return query.where(*[condition.sql for condition in block.conditions])

    def _source(self, scan: Scan) -> sa.FromClause:
        if not isinstance(scan.table, Piece):
            return scan.table
        for fetch in scan.columns:
            self.read_columns[scan.table, fetch.piece, fetch.kind.replace("moment", "date")] = None
        wheres = tuple(dict.fromkeys(binding.where for binding in scan.bindings))
        return self.catalog.scan(scan.table, scan.columns, wheres, self.givens, scan.alias)

    def holds(self, blocks: Sequence[Block]) -> Sql:
        """Whether any of the blocks has a row."""
        tests = [
            self._exists(block, split=True)
            if block.scans
            else sa.and_(sa.true(), *[condition.sql for condition in block.conditions])
            for block in blocks
        ]
        return sa.or_(sa.false(), *tests)

    def _exists(self, block: Block, *, split: bool = False) -> Sql:
        """SQLite runs EXISTS anew for each outer row. With no index to help, IN runs only once."""
        select = self.select if split else self._join
        if self.catalog.dialect.sqlite and (_narrower(block) or not self.looks_up(block)):
            around = block.around()
            links = [condition for condition in block.conditions if condition.aliases & around]
            pairs = [self._link(condition, block) for condition in links]
            ons = [on for scan in block.scans for on in scan.on or () if on.aliases & around]
            if links and not ons and all(pairs):
                rest = tuple(c for c in block.conditions if not c.aliases & around)
                own, outer = zip(*[pair[0] for pair in pairs], strict=True)
                rows = select(Block(block.scans, rest), own)
                return (sa.tuple_(*outer) if outer[1:] else outer[0]).in_(rows)
        return select(block, [whole(1)]).exists()

    @staticmethod
    def _link(condition: Condition, block: Block) -> list[tuple[Sql, Sql]]:
        """If a condition equates a column of the block with a value from outside it: those two."""
        own = {scan.alias for scan in block.scans}
        return [
            (a, b) for a, b in condition.sides if aliases_in(a) <= own and not aliases_in(b) & own
        ]

    def looks_up(self, block: Block) -> bool:
        """Whether an index leads from a row outside the block to its rows inside."""
        around = block.around()
        linked = {
            name_of(own)
            for condition in block.conditions
            if condition.aliases & around
            for own, _ in self._link(condition, block)
        }
        return any(
            f"{scan.alias}.c{place}" in linked and self.catalog.is_indexed(scan.table, fetch)
            for scan in block.scans
            if isinstance(scan.table, Piece)
            for place, fetch in enumerate(scan.columns)
        )

    def one_row_each(self, block: Block, columns: Sequence[Sql], keys: Sequence[Sql]) -> bool:
        """Whether the tables' own keys prove that no two rows of a query agree on `keys`."""
        return self._settles(block.split(aliases_in(*columns))[0], keys)

    def _settles(self, block: Block, keys: Sequence[Sql]) -> bool:
        """Whether `keys`, and the values from outside a block, leave each scan at most one row."""
        open_ = {scan.alias: scan for scan in block.scans}
        known = set(map(name_of, keys))
        equal = [side for condition in block.conditions for side in condition.sides]
        for scan in block.scans:
            equal += [on.sides[0] for on in scan.on or ()]

        def settled(sql: Sql) -> bool:
            return (name_of(sql) or None) in known or open_.keys().isdisjoint(aliases_in(sql))

        size = None
        while open_ and size != (size := len(known) - len(open_)):
            known.update([name_of(a) for a, b in equal if name_of(a) not in known and settled(b)])
            for scan in list(open_.values()):
                if any(key <= known for key in self._keys(scan)):
                    del open_[scan.alias]
                    known.update(f"{scan.alias}.c{k}" for k in range(len(scan.columns)))
        return not open_

    def _keys(self, scan: Scan) -> list[set[str]]:
        if not isinstance(scan.table, Piece):
            return [{f"{scan.alias}.c{k}" for k in range(scan.unique)}] if scan.unique >= 0 else []
        names = {
            fetch.piece.text.casefold(): f"{scan.alias}.c{place}"
            for place, fetch in enumerate(scan.columns)
            if not fetch.optional and self.catalog.is_verbatim(scan.table, fetch)
        }
        keys = self.catalog.unique_keys(scan.table)
        return [{names[column] for column in key} for key in keys if key <= names.keys()]

    def distinct(self, rows: Sequence[BlockColumns]) -> sa.Subquery:
        return self.union(rows).subquery(self.alias())

    def union(self, rows: Sequence[BlockColumns]) -> Query:
        if not rows[1:] and self.one_row_each(*rows[0], rows[0][1]):
            return self.select(*rows[0])
        hidden = self.catalog.dialect.unindexed
        selects = [self.select(block, list(map(hidden, columns))) for block, columns in rows]
        return sa.union(*selects) if selects[1:] else selects[0].distinct()

    def members(self, sort: str) -> sa.Subquery:
        """The key and the shown columns of each member of a sort."""
        selects = [
            self.catalog.select(b.table, as_stored(b.slots[0].key, b.shown), [b.where], self.givens)
            for b in self.catalog.sorts[sort]
        ]
        return (sa.union(*selects) if selects[1:] else selects[0]).subquery(self.alias())

    def left_join(
        self,
        block: Block,
        table: sa.Subquery,
        keys: Sequence[Sql],
        more: int,
        *,
        once: bool = False,
    ) -> tuple[Block, list[Sql]]:
        """Joins distinct rows that start with `keys`, and gives their `more` other columns.

        If `once`, there is at most one row for the keys.
        """
        columns = [column_of(table.name, k) for k in range(len(keys) + more)]
        scan = Scan(table.name, table, unique=len(keys) if once else len(columns))
        return block.scanning(scan.joined_on(columns[: len(keys)], keys)), columns[len(keys) :]

    def set_apart(self, ways: Sequence[tuple[Block, SqlValue]]) -> list[tuple[sa.CTE, SqlValue]]:
        """Values that no variable affects, as a table for each sort, with a sample of it."""
        by_sort: dict[str, list[tuple[Block, SqlValue]]] = {}
        for way in ways:
            by_sort.setdefault(way[1].sort, []).append(way)
        return [
            (self.kept(self.union([(b, value.key) for b, value in alike])), alike[0][1])
            for alike in by_sort.values()
        ]

    def kept(self, query: Query) -> sa.CTE:
        """Left to itself, SQLite runs the query again for each row of an outer one."""
        table = query.cte(self.alias())
        if sqlite3.sqlite_version_info < (3, 35):
            return table
        return table.prefix_with("MATERIALIZED", dialect="sqlite")

    def read(self, table: sa.CTE, sample: SqlValue, block: Block) -> tuple[Block, SqlValue]:
        """Scans a table of distinct values."""
        alias = self.alias()
        key = [column_of(alias, k) for k in range(len(sample.key))]
        value = SqlValue(sample.sort, key, sample.label, sample.spelling)
        return block.scanning(Scan(alias, table.alias(alias), unique=len(key))), value

    def once(self, scalar: Sql) -> Sql:
        """A value that no variable affects, set apart so that the statement nests less deeply."""
        table = self.kept(sa.select(scalar.label("c0")))
        return sa.select(table.c.c0).correlate(None).scalar_subquery()
