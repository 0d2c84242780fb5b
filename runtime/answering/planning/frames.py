"""A table on its way to being an answer, and the steps that filter, group and rank it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from lfdsl.logic.queries import query_built_in
from lfdsl.logic.table_clauses import Rank, aggregates, owners
from lfdsl.logic.terms import AND, IMPLIES, NOT, OR, App, Const, Term
from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.planning.blocks import SqlValue, column_of
from lfdsl.runtime.answering.planning.columns import Output
from lfdsl.runtime.answering.planning.facts import Facts
from lfdsl.runtime.answering.planning.goals import head_of
from lfdsl.runtime.answering.planning.scalars import SCALARS, scalar
from lfdsl.runtime.answering.sources.dialects import Sql, whole

_FUNCTIONS = {"Sum": "sum", "Mean": "avg", "Min": "min", "Max": "max"}


class TableFrame(NamedTuple):
    """Rows, and the columns in which they hold the values of some terms."""

    source: sa.FromClause
    outputs: Mapping[Term, Output]
    tests: tuple[Sql, ...] = ()
    repeats: Callable[[Collection[Term]], bool] | None = None
    """Whether two rows may agree on some terms. Without it, each row is one thing to count."""

    def select(self, columns: Iterable[Sql]) -> sa.Select[Any]:
        labelled = [column.label(f"c{k}") for k, column in enumerate(columns)]
        return sa.select(*labelled).select_from(self.source).where(*self.tests).correlate(None)

    def where(self, *tests: Sql) -> "TableFrame":
        return self._replace(tests=self.tests + tests)


def flattened(outputs: Iterable[Output]) -> list[Sql]:
    return [column for output in outputs for column in output.columns]


def renamed(outputs: Mapping[Term, Output], alias: str) -> dict[Term, Output]:
    """The outputs as seen from outside a subquery that selects all their columns in order."""
    found, start = {}, 0
    for term, (value, shown, headings) in outputs.items():
        columns = [column_of(alias, start + k) for k in range(len(value.key) + len(shown))]
        start += len(columns)
        seen = SqlValue(value.sort, columns[: len(value.key)], value.label, value.spelling)
        found[term] = Output(seen, tuple(columns[len(value.key) :]), headings)
    return found


class TableSteps:
    """Each step takes a frame and gives another. `variables` are all that the rows range over."""

    def __init__(self, facts: Facts, variables: Sequence[Term]) -> None:
        self._facts = facts
        self._writer = facts.writer
        self._catalog = facts.catalog
        self._dialect = facts.catalog.dialect
        self._variables = variables

    def output(self, term: Term, frame: TableFrame) -> Output:
        """A term that the frame holds, or that can be worked out from what it holds."""
        if term in frame.outputs:
            return frame.outputs[term]
        if isinstance(term, Const) and term.kind == "literal":
            return Output(self._facts.literal(term))
        if not isinstance(term, App) or query_built_in(term) not in SCALARS:
            raise Unanswerable("unbound", f"`{head_of(term).name}` cannot take an aggregate")
        args = [self._facts.by_day(self.output(arg, frame).value) for arg in term.args]
        return Output(scalar(query_built_in(term), args, self._catalog, self._writer.givens.today))

    def truth(self, term: Term, frame: TableFrame) -> Sql:
        """A statement with aggregates. It is false, not NULL, where a value is missing."""
        if term in frame.outputs:
            return frame.outputs[term].value.key[0] == whole(1)
        head = head_of(term)
        if not isinstance(term, App):
            return sa.true() if head.value else sa.false()
        if head in (AND, OR, NOT, IMPLIES):
            parts = [self.truth(arg, frame) for arg in term.args]
            if head is NOT or head is IMPLIES:
                parts[0] = sa.not_(parts[0])
            return sa.and_(*parts) if head is AND else sa.or_(*parts)
        if head.kind != "operator" and head.name not in ("equals", "Known"):
            raise Unanswerable("unbound", f"`{head.name}` cannot take an aggregate")
        values = [self._facts.by_day(self.output(arg, frame).value) for arg in term.args]
        tests: list[Sql] = [value.key[0].is_not(None) for value in values]
        if head.name != "Known":
            symbol = "=" if head.name in ("equals", "≠") else head.name
            if (compared := self._facts.compared(symbol, *values)) is None:
                self._facts.refuse_misfits()
            tests.append(sa.false() if compared is None else compared)
        return sa.not_(sa.and_(*tests)) if head.name == "≠" else sa.and_(*tests)

    def _wrapped(
        self, frame: TableFrame, outputs: Mapping[Term, Output], extra: Sequence[Sql] = ()
    ) -> tuple[TableFrame, list[Sql]]:
        """The frame as a subquery, so that conditions can use its window functions, `extra`."""
        alias, columns = self._writer.alias(), flattened(outputs.values())
        source = frame.select([*columns, *extra]).subquery(alias)
        seen = [column_of(alias, len(columns) + k) for k in range(len(extra))]
        return TableFrame(source, renamed(outputs, alias), (), frame.repeats), seen

    def _unit(self, term: Term, frame: TableFrame) -> list[Term]:
        """The terms that tell one occurrence of a value from another, itself among them."""
        own = owners(term) if frame.repeats else set()
        kinds = [self._catalog.kind(frame.outputs[owner].value.sort) for owner in own]
        if frame.repeats and (not own or any(kinds)):  # two rows with the number 3 are two
            own.update(self._variables)
        return [*sorted(own - {term}, key=lambda owner: owner.key), term]

    def _keys(self, terms: Iterable[Term], frame: TableFrame) -> list[Sql]:
        return [column for term in terms for column in self.output(term, frame).value.key]

    def grouped(self, frame: TableFrame, keys: Sequence[Term], terms: Iterable[Term]) -> TableFrame:
        """A row for each group, with its keys and the aggregates that are in `terms`."""
        totals = list(dict.fromkeys(t for term in terms for t in aggregates(term)))
        totals = [total for total in totals if total not in keys]
        held = {**frame.outputs}
        for term in (*keys, *[total.args[0] for total in totals]):
            held[term] = self.output(term, frame)
        numbered = {total: self._numbering(total, keys, frame) for total in totals}
        numbers = {total: window for total, window in numbered.items() if window is not None}
        firsts: dict[App, Sql] = {}
        if numbers or len(held) > len(frame.outputs):
            frame, columns = self._wrapped(frame, held, list(numbers.values()))
            firsts = dict(zip(numbers, columns, strict=True))
        outputs = {key: frame.outputs[key] for key in keys}
        by = flattened(outputs.values())
        for total in totals:
            outputs[total] = Output(self._aggregate(total, frame, keys, firsts.get(total)))
        alias = self._writer.alias()
        query = frame.select(flattened(outputs.values()))
        query = query.group_by(*by) if totals else query.distinct()
        return TableFrame(query.subquery(alias), renamed(outputs, alias))

    def _numbering(self, total: App, keys: Sequence[Term], frame: TableFrame) -> Sql | None:
        """Where a join repeats what is to be added up, a number that is 1 for its first row."""
        name, term = query_built_in(total), total.args[0]
        if name in ("Min", "Max") or (name == "Count" and len(self._keys([term], frame)) == 1):
            return None
        unit = [*keys, *([term] if name == "Count" else self._unit(term, frame))]
        if not frame.repeats or not frame.repeats(unit):
            return None
        return sa.func.row_number().over(partition_by=self._keys(unit, frame))

    def _aggregate(
        self, total: App, frame: TableFrame, keys: Sequence[Term], number: Sql | None
    ) -> SqlValue:
        name, value = query_built_in(total), frame.outputs[total.args[0]].value
        column = value.key[0] if number is None else sa.case((number == whole(1), value.key[0]))
        if name == "Count":
            repeated = frame.repeats is None or frame.repeats([*keys, total.args[0]])
            if number is None and repeated:
                return SqlValue("i", [sa.func.count(column.distinct())], "count")
            certain = number is None and total.args[0] in self._variables
            return SqlValue("i", [sa.func.count() if certain else sa.func.count(column)], "count")
        extreme = name in ("Min", "Max")
        if value.key[1:] or not (extreme or self._catalog.kind(value.sort) == "number"):
            raise Unanswerable("unbound", f"`{name}` cannot take the sort `{value.sort}`")
        sql: Sql = sa.Function(
            _FUNCTIONS[name], self._dialect.averaged(column) if name == "Mean" else column
        )
        if name == "Sum" and not keys:
            sql = sa.func.coalesce(sql, whole(0))
        return SqlValue(value.sort if extreme else "i", [sql], f"{name}({value.label})")

    def joined(self, frame: TableFrame, groups: TableFrame, keys: Sequence[Term]) -> TableFrame:
        """The rows whose groups are in `groups`, each with its group's aggregates."""
        on = [
            a == b if key in self._variables else self._dialect.same(a, b)
            for key in keys
            for a, b in zip(self._keys([key], frame), self._keys([key], groups), strict=True)
        ]
        source = frame.source.join(groups.source, sa.and_(sa.true(), *on))
        outputs = {**groups.outputs, **frame.outputs}
        return TableFrame(source, outputs, frame.tests + groups.tests, frame.repeats)

    def holding(self, frame: TableFrame, outputs: Mapping[Term, Output]) -> TableFrame:
        """The same rows with just these columns."""
        return self._wrapped(frame, outputs)[0]

    def kept(self, frame: TableFrame) -> TableFrame:
        """The same rows, worked out only once however often they are read."""
        table = self._writer.kept(frame.select(flattened(frame.outputs.values())))
        return TableFrame(table, renamed(frame.outputs, table.name), (), frame.repeats)

    def ranked(
        self, frame: TableFrame, ranks: Sequence[Rank], within: Sequence[Term] = ()
    ) -> TableFrame:
        """The rows that all the ranks let through, in each group of `within`."""
        if not within:
            return frame.where(*[self._reaches(frame, rank) for rank in ranks])
        places = [self._place(frame, rank, within) for rank in ranks]
        frame, places = self._wrapped(frame, frame.outputs, places)
        lowest = [  # those that tie all have the place of the first of them
            sa.func.min(place).over(partition_by=self._keys([*within, rank.term], frame))
            for rank, place in zip(ranks, places, strict=True)
        ]
        frame, places = self._wrapped(frame, frame.outputs, lowest)
        for rank, place in zip(ranks, places, strict=True):
            reached = place == whole(rank.number) if rank.exact else place <= whole(rank.number)
            frame = frame.where(self._keys([rank.term], frame)[0].is_not(None), reached)
        return frame

    def _place(self, frame: TableFrame, rank: Rank, within: Sequence[Term]) -> Sql:
        order = self._dialect.ordered(self._keys([rank.term], frame)[0], rank.descending)
        order += [] if rank.exact else self._keys(self._unit(rank.term, frame), frame)
        return sa.func.dense_rank().over(partition_by=self._keys(within, frame), order_by=order)

    def _reaches(self, frame: TableFrame, rank: Rank) -> Sql:
        """A comparison with the last value that gets in. Finding that needs no full sort."""
        if not rank.number:
            return sa.false()
        value, unit = self._keys([rank.term], frame)[0], self._unit(rank.term, frame)
        known = frame.where(value.is_not(None))
        if rank.number == 1:
            extreme = sa.func.max(value) if rank.descending else sa.func.min(value)
            return value == known.select([extreme]).scalar_subquery()
        best = known.select([value])
        if rank.exact:
            best = best.distinct()
        elif frame.repeats and frame.repeats(unit):
            best = known.select([value, *self._keys(unit, frame)]).distinct()
        first = best.selected_columns[0]
        best = best.order_by(first.desc() if rank.descending else first)
        if rank.exact:
            return value == best.offset(rank.number - 1).limit(1).scalar_subquery()
        chosen = self._writer.kept(best.limit(rank.number))
        # Given both ends, a database expects few rows, and so uses an index.
        ends = [sa.select(end(chosen.c.c0)).correlate(None) for end in (sa.func.min, sa.func.max)]
        return value.between(ends[0].scalar_subquery(), ends[1].scalar_subquery())

    def cut(
        self, frame: TableFrame, order: Sequence[Sql], positions: Sequence[tuple[str, int]]
    ) -> TableFrame:
        """The rows at some positions in an order."""
        first = max([1, *[number for name, number in positions if name == "Nth"]])
        ends = [number for name, number in positions if name != "Last"]
        if len(ends) == len(positions):
            alias, rows = self._writer.alias(), max(0, min(ends) - first + 1)
            query = frame.select(flattened(frame.outputs.values())).order_by(*order)
            source = query.limit(rows).offset(first - 1 or None).subquery(alias)
            return TableFrame(source, renamed(frame.outputs, alias))
        windows = [sa.func.row_number().over(order_by=order), sa.func.count().over()]
        frame, (place, count) = self._wrapped(frame, frame.outputs, windows)
        tests = [place > count - whole(number) for name, number in positions if name == "Last"]
        return frame.where(place >= whole(first), *tests, *[place <= whole(end) for end in ends])
