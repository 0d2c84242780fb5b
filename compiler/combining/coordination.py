"""Coordination: like joins with like, pointwise at a type that ends in `t` (Partee and Rooth 1983).

Its stages are kinds of `State`, each with its connective:

- a `coordinator`, and its `half`, which has the right conjunct, or its `cluster half`;
- a `group` of conjoined entities, whose meaning waits for a function to spread over them;
- the `values` that a function to entities gives a group's members, which a whole turn may list.
"""

from collections.abc import Callable, Collection, Iterator, Sequence

from lfdsl.compiler.combining import schemata
from lfdsl.compiler.combining.rules import (
    Combination,
    Combinator,
    Keys,
    RuleSet,
    State,
    Unifier,
    flipped,
    left_keys,
    right_keys,
)
from lfdsl.compiler.lexicon import LexicalTemplate
from lfdsl.logic.categories import Atom, Category, coordinated, match, rename
from lfdsl.logic.evaluation import EITHER, Meaning
from lfdsl.logic.terms import AND, OR, operator
from lfdsl.logic.types import SET, spine

_Keyer = Callable[[Category], Keys]


def _pointwise(connective: str) -> Callable[[Meaning, Meaning], Meaning]:
    head = AND if connective == "∧" else EITHER

    def both(a: Meaning, b: Meaning) -> Meaning:
        return (lambda x: both(a(x), b(x))) if callable(a) else (head, a, b)

    return both


def _of_kind(keys: _Keyer, *kinds: str) -> Callable[[State], Keys]:
    return lambda state: keys(state.category) if state.kind in kinds else ()


_PHRASES = ("", ">", "<")
_CONJUNCTS = (*_PHRASES, "cluster")


def _has_features(coordinator: Category) -> bool:
    """Whether the whole may differ from its conjuncts, as in `(NP[pl]\\NP)/NP`."""
    return len(set(coordinated(coordinator))) > 1


def _opening(templates: Collection[LexicalTemplate]) -> Combinator:
    """A coordinator takes its right conjunct, unless one that gives features is meant for that."""
    special = [t for t in templates if t.connective and _has_features(t.category)]

    def left(state: State) -> Keys:
        return left_keys(coordinated(state.category)[2]) if state.kind == "coordinator" else ()

    def combine(word: State, conjunct: State) -> Iterator[Combination]:
        (whole, first, last), u = coordinated(word.category), Unifier()
        if not match(last, conjunct.category, u.categories):
            return
        kind = "cluster half" if conjunct.kind == "cluster" else "half"
        if _has_features(word.category):
            half = u.state(whole, conjunct.type, kind, word.connective, first)
        elif isinstance(last, str) and any(
            match(rename(coordinated(other.category)[2]), conjunct.category, {})
            for other in special
            if other.connective == word.connective
        ):
            return
        else:
            half = u.state(conjunct.category, conjunct.type, kind, word.connective)
        yield Combination("and", half, lambda _, b: b)

    return Combinator(left, _of_kind(right_keys, *_CONJUNCTS), combine)


def _joined(member: State, rest: State, kind: str) -> State | None:
    """The state of `rest`, a half or a group, with one more member, if that is like the others."""
    u = Unifier()
    if not u.match(member.category, rest.conjunct or rest.category, member.type, rest.type):
        return None
    category = rest.category if rest.conjunct else member.category
    return u.state(category, member.type, kind, rest.connective, rest.conjunct)


def _closing(raising: bool) -> Combinator:
    """A half takes its left conjunct. Where only one of them is raised, the other is raised too."""

    def side(keys: _Keyer, *kinds: str) -> Callable[[State], Keys]:
        def alike(state: State) -> Keys:
            if state.kind not in kinds:
                return ()
            parts = _as_raised(state.category) if raising else None
            return [*keys(state.category), *(keys(parts[-1][1]) if parts else ())]

        return alike

    def combine(first: State, half: State) -> Iterator[Combination]:
        both = _pointwise(half.connective)
        clustered = first.kind == "cluster" or half.kind == "cluster half"
        if group := _joined(first, half, "group"):
            result = spine(group.type)[1]
            if result == "t":
                yield Combination("&", State(*group[:2]).renamed(), both)
            elif result == "e" and raising:
                yield Combination("&T", group, lambda a, b: lambda f: both(f(a), f(b)))
        elif raising and half.conjunct is None and not clustered:
            if state := _raised_like(first, half):
                yield Combination("&T", state, lambda a, b: both(schemata.raised(a), b))
            if state := _raised_like(half, first):
                yield Combination("&T", state, lambda a, b: both(a, schemata.raised(b)))

    return Combinator(
        side(left_keys, *_CONJUNCTS), side(right_keys, "half", "cluster half"), combine
    )


def _as_raised(category: Category) -> schemata.RuleParts | None:
    for pattern in schemata.RAISED:
        if schemata.bind(pattern, category, parts := schemata.RuleParts()):
            return parts
    return None


def _raised_like(plain: State, lifted: State) -> State | None:
    """The state of `lifted`, if raising could make that of `plain`."""
    parts, u = _as_raised(lifted.category), Unifier()
    if not parts or not isinstance(plain.category, Atom):
        return None
    fits = schemata.unified([*parts, (parts[-1][0], plain.category, "")], u.categories) is not None
    fits = fits and u.same_type(lifted.type, ((plain.type, -1), -1))
    fits = fits and u.same_type(spine(lifted.type)[1], "t")
    return u.state(lifted.category, lifted.type) if fits else None


def _extend_group(group: State, half: State) -> Iterator[Combination]:
    both = _pointwise(half.connective)
    if state := _joined(group, half, "group"):
        yield Combination("&T", state, lambda g, b: lambda f: both(g(f), f(b)))


def _list_entities(first: State, group: State) -> Iterator[Combination]:
    """Commas are ignored, so "a, b or c" reaches us as "a b or c"."""
    both = _pointwise(group.connective)
    if state := _joined(first, group, "group"):
        yield Combination("list", state, lambda a, g: lambda f: both(f(a), g(f)))


def _list_clusters(first: State, half: State) -> Iterator[Combination]:
    if state := _joined(first, half, half.kind):
        yield Combination("cluster list", state, _pointwise(half.connective))


def _spreading(
    rules: RuleSet, on_left: bool, kinds: tuple[str, ...], outcomes: "_Outcomes"
) -> Combinator:
    """A group combines as each of its members would.

    Normal form does not hold beside a group: spreading a composed function is a new reading.
    """

    def side(keys: Callable[[State], Keys], kinds: tuple[str, ...]) -> Callable[[State], Keys]:
        return lambda state: keys(State(*state[:2])) if state.kind in kinds else ()

    def combine(left: State, right: State) -> Iterator[Combination]:
        for found in rules.combine(State(*left[:2]), State(*right[:2])):
            step = found.function if on_left else flipped(found.function)
            for state, function in outcomes(left if on_left else right, found.state, step):
                yield Combination(found.name, state, function if on_left else flipped(function))

    lefts, rights = (kinds, _PHRASES) if on_left else (_PHRASES, kinds)
    return Combinator(side(rules.left, lefts), side(rules.right, rights), combine)


_Step = Callable[[Meaning, Meaning], Meaning]
_Outcomes = Callable[[State, State, _Step], Iterator[tuple[State, _Step]]]
"""What comes of a group, given the state and the meaning that come of one member and a phrase."""


def _outcomes(listing: Sequence[Category]) -> _Outcomes:
    def outcomes(group: State, result: State, step: _Step) -> Iterator[tuple[State, _Step]]:
        def values(members: Meaning, other: Meaning) -> Meaning:
            return lambda f: members(lambda member: f(step(member, other)))

        if spine(result.type)[1] == "t" and group.kind == "group":
            yield result, lambda members, other: members(lambda member: step(member, other))
        elif result.type == "e" and listing:
            if any(match(start, rename(result.category, "'"), {}) for start in listing):
                yield result._replace(type=SET), lambda *both: _as_set(values(*both))
            else:
                yield result._replace(kind="values", connective=group.connective), values

    return outcomes


def _as_set(group: Meaning) -> Meaning:
    """`λx.x = a ∨ x = b`, whether "and" or "or" joined them."""

    def either(said: Meaning) -> Meaning:
        return (OR, *map(either, said[1:])) if said[0] is AND or said[0] is EITHER else said

    return lambda x: either(group(lambda member: (operator("="), x, member)))


def combinators(
    rules: RuleSet,
    raising: bool,
    templates: Collection[LexicalTemplate],
    listing: Sequence[Category],
) -> list[Combinator]:
    """`rules` combine phrases. A turn of one of the categories `listing` may list entities."""
    half, groups = _of_kind(right_keys, "half"), ("group", "values")
    found = [_opening(templates), _closing(raising)]
    if raising:
        found += [
            Combinator(_of_kind(left_keys, "group"), half, _extend_group),
            _spreading(rules, True, groups, _outcomes(listing)),
            _spreading(rules, False, groups, _outcomes(listing)),
            Combinator(
                _of_kind(left_keys, *_PHRASES), _of_kind(right_keys, "group"), _list_entities
            ),
            Combinator(
                _of_kind(left_keys, "cluster"), _of_kind(right_keys, "cluster half"), _list_clusters
            ),
        ]
    return found
