"""The best deletions from an earlier form, found exactly in one pass over its tree.

Each child of a conjunction or disjunction is kept or dropped, for a score of its own. The pass
tracks which variables are still in use, so that no binder is left without one.
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple, TypeAlias

from lfdsl.logic.queries import CLAUSES, query_built_in
from lfdsl.logic.terms import (
    AND,
    COMPARISONS,
    OR,
    SOME_SET,
    App,
    Const,
    Lam,
    Term,
    Var,
    apply,
    conjuncts,
    join,
    reindex,
)

_MIRRORED = {"<": ">", ">": "<", "≤": "≥", "≥": "≤"}
_MOST_OPTIONS = 64


class Part(NamedTuple):
    """A child that can be deleted."""

    bit: int
    term: Term
    labels: tuple[str, ...]
    own: bool
    """Whether it describes the variable that the step is about."""
    key: str
    """Its key as a statement about variable 0, to know it again in another form."""


class DeletionTree(NamedTuple):
    """A subterm with something to delete, or a site, in it. `parts` match `children`."""

    term: Term
    children: "tuple[DeletionTree, ...]" = ()
    parts: tuple[Part | None, ...] = ()
    site: int | None = None
    """At the site, the index of its variable."""


Options: TypeAlias = dict[int, tuple[float, int]]
"""For each set of variables left in use: the best score, and the bits of the parts dropped."""

Judge: TypeAlias = Callable[[Part], tuple[float, float]]
"""The scores of keeping a part and of dropping it."""


def labels(term: Term, index: int | None) -> list[str]:
    """What a statement says about a variable, or about anything: `from`, `loc/2`, `fare<`."""
    if index is not None and not term.free >> index & 1:
        return []
    if isinstance(term, Lam):
        return labels(term.body, None if index is None else index + 1)
    if not isinstance(term, App) or not isinstance(term.head, Const):
        return []
    head, args = term.head, term.args
    if head.kind == "operator" and head.name in COMPARISONS:
        for side, symbol in zip(
            args, (head.name, _MIRRORED.get(head.name, head.name)), strict=True
        ):
            if isinstance(side, App) and (found := labels(side, index)):
                return [found[0] + symbol]
        return [head.name]
    if head.name in CLAUSES and query_built_in(head):
        return [head.name]
    if head.kind == "name":
        for position, arg in enumerate(args, start=1):
            if index is None or (isinstance(arg, Var) and arg.index == index):
                return [head.name if position == 1 else f"{head.name}/{position}"]
    return [label for arg in args for label in labels(arg, index)]


def predicate(label: str) -> str:
    """The name in a label."""
    return label.rstrip("=≠<>≤≥").partition("/")[0]


def as_statement(term: Term) -> str:
    return reindex(term, lambda _: 0).key if term.free > 1 else term.key


def plant(term: Term, path: tuple[int, ...] | None, index: int) -> DeletionTree:
    """Index the deletions in `term`. A site at `path` has its variable at `index`."""
    bits = (1 << position for position in count())

    def grow(term: Term, path: tuple[int, ...] | None) -> DeletionTree:
        site = index if path == () else None
        if site is not None:
            below, coordination = conjuncts(term), True
        elif isinstance(term, App):
            below, coordination = term.args, term.head is AND or term.head is OR
        else:
            below, coordination = (term.body,) if isinstance(term, Lam) else (), False
        children, parts = [], []
        for position, child in enumerate(below):
            leads = bool(path) and path is not None and path[0] == position
            children.append(grow(child, path[1:] if leads and path else None))
            if coordination:
                own = labels(child, index) if site is not None else []
                said = tuple(dict.fromkeys(own or labels(child, None)))
                part = Part(next(bits), child, said, bool(own), as_statement(child))
                parts.append(None if leads else part)
        if not coordination and not any(c.children or c.site is not None for c in children):
            return DeletionTree(term)
        return DeletionTree(term, tuple(children), tuple(parts), site)

    return grow(term, path)


def best_deletions(tree: DeletionTree, judge: Judge, used: bool) -> tuple[float, int] | None:
    """The best score and the parts dropped. `used`: the new turn uses the site's variable."""
    return _options(tree, judge, used).get(0)


def _options(tree: DeletionTree, judge: Judge, used: bool) -> Options:
    term, children, parts, site = tree
    if not children and site is None:
        return {term.free: (0.0, 0)}
    if isinstance(term, Lam):
        shifted: Options = {}
        for free, option in _options(children[0], judge, used).items():
            if free & 1 or not term.body.free & 1:
                _improve(shifted, free >> 1, *option)
        return shifted
    # The lowest bit says that something is left, since a coordination cannot be emptied.
    start = (1 << site + 1 | 1) if site is not None and used else 0
    options: Options = {start: (0.0, 0)}
    for position, child in enumerate(children):
        part = parts[position] if parts else None
        keep, drop = judge(part) if part else (0.0, None)
        plain = not child.children and child.site is None
        if plain and len(options) == 1:
            [(free, (score, dropped))] = options.items()
            if free | child.term.free << 1 | 1 == free:  # the usual case: no variable is at stake
                if part and drop is not None and score + drop > score + keep:
                    options[free] = score + drop, dropped | part.bit
                else:
                    options[free] = score + keep, dropped
                continue
        inner = _options(child, judge, used)
        merged: Options = {}
        for free, (score, dropped) in options.items():
            for also, (gain, more) in inner.items():
                _improve(merged, free | also << 1 | 1, score + keep + gain, dropped | more)
            if part and drop is not None:
                _improve(merged, free, score + drop, dropped | part.bit)
        if len(merged) > _MOST_OPTIONS:
            merged = dict(sorted(merged.items(), key=lambda o: -o[0].bit_count())[:_MOST_OPTIONS])
        options = merged
    return {free >> 1: option for free, option in options.items() if free & 1}


def _improve(options: Options, free: int, score: float, dropped: int) -> None:
    if free not in options or score > options[free][0]:
        options[free] = score, dropped


def prune(tree: DeletionTree, dropped: int, extend: bool) -> Term:
    """The term less the parts dropped. To `extend` it is to add `!f(variable)` at its site."""
    term, children, parts, site = tree
    if not children and site is None:
        return term
    kept = [
        prune(child, dropped, extend)
        for position, child in enumerate(children)
        if not (parts and (part := parts[position]) and part.bit & dropped)
    ]
    if site is not None:
        return join(AND, [*kept, App(SOME_SET, (Var(site),))] if extend else kept)
    if isinstance(term, Lam):
        return Lam(term.type, kept[0])
    assert isinstance(term, App)
    return apply(term.head, kept)


def decisions(tree: DeletionTree, dropped: int) -> Iterator[tuple[Part, bool]]:
    """Each part that was judged, and whether it was dropped. Those in a dropped part were not."""
    for position, child in enumerate(tree.children):
        part = tree.parts[position] if tree.parts else None
        gone = part is not None and bool(part.bit & dropped)
        if part:
            yield part, gone
        if not gone:
            yield from decisions(child, dropped)
