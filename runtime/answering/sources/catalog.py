"""A grammar's bindings, and the SQL that reads from their tables."""

import datetime
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import sqlalchemy as sa
from sqlalchemy.sql import operators

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.compiler.schema import Binding, Piece
from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.sources.connections import for_driver

Sql: TypeAlias = sa.ColumnElement[Any]

_COLON = re.compile(r"('[^']*'|::)|:(?:(today|weekday)\b)?")
_INCLUDED = re.compile(r"'[^']*'|\{(\w+)\}")
_SELECT = re.compile(r"[\s(]*(?:select|with|values)\b", re.IGNORECASE)
_MOST_SCANS = 1024


class Catalog:
    """`check_bindings` fills in `stored` and `columns`. After that, it is only read."""

    def __init__(self, lexicon: Lexicon, dialect: str) -> None:
        schema = lexicon.schema
        self.signature = lexicon.signature
        self.masks = lexicon.signature.masks()
        self.dialect = dialect
        self.sorts: dict[str, list[Binding]] = {}
        self.relations: dict[tuple[str, int], list[Binding]] = {}
        for binding in schema.sorts:
            self.sorts.setdefault(binding.slots[0].sort, []).append(binding)
        for binding in schema.relations:
            self.relations.setdefault((binding.name, len(binding.slots)), []).append(binding)
        self.row_keys = {table.name: table.by for table in schema.tables if table.by}
        self.queries = {table.name: table.query for table in schema.tables if table.query}
        self.stored: dict[Piece, str] = {}
        """Each stored table's name as the database spells it."""
        self.columns: dict[Piece, dict[str, Any] | None] = {}
        """Each table's columns with their types, or None if it cannot be read."""
        self.scan = lru_cache(_MOST_SCANS)(self._scan)
        """As `select`, under an alias. Forms scan alike, and SQLAlchemy builds a query slowly."""

    def _scan(
        self,
        table: Piece,
        columns: tuple[Piece, ...],
        wheres: tuple[Piece | None, ...],
        today: datetime.date,
        alias: str,
    ) -> sa.Subquery:
        return self.select(table, columns, wheres, today).subquery(alias)

    def select(
        self,
        table: Piece,
        columns: Sequence[Piece],
        wheres: Iterable[Piece | None],
        today: datetime.date,
        required: int | None = None,
    ) -> sa.Select[Any]:
        """`columns`, as `c0`, `c1`…, of the rows in which the first `required` are not missing."""
        source = self.source(table, today)
        read = [self._column(table, source, piece) for piece in columns]
        labelled = [column.label(f"c{k}") for k, column in enumerate(read)]
        tests = [self._text(f"({where.text}\n)", today) for where in wheres if where]
        present = [self.unindexed(column).is_not(None) for column in read[:required]]
        return sa.select(*labelled).select_from(source).where(*tests, *present)

    def _column(self, table: Piece, source: sa.FromClause | sa.TextClause, piece: Piece) -> Sql:
        if piece.sql or not isinstance(source, sa.FromClause):
            return sa.literal_column(f"({piece.text}\n)")
        if known := self.columns.get(table):
            return source.c[stored_spelling(piece.text, known) or piece.text]
        return sa.column(piece.text)

    def unindexed(self, column: Sql) -> Sql:
        """SQLite would walk a whole index just to skip NULLs or repeats, unless `+` hides it."""
        if self.dialect != "sqlite":
            return column
        return sa.UnaryExpression(column, operator=operators.custom_op("+", precedence=100))

    def calendar(self, sort: str) -> str:
        """`date` or `time` if the sort is one of those, and otherwise empty."""
        return next((name for name in ("date", "time") if self.masks.is_below(sort, name)), "")

    def typed(self, column: Sql, sort: str) -> Sql:
        """A column in the one form in which its sort is compared."""
        calendar = self.calendar(sort)
        if not calendar:
            return column
        if self.dialect == "sqlite":
            return sa.Function(calendar, column)
        return sa.cast(column, sa.Date() if calendar == "date" else sa.Time())

    def parameter(self, value: Any) -> Sql:
        """Untyped, so that the database takes it as whatever it is compared with."""
        return sa.bindparam(None, for_driver(value, self.dialect), sa.types.NullType())

    def query(self, table: Piece) -> Piece | None:
        """The SQL behind a table, unless it is a stored one."""
        return table if table.sql else self.queries.get(table)

    def source(self, table: Piece, today: datetime.date) -> sa.FromClause | sa.TextClause:
        """What follows `from`. The tables of a join stay text, and their columns are unknown."""
        columns: list[sa.ColumnClause[Any]] = [
            sa.column(name) for name in self.columns.get(table) or ()
        ]
        if (query := self.query(table)) is None:
            return sa.table(self.stored[table], *columns)
        text = query.text.strip().removesuffix(";") + "\n"
        if table.sql and not _SELECT.match(text):
            return self._text(text, today)
        return self._text(text, today).columns(*columns).subquery()

    def _text(self, sql: str, today: datetime.date) -> sa.TextClause:
        given = {"today": today, "weekday": today.isoweekday()}
        used = set()

        def escape(found: re.Match[str]) -> str:
            if found[2]:
                used.add(found[2])
                return found[0]
            return found[0].replace(":", "\\:")

        clause = sa.text(_COLON.sub(escape, self._written_out(sql, ())))
        return clause.bindparams(**{name: for_driver(given[name], self.dialect) for name in used})

    def _written_out(self, sql: str, within: tuple[str, ...]) -> str:
        """`sql` with each `{name}` replaced by the query of that `table` line."""

        def query(found: re.Match[str]) -> str:
            if (name := found[1]) is None:
                return found[0]
            if name in within or Piece(name) not in self.queries:
                cause = "includes itself" if name in within else "is not a `table` with a query"
                raise Unanswerable("database", f"`{found[0]}` {cause}")
            text = self.queries[Piece(name)].text.strip().removesuffix(";")
            return f"({self._written_out(text, (*within, name))}\n) AS {name}"

        return _INCLUDED.sub(query, sql)


def stored_spelling(name: str, known: Iterable[str]) -> str:
    """`name` as the database has it, which may be in another letter case; or nothing."""
    if name in known:
        return name
    return next((other for other in known if other.casefold() == name.casefold()), "")
