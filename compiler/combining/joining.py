"""The joining rules, which learned lexicons use in place of a category for every kind of modifier.

Two sets side by side make their intersection, and a function of a set can take in the set on its
right before it takes the one on its left: "flights", "cheapest", "on friday".
"""

from collections.abc import Iterator

from lfdsl.compiler.combining.rules import FORWARD, Combination, State, is_phrase
from lfdsl.logic.categories import Atom, Category, Slash
from lfdsl.logic.evaluation import Meaning
from lfdsl.logic.terms import AND
from lfdsl.logic.types import SET


def joins(left: State, right: State) -> Iterator[Combination]:
    # Like composition, a join is marked so that it is not the left side of another.
    if left.kind not in ("", "<") or not is_phrase(right):
        return
    if not _is_noun(right.category) or right.type != SET:
        return
    category, type_ = left.category, left.type
    if _is_noun(category) and type_ == SET:
        yield Combination("join", State(Atom("N"), SET, FORWARD), _join)
    elif (
        isinstance(category, Slash)
        and category.direction == "|"
        and _is_noun(category.argument)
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
