"""Finds the entries for the words of a turn."""

import datetime
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from lfdsl.compiler.lexicon import Entry, Lexicon
from lfdsl.logic.spelling import near
from lfdsl.runtime.tokens import TokenReader

Match: TypeAlias = tuple[int, int, Sequence[Entry]]
"""A start, an end, and entries for the tokens between them."""


class Lookup:
    def __init__(self, lexicon: Lexicon) -> None:
        self.phrases: dict[str, list[Entry]] = {}
        self._prefixes: set[str] = set()
        patterned = []
        for entry in lexicon.entries:
            if entry.pattern:
                patterned.append(entry)
            else:
                self.add(entry)
        self._tokens = TokenReader(lexicon, patterned) if patterned else None

    def add(self, entry: Entry) -> None:
        words = entry.words
        self.phrases.setdefault(words, []).append(entry)
        while " " in words:
            words = words.rpartition(" ")[0]
            self._prefixes.add(words)

    def words(self, tokens: Sequence[str]) -> list[Match]:
        """The matches of entries that are all words. Each list is the lookup's own."""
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
        return found

    def patterns(self, tokens: Sequence[str], dates: Mapping[str, datetime.date]) -> list[Match]:
        """The matches of entries that capture a number, date or time."""
        spans: dict[tuple[int, int], list[Entry]] = {}
        for start, end, entry in self._tokens.entries(tokens, dates) if self._tokens else ():
            spans.setdefault((start, end), []).append(entry)
        return [(start, end, entries) for (start, end), entries in spans.items()]

    def suggestions(self, word: str) -> list[str]:
        """Phrases that hold `word`, and then words that are spelt like it."""
        phrases = list(self.phrases)
        holding = [p for p in phrases if word in p and word in p.split() and p != word][:2]
        alike = [p for p in phrases if p[0] == word[0] or len(phrases) < 2000]
        return list(dict.fromkeys(holding + near(word, alike[:20_000], 3)))[:3]
