"""Base types, and abbreviations for types and categories.

They are spelt out in every statement before anything else is compiled.
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

import attrs

from lfdsl.compiler.declarations import GIVEN_CATEGORIES, GIVEN_SORTS, Unit
from lfdsl.grammar import syntax
from lfdsl.grammar.source import Misspelt
from lfdsl.logic.categories import VARIABLES, Atom, Category, Slash, atoms
from lfdsl.logic.expressions import Fixed, Name
from lfdsl.logic.signature import Signature
from lfdsl.logic.terms import Const
from lfdsl.logic.types import BASE_MARK, Type, leaves, show_type, simple

T = TypeVar("T")

_MOST_PARTS = 200


class _Definitions(Generic[T]):
    """Abbreviations of one kind, which may use each other in any order."""

    def __init__(self, unit: Unit, names_in: Callable[[T], list[str]]) -> None:
        self._unit, self._names_in = unit, names_in
        self._written: dict[str, tuple[syntax.Statement, Name, T]] = {}

    def add(self, statement: syntax.Statement, name: Name, value: T, taken: set[str]) -> None:
        earlier = self._written.setdefault(name.text, (statement, name, value))
        if name.text in taken:
            del self._written[name.text]
            message = f"`{name.text}` is built in or declared already, so it abbreviates nothing"
            self._unit.error(statement, name.span, message)
        elif earlier[2] != value:
            message = f"`{name.text}` already stands for something else, at {earlier[0].place}"
            self._unit.error(statement, name.span, message)

    def resolve(self, known: dict[str, T], expand: Callable[[T], T]) -> None:
        """Fill `known`, which `expand` reads, taking each after those that it uses."""
        waiting = dict(self._written)
        while ready := [
            n for n, (*_, v) in waiting.items() if waiting.keys().isdisjoint(self._names_in(v))
        ]:
            for text in ready:
                statement, name, value = waiting.pop(text)
                if len(self._names_in(whole := expand(value))) <= _MOST_PARTS:
                    known[text] = whole
                else:
                    message = f"`{text}` has more than the limit of {_MOST_PARTS} parts"
                    self._unit.error(statement, name.span, message)
        for statement, name, _ in waiting.values():
            message = f"`{name.text}` cannot be spelt out: its definition goes round in a circle"
            self._unit.error(statement, name.span, message)


def expand_abbreviations(unit: Unit) -> None:
    signature = unit.lexicon.signature
    _declare_types(unit)
    categories = _declared_categories(unit)
    if not signature.abbreviations and not categories:
        return

    for statement in (statement for file in unit.files for statement in file):

        def change(node: syntax.Node, statement: syntax.Statement = statement) -> syntax.Node:
            try:
                return spelt_out(node, signature, categories)
            except Misspelt as error:
                unit.error(statement, error.span, error.message, error.hint)
                return node

        statement.rewrite(change)


def _declare_types(unit: Unit) -> None:
    signature = unit.lexicon.signature
    taken = {*GIVEN_SORTS, "f"} | {
        n.text for _, node in unit.each(syntax.Sorts) for n in node.names
    }
    types = _Definitions[Type](unit, lambda type_: list(map(str, leaves(type_))))
    for statement, bases in unit.each(syntax.BaseTypes):
        for name in bases.names:
            types.add(statement, name, BASE_MARK + name.text, taken)
    for statement, node in unit.each(syntax.TypeAbbreviation):
        types.add(statement, node.name, node.type, taken)
    types.resolve(signature.abbreviations, signature.expand)


def _declared_categories(unit: Unit) -> dict[str, Category]:
    taken = {*GIVEN_CATEGORIES, *VARIABLES}
    taken |= {name.text for _, node in unit.each(syntax.Categories) for name in node.names}
    definitions = _Definitions[Category](
        unit, lambda category: [a.name if isinstance(a, Atom) else a for a in atoms(category)]
    )
    for statement, node in unit.each(syntax.CategoryAbbreviation):
        definitions.add(statement, node.name, node.category.category, taken)
    known: dict[str, Category] = {}
    definitions.resolve(known, lambda category: _category(category, known))
    return known


def _category(category: Category, known: Mapping[str, Category]) -> Category:
    if isinstance(category, Slash):
        result, direction, argument = category
        return Slash(_category(result, known), direction, _category(argument, known))
    if isinstance(category, str) or category.name not in known:
        return category
    return _with_features(known[category.name], dict(category.features))


def _with_features(category: Category, features: dict[str, str]) -> Category:
    """Features on an abbreviation go to its final result: `VP[dcl]` is `S[dcl]\\NP`."""
    if isinstance(category, Slash):
        return category._replace(result=_with_features(category.result, features))
    if isinstance(category, str):
        return category
    return Atom(category.name, tuple(sorted((dict(category.features) | features).items())))


def spelt_out(node: T, signature: Signature, categories: Mapping[str, Category] = {}) -> T:
    """A copy of a statement or an expression that has no abbreviations. Raises `Misspelt`."""

    def visit(part: Any) -> Any:
        if isinstance(part, syntax.Placed):
            return syntax.Placed(_category(part.category, categories), part.span)
        if isinstance(part, Fixed):
            return _fixed(part, signature)
        if type(part) in (list, tuple):
            return type(part)(map(visit, part))
        if not attrs.has(type(part)):
            return part
        fields = attrs.asdict(part, recurse=False).items()
        return type(part)(
            *[signature.expand(v) if k == "type" and v else visit(v) for k, v in fields]
        )

    changed: T = visit(node)
    return changed


def _fixed(fixed: Fixed, signature: Signature) -> Fixed:
    constant = fixed.constant
    type_ = signature.expand(constant.type)
    if type_ == constant.type:
        return fixed
    if simple(type_) != "e" and (constant.kind == "reference" or isinstance(type_, tuple)):
        message = f"a {constant.kind} cannot have the type {show_type(type_)}"
        raise Misspelt(fixed.span, message, "give it `e`, or a sort below `e`")
    name = str(type_) if constant.kind == "reference" else constant.name
    return Fixed(Const(name, type_, constant.kind, shown=constant.shown), fixed.span)
