"""Plans a form as a union of conjunctive queries.

A term stands for any number of values: a function may have none or several, and `argmin` has all
that tie. A statement holds if it holds of some of them. Each variable has one sort in each block,
so entities of different sorts are never confused, and a name with several bindings branches.
"""

import operator
from collections.abc import Mapping, Sequence
from functools import reduce

import sqlalchemy as sa

from lfdsl.compiler.schema import Binding, slot_types
from lfdsl.logic.queries import AGGREGATES, TEXT_TESTS, query_built_in
from lfdsl.logic.signature import BUILT_INS
from lfdsl.logic.terms import FALSE, TRUE, App, Const, Lam, Term, Var
from lfdsl.runtime.answering.answers import Unanswerable
from lfdsl.runtime.answering.hosts import Host
from lfdsl.runtime.answering.planning.blocks import Block, SqlValue, Variable
from lfdsl.runtime.answering.planning.facts import Facts, Valued
from lfdsl.runtime.answering.planning.goals import Goal, Scope, enter, flatten, head_of
from lfdsl.runtime.answering.planning.periods import tested_days
from lfdsl.runtime.answering.planning.scalars import SCALARS, like_pattern, scalar
from lfdsl.runtime.answering.planning.totals import TOTALS, Measured, best_of_one_pass, write_total
from lfdsl.runtime.answering.sources.dialects import Sql

_MOST_STEPS = 20_000
_LOOKAHEAD = 32
# What a goal costs. Cheap ones go first, so that a query starts from a name and stays connected.
_NAMED_TEST, _TEST, _LINKED, _NAMED_START, _START = range(5)
_BRANCH, _CHOICE, _HOST, _WAITING = 5, 10_000, 20_000, 30_000


def relation_key(head: Const) -> tuple[str, int]:
    """A function and the predicate that adds its value as an argument share their bindings."""
    return head.name, len(slot_types(head.type))


class Planner:
    """Plans one form."""

    def __init__(self, facts: Facts, hosts: Mapping[tuple[str, int], Host]) -> None:
        self.facts = facts
        self.hosts = hosts
        self.writer = facts.writer
        self.masks = facts.catalog.masks
        self.vacuous: set[Term] = set()
        """The counts and sums that would be zero whatever the tables held."""
        self._steps = 0
        self._closed: dict[Term, SqlValue] = {}
        self.apart: dict[Term, list[tuple[sa.CTE, SqlValue]]] = {}

    def solve(self, goals: Sequence[Goal], block: Block) -> list[Block]:
        """The ways to extend `block` so that the goals hold. A bare variable must get a value."""
        solved = []
        work = [(self._flat(goals), block)]
        while work:
            pending, block = work.pop()
            if not pending:
                solved.append(block)
                continue
            self.facts.session.check_time()
            self._steps += 1
            if self._steps > _MOST_STEPS:
                message = f"this form takes more than the limit of {_MOST_STEPS:,} steps to plan"
                raise Unanswerable("too-long", message)
            cost, position = self._cheapest(pending, block)
            goal, rest = pending[position], pending[:position] + pending[position + 1 :]
            unbound = goal.unbound(block.values)
            if cost >= _WAITING:
                work += [(pending, b) for b in reversed(self.facts.range(unbound[0], block))]
            elif goal.choices and unbound:
                work += [(self._flat([side]) + rest, block) for side in reversed(goal.choices)]
            else:
                work += [(rest, b) for b in reversed(self._step(goal, block))]
        return solved

    def _flat(self, goals: Sequence[Goal]) -> list[Goal]:
        return [part for goal in goals for part in flatten(goal, self.masks)]

    def _cheapest(self, goals: Sequence[Goal], block: Block) -> tuple[int, int]:
        best = self._cost(goals[0], block), 0
        for position in range(1, len(goals)):
            if best[0] <= (_NAMED_TEST if position < _LOOKAHEAD else _TEST):
                break
            best = min(best, (self._cost(goals[position], block), position))
        return best

    def _cost(self, goal: Goal, block: Block) -> int:
        term, unbound = goal.term, goal.unbound(block.values)
        if isinstance(term, Var):
            return _WAITING + 1 if unbound else 0
        if not isinstance(term, App):
            return 0
        head = head_of(term)
        hosted = any(f"{name}:" in term.key for name, _ in self.hosts)
        if goal.choices or not goal.wanted:
            if unbound:  # a disjunction can give its variables values, and a negation cannot
                return _CHOICE if goal.wanted else _WAITING
            return _HOST if hosted else _TEST
        needs = reduce(operator.or_, map(self._needs, term.args))
        bare = [arg for arg in term.args if isinstance(arg, Var)]
        if _is_equality(head):
            if len(bare) == 2 and all(goal.unbound(block.values, arg.free) for arg in bare):
                return _WAITING
        elif head.kind == "operator" or query_built_in(head) or relation_key(head) in self.hosts:
            needs |= reduce(operator.or_, (arg.free for arg in bare), 0)
        if goal.unbound(block.values, needs):
            return _WAITING
        if hosted:
            return _HOST
        if head.kind == "operator" or _is_equality(head) or query_built_in(head):
            return _CHOICE - 1 if unbound else _TEST
        branches = _BRANCH * (len(self._fitting(term, goal.scope, block)) - 1)
        named = any(map(self._is_name, term.args))
        if not unbound:
            return min(branches, 0) + (_NAMED_TEST if named else _TEST)
        if len(unbound) < term.free.bit_count():
            return branches + _LINKED
        return branches + (_NAMED_START if named else _START)

    def _is_name(self, term: Term) -> bool:
        """Whether an argument picks out few entities, as a name or a closed description does."""
        return term.type in self.facts.catalog.sorts if isinstance(term, Const) else not term.free

    def _needs(self, term: Term) -> int:
        """The variables that must have values before an argument can be worked out."""
        if not isinstance(term, App):
            return 0
        head = head_of(term)
        if head.name in BUILT_INS or query_built_in(head) or relation_key(head) in self.hosts:
            return term.free
        return reduce(operator.or_, map(self._needs, term.args))

    def _sort(self, term: Term, scope: Scope, block: Block) -> str:
        if isinstance(term, Var):
            return (block.values.get(scope[term.index]) or scope[term.index]).sort
        return str(term.type) if isinstance(term, Const) else "e"

    def _fitting(self, term: App, scope: Scope, block: Block) -> list[Binding]:
        sorts = [self._sort(arg, scope, block) for arg in term.args]
        return self.facts.fitting(relation_key(head_of(term)), sorts, term.args)

    def _step(self, goal: Goal, block: Block) -> list[Block]:
        term, scope, wanted = goal
        if isinstance(term, Var):
            return [block]
        if term in (TRUE, FALSE):
            return [block.where(sa.false())]
        if not wanted:
            return [block.where(sa.not_(self.test(term, scope, block)))]
        if goal.choices:
            ways = [way for side in goal.choices for way in self.solve([side], block.inner())]
        elif goal.unbound(block.values) or not self._better_nested(goal, block):
            return self._atom(term, scope, block)
        else:
            ways = self._atom(term, scope, block.inner())
        return [block.where(self.writer.holds(ways))] if ways else []

    def _better_nested(self, goal: Goal, block: Block) -> bool:
        """A test with several bindings is one condition, and need not split the query."""
        term = goal.term
        if not isinstance(term, App) or any(isinstance(arg, App) for arg in term.args):
            return False
        return len(self._fitting(term, goal.scope, block)) > 1

    def test(self, term: Term, scope: Scope, block: Block) -> Sql:
        """Whether a statement holds, when all its variables have values."""
        return self.writer.holds(self.solve([Goal(term, scope)], block.inner()))

    def _atom(self, term: Term, scope: Scope, block: Block) -> list[Block]:
        head, args = head_of(term), term.args if isinstance(term, App) else ()
        if query_built_in(head) and self._is_built_in(head):
            return self._built_in_test(head, args, scope, block)
        if head.kind != "operator" and not _is_equality(head):
            return [b for b, _ in self._apply(head, args, scope, block)]
        period = tested_days(head.name, args, self.writer.givens.today)
        if period and (period[0] is args[0] or self._is_built_in(head_of(args[0]))):
            dated = self.values(period[0], scope, block)
            if all(self.facts.catalog.kind(value.sort) == "date" for _, value in dated):
                return [b.where(*self.facts.within(value, period[1])) for b, value in dated]
        blocks = []
        for known, (left, right) in self._arguments(args, scope, block):
            if _is_equality(head):
                left, right = (right, left) if isinstance(right, Variable) else (left, right)
                assert isinstance(right, SqlValue)
                blocks += self.facts.equate(left, right, known)
            else:
                assert isinstance(left, SqlValue) and isinstance(right, SqlValue)
                if (test := self.facts.compared(head.name, left, right)) is not None:
                    blocks.append(known.where(test))
        return blocks

    def _built_in_test(
        self, head: Const, args: Sequence[Term], scope: Scope, block: Block
    ) -> list[Block]:
        if head.name != "Known" and head.name not in TEXT_TESTS:
            raise _misplaced(head)
        if head.name == "Known":
            return [known for known, _ in self.values(args[0], scope, block)]
        if not isinstance(sought := args[1], Const):
            raise Unanswerable(
                "unbound", f"`{head.name}` looks for a string or a name, written out"
            )
        text = sought.name if sought.kind == "literal" else sought.name.replace("_", " ").strip()
        like, pattern = self.facts.catalog.dialect.like, like_pattern(head.name, text)
        return [
            named.where(sa.or_(*[like(column, pattern) for column in columns]))
            for known, value in self.values(args[0], scope, block)
            for named, columns in self.facts.names(value, known)
        ]

    def _arguments(
        self, args: Sequence[Term], scope: Scope, block: Block
    ) -> list[tuple[Block, list[SqlValue | Variable]]]:
        """The values of the arguments. A variable that is still without one is left as it is."""
        ways: list[tuple[Block, list[SqlValue | Variable]]] = [(block, [])]
        for arg in args:
            if isinstance(arg, Var):
                ways = [(b, [*given, scope[arg.index]]) for b, given in ways]
            else:
                ways = [
                    (after, [*given, value])
                    for before, given in ways
                    for after, value in self.values(arg, scope, before)
                ]
        return [
            (b, [b.values.get(v, v) if isinstance(v, Variable) else v for v in given])
            for b, given in ways
        ]

    def _apply(
        self, head: Const, args: Sequence[Term], scope: Scope, block: Block
    ) -> list[tuple[Block, SqlValue | None]]:
        """A predicate or function of the vocabulary, with a function's value."""
        key, result = relation_key(head), None if head.result == "t" else Variable()
        ways = []
        for known, given in self._arguments(args, scope, block):
            if host := self.hosts.get(key):
                values = [value for value in given if isinstance(value, SqlValue)]
                ways += self.facts.ask(host, values, result, known)
            else:
                ways += self.facts.match(key, args, [*given, result] if result else given, known)
        return [(way, way.values[result] if result else None) for way in ways]

    def values(self, term: Term, scope: Scope, block: Block) -> list[Valued]:
        """The ways to give a term a value."""
        if isinstance(term, Var):
            variable = scope[term.index]
            blocks = [block] if variable in block.values else self.facts.range(variable, block)
            return [(b, b.values[variable]) for b in blocks]
        head = head_of(term)
        if not isinstance(term, App):
            return self.facts.constant(head, block)
        if query_built_in(head) in SCALARS and self._is_built_in(head):
            return self._scalars(term, scope, block)
        if self.is_total(term):
            block, total = self.total(term, scope, block)
            return [(block if head.name in ("count", "sum") else _present(block, total), total)]
        if not self._is_built_in(head):
            return [(b, value) for b, value in self._apply(head, term.args, scope, block) if value]
        if head.name in AGGREGATES:
            raise _misplaced(head)
        # At the start of a query it stays in line, where `f(argmin(…, f))` can share its row.
        if not term.free and (block.scans or block.outer):
            if term not in self.apart:
                self.apart[term] = self.writer.set_apart(self.values(term, (), Block()))
            return [self.writer.read(table, sample, block) for table, sample in self.apart[term]]
        if head.name == "the":
            return self.members(term.args[0], scope, block)
        return self._winners(term, scope, block)

    def _is_built_in(self, head: Const) -> bool:
        """A grammar that binds a name of its own is not overruled by a built-in for tables."""
        if query_built_in(head):
            key = relation_key(head)
            return key not in self.hosts and key not in self.facts.catalog.relations
        return head.type == BUILT_INS.get(head.name)

    def is_total(self, term: Term) -> bool:
        """Whether a term is one number for a whole set."""
        head = term.head if isinstance(term, App) else None
        return isinstance(head, Const) and head.name in TOTALS and self._is_built_in(head)

    def _scalars(self, term: App, scope: Scope, block: Block) -> list[Valued]:
        ways = []
        for known, given in self._arguments(term.args, scope, block):
            args = [value for value in given if isinstance(value, SqlValue)]
            name, today = head_of(term).name, self.writer.givens.today
            value = scalar(name, args, self.facts.catalog, today)
            ways.append((_present(known, value) if name == "Ratio" else known, value))
        return ways

    def members(self, set_: Term, scope: Scope, block: Block) -> list[Valued]:
        body, inner = enter(set_, scope, self.masks)
        blocks = self.solve([Goal(body, inner), Goal(Var(0), inner)], block)
        return [(b, b.values[inner[0]]) for b in blocks]

    def _measured(self, term: App, scope: Scope, block: Block) -> list[Measured]:
        """Each member of an aggregate's set with its measure, which by default is itself."""
        members = self.members(term.args[0], scope, block)
        if not term.args[1:]:
            return [Measured(b, member, member) for b, member in members]
        body, inner = enter(term.args[1], scope, self.masks)
        return [
            Measured(after, member, measure)
            for before, member in members
            for after, measure in self.values(body, inner, before.giving(inner[0], member))
        ]

    def _winners(self, term: App, scope: Scope, block: Block) -> list[Valued]:
        """The members that `argmin` or `argmax` picks."""
        measured, measure = self._measured(term, scope, block), term.args[1]
        costly = isinstance(measure, Lam) and self.is_total(measure.body)
        if costly and not term.free and len(measured) == 1 and not block.conditions:
            return [best_of_one_pass(head_of(term).name, measured[0], self.writer, block)]
        if not measured:
            return []
        block, best = self.total(term, scope, block)
        added = block.scans[-1:] if block.scans and block.scans[-1].on is not None else ()
        ways = [(reduce(Block.scanning, added, way), member, m) for way, member, m in measured]
        return [(way.where(m.key[0] == best.key[0]), member) for way, member, m in ways]

    def total(self, term: App, scope: Scope, block: Block) -> Valued:
        """The count, sum or mean, or the least or greatest measure. The last three may be NULL."""
        if term in self._closed:
            return block, self._closed[term]
        measured = self._measured(term, scope, block.inner() if term.free else Block())
        if not measured:
            self.vacuous.add(term)
        free = [block.values[v] for k, v in enumerate(scope) if term.free >> k & 1]
        block, value = write_total(head_of(term).name, measured, free, self.writer, block)
        if not term.free:
            self._closed[term] = value
        return block, value


def _present(block: Block, value: SqlValue) -> Block:
    return block.where(value.key[0].is_not(None))


def _misplaced(head: Const) -> Unanswerable:
    where = "among the conjuncts of a set that uses no outer variable"
    return Unanswerable("unbound", f"`{head.name}` can only stand {where}")


def _is_equality(head: Const) -> bool:
    return head.name == ("=" if head.kind == "operator" else "equals")
