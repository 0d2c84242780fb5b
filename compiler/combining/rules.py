"""The combinatory rules: which constituents combine, into what, and by which function.

A constituent is known here by its `State`. Normal form (Eisner 1996) keeps a composed phrase from
being the functor of a rule that points the same way. Raising is never done alone, only together
with the rule that needs it, so it adds no category variables to the chart.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from lfdsl.logic.categories import (
    Atom,
    Category,
    Slash,
    Substitution,
    atoms,
    match,
    rename,
    substitute,
)
from lfdsl.logic.evaluation import EITHER, Meaning
from lfdsl.logic.limits import LimitError
from lfdsl.logic.terms import AND
from lfdsl.logic.types import Bindings, Type, leaves, renumber, resolve, spine, unify

FORWARD, BACKWARD = ">", "<"
SLASHES = {FORWARD: "/", BACKWARD: "\\"}
_APART = 100_000
_LARGEST = 100
"""Variables let a category or a type double with each word. A phrase may have this many parts."""
_LARGEST_OPEN = 16
"""The same for a category with variables, which combines with everything."""
_ARGUMENT, _RESULT, _INNER = -1, -2, -3


class State(NamedTuple):
    """`kind` is empty, the direction of a composition, or a stage of coordination.

    The stages, each with its connective: a `coordinator`; its `half`, with the right conjunct;
    and a `group` of conjoined entities, whose meaning waits for a function to spread over them.
    """

    category: Category
    type: Type
    kind: str = ""
    connective: str = ""

    def __str__(self) -> str:
        marks = {"half": f"{{{self.connective}}}", "group": "↑"}
        return f"{self.category}{marks.get(self.kind, '')}"


class Combination(NamedTuple):
    name: str
    state: State
    function: Callable[[Meaning, Meaning], Meaning]
    functor: int | None = None
    """The side, 0 or 1, whose meaning may be an identity that leaves the other's as it is."""


class Unifier:
    """Unifies the categories and types of two states whose variables are apart."""

    def __init__(self) -> None:
        self.categories: Substitution = {}
        self.types: Bindings = {}

    def match(self, a: Category, b: Category, a_type: Type, b_type: Type) -> bool:
        return match(a, b, self.categories) and unify(a_type, b_type, self.types)

    def same_type(self, a: Type, b: Type) -> bool:
        return unify(a, b, self.types)

    def state(self, category: Category, type_: Type, kind: str = "", connective: str = "") -> State:
        category = rename(substitute(category, self.categories))
        return State(category, renumber(resolve(type_, self.types)), kind, connective)


def apart(state: State) -> State:
    """`state` with variables that no other state has."""
    return state._replace(category=rename(state.category, "'"), type=renumber(state.type, _APART))


def is_phrase(state: State) -> bool:
    return state.kind in ("", FORWARD, BACKWARD)


def combinations(left: State, right: State, families: Collection[str]) -> Iterator[Combination]:
    """Every way in which two neighbours combine. `right` must be `apart`."""
    with suppress(LimitError):
        for found in _combinations(left, right, families):
            size = _size(found.state)
            small = size <= _LARGEST_OPEN or (size <= _LARGEST and not is_open(found.state))
            if small or size <= max(_size(left), _size(right)):
                yield found


def is_open(state: State) -> bool:
    """Whether a state's category has a variable."""
    return any(isinstance(atom, str) for atom in atoms(state.category))


@lru_cache(maxsize=4096)
def _size(state: State) -> int:
    return len(list(atoms(state.category))) + len(leaves(state.type))


def _combinations(left: State, right: State, families: Collection[str]) -> Iterator[Combination]:
    if is_phrase(left) and is_phrase(right):
        yield from _directed(left, right, FORWARD, families)
        for name, state, function, functor in _directed(right, left, BACKWARD, families):
            yield Combination(name, state, _flipped(function), None if functor is None else 1)
    elif "coordination" in families:
        yield from _coordinated(left, right, families)


def _flipped(function: Callable[[Meaning, Meaning], Meaning]) -> Callable[..., Meaning]:
    return _apply_backward if function is _apply else lambda a, b: function(b, a)


def _apply(f: Meaning, a: Meaning) -> Meaning:
    return f(a)


def _apply_backward(a: Meaning, f: Meaning) -> Meaning:
    return f(a)


def _compose(f: Meaning, g: Meaning) -> Meaning:
    return lambda x: f(g(x))


def _raised(a: Meaning) -> Meaning:
    return lambda f: f(a)


def _directed(
    functor: State, other: State, way: str, families: Collection[str]
) -> Iterator[Combination]:
    """What `functor` makes of `other`, which lies in the direction `way` from it."""
    category, theirs, slash = functor.category, other.category, SLASHES[way]
    relaxed = "relaxed" in families
    composed = functor.kind == way
    if composed and not relaxed:
        return
    if isinstance(category, Atom):
        if "raising" in families and "composition" in families and isinstance(theirs, Slash):
            yield from _raise_and_compose(functor, theirs, other.type, way)
        return
    if not isinstance(category, Slash):
        return
    reversed_ = category.direction not in (slash, "|")
    if reversed_ and not relaxed:
        return
    mark, wanted = "r" if reversed_ else "", category.argument
    if "application" in families and not composed:
        u = Unifier()
        if u.match(wanted, theirs, functor.type, (other.type, _RESULT)):
            yield Combination(way + mark, u.state(category.result, _RESULT), _apply, 0)
        if (
            "raising" in families
            and _lifts(other, wanted, _ARGUMENT, u := Unifier())
            and u.same_type(functor.type, (_ARGUMENT, _RESULT))
        ):
            state = u.state(category.result, _RESULT)
            yield Combination(f"{way}T{mark}", state, lambda f, a: f(_raised(a)))
    if "composition" in families and isinstance(theirs, Slash):
        crossed = theirs.direction not in (slash, "|")
        u = Unifier()
        # Crossing has a cost, which the derivation in normal form would pay twice.
        if (
            (relaxed if crossed else not composed)
            and u.match(wanted, theirs.result, functor.type, (_INNER, _RESULT))
            and u.same_type(other.type, (_ARGUMENT, _INNER))
        ):
            result = Slash(category.result, theirs.direction, theirs.argument)
            state = u.state(result, (_ARGUMENT, _RESULT), way)
            yield Combination(f"{way}B{'x' * crossed}{mark}", state, _compose, 0)


def _lifts(state: State, wanted: Category, wanted_type: Type, u: Unifier) -> bool:
    """Whether `wanted` is what raising makes of `state`: T/(T\\X) or T\\(T/X)."""
    if not (isinstance(state.category, Atom) and isinstance(wanted, Slash)):
        return False
    inner = wanted.argument
    return (
        isinstance(inner, Slash)
        and (inner.direction != wanted.direction or inner.direction == "|")
        and match(wanted.result, inner.result, u.categories)
        and u.match(inner.argument, state.category, wanted_type, ((state.type, _INNER), _INNER))
    )


def _raise_and_compose(atom: State, verb: Slash, type_: Type, way: str) -> Iterator[Combination]:
    """X (T\\X)/Z ⇒ T/Z, and its mirror image."""
    slash, inner, u = SLASHES[way], verb.result, Unifier()
    if (
        verb.direction in (slash, "|")
        and isinstance(inner, Slash)
        and inner.direction != slash
        and u.match(inner.argument, atom.category, type_, (_ARGUMENT, (atom.type, _RESULT)))
    ):
        result = Slash(inner.result, verb.direction, verb.argument)
        state = u.state(result, (_ARGUMENT, _RESULT), way)
        yield Combination(f"{way}TB", state, lambda a, f: lambda z: f(z)(a))


def _pointwise(connective: str) -> Callable[[Meaning, Meaning], Meaning]:
    head = AND if connective == "∧" else EITHER

    def both(a: Meaning, b: Meaning) -> Meaning:
        return (lambda x: both(a(x), b(x))) if callable(a) else (head, a, b)

    return both


def _coordinated(left: State, right: State, families: Collection[str]) -> Iterator[Combination]:
    raising, u = "raising" in families, Unifier()
    connective = right.connective or left.connective
    both = _pointwise(connective)
    if left.kind == "coordinator" and is_phrase(right):
        assert isinstance(left.category, Slash)
        if match(left.category.argument, right.category, u.categories):
            half = u.state(right.category, right.type, "half", connective)
            yield Combination("and", half, lambda _, b: b)
    elif right.kind == "half" and is_phrase(left):
        if u.match(left.category, right.category, left.type, right.type):
            whole = u.state(left.category, left.type)
            result = spine(whole.type)[1]
            if result == "t":
                yield Combination("&", whole, both)
            elif result == "e" and raising:
                group = whole._replace(kind="group", connective=connective)
                yield Combination("&T", group, lambda a, b: lambda f: both(f(a), f(b)))
        elif raising:
            for plain, lifted, function in (
                (left, right, lambda a, b: both(_raised(a), b)),
                (right, left, lambda a, b: both(a, _raised(b))),
            ):
                u = Unifier()
                if _lifts(plain, lifted.category, lifted.type, u) and u.same_type(
                    spine(lifted.type)[1], "t"
                ):
                    yield Combination("&T", u.state(lifted.category, lifted.type), function)
    elif left.kind == "group" and right.kind == "half":
        if u.match(left.category, right.category, left.type, right.type):
            group = u.state(left.category, left.type, "group", connective)
            yield Combination("&T", group, lambda g, b: lambda f: both(g(f), f(b)))
    elif left.kind == "group" and is_phrase(right):
        for found in _combinations(_plain(left), _plain(right), families):
            if spine(found.state.type)[1] == "t":
                yield Combination(found.name, found.state, _spread(found.function))
    elif right.kind == "group" and is_phrase(left):
        for found in _combinations(_plain(left), _plain(right), families):
            if spine(found.state.type)[1] == "t":
                function = _flipped(_spread(_flipped(found.function)))
                yield Combination(found.name, found.state, function)
        # Commas are ignored, so "a, b or c" reaches us as "a b or c".
        if u.match(left.category, right.category, left.type, right.type):
            group = u.state(left.category, left.type, "group", connective)
            yield Combination("list", group, lambda a, g: lambda f: both(f(a), g(f)))


def _plain(state: State) -> State:
    """Normal form does not hold beside a group: spreading a composed function is a new reading."""
    return State(state.category, state.type)


def _spread(function: Callable[[Meaning, Meaning], Meaning]) -> Callable[..., Meaning]:
    return lambda group, other: group(lambda member: function(member, other))
