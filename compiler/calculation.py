"""The arithmetic of token rules: numbers, strings, dates and times."""

import datetime
import operator
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from lfdsl.compiler.lexicon import Calculation
from lfdsl.logic.terms import number

GIVEN_NAMES = ("today", "last")
"""Today's date, and the date that the dialogue named last, or else today's."""

_LARGEST = 10**40


def _add(a: Any, b: Any) -> Any:
    """Days are added to a date, and minutes to a time."""
    if isinstance(a, datetime.date):
        return a + datetime.timedelta(days=b)
    if isinstance(a, datetime.time):
        return datetime.time(*divmod((a.hour * 60 + a.minute + b) % 1440, 60))
    return +a + b


def _subtract(a: Any, b: Any) -> Any:
    return (a - b).days if isinstance(b, datetime.date) else _add(a, -b)


FUNCTIONS: dict[str, tuple[int | None, Callable[..., Any]]] = {
    "+": (2, _add),
    "-": (2, _subtract),
    "*": (2, lambda a, b: +a * +b),
    "/": (2, lambda a, b: number(str(Decimal(a) / b))),
    "//": (2, operator.floordiv),
    "%": (2, lambda a, b: +a % b),
    "=": (2, operator.eq),
    "≠": (2, operator.ne),
    "<": (2, operator.lt),
    ">": (2, operator.gt),
    "≤": (2, operator.le),
    "≥": (2, operator.ge),
    "and": (None, lambda *tests: all(tests)),
    "date": (3, datetime.date),
    "time": (2, datetime.time),
    "weekday": (1, datetime.date.isoweekday),
    **{part: (1, operator.attrgetter(part)) for part in ("year", "month", "day", "hour", "minute")},
}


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
        return number(calculation[1])
    if head == "text":
        return calculation[1]
    value = FUNCTIONS[head][1](*[_value(arg, values) for arg in calculation[1:]])
    if isinstance(value, int | Decimal) and not -_LARGEST < value < _LARGEST:
        raise OverflowError
    return value
