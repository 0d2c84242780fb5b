"""Leaves of a form that every notation spells alike."""

from decimal import Decimal

from lfdsl.grammar.source import Misspelt
from lfdsl.logic.expressions import Expr, Fixed, Name, Span, parts
from lfdsl.logic.terms import SOME_SET, Const, literal
from lfdsl.logic.types import SET, Type

_LONGEST_NUMBER = 1000


def number_or_name(digits: str, type_: Type | None, span: Span) -> Fixed | Name:
    """`3` and `3:i` are the number, and `9:dn` is a constant."""
    if type_ not in (None, "i"):
        return Name(digits, type_, span=span)
    if len(digits) > _LONGEST_NUMBER:
        raise Misspelt(span, f"a number may have at most {_LONGEST_NUMBER} digits")
    return Fixed(literal(Decimal(digits)), span)


def reference(type_: Type, span: Span, rewrite: str | None = None) -> Const:
    """What `!type` stands for, or `!f:rewrite`."""
    if type_ in ("f", SET):
        return Const(f"f:{rewrite}", SET, "reference") if rewrite else SOME_SET
    if rewrite or not isinstance(type_, str) or type_ == "t":
        hint = "write `!e` for an entity, `!city` for one of that sort, or `!f` for a set"
        raise Misspelt(span, "a reference is to an entity or to a set", hint)
    return Const(type_, type_, "reference")


def rewrites_used(expr: Expr) -> list[tuple[str, Span]]:
    """The name of the rewrite in each `!f:name`, with the place of its reference."""
    fixed = [part for part in parts(expr) if isinstance(part, Fixed)]
    references = [part for part in fixed if part.constant.kind == "reference"]
    named = [(part.constant.name.partition(":")[2], part.span) for part in references]
    return [(name, span) for name, span in named if name]


def refuse_rewrites(expr: Expr) -> None:
    """Another toolkit's files have no way to declare one."""
    for name, span in rewrites_used(expr):
        raise Misspelt(span, f"there is no rewrite `{name}`")
