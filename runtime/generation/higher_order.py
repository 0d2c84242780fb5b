"""Higher-order matching: the values of a pattern's holes that make it equal to a form.

A pattern is the body of a meaning such as `λy.λf.λx.f(x) ∧ from(x,y)`, whose first binders are
holes. Where a hole is applied to bound variables alone, there is one solution (Miller 1991).
Elsewhere only the likely ones are tried. A conjunction matches in any order.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from lfdsl.logic.terms import (
    AND,
    OR,
    TRUE,
    App,
    Const,
    Lam,
    Term,
    Var,
    constants,
    join,
    relabel,
)
from lfdsl.logic.types import Type, simple, spine
from lfdsl.runtime.generation.binders import VARIABLE, Binders

_MOST_STEPS = 40_000


class Hole(NamedTuple):
    number: int
    type: Type


PatternScope: TypeAlias = tuple[Const | Hole, ...]
"""What each free variable of a pattern stands for, the nearest first."""
Filling: TypeAlias = dict[int, Term]


class Matcher:
    """The matches made for one form."""

    def __init__(self, binders: Binders) -> None:
        self.steps = 0
        """The work so far: one for each part of a form that is tried, more if it is large."""
        self._binders = binders

    @property
    def exhausted(self) -> bool:
        return self.steps > _MOST_STEPS

    def match(
        self, pattern: Term, form: Term, scope: PatternScope, filling: Filling, loose: bool
    ) -> Iterator[Filling]:
        """With `loose`, a hole may take a part of the form that mentions a variable around it."""
        self.steps += 1 + (len(form.key) >> 7)
        if self.exhausted:
            return
        if type(pattern) is Lam:
            if type(form) is Lam:
                variable, body = self._binders.open(form)
                yield from self.match(pattern.body, body, (variable, *scope), filling, loose)
            return
        head, args = _parts(pattern, scope)
        if isinstance(head, Hole):
            yield from self._fill(head, args, form, scope, filling, loose)
        elif head is AND or head is OR:
            sides = form.args if type(form) is App and form.head is head else (form,)
            assert isinstance(head, Const)
            ordered = sorted(args, key=lambda arg: _is_flexible(arg, scope))
            backward = _is_flexible(args[0], scope)
            yield from self._share(head, ordered, sides, scope, filling, loose, backward)
        elif not args:
            if head.key == form.key:
                yield filling
        elif type(form) is App and form.head.key == head.key and len(form.args) == len(args):
            yield from self._each(args, form.args, scope, filling, loose)

    def _each(
        self,
        patterns: Sequence[Term],
        forms: Sequence[Term],
        scope: PatternScope,
        filling: Filling,
        loose: bool,
    ) -> Iterator[Filling]:
        if not patterns:
            yield filling
            return
        for found in self.match(patterns[0], forms[0], scope, filling, loose):
            yield from self._each(patterns[1:], forms[1:], scope, found, loose)

    def _share(
        self,
        connective: Const,
        patterns: Sequence[Term],
        sides: Sequence[Term],
        scope: PatternScope,
        filling: Filling,
        loose: bool,
        backward: bool,
    ) -> Iterator[Filling]:
        """Share out the sides of ∧ or ∨. The last pattern, if it is flexible, takes the rest.

        `backward` says that the rest was written first, so the others prefer the last sides.
        """
        if len(sides) < len(patterns):
            return
        if len(patterns) == 1:
            yield from self.match(patterns[0], join(connective, sides), scope, filling, loose)
            return
        several = _is_flexible(patterns[0], scope)
        # Of several flexible patterns, the first written takes the rest, as a head noun does.
        pattern, others = (patterns[-1], patterns[:-1]) if several else (patterns[0], patterns[1:])
        positions = range(len(sides))[:: -1 if backward else 1]
        shares: list[tuple[int, ...]] = [(k,) for k in positions]
        if several and len(sides) > len(patterns):
            shares = [(k - 1, k) for k in positions if k and _akin(sides[k - 1 : k + 1])] + shares
        for share in takewhile(lambda _: not self.exhausted, shares):
            taken = join(connective, [sides[k] for k in share])
            for found in self.match(pattern, taken, scope, filling, loose):
                rest = [side for k, side in enumerate(sides) if k not in share]
                yield from self._share(connective, others, rest, scope, found, loose, backward)

    def _fill(
        self,
        hole: Hole,
        args: Sequence[Term],
        form: Term,
        scope: PatternScope,
        filling: Filling,
        loose: bool,
    ) -> Iterator[Filling]:
        given = [_known(arg, scope) for arg in args]
        if None not in given:
            value = _abstracted(form, [arg for arg in given if arg], spine(hole.type)[0])
            if value and (loose or not any(map(_bound_in(scope), constants(value)))):
                yield from _assign(hole, value, filling)
            return
        # Some arguments are holes too: this one is the form's head, or else it changes nothing.
        if type(form) is App and len(form.args) == len(args):
            if isinstance(form.head, Const) and form.head.kind == "name":
                for found in _assign(hole, _expanded(form.head), filling):
                    yield from self._each(args, form.args, scope, found, loose)
        elif len(args) == 1 and not loose:
            for found in _assign(hole, Lam("e", Var(0)), filling):
                yield from self.match(args[0], form, scope, found, loose)


def _parts(pattern: Term, scope: PatternScope) -> tuple[Term | Hole, tuple[Term, ...]]:
    head, args = (pattern.head, pattern.args) if type(pattern) is App else (pattern, ())
    return scope[head.index] if type(head) is Var else head, args


def _is_flexible(pattern: Term, scope: PatternScope) -> bool:
    head, args = _parts(pattern, scope)
    return isinstance(head, Hole) and all(_known(arg, scope) for arg in args)


def _akin(sides: Sequence[Term]) -> bool:
    """Whether two sides may be one phrase, as the ends of a range or the parts of a date are."""
    return all(len(constants(side)) > 1 for side in sides)


def _known(argument: Term, scope: PatternScope) -> Const | None:
    """The constant or variable that an argument is, up to η. `λx.true` counts as `true`."""
    depth = 0
    while type(argument) is Lam:
        argument, depth = argument.body, depth + 1
    if type(argument) is App:
        if [arg.key for arg in argument.args] != [Var(k).key for k in reversed(range(depth))]:
            return None
        argument = argument.head
    if type(argument) is Var:
        found = scope[argument.index - depth] if argument.index >= depth else None
        return found if isinstance(found, Const) else None
    return argument if isinstance(argument, Const) else None


def _abstracted(form: Term, given: Sequence[Const], types: Sequence[Type]) -> Term | None:
    """The function that gives `form` for these arguments, and uses every one of them."""
    if not given:
        return form
    index = {constant.key: len(given) - 1 - k for k, constant in enumerate(given)}
    empty = index.pop(TRUE.key, None)
    body = relabel(
        form, lambda leaf, depth: Var(depth + index[leaf.key]) if leaf.key in index else leaf
    )
    if empty:  # a modifier that was applied to no noun
        body = join(AND, [App(Var(empty), (Var(empty - 1),)), body])
    if body.free != (1 << len(given)) - 1:
        return None
    for type_ in reversed(types[: len(given)]):
        body = Lam(simple(type_), body)
    return body


def _expanded(function: Const) -> Term:
    count = len(function.parameters)
    term: Term = App(function, tuple(Var(k) for k in reversed(range(count))))
    for type_ in reversed(function.parameters):
        term = Lam(simple(type_), term)
    return term


def _bound_in(scope: PatternScope) -> Callable[[Const], bool]:
    return {c for c in scope if isinstance(c, Const) and c.kind == VARIABLE}.__contains__


def _assign(hole: Hole, value: Term, filling: Filling) -> Iterator[Filling]:
    if hole.number not in filling:
        yield filling | {hole.number: value}
    elif filling[hole.number] == value:
        yield filling
