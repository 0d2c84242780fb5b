"""An analysis is a parse and the steps that take it through the context."""

from collections.abc import Iterator
from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry
from lfdsl.logic.terms import Term
from lfdsl.runtime.discourse.antecedents import Antecedent
from lfdsl.runtime.discourse.deletions import decisions
from lfdsl.runtime.discourse.step_features import EarlierTurn, Stated
from lfdsl.runtime.model.features import FeatureBlock
from lfdsl.runtime.parsing.chart import Leaf
from lfdsl.runtime.parsing.kbest import Item, Parse
from lfdsl.runtime.parsing.lattice import NEVER


class Move(NamedTuple):
    """One step, of the kind `reference`, `inherit`, `elaborate`, `fragment` or `answer`."""

    kind: str
    source: EarlierTurn
    antecedent: Antecedent
    dropped: int
    stated: Stated
    score: float
    result: Term

    def features(self) -> list[FeatureBlock]:
        blocks = self.stated.step_features(self.kind, self.source, self.antecedent)
        for part, gone in decisions(self.antecedent.tree, self.dropped):
            blocks += self.stated.part_features(part, gone, self.source.offer)
        return blocks


class Analysis(NamedTuple):
    score: float
    term: Term
    parse: Parse
    moves: tuple[Move, ...] = ()
    notes: tuple[FeatureBlock, ...] = ()
    """Features of the whole, which belong to no word, rule or step."""
    request: Term | None = None
    """The question's clauses, if `term` was made from those by adding joins."""

    def items(self) -> Iterator[Item]:
        """The nodes of the derivation, with its leaves from left to right."""
        stack: list[Item | None] = [self.parse.item]
        while stack:
            if item := stack.pop():
                yield item
                stack += item.right, item.left

    def leaves(self) -> list[tuple[int, int, Entry]]:
        return [(i.start, i.how.end, i.how.entry) for i in self.items() if isinstance(i.how, Leaf)]

    def skipped(self) -> list[int]:
        positions = list(range(self.parse.item.start))
        for item in self.items():
            if isinstance(item.how, Leaf):
                positions += range(item.how.end, item.end)
        return positions


class Best:
    """The best few analyses with distinct forms, and none more than `margin` behind the first.

    Of equal scores, the first to come wins.
    """

    def __init__(self, size: int, margin: float = -NEVER) -> None:
        self.size = size
        self.margin = margin
        self.floor = NEVER
        """What an analysis must beat to get in."""
        self._kept: dict[Term, Analysis] = {}

    def __len__(self) -> int:
        return len(self._kept)

    def add(self, analysis: Analysis) -> None:
        known = self._kept.get(analysis.term)
        if analysis.score > (self.floor if known is None else known.score):
            self._kept.pop(analysis.term, None)
            self._kept[analysis.term] = analysis
            self.floor = max(self.floor, analysis.score - self.margin)
            if len(self._kept) >= self.size:
                self._kept = {kept.term: kept for kept in self.ranked()[: self.size]}
                if len(self._kept) == self.size:
                    self.floor = max(self.floor, min(kept.score for kept in self._kept.values()))

    def ranked(self) -> list[Analysis]:
        return rank([kept for kept in self._kept.values() if kept.score >= self.floor])


def rank(analyses: list[Analysis]) -> list[Analysis]:
    return sorted(analyses, key=lambda analysis: -round(analysis.score, 9))
