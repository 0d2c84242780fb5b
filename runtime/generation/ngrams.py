"""What people say next: a trigram model over units, with Witten-Bell smoothing.

Its counts are rows of a grammar's weights. `next A B` counts the units that followed A and B, and
`named C` counts the phrases of the class C, or the words for the constants C.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from math import log
from typing import TypeAlias

from lfdsl.compiler.lexicon import Weights
from lfdsl.runtime.generation.vocabulary_classes import ClassSpan
from lfdsl.runtime.model.features import NAMED, NEXT

OPENING, FOLLOWING, END = "<first>", "<later>", "<end>"
"""What stands before a dialogue's first turn, before its other turns, and after each."""

History: TypeAlias = tuple[str, str]

_LIKELIEST = 40
_BRANCHES = 4
_LONGEST_ENDING = 8
_MOST_EXPANDED = 200
_UNSEEN = 1e-4


def opening(first: bool) -> History:
    return (OPENING, OPENING) if first else (FOLLOWING, FOLLOWING)


def count_ngrams(sentences: Iterable[tuple[bool, Sequence[ClassSpan]]]) -> Weights:
    """The rows for some sentences, each with whether it is the first turn of a dialogue."""
    rows: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for first, spans in sentences:
        before, last = opening(first)
        for unit in [*(span.unit for span in spans), END]:
            rows[NEXT.row(f"{before} | {last}")][unit] += 1
            before, last = last, unit
        for span in spans:
            if span.constant:
                rows[NAMED.row(span.unit)][span.words] += 1
    return {row: {key: float(n) for key, n in counts.items()} for row, counts in rows.items()}


def added(weights: Weights, counts: Weights) -> Weights:
    """Only the rows of `counts`, each with what `weights` has for it already."""
    return {row: dict(Counter(weights.get(row, {})) + Counter(new)) for row, new in counts.items()}


class NgramModel:
    """A pure cache, safe to share between threads."""

    def __init__(self, *sources: Weights) -> None:
        self._counts: defaultdict[tuple[str, ...], dict[str, float]] = defaultdict(dict)
        self.named: dict[str, dict[str, float]] = {}
        for row, columns in (item for weights in sources for item in weights.items()):
            name, _, filler = row.partition(" ")
            if name == NAMED.name:
                self.named[filler] = self.named.get(filler, {}) | columns
            elif name == NEXT.name:
                history = tuple(filler.split(" | "))
                for unit, times in columns.items():
                    for key in (history, history[1:], ()) if times > 0 else ():
                        self._counts[key][unit] = self._counts[key].get(unit, 0.0) + times
        self._totals = {key: sum(counts.values()) for key, counts in self._counts.items()}
        self._ranked = lru_cache(maxsize=10_000)(self._rank)
        self.likeliest = lru_cache(maxsize=10_000)(self._likeliest)
        self.endings = lru_cache(maxsize=10_000)(self._endings)

    @property
    def units(self) -> Iterable[str]:
        return self._counts.get((), ())

    def probability(self, history: History, unit: str) -> float:
        chance = _UNSEEN
        for key in ((), history[1:], history):
            if counts := self._counts.get(key):
                kinds = len(counts)
                chance = (counts.get(unit, 0.0) + kinds * chance) / (self._totals[key] + kinds)
        return chance

    def seen_after(self, history: History) -> dict[str, float]:
        """The counts for the longest end of a history that has any."""
        return self._counts.get(history) or self._counts.get(history[1:]) or {END: 1.0}

    def _rank(self, key: tuple[str, ...]) -> list[str]:
        counts = self._counts.get(key, {})
        return sorted(counts, key=lambda unit: -counts[unit])[:_LIKELIEST]

    def _likeliest(self, history: History) -> list[tuple[float, str]]:
        units = dict.fromkeys(u for key in (history, history[1:], ()) for u in self._ranked(key))
        scored = [(self.probability(history, unit), unit) for unit in units]
        return sorted(scored, key=lambda pair: -pair[0])[:_LIKELIEST]

    def _endings(self, history: History, most: int) -> list[tuple[str, ...]]:
        """The likeliest runs of units from here to the end of a turn."""
        heap: list[tuple[float, tuple[str, ...]]] = [(0.0, ())]
        found: list[tuple[str, ...]] = []
        for _ in range(_MOST_EXPANDED):
            if not heap or len(found) == most:
                break
            cost, units = heappop(heap)
            if units[-1:] == (END,):
                found.append(units[:-1])
            elif len(units) <= _LONGEST_ENDING:
                *_, before, last = *history, *units
                seen = self.seen_after((before, last))
                known = [pair for pair in self.likeliest((before, last)) if pair[1] in seen]
                ends = [pair for pair in known[_BRANCHES:] if pair[1] == END]
                for chance, unit in known[:_BRANCHES] + ends:
                    heappush(heap, (cost - log(chance), (*units, unit)))
        return found if () in found else [*found, ()]
