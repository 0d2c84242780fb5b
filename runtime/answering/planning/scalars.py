"""The built-ins that work on values alone: arithmetic, and the parts and periods of dates."""

import datetime
from collections.abc import Sequence

import sqlalchemy as sa

from lfdsl.logic.queries import ARITHMETIC, DATE_PARTS, PERIOD_STARTS, PERIODS_AGO
from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.planning.blocks import SqlValue
from lfdsl.runtime.answering.sources.catalog import Catalog
from lfdsl.runtime.answering.sources.dialects import Dialect, Sql, integer, whole

SCALARS = frozenset((*ARITHMETIC, *DATE_PARTS, *PERIOD_STARTS, *PERIODS_AGO, "Hour"))

_SIGNS = dict(zip(ARITHMETIC, "+-*/", strict=True))


def scalar(name: str, args: Sequence[SqlValue], catalog: Catalog, today: datetime.date) -> SqlValue:
    """It is NULL if an argument is, or if a `Ratio` divides by zero."""
    dialect, keys = catalog.dialect, [arg.key[0] for arg in args]
    kinds = tuple(catalog.kind(arg.sort) for arg in args)
    if name in ARITHMETIC:
        label = f" {_SIGNS[name]} ".join(arg.label for arg in args)
        if kinds == ("number", "number"):
            return SqlValue("i", [_arithmetic(name, keys[0], keys[1], dialect)], label)
        if (name, kinds) == ("Minus", ("date", "date")):
            return SqlValue("i", [dialect.days_between(keys[1], keys[0])], label)
    elif kinds == ("time" if name == "Hour" else "date",):
        sql = _calendar(name, keys[0], dialect, today)
        return SqlValue("date" if name in PERIOD_STARTS else "i", [sql], f"{name}({args[0].label})")
    sorts = ", ".join(arg.sort for arg in args)
    raise Unanswerable("unbound", f"`{name}` cannot take the sorts ({sorts})")


def _arithmetic(name: str, a: Sql, b: Sql, dialect: Dialect) -> Sql:
    if name == "Ratio":
        a, b = dialect.real(a), sa.func.nullif(b, whole(0))
    else:
        a = dialect.wide(a)
    return a.self_group().op(_SIGNS[name])(b.self_group()).self_group()


def _calendar(name: str, day: Sql, dialect: Dialect, today: datetime.date) -> Sql:
    if name in ("Year", "Month", "Day", "Hour"):
        return dialect.part(name.lower(), day)
    if name in ("Weekday", "WeekStart", "WeeksAgo", "DaysAgo"):
        number, now = dialect.day_number(day), today.toordinal() - 1
        if name == "WeekStart":
            return dialect.add_days(day, whole(0) - number % whole(7))
        if name == "Weekday":
            return number % whole(7) + whole(1)
        return whole(now) - number if name == "DaysAgo" else whole(now // 7) - _over(number, 7)
    year, month = dialect.part("year", day), dialect.part("month", day)
    quarter = _over(month + whole(2), 3)
    if name == "Quarter":
        return quarter
    if name in PERIOD_STARTS:
        first = month if name == "MonthStart" else quarter * whole(3) - whole(2)
        return dialect.first_of_month(year, first)
    years = whole(today.year) - year
    if name == "QuartersAgo":
        return years * whole(4) + whole((today.month + 2) // 3) - quarter
    return years if name == "YearsAgo" else years * whole(12) + whole(today.month) - month


def _over(number: Sql, divisor: int) -> Sql:
    """Rounded down. With the remainder gone, it is the same whether or not `/` gives integers."""
    exact = (number - number % whole(divisor)).self_group().op("/")(whole(divisor))
    return integer(sa.cast(exact, sa.Integer()))


def like_pattern(name: str, text: str) -> str:
    """The pattern of one of the tests of text, in which the user's `%` and `_` are just letters."""
    plain = text.replace("/", "//").replace("%", "/%").replace("_", "/_")
    before = "%" if name in ("Contains", "EndsWith") else ""
    return before + plain + ("%" if name in ("Contains", "StartsWith") else "")
