"""Draws distinct readings from a filled chart, best first, building meanings only for those.

This is lazy k-best search (Huang and Chiang 2005) in which an edge can fail. Every vertex checks
sorts and merges equal meanings, so time follows the readings drawn and not the derivations.
A vertex's best derivation usually has a meaning, so it is tried alone before any search is set up.
"""

from collections.abc import Callable, Collection, Iterator
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from attrs import define

from lfdsl.compiler.combining.rule_index import Rule
from lfdsl.compiler.combining.rules import State, is_phrase
from lfdsl.compiler.combining.shifts import MODIFIER, headless
from lfdsl.compiler.combining.tables import OutOfWork
from lfdsl.logic.categories import Slash, match
from lfdsl.logic.evaluation import FUEL
from lfdsl.logic.limits import LfdslError, LimitError
from lfdsl.logic.terms import Term
from lfdsl.logic.types import SET, Type, ground, is_ground
from lfdsl.runtime.parsing.chart import LEAF, UNARY, Cell, Chart, Edge, Leaf, edge
from lfdsl.runtime.parsing.lattice import NEVER
from lfdsl.runtime.parsing.semantics import Semantics, Sense

_SLACK = 1e-9
"""Scores this close count as equal, since sums in another order round differently."""
_STEP = 4
"""The work of trying one edge, beside that of building its meaning."""
_ALONE = [0.0, NEVER]
"""The bounds of the child that a unary rule lacks."""


@define(eq=False, repr=False, weakref_slot=False)
class Item:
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


class Vertex:
    """The search for the meanings of one state in one cell."""

    __slots__ = ("bounds", "cell", "found", "heap", "item", "seen", "shifted")
    seen: set[str]

    def __init__(self, cell: Cell, item: int, shifted: bool) -> None:
        self.cell, self.item, self.shifted = cell, item, shifted
        self.found: list[Item] = []
        self.bounds = [(cell.scores if shifted else cell.built)[item]]
        """The scores of those found, and then the most that the next could score."""
        self.heap: list[Edge] | None = None


class Forest:
    """`fragments` are the types at which a phrase that is no whole turn may add to the context.

    Only meanings that `accept` lets through are kept, at any node.
    """

    def __init__(
        self,
        chart: Chart,
        semantics: Semantics,
        fragments: Collection[Type] = (),
        accept: Callable[[Sense], bool] | None = None,
    ) -> None:
        self.chart = chart
        self.fragments = fragments
        self.accept = accept
        self.semantics = semantics
        self.failure: LfdslError | None = None
        """Why the first derivation that failed did so."""
        self.floor = NEVER
        """`parses` stops at scores below this, which the caller may raise as it goes."""
        self._nodes: dict[tuple[Cell, int, bool], Vertex] = {}
        self._firsts: dict[tuple[Cell, int, bool], Item | None] = {}

    def node(self, cell: Cell, item: int, shifted: bool = True) -> Vertex:
        shifted = shifted and cell.shifts_to(item) if cell.shifts else False
        key = cell, item, shifted
        node = self._nodes.get(key)
        if node is None:
            node = self._nodes[key] = Vertex(cell, item, shifted)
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
            if rank < len(node.found) and node.bounds[rank] + offset >= rival - 2 * _SLACK:
                item = node.found[rank]
                rank += 1
                sense = self._whole(item.sense, fragment)
                if sense is not None and (sense.term.key, fragment) not in seen:
                    seen.add((sense.term.key, fragment))
                    yield Parse(item.score + offset, sense.term, item, fragment)
            if (score := node.bounds[rank] + offset) > NEVER:
                heappush(heap, (-score, start, name, fragment, rank, offset, node))

    def _roots(self) -> list[tuple[float, int, str, bool, int, float, Vertex]]:
        """An entry for the heap of `parses` for each state that can be the whole turn."""
        chart, tables, end = self.chart, self.chart.tables, self.chart.size
        tops, wanted = [], []
        for start, offset in chart.openings():
            if end not in chart.states[start]:
                continue
            mask = 0
            for item in chart.states[start][end].states:
                fragment, shifted = not tables.starts[item], True
                if fragment:
                    if not self.fragments:
                        continue
                    state = tables.states[item]
                    if state.type not in self.fragments or not _could_be_fragment(state):
                        continue
                    # What a referential shift makes is no fragment, but an author's rule's may be.
                    shifted = not chart.built[start][end].mask >> item & 1
                    if shifted and not tables.authored(item):
                        continue
                tops.append((start, offset, item, fragment, shifted))
                mask |= 1 << item
            wanted.append((start, end, mask))
        chart.score(wanted)
        roots = []
        for start, offset, item, fragment, shifted in tops:
            node, name = self.node(chart.cells[start][end], item, shifted), tables.names[item]
            roots.append((-(node.bounds[0] + offset), start, name, fragment, 0, offset, node))
        return roots

    def _whole(self, sense: Sense, fragment: bool) -> Sense | None:
        """A turn's meaning has no type left open, and a fragment's is a set."""
        whole: Sense | LfdslError = sense
        if fragment and sense.type == MODIFIER:
            whole = self.semantics.apply(headless, sense, SET)
        elif not is_ground(sense.type):
            whole = self.semantics.normalise(sense.term, ground(sense.type))
        return whole if isinstance(whole, Sense) else None

    def _first(self, cell: Cell, item: int, shifted: bool) -> Item | None:
        """An item's best derivation, if every node of it has a meaning that is accepted."""
        key, firsts = (cell, item, shifted), self._firsts
        if key in firsts:
            return firsts[key]
        top = cell.scores[item] if shifted else cell.built[item]
        how, left, right = cell.best_edge(item, top, shifted)
        found = first = second = None
        sense: Sense | LfdslError | None = None
        if isinstance(how, Leaf):
            sense = self.semantics.lexical(how.entry)
        elif left is cell:
            if first := self._first(cell, how.left, False):
                sense = self.semantics.shift(how, first.sense)
        elif (first := self._first(left, how.left, left.scores is not left.built)) and (
            second := self._first(right, how.right, right.scores is not right.built)
        ):
            sense = self.semantics.combine(how, first.sense, second.sense)
        if isinstance(sense, Sense) and (self.accept is None or self.accept(sense)):
            self.chart.work -= _STEP + (len(sense.key) >> 3)
            if self.chart.work < 0:
                raise OutOfWork
            found = Item(top, sense, cell.start, cell.end, how, first, second)
        firsts[key] = found
        return found

    def advance(self, node: Vertex, floor: float) -> None:
        """Find one more distinct meaning for `node`, unless it would score below `floor`."""
        bounds, heap = node.bounds, node.heap
        if bounds[-1] < floor:
            return
        if heap is None:
            cell = node.cell
            if not node.found and (best := self._first(cell, node.item, node.shifted)):
                node.found.append(best)
                bounds.append(best.score)
                return
            node.seen = {node.found[0].sense.key} if node.found else set()
            heap = node.heap = cell.edges(node.item, node.shifted)
            heapify(heap)
            self.chart.work -= len(heap) + cell.end - cell.start
        if found := self._search(node, heap, floor):
            node.found.append(found)
            bounds.insert(-1, found.score)
        bounds[-1] = -heap[0].cost if heap else NEVER

    def _search(self, node: Vertex, heap: list[Edge], floor: float) -> Item | None:
        """Pop edges until one gives a new meaning.

        An edge's score is only a bound until its children's meanings are found. So they are
        advanced just far enough to tell whether it beats the next edge, and else it is put back.
        """
        chart, semantics, cell = self.chart, self.semantics, node.cell
        while heap and -heap[0].cost >= floor:
            chart.work -= _STEP
            if chart.work < 0:
                raise OutOfWork
            negated, split, order, a, b, how, left, right = heappop(heap)
            first = second = None
            if split == LEAF:
                score, sense = -negated, semantics.lexical(how.entry)
            else:
                if type(left) is Cell:
                    left = self.node(left, how.left, split != UNARY)
                    right = right and self.node(right, how.right)
                rival = -heap[0].cost if heap and -heap[0].cost > floor else floor
                weight, lefts = how.weight, left.bounds
                rights = right.bounds if right else _ALONE
                wanted = rival - weight - _SLACK
                if a + 1 == len(lefts) and rights[b] > NEVER:
                    self.advance(left, wanted - rights[b])
                if a + 1 < len(lefts) and b + 1 == len(rights):
                    self.advance(right, wanted - lefts[a])
                score = lefts[a] + rights[b] + weight
                if a + 1 == len(lefts) or b + 1 == len(rights) or score < rival - 2 * _SLACK:
                    if score > NEVER:
                        heappush(heap, edge((-score, split, order, a, b, how, left, right)))
                    continue
                if b == 0 and (later := lefts[a + 1] + rights[b] + weight) > NEVER:
                    heappush(heap, edge((-later, split, order, a + 1, b, how, left, right)))
                if (later := lefts[a] + rights[b + 1] + weight) > NEVER:
                    heappush(heap, edge((-later, split, order, a, b + 1, how, left, right)))
                first = left.found[a]
                if right is None:
                    sense = semantics.shift(how, first.sense)
                else:
                    second = right.found[b]
                    sense = semantics.combine(how, first.sense, second.sense)
            if not isinstance(sense, Sense):
                self.failure = self.failure or sense
                chart.work -= 5 * FUEL * isinstance(sense, LimitError)
                continue
            chart.work -= len(sense.key) >> 3
            if sense.key not in node.seen:
                node.seen.add(sense.key)
                if self.accept is None or self.accept(sense):
                    return Item(score, sense, cell.start, cell.end, how, first, second)
        return None
