"""The leaves of a plan: rows of bound tables, constants, and what host functions say."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any, TypeAlias

import sqlalchemy as sa

from lfdsl.compiler.schema import Binding
from lfdsl.logic.terms import NUMBER, Const, Term
from lfdsl.runtime.answering.answers import Row, Unanswerable
from lfdsl.runtime.answering.hosts import Host
from lfdsl.runtime.answering.planning.blocks import Block, Scan, SqlValue, Variable, Writer
from lfdsl.runtime.answering.sources.catalog import Sql
from lfdsl.runtime.answering.sources.connections import Session, for_driver, from_driver

Valued: TypeAlias = tuple[Block, SqlValue]
Finder: TypeAlias = Callable[[Sequence[str], str], dict[str, list[Row]]]
"""Given sorts and a constant's name, the keys that it stands for in each."""

_MOST_CALLS = 10_000
"""For one use of a host function. Its results go back to the database as parameters."""


class Facts:
    """For one form. It notes why branches came to nothing, in case all of them do."""

    def __init__(self, writer: Writer, session: Session, find: Finder) -> None:
        self.writer = writer
        self.catalog = writer.catalog
        self.unknown: dict[str, None] = {}
        self.misfits: list[str] = []
        self.session = session
        self._find = find
        self._masks = writer.catalog.masks
        self._called: dict[tuple[Host, Row], Any] = {}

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
        shares = self.catalog.row_keys.get(binding.table) == binding.slots[0].key
        shared = self._shared(binding, given, block) if shares else None
        scan = (shared or Scan(self.writer.alias(), binding.table)).reading(binding)
        values = [
            SqlValue(
                sort,
                [self.catalog.typed(scan.column(piece), sort) for piece in key],
                (binding.name or sort) if key[0].sql else key[0].text,
            )
            for sort, key, _ in binding.slots
        ]
        if shares:
            scan = scan._replace(owner=given[0] if isinstance(given[0], SqlValue) else values[0])
        # SQLite makes NULL of text that is no date or time.
        dated = [v.key[0].is_not(None) for v in values if self.catalog.calendar(v.sort)]
        blocks = [block.scanning(scan).where(*dated)]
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
            same = scan.owner is given[0] and scan.table == binding.table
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
        if not self.comparable(left, right):
            return []
        if bool(left.spelling) == bool(right.spelling):
            return [block.where(*[a == b for a, b in zip(left.key, right.key, strict=True)])]
        constant, column = (left, right) if left.spelling else (right, left)
        text, parameter = sa.cast(column.key[0], sa.Text()), self.catalog.parameter
        loose = sa.func.lower(sa.func.replace(text, parameter(" "), parameter("_")))
        spelt = constant.spelling
        return [block.where(sa.or_(text == parameter(spelt), loose == parameter(spelt.lower())))]

    def comparable(self, left: SqlValue, right: SqlValue) -> bool:
        masks = self._masks
        numbers = masks.is_below(left.sort, "i") and masks.is_below(right.sort, "i")
        if numbers:
            # Dates and times lie below `i`, but SQLite holds them as text, above every number.
            first, second = (self.catalog.calendar(v.sort) or "number" for v in (left, right))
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

    def constant(self, constant: Const, block: Block) -> list[Valued]:
        name, sort, parameter = constant.name, str(constant.type), self.catalog.parameter
        if constant.kind == "literal":
            return [(block, SqlValue(sort, [parameter(constant.value)], sort))]
        numeric = self._masks.is_below(sort, "i")
        if numeric and NUMBER.fullmatch(name):
            number = Decimal(name) if "." in name else int(name[:1000])
            return [(block, SqlValue(sort, [parameter(number)], sort))]
        sorts = [s for s in self.catalog.sorts if self._masks[s] & self._masks[sort]]
        found = self._find(sorts, name)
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
            return columns[0].in_([self.catalog.parameter(row[0]) for row in rows])
        dialect = self.catalog.dialect
        return sa.tuple_(*columns).in_([tuple(for_driver(v, dialect) for v in r) for r in rows])

    def key(self, sort: str, cells: Row) -> Any:
        """A key from the database, as Python code sees it."""
        plain = tuple(from_driver(cell, self.catalog.calendar(sort)) for cell in cells)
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
            sa.case(*[(test, self.catalog.parameter(said[k])) for test, said in cases])
            for k in range(len(cases[0][1]))
        ]
        return [
            block.where(key[0].is_not(None)).giving(result, SqlValue(host.result, key, host.name))
        ]
