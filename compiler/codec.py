"""Types, terms and categories as JSON values. Decoding checks what it is given.

Types and categories are tuples, which JSON writes as they are.
"""

from typing import Any, TypeVar

from lfdsl.logic.categories import SLASHES, Atom, Category, Slash
from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import (
    AND,
    NUMBER,
    OR,
    QUANTIFIERS,
    App,
    Const,
    Lam,
    Term,
    Var,
    apply,
    literal,
    operator,
)
from lfdsl.logic.types import Type, simple, spine
from lfdsl.logic.words import Capture

T = TypeVar("T")

MALFORMED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
"""What decoding raises for a value of the wrong shape."""


def expect(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}")
    return value


def expect_all(values: object, kind: type[T]) -> list[T]:
    if not isinstance(values, list) or not set(map(type, values)) <= {kind}:
        raise TypeError(f"expected a list of {kind.__name__}")
    return values


def decode_pattern(items: Any) -> tuple[str | Capture, ...]:
    return tuple([i if isinstance(i, str) else Capture(*map(str, i)) for i in items])


def decode_type(data: Any, *, variables: bool = False) -> Type:
    """Only a binder's type may have `variables`: no constant is polymorphic."""
    if (isinstance(data, str) and data) or (variables and isinstance(data, int)):
        return data
    argument, result = expect(data, list)
    return decode_type(argument, variables=variables), decode_type(result, variables=variables)


def decode_category(data: Any) -> Category:
    if isinstance(data, str):
        return data
    if len(expect(data, list)) == 2:
        features = tuple((expect(key, str), expect(value, str) or "?") for key, value in data[1])
        return Atom(expect(data[0], str), features)
    result, direction, argument = data
    if direction not in SLASHES:
        raise ValueError("unknown slash")
    return Slash(decode_category(result), direction, decode_category(argument))


def encode_constant(constant: Const) -> list[Any]:
    kind = "shown" if constant.kind == "name" and constant.shown else constant.kind
    return [kind, constant.name, constant.type, constant.twin or constant.shown]


def decode_constant(data: Any, signature: Signature) -> Const:
    kind, name, type_, flag = data[0], expect(data[1], str), decode_type(data[2]), bool(data[3])
    if kind == "shown":
        return Const(name, type_, shown=True, family=signature.lookup(name))
    if kind == "name":
        family = signature.lookup(name)
        known = [constant for constant in family if constant.type == type_]
        return known[0] if known else Const(name, type_, twin=flag, family=family)
    if kind == "operator":
        over = spine(type_)[0][0]
        return operator(name, simple(spine(over)[0][0] if name in QUANTIFIERS else over))
    if kind == "literal":
        if type_ not in ("string", "t", "date", "time") and not NUMBER.fullmatch(name):
            raise ValueError("not a number")
        return literal(Const(name, type_, kind).value)
    if kind not in ("reference", "capture"):
        raise ValueError("unknown kind of constant")
    return Const(name, type_, kind, shown=flag)


def encode_term(term: Term) -> Any:
    if isinstance(term, Var):
        return term.index
    if isinstance(term, Lam):
        return ["λ", term.type, encode_term(term.body)]
    if isinstance(term, App):
        return ["@", *map(encode_term, (term.head, *term.args))]
    assert isinstance(term, Const)
    return encode_constant(term)


def decode_term(data: Any, signature: Signature, scope: tuple[Type, ...] = ()) -> tuple[Term, Type]:
    """A normal, well-typed term and its simple type."""
    if isinstance(data, list) and data[0] == "λ":
        taken = decode_type(data[1], variables=True)
        body, result = decode_term(data[2], signature, (simple(taken), *scope))
        return Lam(taken, body), (simple(taken), result)
    first, *rest = data[1:] if isinstance(data, list) and data[0] == "@" else [data]
    head: Term
    if isinstance(first, int):
        head, type_ = Var(first), scope[first]
    else:
        head = decode_constant(first, signature)
        type_ = simple(head.type)
    args = []
    for item in rest:
        arg, found = decode_term(item, signature, scope)
        if not isinstance(type_, tuple) or type_[0] != found:
            raise TypeError("ill-typed term")
        args.append(arg)
        if (head is not AND and head is not OR) or len(args) >= len(rest) - 1:
            type_ = type_[1]
    if isinstance(type_, tuple):
        raise TypeError("a function lacks an argument")
    return apply(head, args) if args else head, type_
