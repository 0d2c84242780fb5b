"""Whether an answer is the one that somebody's own SQL gave."""

import math
from collections.abc import Sequence
from decimal import Decimal
from itertools import islice, product
from typing import Any

from lfdsl.logic.queries import ORDERS, query_built_in
from lfdsl.logic.terms import Term, constants
from lfdsl.runtime.answering.answers import Row

_MOST_PAIRINGS = 200


def same_answer(found: Sequence[Row], wanted: Sequence[Row], form: Term) -> bool:
    """Repeats and the order of columns do not count, and `found` may have one column more.

    The order of rows counts only if `form` sorts them.
    """
    if not found or not wanted:
        return not found and not wanted
    ours, theirs = ([tuple(map(_plain, row)) for row in rows] for rows in (found, wanted))
    wide, narrow = (ours, theirs) if len(ours[0]) >= len(theirs[0]) else (theirs, ours)
    if len(ours[0]) > len(theirs[0]) + 1 or (wide is theirs and _chooses_columns(form)):
        return False
    columns = [set(column) for column in zip(*wide, strict=False)]
    places = [
        [k for k, cells in enumerate(columns) if cells == set(column)]
        for column in zip(*narrow, strict=False)
    ]
    sorts = any(query_built_in(constant) in ORDERS for constant in constants(form))
    for chosen in islice(product(*places), _MOST_PAIRINGS):
        cut = [tuple(row[k] for k in chosen) for row in wide]
        if len(set(chosen)) == len(chosen) and set(cut) == set(narrow):
            return not sorts or _in_like_order(cut, narrow)
    return False


def _chooses_columns(form: Term) -> bool:
    """A form that does not is answered by its rows' names, which `select *` has among others."""
    return any(query_built_in(constant) == "Show" for constant in constants(form))


def _in_like_order(one: Sequence[Row], other: Sequence[Row]) -> bool:
    """Rows that tie may come in any order, so it is enough that neither list runs backwards."""
    return other.index(one[0]) <= other.index(one[-1]) and one.index(other[0]) <= one.index(
        other[-1]
    )


def _plain(cell: Any) -> object:
    """A cell without the differences between drivers: of types, rounding and letter case."""
    text = str(int(cell) if isinstance(cell, bool) else cell).strip().casefold()
    try:
        number = float(Decimal(text))
    except (ArithmeticError, ValueError):
        return text.removesuffix(" 00:00:00")
    if not math.isfinite(number):
        return text
    return int(number) if number.is_integer() else float(f"{number:.6g}")
