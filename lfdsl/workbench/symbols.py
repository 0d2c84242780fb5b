"""The names in a statement: what kind of thing each is, and which of them it declares."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import attrs

from lfdsl.compiler.token_rules import GIVEN_CLASSES
from lfdsl.grammar import syntax
from lfdsl.grammar.scanner import lexemes
from lfdsl.logic.categories import VARIABLES
from lfdsl.logic.expressions import Binder, Name, Span
from lfdsl.logic.signature import BUILT_INS
from lfdsl.logic.types import BUILT_IN_SORTS

GIVEN = {
    "constant": (*BUILT_INS, "true", "false", "none"),
    "sort": ("e", "t", "f", *BUILT_IN_SORTS),
    "category": ("S", "N", "NP", "PP", *VARIABLES),
    "token class": GIVEN_CLASSES,
}
"""By kind, the names that no statement declares."""

_CAPTURE = re.compile(r"\{\s*\w+\s*:\s*(\w+)\s*\}")
_CATEGORY_NAME = re.compile(r"\[[^\]]*\]|[/\\|]x(?=\s+\w|\s*\()|(\w+)")

# By a node's class and field, the kind of the names there and whether they are being declared.
# Any other name is a variable or a constant.
_FIELDS: dict[tuple[str, str], tuple[str, bool]] = {
    ("Sorts", "names"): ("sort", True),
    ("BaseTypes", "names"): ("sort", True),
    ("TypeAbbreviation", "name"): ("sort", True),
    ("CategoryAbbreviation", "name"): ("category", True),
    ("Sorts", "parent"): ("sort", False),
    ("BoundSlot", "sort"): ("sort", False),
    ("BindSort", "name"): ("sort", False),
    ("Constants", "names"): ("constant", True),
    ("Categories", "names"): ("category", True),
    ("TemplateLine", "name"): ("template", True),
    ("Use", "template"): ("template", False),
    ("WordForm", "name"): ("word form", True),
    ("TemplateLine", "form"): ("word form", False),
    ("Rewrite", "name"): ("rewrite", True),
    ("TokenLine", "name"): ("token class", True),
}
_NOT_SYMBOLS = {
    *[("Separate", "pieces"), ("Matching", "options")],
    *[("SayLine", "kind"), ("SayLine", "words")],
    *[
        ("Import", "target"),
        ("Rules", "names"),
        ("Scorers", "names"),
        ("SearchLine", "settings"),
        ("Numerals", "language"),
        ("RuleLine", "name"),
    ],
    *[("Test", "text"), ("Require", "question"), ("WordForm", "inflections")],
    *[("TokenLine", "value"), ("TokenLine", "condition"), ("TemplateLine", "parameters")],
}


class Symbol(NamedTuple):
    kind: str
    name: str
    span: Span
    declares: bool = False
    binder: Name | None = None
    """For a variable, the name where it is bound."""
    scope: frozenset[str] = frozenset()
    """The variables that are bound here."""

    def is_same(self, other: "Symbol") -> bool:
        return (self.kind, self.name, self.binder) == (other.kind, other.name, other.binder)


def symbols(statement: syntax.Statement) -> list[Symbol]:
    node = statement.node
    parameters = node.parameters if isinstance(node, syntax.TemplateLine) else []
    found = [Symbol("variable", name.text, name.span, True, name) for name in parameters]
    placed: list[Span] = []
    found += _walk(statement.text, node, {name.text: name for name in parameters}, placed)
    taken = {symbol.span[0] for symbol in found}
    # A type is kept without positions, so its sorts are found among the lexemes.
    pieces = lexemes(statement)
    depth = 0
    for k, piece in enumerate(pieces[1:], 1):
        depth += (piece.kind == "LESSTHAN") - (piece.kind == "MORETHAN")
        in_category = any(start <= piece.start < end for start, end in placed)
        if piece.kind != "NAME" or piece.start in taken or in_category:
            continue
        before = [other.text for other in pieces[max(0, k - 3) : k]]
        if before == ["!", "f", ":"]:
            found.append(Symbol("rewrite", piece.text, (piece.start, piece.end)))
        elif depth or (before[-1] == "!" and piece.text != "f") or _gives_type(node, before[-1]):
            found.append(Symbol("sort", piece.text, (piece.start, piece.end)))
    return sorted(set(found), key=lambda symbol: symbol.span)


def _gives_type(node: syntax.Node, before: str) -> bool:
    typed = (
        syntax.EntryLine,
        syntax.TemplateLine,
        syntax.Constants,
        syntax.Categories,
        syntax.Test,
    )
    with_forms = (syntax.RuleLine, syntax.Forbid, syntax.BindForm, syntax.SayLine)
    if isinstance(node, syntax.TypeAbbreviation):
        return before == "="
    return before == ":" and isinstance(node, (*typed, *with_forms))


def _walk(text: str, node: Any, scope: Mapping[str, Name], placed: list[Span]) -> Iterator[Symbol]:
    if isinstance(node, Name):
        bare = node.type is None and not node.quoted
        if bare and node.text in scope:
            yield Symbol(
                "variable", node.text, node.span, False, scope[node.text], frozenset(scope)
            )
        elif bare and node.text in ("true", "false", "none"):
            yield Symbol("keyword", node.text, node.span)
        else:
            yield Symbol("constant", node.text, node.span, bool(node.type), None, frozenset(scope))
    elif isinstance(node, Binder):
        name = node.variable
        yield Symbol("variable", name.text, name.span, True, name)
        yield from _walk(text, node.body, {**scope, name.text: name}, placed)
    elif isinstance(node, syntax.Placed):
        placed.append(node.span)
        for found in _CATEGORY_NAME.finditer(text, *node.span):
            if found[1] and found[1] not in VARIABLES:
                yield Symbol("category", found[1], found.span(1))
    elif isinstance(node, syntax.Phrase):
        for found in _CAPTURE.finditer(text, *node.span):
            yield Symbol("token class", found[1], found.span(1))
    elif isinstance(node, list | tuple):
        for part in node:
            yield from _walk(text, part, scope, placed)
    elif attrs.has(type(node)):
        for field in attrs.fields(type(node)):
            key, value = (type(node).__name__, field.name), getattr(node, field.name)
            if key in _FIELDS:
                kind, declares = _FIELDS[key]
                for name in value if isinstance(value, list) else filter(None, [value]):
                    yield Symbol(kind, name.text, name.span, declares)
            elif key not in _NOT_SYMBOLS:
                yield from _walk(text, value, scope, placed)
