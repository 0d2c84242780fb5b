"""Forms as they are written: with names and positions, and before types are known."""

from typing import TypeAlias

from attrs import define

from lfdsl.logic.declared_symbols import DeclaredSymbols
from lfdsl.logic.types import Type

Span: TypeAlias = tuple[int, int]
"""Start and end, as offsets into the text that was parsed."""

NOWHERE = (0, 0)


@define(eq=False)
class Name:
    """A variable if it is bound, bare and unquoted; otherwise a constant."""

    text: str
    type: Type | None = None
    quoted: bool = False
    span: Span = NOWHERE
    result: str | None = None
    """The result sort, where a notation gives only that."""


@define(eq=False)
class Fixed:
    """A literal, a reference or a captured token: a constant that needs no looking up."""

    constant: DeclaredSymbols
    span: Span = NOWHERE


@define(eq=False)
class Call:
    head: "Expr"
    args: "tuple[Expr, ...]"
    span: Span = NOWHERE


@define(eq=False)
class Binder:
    """`λ`, `∃`, `∀` or `ι`, with its variable."""

    symbol: str
    variable: Name
    body: "Expr"
    span: Span = NOWHERE


@define(eq=False)
class Operation:
    """A connective or a comparison, by its Unicode symbol."""

    symbol: str
    args: "tuple[Expr, ...]"
    span: Span = NOWHERE
    over: Type | None = None
    """In a comparison that is being printed, the type of its sides."""


Expr: TypeAlias = Name | Fixed | Call | Binder | Operation


def parts(expr: Expr) -> list[Expr]:
    """Every part of an expression, each before its own parts. Binders' names are among them."""
    found, stack = [], [expr]
    while stack:
        expr = stack.pop()
        found.append(expr)
        if isinstance(expr, Call):
            stack.extend((*reversed(expr.args), expr.head))
        elif isinstance(expr, Operation):
            stack.extend(reversed(expr.args))
        elif isinstance(expr, Binder):
            stack.extend((expr.body, expr.variable))
    return found


def written_types(expr: Expr) -> list[tuple[Name | None, Type]]:
    """The types written in an expression, each with the constant that it declares, if any."""
    found = parts(expr)
    variables = {part.variable for part in found if isinstance(part, Binder)}
    typed: list[tuple[Name | None, Type]] = []
    for part in found:
        if isinstance(part, Name) and part.type is not None:
            typed.append((None if part in variables else part, part.type))
        elif isinstance(part, Fixed) and part.constant.kind != "literal":
            typed.append((None, part.constant.type))
    return typed
