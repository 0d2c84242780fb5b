"""Writes a lexicon in Cornell SPF's syntax, as far as that can say it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry, LexicalTemplate, Lexicon
from lfdsl.compiler.writing import entry_term, write_entry
from lfdsl.grammar.spf import ANY_ATTRIBUTE
from lfdsl.logic.categories import Atom, Category, Slash, atoms
from lfdsl.logic.expressions import Name
from lfdsl.logic.inference import UNCHECKED
from lfdsl.logic.notations import render
from lfdsl.logic.spelling import counted
from lfdsl.logic.terms import constants
from lfdsl.logic.types import Bindings, Type, ground, is_ground, resolve, simple, unify

_MOST_INSTANCES = 16
_LOGIC = (
    *("and:<t*,t>", "or:<t*,t>", "not:<t,t>", "implies:<t,<t,t>>"),
    *("exists:<<e,t>,t>", "forall:<<e,t>,t>", "true:t", "false:t"),
    *(f"{name}:<i,<i,t>>" for name in ("=", "!=", "<", ">", "<=", ">=")),
)


class SpfFiles(NamedTuple):
    lexicon: str
    types: str
    ontology: str
    left_out: list[str]
    """What SPF's files cannot say, each with the reason."""


def write_spf(lexicon: Lexicon, *, weights: bool = True) -> SpfFiles:
    """With `weights`, an entry that has one is followed by a tab and its weight."""
    lines, left_out, usual = [], [], _usual_types(lexicon)
    for entry in lexicon.entries:
        if reason := _obstacle(entry):
            left_out.append(f"{write_entry(entry, lexicon.categories)}  ({reason})")
        else:
            weight = f"\t{entry.weight!r}" if weights and entry.weight else ""
            lines += [f"{entry.words} :- {body}{weight}\n" for body in _bodies(entry, usual)]
    left_out += [f"the unary rule `{rule.name}`" for rule in lexicon.unary_rules]
    if features := sum(map(len, lexicon.weights.values())):
        left_out.append(f"the weights of {counted(features, 'feature')}")
    signature = lexicon.signature
    sorts = sorted(signature.parents, key=lambda sort: len(signature.ancestors(sort)))
    named = [constant for family in signature.families.values() for constant in family]
    return SpfFiles(
        "".join(lines),
        _listed([f"({sort} {signature.parents[sort]})" for sort in sorts]),
        _listed([*_LOGIC, *[render(Name(c.name, c.type, True), "spf") for c in named]]),
        left_out,
    )


def _listed(members: list[str]) -> str:
    return "\n".join(["(", *members, ")\n"])


def _obstacle(entry: Entry) -> str:
    if entry.pattern:
        return "it captures a token"
    if any(word.startswith("//") for word in entry.words.split()):
        return "its words would start a comment"
    if entry.template.connective:
        return ""
    parts = list(atoms(entry.template.category))
    if any(isinstance(part, str) for part in parts):
        return "it has a category variable"
    features = [part.features for part in parts if isinstance(part, Atom)]
    variables = {value for pairs in features for _, value in pairs if value.startswith("?")}
    if len(variables) > 1 or any(pairs[1:] for pairs in features):
        return "it has several features"
    if any(constant.kind == "reference" for constant in constants(entry.template.term)):
        return "it refers to the context"
    return ""


def _bodies(entry: Entry, usual: dict[str, list[Type]]) -> Iterator[str]:
    template = entry.template
    if template.connective:
        yield f"C : {'conj' if template.connective == '∧' else 'disj'}:c"
        return
    term = entry_term(entry)
    for type_ in _instances(template, usual):
        yield f"{_category(template.category)} : {UNCHECKED.normalise(term, type_).show('spf')}"


def _category(category: Category) -> Category:
    if isinstance(category, Slash):
        return Slash(_category(category.result), category.direction, _category(category.argument))
    assert isinstance(category, Atom)
    values = [ANY_ATTRIBUTE if value[0] == "?" else value for _, value in category.features]
    return Atom(category.name, tuple(("", value) for value in values))


def _places(category: Category, type_: Type) -> Iterator[tuple[str, Type]]:
    """The type of each name in a category."""
    if isinstance(category, Slash) and isinstance(type_, tuple):
        yield from _places(category.argument, type_[0])
        yield from _places(category.result, type_[1])
    elif isinstance(category, Atom):
        yield category.name, type_


def _usual_types(lexicon: Lexicon) -> dict[str, list[Type]]:
    found: dict[str, Counter[Type]] = defaultdict(Counter)
    for entry in lexicon.entries:
        for name, type_ in _places(entry.template.category, entry.template.type):
            if is_ground(type_):
                found[name][simple(type_)] += 1
    return {name: [type_ for type_, _ in types.most_common()] for name, types in found.items()}


def _instances(template: LexicalTemplate, usual: dict[str, list[Type]]) -> list[Type]:
    """SPF has no polymorphism, so an open type takes each that its category has elsewhere."""
    choices: dict[Type, list[Type]] = {}
    for name, type_ in _places(template.category, template.type):
        if not is_ground(type_):
            choices[type_] = list(dict.fromkeys([*choices.get(type_, []), *usual.get(name, [])]))
    instances = []
    for choice in islice(product(*[types or ["e"] for types in choices.values()]), _MOST_INSTANCES):
        bindings: Bindings = {}
        for open_, chosen in zip(choices, choice, strict=True):
            unify(open_, chosen, bindings)
        instances.append(ground(resolve(template.type, bindings)))
    return list(dict.fromkeys(instances))
