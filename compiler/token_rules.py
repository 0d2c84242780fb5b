"""Checks `token` and `numerals` statements, which read numbers, dates and times from words."""

from collections.abc import Collection
from decimal import Decimal

from lfdsl.compiler.calculation import FUNCTIONS, GIVEN_NAMES, MARK, REREAD, WHOLE
from lfdsl.compiler.declarations import Unit
from lfdsl.compiler.lexicon import Calculation, TokenRule
from lfdsl.grammar import syntax
from lfdsl.logic.expressions import Name
from lfdsl.logic.spelling import counted, did_you_mean
from lfdsl.logic.words import Capture

GIVEN_CLASSES = ("digits", "number", "ordinal", "date", "time", "digit_groups")


def token_classes(unit: Unit) -> set[str]:
    return {*GIVEN_CLASSES, *(node.name.text for _, node in unit.each(syntax.TokenLine))}


def captured(
    unit: Unit, statement: syntax.Statement, phrase: syntax.Phrase, classes: Collection[str]
) -> list[str]:
    """The names that a phrase captures. Reports unknown classes and repeated names."""
    names = []
    for item in phrase.items:
        if isinstance(item, Capture):
            if item.token_class not in classes:
                span = statement.find(item.token_class, phrase.span)
                message = f"there is no token class `{item.token_class}`"
                unit.error(statement, span, message, unit.suggest(item.token_class, classes))
            if item.name in names:
                span = statement.find(item.name, phrase.span)
                unit.error(statement, span, f"`{item.name}` is captured twice")
            names.append(item.name)
    return names


def compile_token_rules(unit: Unit) -> None:
    lexicon, classes = unit.lexicon, token_classes(unit)
    for statement, numerals in unit.each(syntax.Numerals):
        from text_to_num import alpha2digit

        language = numerals.language
        try:
            alpha2digit("", language.text)
        except ValueError:
            message = f"number words are not known for the language `{language.text}`"
            hint = "use da, de, en, es, fr, it, nl or pt, or write `token number` rules"
            unit.error(statement, language.span, message, hint)
        else:
            lexicon.numerals = sorted({*lexicon.numerals, language.text})
    for statement, node in unit.each(syntax.TokenLine):
        for phrase in node.phrases:
            names = [*captured(unit, statement, phrase, classes), *GIVEN_NAMES]
            if not phrase.items:
                unit.error(statement, phrase.span, "this pattern could match no words at all")
            value = _compile(unit, statement, node.value, names, outermost=True)
            condition = _compile(unit, statement, node.condition, names) if node.condition else None
            lexicon.token_rules.append(TokenRule(node.name.text, phrase.items, value, condition))


def _compile(
    unit: Unit,
    statement: syntax.Statement,
    node: syntax.Arithmetic | Name | Decimal,
    names: list[str],
    outermost: bool = False,
) -> Calculation:
    if isinstance(node, Decimal):
        return ["number", format(node, "f")]
    if isinstance(node, Name):
        if not node.quoted and node.text not in names:
            hint = did_you_mean(node.text, names) or f"capture it as `{{{node.text}:number}}`"
            unit.error(statement, node.span, f"the pattern does not capture `{node.text}`", hint)
        return ["text" if node.quoted else "name", node.text]
    name = node.function
    if name.text not in FUNCTIONS:
        known = [
            function for function in FUNCTIONS if function.isidentifier() and function != "and"
        ]
        hint = did_you_mean(name.text, known) or f"they are {', '.join(known)}"
        unit.error(statement, name.span, f"there is no function `{name.text}`", hint)
    elif (arities := FUNCTIONS[name.text][0]) and len(node.args) not in arities:
        takes = " or ".join([*map(str, arities[:-1]), counted(arities[-1], "argument")])
        unit.error(statement, name.span, f"`{name.text}` takes {takes}")
    elif name.text in (REREAD, WHOLE) and not outermost:
        unit.error(statement, name.span, f"`{name.text}` must hold the whole value of its rule")
    elif name.text in (REREAD, MARK):
        first = node.args[0]
        if not isinstance(first, Name) or first.quoted or first.text in GIVEN_NAMES:
            unit.error(statement, name.span, f"`{name.text}` takes the name of a capture first")
    return [name.text, *[_compile(unit, statement, arg, names) for arg in node.args]]
