"""The values of a table's columns. Unlike a condition, a missing one takes no row away."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from lfdsl.compiler.schema import Binding, Slot
from lfdsl.logic.queries import query_built_in
from lfdsl.logic.terms import App, Const, Term, Var
from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.planning.blocks import Block, Scan, SqlValue
from lfdsl.runtime.answering.planning.goals import Scope, head_of
from lfdsl.runtime.answering.planning.planner import Planner, relation_key
from lfdsl.runtime.answering.planning.scalars import SCALARS, scalar
from lfdsl.runtime.answering.sources.dialects import Sql, whole


class Output(NamedTuple):
    """A value, and how it is listed if that is not as its key."""

    value: SqlValue
    shown: tuple[Sql, ...] = ()
    headings: tuple[str, ...] = ()

    @property
    def cells(self) -> tuple[Sql, ...]:
        return self.shown or self.value.key

    @property
    def columns(self) -> tuple[Sql, ...]:
        return (*self.value.key, *self.shown)


class OuterJoins:
    """Extends one solved block with values that may be NULL. Equal terms get the same value.

    Rows that lack a `needed` term may be left out, which lets the database use an index on it.
    """

    def __init__(
        self, planner: Planner, scope: Scope, block: Block, needed: Collection[Term] = ()
    ) -> None:
        self._needed = needed
        self.block = block
        self._solved = block
        self._planner = planner
        self._scope = scope
        self._writer = planner.writer
        self._catalog = planner.facts.catalog
        self._values: dict[Term, SqlValue] = {}
        self._timed: set[Term] = set()

    def value(self, term: Term) -> SqlValue:
        if term not in self._values:
            self._values[term] = self._work_out(term)
        return self._values[term]

    def day_or_value(self, term: Term) -> SqlValue:
        value = self.value(term)
        return self._planner.facts.by_day(value) if term in self._timed else value

    def _work_out(self, term: Term) -> SqlValue:
        planner = self._planner
        if isinstance(term, Var):
            return self.block.values[self._scope[term.index]]
        head = head_of(term)
        if head.result == "t":
            test = planner.test(term, self._scope, self._solved)
            return SqlValue("t", [sa.case((test, whole(1)), else_=whole(0))], head.name)
        if not isinstance(term, App):
            ways = planner.values(term, (), Block())
            return ways[0][1] if len(ways) == 1 and not ways[0][0].scans else self._apart(term)
        if query_built_in(term) in SCALARS:
            args = list(map(self.day_or_value, term.args))
            return scalar(head.name, args, self._catalog, self._writer.givens.today)
        if planner.is_total(term):
            self.block, total = planner.total(term, self._scope, self.block)
            return total
        if relation_key(head) in planner.hosts or relation_key(head) not in self._catalog.relations:
            return self._apart(term)
        args = list(map(self.day_or_value, term.args))
        bindings = planner.facts.fitting(relation_key(head), [arg.sort for arg in args], term.args)
        if not bindings:
            sorts = ", ".join(arg.sort for arg in args)
            raise Unanswerable("unbound", f"`{head.name}` has no binding for the sorts ({sorts})")
        if bindings[1:] or any(arg.spelling for arg in args):
            return self._apart(term)
        binding, wanted = bindings[0], bindings[0].slots[-1]
        if self._catalog.listed(binding.table, wanted) != self._catalog.fetches(wanted):
            self._timed.add(term)
        return self._read(binding, args, wanted, needed=term in self._needed)

    def _read(
        self, binding: Binding, args: Sequence[SqlValue], wanted: Slot, *, needed: bool = False
    ) -> SqlValue:
        """Columns of the row that the arguments pick: one that is at hand, or else joined."""
        catalog = self._catalog
        label = (binding.name or wanted.sort) if wanted.key[0].sql else wanted.key[0].text
        alike = catalog.fetches(wanted) == catalog.fetches(binding.slots[0]) or (
            wanted.key == binding.slots[0].key
            and catalog.is_verbatim(binding.table, catalog.fetches(wanted)[0])
        )
        if len(args) == 1 and alike and not binding.where:  # the key itself needs no join
            return SqlValue(wanted.sort, args[0].key, label)
        fetches = [fetch._replace(optional=True) for fetch in catalog.listed(binding.table, wanted)]
        shares = len(args) == 1 and catalog.shares_rows(binding)
        scan = next(
            (
                scan
                for scan in self.block.scans
                if shares and scan.owner is args[0] and scan.holds_all_of(binding)
            ),
            None,
        )
        if scan is None:
            keys = [fetch for slot in binding.slots[: len(args)] for fetch in catalog.fetches(slot)]
            scan = Scan(self._writer.alias(), binding.table, owner=args[0] if shares else None)
            if not shares:  # a row with no value would stand beside those that have one
                fetches = catalog.listed(binding.table, wanted)
            scan = scan.reading(keys, binding)
            given = [column for arg in args for column in arg.key]
            scan = scan.joined_on(map(scan.column, keys), given)
        if needed and scan.on is None:
            fetches = catalog.listed(binding.table, wanted)
        scan = scan.reading(fetches)
        self.block = self.block.scanning(scan)
        return SqlValue(wanted.sort, list(map(scan.column, fetches)), label)

    def _apart(self, term: Term) -> SqlValue:
        """Any term at all: its values for each of its variables' are listed, and then joined."""
        start = self._solved if term.free else Block()
        ways = self._planner.values(term, self._scope, start)
        if not ways:
            self._planner.facts.refuse_misfits()
            return SqlValue("e", [sa.null()], head_of(term).name)
        sample = one_sort([value for _, value in ways])
        free = [v for k, v in enumerate(self._scope) if term.free >> k & 1]
        given = [column for variable in free for column in start.values[variable].key]
        rows = self._writer.distinct([(block, [*given, *value.key]) for block, value in ways])
        self.block, columns = self._writer.left_join(self.block, rows, given, len(sample.key))
        return SqlValue(sample.sort, columns, sample.label)

    def output(self, term: Term, *, by_day: bool) -> Output:
        """A value with the columns that its sort's binding shows."""
        value = self.day_or_value(term) if by_day else self.value(term)
        bindings = self._catalog.sorts.get(value.sort, [])
        if not bindings or not bindings[0].shown:
            return Output(value)
        first = bindings[0]
        headings = tuple(value.sort if piece.sql else piece.text for piece in first.shown)
        if len(headings) == 1 and not isinstance(term, Var | Const):
            headings = (value.sort,)
        if places := self._catalog.shown_in_key(value.sort):
            return Output(value, tuple(value.key[k] for k in places), headings)
        if not bindings[1:] and self._catalog.is_unique(first.table, first.slots[0].key):
            return Output(value, self._read(first, [value], Slot("e", first.shown)).key, headings)
        return Output(value, tuple(self._first_names(value, len(first.shown))), headings)

    def _first_names(self, value: SqlValue, count: int) -> list[Sql]:
        """Where a key may stand in several rows, one is chosen, so that no row is repeated."""
        rows = self._writer.members(value.sort)
        keys, cells = list(rows.c)[: len(value.key)], list(rows.c)[len(value.key) :]
        place = sa.func.row_number().over(partition_by=keys, order_by=cells).label("place")
        numbered = sa.select(*rows.c, place).subquery(self._writer.alias())
        chosen = sa.select(*list(numbered.c)[:-1]).where(numbered.c.place == whole(1))
        table = chosen.subquery(self._writer.alias())
        self.block, columns = self._writer.left_join(self.block, table, value.key, count, once=True)
        return columns


def one_sort(values: Sequence[SqlValue]) -> SqlValue:
    """The first of a column's values in several queries, which must be of one sort."""
    if len(sorts := dict.fromkeys(value.sort for value in values)) > 1:
        raise Unanswerable("unbound", f"one column cannot hold the sorts ({', '.join(sorts)})")
    return values[0]
