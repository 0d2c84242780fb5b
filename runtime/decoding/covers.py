"""Chooses words for a form's constants: the best ways to cover them, each exactly often enough.

A set of counts is one integer, with a field and a guard bit for each constant, so that adding two
and testing for an overflow take one operation each.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import heappop, heappush, nlargest
from itertools import count
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_WIDTH = 8
_MOST = (1 << _WIDTH - 2) - 1
_BEAM = 120


class Packer:
    def __init__(self, needed: Counter[str], allowed: Counter[str]) -> None:
        self._shifts = {key: k * _WIDTH for k, key in enumerate(allowed)}
        self.guards = sum(1 << shift + _WIDTH - 1 for shift in self._shifts.values())
        self.needed = self.pack(needed.items()) or 0
        self.allowed = self.pack(allowed.items()) or 0

    def pack(self, counts: Iterable[tuple[str, int]]) -> int | None:
        """None if the counts hold something that is not allowed at all."""
        packed = 0
        for key, times in counts:
            if key not in self._shifts:
                return None
            packed += min(times, _MOST) << self._shifts[key]
        return packed

    def within(self, small: int, large: int) -> bool:
        return (large | self.guards) - small & self.guards == self.guards

    def fields(self, packed: int) -> int:
        """All the bits of the fields that are not zero."""
        lowest = self.guards >> _WIDTH - 1
        return ((packed | self.guards) - lowest & self.guards) // (1 << _WIDTH - 1) * _MOST


class Supplier(NamedTuple, Generic[T]):
    """Something for the tokens from `start` to `end`. Tokens with nothing on them score zero."""

    start: int
    end: int
    packed: int
    score: float
    value: T


def covers(spans: Sequence[Supplier[T]], size: int, packer: Packer) -> Iterator[list[Supplier[T]]]:
    """Sets of spans that do not overlap and that supply what is needed, the best first."""
    starting: list[list[Supplier[T]]] = [[] for _ in range(size + 1)]
    ending: list[list[Supplier[T]]] = [[] for _ in range(size + 1)]
    for span in spans:
        starting[span.start].append(span)
        ending[span.end].append(span)
    due, later = [packer.needed] * (size + 1), 0
    for position in reversed(range(size)):
        for span in starting[position]:
            later |= packer.fields(span.packed)
        due[position] = packer.needed & ~later
    guards, room = packer.guards, packer.allowed | packer.guards
    best: list[dict[int, float]] = [{0: 0.0}] + [{} for _ in range(size)]
    for position in range(size + 1):
        owed = due[position]
        here = {u: s for u, s in best[position].items() if (u | guards) - owed & guards == guards}
        if len(here) > _BEAM:  # favour those that have done more, since the rest will cost
            here = dict(nlargest(_BEAM, here.items(), key=lambda o: o[1] + 8 * (o[0] % 255)))
        best[position] = here
        steps = [(span.end, span.packed, span.score) for span in starting[position]]
        for end, packed, gain in [(position + 1, 0, 0.0), *steps] if position < size else ():
            there = best[end]
            for used, score in here.items():
                used += packed
                if room - used & guards == guards and score + gain > there.get(used, -1e30):
                    there[used] = score + gain
    # Going backward, the forward scores say exactly how good each partial cover can become.
    order = count()
    heap: list[tuple[float, int, int, int, float, tuple[Supplier[T], ...]]] = []
    for used, score in best[size].items():
        heappush(heap, (-score, -next(order), size, used, 0.0, ()))
    while heap:
        _, _, position, used, score, chosen = heappop(heap)
        if position == 0:
            yield list(chosen)
            continue
        if (before := best[position - 1].get(used)) is not None:
            heappush(heap, (-before - score, -next(order), position - 1, used, score, chosen))
        for span in ending[position]:
            if (before := best[span.start].get(used - span.packed)) is not None:
                total, rest = score + span.score, used - span.packed
                heappush(
                    heap, (-before - total, -next(order), span.start, rest, total, (span, *chosen))
                )
