"""CKY over sets of states, in two passes, with no meanings.

A *state* is a category with its simple type and its stage in normal form, numbered by `Tables`. A
set of states is a bit mask, and so is a set of rules. An *item* is a state in a span.

`fill` finds which states each span can have, by bit masks alone. `score` then works down from the
states that are wanted, and scores only what can be part of one: most of a chart cannot.

A skipped word goes with the entry before it, so skipping adds leaves but no rules. Only positions
at which an entry starts are boundaries.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from attrs import define

from lfdsl.compiler.combining.rule_index import Rule, StateSet
from lfdsl.compiler.combining.tables import OutOfWork, Tables
from lfdsl.compiler.lexicon import Entry
from lfdsl.runtime.parsing.lattice import NEVER, Choices, Lattice

Scores: TypeAlias = dict[int, float]

Seed: TypeAlias = tuple[Choices, int, float]
"""Entries that start a span, where their words end, and the score of skipping the rest of it."""


class Edge(NamedTuple):
    """A way to build an item. Its fields are in the order that sorts the best first."""

    cost: float
    """The score, negated."""
    split: int
    tie_breaker: str
    left_rank: int
    right_rank: int
    """Which of its meanings each child takes, counting from its best."""
    how: Any
    """A `Rule` or a `Leaf`."""
    left: Any
    right: Any
    """The children's cells, then their vertices once the search has made those; or None."""


edge = partial(tuple.__new__, Edge)
"""Makes an edge of a tuple of its fields, in half the time that `Edge` takes."""

LEAF, UNARY = -1, 1 << 30
"""Edges' splits, where they have none. On a tie, a leaf wins and a unary rule loses."""

_RESULT = attrgetter("result")


@define(eq=False, repr=False, weakref_slot=False)
class Leaf:
    """An entry for the tokens up to `end`. Any after that in its item's span are skipped."""

    entry: Entry
    end: int


class Cell:
    """The best scores of a span's `wanted` states, and the ways in which they are built."""

    __slots__ = ("built", "end", "scores", "seeds", "shifts", "start", "wanted", "ways")
    built: Scores
    """What entries and binary rules make."""
    scores: Scores
    """The same, and what unary rules make of it."""

    def __init__(self, start: int, end: int, wanted: int) -> None:
        self.start, self.end, self.wanted = start, end, wanted
        self.seeds: Sequence[Seed] = ()
        self.ways: list[tuple[Cell, Cell, list[Rule]]] = []
        self.shifts: Sequence[Rule] = ()

    def shifts_to(self, item: int) -> bool:
        return item in map(_RESULT, self.shifts)

    def best_edge(self, item: int, top: float, shifted: bool) -> "tuple[Rule | Leaf, Cell, Cell]":
        """The first of `edges`, found by its score, and the cells of its children."""
        for choices, stop, offset in self.seeds:
            for score, entry in choices.options.get(item, ()):
                if score + offset == top:
                    return Leaf(entry, stop), self, self
        best = None
        for left, right, rules in self.ways:
            for rule in rules:
                if (
                    rule.result == item
                    and left.scores[rule.left] + right.scores[rule.right] + rule.weight == top
                    and (best is None or rule.order < best.order)
                ):
                    best = rule
            if best is not None:
                return best, left, right
        return min(self.edges(item, shifted)).how, self, self

    def edges(self, item: int, shifted: bool) -> list[Edge]:
        """Every way to build a state here. Only if `shifted` may a unary rule be the last step."""
        edges: list[Edge] = []
        for choices, stop, offset in self.seeds:
            for score, entry in choices.options.get(item, ()):
                leaf = Leaf(entry, stop)
                edges.append(edge((-(score + offset), LEAF, "", len(edges), 0, leaf, None, None)))
        for left, right, rules in self.ways:
            for rule in rules:
                if rule.result == item:
                    score = left.scores[rule.left] + right.scores[rule.right] + rule.weight
                    edges.append(edge((-score, left.end, rule.order, 0, 0, rule, left, right)))
        for rule in self.shifts if shifted else ():
            if rule.result == item:
                score = self.built[rule.left] + rule.weight
                edges.append(edge((-score, UNARY, rule.order, 0, 0, rule, self, None)))
        return edges


class Chart:
    """The states of each span of a turn, indexed by start and then by end. Empty spans are absent.

    With `referential`, the unary rules that refer to an earlier turn apply too. `work` is the
    budget that is left; `OutOfWork` is raised when it runs out.
    """

    def __init__(self, lattice: Lattice, tables: Tables, referential: bool, work: int) -> None:
        self.lattice = lattice
        self.tables = tables
        self.referential = referential
        self.work = work
        self.size = size = len(lattice.tokens)
        self.bounds = sorted({size, *[arc[0] for arc in lattice.arcs]})
        self.built: list[dict[int, StateSet]] = [{} for _ in range(size + 1)]
        """The states that entries and binary rules make."""
        self.states = self.built
        """The same, and those that unary rules make of them."""
        if tables.shifts(referential):
            self.states = [{} for _ in range(size + 1)]
        self.cells: list[dict[int, Cell]] = []
        """What the last call of `score` worked out."""
        self._seeds: list[dict[int, list[Seed]]] = [{} for _ in range(size + 1)]
        self._columns: dict[int, list[int]] = {}
        """By end and then by start, the rules in which a span can be on the right."""
        self._seed()

    def _seed(self) -> None:
        skips, seeds, bounds = self.lattice.skips, self._seeds, set(self.bounds)
        for start, end, choices in self.lattice.arcs:
            reach, offset = end, 0.0
            while offset > NEVER:
                if reach in bounds:
                    seeds[start].setdefault(reach, []).append((choices, end, offset))
                if not skips or reach == self.size:
                    break
                offset += skips[reach]
                reach += 1

    def openings(self) -> Iterator[tuple[int, float]]:
        """Where a parse may start, and the score of skipping the words before that."""
        skips = self.lattice.skips
        for start in self.bounds if skips else (0,):
            if (offset := sum(skips[:start])) > NEVER:
                yield start, offset

    def fill(self) -> None:
        """Find the states of every span, from left to right.

        Rules are found only when two states first stand side by side (`Tables.meet`). A set of
        states whose `version` is older than the newest rule must then take in the new ones.
        """
        tables, index, work, rows = self.tables, self.tables.index, self.work, self.states
        index.trim()
        sets, results, known = index.sets, index.results, index.rules
        shifting, seeds = rows is not self.built, self._seeds
        tables.allow(work)
        ending = [0] * (self.size + 1)  # all the states of the spans that end at each position
        versions = [len(known)] * (self.size + 1)  # and the rules that those spans' sets know of
        starts: list[int] = []
        for end in self.bounds:
            column = self._columns[end] = [0] * (end + 1)
            here = 0
            for start in starts:
                row, rules = rows[start], 0
                for split, left in row.items():
                    rules |= left.as_left & column[split]
                work -= len(row) + 1
                if end in seeds[start]:
                    mask = results[rules]
                    for choices, _, _ in seeds[start][end]:
                        mask |= choices.mask
                    if not mask:
                        continue
                elif rules:
                    mask = results[rules]
                else:
                    continue
                row[end] = states = sets[mask]
                if shifting:
                    self.built[start][end] = states
                    row[end] = states = tables.shifted(states, self.referential)[1]
                here |= states.mask
                if not start:
                    continue
                if ending[start] | states.met != states.met:
                    tables.meet(ending[start], states)
                version = len(known)
                if states.version < version:
                    index.update(states)
                if versions[start] < version:
                    versions[start] = version
                    for before in rows[:start]:
                        if start in before and before[start].version < version:
                            index.update(before[start])
                column[start] = states.as_right
            ending[end] = here
            if end in rows[0] and end < self.size and rows[0][end].version < len(known):
                index.update(rows[0][end])
            if work < 0:
                raise OutOfWork
            starts.insert(0, end)
        self.work = work

    def score(self, wanted: Iterable[tuple[int, int, int]]) -> None:
        """Make `cells` for some spans, each with a mask of its states, and for all their parts."""
        self.cells = [{} for _ in range(self.size + 1)]
        for start, end, mask in wanted:
            self.cells[start][end] = Cell(start, end, mask)
        for cell in reversed(self._descend()):
            cell.built = cell.scores = built = _seeded(cell) if cell.seeds else {}
            for left, right, rules in cell.ways:
                lefts, rights = left.scores, right.scores
                for rule in rules:
                    total = lefts[rule.left] + rights[rule.right] + rule.weight
                    if rule.result not in built or total > built[rule.result]:
                        built[rule.result] = total
            if cell.shifts:
                cell.scores = scores = built.copy()
                for rule in cell.shifts:
                    total = built[rule.left] + rule.weight
                    if rule.result not in scores or total > scores[rule.result]:
                        scores[rule.result] = total

    def _descend(self) -> list[Cell]:
        """Find the ways to build what is wanted. Each cell is listed before its parts."""
        tables, index, work, rows = self.tables, self.tables.index, self.work, self.states
        producing, plans = index.producing, index.plans
        cells, shifting, found = self.cells, rows is not self.built, []
        for start in self.bounds:
            row, lefts, seeds = rows[start], cells[start], self._seeds[start]
            for end in reversed(row):
                if end not in lefts:
                    continue
                found.append(cell := lefts[end])
                if end in seeds:
                    cell.seeds = seeds[end]
                giving = producing[cell.wanted]
                if shifting:
                    unary = tables.shifted(self.built[start][end], self.referential)[0]
                    cell.shifts = plans[giving & unary][2]
                    for rule in cell.shifts:
                        giving |= index.producers[rule.left]
                column = self._columns[end]
                for split, states in row.items():
                    if split >= end:
                        break
                    if active := column[split] & states.as_left & giving:
                        on_left, on_right, rules, cost = plans[active]
                        if left := lefts.get(split):
                            left.wanted |= on_left
                        else:
                            left = lefts[split] = Cell(start, split, on_left)
                        if right := cells[split].get(end):
                            right.wanted |= on_right
                        else:
                            right = cells[split][end] = Cell(split, end, on_right)
                        cell.ways.append((left, right, rules))
                        work -= cost
                if work < 0:
                    raise OutOfWork
        self.work = work
        return found


def _seeded(cell: Cell) -> Scores:
    """The best scores of a cell's entries. They are the cell's own if it has more to add."""
    scores: Scores = {}
    for choices, _, offset in cell.seeds:
        if len(cell.seeds) == 1 and not offset:
            return choices.best.copy() if cell.ways else choices.best
        for state, score in choices.best.items():
            if state not in scores or score + offset > scores[state]:
                scores[state] = score + offset
    return scores
