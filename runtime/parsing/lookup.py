"""Finds the entries for the words of a turn."""

import datetime
from collections.abc import Callable, Sequence
from typing import TypeAlias

from lfdsl.compiler.lexicon import Entry, Lexicon, NameSource
from lfdsl.logic.terms import Lam
from lfdsl.logic.words import fold
from lfdsl.runtime.parsing.suggestions import Suggestions
from lfdsl.runtime.parsing.tokens import TokenReader

SILENCE = "∅"
"""The word that ends every turn, where the search settings ask for `silence`."""

Match: TypeAlias = tuple[int, int, Sequence[Entry]]
"""A start, an end, and entries for the tokens between them."""


def captures(words: str) -> bool:
    """Whether an entry's words capture a token, as `{n:number} dollars` does."""
    return "{" in words


def is_name(entry: Entry) -> bool:
    template, term = entry.template, entry.template.term
    if template.type != "e" or template.holes != 1:
        return False
    return isinstance(term, Lam) and not isinstance(term.type, tuple)


def _with_unlisted(found: list[Match], tokens: Sequence[str], names: NameSource) -> list[Match]:
    """With the names that a database has too many of to list. A span keeps to one match."""
    spans = {(start, end): entries for start, end, entries in found}
    for start in range(len(tokens)):
        for end in range(start + 1, min(start + names.longest, len(tokens)) + 1):
            if entries := names.unlisted(" ".join(tokens[start:end])):
                spans[start, end] = [*spans.get((start, end), ()), *entries]
    return [(start, end, spans[start, end]) for start, end in sorted(spans)]


class Lookup:
    def __init__(self, lexicon: Lexicon, work: int) -> None:
        self.phrases: dict[str, list[Entry]] = {}
        self.suggestions = Suggestions(self.phrases)
        self._prefixes: set[str] = set()
        self._lexicon = lexicon
        self.tokeniser = lexicon.tokeniser
        self._work = work
        self._tokens: TokenReader | None = None
        for entry in lexicon.entries:
            self.add(entry)

    def remove(self, entry: Entry) -> None:
        self.phrases[entry.words].remove(entry)
        if not self.phrases[entry.words]:
            del self.phrases[entry.words]

    def add(self, entry: Entry) -> None:
        if entry.pattern:
            self._tokens = self._tokens or TokenReader(self._lexicon, self._work)
            self._tokens.add(entry)
            return
        words = entry.words
        self.phrases.setdefault(words, []).append(entry)
        while " " in words:
            words = words.rpartition(" ")[0]
            self._prefixes.add(words)

    def words(self, tokens: Sequence[str]) -> list[Match]:
        """The matches of entries that are all words. Each list is the lookup's own.

        Where case counts, capitals are also read without them if they open the turn, or if no
        entry has the word with them.
        """
        found = self._exactly(tokens)
        if self.tokeniser.cased:
            covered = {k for start, end, _ in found for k in range(max(start, 1), end)}
            lowered = [token if k in covered else fold(token) for k, token in enumerate(tokens)]
            found += [match for match in self._exactly(lowered) if match not in found]
            found.sort(key=lambda match: match[:2])
        return found

    def _exactly(self, tokens: Sequence[str]) -> list[Match]:
        found: list[Match] = []
        phrases, prefixes, count = self.phrases, self._prefixes, len(tokens)
        for start, phrase in enumerate(tokens):
            end = start + 1
            while True:
                if phrase in phrases:
                    found.append((start, end, phrases[phrase]))
                if end == count or phrase not in prefixes:
                    break
                phrase = f"{phrase} {tokens[end]}"
                end += 1
        names = self._lexicon.names
        return _with_unlisted(found, tokens, names) if names and names.longest else found

    def patterns(
        self, tokens: Sequence[str], dates: Callable[[], dict[str, datetime.date]]
    ) -> list[Match]:
        """The matches of entries that capture a number, date or time, which count from `dates`."""
        if not self._tokens:
            return []
        if self.tokeniser.cased:
            tokens = [token if token == token.lower() else fold(token) for token in tokens]
        spans: dict[tuple[int, int], list[Entry]] = {}
        for start, end, entry in self._tokens.entries(tokens, dates()):
            spans.setdefault((start, end), []).append(entry)
        return [(start, end, entries) for (start, end), entries in spans.items()]
