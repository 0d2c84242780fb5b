"""Finds the words that a misspelt one may have been meant as, among any number of them."""

from collections.abc import Iterable
from functools import cached_property

_SMALL = 2000
"""Among more words than this, only those with the same first or last letter are compared."""


class NearWords:
    """An index of words by length and end letters. It is built when it is first asked."""

    def __init__(self, words: Iterable[str]) -> None:
        self._source = words

    @cached_property
    def words(self) -> dict[str, None]:
        return dict.fromkeys(self._source)

    @cached_property
    def _groups(self) -> dict[tuple[int, str], list[str]]:
        groups: dict[tuple[int, str], list[str]] = {}
        for word in self.words:
            for key in self._keys(word):
                groups.setdefault((len(word), key), []).append(word)
        return groups

    def _keys(self, word: str) -> tuple[str, ...]:
        return (f"{word[:1]}…", f"…{word[-1:]}") if len(self.words) > _SMALL else ("",)

    def within(self, word: str, edits: int) -> list[tuple[str, int]]:
        """The other words at most `edits` from `word`, each with its distance, the nearest first.

        An edit adds, drops or changes a letter, or swaps two neighbours.
        """
        from rapidfuzz.distance import OSA  # slow to import
        from rapidfuzz.process import extract

        found: dict[str, int] = {}
        for size in range(len(word) - edits, len(word) + edits + 1):
            for key in self._keys(word):
                group = self._groups.get((size, key), [])
                near = extract(word, group, scorer=OSA.distance, score_cutoff=edits, limit=None)
                found.update((other, int(distance)) for other, distance, _ in near if distance)
        return sorted(found.items(), key=lambda pair: pair[::-1])
