"""The scored entries of one turn, from which a chart starts."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from lfdsl.compiler.combining.tables import Tables
from lfdsl.compiler.lexicon import Entry
from lfdsl.runtime.model.weights import FeatureBlock


class Choices:
    """Entries for one span, by their states."""

    __slots__ = ("best", "mask", "options")

    def __init__(self, scored: Iterable[tuple[float, Entry]], tables: Tables) -> None:
        self.options: dict[int, list[tuple[float, Entry]]] = {}
        self.best: dict[int, float] = {}
        self.mask = 0
        for score, entry in scored:
            state = tables.lexical(entry.template)
            self.options.setdefault(state, []).append((score, entry))
            if score > self.best.get(state, NEVER):
                self.best[state] = score
                self.mask |= 1 << state


NEVER = float("-inf")

Arc: TypeAlias = tuple[int, int, Choices]


class Lattice:
    """`skips` holds the score of skipping each token, or is empty where none may be skipped."""

    __slots__ = ("arcs", "skips", "tokens")

    def __init__(self, tokens: Sequence[str], arcs: list[Arc], skips: Sequence[float]) -> None:
        self.tokens = tokens
        self.arcs = arcs
        self.skips = skips

    def entry_features(self, start: int, end: int, entry: Entry) -> list[FeatureBlock]:
        """The features of an entry at a place, apart from the entry itself."""
        return []

    def skip_features(self, position: int) -> list[FeatureBlock]:
        return [(("skip",), ("any word", self.tokens[position]))]
