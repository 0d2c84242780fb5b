"""What an unknown word may have been meant as, in a time that hardly grows with the lexicon."""

from collections.abc import Collection
from functools import cached_property, lru_cache

from lfdsl.logic.spelling import near
from lfdsl.runtime.parsing.near_words import NearWords

_EDITS = 3
_COMPARED = 12
"""How many phrases, those fewest edits away, are ranked as the compiler's hints are."""
_MOST = 3


class Suggestions:
    def __init__(self, phrases: Collection[str]) -> None:
        self._phrases = phrases
        self._near = NearWords(phrases)
        self.for_word = lru_cache(maxsize=1000)(self._for_word)

    def _for_word(self, word: str) -> tuple[str, ...]:
        """Phrases that hold `word`, and then words that are spelt like it."""
        nearest = self._near.within(word, min(_EDITS, 1 + len(word) // 3))[:_COMPARED]
        alike = near(word, [phrase for phrase, _ in nearest], _MOST)
        return tuple(dict.fromkeys(self._holding.get(word, []) + alike))[:_MOST]

    @cached_property
    def _holding(self) -> dict[str, list[str]]:
        holding: dict[str, list[str]] = {}
        for phrase in self._phrases:
            for word in dict.fromkeys(phrase.split()) if " " in phrase else ():
                if len(found := holding.setdefault(word, [])) < _MOST - 1:
                    found.append(phrase)
        return holding
