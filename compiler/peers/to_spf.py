"""Writes a lexicon in Cornell SPF's syntax, as far as that can say it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from lfdsl.compiler.lexicon import Entry, LexicalTemplate, Lexicon
from lfdsl.compiler.writing import entry_term, write_entry
from lfdsl.grammar.spf import ANY_ATTRIBUTE
from lfdsl.logic.categories import APPLICATIVE, CROSSING, HARMONIC, Atom, Category, Slash, atoms
from lfdsl.logic.expressions import Name
from lfdsl.logic.inference import UNCHECKED
from lfdsl.logic.notations import render
from lfdsl.logic.spelling import counted
from lfdsl.logic.terms import constants
from lfdsl.logic.types import (
    Bindings,
    Type,
    ground,
    is_base,
    is_ground,
    resolve,
    show_type,
    simple,
    unify,
)

_MOST_INSTANCES = 16
_LOGIC = (
    *("and:<t*,t>", "or:<t*,t>", "not:<t,t>", "implies:<t,<t,t>>"),
    *("exists:<<e,t>,t>", "forall:<<e,t>,t>", "true:t", "false:t"),
    *(f"{name}:<i,<i,t>>" for name in ("=", "!=", "<", ">", "<=", ">=")),
)


_CATEGORIES = ("S", "N", "NP", "PP", "AP", "ADJ", "DEG")
"""SPF's own, beside C, EMPTY and PUNCT, to which its rules give a special part."""
_RULES = (
    "application",
    "composition",
    "raising",
    "coordination",
    "relaxed",
    "skipping",
    "ellipsis",
)
_NAME = re.compile(r"[^\s()`\":#][^\s()`\":]*:[\w<>,*]+")


class SpfFiles(NamedTuple):
    lexicon: str
    types: str
    ontology: str
    left_out: list[str]
    """What SPF's files cannot say, each with the reason."""
    changed: list[str]
    """What they say in another way."""


def write_spf(lexicon: Lexicon, *, weights: bool = False) -> SpfFiles:
    """With `weights`, an entry is followed by a tab and its weight, which SPF cannot load."""
    lines, left_out, usual, names = [], [], _usual_types(lexicon), _renamed(lexicon)
    used = dict.fromkeys(_LOGIC)
    for entry in lexicon.entries:
        bodies = [] if (reason := _obstacle(entry, names)) else list(_bodies(entry, usual, names))
        pieces = [piece for _, meaning in bodies for piece in re.findall(r"[^\s()]+", meaning)]
        pieces = [piece for piece in pieces if piece != "lambda" and piece[0] != "$"]
        if reason or not all(map(_NAME.fullmatch, pieces)):
            reason = reason or "SPF cannot spell one of its constants"
            left_out.append(f"{write_entry(entry, lexicon.categories)}  ({reason})")
            continue
        used.update(dict.fromkeys(pieces))
        weight = f"\t{entry.weight!r}" if weights and entry.weight else ""
        lines += [f"{entry.words} :- {syntax} : {meaning}{weight}\n" for syntax, meaning in bodies]
    signature = lexicon.signature
    named = [
        render(Name(c.name, c.type, True), "spf") for f in signature.families.values() for c in f
    ]
    used.update(dict.fromkeys(filter(_NAME.fullmatch, named)))
    changed = [f"the category {old} is written {new}" for old, new in names.items() if new.features]
    left_out += _beyond_entries(lexicon, weights)
    return SpfFiles("".join(lines), _types(lexicon), _listed(list(used)), left_out, changed)


def _beyond_entries(lexicon: Lexicon, weights: bool) -> Iterator[str]:
    yield from (f"the unary rule `{rule.name}`" for rule in lexicon.unary_rules)
    yield from (f"the rule family `{name}`" for name in sorted(lexicon.families - set(_RULES)))
    categories = {str(entry.template.category) for entry in lexicon.entries}
    if any(
        mode in category for category in categories for mode in (APPLICATIVE, HARMONIC, CROSSING)
    ):
        yield "the modalities of slashes"
    if not weights and (weighed := sum(bool(entry.weight) for entry in lexicon.entries)):
        yield f"the weights of {weighed:,} of the entries: SPF's lexicon has no column for them"
    if features := sum(map(len, lexicon.weights.values())):
        yield f"the weights of {counted(features, 'feature')}"


def _types(lexicon: Lexicon) -> str:
    """Parents come first. SPF's coordinators have the type `c`."""
    signature = lexicon.signature
    sorts = sorted(signature.parents, key=lambda sort: len(signature.ancestors(sort)))
    listed = {sort: f"({sort} {signature.parents[sort]})" for sort in sorts}
    bases = [show_type(type_) for type_ in signature.abbreviations.values() if is_base(type_)]
    listed |= {name: f"({name})" for name in bases}
    if any(entry.template.connective for entry in lexicon.entries):
        listed.setdefault("c", "(c e)")
    return _listed(list(listed.values()))


def _renamed(lexicon: Lexicon) -> dict[str, Atom]:
    """What SPF is to call each category. One that it lacks is an attribute of one that is spare."""
    categories = dict.fromkeys(e.template.category for e in lexicon.entries)
    used = dict.fromkeys(a.name for c in categories for a in atoms(c) if isinstance(a, Atom))
    names = {name: Atom(name) for name in used if name in _CATEGORIES}
    spare = [name for name in _CATEGORIES[4:] if name not in used]
    marks = {ANY_ATTRIBUTE}
    for name in used if spare else ():
        mark = name.lower()
        if name not in names and mark.isascii() and mark.isalpha() and mark not in marks:
            marks.add(mark)
            names[name] = Atom(spare[0], (("", mark),))
    return names


def _listed(members: list[str]) -> str:
    return "\n".join(["(", *members, ")\n"])


def _obstacle(entry: Entry, names: dict[str, Atom]) -> str:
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
    for part in parts:
        assert isinstance(part, Atom)
        if part.name not in names or (part.features and names[part.name].features):
            return f"SPF has no category {part.name}"
    if any(constant.kind == "reference" for constant in constants(entry.template.term)):
        return "it refers to the context"
    return ""


def _bodies(
    entry: Entry, usual: dict[str, list[Type]], names: dict[str, Atom]
) -> Iterator[tuple[Category, str]]:
    template = entry.template
    if template.connective:
        yield Atom("C"), "conj:c" if template.connective == "∧" else "disj:c"
        return
    term = entry_term(entry)
    for type_ in _instances(template, usual):
        yield _category(template.category, names), UNCHECKED.normalise(term, type_).show("spf")


def _category(category: Category, names: dict[str, Atom]) -> Category:
    if isinstance(category, Slash):
        result, direction, argument = category
        return Slash(_category(result, names), direction[0], _category(argument, names))
    assert isinstance(category, Atom)
    values = [ANY_ATTRIBUTE if value[0] == "?" else value for _, value in category.features]
    name, marks = names[category.name]
    return Atom(name, marks or tuple(("", value) for value in values))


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
