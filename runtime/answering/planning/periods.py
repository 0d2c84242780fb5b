"""Reads a comparison such as `Year(d) = 2022` as a range of days, which an index can find."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from lfdsl.logic.queries import PERIODS_AGO, query_built_in
from lfdsl.logic.terms import App, Const, Term

_MIRRORED = {"=": "=", "<": ">", ">": "<", "≤": "≥", "≥": "≤"}
_MONTHS = {"YearsAgo": 12, "QuartersAgo": 3, "MonthsAgo": 1}


class Days(NamedTuple):
    """From `first` up to the day before `after`. None leaves an end open."""

    first: datetime.date | None
    after: datetime.date | None


def tested_days(
    symbol: str, args: Sequence[Term], today: datetime.date
) -> tuple[Term, Days] | None:
    """If a comparison only asks whether a date lies in a range: that date's term, and the range."""
    term, bound = args
    if symbol not in _MIRRORED or not isinstance(term, App):
        return None
    if not isinstance(bound, Const) or bound.kind != "literal":
        return None
    name, value = query_built_in(term), bound.value
    try:
        if isinstance(value, datetime.date):
            period = Days(value, value + datetime.timedelta(1))
        elif type(value) is int and name in ("Year", *PERIODS_AGO):
            term, period = term.args[0], _period(name, value, today)
            symbol = symbol if name == "Year" else _MIRRORED[symbol]
        else:
            return None
    except (OverflowError, ValueError):  # beyond the calendar
        return None
    first = {"=": period.first, "≥": period.first, ">": period.after}.get(symbol)
    after = {"=": period.after, "≤": period.after, "<": period.first}.get(symbol)
    return term, Days(first, after)


def _period(name: str, number: int, today: datetime.date) -> Days:
    if name == "Year":
        return Days(datetime.date(number, 1, 1), datetime.date(number + 1, 1, 1))
    if name not in _MONTHS:
        length = 7 if name == "WeeksAgo" else 1
        first = today - datetime.timedelta(today.weekday() % length + number * length)
        return Days(first, first + datetime.timedelta(length))
    length = _MONTHS[name]
    month = ((today.year * 12 + today.month - 1) // length - number) * length
    return Days(*[datetime.date(m // 12, m % 12 + 1, 1) for m in (month, month + length)])
