"""Infers a signature from forms: their constants, their sorts, and which sorts lie below which."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping

from lfdsl.compiler.typed_forms import infer_form
from lfdsl.grammar.source import Misspelt
from lfdsl.logic.evaluation import ordered_sorts
from lfdsl.logic.expressions import Binder, Call, Expr, Name, parts
from lfdsl.logic.limits import Limits
from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import App, Const, Lam, Term, Var, constants, relabel
from lfdsl.logic.type_solving import is_open_function
from lfdsl.logic.types import BUILT_IN_SORTS, Type, function, leaves, simple


def infer_forms(
    exprs: Mapping[str, Expr], signature: Signature, limits: Limits, objects: Collection[str] = ()
) -> dict[str, Term | Misspelt]:
    """The term of each expression, or its mistake. What they lack is declared in `signature`.

    Forms that leave a type open wait for those that may settle it: first those in which a new
    constant takes something like `λx.p(x)`, and last those that are one call.
    """
    found: dict[str, Term | Misspelt] = {}
    turns = {
        key: 2 if _is_one_call(expr) else int(_has_open_function(expr, signature))
        for key, expr in exprs.items()
    }
    for turn in range(4):
        terms = {}
        for key, expr in exprs.items():
            if turns[key] == turn:
                try:
                    terms[key] = infer_form(expr, signature, limits)
                except Misspelt as error:
                    found[key] = error
        for key, head in _mistaken_for_statements(terms).items() if turn == 2 else ():
            signature.declare(head.name, head.type)
            turns[key] = 3
            del terms[key]
        found |= zip(terms, _declare(list(terms.values()), signature, objects), strict=True)
    return found


def _is_one_call(expr: Expr) -> bool:
    while isinstance(expr, Binder) and expr.symbol == "λ":
        expr = expr.body
    return isinstance(expr, Call) and isinstance(expr.head, Name) and expr.head.type is None


def _has_open_function(expr: Expr, signature: Signature) -> bool:
    return any(
        any(map(is_open_function, part.args)) and not signature.lookup(part.head.text)
        for part in parts(expr)
        if isinstance(part, Call) and isinstance(part.head, Name)
    )


def _mistaken_for_statements(terms: Mapping[str, Term]) -> dict[str, Const]:
    """Lone calls such as `twice(jump)`, each with its function, which elsewhere gives an entity."""
    functions = {
        (c.name, c.parameters): c for t in terms.values() for c in constants(t) if c.result != "t"
    }
    return {
        key: functions[head.name, head.parameters]
        for key, term in terms.items()
        if isinstance(term, App)
        and isinstance(head := term.head, Const)
        and head.result == "t"
        and (head.name, head.parameters) in functions
    }


def _declare(terms: list[Term], signature: Signature, objects: Collection[str]) -> list[Term]:
    """Declare the terms' new constants, and give the terms again with the declared ones in them."""
    new = {
        c.key: c
        for term in terms
        for c in constants(term)
        if c.kind == "name" and c.name not in objects and c not in signature.lookup(c.name)
    }
    for constant in new.values():
        signature.declare_sorts(constant.type)
    _place_sorts(terms, signature)
    if not new:
        return terms
    uses: dict[tuple[str, int], set[str]] = {}
    measures = set()
    for head, position, arg in (use for term in terms for use in _arguments(term)):
        inner = arg.head if isinstance(arg, App) else arg
        if isinstance(inner, Const):
            uses.setdefault((head.key, position), set()).add(str(inner.result))
            wanted = head.parameters[min(position, len(head.parameters) - 1)]
            if leaves(wanted)[-1] == "i":
                measures.add(inner.key)
    declared = {}
    for key, constant in new.items():
        taken: list[Type] = [
            _least_above(uses.get((key, k), {"e"}), signature) if part == "e" and k else part
            for k, part in enumerate(constant.parameters)
        ]
        result = "i" if taken and key in measures and constant.result == "e" else constant.result
        declared[key] = signature.declare(constant.name, function(*taken, result))

    def swap(leaf: Term, _depth: int) -> Term:
        return leaf if isinstance(leaf, Const) and leaf.shown else declared.get(leaf.key, leaf)

    return [relabel(term, swap) for term in terms]


def _arguments(term: Term) -> Iterator[tuple[Const, int, Term]]:
    """Each constant with each of its arguments, less that argument's binders."""
    stack = [term]
    while stack:
        term = stack.pop()
        while isinstance(term, Lam):
            term = term.body
        if isinstance(term, App):
            stack += term.args
            for position, arg in enumerate(term.args):
                while isinstance(arg, Lam):
                    arg = arg.body
                if isinstance(term.head, Const):
                    yield term.head, position, arg


def _least_above(sorts: Iterable[str], signature: Signature) -> str:
    first, *others = (signature.ancestors(sort) for sort in sorted(sorts))
    return next(sort for sort in first if all(sort in chain for chain in others))


def _place_sorts(terms: list[Term], signature: Signature) -> None:
    """Of two sorts that must fit and do not, the one that meets fewer others goes below."""
    parents = signature.parents
    for term in terms:
        for sort in ordered_sorts(term):
            if parents.get(sort) == "e" and sort not in BUILT_IN_SORTS:
                parents[sort] = "i"
    meetings: Counter[tuple[str, str]] = Counter()
    for term in terms:
        _meet(term, (), meetings)
    degree = Counter(sort for pair in {frozenset(pair) for pair in meetings} for sort in pair)
    for (found, wanted), _ in meetings.most_common():
        low, high = (wanted, found) if degree[found] > degree[wanted] else (found, wanted)
        loose = parents.get(low) == "e" and low not in BUILT_IN_SORTS
        if loose and low not in signature.ancestors(high):
            parents[low] = high


def _meet(term: Term, scope: tuple[list[str], ...], meetings: Counter[tuple[str, str]]) -> None:
    """Count the pairs of different sorts that one argument or one variable brings together."""
    if isinstance(term, Lam):
        _meet(term.body, ([], *scope), meetings)
    elif isinstance(term, App):
        parameters = term.head.parameters if isinstance(term.head, Const) else ()
        for wanted, arg in zip(parameters, term.args, strict=False):
            inner = arg.head if isinstance(arg, App) else arg
            if isinstance(wanted, str) and wanted != "e" and simple(wanted) == "e":
                if isinstance(arg, Var):
                    meetings.update((s, wanted) for s in scope[arg.index] if s != wanted)
                    scope[arg.index].append(wanted)
                elif isinstance(inner, Const) and inner.result not in ("e", wanted):
                    meetings[str(inner.result), wanted] += 1
        for arg in term.args:
            _meet(arg, scope, meetings)
