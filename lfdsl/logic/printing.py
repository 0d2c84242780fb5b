"""Printing terms: name the variables, then write just the types that a reader would not infer."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Protocol

from lfdsl.logic import tptp
from lfdsl.logic.declared_symbols import DeclaredSymbols
from lfdsl.logic.expressions import Expr, Name
from lfdsl.logic.nltk_notation import Printer
from lfdsl.logic.notations import render
from lfdsl.logic.type_solving import TypeSolver
from lfdsl.logic.types import Type, is_base, is_ground, show_type, simple, spine

_ROUNDS = 8
_LETTERS = {"s": "w", "v": "e"}
"""By tradition worlds are `s` and events `v`. Other base types give their variables an initial."""


class Printable(Protocol):
    """A `terms.Term`."""

    def written(self, namer: "Namer") -> Expr: ...


def show(term: Printable, notation: str = "unicode", expected: Type | None = None) -> str:
    """`term` as text that reads back equal.

    Give `expected` for a lexicon's meaning, which is read against its category's type and stays
    polymorphic where nothing fixes it.
    """
    namer = Namer(notation)
    expr = _expression(term, namer, notation, expected)
    if notation == "nltk":
        return Printer(namer.types).text(expr)
    return tptp.TptpWriter().formula(expr) if notation == "tptp" else render(expr, notation)


def expression(term: Printable, notation: str, expected: Type | None) -> Expr:
    return _expression(term, Namer(notation), notation, expected)


def _expression(term: Printable, namer: "Namer", notation: str, expected: Type | None) -> Expr:
    expr = term.written(namer)
    if notation in ("spf", "tptp"):
        for name, type_ in namer.types.items():
            name.type = name.type or type_
    elif namer.doubtful or expected is not None:
        if notation == "atis":  # where a binder without a type is printed with `e`
            for name in namer.binders:
                name.type = None if namer.types[name] == "e" else namer.types[name]
        _annotate(expr, namer, expected, results=notation == "atis")
    return expr


class Namer:
    """Gives names to the variables and constants of one term."""

    def __init__(self, notation: str = "unicode") -> None:
        self._functions = "FGH" if notation == "nltk" else "fgh"
        # To NLTK, `rain:t` is another name than `rain`.
        self._unwritten = ("e", "t") if notation == "nltk" else ("e",)
        self.iota = notation not in ("spf", "atis", "tptp")
        """Whether the notation has `ι`."""
        self.families: dict[str, Sequence[DeclaredSymbols]] = {}
        self.types: dict[Name, Type] = {}
        """The true type of each binder and named constant, binders' first."""
        self.binders: list[Name] = []
        self.doubtful = False
        """Whether inference might find another type for something."""

    def reserve(self, constants: Iterable[DeclaredSymbols]) -> None:
        """Note the term's constants and free variables, whose names no binder may have."""
        named = [c for c in constants if c.kind in ("name", "variable")]
        self.families.update((constant.name, constant.family) for constant in named)

    def outside(self, types: Sequence[Type]) -> tuple[str, ...]:
        """Names for the variables that are bound outside a part of a term, nearest first."""
        scope: tuple[str, ...] = ()
        for type_ in reversed(types):
            scope = (self._unused(type_, scope), *scope)
        return scope

    def _unused(self, type_: Type, scope: Sequence[str]) -> str:
        letters = (
            self._functions if isinstance(type_, tuple) else "pqr" if type_ == "t" else "xyzuvw"
        )
        if is_base(type_):
            letters = _LETTERS.get(show_type(type_), show_type(type_)[0].lower())
            letters = letters if letters.isascii() and letters.isalpha() else "x"
        return next(n for n in _names(letters) if n not in scope and n not in self.families)

    def all_declared(self) -> bool:
        return all(
            any(simple(constant.type) == simple(type_) for constant in self.families[name.text])
            for name, type_ in self.types.items()
            if name.quoted
        )

    def constant(self, term: DeclaredSymbols) -> Name:
        family = term.family
        if len(family) == 1 and family[0].key == term.key:
            typed = term.shown and not term.parameters
        elif not term.parameters:
            typed = term.shown or bool(family) or term.type not in self._unwritten
            self.doubtful |= not typed
        else:
            # A function is printed with all its arguments, so their number may tell which it is.
            rivals = [c for c in family if len(c.parameters) == len(term.parameters)]
            typed = term.twin
            if len(rivals) != 1 or rivals[0].key != term.key:
                typed |= sum(simple(c.type) == simple(term.type) for c in rivals) > 1
                self.doubtful |= not typed
        name = Name(term.name, term.type if typed else None, True)
        self.types[name] = term.type
        return name

    def variable(self, type_: Type, scope: Sequence[str]) -> Name:
        plain = simple(type_)
        name = Name(self._unused(type_, scope), type_ if plain != type_ else None)
        self.types[name] = type_
        self.binders.append(name)
        self.doubtful |= plain != "e"
        return name


def _names(letters: str) -> Iterator[str]:
    yield from letters
    for number in count(1):
        yield f"{letters[0]}{number}"


def _annotate(expr: Expr, namer: Namer, expected: Type | None, *, results: bool) -> None:
    """Write types into `expr`, one at a time, until inference finds all the true ones.

    With `results`, a function's result is tried before its whole type.
    """
    names = list(dict.fromkeys([*namer.binders, *namer.types]))
    # A lexicon's reader knows every name, and so chooses among their types in its own order.
    open_world = expected is None or not namer.all_declared()
    for round_ in count():
        inference = TypeSolver(lambda name: namer.families.get(name, ()), open_world=open_world)
        found = inference.infer(expr)
        if expected is not None:
            inference.unify(found, inference.instantiate(expected))
        inference.solve(generalise=expected is not None)
        open_ = [n for n in names if n.type is None and is_ground(namer.types[n])]
        wrong = [n for n in open_ if inference.type_of(n) != simple(namer.types[n])]
        if not wrong and inference.mistakes:
            wrong = [n for n in open_ if n.quoted and len(namer.families[n.text]) > 1]
        if not wrong:
            return
        for name in wrong[:1] if round_ < _ROUNDS else wrong:
            parameters, result = spine(namer.types[name])
            if results and name.quoted and parameters and name.result is None:
                name.result = str(result)
            else:
                name.type = namer.types[name]
