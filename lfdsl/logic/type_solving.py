"""The simple types of written expressions, found by unification and by choosing among overloads."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from lfdsl.logic.declared_symbols import ORDERINGS, TRUTH_FUNCTIONS, DeclaredSymbols
from lfdsl.logic.expressions import Binder, Call, Expr, Fixed, Name, Operation, Span
from lfdsl.logic.spelling import counted
from lfdsl.logic.types import (
    Bindings,
    Type,
    function,
    is_base,
    leaves,
    renumber,
    resolve,
    show_type,
    simple,
    spine,
    undo,
    unify,
)

D = TypeVar("D", bound=DeclaredSymbols)

_PATIENT_ROUNDS = 20
"""After these, one last round settles every name, so that time stays linear in a long form."""


class Mistake(NamedTuple):
    span: Span
    message: str
    hint: str = ""
    unknown: str | None = None
    """The name that was not found, for the caller to suggest another."""


class TypeSolver(Generic[D]):
    """One problem of inference. Call `infer` on its expressions, and then `solve`.

    With `open_world`, a name that is not declared, or not at a type that fits, is a new constant.
    """

    def __init__(self, lookup: Callable[[str], Sequence[D]], *, open_world: bool = False) -> None:
        self.mistakes: list[Mistake] = []
        self._lookup = lookup
        self._open = open_world
        self._bindings: Bindings = {}
        self._count = 0
        self._types: dict[Expr, Type] = {}
        self._binders: dict[Name, Name] = {}
        self._chosen: dict[Name, Sequence[D]] = {}
        self._new: dict[Name, Type] = {}
        self._pending: list[tuple[Name, int]] = []
        self._ordered: dict[Operation, list[tuple[Expr, Type]]] = {}
        self._valued: set[Expr] = set()
        self._arguments: list[Type] = []
        self._quantified: list[Type] = []
        self._results: list[Type] = []
        self._sets: list[Type] = []
        """The results of the functions that new constants take first: sets, if nothing says."""

    def fresh(self) -> int:
        self._count += 1
        return self._count

    def instantiate(self, type_: Type) -> Type:
        """`type_` with variables that this problem has not used."""
        renamed = renumber(type_, self._count + 1)
        self._count += len(leaves(type_))
        return renamed

    def unify(self, a: Type, b: Type) -> bool:
        return unify(a, b, self._bindings)

    def resolve(self, type_: Type) -> Type:
        return resolve(type_, self._bindings)

    def describe(self, type_: Type) -> str:
        return show_type(renumber(self.resolve(type_)))

    def type_of(self, name: Name) -> Type:
        """The simple type found for a binder's variable or for a constant."""
        return self.resolve(self._types[self._binders.get(name, name)])

    def infer(self, expr: Expr, scope: Mapping[str, Name] = {}, given: int = 0) -> Type:
        """The simple type of `expr`, which is applied to `given` arguments."""
        if isinstance(expr, Name):
            return self._infer_name(expr, scope, given)
        if isinstance(expr, Fixed):
            return simple(expr.constant.type)
        if isinstance(expr, Binder):
            name = expr.variable
            taken = self._types[name] = self.fresh() if name.type is None else simple(name.type)
            before = len(self.mistakes)
            body = self.infer(expr.body, {**scope, name.text: name})
            if self.mistakes[before:] and "et" in leaves(name.type or "e"):
                hint = "`et` is taken as a sort: write `<e,t>`"
                self.mistakes[before] = self.mistakes[before]._replace(hint=hint)
            if expr.symbol == "λ":
                return taken, body
            self._arguments.append(taken)
            self._quantified.append(taken)
            self.expect(expr.body, body, "t", f"`{expr.symbol}`")
            if expr.symbol != "ι":
                return "t"
            if isinstance(self.resolve(taken), tuple):
                self._mistake(name, f"`ι` binds no function, and `{name.text}` is one")
            return taken
        if isinstance(expr, Operation):
            side: Type = "t" if expr.symbol in TRUTH_FUNCTIONS else "e"
            if side == "e" and expr.symbol not in ORDERINGS:
                side = self._types[expr] = self.fresh()
                self._arguments.append(side)
            for arg in expr.args:
                if side != "t" and isinstance(arg, Call):
                    self._valued.add(arg.head)
                found = self.infer(arg, scope)
                if expr.symbol in ORDERINGS and self._may_be_base(found):
                    self._ordered.setdefault(expr, []).append((arg, found))
                else:
                    self.expect(arg, found, side, f"`{expr.symbol}`")
            return "t"
        if not scope:
            self._valued.add(expr.head)
        type_ = self.infer(expr.head, scope, given + len(expr.args))
        what = f"`{expr.head.text}`" if isinstance(expr.head, Name) else "this"
        for position, arg in enumerate(expr.args):
            found, taken, result = self.infer(arg, scope), self.fresh(), self.fresh()
            if not self.unify(type_, (taken, result)):
                takes = counted(position, "argument")
                self._mistake(expr, f"{what} takes {takes}, but is given {len(expr.args)}")
                return result
            self.expect(arg, found, taken, what)
            self._arguments.append(taken)
            if not position and is_open_function(arg) and self._is_new(expr.head, scope):
                self._sets.append(spine(found)[1])
            type_ = result
        self._results.append(type_)
        return type_

    def _is_new(self, head: Expr, scope: Mapping[str, Name]) -> bool:
        return isinstance(head, Name) and head.text not in scope and not self._lookup(head.text)

    def _may_be_base(self, type_: Type) -> bool:
        return isinstance(type_ := self.resolve(type_), int) or is_base(type_)

    def _settle_orderings(self) -> None:
        """An ordering is of numbers, unless both its sides could be of one base type."""
        for expr, sides in self._ordered.items():
            bases = [type_ for _, found in sides if is_base(type_ := self.resolve(found))]
            self._types[expr] = side = bases[0] if bases and len(sides) == 2 else "e"
            for arg, found in sides:
                self.expect(arg, found, side, f"`{expr.symbol}`")

    def _infer_name(self, name: Name, scope: Mapping[str, Name], given: int) -> Type:
        bare = name.type is None and not name.quoted
        if bare and name.text in scope:
            self._binders[name] = scope[name.text]
            return self._types[scope[name.text]]
        family = self._lookup(name.text)
        if bare and name.text in ("true", "false"):
            self._types[name] = "t"
        elif name.type is not None:
            self._types[name] = simple(name.type)
        elif len(family) == 1 and not self._open:
            self._chosen[name] = family
            self._types[name] = simple(family[0].type)
        else:
            type_: Type = self.fresh()
            if name.result is not None:
                type_ = function(*[self.fresh() for _ in range(given)], simple(name.result))
            self._types[name] = type_
            if family or self._open:
                self._pending.append((name, given))
            else:
                message = f"`{name.text}` is neither a bound variable nor a declared constant"
                self.mistakes.append(Mistake(name.span, message, unknown=name.text))
        return self._types[name]

    def expect(self, expr: Expr, found: Type, wanted: Type, what: str) -> None:
        if self.unify(found, wanted):
            return
        has, needs = self.resolve(found), self.resolve(wanted)
        if isinstance(has, int) or isinstance(needs, int) or _share_a_variable(has, needs):
            self._mistake(expr, f"{what} cannot take this: its type would have to contain itself")
            return
        lacking = len(spine(has)[0]) - len(spine(needs)[0])
        hint = f"it lacks {counted(lacking, 'argument')}" if lacking > 0 else ""
        message = f"{what} wants type {self.describe(needs)}, but this is {self.describe(has)}"
        self._mistake(expr, message, hint)

    def _mistake(self, expr: Expr, message: str, hint: str = "") -> None:
        self.mistakes.append(Mistake(expr.span, message, hint))

    def solve(self, *, generalise: bool = False) -> None:
        """Choose a type for each name. Types left open stay so if we `generalise`."""
        # Orderings go first, to help choose among types, unless that would rule out a base type.
        pending = self._pending if self._ordered else ()
        patient = any(is_base(leaf) for name, _ in pending for leaf in self._leaves(name))
        if not patient:
            self._settle_orderings()
        new = self._choose()
        if patient:
            self._settle_orderings()
        first: dict[str, Name] = {}
        for name in new:
            other = first.setdefault(name.text, name)
            if len(spine(self.type_of(name))[0]) == len(spine(self.type_of(other))[0]):
                self.unify(self._types[name], self._types[other])
        # What is compared, quantified over or named is never polymorphic.
        fixed = [t for expr, t in self._types.items() if isinstance(expr, Operation)]
        if self._open:
            self._default(self._sets, "t")
        self._default(fixed + self._quantified if generalise else self._arguments, "e")
        if not generalise:
            self._default(self._results, "t")
            self._default(list(self._types.values()), "e")
        for name in new:
            self._default([self._types[name]], "e")
            type_ = self.type_of(name)
            if name.result is not None:
                type_ = function(*spine(type_)[0], name.result)
            self._new[name] = type_

    def _leaves(self, name: Name) -> list[str | int]:
        return [leaf for constant in self._lookup(name.text) for leaf in leaves(constant.type)]

    def _choose(self) -> list[Name]:
        """Settle the names that have several types, and give those that are new constants.

        When use decides no more, one name takes its likeliest type, which may decide others.
        """
        new: list[Name] = []
        pending, self._pending = self._pending, []
        forced, rounds = None, 0
        while pending:
            waiting, rounds = [], rounds + 1
            for name, given in pending:
                fits = self._fitting(name, given)
                if (name is forced or rounds > _PATIENT_ROUNDS) and _differ(fits):
                    fits = self._likeliest(name, given, fits)
                    if _differ(fits):
                        self._ambiguous(name, fits)
                        fits = fits[:1]
                if _differ(fits):
                    waiting.append((name, given))
                elif fits:
                    self.unify(self._types[name], simple(fits[0].type))
                    self._chosen[name] = fits
                elif self._open:
                    new.append(name)
                else:
                    self._unfit(name, given)
            forced = self._clearest(waiting) if len(waiting) == len(pending) else None
            pending = waiting
        return new

    def _clearest(self, waiting: list[tuple[Name, int]]) -> Name:
        """The first name that has one likeliest type, or else the first."""
        for name, given in waiting:
            if not _differ(self._likeliest(name, given, self._fitting(name, given))):
                return name
        return waiting[0][0]

    def _fitting(self, name: Name, given: int) -> list[D]:
        return [c for c in self._lookup(name.text) if self._fits(name, given, c)]

    def _fits(self, name: Name, given: int, constant: D) -> bool:
        if self._open and given and given != len(constant.parameters):
            return False
        size = len(self._bindings)
        fits = self.unify(self._types[name], simple(constant.type))
        undo(self._bindings, size)
        return fits

    def _likeliest(self, name: Name, given: int, fits: list[D]) -> list[D]:
        """Where use does not decide: the type that takes all that it is given, and then the
        function where a value is likelier, as in `airline(y) = x`, and otherwise the predicate."""
        whole = [c for c in fits if len(c.parameters) == given] or fits
        return [c for c in whole if given and (c.result != "t") == (name in self._valued)] or whole

    def _unfit(self, name: Name, given: int) -> None:
        family = self._lookup(name.text)
        message = f"no type of `{name.text}` fits here, where it"
        if all(len(constant.parameters) < given for constant in family):
            message += f" is given {counted(given, 'argument')}"
        else:
            message += f" would have to be {self.describe(self._types[name])}"
        self._mistake(name, message, f"its types are {_types_of(family)}")

    def _ambiguous(self, name: Name, fits: Sequence[D]) -> None:
        hint = f"write the one you mean, as in `{name.text}:{show_type(fits[0].type)}`"
        self._mistake(name, f"`{name.text}` could have any of the types {_types_of(fits)}", hint)

    def _default(self, types: Sequence[Type], default: str) -> None:
        for type_ in types:
            for leaf in leaves(self.resolve(type_)):
                if isinstance(leaf, int):
                    self._bindings[leaf] = default


def is_open_function(expr: Expr) -> bool:
    """Whether this is like `λx.p(x)`, which could be a set or a function to entities."""
    return isinstance(expr, Binder) and expr.symbol == "λ" and isinstance(expr.body, Call)


def _differ(constants: Sequence[DeclaredSymbols]) -> bool:
    """Whether some have different simple types."""
    return len({simple(constant.type) for constant in constants}) > 1


def _share_a_variable(a: Type, b: Type) -> bool:
    return any(isinstance(leaf, int) for leaf in set(leaves(a)) & set(leaves(b)))


def _types_of(family: Sequence[DeclaredSymbols]) -> str:
    return ", ".join(show_type(constant.type) for constant in family)
