"""Draws distinct readings from a filled chart, best first, building meanings only for those.

This is lazy k-best search (Huang and Chiang 2005) in which an edge can fail. Every node checks
sorts and merges equal meanings, so time follows the readings drawn and not the derivations.
A node's best derivation usually has a meaning, so it is tried alone before any search is set up.
"""

from collections.abc import Callable, Collection, Iterator
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from lfdsl.compiler.rules import State, is_phrase
from lfdsl.compiler.shifts import MODIFIER, headless
from lfdsl.compiler.tables import OutOfWork, Rule
from lfdsl.logic.categories import Slash, match
from lfdsl.logic.evaluation import FUEL
from lfdsl.logic.limits import LfdslError, LimitError
from lfdsl.logic.terms import Term
from lfdsl.logic.types import SET, Type, ground, is_ground
from lfdsl.runtime.chart import LEAF, UNARY, Cell, Chart, Edge, Leaf
from lfdsl.runtime.lattice import NEVER
from lfdsl.runtime.meanings import Meanings, Sense

_SLACK = 1e-9
_STEP = 4
"""The work of trying one edge, beside that of building its meaning."""


class Item(NamedTuple):
    """One derivation of one meaning for a span."""

    score: float
    sense: Sense
    start: int
    end: int
    how: Rule | Leaf
    left: "Item | None" = None
    right: "Item | None" = None


class Parse(NamedTuple):
    """A reading of a whole turn before context. A `fragment` must add to the context."""

    score: float
    term: Term
    item: Item
    fragment: bool


def _could_be_fragment(state: State) -> bool:
    category = state.category
    if state.type == MODIFIER and isinstance(category, Slash):
        return is_phrase(state) and match(category.result, category.argument, {})
    return is_phrase(state)


class Node:
    __slots__ = ("cell", "found", "heap", "item", "seen", "shifted", "top")

    def __init__(self, cell: Cell, item: int, shifted: bool) -> None:
        self.cell, self.item, self.shifted = cell, item, shifted
        self.top = (cell.scores if shifted else cell.built)[item]
        self.found: list[Item] = []
        self.seen: set[str] = set()
        self.heap: list[Edge] | None = None

    def bound(self, rank: int) -> float:
        """The score of the derivation at `rank`, or the most that it could be."""
        if rank < len(self.found):
            return self.found[rank].score
        if self.heap is None:
            return self.top
        return -self.heap[0][0] if self.heap else NEVER


class Forest:
    """`fragments` are the types at which a phrase that is no whole turn may add to the context.

    Only meanings that `accept` lets through are kept, at any node.
    """

    def __init__(
        self,
        chart: Chart,
        meanings: Meanings,
        fragments: Collection[Type] = (),
        accept: Callable[[Sense], bool] | None = None,
    ) -> None:
        self.chart = chart
        self.fragments = fragments
        self.accept = accept
        self.meanings = meanings
        self.failure: LfdslError | None = None
        """Why the first derivation that failed did so."""
        self.floor = NEVER
        """`parses` stops at scores below this, which the caller may raise as it goes."""
        self._nodes: dict[tuple[Cell, int, bool], Node] = {}
        self._firsts: dict[tuple[Cell, int, bool], Item | None] = {}

    def node(self, start: int, end: int, item: int, shifted: bool = True) -> Node:
        cell = self.chart.cells[start][end]
        shifted = shifted and bool(cell.shifts) and cell.shifts_to(item)
        key = cell, item, shifted
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = Node(cell, item, shifted)
        return node

    def parses(self) -> Iterator[Parse]:
        """The turn's distinct parses, best first."""
        heap = self._roots()
        heapify(heap)
        seen = set()
        while heap and -heap[0][0] >= self.floor:
            _, start, name, fragment, rank, offset, node = heappop(heap)
            rival = max(self.floor, -heap[0][0] if heap else NEVER)
            if rank == len(node.found):
                self.advance(node, rival - offset - _SLACK)
            if rank < len(node.found) and node.bound(rank) + offset >= rival - 2 * _SLACK:
                item = node.found[rank]
                rank += 1
                sense = self._whole(item.sense, fragment)
                if sense is not None and (sense.term.key, fragment) not in seen:
                    seen.add((sense.term.key, fragment))
                    yield Parse(item.score + offset, sense.term, item, fragment)
            if (score := node.bound(rank) + offset) > NEVER:
                heappush(heap, (-score, start, name, fragment, rank, offset, node))

    def _roots(self) -> list[tuple[float, int, str, bool, int, float, Node]]:
        chart, tables, end = self.chart, self.chart.tables, self.chart.size
        goals, wanted = [], []
        for start, offset in chart.openings():
            if end not in chart.states[start]:
                continue
            mask = 0
            for item in chart.states[start][end].states:
                fragment, shifted = not tables.starts[item], True
                if fragment:
                    state = tables.states[item]
                    if state.type not in self.fragments or not _could_be_fragment(state):
                        continue
                    # What a referential shift makes is no fragment, but an author's rule's may be.
                    shifted = not chart.built[start][end].mask >> item & 1
                    if shifted and not tables.authored(item):
                        continue
                goals.append((start, offset, item, fragment, shifted))
                mask |= 1 << item
            wanted.append((start, end, mask))
        chart.score(wanted)
        roots = []
        for start, offset, item, fragment, shifted in goals:
            node = self.node(start, end, item, shifted)
            roots.append(
                (-(node.top + offset), start, tables.names[item], fragment, 0, offset, node)
            )
        return roots

    def _whole(self, sense: Sense, fragment: bool) -> Sense | None:
        """A turn's meaning has no type left open, and a fragment's is a set."""
        whole: Sense | LfdslError = sense
        if fragment and sense.type == MODIFIER:
            whole = self.meanings.apply(headless, sense, SET)
        elif not is_ground(sense.type):
            whole = self.meanings.normalise(sense.term, ground(sense.type))
        return whole if isinstance(whole, Sense) else None

    def _first(self, cell: Cell, item: int, shifted: bool) -> Item | None:
        """An item's best derivation, if every node of it has a meaning that is accepted."""
        key = cell, item, shifted
        if key in self._firsts:
            return self._firsts[key]
        self._firsts[key] = first = second = None
        edge = cell.best_edge(item, shifted)
        if edge is None:
            return None
        how, left, right = edge
        if isinstance(how, Leaf):
            sense = self.meanings.lexical(how.entry)
        elif left is cell:
            if not (first := self._first(cell, how.left, False)):
                return None
            sense = self.meanings.shift(how, first.sense)
        elif (first := self._first(left, how.left, left.scores is not left.built)) and (
            second := self._first(right, how.right, right.scores is not right.built)
        ):
            sense = self.meanings.combine(how, first.sense, second.sense)
        else:
            return None
        if not isinstance(sense, Sense) or (self.accept and not self.accept(sense)):
            return None
        self.chart.work -= _STEP + (len(sense.key) >> 3)
        if self.chart.work < 0:
            raise OutOfWork
        score = cell.scores[item] if shifted else cell.built[item]
        found = self._firsts[key] = Item(score, sense, cell.start, cell.end, how, first, second)
        return found

    def advance(self, node: Node, floor: float) -> None:
        """Find one more distinct meaning for `node`, unless it would score below `floor`."""
        chart, meanings, heap = self.chart, self.meanings, node.heap
        start, end = node.cell.start, node.cell.end
        if heap is None:
            if node.top < floor:
                return
            if not node.found and (best := self._first(node.cell, node.item, node.shifted)):
                node.found.append(best)
                node.seen.add(best.sense.key)
                return
            heap = node.heap = node.cell.edges(node.item, node.shifted)
            heapify(heap)
            chart.work -= len(heap) + end - start
        while heap and -heap[0][0] >= floor:
            chart.work -= _STEP
            if chart.work < 0:
                raise OutOfWork
            negated, split, order, a, b, how = heappop(heap)
            first = second = None
            if split == LEAF:
                score, sense = -negated, meanings.lexical(how.entry)
            else:
                rival = -heap[0][0] if heap and -heap[0][0] > floor else floor
                wanted = rival - how.weight - _SLACK
                if split == UNARY:
                    left, right, beside = self.node(start, end, how.left, False), None, 0.0
                else:
                    left, right = (
                        self.node(start, split, how.left),
                        self.node(split, end, how.right),
                    )
                    beside = right.bound(b)
                if a == len(left.found) and beside > NEVER:
                    self.advance(left, wanted - beside)
                if right and b == len(right.found) and a < len(left.found):
                    self.advance(right, wanted - left.bound(a))
                    beside = right.bound(b)
                score = left.bound(a) + beside + how.weight
                ready = a < len(left.found) and (right is None or b < len(right.found))
                if not ready or score < rival - 2 * _SLACK:
                    if score > NEVER:
                        heappush(heap, (-score, split, order, a, b, how))
                    continue
                first = left.found[a]
                if b == 0 and (later := left.bound(a + 1)) > NEVER:
                    heappush(heap, (-(later + beside + how.weight), split, order, a + 1, b, how))
                if right is None:
                    sense = meanings.shift(how, first.sense)
                else:
                    second = right.found[b]
                    if (later := right.bound(b + 1)) > NEVER:
                        total = first.score + later + how.weight
                        heappush(heap, (-total, split, order, a, b + 1, how))
                    sense = meanings.combine(how, first.sense, second.sense)
            if not isinstance(sense, Sense):
                self.failure = self.failure or sense
                chart.work -= 5 * FUEL * isinstance(sense, LimitError)
                continue
            chart.work -= len(sense.key) >> 3
            if sense.key not in node.seen:
                node.seen.add(sense.key)
                if self.accept is None or self.accept(sense):
                    node.found.append(Item(score, sense, start, end, how, first, second))
                    return
