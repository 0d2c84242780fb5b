"""Reads a CSV table's columns as numbers, dates, times or text, however a spreadsheet wrote them.

A column is converted only if its cells with digits are written one way, with only one meaning.
Any other stays text, and a binding that wants numbers or dates from it names the cell at fault.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import filterfalse, islice, product
from typing import NamedTuple, TypeAlias

Numbers: TypeAlias = dict[str, int | float]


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
_MAY_BE_NUMBER = re.compile(r"[^a-df-zA-DF-Z]*")
_DIGIT = re.compile(r"\d")
_FULL_WIDTH = {0xFEE0 + code: code for code in range(0x21, 0x7F)} | {0xFFE5: 0xA5}
_MOST_WORDS = 4
"""How many different cells with no digit, such as `n/a`, a column of numbers or dates may hold."""

_DAYS = (
    *("%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%d.%m.%Y"),
    *("%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y"),
    *("%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%b %d, %Y", "%B %d, %Y", "%b %d %Y", "%B %d %Y"),
)
_COMPACT = "%Y%m%d"
"""Only for a column that is known to hold dates."""
_CLOCKS = ("%H:%M", "%H:%M:%S", "%I:%M %p", "%I:%M:%S %p", "%I:%M%p")
_CALENDAR = (*_DAYS, *_CLOCKS, *map(" ".join, product(_DAYS, _CLOCKS)))
_MAY_BE_CALENDAR = re.compile(r"[0-9]{4}|[0-9]:[0-9]")
_ISO = re.compile(
    r"[0-9]{4}-[0-9]{2}-[0-9]{2}(?:[ T][0-9]{2}:[^ ]*)?|[0-9]{2}:[0-9]{2}(?::[0-9]{2})?"
)


def read_columns(columns: Sequence[Sequence[str]], read: Sequence[Numbers]) -> list[CsvColumn]:
    """`read` is what `read_numbers` makes of the columns."""
    found = []
    for cells, numbers in zip(columns, read, strict=True):
        distinct = list(dict.fromkeys(filter(None, cells)))
        if numbers or not distinct:
            whole = not any(isinstance(number, float) for number in numbers.values())
            found.append(CsvColumn("INTEGER" if whole else "NUMERIC", _text(distinct) | numbers))
        else:
            found.append(CsvColumn("TEXT", _text(distinct) | _calendar(cells)))
    return found


def read_numbers(columns: Sequence[Sequence[str]], separator: str) -> list[Numbers]:
    """For each column of numbers, what its cells stand for, but a few such as `n/a`."""
    readings = [_number_readings(_with_digits(cells)) for cells in columns]
    # A column such as `1,5` settles whether `1,200` in another is above or below two.
    marks = {mark for by_mark in readings if len(by_mark) == 1 for mark in by_mark}
    return [_numbers(by_mark, marks, separator) for by_mark in readings]


def _with_digits(cells: Sequence[str]) -> list[str]:
    """The different cells that hold a digit, unless too many others make this a column of words."""
    distinct = list(dict.fromkeys(filter(None, cells)))
    words = set(islice(filterfalse(_DIGIT.search, distinct), _MOST_WORDS + 1))
    if len(words) > _MOST_WORDS or (words and _mostly(words, cells)):
        return []
    return [cell for cell in distinct if cell not in words]


def _mostly(words: set[str], cells: Sequence[str]) -> bool:
    return 2 * sum(map(words.__contains__, cells)) > sum(map(bool, cells))


def _text(cells: Sequence[str]) -> dict[str, str]:
    return dict(zip(cells, cells, strict=True))


def _number_readings(cells: Sequence[str]) -> dict[str, Numbers]:
    """The column as numbers, by each decimal mark with which all its cells are numbers."""
    if all(map(_INTEGER.fullmatch, cells)):
        integers: Numbers = dict(zip(cells, map(int, cells), strict=True))
        return {".": integers, ",": integers}
    if not _MAY_BE_NUMBER.fullmatch(cells[0]):
        return {}
    amounts = _without_currency([cell if cell.isascii() else _narrow(cell) for cell in cells])
    readings: dict[str, Numbers] = {}
    for mark, pattern in _NUMBER.items():
        if all(amounts) and all(map(pattern.fullmatch, amounts)):
            plain = [amount.translate(_TO_PLAIN[mark]) for amount in amounts]
            whole = all(map(_INTEGER.fullmatch, plain))
            readings[mark] = dict(zip(cells, map(int if whole else float, plain), strict=True))
    return readings


def _narrow(cell: str) -> str:
    """With full-width digits and signs, and the digits of other scripts, as ASCII has them."""
    return "".join(
        str(unicodedata.decimal(c)) if c.isdecimal() else c.translate(_FULL_WIDTH) for c in cell
    )


def _without_currency(cells: Sequence[str]) -> Sequence[str]:
    """Without the first currency sign. A column in several currencies keeps the others."""
    sign = next((c for c in "".join(cells[:100]) if unicodedata.category(c) == "Sc"), "")
    return [cell.replace(sign, "", 1).strip() for cell in cells] if sign else cells


def _numbers(by_mark: Mapping[str, Numbers], marks: set[str], separator: str) -> Numbers:
    """The one reading that is meant, given the decimal `marks` that other columns show."""
    if len(by_mark) < 2 or by_mark["."] == by_mark[","]:
        return next(iter(by_mark.values()), {})
    if len(marks) == 1:
        return by_mark[min(marks)]
    if separator == ",":
        return by_mark["."]
    # Nothing but the separator hints at the mark, which is too little to multiply by a thousand.
    likely = by_mark["," if separator == ";" else "."]
    return likely if any(isinstance(number, float) for number in likely.values()) else {}


def _calendar(cells: Sequence[str]) -> dict[str, str]:
    """Dates or times as ISO 8601 writes them, unless day and month cannot be told apart."""
    cells = _with_digits(cells)
    texts = [cell if cell.isascii() else _narrow(cell) for cell in cells]
    if not all(map(_MAY_BE_CALENDAR.search, texts)):
        return {}
    if all(map(_ISO.fullmatch, texts)):
        return dict(zip(cells, texts, strict=True))
    readings = []
    for layout in _CALENDAR:
        try:
            readings.append({c: _to_iso(t, layout) for c, t in zip(cells, texts, strict=True)})
        except ValueError:
            continue
    return readings[0] if readings and all(other == readings[0] for other in readings) else {}


def _to_iso(cell: str, layout: str) -> str:
    moment = datetime.strptime(cell, layout)
    if layout == _COMPACT and len(cell) != 8:  # `strptime` would let digits be left out
        raise ValueError(cell)
    if layout in (*_DAYS, _COMPACT):
        return moment.date().isoformat()
    precision = "seconds" if "%S" in layout else "minutes"
    if layout in _CLOCKS:
        return moment.time().isoformat(precision)
    return moment.isoformat(" ", precision)


@lru_cache(maxsize=2**14)
def in_layout(cell: object, layout: str) -> str | None:
    """A date or time as ISO 8601 writes it; None if it is written neither so nor in `layout`."""
    text = str(cell).strip()
    try:
        return text if _ISO.fullmatch(text) else _to_iso(text, layout)
    except ValueError:
        return None


def calendar_layout(cells: Sequence[str]) -> tuple[str, list[str]]:
    """The layout that clearly reads the most cells, if any does, and the cells that it leaves."""
    few = cells[:: max(1, len(cells) // 8)]
    tried = [form for form in (*_CALENDAR, _COMPACT) if any(in_layout(c, form) for c in few)]
    read = {form: {c: iso for c in cells if (iso := in_layout(c, form))} for form in tried}
    best = max(tried, key=lambda form: len(read[form]), default="")
    if not best or any(len(r) == len(read[best]) and r != read[best] for r in read.values()):
        return "", list(cells)
    return best, [cell for cell in cells if cell not in read[best]]


def number_marks(cells: Sequence[str]) -> list[str]:
    """The decimal marks with which all cells are numbers; one, if the choice changes nothing."""
    readings = _number_readings(cells)
    return ["."] if len(readings) == 2 and readings["."] == readings[","] else list(readings)
