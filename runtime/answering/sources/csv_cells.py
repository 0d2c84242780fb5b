"""Reads a CSV table's columns as numbers, dates, times or text, however a spreadsheet wrote them.

A column is converted only if all its cells are written one way, which can mean only one thing.
Any other stays text, and a binding that wants numbers or dates from it names the cell at fault.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import product
from typing import NamedTuple


class CsvColumn(NamedTuple):
    sql_type: str
    values: Mapping[str, int | float | str]
    """What each cell that is not empty stands for."""


def _number_pattern(decimal_mark: str, thousands_marks: str) -> re.Pattern[str]:
    """Digits after a leading zero, as in a postcode, make no number."""
    point = re.escape(decimal_mark)
    grouped = rf"[1-9][0-9]{{0,2}}([{thousands_marks}])[0-9]{{3}}(?:\1[0-9]{{3}}){{0,4}}"
    whole = rf"0|[1-9][0-9]{{0,17}}|{grouped}|(?={point})"
    return re.compile(rf"[-+−]?(?:{whole})(?:{point}[0-9]+)?(?:[eE][-+]?[0-9]{{1,2}})?")


_SPACERS = " \u00a0\u202f'’"
_THOUSANDS = {".": f",{_SPACERS}", ",": f".{_SPACERS}"}
"""By decimal mark, what may stand between thousands."""
_NUMBER = {mark: _number_pattern(mark, others) for mark, others in _THOUSANDS.items()}
_TO_PLAIN = {mark: str.maketrans(f"{mark}−", ".-", others) for mark, others in _THOUSANDS.items()}
_INTEGER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,17})")

_DAYS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y"),
    *("%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y"),
    *("%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%b %d, %Y", "%B %d, %Y", "%b %d %Y", "%B %d %Y"),
)
_CLOCKS = ("%H:%M", "%H:%M:%S", "%I:%M %p", "%I:%M:%S %p", "%I:%M%p")
_CALENDAR = (*_DAYS, *_CLOCKS, *map(" ".join, product(_DAYS, _CLOCKS)))
_MAY_BE_CALENDAR = re.compile(r"[0-9]{4}|[0-9]:[0-9]")
_ISO = re.compile(
    r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?:[ T][0-9]{2}:[^ ]*)?|[0-9]{2}:[0-9]{2}(?::[0-9]{2})?"
)


def read_columns(columns: Sequence[Sequence[str]], separator: str) -> list[CsvColumn]:
    distinct = [list(dict.fromkeys(filter(None, cells))) for cells in columns]
    readings = list(map(_number_readings, distinct))
    # A column such as `1,5` settles whether `1,200` in another is above or below two.
    marks = {mark for by_mark in readings if len(by_mark) == 1 for mark in by_mark}
    return [
        _numbers(by_mark, marks, separator) or CsvColumn("TEXT", _calendar(cells) or _text(cells))
        for cells, by_mark in zip(distinct, readings, strict=True)
    ]


def _text(cells: Sequence[str]) -> dict[str, str]:
    return dict(zip(cells, cells, strict=True))


def _number_readings(cells: Sequence[str]) -> dict[str, CsvColumn]:
    """The column as numbers, by each decimal mark with which all its cells are numbers."""
    if all(map(_INTEGER.fullmatch, cells)):
        return dict.fromkeys(_NUMBER, CsvColumn("INTEGER", {cell: int(cell) for cell in cells}))
    amounts = _without_currency(cells)
    readings = {}
    for mark, pattern in _NUMBER.items():
        if all(amounts) and all(map(pattern.fullmatch, amounts)):
            plain = [amount.translate(_TO_PLAIN[mark]) for amount in amounts]
            whole = all(map(_INTEGER.fullmatch, plain))
            values = dict(zip(cells, map(int if whole else float, plain), strict=True))
            readings[mark] = CsvColumn("INTEGER" if whole else "NUMERIC", values)
    return readings


def _without_currency(cells: Sequence[str]) -> Sequence[str]:
    """Without the first cell's currency sign. A column in several currencies keeps the others."""
    sign = next((c for c in cells[0] if unicodedata.category(c) == "Sc"), "")
    return [cell.replace(sign, "", 1).strip() for cell in cells] if sign else cells


def _numbers(by_mark: Mapping[str, CsvColumn], marks: set[str], separator: str) -> CsvColumn | None:
    """The one reading that is meant, given the decimal `marks` that other columns show."""
    if len(by_mark) < 2 or by_mark["."] == by_mark[","]:
        return next(iter(by_mark.values()), None)
    if len(marks) == 1:
        return by_mark[min(marks)]
    if separator == ",":
        return by_mark["."]
    # Nothing but the separator hints at the mark, which is too little to multiply by a thousand.
    likely = by_mark["," if separator == ";" else "."]
    return likely if likely.sql_type == "NUMERIC" else None


def _calendar(cells: Sequence[str]) -> dict[str, str] | None:
    """Dates or times as ISO 8601 writes them, unless day and month cannot be told apart."""
    if not all(map(_MAY_BE_CALENDAR.search, cells)) or all(map(_ISO.fullmatch, cells)):
        return None
    readings = []
    for layout in _CALENDAR:
        try:
            readings.append({cell: _to_iso(cell, layout) for cell in cells})
        except ValueError:
            continue
    return readings[0] if readings and all(other == readings[0] for other in readings) else None


def _to_iso(cell: str, layout: str) -> str:
    moment = datetime.strptime(cell, layout)
    if layout in _DAYS:
        return moment.date().isoformat()
    precision = "seconds" if "%S" in layout else "minutes"
    if layout in _CLOCKS:
        return moment.time().isoformat(precision)
    return moment.isoformat(" ", precision)
