"""What tokens lose of a turn as it was typed: its quotation marks, capitals and sentences."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

_QUOTED = re.compile(r"``(.+?)''|[\"“”](.+?)[\"“”]|(?<!\w)['‘`]([^'’]+?)['’](?!\w)")
_SENTENCE_ENDS = ("?", "|", "!")


class Typography(NamedTuple):
    quotations: dict[tuple[int, int], str]
    """The text between each pair of quotation marks, by its span of tokens."""
    capitals: set[int]
    """The tokens that have a capital letter, other than for opening a sentence."""
    openings: set[int]
    """The tokens that open a sentence."""


def typography(text: str, size: int, tokenise: Callable[[str], Sequence[str]]) -> Typography:
    """`size` is the number of tokens in the text."""
    found = Typography({}, set(), {0})
    for quoted in _QUOTED.finditer(text):
        inner = next(filter(None, quoted.groups())).strip()
        start = len(tokenise(text[: quoted.start()]))
        if start < (end := start + len(tokenise(inner))) <= size:
            found.quotations[start, end] = inner.strip("%") or inner
    position = 0
    for chunk in text.split():
        count = len(tokenise(chunk))
        if position not in found.openings and chunk != chunk.lower():
            found.capitals.update(range(position, position + count))
        position += count
        if chunk.endswith(_SENTENCE_ENDS) or (chunk.endswith(".") and not 1 < len(chunk) < 5):
            found.openings.add(position)
    return found
