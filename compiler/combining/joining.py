"""The joining rules, which learned lexicons use in place of a category for every kind of modifier.

Two sets side by side make their intersection, and a function of a set can take in the set on its
right before it takes the one on its left: "flights", "cheapest", "on friday".
"""

from collections.abc import Iterator
from functools import partial

from lfdsl.compiler.combining.rules import FORWARD, Combination, Combinator, Keys, State, is_phrase
from lfdsl.logic.categories import Atom, Category, Slash
from lfdsl.logic.evaluation import Meaning
from lfdsl.logic.terms import AND
from lfdsl.logic.types import SET


def _on_left(state: State) -> Keys:
    # Like composition, a join is marked so that it is not the left side of another.
    taken = state.category.argument if isinstance(state.category, Slash) else state.category
    return ["N"] if state.kind in ("", "<") and _is_noun(taken) else []


def _on_right(state: State) -> Keys:
    return ["N"] if is_phrase(state) and _is_noun(state.category) and state.type == SET else []


def _joins(left: State, right: State, reordering: bool) -> Iterator[Combination]:
    category, type_ = left.category, left.type
    if isinstance(category, Atom) and type_ == SET:
        name = "join again" if reordering and right.kind == FORWARD else "join"
        yield Combination(name, State(Atom("N"), SET, FORWARD), _join)
    elif (
        isinstance(category, Slash)
        and (category.direction == "|" or reordering)
        and isinstance(category.result, Atom)
        and not _is_noun(category.result)
        and isinstance(type_, tuple)
        and type_[0] == SET
    ):
        state = State(category, type_, FORWARD)
        yield Combination("absorb", state, lambda f, g: lambda h: f(_join(h, g)))


def _is_noun(category: Category) -> bool:
    return isinstance(category, Atom) and category.name == "N"


def _join(f: Meaning, g: Meaning) -> Meaning:
    return lambda x: (AND, f(x), g(x))


def combinator(reordering: bool) -> Combinator:
    """With `reordering`, a function absorbs whichever way it points, and a join of three or more
    sets has a name of its own, so that weights can choose between flat and nested modifiers."""
    return Combinator(_on_left, _on_right, partial(_joins, reordering=reordering))
