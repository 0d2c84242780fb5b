"""What a source says of its domain: conflicts, rewrites, constraints and required roles."""

from lfdsl.compiler.declarations import Unit, declared_names
from lfdsl.compiler.lexicon import CONFIRMED
from lfdsl.compiler.type_checking import Checker
from lfdsl.grammar import syntax
from lfdsl.grammar.literals import rewrites_used
from lfdsl.grammar.syntax import expressions
from lfdsl.logic.expressions import Name
from lfdsl.logic.types import SET, show_type, simple, spine


def declare_conflicts(unit: Unit) -> None:
    for statement, node in unit.each(syntax.Conflict):
        if len(node.names) < 2:
            unit.error(statement, statement.span, "a conflict is between two predicates or more")
        unit.lexicon.conflicts.append(declared_names(unit, statement, node.names))


def declare_rewrites(unit: Unit) -> None:
    rewrites, lookup = unit.lexicon.rewrites, unit.lexicon.signature.lookup
    for statement, node in unit.each(syntax.Rewrite):
        renamings = rewrites.setdefault(node.name.text, {})
        for old, new in node.renamings:
            dropped = new.text == "none" and not new.quoted
            declared_names(unit, statement, [old] if dropped else [old, new])
            renamings[old.text] = "" if dropped else new.text
            theirs, ours = ({simple(c.type) for c in lookup(name.text)} for name in (old, new))
            if theirs and ours and not dropped and not theirs & ours:
                mine, other = (min(map(show_type, types)) for types in (theirs, ours))
                message = f"`{new.text}` is of type {other}, so it cannot replace `{old.text}`"
                unit.error(statement, new.span, message, f"`{old.text}` is of type {mine}")
    for statement in (s for file in unit.files for s in file if "!" in s.text):
        for name, _ in (use for expr in expressions(statement.node) for use in rewrites_used(expr)):
            if name not in rewrites and name != CONFIRMED:
                hint = unit.suggest(name, rewrites) or f"declare it with `rewrite {name}: …`"
                unit.error(statement, statement.find(name), f"there is no rewrite `{name}`", hint)


def declare_roles(unit: Unit) -> None:
    for statement, unique in unit.each(syntax.Unique):
        unit.lexicon.unique += [_role(unit, statement, name) for name in unique.names]
    for statement, node in unit.each(syntax.Require):
        question = node.question.text if node.question else ""
        unit.lexicon.required[_role(unit, statement, node.role)] = question


def _role(unit: Unit, statement: syntax.Statement, name: Name) -> str:
    declared_names(unit, statement, [name])
    family = unit.lexicon.signature.lookup(name.text)
    if family and all(simple(constant.type) != ("e", SET) for constant in family):
        unit.error(
            statement, name.span, f"`{name.text}` is not a role", "a role is of type <e,<e,t>>"
        )
    return name.text


def compile_constraints(unit: Unit, checker: Checker) -> None:
    for statement, node in unit.each(syntax.Forbid):
        if checked := checker.meaning(statement, None, node.pattern):
            parameters, result = spine(checked[1])
            if result == "t" and set(parameters) == {"e"}:
                unit.lexicon.forbidden.append(checked[0])
            else:
                hint = "as in `forbid λx.λy.from(x,y) ∧ to(x,y)`"
                message = "what is forbidden is a statement about some entities"
                unit.error(statement, node.pattern.span, message, hint)
