"""Which words go with which constants, by counts and by spelling.

Each word says each constant with a probability of its own, and every constant of a form is said
by exactly one word. EM finds the probabilities. Unlike IBM Model 1, this lets "largest" be sure of
both `argmax` and `size`, so that neither is left to "the".
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from heapq import nlargest
from typing import TypeAlias

Pair: TypeAlias = tuple[Sequence[str], Sequence[str]]
"""A turn's words, and the constants that they must supply."""
TranslationTable: TypeAlias = dict[str, dict[str, float]]
"""A number for each constant and each word."""

_ROUNDS = 8
_LEAST, _MOST = 1e-3, 0.9
_SMOOTHING = 1.5
"""Added to a word's count, so that a rare word does not claim whatever else is unexplained."""
_SPELLING = 1.0
"""How many uses it is worth that a word is spelt like a constant."""
_SURE, _FEW = 0.9, 4
_STEM = 5
_RELATIVE = 0.5
"""What the use of a word counts for the others that start with the same `_STEM` letters."""


class Alignment:
    def __init__(self, pairs: Iterable[Pair]) -> None:
        counted = Counter[Pair]((tuple(words), tuple(constants)) for words, constants in pairs)
        heard: Counter[str] = Counter()
        odds: TranslationTable = {}
        for (words, constants), times in counted.items():
            heard.update([*words] * times)
            for constant in constants:
                odds.setdefault(constant, {}).update(dict.fromkeys(words, 1.0))
        spelt = {c: {word for word in row if _spelt_alike(word, c)} for c, row in odds.items()}
        for constant, alike in spelt.items():
            odds[constant].update(dict.fromkeys(alike, 10.0))
        chances = _with_relatives(heard)
        for _ in range(_ROUNDS):
            counts = _expected_counts(counted, odds)
            for constant, row in counts.items():
                for word, said in _with_relatives(row).items():
                    bonus = _SPELLING * (word in spelt[constant])
                    p = min(_MOST, (said + bonus) / (chances[word] + bonus + _SMOOTHING))
                    odds[constant][word] = p / (1 - p)
        self._scores: TranslationTable = {}
        self.spoken: dict[str, float] = {}
        """For each constant, the share of its uses that a few words are sure to say."""
        for constant, row in counts.items():
            total = sum(row.values())
            sure = [said for word, said in row.items() if said >= _SURE * heard[word]]
            self.spoken[constant] = sum(nlargest(_FEW, sure)) / total
            self._scores[constant] = {
                word: math.log(odds[constant][word]) + 0.2 * math.log(said / total + _LEAST)
                for word, said in row.items()
                if odds[constant][word] > _LEAST
            }

    def score(self, word: str, constant: str) -> float:
        """About the log odds that a word says a constant: from -8 up to 2."""
        return self._scores.get(constant, {}).get(word, 1.2 * math.log(_LEAST))


def _spelt_alike(word: str, constant: str) -> bool:
    """Whether a word looks like part of a constant's name: `limo`, `airfare`, `rental`."""
    name = constant.rpartition(":")[0].lower()
    parts = re.findall(r"[^\W\d_]{3,}", name)
    return word == name or (
        len(word) > 3
        and any(
            word.startswith(part) or part.startswith(word[:_STEM]) or (part[3:] and part in word)
            for part in parts
        )
    )


def _expected_counts(pairs: Counter[Pair], odds: TranslationTable) -> TranslationTable:
    counts = {constant: dict.fromkeys(row, 0.0) for constant, row in odds.items()}
    for (words, constants), times in pairs.items():
        for constant in constants:
            shares, row = list(map(odds[constant].__getitem__, words)), counts[constant]
            scale = times / (sum(shares) or 1.0)
            for word, share in zip(words, shares, strict=True):
                row[word] += share * scale
    return counts


def _with_relatives(counts: Counter[str] | dict[str, float]) -> dict[str, float]:
    """Each word's count, and a part of those of the words with its stem."""
    stems: dict[str, float] = {}
    for word, times in counts.items():
        stems[word[:_STEM]] = stems.get(word[:_STEM], 0.0) + times
    return {
        word: times + _RELATIVE * (stems[word[:_STEM]] - times) * word.isalpha()
        for word, times in counts.items()
    }
