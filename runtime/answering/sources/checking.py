"""Compares a grammar's bindings with the live schema, and tells the catalog what it finds."""

import datetime
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

import sqlalchemy as sa

from lfdsl.compiler.schema import Binding, Piece, Schema
from lfdsl.grammar.source import Diagnostic, Source, SourceError
from lfdsl.logic.spelling import did_you_mean
from lfdsl.runtime.answering.answers import Unanswerable, show_cell
from lfdsl.runtime.answering.sources.catalog import Catalog, stored_spelling
from lfdsl.runtime.answering.sources.connections import Session

_SAMPLE = 100_000
"""The rows of a column that are searched for a cell of the wrong kind."""
_YEAR_ZERO = 1_721_060
"""SQLite takes any number for a Julian day. One before this is a spreadsheet's serial number."""
_PLAIN_NUMBER = re.compile(r"[-+]?[0-9]*\.?[0-9]+")
_NO_PART_OF_A_NUMBER = re.compile(r"[^-+0-9.,\s]|^[^0-9]*$")
_EXAMPLES = {"date": "2027-03-01", "time": "17:35"}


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
        self._today = datetime.date.today()
        self._inspector = sa.inspect(session.connection)
        self._live = self._inspector.get_table_names() + self._inspector.get_view_names()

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
                self._check_cells(binding, slot.sort, slot.key[0])

    def check_columns(self, table: Piece, pieces: Sequence[Piece]) -> None:
        if table not in self._catalog.columns:
            self._catalog.columns[table] = self._describe(table)
        if (known := self._catalog.columns[table]) is None:
            return
        joined = not isinstance(self._catalog.source(table, self._today), sa.FromClause)
        for piece in pieces:
            if piece.sql or joined:
                self._runs(piece, partial(self._select, table, piece))
            elif not stored_spelling(piece.text, known):
                what = "this query" if table.sql else f"`{table.text}`"
                message = f"{what} has no column `{piece.text}`"
                self._report(piece, message, _choices(piece.text, known))

    def _describe(self, table: Piece) -> dict[str, Any] | None:
        """A table's columns with their types; None if it cannot be read."""
        catalog = self._catalog

        def everything() -> sa.Select[Any]:
            return sa.select(sa.text("*")).select_from(catalog.source(table, self._today))

        if query := catalog.query(table):
            if not self._runs(query, everything):
                return None
            return dict.fromkeys(self._session.connection.execute(everything().limit(0)).keys())
        if name := stored_spelling(table.text, self._live):
            catalog.stored[table] = name
            return {column["name"]: column["type"] for column in self._inspector.get_columns(name)}
        named = [piece.text for piece in catalog.queries]
        hint = did_you_mean(table.text, self._live + named) or _choices(table.text, self._live)
        self._report(table, f"the database has no table `{table.text}`", hint)
        return None

    def _check_cells(self, binding: Binding, sort: str, piece: Piece) -> None:
        """Numbers that are held as text compare wrongly, and SQLite drops dates it cannot read."""
        if piece.sql:
            return
        catalog, known = self._catalog, self._catalog.columns[binding.table] or {}
        if calendar := catalog.calendar(sort):
            if catalog.dialect == "sqlite":
                self._check_calendar(binding, calendar, piece)
        elif catalog.masks.is_below(sort, "i"):
            type_ = known.get(stored_spelling(piece.text, known))
            if isinstance(type_, sa.String):
                self._report_text(binding, sort, piece)

    def _check_calendar(self, binding: Binding, calendar: str, piece: Piece) -> None:
        cell = self._sample(binding, piece)
        unreadable = sa.func.coalesce(sa.func.julianday(cell), 0) < _YEAR_ZERO
        for (found,) in self._session.rows(sa.select(cell).where(cell != "", unreadable).limit(1)):
            message = f"`{piece.text}` holds `{_shown(found)}`, which is not clearly a {calendar}"
            hint = f"write each {calendar} like {_EXAMPLES[calendar]}, or leave its cell empty"
            self._report(piece, message, hint)

    def _report_text(self, binding: Binding, sort: str, piece: Piece) -> None:
        rows = self._session.rows(sa.select(self._sample(binding, piece)))
        cells = [str(cell) for (cell,) in rows]
        # The likeliest culprit: a cell that no locale takes for a number, or else one in doubt.
        odd = [cell for cell in cells if not _PLAIN_NUMBER.fullmatch(cell)]
        culprits = [cell for cell in odd if _NO_PART_OF_A_NUMBER.search(cell)] or odd
        example = f" such as `{_shown((culprits or cells)[0])}`" if cells else ""
        message = f"`{piece.text}` holds text{example}, but the sort `{sort}` is a number"
        hint = "write each number like 1200.5, or leave its cell empty"
        if not odd:
            hint += f'; to take the cells as they are, write "cast({piece.text} as real)"'
        self._report(piece, message, hint)

    def _select(self, table: Piece, column: Piece, where: Piece | None = None) -> sa.Select[Any]:
        return self._catalog.select(table, [column], [where], self._today)

    def _sample(self, binding: Binding, piece: Piece) -> sa.ColumnElement[Any]:
        return self._select(binding.table, piece, binding.where).limit(_SAMPLE).subquery().c.c0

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


def _shown(cell: object, most: int = 40) -> str:
    text = show_cell(cell)
    return text if len(text) <= most else f"{text[:most]}…"


def _choices(name: str, known: Iterable[str], most: int = 20) -> str:
    names = list(known)
    listed = ", ".join(names[:most] + (["…"] if names[most:] else []))
    return did_you_mean(name, names) or f"it has {listed or 'none'}"
