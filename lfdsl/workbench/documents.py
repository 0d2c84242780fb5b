"""A source together with the text that an editor holds, in which all the editor's positions count.

The two have the same lines, which end only at LF and CR. Within a line, the source has its accents
composed and no byte order mark.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property, partial, reduce
from itertools import accumulate, islice
from typing import Any
from unicodedata import normalize

from attrs import evolve
from lsprotocol import types as lsp
from pygls.protocol import LanguageServerProtocol, lsp_method
from pygls.workspace import PositionCodec

from lfdsl.grammar.source import Source

_LINE_END = re.compile(r"\r\n?|\n")


class Document(Source):
    def __init__(self, name: str, written: str) -> None:
        super().__init__(name, written)
        self.written = written

    @cached_property
    def written_lines(self) -> list[str]:
        return _LINE_END.split(self.written)

    def written_column(self, line: int, column: int) -> int:
        """From a column of the source to one of the editor's text. All count from 0."""
        written, mark = self._unmarked(line)
        return mark + _same_place(self.lines[line], column, written)

    def source_column(self, line: int, column: int) -> int:
        written, mark = self._unmarked(line)
        return _same_place(written, max(0, column - mark), self.lines[line])

    def _unmarked(self, line: int) -> tuple[str, int]:
        written = self.written_lines[line]
        return written.removeprefix("\ufeff"), written.startswith("\ufeff")


def _same_place(text: str, column: int, other: str) -> int:
    """A column in another spelling of a line. Decomposed, the two are equally long."""
    if text == other:
        return min(column, len(other))
    lengths = [0, *accumulate(len(normalize("NFD", character)) for character in other)]
    return min(bisect_left(lengths, len(normalize("NFD", text[:column]))), len(other))


def column_of(codec: PositionCodec, line: str, position: lsp.Position) -> int:
    """How many characters of a line come before a position, which is in the client's units."""
    column = codec.position_from_client_units([line + "\n"], lsp.Position(0, position.character))
    return min(column.character, len(line))


def _edited(codec: PositionCodec, text: str, change: lsp.TextDocumentContentChangeEvent) -> str:
    if not isinstance(change, lsp.TextDocumentContentChangePartial):
        return change.text
    ends = [end.span() for end in islice(_LINE_END.finditer(text), change.range.end.line + 1)]

    def offset(position: lsp.Position) -> int:
        if position.line > len(ends):
            return len(text)
        start = ends[position.line - 1][1] if position.line else 0
        end = ends[position.line][0] if position.line < len(ends) else len(text)
        return start + column_of(codec, text[start:end], position)

    return text[: offset(change.range.start)] + change.text + text[offset(change.range.end) :]


class EditingProtocol(LanguageServerProtocol):
    """Applies edits itself, since pygls would also end lines at form feeds and U+2028."""

    @lsp_method(lsp.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(
        self, params: lsp.DidChangeTextDocumentParams
    ) -> Iterator[Any]:
        before = self.workspace.get_text_document(params.text_document.uri).source
        edit = partial(_edited, self.workspace.position_codec)
        whole = lsp.TextDocumentContentChangeWholeDocument(
            reduce(edit, params.content_changes, before)
        )
        yield from super().lsp_text_document__did_change(evolve(params, content_changes=[whole]))
