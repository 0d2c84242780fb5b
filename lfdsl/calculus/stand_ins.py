"""The kinds of term as an application sees them: to test and match with, and to build safely.

Each stands for the class of its name in `logic.terms`, whose constructor checks nothing. Calling
one gives a normal, well-typed term, which after reduction may be of another kind.
"""

from collections.abc import Iterable
from typing import Any

from lfdsl import calculus
from lfdsl.logic import terms
from lfdsl.logic.limits import DEFAULT_LIMITS, LfdslError
from lfdsl.logic.types import Type, simple


class _StandIn(type):
    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, cls.__mro__[1])

    def __subclasscheck__(cls, subclass: type) -> bool:
        return issubclass(subclass, cls.__mro__[1])

    def __eq__(cls, other: object) -> bool:
        return other is cls or other is cls.__mro__[1]

    def __hash__(cls) -> int:
        return hash(cls.__mro__[1])


class Var(terms.Var, metaclass=_StandIn):
    """A bound variable, by its de Bruijn index: 0 is the nearest binder."""

    def __new__(cls, index: int) -> Any:
        if not isinstance(index, int) or not 0 <= index < DEFAULT_LIMITS.depth:
            raise LfdslError(f"{index!r} is no index; `calculus.variable` makes a named variable")
        return terms.Var(index)


class Const(terms.Const, metaclass=_StandIn):
    """A constant, a literal, an operator or a named variable, as its `kind` says."""

    def __new__(cls, name: str, type: Type = "e") -> Any:
        return calculus.constant(name, type)


class App(terms.App, metaclass=_StandIn):
    """A constant or a variable with all its arguments."""

    def __new__(cls, head: terms.Term, args: Iterable[terms.Term]) -> Any:
        return calculus.apply(head, *([args] if isinstance(args, terms.Term) else args))


class Lam(terms.Lam, metaclass=_StandIn):
    """A function, whose argument has `type` and is `Var(0)` in `body`."""

    def __new__(cls, type: Type, body: terms.Term) -> Any:
        taken = calculus.as_type(type)
        taken = simple(taken) if isinstance(taken, tuple) else taken
        return calculus.normalise(terms.Lam(taken, calculus.normalise(body)))
