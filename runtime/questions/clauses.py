"""The clauses of a request, each read once: what it does, and which tables and columns it names.

A request is a quasi-logical form (Alshawi and van Eijck 1989), in the vocabulary of the library's
`requests.lex`: `λq.shows(q,city_name) ∧ where(q,λx.state_area(x) > 9)`. It says nothing of joins.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.queries import AGGREGATES, DATE_PARTS, QUERY_BUILT_INS, query_built_in
from lfdsl.logic.terms import (
    AND,
    COMPARISONS,
    NOT,
    OR,
    App,
    Const,
    Lam,
    Term,
    Var,
    conjuncts,
    constants,
)
from lfdsl.runtime.discourse.antecedents import REQUEST
from lfdsl.runtime.questions.schema_graph import Attribute, SchemaGraph

UNSAID = "some_"
"""How the name of a constant starts, if it stands for a column that the question leaves out."""

_MOST_REMEMBERED = 20_000
_YEARS = range(1000, 3000)


class AnyRow(NamedTuple):
    """The variable for a table's rows, whichever that is to be."""

    table: str


class Applied(NamedTuple):
    """An author's own set, said of a table's rows."""

    function: Term
    table: str


class Subquery(NamedTuple):
    clauses: "tuple[Clause, ...]"


ClausePattern: TypeAlias = Any
"""A field or a condition: a constant, one of the three above, or a list of a head and patterns."""


class Omission(NamedTuple):
    """A column that goes unsaid."""

    constant: Const
    table: str
    """The table that it must belong to, if that is known."""
    value: Const | None
    """What it is compared with."""


class Senseless(Exception):
    """A request that is well typed asks for nothing that the tables could give."""


class Clause:
    """One conjunct of a request. `kind` is its constant's name, or `¬` or `∨`."""

    def __init__(self, term: App) -> None:
        assert isinstance(term.head, Const)
        self.term = term
        self.kind = term.head.name
        self.pattern: ClausePattern = None
        self.restrictions: list[ClausePattern] = []
        """What its `each` says of rows, beyond their table."""
        self.branches: list[tuple[Clause, ...]] = []
        self.tables: list[str] = []
        self.attributes: list[Attribute] = []
        self.gaps: list[Omission] = []
        self.tests: list[tuple[str, str, Const]] = []
        """Its plain comparisons with constants: the field spelt out, the operator, the value."""
        self.aggregate = ""
        self.sensible = True
        self.subject = ""
        """What it is about: `row`, a kind of column, an aggregate or `formula`."""
        self.shape = self.kind
        """A description that holds nothing of the schema, such as `where number >`."""

    @property
    def is_mention(self) -> bool:
        """Whether it only says that a table is involved."""
        return self.shape == "where table"

    @property
    def field(self) -> Term:
        return self.term.args[-1]

    def leaves(self) -> Iterator["Clause"]:
        if not self.branches:
            yield self
        for branch in self.branches:
            for clause in branch:
                yield from clause.leaves()


class ClauseSet:
    """Reads the clauses of one grammar's requests. It is a pure cache."""

    def __init__(self, lexicon: Lexicon, graph: SchemaGraph) -> None:
        self.graph = graph
        self._signature = lexicon.signature
        self._known: dict[str, Clause] = {}

    def of(self, request: Term) -> tuple[Clause, ...]:
        assert isinstance(request, Lam)
        return tuple(map(self.read, conjuncts(request.body)))

    def read(self, term: Term) -> Clause:
        clause = self._known.get(term.key)
        if clause is None:
            assert isinstance(term, App)
            clause = Clause(term)
            try:
                self._read(clause)
            except Senseless:
                clause.sensible = False
            if len(self._known) > _MOST_REMEMBERED:
                self._known = {}
            self._known[term.key] = clause
        return clause

    def make(self, kind: str, *args: Term) -> Clause:
        head = next(c for c in self._signature.lookup(kind) if c.parameters[:1] == (REQUEST,))
        return self.read(App(head, (Var(0), *args)))

    def members(self, table: str) -> Term:
        return Lam("e", App(self.graph.tables[table], (Var(0),)))

    def each(self, table: str, variable: Term) -> Term:
        return App(self._signature.lookup("each")[0], (self.members(table), variable))

    def rows(self, table: str) -> Term:
        """The field whose values are a table's rows."""
        return Lam("e", self.each(table, Var(0)))

    def _read(self, clause: Clause) -> None:
        head, args = clause.term.head, clause.term.args
        if head is NOT or head is OR:
            clause.branches = [tuple(map(self.read, conjuncts(arg))) for arg in args]
        elif clause.kind == "also":
            clause.branches = [self.of(args[1])]
        elif isinstance(args[-1], Lam):
            self._read_field(clause, args[-1])
        if clause.branches:
            inner = [c for branch in clause.branches for c in branch]
            clause.tables = list(dict.fromkeys(t for c in inner for t in c.tables))
            clause.attributes = [a for c in inner for a in c.attributes]
            clause.gaps = [gap for c in inner for gap in c.gaps]
            clause.sensible = all(c.sensible for c in inner)
            kinds = dict.fromkeys(c.shape if c.is_mention else c.kind for c in inner)
            clause.shape = " ".join([clause.kind, *sorted(kinds)]).replace("where table", "table")

    def _read_field(self, clause: Clause, function: Lam) -> None:
        clause.pattern = pattern = self._pattern(function.body, clause, None, function)
        clause.tables = list(dict.fromkeys(clause.tables))
        if clause.kind != "where":
            clause.subject = self._subject(pattern)
            clause.shape = f"{clause.kind} {clause.subject}"
        elif isinstance(pattern, list) and pattern[0].name in self.graph.tables:
            clause.shape = "where table"
        else:
            clause.tests = list(_tests(pattern))
            while isinstance(pattern, list) and pattern[0] in (AND, OR, NOT):
                pattern = pattern[1]
            if isinstance(pattern, list):
                clause.subject = self._subject(pattern[1])
                test = pattern[0].name if pattern[0].kind == "operator" else "is"
                test = query_built_in(pattern[0]) or test.translate(str.maketrans("<≤≥", ">>>"))
                other = " another" * (not isinstance(pattern[-1], Const) and len(pattern) > 2)
                clause.shape = f"where {clause.subject} {test}{other}"

    def _subject(self, pattern: ClausePattern) -> str:
        if isinstance(pattern, AnyRow):
            return "row"
        if not isinstance(pattern, list):
            return "formula"
        name = pattern[0].name
        if query_built_in(pattern[0]) in AGGREGATES:
            return f"Count {self._subject(pattern[1])}" if name == "Count" else str(name)
        attribute = self.graph.attributes.get(name)
        return attribute.kind if attribute else "formula"

    def _pattern(
        self, term: Term, clause: Clause, value: Const | None, whole: Lam
    ) -> ClausePattern:
        """`value` is what `term` is compared with, and `whole` the function that it is part of."""
        if isinstance(term, Const):
            return term
        if not isinstance(term, App) or not isinstance(head := term.head, Const):
            raise Senseless
        args = term.args
        if head.name == "any":
            return self._pattern(args[0], clause, value, whole)
        if head.name == "answer":
            inner = self.of(args[0]) if not args[0].free else ()
            if not inner or not all(c.sensible for c in inner):
                raise Senseless
            clause.gaps += [gap for c in inner for gap in c.gaps]
            return Subquery(inner)
        if head.name == "each":
            assert isinstance(args[0], Lam)
            table = self._table_of(args[0])
            clause.tables.append(table)
            if args[0] != self.members(table):
                clause.restrictions.append(self._pattern(args[0].body, clause, None, args[0]))
            return AnyRow(table)
        if any(isinstance(arg, Lam) for arg in args):
            if head.result != "t" or any(c.name in ("any", "each") for c in constants(term)):
                raise Senseless
            clause.tables.append(table := self._table_of(whole))
            return Applied(Lam("e", term), table)
        if head.name.startswith(UNSAID):
            row = None if _is_variable(args[0]) else self._pattern(args[0], clause, None, whole)
            clause.gaps.append(Omission(head, self._sort(row), value))
            return [head, row]
        if query_built_in(head) in AGGREGATES:
            if any(query_built_in(constant) in AGGREGATES for constant in constants(args[0])):
                raise Senseless
            clause.aggregate = head.name
        if attribute := self.graph.attributes.get(head.name):
            clause.attributes.append(attribute)
        compared = args[1] if head.name in COMPARISONS and isinstance(args[1], Const) else None
        pattern: list[ClausePattern] = [head]
        for k, arg in enumerate(args):
            if not _is_variable(arg):
                pattern.append(self._pattern(arg, clause, compared, whole))
            else:
                sort = head.parameters[k]
                table = str(sort) if sort in self.graph.tables else self._table_of(whole)
                clause.tables.append(table)
                pattern.append(AnyRow(table))
        return pattern if clause.gaps else self._checked(pattern, clause)

    def _table_of(self, function: Lam) -> str:
        for constant in constants(function):
            if constant.parameters and constant.parameters[0] in self.graph.tables:
                return str(constant.parameters[0])
        raise Senseless

    def _sort(self, pattern: ClausePattern) -> str:
        if isinstance(pattern, AnyRow):
            return pattern.table
        head = pattern[0] if isinstance(pattern, list) else pattern
        return str(head.result) if isinstance(head, Const) else ""

    def _checked(self, pattern: list[ClausePattern], clause: Clause) -> ClausePattern:
        """Read a comparison as it is meant, and refuse what sorts alone would let through."""
        head, *args = pattern
        sorts = [self._sort(arg) for arg in args]
        name = query_built_in(head)
        if name in ("Sum", "Mean") and (
            sorts[0] in ("date", "time") or self._subject(args[0]) == "key"
        ):
            raise Senseless
        if (
            name in ("Sum", "Mean")
            and isinstance(args[0], list)
            and query_built_in(args[0][0]) in DATE_PARTS
        ):
            raise Senseless
        if name and head.parameters[0] == "date" and sorts[0] != "date":
            if name != "Year":
                raise Senseless
            return args[0]  # a column of years
        if name in ("Plus", "Minus", "Times", "Ratio") and args[0] == args[1]:
            raise Senseless
        if head.kind != "operator" or head.name not in COMPARISONS:
            return pattern
        left, right = args
        if left == right:
            raise Senseless
        if isinstance(right, Const) and right.kind == "literal":
            if sorts == ["date", "i"] and right.value in _YEARS:
                return [head, [QUERY_BUILT_INS["Year"], left], right]
            if sorts[0] in self.graph.tables and sorts[1] == "i":
                return self._through(pattern, clause, "key", "i")
            if sorts[0] != sorts[1] and {*sorts} & {"date", "time"}:
                raise Senseless
            if not self.graph.masks[sorts[0]] & self.graph.masks[sorts[1]]:
                raise Senseless
        elif isinstance(right, Const) and sorts[0] != sorts[1]:
            if self._subject(left) in ("label", "key") and self._sort(left[1]) == sorts[1]:
                return [head, left[1], right]
            if sorts[0] in self.graph.tables:
                return self._through(pattern, clause, "text", sorts[1])
            if not self.graph.masks[sorts[0]] & self.graph.masks[sorts[1]]:
                raise Senseless
        elif isinstance(right, list) and ("date" in sorts) != (sorts == ["date", "date"]):
            raise Senseless
        return pattern

    def _through(
        self, pattern: list[ClausePattern], clause: Clause, kind: str, sort: str
    ) -> ClausePattern:
        """A row compared with a value: the comparison is with its column that has such values."""
        head, row, value = pattern
        for attribute in self.graph.columns[self._sort(row)]:
            if attribute.kind == kind and attribute.sort == sort:
                clause.attributes.append(attribute)
                return [head, [attribute.constant, row], value]
        raise Senseless


def _is_variable(term: Term) -> bool:
    while isinstance(term, App) and isinstance(term.head, Const) and term.head.name == "any":
        term = term.args[0]
    return isinstance(term, Var)


def _tests(pattern: ClausePattern) -> Iterator[tuple[str, str, Const]]:
    if isinstance(pattern, list) and pattern[0] is AND:
        for part in pattern[1:]:
            yield from _tests(part)
    elif (
        isinstance(pattern, list)
        and pattern[0].name in COMPARISONS
        and isinstance(pattern[2], Const)
    ):
        yield _spelling(pattern[1]), pattern[0].name, pattern[2]


def _spelling(pattern: ClausePattern) -> str:
    if isinstance(pattern, list):
        return " ".join(map(_spelling, pattern))
    return pattern.key if isinstance(pattern, Const) else str(pattern)
