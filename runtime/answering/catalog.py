"""A grammar's bindings against the live schema: checking them, and reading from their tables."""

import datetime
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

import sqlalchemy as sa
from sqlalchemy.sql import operators

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.compiler.schema import Binding, Piece
from lfdsl.grammar.source import Diagnostic, Source
from lfdsl.logic.spelling import did_you_mean
from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.connections import Session, for_driver

Sql: TypeAlias = sa.ColumnElement[Any]

_COLON = re.compile(r"('[^']*'|::)|:(?:(today|weekday)\b)?")
_INCLUDED = re.compile(r"'[^']*'|\{(\w+)\}")
_SELECT = re.compile(r"[\s(]*(?:select|with|values)\b", re.IGNORECASE)


class Catalog:
    """Built once for a connection, and only read after that. `problems` holds what does not fit."""

    def __init__(self, lexicon: Lexicon, session: Session) -> None:
        schema = lexicon.schema
        self.signature = lexicon.signature
        self.masks = lexicon.signature.masks()
        self.dialect = session.connection.dialect.name
        self.problems: list[Diagnostic] = []
        self.sorts: dict[str, list[Binding]] = {}
        self.relations: dict[tuple[str, int], list[Binding]] = {}
        for binding in schema.sorts:
            self.sorts.setdefault(binding.slots[0].sort, []).append(binding)
        for binding in schema.relations:
            self.relations.setdefault((binding.name, len(binding.slots)), []).append(binding)
        self.row_keys = {table.name: table.by for table in schema.tables if table.by}
        self._queries = {table.name: table.query for table in schema.tables if table.query}
        self._stored: dict[Piece, str] = {}
        """Each stored table's name as the database spells it."""
        self._columns: dict[Piece, dict[str, Any] | None] = {}
        """Each table's columns with their types, or None if it cannot be read."""
        inspector = sa.inspect(session.connection)
        self._live = inspector.get_table_names() + inspector.get_view_names()
        for table in schema.tables:
            self._check(session, inspector, table.name, table.by, None)
        for binding in schema.sorts + schema.relations:
            pieces = [piece for slot in binding.slots for piece in slot.key]
            pieces += binding.shown + binding.named
            if self._check(session, inspector, binding.table, pieces, binding.where):
                self._check_numbers(binding)

    def select(
        self,
        table: Piece,
        columns: Sequence[Piece],
        wheres: Iterable[Piece | None],
        today: datetime.date,
        required: int | None = None,
    ) -> sa.Select[Any]:
        """`columns`, as `c0`, `c1`…, of the rows in which the first `required` are not missing."""
        source = self._source(table, today)
        known = self._columns.get(table) or {}
        read: list[Sql] = [
            sa.literal_column(f"({piece.text}\n)")
            if piece.sql or not isinstance(source, sa.FromClause)
            else source.c[_spelling(piece.text, known) or piece.text]
            if known
            else sa.column(piece.text)
            for piece in columns
        ]
        labelled = [column.label(f"c{k}") for k, column in enumerate(read)]
        tests = [self._text(f"({where.text}\n)", today) for where in wheres if where]
        present = [self.unindexed(column).is_not(None) for column in read[:required]]
        return sa.select(*labelled).select_from(source).where(*tests, *present)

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

    def _source(self, table: Piece, today: datetime.date) -> sa.FromClause | sa.TextClause:
        columns: list[sa.ColumnClause[Any]] = [
            sa.column(name) for name in self._columns.get(table) or ()
        ]
        query = table if table.sql else self._queries.get(table)
        if query is None:
            return sa.table(self._stored[table], *columns)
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
            if name in within or Piece(name) not in self._queries:
                cause = "includes itself" if name in within else "is not a `table` with a query"
                raise Unanswerable("database", f"`{found[0]}` {cause}")
            text = self._queries[Piece(name)].text.strip().removesuffix(";")
            return f"({self._written_out(text, (*within, name))}\n) AS {name}"

        return _INCLUDED.sub(query, sql)

    def _report(self, piece: Piece, message: str, hint: str = "") -> None:
        place = piece.at or Diagnostic(Source("<bindings>", piece.text), 0, len(piece.text), "")
        self.problems.append(place._replace(message=message, hint=hint))

    def _runs(self, session: Session, piece: Piece, query: Callable[[], sa.Select[Any]]) -> bool:
        try:
            session.rows(query().limit(0))
        except Unanswerable as error:
            if error.kind != "database":
                raise
            self._report(piece, str(error))
            return False
        return True

    def _describe(self, session: Session, inspector: sa.Inspector, table: Piece) -> None:
        self._columns[table] = None
        query = table if table.sql else self._queries.get(table)
        if query is not None:

            def everything() -> sa.Select[Any]:
                source = self._source(table, datetime.date.today())
                return sa.select(sa.text("*")).select_from(source)

            if self._runs(session, query, everything):
                names = list(session.connection.execute(everything().limit(0)).keys())
                self._columns[table] = dict.fromkeys(names)
        elif name := _spelling(table.text, self._live):
            self._stored[table] = name
            self._columns[table] = {c["name"]: c["type"] for c in inspector.get_columns(name)}
        else:
            hint = _choices(table.text, [*self._live, *(piece.text for piece in self._queries)])
            self._report(table, f"the database has no table `{table.text}`", hint)

    def _check(
        self,
        session: Session,
        inspector: sa.Inspector,
        table: Piece,
        pieces: Sequence[Piece],
        where: Piece | None,
    ) -> bool:
        if table not in self._columns:
            self._describe(session, inspector, table)
        known, today = self._columns[table], datetime.date.today()
        if known is None:
            return False
        joined = not isinstance(self._source(table, today), sa.FromClause)
        for piece in pieces:
            if piece.sql or joined:
                self._runs(session, piece, lambda: self.select(table, [piece], [], today))  # noqa: B023
            elif not _spelling(piece.text, known):
                what = "this query" if table.sql else f"`{table.text}`"
                message = f"{what} has no column `{piece.text}`"
                self._report(piece, message, _choices(piece.text, known))
        if where:
            self._runs(
                session, where, lambda: self.select(table, [Piece("1", True)], [where], today)
            )
        return True

    def _check_numbers(self, binding: Binding) -> None:
        known = self._columns[binding.table] or {}
        for sort, (piece, *_), _ in binding.slots:
            type_ = None if piece.sql else known.get(_spelling(piece.text, known))
            numeric = self.masks.is_below(sort, "i") and not self.calendar(sort)
            if numeric and isinstance(type_, sa.String):
                message = f"`{piece.text}` holds text, but the sort `{sort}` is a number"
                hint = f'clear the cells that are no numbers, or write "cast({piece.text} as real)"'
                self._report(piece, message, hint)


def _spelling(name: str, known: Iterable[str]) -> str:
    """`name` as the database has it, which may be in another letter case; or nothing."""
    if name in known:
        return name
    return next((other for other in known if other.casefold() == name.casefold()), "")


def _choices(name: str, known: Iterable[str]) -> str:
    names = list(known)
    listed = ", ".join(names[:20]) + ", …" * (len(names) > 20)
    return did_you_mean(name, names) or f"it has {listed or 'none'}"
