"""Counts how often a form breaks the constraints that its grammar declares."""

import operator
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from lfdsl.compiler.lexicon import Lexicon
from lfdsl.logic.terms import AND, App, Const, Lam, Term, Var, conjuncts

Argument: TypeAlias = int | Term
"""A variable, by the number of its binder, or a closed term."""
Literal: TypeAlias = tuple[str, tuple[Argument, ...]]

_TESTS = {"<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}
_MOST_MATCHES = 1000


def literals(form: Term) -> list[Literal]:
    """The predications that a form asserts outright, and so not those under ∨ or ¬."""
    found: list[Literal] = []
    stack: list[tuple[Term, tuple[int, ...]]] = [(form, ())]
    binders = 0
    while stack:
        term, scope = stack.pop()
        if isinstance(term, Lam):
            stack.append((term.body, (binders, *scope)))
            binders += 1
        elif isinstance(term, App) and isinstance(head := term.head, Const):
            if head.kind == "name" and head.result == "t":
                args = [scope[arg.index] if isinstance(arg, Var) else arg for arg in term.args]
                found.append((head.name, tuple(args)))
            if head is AND or head.name == "∃" or head.kind == "name":
                stack.extend((arg, scope) for arg in reversed(term.args))
    return found


def violations(form: Term, lexicon: Lexicon) -> int:
    if not lexicon.unique and not lexicon.forbidden:
        return 0
    said = literals(form)
    filled = Counter((name, args[0]) for name, args in said if args[1:] and name in lexicon.unique)
    broken = sum(filled.values()) - len(filled)
    broken += len({p.name for p in demanded(lexicon)} - {name for name, _ in said})
    for pattern in lexicon.forbidden:
        while isinstance(pattern, Lam):
            pattern = pattern.body
        parts = sorted(conjuncts(pattern), key=_is_test)
        broken += any(True for _ in _matches(parts, said[:_MOST_MATCHES], {}))
    return broken


def demanded(lexicon: Lexicon) -> list[Const]:
    """The predicates that every form must have: `forbid λx.¬flight(x)`."""
    found = []
    for pattern in lexicon.forbidden:
        match pattern:
            case Lam(_, App(Const("¬"), (App(Const() as predicate, (Var(),)),))):
                found.append(predicate)
    return found


def _is_test(part: Term) -> bool:
    return isinstance(part, App) and isinstance(part.head, Const) and part.head.kind == "operator"


def _matches(
    parts: Sequence[Term], said: list[Literal], bound: dict[int, Argument]
) -> Iterator[dict[int, Argument]]:
    if not parts:
        yield bound
        return
    part = parts[0]
    if not isinstance(part, App) or not isinstance(part.head, Const):
        return
    if _is_test(part):
        sides = [bound.get(arg.index) if isinstance(arg, Var) else arg for arg in part.args]
        if _holds(part.head.name, sides):
            yield from _matches(parts[1:], said, bound)
        return
    for name, args in said:
        if name == part.head.name and len(args) == len(part.args):
            more = dict(bound)
            wanted = [
                more.setdefault(slot.index, arg) if isinstance(slot, Var) else slot
                for slot, arg in zip(part.args, args, strict=True)
            ]
            if wanted == list(args):
                yield from _matches(parts[1:], said, more)


def _holds(symbol: str, sides: list[Argument | None]) -> bool:
    """Only literals of one sort have an order."""
    if symbol in ("=", "≠"):
        return None not in sides and (sides[0] == sides[1]) == (symbol == "=")
    a, b = sides[0], sides[-1]
    if symbol in _TESTS and isinstance(a, Const) and isinstance(b, Const):
        comparable = a.kind == b.kind == "literal" and a.type == b.type
        return comparable and bool(_TESTS[symbol](a.value, b.value))
    return False
