"""Syntactic categories, with features and variables, and their unification."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

VARIABLES = ("X", "Y", "Z")

APPLICATIVE, HARMONIC, CROSSING = "⋆", "⋄", "×"
"""The modalities of Baldridge and Kruijff (2003). Beside application, a slash with one allows no
rule, those that keep the order of words, or those that change it. One with none allows all."""
_MODALITIES = {
    "*": APPLICATIVE,
    "★": APPLICATIVE,
    "^": HARMONIC,
    "◇": HARMONIC,
    "x": CROSSING,
    "·": "",
}
SLASHES = tuple(way + mode for way in "/\\|" for mode in ("", APPLICATIVE, HARMONIC, CROSSING))


class Atom(NamedTuple):
    """`NP[num=?n]`. A lone value, as in `S[dcl]`, is the feature with the empty name."""

    name: str
    features: tuple[tuple[str, str], ...] = ()

    def __str__(self) -> str:
        features = ",".join(f"{key}={value}" if key else value for key, value in self.features)
        return f"{self.name}[{features}]" if features else self.name


class Slash(NamedTuple):
    """`direction` is `/`, `\\` or `|`, and then the slash's modality, if it has one."""

    result: "Category"
    direction: str
    argument: "Category"

    def __str__(self) -> str:
        return _slashed(self)


def slash(written: str) -> str:
    """A slash in its one spelling."""
    return written[0] + _MODALITIES.get(written[1:], written[1:])


Category: TypeAlias = Atom | Slash | str
"""A string is a variable."""

Substitution: TypeAlias = dict[str, Category]
"""Values for category variables, and for feature variables, which start with `?`."""


def _slashed(slash: Slash) -> str:
    """A plain function takes one frame for each level, so the deepest category can be shown."""
    result, direction, argument = slash
    left = f"({_slashed(result)})" if isinstance(result, Slash) else str(result)
    right = f"({_slashed(argument)})" if isinstance(argument, Slash) else str(argument)
    return left + direction + right


def atoms(category: Category) -> Iterator[Atom | str]:
    if isinstance(category, Slash):
        yield from atoms(category.result)
        yield from atoms(category.argument)
    else:
        yield category


def unfold(category: Category) -> tuple[Atom | str, list[Category]]:
    """A category's final result, and its arguments in the order in which it takes them."""
    arguments = []
    while isinstance(category, Slash):
        arguments.append(category.argument)
        category = category.result
    return category, arguments


def _walk(category: Category, bound: Substitution) -> Category:
    while isinstance(category, str) and category in bound:
        category = bound[category]
    return category


def _agree(a: str, b: str) -> bool:
    ways = a[0] == b[0] or "|" in (a[0], b[0])
    return ways and (a[1:] == b[1:] or len(a) != len(b))


@lru_cache(maxsize=4096)
def outline(category: Category) -> str:
    """A category's names and brackets alone. Two without variables match only if it is the same."""
    if isinstance(category, Slash):
        return f"({outline(category.result)} {outline(category.argument)})"
    return category.name if isinstance(category, Atom) else "?"


def match(a: Category, b: Category, bound: Substitution) -> bool:
    """Unify two categories. A `|`, and a feature or modality that only one has, agree with all."""
    if bound:
        a, b = _walk(a, bound), _walk(b, bound)
    if isinstance(b, str):
        a, b = b, a
    if isinstance(a, str):
        if a != b:
            if a in atoms(substitute(b, bound)):
                return False
            bound[a] = b
        return True
    if isinstance(a, Slash):
        return (
            isinstance(b, Slash)
            and (a.direction == b.direction or _agree(a.direction, b.direction))
            and match(a.result, b.result, bound)
            and match(a.argument, b.argument, bound)
        )
    if not isinstance(b, Atom) or a.name != b.name:
        return False
    others = dict(b.features) if a.features else {}
    for key, value in a.features:
        mine, theirs = str(_walk(value, bound)), str(_walk(others.get(key, value), bound))
        if mine != theirs:
            if theirs.startswith("?"):
                mine, theirs = theirs, mine
            if not mine.startswith("?"):
                return False
            bound[mine] = theirs
    return True


def merged(a: Category, b: Category) -> Category:
    """Two categories that match, as one with the features and modalities of both."""
    if a == b:
        return a
    if isinstance(a, Slash) and isinstance(b, Slash):
        way = b.direction[0] if a.direction[0] == "|" else a.direction[0]
        direction = way + (a.direction[1:] or b.direction[1:])
        return Slash(merged(a.result, b.result), direction, merged(a.argument, b.argument))
    if isinstance(a, Atom) and isinstance(b, Atom):
        return Atom(a.name, tuple(sorted((dict(b.features) | dict(a.features)).items())))
    return a


def coordinated(category: Category) -> tuple[Category, ...]:
    """The whole, the left conjunct and the right one, if a category is like `(X\\X)/X`."""
    match category:
        case Slash(Slash(whole, before, first), after, last) if before[0] + after[0] == "\\/":
            if outline(whole) == outline(first) == outline(last):
                return whole, first, last
    return ()


def substitute(category: Category, bound: Substitution) -> Category:
    category = _walk(category, bound)
    if not bound or isinstance(category, str):
        return category
    if isinstance(category, Slash):
        result, direction, argument = category
        return Slash(substitute(result, bound), direction, substitute(argument, bound))
    features = tuple((key, str(_walk(value, bound))) for key, value in category.features)
    return Atom(category.name, features)


@lru_cache(maxsize=4096)
def rename(category: Category, mark: str = "") -> Category:
    """`category` with its variables named in order of appearance, each followed by `mark`."""
    categories: dict[str, str] = {}
    features: dict[str, str] = {}

    def name(old: str) -> str:
        if old.startswith("?"):
            return features.setdefault(old, f"?{len(features) + 1}{mark}")
        n = len(categories)
        return categories.setdefault(old, (VARIABLES[n] if n < len(VARIABLES) else f"X{n}") + mark)

    def visit(part: Category) -> Category:
        if isinstance(part, Slash):
            return Slash(visit(part.result), part.direction, visit(part.argument))
        if isinstance(part, str):
            return name(part)
        if not part.features:
            return part
        return Atom(part.name, tuple((k, name(v) if v[0] == "?" else v) for k, v in part.features))

    return visit(category)
