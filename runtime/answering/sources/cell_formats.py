"""How a stored column's cells are read as numbers, dates or times, whatever they were saved as.

A sample of the column decides. A cell that cannot be read, such as `n/a`, is a missing value.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from lfdsl.runtime.answering.answers import show_cell
from lfdsl.runtime.answering.sources.connections import Session
from lfdsl.runtime.answering.sources.csv_cells import calendar_layout, number_marks
from lfdsl.runtime.answering.sources.dialects import Dialect, Sql, whole

_YEAR_ZERO = 1_721_060
"""SQLite takes any number for a Julian day. One before this is a spreadsheet's serial number."""
_PLAIN_NUMBER = r" *[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]{1,2})? *"
_ISO = {"date": "^[0-9]{4}-[0-9]{2}-[0-9]{2}", "time": "^[0-9]{1,2}:[0-9]{2}"}
_TYPES: dict[str, Any] = {"date": sa.Date(), "time": sa.Time(), "moment": sa.DateTime()}
_MOST_CELLS = 2000
"""How many different cells that are not plainly of their kind are looked at."""
_EXAMPLES = {"number": "1200.5", "date": "2027-03-01", "time": "17:35"}


class CellFormat(NamedTuple):
    """The default reads cells that are stored as what they are."""

    text: bool = False
    """Whether some cells are text that has to be converted."""
    replacements: tuple[tuple[str, str], ...] = ()
    """What makes a plain number of one with a currency or with marks between thousands."""
    layout: str = ""
    """The `strptime` layout of dates or times that are not written as ISO 8601 has them."""
    odd: tuple[str, ...] = ()
    """Some of the cells that are taken for missing values."""
    sortable: bool = False
    """Whether dates, as they are stored, lie in their true order, so that an index serves."""
    timed: bool = False
    """Whether some dates have a time of day. Read as a `moment`, a cell keeps that."""
    unclear: str = ""
    """A cell that surely stands for something. To pass over it would give wrong answers."""

    def read(self, column: Sql, kind: str, dialect: Dialect) -> Sql:
        """The value, or NULL. Plain numbers in SQLite must also pass `is_number`."""
        if kind == "number":
            return self._number(column, dialect) if self.text else column
        if not dialect.sqlite:
            if self.text:
                column = sa.case(
                    (dialect.matches(column, _ISO["time" if kind == "time" else "date"]), column)
                )
            return sa.cast(column, _TYPES[kind])
        if self.layout:
            column = sa.func.strptime(column, dialect.parameter(self.layout))
        elif self.odd:
            column = sa.case((sa.func.julianday(column) >= whole(_YEAR_ZERO), column))
        return sa.Function("datetime" if kind == "moment" else kind, column)

    def _number(self, column: Sql, dialect: Dialect) -> Sql:
        for old, new in self.replacements:
            column = sa.func.replace(column, dialect.parameter(old), dialect.parameter(new))
        if dialect.sqlite:  # compared with a number, text that spells one is taken as it
            number = sa.cast(column, sa.Numeric())
            return sa.case((number == column, number))
        number = sa.cast(column, sa.Numeric() if dialect.name == "postgresql" else sa.Double())
        return sa.case((dialect.matches(column, f"^{_PLAIN_NUMBER}$"), number))

    def complaint(self, column: str, kind: str) -> tuple[str, str]:
        """What is wrong with the `unclear` cell, and a hint."""
        hint = f"write each {kind} like {_EXAMPLES[kind]}, or leave its cell empty"
        if kind == "number":
            return f"`{column}` holds text such as `{self.unclear}`, which is no clear number", hint
        return f"`{column}` holds `{self.unclear}`, which is not clearly a {kind}", hint

    def note(self, column: str) -> str:
        cells = ", ".join(f"`{cell}`" for cell in self.odd)
        return f"in `{column}`, cells such as {cells} are taken as missing"


def is_number(column: Sql, dialect: Dialect) -> Sql:
    """In SQLite any column can hold text, which sorts above every number."""
    return dialect.unindexed(column) < sa.literal_column("''")


def is_iso_date(column: Sql, dialect: Dialect) -> Sql:
    """For SQLite, a far quicker test than to read the date."""
    return dialect.unindexed(column).op("GLOB", is_comparison=True)(
        sa.literal_column("'????-??-??*'")
    )


def find_format(
    session: Session, sample: Sql, type_: Any, kind: str, dialect: Dialect
) -> CellFormat:
    """`sample` is a column of some of the cells, and `type_` is what the table declares."""
    found = _cell_format(session, sample, type_, kind, dialect)
    if kind != "date" or found.unclear:
        return found
    if not dialect.sqlite:
        found = found._replace(sortable=isinstance(type_, sa.Date | sa.DateTime))
        if isinstance(type_, sa.Date):
            return found
    elif not found.layout:  # a Julian day is out of order, and so is a time with a zone
        zoned = sa.and_(sa.func.length(sample) > 16, sample.op("GLOB")("*[-+]??:??"))
        unsorted = sa.select(sample).where(sa.or_(is_number(sample, dialect), zoned)).limit(1)
        found = found._replace(sortable=not found.odd and not session.rows(unsorted))
    moment = found.read(sample, "moment", dialect)
    timed = [sa.cast(moment, sa.Time()) != sa.literal_column("'00:00:00'")]
    if dialect.sqlite:
        timed = [sa.func.length(sample) > 10, sa.func.time(moment) != "00:00:00"]
    return found._replace(timed=bool(session.rows(sa.select(sample).where(*timed).limit(1))))


def _cell_format(
    session: Session, sample: Sql, type_: Any, kind: str, dialect: Dialect
) -> CellFormat:
    declared_text = isinstance(type_, sa.String)
    if not dialect.sqlite and not declared_text:
        return CellFormat()
    if not dialect.sqlite:
        plain = dialect.matches(sample, _ISO.get(kind, f"^{_PLAIN_NUMBER}$"))
    elif kind == "number":
        plain = is_number(sample, dialect)
    else:
        plain = sa.func.coalesce(sa.func.julianday(sample), 0) >= _YEAR_ZERO

    def cells(test: Sql, most: int) -> list[str]:
        query = sa.select(sample).where(test).distinct().limit(most)
        return [str(cell).strip() for (cell,) in session.rows(query)]

    others = list(filter(None, cells(sa.not_(plain), _MOST_CELLS)))
    if kind == "number":
        return _number_format(others, declared_text, bool(others and cells(plain, 1)))
    if not others:
        return CellFormat(text=declared_text and not dialect.sqlite)
    return _calendar_format(others, len(cells(plain, _MOST_CELLS)), dialect)


def _number_format(cells: Sequence[str], declared_text: bool, some_plain: bool) -> CellFormat:
    numbers = [cell for cell in cells if any(map(str.isdigit, cell))]
    odd = _named([cell for cell in cells if not any(map(str.isdigit, cell))])
    if odd and not numbers and not some_plain and declared_text:
        return CellFormat(True, unclear=odd[0])
    written = [cell for cell in numbers if not re.fullmatch(_PLAIN_NUMBER, cell)]
    marks = number_marks(numbers) if numbers else []
    if not written and len(marks) < 2:
        return CellFormat(declared_text or bool(numbers), odd=odd)
    if len(marks) != 1 or (marks == [","] and some_plain):
        culprits = [cell for cell in written if not number_marks([cell])] or written
        culprits = culprits or [cell for cell in numbers if "." in cell]
        return CellFormat(True, unclear=_named(culprits)[0])
    extras = sorted({c for cell in written for c in cell} - set(f"0123456789+-−eE{marks[0]}"))
    return CellFormat(True, (*[(c, "") for c in extras], (marks[0], "."), ("−", "-")), odd=odd)


def _calendar_format(cells: Sequence[str], plain: int, dialect: Dialect) -> CellFormat:
    """`cells` are those that the database cannot read, beside `plain` others that it can."""
    dated = [cell for cell in cells if re.search("[1-9]", cell)]
    layout, unread = calendar_layout(dated) if dialect.sqlite else ("", dated)
    readable = set(dated) - set(unread)
    odd = _named([cell for cell in cells if cell not in readable])
    read = plain + len(dated) - len(unread)
    if not read or len(unread) * 4 > read:
        return CellFormat(True, unclear=_named(unread or cells)[0])
    return CellFormat(True, layout=layout, odd=odd)


def _named(cells: Sequence[str], most: int = 3, longest: int = 40) -> tuple[str, ...]:
    texts = map(show_cell, cells[:most])
    return tuple(text if len(text) <= longest else f"{text[:longest]}…" for text in texts)
