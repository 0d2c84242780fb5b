"""Lambda terms in normal form: β-reduced, η-long, with flat conjunctions and disjunctions.

Variables are de Bruijn indices. Each term carries a `key`, a string that two terms share exactly
when they are equal forms, so comparing and hashing never walk a tree.
"""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any, SupportsIndex, TypeAlias

from lfdsl.logic.declared_symbols import COMPARISONS as COMPARISONS
from lfdsl.logic.declared_symbols import NUMBER as NUMBER
from lfdsl.logic.declared_symbols import ORDERINGS as ORDERINGS
from lfdsl.logic.declared_symbols import QUANTIFIERS as QUANTIFIERS
from lfdsl.logic.expressions import Binder, Call, Expr, Fixed, Name, Operation
from lfdsl.logic.printing import Namer, show
from lfdsl.logic.types import SET, Type, function, is_base, show_type, simple, spine

Value: TypeAlias = int | Decimal | datetime.date | datetime.time | str | bool


class Term:
    """A logical form. Equal up to bound names, β, η, and the order and repeats of ∧ and ∨."""

    __slots__ = ("free", "key")
    key: str
    free: int
    """A bit for each free variable, by its index."""

    def __eq__(self, other: object) -> bool:
        if type(other) is Const:
            return self.key == other.long_key
        return isinstance(other, Term) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def show(self, notation: str = "unicode") -> str:
        """The form in `unicode`, `ascii`, `latex`, `nltk`, `spf`, `atis` or `tptp` notation."""
        return show(self, notation)

    def written(self, namer: Namer) -> Expr:
        """The expression that is printed for this term."""
        namer.reserve(constants(self))
        outside: list[Type] = ["e"] * self.free.bit_length()
        for part, depth in _heads(self) if self.free else ():
            if part.index >= depth:
                outside[part.index - depth] = SET
        return _written(self, namer, namer.outside(outside))

    def __str__(self) -> str:
        return self.show()

    def __repr__(self) -> str:
        return f"<Term {self}>"

    def _repr_latex_(self) -> str:
        """How a notebook shows the form."""
        return f"${self.show('latex')}$"


class Var(Term):
    """A bound variable: 0 is the nearest binder."""

    __slots__ = ("index",)
    __match_args__ = ("index",)

    def __init__(self, index: int) -> None:
        self.index = index
        self.key = f"${index}"
        self.free = 1 << index


class Const(Term):
    """A constant. Its `kind` is `name`, `literal`, `operator`, `reference` or `capture`; or
    `variable`, for a free variable that has a name.

    An entity is known by its name and sort, and a function by its name and simple type. Only
    the `twin` of an earlier function, which differs from it in sorts alone, is known by those.
    """

    __slots__ = (
        "family",
        "kind",
        "long_key",
        "name",
        "parameters",
        "result",
        "shown",
        "twin",
        "type",
    )
    __match_args__ = ("name",)

    def __init__(
        self,
        name: str,
        type_: Type,
        kind: str = "name",
        *,
        shown: bool = False,
        twin: bool = False,
        family: Sequence["Const"] = (),
    ) -> None:
        self.name = name
        self.type = type_
        self.kind = kind
        self.shown = shown
        """Whether the source wrote this entity with its sort, or this `the` as `ι`."""
        self.twin = twin
        self.family = family
        """The declared constants of this name: what a reader of the printed form chooses from."""
        self.parameters, self.result = spine(type_)
        known_by = simple(type_) if self.parameters and not twin else type_
        spelling = name if kind == "name" and name.isidentifier() else f"{kind[0]}{name!r}"
        self.key = f"{spelling}:{show_type(known_by)}{'+' if twin else ''}"
        self.free = 0
        self.long_key = self.key
        """The key of the η-long form, which a function is equal to."""
        if self.parameters:
            self.long_key = self.key.join(_around(type_, kind == "operator" and name in "∧∨"))

    def __eq__(self, other: object) -> bool:
        if type(other) is Const:
            return self.key == other.key
        return isinstance(other, Term) and self.long_key == other.key

    def __hash__(self) -> int:
        return hash(self.long_key)

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """Connectives are known by identity, so a pickle or a copy refers to the one there is."""
        return _GLOBAL_NAMES.get(id(self)) or super().__reduce_ex__(protocol)

    @property
    def value(self) -> Value:
        """A literal as a Python value; for any other constant, its name."""
        if self.kind != "literal" or self.type == "string":
            return self.name
        if self.type == "t":
            return self.name == "true"
        if self.type == "date":
            return datetime.date.fromisoformat(self.name)
        if self.type == "time":
            return datetime.time.fromisoformat(self.name)
        return number(self.name)


class App(Term):
    """A constant or variable with all its arguments. Build ∧ and ∨ with `join`."""

    __slots__ = ("args", "head")
    __match_args__ = ("head", "args")

    def __init__(self, head: Term, args: tuple[Term, ...]) -> None:
        self.head = head
        self.args = args
        free = head.free
        keys = []
        for arg in args:
            free |= arg.free
            keys.append(arg.key)
        if head is AND or head is OR:
            keys.sort()
        self.free = free
        self.key = f"{head.key}({','.join(keys)})"


class Lam(Term):
    """A function. A sort as its `type` restricts the argument, but does not count in equality."""

    __slots__ = ("body", "type")
    __match_args__ = ("type", "body")

    def __init__(self, type_: Type, body: Term) -> None:
        self.type = type_
        self.body = body
        self.key = f"λ{'e' if type_ == 'e' else show_type(simple(type_))}.{body.key}"
        self.free = body.free >> 1


def expanded(head: Const | Var, type_: Type | None = None) -> Term:
    """The η-long form of a constant, or of a variable of `type_`."""
    parameters = spine(simple(head.type if isinstance(head, Const) else type_ or "e"))[0]
    count = len(parameters)
    args = tuple([expanded(Var(count - 1 - k), own) for k, own in enumerate(parameters)])
    term: Term = Var(head.index + count) if isinstance(head, Var) else head
    term = App(term, args) if args else term
    for parameter in reversed(parameters):
        term = Lam(parameter, term)
    return term


@lru_cache(maxsize=4096)
def _around(type_: Type, unordered: bool) -> tuple[str, ...]:
    """What stands before and after a function's key in that of its η-long form."""
    parameters = spine(simple(type_))[0]
    args = []
    for k, own in enumerate(parameters):
        variable = f"${len(parameters) - 1 - k + len(spine(own)[0])}"
        args.append(variable.join(_around(own, False)) if isinstance(own, tuple) else variable)
    binders = "".join(f"λ{show_type(own)}." for own in parameters)
    return binders, f"({','.join(sorted(args) if unordered else args)})"


AND = Const("∧", function("t", "t", "t"), "operator")
OR = Const("∨", function("t", "t", "t"), "operator")
NOT = Const("¬", ("t", "t"), "operator")
IMPLIES = Const("→", function("t", "t", "t"), "operator")
TRUE = Const("true", "t", "literal")
FALSE = Const("false", "t", "literal")
CONNECTIVES = {constant.name: constant for constant in (AND, OR, NOT, IMPLIES)}
_GLOBAL_NAMES = {id(AND): "AND", id(OR): "OR", id(NOT): "NOT", id(IMPLIES): "IMPLIES"}
SOME_SET = Const("f", SET, "reference")


@lru_cache(maxsize=256)
def operator(name: str, over: Type = "e") -> Const:
    """A connective, or a quantifier or comparison over the simple type `over`."""
    if name in QUANTIFIERS:
        return Const(name, ((over, "t"), "t"), "operator")
    if name in COMPARISONS:
        side = "i" if name in ORDERINGS and not is_base(over) else over
        return Const(name, function(side, side, "t"), "operator")
    return operator("=", "t") if name == "↔" else CONNECTIVES[name]


def description(over: Type = "e", family: Sequence[Const] = ()) -> Const:
    """The `the` that `ιx.body` applies to `λx.body`."""
    return Const("the", ((over, "t"), over), shown=True, family=family)


def binder_symbol(term: App) -> str:
    """`∃`, `∀` or `ι`, if an application is written with that binder."""
    head = term.head
    if type(head) is not Const or type(term.args[0]) is not Lam:
        return ""
    if head.kind == "operator":
        return head.name if head.name in QUANTIFIERS else ""
    return "ι" if head.shown and head.name == "the" else ""


def number(text: str) -> int | Decimal:
    value = Decimal(text)
    return int(value) if value == value.to_integral_value() else value


def literal(value: Value) -> Const:
    """The constant for a Python value, in its one spelling."""
    if isinstance(value, bool):
        return TRUE if value else FALSE
    if isinstance(value, str):
        return Const(value, "string", "literal")
    if isinstance(value, datetime.date):
        return Const(value.isoformat(), "date", "literal")
    if isinstance(value, datetime.time):
        return Const(value.isoformat("seconds" if value.second else "minutes"), "time", "literal")
    digits = format(Decimal(value or 0), "f")
    return Const(digits.rstrip("0").rstrip(".") if "." in digits else digits, "i", "literal")


def join(connective: Const, parts: Iterable[Term]) -> Term:
    """The flat conjunction or disjunction of `parts`, without repeats, in their order."""
    unit = TRUE if connective is AND else FALSE
    distinct: dict[str, Term] = {}
    for part in parts:
        if isinstance(part, App) and part.head is connective:
            for arg in part.args:
                distinct.setdefault(arg.key, arg)
        elif part.key != unit.key:
            distinct.setdefault(part.key, part)
    if len(distinct) > 1:
        return App(connective, tuple(distinct.values()))
    return next(iter(distinct.values()), unit)


def apply(head: Term, args: Iterable[Term]) -> Term:
    """`head(args)`, kept flat where the head is ∧ or ∨."""
    if head is AND or head is OR:
        return join(AND if head is AND else OR, args)
    return App(head, tuple(args))


def conjuncts(term: Term) -> tuple[Term, ...]:
    if isinstance(term, App) and term.head is AND:
        return term.args
    return () if term.key == TRUE.key else (term,)


def subterms(term: Term) -> Iterator[Term]:
    """Every part of a term, heads too, each before its own parts and left to right."""
    stack = [term]
    while stack:
        term = stack.pop()
        yield term
        if isinstance(term, App):
            stack.extend(reversed(term.args))
            stack.append(term.head)
        elif isinstance(term, Lam):
            stack.append(term.body)


def applications_with(term: Term, index: int) -> Iterator[tuple[App, int]]:
    """Each application in which the variable `index` is free, and the variable's index there."""
    stack = [(term, index)]
    while stack:
        term, index = stack.pop()
        if isinstance(term, Lam):
            stack.append((term.body, index + 1))
        elif isinstance(term, App) and term.free >> index & 1:
            yield term, index
            stack += [(arg, index) for arg in term.args]


def constants(term: Term) -> list[Const]:
    """Each occurrence of a constant, operators too, left to right."""
    found, stack = [], [term]
    while stack:
        term = stack.pop()
        if type(term) is Const:
            found.append(term)
        elif type(term) is App:
            stack += term.args[::-1]
            stack.append(term.head)
        elif type(term) is Lam:
            stack.append(term.body)
    return found


def nesting(term: Term) -> int:
    deepest, stack = 0, [(term, 0)]
    while stack:
        term, depth = stack.pop()
        deepest = max(deepest, depth)
        if isinstance(term, App):
            stack.extend((arg, depth + 1) for arg in term.args)
        elif isinstance(term, Lam):
            stack.append((term.body, depth + 1))
    return deepest


def relabel(term: Term, change: Callable[[Term, int], Term], depth: int = 0) -> Term:
    """`term` with `change(leaf, binders above it)` for each variable and constant."""
    if isinstance(term, App):
        head = change(term.head, depth)
        return apply(head, [relabel(arg, change, depth) for arg in term.args])
    if isinstance(term, Lam):
        return Lam(term.type, relabel(term.body, change, depth + 1))
    return change(term, depth)


def reindex(term: Term, move: Callable[[int], int]) -> Term:
    """`term` with each free variable's index passed through `move`."""

    def change(leaf: Term, depth: int) -> Term:
        if isinstance(leaf, Var) and leaf.index >= depth:
            return Var(move(leaf.index - depth) + depth)
        return leaf

    return relabel(term, change) if term.free else term


def type_of(term: Term, scope: tuple[Type, ...] = ()) -> Type:
    """The type of a normal term, given those of its free variables, nearest first."""
    if isinstance(term, Lam):
        return term.type, type_of(term.body, (term.type, *scope))
    head = term.head if isinstance(term, App) else term
    if isinstance(head, Var):
        return spine(scope[head.index])[1]
    assert isinstance(head, Const)
    return head.result if isinstance(term, App) else head.type


def _heads(term: Term, depth: int = 0) -> Iterator[tuple[Var, int]]:
    """Each variable that is applied to something, with the number of binders above it."""
    if isinstance(term, Lam):
        yield from _heads(term.body, depth + 1)
    elif isinstance(term, App):
        if isinstance(term.head, Var):
            yield term.head, depth
        for arg in term.args:
            yield from _heads(arg, depth)


def _written(term: Term, namer: Namer, scope: tuple[str, ...], symbol: str = "λ") -> Expr:
    if type(term) is Var:
        return Name(scope[term.index])
    if type(term) is Const:
        if term.kind == "variable":
            return Name(term.name)
        return namer.constant(term) if term.kind == "name" else Fixed(term)
    if type(term) is Lam:
        name = namer.variable(term.type, scope)
        return Binder(symbol, name, _written(term.body, namer, (name.text, *scope)))
    assert isinstance(term, App)
    head, args = term.head, term.args
    if (binder := binder_symbol(term)) and (binder != "ι" or namer.iota):
        return _written(args[0], namer, scope, binder)
    if type(head) is not Const or head.kind != "operator":
        function = _written(head, namer, scope)
        return Call(function, tuple([_written(arg, namer, scope) for arg in args]))
    sides = tuple([_written(arg, namer, scope) for arg in args])
    if head.name not in COMPARISONS:
        return Operation(head.name, sides)
    over = head.parameters[0]
    if over == "e" and all(_gives(arg) == "i" for arg in args):
        over = "i"
    return Operation("↔" if (head.name, over) == ("=", "t") else head.name, sides, over=over)


def _gives(term: Term) -> str | int | None:
    head = term.head if isinstance(term, App) else term
    return head.result if isinstance(head, Const) else None
