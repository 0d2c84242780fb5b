"""Finds entries that no complete parse could use.

It looks at the names of categories alone, so what it reports is certain, and it misses some.
"""

from collections.abc import Mapping

from lfdsl.compiler.declarations import Unit
from lfdsl.compiler.lexicon import Entry, LexicalTemplate, Lexicon
from lfdsl.grammar import syntax
from lfdsl.grammar.library import LIBRARY
from lfdsl.logic.categories import Atom, Category, Slash, atoms, unfold
from lfdsl.logic.expressions import Span
from lfdsl.logic.types import SET, spine

_OFF = "the coordination rules are off", "add `coordination` to `rules`"


def report_useless(unit: Unit, origins: Mapping[Entry, tuple[syntax.Statement, Span]]) -> None:
    by_template: dict[LexicalTemplate, list[Entry]] = {}
    for entry in unit.lexicon.entries:
        by_template.setdefault(entry.template, []).append(entry)
    by_reason: dict[tuple[str, str], list[tuple[syntax.Statement, Span]]] = {}
    for template, reason in _reasons(unit.lexicon, list(by_template)).items():
        for entry in by_template[template]:
            if not origins[entry][0].source.name.startswith(str(LIBRARY)):
                by_reason.setdefault(reason, []).append(origins[entry])
    for (cause, hint), places in by_reason.items():
        statement, span = places[0]
        others = len({place[0] for place in places}) - 1
        subject = f"this entry and {others:,} more" if others else "this entry"
        # Almost any phrase could be a fragment that adds to an earlier turn.
        where = (
            " in a complete sentence"
            if "ellipsis" in unit.lexicon.families and hint != _OFF[1]
            else ""
        )
        message = f"{subject} can never be used{where}: {cause}"
        unit.problems.append(statement.warning(span, message, hint))


def _names(category: Category) -> set[str]:
    """The names in a category, with the empty name for a variable."""
    return {atom.name if isinstance(atom, Atom) else "" for atom in atoms(category)}


def _is_open(category: Category) -> bool:
    """Whether a variable lets a category take or make just anything, and not only hand it on."""
    result, taken = unfold(category)
    variables = {atom for atom in atoms(category) if isinstance(atom, str)}
    handed_on = any(unfold(argument)[0] == result for argument in taken)
    return bool(variables) and not (variables == {result} and handed_on)


def _with_ingredients(wanted: set[str], categories: list[Category]) -> set[str]:
    """`wanted`, with the names in each category that makes one of them, and so on."""
    ingredients: dict[str, set[str]] = {}
    for category in categories:
        (result,) = _names(unfold(category)[0])
        ingredients.setdefault(result, set()).update(_names(category))
    waiting, found = list(wanted), set(wanted)
    while waiting:
        new = ingredients.get(waiting.pop(), set()) - found
        found |= new
        waiting += new
    return found


def _reasons(
    lexicon: Lexicon, templates: list[LexicalTemplate]
) -> dict[LexicalTemplate, tuple[str, str]]:
    families, starts = lexicon.families, lexicon.starts
    reasons = {s: _OFF for s in templates if s.connective and "coordination" not in families}
    templates = [template for template in templates if not template.connective]
    typed = [(template.category, template.type) for template in templates]
    typed += [(Slash(rule.output, "/", rule.input), rule.type) for rule in lexicon.unary_rules]
    if "relaxed" in families:
        noun = Atom("N")
        typed.append((Slash(Slash(noun, "\\", noun), "/", Atom("NP")), ("e", (SET, SET))))
    categories = [category for category, _ in typed]
    wanted = {name for start in starts for name in _names(start)}
    if "" in wanted or any(map(_is_open, categories)):
        return reasons
    # A phrase that still wants an argument can be taken whole, be a turn, or be shifted.
    arguments = [argument for c in categories for argument in unfold(c)[1]] + starts
    made = {name for c in categories for name in _names(unfold(c)[0])}
    made |= {name for a in arguments if isinstance(a, Slash) for name in _names(a)}
    for category, type_ in typed if "ellipsis" in families else ():
        parameters, gives = spine(type_)
        result, taken = unfold(category)
        for argument, parameter in zip(taken, parameters, strict=False):
            if parameter == SET:
                made |= _names(argument)
        if parameters[-1:] == ("e",) and gives == "t":
            wanted |= _names(result)
    wanted = _with_ingredients({"", *wanted}, categories)
    for template in templates:
        result, taken = unfold(template.category)
        lacking = [a.name for a in taken if isinstance(a, Atom) and a.name not in made]
        if lacking:
            cause = f"nothing makes the {lacking[0]} that it wants"
            reasons[template] = cause, f"add an entry of category {lacking[0]}"
        elif isinstance(result, Atom) and result.name not in wanted:
            hint = f"add an entry that takes it, or add {result.name} to `start`"
            reasons[template] = f"nothing takes {result.name}", hint
    return reasons
