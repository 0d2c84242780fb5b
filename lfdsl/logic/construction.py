"""Building terms with their types checked, and taking them apart with named variables.

The constructors in `terms` check nothing, since the parser builds millions of terms that are right
by construction. Whatever a user builds goes through `normalise`.

A *named variable* is a constant of kind `variable`. It is free until `abstract` binds it.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import TypeAlias

from lfdsl.logic.inference import UNCHECKED
from lfdsl.logic.limits import DEFAULT_LIMITS, LfdslError, within_stack
from lfdsl.logic.printing import Namer
from lfdsl.logic.spelling import counted
from lfdsl.logic.terms import (
    AND,
    OR,
    App,
    Const,
    Lam,
    Term,
    Var,
    constants,
    expanded,
    join,
    reindex,
    relabel,
)
from lfdsl.logic.types import (
    Bindings,
    Type,
    function,
    ground,
    leaves,
    renumber,
    resolve,
    show_type,
    simple,
    unify,
)

Solution: TypeAlias = dict[str, Term]
"""By name, what each variable of a pattern stands for."""


class IllTyped(LfdslError):
    """A term was asked for that has no simple type."""


class _Typing:
    """The simple type of a term that need not be normal, and those of its unbound indices."""

    def __init__(self, term: Term) -> None:
        self._bindings: Bindings = {}
        self._fresh = count()
        loose = tuple(next(self._fresh) for _ in range(term.free.bit_length()))
        found = self._infer(term, loose, None)
        self.loose = [resolve(type_, self._bindings) for type_ in loose]
        self.type = resolve(found, self._bindings)

    def _infer(self, term: Term, scope: tuple[Type, ...], own: dict[int, Type] | None) -> Type:
        """`own` renames type variables. Each part of the outermost call has its own."""
        if isinstance(term, Var):
            return scope[term.index]
        if isinstance(term, Const):
            return simple(term.type)
        if isinstance(term, Lam):
            own = {} if own is None else own
            taken = self._renamed(simple(term.type), own)
            return taken, self._infer(term.body, (taken, *scope), own)
        assert isinstance(term, App)
        type_ = self._infer(term.head, scope, own)
        if term.head is AND or term.head is OR:
            type_ = function(*["t"] * len(term.args), "t")
        for position, arg in enumerate(term.args):
            found, wanted, result = self._infer(arg, scope, own), *self._pair()
            if not unify(type_, (wanted, result), self._bindings):
                takes = counted(position, "argument")
                raise IllTyped(f"`{term.head}` takes {takes}, but is given {len(term.args)}")
            if not unify(found, wanted, self._bindings):
                raise IllTyped(
                    f"`{term.head}` wants type {self._show(wanted)}, "
                    f"but `{arg}` is {self._show(found)}"
                )
            type_ = result
        return type_

    def _pair(self) -> tuple[int, int]:
        return next(self._fresh), next(self._fresh)

    def _renamed(self, type_: Type, own: dict[int, Type]) -> Type:
        if isinstance(type_, tuple):
            return self._renamed(type_[0], own), self._renamed(type_[1], own)
        return own.setdefault(type_, next(self._fresh)) if isinstance(type_, int) else type_

    def _show(self, type_: Type) -> str:
        return show_type(renumber(resolve(type_, self._bindings)))


def simple_type(term: Term) -> Type:
    with within_stack(DEFAULT_LIMITS.depth):
        return renumber(_Typing(term).type)


def normalise(term: Term) -> Term:
    """The normal form of any tree of terms. Raises `IllTyped`."""
    with within_stack(DEFAULT_LIMITS.depth):
        typing = _Typing(term)
        for type_ in typing.loose:
            term = Lam(type_, term)
        term = UNCHECKED.normalise(term, renumber(function(*typing.loose[::-1], typing.type)))
    for _ in typing.loose:
        assert isinstance(term, Lam)
        term = term.body
    return term


def apply(head: Term, args: Sequence[Term]) -> Term:
    return normalise(App(head, tuple(args)) if args else head)


def abstract(taken: Sequence[Const], body: Term) -> Term:
    """The function from some variables or constants to `body`."""
    for constant in reversed(taken):
        body = Lam(_binder_type(constant.type), _unnamed(constant, body))
    return normalise(body)


def _binder_type(type_: Type) -> Type:
    return simple(type_) if isinstance(type_, tuple) else type_


def _unnamed(constant: Const, body: Term) -> Term:
    body = reindex(body, lambda index: index + 1)
    return relabel(body, lambda leaf, depth: Var(depth) if leaf.key == constant.key else leaf)


def substitute(term: Term, values: Mapping[Const, Term]) -> Term:
    """All at once. Bound variables have no names, so none can capture a free one."""
    for old, new in values.items():
        if not unify(simple(old.type), simple_type(new), {}):
            wanted, found = show_type(simple(old.type)), show_type(simple_type(new))
            raise IllTyped(f"`{old.name}` has type {wanted}, but `{new}` is {found}")
    return apply(abstract(list(values), term), list(values.values()))


def named(term: Term, kind: str) -> list[Const]:
    """The constants of one kind, each once, from left to right."""
    return list(dict.fromkeys(constant for constant in constants(term) if constant.kind == kind))


def unbind(function_: Lam, avoid: Sequence[str] = (), name: str = "") -> tuple[Const, Term]:
    """A new variable, and a function's body with it in place of the bound one."""
    namer = Namer()
    namer.reserve(constants(function_))
    if name in namer.families:
        raise LfdslError(f"`{name}` is already a name in `{function_}`")
    if any(isinstance(leaf, int) for leaf in leaves(function_.type)):
        raise IllTyped(f"the variable of `{function_}` may have any type: apply it to one")
    variable = Const(name or namer.variable(function_.type, avoid).text, function_.type, "variable")
    return variable, _opened(function_, variable)


def _opened(function_: Lam, variable: Const) -> Term:
    def change(leaf: Term, depth: int) -> Term:
        if not isinstance(leaf, Var) or leaf.index < depth:
            return leaf
        return variable if leaf.index == depth else Var(leaf.index - 1)

    return relabel(function_.body, change)


def name_loose(term: Term) -> Term:
    """A part of a term, with a named variable for each that is bound outside it."""
    if not term.free:
        return term
    types = [ground(type_) for type_ in _Typing(term).loose]
    namer = Namer()
    namer.reserve(constants(term))
    names = namer.outside(types)
    for type_ in types:
        term = Lam(type_, term)
    return apply(term, [Const(*pair, "variable") for pair in zip(names, types, strict=True)][::-1])


def walk(term: Term) -> Iterator[Term]:
    """A term, and then each argument and body in it, with the variables that it is printed with."""
    stack = [(term, tuple(constant.name for constant in constants(term)))]
    while stack:
        term, taken = stack.pop()
        yield term
        if isinstance(term, Lam):
            variable, body = unbind(term, taken)
            stack.append((body, (*taken, variable.name)))
        elif isinstance(term, App):
            stack += [(arg, taken) for arg in reversed(term.args)]


def matches(
    pattern: Term, term: Term, found: Solution = {}, bound: tuple[Const, ...] = ()
) -> Iterator[Solution]:
    """The ways to give a pattern's free variables values that make it `term`.

    A variable that is applied to bound ones stands for any function of those (Miller 1991).
    """
    pattern, term = (expanded(t) if isinstance(t, Const) else t for t in (pattern, term))
    if isinstance(pattern, Lam):
        if isinstance(term, Lam) and simple(pattern.type) == simple(term.type):
            variable = Const(str(len(bound)), term.type, "bound")
            bodies = _opened(pattern, variable), _opened(term, variable)
            yield from matches(*bodies, found, (*bound, variable))
        return
    head, args = _spine(pattern)
    theirs, their_args = _spine(term)
    if head is AND or head is OR:
        if theirs is head:
            parts = sorted(args, key=lambda part: _is_hole(_spine(part)[0]))
            yield from _match_members(parts, their_args, head, found, bound)
        return
    if _is_hole(head):
        assert isinstance(head, Const)
        given = [variable for arg in args for variable in bound if variable == arg]
        if len(set(given)) == len(args):
            yield from _solved(head, abstract(given, term), found)
            return
        starts = list(_solved(head, apply(theirs, ()), found))
    else:
        starts = [found] if head == theirs else []
    for start in starts if len(args) == len(their_args) else ():
        yield from _match_all(args, their_args, start, bound)


def _spine(term: Term) -> tuple[Term, tuple[Term, ...]]:
    return (term.head, term.args) if isinstance(term, App) else (term, ())


def _is_hole(term: Term) -> bool:
    return isinstance(term, Const) and term.kind == "variable"


def _solved(hole: Const, value: Term, found: Solution) -> Iterator[Solution]:
    fits = simple_type(value) == simple(hole.type) and not named(value, "bound")
    if fits and found.get(hole.name, value) == value:
        yield {**found, hole.name: value}


def _match_all(
    patterns: Sequence[Term], terms: Sequence[Term], found: Solution, bound: tuple[Const, ...]
) -> Iterator[Solution]:
    if not patterns:
        yield found
        return
    for first in matches(patterns[0], terms[0], found, bound):
        yield from _match_all(patterns[1:], terms[1:], first, bound)


def _match_members(
    patterns: Sequence[Term],
    terms: Sequence[Term],
    connective: Const,
    found: Solution,
    bound: tuple[Const, ...],
) -> Iterator[Solution]:
    """Conjuncts match in any order, and the last pattern takes all that are left."""
    if len(patterns) == 1:
        yield from matches(patterns[0], join(connective, terms), found, bound)
        return
    for k, term in enumerate(terms if len(terms) >= len(patterns) else ()):
        for first in matches(patterns[0], term, found, bound):
            rest = [*terms[:k], *terms[k + 1 :]]
            yield from _match_members(patterns[1:], rest, connective, first, bound)
