"""Checks the meanings of one compilation: names, types against categories, and sorts."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from lfdsl.compiler.declarations import Unit
from lfdsl.compiler.lexicon import category_type
from lfdsl.grammar import syntax
from lfdsl.grammar.source import Source
from lfdsl.grammar.statements import cut
from lfdsl.logic.categories import Atom, Category, Slash, unfold
from lfdsl.logic.evaluation import Evaluator, SortClash, ordered_sorts
from lfdsl.logic.expressions import Binder, Call, Expr, Name, Operation, Span, parts
from lfdsl.logic.inference import Inference
from lfdsl.logic.limits import LimitError, Limits, too_deep, within_stack
from lfdsl.logic.spelling import counted
from lfdsl.logic.structures import sorts_of_uses
from lfdsl.logic.terms import ORDERINGS, Const, Lam, Term, nesting
from lfdsl.logic.type_solving import Mistake
from lfdsl.logic.types import Type, ground, is_ground, renumber, show_type, simple, spine

_MOST_SUGGESTIONS = 200
_MISFIT = "the meaning does not fit its category"
_OPENING = re.compile(r"\s*(\w+)\b([^:(]*)")


class Unread(NamedTuple):
    """A statement with a syntax error. The uses of what it names are not mistakes as well."""

    source: Source
    offset: int
    keyword: str
    names: list[str]


class _Unsorted(NamedTuple):
    statement: syntax.Statement
    exprs: Sequence[Expr]
    term: Term
    type: Type
    category: Category | None
    holes: int


class Checker:
    """Each method gives a normal term and its type, or reports why not and gives None."""

    def __init__(self, unit: Unit, limits: Limits) -> None:
        self.unit = unit
        self.limits = limits
        self.unread = list(_unread(unit))
        self._excused = self.unread_names("const")
        for name in self.unread_names("category"):
            unit.lexicon.categories.setdefault(name, None)
        self._sorts = cache(lambda: Evaluator(unit.lexicon.signature.masks()))
        self._unsorted: list[_Unsorted] = []
        self._in_templates: set[tuple[str, str]] = set()

    def unread_names(self, keyword: str) -> set[str]:
        return {name for found in self.unread if found.keyword == keyword for name in found.names}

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

        def infer(inference: Inference) -> Type:
            type_ = found = inference.infer(whole)
            for _ in parameters:
                assert isinstance(found, tuple)
                found = found[1]
            if category is not None and all(mistake.unknown for mistake in inference.mistakes):
                wanted = category_type(category, self.unit.lexicon.categories, inference.fresh, {})
                if not inference.unify(found, wanted):
                    message = _misfit(statement, inference, category, wanted, found)
                    inference.mistakes.append(Mistake(expr.span, *message))
            return type_

        return self._check(statement, infer, [whole], None, category, len(parameters))

    def use(
        self,
        statement: syntax.Statement,
        use: syntax.Use,
        term: Term,
        type_: Type,
        category: Category = "X",
    ) -> tuple[Term, Type] | None:
        """A template's `term`, of `type_`, applied to the arguments of `use`."""

        def infer(inference: Inference) -> Type:
            result = inference.instantiate(type_)
            for arg in use.args:
                assert isinstance(result, tuple)
                wanted, result = result
                inference.expect(arg, inference.infer(arg), wanted, f"`{use.template.text}`")
            return result

        return self._check(statement, infer, use.args, term, category, 0)

    def _check(
        self,
        statement: syntax.Statement,
        infer: Callable[[Inference], Type],
        exprs: Sequence[Expr],
        head: Term | None,
        category: Category | None,
        holes: int,
    ) -> tuple[Term, Type] | None:
        inference, depth = Inference(self.unit.lexicon.signature.lookup), self.limits.depth
        try:
            with within_stack(depth):
                type_ = infer(inference)
                inference.solve(generalise=category is not None)
                if not inference.mistakes:
                    term = inference.term(exprs, type_, self._sorts, head)
                    if len(term.key) > 3 * depth and nesting(term) > depth:
                        raise too_deep(depth)
        except LimitError as error:
            self.unit.error(statement, _extent(statement, exprs), str(error))
            return None
        if inference.mistakes:
            self._report(statement, inference, exprs)
            return None
        type_ = renumber(inference.resolve(type_))
        self._unsorted.append(_Unsorted(statement, exprs, term, type_, category, holes))
        return term, type_

    def _report(
        self, statement: syntax.Statement, inference: Inference, exprs: Sequence[Expr]
    ) -> None:
        said = set()
        for span, message, hint, unknown in inference.mistakes:
            if unknown is None:
                self.unit.error(statement, span, message, hint)
            elif unknown not in said and unknown not in self._excused:
                said.add(unknown)
                self.unit.error(statement, span, message, self._suggest(inference, span, exprs))

    def _suggest(self, inference: Inference, span: Span, exprs: Sequence[Expr]) -> str:
        """What to do about the unknown name at `span`."""
        if len(self.unit.problems) > _MOST_SUGGESTIONS:
            return ""
        found = [part for expr in exprs for part in parts(expr)]
        bound = [part.variable.text for part in found if isinstance(part, Binder)]
        names = [part.text for part in found if isinstance(part, Name)]
        unused = [name for name in bound if names.count(name) == bound.count(name)]
        name = next(part for part in found if isinstance(part, Name) and part.span == span)
        unknown, type_ = name.text, inference.type_of(name)
        if unknown in bound:
            return f"`{unknown}` is bound elsewhere, but its binder does not reach here"
        if unused and len(unknown) <= 2 and not isinstance(type_, tuple):
            return f"did you mean `{unused[-1]}`, which is bound but never used?"
        if hint := self.unit.suggest(unknown, bound, self.unit.lexicon.signature.families):
            return hint
        if isinstance(type_, tuple):
            written = "TYPE" if isinstance(spine(type_)[1], int) else show_type(ground(type_))
            return f"declare it with `const {unknown} : {written}`"
        return f"bind it, declare it with `const {unknown} : TYPE`, or write `{unknown}:SORT`"

    def check_sorts(self) -> set[syntax.Statement]:
        """Put the sorts that are compared by order below `i`, then look for clashes.

        Returns the statements that have one, of those checked since the last call.
        """
        unit = self.unit
        signature = unit.lexicon.signature
        for sort in {sort for found in self._unsorted for sort in ordered_sorts(found.term)}:
            if (
                sort not in ("e", "t")
                and (top := signature.ancestors(sort)[-2]) not in unit.placed_sorts
            ):
                signature.parents[top] = "i"
        evaluator = Evaluator(signature.masks())
        in_templates, clashing = self._in_templates, set()
        for found in self._unsorted:
            if mistake := _clash(found, evaluator, unit.lexicon.categories):
                node = found.statement.node
                use = node.body if isinstance(node, syntax.EntryLine) else None
                template = use.template.text if isinstance(use, syntax.Use) else None
                if isinstance(node, syntax.TemplateLine):
                    in_templates.add((node.name.text, mistake.message))
                if (template, mistake.message) not in in_templates:
                    unit.error(found.statement, *mistake[:3])
                    clashing.add(found.statement)
            elif found.category is not None and (
                misused := _misplaced(found, unit.lexicon.categories)
            ):
                self._report_misplaced(found, misused)
        self._unsorted = []
        return clashing

    def _report_misplaced(self, found: _Unsorted, sort: str) -> None:
        """A sort that nothing has is meant as a base type, so no argument could be of it."""
        unit = self.unit
        signature = unit.lexicon.signature
        if sort not in unit.placed_sorts or unit.lexicon.schema.sorts:
            return
        given = [c.result for c in signature if c.result != "t"]
        members = any(sort in signature.ancestors(str(result)) for result in given)
        message = (
            f"these arguments are in the wrong order: {found.category} takes its `{sort}` last, "
            f"which passes for an entity only because `type {sort}` lies below e"
        )
        hint = f"declare `base {sort}` to keep it apart from e"
        problem = found.statement.warning if members else found.statement.error
        unit.problems.append(problem(_extent(found.statement, found.exprs), message, hint))


def _misplaced(found: _Unsorted, categories: Mapping[str, Type | None]) -> str | None:
    """The sort `s` of `S : <s,t>`, if a meaning uses another argument as one, and that as none."""
    result = unfold(found.category or "X")[0]
    declared = categories.get("S") if isinstance(result, Atom) and result.name == "S" else None
    if not isinstance(declared, tuple) or declared[1] != "t" or simple(declared[0]) == declared[0]:
        return None
    sort, uses, term = declared[0], [], found.term
    while isinstance(term, Lam):
        uses.append(sorts_of_uses(term))
        term = term.body
    swapped = bool(uses) and not uses[-1] and term.free & 1 and [sort] in [u[:1] for u in uses]
    return str(sort) if swapped else None


def _clash(
    found: _Unsorted, evaluator: Evaluator, categories: Mapping[str, Type | None]
) -> Mistake | None:
    """A clash of sorts within a meaning, or else between it and its category."""
    statement, exprs, term, type_, category, holes = found
    for wanted in dict.fromkeys([type_, _with_sorts(type_, holes, category, categories)]):
        try:
            if wanted != "e" or not isinstance(term, Const):
                evaluator.normalise(term, wanted)
        except SortClash as clash:
            message = f"sorts clash: {clash}"
            if wanted != type_:
                message = f"{_MISFIT}: {category} needs {_after(wanted, holes)}"
            return Mistake(_culprit(statement, exprs, clash), message, _clash_hint(clash))
    return None


def _unread(unit: Unit) -> Iterator[Unread]:
    sources = dict.fromkeys(p.source for p in unit.problems if p.severity == "error")
    read = {(s.source, s.offset) for file in unit.files if sources for s in file}
    for source in sources:
        for offset, text, arrow in cut(source):
            opening = (source, offset) not in read and _OPENING.match(text)
            if opening and (arrow < 0 or opening[1] == "template"):
                yield Unread(source, offset, opening[1], re.findall(r"\w+", opening[2]))


def _with_sorts(
    type_: Type, holes: int, category: Category | None, declared: Mapping[str, Type | None]
) -> Type:
    """A meaning's simple type, with the sorts that are declared for its category's parts."""
    if isinstance(type_, tuple) and holes:
        return type_[0], _with_sorts(type_[1], holes - 1, category, declared)
    if isinstance(type_, tuple) and isinstance(category, Slash):
        taken = _with_sorts(type_[0], 0, category.argument, declared)
        return taken, _with_sorts(type_[1], 0, category.result, declared)
    return (isinstance(category, Atom) and declared.get(category.name)) or type_


def _after(type_: Type, holes: int) -> str:
    return _after(type_[1], holes - 1) if holes and isinstance(type_, tuple) else show_type(type_)


def _extent(statement: syntax.Statement, exprs: Sequence[Expr]) -> Span:
    """Where the meaning is written. An expression's span omits brackets at its start."""
    if not exprs:
        return statement.span
    start, end = exprs[0].span[0], exprs[-1].span[1]
    written = statement.text[start:end]
    return start - max(0, written.count(")") - written.count("(")), end


def _culprit(statement: syntax.Statement, exprs: Sequence[Expr], clash: SortClash) -> Span:
    """Where the thing of the wrong sort is written, at best as an argument of what refuses it."""
    what, where = (c.name if isinstance(c, Const) else "" for c in (clash.what, clash.where))
    for part in (part for expr in exprs for part in parts(expr)):
        if what and isinstance(part, Call | Operation) and _head_name(part) == where:
            for arg in part.args:
                if _head_name(arg) == what:
                    return arg.span
    within = _extent(statement, exprs)
    return statement.find(what or where, within) if what or where else within


def _head_name(expr: Expr) -> str:
    if isinstance(expr, Call):
        return _head_name(expr.head)
    return (
        expr.text if isinstance(expr, Name) else expr.symbol if isinstance(expr, Operation) else ""
    )


def _clash_hint(clash: SortClash) -> str:
    if isinstance(clash.where, Const) and clash.where.name in ORDERINGS and clash.wanted == "i":
        return f"only sorts below i are ordered; declare `type {clash.found} <: i` if this one is"
    return f"neither of {clash.wanted} and {clash.found} lies below the other"


def _misfit(
    statement: syntax.Statement, inference: Inference, category: Category, wanted: Type, found: Type
) -> tuple[str, str]:
    """A message and a hint."""
    wanted, found = inference.resolve(wanted), inference.resolve(found)
    needs, has = inference.describe(wanted), inference.describe(found)
    should, does = len(spine(wanted)[0]), len(spine(found)[0])
    subject = str(category)
    if isinstance(statement.node, syntax.RuleLine):
        subject = f"{statement.node.input.category} => {statement.node.output.category}"
    message = f"{_MISFIT}: {subject} needs {needs}, but this is {has}"
    hint = f"check the types declared for the categories in {subject}"
    if isinstance(unfold(category)[0], str):
        hint = "a category variable has the same type wherever it stands"
    elif isinstance(category, Atom):
        hint = f"the `category` statement for {category.name} gives it that type"
    if does < should and not isinstance(spine(found)[1], int) and not is_ground(wanted):
        takes = counted(should, "argument")
        return f"{_MISFIT}: {subject} takes {takes}, but this takes {does}", "add a `λ` for each"
    if should != does and is_ground(wanted) and not isinstance(spine(found)[1], int):
        hint = f"the meaning should take {counted(should, 'argument')}, and it takes {does}"
    elif not is_ground(wanted) or not is_ground(found):
        hint += "; `?1` stands for any one type"
    return message, hint
