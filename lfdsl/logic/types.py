"""Types as plain values: a sort's name, a pair for a function, or an integer for a variable.

A *base type* stands apart from `e` and `t`, as worlds or events may. Its name is kept after a mark,
so that it is known without a signature. A *simple* type has every sort widened to `e`. Simple
types decide what combines; sorts then reject what makes no sense.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TypeAlias

from lfdsl.logic.limits import LimitError

Type: TypeAlias = str | int | tuple["Type", "Type"]
Bindings: TypeAlias = dict[int, Type]

SET = ("e", "t")
BUILT_IN_SORTS = {"i": "e", "date": "i", "time": "i", "string": "e"}

BASE_MARK = "'"

_MOST_PARTS = 5000
"""A type can double with each step of inference, so a short form could have an enormous one."""


def function(*parts: Type) -> Type:
    """The curried type that takes all of `parts` but the last, and gives the last."""
    result = parts[-1]
    for part in reversed(parts[:-1]):
        result = (part, result)
    return result


@lru_cache(maxsize=4096)
def spine(type_: Type) -> tuple[tuple[Type, ...], str | int]:
    """The arguments of a type and what is left after the last."""
    parameters = []
    while isinstance(type_, tuple):
        parameter, type_ = type_
        parameters.append(parameter)
    return tuple(parameters), type_


@lru_cache(maxsize=4096)
def simple(type_: Type) -> Type:
    if isinstance(type_, tuple):
        return simple(type_[0]), simple(type_[1])
    return type_ if type_ == "t" or isinstance(type_, int) or is_base(type_) else "e"


def is_base(type_: Type) -> bool:
    return isinstance(type_, str) and type_.startswith(BASE_MARK)


@lru_cache(maxsize=4096)
def show_type(type_: Type) -> str:
    if isinstance(type_, tuple):
        return f"<{show_type(type_[0])},{show_type(type_[1])}>"
    return type_.removeprefix(BASE_MARK) if isinstance(type_, str) else f"?{type_ + 1}"


def leaves(type_: Type) -> list[str | int]:
    """The sorts and variables in a type, left to right."""
    if isinstance(type_, tuple):
        return leaves(type_[0]) + leaves(type_[1])
    return [type_]


def is_ground(type_: Type) -> bool:
    return "?" not in show_type(type_)


def resolve(type_: Type, bindings: Bindings) -> Type:
    """`type_` with every bound variable replaced."""
    return type_ if isinstance(type_, str) else _resolve(type_, bindings, iter(range(_MOST_PARTS)))


def _resolve(type_: Type, bindings: Bindings, fuel: Iterator[int]) -> Type:
    while isinstance(type_, int) and type_ in bindings:
        type_ = bindings[type_]
    if not isinstance(type_, tuple):
        return type_
    if next(fuel, None) is None:
        raise _too_large()
    return _resolve(type_[0], bindings, fuel), _resolve(type_[1], bindings, fuel)


def _too_large() -> LimitError:
    return LimitError(f"the type of this has more than the limit of {_MOST_PARTS:,} parts")


def unify(a: Type, b: Type, bindings: Bindings) -> bool:
    """Make two simple types equal by adding to `bindings`, which a failure leaves as it was."""
    size = len(bindings)
    if _unify(a, b, bindings):
        return True
    undo(bindings, size)
    return False


def undo(bindings: Bindings, size: int) -> None:
    """Forget the bindings made since there were `size` of them."""
    while len(bindings) > size:
        bindings.popitem()


def _unify(a: Type, b: Type, bindings: Bindings) -> bool:
    pairs = [(a, b)]
    for a, b in pairs:
        while isinstance(a, int) and a in bindings:
            a = bindings[a]
        while isinstance(b, int) and b in bindings:
            b = bindings[b]
        if a == b:
            continue
        if isinstance(a, tuple) and isinstance(b, tuple):
            if len(pairs) > 2 * _MOST_PARTS:
                raise _too_large()
            pairs += zip(a, b, strict=True)
            continue
        # The later variable is bound to the earlier, so that chains of bindings stay short.
        if isinstance(b, int) and not (isinstance(a, int) and a > b):
            a, b = b, a
        if not isinstance(a, int) or (isinstance(b, tuple) and a in leaves(resolve(b, bindings))):
            return False
        bindings[a] = b
    return True


def renumber(type_: Type, start: int = 0) -> Type:
    """`type_` with its variables counted from `start`, in order of appearance."""
    if is_ground(type_):
        return type_
    numbers: dict[int, int] = {}

    def visit(part: Type) -> Type:
        if isinstance(part, tuple):
            return visit(part[0]), visit(part[1])
        return numbers.setdefault(part, start + len(numbers)) if isinstance(part, int) else part

    return visit(type_)


def ground(type_: Type) -> Type:
    """`type_` with `e` for every variable."""
    return resolve(type_, {leaf: "e" for leaf in leaves(type_) if isinstance(leaf, int)})


class Masks(dict[str | int, int]):
    """For each sort, one bit for itself and for each sort below it.

    Sorts form a tree, so two of them fit exactly when their masks share a bit.
    """

    def __init__(self, parents: Mapping[str, str]) -> None:
        super().__init__({"e": -1, "t": -1})
        for position, sort in enumerate(parents, start=1):
            while sort != "e":
                self[sort] = self.get(sort, 0) | 1 << position
                sort = parents[sort]

    def __missing__(self, sort: str | int) -> int:
        """A variable fits anything; a sort that was never declared fits no declared one."""
        return -1 if isinstance(sort, int) else 1

    def is_below(self, lower: str | int, upper: str | int) -> bool:
        return not self[lower] & ~self[upper]
