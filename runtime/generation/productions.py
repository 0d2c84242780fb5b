"""The ways to say things: a grammar's `say` lines, entries and rules, each as a production.

An entry is a production because its category says where its arguments stand and its meaning says
what they mean: `from :- (N\\N)/NP` is "{f:N} from {y:NP}" (Shieber et al. 1990).
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from attrs import define

from lfdsl.compiler.lexicon import Entry, Lexicon, Phrasing
from lfdsl.logic.categories import Atom, Category, Slash, Substitution, atoms, match, substitute
from lfdsl.logic.signature import BUILT_INS
from lfdsl.logic.terms import AND, OR, TRUE, App, Lam, Term, Var, constants
from lfdsl.logic.types import SET, Type, simple
from lfdsl.runtime.generation.higher_order import Hole, PatternScope
from lfdsl.runtime.parsing.lookup import SILENCE

NOUN, NAME = Atom("N"), Atom("NP")
POSTMODIFIER = Slash(NOUN, "\\", NOUN)
_MODIFIER = (SET, SET)


class Gap(NamedTuple):
    """Where the words for a hole go."""

    hole: int
    kind: Category
    """A category; or, as a string, a token class, a word form, `word` or `unsaid`."""
    sort: Type | None = None
    """The sort that a captured value must have."""


@define(eq=False)
class Production:
    """Words with gaps, and the pattern of the forms that they say."""

    layout: tuple[str | Gap, ...]
    pattern: Term
    scope: PatternScope
    needs: frozenset[str]
    """The keys of the pattern's constants."""
    loose: bool = False
    """Whether a hole may mention a variable that the pattern binds, as in a `say` line."""
    padding: int = 0
    """1 if it has words and yet says nothing itself, as "show me" and "of" do."""
    rare: bool = False


def _needs(*terms: Term) -> frozenset[str]:
    found = (c for term in terms for c in constants(term))
    return frozenset(c.key for c in found if c.kind != "capture" and c not in (AND, TRUE))


def _take_holes(
    term: Term, count: int, scope: PatternScope, first: int = 0
) -> tuple[Term, PatternScope] | None:
    for number in range(first, first + count):
        if not isinstance(term, Lam):
            return None
        scope = (Hole(number, term.type), *scope)
        term = term.body
    return term, scope


def from_phrasing(phrasing: Phrasing, kinds: Iterable[str]) -> Production:
    """`kinds` are the names that stand for a kind of phrase or a category."""
    names = phrasing.holes
    layout = tuple(
        part
        if isinstance(part, str)
        else Gap(
            names.index(part.name), Atom(kind) if (kind := part.token_class) in kinds else kind
        )
        for part in phrasing.parts
    )
    taken = _take_holes(phrasing.term, len(names), ())
    assert taken is not None
    return Production(layout, *taken, _needs(phrasing.term), loose=True)


def _closed(category: Category) -> Category:
    """A category without the features that are still variables."""
    if isinstance(category, Slash):
        return Slash(_closed(category.result), category.direction, _closed(category.argument))
    if isinstance(category, Atom):
        return Atom(category.name, tuple(f for f in category.features if f[1][0] != "?"))
    return category


def _applied(
    category: Category, wanted: Category, layout: list[str | Gap], holes: int
) -> tuple[list[str | Gap], int] | None:
    """The layout of a phrase of `category` once it has the arguments that make it `wanted`."""
    if any(isinstance(atom, str) for atom in atoms(category)):
        return None
    bound: Substitution = {}
    slashes = []
    while not match(wanted, category, bound):
        if not isinstance(category, Slash):
            return None
        slashes.append(category)
        category, bound = category.result, {}
    for number, slash in enumerate(slashes, holes):
        gap = Gap(number, slash.argument)
        layout = [gap, " ", *layout] if slash.direction[0] == "\\" else [*layout, " ", gap]
    settled = [
        part._replace(kind=_closed(substitute(part.kind, bound)))
        if isinstance(part, Gap) and not isinstance(part.kind, str)
        else part
        for part in layout
    ]
    return settled, len(slashes)


def from_entry(entry: Entry, wanted: Category, before: str = "") -> Production | None:
    """`before` is a word without meaning that the entry likes to follow."""
    template = entry.template
    captures = [c for c in entry.constants if c.kind == "capture"]
    names = [capture.name for capture in captures]
    layout: list[str | Gap] = [f"{before} "] if before else []
    for item in entry.pattern or [entry.words.replace(SILENCE, "")]:
        if isinstance(item, str):
            layout += [item, " "]
        elif item.name in names:
            number = names.index(item.name)
            layout += [Gap(number, item.token_class, captures[number].type), " "]
        else:
            return None
    applied = (
        None if template.connective else _applied(template.category, wanted, layout, len(names))
    )
    if applied is None:
        return None
    term = template.term
    scope: PatternScope = ()
    for constant in entry.constants:
        assert isinstance(term, Lam)
        filler = Hole(captures.index(constant), "e") if constant in captures else constant
        term, scope = term.body, (filler, *scope)
    taken = _take_holes(term, applied[1], scope, len(names))
    needs = _needs(term, *entry.constants)
    padding = not needs and not captures and entry.words != SILENCE
    return taken and Production(tuple(applied[0]), *taken, needs, padding=padding)


def _from_rule(
    given: Category, result: Category, term: Term, wanted: Category
) -> Iterator[Production]:
    applied = _applied(result, wanted, [Gap(0, given)], 1)
    if applied and (taken := _take_holes(term, applied[1] + 1, ())):
        yield Production(tuple(applied[0]), *taken, _needs(term))


def from_rules(lexicon: Lexicon, wanted: Category) -> Iterator[Production]:
    """The author's unary rules, and the built-in rules that add no word."""
    for rule in sorted(lexicon.unary_rules, key=lambda rule: -rule.weight):
        yield from _from_rule(rule.input, rule.output, rule.term, wanted)
    noun = App(Var(1), (Var(0),))
    if "relaxed" in lexicon.families:
        for role in lexicon.signature.functions():
            if simple(role.type) == ("e", SET) and role.name not in BUILT_INS:
                body = App(AND, (noun, App(role, (Var(0), Var(2)))))
                term = Lam("e", Lam(SET, Lam("e", body)))
                yield from _from_rule(NAME, POSTMODIFIER, term, wanted)
    if wanted != NOUN:
        return
    # A modifier that is not one word and its arguments: a coordination, for one.
    modifier = App(Var(2), (Lam("e", TRUE), Var(0)))
    term = Lam(_MODIFIER, Lam(SET, Lam("e", App(AND, (noun, modifier)))))
    yield from _from_rule(POSTMODIFIER, POSTMODIFIER, term, wanted)
    if "joining" in lexicon.families:
        term = Lam(SET, Lam(SET, Lam("e", App(AND, (noun, App(Var(2), (Var(0),)))))))
        yield from _from_rule(NOUN, POSTMODIFIER, term, wanted)
    if "relaxed" in lexicon.families:
        headless = Lam(_MODIFIER, Lam("e", App(Var(1), (Lam("e", TRUE), Var(0)))))
        yield from _from_rule(POSTMODIFIER, NOUN, headless, wanted)


def from_coordinator(entry: Entry, wanted: Category, types: Sequence[Type]) -> Production | None:
    """Two phrases of the category `wanted`, which take arguments of `types`, and a word between."""
    category, connective = entry.template.category, entry.template.term
    if not isinstance(category, Slash) or not match(category.argument, wanted, {}):
        return None
    count = len(types)
    if tuple(types) == (SET, "e") and wanted == POSTMODIFIER:
        arguments: tuple[Term, ...] = (Lam("e", TRUE), Var(0))
    elif set(types) <= {"e"}:
        arguments = tuple(Var(k) for k in reversed(range(count)))
    else:
        return None
    sides = [App(Var(count + k), arguments) if count else Var(k) for k in (1, 0)]
    body: Term = App(connective, tuple(sides))
    if arguments and isinstance(arguments[0], Lam):
        if connective is not OR:
            return None
        body = App(AND, (App(Var(1), (Var(0),)), body))
    side_type: Type = "t"
    for type_ in reversed(types):
        body, side_type = Lam(type_, body), (type_, side_type)
    scope = (Hole(1, side_type), Hole(0, side_type))
    layout = (Gap(0, wanted), f" {entry.words} ", Gap(1, wanted))
    return Production(layout, body, scope, _needs(connective), padding=connective is AND)
