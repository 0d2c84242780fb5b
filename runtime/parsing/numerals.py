"""The built-in token classes: what digits and number words mean before any token rule runs."""

import datetime
import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import TypeAlias

from lfdsl.logic.terms import Value, number
from lfdsl.logic.words import mark

Token: TypeAlias = tuple[str, int, Value]
"""A token class, where a token of that class ends, and its value."""

_DECIMAL_POINT = frozenset({"en"})
"""The other languages of `numerals` write a decimal comma, and group digits with points."""
_GROUPING_SPACE = frozenset({"fr", "pt"})
_PLURAL_NUMERALS = frozenset({"en"})
"""Where text2num reads a numeral's plural as the numeral, though it means no one number."""

_LONGEST_NUMERAL = 16
_WITH_POINT = re.compile(r"-?(?:\d{1,3}(?:,\d{3}){1,12}|\d{0,40})(?:\.\d{1,40})?")
_WITH_COMMA = re.compile(r"-?(?:[1-9]\d{0,2}(?:\.\d{3}){1,12}|\d{1,40})(?:,\d{1,40})?")
_DIGIT_GROUPS = re.compile(r"\d{1,4}(?:[.:/]\d{1,4}){1,2}")
_ORDINAL = re.compile(r"(\d+)[^\d\s]{1,4}")


def starts_a_numeral(token: str, languages: Collection[str]) -> bool:
    return token[-1].isdecimal() or any(_in_words(token, language) for language in languages)


def numerals(tokens: Sequence[str], start: int, languages: Collection[str]) -> list[Token]:
    """The built-in tokens that begin at `start`."""
    token = tokens[start]
    if not token[-1].isdecimal():
        return [found for language in languages for found in _spelt(tokens, start, language)]
    plain = [(name, start + 1, value) for name, value in _in_digits(token)]
    if _DECIMAL_POINT.issuperset(languages):
        return plain
    local = _with_decimal_comma(tokens, start, not _GROUPING_SPACE.isdisjoint(languages))
    if local is None:
        return plain
    if _DECIMAL_POINT.isdisjoint(languages):
        return local + [found for found in plain if found[0] == "digit_groups"]
    return local + plain


@lru_cache(maxsize=10_000)
def _in_digits(token: str) -> list[tuple[str, Value]]:
    """What one token in digits means, where a point starts the decimals."""
    found: list[tuple[str, Value]] = (
        [("digit_groups", str(token))] if _DIGIT_GROUPS.fullmatch(token) else []
    )
    if _WITH_POINT.fullmatch(token):
        value = number(token.replace(",", ""))
        return [("number", value), *([("digits", value)] if token.isdecimal() else found)]
    try:
        if re.fullmatch(r"\d{1,2}:\d\d", token):
            hour, minute = token.split(":")
            return [("time", datetime.time(int(hour), int(minute))), *found]
        return [("date", datetime.date.fromisoformat(token))] if "-" in token else found
    except ValueError:
        return found


def _with_decimal_comma(tokens: Sequence[str], start: int, spaces: bool) -> list[Token] | None:
    """The number at `start`, such as `1.200,5`; None where the decimal comma changes nothing."""
    text, end = tokens[start], start + 1
    if _holds_decimals(tokens, start):
        return []
    grouped = []
    while spaces and end < len(tokens) and re.fullmatch(r"\d{3}(,\d+)?", tokens[end]):
        if mark(tokens[end]) or not _WITH_COMMA.fullmatch(f"{text}.{tokens[end]}"):
            break
        text, end = f"{text}.{tokens[end]}", end + 1
        grouped = [(name, start + 1, value) for name, value in _in_digits(tokens[start])]
    if end < len(tokens) and _holds_decimals(tokens, end):
        text, end = f"{text},{tokens[end]}", end + 1
    if text.lstrip("-").isdecimal() or not _WITH_COMMA.fullmatch(text):
        return None
    return [("number", end, number(text.replace(".", "").replace(",", "."))), *grouped]


def _holds_decimals(tokens: Sequence[str], at: int) -> bool:
    """Whether a token is the `5` of `2,5`, and not an item of a list such as `1,2,3`."""
    if not at or mark(tokens[at]) != "," or mark(tokens[at - 1]) == ",":
        return False
    listed = at + 1 < len(tokens) and mark(tokens[at + 1]) == ","
    return not listed and bool(_WITH_COMMA.fullmatch(f"{tokens[at - 1]},{tokens[at]}"))


def _spelt(tokens: Sequence[str], start: int, language: str) -> list[Token]:
    found: list[Token] = []
    for end in range(start + 1, min(start + _LONGEST_NUMERAL, len(tokens)) + 1):
        if numeral := _in_words(" ".join(tokens[start:end]), language):
            found.append((numeral[0], end, numeral[1]))
        elif not found or found[-1][1] < end - 1:  # one word may be a link: "a hundred and two"
            break
    return found


@lru_cache(maxsize=50_000)
def _in_words(words: str, language: str) -> tuple[str, Value] | None:
    from text_to_num import alpha2digit

    try:
        digits = alpha2digit(words, language, 0).replace(",", ".")
    except ValueError:
        return None
    plural = language in _PLURAL_NUMERALS and " " not in words and words.endswith("s")
    if plural and digits == alpha2digit(words[:-1], language, 0):
        return None
    if digits != words and _WITH_POINT.fullmatch(digits) and digits:
        return "number", number(digits)
    ordinal = _ORDINAL.fullmatch(digits)
    return ("ordinal", int(ordinal[1])) if ordinal and digits != words else None
