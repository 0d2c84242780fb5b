"""The combinatory rules (Steedman 2000), each as a schema such as `X/Y  Y/Z ⇒ X/Z`.

A schema says which slashes it takes, with their modalities (Baldridge and Kruijff 2003). Its types
and its keys in the tables are worked out from its categories.

Normal form (Eisner 1996) keeps a composed phrase from being the functor of an application or a
simple composition that points the same way. The other rules take any phrase, since modalities or
the bound on degree may block the derivation that would stand in; equal meanings merge later.

Raising is never done alone, only together with the rule that needs it, so it adds no category
variables to the chart.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from lfdsl.compiler.combining.rules import (
    BACKWARD,
    FORWARD,
    Combination,
    Combinator,
    Keys,
    State,
    flipped,
    left_keys,
    right_keys,
)
from lfdsl.logic.categories import (
    CROSSING,
    HARMONIC,
    SLASHES,
    Atom,
    Category,
    Slash,
    Substitution,
    match,
    merged,
    rename,
    substitute,
)
from lfdsl.logic.evaluation import Meaning
from lfdsl.logic.types import Bindings, Type, renumber, resolve, unify

HIGHEST_DEGREE = 3
_ATOM = "A"
"""As a whole side of a schema, this variable stands only for a category with no slash."""
_PHRASES = ("", FORWARD, BACKWARD)


class Over(NamedTuple):
    """The pattern of a function category that has one of `slashes`."""

    result: "CategoryPattern"
    slashes: frozenset[str]
    argument: "CategoryPattern"


CategoryPattern: TypeAlias = Over | str
RuleParts: TypeAlias = list[tuple[str, Category, str]]
"""For each place of a variable: the variable, what stands there, and the slash that seeks it."""


class RuleSchema(NamedTuple):
    """`primary` is on the left if the name starts with `>`. It shares `link` with `secondary`.

    The result is `X`, still wanting each of `passed`, the innermost first, by the slash that
    wanted it in `secondary`.
    """

    name: str
    primary: CategoryPattern
    secondary: CategoryPattern
    link: str
    passed: str
    function: Callable[[Meaning, Meaning], Meaning]
    kinds: tuple[str, ...] = _PHRASES
    """Those that the primary may have."""
    kind: str = ""
    """That of the result."""
    unlike: str = ""
    """Variables that must not match the primary."""
    absorbs: bool = False
    """Whether a primary that is an identity leaves the secondary's meaning as it is."""


def bind(pattern: CategoryPattern, category: Category, parts: RuleParts, slash: str = "") -> bool:
    if isinstance(pattern, str):
        parts.append((pattern, category, slash))
        return True
    return (
        type(category) is Slash
        and category.direction in pattern.slashes
        and bind(pattern.result, category.result, parts)
        and bind(pattern.argument, category.argument, parts, category.direction)
    )


def type_of_pattern(pattern: CategoryPattern) -> Type:
    if isinstance(pattern, str):
        return -ord(pattern)
    return type_of_pattern(pattern.argument), type_of_pattern(pattern.result)


def unified(parts: RuleParts, bound: Substitution) -> dict[str, Category] | None:
    """What each variable stands for, if all its places agree."""
    values: dict[str, Category] = {}
    for variable, category, _ in parts:
        if variable not in values:
            values[variable] = category
        elif match(values[variable], category, bound):
            values[variable] = merged(values[variable], category)
        else:
            return None
    return values


def _side(
    pattern: CategoryPattern, link: str, kinds: tuple[str, ...], keys: Callable[[Category], Keys]
) -> Callable[[State], Keys]:
    def whole(state: State) -> Keys:
        fits = state.kind in kinds and (link != _ATOM or type(state.category) is Atom)
        return keys(state.category) if fits else ()

    def part(state: State) -> Keys:
        category = state.category
        parts: RuleParts = []
        if type(category) is Slash and state.kind in kinds and bind(pattern, category, parts):
            for variable, found, _ in parts:
                if variable == link:
                    return keys(found)
        return ()

    return whole if isinstance(pattern, str) else part


def combinator(schema: RuleSchema) -> Combinator:
    name, primary, secondary, link, passed, function, kinds, kind, unlike, absorbs = schema
    forward = name[0] == FORWARD
    first, second = (primary, secondary) if forward else (secondary, primary)
    wanted = type_of_pattern(first), type_of_pattern(second)
    result_type = type_of_pattern("X")
    for variable in passed:
        result_type = type_of_pattern(variable), result_type
    if not forward:
        function = _apply_backward if function is _apply else flipped(function)
    functor = int(not forward) if absorbs else None

    @lru_cache(maxsize=1024)
    def typed(left: Type, right: Type) -> Type | None:
        fits = unify((left, right), wanted, bindings := Bindings())
        return renumber(resolve(result_type, bindings)) if fits else None

    def combine(left: State, right: State) -> list[Combination]:
        if (type_ := typed(left.type, right.type)) is None:
            return []
        parts: RuleParts = []
        bound: Substitution = {}
        bind(primary, (left if forward else right).category, parts)
        bind(secondary, (right if forward else left).category, parts)
        values = unified(parts, bound)
        if values is None or (unlike and any(match(parts[0][1], values[v], {}) for v in unlike)):
            return []
        result = values["X"]
        for variable in passed:
            slash = next(slash for own, _, slash in reversed(parts) if own == variable)
            result = Slash(result, slash, values[variable])
        state = State(rename(substitute(result, bound)), type_, kind)
        return [Combination(name, state, function, functor)]

    left_kinds, right_kinds = (kinds, _PHRASES) if forward else (_PHRASES, kinds)
    left = _side(first, link, left_kinds, left_keys)
    return Combinator(left, _side(second, link, right_kinds, right_keys), combine)


def _apply(f: Meaning, a: Meaning) -> Meaning:
    return f(a)


def _apply_backward(a: Meaning, f: Meaning) -> Meaning:
    return f(a)


def raised(a: Meaning) -> Meaning:
    return lambda f: f(a)


def _composer(degree: int) -> Callable[[Meaning, Meaning], Meaning]:
    if degree == 1:
        return lambda f, g: lambda x: f(g(x))
    inner = _composer(degree - 1)
    return lambda f, g: lambda x: inner(f, g(x))


def _raiser(degree: int) -> Callable[[Meaning, Meaning], Meaning]:
    if degree == 1:
        return lambda a, g: lambda x: g(x)(a)
    inner = _raiser(degree - 1)
    return lambda a, g: lambda x: inner(a, g(x))


def _substitute(f: Meaning, g: Meaning) -> Meaning:
    return lambda x: f(x)(g(x))


def _slashes(directions: str, *modes: str) -> frozenset[str]:
    """The slashes of some directions that allow all of `modes`."""
    return frozenset(
        s for s in SLASHES if s[0] in directions and (not s[1:] or {s[1:]} >= set(modes))
    )


RAISED = [
    Over("T", _slashes(outer), Over("T", _slashes(inner), _ATOM))
    for outer, inner in (("/|", "\\|"), ("\\|", "/|"))
]
"""What raising makes of an atom: `T/(T\\A)` and `T\\(T/A)`."""


def _directed(way: str, families: frozenset[str]) -> Iterator[RuleSchema]:
    """The rules whose functor looks in the direction `way`. Comments show them looking right."""
    ahead, behind = "/\\" if way == FORWARD else "\\/"
    along = ahead + "|"
    uncomposed = tuple(kind for kind in _PHRASES if kind != way)
    # The relaxed rules (Zettlemoyer and Collins 2007) also take a functor that looks the other way.
    looks = [("", along), ("r", behind)] if "relaxed" in families else [("", along)]
    reordered = [("", along), ("r", behind)] if "reordering" in families else looks
    for mark, directions in reordered if "application" in families else ():
        functor = Over("X", _slashes(directions), "Y")
        yield RuleSchema(way + mark, functor, "Y", "Y", "", _apply, uncomposed, absorbs=True)
        if "raising" in families and (mark, directions) in looks:  # X/(T/(T\A))  A  ⇒  X
            for lifted in RAISED:
                functor = Over("X", _slashes(directions), lifted)
                yield RuleSchema(f"{way}T{mark}", functor, _ATOM, _ATOM, "", _lift, uncomposed)
    for degree in range(1, HIGHEST_DEGREE + 1 if "generalised" in families else 2):
        for crossings in product((False, True), repeat=degree):
            yield from _compositions(way, crossings, looks, families)
    for crossed in (False, True) if "substitution" in families else ():  # (X/Y)/Z  Y/Z  ⇒  X/Z
        mode = CROSSING if crossed else HARMONIC
        gap = _slashes(behind if crossed else along, mode)
        functor = Over(Over("X", _slashes(along, mode), "Y"), gap, "Z")
        yield RuleSchema(
            f"{way}S{'x' * crossed}", functor, Over("Y", gap, "Z"), "Y", "Z", _substitute
        )


def _lift(f: Meaning, a: Meaning) -> Meaning:
    return f(raised(a))


def _compositions(
    way: str, crossings: tuple[bool, ...], looks: list[tuple[str, str]], families: frozenset[str]
) -> Iterator[RuleSchema]:
    """`X/Y  Y/Z…  ⇒  X/Z…`, where `crossings` says which of the slashes point the other way."""
    ahead, behind = "/\\" if way == FORWARD else "\\/"
    degree, crossed = len(crossings), any(crossings)
    name = f"B{degree if degree > 1 else ''}{'x' * crossed}"
    passed = "ZWV"[:degree]
    modes = {CROSSING if crossings[0] else HARMONIC, CROSSING if crossed else HARMONIC}
    composing = not families.isdisjoint(("composition", "generalised"))
    licensed = "crossing" in families if crossed else composing
    relaxed = "relaxed" in families and composing and degree == 1

    def secondary(inner: CategoryPattern) -> CategoryPattern:
        for variable, crosses in zip(passed, crossings, strict=True):
            slashes = _slashes(behind, CROSSING) if crosses else _slashes(ahead + "|", HARMONIC)
            inner = Over(inner, slashes, variable)
        return inner

    # Crossing has a cost, which the derivation in normal form would pay twice.
    kinds = tuple(kind for kind in _PHRASES if kind != way or crossed or degree > 1)
    for mark, directions in looks if relaxed else looks[:licensed]:
        functor = Over("X", _slashes(directions, *modes), "Y")
        schema = RuleSchema(
            way + name + mark, functor, secondary("Y"), "Y", passed, _composer(degree)
        )
        yield schema._replace(kinds=kinds, kind=way, absorbs=True)
    if licensed and "raising" in families:  # A  (X\A)/Z…  ⇒  X/Z…
        verb = secondary(Over("X", _slashes(behind + "|", *modes), _ATOM))
        # A phrase never scrambles past an argument that it could be itself: their roles would swap.
        unlike = "".join(v for v, crosses in zip(passed, crossings, strict=True) if crosses)
        schema = RuleSchema(f"{way}T{name}", _ATOM, verb, _ATOM, passed, _raiser(degree))
        yield schema._replace(kinds=_PHRASES if relaxed else kinds, kind=way, unlike=unlike)


@lru_cache(maxsize=64)
def schemata(families: frozenset[str]) -> list[RuleSchema]:
    return [schema for way in (FORWARD, BACKWARD) for schema in _directed(way, families)]


@lru_cache(maxsize=64)
def combinators(families: frozenset[str]) -> list[Combinator]:
    return list(map(combinator, schemata(families)))
