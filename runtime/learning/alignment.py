"""Which words go with which constants, from their occurring together: IBM Model 1 (Brown et al.
1993), run both ways."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeAlias

Pair: TypeAlias = tuple[tuple[str, ...], tuple[str, ...]]

_ROUNDS = 6
_LEAST = 1e-4
_SMOOTHING = 1.0
"""Added to a word's count, so that a rare word does not claim whatever else is unexplained."""


class Alignment:
    def __init__(self, pairs: Iterable[tuple[Sequence[str], Sequence[str]]]) -> None:
        """Each pair is a turn's words and the constants that they must supply."""
        counted = Counter((tuple(words), tuple(constants)) for words, constants in pairs)
        self._scores: dict[tuple[str, str], float] = {}
        self._forward = _model_one(counted)
        self._backward = _model_one(Counter({(b, a): n for (a, b), n in counted.items()}))

    def score(self, word: str, constant: str) -> float:
        """Above zero for a word that usually means the constant, and down to about -10."""
        score = self._scores.get((word, constant))
        if score is None:
            forward = max(self._forward.get(constant, {}).get(word, 0.0), _LEAST)
            backward = max(self._backward.get(word, {}).get(constant, 0.0), _LEAST)
            score = math.log(forward) + 0.3 * math.log(backward) + 2.1
            score += _spelt_alike(word, constant)
            self._scores[word, constant] = score
        return score


def _spelt_alike(word: str, constant: str) -> bool:
    """Whether a word looks like part of a constant's name: `limo`, `airfare`, `rental`."""
    parts = re.findall(r"[^\W\d_]{4,}", constant.rpartition(":")[0].lower())
    return len(word) > 3 and any(part in word or part.startswith(word[:5]) for part in parts)


def _model_one(pairs: Counter[Pair]) -> dict[str, dict[str, float]]:
    """For each target, its probability given each source. The empty source stands for none."""
    table: dict[str, dict[str, float]] = {}
    for sources, targets in pairs:
        for target in targets:
            table.setdefault(target, {}).update(dict.fromkeys((*sources, ""), 1.0))
    for target, row in table.items():
        row.update({s: 10.0 for s in row if _spelt_alike(s, target) or _spelt_alike(target, s)})
    for _ in range(_ROUNDS):
        counts = {target: dict.fromkeys(row, 0.0) for target, row in table.items()}
        for (sources, targets), times in pairs.items():
            sources = (*sources, "")
            for target in targets:
                shares, row = list(map(table[target].__getitem__, sources)), counts[target]
                scale = times / (sum(shares) or 1.0)
                for source, share in zip(sources, shares, strict=True):
                    row[source] += share * scale
        totals: dict[str, float] = {}
        for row in counts.values():
            for source, share in row.items():
                totals[source] = totals.get(source, _SMOOTHING) + share
        table = {t: {s: n / totals[s] for s, n in row.items()} for t, row in counts.items()}
    return table
