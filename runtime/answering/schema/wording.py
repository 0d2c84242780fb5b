"""How the names of tables and columns become words. The English for that is in `starter.toml`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.compiler.word_forms import inflect
from lfdsl.logic.words import tokenise

_CAMEL = re.compile(r"(?<=[^\W\dA-Z_])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
_UNIT = re.compile(r"\s*(?:\([^()]*\)|\[[^][]*\])\s*$")
_SHORTEST = 3


class Wording:
    """`library` is the lexicon that a starter imports, and `settings` is the file's content."""

    def __init__(self, library: Lexicon, settings: Mapping[str, Any]) -> None:
        self.settings = settings
        self.name_words: list[str] = settings["name_columns"]
        self.person = [
            [name.split() for name in settings[k]] for k in ("first_names", "last_names")
        ]
        self._forms = library.forms
        self._short: Mapping[str, str] = settings["abbreviations"]
        self.english = {word for entry in library.entries for word in entry.words.split(" ")}
        self._known = {*settings["endings"], *self._short}

    def learn(self, words: Iterable[str]) -> None:
        """Take in the schema's words, which may be the halves of others."""
        self._known.update(word for word in words if len(word) > _SHORTEST)

    def is_key(self, words: Sequence[str]) -> bool:
        return len(words) == 1 and words[0] in self.settings["key_columns"]

    def is_name(self, words: Sequence[str]) -> bool:
        return len(words) == 1 and words[0] in self.name_words

    def spelt(self, name: str) -> list[str]:
        """`unitPrice` as `unit price`."""
        return list(map(str, tokenise(_CAMEL.sub(" ", name).replace("_", " "))))

    def split(self, name: str) -> list[str]:
        """A name's words, with those that run together parted and short ones written out."""
        parts = [half for word in self.spelt(name) for half in self._halves(word)]
        if len(parts) > 1 and (joined := "".join(parts[-2:])) in self._short:  # `f_name`
            parts[-2:] = [joined]
        return [word for part in parts for word in self._short.get(part, part).split()]

    def _halves(self, word: str) -> list[str]:
        if word not in self.english and word not in self._short:
            for k in range(_SHORTEST, len(word) - 1):
                first, last = word[:k], word[k:]
                if last in self._known and (first in self._known or first in self.english):
                    return [first, last]
        return [word]

    def singular(self, words: Sequence[str]) -> list[str]:
        """A name is taken for a plural only if its singular has it as its plural."""
        *first, last = words or [""]
        singulars = [word for word in inflect(last, self._forms["singular"]) if word]
        known = [word for word in singulars if last in inflect(word, self._forms["plural"])]
        known.sort(key=lambda word: word not in self._known and word not in self.english)
        plain = last.endswith(tuple(self.settings["singular_endings"]))
        return [*first, last if plain or not known else known[0]]

    def plural(self, words: Sequence[str]) -> list[str]:
        return [*words[:-1], inflect(words[-1], self._forms["plural"])[0]]

    def table(self, name: str) -> list[str]:
        words = self.split(name)
        words = words[1:] if words[1:] and words[0] in self.settings["table_prefixes"] else words
        return self.singular(words) if words else []

    def column(self, name: str, table: Sequence[str]) -> list[str]:
        """Without its table's name before it, in full or cut short: `stu_age`, `dname`."""
        words = self.split(name)
        for own in (table, table[-1:]):
            if own and self.singular(words[: len(own)]) == list(own) and words[len(own) :]:
                return words[len(own) :]
        first = words[0] if words else ""
        if words[1:] and first not in self.english and self._shortens(first, table):
            return words[1:]
        for ending in self.settings["endings"] if len(words) == 1 else ():
            start = first.removesuffix(ending)
            if first not in self.english and start != first and self._shortens(start, table):
                return self.split(ending)
        return words

    def _shortens(self, start: str, table: Sequence[str]) -> bool:
        return bool(start) and any(word.startswith(start) for word in table)

    def without_unit(self, name: str) -> str:
        """`Length (km)` as `Length`."""
        return _UNIT.sub("", name)
