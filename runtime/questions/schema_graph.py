"""A grammar's tables as a graph, whose edges are foreign keys, and the joins that it allows."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.terms import Const

_LONGEST_PATH = 5
_STEP, _NAMED_STEP, _FORK = 10, 1, 6
"""What a path costs: for a key, for one that the question names, and for going from one child of
a table to another, which pairs rows that merely have something in common."""


class Attribute(NamedTuple):
    """A function of a table's rows: a column."""

    constant: Const
    table: str
    kind: str
    """`key`, `label`, `reference`, `number`, `date`, `time` or `text`."""

    @property
    def sort(self) -> str:
        return str(self.constant.result)


class Join(NamedTuple):
    """A table, and the foreign key that ties it to one that was joined before."""

    table: str
    earlier: str
    key: Attribute


class JoinTree(NamedTuple):
    root: str
    joins: tuple[Join, ...]
    ties: int
    """How many of its paths had a rival that was just as short."""

    @property
    def tables(self) -> list[str]:
        return [self.root, *[join.table for join in self.joins]]

    def determined(self, table: str) -> set[str]:
        """The tables of which a row of `table` is joined to at most one row."""
        found = [table]
        for child in found:
            found += [join.key.sort for join in self.joins if join.key.table == child]
        return set(found)

    def spanning(self, tables: Iterable[str]) -> set[str]:
        """The root, some tables, and those on the way to them."""
        found = {self.root, *tables}
        for join in reversed(self.joins):
            if join.table in found:
                found.add(join.earlier)
        return found


class SchemaGraph:
    """Read from bindings alone. A table is a sort that has a predicate of the same name."""

    def __init__(self, lexicon: Lexicon) -> None:
        signature, schema = lexicon.signature, lexicon.schema
        self.masks = signature.masks()
        self.tables: dict[str, Const] = {}
        self.attributes: dict[str, Attribute] = {}
        members = {binding.slots[0].sort: binding for binding in schema.sorts}
        for sort in members:
            for constant in signature.lookup(sort):
                if constant.type == (sort, "t"):
                    self.tables[sort] = constant
        bound = {b.name: b.slots[1].key for b in schema.relations if len(b.slots) == 2}
        for name in dict.fromkeys([*bound, *[name for name, _ in schema.definitions]]):
            for constant in signature.lookup(name):
                table = constant.parameters[0] if len(constant.parameters) == 1 else None
                if isinstance(table, str) and table in self.tables and constant.result != "t":
                    kind, own = self._kind(str(constant.result)), members[table]
                    if kind != "reference" and bound.get(name) == own.named[:1] != ():
                        kind = "label"
                    elif kind in ("number", "text") and bound.get(name) == own.slots[0].key:
                        kind = "key"
                    self.attributes[name] = Attribute(constant, table, kind)
        self.named = {table for table in self.tables if members[table].named}
        """The tables whose rows have names."""
        plain = [a for a in self.attributes.values() if a.kind != "reference"]
        self.keys = {
            a.table: a for a in plain if bound.get(a.constant.name) == members[a.table].slots[0].key
        }
        stored = {(a.table, bound.get(a.constant.name)) for a in plain}
        self.implied = {
            a for a in self.attributes.values() if (a.table, bound.get(a.constant.name)) in stored
        }
        """Among references, those whose column is also an attribute of its own."""
        self.columns: dict[str, list[Attribute]] = {table: [] for table in self.tables}
        self._edges: dict[str, list[tuple[str, Attribute]]] = {table: [] for table in self.tables}
        for attribute in self.attributes.values():
            self.columns[attribute.table].append(attribute)
            if attribute.kind == "reference" and attribute.sort != attribute.table:
                self._edges[attribute.table].append((attribute.sort, attribute))
                self._edges[attribute.sort].append((attribute.table, attribute))
        self.tree = lru_cache(maxsize=4096)(self._tree)

    def is_link(self, table: str) -> bool:
        """Whether a table's rows have no names, and tie those of others together."""
        return (
            table not in self.named and sum(a.kind == "reference" for a in self.columns[table]) > 1
        )

    def _kind(self, sort: str) -> str:
        if sort in self.tables:
            return "reference"
        kinds = (("date", "date"), ("time", "time"), ("i", "number"))
        return next((kind for above, kind in kinds if self.masks.is_below(sort, above)), "text")

    def distance(self, table: str, others: Collection[str]) -> int | None:
        """How many joins lie between a table and the nearest of some others."""
        trees = [self.tree(other, (table,), frozenset()) for other in others]
        return min([len(tree.joins) for tree in trees if tree], default=None)

    def _tree(self, root: str, tables: tuple[str, ...], named: frozenset[str]) -> JoinTree | None:
        """A small Steiner tree, grown by the nearest table. It prefers keys that are `named`."""
        joins: list[Join] = []
        ties, reached = 0, [root]
        while wanted := [table for table in tables if table not in reached]:
            found = self._path(reached, wanted, named)
            if found is None:
                return None
            joins += found[0]
            ties += found[1]
            reached += [join.table for join in found[0]]
        return JoinTree(root, tuple(joins), ties)

    def _path(
        self, starts: list[str], goals: list[str], named: frozenset[str]
    ) -> tuple[tuple[Join, ...], bool] | None:
        """The cheapest path from any start to any goal, and whether another ties with it."""
        paths: list[tuple[str, tuple[Join, ...]]] = [(table, ()) for table in starts]
        heap = [(0, k) for k in range(len(paths))]
        costs: dict[str, int] = {}
        best: tuple[int, str, tuple[Join, ...]] | None = None
        while heap and (best is None or heap[0][0] == best[0]):
            cost, k = heappop(heap)
            table, path = paths[k]
            if best is not None:
                if table == best[1]:
                    return best[2], True
            elif table in goals:
                best = cost, table, path
            elif costs.setdefault(table, cost) == cost and len(path) < _LONGEST_PATH:
                for other, key in self._edges[table]:
                    if other not in starts and other not in costs:
                        step = _NAMED_STEP if key.constant.name in named else _STEP
                        fork = bool(path) and path[-1].key.sort == table == key.sort
                        heappush(heap, (cost + step + _FORK * fork, len(paths)))
                        paths.append((other, (*path, Join(other, table, key))))
        return best and (best[2], False)
