"""Sorts the conjuncts of a set into conditions and clauses, and works out how its rows are grouped.

The plain evaluator and the SQL both start from this.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from attrs import Factory, define

from lfdsl.logic.limits import LfdslError
from lfdsl.logic.queries import AGGREGATES, CLAUSES, ORDERS, POSITIONS, RANKS, query_built_in
from lfdsl.logic.terms import NUMBER, App, Const, Lam, Term, Var, conjuncts, reindex


class MisplacedClause(LfdslError):
    """A clause or an aggregate that has no meaning where it stands."""


class Order(NamedTuple):
    term: Term
    descending: bool


class Rank(NamedTuple):
    """`Top` or `Bottom`; if `exact`, `NthTop` or `NthBottom`."""

    term: Term
    descending: bool
    number: int
    exact: bool


@define
class TableClauses:
    """A set's conjuncts, all in one scope: its own variables, then those of its opened ∃s."""

    binders: list[Lam] = Factory(list)
    """Outermost first."""
    subjects: list[Term] = Factory(list)
    """The variables of the set's own λs."""
    conditions: list[Term] = Factory(list)
    tests: list[Term] = Factory(list)
    """The conditions that hold aggregates."""
    shown: list[Term] = Factory(list)
    """What `Show` is given, and each `ShowAll` whole."""
    groups: list[Term] = Factory(list)
    distinct: bool = False
    orders: list[Order] = Factory(list)
    ranks: list[Rank] = Factory(list)
    positions: list[tuple[str, int]] = Factory(list)

    @property
    def restricts(self) -> bool:
        """Whether the clauses take members out of the set, and do not just list it."""
        return bool(self.tests or self.ranks or self.positions)

    @property
    def terms(self) -> list[Term]:
        """Everything that is worked out for a row or a group."""
        keys = [order.term for order in self.orders] + [rank.term for rank in self.ranks]
        return [*self.subjects, *self.groups, *self.shown, *self.tests, *keys]


def has_clauses(term: Term) -> bool:
    """Whether a set or a statement has a clause or an aggregate among its own conjuncts."""
    while isinstance(term, Lam):
        term = term.body
    return any(
        has_clauses(part.args[0])
        if isinstance(part, App) and _is_existential(part)
        else query_built_in(part) in CLAUSES or bool(aggregates(part))
        for part in conjuncts(term)
    )


def _is_existential(term: App) -> bool:
    return isinstance(term.head, Const) and (term.head.kind, term.head.name) == ("operator", "∃")


def aggregates(term: Term) -> list[App]:
    """Those in a term that belong to the set around it, and not to a set inside it."""
    if not isinstance(term, App):
        return []
    if query_built_in(term) in AGGREGATES:
        return [term]
    return [found for arg in term.args for found in aggregates(arg)]


def row_values(term: Term) -> list[Term]:
    """The largest parts of a term that lie outside its aggregates and hold none, but literals."""
    if not isinstance(term, App) or not aggregates(term):
        return [] if isinstance(term, Const) and term.kind == "literal" else [term]
    if query_built_in(term) in AGGREGATES:
        return []
    return [found for arg in term.args for found in row_values(arg)]


def owners(term: Term) -> set[Term]:
    """Whose value a term is: its variables, and each `the(…)`, which may be several things."""
    found: set[Term] = {Var(k) for k in range(term.free.bit_length()) if term.free >> k & 1}
    stack = [term]
    while stack:
        if isinstance(part := stack.pop(), App):
            stack += part.args
            if isinstance(part.head, Const) and part.head.result == "e" and _takes_a_set(part):
                found.add(part)
    return found


def _takes_a_set(term: App) -> bool:
    return isinstance(term.args[0], Lam)


def follows_from(term: Term, keys: Sequence[Term]) -> bool:
    """Whether the keys settle a term, as `artist(x)` does `name(artist(x))`."""
    if term in keys or not term.free:
        return True
    if isinstance(term, App) and not _takes_a_set(term):
        return all(follows_from(arg, keys) for arg in term.args)
    return all(owner in keys for owner in owners(term) - {term}) and not isinstance(term, Var)


def read_clauses(set_: Lam) -> TableClauses:
    """`set_` must be closed."""
    clauses = TableClauses()
    body: Term = set_
    while isinstance(body, Lam):
        clauses.binders.append(body)
        body = body.body
    count = len(clauses.binders)
    parts = list(_opened(body, tuple(range(count))[::-1], clauses.binders))
    last = len(clauses.binders) - 1
    clauses.subjects = [Var(last - level) for level in range(count)]
    for part, levels in parts:
        _file(reindex(part, [last - level for level in levels].__getitem__), clauses)
    return clauses


def _opened(
    body: Term, levels: tuple[int, ...], binders: list[Lam]
) -> Iterator[tuple[Term, tuple[int, ...]]]:
    """Each conjunct with the binders of its variables. An ∃ that holds a clause is opened."""
    for part in conjuncts(body):
        if isinstance(part, App) and _is_existential(part) and has_clauses(inner := part.args[0]):
            assert isinstance(inner, Lam)
            binders.append(inner)
            yield from _opened(inner.body, (len(binders) - 1, *levels), binders)
        else:
            yield part, levels


def _file(part: Term, clauses: TableClauses) -> None:
    name = query_built_in(part)
    if any(aggregates(found.args[0]) for found in aggregates(part)):
        raise MisplacedClause("an aggregate cannot hold another; use `count` or `sum` in it")
    if name not in CLAUSES or not isinstance(part, App):
        (clauses.tests if aggregates(part) else clauses.conditions).append(part)
        return
    term = part.args[0]
    if name in RANKS:
        clauses.ranks.append(Rank(term, name.endswith("Top"), _number(part), "Nth" in name))
    elif name in POSITIONS:
        clauses.positions.append((name, _number(part)))
    elif name in ORDERS:
        clauses.orders.append(Order(term, name == "Descending"))
    elif name == "Distinct":
        clauses.distinct = True
    elif name == "Per" and aggregates(term):
        raise MisplacedClause("`Per` cannot group by an aggregate")
    elif name == "Per":
        clauses.groups.append(term)
    else:
        clauses.shown.append(term if name == "Show" else part)


def _number(clause: App) -> int:
    given = clause.args[1]
    if isinstance(given, Const) and NUMBER.fullmatch(given.name) and given.name.isdecimal():
        return min(int(given.name[:20]), 2**31 - 2)
    raise MisplacedClause(f"`{query_built_in(clause)}` takes a whole number, written out")


class Grouping:
    """Which clauses speak of single rows and which of groups, and what the groups are."""

    def __init__(self, clauses: TableClauses) -> None:
        self._per, subjects = clauses.groups, clauses.subjects
        self.row_tests = [test for test in clauses.tests if not self.of_groups(test)]
        self.group_tests = [test for test in clauses.tests if self.of_groups(test)]
        self.group_ranks = [rank for rank in clauses.ranks if self._ranks_groups(rank.term)]
        self.row_ranks = [rank for rank in clauses.ranks if rank not in self.group_ranks]
        self.orders = [self._order(order, clauses.shown) for order in clauses.orders] or [
            Order(rank.term, rank.descending) for rank in clauses.ranks if not self._within(rank)
        ]
        choosing = [*self.group_tests, *[rank.term for rank in self.group_ranks]]
        hidden = [*choosing, *[order.term for order in self.orders if self.of_groups(order.term)]]
        totals = [term for term in clauses.shown if self.of_groups(term)]
        plain = [term for term in clauses.shown if term not in totals]
        self.grouped = bool(hidden or totals)
        self.columns = self._columns(clauses, plain, bool(totals))
        self.keys = [*self._per, *[term for term in self.columns if term not in totals]]
        self.by_subject_first = False
        """Whether groups of each subject are chosen, and then one total is taken over them."""
        if not self._per and not _counts(subjects, [*hidden, *totals] if plain else hidden):
            if plain and all(owners(term) <= set(subjects) for term in plain):
                self.keys += subjects
            self.by_subject_first = bool(choosing and totals and not plain)
        if not self.by_subject_first:
            self.keys += self.beside([*hidden, *totals])
        self.keys = list(dict.fromkeys(self.keys))

    def _columns(self, clauses: TableClauses, plain: Sequence[Term], totals: bool) -> list[Term]:
        """A group's key is shown where nothing else would tell what a row is about."""
        if not clauses.shown:
            return [*self._per, *([] if self.grouped and self._per else clauses.subjects)]
        unsaid = [key for key in self._per if not any(_holds(term, key) for term in plain)]
        return [*(unsaid if totals or self.row_ranks else []), *clauses.shown]

    def of_groups(self, term: Term) -> bool:
        """Whether a term has aggregates and one value a group, unlike `v(x) > Mean(v(x))`."""
        totals = [owners(total.args[0]) for total in aggregates(term)]
        loose = [owners(value) for value in row_values(term) if not follows_from(value, self._per)]
        return bool(totals) and not any(total <= own for total in totals for own in loose)

    @staticmethod
    def beside(terms: Iterable[Term]) -> list[Term]:
        """What terms of groups hold beside aggregates. Groups must agree on it."""
        return [value for term in terms for value in row_values(term)]

    def _ranks_groups(self, term: Term) -> bool:
        return self.of_groups(term) or (bool(self._per) and follows_from(term, self._per))

    def _within(self, rank: Rank) -> bool:
        return bool(self._per) and rank in self.row_ranks

    @staticmethod
    def _order(order: Order, shown: Sequence[Term]) -> Order:
        """Where the total of a value is shown, to sort by the value is to sort by that."""
        totals = [
            t for t in shown if aggregates(t) == [t] and aggregates(t)[0].args[0] == order.term
        ]
        numeric = [total for total in totals if query_built_in(total) != "Count"]
        return order._replace(term=numeric[0]) if numeric and order.term not in shown else order


def _counts(subjects: Sequence[Term], terms: Iterable[Term]) -> bool:
    """Whether some aggregate runs over the subjects themselves."""
    totals = [total for term in terms for total in aggregates(term)]
    return any(owners(total.args[0]) <= set(subjects) for total in totals)


def _holds(term: Term, part: Term) -> bool:
    return term == part or (isinstance(term, App) and any(_holds(a, part) for a in term.args))
