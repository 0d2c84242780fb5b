"""The scored entries of one turn, from which a chart starts."""

from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from lfdsl.compiler.combining.tables import Tables
from lfdsl.compiler.lexicon import Entry

Scored: TypeAlias = list[tuple[float, Entry]]
ScoredSpan: TypeAlias = tuple[int, int, Scored]
"""A start, an end, and the entries for the tokens between them, each with its score."""


class Choices:
    """Entries for one span, by their states."""

    __slots__ = ("best", "mask", "options")

    def __init__(self, scored: Iterable[tuple[float, Entry]], tables: Tables) -> None:
        self.options: dict[int, Scored] = {}
        self.best: dict[int, float] = {}
        """The best score of each state, and `mask` has a bit for each."""
        self.mask = 0
        for score, entry in scored:
            state = tables.lexical(entry.template)
            self.options.setdefault(state, []).append((score, entry))
            if score > self.best.get(state, NEVER):
                self.best[state] = score
                self.mask |= 1 << state


NEVER = float("-inf")
_SCORE = _START = itemgetter(0)

Arc: TypeAlias = tuple[int, int, Choices]


class Lattice(NamedTuple):
    """`skips` holds the score of skipping each token, or is empty where none may be skipped."""

    tokens: Sequence[str]
    arcs: list[Arc]
    skips: Sequence[float]


def prune(
    tokens: Sequence[str],
    spans: Sequence[ScoredSpan],
    skips: Sequence[float],
    margin: float,
    most: int,
    tables: Tables,
) -> Lattice:
    """Keep the entries and skips on any path within `margin` of the best, grammar aside.

    These are max-marginals, from one pass forward and one back. If the margin is finite, a span
    keeps no more than its `most` best entries.
    """
    size = len(tokens)
    steps = [(k, k + 1, skip) for k, skip in enumerate(skips)]
    steps += [(start, end, max(map(_SCORE, scored))) for start, end, scored in spans]
    steps.sort()
    ahead, behind = [0.0] + [NEVER] * size, [NEVER] * size + [0.0]
    for start, end, score in steps:
        if (total := ahead[start] + score) > ahead[end]:
            ahead[end] = total
    for start, end, score in reversed(steps):
        if (total := behind[end] + score) > behind[start]:
            behind[start] = total
    floor = ahead[size] - margin
    skips = [s if ahead[k] + s + behind[k + 1] >= floor else NEVER for k, s in enumerate(skips)]
    arcs = []
    for start, end, scored in sorted(spans, key=_START):
        if floor > NEVER:
            least = floor - ahead[start] - behind[end]
            scored = [option for option in scored if option[0] >= least]
            if 0 < most < len(scored):
                scored = sorted(scored, key=_SCORE, reverse=True)[:most]
        if scored:
            arcs.append((start, end, Choices(scored, tables)))
    return Lattice(tokens, arcs, skips)
