"""What kind of thing a column holds, judged by its declared type and by a sample of its cells."""

import re
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.sources.cell_formats import find_format
from lfdsl.runtime.answering.sources.connections import Session
from lfdsl.runtime.answering.sources.dialects import Dialect, Sql

_TIME = re.compile(r"(?:[01]?[0-9]|2[0-3])(?::[0-5][0-9]){1,2}")
_DATE = re.compile(
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/. ]\w{1,9}[-/. ]\d{4}|\w{3,9} \d\d?,? \d{4})(?:[ T].*)?"
)
_NUMBER = re.compile(r"[-+]?[$£€¥]? ?(?!0\d)\d[\d,]*(?:\.\d+)?(?: ?[€£¥])?|[-+]?\.\d+")
_MOST_JUDGED = 300
_LEAST_SHARE = 0.5
"""Text is taken for numbers or dates if this share of it is, and the rest has no digits."""


def kind_of(session: Session, sample: Sql, type_: Any, values: Sequence[Any]) -> str:
    """`i`, `date`, `time`, `text`, or nothing for what a grammar cannot speak of.

    `sample` is the column in a query for some of its rows, and `values` are its cells there.
    """
    present = [value for value in values if value is not None and value != ""][:_MOST_JUDGED]
    if any(isinstance(value, bytes | memoryview | list | dict) for value in present):
        return ""
    dialect = Dialect(session.connection.dialect.name)
    texts = any(isinstance(value, str) for value in present)
    for kind in _candidates(type_, present):
        if kind == "text" or not (texts or (kind == "date" and present and dialect.sqlite)):
            return kind
        try:
            found = find_format(session, sample, type_, "number" if kind == "i" else kind, dialect)
        except Unanswerable:
            continue
        if not found.unclear:
            return kind
    return ""


def _candidates(type_: Any, values: Sequence[Any]) -> list[str]:
    """The kinds that are worth trying, the likeliest first."""
    texts = [value.strip() for value in values if isinstance(value, str)]
    spelt = [
        kind
        for kind, pattern in (("date", _DATE), ("time", _TIME), ("i", _NUMBER))
        if _mostly(pattern, texts, len(values))
    ]
    if isinstance(type_, sa.Date | sa.DateTime):
        return ["date", *spelt, "text" if texts else "i"]
    if isinstance(type_, sa.Time):
        return ["time", "text"]
    if isinstance(type_, sa.Integer | sa.Numeric | sa.Float):
        return [*spelt, "text"] if len(texts) == len(values) > 0 else ["i", "text"]
    if isinstance(type_, sa.Uuid | sa.Boolean):
        return ["text"]
    if isinstance(type_, sa.String) or (isinstance(type_, sa.types.NullType) and values):
        return [*spelt, "text"] if texts or not values else ["i"]
    return []


def _mostly(pattern: re.Pattern[str], texts: Sequence[str], total: int) -> bool:
    """Cells that are not text count as numbers."""
    others = [text for text in texts if not pattern.fullmatch(text)]
    if pattern is not _NUMBER and len(texts) < total:
        return False
    digits = any(any(map(str.isdigit, text)) and text.strip("0-: ") for text in others)
    return bool(total) and not digits and total - len(others) >= _LEAST_SHARE * total
