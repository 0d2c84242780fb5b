"""Plans a set that has clauses as a table, in the order in which SQL would: filter rows, group
them, filter and rank the groups, merge repeats, sort, and cut."""

from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from lfdsl.logic.queries import QUERY_BUILT_INS, query_built_in
from lfdsl.logic.table_clauses import (
    Grouping,
    Order,
    aggregates,
    has_clauses,
    owners,
    read_clauses,
    row_values,
)
from lfdsl.logic.terms import App, Lam, Term, Var
from lfdsl.runtime.answering.answers import Answer, Entity, Row, Unanswerable
from lfdsl.runtime.answering.planning.blocks import Block, SqlValue
from lfdsl.runtime.answering.planning.columns import OuterJoins, Output, one_sort
from lfdsl.runtime.answering.planning.facts import Valued
from lfdsl.runtime.answering.planning.frames import TableFrame, TableSteps, flattened, renamed
from lfdsl.runtime.answering.planning.goals import Goal, Scope, enter
from lfdsl.runtime.answering.planning.planner import Planner
from lfdsl.runtime.answering.sources.connections import from_driver
from lfdsl.runtime.answering.sources.dialects import Sql, whole


class Tabulation:
    """One closed set. If no row could ever satisfy it, it is `empty` and has nothing more."""

    def __init__(self, planner: Planner, set_: Lam) -> None:
        self._planner = planner
        self._facts = facts = planner.facts
        self._clauses = clauses = read_clauses(set_)
        scope: Scope = ()
        for binder in clauses.binders:
            scope = enter(binder, scope, planner.masks)[1]
        wanted = [*clauses.conditions, *map(Var, range(len(scope)))]
        blocks = planner.solve([Goal(term, scope) for term in wanted], Block())
        self.empty = not blocks
        if self.empty:
            return
        shown = [part for term in clauses.shown for part in self._all_of(term, scope, blocks[0])]
        clauses.shown = list(dict.fromkeys(shown))
        self._grouping = Grouping(clauses)
        self._orders = self._grouping.orders
        self.columns = list(dict.fromkeys(self._grouping.columns))
        mentioned = {owner for term in clauses.terms for owner in owners(term)}
        variables: list[Term] = [v for k in range(len(scope)) if (v := Var(k)) in mentioned]
        self._steps = TableSteps(facts, variables)
        self._rows = self._chosen_rows(self._all_rows(scope, blocks))
        self._groupings: list[tuple[TableFrame, list[Term]]] = []
        """Each time that rows were merged: the groups that were kept, and their keys."""
        self._frame = self._listed(self._rows)

    def _all_of(self, term: Term, scope: Scope, block: Block) -> list[Term]:
        """`ShowAll(v)` as `v` and the functions that are bound to its sort's own table."""
        if not isinstance(term, App) or query_built_in(term) != "ShowAll":
            return [term]
        sort = OuterJoins(self._planner, scope, block).value(term.args[0]).sort
        return [term.args[0], *[App(f, term.args) for f in self._facts.catalog.functions_of(sort)]]

    def _all_rows(self, scope: Scope, blocks: Sequence[Block]) -> TableFrame:
        """A row for each way to satisfy the conditions, with every value that a clause needs."""
        clauses, writer = self._clauses, self._facts.writer
        values = [value for term in clauses.terms for value in row_values(term)]
        values += [total.args[0] for term in clauses.terms for total in aggregates(term)]
        values += sorted({o for value in values for o in owners(value)}, key=lambda term: term.key)
        listed = {*self.columns, *[order.term for order in self._orders]}
        ranked = [rank.term for rank in self._grouping.row_ranks]
        mixed, ways = self._mixed() or ranked[1:], []
        for block in blocks:
            joins = OuterJoins(self._planner, scope, block, () if mixed else ranked)
            outputs = {
                term: joins.output(term, by_day=term in clauses.groups)
                if term in listed or term in clauses.groups
                else Output(joins.value(term))
                for term in values
            }
            ways.append((joins.block, outputs))
        for term in values:
            one_sort([outputs[term].value for _, outputs in ways])
        block, outputs = ways[0]
        columns = flattened(outputs.values())

        def repeats(terms: Collection[Term]) -> bool:
            if outputs.keys() <= set(terms):
                return False
            keys = [
                column for term in terms if term in outputs for column in outputs[term].value.key
            ]
            return bool(ways[1:]) or not writer.one_row_each(block, columns, keys)

        source = writer.distinct([(way, flattened(held.values())) for way, held in ways])
        frame = TableFrame(source, renamed(outputs, source.name), (), repeats)
        costly = any(map(self._planner.is_total, values))
        return self._steps.kept(frame) if costly and self._grouping.row_ranks else frame

    def _chosen_rows(self, rows: TableFrame) -> TableFrame:
        """After the clauses that speak of single rows."""
        steps, grouping, per = self._steps, self._grouping, self._clauses.groups
        if mixed := self._mixed():
            both = steps.joined(rows, steps.grouped(rows, per, mixed), per)
            tests = [steps.truth(test, both) for test in grouping.row_tests]
            worked = {t: steps.output(t, both) for t in mixed if t not in grouping.row_tests}
            rows = steps.holding(both.where(*tests), {**rows.outputs, **worked})
        if grouping.row_ranks:
            rows = steps.ranked(rows, grouping.row_ranks, per)
        if grouping.by_subject_first:
            keys = [*self._clauses.subjects, *grouping.beside(self._choosing())]
            groups = self._chosen_groups(steps.grouped(rows, keys, self._choosing()))
            rows = steps.holding(steps.joined(rows, groups, keys), rows.outputs)
        return rows

    def _mixed(self) -> list[Term]:
        """The terms that set a row's own value beside an aggregate."""
        return [t for t in self._clauses.terms if aggregates(t) and not self._grouping.of_groups(t)]

    def _choosing(self) -> list[Term]:
        return [*self._grouping.group_tests, *[rank.term for rank in self._grouping.group_ranks]]

    def _chosen_groups(self, groups: TableFrame) -> TableFrame:
        steps, grouping = self._steps, self._grouping
        groups = groups.where(*[steps.truth(test, groups) for test in grouping.group_tests])
        if not grouping.group_ranks:
            return groups
        return steps.ranked(steps.kept(groups), grouping.group_ranks)

    def _listed(self, frame: TableFrame) -> TableFrame:
        """The rows of the answer."""
        steps, grouping, keys = self._steps, self._grouping, None
        if grouping.by_subject_first:
            self._orders = []
            keys = grouping.beside(self.columns)
            frame = steps.grouped(frame, keys, self.columns)
        elif grouping.grouped:
            keys = self._with_order(grouping.keys, frame)
            totals = [*self.columns, *self._choosing(), *[order.term for order in self._orders]]
            totals = [term for term in totals if term not in frame.outputs]
            frame = self._chosen_groups(steps.grouped(frame, keys, totals))
        if keys is not None:
            self._groupings.append((frame, keys))
        if self._clauses.distinct and not (keys is not None and set(keys) <= set(self.columns)):
            needed = [*self.columns, *[order.term for order in self._orders]]
            frame = steps.holding(frame, {term: steps.output(term, frame) for term in needed})
            merged = self._with_order(self.columns, frame)
            ordering = [order.term for order in self._orders if order.term not in merged]
            frame = steps.grouped(frame, merged, ordering)
            self._groupings.append((frame, merged))
        if self._clauses.positions:
            frame = steps.cut(frame, self._order(frame), self._clauses.positions)
            self._groupings[-1:] = [(frame, keys) for _, keys in self._groupings[-1:]]
        return frame

    def _with_order(self, keys: Sequence[Term], frame: TableFrame) -> list[Term]:
        """A group is sorted by the first of its rows' values. An entity must be one of its keys."""
        found, orders = list(keys), []
        for term, descending in self._orders:
            if term in frame.outputs and term not in keys:
                if frame.outputs[term].columns[1:]:
                    found.append(term)
                else:
                    term = App(QUERY_BUILT_INS["Max" if descending else "Min"], (term,))
            orders.append(Order(term, descending))
        self._orders = orders
        return list(dict.fromkeys(found))

    def _order(self, frame: TableFrame) -> list[Sql]:
        """As asked; then by what is shown, and by the rest, so that it never varies."""
        ordered, output = self._facts.catalog.dialect.ordered, self._steps.output
        keys = [
            (column, descending)
            for term, descending in [*self._orders, *[Order(term, False) for term in self.columns]]
            if term.free
            for column in output(term, frame).cells
        ]
        subjects = [frame.outputs[s] for s in self._clauses.subjects if s in frame.outputs]
        rest = frame.outputs.values() if self._clauses.positions else ()
        keys += [(column, False) for held in (*subjects, *rest) for column in held.value.key]
        once = {id(column): (column, descending) for column, descending in reversed(keys)}
        unique = [once.pop(id(column)) for column, _ in keys if id(column) in once]
        return [part for column, descending in unique for part in ordered(column, descending)]

    def members(self) -> tuple[sa.CTE, SqlValue]:
        """The subjects of the rows or groups that are left."""
        subject, frame = self._clauses.subjects[0], self._frame
        if subject not in frame.outputs:
            frame = self._rows
            for groups, keys in self._groupings:
                frame = self._steps.joined(frame, groups, keys)
        return self._values(frame.outputs[subject].value, frame)

    def cells(self) -> tuple[sa.CTE, SqlValue]:
        """The values of the first column that is asked for."""
        first = (self._clauses.shown or self.columns)[0]
        value = self._steps.output(first, self._frame).value
        return self._values(self._facts.by_day(value), self._frame)

    def _values(self, value: SqlValue, frame: TableFrame) -> tuple[sa.CTE, SqlValue]:
        query = frame.where(value.key[0].is_not(None)).select(value.key).distinct()
        return self._facts.writer.kept(query), value

    def count(self) -> Sql:
        return self._frame.select([sa.func.count()]).scalar_subquery()

    def _outputs(self) -> dict[Term, Output]:
        subjects = [term for term in self._clauses.subjects if term in self._frame.outputs]
        return {term: self._steps.output(term, self._frame) for term in (*subjects, *self.columns)}

    @property
    def statement(self) -> sa.Select[Any]:
        columns = flattened(self._outputs().values())
        return self._frame.select(columns).order_by(*self._order(self._frame))

    def answer(self, fetched: Sequence[Row]) -> Answer:
        """`fetched` are rows of the `statement`."""
        outputs, places, start = self._outputs(), {}, 0
        for term, output in outputs.items():
            middle, end = start + len(output.value.key), start + len(output.columns)
            places[term] = output.value.sort, slice(start, middle), slice(middle, end)
            start = end
        kind, key = self._facts.catalog.kind, self._facts.key
        answer = Answer(tuple(h for term in self.columns for h in _headings(outputs[term])))
        for row in fetched:
            entities = {}
            for term, (sort, keys, shown) in places.items():
                cells = row[shown] or row[keys]
                if all(cell is None for cell in cells):  # a key that the sort's own table lacks
                    cells = (row[keys][0], *cells[1:])
                listed = tuple([from_driver(cell, kind(sort)) for cell in cells])
                entities[term] = Entity(sort, key(sort, row[keys]), listed)
            answer.rows.append(tuple(cell for t in self.columns for cell in entities[t].shown))
            answer.entities.append(tuple(e for e in entities.values() if e.key is not None))
        return answer


def _headings(output: Output) -> tuple[str, ...]:
    return output.headings or (output.value.label, *[""] * (len(output.value.key) - 1))


class TablePlanner(Planner):
    """A planner of forms in which sets may have clauses."""

    def members(self, set_: Term, scope: Scope, block: Block) -> list[Valued]:
        if not isinstance(set_, Lam) or not has_clauses(set_):
            return super().members(set_, scope, block)
        if set_.free or not read_clauses(set_).restricts:
            return super().members(set_, scope, block)
        if set_ not in self.apart:
            table = Tabulation(self, set_)
            self.apart[set_] = [] if table.empty else [table.members()]
        return [self.writer.read(table, sample, block) for table, sample in self.apart[set_]]

    def values(self, term: Term, scope: Scope, block: Block) -> list[Valued]:
        name = query_built_in(term)
        if not isinstance(term, App) or name not in ("Rows", "Cell"):
            return super().values(term, scope, block)
        set_ = term.args[0]
        if not isinstance(set_, Lam) or not has_clauses(set_):
            plain = self.facts.catalog.signature.lookup("count" if name == "Rows" else "the")[0]
            return super().values(App(plain, term.args), scope, block)
        if term.free:
            raise Unanswerable("unbound", f"the set in `{name}` cannot use an outer variable")
        if name == "Rows":
            if (table := Tabulation(self, set_)).empty:
                self.facts.refuse_misfits()
            rows = whole(0) if table.empty else self.writer.once(table.count())
            return [(block, SqlValue("i", [rows], "count"))]
        if term not in self.apart:
            table = Tabulation(self, set_)
            self.apart[term] = [] if table.empty else [table.cells()]
        return [self.writer.read(found, sample, block) for found, sample in self.apart[term]]
