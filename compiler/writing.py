"""Writes a compiled lexicon back as `.lex` source, which compiles to the same grammar."""

import json
from collections.abc import Iterator, Mapping
from itertools import chain, count

from lfdsl.compiler.lexicon import (
    DEFAULT_FAMILIES,
    DEFAULT_WINDOW,
    FAMILIES,
    Calculation,
    Entry,
    Lexicon,
    NamedTemplate,
    Phrasing,
    category_type,
)
from lfdsl.compiler.schema import Binding, Piece, Schema
from lfdsl.compiler.search_settings import SCORERS, stated
from lfdsl.grammar.phrases import write_phrase
from lfdsl.logic.categories import Atom, Category, Slash
from lfdsl.logic.expressions import Binder
from lfdsl.logic.inference import UNCHECKED
from lfdsl.logic.notations import render, spell
from lfdsl.logic.printing import expression, show
from lfdsl.logic.terms import App, Term
from lfdsl.logic.types import BUILT_IN_SORTS, Type, function, show_type

Declared = Mapping[str, Type | None]

_WIDTH = 100


def entry_term(entry: Entry) -> Term:
    template = entry.template
    if not entry.constants:
        return template.term
    return UNCHECKED.normalise(App(template.term, entry.constants), template.type)


def write_entry(entry: Entry, declared: Declared = {}) -> str:
    """An entry's line, without its weight."""
    template, words = entry.template, entry.words
    if "{" not in words:
        words = write_phrase(words.split(" "))
    if template.connective:
        return f"{words} :- {template.category} : {template.connective}"
    meaning = show(entry_term(entry), expected=_expected(template.category, declared))
    return f"{words} :- {template.category} : {meaning}"


def _expected(category: Category, declared: Declared) -> Type:
    return category_type(category, declared, count().__next__, {})


def _weight(weight: float) -> str:
    return f" @ {weight!r}" if weight else ""


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _or_none(written: str) -> str:
    """`none` stands for nothing, so a constant of that name needs backquotes."""
    return "`none`" if written == "none" else written or "none"


def _wrapped(opening: str, items: list[str], closing: str = "") -> Iterator[str]:
    """A statement with a list in it, as several short statements."""
    line: list[str] = []
    width = 0
    for item in items:
        if line and len(opening) + width + len(item) + len(closing) > _WIDTH:
            yield opening + ", ".join(line) + closing
            line, width = [], 0
        line.append(item)
        width += len(item) + 2
    if line:
        yield opening + ", ".join(line) + closing


def write_lexicon(lexicon: Lexicon) -> str:
    sections = [
        _signature(lexicon),
        _settings(lexicon),
        _tokens(lexicon),
        *_templates_and_entries(lexicon),
        write_schema(lexicon.schema),
        _tests(lexicon),
        _weights(lexicon),
        _written(lexicon),
    ]
    return "\n\n".join(filter(None, map("\n".join, sections))) + "\n"


def write_common(lexicon: Lexicon) -> str:
    """What a trained grammar has in common with the written one that it keeps."""
    lines = chain(_signature(lexicon), _tokens(lexicon), write_schema(lexicon.schema))
    return "".join(f"{line}\n" for line in lines)


def _written(lexicon: Lexicon) -> Iterator[str]:
    if lexicon.written:
        inner, deferred, taught = lexicon.written
        lines = chain(_settings(inner), *_templates_and_entries(inner), _weights(inner))
        yield from (f"written {_quote(line)}" for line in lines)
        yield from (f"defer {_quote(wording)}" for wording in sorted(deferred))
        yield from (f"taught {_quote(wording)}" for wording in sorted(taught))


def _templates_and_entries(lexicon: Lexicon) -> tuple[Iterator[str], Iterator[str]]:
    declared = lexicon.categories
    return (
        (_template(named, declared) for named in lexicon.templates),
        (write_entry(entry, declared) + _weight(entry.weight) for entry in lexicon.entries),
    )


def _signature(lexicon: Lexicon) -> Iterator[str]:
    for name, type_ in lexicon.signature.abbreviations.items():
        yield f"base {name}" if name == show_type(type_) else f"type {name} = {show_type(type_)}"
    below: dict[str, list[str]] = {}
    for sort, parent in lexicon.signature.parents.items():
        if sort not in BUILT_IN_SORTS:
            below.setdefault(parent, []).append(sort)
    for parent, sorts in below.items():
        yield from _wrapped("type ", sorts, f" <: {parent}")
    # Twins are told apart by their order, so each round declares the next type of every name.
    typed: dict[tuple[int, Type], list[str]] = {}
    for constant in lexicon.signature:
        place = constant.family.index(constant) if constant.twin else 0
        typed.setdefault((place, constant.type), []).append(spell(constant.name, typed=True))
    for (_, type_), names in sorted(typed.items(), key=lambda item: item[0][0]):
        yield from _wrapped("const ", names, f" : {show_type(type_)}")


def _settings(lexicon: Lexicon) -> Iterator[str]:
    for name, type_ in lexicon.categories.items():
        yield f"category {name}" + ("" if type_ is None else f" : {show_type(type_)}")
    if lexicon.starts != [Atom("S")]:
        yield f"start {', '.join(map(str, lexicon.starts))}"
    if lexicon.families != DEFAULT_FAMILIES:
        yield f"rules {', '.join(name for name in FAMILIES if name in lexicon.families)}"
    if lexicon.scorers:
        yield f"scorer {', '.join(name for name in SCORERS if name in lexicon.scorers)}"
    settings = stated(lexicon.search).items()
    yield from _wrapped("search ", [k if v is None else f"{k} {v!r}" for k, v in settings])
    if lexicon.min_confidence is not None:
        yield f"confidence {lexicon.min_confidence!r}"
    for phrase in lexicon.filler:
        yield f"filler {write_phrase(phrase.split(' '))}"
    if lexicon.window != DEFAULT_WINDOW:
        yield f"window {lexicon.window}"
    for names in lexicon.conflicts:
        yield f"conflict {', '.join(spell(name, typed=True) for name in names)}"
    for name, renamings in lexicon.rewrites.items():
        items = [
            f"{spell(old)} => {_or_none(new and spell(new))}" for old, new in renamings.items()
        ]
        yield from _wrapped(f"rewrite {name}: ", items)
    yield from _wrapped("unique ", list(map(spell, lexicon.unique)))
    for pattern in lexicon.forbidden:
        yield f"forbid {pattern}"
    yield from map(_phrasing, lexicon.phrasings)
    for role, question in lexicon.required.items():
        yield f"require {spell(role)}" + (f" {_quote(question)}" if question else "")
    for rule in lexicon.unary_rules:
        expected = _expected(Slash(rule.output, "/", rule.input), lexicon.categories)
        meaning = show(rule.term, expected=expected) + _weight(rule.weight)
        yield f"rule {rule.name}: {rule.input} => {rule.output} : {meaning}"


def _tokens(lexicon: Lexicon) -> Iterator[str]:
    yield from _wrapped("separate ", list(map(_quote, lexicon.tokeniser.separate)))
    yield from _wrapped("matching ", lexicon.tokeniser.options)
    for name, inflections in lexicon.forms.items():
        yield from _wrapped(f"form {name}: ", [f"{old} => {new}" for old, new in inflections])
    for language in lexicon.numerals:
        yield f"numerals {language}"
    for name, pattern, value, condition in lexicon.token_rules:
        test = f" if {_calculation(condition, outermost=True)}" if condition else ""
        result = _calculation(value, outermost=True)
        yield f"token {name} = {write_phrase(pattern)} => {result}{test}"


def _calculation(calculation: Calculation, *, outermost: bool = False) -> str:
    head, *args = calculation
    if head in ("name", "number", "text"):
        return _quote(args[0]) if head == "text" else str(args[0])
    parts = [_calculation(arg, outermost=head == "and") for arg in args]
    if head.isidentifier() and head != "and":
        return f"{head}({', '.join(parts)})"
    return f" {head} ".join(parts) if outermost else f"({f' {head} '.join(parts)})"


def _template(named: NamedTemplate, declared: Declared) -> str:
    name, template, form, weight = named
    expected = function(*range(-template.holes, 0), _expected(template.category, declared))
    expr = expression(template.term, "unicode", expected)
    parameters: list[str] = []
    while len(parameters) < template.holes and isinstance(expr, Binder):
        parameters.append(render(expr.variable))
        expr = expr.body
    opening = f"template {name}({', '.join(parameters)})" + (f" as {form}" if form else "")
    return f"{opening} :- {template.category} : {render(expr)}{_weight(weight)}"


def _phrasing(phrasing: Phrasing) -> str:
    expr, names = expression(phrasing.term, "unicode", None), {}
    for hole in phrasing.holes:
        assert isinstance(expr, Binder)
        names[hole], expr = expr.variable.text, expr.body
    words = "".join(
        part if isinstance(part, str) else f"{{{names[part.name]}:{part.token_class}}}"
        for part in phrasing.parts
    )
    return f"say {phrasing.kind} {_quote(words)} => {render(expr)}{_weight(phrasing.weight)}"


def write_schema(schema: Schema) -> Iterator[str]:
    for table in schema.tables:
        query = f" = {_piece(table.query)}" if table.query else ""
        yield f"table {_piece(table.name)}{query}" + (f" by {_key(table.by)}" if table.by else "")
    yield from map(write_binding, schema.sorts + schema.relations)
    for name, term in schema.definitions:
        yield f"bind {spell(name, typed=True)} = {term}"


def write_binding(binding: Binding) -> str:
    slots = ", ".join(f"{slot.sort}: {'?' * slot.given}{_key(slot.key)}" for slot in binding.slots)
    line = f"bind {spell(binding.name, typed=True)}({slots})" if binding.name else f"bind {slots}"
    line += f" from {_piece(binding.table)}"
    if binding.where:
        line += f" where {_piece(binding.where)}"
    for keyword, pieces in (("show", binding.shown), ("named", binding.named)):
        if pieces:
            line += f" {keyword} {', '.join(map(_piece, pieces))}"
    return f"{line} as {binding.category}" if binding.category else line


def _piece(piece: Piece) -> str:
    return _quote(piece.text) if piece.sql else spell(piece.text, typed=True)


def _key(pieces: tuple[Piece, ...]) -> str:
    return _piece(pieces[0]) if len(pieces) == 1 else f"[{', '.join(map(_piece, pieces))}]"


def _tests(lexicon: Lexicon) -> Iterator[str]:
    for test in lexicon.tests:
        for position, (text, expected, _) in enumerate(test):
            keyword, form = "then" if position else "test", str(expected or "")
            yield f"{keyword} {_quote(text)} => {_or_none(form)}"


def _weights(lexicon: Lexicon) -> Iterator[str]:
    for row, columns in lexicon.weights.items():
        items = [f"{_quote(column)} {weight!r}" for column, weight in columns.items()]
        yield from _wrapped(f"weight {_quote(row)}: ", items)
