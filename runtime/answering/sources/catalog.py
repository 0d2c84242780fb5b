"""A grammar's bindings, and the SQL that reads from their tables."""

import datetime
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import sqlalchemy as sa

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.compiler.schema import Binding, Piece, Slot
from lfdsl.logic.terms import Const
from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.sources.cell_formats import CellFormat, is_iso_date, is_number
from lfdsl.runtime.answering.sources.dialects import Dialect, Sql
from lfdsl.runtime.answering.sources.inventory import StoredTable, stored_spelling

ROW_ID = "rowid"
"""A column that every table has. It tells apart rows that are otherwise the same."""

_COLON = re.compile(r"""('[^']*'|"[^"]*"|--.*|::)|(?<![\w\]]):([^\W\d]\w*)|:""")
_INCLUDED = re.compile(r"'[^']*'|\{(\w+)\}")
_SELECT = re.compile(r"[\s(]*(?:select|with|values)\b", re.IGNORECASE)
_MOST_SCANS = 1024


class Givens(NamedTuple):
    """The values of the parameters in bindings: `:today`, `:weekday`, and the application's."""

    today: datetime.date
    parameters: tuple[tuple[str, Any], ...] = ()


class Fetch(NamedTuple):
    """A column as a query reads it."""

    piece: Piece
    kind: str = ""
    """`number`, `date`, `time` or `moment`; or empty, to take cells as they are stored."""
    optional: bool = False
    """Whether a row is kept when its cell is missing."""


def as_stored(required: Sequence[Piece], optional: Sequence[Piece] = ()) -> list[Fetch]:
    return [*map(Fetch, required), *[Fetch(piece, optional=True) for piece in optional]]


class Catalog:
    """`check_bindings` fills in what only the database knows. After that, it is only read."""

    def __init__(self, lexicon: Lexicon, dialect: str) -> None:
        schema = lexicon.schema
        self.signature = lexicon.signature
        self.masks = lexicon.signature.masks()
        self.dialect = Dialect(dialect)
        self.sorts: dict[str, list[Binding]] = {}
        self.relations: dict[tuple[str, int], list[Binding]] = {}
        for binding in schema.sorts:
            self.sorts.setdefault(binding.slots[0].sort, []).append(binding)
        for binding in schema.relations:
            self.relations.setdefault((binding.name, len(binding.slots)), []).append(binding)
        self.queries = {table.name: table.query for table in schema.tables if table.query}
        self._row_keys = {table.name: table.by for table in schema.tables if table.by}
        self.stored: dict[Piece, StoredTable] = {}
        self.columns: dict[Piece, dict[str, Any] | None] = {}
        """Each table's columns with their types, or None if it cannot be read."""
        self.formats: dict[tuple[Piece, Piece, str], CellFormat] = {}
        """By table, column and kind."""
        self.searchable: dict[tuple[Piece, Fetch], bool] = {}
        """For the key columns of SQLite's views and queries, whether an index lies behind them."""
        self.parameters = _parameters(lexicon)
        """The names of those that the application must give."""
        self.scan = lru_cache(_MOST_SCANS)(self._scan)
        """As `select`, under an alias. Forms scan alike, and SQLAlchemy builds a query slowly."""
        self.unique_keys = lru_cache(_MOST_SCANS)(self._unique_keys)

    def kind(self, sort: str) -> str:
        """`date`, `time` or `number` if the sort lies below one of those, and otherwise empty."""
        if not self.masks.is_below(sort, "i"):
            return ""
        return next((k for k in ("date", "time") if self.masks.is_below(sort, k)), "number")

    def fetches(self, slot: Slot) -> list[Fetch]:
        return [Fetch(piece, self.kind(slot.sort)) for piece in slot.key]

    def sortable(self, table: Piece, fetch: Fetch) -> Fetch | None:
        """The cells of a column of dates, if they can be compared with days as they are stored."""
        return Fetch(fetch.piece, optional=True) if self._format(table, fetch).sortable else None

    def listed(self, table: Piece, slot: Slot) -> list[Fetch]:
        """As `fetches`, but a date keeps its time of day if its column has such."""
        return [
            fetch._replace(kind="moment") if self._format(table, fetch).timed else fetch
            for fetch in self.fetches(slot)
        ]

    def _unique_keys(self, table: Piece) -> list[frozenset[str]]:
        """The sets of columns, in lower case, on which the database lets no two rows agree."""
        keys = self.stored[table].unique if table in self.stored else ()
        own = [] if self.has_column(table, ROW_ID) else [frozenset([ROW_ID])]
        return [frozenset(map(str.casefold, key)) for key in keys] + own

    def has_column(self, table: Piece, name: str) -> bool:
        return bool(stored_spelling(name, self.columns.get(table) or ()))

    def is_unique(self, table: Piece, columns: Sequence[Piece]) -> bool:
        names = {piece.text.casefold() for piece in columns if not piece.sql}
        return any(key <= names for key in self.unique_keys(table))

    def shares_rows(self, binding: Binding) -> bool:
        """Whether conjuncts about one value of a binding's first slot speak of one row."""
        first = binding.slots[0]
        if self._row_keys.get(binding.table) == first.key:
            return True
        verbatim = all(self.is_verbatim(binding.table, fetch) for fetch in self.fetches(first))
        return verbatim and self.is_unique(binding.table, first.key)

    def is_verbatim(self, table: Piece, fetch: Fetch) -> bool:
        """Whether a column is read just as it is stored, so that its keys and indexes hold."""
        plain = fetch.kind == "number" and not self._format(table, fetch).text
        return not fetch.piece.sql and (plain or not fetch.kind)

    def is_indexed(self, table: Piece, fetch: Fetch) -> bool:
        if table not in self.stored or self.stored[table].place.view:
            return self.searchable.get((table, fetch), False)
        stored, name = self.stored[table], fetch.piece.text
        indexed = stored_spelling(name, stored.indexed) or (name == ROW_ID and stored.place.row_id)
        return bool(indexed) and self.is_verbatim(table, fetch)

    def shown_in_key(self, sort: str) -> tuple[int, ...]:
        """Where a sort's shown columns stand in its key, if they all do, and so need no join."""
        places = set()
        for binding in self.sorts[sort]:
            key = binding.slots[0].key
            if not set(binding.shown) <= set(key):
                return ()
            places.add(tuple(map(key.index, binding.shown)))
        return places.pop() if len(places) == 1 else ()

    def functions_of(self, sort: str) -> list[Const]:
        """The functions of a sort that are columns of its own table, but those that it shows."""
        own = {
            binding.table: binding.shown or binding.slots[0].key
            for binding in self.sorts.get(sort, ())
        }
        names = [
            name
            for (name, width), bindings in self.relations.items()
            for b in bindings
            if width == 2 and b.slots[0].sort == sort and b.table in own
            if not set(b.slots[1].key) <= set(own[b.table])
        ]
        families = map(self.signature.lookup, dict.fromkeys(names))
        functions = ([c for c in f if len(c.parameters) == 1 and c.result != "t"] for f in families)
        return [fitting[0] for fitting in functions if fitting]

    def _scan(
        self,
        table: Piece,
        columns: tuple[Fetch, ...],
        wheres: tuple[Piece | None, ...],
        givens: Givens,
        alias: str,
    ) -> sa.Subquery:
        return self.select(table, columns, wheres, givens).subquery(alias)

    def select(
        self, table: Piece, columns: Sequence[Fetch], wheres: Iterable[Piece | None], givens: Givens
    ) -> sa.Select[Any]:
        """`columns`, as `c0`, `c1`…, of the rows that pass `wheres` and lack no required one."""
        source = self.source(table, givens)
        if any(self._is_row_id(table, fetch.piece) for fetch in columns):
            source = self._with_row_id(table, source)
        tests: list[Any] = [self._text(f"({where.text}\n)", givens) for where in wheres if where]
        labelled = []
        for k, fetch in enumerate(columns):
            value, present = self._value(table, fetch, self._column(table, source, fetch.piece))
            labelled.append(value.label(f"c{k}"))
            tests += [] if present is None else [present]
        return sa.select(*labelled).select_from(source).where(*tests)

    def _format(self, table: Piece, fetch: Fetch) -> CellFormat:
        kind = "date" if fetch.kind == "moment" else fetch.kind
        return self.formats.get((table, fetch.piece, kind)) or CellFormat()

    def _value(self, table: Piece, fetch: Fetch, column: Sql) -> tuple[Sql, Sql | None]:
        """A column's value, and the test that a row needs to have one."""
        dialect, (piece, kind, optional) = self.dialect, fetch
        format_ = self._format(table, fetch)
        if format_.unclear:
            raise Unanswerable("database", "; ".join(format_.complaint(piece.text, kind)))
        value = format_.read(column, kind, dialect) if kind else column
        known = self.columns.get(table) or {}
        if kind == "number":
            value = dialect.as_written(value, known.get(stored_spelling(piece.text, known)))
        if kind == "number" and dialect.sqlite and self.is_verbatim(table, fetch):
            test = is_number(column, dialect)
            return (sa.case((test, column)), None) if optional else (column, test)
        if kind in ("date", "moment") and dialect.sqlite and format_.sortable and not optional:
            return value, is_iso_date(column, dialect)
        required = self.stored[table].required if table in self.stored else ()
        certain = stored_spelling(piece.text, required) or self._is_row_id(table, piece)
        if optional or (certain and self.is_verbatim(table, fetch)):
            return value, None
        return value, dialect.unindexed(value).is_not(None)

    def _column(self, table: Piece, source: sa.FromClause | sa.TextClause, piece: Piece) -> Sql:
        if piece.sql or not isinstance(source, sa.FromClause):
            return sa.literal_column(f"({piece.text}\n)")
        if self._is_row_id(table, piece):
            return list(source.c)[-1]
        if known := self.columns.get(table):
            return source.c[stored_spelling(piece.text, known) or piece.text]
        return sa.column(piece.text)

    def _is_row_id(self, table: Piece, piece: Piece) -> bool:
        return piece == Piece(ROW_ID) and not self.has_column(table, ROW_ID)

    def _with_row_id(
        self, table: Piece, source: sa.FromClause | sa.TextClause
    ) -> sa.FromClause | sa.TextClause:
        """With the database's own row id last; or else with the rows numbered in a fixed order."""
        if not isinstance(source, sa.FromClause):
            return source
        if isinstance(source, sa.TableClause) and (hidden := self.stored[table].place.row_id):
            source.append_column(sa.column(hidden))
            return source
        types = self.columns[table] or {}
        order = [c for c in source.c if not isinstance(types[c.name], sa.JSON | sa.LargeBinary)]
        number = sa.func.row_number().over(order_by=order).label(ROW_ID)
        name = source.name if isinstance(source, sa.TableClause) else None
        return sa.select(source, number).subquery(name)

    def query(self, table: Piece) -> Piece | None:
        """The SQL behind a table, unless it is a stored one."""
        return table if table.sql else self.queries.get(table)

    def source(self, table: Piece, givens: Givens) -> sa.FromClause | sa.TextClause:
        """What follows `from`. The tables of a join stay text, and their columns are unknown."""
        columns: list[sa.ColumnClause[Any]] = [
            sa.column(name) for name in self.columns.get(table) or ()
        ]
        if (query := self.query(table)) is None:
            place = self.stored[table].place
            return sa.table(place.name, *columns, schema=place.schema)
        text = query.text.strip().removesuffix(";") + "\n"
        if table.sql and not _SELECT.match(text):
            return self._text(text, givens)
        return self._text(text, givens).columns(*columns).subquery()

    def _text(self, sql: str, givens: Givens) -> sa.TextClause:
        given = dict(givens.parameters, today=givens.today, weekday=givens.today.isoweekday())
        used = set()

        def escape(found: re.Match[str]) -> str:
            if found[2]:
                used.add(found[2])
                return found[0]
            return found[0].replace(":", "\\:")

        clause = sa.text(_COLON.sub(escape, self._written_out(sql, ())))
        return clause.bindparams(**{name: self.dialect.for_driver(given[name]) for name in used})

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


def _parameters(lexicon: Lexicon) -> frozenset[str]:
    schema = lexicon.schema
    pieces = [table.query for table in schema.tables]
    pieces += [piece for b in schema.sorts + schema.relations for piece in (b.table, b.where)]
    found = {m[2] for piece in pieces if piece and piece.sql for m in _COLON.finditer(piece.text)}
    return frozenset(found - {None, "today", "weekday"})
