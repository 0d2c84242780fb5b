"""A form as local facts: what fills each argument, and where each variable is used."""

from typing import NamedTuple

from lfdsl.logic.terms import AND, NOT, OR, App, Const, Lam, Term, Var, type_of
from lfdsl.logic.types import show_type, simple


class Outline(NamedTuple):
    """A form as local facts. A place is a constant's argument, written `from/2`."""

    arguments: list[tuple[str, Const]]
    """Each place that a constant, or a term headed by one, fills."""
    variables: list[list[tuple[str, str]]]
    """For each variable: what binds it, then its places, each with the ∨ or ¬ that it is under."""
    negated: list[Term]
    """What each ¬ applies to."""


def outline(term: Term) -> Outline:
    found = Outline([], [], [])
    _visit(term, (), "top", "", found)
    return found


def _visit(
    term: Term, scope: tuple[list[tuple[str, str]], ...], place: str, under: str, found: Outline
) -> None:
    while type(term) is Lam:
        uses = [(place, "binds")]
        found.variables.append(uses)
        term, scope, under = term.body, (uses, *scope), ""
    if type(term) is not App:
        return
    head = term.head
    if type(head) is not Const or head is AND or head is OR or head is NOT:
        under = "∨" if head is OR else "¬" if head is NOT else under
        if head is NOT:
            found.negated.append(term.args[0])
        for arg in term.args:
            _visit(arg, scope, "", under, found)
    elif head.kind != "reference":
        for position, arg in enumerate(term.args, start=1):
            inner = f"{head.name}/{position}"
            if type(arg) is Var:
                scope[arg.index].append((inner, under))
            elif type(arg) is Const:
                found.arguments.append((inner, arg))
            else:
                if type(arg) is App and type(arg.head) is Const:
                    found.arguments.append((inner, arg.head))
                _visit(arg, scope, inner, under, found)


def top(term: Term) -> str:
    """What kind of form this is: its outermost constant, or its type and what it projects."""
    body = term
    while isinstance(body, Lam):
        body = body.body
    head = body.head if isinstance(body, App) else body
    if body is term and isinstance(head, Const):
        return head.name if head.parameters else "a name"
    quantified = isinstance(head, Const) and head.name == "∃"
    return show_type(simple(type_of(term))) + " ∃" * quantified
