"""From a request to a form: what is shown and grouped by default, the joins, and their scope.

Each table has one variable, and the shortest paths of foreign keys tie those together, as in a
universal relation (Maier, Ullman and Vardi 1984). A negation, an alternative and a nested request
each start again from one of those variables, with new ones of their own.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeAlias

from lfdsl.logic.evaluation import Evaluator, Meaning, SortClash
from lfdsl.logic.queries import QUERY_BUILT_INS
from lfdsl.logic.terms import AND, NOT, OR, TRUE, Const, Term, literal, operator
from lfdsl.logic.types import SET
from lfdsl.runtime.questions.clauses import (
    AnyRow,
    Applied,
    Clause,
    ClausePattern,
    ClauseSet,
    Senseless,
    Subquery,
)
from lfdsl.runtime.questions.requests import Request
from lfdsl.runtime.questions.schema_graph import Join, JoinTree

Variables: TypeAlias = dict[str, Meaning]
"""The variable for each table."""

_EQUALS, _EXISTS = operator("="), operator("∃")
_ONE = literal(1)
_MOST_SETS = 8
"""No question nests more queries than this."""


class ScopedStatement(NamedTuple):
    tables: Sequence[str]
    meaning: Callable[[Variables], Meaning]
    listing: bool = False
    """Whether it speaks of the answer's rows, so that its tables must all be joined in those."""


class Scoping:
    """The form of one request. `traits` say what it took to make it, for features."""

    def __init__(self, request: Request, clauses: ClauseSet, evaluator: Evaluator) -> None:
        self.traits: list[str] = []
        self._clauses = clauses
        self._graph = clauses.graph
        self._evaluator = evaluator
        self._named = frozenset(a.constant.name for c in request.clauses for a in c.attributes)
        self._asks = request.says("whether")
        self._sets = 0
        self._members = self._set(request)

    def form(self) -> Term:
        try:
            if self._asks:
                return self._evaluator.read_back((_EXISTS, self._members), "t")[0]
            return self._evaluator.read_back(self._members, SET)[0]
        except SortClash:
            raise Senseless from None

    def _set(self, request: Request) -> Meaning:
        self._sets += 1
        if self._sets > _MOST_SETS:
            raise Senseless
        inner = request.selection()
        if inner is None:
            statements = [*self._conditions(request.conditions, request), *self._listing(request)]
        else:
            units, chosen, rest, negated = inner
            self.traits.append("nested, with those that have none" if negated else "nested")
            statements = self._conditions(rest.conditions, rest)
            statements += [self._among(unit, chosen, negated) for unit in units]
            statements += self._listing(rest)
        tree = self._tree(request.subject, statements)
        return lambda x: self._joined(tree, statements, {tree.root: x}, True)

    def _among(
        self, unit: Clause, chosen: Iterable[Clause], negated: bool = False
    ) -> ScopedStatement:
        """That a field's value is one of those that some other clauses choose."""
        shown = self._clauses.make("shows", unit.field)
        others = self._set(Request((shown, *chosen), self._clauses))
        value = self._value(unit.pattern)

        def meaning(variables: Variables) -> Meaning:
            among = _EQUALS, value(variables), (QUERY_BUILT_INS["Cell"], others)
            return (NOT, among) if negated else among

        return ScopedStatement(unit.tables, meaning)

    def _tree(self, root: str, statements: Iterable[ScopedStatement]) -> JoinTree:
        tables = tuple(dict.fromkeys(t for statement in statements for t in statement.tables))
        tree = self._graph.tree(root, tables, self._named)
        if tree is None:
            raise Senseless
        for join in tree.joins:
            self.traits.append("join")
            if join.table not in tables:
                parent = all(j.key.table != join.table for j in tree.joins)
                self.traits.append("join by a shared parent" if parent else "join by a table")
        self.traits += ["join with a rival"] * tree.ties
        return tree

    def _joined(
        self,
        tree: JoinTree,
        statements: Sequence[ScopedStatement],
        variables: Variables,
        whole: bool,
    ) -> Meaning:
        """The statements under their quantifiers. A table that only conditions speak of gets one
        of its own, so that it does not repeat the answer's rows."""
        last = [s for s in statements if s.listing or len(s.tables) != 1]
        shared = tree.spanning(table for statement in last for table in statement.tables)

        def about(table: str, known: Variables) -> list[Meaning]:
            said = [s for s in statements if not s.listing and list(s.tables) == [table]]
            parts = [statement.meaning(known) for statement in said]
            for join in tree.joins:
                if join.earlier == table and join.table not in shared:
                    parts.append(bind(join, known, lambda inner: []))
            return parts

        def bind(
            join: Join, known: Variables, then: Callable[[Variables], list[Meaning]]
        ) -> Meaning:
            def body(variable: Meaning) -> Meaning:
                inner, key = known | {join.table: variable}, join.key
                tie = _EQUALS, (key.constant, inner[key.table]), inner[key.sort]
                member = self._graph.tables[join.table], variable
                return AND, member, tie, *about(join.table, inner), *then(inner)

            return _EXISTS, body

        def rest(joins: Sequence[Join], known: Variables) -> list[Meaning]:
            if not joins:
                return [statement.meaning(known) for statement in last]
            return [bind(joins[0], known, lambda inner: rest(joins[1:], inner))]

        member = (self._graph.tables[tree.root], variables[tree.root]) if whole else TRUE
        joins = [join for join in tree.joins if join.table in shared]
        return AND, member, *about(tree.root, variables), *rest(joins, variables)

    def _conditions(self, clauses: Iterable[Clause], request: Request) -> list[ScopedStatement]:
        statements = []
        for clause in clauses:
            if clause.is_mention:
                statements.append(ScopedStatement(clause.tables, lambda _: TRUE))
            elif clause.kind == "where":
                statements += self._restrictions(clause)
                statements.append(ScopedStatement(clause.tables, self._value(clause.pattern)))
            elif clause.kind == "also":
                statements += self._also(clause, request, False)
            elif clause.kind == "¬" and [c.kind for c in clause.branches[0]] == ["also"]:
                statements += self._also(clause.branches[0][0], request, True)
            elif clause.kind == "¬":
                inner = self._apart(clause.branches[0], request)
                statements.append(ScopedStatement(inner.tables, _applied(NOT, [inner.meaning])))
            else:
                sides = [self._apart(branch, request) for branch in clause.branches]
                tables = list(dict.fromkeys(table for side in sides for table in side.tables))
                statements.append(ScopedStatement(tables, _applied(OR, [s.meaning for s in sides])))
        return statements

    def _apart(self, clauses: Sequence[Clause], request: Request) -> ScopedStatement:
        """Conditions with variables of their own, tied to the nearest table that is shown."""
        tables = [table for clause in clauses for table in clause.tables]
        if not tables:
            raise Senseless
        if any(clause.aggregate for clause in clauses):
            unit = self._clauses.make("per", self._clauses.rows(request.subject))
            return self._among(unit, [unit, *clauses])
        anchor = min(request.anchors, key=lambda t: _far(self._graph.distance(t, tables)))
        if all(clause.is_mention and clause.tables == [anchor] for clause in clauses):
            raise Senseless
        statements = self._conditions(clauses, request)
        tree = self._tree(anchor, statements)
        outside = {t for c in request.conditions if c.kind == "where" for t in c.tables}
        if outside & {join.table for join in tree.joins}:
            self.traits.append("a table both in a scope and outside it")
        single = tree.determined(anchor) >= set(tables)
        self.traits.append("scope over one row" if single else "scope over many rows")
        return ScopedStatement(
            [anchor], lambda known: self._joined(tree, statements, {anchor: known[anchor]}, False)
        )

    def _also(self, clause: Clause, request: Request, negated: bool) -> list[ScopedStatement]:
        """Where a row has one value for the conditions, it is what is shown that must meet them."""
        inner, subject = clause.branches[0], request.subject
        if any(c.kind not in ("where", "also", "¬", "∨") for c in inner):
            earlier = Request(inner, self._clauses)
            rows = self._clauses.make("per", self._clauses.rows(earlier.subject))
            chosen = [c for c in inner if c.kind != "shows"]
            if not (earlier.ranks or earlier.orders) and earlier.shown[0].subject != "row":
                chosen.append(self._clauses.make("sorts", earlier.shown[0].field))  # as listed
            return [self._among([*earlier.groups, rows][0], chosen, negated)]
        tree = self._graph.tree(subject, tuple(clause.tables), self._named)
        if tree is None or any(c.aggregate for c in inner):
            raise Senseless
        if not tree.determined(subject) >= set(clause.tables):
            if negated:
                raise Senseless  # a plain negation says the same
            return [self._apart(inner, request)]
        fields = [c for c in request.plain if c.subject not in ("row", "key")]
        if not fields or len(fields) < len(request.plain):
            raise Senseless
        self.traits.append("values in neither" if negated else "values in both")
        return [self._among(field, inner, negated) for field in fields[: 1 if negated else None]]

    def _restrictions(self, clause: Clause) -> list[ScopedStatement]:
        return [ScopedStatement(clause.tables, self._value(said)) for said in clause.restrictions]

    def _listing(self, request: Request) -> list[ScopedStatement]:
        """The clauses for columns, groups, order and cuts."""
        statements: list[ScopedStatement] = []
        subject = AnyRow(request.subject)

        def say(name: str, clause: Clause | None, *more: Const) -> None:
            pattern = clause.pattern if clause else subject
            if name in ("Show", "Per") and isinstance(pattern, AnyRow):
                key = (
                    None
                    if pattern.table in self._graph.named
                    else self._graph.keys.get(pattern.table)
                )
                pattern = [key.constant, pattern] if key else pattern
            meaning = self._value([QUERY_BUILT_INS[name], pattern, *more])
            statements.append(
                ScopedStatement(clause.tables if clause else [subject.table], meaning, True)
            )

        for clause in (*request.shown, *request.groups, *request.ranks, *request.orders):
            statements += self._restrictions(clause)
        bare = [c.pattern for c in request.shown] == [subject] and not request.groups
        for clause in request.shown:
            if request.says("everything") and clause.subject == "row":
                statements += self._everything(clause.tables[0])
            elif not bare:
                say("Show", clause)
        if request.says("distinct") and request.plain and not (bare or request.groups):
            say("Distinct", None)
        for clause in request.groups:
            say("Per", clause)
        statements += [
            ScopedStatement(c.tables, self._value(c.pattern), True) for c in request.having
        ]
        cut, size = (request.cut.kind, request.cut.field) if request.cut else ("", _ONE)
        assert isinstance(size, Const)
        for clause in request.ranks:
            end = "Top" if clause.kind == "highest" else "Bottom"
            say(f"Nth{end}" if cut == "takes_nth" else end, clause, size)
        for clause in request.orders:
            say("Descending" if request.descending else "Ascending", clause)
        if cut and not request.ranks:
            say({"takes": "First", "takes_last": "Last", "takes_nth": "Nth"}[cut], None, size)
        return statements

    def _everything(self, table: str) -> list[ScopedStatement]:
        """Each column, with another table's rows by their keys, as they are stored."""
        patterns = []
        for attribute in self._graph.columns[table]:
            pattern = [attribute.constant, AnyRow(table)]
            if attribute.kind != "reference":
                patterns.append(pattern)
            elif key := self._graph.keys.get(attribute.sort):
                patterns += [[key.constant, pattern]] * (attribute not in self._graph.implied)
        show = QUERY_BUILT_INS["Show"]
        return [
            ScopedStatement([table], self._value([show, pattern]), True) for pattern in patterns
        ]

    def _value(self, pattern: ClausePattern) -> Callable[[Variables], Meaning]:
        if isinstance(pattern, AnyRow):
            return lambda variables: variables[pattern.table]
        if isinstance(pattern, Applied):
            function = self._evaluator.evaluate(pattern.function)
            return lambda variables: function(variables[pattern.table])
        if isinstance(pattern, Subquery):
            members = self._set(Request(pattern.clauses, self._clauses))
            return lambda _: (QUERY_BUILT_INS["Cell"], members)
        if isinstance(pattern, list):
            return _applied(pattern[0], list(map(self._value, pattern[1:])))
        return lambda _: pattern


def _applied(
    head: Const, args: Sequence[Callable[[Variables], Meaning]]
) -> Callable[[Variables], Meaning]:
    return lambda variables: (head, *[arg(variables) for arg in args])


def _far(distance: int | None) -> float:
    return float("inf") if distance is None else distance
