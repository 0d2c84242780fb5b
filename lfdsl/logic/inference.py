"""Type inference: from written expressions to typed terms."""

from collections.abc import Callable, Sequence
from itertools import islice, product

from lfdsl.logic.evaluation import Evaluator, SortClash
from lfdsl.logic.expressions import Binder, Call, Expr, Fixed, Name
from lfdsl.logic.queries import QUERY_BUILT_INS
from lfdsl.logic.terms import FALSE, TRUE, App, Const, Lam, Term, Var, description, operator
from lfdsl.logic.type_solving import TypeSolver
from lfdsl.logic.types import Type, renumber, simple

_MOST_CHOICES = 64


class Inference(TypeSolver[Const]):
    """Call `infer` on the expressions, then `solve`, then `term`."""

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

    def _fits(self, name: Name, given: int, constant: Const) -> bool:
        if self._open and not given and constant is QUERY_BUILT_INS.get(name.text):
            return False  # in `likes(x,Max)`, a new name is likelier than the aggregate
        return super()._fits(name, given, constant)

    def _constant(self, name: Name) -> Const:
        if name in self._chosen:
            return self._chosen[name][0]
        if name in self._new:
            return Const(name.text, self._new[name], family=self._lookup(name.text))
        if name.type is not None:
            return _written(name.text, name.type, self._lookup(name.text))
        return TRUE if name.text == "true" else FALSE

    def _build(self, expr: Expr, scope: tuple[Name, ...]) -> Term:
        if isinstance(expr, Name):
            if expr in self._binders:
                return Var(scope.index(self._binders[expr]))
            return self._constant(expr)
        if isinstance(expr, Fixed):
            assert isinstance(expr.constant, Const)
            return expr.constant
        if isinstance(expr, Binder):
            name = expr.variable
            taken = self.type_of(name)
            body = self._build(expr.body, (name, *scope))
            lam = Lam(name.type if isinstance(name.type, str) else taken, body)
            if expr.symbol == "ι":
                return App(description(taken, self._lookup("the")), (lam,))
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
