"""Splitting text into tokens, in the same way for a lexicon's words and for a user's turn."""

import re
import unicodedata
from functools import lru_cache
from typing import ClassVar, NamedTuple

# Spacing, hyphens and sentence punctuation only separate tokens.
_GAP = (
    r"\s\x00-\x1f.,;:!?()\[\]{}\"'`\-\u00a1\u00ab\u00b7\u00bb\u00bf\u060c\u061b\u061f\u06d4"
    r"\u0964\u0965\u200b\u200e-\u201f\u2026\u2039\u203a\u3001\u3002\u3008-\u3011\ufeff"
    r"\uff01\uff08\uff09\uff0c\uff0e\uff1a\uff1b\uff1f"
)
# Han and kana are written without spaces, so each character is a token, as is a unit's sign.
_SINGLE = r"$%\u00a3\u00a5\u20ac\u3040-\u30ff\u3400-\u9fff"


@lru_cache(maxsize=2)
def _tokeniser(ascii_: bool) -> re.Pattern[str]:
    """The pattern of a token. One for ASCII text alone is much quicker to compile."""
    gap, single = (chars.partition("\\u")[0] if ascii_ else chars for chars in (_GAP, _SINGLE))
    letter = rf"[^{gap}{single}]"
    return re.compile(
        r"\d{4}-\d\d-\d\d(?!\d)"
        r"|(?:(?<![^\s(\[$])-)?"
        r"(?:\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.:/]\d+)*|(?<![^\s(-])\.\d+)"
        rf"|{letter}+(?:'{letter}+)*"
        rf"|[{single}]"
    )


_NEAR_DIGITS = re.compile(r"\d,\d|\d.{0,8}[-\u2010-\u2014]|[-\u2010-\u2014].{0,2}\d")
_DASHES = dict.fromkeys(range(0x2010, 0x2015), "-")


class _Marked(str):
    """A token that matches like any other, and remembers the punctuation before it."""

    mark: ClassVar[str]


class _AfterComma(_Marked):
    mark = ","


class _AfterDash(_Marked):
    mark = "-"


class _AfterSign(_Marked):
    mark = "sign"


class Capture(NamedTuple):
    """`{name:class}` among an entry's words."""

    name: str
    token_class: str


def fold(text: str) -> str:
    """`text` without the differences that matching ignores."""
    if text.isascii():
        return text.lower()
    folded = unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold())
    return folded.replace("i\u0307", "i").replace("\u2019", "'").replace("\u2212", "-")


def tokenise(text: str) -> list[str]:
    """The tokens of `text`. A number is split from letters after it: `6pm` is `6`, `pm`."""
    folded, pattern = fold(text), _tokeniser(text.isascii())
    tokens = pattern.findall(folded)
    if ("-" in text or "," in text or not text.isascii()) and _NEAR_DIGITS.search(folded):
        end = 0
        for position, found in enumerate(pattern.finditer(folded)):
            if kind := _mark_between(folded, end, found.start()):
                tokens[position] = kind(found[0])
            end = found.end()
    return tokens


def _mark_between(text: str, end: int, start: int) -> type[_Marked] | None:
    gap = text[end:start].translate(_DASHES)
    if gap == ",":
        return _AfterComma if text[end - 1 : end].isdecimal() and text[start].isdecimal() else None
    if gap.endswith("-") and (not end or (gap != "-" and gap[-2] in " (")):
        return _AfterSign
    return _AfterDash if end and gap.strip(" .") == "-" else None


def mark(token: str) -> str:
    """What stood before a token, where that bears on a number.

    It is `,` between digits, `-` for a dash between two tokens, and `sign` for the dash of `-$5`.
    """
    return token.mark if isinstance(token, _Marked) else ""


def as_written(text: str, positions: list[int]) -> list[str]:
    """The tokens of `text` at `positions`, with the pieces of a word (`wi-fi`) joined again."""
    folded = fold(text)
    spans = [found.span() for found in _tokeniser(text.isascii()).finditer(folded)]
    words: list[tuple[int, int]] = []
    for start, end in (spans[position] for position in positions):
        if words and folded[words[-1][1] : start] in ("", "-"):
            start = words.pop()[0]
        words.append((start, end))
    return [folded[start:end] for start, end in words]
