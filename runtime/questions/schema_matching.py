"""Finds a schema's names in a question, though they are inflected, shortened or only partly there.

A *lexeme* is a name of a table or column, with the entries that the library's templates made of
it. A question need not spell it as the grammar does: "names of products" finds `product name`.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry, Lexicon
from lfdsl.compiler.word_forms import inflect
from lfdsl.logic.terms import Const
from lfdsl.runtime.questions.schema_graph import SchemaGraph

SAME, SINGULAR, STEM, PART, MISSPELT = range(5)
"""How a word matches: as it is, in number, by its stem, as a piece of the other, or nearly."""

_LONGEST = 6
_SHORTEST_STEM = 3
_SHORTEST_PIECE = 4
_LEAST_RATIO = 80


class SchemaLexeme:
    __slots__ = ("constant", "entries", "kind", "table", "words")

    def __init__(self, words: Sequence[str], constant: Const, table: str, kind: str) -> None:
        self.words = words
        self.constant = constant
        self.table = table
        self.kind = kind
        """`table`, or the kind of its column."""
        self.entries: list[Entry] = []

    @property
    def is_doubtful(self) -> bool:
        """Whether its line has a weight below zero, as a proposed synonym's does."""
        return all(entry.weight < 0 for entry in self.entries)


class SchemaMention(NamedTuple):
    """A span of a question that may name a lexeme."""

    start: int
    end: int
    lexeme: SchemaLexeme
    looseness: int
    """That of the word that matched worst."""
    missing: tuple[str, ...]
    """The lexeme's words that are not in the span."""
    qualified: bool
    """Whether the span also holds the name of the column's table."""

    @property
    def whole(self) -> bool:
        return not self.missing and self.looseness <= SINGULAR


class SchemaMatcher:
    def __init__(
        self,
        lexicon: Lexicon,
        graph: SchemaGraph,
        filler: Collection[str],
        english: Collection[str],
    ) -> None:
        self._english = english
        self._forms = lexicon.forms
        self._filler = filler
        self.lexemes: dict[tuple[str, str], SchemaLexeme] = {}
        self.table_words: dict[str, set[str]] = {table: set() for table in graph.tables}
        self.words_of: dict[str, list[str]] = {}
        """The first name of each table and column."""
        self.sure_tables: set[str] = set()
        """Those that have a name which is not doubtful. A view has none."""
        self._by_word: dict[str, list[SchemaLexeme]] = {}
        self._graph = graph
        self.singulars = lru_cache(maxsize=8192)(self._singulars)
        self.stems = lru_cache(maxsize=8192)(self._stems)
        self.alike = lru_cache(maxsize=8192)(self._alike)

    def add(self, entry: Entry) -> bool:
        """Index an entry, if its meaning has a table or a column."""
        graph = self._graph
        found = [c for c in entry.constants if c.name in graph.attributes and c.parameters]
        found = found or [c for c in entry.constants if c.name in graph.tables and c.parameters]
        if entry.pattern or not found:
            return False
        key = entry.words, found[0].name
        if key not in self.lexemes:
            _, table, kind = graph.attributes.get(found[0].name, (None, found[0].name, "table"))
            words = entry.words.split(" ")
            words = [word for word in words if word not in self._filler or len(words) < 3] or words
            self.lexemes[key] = lexeme = SchemaLexeme(words, found[0], table, kind)
            self.words_of.setdefault(found[0].name, words)
            for word in dict.fromkeys(words):
                self._by_word.setdefault(word, []).append(lexeme)
            if kind == "table":
                self.table_words[table].update(words)
                self.sure_tables.update([table] * (entry.weight >= 0))
        self.lexemes[key].entries.append(entry)
        return True

    def _singulars(self, word: str) -> frozenset[str]:
        return frozenset([word, *filter(None, inflect(word, self._forms.get("singular", ())))])

    def _stems(self, word: str) -> frozenset[str]:
        found = list(self.singulars(word))
        for longer in found:
            for stem in inflect(longer, self._forms.get("stem", ())):
                if len(stem) >= _SHORTEST_STEM and stem not in found:
                    found.append(stem)
        return frozenset(found)

    def looseness(self, token: str, word: str) -> int | None:
        from rapidfuzz.fuzz import ratio  # slow to import

        if token == word:
            return SAME
        if not self.singulars(token).isdisjoint(self.singulars(word)):
            return SINGULAR
        if token in self._filler and len(token) < 5:
            return None
        if not self.stems(token).isdisjoint(self.stems(word)):
            return STEM
        if len(word) >= _SHORTEST_STEM and token.startswith(word):
            return PART
        for piece in self.singulars(token):
            if len(piece) >= _SHORTEST_PIECE and (word.startswith(piece) or word.endswith(piece)):
                return PART
        if (
            min(len(token), len(word)) > _SHORTEST_PIECE
            and token not in self._english
            and token[0] == word[0]
            and any(ratio(s, word) >= _LEAST_RATIO for s in self.singulars(token))
        ):
            return MISSPELT
        return None

    def _alike(self, token: str) -> dict[str, int]:
        """The schema's words that a token may be, each with its looseness."""
        found = ((word, self.looseness(token, word)) for word in self._by_word)
        return {word: looseness for word, looseness in found if looseness is not None}

    def mentions(self, tokens: Sequence[str]) -> list[SchemaMention]:
        alike = [self.alike(token) for token in tokens]
        for k in range(len(tokens) - 1):  # a name that is written as one word
            for joined in self.singulars(tokens[k] + tokens[k + 1]):
                if joined in self._by_word:
                    alike[k], alike[k + 1] = (
                        alike[k] | {joined: SAME},
                        alike[k + 1] | {joined: SAME},
                    )
        places: dict[SchemaLexeme, list[int]] = {}
        for k, words in enumerate(alike):
            for word in words:
                for lexeme in self._by_word[word]:
                    places.setdefault(lexeme, []).append(k)
        best: dict[tuple[int, int, str], SchemaMention] = {}
        for lexeme, found in places.items():
            starts = {k - back for k in found for back in range(3) if k >= back}
            for start in sorted(starts):
                for mention in self._from(start, lexeme, tokens, alike):
                    if lexeme.is_doubtful and not _is_close(mention, tokens, self._english):
                        continue
                    key = start, mention.end, lexeme.constant.name
                    if key not in best or _faults(mention) < _faults(best[key]):
                        best[key] = mention
        return list(best.values())

    def _from(
        self,
        start: int,
        lexeme: SchemaLexeme,
        tokens: Sequence[str],
        alike: Sequence[dict[str, int]],
    ) -> Iterable[SchemaMention]:
        """The spans from `start` whose words are the lexeme's or, before those, its table's."""
        missing, worst, qualified = list(lexeme.words), SAME, False
        owner = self.table_words[lexeme.table] if lexeme.kind != "table" else ()
        content, last = False, ""
        for k in range(start, min(start + _LONGEST, len(tokens))):
            found = [(alike[k][word], word) for word in missing if word in alike[k]]
            if found:
                looseness, last = min(found)
                missing.remove(last)
                worst = max(worst, looseness)
                content = content or tokens[k] not in self._filler
            elif last and alike[k].get(last) == SAME and tokens[k] not in last[: len(tokens[k])]:
                last = ""  # the second half of a name that is written as one word
            elif len(missing) == len(lexeme.words):
                if not any(alike[k].get(word, PART) < PART for word in owner):
                    return
                qualified = True
                continue
            elif missing and tokens[k] in self._filler:
                continue
            else:
                return
            if content or not missing or len(tokens[k]) > 3:
                yield SchemaMention(start, k + 1, lexeme, worst, tuple(missing), qualified)


def _is_close(mention: SchemaMention, tokens: Sequence[str], english: Collection[str]) -> bool:
    """Whether a span is good enough for a name that is doubtful in itself."""
    plain = all(token in english for token in tokens[mention.start : mention.end])
    return mention.whole or (
        mention.looseness <= SINGULAR and not plain and len(mention.missing) == 1
    )


def _faults(mention: SchemaMention) -> tuple[int, int, bool]:
    return len(mention.missing), mention.looseness, mention.lexeme.is_doubtful
