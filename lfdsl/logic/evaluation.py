"""Normalisation by evaluation: terms become Python closures, and closures are read back.

A meaning of function type is a Python function. One of base type is a variable being read back,
a closed term, or a tuple of a head and its arguments. Sorts are checked while reading back.
"""

import threading
from collections.abc import Callable
from functools import lru_cache
from itertools import chain, repeat
from operator import itemgetter
from typing import Any, TypeAlias

from lfdsl.logic.limits import LfdslError, LimitError
from lfdsl.logic.terms import (
    AND,
    COMPARISONS,
    OR,
    App,
    Const,
    Lam,
    Term,
    Var,
    conjuncts,
    join,
)
from lfdsl.logic.types import SET, Masks, Type, is_base, simple, spine

Meaning: TypeAlias = Any
Code: TypeAlias = Callable[[tuple[Meaning, ...]], Meaning]

FUEL = 300_000
"""How many nodes a meaning may have, and how often it may copy a function, before we give up."""

EITHER = Const("∨", OR.type, "operator")
"""The ∨ of coordination: it moves what all its sides share out in front."""

_KNOWN = Const("known", SET, "operator")
"""Heads a set that was read back before: its member, body, member's sort and own meaning follow."""

_var = lru_cache(maxsize=256)(Var)


class SortClash(LfdslError):
    """Something of one sort stands where another is wanted."""

    def __init__(self, wanted: Type, found: Type, what: Term | None, where: Term | None) -> None:
        super().__init__(wanted, found, what, where)
        self.wanted, self.found, self.what, self.where = wanted, found, what, where

    def __str__(self) -> str:
        where = f"`{self.where.name}`" if isinstance(self.where, Const) else "the meaning"
        if isinstance(self.what, Const):
            found = f"`{self.what.name}` {'gives' if self.what.parameters else 'is of'} sort"
        else:
            found = "its variable is already of sort"
        return f"{where} wants sort {self.wanted}, but {found} {self.found}"


class _Variable:
    """A bound variable while its binder is read back. Its sort narrows with each use."""

    __slots__ = ("declared", "level", "mask", "parameters", "result")

    def __init__(
        self, level: int, parameters: tuple[Type, ...], result: str | int, mask: int
    ) -> None:
        self.level = level
        self.parameters = parameters
        self.result = result
        self.mask = mask
        self.declared: str | None = None


def reflect(head: "Const | _Variable") -> Meaning:
    """The meaning of a constant or variable: a function that collects its arguments."""
    count = len(head.parameters)
    if count == 0:
        return head
    if count == 1:
        return lambda a: (head, a)
    if count == 2:
        return lambda a: lambda b: (head, a, b)

    def collect(got: tuple[Meaning, ...]) -> Meaning:
        return got if len(got) > count else lambda a: collect((*got, a))

    return collect((head,))


def _head(value: Meaning) -> Any:
    if type(value) is tuple:
        return value[0]
    return value.head if type(value) is App else value


def _fit(value: Meaning, wanted: str | int, masks: Masks, where: Term | None) -> None:
    """Check a meaning of base type against a sort. A variable is narrowed to it."""
    mask = masks[wanted]
    if type(value) is _Variable:
        if value.mask & ~mask:
            if not value.mask & mask:
                raise SortClash(wanted, value.result, None, where)
            value.mask, value.result = mask, wanted
    else:
        head = value if type(value) is Const else _head(value)
        if not masks[head.result] & mask:
            raise SortClash(wanted, head.result, head, where)


class Evaluator:
    """Evaluates and reads back under one tree of sorts. With no masks, sorts are not checked."""

    def __init__(self, masks: Masks | None = None) -> None:
        self.masks = masks
        self._thread = threading.local()

    def evaluate(self, term: Term) -> Meaning:
        """The meaning of a closed term, which need not be normal."""
        self.refuel()
        return self._compile(term)(())

    def read_back(self, meaning: Meaning, type_: Type) -> tuple[Term, str]:
        """The normal term of a meaning, and the sorts that its binders insist on."""
        self.refuel()
        return self.settle(meaning, type_)[1:]

    def settle(self, meaning: Meaning, type_: Type) -> tuple[Meaning, Term, str]:
        """`read_back` on the fuel that is left, after an equal meaning that is quicker to read."""
        reader = _Reader(self.masks)
        term = reader.read(meaning, type_, 0, None)
        if not isinstance(term, Lam):
            meaning = term
        elif type_ == SET and not reader.restrictions:
            meaning = _known(meaning, term.body, reader.sort)
        return meaning, term, reader.restrictions

    def normalise(self, term: Term, type_: Type) -> Term:
        return self.read_back(self.evaluate(term), type_)[0]

    def refuel(self) -> None:
        self._thread.fuel = FUEL

    def _compile(self, term: Term) -> Code:
        if isinstance(term, Var):
            return itemgetter(term.index)
        if isinstance(term, Const):
            value = reflect(term)
            return lambda _: value
        if isinstance(term, Lam):
            return self._compile_function(term)
        assert isinstance(term, App)
        head = term.head
        args = list(map(self._compile, term.args))
        a, b = args[0], args[-1]
        if isinstance(head, Const) and (len(args) == len(head.parameters) or head in (AND, OR)):
            if len(args) == 1:
                return lambda env: (head, a(env))
            if len(args) == 2:
                return lambda env: (head, a(env), b(env))
            return lambda env: (head, *[arg(env) for arg in args])
        function = self._compile(head)
        if len(args) == 1:
            return lambda env: function(env)(a(env))

        def call(env: tuple[Meaning, ...]) -> Meaning:
            value = function(env)
            for arg in args:
                value = value(arg(env))
            return value

        return call

    def _compile_function(self, term: Lam) -> Code:
        body = self._compile(term.body)
        sort, masks, thread = term.type, self.masks, self._thread
        if isinstance(sort, str) and sort != simple(sort):

            def restrict(value: Meaning) -> Meaning:
                if masks is not None:
                    _fit(value, sort, masks, None)
                if type(value) is _Variable and (masks is None or value.result == sort):
                    value.declared = sort
                return value

            return lambda env: lambda value: body((restrict(value), *env))
        if isinstance(sort, tuple) and _copies(term):
            # Only a function that uses a function twice can make evaluation take long.
            def metered(function: Meaning) -> Meaning:
                def call(value: Meaning) -> Meaning:
                    thread.fuel -= 1
                    if thread.fuel < 0:
                        raise _too_large()
                    return function(value)

                return call

            return lambda env: lambda value: body((metered(value), *env))
        return lambda env: lambda value: body((value, *env))


def _known(meaning: Meaning, body: Term, sort: str | int) -> Meaning:
    return lambda x: (_KNOWN, x, body, sort, meaning) if type(x) is _Variable else meaning(x)


def _copies(function: Lam) -> bool:
    """Whether a function may use its argument more than once."""
    uses, stack = 0, [(function.body, 0)]
    while stack:
        term, index = stack.pop()
        if not term.free >> index & 1:
            continue
        if isinstance(term, App):
            stack.extend((part, index) for part in (term.head, *term.args))
        elif isinstance(term, Lam):
            stack.append((term.body, index + 1))
        else:
            uses += 1
    return uses > 1


def _too_large() -> LimitError:
    return LimitError(f"this meaning takes more than the limit of {FUEL:,} steps to work out")


class _Reader:
    __slots__ = ("fuel", "masks", "restrictions", "sort")

    def __init__(self, masks: Masks | None) -> None:
        self.masks = masks
        self.fuel = FUEL
        self.restrictions = ""
        self.sort: str | int = "e"
        """What the variable of the last binder that was read has narrowed to."""

    def read(self, value: Meaning, wanted: Type, depth: int, where: Term | None) -> Term:
        masks = self.masks
        if isinstance(wanted, tuple):
            taken, given = wanted
            if taken == "e":
                argument = variable = _Variable(depth, (), "e", -1)
            else:
                mask = -1 if masks is None or isinstance(taken, tuple) else masks[taken]
                argument = reflect(variable := _Variable(depth, *spine(taken), mask))
                taken = simple(taken)
            body = self.read(value(argument), given, depth + 1, where)
            self.sort = variable.result
            if variable.declared:
                self.restrictions += f"{depth}{variable.declared} "
            return Lam(variable.declared or taken, body)
        if wanted != "e" and wanted != "t" and masks is not None:
            _fit(value, wanted, masks, where)
        if type(value) is not tuple:
            if type(value) is not _Variable:
                if type(value) is App:  # already read back, but each copy lengthens the key
                    self.fuel -= len(value.key) >> 4
                    if self.fuel < 0:
                        raise _too_large()
                return value  # type: ignore[no-any-return]
            return _var(depth - value.level - 1)
        self.fuel -= 1
        if self.fuel < 0:
            raise _too_large()
        head = value[0]
        if head is _KNOWN:
            return self._read_known(depth, *value[1:])
        args = []
        if head is AND or head is OR or head is EITHER:
            # Nested conjunctions are opened here, so that only the whole one is built.
            parts = list(value[:0:-1])
            while parts:
                part = parts.pop()
                if type(part) is tuple and part[0] is head and head is not EITHER:
                    self.fuel -= 1
                    if self.fuel < 0:
                        raise _too_large()
                    parts += part[:0:-1]
                else:
                    args.append(self.read(part, "t", depth, None))
            return _factored(args) if head is EITHER else join(head, args)
        if type(head) is _Variable:
            where, term = None, _var(depth - head.level - 1)
        else:
            where = term = head
            if masks is not None and head.kind == "operator" and head.name in COMPARISONS:
                _compare(value[1], value[2], masks, head)
        position = 0
        for parameter in head.parameters:
            position += 1  # noqa: SIM113
            arg = value[position]
            if parameter == "e" and type(arg) is _Variable:
                args.append(_var(depth - arg.level - 1))
            else:
                args.append(self.read(arg, parameter, depth, where))
        return App(term, tuple(args))

    def _read_known(
        self, depth: int, member: _Variable, body: Term, sort: str | int, meaning: Meaning
    ) -> Term:
        """The body serves as it is if the member is the nearest variable, and its sort fits."""
        masks = self.masks
        if masks is None or member.level != depth - 1 or not member.mask & masks[sort]:
            return self.read(meaning(member), "t", depth, None)
        _fit(member, sort, masks, None)
        self.fuel -= len(body.key) >> 4
        if self.fuel < 0:
            raise _too_large()
        return body


def _compare(left: Meaning, right: Meaning, masks: Masks, where: Const) -> None:
    """The two sides of a comparison must fit each other."""
    for one, other in ((left, right), (right, left)):
        if not callable(one) and type(one) is not _Variable:
            _fit(other, _head(one).result, masks, where)


def _factored(sides: list[Term]) -> Term:
    """`(a ∧ b) ∨ (a ∧ c)` as `a ∧ (b ∨ c)`."""
    parts = [conjuncts(side) for side in sides]
    shared = [part for part in parts[0] if all(part in others for others in parts[1:])]
    rests = [[part for part in side if part not in shared] for side in parts]
    if not all(rests):
        return join(AND, shared)
    return join(AND, [*shared, join(OR, [join(AND, rest) for rest in rests])])


def ordered_sorts(term: Term) -> set[str]:
    """The sorts that a term compares by order or uses as a measure."""
    ordered: list[set[Type]] = []
    # Each variable in scope is the set of the sorts that it is declared with or used as.
    stack: list[tuple[Term, Type, bool, tuple[set[Type], ...]]] = [(term, "e", False, ())]
    while stack:
        term, wanted, ordering, scope = stack.pop()
        if isinstance(term, Lam):
            taken, given = wanted if isinstance(wanted, tuple) else ("e", "e")
            sorts = {term.type, taken}
            if taken == "i":
                ordered.append(sorts)
            stack.append((term.body, given, given == "i", (sorts, *scope)))
            continue
        head = _head(term)
        if isinstance(term, Var):
            scope[term.index].add(wanted)
        if ordering:
            ordered.append({head.result} if isinstance(head, Const) else scope[head.index])
        if isinstance(term, App):
            parameters = head.parameters if isinstance(head, Const) else ()
            compares = isinstance(head, Const) and head.kind == "operator"
            for arg, parameter in zip(term.args, chain(parameters, repeat("e")), strict=False):
                stack.append((arg, parameter, compares and parameter == "i", scope))
    return {
        sort for sorts in ordered for sort in sorts if isinstance(sort, str) and not is_base(sort)
    }
