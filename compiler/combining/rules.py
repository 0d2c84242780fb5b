"""What a binary rule is, and the states of constituents that it combines.

Each rule is one `Combinator`. Its own `left` and `right` give the keys by which the tables index
states, so no rule is stated a second time in order to be found.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from lfdsl.logic.categories import (
    Category,
    Slash,
    Substitution,
    atoms,
    match,
    outline,
    rename,
    substitute,
)
from lfdsl.logic.evaluation import Meaning
from lfdsl.logic.limits import LimitError
from lfdsl.logic.types import Bindings, Type, leaves, renumber, resolve, unify

FORWARD, BACKWARD = ">", "<"
_APART = 100_000
_LARGEST = 100
"""Variables let a category or a type double with each word. A phrase may have this many parts."""
_LARGEST_OPEN = 16
"""The same for a category with variables, which combines with everything."""

Keys: TypeAlias = Iterable[Hashable]


class State(NamedTuple):
    """A constituent as the rules see it.

    `kind` is empty, the direction of the composition that made it, or a stage of `coordination`.
    """

    category: Category
    type: Type
    kind: str = ""
    connective: str = ""
    conjunct: Category | None = None
    """What a further conjunct must match, where the whole has features of its own."""

    def __str__(self) -> str:
        if self.kind.endswith("half"):
            return f"{self.category}{{{self.connective}}}"
        return f"{self.category}{'↑' if self.kind in ('group', 'values') else ''}"

    def renamed(self, mark: str = "") -> "State":
        if self.conjunct is None:
            return State(rename(self.category, mark), *self[1:])
        both = rename(Slash(self.category, "/", self.conjunct), mark)
        assert isinstance(both, Slash)
        return self._replace(category=both.result, conjunct=both.argument)


class Combination(NamedTuple):
    name: str
    state: State
    function: Callable[[Meaning, Meaning], Meaning]
    functor: int | None = None
    """The side, 0 or 1, whose meaning may be an identity that leaves the other's as it is."""


class Combinator(NamedTuple):
    """A rule. `combine` is given only states for which `left` and `right` share a key."""

    left: Callable[[State], Keys]
    right: Callable[[State], Keys]
    combine: Callable[[State, State], Iterable[Combination]]


@lru_cache(maxsize=4096)
def left_keys(category: Category) -> tuple[str, ...]:
    """Keys for a category that must match one on its right. A variable could match any."""
    shape = outline(category)
    return ("any left" if "?" in shape else shape), "any right"


@lru_cache(maxsize=4096)
def right_keys(category: Category) -> tuple[str, ...]:
    shape = outline(category)
    return ("any right",) if "?" in shape else (shape, "any left")


class RuleSet:
    """Some rules, with the keys of each state that they have met.

    Unless they are `typed`, states of one category and kind have the same keys.
    """

    def __init__(self, combinators: Sequence[Combinator], *, typed: bool = True) -> None:
        self._combinators = combinators
        self._typed = typed
        self._lefts: dict[object, set[tuple[int, Hashable]]] = {}
        self._rights: dict[object, set[tuple[int, Hashable]]] = {}

    def left(self, state: State) -> set[tuple[int, Hashable]]:
        known = state if self._typed else state[:3:2]
        if (keys := self._lefts.get(known)) is None:
            rules = enumerate(self._combinators)
            keys = self._lefts[known] = {(k, key) for k, rule in rules for key in rule.left(state)}
        return keys

    def right(self, state: State) -> set[tuple[int, Hashable]]:
        known = state if self._typed else state[:3:2]
        if (keys := self._rights.get(known)) is None:
            rules = enumerate(self._combinators)
            keys = self._rights[known] = {(k, key) for k, r in rules for key in r.right(state)}
        return keys

    def combine(self, left: State, right: State) -> list[Combination]:
        """Every way in which two neighbours combine. `right` must be `apart`."""
        numbers = sorted({number for number, _ in self.left(left) & self.right(right)})
        return [found for k in numbers for found in self._combinators[k].combine(left, right)]


def combinations(rules: RuleSet, left: State, right: State) -> Iterator[Combination]:
    """What `rules` make of two neighbours, less what has grown too large."""
    with suppress(LimitError):
        for found in rules.combine(left, right):
            size = _size(found.state)
            small = size <= _LARGEST_OPEN or (size <= _LARGEST and not is_open(found.state))
            if small or size <= max(_size(left), _size(right)):
                yield found


class Unifier:
    """Unifies the categories and types of two states whose variables are apart."""

    def __init__(self) -> None:
        self.categories: Substitution = {}
        self.types: Bindings = {}

    def match(self, a: Category, b: Category, a_type: Type, b_type: Type) -> bool:
        return match(a, b, self.categories) and unify(a_type, b_type, self.types)

    def same_type(self, a: Type, b: Type) -> bool:
        return unify(a, b, self.types)

    def state(
        self,
        category: Category,
        type_: Type,
        kind: str = "",
        connective: str = "",
        conjunct: Category | None = None,
    ) -> State:
        category, type_ = (
            substitute(category, self.categories),
            renumber(resolve(type_, self.types)),
        )
        if conjunct is None:
            return State(rename(category), type_, kind, connective)
        conjunct = substitute(conjunct, self.categories)
        return State(category, type_, kind, connective, conjunct).renamed()


def apart(state: State) -> State:
    """`state` with variables that no other state has."""
    return State(state.category, renumber(state.type, _APART), *state[2:]).renamed("'")


def is_phrase(state: State) -> bool:
    return state.kind in ("", FORWARD, BACKWARD)


def is_open(state: State) -> bool:
    """Whether a state's category has a variable."""
    return "?" in outline(state.category)


def flipped(function: Callable[[Meaning, Meaning], Meaning]) -> Callable[..., Meaning]:
    return lambda a, b: function(b, a)


@lru_cache(maxsize=4096)
def _size(state: State) -> int:
    return len(list(atoms(state.category))) + len(leaves(state.type))
