"""CKY over state numbers. The chart holds best scores only: no meanings, and no back-pointers.

A skipped word goes with the entry before it, so skipping adds leaves but no rules. Only positions
at which an entry starts are boundaries.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from lfdsl.compiler.lexicon import Entry
from lfdsl.compiler.tables import OutOfWork, Plans, Tables
from lfdsl.runtime.lattice import NEVER, Choices, Lattice

Cell: TypeAlias = dict[int, float]

Edge: TypeAlias = tuple[float, int, str, int, int, Any]
"""A way to build an item, laid out to sort best first: the negated score, the split, a tie-breaker,
the ranks of the two children, and a `Rule` or a `Leaf`."""

LEAF, UNARY = -1, 1 << 30
"""Edges' splits, where they have none. On a tie, a leaf wins and a unary rule loses."""


class Leaf(NamedTuple):
    """An entry for the tokens up to `end`. Any after that in its item's span are skipped."""

    entry: Entry
    end: int


class Chart:
    """`built` has what entries and binary rules make. `cells` adds what unary rules make of it."""

    def __init__(self, lattice: Lattice, tables: Tables, referential: bool, work: int) -> None:
        self.lattice = lattice
        self.tables = tables
        self.referential = referential
        self.work = work
        self.size = size = len(lattice.tokens)
        self.cells: list[dict[int, Cell]] = [{} for _ in range(size + 1)]
        """By start and then by end. No cell is empty."""
        self.built: list[dict[int, Cell]] = [{} for _ in range(size + 1)]
        self.bounds = sorted({size, *[arc[0] for arc in lattice.arcs]})
        self.seeds: dict[tuple[int, int], list[tuple[Choices, int, float]]] = {}
        """By span: its choices, where their words end, and the score of the words skipped."""
        self._seed()

    def _seed(self) -> None:
        skips, seeds, bounds = self.lattice.skips, self.seeds, set(self.bounds)
        for start, end, choices in self.lattice.arcs:
            reach, offset = end, 0.0
            while offset > NEVER:
                if reach in bounds:
                    seeds.setdefault((start, reach), []).append((choices, end, offset))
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
        tables, cells, seeds, work = self.tables, self.cells, self.seeds, self.work
        bit, unary, referential = tables.bits.__getitem__, tables.unary, self.referential
        shifting = tables.shifts(referential)
        tables.allow(work)
        for position, end in enumerate(self.bounds):
            column: dict[int, tuple[Cell, Plans]] = {}
            for start in reversed(self.bounds[:position]):
                cell: Cell = {}
                for choices, _, offset in seeds.get((start, end), ()):
                    if not cell and not offset:
                        cell = choices.best.copy()
                        continue
                    for state, score in choices.best.items():
                        if score + offset > cell.get(state, NEVER):
                            cell[state] = score + offset
                best, row = cell.get, cells[start]
                work -= len(row)
                for split, left in row.items():
                    if split in column:
                        right, plans = column[split]
                        work -= len(left) * (len(right) + 8) >> 3
                        for state, score in left.items():
                            for other, result, rule in plans[state]:
                                total = score + right[other] + rule.weight
                                if total > best(result, NEVER):
                                    cell[result] = total
                if work < 0:
                    raise OutOfWork
                if not cell:
                    continue
                built = self.built[start][end] = cell
                if shifting:
                    cell = built.copy()
                    for state, score in built.items():
                        for rule in unary(state, referential):
                            if score + rule.weight > cell.get(rule.result, NEVER):
                                cell[rule.result] = score + rule.weight
                row[end] = cell
                if start:
                    column[start] = cell, tables.plans(sum(map(bit, cell)))
        self.work = work

    def edges(self, start: int, end: int, item: int, shifted: bool) -> list[Edge]:
        """The ways to build an item, found again now that they are wanted."""
        edges: list[Edge] = []
        for choices, stop, offset in self.seeds.get((start, end), ()):
            for score, entry in choices.options.get(item, ()):
                edges.append((-(score + offset), LEAF, "", len(edges), 0, Leaf(entry, stop)))
        cells, producers = self.cells, self.tables.producers[item]
        for split, left in cells[start].items():
            if split >= end:
                break
            right = cells[split].get(end)
            if right is not None:
                for state in left:
                    for rule in producers.get(state, ()):
                        if rule.right in right:
                            score = left[state] + right[rule.right] + rule.weight
                            edges.append((-score, split, rule.order, 0, 0, rule))
        if shifted:
            for state, score in self.built[start][end].items():
                for rule in self.tables.unary(state, self.referential):
                    if rule.result == item:
                        edges.append((-(score + rule.weight), UNARY, rule.order, 0, 0, rule))
        return edges
