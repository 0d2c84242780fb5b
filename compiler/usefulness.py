"""Finds entries that no complete parse could use.

It looks at the names of categories alone, so what it reports is certain, and it misses some.
"""

from collections.abc import Mapping

from lfdsl.compiler.declarations import Unit
from lfdsl.compiler.lexicon import Entry, Lexicon, Shape
from lfdsl.grammar import syntax
from lfdsl.grammar.library import LIBRARY
from lfdsl.logic.categories import Atom, Category, Slash, atoms, unfold
from lfdsl.logic.expressions import Span
from lfdsl.logic.types import SET, spine


def report_useless(unit: Unit, origins: Mapping[Entry, tuple[syntax.Statement, Span]]) -> None:
    by_shape: dict[Shape, list[Entry]] = {}
    for entry in unit.lexicon.entries:
        by_shape.setdefault(entry.shape, []).append(entry)
    by_reason: dict[tuple[str, str], list[tuple[syntax.Statement, Span]]] = {}
    for shape, reason in _reasons(unit.lexicon, list(by_shape)).items():
        for entry in by_shape[shape]:
            if not origins[entry][0].source.name.startswith(str(LIBRARY)):
                by_reason.setdefault(reason, []).append(origins[entry])
    for (cause, hint), places in by_reason.items():
        statement, span = places[0]
        others = len({place[0] for place in places}) - 1
        subject = f"this entry and {others:,} more" if others else "this entry"
        message = f"{subject} can never be used: {cause}"
        unit.problems.append(statement.warning(span, message, hint))


def _names(category: Category) -> set[str]:
    """The names in a category, with the empty name for a variable."""
    return {atom.name if isinstance(atom, Atom) else "" for atom in atoms(category)}


def _reasons(lexicon: Lexicon, shapes: list[Shape]) -> dict[Shape, tuple[str, str]]:
    families = lexicon.families
    reasons = {}
    if "coordination" not in families:
        reason = "the coordination rules are off", "add `coordination` to `rules`"
        reasons = {shape: reason for shape in shapes if shape.connective}
    shapes = [shape for shape in shapes if not shape.connective]
    categories = [shape.category for shape in shapes]
    categories += [Slash(rule.output, "/", rule.input) for rule in lexicon.unary_rules]
    if "relaxed" in families:
        categories.append(Slash(Atom("N"), "/", Atom("NP")))
    # A phrase that still wants an argument can be taken whole, be a turn, or be shifted.
    arguments = [argument for c in categories for argument in unfold(c)[1]] + lexicon.starts
    made = {name for c in categories for name in _names(unfold(c)[0])}
    made |= {name for a in arguments if isinstance(a, Slash) for name in _names(a)}
    wanted = {name for start in lexicon.starts for name in _names(start)}
    if "ellipsis" in families:
        for shape in shapes:
            parameters, gives = spine(shape.type)
            taken = unfold(shape.category)[1]
            made.update(*(_names(a) for a, p in zip(taken, parameters, strict=False) if p == SET))
            if parameters[-1:] == ("e",) and gives == "t":
                wanted |= _names(unfold(shape.category)[0])
    for _ in lexicon.categories:
        wanted.update(*(_names(c) for c in categories if _names(unfold(c)[0]) & wanted))
    open_ended = any(isinstance(unfold(c)[0], Atom) and "" in _names(c) for c in categories)
    for shape in shapes:
        result, taken = unfold(shape.category)
        lacking = [a.name for a in taken if isinstance(a, Atom) and a.name not in made]
        fragment = "ellipsis" in families and len(taken) == 1 and shape.type == SET
        if open_ended:
            break
        if lacking and not fragment:
            cause = f"nothing makes the {lacking[0]} that it wants"
            reasons[shape] = cause, f"add an entry of category {lacking[0]}"
        elif isinstance(result, Atom) and result.name not in wanted and "" not in wanted:
            hint = f"add an entry that takes it, or add {result.name} to `start`"
            reasons[shape] = f"no complete turn has a place for {result.name}", hint
    return reasons
