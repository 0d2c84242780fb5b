"""Source text, and diagnostics that point into it."""

import re
import unicodedata
from array import array
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from lfdsl.grammar.slips import habit_hint, slip_hint
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.spelling import QUOTED

_WIDTH = 110
_PIECE = re.compile(rf'({QUOTED})|[^"`]+')


def composed(text: str) -> str:
    """A name is letters, however its accents were typed. What is quoted stays as it is."""
    if unicodedata.is_normalized("NFC", text):
        return text
    return _PIECE.sub(lambda piece: piece[1] or unicodedata.normalize("NFC", piece[0]), text)


def blank_to(start: int, text: str) -> str:
    """`text` with spaces before `start`, so that the rest is parsed with its true positions."""
    return " " * start + text[start:]


class Source:
    """A text and the name that diagnostics call it by."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        # Files that were joined end to end keep a byte order mark each.
        self.text = composed(text.removeprefix("\ufeff").replace("\n\ufeff", "\n"))

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def starts(self) -> Sequence[int]:
        """The offset of each line."""
        return array("q", accumulate((len(line) + 1 for line in self.lines[:-1]), initial=0))

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both from 1."""
        line = bisect_right(self.starts, offset)
        return line, offset - self.starts[line - 1] + 1


class Diagnostic(NamedTuple):
    """A problem at `source.text[start:end]`."""

    source: Source
    start: int
    end: int
    message: str
    hint: str = ""
    severity: str = "error"

    @property
    def line(self) -> int:
        return self.source.position(self.start)[0]

    @property
    def column(self) -> int:
        return self.source.position(self.start)[1]

    def __str__(self) -> str:
        line, column = self.source.position(self.start)
        text, before = self.source.lines[line - 1].replace("\t", " "), column - 1
        if before > _WIDTH - 30 and len(text) > _WIDTH:
            text, before = "…" + text[before - 40 :], 41
        if len(text) > _WIDTH:
            text = text[:_WIDTH] + "…"
        text = "".join(c if c.isprintable() else " " for c in text)
        marks = "^" * max(1, min(self.end - self.start, len(text) - before))
        margin = " " * len(str(line))
        lines = [
            f"{self.source.name}:{line}:{column}: {self.severity}: {self.message}",
            f" {line} | {text}".rstrip(),
            f" {margin} | {' ' * before}{marks}",
        ]
        return "\n".join([*lines, f" {margin} = hint: {self.hint}"] if self.hint else lines)


class SourceError(LfdslError):
    """Source that cannot be used. `diagnostics` holds every problem found in it."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class Misspelt(Exception):
    """A syntax error at an offset into the text being parsed, before its source is known."""

    def __init__(self, span: tuple[int, int], message: str, hint: str = "") -> None:
        super().__init__(span, message, hint)
        self.span, self.message, self.hint = span, message, hint

    def at(self, source: Source, offset: int = 0) -> Diagnostic:
        """This error, for a text that starts at `offset` in `source`."""
        start, end = offset + self.span[0], offset + self.span[1]
        hint = self.hint
        if self.message.startswith("expected"):
            line, column = source.position(start)
            text = source.lines[line - 1]
            hint = habit_hint(text, column - 1) or slip_hint(text) or hint
        return Diagnostic(source, start, end, self.message, hint)
