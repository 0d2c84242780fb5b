"""The SQL that databases spell differently: dates, division, order and text."""

import datetime
from decimal import Decimal
from typing import Any, TypeAlias
from uuid import UUID

import sqlalchemy as sa
from sqlalchemy.sql import operators

Sql: TypeAlias = sa.ColumnElement[Any]

_FIRST_MONDAY = "'0001-01-01'"


def whole(number: int) -> Sql:
    """An integer of our own, written into the statement."""
    return sa.literal_column(str(int(number)), sa.Integer())


def integer(sql: Sql) -> Sql:
    """Tells SQLAlchemy that `sql` is an integer, so that it divides it as one."""
    return sa.type_coerce(sql, sa.Integer())


class Dialect:
    """Writes expressions for one kind of database. What it does not know, it writes as standard."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.sqlite = name == "sqlite"
        self.mysql = name in ("mysql", "mariadb")

    def parameter(self, value: Any) -> Sql:
        """Untyped, so that the database takes it as whatever it is compared with."""
        return sa.bindparam(None, self.for_driver(value), sa.types.NullType())

    def for_driver(self, value: Any) -> Any:
        """SQLite has no decimals, dates, times or long integers."""
        if not self.sqlite:
            return value
        if isinstance(value, UUID):
            return str(value)
        if isinstance(value, Decimal) or (isinstance(value, int) and abs(value) >= 2**63):
            return float(Decimal(value))
        return value.isoformat() if isinstance(value, datetime.date | datetime.time) else value

    def unindexed(self, column: Sql) -> Sql:
        """SQLite would walk a whole index just to skip NULLs or repeats, unless `+` hides it."""
        if not self.sqlite:
            return column
        return sa.UnaryExpression(column, operator=operators.custom_op("+", precedence=100))

    def same(self, a: Sql, b: Sql) -> Sql:
        """Equality under which two missing values are equal."""
        if self.name == "postgresql":  # which cannot hash `IS NOT DISTINCT FROM`
            return sa.func.array_append(sa.null(), a) == sa.func.array_append(sa.null(), b)
        return a.is_not_distinct_from(b)

    def ordered(self, column: Sql, descending: bool = False) -> list[Sql]:
        """What follows ORDER BY, with missing values last."""
        key = column.desc() if descending else column.asc()
        if self.mysql:
            return [key] if descending else [column.is_(None), key]
        return [key.nulls_last()]

    def real(self, number: Sql) -> Sql:
        """A number that neither overflows nor is divided as an integer."""
        if self.sqlite or self.mysql:
            return number * sa.literal_column("1e0")
        return sa.cast(number, sa.Double() if self.name == "duckdb" else sa.Numeric())

    def wide(self, number: Sql) -> Sql:
        """A number that can be multiplied. Some databases keep to its column's few bytes."""
        return number if self.sqlite or self.mysql else self.real(number)

    def as_written(self, number: Sql, type_: Any) -> Sql:
        """A four-byte 0.1 is not the 0.1 of a form, unless it is read as it is printed."""
        single = "FLOAT" if self.mysql else "REAL"
        if self.sqlite or type(type_).__name__ != single:
            return number
        return sa.cast(sa.cast(number, sa.Text()), sa.Double())

    def averaged(self, number: Sql) -> Sql:
        """MySQL would round a mean of integers to four places."""
        return self.real(number) if self.mysql else number

    def matches(self, value: Sql, pattern: str) -> Sql:
        """Whether a regular expression is found in a text. Not for SQLite."""
        if self.name == "duckdb":
            return sa.func.regexp_matches(value, self.parameter(pattern), type_=sa.Boolean())
        return value.regexp_match(self.parameter(pattern))

    def text(self, value: Sql) -> Sql:
        return value if self.sqlite else sa.cast(value, sa.Text())

    def like(self, value: Sql, pattern: str) -> Sql:
        """Whether a value fits a LIKE pattern, whose escape is `/`, in any letter case."""
        if not self.sqlite:
            value, pattern = sa.func.lower(self.text(value)), pattern.lower()
            accented = "".join(c for c in set(pattern) if not c.isascii() and len(c.upper()) == 1)
            if accented and self.name == "postgresql":  # whose C locale knows only ASCII letters
                value = sa.func.translate(value, *map(self.parameter, (accented.upper(), accented)))
        elif not pattern.isascii():
            value, pattern = sa.func.casefold(value), pattern.casefold()
        return value.like(self.parameter(pattern), escape="/")

    def day(self, moment: Sql) -> Sql:
        return sa.func.date(moment) if self.sqlite else sa.cast(moment, sa.Date())

    def part(self, field: str, moment: Sql) -> Sql:
        """The `year`, `month`, `day` or `hour`."""
        return sa.cast(sa.extract(field, moment), sa.Integer())

    def days_between(self, earlier: Sql, later: Sql) -> Sql:
        if self.sqlite:
            return sa.cast(sa.func.julianday(later) - sa.func.julianday(earlier), sa.Integer())
        if self.mysql:
            return integer(sa.func.datediff(later, earlier))
        return integer(sa.cast(later, sa.Date()).op("-")(sa.cast(earlier, sa.Date())).self_group())

    def day_number(self, day: Sql) -> Sql:
        """The days since the first of the calendar, which was a Monday."""
        return self.days_between(sa.literal_column(_FIRST_MONDAY), day)

    def add_days(self, day: Sql, days: Sql) -> Sql:
        if self.sqlite:
            return sa.func.date(sa.func.julianday(day) + days)
        if self.mysql:
            return sa.func.adddate(day, days)
        return sa.cast(day, sa.Date()).op("+")(sa.cast(days, sa.Integer())).self_group()

    def first_of_month(self, year: Sql, month: Sql) -> Sql:
        if self.sqlite:
            return sa.func.date(sa.func.printf(self.parameter("%04d-%02d-01"), year, month))
        if self.mysql:
            return sa.cast(year * whole(10_000) + month * whole(100) + whole(1), sa.Date())
        return sa.func.make_date(sa.cast(year, sa.Integer()), sa.cast(month, sa.Integer()), 1)
