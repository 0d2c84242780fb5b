"""The free text of a statement: an entry's words, or a token rule's pattern."""

import json
import re
from collections.abc import Callable, Sequence
from itertools import product
from typing import TypeAlias

from lfdsl.grammar.source import Misspelt
from lfdsl.grammar.syntax import Phrase
from lfdsl.logic.spelling import STRING
from lfdsl.logic.words import Capture, tokenise

_Split: TypeAlias = Callable[[str], list[str]]

_PIECE = re.compile(rf'({STRING})|\{{\s*(\w+)\s*:\s*(\w+)\s*\}}|([\[\]|{{}}"])|[^\s\[\]|{{}}"]+')
_SPECIAL = re.compile(r'[|"{}*\[]')
_MOST_OPTIONAL = 6


def unquote(quoted: str, start: int) -> str:
    """The text within quotes or backquotes, whose escapes are JSON's."""
    inner = quoted[1:-1]
    if "\\" not in inner:
        return inner
    try:
        escaped = re.sub(r'\\.|"', lambda found: r"\"" if found[0] == '"' else found[0], inner)
        text = str(json.loads(f'"{escaped}"', strict=False))
        text.encode()
    except ValueError:
        span = start, start + len(quoted)
        raise Misspelt(span, "this has an unknown escape", "write `\\\\` for a backslash") from None
    return text


def read_phrases(
    text: str, start: int = 0, *, optional: bool = False, split: _Split = tokenise
) -> list[Phrase]:
    """The alternatives in `text`, which stands at `start`. `optional` allows `[words]`."""
    if not _SPECIAL.search(text):
        first = start + len(text) - len(text.lstrip())
        return [Phrase(tuple(split(text)), (first, start + len(text.rstrip())))]
    phrases: list[Phrase] = []
    pieces: list[re.Match[str]] = []
    for piece in [*_PIECE.finditer(text), None]:
        if piece is not None and piece[0] != "|":
            pieces.append(piece)
        elif pieces:
            phrases += _alternative(pieces, start, split, optional=optional)
            pieces = []
        else:
            at = start + (piece.start() if piece else text.rindex("|"))
            raise Misspelt((at, at + 1), "expected words on both sides of `|`", _QUOTE_THEM)
    return phrases


_QUOTE_THEM = "put words that hold `#`, `|` or braces in double quotes"


def _alternative(
    pieces: list[re.Match[str]], start: int, split: _Split, *, optional: bool
) -> list[Phrase]:
    span = start + pieces[0].start(), start + pieces[-1].end()
    groups: list[list[list[str | Capture]]] = [[[]]]
    inflected = -1
    for piece in pieces:
        at = start + piece.start(), start + piece.end()
        items = groups[-1][0]
        if piece[1]:
            items += split(unquote(piece[1], at[0]))
        elif piece[2]:
            items.append(Capture(piece[2], piece[3]))
        elif piece[0] in "[]":
            if optional:
                if (piece[0] == "[") == (len(groups[-1]) == 2):
                    raise Misspelt(at, "these square brackets do not pair up")
                groups.append([[], []] if piece[0] == "[" else [[]])
        elif piece[0] == '"':
            raise Misspelt(at, "this quote is never closed")
        elif piece[4]:
            raise Misspelt(at, "expected a token such as `{n:number}`", _QUOTE_THEM)
        elif piece[0].endswith("*") and piece[0][:-1].isalpha():
            items += split(piece[0][:-1])
            inflected = len(items) - 1
        else:
            items += split(piece[0])
    if len(groups[-1]) == 2:
        raise Misspelt(span, "these square brackets do not pair up")
    if len(groups) > 2 * _MOST_OPTIONAL + 1:
        raise Misspelt(span, f"a pattern may have at most {_MOST_OPTIONAL} optional parts")
    return [
        Phrase(tuple(item for group in choice for item in group), span, inflected)
        for choice in product(*groups)
    ]


def write_phrase(items: Sequence[str | Capture]) -> str:
    """Source text that reads back as these tokens."""
    return " ".join(
        f"{{{item.name}:{item.token_class}}}"
        if isinstance(item, Capture)
        else json.dumps(item, ensure_ascii=False)
        if re.search(r'[#|*"`{}\[\]]|^:', item)
        else item
        for item in items
    )
