"""Model theory: the value of a form in a structure of Python sets, dictionaries and functions.

This is the plain meaning of forms, with nothing clever in it. The tests hold the SQL to it.

A function's value is its *extension*: a frozenset of members or tuples where it ends in `t`, and
otherwise one of tuples that end with the result. A term of a base type has a set of values, since
a function may be partial, and `the` or `argmax` may find several.
"""

import datetime
import operator
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence, Set
from itertools import chain, combinations, product
from numbers import Number
from typing import Any, TypeAlias

from lfdsl.logic.declared_symbols import COMPARISONS, QUANTIFIERS
from lfdsl.logic.limits import DEFAULT_LIMITS, LfdslError, LimitError, Limits, within_stack
from lfdsl.logic.queries import LISTING, query_built_in
from lfdsl.logic.table_clauses import has_clauses, read_clauses
from lfdsl.logic.table_values import PlainTable, mean, scalar_functions
from lfdsl.logic.terms import (
    AND,
    IMPLIES,
    NOT,
    OR,
    App,
    Const,
    Lam,
    Term,
    Var,
    applications_with,
    expanded,
    type_of,
)
from lfdsl.logic.types import BUILT_IN_SORTS, Type, is_base, show_type, spine

ValueRow: TypeAlias = tuple[Any, ...]
_Scope: TypeAlias = tuple[tuple[Any, Type], ...]
"""The value and the type of each bound variable, nearest first."""

_ORDER = {"<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}
_MOST_FUNCTIONS = 1 << 20


class Undefined(LfdslError):
    """A description or a function has no value, or several, where the form needs one."""


class Structure:
    """A model: a domain, and what each constant and free variable denotes.

    `domain` is the entities, or maps `e` and other sorts and base types to their members.
    """

    def __init__(
        self,
        domain: Iterable[Any] | Mapping[str, Iterable[Any]],
        valuation: Mapping[str, Any],
        limits: Limits = DEFAULT_LIMITS,
    ) -> None:
        given = domain if isinstance(domain, Mapping) else {"e": domain}
        self.domains = {sort: dict.fromkeys(members).keys() for sort, members in given.items()}
        if numbers := [x for x in self.domains.get("e", ()) if isinstance(x, Number)]:
            self.domains.setdefault("i", dict.fromkeys(numbers).keys())
        self.valuation = dict(valuation)
        self.limits = limits

    def evaluate(self, form: Term, /, **assignment: Any) -> Any:
        """A truth value, a member of a domain, a frozenset, or for another function a dict.

        Raises `Undefined` if the value hangs on something that has none, or several.
        """
        with within_stack(self.limits.depth):
            run, form = _Run(self, assignment, strict=True), _closed(form)
            (value,) = run.argument(form, ())
        body, scope = form, list[tuple[Any, Type]]()
        while isinstance(body, Lam):
            scope.insert(0, (None, body.type))
            body = body.body
        if body is form or run.is_sentence(body, tuple(scope)):
            return value
        return {_member(row[:-1]): row[-1] for row in value}

    def rows(self, form: Term, /, **assignment: Any) -> set[ValueRow]:
        """The answer that a database would give, where what has no value satisfies nothing.

        A sentence has the one row `(True,)` or `(False,)`, and a description one for each value.
        """
        with within_stack(self.limits.depth):
            run, form = _Run(self, assignment, strict=False), _closed(form)
            if isinstance(form, Lam):
                return set(run.table(form).rows if has_clauses(form) else run.rows(form, ()))
            return {(value,) for value in run.values(form, ())}

    def table(self, form: Lam, /, **assignment: Any) -> list[ValueRow]:
        """The rows of a set with clauses, in order and with their repeats.

        Periods count from the value of `today`, if the structure has one.
        """
        with within_stack(self.limits.depth):
            return _Run(self, assignment, strict=False).table(form).rows


def _closed(form: Term) -> Term:
    if form.free:
        raise LfdslError(f"`{form}` has variables that are bound outside it: use `unbind`")
    return expanded(form) if isinstance(form, Const) else form


def _member(row: ValueRow) -> Any:
    return row[0] if len(row) == 1 else row


class _Run:
    """One evaluation. If it is `strict`, every argument must have exactly one value."""

    def __init__(self, structure: Structure, assignment: Mapping[str, Any], strict: bool) -> None:
        self.domains = structure.domains
        self.valuation = structure.valuation | dict(assignment)
        self.strict = strict
        self.limit = self.work = structure.limits.work
        self._sorts: dict[int, Type] = {}
        self._indexes: dict[str, Any] = {}

    def holds(self, term: Term, scope: _Scope) -> bool:
        return True in self.values(term, scope)

    def argument(self, term: Term, scope: _Scope) -> Collection[Any]:
        values = self.values(term, scope)
        if self.strict and len(values) != 1:
            where = ", ".join(repr(value) for value, _ in reversed(scope[: term.free.bit_length()]))
            count = len(values) or "no"
            raise Undefined(f"`{term}` has {count} values" + (f", given {where}" if where else ""))
        return values

    def values(self, term: Term, scope: _Scope) -> Collection[Any]:
        self.work -= 1
        if self.work < 0:
            raise LimitError(f"evaluating this takes more than the limit of {self.limit:,} steps")
        if isinstance(term, Lam):
            return (frozenset(map(_member, self.rows(term, scope))),)
        head, args = (term.head, term.args) if isinstance(term, App) else (term, ())
        if isinstance(head, Var):
            table, type_ = scope[head.index]
            return self._apply(table, spine(type_)[1], args, scope) if args else (table,)
        assert isinstance(head, Const)
        if head.kind == "literal":
            return (head.value,)
        if head.kind == "operator":
            return (self._operation(head, args, scope),)
        if head.kind in ("reference", "capture"):
            raise LfdslError(f"`{head}` has no value outside a dialogue")
        if head.name in self.valuation and args:
            return self._apply(self._index(head), self._result(head), args, scope)
        if head.name in self.valuation:
            value = self.valuation[head.name]
            return () if value is None else (bool(value) if head.type == "t" else _frozen(value),)
        arity, built_in = _BUILT_INS.get(head.name, (-1, None))
        if built_in and arity == len(args):
            return built_in(self, args, scope)
        if query_built_in(head) and (found := self._for_tables(head, args, scope)) is not None:
            return found
        if not args and any(head.name in members for members in self.domains.values()):
            return (head.name,)
        raise LfdslError(f"the structure gives `{head.name}` no value")

    def rows(self, term: Term, scope: _Scope) -> Iterator[ValueRow]:
        """A function's arguments where it is true; or where it has a value, with that value."""
        if isinstance(term, Lam):
            for value in self._range(term):
                for row in self.rows(term.body, ((value, term.type), *scope)):
                    yield value, *row
        elif not self.is_sentence(term, scope):
            values = self.values(term, scope)
            yield from [(value,) for value in values and self.argument(term, scope)]
        elif self.holds(term, scope):
            yield ()

    def is_sentence(self, term: Term, scope: _Scope) -> bool:
        head = term.head if isinstance(term, App) else term
        if isinstance(head, Const):
            return self._result(head) == "t"
        return type_of(term, tuple([type_ for _, type_ in scope])) == "t"

    def _result(self, constant: Const) -> Type:
        """In `most(λx.boy(x), …)` inference takes an undeclared `boy` to give `e`. If the
        structure makes it a set of its arguments, it is a predicate after all."""
        table, width = self.valuation.get(constant.name), len(constant.parameters)
        if constant.result != "e" or constant.family or not isinstance(table, Set | list):
            return constant.result
        first = next(iter(table), None)
        is_graph = isinstance(first, tuple | list) and len(first) == width + 1
        return "t" if width and not is_graph else "e"

    def members(self, term: Term, scope: _Scope) -> list[Any]:
        if (
            isinstance(term, Lam)
            and not term.free
            and has_clauses(term)
            and read_clauses(term).restricts
        ):
            return list(self.table(term).members)
        return [row[0] for row in self.rows(term, scope)]

    def table(self, set_: Lam) -> PlainTable:
        def values(term: Term, given: Sequence[Any]) -> Collection[Any]:
            return self.values(term, tuple((value, "e") for value in given))

        return PlainTable(set_, values, self._range)

    def _for_tables(
        self, head: Const, args: Sequence[Term], scope: _Scope
    ) -> Collection[Any] | None:
        """The values of a built-in for tables; None if it has no meaning in this place."""
        name, first = head.name, args[0]
        if name in LISTING:
            return [True]
        if name == "MeanOf":
            numbers = [value for value, _ in self.measured(args, scope)]
            return [mean(numbers)] if numbers else []
        if isinstance(first, Lam) and not (first.free and has_clauses(first)):
            if not has_clauses(first):
                members = self.members(first, scope)
                return [len(members)] if name == "Rows" else members
            table = self.table(first)
            return [len(table.rows)] if name == "Rows" else table.first_column
        function = scalar_functions(self.valuation.get("today") or datetime.date.today()).get(name)
        if function is None:
            return None
        try:
            found = {function(*given) for given in product(*[self.values(a, scope) for a in args])}
        except (AttributeError, TypeError) as error:
            raise LfdslError(f"`{name}` cannot take these values: {error}") from None
        return [any(found)] if head.result == "t" else found - {None}

    def measured(self, args: Sequence[Term], scope: _Scope) -> list[tuple[Any, Any]]:
        """Each member of a set, after each value that a function gives it."""
        key = args[1]
        assert isinstance(key, Lam)
        return [
            (value, member)
            for member in self.members(args[0], scope)
            for value in self.argument(key.body, ((member, key.type), *scope))
        ]

    def _operation(self, head: Const, args: Sequence[Term], scope: _Scope) -> bool:
        if head is NOT:
            return not self.holds(args[0], scope)
        if head is IMPLIES:
            return self._any([(args[0], scope, False), (args[1], scope, True)])
        if head is AND or head is OR:
            return self._any((arg, scope, head is OR) for arg in args) == (head is OR)
        if head.name in QUANTIFIERS:
            binder, some = args[0], head.name == "∃"
            assert isinstance(binder, Lam)
            if some and not binder.free and has_clauses(binder):
                return bool(self.members(binder, scope))
            scopes = (((value, binder.type), *scope) for value in self._range(binder))
            return self._any((binder.body, inner, some) for inner in scopes) == some
        pairs = product(self.argument(args[0], scope), self.argument(args[1], scope))
        if head.name not in _ORDER:
            return any(a == b for a, b in pairs) == (head.name == "=")
        try:
            return any(_ORDER[head.name](a, b) for a, b in pairs)
        except TypeError as error:
            raise LfdslError(f"`{App(head, tuple(args))}` has no truth value: {error}") from None

    def _any(self, cases: Iterable[tuple[Term, _Scope, bool]]) -> bool:
        """Whether a case has the truth value stated. As in Kleene's strong logic, one that has
        settles the matter though others are undefined, so their order makes no difference."""
        undefined = None
        for term, scope, wanted in cases:
            try:
                if self.holds(term, scope) == wanted:
                    return True
            except Undefined as error:
                undefined = undefined or error
        if undefined:
            raise undefined
        return False

    def _apply(self, table: Any, result: Type, args: Sequence[Term], scope: _Scope) -> Set[Any]:
        choices = product(*[self.argument(arg, scope) for arg in args])
        found = {value for row in choices for value in _look_up(table, row, result == "t")}
        return {any(found)} if result == "t" else found

    def _index(self, constant: Const) -> Any:
        """A constant's table, checked once for its shape, and made quick to look things up in."""
        if constant.key not in self._indexes:
            table = self.valuation[constant.name]
            if not callable(table) and not isinstance(table, Mapping):
                table = self._relation(constant, table)
            self._indexes[constant.key] = table
        return self._indexes[constant.key]

    def _relation(self, constant: Const, table: Any) -> Any:
        width = len(constant.parameters) + (self._result(constant) != "t")
        listed = isinstance(table, Collection) and not isinstance(table, str)
        rows = list(map(_frozen, table)) if listed else []
        fitting = [
            row
            for row in rows
            if (isinstance(row, tuple) and len(row) == width)
            or (width == 1 and (not isinstance(row, tuple) or self._is_member(row)))
        ]
        if not listed or (rows and not fitting):
            wanted = "members" if width == 1 else f"tuples of {width}"
            raise LfdslError(
                f"`{constant.name}` has type {show_type(constant.type)}, so its value must be "
                f"a set of {wanted}, a dictionary or a function"
            )
        for row in fitting:
            for member, sort in zip(row if width > 1 else [row], constant.parameters, strict=False):
                if sort == "e" and isinstance(member, str) and not self._is_member(member):
                    raise LfdslError(
                        f"`{constant.name}` holds of {member!r}, which is in no domain"
                    )
        if self._result(constant) == "t":
            return frozenset(fitting)
        index = _Several()
        for row in fitting:
            index.setdefault(row[:-1], set()).add(row[-1])
        return index

    def _is_member(self, value: Any) -> bool:
        return any(value in members for members in self.domains.values())

    def _range(self, binder: Lam) -> Iterable[Any]:
        """What a variable ranges over. One with no sort written takes that of its uses."""
        if id(binder) not in self._sorts:
            sorts = sorts_of_uses(binder) if binder.type == "e" else []
            known = [s for s in sorts if s in self.domains or s in BUILT_IN_SORTS]
            self._sorts[id(binder)] = known[0] if known else binder.type
        return self._domain(self._sorts[id(binder)])

    def _domain(self, type_: Type) -> Iterable[Any]:
        if type_ == "t":
            return False, True
        if isinstance(type_, tuple):
            return self._functions(type_)
        if (name := show_type(type_)) not in self.domains:
            kind = "type" if type_ == "e" or is_base(type_) else "sort"
            raise LfdslError(
                f"a variable ranges over the {kind} `{name}`, which has no domain: "
                f'give the domain as {{"{name}": …, …}}'
            )
        return self.domains[name]

    def _functions(self, type_: Type) -> Iterator[frozenset[Any]]:
        """The extension of every total function of a type."""
        parameters, result = spine(type_)
        rows = list(product(*map(self._domain, parameters)))
        results = list(self._domain(result))
        if len(results) ** min(len(rows), 64) > _MOST_FUNCTIONS:
            raise LimitError(
                f"a variable of type {show_type(type_)} has more than the limit of "
                f"{_MOST_FUNCTIONS:,} values"
            )
        if result == "t":
            members = list(map(_member, rows))
            subsets = (combinations(members, size) for size in range(len(rows) + 1))
            return map(frozenset, chain.from_iterable(subsets))
        return map(frozenset, product(*[[(*row, value) for value in results] for row in rows]))


class _Several(dict[ValueRow, set[Any]]):
    """The values of a function that was given as a relation, by its arguments."""


def _frozen(value: Any) -> Any:
    """`value` with frozensets for sets and tuples for lists, so that it can be compared."""
    if isinstance(value, tuple | list):
        return tuple(map(_frozen, value))
    return frozenset(map(_frozen, value)) if isinstance(value, set) else value


def _look_up(table: Any, row: ValueRow, truth: bool) -> Iterable[Any]:
    """What a table gives for some arguments. A dictionary may take them together or in turn."""
    if not row:
        return () if table is None else (table,)
    if callable(table):
        return _look_up(table(*row), (), truth)
    if isinstance(table, _Several):
        return table.get(row, ())
    if isinstance(table, Mapping):
        if row in table:
            return _look_up(table[row], (), truth)
        return _look_up(table[row[0]], row[1:], truth) if row[0] in table else ()
    if not isinstance(table, Collection) or isinstance(table, str):
        raise LfdslError(f"{table!r} stands where a set, a dictionary or a function is needed")
    if truth:
        return (_member(row) in table or row in table,)
    return [found[-1] for found in table if found[:-1] == row]


def sorts_of_uses(binder: Lam) -> list[Type]:
    """The sorts of the places where a binder's variable stands, or that it is compared with."""
    sorts: list[Type] = []
    for term, index in applications_with(binder.body, 0):
        if isinstance(head := term.head, Const):
            places = list(zip(term.args, head.parameters, strict=False))
            if head.kind == "operator" and head.name in COMPARISONS:
                others = [arg.head if isinstance(arg, App) else arg for arg in term.args]
                results = [other.result for other in others if isinstance(other, Const)]
                places[:0] = product(term.args, results)
            sorts += [sort for arg, sort in places if arg == Var(index) and sort != "e"]
    return sorts


_BuiltIn: TypeAlias = Callable[[_Run, Sequence[Term], _Scope], Collection[Any]]


def _extreme(pick: Callable[[Iterable[Any]], Any]) -> _BuiltIn:
    def extreme(run: _Run, args: Sequence[Term], scope: _Scope) -> Collection[Any]:
        members = run.members(args[0], scope)
        return [pick(members)] if members else []

    return extreme


def _best(pick: Callable[[Iterable[Any]], Any]) -> _BuiltIn:
    def best(run: _Run, args: Sequence[Term], scope: _Scope) -> Collection[Any]:
        pairs = run.measured(args, scope)
        top = pick(value for value, _ in pairs) if pairs else None
        return {member for value, member in pairs if value == top}

    return best


def _equals(run: _Run, args: Sequence[Term], scope: _Scope) -> Collection[Any]:
    return [not set(run.argument(args[0], scope)).isdisjoint(run.argument(args[1], scope))]


_BUILT_INS: dict[str, tuple[int, _BuiltIn | None]] = {
    "the": (1, lambda run, args, scope: run.members(args[0], scope)),
    "count": (1, lambda run, args, scope: [len(run.members(args[0], scope))]),
    "sum": (2, lambda run, args, scope: [sum(value for value, _ in run.measured(args, scope))]),
    "min": (1, _extreme(min)),
    "max": (1, _extreme(max)),
    "argmin": (2, _best(min)),
    "argmax": (2, _best(max)),
    "equals": (2, _equals),
}
"""By name, how many arguments a built-in takes, and its values."""
