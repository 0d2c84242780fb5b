"""Sorts, constants and categories: everything that entries are checked against."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from lfdsl.compiler.lexicon import FAMILIES, Lexicon
from lfdsl.grammar import syntax
from lfdsl.grammar.copies import Copy, Original
from lfdsl.grammar.source import Diagnostic
from lfdsl.grammar.syntax import expressions
from lfdsl.logic.categories import VARIABLES, Atom, atoms, rename
from lfdsl.logic.expressions import Name, written_types
from lfdsl.logic.spelling import Suggester, did_you_mean, near
from lfdsl.logic.types import BUILT_IN_SORTS, Type, function, is_base, leaves, show_type, simple

N = TypeVar("N")

GIVEN_CATEGORIES = ("S", "N", "NP", "PP")
GIVEN_SORTS = ("e", "t", *BUILT_IN_SORTS)
_LONGEST_COMPARED = 100


class Unit:
    """One compilation: its statements, the lexicon so far, and the problems found."""

    def __init__(self, files: Sequence[Sequence[syntax.Statement]]) -> None:
        self.files = files
        self.lexicon = Lexicon()
        self.problems: list[Diagnostic] = []
        self.placed_sorts = set(GIVEN_SORTS)
        """The sorts whose place in the tree is stated."""
        self.suggest = Suggester()
        self._by_kind: dict[type, list[syntax.Statement]] = {}
        for file in files:
            for statement in file:
                self._by_kind.setdefault(statement.kind, []).append(statement)

    def statements(self, kind: type) -> Sequence[syntax.Statement]:
        return self._by_kind.get(kind, ())

    def each(self, kind: type[N]) -> Iterator[tuple[syntax.Statement, N]]:
        for statement in self.statements(kind):
            assert isinstance(statement.node, kind)
            yield statement, statement.node

    def error(
        self, statement: syntax.Statement, span: tuple[int, int], message: str, hint: str = ""
    ) -> None:
        self.problems.append(statement.error(span, message, hint))

    def known_category(self, statement: syntax.Statement, placed: syntax.Placed) -> bool:
        """Whether every name in a category is declared. Reports those that are not."""
        declared = self.lexicon.categories
        names = [a.name for a in atoms(placed.category) if isinstance(a, Atom)]
        unknown = [name for name in dict.fromkeys(names) if name not in declared]
        for name in unknown:
            hint = self.suggest(name, declared) or f"declare it with `category {name}`"
            span = statement.find(name, placed.span)
            self.error(statement, span, f"there is no category `{name}`", hint)
        return not unknown


def declare_sorts(unit: Unit) -> None:
    signature = unit.lexicon.signature
    for statement, node in unit.each(syntax.Sorts):
        parent = node.parent.text if node.parent else "e"
        parent = show_type(whole := signature.expand(parent))
        if node.parent and simple(whole) != "e":
            unit.error(
                statement, node.parent.span, f"no sort lies below `{parent}`", "write `<: e`"
            )
            continue
        signature.declare_sorts(parent)
        for name in node.names:
            sort = name.text
            if sort in GIVEN_SORTS and signature.parents.get(sort) != parent:
                unit.error(statement, name.span, f"the sort `{sort}` is built in")
            elif sort in unit.placed_sorts and signature.parents[sort] != parent:
                message = f"`{sort}` is already declared below `{signature.parents[sort]}`"
                unit.error(statement, name.span, message, "a sort has one parent")
            elif sort in signature.ancestors(parent):
                unit.error(statement, name.span, f"`{sort}` would lie below itself")
            else:
                signature.parents[sort] = parent
                unit.placed_sorts.add(sort)


def declare_categories(unit: Unit) -> None:
    lexicon = unit.lexicon
    declared = lexicon.categories
    declared.update(dict.fromkeys(GIVEN_CATEGORIES))
    for statement, node in unit.each(syntax.Categories):
        for name in node.names:
            earlier = declared.get(name.text)
            if name.text in VARIABLES:
                message = f"`{name.text}` is a category variable"
                unit.error(statement, name.span, message, "choose another name")
            elif earlier is not None and node.type not in (None, earlier):
                message = f"`{name.text}` is already declared with type {show_type(earlier)}"
                unit.error(statement, name.span, message)
            else:
                declared[name.text] = earlier or node.type
    for statement, abbreviation in unit.each(syntax.CategoryAbbreviation):
        unit.known_category(statement, abbreviation.category)
    for statement, starts in unit.each(syntax.Starts):
        known = [p for p in starts.categories if unit.known_category(statement, p)]
        lexicon.starts += [rename(placed.category) for placed in known]
    lexicon.starts = list(dict.fromkeys(lexicon.starts)) or [Atom("S")]


def choose_families(unit: Unit) -> None:
    chosen = set()
    for statement, node in unit.each(syntax.Rules):
        for name in node.names:
            if name.text in FAMILIES:
                chosen.add(name.text)
            else:
                hint = did_you_mean(name.text, FAMILIES) or f"they are {', '.join(FAMILIES)}"
                unit.error(statement, name.span, f"there is no rule family `{name.text}`", hint)
    unit.lexicon.families = frozenset(chosen) or unit.lexicon.families


def declare_constants(unit: Unit) -> None:
    """Declare what `const` lists and what is written with its type, and the sorts they bring."""
    signature = unit.lexicon.signature
    uses: Counter[str] = Counter()
    first: dict[str, syntax.Statement] = {}

    def note(statement: syntax.Statement, type_: Type) -> None:
        for sort in (str(leaf) for leaf in leaves(type_) if not is_base(leaf)):
            uses[sort] += 1
            if sort not in first:
                first[sort] = statement
                signature.declare_sorts(sort)

    for statement, node in unit.each(syntax.Constants):
        note(statement, node.type)
        for name in node.names:
            if any(known.type == node.type for known in signature.lookup(name.text)):
                message = f"`{name.text}` is already declared with this type"
                unit.problems.append(statement.warning(name.span, message, "remove one of them"))
            signature.declare(name.text, node.type)
    for statement, categories in unit.each(syntax.Categories):
        note(statement, categories.type or "e")
    for statement, constant, type_ in _types_in_forms(unit):
        note(statement, type_ := signature.expand(type_))
        if constant is not None:
            signature.declare(constant, type_)
    _report_misspelt_sorts(unit, uses, first)
    _report_shorthand(unit, first)


def _report_shorthand(unit: Unit, first: Mapping[str, syntax.Statement]) -> None:
    """Textbooks write `et` for `<e,t>`, which here would declare a sort."""
    bases = [name for name, type_ in unit.lexicon.signature.abbreviations.items() if is_base(type_)]
    for sort in first.keys() - unit.placed_sorts:
        if 1 < len(sort) < 5 and sort[-1] == "t" and {"e", *bases}.issuperset(sort[:-1]):
            meant = show_type(function(*sort))
            message = f"`{sort}` is taken as a new sort below e, and not as {meant}"
            hint = f"write {meant}, or declare `type {sort} = {meant}`"
            unit.problems.append(first[sort].warning(first[sort].find(sort), message, hint))


def _report_misspelt_sorts(
    unit: Unit, uses: Counter[str], first: Mapping[str, syntax.Statement]
) -> None:
    """Warn of a sort that is undeclared, rare, and one slip from a declared or commoner one."""
    parents = {node.parent.text for _, node in unit.each(syntax.Sorts) if node.parent}
    trusted = unit.placed_sorts | parents
    doubtful = [sort for sort in first if sort not in trusted and len(sort) > 2 and uses[sort] <= 2]
    by_remnant: dict[str, list[str]] = {}
    for sort in unit.lexicon.signature.parents if doubtful else ():
        for remnant in _remnants(sort) if sort in trusted or uses[sort] > 1 else ():
            by_remnant.setdefault(remnant, []).append(sort)
    for sort in doubtful:
        alike = {other for remnant in _remnants(sort) for other in by_remnant.get(remnant, ())}
        rivals = [other for other in alike if other in trusted or uses[other] > uses[sort]]
        for meant in near(sort, [other for other in rivals if _one_slip(sort, other)]):
            message = f"the sort `{sort}` is not declared, and looks like `{meant}`"
            hint = f"write `{meant}`, or declare it with `type {sort}`"
            unit.problems.append(first[sort].warning(first[sort].find(sort), message, hint))


def _remnants(name: str) -> set[str]:
    """A name with at most one letter left out. Names that are one slip apart share one."""
    folded = name.casefold()[:_LONGEST_COMPARED]
    return {folded[:k] + folded[k + 1 :] for k in range(len(folded) + 1)}


def _types_in_forms(unit: Unit) -> Iterator[tuple[syntax.Statement, str | None, Type]]:
    """Each type written in a form, with the name of the constant that it declares, if any."""
    in_models: dict[Original, list[tuple[Name | None, int | None, Type]]] = {}
    for statement in (statement for file in unit.files for statement in file):
        if not isinstance(statement, Copy):
            for name, type_ in _typed(statement.node):
                yield statement, name.text if name else None, type_
            continue
        model = statement.model
        if model not in in_models:
            slots: dict[object, int] = {slot.written: k for k, slot in enumerate(model.slots)}
            typed = _typed(syntax.EntryLine([], model.body))
            in_models[model] = [(name, slots.get(name), type_) for name, type_ in typed]
        for name, slot, type_ in in_models[model]:
            if slot is None:
                yield statement, name.text if name else None, type_
            else:
                yield statement, str(statement.fillers[slot]), type_


def _typed(node: syntax.Node) -> list[tuple[Name | None, Type]]:
    return [found for expr in expressions(node) for found in written_types(expr)]


def _one_slip(a: str, b: str) -> bool:
    """Whether two names differ only in letter case, one letter, or the order of two."""
    a, b = a.casefold(), b.casefold()
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    while a and b and a[-1] == b[-1]:
        a, b = a[:-1], b[:-1]
    return max(len(a), len(b)) <= 1 or (len(a) == 2 and a == b[::-1])


def declared_names(unit: Unit, statement: syntax.Statement, names: Sequence[Name]) -> list[str]:
    """The names' spellings. Reports those that are not constants."""
    families = unit.lexicon.signature.families
    for name in names:
        if not unit.lexicon.signature.lookup(name.text):
            message = f"`{name.text}` is not a declared constant"
            unit.error(statement, name.span, message, unit.suggest(name.text, families))
    return [name.text for name in names]
