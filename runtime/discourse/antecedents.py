"""What an earlier form offers to later turns: its entities, its sets and its elaboration sites."""

import datetime
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import NamedTuple, TypeAlias

from lfdsl.logic.terms import (
    AND,
    IMPLIES,
    App,
    Const,
    Lam,
    Term,
    Var,
    applications_with,
    conjuncts,
    constants,
    join,
    reindex,
    subterms,
)
from lfdsl.logic.types import Masks, simple
from lfdsl.runtime.discourse.deletions import DeletionTree, as_statement, labels, plant
from lfdsl.runtime.model.outlines import outline, top

REQUEST = "request"
"""The sort of the variable that a question's clauses are about."""

Path: TypeAlias = tuple[int, ...]
"""The way down to a subterm: an argument's position at each step, and 0 for a binder's body."""


class Site(NamedTuple):
    """A variable of a form: the conjunction that describes it, and its index there."""

    path: Path
    variable: int
    rank: tuple[str, ...]
    """Why it is not the variable that the form is about, if it is not."""


class Antecedent:
    """An expression that a step can select, with its deletions indexed when first wanted."""

    def __init__(self, term: Term, rank: tuple[str, ...], site: Site | None) -> None:
        self.term = term
        self.rank = rank
        self.site = site

    @cached_property
    def tree(self) -> DeletionTree:
        return plant(self.term, *self.site[:2]) if self.site else plant(self.term, None, 0)

    @cached_property
    def said(self) -> tuple[list[str], list[str]]:
        """The label and the key of each statement at the site. An entity has only its head."""
        if self.site is None:
            head = self.term.head if isinstance(self.term, App) else self.term
            assert isinstance(head, Const)
            return [head.name if head.parameters else f":{head.type}"], [self.term.key]
        path, index, _ = self.site
        found = [(q, c) for c in conjuncts(at(self.term, path)) for q in labels(c, index)[:1]]
        return [q for q, _ in found], [as_statement(c) for _, c in found]

    @cached_property
    def statements(self) -> tuple[tuple[str, str], ...]:
        """`said` as pairs, which can be a key."""
        return tuple(zip(*self.said, strict=True))


def sites(term: Term) -> list[Site]:
    """Each entity variable whose scope is a statement, outermost first."""
    found: list[Site] = []
    for part, path in _walk(term):
        if isinstance(part, Lam) and simple(part.type) == "e":
            scope, index = part.body, 0
            path = (*path, 0)
            while isinstance(scope, Lam) or (isinstance(scope, App) and scope.head is IMPLIES):
                index += isinstance(scope, Lam)
                scope, path = scope.body if isinstance(scope, Lam) else scope.args[0], (*path, 0)
            head = scope.head if isinstance(scope, App) else scope
            if isinstance(head, Const) and head.result == "t":
                main = not any(not site.rank for site in found)
                rank = ("value",) if _is_value(scope, index) else () if main else ("inner",)
                found.append(Site(path, index, rank))
    return found


def _is_value(scope: Term, index: int) -> bool:
    """Whether a variable only names a function's value, as `x` does in `λx.∃y.fare(y) = x`."""
    used = False
    for term, inner in applications_with(scope, index):
        if any(isinstance(arg, Var) and arg.index == inner for arg in term.args):
            if not (isinstance(term.head, Const) and term.head.kind == "operator"):
                return False
            used = True
    return used


def _walk(term: Term) -> Iterator[tuple[Term, Path]]:
    """Each part of a term with the way to it, in order, less the arguments that are variables."""
    stack: list[tuple[Term, Path]] = [(term, ())]
    while stack:
        term, path = stack.pop()
        yield term, path
        if isinstance(term, Lam):
            stack.append((term.body, (*path, 0)))
        elif isinstance(term, App):
            position = len(term.args)
            for arg in reversed(term.args):
                position -= 1
                if type(arg) is not Var:
                    stack.append((arg, (*path, position)))


def at(term: Term, path: Path) -> Term:
    for step in path:
        term = term.body if isinstance(term, Lam) else term.args[step]  # type: ignore[attr-defined]
    return term


def replace(term: Term, path: Path, new: Term) -> Term:
    """`term` with `new` at `path`. The result is left for the evaluator to normalise."""
    if not path:
        return new
    if isinstance(term, Lam):
        return Lam(term.type, replace(term.body, path[1:], new))
    assert isinstance(term, App)
    args = list(term.args)
    args[path[0]] = replace(args[path[0]], path[1:], new)
    return App(term.head, tuple(args))


def refers(term: Term) -> bool:
    """Whether a term has a placeholder."""
    return "reference" in [constant.kind for constant in constants(term)]


def references(term: Term) -> Iterator[tuple[Const, Term, Path]]:
    """Each placeholder, with the subterm that it heads and the way to that."""
    for part, path in _walk(term):
        head = part.head if isinstance(part, App) else part
        if isinstance(head, Const) and head.kind == "reference":
            yield head, part, path


class Offer:
    """One earlier form, indexed once. References can also reach its `extras`, and prefer them."""

    def __init__(
        self,
        term: Term,
        masks: Masks,
        extras: tuple[Term, ...] = (),
        variant: str = "",
        marks: Mapping[str, str] = {},
    ) -> None:
        self.term = term
        self.extras = extras
        self.request = next((e for e in extras if isinstance(e, Lam) and e.type == REQUEST), None)
        """The extra with a question's clauses. Follow-ups elaborate it; nothing refers to it."""
        self._forms = (*[extra for extra in extras if extra is not self.request], term)
        self.variant = variant
        """The rewrite that made this form from the turn's own, if one did."""
        self.marks = marks
        """The system's act behind each statement that is not the user's."""
        self.variants: dict[str, Offer] = {}
        self._masks = masks

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(constant.name for constant in constants(self.term))

    @cached_property
    def date(self) -> datetime.date | None:
        """The last date in the form."""
        values = [constant.value for constant in constants(self.term) if constant.type == "date"]
        return next((value for value in reversed(values) if isinstance(value, datetime.date)), None)

    @cached_property
    def places(self) -> dict[Term, str]:
        """The place that each constant fills, such as `to/2`."""
        return {constant: place for place, constant in outline(self.term).arguments}

    @cached_property
    def top(self) -> str:
        return top(self.term)

    @cached_property
    def elaborations(self) -> list[Antecedent]:
        return [Antecedent(self.term, site.rank, site) for site in sites(self.term)]

    @cached_property
    def sets(self) -> list[Antecedent]:
        """For each variable, what its scope says of it and of no other."""
        found: dict[Term, Antecedent] = {}
        for form in self._forms:
            for path, index, rank in sites(form):
                if own := [c for c in conjuncts(at(form, path)) if c.free == 1 << index]:
                    term = Lam("e", reindex(join(AND, own), lambda _: 0))
                    found.setdefault(term, Antecedent(term, rank, Site((0,), 0, rank)))
        return list(found.values())

    @cached_property
    def entities(self) -> list[Antecedent]:
        found: dict[Term, Antecedent] = {}
        inner: set[Term] = set()
        for part, _ in chain(*map(_walk, self._forms)):
            head = part.head if isinstance(part, App) else part
            if isinstance(head, Const) and simple(head.result) == "e" and not part.free:
                value = self._masks.is_below(head.result, "i")
                rank = ("value",) if value else ("inner",) if part in inner else ()
                found.setdefault(part, Antecedent(part, rank, None))
                if not value and part not in inner:
                    inner.update(subterms(part))
        return list(found.values())
