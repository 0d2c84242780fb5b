"""The arithmetic of token rules: numbers, strings, dates and times."""

import datetime
import operator
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from typing import Any

from lfdsl.compiler.lexicon import Calculation
from lfdsl.logic.terms import number

GIVEN_NAMES = ("today", "last")
"""Today's date, and the date that the dialogue named last, or else today's."""

REREAD, WHOLE, MARK = "reread", "whole", "mark"
"""The functions that are about a rule's words, and not only about their values."""
MARKS = "punctuation before"
"""Where the values given to a calculation hold the marks of its captures, by name."""

_LARGEST = 10**40
_LONGEST_WAIT = 8 * 12
"""The most months between one 29th of February and the next."""


def _add(a: Any, b: Any) -> Any:
    """Days are added to a date, and minutes to a time."""
    if isinstance(a, datetime.date):
        return a + datetime.timedelta(days=b)
    if isinstance(a, datetime.time):
        return datetime.time(*divmod((a.hour * 60 + a.minute + b) % 1440, 60))
    return +a + b


def _subtract(a: Any, b: Any) -> Any:
    return (a - b).days if isinstance(b, datetime.date) else _add(a, -b)


def _month_of(day: Any, months: Any) -> tuple[Any, Any]:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return year, month + 1


def _add_months(day: Any, months: Any) -> datetime.date:
    """A month after the 31st of January is the last of February."""
    last = datetime.date(*_month_of(day, months + 1), 1) - datetime.timedelta(days=1)
    return last.replace(day=min(day.day, last.day))


def _nearest(step: int) -> Callable[..., datetime.date]:
    def search(start: Any, month: Any, day: Any) -> datetime.date:
        for months in range(0, step * (_LONGEST_WAIT + 1), step):
            year, its_month = _month_of(start, months)
            if month in (0, its_month):
                with suppress(ValueError):
                    found = datetime.date(year, its_month, day)
                    if (found - start).days * step >= 0:
                        return found
        raise ValueError

    return search


def _run_of_digits(figures: Any, position: Any) -> str:
    return str(["", *re.findall(r"\d+", figures)][position])


_PARTS = ("year", "month", "day", "hour", "minute", "second")

FUNCTIONS: dict[str, tuple[tuple[int, ...], Callable[..., Any]]] = {
    "+": ((2,), _add),
    "-": ((2,), _subtract),
    "*": ((2,), lambda a, b: +a * +b),
    "/": ((2,), lambda a, b: number(str(Decimal(a) / b))),
    "//": ((2,), operator.floordiv),
    "%": ((2,), lambda a, b: +a % b),
    "=": ((2,), operator.eq),
    "≠": ((2,), operator.ne),
    "<": ((2,), operator.lt),
    ">": ((2,), operator.gt),
    "≤": ((2,), operator.le),
    "≥": ((2,), operator.ge),
    "and": ((), lambda *tests: all(tests)),
    "date": ((3,), datetime.date),
    "time": ((2, 3), datetime.time),
    "weekday": ((1,), datetime.date.isoweekday),
    **{part: ((1,), operator.attrgetter(part)) for part in _PARTS},
    "add_months": ((2,), _add_months),
    "next_date": ((3,), _nearest(1)),
    "last_date": ((3,), _nearest(-1)),
    "part": ((2,), lambda figures, position: int(_run_of_digits(figures, position))),
    "width": ((2,), lambda figures, position: len(_run_of_digits(figures, position))),
    "separators": ((1,), lambda figures: re.sub(r"\d", "", figures)),
    MARK: ((1,), str),
    WHOLE: ((1,), lambda value: value),
    REREAD: ((2,), lambda _, value: value),
}
"""Each function, with the numbers of arguments that it takes; any, if none is given."""


_constant = lru_cache(maxsize=1000)(number)


def calculate(calculation: Calculation, values: Mapping[str, Any]) -> Any:
    """The value, or None where there is none, as for the 30th of February."""
    try:
        return _value(calculation, values)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        return None


def _value(calculation: Calculation, values: Mapping[str, Any]) -> Any:
    head = calculation[0]
    if head == "name":
        return values[calculation[1]]
    if head == "number":
        return _constant(calculation[1])
    if head == "text":
        return calculation[1]
    if head == MARK:
        return values[MARKS].get(calculation[1][1], "")
    if head == "and":
        return all(_value(test, values) for test in calculation[1:])
    value = FUNCTIONS[head][1](*[_value(arg, values) for arg in calculation[1:]])
    if isinstance(value, Decimal) and -_LARGEST < value < _LARGEST:
        return number(str(value))
    if isinstance(value, int | Decimal) and not -_LARGEST < value < _LARGEST:
        raise OverflowError
    return value
