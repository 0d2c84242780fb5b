"""The leaves of a plan: rows of bound tables, constants, and what host functions say."""

import operator
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import chain
from typing import Any, TypeAlias

import sqlalchemy as sa

from lfdsl.compiler.schema import Binding, Slot
from lfdsl.logic.terms import NUMBER, ORDERINGS, Const, Term
from lfdsl.runtime.answering.answers import Row, Unanswerable
from lfdsl.runtime.answering.hosts import Host
from lfdsl.runtime.answering.planning.blocks import Block, Scan, SqlValue, Variable
from lfdsl.runtime.answering.planning.periods import Days
from lfdsl.runtime.answering.planning.writer import SqlWriter
from lfdsl.runtime.answering.sources.connections import Session, from_driver
from lfdsl.runtime.answering.sources.dialects import Sql

Valued: TypeAlias = tuple[Block, SqlValue]
Finder: TypeAlias = Callable[[tuple[str, ...], str], dict[str, list[Row]]]
"""Given sorts and a constant's name, the keys that it stands for in each."""

_COMPARISONS: dict[str, Callable[[Any, Any], Sql]] = dict(
    zip(ORDERINGS, (operator.lt, operator.gt, operator.le, operator.ge), strict=True)
)
_MOST_CALLS = 10_000
"""For one use of a host function. Its results go back to the database as parameters."""


class Facts:
    """For one form. It notes why branches came to nothing, in case all of them do."""

    def __init__(self, writer: SqlWriter, session: Session, find: Finder) -> None:
        self.writer = writer
        self.catalog = writer.catalog
        self.unknown: dict[str, None] = {}
        self.misfits: list[str] = []
        self.session = session
        self._find = find
        self._masks = writer.catalog.masks
        self._called: dict[tuple[Host, Row], Any] = {}

    def refuse_misfits(self) -> None:
        """For when nothing was found: that is no answer, if it comes of sorts that do not fit."""
        if self.misfits and not self.unknown:
            raise Unanswerable("unbound", self.misfits[0])

    def fitting(
        self, key: tuple[str, int], sorts: Sequence[str], args: Sequence[Term]
    ) -> list[Binding]:
        """A name's bindings for arguments of these sorts. `args` lacks a function's value."""
        named = [k for k, arg in enumerate(args) if isinstance(arg, Const)]
        return [
            binding
            for binding in self.catalog.relations.get(key, ())
            if all(k in named for k, slot in enumerate(binding.slots) if slot.given)
            and self._fit(sorts, [slot.sort for slot in binding.slots])
        ]

    def _fit(self, sorts: Sequence[str], wanted: Sequence[str]) -> bool:
        return all(self._masks[a] & self._masks[b] for a, b in zip(sorts, wanted, strict=False))

    def match(
        self,
        key: tuple[str, int],
        args: Sequence[Term],
        given: Sequence[SqlValue | Variable],
        block: Block,
    ) -> list[Block]:
        """A block for each binding of a name that can hold of these arguments."""
        bindings = self.fitting(key, [arg.sort for arg in given], args)
        if not bindings:
            sorts = ", ".join(arg.sort for arg in given if isinstance(arg, SqlValue))
            self.misfits.append(f"`{key[0]}` has no binding for the sorts ({sorts})")
        return [way for binding in bindings for way in self._read(binding, given, block)]

    def _read(
        self, binding: Binding, given: Sequence[SqlValue | Variable], block: Block
    ) -> list[Block]:
        shares = self.catalog.shares_rows(binding)
        shared = self._shared(binding, given, block) if shares else None
        fetches = list(map(self.catalog.fetches, binding.slots))
        scan = shared or Scan(self.writer.alias(), binding.table)
        scan = scan.reading(chain(*fetches), binding)
        values = [
            SqlValue(
                sort,
                list(map(scan.column, columns)),
                (binding.name or sort) if key[0].sql else key[0].text,
            )
            for (sort, key, _), columns in zip(binding.slots, fetches, strict=True)
        ]
        for value, columns in zip(values, fetches, strict=True):
            if stored := self.catalog.sortable(binding.table, columns[0]):
                scan = scan.reading([stored])
                value.stored = scan.column(stored)
        if shares:
            scan = scan._replace(owner=given[0] if isinstance(given[0], SqlValue) else values[0])
        blocks = [block.scanning(scan)]
        first = 1 if shared else 0  # a shared row already belongs to the first argument
        for arg, value in zip(given[first:], values[first:], strict=True):
            blocks = [way for b in blocks for way in self.equate(arg, value, b)]
        return blocks

    def _shared(
        self, binding: Binding, given: Sequence[SqlValue | Variable], block: Block
    ) -> Scan | None:
        """A row that this conjunct shares with others. Said of two values, it needs two rows."""
        again = all(isinstance(arg, Variable) for arg in given[1:])
        for scan in block.scans:
            same = scan.owner is given[0] and scan.table == binding.table and scan.on is None
            if same and (again or binding not in scan.bindings):
                return scan
        return None

    def equate(self, left: SqlValue | Variable, right: SqlValue, block: Block) -> list[Block]:
        """`block` with the two equal; nothing if their sorts rule that out."""
        if isinstance(left, Variable):
            if left not in block.values:
                fits = self._masks[left.sort] & self._masks[right.sort]
                return [block.giving(left, right)] if fits else []
            left = block.values[left]
        tests = self._equal(left, right)
        return [block.where(*tests)] if tests else []

    def _equal(self, left: SqlValue, right: SqlValue) -> list[Sql]:
        if not self.comparable(left, right):
            return []
        if bool(left.spelling) == bool(right.spelling):
            return [a == b for a, b in zip(left.key, right.key, strict=True)]
        constant, column = (left, right) if left.spelling else (right, left)
        text, parameter = sa.cast(column.key[0], sa.Text()), self.catalog.dialect.parameter
        loose = sa.func.lower(sa.func.replace(text, parameter(" "), parameter("_")))
        spelt = constant.spelling
        return [sa.or_(text == parameter(spelt), loose == parameter(spelt.lower()))]

    def compared(self, symbol: str, left: SqlValue, right: SqlValue) -> Sql | None:
        """An equality or an ordering; None if the two sorts rule it out."""
        if symbol == "=":
            return sa.and_(*tests) if (tests := self._equal(left, right)) else None
        return (
            _COMPARISONS[symbol](left.key[0], right.key[0])
            if self.comparable(left, right)
            else None
        )

    def within(self, value: SqlValue, days: Days) -> list[Sql]:
        """The tests that a date lies in a range."""
        column = value.key[0] if value.stored is None else value.stored
        parameter = self.catalog.dialect.parameter
        tests = [column >= parameter(days.first)] if days.first else []
        return tests + ([column < parameter(days.after)] if days.after else [])

    def comparable(self, left: SqlValue, right: SqlValue) -> bool:
        masks = self._masks
        numbers = masks.is_below(left.sort, "i") and masks.is_below(right.sort, "i")
        if numbers:
            # Dates and times lie below `i`, but SQLite holds them as text, above every number.
            first, second = (self.catalog.kind(v.sort) for v in (left, right))
            if first != second:
                self.misfits.append(f"cannot compare a {first} with a {second}")
                return False
        fit = numbers or bool(masks[left.sort] & masks[right.sort])
        return fit and len(left.key) == len(right.key)

    def range(self, variable: Variable, block: Block) -> list[Block]:
        """A variable that no predicate gives values ranges over the members of its sort."""
        sorts = [sort for sort in self.catalog.sorts if self._masks[sort] & variable.mask]
        if sorts:
            bindings = [binding for sort in sorts for binding in self.catalog.sorts[sort]]
            return [way for binding in bindings for way in self._read(binding, [variable], block)]
        declared = [
            constant
            for constant in self.catalog.signature
            if not constant.parameters
            and constant.type != "t"
            and self._masks[constant.result] & variable.mask
            and not self._masks.is_below(constant.result, "i")
        ]
        if not declared:
            message = "nothing says what a variable ranges over: add a predicate, or bind its sort"
            raise Unanswerable("unbound", message)
        return [b.giving(variable, v) for c in declared for b, v in self.constant(c, block)]

    def by_day(self, value: SqlValue) -> SqlValue:
        """A date in a table's column may have a time of day. Comparisons and groups ignore that."""
        if self.catalog.kind(value.sort) != "date":
            return value
        return SqlValue(value.sort, [self.catalog.dialect.day(value.key[0])], value.label)

    def literal(self, constant: Const) -> SqlValue:
        parameter = self.catalog.dialect.parameter(constant.value)
        return SqlValue(str(constant.type), [parameter], constant.name)

    def names(self, value: SqlValue, block: Block) -> list[tuple[Block, Sequence[Sql]]]:
        """The columns that name an entity; for any other value, itself."""
        ways: list[tuple[Block, Sequence[Sql]]] = []
        for binding in self.catalog.sorts.get(value.sort, ()):
            key, named = binding.slots[0].key, binding.named or binding.shown
            if set(named) <= set(key):
                ways.append((block, [value.key[key.index(piece)] for piece in named or key[:1]]))
                continue
            for piece in named:
                name, slots = Variable(), (binding.slots[0], Slot("e", (piece,)))
                found = self._read(binding._replace(slots=slots), [value, name], block)
                ways += [(way, way.values[name].key) for way in found]
        return ways or [(block, value.key[:1])]

    def constant(self, constant: Const, block: Block) -> list[Valued]:
        name, sort, parameter = constant.name, str(constant.type), self.catalog.dialect.parameter
        if constant.kind == "literal":
            return [(block, self.literal(constant))]
        numeric = self._masks.is_below(sort, "i")
        if numeric and NUMBER.fullmatch(name):
            number = Decimal(name) if "." in name else int(name[:1000])
            return [(block, SqlValue(sort, [parameter(number)], sort))]
        sorts = [s for s in self.catalog.sorts if self._masks[s] & self._masks[sort]]
        found = self._find(tuple(sorts), name)
        if not found and not numeric and (not sorts or sort == "e"):
            return [(block, SqlValue(sort, [parameter(name)], sort, name))]
        if not found:
            self.unknown[f"{name}:{sort}"] = None
        ways = []
        for stored, keys in found.items():
            if len(keys) == 1:
                ways.append((block, SqlValue(stored, list(map(parameter, keys[0])), stored)))
                continue
            member = Variable()
            for binding in self.catalog.sorts[stored]:
                for way in self._read(binding, [member], block):
                    value = way.values[member]
                    ways.append((way.where(self._among(value.key, keys)), value))
        return ways

    def _among(self, columns: Sequence[Sql], rows: Sequence[Row]) -> Sql:
        if not rows:
            return sa.false()
        if len(columns) == 1:
            return columns[0].in_([self.catalog.dialect.parameter(row[0]) for row in rows])
        return sa.tuple_(*columns).in_(
            [tuple(map(self.catalog.dialect.for_driver, r)) for r in rows]
        )

    def key(self, sort: str, cells: Row) -> Any:
        """A key from the database, as Python code sees it."""
        plain = tuple(from_driver(cell, self.catalog.kind(sort)) for cell in cells)
        return plain if plain[1:] else plain[0]

    def ask(
        self, host: Host, given: Sequence[SqlValue], result: Variable | None, block: Block
    ) -> list[Block]:
        """Call a host function on what the block allows so far, and keep what it said."""
        if not self._fit([value.sort for value in given], host.sorts):
            self.misfits.append(f"`{host.name}` takes the sorts ({', '.join(host.sorts)})")
            return []
        columns = [column for value in given for column in value.key] or [sa.literal_column("1")]
        query = self.writer.select(block.uncorrelated(), columns).distinct().limit(_MOST_CALLS + 1)
        rows = self.session.rows(query)
        if len(rows) > _MOST_CALLS:
            message = f"`{host.name}` would be called more than the limit of {_MOST_CALLS:,} times"
            raise Unanswerable("too-long", message)
        by_result: dict[Any, list[Row]] = {}
        for row in rows:
            if (host, row) not in self._called:
                self.session.check_time()
                cells = iter(row)
                keys = [self.key(v.sort, tuple(next(cells) for _ in v.key)) for v in given]
                self._called[host, row] = host(*keys)
            by_result.setdefault(self._called[host, row], []).append(row)
        if result is None:
            return [block.where(self._among(columns, by_result.get(True, [])))]
        by_result.pop(None, None)
        if not by_result:
            return []
        cases = [
            (self._among(columns, group), said if isinstance(said, tuple) else (said,))
            for said, group in by_result.items()
        ]
        key: list[Sql] = [
            sa.case(*[(test, self.catalog.dialect.parameter(said[k])) for test, said in cases])
            for k in range(len(cases[0][1]))
        ]
        return [
            block.where(key[0].is_not(None)).giving(result, SqlValue(host.result, key, host.name))
        ]
