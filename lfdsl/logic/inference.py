"""Type inference: from written expressions to typed terms, choosing among a name's types."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

from lfdsl.logic.evaluation import Evaluator, SortClash
from lfdsl.logic.expressions import Binder, Call, Expr, Fixed, Name, Operation, Span
from lfdsl.logic.spelling import counted
from lfdsl.logic.terms import (
    CONNECTIVES,
    FALSE,
    ORDERINGS,
    TRUE,
    App,
    Const,
    Lam,
    Term,
    Var,
    operator,
)
from lfdsl.logic.types import (
    Bindings,
    Type,
    function,
    leaves,
    renumber,
    resolve,
    show_type,
    simple,
    spine,
    undo,
    unify,
)

_TRUTH = {"true": TRUE, "false": FALSE}
_MOST_CHOICES = 64
_PATIENT_ROUNDS = 20
"""After these, one last round settles every name, so that time stays linear in a long form."""


class Mistake(NamedTuple):
    span: Span
    message: str
    hint: str = ""
    unknown: str | None = None
    """The name that was not found, for the caller to suggest another."""


class Inference:
    """One problem of inference. Call `infer` on its expressions, then `solve`, then `term`.

    With `open_world`, a name that is not declared, or not at a type that fits, is a new constant.
    """

    def __init__(
        self, lookup: Callable[[str], Sequence[Const]], *, open_world: bool = False
    ) -> None:
        self.mistakes: list[Mistake] = []
        self._lookup = lookup
        self._open = open_world
        self._bindings: Bindings = {}
        self._count = 0
        self._types: dict[Expr, Type] = {}
        self._binders: dict[Name, Name] = {}
        self._chosen: dict[Name, Sequence[Const]] = {}
        self._pending: list[tuple[Name, int]] = []
        self._valued: set[Expr] = set()
        self._arguments: list[Type] = []
        self._quantified: list[Type] = []
        self._results: list[Type] = []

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
            body = self.infer(expr.body, {**scope, name.text: name})
            if expr.symbol == "λ":
                return taken, body
            self._arguments.append(taken)
            self._quantified.append(taken)
            self.expect(expr.body, body, "t", f"`{expr.symbol}`")
            return "t"
        if isinstance(expr, Operation):
            side: Type = "t" if expr.symbol in CONNECTIVES else "e"
            if side == "e" and expr.symbol not in ORDERINGS:
                side = self._types[expr] = self.fresh()
                self._arguments.append(side)
            for arg in expr.args:
                if side != "t" and isinstance(arg, Call):
                    self._valued.add(arg.head)
                self.expect(arg, self.infer(arg, scope), side, f"`{expr.symbol}`")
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
            type_ = result
        self._results.append(type_)
        return type_

    def _infer_name(self, name: Name, scope: Mapping[str, Name], given: int) -> Type:
        bare = name.type is None and not name.quoted
        if bare and name.text in scope:
            self._binders[name] = scope[name.text]
            return self._types[scope[name.text]]
        family = self._lookup(name.text)
        if bare and name.text in _TRUTH:
            self._chosen[name] = [_TRUTH[name.text]]
        elif name.type is not None:
            self._chosen[name] = [_written(name.text, name.type, family)]
        elif len(family) == 1 and not self._open:
            self._chosen[name] = family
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
            return type_
        self._types[name] = simple(self._chosen[name][0].type)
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
        new = self._choose()
        first: dict[str, Name] = {}
        for name in new:
            other = first.setdefault(name.text, name)
            if len(spine(self.type_of(name))[0]) == len(spine(self.type_of(other))[0]):
                self.unify(self._types[name], self._types[other])
        # What is compared, quantified over or named is never polymorphic.
        fixed = [t for expr, t in self._types.items() if isinstance(expr, Operation)]
        self._default(fixed + self._quantified if generalise else self._arguments, "e")
        if not generalise:
            self._default(self._results, "t")
            self._default(list(self._types.values()), "e")
        for name in new:
            self._default([self._types[name]], "e")
            type_ = self.type_of(name)
            if name.result is not None:
                type_ = function(*spine(type_)[0], name.result)
            self._chosen[name] = [Const(name.text, type_, family=self._lookup(name.text))]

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

    def _fitting(self, name: Name, given: int) -> list[Const]:
        return [c for c in self._lookup(name.text) if self._fits(name, given, c)]

    def _fits(self, name: Name, given: int, constant: Const) -> bool:
        if self._open and given and given != len(constant.parameters):
            return False
        size = len(self._bindings)
        fits = self.unify(self._types[name], simple(constant.type))
        undo(self._bindings, size)
        return fits

    def _likeliest(self, name: Name, given: int, fits: list[Const]) -> list[Const]:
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

    def _ambiguous(self, name: Name, fits: Sequence[Const]) -> None:
        hint = f"write the one you mean, as in `{name.text}:{show_type(fits[0].type)}`"
        self._mistake(name, f"`{name.text}` could have any of the types {_types_of(fits)}", hint)

    def _default(self, types: Sequence[Type], default: str) -> None:
        for type_ in types:
            for leaf in leaves(self.resolve(type_)):
                if isinstance(leaf, int):
                    self._bindings[leaf] = default

    def term(
        self,
        exprs: Sequence[Expr],
        type_: Type,
        sorts: Callable[[], Evaluator],
        head: Term | None = None,
    ) -> Term:
        """The normal term of one expression, or of `head` applied to several.

        Where types differ in their sorts alone, the one that passes the check of `sorts` is used.
        """
        type_ = renumber(self.resolve(type_))

        def build(evaluator: Evaluator) -> Term:
            built = [self._build(expr, ()) for expr in exprs]
            whole = built[0] if head is None else App(head, tuple(built)) if built else head
            if isinstance(whole, Const) and not whole.parameters:
                return whole
            return evaluator.normalise(whole, type_)

        undecided = {name: fits for name, fits in self._chosen.items() if len(fits) > 1}
        if undecided:
            passing = []
            for choice in islice(product(*undecided.values()), _MOST_CHOICES):
                picks = {name: [c] for name, c in zip(undecided, choice, strict=True)}
                self._chosen.update(picks)
                try:
                    build(sorts())
                except SortClash:
                    continue
                passing.append(picks)
            self._chosen.update(passing[0] if passing else {})
            for name, fits in undecided.items():
                if len({picks[name][0] for picks in passing}) > 1:
                    self._ambiguous(name, fits)
        return build(UNCHECKED)

    def _build(self, expr: Expr, scope: tuple[Name, ...]) -> Term:
        if isinstance(expr, Name):
            if expr in self._binders:
                return Var(scope.index(self._binders[expr]))
            return self._chosen[expr][0]
        if isinstance(expr, Fixed):
            return expr.constant
        if isinstance(expr, Binder):
            name = expr.variable
            taken = self.type_of(name)
            body = self._build(expr.body, (name, *scope))
            lam = Lam(name.type if isinstance(name.type, str) else taken, body)
            return lam if expr.symbol == "λ" else App(operator(expr.symbol, taken), (lam,))
        args = tuple([self._build(arg, scope) for arg in expr.args])
        if isinstance(expr, Call):
            return App(self._build(expr.head, scope), args)
        return App(operator(expr.symbol, self.resolve(self._types.get(expr, "e"))), args)


UNCHECKED = Evaluator()


def _written(name: str, type_: Type, family: Sequence[Const]) -> Const:
    """The constant written as `name:type`."""
    if not isinstance(type_, tuple):
        return Const(name, type_, shown=True, family=family)
    alike = [c for c in family if simple(c.type) == simple(type_)]
    exact = [c for c in alike if c.type == type_]
    return (exact or alike or [Const(name, type_, family=family)])[0]


def _differ(constants: Sequence[Const]) -> bool:
    """Whether some have different simple types."""
    return len({simple(constant.type) for constant in constants}) > 1


def _share_a_variable(a: Type, b: Type) -> bool:
    return any(isinstance(leaf, int) for leaf in set(leaves(a)) & set(leaves(b)))


def _types_of(family: Sequence[Const]) -> str:
    return ", ".join(show_type(constant.type) for constant in family)
