"""Checks the meanings of one compilation: names, types against categories, and sorts."""

from collections.abc import Sequence
from functools import cache

from lfdsl.compiler.declarations import Unit
from lfdsl.compiler.lexicon import category_type
from lfdsl.grammar import syntax
from lfdsl.logic.categories import Category, unfold
from lfdsl.logic.evaluation import Evaluator, SortClash, ordered_sorts
from lfdsl.logic.expressions import Binder, Expr, Name, Span, parts
from lfdsl.logic.inference import Inference, Mistake
from lfdsl.logic.limits import LimitError, Limits, too_deep
from lfdsl.logic.spelling import counted, did_you_mean
from lfdsl.logic.terms import Const, Term
from lfdsl.logic.types import Type, renumber, spine

_MOST_SUGGESTIONS = 200


class Checker:
    """Each method gives a normal term and its type, or reports why not and gives None."""

    def __init__(self, unit: Unit, limits: Limits) -> None:
        self.unit = unit
        self.limits = limits
        self._sorts = cache(lambda: Evaluator(unit.lexicon.signature.masks()))
        self._unsorted: list[tuple[syntax.Statement, Sequence[Expr], Term, Type]] = []

    def meaning(
        self,
        statement: syntax.Statement,
        category: Category | None,
        expr: Expr,
        parameters: Sequence[Name] = (),
    ) -> tuple[Term, Type] | None:
        """`expr` as a function of `parameters`. With no category, it is a whole form."""
        whole = expr
        for parameter in reversed(parameters):
            whole = Binder("λ", parameter, whole, expr.span)
        inference = Inference(self.unit.lexicon.signature.lookup)
        type_ = found = inference.infer(whole)
        for _ in parameters:
            assert isinstance(found, tuple)
            found = found[1]
        if category is not None and not inference.mistakes:
            wanted = category_type(category, self.unit.lexicon.categories, inference.fresh, {})
            if not inference.unify(found, wanted):
                inference.mistakes.append(_misfit(inference, category, wanted, found, expr.span))
        return self._finish(statement, inference, [whole], type_, None, category is not None)

    def use(
        self, statement: syntax.Statement, use: syntax.Use, term: Term, type_: Type
    ) -> tuple[Term, Type] | None:
        """A template's `term`, of `type_`, applied to the arguments of `use`."""
        inference = Inference(self.unit.lexicon.signature.lookup)
        type_ = inference.instantiate(type_)
        for arg in use.args:
            assert isinstance(type_, tuple)
            wanted, type_ = type_
            inference.expect(arg, inference.infer(arg), wanted, f"`{use.template.text}`")
        return self._finish(statement, inference, use.args, type_, term, True)

    def _finish(
        self,
        statement: syntax.Statement,
        inference: Inference,
        exprs: Sequence[Expr],
        type_: Type,
        head: Term | None,
        generalise: bool,
    ) -> tuple[Term, Type] | None:
        try:
            inference.solve(generalise=generalise)
            if not inference.mistakes:
                term = inference.term(exprs, type_, self._sorts, head)
        except (LimitError, RecursionError) as error:
            cause = error if isinstance(error, LimitError) else too_deep(self.limits.depth)
            inference.mistakes.append(Mistake(statement.span, str(cause)))
        for mistake in inference.mistakes:
            hint = mistake.hint or self._suggest(mistake.unknown, exprs)
            self.unit.error(statement, mistake.span, mistake.message, hint)
        if inference.mistakes:
            return None
        type_ = renumber(inference.resolve(type_))
        if not isinstance(term, Const):
            self._unsorted.append((statement, exprs, term, type_))
        return term, type_

    def _suggest(self, unknown: str | None, exprs: Sequence[Expr]) -> str:
        if unknown is None or len(self.unit.problems) > _MOST_SUGGESTIONS:
            return ""
        found = [part for expr in exprs for part in parts(expr)]
        bound = [part.variable.text for part in found if isinstance(part, Binder)]
        names = [part.text for part in found if isinstance(part, Name)]
        unused = [name for name in bound if names.count(name) == bound.count(name)]
        if unknown in bound:
            return f"`{unknown}` is bound elsewhere, but its binder does not reach here"
        if unused and len(unknown) <= 2:
            return f"did you mean `{unused[-1]}`, which is bound but never used?"
        return (
            did_you_mean(unknown, [*bound, *self.unit.lexicon.signature.families])
            or f"bind it, declare it with `const {unknown} : TYPE`, or write `{unknown}:SORT`"
        )

    def check_sorts(self) -> None:
        """Put the sorts that are compared by order below `i`, then look for clashes."""
        unit = self.unit
        parents = unit.lexicon.signature.parents
        for _, _, term, _ in self._unsorted:
            for sort in ordered_sorts(term) - unit.placed_sorts:
                parents[sort] = "i"
        evaluator = Evaluator(unit.lexicon.signature.masks())
        for statement, exprs, term, type_ in self._unsorted:
            try:
                evaluator.normalise(term, type_)
            except SortClash as clash:
                within = (exprs[0].span[0], exprs[-1].span[1]) if exprs else None
                culprit = clash.what or clash.where
                span = statement.find(culprit.name if isinstance(culprit, Const) else "", within)
                hint = f"neither of {clash.wanted} and {clash.found} lies below the other"
                unit.error(statement, span, f"sorts clash: {clash}", hint)


def _misfit(
    inference: Inference, category: Category, wanted: Type, found: Type, span: Span
) -> Mistake:
    needs, has = inference.describe(wanted), inference.describe(found)
    message = f"the meaning does not fit its category: {category} needs {needs}, but this is {has}"
    counts = [len(spine(inference.resolve(type_))[0]) for type_ in (wanted, found)]
    hint = f"check the types declared for the categories in {category}"
    if counts[0] != counts[1] and len(unfold(category)[1]) <= counts[0]:
        hint = f"the meaning should take {counted(counts[0], 'argument')}, and it takes {counts[1]}"
    return Mistake(span, message, hint)
