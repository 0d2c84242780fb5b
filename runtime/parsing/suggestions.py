"""What an unknown word may have been meant as, in a time that hardly grows with the lexicon."""

from collections.abc import Collection
from functools import cached_property, lru_cache
from heapq import nsmallest
from itertools import pairwise

from lfdsl.logic.spelling import near

_SMALL = 2000
"""In a larger lexicon, only phrases with the word's first letter are tried."""
_LONGER_BY = 3
_COMPARED = 12
"""How many phrases, those whose sketches differ least, are compared with the word in full."""
_MOST = 3


class Suggestions:
    def __init__(self, phrases: Collection[str]) -> None:
        self._phrases = phrases
        self._sketches = lru_cache(maxsize=1000)(self._sketch_group)
        self.for_word = lru_cache(maxsize=1000)(self._for_word)

    def _for_word(self, word: str) -> tuple[str, ...]:
        """Phrases that hold `word`, and then words that are spelt like it."""
        own, initial = _sketch(word), self._initial(word)
        sizes = range(len(word) - _LONGER_BY, len(word) + _LONGER_BY + 1)
        rated = [
            ((own ^ sketch).bit_count() + abs(size - len(word)) / 2, phrase)
            for size in sizes
            for phrase, sketch in self._sketches(initial, size)
        ]
        alike = near(word, [phrase for _, phrase in nsmallest(_COMPARED, rated)], _MOST)
        return tuple(dict.fromkeys(self._holding.get(word, []) + alike))[:_MOST]

    def _initial(self, phrase: str) -> str:
        return phrase[:1] if len(self._phrases) > _SMALL else ""

    @cached_property
    def _holding(self) -> dict[str, list[str]]:
        holding: dict[str, list[str]] = {}
        for phrase in self._phrases:
            for word in dict.fromkeys(phrase.split()) if " " in phrase else ():
                if len(found := holding.setdefault(word, [])) < _MOST - 1:
                    found.append(phrase)
        return holding

    @cached_property
    def _groups(self) -> dict[tuple[str, int], list[str]]:
        groups: dict[tuple[str, int], list[str]] = {}
        for phrase in self._phrases:
            groups.setdefault((self._initial(phrase), len(phrase)), []).append(phrase)
        return groups

    def _sketch_group(self, initial: str, size: int) -> list[tuple[str, int]]:
        return [(phrase, _sketch(phrase)) for phrase in self._groups.get((initial, size), ())]


def _sketch(text: str) -> int:
    """A text's letters and its pairs of letters, hashed to bits."""
    codes = list(map(ord, text))
    pairs = [64 + (31 * first + second) % 191 for first, second in pairwise(codes)]
    return sum({1 << bit for bit in [*[code % 64 for code in codes], *pairs]})
