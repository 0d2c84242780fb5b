"""Compares a grammar's bindings with the live schema, and tells the catalog what it finds."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

import sqlalchemy as sa

from lfdsl.compiler.schema import Binding, Piece, Schema
from lfdsl.grammar.source import Diagnostic, Source, SourceError
from lfdsl.logic.spelling import did_you_mean
from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.sources.catalog import ROW_ID, Catalog, Fetch, Givens
from lfdsl.runtime.answering.sources.cell_formats import CellFormat, find_format
from lfdsl.runtime.answering.sources.connections import Session
from lfdsl.runtime.answering.sources.inventory import Inventory, stored_spelling

_SAMPLE = 100_000
"""The rows of a column that are searched for a cell of another kind."""


def check_bindings(schema: Schema, catalog: Catalog, session: Session) -> None:
    """Raises `SourceError` with everything that does not fit."""
    checker = _SchemaCheck(catalog, session)
    for table in schema.tables:
        checker.check_columns(table.name, table.by)
    for binding in schema.sorts + schema.relations:
        checker.check_binding(binding)
    if checker.problems:
        raise SourceError(sorted(set(checker.problems), key=lambda p: (p.source.name, p.start)))


class _SchemaCheck:
    def __init__(self, catalog: Catalog, session: Session) -> None:
        self.problems: list[Diagnostic] = []
        self._catalog = catalog
        self._session = session
        unset = tuple((name, None) for name in catalog.parameters)
        self._givens = Givens(datetime.date.today(), unset)
        self._inventory = Inventory(session)

    def check_binding(self, binding: Binding) -> None:
        keys = [piece for slot in binding.slots for piece in slot.key]
        before = len(self.problems)
        self.check_columns(binding.table, [*keys, *binding.shown, *binding.named])
        if self._catalog.columns[binding.table] is None:
            return
        if binding.where:
            query = partial(self._select, binding.table, Piece("1", True), binding.where)
            self._runs(binding.where, query)
        if len(self.problems) == before:
            for slot in binding.slots:
                self._check_cells(binding, self._catalog.fetches(slot)[0])
                if self._catalog.dialect.sqlite and not self._catalog.kind(slot.sort):
                    self._look_for_index(binding.table, slot.key[0])

    def check_columns(self, table: Piece, pieces: Sequence[Piece]) -> None:
        if table not in self._catalog.columns:
            self._catalog.columns[table] = self._describe(table)
        if (known := self._catalog.columns[table]) is None:
            return
        joined = not isinstance(self._catalog.source(table, self._givens), sa.FromClause)
        for piece in pieces:
            if piece.sql or joined:
                self._runs(piece, partial(self._select, table, piece))
            elif not stored_spelling(piece.text, known) and piece.text != ROW_ID:
                what = "this query" if table.sql else f"`{table.text}`"
                message = f"{what} has no column `{piece.text}`"
                self._report(piece, message, _choices(piece.text, known))

    def _describe(self, table: Piece) -> dict[str, Any] | None:
        """A table's columns with their types; None if it cannot be read."""
        catalog = self._catalog

        def everything() -> sa.Select[Any]:
            return sa.select(sa.text("*")).select_from(catalog.source(table, self._givens))

        if query := catalog.query(table):
            if not self._runs(query, everything):
                return None
            return dict.fromkeys(self._session.connection.execute(everything().limit(0)).keys())
        if place := self._inventory.find(table.text):
            catalog.stored[table] = self._inventory.describe(place)
            return catalog.stored[table].columns
        live, named = list(self._inventory.places), [piece.text for piece in catalog.queries]
        hint = did_you_mean(table.text, live + named) or _choices(table.text, live)
        self._report(table, f"the database has no table `{table.text}` that can be read", hint)
        return None

    def _check_cells(self, binding: Binding, fetch: Fetch) -> None:
        """Finds how numbers, dates or times are stored. Text that holds none is a mistake."""
        catalog, (piece, kind, _) = self._catalog, fetch
        key, known = (binding.table, piece, kind), catalog.columns[binding.table] or {}
        if piece.sql or not kind or catalog.formats.get(key, CellFormat()) != CellFormat():
            return
        type_ = known.get(stored_spelling(piece.text, known))
        rows = self._select(binding.table, piece, binding.where)
        private = catalog.parameters and catalog.parameters & rows.compile().params.keys()
        if private or (kind == "number" and type_ is None):
            # The cells are not to be seen, or a query may take long to give them: any may be text.
            as_text = catalog.dialect.sqlite or isinstance(type_, sa.String)
            catalog.formats[key] = CellFormat(text=as_text)
            return
        sample = rows.limit(_SAMPLE).subquery().c.c0
        found = catalog.formats[key] = find_format(
            self._session, sample, type_, kind, catalog.dialect
        )
        declared = (
            sa.Date | sa.DateTime | sa.Time
            if kind != "number"
            else sa.Integer | sa.Numeric | sa.Float
        )
        if found.unclear and type_ is not None and not isinstance(type_, declared):
            self._report(piece, *found.complaint(piece.text, kind))

    def _look_for_index(self, table: Piece, piece: Piece) -> None:
        """A query or a view lists no indexes, but SQLite plans it otherwise if one helps."""
        catalog, key = self._catalog, (table, Fetch(piece))
        if key in catalog.searchable or (
            table in catalog.stored and not catalog.stored[table].place.view
        ):
            return
        rows = self._select(table, piece)
        plans = []
        for query in (rows, rows.where(rows.selected_columns[0] == sa.literal_column("1"))):
            compiled = query.compile(self._session.connection)
            values = tuple(compiled.params[name] for name in compiled.positiontup or ())
            plan = self._session.connection.exec_driver_sql(
                f"explain query plan {compiled}", values
            )
            plans.append({row[3] for row in plan if row[3].startswith("SEARCH")})
        catalog.searchable[key] = any("AUTOMATIC" not in step for step in plans[1] - plans[0])

    def _select(self, table: Piece, column: Piece, where: Piece | None = None) -> sa.Select[Any]:
        return self._catalog.select(table, [Fetch(column)], [where], self._givens)

    def _runs(self, piece: Piece, query: Callable[[], sa.Select[Any]]) -> bool:
        """Building a query can fail as running it can. Either is reported at `piece`."""
        try:
            self._session.rows(query().limit(0))
        except Unanswerable as error:
            if error.kind != "database":
                raise
            self._report(piece, str(error))
            return False
        return True

    def _report(self, piece: Piece, message: str, hint: str = "") -> None:
        place = piece.at or Diagnostic(Source("<bindings>", piece.text), 0, len(piece.text), "")
        self.problems.append(place._replace(message=message, hint=hint))


def _choices(name: str, known: Iterable[str], most: int = 20) -> str:
    names = list(known)
    listed = ", ".join(names[:most] + (["…"] if names[most:] else []))
    return did_you_mean(name, names) or f"it has {listed or 'none'}"
