"""A sentence as a sequence of units: its words, with each name or value replaced by its class.

"flights to new york at 6pm" is `flights to :ci at :ti`, so what is known of one city holds of all.
"""

import datetime
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, takewhile
from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry, Lexicon
from lfdsl.logic.terms import Const
from lfdsl.logic.types import BUILT_IN_SORTS
from lfdsl.runtime.generation.phrasebook import PLURAL, inflected
from lfdsl.runtime.parsing.lookup import SILENCE, Lookup, captures, is_name

TABLE, COLUMN, MEASURE, VALUE = ":a table", ":a column", ":a measure", ":a value"
"""The classes of a model that serves every database, and so knows no schema's words or sorts."""

_MOST_OF_A_TYPE = 40
_LONGEST_PLURAL = 4


class ClassSpan(NamedTuple):
    unit: str
    words: str
    constant: Const | None = None


class Classes:
    """With `any_schema`, the words for tables and columns have classes too.

    By default they do if the lexicon's counts have those classes.
    """

    def __init__(self, lexicon: Lexicon, lookup: Lookup, any_schema: bool | None = None) -> None:
        self._lexicon = lexicon
        self._lookup = lookup
        if any_schema is None:
            any_schema = any(row.endswith(TABLE) for row in lexicon.weights)
        self._any_schema = any_schema
        self._bound = {binding.name for binding in lexicon.schema.relations}

    def of(self, entries: Sequence[Entry]) -> tuple[str, Const] | None:
        """The class of a phrase that has these entries, and its constant."""
        for entry in entries:
            if len(entry.constants) != 1:
                continue
            constant = entry.constants[0]
            if not self._any_schema:
                if is_name(entry):
                    return f":{constant.type}", constant
            elif not constant.parameters:
                ordered = constant.kind != "name" and constant.type in BUILT_IN_SORTS
                return f":{constant.type}" if ordered else VALUE, constant
            elif constant.name in self._bound:
                kind = MEASURE if constant.result in ("i", "date") else COLUMN
                return TABLE if constant.result == "t" else kind, constant
        return None

    def spans(self, tokens: Sequence[str], today: datetime.date) -> list[ClassSpan]:
        """The units of some tokens. From left to right, the longest phrase with a class wins."""
        lookup, longest = self._lookup, dict[int, tuple[int, str, Const]]()
        values = lookup.patterns(tokens, lambda: {"today": today, "last": today})
        # Of a number's sorts, the grammar's own says more than the built-in one.
        values = [(i, j, sorted(found, key=_is_built_in)) for i, j, found in values]
        for start, end, entries in lookup.words(tokens) + values:
            if end > longest.get(start, (0,))[0] and (found := self.of(entries)):
                longest[start] = (end, *found)
        for start in range(len(tokens)) if self._plurals else ():
            for end in range(start + 1, min(start + _LONGEST_PLURAL, len(tokens)) + 1):
                plural = self._plurals.get(" ".join(tokens[start:end]))
                if plural and plural.constant and end > longest.get(start, (0,))[0]:
                    longest[start] = end, plural.unit, plural.constant
        spans, start = [], 0
        while start < len(tokens):
            end, unit, constant = longest.get(start, (start + 1, tokens[start], None))
            spans.append(ClassSpan(unit, " ".join(tokens[start:end]), constant))
            start = end
        return spans

    @cached_property
    def _plurals(self) -> dict[str, ClassSpan]:
        """A schema's words are matched in the plural too, though they have no entries for it."""
        plurals = {}
        for phrase, entries in self._lookup.phrases.items() if self._any_schema else ():
            found = self.of(entries)
            if found and found[0] in (TABLE, COLUMN, MEASURE):
                words = inflected(self._lexicon, phrase, PLURAL)
                if not phrase.endswith(words[len(phrase) :][-1:]):  # it may be a plural already
                    plurals[words] = ClassSpan(f"{found[0]}, plural", words, found[1])
        return plurals

    @cached_property
    def _phrases(self) -> list[str]:
        phrases = {*self._lookup.phrases, *self._plurals}
        return sorted(p for p in phrases if not captures(p) and p != SILENCE)

    def span(self, phrase: str, entries: Sequence[Entry] = ()) -> ClassSpan:
        found = self.of(entries or self._lookup.phrases.get(phrase, ()))
        return (
            ClassSpan(found[0], phrase, found[1])
            if found
            else self._plurals.get(phrase, ClassSpan(phrase, phrase))
        )

    def starting(self, prefix: str, most: int) -> Iterator[ClassSpan]:
        """The lexicon's phrases that start so, and the names that a large database holds apart."""
        phrases = self._phrases
        later = (phrases[k] for k in range(bisect_left(phrases, prefix), len(phrases)))
        yield from map(self.span, islice(takewhile(lambda p: p.startswith(prefix), later), most))
        if names := self._lexicon.names:
            yield from (self.span(entry.words, [entry]) for entry in names.starting(prefix, most))

    @cached_property
    def members(self) -> dict[str, list[ClassSpan]]:
        """Some phrases of each class: the first for each constant, and a few constants a sort."""
        members: dict[str, list[ClassSpan]] = {}
        taken: dict[object, set[Const]] = {}
        for span in map(self.span, [*self._lookup.phrases, *self._plurals]):
            if span.constant:
                alike = taken.setdefault((span.unit, span.constant.type), set())
                if span.constant not in alike and len(alike) < _MOST_OF_A_TYPE:
                    alike.add(span.constant)
                    members.setdefault(span.unit, []).append(span)
        return members


def _is_built_in(entry: Entry) -> bool:
    return all(constant.type in BUILT_IN_SORTS for constant in entry.constants)
